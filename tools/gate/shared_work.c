/* A scope is unsettled if it is in one report only, failed, was accepted, or ran for another number
 * of iterations. Its work is taken out of the scopes around it, function by function; that of a
 * benchmark is put back at the smaller of its numbers of iterations.
 *
 * An unsettled scope also brings work that is outside it, such as its set-up. So a function's
 * remaining work is kept only if it was called equally often and did not open such a scope. A test
 * framework even loops over all its cases, so when those come and go, only the settled scopes of a
 * program that has cases are kept. */
#include "tools/gate/shared_work.h"

#include "tools/compare/abridged.h"
#include "tools/gate/nesting.h"

#include <math.h>

/* Sums over several scopes, on one side. */
struct parts {
  struct scope unsettled;
  struct scope openers;  /* the functions that were running when an unsettled scope began */
  struct scope rescaled; /* the benchmarks among the unsettled, at equal iterations */
  struct scope settled;  /* what is known to be comparable, even of a function that is not kept */
  bool has_more_entries; /* an unsettled region was entered more often on this side */
};

static uint64_t combine(uint64_t value, uint64_t taken, quantity factor) {
  return value > taken ? (uint64_t)fminl(roundl((value - taken) * factor), UINT64_MAX) : 0;
}

static void add_tally(struct arena *arena, struct tally *sum, const struct tally *value,
                      const struct tally *taken, quantity factor) {
  for (uint32_t i = 0; i < value->count; i++) {
    const struct tally_entry *entry = &value->entries[i];
    tally_add(arena, sum, entry->name,
              combine(entry->value, tally_get(taken, entry->name), factor));
  }
}

/* sum += (value - taken) * factor, where no difference is less than zero. */
static void add_counts(struct arena *arena, struct counts *sum, const struct counts *value,
                       const struct counts *taken, quantity factor) {
  for (enum metric metric = 0; metric < METRIC_COUNT; metric++)
    sum->metrics[metric] += combine(value->metrics[metric], taken->metrics[metric], factor);
  add_tally(arena, &sum->classes, &value->classes, &taken->classes, factor);
  add_tally(arena, &sum->external_calls, &value->external_calls, &taken->external_calls, factor);
  add_tally(arena, &sum->external_bytes, &value->external_bytes, &taken->external_bytes, factor);
}

/* If a baseline lacks the minor functions, the other side must do without them too. */
static void add_scope(struct scope *sum, const struct comparison *comparison, enum side side,
                      quantity factor) {
  struct arena *arena = comparison->arena;
  const struct scope *scope = comparison->scopes[side];
  bool skips_minor = is_abridged(comparison->scopes[other_side(side)]);
  add_counts(arena, &sum->counts, &scope->counts, counts_of(NULL), factor);
  TABLE_EACH (const struct function, function, &scope->functions) {
    if (skips_minor && is_minor(arena, function, scope))
      continue;
    struct function *entry = scope_function(arena, sum, function->id, function->name);
    entry->calls += combine(function->calls, 0, factor);
    add_counts(arena, &entry->counts, &function->counts, counts_of(NULL), factor);
  }
}

static bool is_rescaled(const struct subject *subject) {
  const struct comparison *reported = &subject->reported;
  return subject->standing == STANDING_COMPARED && !subject->is_accepted &&
         unit_count(reported, BASE) != unit_count(reported, HEAD);
}

static bool is_unsettled(const struct subject *subject) {
  return subject->standing != STANDING_COMPARED || subject->is_accepted || is_rescaled(subject);
}

static bool is_in_both(const struct subject *subject) {
  return !subject_is_absent(subject, BASE) && !subject_is_absent(subject, HEAD);
}

/* A test that a program began itself. */
static bool is_case(const struct subject *subject) {
  return subject->kind == SUBJECT_TEST &&
         subject->reported.scopes[subject_is_absent(subject, HEAD) ? BASE : HEAD]->calls;
}

static uint64_t entries(const struct subject *subject, enum side side) {
  return subject->kind == SUBJECT_REGION && !subject_is_absent(subject, side)
             ? subject->reported.scopes[side]->calls
             : 0;
}

static void add_unsettled(struct parts *parts, const struct subject *subject, enum side side) {
  const struct comparison *reported = &subject->reported;
  const struct scope *scope = reported->scopes[side];
  scope_merge_counts(reported->arena, &parts->unsettled, scope);
  if (is_rescaled(subject))
    add_scope(&parts->rescaled, reported, side,
              (quantity)fewer_units(reported) / unit_count(reported, side));
  parts->has_more_entries |= entries(subject, side) > entries(subject, other_side(side));
  if (subject->is_accepted && subject->standing == STANDING_COMPARED &&
      unit_count(reported, BASE) == unit_count(reported, HEAD))
    return; /* its set-up is in both reports */
  TABLE_EACH (const struct function, function, &scope->functions)
    if (!function->calls)
      scope_function(reported->arena, &parts->openers, function->id, function->name);
}

