// Inline assembly counts as its real instructions.
// RUN: %oracle -o %t.0 -O0 --count-nops --all-modes %s
// RUN: %oracle -o %t.s -Os --count-nops --all-modes %s
// RUN: %check_report %t.s/counted.yaml
// RUN: %oracle -o %t.pic -Os -fPIC -g --count-nops %s

#include <cpuid.h>

#define FUNCTION __attribute__((noinline))
volatile int sink;
char buffer[64];
static int per_program;

// EXPECT: functions.nothing.instructions == 100
FUNCTION void nothing(void) {
  __asm__ volatile("");
  __asm__ volatile("# add %eax, %eax");
  __asm__ volatile("\n\t/* nor this; */\n.Llabel%=:" ::: "memory");
}

// EXPECT: functions.operands.classes["shift.i16"] == 100
FUNCTION long operands(long x, double y) {
  __asm__("add %1, %0; rolw $3, %w0\n\txorb %b0, %h0" : "+Q"(x) : "i"(42) : "cc");
  __asm__("addl %k1, %0" : "+m"(sink) : "r"(x) : "cc");
  __asm__ volatile("mulsd %0, %0" : "+x"(y));
  __asm__("{subq %1, %0|sub %0, %1}" : "+r"(x) : "rm"(x) : "cc");
  __asm__ volatile("lock; incl %0" : "+m"(sink)::"cc");
  return x;
}

// EXPECT: functions.directives.classes == {"other": 5 * 100, "add.i32": 3 * 100, "ret": 100}
FUNCTION void directives(void) {
  __asm__ volatile(".rept 3\n inc %%eax\n .endr" ::: "eax", "cc");
  __asm__ volatile(".byte 0x0f, 0x1f, 0x00\n nop; nop");
  __asm__ volatile(".pushsection .rodata; .quad 0x9090909090909090; .popsection; nop");
  __asm__ volatile(".intel_syntax noprefix\n nop\n .att_syntax");
}

__asm__(".macro quadruple register; add \\register, \\register; add \\register, \\register; .endm");

// EXPECT: functions.macro.classes["add.i64"] == 2 * 100
FUNCTION int macro(int x) {
  __asm__ volatile("quadruple %q0" : "+r"(x)::"cc");
  return x;
}

FUNCTION void symbols(int i) {
  static __thread int per_thread;
  __asm__ volatile("add %1, %0; add %2, %b0; add %c3(%%rip), %0"
                   : "+q"(i)
                   : "m"(per_thread), "m"(buffer[i & 7]), "i"(&per_program));
  unsigned a, b, c, d;
  __cpuid(0, a, b, c, d);
  sink = a;
}

FUNCTION int flag_output(int x) {
  int below;
  __asm__("cmp $30, %1" : "=@ccb"(below) : "r"(x));
  return below ? sink : 0;
}

FUNCTION long system_call(void) {
  long result = 39; // getpid
  __asm__ volatile("syscall" : "+a"(result)::"rcx", "r11");
  return result;
}

// EXPECT: functions.repeats.classes["mov.i8"] == 10
// EXPECT: functions.repeats.bytes_written == 0
FUNCTION void repeats(char *to, long size, int wanted) {
  __asm__ volatile("" : "+D"(to), "+c"(size));
  if (wanted)
    __asm__ volatile("rep stosb" : "+D"(to), "+c"(size)::"memory");
}

// EXPECT: functions.naked.classes == {"lea": 100, "ret": 100}
__attribute__((naked)) FUNCTION int naked(int x) { __asm__("lea 1(%rdi), %eax; ret"); }

int main(void) {
  for (int i = 0; i < 100; i++) {
    nothing();
    operands(i, i);
    directives();
    macro(i);
    symbols(i);
    system_call();
    repeats(buffer, sizeof buffer, i % 10 == 0);
    sink = naked(flag_output(i));
  }
}
