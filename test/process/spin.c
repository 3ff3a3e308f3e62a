// The tests here and in regions/ expect 2 * turns + 1 instructions of spin. This is why.
// RUN: %plain_cc -I%{source} -O2 -S %s -o - | FileCheck %s
// RUN: %plain_cc -I%{source} -O2 -S %s -o - -fPIC | FileCheck %s

// CHECK-LABEL: {{^}}spin:
// CHECK-NOT:   {{^[[:space:]]+[a-z]}}
// CHECK:       [[LOOP:.LBB[0-9_]+]]:
// CHECK-NOT:   {{^[[:space:]]+[a-z]}}
// CHECK:       decq %rdi
// CHECK-NEXT:  jne [[LOOP]]
// CHECK-NEXT:  # %bb
// CHECK-NEXT:  retq
#include "test/support/spin.h"
