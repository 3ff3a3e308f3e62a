// A thread with a 64 KiB stack starts in a program of 100,000 blocks, and runs them.
// RUN: %python %S/Inputs/many_blocks.py 100000 > %t.blocks.c
// RUN: icount-cc -c %t.blocks.c -o %t.o
// RUN: %scenario %s --forms executable %t.o
// RUN: icount-cc -shared -fPIC %t.blocks.c -o %t.so
// RUN: %scenario %s --forms executable %t.so
#include "test/support/scenario.h"

void run_all_blocks(void);

static void *work(void *unused) {
  run_all_blocks();
  spin(100);
  return unused;
}

// EXPECT: work(total) == spins(100)
// EXPECT: total.branches - functions.spin.branches - functions.small_stack.branches == 50000
CASE(small_stack) {
  pthread_t thread;
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  MUST(pthread_attr_setstacksize(&attributes, 64 << 10) == 0);
  MUST(pthread_create(&thread, &attributes, work, NULL) == 0);
  join_thread(thread);
}
