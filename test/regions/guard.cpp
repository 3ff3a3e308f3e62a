// RUN: %scenario %s --forms every-run,executable,library
#include "test/support/scenario.h"

#include <icount.h>
#include <initializer_list>

// EXPECT: work(regions.outer) == spins(10, 200, 3000)
// EXPECT: work(regions.inner) == spins(200)
// EXPECT: (regions.outer.iterations, regions.inner.iterations) == (1, 25)
CASE(lasts_as_long_as_its_scope) {
  const icount::Region Outer("outer");
  spin(10);
  {
    const icount::Region Inner("inner", 25);
    spin(200);
  }
  spin(3000);
}

__attribute__((noinline)) static void fail(long Turns) {
  const icount::Region Guard("thrown");
  spin(Turns);
  throw Turns;
}

// EXPECT: work(regions.thrown) == spins(10, 200)
// EXPECT: regions.thrown.calls == 2
CASE(closed_by_an_exception) {
  for (const long Turns : {10, 200})
    try {
      fail(Turns);
    } catch (long) {
      spin(3000);
    }
}

static void *leave(void *) {
  const icount::Region Guard("left");
  spin(10);
  pthread_exit(nullptr);
}

// EXPECT: work(regions.left) == spins(10)
CASE(closed_by_a_thread_exit) { join_thread(start_thread(leave, 0)); }
