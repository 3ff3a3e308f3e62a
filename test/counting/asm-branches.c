// Assembly that branches within itself cannot be exact. That is a warning, if it runs.
// RUN: %count_cc -O2 %s %runtime -o %t
// RUN: env ICOUNT_OUTPUT=%t.yaml %t run
// RUN: %check_report %t.yaml
// EXPECT: not exact and codes == {"asm-branches"}
// EXPECT: sorted(each.function for each in warnings) == ["loops", "skips"]
// RUN: env ICOUNT_OUTPUT=%t.yaml %t
// RUN: %check_report %t.yaml IDLE
// IDLE: exact

__attribute__((noinline)) void loops(int n) {
  __asm__ volatile("1: dec %0; jnz 1b" : "+r"(n)::"cc");
}

__attribute__((noinline)) int skips(int n) {
  __asm__ volatile("test %0, %0; jns 1f; neg %0; 1:" : "+r"(n)::"cc");
  return n;
}

int main(int argc, char **argv) {
  if (argc > 1) {
    loops(10);
    return skips(-7) != 7;
  }
}
