"""Prints a C file with about that many blocks, half of which end in a branch that runs once."""

import sys

TESTS_IN_FUNCTION = 500

names = [f"blocks{i}" for i in range(int(sys.argv[1]) // 2 // TESTS_IN_FUNCTION)]
for name in names:
    print(f"static void {name}(int value) {{", "if (value) value--; " * TESTS_IN_FUNCTION, "}")
print("void run_all_blocks(void) {", *(f"{name}(100);" for name in names), "}")
