# RUN: %python %s
"""The default limits and their floors, --limit, --accept and icount.yaml."""

import pathlib
import unittest

from gate_case import GateCase, function, region, report, test

INPUTS = pathlib.Path(__file__).resolve().parent / "Inputs"


def program(instructions=10_000, **keys):
    return report(function("f", instructions, **keys))


def suite(parse=1000, emit=1000, unit=1000, rest=1_000_000):
    return report(region("parse", function("scan", parse)), region("emit", function("put", emit)),
                  test("unit", function("ns::run(int)", unit, symbol="_ZN2ns3runEi")),
                  function("main", rest))


class Defaults(GateCase):
    def test_instructions_may_grow_by_one_percent(self):
        self.passes(program(10_000), program(10_100))
        self.fails(program(10_000), program(10_101))
        self.passes(program(10_000), program(10))

    def test_large_counts_are_compared_exactly(self):
        self.fails(program(2**59), program(2**59 + 1), "--limit", "instructions=0")
        self.passes(program(2**64 - 1), program(2**64 - 1), "--limit", "instructions=0")

    def test_externals_may_grow_by_five_percent(self):
        for key in ["external_calls", "external_bytes"]:
            base = program(**{key: {"memcpy": 10_000}})
            self.passes(base, program(**{key: {"memmove": 10_500}}))
            self.assertIn(f"{key} +5.01%", self.fails(base, program(**{key: {"memcpy": 10_501}})))

    def test_floors(self):
        self.passes(program(100), program(110))
        self.fails(program(100), program(111))
        for key, floor in [("external_calls", 2), ("external_bytes", 256)]:
            self.passes(program(), program(**{key: {"malloc": floor}}))
            self.fails(program(), program(**{key: {"malloc": floor + 1}}))

    def test_the_floor_is_for_all_iterations_together(self):
        def benchmark(each):
            return report(region("hot", function("f", each * 1000), iterations=1000))
        self.assertIn("from 50 to 51 per iteration", self.fails(benchmark(50), benchmark(51)))

    def test_every_region_and_test_is_gated(self):
        self.assert_failures(["parse", "unit"], suite(), suite(parse=1020, unit=1020))
        self.assert_failures(["total"], suite(), suite(rest=1_020_000))


class Limits(GateCase):
    def test_relative_and_absolute(self):
        for amount, most in [("0%", 0), ("0.1%", 10), ("+3 %", 300), ("7", 7), ("+1e3", 1000),
                             ("0.1%,floor=50", 50)]:
            with self.subTest(amount):
                self.passes(program(), program(10_000 + most), f"--limit=instructions={amount}")
                self.fails(program(), program(10_001 + most), f"--limit=instructions={amount}")

    def test_a_limit_replaces_only_its_own_default(self):
        new = program(20_000, external_calls={"malloc": 9})
        self.assertNotIn("instructions +", self.fails(program(), new, "-l", "instructions=off"))
        self.passes(program(), new, "-l", "instructions=off", "-l", "external_calls=9")

    def test_every_kind_of_figure(self):
        def counts(n):
            return program(loads=n, classes={"div.f64": n, "divide": 5, "add.f32x8": 1000},
                           external_calls={"_Znwm": n, "free": 1000},
                           external_bytes={"memset": n, "memcpy": 1000})
        self.passes(counts(10), counts(12))
        for figure in ["loads", "div.f64", "div", "classes.div.f64", "*.f64",
                       "external_calls._Znwm", "external_calls.operator new",
                       "external_bytes.mem*"]:
            with self.subTest(figure):
                self.fails(counts(10), counts(12), f"--limit={figure}=1")
                self.passes(counts(10), counts(12), f"--limit={figure}=2")
        self.passes(counts(10), counts(12), "-l", "add=0", "-l", "external_calls.free=0")

    def test_a_guard_against_a_class_that_never_ran(self):
        self.passes(program(), program(), "--limit=div=0")
        self.fails(program(), program(classes={"div.i32": 1}), "--limit=div=0")

    def test_selectors(self):
        new = suite(1005, 1005, 1005)
        for where, failing in [("region:p*", ["parse"]), ("test:*", ["unit"]), ("total", ["total"]),
                               ("*t", ["emit", "unit"]), ("function:scan", ["scan"]),
                               ("function:ns::run", ["ns::run(int)"]),
                               ("function:_ZN2ns*", ["ns::run(int)"])]:
            with self.subTest(where):
                self.assert_failures(failing, suite(), new, f"--limit=instructions=0@{where}")

    def test_a_name_matches_itself_despite_its_brackets(self):
        base, new = (report(region("a[0]=b@c", function("f", n))) for n in (1000, 1001))
        self.assert_failures(["a[0]=b@c"], base, new, "--limit=instructions=0@a[0]=b@c")

    def test_a_selector_wins_and_then_the_later_limit(self):
        new = suite(parse=1100, emit=1100)
        self.assert_failures(["emit"], suite(), new, "-linstructions=10%@parse",
                             "-linstructions=2%")
        self.assert_failures([], suite(), new, "-linstructions=2%", "-linstructions=10%")

    def test_a_limit_that_matches_nothing_is_refused(self):
        for limit, part in [("instructions=1%@region:unit", "region:unit"), ("div=1%", "div"),
                            ("instructions=1%@function:sca", "function:sca"),
                            ("external_calls.maloc=0", "external_calls.maloc")]:
            self.refuses(f"matches nothing: neither report has '{part}'", suite(), suite(),
                         "--limit", limit)

    def test_a_malformed_limit_is_refused(self):
        for amount in ["", "%", "-1%", "nan", "inf", "0x10", "1,000", "1,5%", "1%%", "5,floor=1",
                       "1%,floor=", "1e99999", "offf"]:
            self.refuses("is no amount", suite(), suite(), f"--limit=instructions={amount}")
        self.refuses("FIGURE=AMOUNT", suite(), suite(), "--limit=instructions")
        for figure in ["instruction", "malloc", "div.f65", "", "classes.nothing"]:
            self.refuses("no metric, class or callee", suite(), suite(), f"--limit={figure}=1%")


