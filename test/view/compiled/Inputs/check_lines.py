"""Holds icount's counts by line against Callgrind's by address, placed by llvm-symbolizer."""

import csv
import json
import os
import shlex
import subprocess
import sys
from collections import Counter
from pathlib import Path

import yaml
from oracle.costs import cost_of
from oracle.expected import executions
from oracle.listing import linked_functions
from oracle.trace import callgrind

folder, source = Path(sys.argv[1]), sys.argv[5]
plain_compiler, counting_compiler, runtime = map(shlex.split, sys.argv[2:5])


def run(*command, **options):
    return subprocess.check_output(command, cwd=folder, text=True, **options)


def traced_addresses():
    # Valgrind cannot read DWARF 5.
    run(*plain_compiler, "-gdwarf-4", "-c", source, "-o", "plain.o")
    run(*plain_compiler, "plain.o", "-o", "plain")
    plain = (folder / "plain").resolve()
    trace = callgrind([plain], os.environ, folder).traces[str(plain)]
    return {function.address + instruction.offset: count
            for function in linked_functions(plain, [folder / "plain.o"])
            for instruction, count, _ in executions(function, trace)
            if cost_of(instruction.text).mnemonic != "nop"}


def traced_lines():
    addresses, lines = traced_addresses(), Counter()
    places = run("llvm-symbolizer", "--obj=plain", "--output-style=JSON", *map(hex, addresses))
    for count, place in zip(addresses.values(), json.loads(places), strict=True):
        frame = place["Symbol"][0]
        lines[os.path.basename(frame["FileName"]) if frame["Line"] else "", frame["Line"]] += count
    return lines


def counted_lines():
    lines = Counter()
    table = run("icount", "export", "--format=csv", "--by=line", "report.yaml")
    for row in csv.DictReader(table.splitlines()):
        number = int(row["line"])
        lines[os.path.basename(row["file"]) if number else "", number] += int(row["instructions"])
    return lines


def check_sums():
    report = yaml.load((folder / "report.yaml").read_text(), yaml.CSafeLoader)
    metrics = [key for key, value in report["total"].items() if isinstance(value, int)]
    for function in report["functions"]:
        sums = Counter()
        for group in function["lines"]:
            for row in group["rows"]:
                sums.update(dict(zip(metrics, row[1:])))
        assert all(sums[metric] == function[metric] for metric in metrics), function["name"]


folder.mkdir(exist_ok=True)
run(*counting_compiler, "-gdwarf-4", source, *runtime, "-o", "counted")
run("./counted", env={"ICOUNT_OUTPUT": "report.yaml"})
check_sums()
traced, counted = traced_lines(), counted_lines()
assert traced.total() == counted.total()
# The line table gives line 0 to an instruction without a location that follows a debug label.
# icount cannot foresee the labels, and continues the line before.
wrong = {(file, number): (count, counted[file, number])
         for (file, number), count in traced.items() if number and counted[file, number] < count}
assert len(traced) > 10 and not wrong, f"(traced, counted): {wrong}"
