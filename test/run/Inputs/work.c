/* usage: work ACTION...
 * A number is that many calls of `tick`, which is two instructions. For the others, see `act`. */
#include <icount.h>

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { NOBODY = 65534 };

__attribute__((noinline)) void tick(void) { __asm__ volatile("nop"); }
__attribute__((noinline)) void tock(void) { __asm__ volatile("nop"); }

static void ticks(long count) {
  while (count-- > 0)
    tick();
}

static void fork_and_wait(void) {
  if (fork() > 0)
    wait(NULL);
}

static void benchmark(long iterations) {
  icount_begin("benchmark");
  ticks(10 * iterations);
  icount_end_n("benchmark", iterations);
}

static void say(const char *word) {
  puts(word);
  fflush(stdout);
}

static void act(char **words) {
  const char *word = words[0], *equals = strchr(word, '=');
  long value = atol(equals ? equals + 1 : word);
  if (strcmp(word, "tock") == 0)
    tock();
  else if (strcmp(word, "fork") == 0)
    fork_and_wait();
  else if (strcmp(word, "exec") == 0)
    execv(words[1], words + 1);
  else if (strcmp(word, "ready") == 0)
    say(word);
  else if (strcmp(word, "read") == 0)
    getchar();
  else if (strcmp(word, "drop") == 0 && (chdir("/") != 0 || setuid(NOBODY) != 0))
    abort();
  else if (strstr(word, "benchmark=") == word)
    benchmark(value);
  else if (strstr(word, "raise=") == word)
    raise((int)value);
  else if (strstr(word, "_exit=") == word)
    _exit((int)value);
  else
    ticks(value);
}

int main(int argc, char **argv) {
  for (int i = 1; i < argc; i++)
    act(argv + i);
  return 0;
}
