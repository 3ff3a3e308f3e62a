/* Paths are compared by their ends, which stay the same when a project is built somewhere else. */
#ifndef ICOUNT_TOOLS_GATE_PATHS_H
#define ICOUNT_TOOLS_GATE_PATHS_H

enum { MAX_PATH_DEPTH = 32 };

/* The last `depth` components of a path, or all of it. */
const char *path_tail(const char *path, unsigned depth);

/* An order in which paths that end in the same components stand together. */
int compare_path_ends(const char *left, const char *right);

#endif
