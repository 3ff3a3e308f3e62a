/* Each region is one benchmark, which the gate compares by itself. */
#include "words.h"

#include <icount.h>
#include <stdio.h>

enum { ITERATIONS = 100 };

static void measure(const char *name, size_t (*count)(const char *), const char *text) {
  size_t words = 0;
  icount_begin(name);
  for (int i = 0; i < ITERATIONS; i++)
    words = count(text);
  icount_end_n(name, ITERATIONS);
  printf("%s: %zu\n", name, words);
}

int main(void) {
  const char *text = "count what ran and not how long it took and the count stays the same";
  measure("words", count_words, text);
  measure("distinct", count_distinct_words, text);
}
