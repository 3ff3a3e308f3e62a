"""The fixed cost of each thread and each process."""

from commands import Command, peak_megabytes, progress
from programs import DRIVERS, Program
from session import Session
from toolchain import ICOUNT, PLAIN

THREADS = 10_000
PROCESSES = 1000


def ways_to_run(session: Session, driver: str, count: int) -> tuple[Command, Command, Command]:
    """Plain, counted, and counted under `icount run`."""
    program = Program(DRIVERS / driver, count)
    plain, counted = (session.tools.program(build, program) for build in (PLAIN, ICOUNT))
    launcher: Command = [session.tools.icount, "run", "-o", "report.yaml", "--"]
    progress(f"timing {program.name}")
    return [plain, count], [counted, count], [*launcher, counted, count]


def measure_short_threads(session: Session) -> None:
    count = session.scaled(THREADS)
    plain, alone, launched = ways_to_run(session, "short_threads.c", count)
    counted = {"": alone, " under `icount run`": launched}
    seconds = session.time({PLAIN.name: plain, **counted})
    for way, command in counted.items():
        what = f"{count:,} short threads{way}"
        extra = (seconds[way] - seconds[PLAIN.name]) / count
        session.results.add(f"{what}, extra time for each", extra * 1e6, "{:.1f} µs", 50)
        extra = peak_megabytes(command) - peak_megabytes(plain)
        session.results.add(f"{what}, extra memory", extra, "{:.1f} MB", 64)


def measure_short_processes(session: Session) -> None:
    count = session.scaled(PROCESSES)
    plain, _, launched = ways_to_run(session, "short_processes.c", count)
    seconds = session.time({PLAIN: plain, ICOUNT: launched}, runs=min(session.runs, 3))
    measure = f"`icount run` over {count:,} processes, extra time for each"
    session.results.add(measure, (seconds[ICOUNT] - seconds[PLAIN]) / count * 1e3, "{:.2f} ms", 2)
