#include "tools/export/page_data.h"

#include "tools/gate/pairing.h"
#include "tools/view/flops.h"
#include "tools/view/measure.h"
#include "tools/view/names.h"
#include "tools/view/origin.h"
#include "tools/view/source.h"
#include "tools/view/text.h"

#include <string.h>

enum { FUNCTIONS_OF_A_SCOPE = 24, SHORT_NAME = 80 };

json_t *page_count(uint64_t count) {
  return count <= INT64_MAX ? json_integer((json_int_t)count) : json_real((double)count);
}

json_t *page_text(const struct page *page, const char *text) {
  return json_string(printable(page->job->arena, text));
}

json_t *append_metrics(json_t *list, const uint64_t metrics[METRIC_COUNT]) {
  int count = METRIC_COUNT;
  while (count > 0 && metrics[count - 1] == 0)
    count--;
  for (int metric = 0; metric < count; metric++)
    json_array_append_new(list, page_count(metrics[metric]));
  return list;
}

/* A new reference to the key's number. */
static json_t *number_of(json_t *numbers, const void *key, size_t size) {
  if (!json_object_getn(numbers, key, size))
    json_object_setn_new_nocheck(numbers, key, size, page_count(json_object_size(numbers)));
  return json_incref(json_object_getn(numbers, key, size));
}

static json_t *name_number(struct page *page, const char *name) {
  return number_of(page->names, name, strlen(name));
}

static json_t *file_number(struct page *page, const char *path) {
  path = tidy_path(page->job->arena, path);
  return number_of(page->files, path, strlen(path));
}

/* Null for a function that the report's total does not list. */
static json_t *function_number(struct page *page, struct function_id id) {
  uintptr_t key = (uintptr_t)find_function(&page->job->profile->total, id);
  return key ? number_of(page->functions, &key, sizeof key) : NULL;
}

struct page open_page(const struct export_job *job) {
  static const struct scope nothing;
  const struct scope *base = job->baseline ? &job->baseline->total : &nothing;
  struct page page = {job, pair_functions(job->arena, base, &job->profile->total), json_object(),
                      json_object(), json_object()};
  TABLE_EACH (struct function_pair, pair, &page.pairs) {
    uintptr_t key = (uintptr_t)(pair->head ? pair->head : pair->base);
    json_decref(number_of(page.functions, &key, sizeof key));
  }
  return page;
}

void close_page(struct page *page) {
  json_decref(page->names);
  json_decref(page->files);
  json_decref(page->functions);
}

/* In a script element only "<" has a meaning, and in JSON it can only stand within a string. */
static int write_script_text(const char *text, size_t size, void *out) {
  for (size_t i = 0; i < size; i++)
    if (text[i] == '<')
      fputs("\\u003c", out);
    else
      fputc_unlocked(text[i], out);
  return 0;
}

static void write_json(const struct page *page, json_t *value) {
  if (json_dump_callback(value, write_script_text, page->job->out, JSON_COMPACT) != 0)
    fatal("out of memory");
  fputc('\n', page->job->out);
  json_decref(value);
}

static void set_list(json_t *object, const char *key, json_t *list) {
  if (json_array_size(list) > 0)
    json_object_set(object, key, list);
  json_decref(list);
}

static json_t *class_list(const struct page *page, const struct tally *classes) {
  json_t *list = json_array();
  for (uint32_t i = 0; i < classes->count; i++)
    json_array_append_new(list, json_pack("[oo]", page_text(page, classes->entries[i].name),
                                          page_count(classes->entries[i].value)));
  return list;
}

static json_t *external_list(const struct page *page, const struct counts *counts) {
  json_t *list = json_array();
  for (uint32_t i = 0; i < counts->external_calls.count; i++) {
    struct tally_entry callee = counts->external_calls.entries[i];
    json_array_append_new(
        list, json_pack("[ooo]", page_text(page, demangle(page->job->arena, callee.name)),
                        page_count(callee.value),
                        page_count(tally_get(&counts->external_bytes, callee.name))));
  }
  return list;
}

