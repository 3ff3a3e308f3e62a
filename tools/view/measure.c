#include "tools/view/measure.h"

#include "format/classes.h"
#include "tools/view/text.h"

#include <string.h>

const struct measure calls_measure = {MEASURE_CALLS, .name = "calls"};
const struct measure external_calls_measure = {MEASURE_EXTERNAL_CALLS, .name = "external_calls"};
const struct measure external_bytes_measure = {MEASURE_EXTERNAL_BYTES, .name = "external_bytes"};

struct measure metric_measure(enum metric metric) {
  return (struct measure){MEASURE_METRIC, metric, metric_name(metric)};
}

static bool find_metric(const char *name, enum metric *metric) {
  for (*metric = 0; *metric < METRIC_COUNT; ++*metric)
    if (strcasecmp(name, metric_name(*metric)) == 0)
      return true;
  return false;
}

static _Noreturn void refuse_metric(struct arena *arena, const char *name, const char *others) {
  const char *choices = metric_name(0);
  for (enum metric metric = 1; metric < METRIC_COUNT; metric++)
    choices = arena_format(arena, "%s, %s", choices, metric_name(metric));
  fatal("unknown metric '%s'; choose from %s%s", name, choices, others);
}

enum metric parse_metric(struct arena *arena, const char *name) {
  enum metric metric;
  if (!find_metric(name, &metric))
    refuse_metric(arena, name, "");
  return metric;
}

struct measure parse_measure(struct arena *arena, const char *name) {
  const struct measure others[] = {calls_measure, external_calls_measure, external_bytes_measure};
  enum metric metric;
  if (find_metric(name, &metric))
    return metric_measure(metric);
  for (size_t i = 0; i < sizeof others / sizeof *others; i++)
    if (strcasecmp(name, others[i].name) == 0)
      return others[i];
  if (!class_parse(name, &(struct instruction_class){0}))
    refuse_metric(arena, name,
                  ", calls, external_calls, external_bytes, or a class such as div.i64");
  return (struct measure){MEASURE_CLASS, .name = name};
}

enum grouping parse_grouping(struct arena *arena, const char *name) {
  const char *choices = "";
  for (enum grouping grouping = 0; grouping < GROUPING_COUNT; grouping++) {
    if (strcasecmp(name, grouping_names[grouping]) == 0)
      return grouping;
    choices =
        arena_format(arena, "%s%s%s", choices, grouping ? ", " : "", grouping_names[grouping]);
  }
  fatal("cannot group by '%s'; choose from %s", name, choices);
}

bool measure_applies(struct measure measure, enum grouping grouping) {
  switch (grouping) {
  case BY_FUNCTION:
  case BY_REGION:
    return true;
  case BY_TEST:
  case BY_THREAD:
    return measure.kind != MEASURE_CALLS;
  case BY_CLASS:
    return measure.kind == MEASURE_METRIC &&
           (measure.metric == METRIC_INSTRUCTIONS || measure.metric == METRIC_FLOPS);
  default:
    return measure.kind == MEASURE_METRIC;
  }
}

static uint64_t tally_sum(const struct tally *tally) {
  uint64_t sum = 0;
  for (uint32_t i = 0; i < tally->count; i++)
    sum += tally->entries[i].value;
  return sum;
}

uint64_t measure_row(struct measure measure, const struct row *row) {
  switch (measure.kind) {
  case MEASURE_METRIC:
    return row->counts.metrics[measure.metric];
  case MEASURE_CALLS:
    return row->calls;
  case MEASURE_EXTERNAL_CALLS:
    return tally_sum(&row->counts.external_calls);
  case MEASURE_EXTERNAL_BYTES:
    return tally_sum(&row->counts.external_bytes);
  default:
    return tally_get(&row->counts.classes, measure.name);
  }
}

static int by_rank(const void *left, const void *right) {
  const struct row *a = left, *b = right;
  return compare_numbers(b->rank, a->rank);
}

void sort_rows(struct arena *arena, struct table *rows, struct measure measure) {
  TABLE_EACH (struct row, row, rows)
    row->rank = measure_row(measure, row);
  table_sort(arena, rows, by_rank);
}
