/* What the benchmark programs share. Each takes a number of rounds and prints a checksum. */
#ifndef ICOUNT_BENCH_COMMON_H
#define ICOUNT_BENCH_COMMON_H

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static inline int rounds_asked(int argc, char **argv) { return argc > 1 ? atoi(argv[1]) : 1; }

static inline uint32_t next_random(uint64_t *state) {
  *state = *state * 6364136223846793005U + 1442695040888963407U;
  return (uint32_t)(*state >> 33);
}

/* Fills `text` with words whose frequencies are skewed, as in prose. */
static inline void make_text(char *text, size_t size) {
  uint64_t state = 1;
  size_t used = 0;
  while (used + 16 < size) {
    uint64_t word = next_random(&state) % (1U << (2 + next_random(&state) % 12));
    for (uint32_t letters = 2 + next_random(&word) % 8; letters; letters--)
      text[used++] = "eeettaaooiinnsshrdlcumwfgypbvk"[next_random(&word) % 30];
    text[used++] = next_random(&state) % 12 ? ' ' : '\n';
  }
  memset(text + used, ' ', size - used);
}

#endif
