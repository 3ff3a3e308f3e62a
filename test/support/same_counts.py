"""Fails unless a report is exact and has the functions and counts of the oracle's expected.yaml.

    same_counts.py EXPECTED REPORT
    same_counts.py EXPECTED -- COMMAND...    the command must succeed and write a single report
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from oracle.program import load_report

COMPARED = ["symbol", "calls", "instructions", "classes"]


def report_of(command):
    with tempfile.TemporaryDirectory() as folder:
        environment = {**os.environ, "ICOUNT_OUTPUT": f"{folder}/%p.yaml"}
        environment.pop("LD_LIBRARY_PATH", None)
        subprocess.run(command, env=environment, check=True)
        (path,) = Path(folder).iterdir()
        return load_report(path)


def rows(report):
    functions = sorted(report["functions"], key=lambda row: (row["symbol"], row["instructions"]))
    return [{key: function[key] for key in COMPARED} for function in functions]


def main(expected_path, source, *command):
    expected = load_report(expected_path)
    report = report_of(command) if source == "--" else load_report(source)
    assert report["exact"] and not report["warnings"], report["warnings"]
    assert rows(report) == rows(expected), f"\n   found {rows(report)}\nexpected {rows(expected)}"
    assert report["total"]["instructions"] == expected["total"]["instructions"]


main(*sys.argv[1:])
