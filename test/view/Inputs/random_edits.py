"""Inserts lines into a made-up source file, and checks that `icount annotate` blames only those."""

import json
import pathlib
import random
import re
import subprocess
import sys


def write_report(path, counts):
    rows = [[number, count] for number, count in enumerate(counts, 1) if count]
    function = {"name": "f", "instructions": sum(counts), "lines": [{"file": "a.c", "rows": rows}]}
    report = {"icount": 1, "total": {"instructions": sum(counts)}, "functions": [function]}
    path.write_text(json.dumps(report))


def changes(folder, before, after):
    write_report(folder / "old.yaml", before)
    write_report(folder / "new.yaml", after)
    (folder / "a.c").write_text("code\n" * len(after))
    command = ["icount", "annotate", "a.c", "old.yaml", "new.yaml"]
    listing = subprocess.check_output(command, cwd=folder, text=True).split("Largest")[0]
    return sorted(int(change) for change in re.findall(r"([-+]\d+) +\d+  code", listing))


def main():
    folder = pathlib.Path(sys.argv[1])
    folder.mkdir(exist_ok=True)
    for seed in range(30):
        rng = random.Random(seed)
        before = [rng.choice([0, rng.randrange(1, 30)]) for _ in range(400)]
        after, planted = list(before), []
        for place in (300, 200, 100, 0):
            inserted = [rng.choice([0, rng.randrange(100, 999)]) for _ in range(rng.randrange(9))]
            after[place:place] = inserted
            planted += filter(None, inserted)
        assert changes(folder, before, after) == sorted(planted), seed

        # Other input changes every count, and moves no line.
        doubled = [2 * count for count in before]
        assert changes(folder, before, doubled) == sorted(filter(None, before)), seed


main()
