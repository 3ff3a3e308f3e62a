/* Starts argv[1] copies of itself that do nothing, one after another. */
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>

int main(int argc, char **argv, char **environment) {
  char *child[] = {argv[0], NULL};
  for (int left = argc > 1 ? atoi(argv[1]) : 0; left > 0; left--) {
    pid_t pid;
    int status;
    if (posix_spawn(&pid, child[0], NULL, NULL, child, environment) ||
        waitpid(pid, &status, 0) != pid || status != 0)
      return 1;
  }
}
