// A hash table grows from 16 to 64 KB. The instructions and the calls of memset stay the same.
// RUN: icount-cc -O2 -DTABLE_SIZE=16384 %s -o %t && icount run -o %t.base -- %t
// RUN: icount-cc -O2 -DTABLE_SIZE=65536 %s -o %t && icount run -o %t.new -- %t
// RUN: icount check %t.base %t.new -l instructions=0 -l external_calls=0 -l external_bytes=off
// RUN: %{fails} icount check %t.base %t.new | FileCheck %s
// LINT: -DTABLE_SIZE=16384

// CHECK:      FAIL total: external_bytes +300.0%, from 16,384,000 to 65,536,000 (limit 5%)
// CHECK-NEXT: +49,152,000 compress: memset went from 16,384 to 65,536 bytes a call
// CHECK-NOT:  FAIL

#include <string.h>

unsigned char table[TABLE_SIZE];

__attribute__((noinline)) int compress(int input) {
  memset(table, 0, sizeof table);
  return table[input & 1023]++;
}

int main(void) {
  int sum = 0;
  for (int i = 0; i < 1000; i++)
    sum += compress(i);
  return sum;
}
