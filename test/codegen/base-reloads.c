// Position-independent code loads the counters' base again only if something may have changed it.
// RUN: %count_cc -O2 -fPIC -S %s -o - | FileCheck %s
// RUN: %oracle -o %t -O2 -fPIC %s --all-modes

volatile long sink;

// CHECK-LABEL: kept:
// CHECK:       incq %gs:8(%r11)
// CHECK-NOT:   icount.state
// CHECK:       incq %gs:16(%r11)
// CHECK-LABEL: lost_in_call:
// CHECK:       incq %gs:
// CHECK:       callq
// CHECK-NOT:   incq
// CHECK:       movq {{.*}}icount.state+8(%rip), %r11
// CHECK-LABEL: lost_in_assembly:
// CHECK:       incq %gs:
// CHECK:       xorl %r11d, %r11d
// CHECK-NOT:   incq
// CHECK:       movq {{.*}}icount.state+8(%rip), %r11
// CHECK-LABEL: main:
__attribute__((noinline)) void kept(long x) {
  if (__builtin_expect(x & 1, 0)) {
    sink = x;
    if (__builtin_expect(x & 2, 0))
      sink += x;
  }
}

__attribute__((noinline)) void lost_in_call(long x) {
  kept(x);
  sink = x;
}

__attribute__((noinline)) void lost_in_assembly(long x) {
  if (__builtin_expect(x & 1, 0)) {
    __asm__ volatile("xor %%r11d, %%r11d" ::: "r11");
    if (__builtin_expect(x & 2, 0))
      sink += x;
  }
}

int main(void) {
  for (long x = 0; x < 20; x++) {
    lost_in_call(x);
    lost_in_assembly(x);
  }
}
