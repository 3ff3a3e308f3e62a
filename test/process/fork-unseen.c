// _Fork and clone run no fork handlers, so the runtime cannot keep the two sides apart.
// RUN: %scenario %s
#include "test/support/scenario.h"

#include <sched.h>

// WITH: --varies
// EXPECT: not exact
// EXPECT: any("_Fork" in w.message and w.function == "with_fork" for w in warnings)
CASE(with_fork) {
  pid_t child = _Fork();
  spin(10);
  if (child)
    await_child(child, 0);
}

static int cloned(void *unused) {
  spin(10);
  return unused != NULL;
}

// WITH: --varies
// EXPECT: not exact
// EXPECT: any("clone" in w.message and w.function == "with_clone" for w in warnings)
CASE(with_clone) {
  static _Alignas(16) char stack[1 << 16];
  await_child(clone(cloned, stack + sizeof stack, SIGCHLD, NULL), 0);
}
