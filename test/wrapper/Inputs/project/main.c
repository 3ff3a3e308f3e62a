// The program of the tests of building. Every build compiles it with -O2 -fPIC, so that one trace
// of the plain build gives the counts for all of them.
#include <stdio.h>

unsigned collatz_steps(unsigned start);
unsigned count_refusals(unsigned limit);

int main(void) {
  unsigned steps = 0;
  for (unsigned start = 1; start < 100; start++)
    steps += collatz_steps(start);
#ifdef WITH_CXX
  steps += count_refusals(10);
#endif
  printf("%u\n", steps);
  return 0;
}
