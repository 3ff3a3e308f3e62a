"""Checks a log of statistic events against what libFirm's loader needs.

Prints each event with the contexts around it, less the outermost: "a=1 b=2 name value".
"""

import gzip
import sys

path = sys.argv[1]
with (gzip.open if path.endswith(".gz") else open)(path, "rt", encoding="utf-8") as file:
    lines = file.read().split("\n")
assert lines.pop() == "", "the last line is cut short"

stack = []
for number, line in enumerate(lines, 1):
    kind, key, *values = line.split(";")
    assert len(values) == {"P": 1, "E": 1, "O": 0}[kind], line
    if kind == "P":
        assert key not in dict(stack), f"line {number}: {key} is open twice"
        stack.append((key, values[0]))
    elif kind == "O":
        assert stack.pop()[0] == key, f"line {number}: unbalanced"
    else:
        float(values[0])
        print(*(f"{k}={v}" for k, v in stack[1:]), key, values[0])
    assert bool(stack) == (number < len(lines)), f"line {number}: outside the outer context"
