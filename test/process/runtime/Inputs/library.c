#include "test/support/spin.h"

void library_work(long turns) { spin(turns); }
