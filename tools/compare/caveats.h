/* What makes two reports less comparable than they look. Results are printable, or null if all is
 * well. */
#ifndef ICOUNT_TOOLS_COMPARE_CAVEATS_H
#define ICOUNT_TOOLS_COMPARE_CAVEATS_H

#include "tools/compare/comparison.h"

#include <stdio.h>

const char *build_difference(struct arena *arena, const struct profile *const profiles[SIDES]);

const char *emptiness(struct arena *arena, const struct profile *profile, const char *path);
const char *inexactness(struct arena *arena, const struct profile *profile, const char *path);

/* Appends the differences and inexactness to `notes`, the builds first. */
void note_caveats(struct arena *arena, const struct profile *const profiles[SIDES],
                  char *const paths[SIDES], struct table *notes);

/* Warnings for a terminal, from a table of char. */
void print_notes(const struct table *notes, FILE *out);

#endif
