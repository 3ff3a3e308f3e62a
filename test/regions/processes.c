// RUN: %scenario %s
#include "test/support/scenario.h"

#include <icount.h>
#include <signal.h>

static void spin_in_region(long turns) {
  icount_begin("region");
  spin(turns);
  icount_end("region");
}

// EXPECT: work(regions.region) == spins(10, 200, 3000)
// EXPECT: regions.region.calls == 3
CASE(closed_before_a_fork) {
  spin_in_region(10);
  pid_t child = fork();
  spin_in_region(child ? 200 : 3000);
  if (child)
    await_child(child, 0);
}

static void close_on_both_sides(void) {
  spin(10);
  pid_t child = fork();
  spin(child ? 200 : 3000);
  icount_end("region");
  spin(7);
  if (child)
    await_child(child, 0);
}

// An open region stays the parent's. The child may close it, to no effect.
// EXPECT: (work(regions.region), regions.region.calls) == (spins(10, 200), 1)
// EXPECT: work(total) == spins(10, 200, 3000, 7, 7)
CASE(open_across_a_fork) {
  icount_begin("region");
  close_on_both_sides();
}

// EXPECT: work(regions.region) == spins(1, 10, 200)
CASE(process_region_open_across_a_fork) {
  icount_begin_process("region");
  spin_in_thread(1);
  close_on_both_sides();
}

// The parent closes it, so this is balanced use. Test frameworks fork like this for death tests.
// EXPECT: (work(tests.forks), tests.forks.status) == (spins(10), 0)
// EXPECT: work(total) == spins(10, 200)
// EXPECT: regions.region.calls == 1
CASE(child_exits_with_them_open) {
  icount_test_begin("forks");
  icount_begin("region");
  spin(10);
  spin_in_child(200);
  icount_end("region");
  icount_test_end("forks", 0);
}

// WITH: --only run --status -9
// EXPECT: not exact
// EXPECT: (work(regions.region), regions.region.calls) == (spins(10, 200), 2)
// EXPECT: work(total) == spins(10, 200, 3000)
CASE(closed_before_a_kill) {
  spin_in_region(10);
  spin_in_region(200);
  spin(3000);
  raise(SIGKILL);
}

// WITH: --only run --status -9
// EXPECT: not exact and any("unfinished" in warning.message for warning in warnings)
// EXPECT: work(regions.region) == spins(10)
CASE(open_at_a_kill) {
  icount_begin("unfinished");
  spin_in_region(10);
  raise(SIGKILL);
}

// WITH: --only run
// EXPECT: work(regions.region) == spins(10)
CASE(closed_before_an_exec) {
  spin_in_region(10);
  execlp("true", "true", NULL);
  abort();
}
