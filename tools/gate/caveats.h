/* What makes two reports less comparable than they look. Results are printable, or null if all is
 * well. */
#ifndef ICOUNT_TOOLS_GATE_CAVEATS_H
#define ICOUNT_TOOLS_GATE_CAVEATS_H

#include "tools/gate/comparison.h"

const char *build_difference(struct arena *arena, const struct profile *const profiles[SIDES]);

const char *inexactness(struct arena *arena, const struct profile *profile, const char *path);

/* Appends what those two say to `notes`, the builds first. */
void note_caveats(struct arena *arena, const struct profile *const profiles[SIDES],
                  char *const paths[SIDES], struct table *notes);

#endif
