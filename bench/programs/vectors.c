/* Loops that the compiler vectorises: a matrix product, a stencil, a filter and a byte distance. */
#include "common.h"
#include <stdio.h>

enum { SIDE = 128, CELLS = SIDE * SIDE, TAPS = 32 };

void multiply(int side, const float *left, const float *right, float *restrict product) {
  memset(product, 0, sizeof *product * side * side);
  for (int i = 0; i < side; i++)
    for (int k = 0; k < side; k++)
      for (int j = 0; j < side; j++)
        product[i * side + j] += left[i * side + k] * right[k * side + j];
}

void relax(int side, const double *from, double *restrict to) {
  for (int row = 1; row < side - 1; row++)
    for (int at = row * side + 1; at < (row + 1) * side - 1; at++)
      to[at] = 0.25 * (from[at - 1] + from[at + 1] + from[at - side] + from[at + side]);
}

void filter(int size, const int16_t *samples, int taps, const int16_t *weights, int16_t *out) {
  for (int i = 0; i + taps < size; i++) {
    int sum = 0;
    for (int tap = 0; tap < taps; tap++)
      sum += samples[i + tap] * weights[tap];
    out[i] = (int16_t)(sum >> 8);
  }
}

unsigned distance(int size, const uint8_t *left, const uint8_t *right) {
  unsigned sum = 0;
  for (int i = 0; i < size; i++)
    sum += abs(left[i] - right[i]);
  return sum;
}

int main(int argc, char **argv) {
  static float matrix[CELLS], product[CELLS];
  static double heat[2][CELLS];
  static int16_t samples[CELLS], filtered[CELLS];
  static uint8_t pixels[CELLS];
  uint64_t state = 1;
  double sum = 0;
  for (int i = 0; i < CELLS; i++) {
    pixels[i] = next_random(&state);
    samples[i] = pixels[i];
    heat[0][i] = heat[1][i] = matrix[i] = pixels[i];
  }
  for (int round = rounds_asked(argc, argv); round > 0; round--) {
    int side = SIDE - round % 3;
    multiply(side, matrix, matrix, product);
    for (int step = 0; step < 32; step++)
      relax(side, heat[step % 2], heat[1 - step % 2]);
    filter(CELLS, samples, TAPS + round % 2 * TAPS, samples + round % SIDE, filtered);
    for (int shift = 1; shift < SIDE; shift++)
      sum += distance(CELLS - shift, pixels, pixels + shift);
    sum += product[round % CELLS] + heat[0][CELLS / 3] + filtered[round % CELLS];
  }
  printf("%.0f\n", sum);
}
