#include "scale.h"

static int helper(int n) { return n / 4 * 4; }

void axpy(int n, double a, const double *x, double *y) {
  int whole = helper(n);
  for (int i = 0; i < whole; i++)
    y[i] += scale(a, x[i]);
}
