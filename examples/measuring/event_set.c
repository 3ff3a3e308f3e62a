/* Reads events around the two phases of a program.
 *
 *   icount-cc -O2 event_set.c -licount_events -o event_set && ./event_set */
#include <icount/events.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { EVENTS = 4, ELEMENTS = 1000000 };

static void print_phase(struct icount_events *set, const char *phase) {
  struct icount_event_value values[EVENTS];
  size_t count = icount_events_delta(set, values, EVENTS);
  printf("%s\n", phase);
  for (size_t i = 0; i < count; i++)
    if (values[i].unavailable)
      printf("  %-12s not available: %s\n", values[i].name, values[i].unavailable);
    else
      printf("  %-12s %10" PRId64 "  %s  %s\n", values[i].name, values[i].value, values[i].source,
             values[i].note);
}

int main(void) {
  static double numbers[ELEMENTS];
  const char *names[EVENTS] = {"cycles", "instructions", "page-faults", "flops"};
  struct icount_events *set = icount_events_create(ICOUNT_EVENTS_THREAD);
  if (!set)
    return EXIT_FAILURE;
  for (int i = 0; i < EVENTS; i++)
    icount_events_add(set, names[i]);
  icount_events_start(set);

  for (int i = 0; i < ELEMENTS; i++)
    numbers[i] = i;
  print_phase(set, "fill");

  double sum = 0;
  for (int i = 0; i < ELEMENTS; i++)
    sum += numbers[i];
  print_phase(set, "sum");

  printf("%.0f\n", sum);
  icount_events_destroy(set);
  return EXIT_SUCCESS;
}
