// LINT: -mavx512f
#include <immintrin.h>

double doubles[8];
float floats[16];
int indices[16];

#define KERNEL __attribute__((noinline)) void
#define OPAQUE(vector) __asm__ volatile("" : "+v"(vector))

KERNEL fma_doubles(int n) {
  __m512d x = _mm512_loadu_pd(doubles);
  for (int i = 0; i < n; i++) {
    x = _mm512_fmadd_pd(x, x, x);
    OPAQUE(x);
  }
}

KERNEL fma_floats(int n) {
  __m512 x = _mm512_loadu_ps(floats);
  for (int i = 0; i < n; i++) {
    x = _mm512_fmadd_ps(x, x, x);
    OPAQUE(x);
  }
}

KERNEL masked_add(int n, __mmask8 mask) {
  __m512d x = _mm512_loadu_pd(doubles);
  for (int i = 0; i < n; i++) {
    x = _mm512_mask_add_pd(x, mask, x, x);
    x = _mm512_mul_pd(x, x);
    OPAQUE(x);
  }
}

KERNEL gather(void) {
  _mm512_storeu_ps(floats, _mm512_i32gather_ps(_mm512_loadu_si512(indices), floats, 4));
}

volatile int rounds = 1000;

int main(void) {
  fma_doubles(rounds);
  fma_floats(rounds);
  masked_add(rounds, rounds);
  gather();
}
