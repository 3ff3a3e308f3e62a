/* An OpenMP team of two: power iteration with a sparse matrix, whose rows are short loops. */
#include "common.h"
#include <math.h>
#include <stdio.h>

enum { ROWS = 20000, LONGEST_ROW = 24, BAND = 2000 };

static int row_start[ROWS + 1], columns[ROWS * LONGEST_ROW];
static double values[ROWS * LONGEST_ROW], vector[ROWS], product[ROWS];

static void make_matrix(void) {
  uint64_t state = 1;
  int used = 0;
  for (int row = 0; row < ROWS; row++) {
    for (uint32_t left = 1 + next_random(&state) % LONGEST_ROW; left; left--) {
      columns[used] = (int)((row + next_random(&state) % BAND) % ROWS);
      values[used++] = next_random(&state) % 100 * 0.01;
    }
    row_start[row + 1] = used;
    vector[row] = 1;
  }
}

static double iterate(void) {
  double largest = 0;
#pragma omp parallel num_threads(2)
  {
#pragma omp for reduction(max : largest)
    for (int row = 0; row < ROWS; row++) {
      double sum = 0;
      for (int at = row_start[row]; at < row_start[row + 1]; at++)
        sum += values[at] * vector[columns[at]];
      product[row] = sum;
      largest = fmax(largest, sum);
    }
#pragma omp for
    for (int row = 0; row < ROWS; row++)
      vector[row] = product[row] / largest + 1e-3;
  }
  return largest;
}

int main(int argc, char **argv) {
  double sum = 0;
  make_matrix();
  for (int step = rounds_asked(argc, argv) * 10; step > 0; step--)
    sum += iterate();
  printf("%.6f\n", sum);
}
