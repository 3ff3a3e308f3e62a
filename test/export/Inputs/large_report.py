"""Prints a report of many functions: number n has n instructions, and as many FLOPs."""

import sys

count = int(sys.argv[1])
print(f"icount: 1\ntotal: {{instructions: {count * (count + 1) // 2}}}\nfunctions:")
for n in range(1, count + 1):
    print(f"- {{name: f{n}, file: {n % 1000}.c, instructions: {n}, flops: {n}, bytes_read: 8}}")
