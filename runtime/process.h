#ifndef ICOUNT_RUNTIME_PROCESS_H
#define ICOUNT_RUNTIME_PROCESS_H

/* Runs under the lock before anything else: once in a new program, and once in each forked child. */
void start_process(void);

/* Loads libicount_events if the environment asks for what it does. */
void load_events_library(void);

#endif
