#ifndef ICOUNT_REPORT_DEMANGLE_H
#define ICOUNT_REPORT_DEMANGLE_H

#include "report/arena.h"

/* `symbol` itself if it is not a C++ symbol, or is of absurd length. Uses no malloc, but up to two
 * megabytes of stack. */
const char *demangle(struct arena *arena, const char *symbol);

#endif
