#include "test/support/spin.h"

#include <stdio.h>
#include <sys/auxv.h>

int main(void) {
  spin(10);
  printf("finished, secure: %lu\n", getauxval(AT_SECURE));
}
