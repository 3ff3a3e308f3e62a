// Timer signals interrupt a leaf whose flags are live across counters, and the handler runs the same
// leaf. The output is unchanged, and no increment is lost.
// RUN: %plain_cc -O2 %s -o %t.plain && %t.plain > %t.expected
// DEFINE: %{flags} =
// DEFINE: %{check} = %count_cc -O2 %{flags} %s %runtime -o %t && \
// DEFINE:   env ICOUNT_OUTPUT=%t.yaml %t | diff %t.expected - && %check_report %t.yaml
// RUN: %{check}
// REDEFINE: %{flags} = -fPIC -mllvm -icount-counters=every-run
// RUN: %{check}
// REDEFINE: %{flags} = -fPIC -mllvm -icount-addressing=tls
// RUN: %{check}

// EXPECT: exact
// EXPECT: functions.handler.calls >= 100
// EXPECT: functions.leaf.calls == 3 * (10000000 + functions.handler.calls)
// EXPECT: functions.leaf.classes.ret == functions.leaf.calls
// EXPECT: functions.leaf.instructions % (functions.leaf.calls // 3) == 0

#include <signal.h>
#include <stdio.h>
#include <sys/time.h>

volatile unsigned long one = 1, in_handler, signals;

__attribute__((noinline)) unsigned long leaf(long x, long y, unsigned long z) {
  unsigned long result = z * one;
  if (x < y)
    return result + one;
  if (x > y)
    return result ^ one;
  return result;
}

static void handler(int number) {
  in_handler = leaf(number, 3, 77) + leaf(3, number, 5) + leaf(number, number, 9);
  signals++;
}

int main(void) {
  signal(SIGALRM, handler);
  setitimer(ITIMER_REAL, &(struct itimerval){{0, 100}, {0, 100}}, NULL);
  unsigned long sum = 0;
  for (long i = 0; i < 30000000; i++)
    sum = sum * 3 + leaf(i % 3, one, i);
  while (signals < 100)
    ;
  signal(SIGALRM, SIG_IGN);
  printf("%lu\n", sum);
}
