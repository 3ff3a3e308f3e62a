// Five instructions a call, at any optimisation level.
// NOLINTNEXTLINE(misc-definitions-in-headers)
extern "C" __attribute__((naked, noinline, weak)) void work() {
  asm("mov $1, %eax; add %eax, %eax; add %eax, %eax; add %eax, %eax; ret");
}
