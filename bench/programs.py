"""The programs whose slowdown is measured."""

from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


@dataclass(frozen=True)
class Program:
    source: Path
    rounds: int  # about 0.15 s of the plain build
    reentrant: bool = False  # several threads can run its main at once
    compile_flags: tuple[str, ...] = ()
    link_flags: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return self.source.stem


WORKLOADS = ROOT / "workloads"
OWN = ROOT / "bench" / "programs"
DRIVERS = ROOT / "bench" / "drivers"

PROGRAMS = {
    program.name: program
    for program in [
        Program(WORKLOADS / "png.c", 5),
        Program(WORKLOADS / "json.cpp", 12),
        Program(WORKLOADS / "eigen.cpp", 50),
        Program(WORKLOADS / "kernels.c", 75),
        Program(OWN / "interpreter.c", 18, reentrant=True),
        Program(OWN / "compress.c", 25),
        Program(OWN / "hash.c", 20),
        Program(OWN / "parse.c", 20),
        Program(OWN / "objects.cpp", 12, reentrant=True),
        Program(OWN / "regex.cpp", 36),
        Program(OWN / "pointers.c", 10),
        Program(OWN / "vectors.c", 90),
        Program(OWN / "recursion.c", 33, reentrant=True),
        Program(OWN / "sort.cpp", 26, reentrant=True),
        # Named by its soname, because only one version of LLVM can install its libomp.so.
        Program(OWN / "openmp.c", 50, compile_flags=("-fopenmp",), link_flags=("-l:libomp.so.5",)),
    ]
}
