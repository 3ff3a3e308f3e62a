/* Reports do not say which regions and tests ran inside which, so it is inferred from their
 * functions. */
#ifndef ICOUNT_TOOLS_GATE_NESTING_H
#define ICOUNT_TOOLS_GATE_NESTING_H

#include "tools/compare/subject.h"

/* Subjects that may be inside others, each filed under its most distinctive function, so that not
 * every pair has to be tried. A zeroed index is empty. */
struct nesting_index {
  struct table drawers[SIDES];
};

void index_subject(struct nesting_index *index, struct subject *subject);

/* A table of the subjects in `index` whose change is a part of `subject`'s. */
struct table find_nested(const struct subject *subject, const struct nesting_index *index);

#endif
