// A region or test lists what began inside it, and how often.
// RUN: %scenario %s
#include "test/support/scenario.h"

#include <icount.h>

static void in_region(const char *name) {
  icount_begin(name);
  spin(10);
  icount_end(name);
}

// EXPECT: (tests.case.calls, tests.case.inner_regions) == (1, {"outer": 1, "inner": 2})
// EXPECT: regions.outer.inner_regions == {"inner": 2}
// EXPECT: regions.inner.calls == 3 and "inner_regions" not in regions.inner
CASE(at_any_depth) {
  icount_test_begin("case");
  icount_begin("outer");
  in_region("inner");
  in_region("inner");
  icount_end("outer");
  icount_test_end("case", 0);
  in_region("inner");
}

// EXPECT: regions.outer.inner_regions == {"counted": 1}
CASE(not_while_paused_or_inside_itself) {
  icount_begin("outer");
  in_region("outer");
  icount_pause();
  in_region("paused");
  icount_resume();
  in_region("counted");
  icount_end("outer");
}

static void *worker(void *name) {
  in_region(name);
  return NULL;
}

// EXPECT: regions.team.inner_regions == {"during": 2}
// EXPECT: "inner_regions" not in regions.own
CASE(of_other_threads) {
  icount_begin("own");
  join_thread(start_thread(worker, (long)"before"));
  icount_end("own");
  icount_begin_process("team");
  join_thread(start_thread(worker, (long)"during"));
  join_thread(start_thread(worker, (long)"during"));
  icount_end("team");
  join_thread(start_thread(worker, (long)"after"));
}

// WITH: --env ICOUNT_TEST=whole
// EXPECT: (tests.whole.inner_regions, tests.whole.inner_tests) == ({"part": 2}, {"case": 1})
// EXPECT: "calls" not in tests.whole
CASE(in_a_test_of_whole_processes) {
  in_region("part");
  icount_test_begin("case");
  in_region("part");
  icount_test_end("case", 0);
}
