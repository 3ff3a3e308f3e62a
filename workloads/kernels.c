/* Short hot loops and deep recursion: the worst case for counters. argv[1] = rounds. */
#include <stdio.h>
#include <stdlib.h>
enum { N = 2048 };
static float x[N], y[N];
static unsigned char flags[1 << 15];
__attribute__((noinline)) static void saxpy(int n, float a) {
  for (int i = 0; i < n; i++)
    y[i] += a * x[i];
}
__attribute__((noinline)) static int sieve(int n) {
  int primes = 0;
  for (int i = 0; i < n; i++)
    flags[i] = 1;
  for (int i = 2; i < n; i++)
    if (flags[i]) {
      primes++;
      for (int j = 2 * i; j < n; j += i)
        flags[j] = 0;
    }
  return primes;
}
__attribute__((noinline)) static long fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }
int main(int argc, char **argv) {
  long sum = 0;
  for (int i = 0; i < N; i++)
    x[i] = i % 7;
  for (int round = 0; round < (argc > 1 ? atoi(argv[1]) : 1); round++) {
    for (int k = 0; k < 2000; k++)
      saxpy(N - (argc > 5), 0.001f);
    for (int k = 0; k < 6; k++)
      sum += sieve(sizeof flags - k);
    sum += fib(24 + (round & 1));
  }
  printf("%ld %.0f\n", sum, y[3]);
}
