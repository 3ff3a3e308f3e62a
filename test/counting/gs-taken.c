// Uncounted code has set %gs before a counted library runs. The default addressing says so in the
// report; the other leaves the segment alone.
// RUN: %plain_cc -O2 -c -DHOST %s -o %t.o
// RUN: %count_cc -O2 -fPIC %s %t.o -o %t %runtime
// RUN: env ICOUNT_OUTPUT=%t.yaml not %t
// RUN: FileCheck %s --check-prefix=TAKEN < %t.yaml
// RUN: %count_cc -O2 -fPIC -mllvm -icount-addressing=tls %s %t.o -o %t %runtime
// RUN: env ICOUNT_OUTPUT=%t.yaml %t
// RUN: FileCheck %s --check-prefix=LEFT < %t.yaml

// TAKEN: exact: false
// TAKEN: gs-in-use{{.*}}-icount-addressing=tls
// LEFT: exact: true

#include <asm/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

void counted(void);

#ifdef HOST
int main(void) {
  static long segment;
  long *base = NULL;
  syscall(SYS_arch_prctl, ARCH_SET_GS, &segment);
  counted();
  syscall(SYS_arch_prctl, ARCH_GET_GS, &base);
  return base != &segment;
}
#else
void counted(void) {}
#endif
