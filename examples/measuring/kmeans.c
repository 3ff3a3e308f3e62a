/* k-means clustering that books its floating-point operations, for icount to check them.
 *
 *   icount-cc -O2 -DINSTRUMENTATION -DPROFILING kmeans.c -licount_events -lm -o kmeans
 *   icount run -o kmeans.yaml -- ./kmeans && icount report kmeans.yaml
 *
 * Booked and measured figures agree, because every operation of the source is booked and strict
 * floating-point rules keep the compiler from saving any. With -ffast-math it may: it then divides
 * once per centre and multiplies by the reciprocal, so that divs fall and muls rise. */
#include <icount/instrumentation.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum { POINTS = 1000, DIMENSIONS = 8, CLUSTERS = 4, ROUNDS = 10 };

static double points[POINTS][DIMENSIONS], centres[CLUSTERS][DIMENSIONS];
static int cluster_of[POINTS], members[CLUSTERS];

static void make_points(void) {
  unsigned state = 1;
  for (int p = 0; p < POINTS; p++)
    for (int d = 0; d < DIMENSIONS; d++) {
      state = state * 1103515245 + 12345;
      points[p][d] = p % CLUSTERS * 100 + (int)(state >> 16) % 50;
    }
  memcpy(centres, points, sizeof centres);
}

static double square(double x) { return x * x; }

static double distance(const double *a, const double *b) {
  double sum = square(a[0] - b[0]);
  for (int d = 1; d < DIMENSIONS; d++)
    sum += square(a[d] - b[d]);
  NUM_ADDS(2 * DIMENSIONS - 1);
  NUM_MULS(DIMENSIONS);
  NUM_SQRTS(1);
  return sqrt(sum);
}

static void assign_points(void) {
  ENTER_FUNC;
  for (int p = 0; p < POINTS; p++) {
    double nearest = 1e300;
    for (int c = 0; c < CLUSTERS; c++) {
      double length = distance(points[p], centres[c]);
      if (length < nearest)
        nearest = length, cluster_of[p] = c;
    }
  }
  EXIT_FUNC;
}

static void move_centres(void) {
  ENTER_FUNC;
  memset(centres, 0, sizeof centres);
  memset(members, 0, sizeof members);
  for (int p = 0; p < POINTS; p++) {
    members[cluster_of[p]]++;
    for (int d = 0; d < DIMENSIONS; d++)
      centres[cluster_of[p]][d] += points[p][d];
  }
  NUM_ADDS(POINTS * DIMENSIONS);
  for (int c = 0; c < CLUSTERS; c++)
    for (int d = 0; d < DIMENSIONS; d++)
      centres[c][d] /= members[c];
  NUM_DIVS(CLUSTERS * DIMENSIONS);
  EXIT_FUNC;
}

int main(void) {
  make_points();
  double start = wtime();
  for (int round = 0; round < ROUNDS; round++) {
    assign_points();
    move_centres();
  }
  double seconds = wtime() - start;
  NUM_ADDS(1);
  for (int c = 0; c < CLUSTERS; c++)
    printf("cluster %d: %d points around %.1f\n", c, members[c], centres[c][0]);
  printf("%llu FLOPs in %f seconds\n", (unsigned long long)NUM_FLOPS, seconds);
  PROFILER_LIST();
  return 0;
}
