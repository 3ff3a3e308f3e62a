// RUN: %scenario %s
#include "test/support/scenario.h"

#include <icount.h>
#include <setjmp.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/mman.h>
#include <sys/time.h>

enum { PAGE = 4096 };

static atomic_long handled;

static void handler(int number) {
  (void)number;
  spin(7);
  handled++;
}

UNCOUNTED static void handle(int number, void (*function)(int)) {
  struct sigaction action = {.sa_handler = function, .sa_flags = SA_ONSTACK | SA_RESTART};
  MUST(sigaction(number, &action, NULL) == 0);
}

// What the kernel needs and one page, with a guard below to catch a runtime that needs more.
UNCOUNTED static void use_small_alternate_stack(void) {
  size_t size = sysconf(_SC_MINSIGSTKSZ) + PAGE;
  char *memory = mmap(NULL, PAGE + size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
  MUST(mprotect(memory, PAGE, PROT_NONE) == 0);
  MUST(sigaltstack(&(stack_t){.ss_sp = memory + PAGE, .ss_size = size}, NULL) == 0);
}

UNCOUNTED static void *raise_on_alternate_stack(void *unused) {
  use_small_alternate_stack();
  raise(SIGUSR1);
  return unused;
}

// EXPECT: work(total) == spins(7, 7)
// EXPECT: len(threads) == 2
CASE(handler_on_an_alternate_stack) {
  handle(SIGUSR1, handler);
  raise_on_alternate_stack(NULL);
  join_thread(start_thread(raise_on_alternate_stack, 0));
}

static sigjmp_buf recovery;

static void recover(int number) { siglongjmp(recovery, number); }

// EXPECT: work(total) == spins(10, 3000)
CASE(handler_jumps_out) {
  handle(SIGUSR1, recover);
  if (!sigsetjmp(recovery, 1)) {
    spin(10);
    raise(SIGUSR1);
    spin(200);
  }
  spin(3000);
}

static void set_timer(long microseconds) {
  struct timeval period = {0, microseconds};
  setitimer(ITIMER_REAL, &(struct itimerval){period, period}, NULL);
}

static void under_a_timer(void (*step)(void)) {
  long steps = 0;
  handle(SIGALRM, handler);
  set_timer(100);
  for (; handled < 200; steps++)
    step();
  handle(SIGALRM, SIG_IGN);
  printf("%ld %ld\n", steps, handled);
}

static void same_function(void) { spin(7); }

// The handler runs the very code that it interrupts.
// WITH: --varies
// EXPECT: work(total) == spins(7, times=sum(map(int, output.split())))
CASE(timer_interrupts_counting) { under_a_timer(same_function); }

static void in_a_thread(void) {
  sigset_t alarm;
  sigemptyset(&alarm);
  sigaddset(&alarm, SIGALRM);
  pthread_sigmask(SIG_UNBLOCK, &alarm, NULL);
  pthread_t thread = start_thread(spin_routine, 7);
  pthread_sigmask(SIG_BLOCK, &alarm, NULL);
  join_thread(thread);
}

// WITH: --varies
// EXPECT: work(total) == spins(7, times=sum(map(int, output.split())))
CASE(timer_interrupts_threads_that_start_and_end) { under_a_timer(in_a_thread); }

static void in_a_region(void) {
  icount_begin("region");
  spin(7);
  icount_end("region");
}

// WITH: --varies
// EXPECT: work(total) == spins(7, times=sum(map(int, output.split())))
// EXPECT: regions.region.calls == int(output.split()[0])
CASE(timer_interrupts_regions) { under_a_timer(in_a_region); }

// WITH: --varies
// EXPECT: functions.timer_interrupts_the_report.calls == len(files) == 1
CASE(timer_interrupts_the_report) {
  handle(SIGALRM, handler);
  set_timer(50);
}
