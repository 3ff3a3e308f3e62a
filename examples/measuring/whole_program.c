/* One measurement around all the work. ICOUNT_EVENTS chooses the events.
 *
 *   icount-cc -O2 whole_program.c -licount_events -o whole_program && ./whole_program */
#include <icount/PapiInstance.h>
#include <stdio.h>

static int count_primes(int limit) {
  int primes = 0;
  for (int n = 2; n < limit; n++) {
    int divisor = 2;
    while (divisor * divisor <= n && n % divisor != 0)
      divisor++;
    primes += divisor * divisor > n;
  }
  return primes;
}

int main(void) {
  PapiW_start();
  printf("%d primes\n", count_primes(10000));
  PapiW_stopAndPrint();
  return 0;
}
