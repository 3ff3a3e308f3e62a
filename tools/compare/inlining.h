#ifndef ICOUNT_TOOLS_COMPARE_INLINING_H
#define ICOUNT_TOOLS_COMPARE_INLINING_H

#include "tools/compare/causes.h"

/* Gives one cause to a function that is inlined on one side only and to its callers. `members` are
 * the functions whose instructions changed; the others among them keep a null cause. */
void group_by_inlining(const struct comparison *comparison, const struct table *members);

#endif