static const struct function *part_in(const struct scope *part, const struct function *function) {
  return function ? find_function(part, function->id) : NULL;
}

static uint64_t calls_of(const struct function *function) { return function ? function->calls : 0; }

/* How much of a function is compared, besides its part in rescaled benchmarks. */
enum share { SHARE_ALL, SHARE_REST, SHARE_SETTLED };

/* What an outer scope is narrowed by. */
struct contents {
  struct table unsettled, settled; /* of struct subject */
  bool has_set_up;    /* there is work around the unsettled ones that depends on them */
  bool has_framework; /* all the work around them does */
};

static enum share choose_share(const struct parts parts[SIDES], const struct function_pair *pair,
                               const struct contents *contents) {
  const struct function *inside[SIDES];
  /* If some regions were entered more and others less, equally many calls of a set-up function
   * may have been for different regions. */
  if (contents->has_framework ||
      (contents->has_set_up && parts[BASE].has_more_entries && parts[HEAD].has_more_entries))
    return SHARE_SETTLED;
  for (enum side side = BASE; side < SIDES; side++) {
    if (contents->has_set_up && part_in(&parts[side].openers, pair_side(pair, side)))
      return SHARE_SETTLED;
    inside[side] = part_in(&parts[side].unsettled, pair_side(pair, side));
  }
  quantity more_calls = (quantity)calls_of(pair->head) - calls_of(pair->base);
  if (more_calls == (quantity)calls_of(inside[HEAD]) - calls_of(inside[BASE]))
    return SHARE_REST;
  /* A region that was put around old calls brings no new work. */
  return !more_calls && !inside[BASE] != !inside[HEAD] ? SHARE_ALL : SHARE_SETTLED;
}

static const struct function *shared_part(struct arena *arena, const struct parts *parts,
                                          const struct function *function, enum share share) {
  if (share == SHARE_ALL)
    return function;
  const struct function *kept = share == SHARE_REST ? function : part_in(&parts->settled, function);
  const struct function *taken = share == SHARE_REST ? part_in(&parts->unsettled, function) : NULL;
  const struct function *rescaled = part_in(&parts->rescaled, function);
  if (!taken && !rescaled)
    return kept;
  struct function *part = ARENA_NEW(arena, struct function, 1);
  *part = (struct function){.id = function->id, .name = function->name, .range = function->range};
  part->calls = combine(calls_of(kept), calls_of(taken), 1) + calls_of(rescaled);
  add_counts(arena, &part->counts, counts_of(kept), counts_of(taken), 1);
  counts_add(arena, &part->counts, counts_of(rescaled));
  return part;
}

static struct scope *empty_like(struct arena *arena, const struct scope *scope) {
  struct scope *copy = ARENA_NEW(arena, struct scope, 1);
  *copy = (struct scope){.name = scope->name, .calls = scope->calls};
  copy->iterations = scope->iterations;
  return copy;
}

static void narrow_functions(const struct subject *subject, const struct parts parts[SIDES],
                             const struct contents *contents, struct scope *const narrowed[SIDES]) {
  const struct comparison *reported = &subject->reported;
  struct arena *arena = reported->arena;
  struct table pairs = pair_functions(arena, reported->scopes[BASE], reported->scopes[HEAD]);
  TABLE_EACH (const struct function_pair, pair, &pairs) {
    enum share share = choose_share(parts, pair, contents);
    for (enum side side = BASE; side < SIDES; side++) {
      const struct function *part = shared_part(arena, &parts[side], pair_side(pair, side), share);
      if (!part)
        continue;
      table_append(arena, &narrowed[side]->functions, (void *)part);
      counts_add(arena, &narrowed[side]->counts, &part->counts);
    }
  }
}

static bool lacks_functions(const struct scope *scope) {
  return scope->counts.metrics[METRIC_INSTRUCTIONS] && !scope->functions.count;
}

/* For reports that other programs wrote, with sums but not all the functions. */
static void narrow_sums(const struct comparison *reported, const struct parts parts[SIDES],
                        struct scope *const narrowed[SIDES]) {
  for (enum side side = BASE; side < SIDES; side++) {
    struct counts *counts = &narrowed[side]->counts;
    add_counts(reported->arena, counts, &reported->scopes[side]->counts,
               &parts[side].unsettled.counts, 1);
    counts_add(reported->arena, counts, &parts[side].rescaled.counts);
    narrowed[side]->functions = reported->scopes[side]->functions;
  }
}

