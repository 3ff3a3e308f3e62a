/* Reports do not say what was inlined. It shows as a function that is called on one side only, or
 * far more often there, while a caller that ran as often as before does less of that function's
 * kind of work. Below, `outlined` is the side on which the function stands alone. */
#include "tools/compare/inlining.h"

#include "format/classes.h"

#include <math.h>

/* Once inlined, a small function may be vectorised down to this fraction of its instructions. */
enum { MOST_SAVED = 32 };

struct search {
  const struct comparison *comparison;
  enum side outlined;
  struct table callees; /* of struct callee_entry */
};

struct callee_entry {
  struct function_id id;
  struct member *member;
};

static quantity on_side(struct change change, enum side side) {
  return side == BASE ? change.base : change.head;
}

/* How much more the outlined side has. */
static quantity excess(const struct search *search, struct change change) {
  return search->outlined == HEAD ? growth(change) : -growth(change);
}

static bool is_callee(const struct search *search, const struct member *member) {
  struct change calls = calls_change(search->comparison, &member->pair);
  return !member->cause && excess(search, member->change) > 0 &&
         on_side(calls, search->outlined) > 2 * on_side(calls, other_side(search->outlined));
}

static bool is_caller(const struct search *search, const struct member *member) {
  return member->pair.base && member->pair.head &&
         !growth(calls_change(search->comparison, &member->pair));
}

static void sum_operations(const struct search *search, const struct member *member,
                           quantity excesses[OPERATION_COUNT]) {
  for (enum side side = BASE; side < SIDES; side++) {
    const struct tally *classes = &counts_of(pair_side(&member->pair, side))->classes;
    quantity weight =
        (side == search->outlined ? 1.0L : -1.0L) / unit_count(search->comparison, side);
    struct instruction_class kind;
    for (uint32_t i = 0; i < classes->count; i++)
      if (class_parse(classes->entries[i].name, &kind))
        excesses[kind.operation] += weight * classes->entries[i].value;
  }
}

/* Whether the caller lost the work of its share of the callee's calls. */
static bool work_moved(const struct search *search, const struct member *callee,
                       const struct member *caller, const quantity caller_excess[OPERATION_COUNT]) {
  quantity more_calls = caller_excess[OP_CALL] + caller_excess[OP_LJMP];
  quantity share = more_calls / excess(search, calls_change(search->comparison, &callee->pair));
  quantity work = (share > 0 && share < 1 ? share : 1) * excess(search, callee->change);
  if (-excess(search, caller->change) * 4 >= work)
    return true;
  /* The caller of a tiny function grows from the calls alone, but it loses the arithmetic. */
  quantity callee_excess[OPERATION_COUNT] = {0}, moved = 0;
  sum_operations(search, callee, callee_excess);
  for (enum operation operation = 0; operation < OPERATION_COUNT; operation++)
    moved += fmaxl(0, fminl(callee_excess[operation], -caller_excess[operation]));
  return moved * MOST_SAVED >= work;
}

static void join(const struct search *search, struct member *callee, struct member *caller) {
  enum inlining inlining = search->outlined == HEAD ? INLINING_LOST : INLINING_GAINED;
  struct cause *cause = callee->cause ? callee->cause : caller->cause;
  if (!cause || cause->inlining != inlining)
    cause = ARENA_NEW(search->comparison->arena, struct cause, 1);
  cause->inlining = inlining;
  callee->cause = cause;
  if (!caller->cause) {
    caller->cause = cause;
    caller->is_caller = true;
  }
}

static void join_by_calls(const struct search *search, struct member *caller,
                          const struct table *calls, const quantity caller_excess[]) {
  TABLE_EACH (const struct callee, call, calls) {
    const struct callee_entry *callee = find_by_id(&search->callees, call->id);
    if (callee && work_moved(search, callee->member, caller, caller_excess))
      join(search, callee->member, caller);
  }
}

static struct member *largest_callee(const struct search *search) {
  struct member *largest = NULL;
  TABLE_EACH (const struct callee_entry, callee, &search->callees)
    if (!largest || compare_changes(callee->member->change, largest->change) < 0)
      largest = callee->member;
  return largest;
}

static void join_callers(const struct search *search, const struct table *members) {
  const struct scope *total = &search->comparison->profiles[search->outlined]->total;
  struct member *largest = largest_callee(search);
  TABLE_EACH (struct member, caller, members) {
    if (!is_caller(search, caller))
      continue;
    quantity caller_excess[OPERATION_COUNT] = {0};
    sum_operations(search, caller, caller_excess);
    const struct function *whole =
        find_function(total, pair_side(&caller->pair, search->outlined)->id);
    if (whole && whole->callees.count)
      join_by_calls(search, caller, &whole->callees, caller_excess);
    /* A baseline lists no callees, but its classes show who makes more calls. */
    else if (caller_excess[OP_CALL] + caller_excess[OP_LJMP] > 0 &&
             work_moved(search, largest, caller, caller_excess))
      join(search, largest, caller);
  }
}

void group_by_inlining(const struct comparison *comparison, const struct table *members) {
  for (int outlined = HEAD; outlined >= BASE; outlined--) {
    struct search search = {.comparison = comparison, .outlined = outlined};
    TABLE_EACH (struct member, member, members) {
      if (!is_callee(&search, member))
        continue;
      struct callee_entry *entry = ARENA_NEW(comparison->arena, struct callee_entry, 1);
      *entry = (struct callee_entry){pair_side(&member->pair, outlined)->id, member};
      table_insert(comparison->arena, &search.callees, hash_function_id(entry->id), entry);
    }
    if (search.callees.count)
      join_callers(&search, members);
  }
}
