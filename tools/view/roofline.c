/* `icount report --roofline`: how much arithmetic the code does for the bytes that it moves. */
#include "tools/view/flops.h"
#include "tools/view/text.h"
#include "tools/view/view.h"

#include <string.h>

static void add_columns(struct grid *grid, bool has_f80) {
  static const char *const headings[] = {"flops", "f32",        "f64",   "f80",
                                         "bytes", "flops/byte", "vector"};
  for (size_t i = 0; i < sizeof headings / sizeof *headings; i++)
    if (has_f80 || strcmp(headings[i], "f80") != 0)
      grid_column(grid, COLUMN_FIGURE, headings[i]);
}

static void add_row(struct grid *grid, const struct row *row, bool has_f80) {
  struct flop_summary summary = summarise_flops(&row->counts);
  uint64_t flops = row->counts.metrics[METRIC_FLOPS];
  uint64_t bytes =
      row->counts.metrics[METRIC_BYTES_READ] + row->counts.metrics[METRIC_BYTES_WRITTEN];
  grid_count(grid, flops);
  grid_count(grid, summary.f32);
  grid_count(grid, summary.f64);
  if (has_f80)
    grid_count(grid, summary.f80);
  grid_count(grid, bytes);
  grid_text(grid, bytes ? arena_format(grid->arena, "%.3f", (double)flops / (double)bytes) : "-");
  grid_text(grid, format_share(grid->arena, summary.in_vectors, flops));
  grid_text(grid, row->name);
}

static void print_rows(const struct view *view, const char *title, const char *heading,
                       const struct table *rows) {
  bool has_f80 = summarise_flops(&view->selection.scope->counts).f80 > 0;
  struct grid grid = start_section(view, title, rows->count);
  add_columns(&grid, has_f80);
  grid_column(&grid, view->name_column, heading);
  for (uint32_t i = 0; i < rows->count && i < view->top; i++)
    add_row(&grid, rows->items[i], has_f80);
  grid_print(&grid, stdout);
}

static void print_kernels(const struct view *view, const char *title, enum grouping grouping) {
  struct table rows = collect_rows(view->arena, &view->selection, grouping), kernels = {0};
  TABLE_EACH (struct row, row, &rows)
    if (row->counts.metrics[METRIC_FLOPS] > 0)
      table_append(view->arena, &kernels, row);
  if (!view->sort_by_name)
    sort_rows(view->arena, &kernels, view->sort);
  if (kernels.count > 0)
    print_rows(view, title, grouping_names[grouping], &kernels);
}

void print_roofline(const struct view *view) {
  const struct selection *selection = &view->selection;
  struct row total = {.name = "total", .counts = selection->scope->counts};
  print_rows(view, "Roofline", "", &(struct table){.items = (void *[]){&total}, .count = 1});
  print_kernels(view, "Functions with FLOPs", BY_FUNCTION);
  if (selection->scope == &selection->profile->total)
    print_kernels(view, "Regions with FLOPs", BY_REGION);
  print_styled(stdout, STYLE_DIM,
               "\nBytes are what loads and stores ask for, not DRAM traffic. "
               "Vector is the share of FLOPs done in vectors.");
  putchar('\n');
}
