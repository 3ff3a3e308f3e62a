/* JUnit XML, in the subset that GitLab and Jenkins both read. */
#ifndef ICOUNT_TOOLS_GATE_JUNIT_H
#define ICOUNT_TOOLS_GATE_JUNIT_H

#include "tools/gate/selector.h"

#include <stdio.h>

struct junit_case {
  enum subject_kind kind;
  const char *name;
  const char *failure; /* null if it passed */
  struct table lines;  /* of char */
};

/* `cases` is a table of struct junit_case, and `notes` one of char. */
void write_junit(struct arena *arena, const struct table *cases, const struct table *notes,
                 FILE *out);

#endif
