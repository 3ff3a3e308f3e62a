// Counts that vary from run to run, as they do with hashing by address. Here a file stands in for
// the address, so that the runs are known: 0, 1, 2 and 3 per cent more steps, in turn.
// RUN: icount-cc -O2 %s -o %t && rm -f %t.runs
// RUN: icount run -o %t.base --repeat 4 -- %t %t.runs 10000 2>&1 | FileCheck %s --check-prefix=VARY
// RUN: icount baseline -o %t.baseline %t.base
// RUN: icount run -o %t.first -- %t %t.runs 10000
// RUN: icount run -o %t.unlucky -- %t %t.runs 10200
// RUN: icount run -o %t.slower -- %t %t.runs 10300
// RUN: %{fails} icount check %t.first %t.unlucky
// RUN: icount check %t.baseline %t.unlucky | FileCheck %s --check-prefix=PASS
// RUN: %{fails} icount check %t.baseline %t.slower | FileCheck %s

// VARY-NOT: main
// VARY:     probe
// VARY-NOT: main
// PASS:     total {{.*}} varies between runs
// CHECK:    FAIL total: {{.*}} over all runs, from at most

#include <stdio.h>
#include <stdlib.h>

__attribute__((noinline)) void probe(long steps) {
  for (volatile long i = 0; i < steps; i++) {
  }
}

int main(int argc, char **argv) {
  FILE *runs = argc == 3 ? fopen(argv[1], "a") : NULL;
  if (!runs)
    return 1;
  probe(atol(argv[2]) + ftell(runs) % 4 * 100);
  fputc('.', runs);
  return fclose(runs);
}
