/* If TIMER_SIGNALS names a file, interrupts the program as often as lets it advance, runs counted
 * code in each handler, and at exit writes the number of signals to that file. */
#define _GNU_SOURCE
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { MOST_SIGNALS = 5000, LONGEST_DELAY_NS = 100000000 };

void work_in_handler(void);

static timer_t timer;
static volatile int signals;

/* The delay settles just above the cost of returning from the handler. */
static void on_timer(int number, siginfo_t *info, void *context) {
  static greg_t last_place;
  static long delay_ns = 2000;
  greg_t place = ((ucontext_t *)context)->uc_mcontext.gregs[REG_RIP];
  delay_ns += place == last_place ? delay_ns / 32 + 1 : -delay_ns / 8;
  last_place = place;
  work_in_handler();
  if (++signals < MOST_SIGNALS && delay_ns < LONGEST_DELAY_NS)
    timer_settime(timer, 0, &(struct itimerspec){.it_value.tv_nsec = delay_ns}, NULL);
}

__attribute__((constructor)) static void start(void) {
  if (!getenv("TIMER_SIGNALS"))
    return;
  struct sigaction action = {.sa_sigaction = on_timer, .sa_flags = SA_SIGINFO | SA_RESTART};
  sigaction(SIGALRM, &action, NULL);
  timer_create(CLOCK_MONOTONIC, NULL, &timer);
  raise(SIGALRM);
}

__attribute__((destructor)) static void stop(void) {
  const char *path = getenv("TIMER_SIGNALS");
  if (!path)
    return;
  signal(SIGALRM, SIG_IGN);
  FILE *file = fopen(path, "w");
  fprintf(file, "%d\n", signals);
  fclose(file);
}
