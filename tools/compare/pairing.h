/* Which function of one report is which of another. Symbols and paths alone do not say: the builds
 * may be in different directories, and the compiler numbers lambdas and copies as it meets them. */
#ifndef ICOUNT_TOOLS_COMPARE_PAIRING_H
#define ICOUNT_TOOLS_COMPARE_PAIRING_H

#include "report/profile.h"

/* One side is null for a function that ran in only the other report. */
struct function_pair {
  const struct function *base, *head;
};

/* A table of struct function_pair that has each function of both scopes once. */
struct table pair_functions(struct arena *arena, const struct scope *base,
                            const struct scope *head);

#endif
