// RUN: %scenario %s --forms executable,library %{openmp}
// LINT: -fopenmp
#include "test/support/scenario.h"

#include <icount.h>

static void spin_in_team(long turns) {
#pragma omp parallel num_threads(3)
  spin(turns);
}

// The team is born inside the first region, and is idle at the boundaries of the others.
// EXPECT: work(regions.first) == spins(10, times=3)
// EXPECT: work(regions.second) == spins(3000, times=3)
// EXPECT: work(regions.own) == spins(3000)
CASE(team_inside_a_region) {
  icount_begin_process("first");
  spin_in_team(10);
  icount_end("first");
  spin_in_team(200);
  icount_begin_process("second");
  icount_begin("own");
  spin_in_team(3000);
  icount_end("own");
  icount_end("second");
}

// EXPECT: work(regions.row) == spins(*range(1, 31))
// EXPECT: regions.row.calls == 30
CASE(regions_inside_a_team) {
#pragma omp parallel for num_threads(3)
  for (long turns = 1; turns <= 30; turns++) {
    icount_begin("row");
    spin(turns);
    icount_end("row");
  }
}