static void narrow(struct subject *subject, const struct contents *contents) {
  const struct comparison *reported = &subject->reported;
  struct parts parts[SIDES] = {0};
  struct scope *narrowed[SIDES];
  bool has_functions = true;
  TABLE_EACH (const struct subject, inner, &contents->unsettled)
    if (is_rescaled(inner))
      subject->uneven_entries += inner->uneven_entries;
  for (enum side side = BASE; side < SIDES; side++) {
    TABLE_EACH (const struct subject, inner, &contents->unsettled)
      add_unsettled(&parts[side], inner, side);
    TABLE_EACH (const struct subject, inner, &contents->settled)
      add_scope(&parts[side].settled, &inner->reported, side, 1);
    subject->compared.scopes[side] = narrowed[side] =
        empty_like(reported->arena, reported->scopes[side]);
    has_functions &= !lacks_functions(reported->scopes[side]) &&
                     !lacks_functions(&parts[side].unsettled) &&
                     !(subject->kind == SUBJECT_TOTAL && is_abridged(reported->scopes[side]));
  }
  if (has_functions)
    narrow_functions(subject, parts, contents, narrowed);
  else
    narrow_sums(reported, parts, narrowed);
}

/* A region without iterations is a sum, so entering it more often is a slowdown; unless tests were
 * added that enter it. Entering it less often must not pay for slower code. */
static bool is_per_call(const struct subject *subject, bool suite_changed) {
  const struct scope *base = subject->reported.scopes[BASE], *head = subject->reported.scopes[HEAD];
  return subject->reported.unit == UNIT_WHOLE && base->iterations && head->iterations &&
         (suite_changed ? head->iterations != base->iterations
                        : head->iterations < base->iterations);
}

struct suite {
  bool has_changed, has_other_cases;
};

static bool needs_narrowing(const struct subject *subject, struct suite suite) {
  TABLE_EACH (const struct subject, inner, &subject->inner)
    if (is_unsettled(inner) || (suite.has_other_cases && is_case(inner)))
      return true;
  return false;
}

static bool is_settled(const struct subject *subject, struct suite suite) {
  return !is_unsettled(subject) && !is_per_call(subject, suite.has_changed) &&
         !needs_narrowing(subject, suite);
}

static struct contents find_contents(const struct subject *outer, struct suite suite) {
  struct arena *arena = outer->reported.arena;
  struct contents contents = {.has_set_up = outer->kind != SUBJECT_REGION};
  struct table unsettled = {0}, settled[SUBJECT_KINDS] = {0};
  TABLE_EACH (struct subject, inner, &outer->inner) {
    contents.has_set_up |= !is_in_both(inner);
    contents.has_framework |= suite.has_other_cases && is_case(inner);
    if (is_unsettled(inner))
      table_append(arena, &unsettled, inner);
    else if (is_settled(inner, suite))
      table_append(arena, &settled[inner->kind], inner);
  }
  contents.unsettled = outermost(arena, &unsettled);
  /* Tests may share a region, so counting both would count their work twice. */
  contents.settled =
      outermost(arena, &settled[settled[SUBJECT_TEST].count ? SUBJECT_TEST : SUBJECT_REGION]);
  return contents;
}

static void narrow_if_needed(struct subject *subject, struct suite suite) {
  if (!needs_narrowing(subject, suite))
    return;
  struct contents contents = find_contents(subject, suite);
  narrow(subject, &contents);
}

void keep_shared_work(struct subject *total, const struct table *subjects) {
  struct suite suite = {0};
  TABLE_EACH (const struct subject, subject, subjects) {
    suite.has_changed |= is_unsettled(subject);
    suite.has_other_cases |= is_case(subject) && !is_in_both(subject);
  }
  if (suite.has_changed)
    find_nesting(total->reported.arena, subjects);
  TABLE_EACH (struct subject, subject, subjects) {
    if (is_unsettled(subject))
      continue;
    if (is_per_call(subject, suite.has_changed))
      subject->compared.unit = UNIT_CALL;
    else
      narrow_if_needed(subject, suite);
  }
  total->inner = *subjects;
  narrow_if_needed(total, suite);
}

void drop_accepted_functions(struct subject *subject, const struct policy *policy) {
  struct arena *arena = policy->arena;
  struct scope *kept[SIDES];
  struct counts dropped[SIDES] = {0};
  if (!policy->accepted.count)
    return;
  for (enum side side = BASE; side < SIDES; side++) {
    kept[side] = empty_like(arena, subject->compared.scopes[side]);
    TABLE_EACH (struct function, function, &subject->compared.scopes[side]->functions)
      if (policy_accepts_function(policy, function))
        counts_add(arena, &dropped[side], &function->counts);
      else
        table_append(arena, &kept[side]->functions, function);
  }
  if (!dropped[BASE].metrics[METRIC_INSTRUCTIONS] && !dropped[HEAD].metrics[METRIC_INSTRUCTIONS])
    return;
  for (enum side side = BASE; side < SIDES; side++) {
    add_counts(arena, &kept[side]->counts, &subject->compared.scopes[side]->counts, &dropped[side],
               1);
    subject->compared.scopes[side] = kept[side];
  }
}
