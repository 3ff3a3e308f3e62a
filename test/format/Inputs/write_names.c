/* Writes a report with each NUL-terminated string of its input as a word, a value and a key. */
#include "report/profile.h"

#include <stdio.h>
#include <stdlib.h>

static void give_up(struct arena *arena) {
  (void)arena;
  abort();
}

static bool put(void *stream, const char *bytes, size_t size) {
  return fwrite(bytes, 1, size, stream) == size;
}

int main(void) {
  struct arena arena = {.exhausted = give_up};
  struct profile *profile = profile_create(&arena);
  char *text = NULL;
  size_t capacity;
  for (uint64_t pid = 1; getdelim(&text, &capacity, '\0', stdin) > 0; pid++) {
    table_append(&arena, &profile_add_process(profile, pid)->command, arena_copy(&arena, text));
    tally_add(&arena, &profile->total.counts.external_calls, text, pid);
    profile_region(profile, text)->calls = pid;
  }
  return !profile_write_yaml(profile, put, stdout);
}
