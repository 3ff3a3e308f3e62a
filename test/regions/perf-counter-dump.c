// RUN: %fresh_folder
// RUN: %count_cc -I%{source} -O2 %s %runtime -o program
// RUN: env ICOUNT_OUTPUT=final.yaml ./program 2>&1 | FileCheck %s
// RUN: %expect first-*.yaml 'work(total) == spins(10)' 'perf_counters == {"add.i": 89}'
// RUN: %expect second-*.yaml 'work(total) == spins(10, 200)' 'perf_counters == {"add.i": 89}'
// RUN: %expect final.yaml 'work(total) == spins(10, 200)' 'perf_counters == {"add.i": 89}'
// RUN: ls | grep -E '^quick-[0-9].*\.yaml$' | count 100
//
// RUN: rm *.yaml && icount run -o run.yaml -- ./program
// RUN: %expect second-*.yaml 'work(total) == spins(10, 200)'
// RUN: %expect run.yaml 'work(total) == spins(10, 200)' 'perf_counters == {"add.i": 89}'
//
// Without the plugin there are only the program's own additions.
// RUN: rm *.yaml && %plain_cc -I%{source} -O2 %s %runtime -o plain
// RUN: env ICOUNT_OUTPUT=final.yaml ./plain 2>&1 | FileCheck %s
// RUN: %expect first-*.yaml 'total.instructions == 0' 'perf_counters == {"add.i": 89}'
// RUN: %expect final.yaml 'total.instructions == 0' 'perf_counters == {"add.i": 89}'
#include "test/support/spin.h"

#include <icount/perf-counter.h>

int main(void) {
  spin(10);
  get_perf_counters()->add.i += 89;
  dump_perf_counters("first-");
  spin(200);
  dump_perf_counters("second-");
  for (int i = 0; i < 100; i++)
    dump_perf_counters("quick-");
  // CHECK: icount: {{.*}}missing/{{.*}}No such file or directory
  dump_perf_counters("missing/");
}
