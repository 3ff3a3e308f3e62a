// icount's exact counts as events. Without a PMU they also answer to perf's and PAPI's names.
// RUN: %fresh_folder && %count_cc -O2 %s %events %runtime -o test
// RUN: ./test %if !pmu %{ stand-ins %}
#include "Inputs/work.h"

#include <icount/events.h>

static int64_t measure(struct icount_events *set, long rounds) {
  struct icount_event_value value;
  icount_events_start(set);
  compute(rounds);
  icount_events_stop(set);
  icount_events_read(set, &value, 1);
  EXPECT_TEXT(value.source, "icount");
  return value.value;
}

static void expect_per_round(const char *name, int64_t expected) {
  struct icount_events *set = icount_events_create(ICOUNT_EVENTS_THREAD);
  EXPECT(icount_events_add(set, name) == 0);
  EXPECT_EQUAL(measure(set, 3000) - measure(set, 2000), 1000 * expected);
  icount_events_destroy(set);
}

static void *check_own_names(void *unused) {
  expect_per_round("icount::instructions", 7);
  expect_per_round("icount::branches", 1);
  expect_per_round("loads", 2);
  expect_per_round("stores", 1);
  expect_per_round("bytes_read", 16);
  expect_per_round("flops", 5);
  expect_per_round("adds", 1);
  expect_per_round("muls", 4);
  return unused;
}

static void check_stand_ins(void) {
  expect_per_round("instructions", 7);
  expect_per_round("instructions:u", 7);
  expect_per_round("branches", 1);
  expect_per_round("PAPI_TOT_INS", 7);
  expect_per_round("PAPI_FP_OPS", 5);
  expect_per_round("PAPI_SP_OPS", 4);
  expect_per_round("PAPI_DP_OPS", 1);
  expect_per_round("PAPI_LD_INS", 2);
  expect_per_round("PAPI_SR_INS", 1);
  expect_per_round("PAPI_BR_CN", 1);
  expect_per_round("PAPI_BR_TKN", 1);
}

static void *compute_1000(void *unused) { return compute(1000), unused; }

static void process_has_every_thread(void) {
  struct icount_events *set = icount_events_create(ICOUNT_EVENTS_PROCESS);
  struct icount_event_value values[2];
  EXPECT(icount_events_add(set, "flops") == 0 && icount_events_add(set, "tsc") == 0);
  icount_events_start(set);
  in_threads(compute_1000);
  icount_events_read(set, values, 2);
  EXPECT_EQUAL(values[0].value, 5000LL * THREADS);
  EXPECT(!strstr(values[0].note, "icount's own"));
  EXPECT_TEXT(values[1].note, "includes icount's own instructions");
  icount_events_destroy(set);
}

int main(int argc, char **argv) {
  in_threads(check_own_names);
  process_has_every_thread();
  if (argc > 1 && strcmp(argv[1], "stand-ins") == 0)
    check_stand_ins();
}
