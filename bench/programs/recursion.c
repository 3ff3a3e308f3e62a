/* Deep and bushy recursion: the queens problem, a flood fill and an alpha-beta game search. */
#include "common.h"
#include <stdio.h>

enum { SIDE = 96, MOVES = 6, WORST = -1000 };

long queens(unsigned all, unsigned columns, unsigned rising, unsigned falling) {
  if (columns == all)
    return 1;
  long solutions = 0;
  for (unsigned open = all & ~(columns | rising | falling); open; open &= open - 1) {
    unsigned column = open & -open;
    solutions += queens(all, columns | column, (rising | column) << 1, (falling | column) >> 1);
  }
  return solutions;
}

/* Goes thousands of calls deep. */
long fill(char grid[SIDE][SIDE], int x, int y) {
  if (x < 0 || x >= SIDE || y < 0 || y >= SIDE || grid[y][x])
    return 0;
  grid[y][x] = 1;
  long area = 1 + fill(grid, x + 1, y);
  area += fill(grid, x, y + 1);
  area += fill(grid, x - 1, y);
  return area + fill(grid, x, y - 1);
}

int search(uint64_t position, int depth, int alpha, int beta) {
  if (depth == 0)
    return (int)(next_random(&position) % 201) - 100;
  for (int move = 0; move < MOVES && alpha < beta; move++) {
    next_random(&position);
    int score = -search(position ^ position >> 29, depth - 1, -beta, -alpha);
    if (score > alpha)
      alpha = score;
  }
  return alpha;
}

static long fill_random_grid(uint64_t *state) {
  char grid[SIDE][SIDE];
  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      grid[y][x] = (char)(y > 0 && next_random(state) % 5 == 0);
  return fill(grid, 0, 0);
}

int main(int argc, char **argv) {
  uint64_t state = 1;
  long sum = 0;
  for (int round = rounds_asked(argc, argv); round > 0; round--) {
    sum += queens((1U << (10 + round % 2)) - 1, 0, 0, 0);
    for (int i = 0; i < 10; i++)
      sum += fill_random_grid(&state);
    sum += search(state, 9, WORST, -WORST);
  }
  printf("%ld\n", sum);
}
