#include "tools/query/columns.h"

#include "tools/support/fatal.h"

#include <strings.h>

const struct figure calls_figure = {.name = "calls", .kind = FIGURE_CALLS};

struct figure parse_column(struct arena *arena, const char *name) {
  struct figure figure = calls_figure;
  const char *error = strcasecmp(name, figure.name) ? figure_parse(arena, name, &figure) : NULL;
  if (error)
    fatal("%s; or %s", error, calls_figure.name);
  return figure;
}

bool column_applies(const struct figure *figure, enum grouping grouping) {
  switch (grouping) {
  case BY_FUNCTION:
  case BY_REGION:
    return true;
  case BY_TEST:
  case BY_THREAD:
    return figure->kind != FIGURE_CALLS;
  case BY_CLASS:
    return figure->kind == FIGURE_METRIC &&
           (figure->metric == METRIC_INSTRUCTIONS || figure->metric == METRIC_FLOPS);
  default:
    return figure->kind == FIGURE_METRIC;
  }
}

uint64_t row_value(struct arena *arena, const struct figure *figure, const struct row *row) {
  if (figure->kind == FIGURE_CALLS)
    return row->calls;
  return figure_count(arena, figure, &row->counts);
}

static int by_rank(const void *left, const void *right) {
  const struct row *a = left, *b = right;
  return compare_numbers(b->rank, a->rank);
}

void sort_rows(struct arena *arena, struct table *rows, const struct figure *figure) {
  TABLE_EACH (struct row, row, rows)
    row->rank = row_value(arena, figure, row);
  table_sort(arena, rows, by_rank);
}
