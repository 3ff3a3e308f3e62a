__attribute__((noinline)) static void check(unsigned value) {
  if (value % 3 == 0)
    throw value;
}

extern "C" unsigned count_refusals(unsigned limit) {
  unsigned refusals = 0;
  for (unsigned value = 0; value < limit; value++) {
    try {
      check(value);
    } catch (unsigned) {
      refusals++;
    }
  }
  return refusals;
}
