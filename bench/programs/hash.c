/* xxHash on short and long keys, and a word count in stb_ds's hash map (Debian: libxxhash-dev,
 * libstb-dev). */
#define XXH_STATIC_LINKING_ONLY
#define XXH_IMPLEMENTATION
#define STB_DS_IMPLEMENTATION
#include "common.h"
#include <stb/stb_ds.h>
#include <stdio.h>
#include <xxhash.h>

enum { SIZE = 1 << 18 };

static uint64_t hash_pieces(const char *text, size_t longest, uint64_t *state) {
  uint64_t sum = 0;
  for (size_t start = 0, length; start + longest < SIZE; start += length) {
    length = 1 + next_random(state) % longest;
    sum += XXH32(text + start, length, 1) + XXH64(text + start, length, 2);
    sum += XXH3_64bits(text + start, length);
  }
  return sum;
}

static size_t distinct_words(const char *text) {
  struct {
    uint64_t key;
    int value;
  } *counts = NULL;
  for (size_t start = 0, end = 0; end < SIZE; end++)
    if (text[end] <= ' ') {
      uint64_t key = XXH3_64bits(text + start, end - start);
      int seen = hmget(counts, key);
      hmput(counts, key, seen + 1);
      start = end + 1;
    }
  size_t words = hmlenu(counts);
  hmfree(counts);
  return words;
}

int main(int argc, char **argv) {
  static char text[SIZE];
  uint64_t sum = 0, state = 1;
  make_text(text, SIZE);
  for (int round = rounds_asked(argc, argv); round > 0; round--) {
    for (size_t longest = 16; longest < SIZE; longest *= 2)
      sum += hash_pieces(text, longest, &state);
    sum += distinct_words(text);
  }
  printf("%llu\n", (unsigned long long)sum);
}
