// The runtime finds an executable's counters by their section and a note.
// RUN: %oracle -o %t.data -O2 -fno-zero-initialized-in-bss %s
//
// Without the note the program still runs, and the report names the cause.
// RUN: %count_cc -O2 %s %runtime -o %t && objcopy --remove-section=.note.icount %t
// RUN: env ICOUNT_OUTPUT=%t.yaml %t && FileCheck %s < %t.yaml
// CHECK: exact: false
// CHECK: counts-lost{{.*}}lacks its section .note.icount

#include <pthread.h>
#include <stddef.h>

volatile int sink;

static void *work(void *unused) {
  sink++;
  return unused;
}

int main(void) {
  pthread_t thread;
  return pthread_create(&thread, NULL, work, NULL) || pthread_join(thread, NULL) || sink != 1;
}
