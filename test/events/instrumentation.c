// Booked FLOPs and the function profile, from several threads, with no plugin.
// RUN: %fresh_folder && gcc %{strict} -I%{source}/include -DINSTRUMENTATION -DPROFILING %s %events -o on
// RUN: env ICOUNT_OUTPUT=report.yaml ./on >out
// RUN: FileCheck %s --input-file out
// RUN: test $(grep -c '^| numbered_.* cycles |$' out) = 300
// RUN: awk '/ cycles \|$/ { print $3 }' out | sort -c -n -r
// RUN: test $(awk '/^[+|]/ { print length }' out | sort -u | wc -l) = 1
// RUN: %python -c "import yaml; print(sorted(yaml.safe_load(open('report.yaml'))['booked'].items()))" >booked
// RUN: FileCheck %s --input-file booked --check-prefix=REPORT
// REPORT: [('adds', 8589934588), ('divs', 1200000), ('exps', 2000007), ('muls', 800000), ('sqrts', 1600000)]

// Without the two macros nothing is left, and no library is needed.
// RUN: g++ -x c++ %{strict} -I%{source}/include %s -o off && ./off | FileCheck %s --check-prefix=OFF
// OFF: 0 FLOPs
// OFF-NEXT: 0 after the reset
// OFF-NOT: cycles
// LINT: -DINSTRUMENTATION -DPROFILING
#include "Inputs/work.h"

#include <icount/instrumentation.h>
#include <inttypes.h>
#include <limits.h>
#include <time.h>

static void *book(void *unused) {
  NUM_ADDS(INT_MAX);
  for (int i = 0; i < 100000; i++)
    NUM_MULS(2), NUM_DIVS(3), NUM_SQRTS(4), NUM_EXPS(5);
  return unused;
}

// Counted once per level, this would come out above its caller.
static void recurse(int depth) {
  ENTER_FUNC;
  if (depth > 0)
    recurse(depth - 1);
  else
    usleep(1000);
  EXIT_FUNC;
}

static void *caller(void *unused) {
  ENTER_FUNC;
  recurse(20);
  EXIT_FUNC;
  return unused;
}

#define TEN(X, n) X(n##0) X(n##1) X(n##2) X(n##3) X(n##4) X(n##5) X(n##6) X(n##7) X(n##8) X(n##9)
#define FIFTY(X, n) TEN(X, n##0) TEN(X, n##1) TEN(X, n##2) TEN(X, n##3) TEN(X, n##4)
#define DEFINE(n)                                                                                  \
  static void numbered_##n(void) {                                                                 \
    ENTER_FUNC;                                                                                    \
    EXIT_FUNC;                                                                                     \
  }
#define CALL(n) numbered_##n();
#define MANY(X) FIFTY(X, a) FIFTY(X, b) FIFTY(X, c) FIFTY(X, d) FIFTY(X, e) FIFTY(X, f)
MANY(DEFINE)

int main(void) {
  in_threads(book);
  // CHECK: 8595534588 FLOPs
  printf("%" PRIu64 " FLOPs\n", NUM_FLOPS);
  RESET_FLOPS();
  NUM_EXPS(7);
  // CHECK-NEXT: 7 after the reset
  printf("%" PRIu64 " after the reset\n", NUM_FLOPS);

  in_threads(caller);
  MANY(CALL)
  // CHECK: | caller {{ *[0-9]+}} cycles |
  // CHECK: | recurse {{ *[0-9]+}} cycles |
  PROFILER_LIST();
#ifdef INSTRUMENTATION
  EXPECT_BETWEEN(time(NULL) - (time_t)wtime(), -1, 1);
#endif
}
