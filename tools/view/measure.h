/* The figures that rows can show and be sorted by. */
#ifndef ICOUNT_TOOLS_VIEW_MEASURE_H
#define ICOUNT_TOOLS_VIEW_MEASURE_H

#include "tools/view/rows.h"

struct measure {
  enum {
    MEASURE_METRIC,
    MEASURE_CALLS,
    MEASURE_EXTERNAL_CALLS,
    MEASURE_EXTERNAL_BYTES,
    MEASURE_CLASS
  } kind;
  enum metric metric;
  const char *name;
};

extern const struct measure calls_measure, external_calls_measure, external_bytes_measure;

struct measure metric_measure(enum metric metric);

/* These end the program with the list of choices if `name` is none of them. */
enum metric parse_metric(struct arena *arena, const char *name);
struct measure parse_measure(struct arena *arena, const char *name);
enum grouping parse_grouping(struct arena *arena, const char *name);

/* Whether reports record this figure for such rows. */
bool measure_applies(struct measure measure, enum grouping grouping);

uint64_t measure_row(struct measure measure, const struct row *row);

/* Largest first. */
void sort_rows(struct arena *arena, struct table *rows, struct measure measure);

#endif
