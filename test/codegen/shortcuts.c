// A direct call skips the callee's entry check only where nothing can replace the callee.
// RUN: %count_cc -O2 -fno-builtin -S %s -o - | FileCheck %s
// RUN: %count_cc -O2 -fno-builtin -S %s -o - -fPIC | FileCheck %s --check-prefix=SHARED
// RUN: %count_cc -O2 -fno-builtin -S %s -o - -mllvm -icount-counters=plain-tree \
// RUN:   | FileCheck %s --check-prefix=PLAIN
// RUN: %oracle -o %t -O2 -fno-builtin %s --all-modes --count-nops --uncounted excluded

#include <icount.h>

#define CASE __attribute__((noinline))

// CHECK-LABEL: recursive:
// CHECK:       callq .Licount.unchecked.recursive
// SHARED-LABEL: recursive:
// SHARED:      callq recursive@PLT
CASE long recursive(long n) { return n < 2 ? n : recursive(n - 1) * recursive(n - 2) + 1; }

CASE long global(long x) { return 3 * x; }
__attribute__((weak)) long replaceable(long x) { return 5 * x; }
CASE static long only_called(long x) { return 7 * x; }
CASE static long pointed_at(long x) { return 9 * x; }
CASE static long called_by_excluded(long x) { return 11 * x; }
CASE __attribute__((patchable_function_entry(2))) static long patchable(long x) { return 13 * x; }
CASE ICOUNT_EXCLUDE long excluded(long x) { return called_by_excluded(x) + 1; }

// The code generator may call this one by itself.
CASE static long labs(long x) { return x < 0 ? -x : x + 1; }

long (*volatile pointer)(long) = pointed_at;

// CHECK-LABEL: excluded:
// CHECK:       callq called_by_excluded
// CHECK-LABEL: called_by_excluded:
// CHECK:       __icount_enter
// CHECK-LABEL: pointed_at:
// CHECK:       __icount_enter
// CHECK-LABEL: main:
// CHECK:       callq global
// CHECK:       callq replaceable
// CHECK:       callq only_called
// CHECK:       callq .Licount.unchecked.pointed_at
// CHECK:       callq patchable
// CHECK-LABEL: patchable:
// CHECK:       __icount_enter
// CHECK-LABEL: only_called:
// CHECK-NOT:   __icount_enter
// CHECK-LABEL: labs:
// CHECK:       __icount_enter
// PLAIN-LABEL: main:
// PLAIN:       callq pointed_at
// PLAIN-LABEL: only_called:
// PLAIN:       __icount_enter
int main(int argc, char **argv) {
  long value = patchable(pointed_at(only_called(replaceable(global(argc + !argv)))));
  return pointer(excluded(labs(value))) + recursive(argc + 9) == 0;
}
