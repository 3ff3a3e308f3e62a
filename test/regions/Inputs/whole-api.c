/* Uses all of icount.h, in the common ground of every C and C++. */
#ifndef WITHOUT_API
#include <icount.h>
#endif
#include <stdio.h>

int main(int argc, char **argv) {
  unsigned long sum = (unsigned long)argc;
#ifndef WITHOUT_API
  uint64_t figures[ICOUNT_FIGURES];
#ifdef __cplusplus
  const icount::Region guard("guard");
#endif
  icount_test_begin("test");
  icount_begin_process("process");
  icount_begin("region");
  icount_pause();
  icount_resume();
  icount_end_n("region", 2);
  icount_end("process");
  icount_test_end("test", 0);
  sum += icount_instructions();
  sum += 1000000UL * icount_read(figures, ICOUNT_FIGURES);
#endif
  (void)argv;
  printf("%lu\n", sum);
  return 0;
}
