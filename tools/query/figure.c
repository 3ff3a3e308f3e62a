#include "tools/query/figure.h"

#include "format/classes.h"
#include "report/affix.h"
#include "tools/support/fatal.h"
#include "tools/support/glob.h"
#include "tools/support/names.h"
#include "tools/support/text.h"

#include <math.h>
#include <string.h>

const struct figure main_figures[MAIN_FIGURE_COUNT] = {
    {.name = "instructions", .kind = FIGURE_METRIC, .metric = METRIC_INSTRUCTIONS},
    {.name = "external_calls", .kind = FIGURE_EXTERNAL_CALLS},
    {.name = "external_bytes", .kind = FIGURE_EXTERNAL_BYTES},
};
const struct figure *const instructions_figure = &main_figures[0];
const struct figure touched_bytes = {.name = "external_bytes without allocation",
                                     .kind = FIGURE_EXTERNAL_BYTES,
                                     .omits_allocation = true};
const struct figure all_classes = {.name = "classes", .kind = FIGURE_CLASSES};

/* What follows "prefix.", or null. */
static const char *after_part(const char *text, const char *prefix) {
  size_t length = strlen(prefix);
  return !strncasecmp(text, prefix, length) && text[length] == '.' ? text + length + 1 : NULL;
}

static bool parse_metric(const char *text, struct figure *figure) {
  for (enum metric metric = 0; metric < METRIC_COUNT; metric++)
    if (!strcasecmp(text, metric_names[metric])) {
      *figure = metric_figure(metric);
      return true;
    }
  return false;
}

static bool parse_external(const char *text, struct figure *figure) {
  for (const struct figure *all = main_figures; all < main_figures + MAIN_FIGURE_COUNT; all++) {
    const char *callee = after_part(text, all->name);
    if (all->kind != FIGURE_METRIC && (callee || !strcasecmp(text, all->name))) {
      *figure =
          (struct figure){.name = callee ? text : all->name, .kind = all->kind, .pattern = callee};
      return true;
    }
  }
  return false;
}

static bool is_operation(const char *text) {
#define X(id, name) !strcmp(text, name) ||
  return CLASS_OPERATIONS(X) false;
#undef X
}

static bool parse_classes(const char *text, struct figure *figure) {
  const char *pattern = after_part(text, "classes");
  pattern = pattern ? pattern : text;
  struct instruction_class kind;
  *figure = (struct figure){.name = pattern, .kind = FIGURE_CLASSES, .pattern = pattern};
  return is_operation(pattern) || class_parse(pattern, &kind) || strpbrk(pattern, "*?[");
}

const char *figure_parse(struct arena *arena, const char *text, struct figure *figure) {
  if (parse_metric(text, figure) || parse_external(text, figure) || parse_classes(text, figure))
    return NULL;
#define X(id, name) name ", "
  return arena_format(arena,
                      "'%s' is no metric, class or callee. Use " METRICS(X) //
                      "a class such as div.f64, external_calls[.CALLEE] or external_bytes[.CALLEE]",
                      printable(arena, text));
#undef X
}

const struct tally *figure_tally(const struct figure *figure, const struct counts *counts) {
  switch (figure->kind) {
  case FIGURE_CLASSES:
    return &counts->classes;
  case FIGURE_EXTERNAL_CALLS:
    return &counts->external_calls;
  case FIGURE_EXTERNAL_BYTES:
    return &counts->external_bytes;
  default:
    return NULL;
  }
}

/* "operator new" stands for all its overloads. */
static bool callee_matches(struct arena *arena, const char *pattern, const char *symbol) {
  const char *name = demangle(arena, symbol);
  size_t length = strlen(pattern);
  return name != symbol &&
         (glob_matches(pattern, name) || (!strncmp(name, pattern, length) && name[length] == '('));
}

static bool allocates(const char *symbol) {
  return strstr(symbol, "alloc") || strstr(symbol, "memalign") || starts_with(symbol, "_Zn");
}

bool figure_covers(struct arena *arena, const struct figure *figure, const char *name) {
  if (figure->omits_allocation && allocates(name))
    return false;
  if (!figure->pattern || glob_matches(figure->pattern, name))
    return true;
  if (figure->kind == FIGURE_CLASSES)
    return after_part(name, figure->pattern);
  return callee_matches(arena, figure->pattern, name);
}

quantity figure_value(struct arena *arena, const struct figure *figure,
                      const struct counts *counts) {
  if (!counts)
    return 0;
  const struct tally *tally = figure_tally(figure, counts);
  if (!tally)
    return counts->metrics[figure->metric];
  quantity sum = 0;
  for (uint32_t i = 0; i < tally->count; i++)
    if (figure_covers(arena, figure, tally->entries[i].name))
      sum += tally->entries[i].value;
  return sum;
}

uint64_t figure_count(struct arena *arena, const struct figure *figure,
                      const struct counts *counts) {
  return (uint64_t)fminl(figure_value(arena, figure, counts), UINT64_MAX);
}
