#ifndef ICOUNT_TOOLS_COMPARE_RENAMING_H
#define ICOUNT_TOOLS_COMPARE_RENAMING_H

#include "tools/compare/comparison.h"

/* Joins, in a table of struct function_pair, a function that is gone with a new one that differs
 * only in its parameters, template arguments or namespace. This is a guess, for explanations. */
void join_renamed(const struct comparison *comparison, struct table *pairs);

bool was_renamed(struct arena *arena, const struct function_pair *pair);

#endif
