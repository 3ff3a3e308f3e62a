// Handlers that were registered before the runtime's run between its handlers and the fork itself.
// RUN: %scenario %s --forms every-run,executable,static,tls -DEARLY
// RUN: %scenario %s
#include "test/support/scenario.h"

static void prepare(void) { spin(10); }
static void in_parent(void) { spin(200); }
static void in_child(void) { spin(3000); }

UNCOUNTED static void register_handlers(void) { pthread_atfork(prepare, in_parent, in_child); }

#ifdef EARLY
__attribute__((used, section(".preinit_array"))) static void (*early)(void) = register_handlers;
#else
__attribute__((used, section(".init_array"))) static void (*late)(void) = register_handlers;
#endif

// EXPECT: work(total) == spins(1, 10, 200, 3000, 40000, times=2)
CASE(each_handler_counts_once) {
  for (int i = 0; i < 2; i++) {
    spin(1);
    spin_in_child(40000);
  }
}

UNCOUNTED static void *fork_before_counting(void *unused) {
  if (fork() == 0)
    exit(0);
  wait(NULL);
  return unused;
}

// EXPECT: work(total) == spins(10, 200, 3000)
CASE(handler_is_the_first_counted_code) { join_thread(start_thread(fork_before_counting, 0)); }
