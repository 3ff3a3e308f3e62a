/* One scope is inside another if it fits, function by function, and the other changed along with
 * it. Fitting alone is not enough: a small test fits into a large one that runs the same code. */
#include "tools/gate/nesting.h"

#include "tools/compare/abridged.h"

struct outer {
  const struct comparison *comparison;
  bool is_abridged[SIDES];
  struct table pairs;
};

static uint64_t instructions(const struct counts *counts) {
  return counts->metrics[METRIC_INSTRUCTIONS];
}

static bool fits(const struct outer *outer, const struct scope *inner, enum side side) {
  const struct scope *scope = outer->comparison->scopes[side];
  if (instructions(&inner->counts) > instructions(&scope->counts))
    return false;
  TABLE_EACH (const struct function, part, &inner->functions) {
    const struct function *whole = find_function(scope, part->id);
    if (whole ? part->calls > whole->calls ||
                    instructions(&part->counts) > instructions(&whole->counts)
              : !outer->is_abridged[side] || !is_minor(outer->comparison->arena, part, scope))
      return false;
  }
  return true;
}

static struct function_pair part_of(const struct comparison *inner,
                                    const struct function_pair *whole) {
  return (struct function_pair){
      whole->base ? find_function(inner->scopes[BASE], whole->base->id) : NULL,
      whole->head ? find_function(inner->scopes[HEAD], whole->head->id) : NULL};
}

static bool changed_along(const struct outer *outer, const struct subject *inner) {
  const struct comparison *whole_units = outer->comparison;
  bool has_both_sides = inner->reported.scopes[BASE]->functions.count &&
                        inner->reported.scopes[HEAD]->functions.count;
  bool has_followed = false;
  TABLE_EACH (const struct function_pair, whole, &outer->pairs) {
    struct function_pair part = part_of(&inner->reported, whole);
    if (has_both_sides && !(part.base && part.head))
      continue; /* a baseline may have left it out */
    if (growth(calls_change(whole_units, &part)) && !growth(calls_change(whole_units, whole)))
      return false;
    quantity step = growth(function_change(whole_units, instructions_figure, &part));
    if (step && growth(function_change(whole_units, instructions_figure, whole)) / step >= 0.5)
      has_followed = true;
  }
  return has_followed;
}

struct drawer {
  struct function_id id;
  struct table subjects;
};

/* The function of which the scope has the largest share. Null if it has none. */
static const struct function *most_distinctive(const struct scope *scope,
                                               const struct scope *total) {
  const struct function *best = NULL;
  double best_share = -1;
  TABLE_EACH (const struct function, function, &scope->functions) {
    double share = (double)instructions(&function->counts) /
                   (1 + (double)instructions(counts_of(find_function(total, function->id))));
    if (share > best_share) {
      best = function;
      best_share = share;
    }
  }
  return best;
}

void index_subject(struct nesting_index *index, struct subject *subject) {
  const struct comparison *reported = &subject->reported;
  enum side side = subject->standing == STANDING_REMOVED ? BASE : HEAD;
  const struct function *function =
      most_distinctive(reported->scopes[side], &reported->profiles[side]->total);
  if (!function)
    return;
  struct drawer *drawer = find_by_id(&index->drawers[side], function->id);
  if (!drawer) {
    drawer = ARENA_NEW(reported->arena, struct drawer, 1);
    drawer->id = function->id;
    table_insert(reported->arena, &index->drawers[side], hash_function_id(function->id), drawer);
  }
  table_append(reported->arena, &drawer->subjects, subject);
}

static struct table drawers_to_try(const struct comparison *outer,
                                   const struct nesting_index *index) {
  struct table drawers = {0};
  for (enum side side = BASE; side < SIDES; side++)
    TABLE_EACH (const struct function, function, &outer->scopes[side]->functions) {
      const struct drawer *drawer = find_by_id(&index->drawers[side], function->id);
      if (drawer)
        table_append(outer->arena, &drawers, (void *)drawer);
    }
  return drawers;
}

struct table find_nested(const struct subject *subject, const struct nesting_index *index) {
  struct comparison comparison = subject->reported;
  comparison.unit = UNIT_WHOLE;
  const struct scope *base = comparison.scopes[BASE], *head = comparison.scopes[HEAD];
  struct table nested = {0};
  if (instructions(&base->counts) == instructions(&head->counts))
    return nested;
  struct table drawers = drawers_to_try(&comparison, index);
  if (!drawers.count)
    return nested;
  struct outer outer = {&comparison,
                        {is_abridged(base), is_abridged(head)},
                        pair_functions(comparison.arena, base, head)};
  TABLE_EACH (const struct drawer, drawer, &drawers)
    TABLE_EACH (struct subject, inner, &drawer->subjects)
      if (fits(&outer, inner->reported.scopes[BASE], BASE) &&
          fits(&outer, inner->reported.scopes[HEAD], HEAD) && changed_along(&outer, inner))
        table_append(comparison.arena, &nested, inner);
  return nested;
}
