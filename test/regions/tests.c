// RUN: %scenario %s
#include "test/support/scenario.h"

#include <icount.h>
#include <signal.h>

static void run_test(const char *name, long turns, int status) {
  icount_test_begin(name);
  spin_in_thread(turns);
  icount_test_end(name, status);
}

// EXPECT: (work(tests.passes), tests.passes.status) == (spins(10), 0)
// EXPECT: (work(tests.fails), tests.fails.status) == (spins(3000), 5)
// EXPECT: regions == {}
CASE(tests_have_a_status) {
  run_test("passes", 10, 0);
  spin(200);
  run_test("fails", 3000, 5);
}

// EXPECT: (work(tests.flaky), tests.flaky.status) == (spins(10, 200, 3000), 1)
CASE(one_failure_fails_a_repeated_test) {
  run_test("flaky", 10, 0);
  run_test("flaky", 200, 1);
  run_test("flaky", 3000, 0);
}

// EXPECT: work(tests.same) == spins(10, 200, 3000)
// EXPECT: work(regions.same) == spins(3000)
CASE(test_keeps_paused_work) {
  icount_test_begin("same");
  spin(10);
  icount_begin("same");
  icount_pause();
  spin(200);
  icount_resume();
  spin(3000);
  icount_end("same");
  icount_test_end("same", 0);
}

// WITH: --env ICOUNT_TEST=whole
// EXPECT: tests.whole.instructions == total.instructions
// EXPECT: work(tests.whole) == spins(10, 200, 3000)
// EXPECT: work(tests.part) == spins(3000)
CASE(named_by_the_environment) {
  spin(10);
  spin_in_child(200);
  run_test("part", 3000, 0);
}

// WITH: --env ICOUNT_TEST=whole --status 3
// EXPECT: tests.whole.status == 3
CASE(named_by_the_environment_and_fails) { exit(3); }

// A test that stops early must not look like one that got faster.
// WITH: --only run --status -9
// EXPECT: not exact
// EXPECT: (work(tests.passes), tests.passes.status) == (spins(10), 0)
// EXPECT: tests.crashes.status != 0
CASE(killed_inside_a_test) {
  run_test("passes", 10, 0);
  icount_test_begin("crashes");
  raise(SIGKILL);
}

// EXPECT: not exact
// EXPECT: tests.leaves.status != 0
CASE(exits_inside_a_test) {
  icount_test_begin("leaves");
  exit(0);
}
