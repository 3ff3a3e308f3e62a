/* The program's side of scenario.py: named cases, and work whose cost is known. */
#ifndef ICOUNT_TEST_SCENARIO_H
#define ICOUNT_TEST_SCENARIO_H

#include "test/support/spin.h"

#include <assert.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define UNCOUNTED __attribute__((noinline, no_profile_instrument_function))

/* Does the same as assert, but is meant for expressions with side effects. */
#define MUST(condition) ((condition) ? (void)0 : __assert_fail(#condition, __FILE__, __LINE__, ""))

struct scenario_case {
  const char *name;
  void (*run)(void);
};

#define CASE(name)                                                                                 \
  static void name(void) __asm__(#name);                                                           \
  __attribute__((used, section("cases"))) static struct scenario_case case_##name = {#name, name}; \
  static void name(void)

/* For a case that starts the program again. */
static char *program_path;

/* Not counted, so that a case's function is the first counted code to run. */
UNCOUNTED int main(int argc, char **argv) { // NOLINT(misc-definitions-in-headers)
  extern struct scenario_case __start_cases[], __stop_cases[];
  program_path = argv[0];
  for (struct scenario_case *each = __start_cases; each < __stop_cases; each++)
    if (argc == 2 && strcmp(each->name, argv[1]) == 0) {
      each->run();
      return 0;
    }
  return 2;
}

static inline pthread_t start_thread(void *(*routine)(void *), long argument) {
  pthread_t thread;
  MUST(pthread_create(&thread, NULL, routine, (void *)argument) == 0);
  return thread;
}

static inline void join_thread(pthread_t thread) { MUST(pthread_join(thread, NULL) == 0); }

static inline void *spin_routine(void *turns) {
  spin((long)turns);
  return NULL;
}

static inline void spin_in_thread(long turns) { join_thread(start_thread(spin_routine, turns)); }

static inline void await_child(pid_t child, int expected_status) {
  int status;
  MUST(child > 0 && waitpid(child, &status, 0) == child && status == expected_status);
}

static inline void spin_in_child(long turns) {
  pid_t child = fork();
  if (child == 0) {
    spin(turns);
    exit(0);
  }
  await_child(child, 0);
}

/* All zeros is a semaphore at zero in glibc, so a static one needs no sem_init. */
UNCOUNTED __attribute__((unused)) static void await(sem_t *semaphore) {
  while (sem_wait(semaphore))
    ;
}

#endif
