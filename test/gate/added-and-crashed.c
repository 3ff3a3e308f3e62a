// An added test passes; a test that crashes early, or vanishes, is no improvement.
// RUN: icount-cc -O2 %s -o %t
// RUN: icount run -o %t.base -- env ICOUNT_TEST=a %t 1000
// RUN: icount run -o %t.added -- sh -c 'ICOUNT_TEST=a %t 1000; ICOUNT_TEST=b %t 9000'
// RUN: not --crash icount run -o %t.crashed --name a -- %t 10 crash
// RUN: icount check %t.base %t.added | FileCheck %s --check-prefix=ADDED
// RUN: %{fails} icount check %t.base %t.crashed | FileCheck %s --check-prefix=CRASHED
// RUN: %{fails} icount check %t.added %t.base | FileCheck %s --check-prefix=REMOVED
// RUN: icount check %t.added %t.base --allow-removed

// ADDED:   test b {{.*}} added
// ADDED:   total [[SAME:[0-9,]+]] [[SAME]] 0% over the work that both reports have
// CRASHED: FAIL test a: crashed with SIGKILL
// REMOVED: FAIL test b: removed

#include <signal.h>
#include <stdlib.h>

int main(int argc, char **argv) {
  for (volatile int i = atoi(argv[1]); i > 0; i--) {
  }
  return argc > 2 ? raise(SIGKILL) : 0;
}
