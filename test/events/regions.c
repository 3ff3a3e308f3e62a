// Events for the whole run and for each region: in the report, and in a log.
// REQUIRES: perf-events
// RUN: %fresh_folder && %count_cc -O2 %s %runtime -o test
// RUN: export EVENTS=page-faults#faults,flops,icount::instructions#own,nonsense
// RUN: env ICOUNT_EVENTS=$EVENTS ICOUNT_OUTPUT=alone.yaml ./test
// RUN: %list_events alone.yaml | FileCheck %s
// RUN: icount run -o run.yaml -e $EVENTS -- ./test
// RUN: %list_events run.yaml | FileCheck %s
// RUN: icount run -o inside.yaml -- env ICOUNT_EVENTS=$EVENTS ./test
// RUN: %list_events inside.yaml | FileCheck %s

// CHECK:      (run) faults 1{{[0-9][0-9][0-9][0-9]}} perf [includes icount's own instructions
// CHECK-NEXT: (run) flops 5500 icount [counted code only]
// CHECK-NEXT: (run) nonsense unavailable: no such event
// CHECK-NEXT: (run) own [[#TOTAL:]] icount
// CHECK-NEXT: inner faults 20{{[0-9][0-9]}} perf
// CHECK-NEXT: inner flops 1000 icount
// CHECK-NEXT: inner nonsense unavailable
// CHECK-NEXT: inner own [[#INNER:]] icount
// CHECK-NEXT: outer faults 3{{[01][0-9][0-9]}} perf
// CHECK-NEXT: outer flops 1500 icount
// CHECK:      outer own [[#OUTER:]] icount
// CHECK-NEXT: team faults 4{{[0-2][0-9][0-9]}} perf
// CHECK-NEXT: team flops 2000 icount
// CHECK:      worker faults 40{{[0-9][0-9]}} perf
// CHECK-NEXT: worker flops 2000 icount
// CHECK:      total [[#TOTAL]]
// CHECK-NEXT: region inner [[#INNER]]
// CHECK-NEXT: region outer [[#OUTER]]

// RUN: %if papi %{ icount run -o papi.yaml -e perf::PAGE-FAULTS -- ./test %}
// RUN: %if papi %{ %list_events papi.yaml | grep '^worker perf::PAGE-FAULTS 40.. papi' %}

// RUN: env ICOUNT_STATEV=log.ev.gz ICOUNT_EVENTS=flops ICOUNT_OUTPUT=log.yaml ./test
// RUN: (%check_log log.ev.gz && %list_events log.yaml) | FileCheck %s --check-prefix=LOG
// LOG:      region=outer region_calls 1
// LOG-NEXT: region=outer region_2=inner region_calls 1
// LOG-NEXT: region=outer region_2=inner region_instructions {{[1-9]}}
// LOG-NEXT: region=outer region_2=inner region_ticks {{[1-9]}}
// LOG-NEXT: region=outer region_2=inner flops 500
// LOG:      region=outer region_instructions [[#OUTER:]]
// LOG:      region=outer flops 1500
// LOG-COUNT-4: region=worker flops 500
// LOG:      region=team flops 2000
// LOG:      region outer [[#OUTER]]

// RUN: env ICOUNT_EVENTS='a#b#c' ./test 2>&1 | FileCheck %s --check-prefix=MALFORMED
// MALFORMED: icount: ICOUNT_EVENTS is ignored: the event 'a#b#c' has more than one '#'
#include "Inputs/work.h"

#include <icount.h>

static void work(void) { fault_pages(1000), compute(100); }

static void *worker(void *unused) {
  icount_begin("worker"), work(), icount_end("worker");
  return unused;
}

int main(void) {
  work();
  icount_begin("outer");
  work();
  for (int i = 0; i < 2; i++)
    icount_begin("inner"), work(), icount_end("inner");
  icount_pause(), work(), work(), work(), icount_resume();
  icount_end("outer");

  icount_begin_process("team");
  in_threads(worker);
  icount_end("team");
}
