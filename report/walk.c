#include "report/walk.h"

#include "report/flow.h"

enum { OUTSIDE = 0, NO_EDGE = 0 }; /* edge 0 is the function's entry, and so no run's */

struct walked_run {
  uint32_t body, fall, leave;
};

static uint32_t start_node(uint32_t run) { return 2 * run + 1; }
static uint32_t end_node(uint32_t run) { return 2 * run + 2; }

static uint64_t take_counter(struct walk *walk) {
  return walk->next_counter < walk->counters_end ? *walk->next_counter++ : bytes_fail(&walk->in);
}

static uint32_t add_edge(struct walk *walk, uint32_t from, uint32_t to, bool is_counted) {
  if (walk->edge_count == walk->edge_capacity)
    walk->edges = arena_grow(walk->arena, walk->edges, sizeof *walk->edges, &walk->edge_capacity,
                             walk->edge_count + 64);
  walk->edges[walk->edge_count] =
      (struct flow_edge){from, to, is_counted ? take_counter(walk) : 0, is_counted};
  return walk->edge_count++;
}

static void read_jump(struct walk *walk, uint32_t run, bool is_counted) {
  uint32_t target = apply_difference(run, read_number(&walk->in));
  if (target < walk->run_count)
    add_edge(walk, end_node(run), start_node(target), is_counted);
  else
    bytes_fail(&walk->in);
}

static void read_run(struct walk *walk, uint32_t run) {
  struct bytes *in = &walk->in;
  uint64_t flags = read_number(in);
  struct walked_run *edges = &walk->runs[run];
  *edges = (struct walked_run){
      .body = add_edge(walk, start_node(run), end_node(run), flags & RUN_COUNTED)};
  uint64_t scale = flags & RUN_SCALED ? read_number(in) : 1;
  if (scale > 1)
    walk->edges[edges->body].flow /= scale;
  if (flags & RUN_JUMPS)
    read_jump(walk, run, flags & RUN_JUMP_COUNTED);
  for (uint32_t left = flags & RUN_DISPATCHES ? read_count(in) : 0; left; left--)
    read_jump(walk, run, false);
  if (flags & RUN_FALLS && run + 1 < walk->run_count)
    edges->fall = add_edge(walk, end_node(run), start_node(run + 1), flags & RUN_FALL_COUNTED);
  if (flags & RUN_LEAVES)
    edges->leave = add_edge(walk, end_node(run), OUTSIDE, false);
  if (flags & RUN_ENTERED)
    add_edge(walk, OUTSIDE, start_node(run), false);
}

void walk_start(struct walk *walk, const struct function_info *function, const uint64_t *counters) {
  walk->function = function;
  walk->next_counter = counters;
  walk->counters_end = counters + function->counter_count;
  walk->in = function->runs;
  walk->step = (struct step){0};
  walk->is_at_run_end = false;
  walk->edge_count = walk->run = 0;
  walk->run_count = read_count(&walk->in);
  uint32_t node_count = end_node(walk->run_count);
  walk->runs =
      arena_grow(walk->arena, walk->runs, sizeof *walk->runs, &walk->run_capacity, walk->run_count);
  walk->nodes =
      arena_grow(walk->arena, walk->nodes, sizeof *walk->nodes, &walk->node_capacity, node_count);

  add_edge(walk, OUTSIDE, start_node(0), function->flags & FUNCTION_ENTRY_COUNTED);
  for (uint32_t run = 0; run < walk->run_count; run++)
    read_run(walk, run);
  if (!solve_flow(walk->edges, walk->edge_count, walk->nodes, node_count))
    bytes_fail(&walk->in);
  walk->calls = walk->edges[0].flow;
}

static uint64_t flow_on(const struct walk *walk, uint32_t edge) {
  return edge == NO_EDGE ? 0 : walk->edges[edge].flow;
}

static uint64_t not_fallen(const struct walk *walk) {
  const struct walked_run *run = &walk->runs[walk->run];
  return flow_on(walk, run->body) - flow_on(walk, run->fall);
}

static const char *read_string(struct walk *walk) {
  return walk->function->strings[read_index(&walk->in, walk->function->string_count)];
}

