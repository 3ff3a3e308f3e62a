// Hardware counters, through rdpmc where the kernel allows it, and with more events than counters.
// REQUIRES: pmu
// RUN: %fresh_folder && %plain_cc -O2 %s %events -o test && ./test
#include "Inputs/work.h"

#include <icount/events.h>

static void count_instructions(const char *name, int copies, long rounds, int percent) {
  struct icount_event_value values[32];
  struct icount_events *set = icount_events_create(ICOUNT_EVENTS_THREAD);
  for (int i = 0; i < copies; i++)
    EXPECT(icount_events_add(set, name) == 0);
  icount_events_start(set);
  compute(rounds);
  icount_events_read(set, values, copies);
  EXPECT_BETWEEN(values[0].value, 7 * rounds / 100 * (100 - percent),
                 7 * rounds / 100 * (100 + percent));
  if (copies > 1)
    EXPECT_TEXT(values[0].note, "scaled");
  icount_events_destroy(set);
}

int main(void) {
  count_instructions("instructions:u", 1, 1000000, 1);
  count_instructions("instructions:u", 32, 100000000, 50);
}
