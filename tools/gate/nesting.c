#include "tools/gate/nesting.h"

#include <string.h>

static const struct tally *inner_calls(const struct subject *outer, enum side side,
                                       enum subject_kind kind) {
  const struct scope *scope = outer->reported.scopes[side];
  return kind == SUBJECT_REGION ? &scope->inner_regions : &scope->inner_tests;
}

static bool lies_inside(const struct subject *inner, const struct subject *outer, enum side side) {
  const struct scope *scope = inner->reported.scopes[side];
  uint64_t calls = tally_get(inner_calls(outer, side, inner->kind), inner->name);
  /* A region of the whole process can begin inside one of a thread, and still hold more. */
  return subject_is_absent(inner, side) ||
         (calls && calls >= scope->calls &&
          scope->counts.metrics[METRIC_INSTRUCTIONS] <=
              outer->reported.scopes[side]->counts.metrics[METRIC_INSTRUCTIONS]);
}

static bool has_name(const void *subject, const void *name) {
  return strcmp(((const struct subject *)subject)->name, name) == 0;
}

/* Each inner subject is taken from the last report that has it. */
static void add_inner(struct arena *arena, struct subject *outer, const struct table *index,
                      enum subject_kind kind, enum side side) {
  const struct tally *calls = inner_calls(outer, side, kind);
  for (uint32_t i = 0; i < calls->count; i++) {
    const char *name = calls->entries[i].name;
    struct subject *inner = table_find(index, hash_string(0, name), has_name, name);
    if (inner && inner != outer && subject_is_absent(inner, HEAD) == (side == BASE) &&
        lies_inside(inner, outer, BASE) && lies_inside(inner, outer, HEAD))
      table_append(arena, &outer->inner, inner);
  }
}

void find_nesting(struct arena *arena, const struct table *subjects) {
  struct table indices[SUBJECT_KINDS] = {0};
  TABLE_EACH (struct subject, subject, subjects)
    table_insert(arena, &indices[subject->kind], hash_string(0, subject->name), subject);
  TABLE_EACH (struct subject, outer, subjects)
    for (enum subject_kind kind = SUBJECT_REGION; kind <= SUBJECT_TEST; kind++)
      for (enum side side = BASE; side < SIDES; side++)
        add_inner(arena, outer, &indices[kind], kind, side);
}

static uint64_t hash_subject(const struct subject *subject) {
  return hash_string(subject->kind, subject->name);
}

static bool is_same(const void *left, const void *right) { return left == right; }

struct table outermost(struct arena *arena, const struct table *subjects) {
  struct table covered = {0}, result = {0};
  TABLE_EACH (const struct subject, outer, subjects)
    TABLE_EACH (struct subject, inner, &outer->inner)
      table_insert(arena, &covered, hash_subject(inner), inner);
  TABLE_EACH (struct subject, subject, subjects)
    if (!table_find(&covered, hash_subject(subject), is_same, subject))
      table_append(arena, &result, subject);
  return result;
}