class Accepting(GateCase):
    def test_an_accepted_region_does_not_fail_the_total(self):
        text = self.passes(suite(), suite(parse=500_000), "--accept=region:parse")
        self.assertRegex(text, r"ACCEPTED  region parse: instructions \+49900.0%")

    def test_everything_else_is_still_gated(self):
        new = suite(parse=500_000, emit=1020, rest=1_020_000)
        self.assert_failures(["emit", "total"], suite(), new, "--accept=parse")

    def test_an_accepted_function_is_left_out_everywhere(self):
        self.assert_failures([], suite(), suite(parse=500_000), "--accept=function:scan")
        self.assert_failures(["emit"], suite(), suite(500_000, 1020), "--accept=function:scan")

    def test_the_advice_says_when_one_acceptance_is_not_enough(self):
        self.assertIn("or pass --accept region:parse\n", self.fails(suite(), suite(500_000)))
        self.assertIn("or accept each by name or glob, as in --accept region:parse\n",
                      self.fails(suite(), suite(500_000, 1020)))

    def test_the_total(self):
        self.assert_failures([], suite(), suite(rest=2_000_000), "--accept=total")

    def test_a_needless_acceptance_is_pointed_out(self):
        for where in ["parse", "region:gone", "function:gone"]:
            self.assertIn(f"nothing needs the acceptance of '{where}'",
                          self.passes(suite(), suite(), "--accept", where))


class Allocation(GateCase):
    def test_a_large_arena_does_not_hide_a_memset(self):
        def clearing(size):
            return report(function("f", 1000, external_bytes={"malloc": 1 << 30, "memset": size}))
        self.assertIn("external_bytes without allocation +300.0%",
                      self.fails(clearing(16384), clearing(65536)))
        self.passes(clearing(16384), clearing(17000))
        self.passes(clearing(16384), clearing(65536), "--limit=external_bytes=400%")


class Configuration(GateCase):
    def test_the_stored_version_1(self):
        config = ["--config", str(INPUTS / "config-1.yaml")]
        base = suite() | {"builds": [{"compiler": "clang 19"}]}
        base["tests"].append(test("old", function("gone", 0)))
        new = suite(parse=1040, emit=5000, unit=1020) | {"builds": [{"compiler": "clang 22"}]}
        self.assert_failures([], base, new, *config)
        self.assert_failures(["parse", "unit"], base, suite(parse=1051, unit=1021), *config)
        self.refuses("exact counts are required", base, new | {"exact": False}, *config)

    def test_it_is_found_in_the_working_directory_and_options_win(self):
        self.write("icount.yaml", "limits: [instructions=10%]")
        self.passes(program(), program(11_000))
        self.fails(program(), program(11_000), "--limit=instructions=5%")
        self.fails(program(), program(11_000), "--config=/dev/null")

    def test_the_short_suffix(self):
        self.write("icount.yml", "limits: [instructions=10%]")
        self.passes(program(), program(11_000))

    def test_a_report_of_that_name_is_no_configuration(self):
        self.passes(program(), self.write("icount.yaml", program()))

    def test_as_people_type_it(self):
        for text in ["limits:\n  instructions: 10%\n", "limits:\n  - instructions: 10 %\n  -\n",
                     "limits: instructions=10%",
                     "\ufeff# ours\r\nLimits:\r\n- instructions = 10%\r\n",
                     "limits: [Instructions=10%]",
                     "limits:\n- instructions=off@total\n- loads=1@function: f",
                     "accept:\n  - function: f\nlimits:\n"]:
            with self.subTest(text):
                self.write("icount.yaml", text)
                self.passes(program(), program(11_000))

    def test_mistakes_are_named_with_their_line(self):
        for text, cause in [("\nlimit: []", ":2: unknown key 'limit'"),
                            ("icount: 2", ":1: .*version 1, not 2"),
                            ("limits:\n- loads=1%\n- loads=x",
                             ":3: in 'loads=x': 'x' is no amount"),
                            ("limits: []\nlimits: []", ":2: .* has the key 'limits' twice"),
                            ("allow_removed: perhaps", ":1: "), ("limits: [[a]]", ":1: "),
                            ("limits: [" + "loads=1," * 1001 + "]", "more than 1000 limits")]:
            with self.subTest(text[:40]):
                self.write("icount.yaml", text)
                self.refuses("icount.yaml.*" + cause, program(), program())
        self.refuses("missing.yaml", program(), program(), "--config=missing.yaml")


unittest.main()
