// The entry check and a counter, in each form of addressing.
// RUN: %count_cc -O2 -S %s -o - | FileCheck %s --check-prefix=NEAR
// RUN: %count_cc -O2 -S %s -o - -fno-pie | FileCheck %s --check-prefix=NEAR
// RUN: %count_cc -O2 -S %s -o - -fPIC | FileCheck %s --check-prefixes=MARKS,FAR
// RUN: %count_cc -O2 -S %s -o - -mllvm -icount-addressing=gs-shared \
// RUN:   | FileCheck %s --check-prefixes=MARKS,FAR
// RUN: %count_cc -O2 -S %s -o - -mllvm -icount-addressing=tls \
// RUN:   | FileCheck %s --check-prefixes=MARKS,TLS --implicit-check-not=%%gs
// RUN: %oracle -o %t -O2 %s --variant='-mllvm -icount-addressing=gs-shared' \
// RUN:   --variant='-mllvm -icount-addressing=tls'

// NEAR-LABEL: twice:
// NEAR:       movzbl %fs:__icount_attached{{.*}}@TPOFF, %r11d
// NEAR-NEXT:  testb %r11b, %gs:[[COUNTERS:.*]](%rip)
// NEAR-NEXT:  je [[SLOW:.*]]
// NEAR:       incq %gs:[[COUNTERS]]+8(%rip)
// NEAR:       retq
// NEAR:       [[SLOW]]:
// NEAR-NEXT:  leaq {{.*}}(%rip), %r11
// NEAR-NEXT:  callq *__icount_enter@GOTPCREL(%rip)

// MARKS-LABEL: twice:
// MARKS:       movq __icount_thread@GOTTPOFF(%rip), %r11
// MARKS-NEXT:  movq %fs:(%r11), %r11
// MARKS-NEXT:  addq [[STATE:.*]](%rip), %r11
// MARKS-NEXT:  cmpb $0, (%r11)
// FAR:         movq [[STATE]]+8(%rip), %r11
// FAR-NEXT:    incq %gs:(%r11)
// TLS:         movq %fs:8(%r11), %r11
// TLS-NEXT:    addq [[STATE]]+8(%rip), %r11
// TLS-NEXT:    incq (%r11)
// MARKS:       retq
__attribute__((noinline)) int twice(int x) { return 2 * x; }

int main(int argc, char **argv) { return twice(argc + !argv) != 2; }
