# RUN: %run_cases
"""Process trees as tests, and runs inside runs."""

import os
import signal
import unittest

from run_case import RunCase, tests_of, ticks
from validate import load_valid


class Names(RunCase):
    def test_a_tree_with_its_status(self):
        report = self.run_script("work 1 fork 10; work 100 _exit=3", "--name", "a b\n%", status=3)
        self.assertEqual(tests_of(report), {"a b\n%": (121, 3)})
        self.assertEqual(report["tests"][0]["instructions"], report["total"]["instructions"])

    def test_the_status_is_the_commands(self):
        report = self.run_script("! work 1 _exit=1", env=os.environ | {"ICOUNT_TEST": "t"})
        self.assertEqual(tests_of(report), {"t": (1, 0)})

    def test_the_variable_inside_the_tree(self):
        report = self.run_script("ICOUNT_TEST=a work 1; ICOUNT_TEST=b work 20 _exit=4; work 300")
        self.assertEqual(tests_of(report), {"a": (1, 0), "b": (20, 4)})
        self.assertEqual(ticks(report), 321)

    def test_a_crash(self):
        report = self.run_script("exec work 2 raise=11", "--name=t", status=-signal.SIGSEGV)
        self.assertEqual(tests_of(report), {"t": (2, 139)})

    def test_parallel_inner_runs(self):
        report = self.run_script(
            "for i in $(seq 12); do icount run --name t$i -- work $i _exit=$((i % 2)) & done; wait")
        self.assertEqual(tests_of(report), {f"t{i}": (i, i % 2) for i in range(1, 13)})
        self.assertEqual(ticks(report), 78)
        self.assertEqual((os.listdir(), self.result.stderr), (["new.yaml"], b""))

    def test_an_inner_run_may_count_nothing(self):
        report = self.run_script("icount run --name script -- true && work 1")
        self.assertEqual(tests_of(report), {"script": (0, 0)})
        self.assertEqual(self.result.stderr, b"")

    def test_an_inner_run_with_its_own_report(self):
        report = self.run_script("icount run -o inner.yaml -- work 1; work 20")
        self.assertEqual((ticks(load_valid("inner.yaml")), ticks(report)), (1, 21))

    def test_tests_within_tests(self):
        report = self.run_script("work 1; icount run --name inner -- work 20; icount run work 300",
                                 "--name", "outer")
        self.assertEqual(tests_of(report), {"inner": (20, 0), "outer": (321, 0)})
        self.assertEqual(ticks(report), 321)

    def test_an_inner_run_that_is_killed(self):
        report = self.run_script(
            "icount run --name slow -- sh -c 'work 5; kill -KILL $PPID'; work 10")
        self.assertEqual(tests_of(report), {"slow": (5, 137)})
        self.assertEqual(ticks(report), 15)

    def test_an_outer_run_that_has_ended(self):
        self.icount("run", "work", "1", env=os.environ | {"ICOUNT_RAW_DIR": "/gone"})
        self.assertEqual([ticks(load_valid(name)) for name in os.listdir()], [1])


unittest.main()
