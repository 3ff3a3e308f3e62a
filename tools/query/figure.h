/* One number that can be read from any counts: a metric, or a sum over classes or callees. */
#ifndef ICOUNT_TOOLS_QUERY_FIGURE_H
#define ICOUNT_TOOLS_QUERY_FIGURE_H

#include "report/profile.h"

/* Holds every 64-bit count exactly, and averages too. Arenas align to no more than 8 bytes. */
typedef long double quantity __attribute__((aligned(8)));

enum figure_kind {
  FIGURE_METRIC,
  FIGURE_CLASSES,
  FIGURE_EXTERNAL_CALLS,
  FIGURE_EXTERNAL_BYTES,
  FIGURE_CALLS, /* not in the counts: see columns.h */
};

struct figure {
  const char *name; /* one spelling for each figure */
  enum figure_kind kind;
  enum metric metric;
  const char *pattern; /* of classes or callees; null for all */
  bool omits_allocation;
};

/* What is looked at when the user names nothing. */
enum { MAIN_FIGURE_COUNT = 3 };
extern const struct figure main_figures[MAIN_FIGURE_COUNT];
extern const struct figure *const instructions_figure;
extern const struct figure all_classes, touched_bytes;

static inline struct figure metric_figure(enum metric metric) {
  return (struct figure){.name = metric_names[metric], .kind = FIGURE_METRIC, .metric = metric};
}

static inline bool figure_is_instructions(const struct figure *figure) {
  return figure->kind == FIGURE_METRIC && figure->metric == METRIC_INSTRUCTIONS;
}

static inline bool figure_is_external(const struct figure *figure) {
  return figure->kind == FIGURE_EXTERNAL_CALLS || figure->kind == FIGURE_EXTERNAL_BYTES;
}

/* Takes "loads", "div.f64", "div", "classes.*.f32x*", "external_calls" or "external_bytes.mem*".
 * Returns null, or what is wrong. */
const char *figure_parse(struct arena *arena, const char *text, struct figure *figure);

/* Null for a metric. */
const struct tally *figure_tally(const struct figure *figure, const struct counts *counts);

/* Whether the figure takes in the tally entry of that name. */
bool figure_covers(struct arena *arena, const struct figure *figure, const char *name);

/* 0 for null counts. */
quantity figure_value(struct arena *arena, const struct figure *figure,
                      const struct counts *counts);

/* The same as a count, which stops at the largest. */
uint64_t figure_count(struct arena *arena, const struct figure *figure,
                      const struct counts *counts);

#endif
