// Exceptions leave from the middle of blocks, run destructors, and enter at landing pads.
// RUN: %oracle -o %t.0 -O0 %s
// RUN: %oracle -o %t.2 -O2 --all-modes %s

volatile int sink;

struct Guard {
  ~Guard() { sink = sink + 1; }
};

__attribute__((noinline)) static void maybe_throw(int i) {
  if (i % 5 == 4)
    throw int{i};
  if (i % 7 == 6)
    throw 1.0;
}

__attribute__((noinline)) static void passes_through(int i) {
  maybe_throw(i);
  sink = sink * 3;
}

__attribute__((noinline)) static void cleans_up(int start) {
  Guard outer;
  for (int i = start; i < start + 2; i++) {
    Guard inner;
    passes_through(i);
  }
}

__attribute__((noinline)) static void rethrows(int i) {
  try {
    cleans_up(i);
    maybe_throw(i * 3);
  } catch (int value) {
    if (value & 1)
      throw;
  }
}

int main() {
  for (int i = 0; i < 60; i++) {
    try {
      rethrows(i);
      sink = sink ^ i;
    } catch (double) {
      sink = 0;
    } catch (...) {
    }
  }
}
