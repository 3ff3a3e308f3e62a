# RUN: %python %s
"""Unusable reports: exit status 2, and a message with the file and the cause."""

import os
import pathlib
import subprocess
import unittest

from tool_case import ToolCase

WHOLE = (pathlib.Path(__file__).parent / "Inputs" / "version-1.yaml").read_bytes()
START = "icount: 1\ntotal: {instructions: 1}\n"
BOMB = "a0: &a0 [x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{i}: &a{i} [{', '.join([f'*a{i - 1}'] * 8)}]\n" for i in range(1, 30))
HUGE = f"{{name: f, instructions: {2**63}}}"

CASES = [
    ("", ": the file is empty"),
    ("\n# nothing\n", ": the file is empty"),
    ("hello\n", ":1: not an icount report"),
    ("limits: [a]\n", "not an icount report: it has no key 'icount'"),
    (b"\x7fELF\x02\x01", ": not YAML text"),
    ("icount: 2\ntotal: [changed]\n", ":1: format version 2 is newer"),
    ("icount: 0\n", ":1: there is no format version 0"),
    ("icount: 1\n", "cut short: it has no key 'total'"),
    ("icount: 1\ntotal: {loads: 1}\n", ":2: the total has no key 'instructions'"),
    ("icount: 1\ntotal: {instructions: -1}\n", ":2: expected a whole number after 'instr.*'-1'"),
    ("icount: 1\ntotal: {instructions: 1.5}\n", ":2: expected a whole number"),
    ("icount: 1\ntotal:\n  instructions: 1,204\n", ":3: expected a whole number"),
    (f"icount: 1\ntotal: {{instructions: {2**64}}}\n", f":2: the number {2**64} overflows"),
    (START + f"functions: [{HUGE}, {HUGE}]", ":3: .*overflows 64 bits"),
    (START + "functions: {a: b}", ":3: expected a list after 'functions', found a mapping"),
    (START + "functions: [{instructions: 1}]", ":3: a function has neither a name nor a symbol"),
    (START + "exact: maybe", ":3: expected true or false"),
    (START + START, ":3: the report has the key 'icount' twice"),
    (START + "booked: {b: 1, a: 1, b: 2}", ":3: a mapping has the key 'b' twice"),
    (START + "---\n" + START, ":3: the file holds more than one YAML document"),
    (START + "<<<<<<< HEAD\nexact: true\n" * 9, ":4: not valid YAML"),
    ("icount: 1\ntotal:\n\tinstructions: 1\n", ":3: .*spaces, not tabs"),
    (START + "<<: {exact: false}", ":3: merge keys"),
    (START + 'tests: [{name: "a\\0b"}]', ":3: .*NUL character"),
    (START + "x: " + "[" * 1000000, ":3: nesting is deeper than the limit of 32"),
    (START + "x: &a [*a]", r":3: the alias \*a has no complete value"),
    (START + BOMB, "aliases expand the file past the limit of 20 times"),
]


class Refused(ToolCase):
    def test_each_cause(self):
        for content, cause in CASES:
            with self.subTest(cause):
                name = self.write("bad.yaml", content)
                self.assert_refused(["merge", name], f"^icount: bad.yaml.*{cause}")

    def test_what_is_no_report_file(self):
        self.assert_refused(["merge", "missing.yaml"], "missing.yaml: No such file")
        self.assert_refused(["merge", "."], r"\.: Is a directory")
        self.assert_refused(["merge", "/dev/zero"], "/dev/zero: not YAML text")

    def test_too_large(self):
        os.truncate(self.write("large.yaml", START), 2**30 + 1)
        self.assert_refused(["merge", "large.yaml"], "large.yaml: .* limit of 1024 MiB")

    def test_cut_short(self):
        last = len(WHOLE.rstrip())
        line_ends = [i + 1 for i, byte in enumerate(WHOLE[:last]) if byte == ord("\n")]
        notice_end, run = WHOLE.index(b"\nexact"), WHOLE.index(b"\nrun:")
        for size in [*range(400), *range(400, run, 31), *line_ends, *range(run, last)]:
            result = subprocess.run(["icount", "merge", "-"], input=WHOLE[:size],
                                    capture_output=True)
            self.assertEqual(result.returncode, 2, size)
            if size >= notice_end:
                self.assertIn(b"cut short", result.stderr, size)


unittest.main()
