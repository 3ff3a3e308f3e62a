// The preload library under a program that was not built with icount, and that forks and execs.
// REQUIRES: perf-events
// RUN: %fresh_folder && gcc %s -o plain
// RUN: env %preload ICOUNT_EVENTS=page-faults#faults,nonsense ./plain >out 2>err
// RUN: test "$(cat out)" = done
// RUN: FileCheck %s --input-file err --implicit-check-not=faults
// CHECK: faults: 10{{[0-9][0-9]}} (plain[{{[0-9]+}}], from perf
// CHECK: icount: nonsense is not available: no such event
// CHECK: faults: 2{{[0-2][0-9][0-9]}} (plain[
// CHECK: faults: 4{{[0-3][0-9][0-9]}} (plain[

// With libmonitor's calls as well it measures once.
// RUN: env %preload ICOUNT_EVENTS=page-faults ./plain monitor 2>&1 \
// RUN:   | FileCheck %s --check-prefix=MONITOR --implicit-check-not=faults
// MONITOR: page-faults: 3{{[0-2][0-9][0-9]}} (plain[
// MONITOR-NEXT: finished

// The default events, for a program that closes stderr before it ends. Its status stays.
// RUN: not env %preload cat missing 2>&1 | FileCheck %s --check-prefix=DEFAULT
// DEFAULT: PAPI_TOT_INS{{(: [1-9]| is not available: )}}
// DEFAULT: PAPI_L1_ICM{{(: [1-9]| is not available: )}}

// RUN: env %preload ICOUNT_EVENTS=perf::TASK-CLOCK true 2>&1 | grep '^perf::TASK-CLOCK: [1-9]'
// RUN: test "$(echo *)" = "err out plain"
#define _GNU_SOURCE
#include "Inputs/work.h"

#include <dlfcn.h>

static void *fault_1000(void *unused) { return fault_pages(1000), unused; }

static void act_as_libmonitor(int argc, char **argv) {
  void *(*init)(int *, char **, void *) = dlsym(RTLD_DEFAULT, "monitor_init_process");
  void (*fini)(int, void *) = dlsym(RTLD_DEFAULT, "monitor_fini_process");
  fault_pages(1000);
  init(&argc, argv, NULL);
  fault_pages(2000);
  fini(0, NULL);
  fputs("finished\n", stderr);
}

static void start_children(char *self) {
  if (fork() == 0)
    fault_pages(1000), exit(0);
  await_child();
  if (fork() == 0)
    execl(self, self, "execed", NULL), _exit(1);
  await_child();
}

int main(int argc, char **argv) {
  if (argc == 1) {
    in_threads(fault_1000);
    start_children(argv[0]);
    puts("done");
  } else if (strcmp(argv[1], "monitor") == 0) {
    act_as_libmonitor(argc, argv);
  } else {
    fault_pages(2000);
  }
}
