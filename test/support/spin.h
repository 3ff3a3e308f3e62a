/* Work whose cost is known from its assembly, which process/spin.c pins. */
#ifndef ICOUNT_TEST_SPIN_H
#define ICOUNT_TEST_SPIN_H

#ifndef SPIN_SYMBOL
#define SPIN_SYMBOL "spin"
#endif

/* At -O2, a decrement and a branch for each turn and then a return: 2 * turns + 1 instructions. */
static void spin(long turns) __asm__(SPIN_SYMBOL);
__attribute__((noinline, used, no_sanitize("address", "undefined"))) static void spin(long turns) {
#pragma clang loop unroll(disable)
  do
    __asm__ volatile("" : "+r"(turns));
  while (--turns);
}

#endif
