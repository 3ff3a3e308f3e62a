// Where a loop's count is kept out of memory, and where it must not be.
// DEFINE: %{flags} = -O2 -fno-unroll-loops -fno-vectorize -fno-builtin
// RUN: %count_cc %{flags} -S %s -o - | FileCheck %s
// RUN: %count_cc %{flags} -S %s -o - -mllvm -icount-counters=plain-tree \
// RUN:   | FileCheck %s --check-prefix=PLAIN
// RUN: %oracle -o %t %{flags} %s --all-modes --variant='-mllvm -icount-addressing=gs-shared' \
// RUN:   --variant='-mllvm -icount-addressing=tls'

#include <stdatomic.h>

#define CASE __attribute__((noinline))

struct node {
  struct node *next;
};

// CHECK-LABEL: from_zero:
// CHECK:       [[LOOP:.LBB[0-9_]+]]: {{.*}}Loop Header
// CHECK-NOT:   %gs
// CHECK:       incq [[INDEX:%r..]]
// CHECK-NOT:   %gs
// CHECK:       jne [[LOOP]]
// CHECK:       addq [[INDEX]], %gs:
// PLAIN-LABEL: from_zero:
// PLAIN:       [[LOOP:.LBB[0-9_]+]]: {{.*}}Loop Header
// PLAIN:       incq %gs:
// PLAIN:       jne [[LOOP]]
CASE long from_zero(const long *values, long count) {
  long sum = 0;
  for (long i = 0; i < count; i++)
    sum += values[i];
  return sum;
}

// The counter gains the whole distance in one instruction, and the report divides by the step.
// CHECK-LABEL: by_pointer:
// CHECK:       movq %rdi, [[START:%r..]]
// CHECK:       [[LOOP:.LBB[0-9_]+]]: {{.*}}Loop Header
// CHECK-NOT:   %gs
// CHECK:       j{{.*}} [[LOOP]]
// CHECK:       subq %rdi, [[START]]
// CHECK-NEXT:  subq [[START]], %gs:
CASE long by_pointer(const long *next, const long *end) {
  long sum = 1;
  for (; next < end; next += 3)
    sum *= *next;
  return sum;
}

// CHECK-LABEL: downwards:
// CHECK:       [[LOOP:.LBB[0-9_]+]]: {{.*}}Loop Header
// CHECK-NOT:   %gs
// CHECK:       j{{.*}} [[LOOP]]
CASE long downwards(long value, long count) {
  while (count--)
    value = value * value + 1;
  return value;
}

// No register moves by a constant, so the count gets one of its own.
// CHECK-LABEL: chase:
// CHECK:       movl $0, %e[[COUNT:..]]
// CHECK:       [[LOOP:.LBB[0-9_]+]]: {{.*}}Loop Header
// CHECK-NEXT:  leaq 1(%r[[COUNT]]), %r[[COUNT]]
// CHECK-NOT:   %gs
// CHECK:       jne [[LOOP]]
// CHECK:       addq %r[[COUNT]], %gs:
CASE struct node *chase(struct node *node) {
  while (node->next)
    node = node->next;
  return node;
}

// A 32-bit register may wrap, and then its distance says nothing.
// CHECK-LABEL: narrow:
// CHECK:       Loop Header
// CHECK:       leaq 1([[COUNT:%r..]]), [[COUNT]]
// CHECK:       addq [[COUNT]], %gs:
CASE unsigned narrow(unsigned value, unsigned count) {
  do
    value = value * value + 1;
  while (--count);
  return value;
}

// CHECK-LABEL: two_writers:
// CHECK:       Loop Header
// CHECK:       leaq 1([[COUNT:%r[a-z0-9]+]]), [[COUNT]]
// CHECK:       addq [[COUNT]], %gs:
CASE const long *two_writers(const long *next) {
  while (*next)
    next += 1 + (*next & 1);
  return next;
}

// In the rest the counter stays in memory. A callee may read it, or never come back.
// CHECK-LABEL: calling:
// CHECK:       [[LOOP:.LBB[0-9_]+]]: {{.*}}Loop Header
// CHECK:       incq %gs:
// CHECK:       j{{.*}} [[LOOP]]
CASE long calling(long (*step)(long, long), long count) {
  long value = 0;
  for (long i = 0; i < count; i++)
    value = step(value, 1);
  return value;
}

// These two may be waiting when the process ends.
// CHECK-LABEL: polling:
// CHECK-NOT:   addq {{.*}}, %gs:
// CHECK:       Loop Header
// CHECK-NOT:   addq {{.*}}, %gs:
CASE void polling(const volatile long *limit) {
  for (long i = 0; i < *limit; i++)
    continue;
}

// CHECK-LABEL: waiting:
// CHECK-NOT:   addq {{.*}}, %gs:
// CHECK:       Loop Header
// CHECK-NOT:   addq {{.*}}, %gs:
CASE void waiting(atomic_long *limit) {
  for (long i = 0; i < atomic_load_explicit(limit, memory_order_relaxed); i++)
    continue;
}

// Assembly may do anything with the registers and the stack.
// CHECK-LABEL: with_assembly:
// CHECK:       [[LOOP:.LBB[0-9_]+]]: {{.*}}Loop Header
// CHECK:       incq %gs:
// CHECK:       j{{.*}} [[LOOP]]
CASE long with_assembly(long value, long count) {
  for (long i = 0; i < count; i++)
    __asm__("rol $3, %0" : "+r"(value));
  return value;
}

// CHECK-LABEL: endless:
// CHECK:       [[LOOP:.LBB[0-9_]+]]: {{.*}}Loop Header
// CHECK:       incq %gs:
// CHECK:       jmp [[LOOP]]
CASE void endless(long *values) {
  for (long i = 0;; i++)
    values[i & 7] += i;
}

// CHECK-LABEL: main:
int main(int argc, char **argv) {
  static long values[64] = {2, 3, 5, 7, 9, 4, 6};
  struct node last = {0}, middle = {&last}, first = {&middle};
  atomic_long limit = 40;
  long sum = !argv;
  for (long count = argc - 1; count < 20; count++) {
    sum += from_zero(values, count) + by_pointer(values + count, values + 3 * count);
    sum += downwards(sum, count) + narrow(sum, count + 1) + with_assembly(sum, count);
    sum += calling(downwards, count) + (chase(count & 1 ? &first : &last) == &last);
    sum += two_writers(values + count % 7) - values;
    polling(&count);
    waiting(&limit);
  }
  return sum == 1;
}
