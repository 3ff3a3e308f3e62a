// Counters are reached through %gs, so code that uses it must be built with the other addressing.
// RUN: not %count_cc -O2 -c %s -o %t.o 2>&1 | FileCheck %s
// RUN: %oracle -o %t -O2 --step --variant='-mllvm -icount-addressing=tls' %s

#include <asm/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

static long segment[2] = {20, 22};

// CHECK: error: icount: {{.*}}-icount-addressing=tls
__attribute__((noinline)) void set_base(void) { syscall(SYS_arch_prctl, ARCH_SET_GS, segment); }

// CHECK: error: icount: {{.*}}-icount-addressing=tls
__attribute__((noinline)) long by_address_space(void) { return *(volatile long __seg_gs *)8; }

// CHECK: error: icount: {{.*}}-icount-addressing=tls
__attribute__((noinline)) long by_assembly(void) {
  long value;
  __asm__ volatile("mov %%gs:0, %0" : "=r"(value));
  return value;
}

int main(void) {
  set_base();
  return by_address_space() + by_assembly();
}
