// A fork inside a region: the run has the work of both sides once, and the region the parent's.
// REQUIRES: perf-events
// RUN: %fresh_folder && %count_cc -O2 %s %runtime -o test
// RUN: icount run -o run.yaml -e page-faults,flops -- ./test
// RUN: %list_events run.yaml | FileCheck %s
// RUN: env ICOUNT_EVENTS=page-faults,flops ICOUNT_STATEV=log.%%p ./test
// RUN: icount merge -o merged.yaml icount.*.yaml && %list_events merged.yaml | FileCheck %s
// RUN: for log in log.*.ev; do %check_log $log; done | grep -c 'region=late flops 5$' | grep -x 2
// CHECK: (run) flops 1510 icount
// CHECK: (run) page-faults 3{{[0-9][0-9][0-9]}} perf
// CHECK: both flops 1000 icount
// CHECK: both page-faults 2{{[0-2][0-9][0-9]}} perf
// CHECK: late flops 10 icount
#include "Inputs/work.h"

#include <icount.h>

int main(void) {
  icount_begin("both");
  fault_pages(1000), compute(100);
  pid_t child = fork();
  fault_pages(1000), compute(100);
  icount_end("both");
  icount_begin("late"), compute(1), icount_end("late");
  if (child)
    await_child();
}
