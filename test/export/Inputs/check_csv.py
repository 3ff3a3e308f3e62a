"""Reads each grouping's CSV as spreadsheets do, with either separator."""

import csv
import subprocess
import sys

GROUPINGS = ["function", "file", "line", "inlined", "class", "region", "test", "thread"]


def export(report, grouping):
    command = ["icount", "export", "--format=csv", "--by", grouping, f"{sys.argv[1]}/{report}"]
    return subprocess.check_output(command, encoding="utf-8").splitlines()


for grouping in GROUPINGS:
    total = sum(int(row["instructions"]) for row in csv.DictReader(export("new.yaml", grouping)))
    assert total == (500004 if grouping == "region" else 1032940), grouping

    lines = export("awkward.yaml", grouping)
    assert len({len(row) for row in csv.reader(lines, strict=True)}) == 1, grouping
    for separator in ",;\t":
        for row in csv.reader(lines, delimiter=separator):
            assert not any(cell.lstrip().startswith(tuple("=+-@")) for cell in row), row

names = [row["name"] for row in csv.DictReader(export("awkward.yaml", "function"))]
assert names[2:6] == ["'=1+1", "' -2;'+3", "operator\"\" _km(a, b) & 'c' | %s%n", "漢字"], names
