// setjmp comes back twice, and longjmp leaves from the middle of blocks and loops.
// RUN: %oracle -o %t.0 -O0 %s
// RUN: %oracle -o %t.2 -O2 --all-modes -D_FORTIFY_SOURCE=2 %s

#include <setjmp.h>
#include <stdlib.h>

static jmp_buf buffer;
static void *builtin_buffer[5];
volatile int sink;

__attribute__((noinline)) static void maybe_jump(int i) {
  if (i % 7 == 6)
    longjmp(buffer, i);
}

static int compare(const void *left, const void *right) {
  maybe_jump(*(const int *)left);
  return *(const int *)left - *(const int *)right;
}

__attribute__((noinline)) static void with_library(int start) {
  if (setjmp(buffer)) {
    sink--;
    return;
  }
  for (int i = start; i < start + 3; i++) {
    maybe_jump(i);
    sink += i;
  }
  qsort((int[]){start * 3, 1, start * 5}, 3, sizeof(int), compare);
  sink *= 3;
}

__attribute__((noinline)) static void maybe_builtin_jump(int i) {
  if (i & 1)
    __builtin_longjmp(builtin_buffer, 1);
}

__attribute__((noinline)) static void with_builtin(int i) {
  if (__builtin_setjmp(builtin_buffer)) {
    sink++;
    return;
  }
  maybe_builtin_jump(i);
  sink += 2;
}

int main(void) {
  for (int i = 0; i < 100; i++) {
    with_library(i);
    with_builtin(i);
  }
}
