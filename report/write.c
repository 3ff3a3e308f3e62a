/* The layout of a report. docs/formats.md describes it. */
#include "report/emitter.h"
#include "report/flops.h"
#include "report/profile.h"

static inline void string_after(struct emitter *out, const char *syntax, const char *text) {
  emit(out, syntax);
  emit_string(out, text);
}

static inline void number_after(struct emitter *out, const char *syntax, uint64_t value) {
  emit(out, syntax);
  emit_number(out, value);
}

static inline void write_key(struct emitter *out, const char *separator, const char *key) {
  emit(out, separator);
  emit(out, key);
  emit(out, ": ");
}

static void write_tally(struct emitter *out, const char *separator, const char *key,
                        const struct tally *tally) {
  if (out->is_terse && tally->count == 0)
    return;
  write_key(out, separator, key);
  emit_tally(out, tally);
}

/* `separator` stands between the keys: a comma, or a new line and its indentation. */
static void write_counts(struct emitter *out, const char *separator, const struct counts *counts) {
  for (enum metric metric = 0; metric < METRIC_COUNT; metric++) {
    bool is_first = metric == METRIC_INSTRUCTIONS;
    if (out->is_terse && counts->metrics[metric] == 0 && !is_first)
      continue;
    write_key(out, is_first ? "" : separator, metric_names[metric]);
    emit_number(out, counts->metrics[metric]);
  }
  write_tally(out, separator, "classes", &counts->classes);
  write_tally(out, separator, "external_calls", &counts->external_calls);
  write_tally(out, separator, "external_bytes", &counts->external_bytes);
}

static void write_range(struct emitter *out, const char *separator, const struct range *range) {
  if (!range)
    return;
  write_key(out, separator, "range");
  emit(out, "{least: {");
  write_counts(out, ", ", &range->least);
  emit(out, "}, most: {");
  write_counts(out, ", ", &range->most);
  emit(out, "}}");
}

static void write_row(struct emitter *out, const struct line *line) {
  int columns = METRIC_COUNT;
  while (columns > 1 && line->metrics[columns - 1] == 0)
    columns--;
  number_after(out, "[", line->number);
  for (int metric = 0; metric < columns; metric++)
    number_after(out, ",", line->metrics[metric]);
  emit(out, "]");
}

/* Lines of one file and one inlined function form a group, which names those once. */
static void write_lines(struct emitter *out, const struct table *lines) {
  const struct line *last = NULL;
  TABLE_EACH (const struct line, line, lines) {
    if (last && strcmp(last->file, line->file) == 0 && strcmp(last->inlined, line->inlined) == 0) {
      emit(out, ", ");
    } else {
      emit(out, last ? "]}," : ", lines: [");
      string_after(out, "\n        {file: ", line->file);
      if (*line->inlined)
        string_after(out, ", inlined: ", line->inlined);
      emit(out, ", rows: [");
    }
    write_row(out, line);
    last = line;
  }
  if (last)
    emit(out, "]}]");
}

static void write_callees(struct emitter *out, const struct table *callees) {
  for (uint32_t i = 0; i < callees->count; i++) {
    const struct callee *callee = callees->items[i];
    string_after(out, i ? ", {symbol: " : ", callees: [{symbol: ", callee->id.symbol);
    if (callee->id.is_static) {
      string_after(out, ", file: ", callee->id.file);
      emit(out, ", static: true");
    }
    number_after(out, ", calls: ", callee->calls);
    emit(out, i + 1 < callees->count ? "}" : "}]");
  }
}

static void write_function(struct emitter *out, const void *item) {
  const struct function *function = item;
  string_after(out, "{name: ", function->name);
  if (!out->is_terse || strcmp(function->id.symbol, function->name) != 0)
    string_after(out, ", symbol: ", function->id.symbol);
  if (!out->is_terse || *function->id.file)
    string_after(out, ", file: ", function->id.file);
  if (function->id.is_static)
    emit(out, ", static: true");
  if (!out->is_terse || function->calls)
    number_after(out, ", calls: ", function->calls);
  emit(out, ", ");
  write_counts(out, ", ", &function->counts);
  write_range(out, ", ", function->range);
  write_callees(out, &function->callees);
  write_lines(out, &function->lines);
  emit(out, "}");
}

typedef void item_writer(struct emitter *out, const void *item);

static void write_block_list(struct emitter *out, const char *key, const char *bullet,
                             const struct table *items, item_writer *write_item) {
  emit(out, key);
  if (items->count == 0)
    emit(out, " []");
  TABLE_EACH (const void, item, items) {
    emit(out, bullet);
    write_item(out, item);
  }
}

static void write_flow_list(struct emitter *out, const char *key, const struct table *items,
                            item_writer *write_item) {
  emit(out, key);
  emit(out, " [");
  for (uint32_t i = 0; i < items->count; i++) {
    emit(out, i ? ",\n    " : "\n    ");
    write_item(out, items->items[i]);
  }
  emit(out, "]");
}

static void write_scope_figures(struct emitter *out, const struct scope *scope) {
  emit(out, "\n    ");
  write_counts(out, "\n    ", &scope->counts);
  write_range(out, "\n    ", scope->range);
  if (scope->inner_regions.count)
    write_tally(out, "\n    ", "inner_regions", &scope->inner_regions);
  if (scope->inner_tests.count)
    write_tally(out, "\n    ", "inner_tests", &scope->inner_tests);
  write_block_list(out, "\n    functions:", "\n      - ", &scope->functions, write_function);
}

