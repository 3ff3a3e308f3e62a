// A native event that the program looks up with PAPI itself.
// REQUIRES: papi
// RUN: %plain_cxx %s %events -lpapi -o %t && %t
#include "Inputs/work.h"

#include <icount/PapiInstance.h>

static int task_clock, faults;

static void *measure(void *number) {
  PapiInstance *instance = Papi::create();
  instance->addEvent(task_clock);
  instance->addEvent(faults);
  instance->start();
  fault_pages(200 * (long)number);
  instance->stop();
  EXPECT(instance->getEventValue(task_clock) > 0);
  EXPECT_FAULTS(instance->getEventValue(faults), 200 * (long)number);
  EXPECT_TEXT(instance->getEvent(task_clock).source, "papi");
  return nullptr;
}

int main() {
  Papi::create();
  EXPECT(PAPI_event_name_to_code("perf::TASK-CLOCK", &task_clock) == PAPI_OK);
  EXPECT(PAPI_event_name_to_code("perf::PAGE-FAULTS", &faults) == PAPI_OK);
  measure((void *)1);
  in_threads(measure);
}
