"""What a tracer saw, and Callgrind as the usual tracer."""

import os
import subprocess
from collections import Counter, defaultdict
from dataclasses import dataclass, field


@dataclass
class Trace:
    """The run of one executable or library, by link-time address."""

    steps: Counter = field(default_factory=Counter)  # each iteration of `rep` is a step
    jumps: dict = field(default_factory=lambda: defaultdict(Counter))  # source -> target -> count


@dataclass
class Run:
    status: int
    output: bytes
    traces: dict  # real path -> Trace


def read_callgrind(lines, traces):
    trace = transfer = None
    for line in lines:
        if line.startswith("0x"):
            address, *cost = line.split()
            if transfer:
                trace.jumps[int(address, 16)][transfer[0]] += transfer[1]
                transfer = None
            elif cost:
                trace.steps[int(address, 16)] += int(cost[0])
        elif line.startswith("ob="):
            trace = traces[os.path.realpath(line[3:].strip())]
        elif line.startswith(("jump=", "jcnd=", "calls=")):
            count, target = line.partition("=")[2].split()
            transfer = int(target, 16), int(count.partition("/")[0])


def callgrind(command, environment, folder):
    profile = folder / "callgrind.out"
    options = ["--dump-instr=yes", "--dump-line=no", "--collect-jumps=yes", "--skip-plt=no",
               "--compress-pos=no", "--compress-strings=no", "--demangle=no",
               "--read-inline-info=no", f"--callgrind-out-file={profile}"]
    process = subprocess.run(["valgrind", "-q", "--tool=callgrind", *options, *command],
                             env=environment, stdout=subprocess.PIPE)
    traces = defaultdict(Trace)
    with open(profile, encoding="utf-8") as lines:
        read_callgrind(lines, traces)
    return Run(process.returncode, process.stdout, traces)
