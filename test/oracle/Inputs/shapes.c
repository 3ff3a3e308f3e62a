/* Control flow and frames of many shapes. Each function runs with small and awkward sizes. */
#include <alloca.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#define FUNCTION __attribute__((noinline)) uint64_t
enum { SIZE = 300 };

static uint32_t numbers[SIZE];
static float floats[SIZE];
static char text[SIZE];
static _Thread_local uint64_t per_thread;
static volatile uint64_t sink;

static struct node {
  struct node *next;
  uint64_t value;
} nodes[SIZE];

FUNCTION counts_up(int n) {
  uint64_t sum = 0;
  for (int i = 0; i < n; i++)
    sum += numbers[i];
  return sum;
}

FUNCTION counts_down_by_three(long n) {
  for (long i = n; i >= 0; i -= 3)
    sink += i;
  return sink;
}

FUNCTION wraps_narrow_counter(int n) {
  uint8_t byte = 250;
  do
    sink ^= byte;
  while (++byte != (uint8_t)n);
  for (uint32_t i = -5U; i != (uint32_t)n; i++)
    sink++;
  return sink;
}

FUNCTION variable_stride(int n) {
  for (int stride = 1; stride < 5; stride++)
    for (int i = stride; i < n; i += stride)
      numbers[i] += stride;
  return numbers[n];
}

FUNCTION counter_changed_inside(int n) {
  for (int i = 0; i < n; i++)
    if (numbers[i] & 4)
      i += sink++ & 3;
  return sink;
}

FUNCTION several_exits(int n) {
  for (int i = 0; i < n; i++) {
    if (numbers[i] % 61 == 0)
      return i;
    if (numbers[i] % 3 == 0)
      continue;
    for (int j = i; j < n; j++)
      if (numbers[j] % 97 == (unsigned)n)
        goto found;
    sink++;
  }
  return 0;
found:
  return sink;
}

FUNCTION irreducible(int n) {
  if (n & 1)
    goto middle;
  while (n > 0) {
    sink += n--;
  middle:
    sink ^= n--;
  }
  return sink;
}

FUNCTION duffs_device(int n) {
  int rounds = n / 4 + 1;
  switch (n % 4) {
  default:
    do {
      sink += 1;
    case 3:
      sink ^= 2;
    case 2:
      sink *= 3;
    case 1:
      sink -= 4;
    } while (--rounds);
  }
  return sink;
}

FUNCTION walks(int n) {
  uint64_t sum = 0;
  for (const struct node *node = &nodes[n]; node; node = node->next)
    sum += node->value;
  for (const char *at = text + n; *at; at++)
    sum = sum * 33 + *at;
  for (uint32_t bits = numbers[n]; bits; bits &= bits - 1)
    sum += bits;
  return sum;
}

FUNCTION floating(int n) {
  for (int i = 0; i < n; i++)
    floats[i] = floats[i] * 0.5F + (floats[i] > 3 ? 1 : (float)i);
  long double extended = 1;
  while (extended < n)
    extended = extended * 1.5L + floats[n];
  return (uint64_t)extended + (uint64_t)(double)numbers[n];
}

FUNCTION wide_arithmetic(int n) {
  unsigned __int128 sum = numbers[n];
  for (int i = 0; i < n; i++)
    sum = sum * numbers[i] + (sum >> (i % 100));
  uint64_t seen = sink;
  while (!__atomic_compare_exchange_n(&sink, &seen, seen + 1, 0, __ATOMIC_SEQ_CST, 0))
    ;
  return sum / (n + 3) + __atomic_fetch_xor(&sink, n, __ATOMIC_SEQ_CST);
}

FUNCTION threaded_code(int n) {
  static void *const handlers[] = {&&add, &&twice, &&skip, &&add};
  uint64_t value = 0;
// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define NEXT goto *(n-- > 0 ? handlers[numbers[n] >> 8 & 3] : &&done)
  NEXT;
add:
  value += sink;
  NEXT;
twice:
  value *= 2;
skip:
  NEXT;
done:
  return value;
}

