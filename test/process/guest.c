// The runtime leaves alone whatever the program can observe.
// RUN: %scenario %s
#include "test/support/scenario.h"

#include <errno.h>
#include <icount.h>
#include <icount/perf-counter.h>
#include <malloc.h>
#include <signal.h>
#include <xmmintrin.h>

struct state {
  int error, first_free_descriptor;
  unsigned float_control;
  size_t allocated;
  sigset_t mask;
};

UNCOUNTED static void observe(struct state *state) {
  memset(state, 0, sizeof *state);
  state->error = errno;
  close(state->first_free_descriptor = dup(1));
  state->float_control = _mm_getcsr();
  state->allocated = mallinfo2().uordblks;
  pthread_sigmask(SIG_BLOCK, NULL, &state->mask);
}

UNCOUNTED static void *leaves_no_trace(void *action) {
  struct state before, after;
  sigset_t blocked;
  sigemptyset(&blocked);
  sigaddset(&blocked, SIGUSR2);
  pthread_sigmask(SIG_BLOCK, &blocked, NULL);
  _MM_SET_ROUNDING_MODE(_MM_ROUND_UP);
  errno = EDOM;
  observe(&before);
  ((void (*)(void))action)();
  observe(&after);
  // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison)
  MUST(memcmp(&before, &after, sizeof before) == 0);
  return NULL;
}

static void just_spin(void) { spin(10); }

// EXPECT: work(total) == spins(10, 10)
CASE(first_entry) {
  leaves_no_trace(just_spin);
  join_thread(start_thread(leaves_no_trace, (long)just_spin));
}

static void use_the_api(void) {
  icount_begin_process("process");
  icount_begin("thread");
  icount_pause();
  icount_resume();
  spin(10);
  icount_instructions();
  get_perf_counters();
  icount_end("thread");
  icount_end("process");
}

// EXPECT: work(regions.thread) == spins(10)
CASE(api_calls) { join_thread(start_thread(leaves_no_trace, (long)use_the_api)); }

static void fork_and_wait(void) {
  if (fork())
    wait(NULL);
}

// Both sides make the comparison.
// EXPECT: len(processes) == 2
CASE(forking) { leaves_no_trace(fork_and_wait); }

// EXPECT: work(total) == spins(10)
CASE(no_handlers_and_no_descriptors) {
  spin(10);
  for (int number = 1; number < 32; number++) {
    struct sigaction action;
    sigaction(number, NULL, &action);
    MUST(action.sa_handler == SIG_DFL || action.sa_handler == SIG_IGN);
  }
  MUST(dup(1) == 3);
}

__attribute__((noinline, used)) static double weigh(long a, long b, long c, long d, long e, long f,
                                                    long on_stack, double x, __m128d y,
                                                    long double z) {
  return a + 2 * b + 3 * c + 4 * d + 5 * e + 6 * f + 7 * on_stack + x * y[0] * y[1] + (double)z;
}

UNCOUNTED static void *pass_arguments(void *unused) {
  MUST(weigh(1, 10, 100, 1000, 10000, 100000, 1000000, 0.5, (__m128d){2, 0.25}, 0.5L) ==
       7654321.75);
  return unused;
}

// EXPECT: functions.weigh.calls == 1
CASE(arguments_survive_the_first_entry) { join_thread(start_thread(pass_arguments, 0)); }
