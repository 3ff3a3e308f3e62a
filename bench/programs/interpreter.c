/* A stack machine with switch dispatch and tagged values, running a Collatz search. */
#include "common.h"
#include <stdio.h>

enum opcode { PUSH, LOAD, STORE, ADD, MUL, DIV, MOD, LESS, JUMP, JUMP_UNLESS, CALL, RETURN, HALT };

struct instruction {
  enum opcode opcode;
  int operand;
};

struct value {
  enum { INTEGER, BOOLEAN } tag;
  long number;
};

struct frame {
  const struct instruction *resume;
  struct value locals[4];
};

enum { MAIN_LOOP = 4, MAIN_END = 18, STEPS = 20, STEPS_LOOP = 23, EVEN = 42, STEPS_END = 47 };

/* clang-format off */
static const struct instruction script[] = {
  /* total = 0; for (n = argument; 0 < n; n += -1) total += steps(n); */
  {STORE, 0}, {PUSH, 0}, {STORE, 1}, {JUMP, MAIN_LOOP},
  [MAIN_LOOP] = {PUSH, 0}, {LOAD, 0}, {LESS, 0}, {JUMP_UNLESS, MAIN_END},
  {LOAD, 1}, {LOAD, 0}, {CALL, STEPS}, {ADD, 0}, {STORE, 1},
  {LOAD, 0}, {PUSH, -1}, {ADD, 0}, {STORE, 0}, {JUMP, MAIN_LOOP},
  [MAIN_END] = {LOAD, 1}, {HALT, 0},
  /* for (count = 0; 1 < n; n = n % 2 ? n * 3 + 1 : n / 2) count += 1; */
  [STEPS] = {STORE, 0}, {PUSH, 0}, {STORE, 1},
  [STEPS_LOOP] = {PUSH, 1}, {LOAD, 0}, {LESS, 0}, {JUMP_UNLESS, STEPS_END},
  {LOAD, 1}, {PUSH, 1}, {ADD, 0}, {STORE, 1},
  {LOAD, 0}, {PUSH, 2}, {MOD, 0}, {JUMP_UNLESS, EVEN},
  {LOAD, 0}, {PUSH, 3}, {MUL, 0}, {PUSH, 1}, {ADD, 0}, {STORE, 0}, {JUMP, STEPS_LOOP},
  [EVEN] = {LOAD, 0}, {PUSH, 2}, {DIV, 0}, {STORE, 0}, {JUMP, STEPS_LOOP},
  [STEPS_END] = {LOAD, 1}, {RETURN, 0},
};
/* clang-format on */

static _Noreturn void fail(const char *message) {
  fprintf(stderr, "interpreter: %s\n", message);
  exit(1);
}

static long integer(struct value value) {
  if (value.tag != INTEGER)
    fail("not a number");
  return value.number;
}

static long divisor(struct value value) {
  if (integer(value) == 0)
    fail("division by zero");
  return value.number;
}

long interpret(const struct instruction *code, long argument) {
  enum { DEPTH = 64 };
  struct value stack[DEPTH] = {{INTEGER, 0}, {INTEGER, argument}}, *top = stack + 1;
  struct frame frames[DEPTH] = {0}, *frame = frames;
  for (const struct instruction *next = code;;) {
    struct instruction now = *next++;
    switch (now.opcode) {
    case PUSH:
      *++top = (struct value){INTEGER, now.operand};
      break;
    case LOAD:
      *++top = frame->locals[now.operand];
      break;
    case STORE:
      frame->locals[now.operand] = *top--;
      break;
    case ADD:
      top--;
      top->number = integer(top[0]) + integer(top[1]);
      break;
    case MUL:
      top--;
      top->number = integer(top[0]) * integer(top[1]);
      break;
    case DIV:
      top--;
      top->number = integer(top[0]) / divisor(top[1]);
      break;
    case MOD:
      top--;
      top->number = integer(top[0]) % divisor(top[1]);
      break;
    case LESS:
      top--;
      *top = (struct value){BOOLEAN, integer(top[0]) < integer(top[1])};
      break;
    case JUMP:
      next = code + now.operand;
      break;
    case JUMP_UNLESS:
      if (!(top--)->number)
        next = code + now.operand;
      break;
    case CALL:
      if (++frame == frames + DEPTH)
        fail("too many calls");
      frame->resume = next;
      next = code + now.operand;
      break;
    case RETURN:
      next = (frame--)->resume;
      break;
    case HALT:
      return integer(*top);
    }
  }
}

int main(int argc, char **argv) {
  long sum = 0;
  for (int round = rounds_asked(argc, argv); round > 0; round--)
    sum += interpret(script, 2000 + round);
  printf("%ld\n", sum);
}
