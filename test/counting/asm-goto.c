// At -O0 spills and a jump follow `asm goto` in its block, and are skipped when it jumps.
// RUN: %oracle -o %t.0 -O0 --all-modes %s
// RUN: %oracle -o %t.2 -O2 --all-modes %s

volatile int sink;

__attribute__((noinline)) int with_output(int x) {
  int y;
  __asm__ goto("mov %1, %0; test $1, %1; jnz %l2" : "=&r"(y) : "r"(x) : "cc" : odd);
  return y + sink;
odd:
  return y * sink + 3;
}

__attribute__((noinline)) int joins(int x) {
  __asm__ goto("cmp $70, %0; ja %l1" ::"r"(x) : "cc" : done);
  sink++;
done:
  return sink;
}

__attribute__((noinline)) void loops(int n) {
again:
  sink += n--;
  __asm__ goto("test %0, %0; jg %l1" ::"r"(n) : "cc" : again);
}

int main(void) {
  for (int i = 0; i < 100; i++) {
    with_output(i);
    joins(i);
    loops(i % 5);
    int y;
    __asm__ goto("jmp %l1" : "=r"(y)::: out);
    i += y;
  out:;
  }
}
