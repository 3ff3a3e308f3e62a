// Counters leave the red zone, the flags and a full set of registers intact.
// RUN: %oracle -o %t.pie -O2 --all-modes %s
// RUN: %oracle -o %t.pic -O2 -fPIC --all-modes --variant= --variant='-mllvm -icount-addressing=tls' %s

#include <stdio.h>

volatile unsigned long inputs[14] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14};

__attribute__((noinline)) unsigned long in_red_zone(long x, long y) {
  volatile unsigned long zone[15];
  for (int i = 0; i < 15; i++)
    zone[i] = x + i;
  if (x < y)
    return zone[0] + zone[14];
  if (x > y)
    return zone[1] * zone[13];
  return zone[x % 15];
}

__attribute__((noinline)) unsigned long all_registers_live(long n, long middle) {
  unsigned long a = inputs[0], b = inputs[1], c = inputs[2], d = inputs[3], e = inputs[4];
  unsigned long f = inputs[5], g = inputs[6], h = inputs[7], j = inputs[8], k = inputs[9];
  unsigned long l = inputs[10], m = inputs[11], o = inputs[12], p = inputs[13];
  for (long i = 0; i < n; i++) {
    if (i < middle)
      a += inputs[0] * b, c ^= d, e += f;
    else if (i > middle)
      g += inputs[1] * h, j ^= k, l += m;
    b += c, d += e, f += g, h += j, k += l, m += o, o += p, p += a;
  }
  return a ^ b ^ c ^ d ^ e ^ f ^ g ^ h ^ j ^ k ^ l ^ m ^ o ^ p;
}

__attribute__((noinline)) int unordered(double x, double y) {
  if (x != y)
    return inputs[2];
  return inputs[3] + inputs[4];
}

int main(void) {
  unsigned long sum = 0;
  for (long i = 0; i < 30; i++) {
    sum = sum * 31 + in_red_zone(i % 3, inputs[0]) + all_registers_live(i, i / 2);
    sum += unordered(i % 3 ? i % 2 : __builtin_nan(""), inputs[0]);
  }
  printf("%lu\n", sum);
}