FUNCTION switch_in_loop(int n) {
  for (int i = 0; i < n; i++)
    switch (numbers[i] >> 4 & 7) {
    case 0:
      sink += 3;
    case 1:
    case 5:
      sink ^= i;
      break;
    case 2:
      continue;
    case 3:
      per_thread++;
      break;
    case 4:
      sink += counts_up(i % 4);
      break;
    default:
      sink >>= 1;
    }
  return sink + per_thread;
}

static FUNCTION variadic(int count, ...) {
  va_list arguments;
  va_start(arguments, count);
  double sum = 0;
  while (count--)
    sum += va_arg(arguments, double) * va_arg(arguments, int);
  va_end(arguments);
  return sum;
}

FUNCTION calls_variadic(int n) { return variadic(n % 4, 1.5, n, 2.5, 2, 3.5, 3) + variadic(0); }

FUNCTION dynamic_frames(int n) {
  _Alignas(128) char aligned[20000];
  char *grown = alloca(n * 50 + 1);
  for (int i = 0; i < n % 5; i++) {
    char array[i * 3000 + 1];
    __asm__ volatile("" ::"r"(array), "r"(grown), "r"(aligned) : "memory");
  }
  return (uintptr_t)aligned % 128;
}

static FUNCTION is_odd(int n);
static FUNCTION is_even(int n) {
  if (n == 0)
    return 1;
  __attribute__((musttail)) return is_odd(n - 1);
}
static FUNCTION is_odd(int n) { return n ? is_even(n - 1) : 0; }
static FUNCTION fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }
FUNCTION recurses(int n) { return is_even(n) + fibonacci(n % 11); }

struct large {
  uint64_t words[40];
};
FUNCTION by_value(struct large copy, int n) { return n & 1 ? copy.words[n % 40] : sink; }

FUNCTION copies(int n) {
  struct large large = {{n}};
  memcpy(&large, numbers, n % 100);
  return by_value(large, n) + strlen(text + n) + !memcmp(text, text + n, 20);
}

/* Static, because a PLT stub would clobber what these conventions keep. */
#define CONVENTION(name)                                                                           \
  __attribute__((name)) static FUNCTION name##_callee(long a, long b, long c, long d, long e,      \
                                                      long f, long g, double x) {                  \
    for (long i = 0; i < a % 4; i++)                                                               \
      sink += b < c ? d : e;                                                                       \
    return a > 9 ? f + sink : g + (long)x;                                                         \
  }
CONVENTION(ms_abi)
CONVENTION(regcall)
CONVENTION(preserve_most)
CONVENTION(preserve_all)
CONVENTION(preserve_none)
CONVENTION(swiftcall)

FUNCTION conventions(int n) {
  uint64_t a = numbers[0], b = numbers[1], c = numbers[2], d = numbers[3], e = numbers[4];
  double x = floats[n];
#define CALL(name) (a = a * 3 + name##_callee(n, b, c, d, e, a >> 9, n, x), b ^= a, c += b, d ^= c)
  CALL(ms_abi), CALL(regcall), CALL(preserve_most), CALL(preserve_all);
  CALL(preserve_none), CALL(swiftcall);
  return a + b + c + d + e + (long)x;
}

void run_shapes(void) {
  static uint64_t (*const shapes[])(int) = {
      counts_up,      wraps_narrow_counter, variable_stride, counter_changed_inside,
      several_exits,  irreducible,          duffs_device,    walks,
      floating,       wide_arithmetic,      threaded_code,   switch_in_loop,
      calls_variadic, dynamic_frames,       recurses,        copies,
      conventions};
  for (uint32_t i = 0, random = 1; i < SIZE; i++) {
    numbers[i] = random = random * 1664525 + 1013904223;
    nodes[i] = (struct node){i > 6 ? &nodes[i - 7] : NULL, random};
    text[i] = (SIZE - 1 - i) % 50;
  }
  for (int n = 0; n < SIZE; n += 1 + n / 4) {
    uint64_t hash = counts_down_by_three(n);
    for (unsigned i = 0; i < sizeof shapes / sizeof *shapes; i++)
      hash = hash * 31 + shapes[i](n);
    printf("%d %lx\n", n, hash);
  }
}
