/* Work whose events are known in advance, and a way to expect them. */
#ifndef WORK_H
#define WORK_H

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#define EXPECT(condition)                                                                          \
  ((condition) ? (void)0 : (fprintf(stderr, "line %d: %s\n", __LINE__, #condition), exit(1)))

#define EXPECT_BETWEEN(value, least, most) expect_between(__LINE__, value, least, most)
#define EXPECT_EQUAL(value, expected) EXPECT_BETWEEN(value, expected, expected)
#define EXPECT_TEXT(text, part) EXPECT((text) && strstr(text, part))

/* Stacks and libraries are paged in, too. */
#define EXPECT_FAULTS(value, pages) EXPECT_BETWEEN(value, pages, (pages) + 99)

static inline void expect_between(int line, long long value, long long least, long long most) {
  if (value >= least && value <= most)
    return;
  fprintf(stderr, "line %d: %lld is not in %lld..%lld\n", line, value, least, most);
  exit(1);
}

static inline void fault_pages(size_t pages) {
  size_t size = pages * 4096;
  char *memory =
      (char *)mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  madvise(memory, size, MADV_NOHUGEPAGE);
  for (size_t i = 0; i < size; i += 4096)
    ((volatile char *)memory)[i] = 1;
  munmap(memory, size);
}

/* At -O2 a round is these five instructions, a decrement and a branch: two loads, a store, one
 * operation on doubles and four on floats. */
__attribute__((noinline, unused)) static void compute(long rounds) {
  static __thread double cell;
  double *address = &cell;
  __asm__("" : "+r"(address), "+r"(rounds));
#ifdef __clang__
#pragma nounroll
#endif
  do
    __asm__ volatile("movsd (%0), %%xmm0; addsd (%0), %%xmm0; movsd %%xmm0, (%0);"
                     "xorps %%xmm1, %%xmm1; mulps %%xmm1, %%xmm1"
                     :
                     : "r"(address)
                     : "xmm0", "xmm1", "memory");
  while (--rounds);
}

enum { THREADS = 4 };

/* The arguments are 1 to THREADS. */
static inline void in_threads(void *(*work)(void *)) {
  pthread_t threads[THREADS];
  for (long i = 0; i < THREADS; i++)
    EXPECT(pthread_create(&threads[i], NULL, work, (void *)(i + 1)) == 0);
  for (int i = 0; i < THREADS; i++)
    pthread_join(threads[i], NULL);
}

static inline void await_child(void) {
  int status;
  EXPECT(wait(&status) > 0 && status == 0);
}

#endif
