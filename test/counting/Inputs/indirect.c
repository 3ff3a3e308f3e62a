/* Every way to reach code indirectly. */
#include <setjmp.h>
#include <stdio.h>

static jmp_buf buffer;
volatile int sink;

__attribute__((noinline)) static int pointed_at(int x) { return x > 5 ? x * sink : x + sink; }
int (*volatile pointer)(int) = pointed_at;

__attribute__((noinline)) int tail_call(int x) { return pointer(x); }

__attribute__((noinline)) void computed_goto(int x) {
  static void *const labels[] = {&&first, &&second, &&third};
  goto *labels[x % 3];
first:
  sink++;
second:
  sink *= 3;
third:
  sink ^= 5;
}

int main(void) {
  for (volatile int i = 0; i < 20; i++) {
    if (setjmp(buffer))
      continue;
    computed_goto(pointer(i) & 0xff);
    sink = (tail_call(i) + pointed_at(i)) & 0xff;
    if (i % 4 == 0)
      longjmp(buffer, 1);
  }
  printf("%d\n", sink);
}
