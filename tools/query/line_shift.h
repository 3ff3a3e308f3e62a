/* An edit moves the lines below it, and compared by number they would all seem to have changed.
 * The old text is gone, so the counts themselves have to say where each old line went. */
#ifndef ICOUNT_TOOLS_QUERY_LINE_SHIFT_H
#define ICOUNT_TOOLS_QUERY_LINE_SHIFT_H

#include "tools/query/source.h"

/* `base` with its lines numbered as in `head`, or `base` itself if nothing moved. The counts of
 * deleted lines go to their neighbours, so the sums stay the same. */
const struct source_file *follow_moved_lines(struct arena *arena, const struct source_file *base,
                                             const struct source_file *head);

#endif
