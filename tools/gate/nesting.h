/* Reports do not say which regions and tests ran inside which, so it is inferred from their
 * functions. */
#ifndef ICOUNT_TOOLS_GATE_NESTING_H
#define ICOUNT_TOOLS_GATE_NESTING_H

#include "tools/gate/subject.h"

/* Those of `candidates`, a table of struct subject, whose change is a part of `subject`'s. */
struct table find_nested(const struct subject *subject, const struct table *candidates);

#endif
