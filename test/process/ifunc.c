// Resolvers run before the runtime is ready, and in a static program before there is TLS.
// RUN: %scenario %s -Wl,-z,now
// RUN: %scenario %s --forms executable,library -Wl,-z,lazy
#include "test/support/scenario.h"

static void chosen(void) { spin(10); }

__attribute__((noinline)) static void *choose(void) {
  __asm__ volatile("");
  return chosen;
}

static void *resolver(void) { return choose(); }

void indirect(void) __attribute__((ifunc("resolver")));

// EXPECT: work(total) == spins(10, 10)
// EXPECT: functions.chosen.calls == 2
// EXPECT: "resolver" not in functions
CASE(own_resolver) {
  indirect();
  indirect();
}

__attribute__((target_clones("avx2", "default"))) void cloned(long turns) { spin(turns); }

// EXPECT: work(total) == spins(200)
// EXPECT: [f.calls for symbol, f in functions.items() if symbol.startswith("cloned")] == [1]
CASE(target_clones) { cloned(200); }
