// Counts that can be read off the source: the loop turns 7,000 times.
//
// RUN: %fresh_folder
// RUN: %count_cc -O2 -gline-tables-only %s %runtime -o old && env ICOUNT_OUTPUT=old.yaml ./old
// RUN: icount annotate %s old.yaml -C0 | FileCheck %s --check-prefix SOURCE
// RUN: icount report old.yaml --by inlined --callers walk | FileCheck %s --check-prefix INLINED
//
// SOURCE:      21,000 {{.*}} volatile("cmc; cmc; cmc"
// SOURCE-NEXT: 14,000 {{.*}} volatile("stc; clc"
// INLINED:     35,000 {{.*}} step walk {{.*}}lines.c
// INLINED:     Callers of walk
// INLINED:     7 main
//
// A line is planted, which moves the lines below it.
// RUN: sed '/^static inline void step/a __asm__ volatile("cld");' %s > lines.c
// RUN: %count_cc -O2 -g lines.c %runtime -o new && env ICOUNT_OUTPUT=new.yaml ./new
// RUN: icount annotate lines.c old.yaml new.yaml -C0 | \
// RUN:   FileCheck %s --check-prefix CHANGE --implicit-check-not='{{ [-+][0-9]}}'
//
// CHANGE: 7,000 +7,000 {{.*}} volatile("cld")
// CHANGE: +7,000 (the whole file)
// CHANGE: Largest changes
// CHANGE: +7,000 {{.*}} volatile("cld")
// CHANGE-NOT: volatile

static inline void step(void) {
  __asm__ volatile("cmc; cmc; cmc" : : : "cc");
  __asm__ volatile("stc; clc" : : : "cc");
}

__attribute__((noinline)) static void walk(int steps) {
#pragma nounroll
  for (int i = 0; i < steps; i++)
    step();
}

int main(int argc, char **argv) {
  (void)argv;
  for (int round = 0; round < 7; round++)
    walk(1000 * argc);
  return 0;
}
