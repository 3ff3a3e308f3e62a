// Unbalanced use is a warning that names the region, and spoils no other count.
// RUN: %scenario %s
#include "test/support/scenario.h"

#include <icount.h>

// EXPECT: not exact and ["stray" in warning.message for warning in warnings] == [True]
// EXPECT: work(regions.good) == spins(10, 200)
// EXPECT: "stray" not in regions
CASE(end_without_begin) {
  icount_begin("good");
  spin(10);
  for (int i = 0; i < 100000; i++)
    icount_end("stray");
  spin(200);
  icount_end("good");
}

// EXPECT: not exact and ["open" in warning.message for warning in warnings] == [True]
// EXPECT: work(total) == spins(10)
CASE(begin_without_end) {
  icount_begin("open");
  spin(10);
}

static void *leave_open(void *unused) {
  icount_begin("open");
  spin(10);
  return unused;
}

// The next thread does not inherit the region along with the block.
// EXPECT: not exact and any("open" in warning.message for warning in warnings)
// EXPECT: "open" not in regions or work(regions.open)["instructions"] <= 21
CASE(thread_ends_inside_a_region) {
  join_thread(start_thread(leave_open, 0));
  spin_in_thread(200);
  icount_end("open");
}

// EXPECT: not exact and warnings
// EXPECT: work(regions.first) == spins(10, 200)
// EXPECT: work(regions.second) == spins(200, 3000)
CASE(regions_overlap) {
  icount_begin("first");
  spin(10);
  icount_begin("second");
  spin(200);
  icount_end("first");
  spin(3000);
  icount_end("second");
}

// EXPECT: not exact and ["resume" in warning.message for warning in warnings] == [True]
// EXPECT: work(regions.good) == spins(10, 200)
CASE(resume_without_pause) {
  icount_begin("good");
  spin(10);
  icount_resume();
  spin(200);
  icount_end("good");
}

// EXPECT: not exact and any("pause" in warning.message for warning in warnings)
// EXPECT: work(regions.paused) == spins(10)
// EXPECT: work(regions.later) == spins(3000)
CASE(pause_without_resume) {
  icount_begin("paused");
  spin(10);
  icount_pause();
  spin(200);
  icount_end("paused");
  icount_begin("later");
  spin(3000);
  icount_end("later");
}

// EXPECT: not exact and any("mixed" in warning.message for warning in warnings)
CASE(test_closed_as_a_region) {
  icount_test_begin("mixed");
  icount_end("mixed");
}

// EXPECT: not exact
// EXPECT: work(total) == spins(10)
CASE(null_name) {
  icount_end(NULL);
  icount_begin(NULL);
  spin(10);
}