static json_t *flop_object(const struct counts *counts) {
  struct flop_summary flops = summarise_flops(counts);
  return json_pack("{so so so so}", "f32", page_count(flops.f32), "f64", page_count(flops.f64),
                   "f80", page_count(flops.f80), "inVectors", page_count(flops.in_vectors));
}

/* Either of `before` and `counts` may be null. Returns `object`. */
static json_t *with_counts(const struct page *page, json_t *object, const struct counts *before,
                           const struct counts *counts) {
  if (before)
    json_object_set_new(object, "before", append_metrics(json_array(), before->metrics));
  if (!counts)
    return object;
  json_object_set_new(object, "metrics", append_metrics(json_array(), counts->metrics));
  set_list(object, "classes", class_list(page, &counts->classes));
  set_list(object, "external", external_list(page, counts));
  if (counts->metrics[METRIC_FLOPS] > 0)
    json_object_set_new(object, "flops", flop_object(counts));
  return object;
}

static json_t *line_list(struct page *page, const struct function *function) {
  json_t *list = json_array();
  TABLE_EACH (struct line, line, &function->lines) {
    json_t *place = json_pack("[ooo]", file_number(page, line->file), page_count(line->number),
                              name_number(page, line_owner(function, line)));
    json_array_append_new(list, append_metrics(place, line->metrics));
  }
  return list;
}

static json_t *callee_list(struct page *page, const struct function *function) {
  json_t *list = json_array();
  TABLE_EACH (struct callee, callee, &function->callees) {
    json_t *number = function_number(page, callee->id);
    if (number)
      json_array_append_new(list, json_pack("[oo]", number, page_count(callee->calls)));
  }
  return list;
}

static json_t *function_object(struct page *page, const struct function *base,
                               const struct function *head) {
  const struct function *function = head ? head : base;
  json_t *object = json_pack("{so so}", "name", name_number(page, function->name), "file",
                             file_number(page, function->id.file));
  if (head) {
    json_object_set_new(object, "calls", page_count(head->calls));
    set_list(object, "lines", line_list(page, head));
    set_list(object, "callees", callee_list(page, head));
  }
  return with_counts(page, object, base ? &base->counts : NULL, head ? &head->counts : NULL);
}

void write_page_functions(struct page *page) {
  TABLE_EACH (struct function_pair, pair, &page->pairs)
    write_json(page, function_object(page, pair->base, pair->head));
}

static json_t *top_function_list(struct page *page, const struct scope *scope) {
  struct arena scratch = tool_arena();
  struct table rows = collect_rows(&scratch, &(struct selection){.scope = scope}, BY_FUNCTION);
  sort_rows(&scratch, &rows, metric_measure(METRIC_INSTRUCTIONS));
  json_t *list = json_array();
  for (uint32_t i = 0; i < rows.count && i < FUNCTIONS_OF_A_SCOPE; i++) {
    const struct row *row = rows.items[i];
    json_t *number = function_number(page, row->function->id);
    if (number)
      json_array_append_new(list, append_metrics(json_pack("[o]", number), row->counts.metrics));
  }
  arena_release(&scratch);
  return list;
}

static json_t *scope_object(struct page *page, const struct scope *base, const struct scope *head) {
  const struct scope *scope = head ? head : base;
  json_t *object = json_pack("{so so so so si}", "name", page_text(page, scope->name), "calls",
                             page_count(head ? head->calls : 0), "iterations",
                             page_count(scope->iterations), "iterationsBefore",
                             page_count(base ? base->iterations : 0), "status", scope->status);
  if (head)
    set_list(object, "functions", top_function_list(page, head));
  return with_counts(page, object, base ? &base->counts : NULL, head ? &head->counts : NULL);
}

static json_t *scope_list(struct page *page, const struct table *base, const struct table *head) {
  json_t *list = json_array();
  TABLE_EACH (struct scope, scope, head)
    json_array_append_new(list, scope_object(page, find_scope(base, scope->name), scope));
  TABLE_EACH (struct scope, scope, base)
    if (!find_scope(head, scope->name))
      json_array_append_new(list, scope_object(page, scope, NULL));
  return list;
}