static void write_region(struct emitter *out, const void *item) {
  const struct scope *region = item;
  string_after(out, "name: ", region->name);
  number_after(out, "\n    calls: ", region->calls);
  number_after(out, "\n    iterations: ", region->iterations);
  write_scope_figures(out, region);
}

static void write_test(struct emitter *out, const void *item) {
  const struct scope *test = item;
  string_after(out, "name: ", test->name);
  number_after(out, "\n    status: ", (unsigned)test->status);
  if (test->calls)
    number_after(out, "\n    calls: ", test->calls);
  write_scope_figures(out, test);
}

static void write_warning(struct emitter *out, const void *item) {
  const struct warning *warning = item;
  string_after(out, "{code: ", warning->code);
  string_after(out, ", function: ", warning->function);
  string_after(out, ", message: ", warning->message);
  emit(out, "}");
}

static void write_build(struct emitter *out, const void *item) {
  const struct build *build = item;
  string_after(out, "{compiler: ", build->compiler);
  string_after(out, ", cpu: ", build->cpu);
  string_after(out, ", flags: ", build->flags);
  emit(out, "}");
}

static void write_process(struct emitter *out, const void *item) {
  const struct process *process = item;
  number_after(out, "{pid: ", process->pid);
  emit(out, ", command: [");
  for (uint32_t i = 0; i < process->command.count; i++)
    string_after(out, i ? ", " : "", process->command.items[i]);
  emit(out, "]}");
}

static void write_thread(struct emitter *out, const void *item) {
  const struct thread *thread = item;
  string_after(out, "{name: ", thread->name);
  number_after(out, ", pid: ", thread->pid);
  number_after(out, ", number: ", thread->number);
  emit(out, ", ");
  write_counts(out, ", ", &thread->counts);
  emit(out, "}");
}

static void write_event(struct emitter *out, const void *item) {
  const struct event *event = item;
  string_after(out, "{name: ", event->name);
  if (*event->region)
    string_after(out, ", region: ", event->region);
  if (*event->source)
    string_after(out, ", source: ", event->source);
  if (*event->unavailable)
    string_after(out, ", unavailable: ", event->unavailable);
  else
    number_after(out, ", value: ", event->value);
  if (*event->note)
    string_after(out, ", note: ", event->note);
  emit(out, "}");
}

static void write_operations(struct emitter *out, const char *key,
                             const uint64_t figures[BOOKED_KINDS]) {
  emit(out, key);
  for (enum booked_kind kind = 0; kind < BOOKED_KINDS; kind++) {
    write_key(out, kind ? ", " : " {", booked_name(kind));
    emit_number(out, figures[kind]);
  }
  emit(out, "}");
}

static void write_own_counts(struct emitter *out, const struct profile *profile) {
  uint64_t figures[BOOKED_KINDS], any = 0;
  for (enum booked_kind kind = 0; kind < BOOKED_KINDS; kind++)
    any |= figures[kind] = tally_get(&profile->booked, booked_name(kind));
  if (any) {
    write_operations(out, "\nbooked:", figures);
    struct flop_summary flops = summarise_flops(&profile->total.counts);
    write_operations(out, "\nmeasured:", flops.measured);
  }
  if (profile->perf_counters.count) {
    emit(out, "\nperf_counters: ");
    emit_tally(out, &profile->perf_counters);
  }
}

static void write_run(struct emitter *out, const struct profile *profile) {
  emit(out, "\nrun: {");
  if (profile->run.repeats) {
    number_after(out, "\n  repeats: ", profile->run.repeats);
    emit(out, ",");
  }
  write_flow_list(out, "\n  processes:", &profile->run.processes, write_process);
  write_flow_list(out, ",\n  threads:", &profile->run.threads, write_thread);
  if (profile->run.events.count)
    write_flow_list(out, ",\n  events:", &profile->run.events, write_event);
  emit(out, "}\n");
}

bool profile_write_yaml(struct profile *profile,
                        bool (*put)(void *context, const char *bytes, size_t size), void *context) {
  /* Not on the stack, which may be a small thread's. */
  struct emitter *out = ARENA_NEW(profile->arena, struct emitter, 1);
  out->put = put;
  out->is_terse = profile->is_terse;
  out->context = context;
  profile_sort(profile);
  number_after(out, "icount: ", REPORT_FORMAT_VERSION);
  emit(out, "\n" REPORT_END_NOTICE);
  emit(out, profile->exact ? "\nexact: true" : "\nexact: false");
  write_block_list(out, "\nwarnings:", "\n  - ", &profile->warnings, write_warning);
  write_block_list(out, "\nbuilds:", "\n  - ", &profile->builds, write_build);
  emit(out, "\ntotal:\n  ");
  write_counts(out, "\n  ", &profile->total.counts);
  write_range(out, "\n  ", profile->total.range);
  write_own_counts(out, profile);
  write_block_list(out, "\nfunctions:", "\n  - ", &profile->total.functions, write_function);
  write_block_list(out, "\nregions:", "\n  - ", &profile->regions, write_region);
  write_block_list(out, "\ntests:", "\n  - ", &profile->tests, write_test);
  write_run(out, profile);
  return emit_flush(out);
}
