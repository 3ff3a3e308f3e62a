/* A table of aligned text. Declare the columns, then add the cells row by row. Any text is safe in
 * a cell; it is not copied. */
#ifndef ICOUNT_TOOLS_SUPPORT_GRID_H
#define ICOUNT_TOOLS_SUPPORT_GRID_H

#include "report/table.h"
#include "tools/support/terminal.h"

enum column_kind {
  COLUMN_FIGURE, /* aligned right */
  COLUMN_TEXT,
  COLUMN_NAME, /* text that is shortened to fit the line */
};

/* Start with `struct grid grid = {.arena = arena}`. */
struct grid {
  struct arena *arena;
  int indent;
  struct table columns, cells;
};

/* If every heading is "", the grid has no heading line. */
void grid_column(struct grid *grid, enum column_kind kind, const char *heading);

void grid_text(struct grid *grid, const char *text);
void grid_styled(struct grid *grid, enum style style, const char *text);
void grid_count(struct grid *grid, uint64_t count);

/* The signed difference, in colour. */
void grid_change(struct grid *grid, uint64_t before, uint64_t after);

void grid_print(struct grid *grid, FILE *out);

#endif
