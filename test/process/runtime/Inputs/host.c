// Built without icount. Loads the libraries that it is given, and runs each on two threads.
#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>

enum { MOST_LIBRARIES = 1000 };

static void (*work[MOST_LIBRARIES + 1])(long turns);
static pthread_barrier_t loaded;

static void *run_all(void *turns) {
  pthread_barrier_wait(&loaded);
  for (int i = 0; work[i]; i++)
    work[i]((long)turns);
  return NULL;
}

int main(int argc, char **argv) {
  pthread_t older_than_the_runtime;
  pthread_barrier_init(&loaded, NULL, 2);
  pthread_create(&older_than_the_runtime, NULL, run_all, (void *)200);
  for (int i = 1; i < argc && i <= MOST_LIBRARIES; i++) {
    void *library = dlopen(argv[i], RTLD_NOW);
    if (!library) {
      fprintf(stderr, "%s\n", dlerror());
      return 1;
    }
    work[i - 1] = dlsym(library, "library_work");
  }
  run_all((void *)10);
  return pthread_join(older_than_the_runtime, NULL);
}
