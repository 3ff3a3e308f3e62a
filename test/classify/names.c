// Every valid class has a name that parses back to it, and nothing else parses.
// RUN: %plain_cc -I%{source} %s %classifier -o %t && %t

#include "format/classes.h"

#include <assert.h>
#include <string.h>

static void check_round_trip(struct instruction_class kind) {
  char name[CLASS_NAME_SIZE + 16];
  struct instruction_class parsed;
  assert(strlen(class_name(kind, name)) < CLASS_NAME_SIZE);
  assert(class_parse(name, &parsed));
  assert(memcmp(&parsed, &kind, sizeof kind) == 0);
}

int main(void) {
  for (unsigned bits = 0; bits < 1 << 20; bits++) {
    struct instruction_class kind = {bits & 63, bits >> 6 & 63, bits >> 12};
    if (class_is_valid(kind))
      check_round_trip(kind);
  }

  struct instruction_class kind;
  assert(class_parse("fma.f64x4", &kind));
  assert(kind.operation == OP_FMA && kind.element == ELEMENT_F64 && kind.lanes == 4);
  assert(class_parse("cvtsi2sdq", &kind) && kind.operation == OP_CVTSI2SDQ);

  const char *const wrong[] = {"",           "add",        "add.",      "lea.i64",    "add.i7",
                               "add.i32x",   "add.i32x1",  "add.i32x3", "add.i32x04", "add.i32x32",
                               "add.i8x260", "mov.v128x2", "add.f80x2", "ADD.I32",    "add.i32 ",
                               ".i32",       "addx4",      "ret.",      "ret.x2",     "movr.i32"};
  for (unsigned i = 0; i < sizeof wrong / sizeof *wrong; i++)
    assert(!class_parse(wrong[i], &kind));
}