static uint8_t peek_item(const struct walk *walk) {
  return walk->in.next == walk->in.end ? ITEM_END : *walk->in.next;
}

static void read_instruction(struct walk *walk, uint64_t index) {
  struct step *step = &walk->step;
  step->kind = STEP_INSTRUCTION;
  step->cost = &walk->function->unit->costs[index];
  step->taken = 0;
  walk->is_at_run_end = step->cost->instruction.flags & COST_ENDS_RUN;
  if (step->cost->instruction.kind.operation != OP_CJMP)
    return;
  /* Only inline assembly has branches in the middle of a run, and it has a warning for them. */
  if (walk->is_at_run_end || peek_item(walk) == ITEM_CALL)
    step->taken = not_fallen(walk);
  else if (peek_item(walk) == ITEM_TAKEN)
    step->taken = step->count;
}

static void read_call(struct walk *walk) {
  struct step *step = &walk->step;
  const struct unit_info *unit = walk->function->unit;
  bool is_jump = !step->cost || step->cost->instruction.kind.operation != OP_CALL;
  step->kind = STEP_CALL;
  step->text = read_string(walk);
  uint64_t flags = read_number(&walk->in);
  step->callee_source =
      flags & CALL_STATIC ? &unit->sources[read_index(&walk->in, unit->source_count)] : NULL;
  step->bytes = flags & CALL_HAS_BYTES ? take_counter(walk) : 0;
  if (flags & CALL_HAS_CARRY && take_counter(walk))
    step->bytes = UINT64_MAX;
  if (flags & CALL_IF_TAKEN)
    step->count = not_fallen(walk);
  walk->is_at_run_end = flags & CALL_ENDS_RUN;
  step->unreturned =
      walk->is_at_run_end && !is_jump ? flow_on(walk, walk->runs[walk->run].leave) : 0;
}

static void read_place(struct walk *walk) {
  walk->step.file = read_string(walk);
  const char *inlined = read_string(walk);
  walk->step.inlined = inlined == walk->function->strings[0] ? "" : inlined;
}

static void end_run(struct walk *walk) {
  enum operation last = walk->step.cost ? walk->step.cost->instruction.kind.operation : OP_RET;
  if (last != OP_RET && last != OP_LJMP && last != OP_CJMP &&
      flow_on(walk, walk->runs[walk->run].leave))
    walk->has_unreturned_calls = true;
  walk->is_at_run_end = false;
  walk->run++;
}

/* Returns whether the item is a step. */
static bool read_item(struct walk *walk) {
  uint64_t items = (uint64_t)ITEM_FIRST_COST + walk->function->unit->cost_count;
  uint64_t item = walk->is_at_run_end ? ITEM_END : read_index(&walk->in, items);
  walk->step.count = flow_on(walk, walk->runs[walk->run].body);
  switch (item) {
  case ITEM_END:
    end_run(walk);
    return false;
  case ITEM_TAKEN:
    return false;
  case ITEM_LINE:
  case ITEM_PLACE:
    if (item == ITEM_PLACE)
      read_place(walk);
    walk->step.line = apply_difference(walk->step.line, read_number(&walk->in));
    return false;
  case ITEM_CALL:
    read_call(walk);
    return walk->step.count || walk->step.unreturned;
  case ITEM_WARNING:
    walk->step.kind = STEP_WARNING;
    walk->step.warning = (enum static_warning)read_index(&walk->in, STATIC_WARNING_COUNT);
    walk->step.text = read_string(walk);
    return walk->step.count;
  default:
    read_instruction(walk, item - ITEM_FIRST_COST);
    return walk->step.count;
  }
}

bool walk_next(struct walk *walk) {
  while (walk->run < walk->run_count && !walk->in.failed)
    if (read_item(walk))
      return !walk->in.failed;
  return false;
}

void add_step_metrics(uint64_t metrics[METRIC_COUNT], const struct step *step) {
  for (int metric = 0; metric < METRIC_COUNT; metric++)
    metrics[metric] += step->count * step->cost->metrics[metric];
  metrics[METRIC_BRANCHES_TAKEN] += step->taken;
}
