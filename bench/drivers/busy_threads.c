/* Linked with --wrap=main: runs a program's main in argv[2] threads at once. */
#include <pthread.h>
#include <stdlib.h>

enum { MOST_THREADS = 64 };

int program_main(int argc, char **argv) __asm__("__real_main");
int threaded_main(int argc, char **argv) __asm__("__wrap_main");

static void *run_program(void *argv) {
  program_main(2, argv);
  return NULL;
}

int threaded_main(int argc, char **argv) {
  pthread_t threads[MOST_THREADS];
  int count = argc > 2 ? atoi(argv[2]) : 1;
  for (int i = 0; i < count; i++)
    if (i == MOST_THREADS || pthread_create(&threads[i], NULL, run_program, argv))
      return 1;
  for (int i = 0; i < count; i++)
    pthread_join(threads[i], NULL);
  return 0;
}
