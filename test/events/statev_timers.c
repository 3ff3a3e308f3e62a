// Timers leave out nested timers and the logging, which the instruction clock shows exactly: a
// round of compute() is 7 instructions, and the calls around it are fewer than 100.
// RUN: %fresh_folder && %count_cc -O2 -DFIRM_STATISTICS %s %events %runtime -o test && ./test
// RUN: %check_log timers.ev | FileCheck %s --match-full-lines
// CHECK:      inner 140{{[0-9][0-9]}}
// CHECK-NEXT: outer 70{{[0-9][0-9]}}
// CHECK-NEXT: ticks {{[1-9][0-9]+}}
// CHECK-NOT:  {{.}}
// LINT: -DFIRM_STATISTICS
#include "Inputs/work.h"

#include <icount/statev.h>

static int format_slowly(char *text, size_t size, const void *object) {
  compute(5000);
  return snprintf(text, size, "%p", object);
}

int main(void) {
  stat_ev_begin("timers", NULL);
  stat_ev_set_formatter(format_slowly);
  EXPECT(stat_ev_set_clock(STAT_EV_INSTRUCTIONS) == 0);
  stat_ev_tim_push();
  compute(400);
  stat_ev_tim_push(), compute(2000), stat_ev_tim_pop("inner");
  stat_ev_tim_push(), compute(3000), stat_ev_tim_pop(NULL);
  stat_ev_ctx_push_fobj("object", NULL), stat_ev_ctx_pop("object");
  compute(600);
  stat_ev_tim_pop("outer");

  stat_ev_set_clock(STAT_EV_TICKS);
  for (int i = 0; i < 1000; i++)
    stat_ev_tim_push();
  compute(1000), stat_ev_tim_pop("ticks");
}
