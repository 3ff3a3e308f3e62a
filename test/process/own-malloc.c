// The program replaces malloc and the string functions with counted code of its own. The runtime
// must not call back into them.
// RUN: %scenario %s %S/Inputs/own-searches.c -fno-builtin --forms every-run,executable,tls,library
#include "test/support/scenario.h"

#include <stdatomic.h>

enum { HEADER = 16 };

static _Alignas(HEADER) char heap[1 << 20];
static atomic_size_t heap_used, allocations, lengths_taken;

__attribute__((noinline)) void *malloc(size_t size) {
  allocations++;
  char *block = heap + atomic_fetch_add(&heap_used, (size + 2 * HEADER - 1) / HEADER * HEADER);
  *(size_t *)block = size;
  return block + HEADER;
}

void free(void *ptr) { (void)ptr; }

void *calloc(size_t nmemb, size_t size) { return malloc(nmemb * size); }

void *realloc(void *ptr, size_t size) {
  size_t old_size = ptr ? *(size_t *)((char *)ptr - HEADER) : 0;
  return memcpy(malloc(size), ptr ? ptr : "", old_size < size ? old_size : size);
}

__attribute__((noinline)) size_t strlen(const char *s) {
  const char *end = s;
  for (lengths_taken++; *end; end++)
    __asm__ volatile("");
  return end - s;
}

static void print_tallies(void) {
  char text[64];
  MUST(write(1, text, sprintf(text, "%zu %zu\n", allocations, lengths_taken)) > 0);
}

// EXPECT: functions.malloc.calls == int(output.split()[0]) >= 2
// EXPECT: functions.strlen.calls == int(output.split()[1]) == 1
// EXPECT: "malloc" not in total.external_calls
// EXPECT: work(total) == spins(10)
CASE(called_by_the_program_and_by_libc) {
  free(malloc(10));
  MUST(strlen(strdup("four")) == 4);
  spin_in_thread(10);
  print_tallies();
}

// EXPECT: [functions[name].calls for name in ("strstr", "strcasestr", "memmem")] == [1, 1, 1]
// EXPECT: not {"strstr", "strcasestr", "memmem"} & {*total.external_calls, *total.external_bytes}
CASE(defined_in_another_file) {
  MUST(strstr("text", "x") && strcasestr("text", "x") && memmem("text", 4, "x", 1));
}
