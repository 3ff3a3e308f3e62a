/* Which regions and tests lie wholly inside which, as the reports record it. */
#ifndef ICOUNT_TOOLS_GATE_NESTING_H
#define ICOUNT_TOOLS_GATE_NESTING_H

#include "tools/compare/subject.h"

/* Fills `inner` in each of `subjects`, with those whose every call was inside it in both reports. */
void find_nesting(struct arena *arena, const struct table *subjects);

/* Those of `subjects` that are inside none of the others. */
struct table outermost(struct arena *arena, const struct table *subjects);

#endif
