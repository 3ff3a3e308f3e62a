#include "test/support/spin.h"

__attribute__((constructor)) static void before_main(void) { spin(10); }
