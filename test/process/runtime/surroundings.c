// The report is where it was asked for, whatever the program does to its surroundings.
// RUN: umask 022 && %scenario %s
// RUN: find %t -name '*.yaml' ! -perm 644 | count 0
#include "test/support/scenario.h"

#include <sys/resource.h>
#include <sys/stat.h>

static void work_everywhere(void) {
  spin(10);
  spin_in_thread(200);
  spin_in_child(3000);
}

// EXPECT: work(total) == spins(10, 200, 3000)
CASE(changes_directory) {
  MUST(mkdir("below", 0700) == 0 && chdir("below") == 0);
  work_everywhere();
}

// WITH: --only alone --env ICOUNT_OUTPUT=named.yaml
// EXPECT: files == ["named.yaml"]
CASE(changes_directory_with_a_relative_name) {
  MUST(mkdir("below", 0700) == 0 && chdir("below") == 0);
}

// EXPECT: work(total) == spins(10, 200, 3000)
CASE(changes_umask) {
  umask(0777);
  work_everywhere();
}

// EXPECT: work(total) == spins(10, 200, 3000)
CASE(closes_every_descriptor) {
  closefrom(0);
  work_everywhere();
}

// A descriptor that the runtime had kept would now be the program's file.
// EXPECT: work(total) == spins(10, 200, 3000)
CASE(reuses_every_descriptor) {
  struct stat status;
  closefrom(3);
  int file = fileno(tmpfile());
  for (int descriptor = file + 1; descriptor < 1024; descriptor++)
    dup2(file, descriptor);
  close(100);
  work_everywhere();
  MUST(fstat(file, &status) == 0 && status.st_size == 0);
}

// WITH: --env ICOUNT_OUTPUT=named.%p.yaml
// EXPECT: work(total) == spins(10, 200, 3000)
// EXPECT: not any(name.startswith("icount.") for name in files)
CASE(clears_its_environment) {
  clearenv();
  work_everywhere();
}

// As servers do to set their title.
// WITH: --varies --env ICOUNT_OUTPUT=named.%p.yaml
// EXPECT: work(total) == spins(10, 200, 3000)
CASE(overwrites_its_environment) {
  for (char **variable = environ; *variable; variable++)
    memset(*variable, 'x', strlen(*variable));
  work_everywhere();
}

// WITH: --only alone --env ICOUNT_OUTPUT=rank%r.yaml --env OMPI_COMM_WORLD_RANK=12
// EXPECT: files == ["rank12.yaml"]
CASE(has_a_rank) { spin(1); }

// EXPECT: work(total) == spins(10, 200, 3000)
CASE(limits_its_address_space) {
  const rlim_t limit = 2UL << 30;
  MUST(setrlimit(RLIMIT_AS, &(struct rlimit){limit, limit}) == 0);
  work_everywhere();
  MUST(calloc(1, limit / 2));
}

static void *spin_and_wait(void *barrier) {
  spin(10);
  pthread_barrier_wait(barrier);
  return NULL;
}

// Blocks were sized before this limit was set, so they may not all fit. The program goes on.
// WITH: --varies
// EXPECT: work(total) == spins(10, times=16) if exact else codes == {"counts-lost"}
CASE(limits_its_address_space_and_starts_threads) {
  pthread_t threads[16];
  pthread_barrier_t barrier;
  pthread_barrier_init(&barrier, NULL, 16);
  MUST(setrlimit(RLIMIT_AS, &(struct rlimit){2UL << 30, 2UL << 30}) == 0);
  for (int i = 0; i < 16; i++)
    threads[i] = start_thread(spin_and_wait, (long)&barrier);
  for (int i = 0; i < 16; i++)
    join_thread(threads[i]);
}
