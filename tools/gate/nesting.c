/* One scope is inside another if it fits, function by function, and the other changed along with
 * it. Fitting alone is not enough: a small test fits into a large one that runs the same code. */
#include "tools/gate/nesting.h"

#include "tools/gate/abridged.h"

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

struct table find_nested(const struct subject *subject, const struct table *candidates) {
  struct comparison comparison = subject->reported;
  comparison.unit = UNIT_WHOLE;
  const struct scope *base = comparison.scopes[BASE], *head = comparison.scopes[HEAD];
  struct table nested = {0};
  if (!candidates->count || instructions(&base->counts) == instructions(&head->counts))
    return nested;
  struct outer outer = {&comparison,
                        {is_abridged(base), is_abridged(head)},
                        pair_functions(comparison.arena, base, head)};
  TABLE_EACH (struct subject, inner, candidates)
    if (fits(&outer, inner->reported.scopes[BASE], BASE) &&
        fits(&outer, inner->reported.scopes[HEAD], HEAD) && changed_along(&outer, inner))
      table_append(comparison.arena, &nested, inner);
  return nested;
}
