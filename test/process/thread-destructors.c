// Destructors of thread-specific data may run after the runtime's own.
// RUN: %scenario %s
#include "test/support/scenario.h"

#include <limits.h>

static pthread_key_t key;
static sem_t in_last_round, other_thread_done;

static void destroy(void *rounds) {
  spin(50);
  pthread_setspecific(key, (char *)rounds - 1);
}

UNCOUNTED static void *set_key(void *rounds) {
  pthread_setspecific(key, rounds);
  return NULL;
}

static void *spin_and_set_key(void *rounds) {
  spin(7);
  return set_key(rounds);
}

// EXPECT: work(total) == spins(7, 50, 50, 50, 50, times=10)
CASE(every_round) {
  pthread_key_create(&key, destroy);
  for (int i = 0; i < 10; i++)
    join_thread(start_thread(spin_and_set_key, PTHREAD_DESTRUCTOR_ITERATIONS));
}

// EXPECT: work(total) == spins(50, times=10)
CASE(destructor_is_the_first_counted_code) {
  pthread_key_create(&key, destroy);
  for (int i = 0; i < 10; i++)
    join_thread(start_thread(set_key, 1));
}

static void linger(void *rounds) {
  if ((long)rounds == 1) {
    sem_post(&in_last_round);
    await(&other_thread_done);
    spin(100000);
  }
  pthread_setspecific(key, (char *)rounds - 1);
}

// If the dying thread's block were given to the new one, its late work would be in the wrong place.
// EXPECT: work(total) == spins(7, 100000, 1000)
// EXPECT: sorted(thread.instructions // 1000 for thread in threads) == [0, 2, 200]
CASE(new_thread_while_one_is_dying) {
  pthread_key_create(&key, linger);
  pthread_t dying = start_thread(spin_and_set_key, PTHREAD_DESTRUCTOR_ITERATIONS);
  await(&in_last_round);
  spin_in_thread(1000);
  sem_post(&other_thread_done);
  join_thread(dying);
}
