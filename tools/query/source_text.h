/* The text of source files on this machine, which need not be where they were compiled. */
#ifndef ICOUNT_TOOLS_QUERY_SOURCE_TEXT_H
#define ICOUNT_TOOLS_QUERY_SOURCE_TEXT_H

#include "tools/query/source.h"

/* Looks for ever shorter tails of the path under `directory`, which may be null; then for the path
 * itself; then for its tails under the working directory. Returns null if there is no such file. */
const char *locate_source(struct arena *arena, const struct source_file *file,
                          const char *directory);

/* Appends each line to `lines`: printable, without its line end, and with tabs expanded. Returns
 * null, or what went wrong. */
const char *read_source_text(struct arena *arena, const char *path, struct table *lines);

#endif
