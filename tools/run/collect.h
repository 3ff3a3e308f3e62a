#ifndef ICOUNT_TOOLS_RUN_COLLECT_H
#define ICOUNT_TOOLS_RUN_COLLECT_H

#include "report/profile.h"

/* Adds every process in `spool` and in the spools inside it to `profile`, which is a new one. A
 * file that cannot be read is named on stderr and in a warning, the others are kept, and the result
 * is false. */
bool collect_spool(struct profile *profile, const char *spool);

#endif
