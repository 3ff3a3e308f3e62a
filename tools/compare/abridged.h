/* A baseline stays small by listing only the main functions of each region and test. Whoever
 * compares functions has to know which ones may be missing. */
#ifndef ICOUNT_TOOLS_COMPARE_ABRIDGED_H
#define ICOUNT_TOOLS_COMPARE_ABRIDGED_H

#include "report/profile.h"

/* Under a thousandth of the scope, in every main figure. */
bool is_minor(struct arena *arena, const struct function *function, const struct scope *scope);

/* Whether the functions of a scope add up to less than the scope. */
bool is_abridged(const struct scope *scope);

/* A copy of `profile` without what differs between machines, directories and runs. */
struct profile *abridge(struct arena *arena, const struct profile *profile);

#endif
