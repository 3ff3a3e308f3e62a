"""Random programs made of loops over local variables.

Csmith's loops mostly count in memory and call functions. These keep their induction variables in
registers, under varying register pressure, which is where icount keeps counts in registers too.
"""

import itertools

FUNCTIONS = 12
PRELUDE = """#include <stdio.h>
#include <stdlib.h>
typedef unsigned long U;
unsigned A[300]; unsigned char B[300]; U C[300]; double D[300];
U calls_left = %d, hash;
__attribute__((weak)) U may_exit(U x) {
  if (!--calls_left) printf("%%lx\\n", hash), exit(0);
  return x * 3;
}
"""
MAIN = """int main(void) {
  for (int i = 0; i < 300; i++) {
    A[i] = i * 2654435761u >> 7, B[i] = i * 37, C[i] = i * 0x9e3779b97f4a7c15 >> 9;
    D[i] = i %% 5 ? i %% 3 : __builtin_nan("");
  }
  for (U i = 0; i < 6; i++) { %s }
  printf("%%lx\\n", hash);
}
"""
# Every loop ends: `low` is under 8 and `high` under 128.
LOOPS = [
    "for ({type} {i} = {low}, end = {high}; {i} < end; {i} += {step}) {{ {body} }}",
    "for (long {i} = {high}; {i} > 0; {i} -= {step}) {{ {body} }}",
    "for (long {i} = -{high}; {i} != 0; {i}++) {{ {body} }}",
    "for (U *p = C + {low}, *end = C + {high}; p < end; p += {step}) {{ U {i} = *p; {body} }}",
    "for (long {i} = {low}, end = {high}; {i} < end; {i}++) {array}[{i}] += C[{i} + 1];",
    "for (U {i} = {high}; {i}; {i} >>= 1) {{ {body} }}",
    "for (long {i} = {low}, end = {high}; {i} < end;) {{ {i} += {test} ? 2 : 1; {body} }}",
]
COUNTER_TYPES = ["int", "long", "unsigned", "U", "short", "unsigned char"]


class Generator:
    def __init__(self, random):
        self.random, self.pick = random, random.choice
        self.serial = itertools.count()
        self.sums = []

    def expression(self, names, depth=2):
        if depth == 0 or self.random.random() < 0.3:
            element = f"{self.pick('ABC')}[{self.pick(names)} & 255]"
            return f"(U){self.pick([*names, element, self.random.randint(1, 99)])}"
        left, right = (self.expression(names, depth - 1) for _ in range(2))
        return f"({left} {self.pick('+-*^&|')} {right})"

    def test(self, names):
        left, right = self.expression(names), self.expression(names, 1)
        return self.pick([f"({left} & {self.pick([1, 3, 7, 31])}) == 0", f"{left} < {right}",
                          f"D[{left} & 255] != D[{right} & 255]"])

    def loop(self, names, depth):
        counter = f"i{next(self.serial)}"
        inside = [*names, counter]
        return self.pick(LOOPS).format(
            i=counter, type=self.pick(COUNTER_TYPES), step=self.pick([1, 1, 1, 2, 3, 8]),
            low=self.pick([0, 0, 1, f"({self.pick(names)} & 7)"]), array=self.pick("ABC"),
            high=f"(long)({self.pick(names)} & {self.pick([7, 31, 127])})",
            test=self.test(inside), body=self.block(inside, depth - 1, in_loop=True))

    def simple_statement(self, names):
        value, total = self.expression(names), self.pick(self.sums)
        return self.random.choices(
            [f"{total} {self.pick('+-^')}= {value};", f"{total} += may_exit({value});",
             f"{self.pick('ABC')}[{self.pick(names)} & 255] = {value};",
             f"stack[{self.pick(names)} & 7] ^= {value};"], weights=[8, 1, 4, 2])[0]

    def statement(self, names, depth, in_loop):
        chance = self.random.random()
        if depth and chance < (0.2 if in_loop else 0.8):
            return self.loop(names, depth)
        if depth and chance < 0.45:
            then, otherwise = (self.block(names, depth - 1, in_loop) for _ in range(2))
            return f"if ({self.test(names)}) {{ {then} }} else {{ {self.pick(['', otherwise])} }}"
        if in_loop and chance < 0.55:
            leave = self.pick(["break", "continue", "goto out", f"return {self.pick(names)}"])
            return f"if ({self.test(names)}) {leave};"
        if chance < 0.58:
            cases = (f"case {n}: {self.simple_statement(names)} break;" for n in range(5))
            return f"switch ({self.expression(names)} & 7) {{ {' '.join(cases)} }}"
        return self.simple_statement(names)

    def block(self, names, depth, in_loop):
        return "\n".join(self.statement(names, depth, in_loop)
                         for _ in range(self.random.randint(1, 3)))

    def function(self, name):
        self.sums = [f"s{n}" for n in range(self.pick([1, 2, 4, 10, 16]))]
        declarations = ", ".join(f"{total} = C[{n}]" for n, total in enumerate(self.sums))
        # The sizes around 16 words just fit, or just overflow, the red zone.
        words = self.pick([8, 8, 12, 14, 15, 16, 40])
        return (f"__attribute__((noinline)) {self.pick(['', 'static'])} U {name}(U x, U y) {{\n"
                f"U stack[{words}] = {{0}}, {declarations};\n"
                f"{self.block(['x', 'y', *self.sums], 3, in_loop=False)}\n"
                f"out: return {' ^ '.join(self.sums)} ^ stack[x & 7];\n}}\n")


def random_loops(random):
    generator, names = Generator(random), [f"f{n}" for n in range(FUNCTIONS)]
    calls = " ".join(f"hash = hash * 31 + {name}(i * 13, hash >> 5);" for name in names)
    return "".join([PRELUDE % random.choice([300, 10**9, 10**9]),
                    *map(generator.function, names), MAIN % calls])
