// What follows a call that does not come back counts zero, in every frame on the stack.
// RUN: %oracle -o %t.0 -O0 %s
// RUN: %oracle -o %t.2 -O2 --all-modes %s
// A function that is declared pure may still fail an assertion.
// RUN: %oracle -o %t.pure -O2 -DPURE %s %S/Inputs/checked_lookup.c

#include <stdlib.h>

int checked_lookup(int index) __attribute__((pure));
volatile int sink;

__attribute__((noinline)) static void maybe_exit(int i) {
  if (i == 777)
    exit(3);
}

__attribute__((noinline)) static void descend(int depth, int i) {
  sink++;
  depth ? descend(depth - 1, i) : maybe_exit(i);
  sink *= 3;
}

int main(void) {
  for (int i = 0; i < 1000; i++) {
    descend(i % 4, i);
#ifdef PURE
    sink = checked_lookup(i);
#endif
    sink ^= i;
  }
}
