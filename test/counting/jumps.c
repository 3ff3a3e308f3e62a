// A tail call is an ljmp, unless it is conditional; a jump through a table is a jmp.
// RUN: %oracle -o %t -Os --all-modes %s
// RUN: %check_report %t/counted.yaml

#include <stdlib.h>

volatile int sink;
#define FUNCTION __attribute__((noinline)) void

FUNCTION leaf(void) { sink++; }
void (*volatile pointer)(void) = leaf;

// EXPECT: functions.direct.classes == {"ljmp": 12}
FUNCTION direct(void) { leaf(); }

// EXPECT: functions.indirect.classes.ljmp == 12
FUNCTION indirect(void) { pointer(); }

// EXPECT: functions.conditional.classes == {"test.i32": 12, "cjmp": 12, "ret": 4}
// EXPECT: functions.conditional.branches_taken == 8
// EXPECT: functions.conditional.external_calls == {"srand": 8}
FUNCTION conditional(unsigned seed) {
  if (seed)
    srand(seed);
}

// EXPECT: "ljmp" not in functions.table.classes
FUNCTION table(int n) {
  switch (n) {
  case 0:
    sink += 3;
    break;
  case 1:
    sink ^= 5;
    break;
  case 2:
    sink <<= 1;
    break;
  case 3:
    sink = 0;
    break;
  case 4:
    sink |= 9;
    break;
  default:
    break;
  }
}

// A branch to the next instruction is still taken.
// EXPECT: functions.goes_nowhere.branches_taken == 8
__attribute__((optnone)) FUNCTION goes_nowhere(int x) {
  if (x == 0)
    __asm__ volatile("");
}

// EXPECT: total.indirect_calls == 12
int main(void) {
  for (int i = 0; i < 12; i++) {
    direct();
    indirect();
    conditional(i % 3);
    goes_nowhere(i % 3);
    table(i % 6);
    pointer();
  }
}
