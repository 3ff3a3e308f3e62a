/* The writers behind `icount export`, which lists them in a table and checks for write errors. */
#ifndef ICOUNT_TOOLS_EXPORT_FORMATS_H
#define ICOUNT_TOOLS_EXPORT_FORMATS_H

#include "report/profile.h"

#include <stdio.h>

struct export_job {
  struct arena *arena;
  const struct profile *profile;
  FILE *out;
};

#endif
