/* The runtime's one lock, and its way out when memory runs short. */
#ifndef ICOUNT_RUNTIME_GUARD_H
#define ICOUNT_RUNTIME_GUARD_H

#include "report/arena.h"

#include <stdbool.h>

/* Any other model may call malloc on a thread's first access. */
#define THREAD_LOCAL _Thread_local __attribute__((tls_model("initial-exec")))

/* For what lives as long as the process. Use it under the lock. */
extern struct arena runtime_arena;

/* Ends the innermost `attempt`, which returns false. It serves as any arena's `exhausted`. */
_Noreturn void give_up(struct arena *unused);
bool attempt(void (*work)(void *), void *argument);

/* An attempt with the lock held and signals blocked, in a runtime that has been started. It nests,
 * keeps errno, and notes a failure in the report. */
bool with_lock(void (*work)(void *), void *argument);

/* In the child of a fork, before anything is counted. Another thread may have held the lock. */
void forget_parent(void);

#endif
