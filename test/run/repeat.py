# RUN: %run_cases
"""Repeated runs, and their ranges."""

import os
import pathlib
import subprocess
import unittest

from run_case import RunCase, by_name, tests_of, ticks


def ends(entry, figure=lambda counts: counts["instructions"]):
    return figure(entry["range"]["least"]), figure(entry["range"]["most"])


class Repeat(RunCase):
    def repeat(self, *actions, **keywords):
        """Gives each run the next of `actions`."""
        self.write("left", "\n".join(actions) + "\n")
        script = "next=$(head -1 left); sed -i 1d left; work $next"
        return self.run_script(script, "--repeat", str(len(actions)), "--name=t", **keywords)

    def test_equal_runs_have_no_range(self):
        report = self.repeat("5", "5", "5")
        self.assertEqual((ticks(report), report["run"]["repeats"]), (5, 3))
        self.assertNotIn("range", pathlib.Path("new.yaml").read_text())
        self.assertIn(b"3 runs gave the same counts", self.result.stderr)

    def test_the_range_and_who_varies(self):
        report = self.repeat("tock 20", "tock 10", "tock 3000")
        self.assertEqual(ticks(report), 20)
        for scope in report, report["tests"][0]:
            functions = by_name(scope["functions"])
            self.assertEqual(ends(functions["tick"]), (20, 6000))
            self.assertEqual(ends(functions["tick"], lambda c: c["classes"]["ret"]), (10, 3000))
            self.assertNotIn("range", functions["tock"])
        least, most = ends(report["total"])
        self.assertTrue(least < report["total"]["instructions"] < most)
        self.assertIn(b"  tick: 20 to 6,000 instructions\n", self.result.stderr)
        self.assertNotIn(b"tock", self.result.stderr)

    def test_a_function_that_only_sometimes_runs(self):
        functions = by_name(self.repeat("4", "tock")["functions"])
        self.assertEqual((ends(functions["tick"]), ends(functions["tock"])), ((0, 8), (0, 2)))

    def test_regions_are_compared_per_iteration(self):
        region = self.repeat("benchmark=100", "benchmark=700")["regions"][0]
        self.assertEqual((region["iterations"], ticks(region)), (100, 1000))
        self.assertNotIn("range", by_name(region["functions"])["tick"])

    def test_a_failure_ends_the_repeats(self):
        report = self.repeat("1", "2 _exit=5", "3", status=5)
        self.assertEqual(tests_of(report), {"t": (2, 5)})
        self.assertIn(b"stopped after run 2 of 3", self.result.stderr)

    def test_each_run_reads_the_whole_input_file(self):
        with open(self.write("input", "text ")) as file:
            self.run_script("cat; work 1", "--repeat=2", stdin=file)
        self.assertEqual(self.result.stdout, b"text text ")

    @unittest.skipIf(subprocess.call(["setarch", "-R", "true"]), "this system keeps ASLR on")
    def test_no_aslr(self):
        self.run_script("work 1; grep -F [stack] /proc/self/maps", "--repeat=3", "--no-aslr")
        stacks = self.result.stdout.splitlines()
        self.assertEqual(stacks, 3 * stacks[:1])

    def test_progress_only_on_a_terminal(self):
        words = ["run", "--repeat=2", "work", "1"]
        self.assertNotIn(b"run 2 of 2", self.icount(*words).stderr)
        screen, terminal = os.openpty()
        subprocess.run(["icount", *words], stderr=terminal, check=True)
        self.assertIn(b"run 2 of 2", os.read(screen, 1000))

    def test_bad_usage(self):
        for count in "0", "-1", "2x", "":
            self.assert_refused(["run", "--repeat", count, "work"], "--repeat needs a whole number")
        self.assert_refused(["run", "--name=", "work"], "--name needs a name")
        self.assert_refused(["run", "--"], "too few arguments")


unittest.main()
