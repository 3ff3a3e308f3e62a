# RUN: %python %s
"""Reports that the gate cannot use, or can use only with a warning."""

import pathlib
import unittest

from gate_case import GateCase, function, region, report

GOOD = report(region("r", function("f", 1000)))
BUILD = {"compiler": "clang 19.1.7", "cpu": "x86-64", "flags": "-O2"}
INEXACT = GOOD | {"exact": False,
                  "warnings": [{"code": "interrupted", "function": "f", "message": "was killed"}]}


def built(*changes, source=GOOD):
    return source | {"builds": [BUILD | change for change in changes]}


class Builds(GateCase):
    def test_each_difference_is_named(self):
        for key, word, value in [("compiler", "compiler", "clang 22.1.0"), ("cpu", "CPU", "znver4"),
                                 ("flags", "flags", "-O3")]:
            self.refuses(f"differ in {word}: the base has '{BUILD[key]}', the new report '{value}'",
                         self.baseline(built({})), built({key: value}))

    def test_their_order_does_not_matter_but_their_combination_does(self):
        other = {"cpu": "znver4", "flags": "-O3"}
        self.passes(built({}, other), built(other, {}))
        self.refuses("builds differ", built({}, other), built({"cpu": "znver4"}, {"flags": "-O3"}))

    def test_an_allowed_difference_is_said_first(self):
        slower = built({"flags": "-O1"}, source=report(region("r", function("f", 2000))))
        self.assertRegex(self.fails(built({}), slower, "--allow-build-change"),
                         r"\Awarning: the builds differ in flags")
        self.assertRegex(self.diff(built({}), slower), r"\Awarning: the builds differ in flags")


class Inputs(GateCase):
    def test_inexact(self):
        text = self.passes(GOOD, INEXACT)
        self.assertIn("warning: new.yaml is inexact in f: was killed", text)
        self.assertIn("passed on inexact counts", text)
        self.refuses("new.yaml is inexact", GOOD, INEXACT, "--require-exact")
        self.refuses("baseline.yaml is inexact", self.baseline(INEXACT), GOOD, "--require-exact")

    def test_unusable_on_either_side(self):
        for content, cause in [("", "empty"), (report(), "empty"), (GOOD | {"icount": 2}, "newer"),
                               ("icount: 1\nx: " + "[" * 100, "nest|deep")]:
            bad = self.write("bad.yaml", content)
            self.refuses(f"bad.yaml.*({cause})", GOOD, bad)
            self.refuses(f"bad.yaml.*({cause})", bad, GOOD)
        self.refuses("missing.yaml", GOOD, "missing.yaml")

    def test_a_baseline_that_is_cut_short_anywhere(self):
        whole = pathlib.Path(self.baseline(GOOD)).read_bytes().rstrip()
        line_ends = [i + 1 for i, byte in enumerate(whole) if byte == ord("\n")]
        for length in line_ends + list(range(1, len(whole), 17)):
            self.refuses("cut.yaml", self.write("cut.yaml", whole[:length]), "source.yaml")

    def test_bad_usage(self):
        self.assert_refused(["check", "one.yaml"], "too few")
        self.refuses("unknown --format 'xml'", GOOD, GOOD, "--format=xml")
        self.refuses("nowhere/out.xml", GOOD, GOOD, "-o", "nowhere/out.xml")


unittest.main()
