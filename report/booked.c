#include "report/booked.h"

#include <string.h>

const char *booked_name(enum booked_kind kind) {
  static const char *const names[] = {"adds", "muls", "divs", "sqrts", "exps"};
  return names[kind];
}

static const struct source {
  const char *name;
  enum booked_kind kind;
} class_sources[] = {{"add.f", BOOKED_ADDS},  {"sub.f", BOOKED_ADDS}, {"fma.f", BOOKED_ADDS},
                     {"fma.f", BOOKED_MULS},  {"mul.f", BOOKED_MULS}, {"div.f", BOOKED_DIVS},
                     {"sqrt.f", BOOKED_SQRTS}},
  call_sources[] = {{"sqrt", BOOKED_SQRTS},
                    {"exp", BOOKED_EXPS},
                    {"exp2", BOOKED_EXPS},
                    {"exp10", BOOKED_EXPS},
                    {"expm1", BOOKED_EXPS}};

/* What follows `prefix` in `text`, or null. */
static const char *after(const char *text, const char *prefix) {
  return strncmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : NULL;
}

/* Of a type such as "64" or "32x8". */
static uint64_t lanes(const char *type) {
  while (*type && *type != 'x')
    type++;
  if (!*type)
    return 1;
  uint64_t count = 0;
  while (*++type)
    count = 10 * count + (uint64_t)(*type - '0');
  return count;
}

static void measure_class(struct tally_entry entry, uint64_t measured[BOOKED_KINDS]) {
  for (size_t i = 0; i < sizeof class_sources / sizeof *class_sources; i++) {
    const char *type = after(entry.name, class_sources[i].name);
    if (type)
      measured[class_sources[i].kind] += entry.value * lanes(type);
  }
}

static void measure_call(struct tally_entry entry, uint64_t measured[BOOKED_KINDS]) {
  for (size_t i = 0; i < sizeof call_sources / sizeof *call_sources; i++) {
    const char *suffix = after(entry.name, call_sources[i].name);
    if (suffix && (!*suffix || strcmp(suffix, "f") == 0 || strcmp(suffix, "l") == 0))
      measured[call_sources[i].kind] += entry.value;
  }
}

void measure_operations(const struct counts *counts, uint64_t measured[BOOKED_KINDS]) {
  memset(measured, 0, BOOKED_KINDS * sizeof *measured);
  for (uint32_t i = 0; i < counts->classes.count; i++)
    measure_class(counts->classes.entries[i], measured);
  for (uint32_t i = 0; i < counts->external_calls.count; i++)
    measure_call(counts->external_calls.entries[i], measured);
}
