// `icount run -e` on programs that were not built with icount, and `icount events`.
// REQUIRES: perf-events
// RUN: %fresh_folder && gcc -static %s -o static
// RUN: icount run -o a.yaml -e page-faults,task-clock,page-faults -e flops -- sh -c './static; ./static' 2>err
// RUN: %list_events a.yaml | FileCheck %s
// RUN: grep 'icount: flops is not available' err
// RUN: icount report a.yaml | FileCheck %s --check-prefix=REPORT
// CHECK:      (run) flops unavailable: {{.*}}no code built with icount has run
// CHECK-NEXT: (run) page-faults 4{{[0-4][0-9][0-9]}} perf [{{(user mode only)?}}]
// CHECK-NEXT: (run) task-clock {{[1-9][0-9]+}} perf
// CHECK-NEXT: total 0
// REPORT: flops {{.*}}not available
// REPORT: page-faults 4,{{[0-9]+ .*}} perf

// RUN: env ICOUNT_EVENTS=perf::PAGE-FAULTS icount run -o b.yaml -- ./static
// RUN: %list_events b.yaml | grep 'perf::PAGE-FAULTS 2[0-2].. '

// RUN: icount run -o c.yaml -e task-clock -- sh -c 'exit 7' || test $? = 7
// RUN: icount run -o d.yaml -e 'cpu/event=1' -- touch ran 2>err || test $? = 2
// RUN: grep "a closing '/' is missing" err && test ! -e ran

// RUN: icount events | FileCheck %s --check-prefix=LIST --implicit-check-not='not available:'
// LIST: task-clock perf Nanoseconds
// LIST: icount::flops icount
// RUN: icount events page-faults,nonsense | FileCheck %s --check-prefix=CHOSEN
// CHOSEN:      page-faults perf
// CHOSEN-NEXT: nonsense - not available: no such event
// RUN: %if !pmu %{ icount events --all | grep '^cycles .*not available: .*no hardware counter' %}
#include "Inputs/work.h"

static void *fault_500(void *unused) { return fault_pages(500), unused; }

int main(void) { in_threads(fault_500); }
