// A copy loop becomes strcat, which scans all that is there. The program's own instructions fall.
// RUN: icount-cc -O2 %s -o %t && icount run -o %t.base -- %t
// RUN: icount-cc -O2 -DSTRCAT %s -o %t && icount run -o %t.new -- %t
// RUN: icount diff %t.base %t.new | FileCheck %s --check-prefix=DIFF
// RUN: %{fails} icount check %t.base %t.new | FileCheck %s

// DIFF: total, instructions: -

// CHECK:      FAIL total: external_calls
// CHECK-NEXT: join: {{strcat|strlen|strcpy}} +500
// CHECK-NEXT: FAIL total: external_bytes
// CHECK-NEXT: join: now calls {{strcat|strlen}}, with 1,{{[0-9]+}} bytes a call

#include <string.h>

char text[4096];
const char *volatile word = "word ";

__attribute__((noinline)) void join(int count) {
#ifdef STRCAT
  for (int i = 0; i < count; i++)
    strcat(text, word);
#else
  char *end = text;
  for (int i = 0; i < count; i++)
    for (const char *next = word; *next;)
      *end++ = *next++;
#endif
}

int main(void) {
  join(500);
  return text[2499] != ' ';
}
