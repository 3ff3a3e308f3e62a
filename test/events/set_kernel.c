// Event sets over real kernel counters, from a program that gcc builds.
// REQUIRES: perf-events
// RUN: %fresh_folder && gcc -O1 -I%{source}/include %s %events -o test
// RUN: ./test page-faults perf
// RUN: ./test minor-faults:u perf
// RUN: ./test software/config=2/u perf
// RUN: %if papi %{ ./test perf::PAGE-FAULTS papi %}
// A program that only reads events leaves no report.
// RUN: test "$(ls)" = test
#include "Inputs/work.h"

#include <errno.h>
#include <fcntl.h>
#include <icount/events.h>
#include <sys/resource.h>

static const char *event, *source;

static struct icount_events *start(enum icount_events_scope scope) {
  struct icount_events *set = icount_events_create(scope);
  EXPECT(icount_events_add(set, event) == 0);
  icount_events_start(set);
  return set;
}

static struct icount_event_value first(struct icount_events *set) {
  struct icount_event_value value;
  EXPECT(icount_events_read(set, &value, 1) == 1);
  return value;
}

static int64_t delta(struct icount_events *set) {
  struct icount_event_value value;
  EXPECT(icount_events_delta(set, &value, 1) == 1);
  return value.value;
}

static void life_cycle(void) {
  struct icount_events *set = start(ICOUNT_EVENTS_THREAD);
  fault_pages(200);
  EXPECT_FAULTS(delta(set), 200);
  icount_events_start(set);
  fault_pages(300);
  EXPECT_FAULTS(delta(set), 300);
  EXPECT_FAULTS(first(set).value, 500);
  EXPECT_TEXT(first(set).source, source);
  EXPECT(!strstr(first(set).note, "icount's own"));
  EXPECT(icount_events_add(set, "task-clock") == -1 && icount_events_size(set) == 1);
  icount_events_reset(set);
  fault_pages(100);
  icount_events_stop(set);
  fault_pages(400);
  EXPECT_FAULTS(first(set).value, 100);
  icount_events_start(set);
  EXPECT_FAULTS(first(set).value, 0);
  icount_events_destroy(set);
}

static void two_sets_overlap(void) {
  struct icount_events *outer = start(ICOUNT_EVENTS_THREAD);
  fault_pages(200);
  struct icount_events *inner = start(ICOUNT_EVENTS_THREAD);
  fault_pages(300);
  EXPECT_FAULTS(first(inner).value, 300);
  icount_events_destroy(inner);
  EXPECT_FAULTS(first(outer).value, 500);
  icount_events_destroy(outer);
}

static void *count_own_faults(void *number) {
  struct icount_events *set = start(ICOUNT_EVENTS_THREAD);
  fault_pages(200 * (long)number);
  EXPECT_FAULTS(first(set).value, 200 * (long)number);
  EXPECT_TEXT(first(set).source, source);
  icount_events_destroy(set);
  return NULL;
}

static void *fault_200(void *barrier) {
  if ((long)barrier > THREADS)
    pthread_barrier_wait(barrier), pthread_barrier_wait(barrier);
  fault_pages(200);
  return NULL;
}

static void process_has_new_threads(void) {
  struct icount_events *set = start(ICOUNT_EVENTS_PROCESS);
  in_threads(fault_200);
  EXPECT_FAULTS(first(set).value, 200LL * THREADS);
  icount_events_destroy(set);
}

static void process_has_older_threads(void) {
  pthread_barrier_t barrier;
  pthread_t thread;
  pthread_barrier_init(&barrier, NULL, 2);
  pthread_create(&thread, NULL, fault_200, &barrier);
  pthread_barrier_wait(&barrier);
  struct icount_events *set = start(ICOUNT_EVENTS_PROCESS);
  pthread_barrier_wait(&barrier);
  pthread_join(thread, NULL);
  EXPECT_FAULTS(first(set).value, 200);
  icount_events_destroy(set);
}

static void child_leaves_parent_alone(void) {
  struct icount_events *set = start(ICOUNT_EVENTS_THREAD);
  if (fork() == 0) {
    EXPECT_TEXT(first(set).unavailable, "fork");
    icount_events_start(set);
    fault_pages(700);
    EXPECT_FAULTS(first(set).value, 700);
    icount_events_destroy(set);
    _exit(0);
  }
  await_child();
  fault_pages(200);
  EXPECT_FAULTS(first(set).value, 200);
  icount_events_destroy(set);
}

static void refuses(const char *name, const char *reason) {
  struct icount_events *set = icount_events_create(ICOUNT_EVENTS_THREAD);
  errno = EDOM;
  EXPECT(icount_events_add(set, name) == -1 && errno == EDOM);
  EXPECT_TEXT(icount_events_error(), name);
  icount_events_start(set);
  EXPECT_TEXT(first(set).unavailable, reason);
  EXPECT(first(set).value == ICOUNT_NO_VALUE);
  icount_events_destroy(set);
}

static void descriptors_are_left_over(void) {
  struct icount_events *set = icount_events_create(ICOUNT_EVENTS_THREAD);
  EXPECT(setrlimit(RLIMIT_NOFILE, &(struct rlimit){64, 64}) == 0);
  while (icount_events_add(set, "task-clock") == 0)
    EXPECT(icount_events_size(set) < 32);
  EXPECT_TEXT(icount_events_error(), "ulimit");
  icount_events_destroy(set);
}

static void reused_descriptors_are_untouched(void) {
  struct icount_events *set = start(ICOUNT_EVENTS_THREAD);
  closefrom(3);
  int files[4];
  for (int i = 0; i < 4; i++)
    files[i] = open("test", O_RDONLY);
  EXPECT_TEXT(first(set).unavailable, "closed");
  icount_events_destroy(set);
  for (int i = 0; i < 4; i++)
    EXPECT(lseek(files[i], 0, SEEK_CUR) == 0);
}

int main(int argc, char **argv) {
  EXPECT(argc == 3);
  event = argv[1], source = argv[2];
  life_cycle();
  two_sets_overlap();
  child_leaves_parent_alone();
  process_has_new_threads();
  process_has_older_threads();
  in_threads(count_own_faults);
  refuses("no-such-thing", "no such event");
  refuses("nowhere/event=1/", "no PMU 'nowhere'");
  refuses("page-faults,task-clock", "one event at a time");
  refuses("context-switches:u", "only in kernel mode");
  refuses("icount::flops", "no code built with icount");
  descriptors_are_left_over();
  reused_descriptors_are_untouched();
}
