/* A report's counts grouped into rows, for the terminal and for CSV. */
#ifndef ICOUNT_TOOLS_QUERY_ROWS_H
#define ICOUNT_TOOLS_QUERY_ROWS_H

#include "report/profile.h"

enum grouping {
  BY_FUNCTION,
  BY_FILE,
  BY_LINE,
  BY_INLINED,
  BY_CLASS,
  BY_REGION,
  BY_TEST,
  BY_THREAD,
  GROUPING_COUNT
};

extern const char *const grouping_names[GROUPING_COUNT];

struct row {
  const char *name; /* of a line: the function that it is written in; of a file: "" */
  const char *file; /* "" for classes, regions, tests and threads */
  uint32_t line;
  uint64_t calls;
  struct counts counts; /* files and lines have only metrics; classes only instructions and flops */
  const struct function *function; /* of an inlined function: the last that it is inlined into */
  uint32_t inlined_into;           /* how many functions */
  const struct scope *scope;       /* of a region or a test */
  uint64_t pid;                    /* of a thread */
  uint64_t rank;                   /* the figure that the rows are sorted by */
};

struct selection {
  const struct profile *profile;
  const struct scope *scope; /* whose functions and classes are grouped */
  const char *filter;        /* a glob for names and files, or null */
};

bool has_lines(const struct scope *scope);

/* A function's lines; without -g, one line 0 that has all its counts. */
struct table lines_or_whole(struct arena *arena, const struct function *function);

/* Ends the program, with advice, if the report has no source lines. */
void require_lines(const struct scope *scope, const char *name);

/* A table of struct row, by name. With no filter the rows of the first five groupings add up to
 * the scope's functions, also where only some were compiled with -g. */
struct table collect_rows(struct arena *arena, const struct selection *selection,
                          enum grouping grouping);

#endif
