// RUN: %scenario %s
#include "test/support/scenario.h"

#include <icount.h>
#include <setjmp.h>

static void spin_in_region(const char *name, long turns) {
  icount_begin(name);
  spin(turns);
  icount_end(name);
}

// Between the two calls, the caller loads two arguments, calls spin and calls icount_end.
// EXPECT: work(total) == spins(10, 200, 3000)
// EXPECT: work(regions.only) == spins(200)
// EXPECT: regions.only.instructions == 401 + 4
// EXPECT: regions.only.classes.call == 2
// EXPECT: (regions.only.branches, regions.only.branches_taken) == (200, 199)
// EXPECT: (regions.only.calls, regions.only.iterations) == (1, 1)
// EXPECT: regions.only.functions.one_region.calls == 0
// EXPECT: total.external_calls == {}
CASE(one_region) {
  spin(10);
  spin_in_region("only", 200);
  spin(3000);
}

// EXPECT: work(regions.even) == spins(2, 4)
// EXPECT: work(regions.odd) == spins(1, 3, 5)
// EXPECT: (regions.odd.calls, regions.odd.iterations) == (3, 3)
CASE(regions_add_up) {
  for (volatile long turns = 1; turns <= 5; turns++)
    spin_in_region(turns % 2 ? "odd" : "even", turns);
}

// EXPECT: work(regions.outer) == spins(10, 200, 3000, 200)
// EXPECT: work(regions.inner) == spins(200, 200, 7)
CASE(regions_nest) {
  icount_begin("outer");
  spin(10);
  spin_in_region("inner", 200);
  spin(3000);
  spin_in_region("inner", 200);
  icount_end("outer");
  spin_in_region("inner", 7);
}

static void recurse(long depth) {
  icount_begin("recursive");
  spin(depth);
  if (depth > 1)
    recurse(depth - 1);
  icount_end("recursive");
}

// A region inside itself does not count the work twice.
// EXPECT: work(regions.recursive) == spins(*range(1, 1001))
// EXPECT: regions.recursive.calls == 1000
CASE(region_recurses) { recurse(1000); }

// EXPECT: all(work(regions[f"level {n}"]) == spins(*range(n, 101)) for n in range(1, 101))
CASE(regions_nest_deeply) {
  char name[32];
  for (long level = 1; level <= 100; level++) {
    sprintf(name, "level %ld", level);
    icount_begin(name);
    spin(level);
  }
  for (long level = 100; level >= 1; level--) {
    sprintf(name, "level %ld", level);
    icount_end(name);
  }
}

// EXPECT: (regions.loop.calls, regions.loop.iterations) == (3, 2**40 + 5 + 1)
// EXPECT: (regions.none.calls, regions.none.iterations) == (1, 0)
CASE(iterations) {
  icount_begin("loop");
  icount_end_n("loop", 1UL << 40);
  icount_begin("loop");
  icount_end_n("loop", 5);
  spin_in_region("loop", 1);
  icount_begin("none");
  icount_end_n("none", 0);
}

// EXPECT: sorted(regions) == sorted(["", "on", "007", "a: #'\"\n", "größe", "x" * 5000])
CASE(any_name_will_do) {
  char long_name[5001] = {0};
  const char *names[] = {"", "on", "007", "a: #'\"\n", "größe", memset(long_name, 'x', 5000)};
  for (size_t i = 0; i < sizeof names / sizeof *names; i++)
    spin_in_region(names[i], 1);
}

// EXPECT: work(regions.shared) == spins(10, 200)
// EXPECT: regions.shared.calls == 2
CASE(name_is_copied) {
  char name[] = "shared";
  icount_begin(name);
  strcpy(name, "other");
  spin(10);
  icount_end("shared");
  spin_in_region("shared", 200);
}

__attribute__((noinline)) static void open_region(void) { icount_begin("across"); }
__attribute__((noinline)) static void close_region(void) { icount_end("across"); }

// EXPECT: work(regions.across) == spins(200)
CASE(opened_and_closed_in_other_functions) {
  spin(10);
  open_region();
  spin(200);
  close_region();
  spin(3000);
}

// Each region holds the end of one turn of the loop and the start of the next.
// EXPECT: work(regions.across) == spins(2, 4, 6)
CASE(spans_the_back_edge_of_a_loop) {
  for (volatile long turns = 1; turns <= 6; turns++) {
    spin(turns);
    (turns % 2 ? open_region : close_region)();
  }
}

static jmp_buf target;

__attribute__((noinline)) static void jump(void) {
  icount_begin("jump");
  spin(10);
  longjmp(target, 1);
}

// EXPECT: work(regions.jump) == spins(10, 200)
CASE(spans_a_longjmp) {
  if (!setjmp(target))
    jump();
  spin(200);
  icount_end("jump");
}

UNCOUNTED static void uncounted_caller(void) {
  icount_begin("outside");
  spin(10);
  icount_end("outside");
}

// EXPECT: regions.outside.instructions == 21
CASE(opened_by_uncounted_code) { uncounted_caller(); }

// EXPECT: work(regions.outer) == spins(10, 3000)
// EXPECT: work(regions.inner) == spins(10, 3000)
// EXPECT: work(total) == spins(10, 200, 3000)
// EXPECT: regions.inner.calls == 1
CASE(pause_and_resume) {
  icount_begin("outer");
  icount_begin("inner");
  spin(10);
  icount_pause();
  spin(200);
  icount_resume();
  spin(3000);
  icount_end("inner");
  icount_end("outer");
}

// EXPECT: work(regions.outer) == spins(3000)
CASE(pauses_nest) {
  icount_begin("outer");
  icount_pause();
  icount_pause();
  spin(10);
  icount_resume();
  spin(200);
  icount_resume();
  spin(3000);
  icount_end("outer");
}

// A pause concerns the regions that were open when it began.
// EXPECT: work(regions.outer) == spins(3000)
// EXPECT: work(regions.setup) == spins(200)
CASE(region_within_a_pause) {
  icount_begin("outer");
  icount_pause();
  spin_in_region("setup", 200);
  icount_resume();
  spin(3000);
  icount_end("outer");
}

// EXPECT: work(regions.across) == work(regions.last) == spins(10)
CASE(closed_by_an_exit_handler) {
  atexit(close_region);
  open_region();
  spin_in_region("last", 10);
}
