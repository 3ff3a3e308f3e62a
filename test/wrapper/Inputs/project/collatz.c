__attribute__((noinline)) static unsigned next(unsigned value) {
  return value % 2 ? 3 * value + 1 : value / 2;
}

unsigned collatz_steps(unsigned start) {
  unsigned steps = 0;
  for (; start != 1; start = next(start))
    steps++;
  return steps;
}
