/* Per-thread instruction counters. Link with -licount_rt. */
#ifndef ICOUNT_PERF_COUNTER_H
#define ICOUNT_PERF_COUNTER_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* By type: integers of up to 32 bits, 64-bit integers, floats and doubles. A vector instruction
 * counts once, under the type of its elements. */
typedef struct perf_counter {
  uint64_t i, l, f, d;
} perf_counter;

typedef struct perf_counter_array {
  perf_counter mov, movrr, cmov, cmp, add, sub, mul, div;
#ifdef __cplusplus
  perf_counter xor_;
#else
  /* clang-format off */
  perf_counter xor;
  /* clang-format on */
#endif
  uint64_t lea, cvtsi2sdq, cvtsd2siq, cvtss2sil, cvtsi2ssl;
  uint64_t call, ret, jmp, ljmp, cjmp, shift, push, noti;
} perf_counter_array;

#pragma GCC visibility push(default)

/* Optional, and harmless to repeat. */
void init_perf_counters(void);

/* This thread's counters, brought up to date. They never move, and outlive the thread. What the
 * program adds to them is kept, and is reported apart from what was measured. */
perf_counter_array *get_perf_counters(void);

/* Prints the counters of every thread, running or ended, to stdout. */
void print_perf_counters(void);

/* Writes the report so far to a new file: `prefix`, the time of day, and ".yaml". */
void dump_perf_counters(const char *prefix);

/* Clears the counters of every thread, running or ended. Counting goes on. */
void terminate_perf_counters(void);

#pragma GCC visibility pop

#ifdef __cplusplus
}
#endif

#endif
