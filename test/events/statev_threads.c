// Threads log more than their buffers hold, and each event must stay within its own contexts.
// RUN: %fresh_folder && %plain_cc -DFIRM_STATISTICS -fsanitize=address %s %events -o test && ./test
// RUN: %check_log threads.ev.gz | sort | uniq -c | FileCheck %s --implicit-check-not=owner
// CHECK: 1 phase=main owner 0
// CHECK-NEXT: 10000 thread=1 parity=0 owner 10
// CHECK-NEXT: 10000 thread=1 parity=1 owner 11
// CHECK-NEXT: 10000 thread=2 parity=0 owner 20
// CHECK-NEXT: 10000 thread=2 parity=1 owner 21
// CHECK-NEXT: 10000 thread=3 parity=0 owner 30
// CHECK-NEXT: 10000 thread=3 parity=1 owner 31
// CHECK-NEXT: 10000 thread=4 parity=0 owner 40
// CHECK-NEXT: 10000 thread=4 parity=1 owner 41
// LINT: -DFIRM_STATISTICS
#include "Inputs/work.h"

#include <icount/statev.h>

static pthread_barrier_t in_step;

static void *log_events(void *number) {
  stat_ev_ctx_push_fmt("thread", "%ld", (long)number);
  for (int i = 0; i < 20000; i++) {
    stat_ev_ctx_push_fmt("parity", "%d", i % 2);
    if (i % 1000 == 0)
      pthread_barrier_wait(&in_step);
    stat_ev_int("owner", 10 * (long)number + i % 2);
    stat_ev_ctx_pop("parity");
  }
  return NULL;
}

int main(void) {
  pthread_barrier_init(&in_step, NULL, THREADS);
  stat_ev_begin_gz("threads", NULL);
  stat_ev_ctx_push_str("phase", "main");
  stat_ev_flush();
  in_threads(log_events);
  stat_ev_int("owner", 0);
  stat_ev_ctx_pop("phase");
  stat_ev_end();
}
