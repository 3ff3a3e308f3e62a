"""Prints the oracle's counts for a plain build with link-time optimisation, whose only machine code
is in the objects that lld makes. Usage: trace_lto.py FOLDER CLANG-ARGUMENT..."""

import os
import re
import subprocess
import sys
from pathlib import Path

import yaml
from oracle.expected import Expected
from oracle.listing import linked_functions
from oracle.trace import callgrind

folder = Path(sys.argv[1]).resolve()
folder.mkdir()
program = folder / "plain"
subprocess.run(["clang++", "-fuse-ld=lld", f"-Wl,--lto-obj-path={folder}/lto.o", *sys.argv[2:],
                "-o", program], check=True)
functions = linked_functions(program, sorted(folder.glob("lto.o*")))
run = callgrind([str(program)], os.environ, folder)
report = Expected({program: functions}, run.traces, [], False).as_report()
for function in report["functions"]:
    function["symbol"] = re.sub(r"(\.llvm)?\.\d+$", "", function["symbol"])
yaml.safe_dump(report, sys.stdout)
