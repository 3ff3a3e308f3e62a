/* JUnit XML, in the subset that GitLab and Jenkins both read. */
#ifndef ICOUNT_TOOLS_SUPPORT_JUNIT_H
#define ICOUNT_TOOLS_SUPPORT_JUNIT_H

#include "report/table.h"

#include <stdio.h>

struct junit_case {
  const char *kind, *name;
  const char *failure; /* null if it passed */
  struct table lines;  /* of char */
};

/* `cases` is a table of struct junit_case, and `notes` one of char. */
void write_junit(struct arena *arena, const struct table *cases, const struct table *notes,
                 FILE *out);

#endif
