// RUN: %scenario %s --forms executable,tls,library %{openmp}
// LINT: -fopenmp
#include "test/support/scenario.h"

// The team's threads are still there at exit, but idle and outside counted code.
// EXPECT: work(total) == spins(*range(1, 101))
// EXPECT: len(threads) == 4
CASE(parallel_loop) {
#pragma omp parallel for num_threads(4)
  for (long turns = 1; turns <= 100; turns++)
    spin(turns);
}

// WITH: --varies
// EXPECT: work(total) == spins(10, times=50)
CASE(tasks) {
#pragma omp parallel num_threads(3)
#pragma omp single
  for (int i = 0; i < 50; i++) {
#pragma omp task untied
    spin(10);
  }
}

static void spin_in_team(long turns) {
#pragma omp parallel num_threads(2)
  spin(turns);
}

// EXPECT: work(total) == spins(10, 200, 3000, times=2)
CASE(team_on_both_sides_of_a_fork) {
  spin_in_team(10);
  pid_t child = fork();
  spin_in_team(child ? 200 : 3000);
  if (child)
    await_child(child, 0);
}
