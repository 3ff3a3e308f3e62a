// Resolvers are not counted; the functions that they choose are.
// RUN: %oracle -o %t.lazy -O2 --step %s
// RUN: %oracle -o %t.now -O0 --step -Wl,-z,now %s
// RUN: %oracle -o %t.static -O2 -static %s
// RUN: %check_report %t.static/counted.yaml
// EXPECT: [symbol for symbol in functions if "resolve" in symbol] == []
// EXPECT: functions.chosen.calls == 100

static volatile int sink;

__attribute__((target_clones("sse2", "default"))) int cloned(int x) { return x + sink; }

__attribute__((noinline)) static int chosen(void) { return sink; }
static int other(void) { return 0; }
static void *resolve(void) { return sink < 0 ? other : chosen; }
int resolved(void) __attribute__((ifunc("resolve")));

int main(void) {
  for (int i = 0; i < 100; i++)
    sink = cloned(i) + resolved();
}
