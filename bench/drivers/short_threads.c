/* Starts argv[1] threads that do next to nothing, a few at a time. */
#include <pthread.h>
#include <stdlib.h>

enum { AT_ONCE = 4 };

static void *work(void *argument) {
  for (volatile int i = 0; i < 100; i++)
    ;
  return argument;
}

int main(int argc, char **argv) {
  for (int left = argc > 1 ? atoi(argv[1]) : 0; left > 0; left -= AT_ONCE) {
    pthread_t threads[AT_ONCE];
    for (int i = 0; i < AT_ONCE; i++)
      if (pthread_create(&threads[i], NULL, work, NULL))
        return 1;
    for (int i = 0; i < AT_ONCE; i++)
      pthread_join(threads[i], NULL);
  }
}
