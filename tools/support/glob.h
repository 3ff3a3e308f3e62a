/* Matching the patterns that users type. A null glob matches everything. */
#ifndef ICOUNT_TOOLS_SUPPORT_GLOB_H
#define ICOUNT_TOOLS_SUPPORT_GLOB_H

#include "report/profile.h"

/* Names have * and [ in them, so one that was pasted in also matches as it stands. */
bool glob_matches(const char *glob, const char *text);

/* The whole path, or any tail of it. */
bool path_matches(const char *glob, const char *path);

/* A function's whole name, or any tail of its name without types; and for the second, its symbol. */
bool name_matches(struct arena *arena, const char *glob, const char *name);
bool function_matches(struct arena *arena, const char *glob, const struct function *function);

#endif