static json_t *thread_list(const struct page *page, const struct table *threads) {
  json_t *list = json_array();
  TABLE_EACH (struct thread, thread, threads) {
    json_t *object =
        json_pack("{so so}", "name", page_text(page, thread->name), "pid", page_count(thread->pid));
    json_array_append_new(list, with_counts(page, object, NULL, &thread->counts));
  }
  return list;
}

static json_t *event_list(const struct page *page, const struct table *events) {
  json_t *list = json_array();
  TABLE_EACH (struct event, event, events)
    json_array_append_new(
        list, json_pack("{so so so so so so}", "name", page_text(page, event->name), "region",
                        page_text(page, event->region), "source", page_text(page, event->source),
                        "note", page_text(page, event->note), "unavailable",
                        page_text(page, event->unavailable), "value", page_count(event->value)));
  return list;
}

static json_t *warning_list(const struct page *page, const struct table *warnings) {
  json_t *list = json_array();
  TABLE_EACH (struct warning, warning, warnings)
    json_array_append_new(
        list, json_pack("{so so so}", "code", page_text(page, warning->code), "function",
                        page_text(page, demangle(page->job->arena, warning->function)), "message",
                        page_text(page, warning->message)));
  return list;
}

/* "list::add" for "ns::detail::list::add". */
static const char *last_scopes(const char *name) {
  const char *last = name;
  for (const char *next; (next = strstr(last, "::")); last = next + strlen("::"))
    name = last;
  return name;
}

/* Each name in full, shortened and bare, as far as those differ. */
static json_t *name_list(const struct page *page) {
  json_t *list = json_array(), *number;
  const char *name;
  json_object_foreach(page->names, name, number) {
    const char *brief = shorten_name(page->job->arena, name, SHORT_NAME);
    const char *label = last_scopes(bare_name(page->job->arena, name));
    json_t *forms = json_pack("[o]", page_text(page, name));
    if (strcmp(name, brief) != 0 || strcmp(name, label) != 0) {
      json_array_append_new(forms, page_text(page, brief));
      json_array_append_new(forms,
                            page_text(page, shorten_name(page->job->arena, label, SHORT_NAME)));
    }
    json_array_append_new(list, forms);
  }
  return list;
}

static json_t *run_object(const struct page *page, const char *title, const struct profile *profile,
                          const struct counts *before) {
  json_t *builds = json_array();
  TABLE_EACH (struct build, build, &profile->builds)
    json_array_append_new(builds, page_text(page, describe_build(page->job->arena, build)));
  return json_pack("{so sb so so so}", "title", page_text(page, title), "exact", profile->exact,
                   "builds", builds, "command",
                   page_text(page, describe_processes(page->job->arena, profile)), "total",
                   with_counts(page, json_object(), before, &profile->total.counts));
}

static json_t *metric_list(void) {
  json_t *list = json_array();
  for (enum metric metric = 0; metric < METRIC_COUNT; metric++)
    json_array_append_new(list, json_string(metric_name(metric)));
  return list;
}

void write_page_report(struct page *page) {
  static const struct profile nothing;
  const struct export_job *job = page->job;
  const struct profile *head = job->profile, *base = job->baseline ? job->baseline : &nothing;
  json_t *report = run_object(page, job->title, head, job->baseline ? &base->total.counts : NULL);
  if (job->baseline)
    json_object_set_new(report, "baseline", run_object(page, job->baseline_title, base, NULL));
  json_object_set_new(report, "metrics", metric_list());
  json_object_set_new(report, "warnings", warning_list(page, &head->warnings));
  json_object_set_new(report, "regions", scope_list(page, &base->regions, &head->regions));
  json_object_set_new(report, "tests", scope_list(page, &base->tests, &head->tests));
  json_object_set_new(report, "threads", thread_list(page, &head->run.threads));
  json_object_set_new(report, "events", event_list(page, &head->run.events));
  json_object_set_new(report, "names", name_list(page));
  json_object_set_new(report, "files", page_files(page));
  write_json(page, report);
}
