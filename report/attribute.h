/* Turns one function's counters into the figures of a report. */
#ifndef ICOUNT_REPORT_ATTRIBUTE_H
#define ICOUNT_REPORT_ATTRIBUTE_H

#include "report/store.h"

struct attribution {
  struct store *store;
  struct profile *profile;
  struct walk walk;
  bool is_corrupt;
  /* Since the caller last cleared it: calls of _exit and exec that did not come back, less those
   * made by vfork children. */
  int64_t final_calls;
  uint64_t *executed; /* by cost, within one function */
  uint32_t *touched, touched_count, executed_capacity, touched_capacity;
};

bool any_counted(const uint64_t *counters, uint32_t count);

void attribute_to_thread(struct attribution *state, struct stored_function *function,
                         const uint64_t *counters, struct counts *counts);

/* For the profile's total this also lists lines and callees. */
void attribute_to_scope(struct attribution *state, struct stored_function *function,
                        const uint64_t *counters, struct scope *scope);

#endif
