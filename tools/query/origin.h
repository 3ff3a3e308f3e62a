/* Where a report's counts come from, and whether they can be trusted. */
#ifndef ICOUNT_TOOLS_QUERY_ORIGIN_H
#define ICOUNT_TOOLS_QUERY_ORIGIN_H

#include "report/profile.h"

/* What to call the sum of these files. */
const char *name_reports(struct arena *arena, int count, char *const *paths);

const char *describe_build(struct arena *arena, const struct build *build);

/* The command, and how many processes there were; "" if the report does not say. */
const char *describe_processes(struct arena *arena, const struct profile *profile);

/* "TITLE: exact", or "TITLE: inexact" and the warnings. */
void print_exactness(struct arena *arena, const char *title, const struct profile *profile,
                     uint64_t most_warnings);

#endif
