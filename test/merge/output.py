# RUN: %python %s
"""The command line and the output files, which all commands share."""

import os
import pathlib
import re
import resource
import signal
import subprocess
import unittest

from tool_case import ToolCase


def read(name):
    return pathlib.Path(name).read_bytes()


class Output(ToolCase):
    def setUp(self):
        super().setUp()
        self.write("in.yaml", "icount: 1\ntotal: {instructions: 21}\n")
        self.expected = self.icount("merge", "in.yaml").stdout

    def assert_old_file_alone(self):
        self.assertEqual(read("out.yaml"), b"old")
        self.assertEqual(sorted(os.listdir()), ["in.yaml", "out.yaml"])

    def test_an_input_may_be_the_output(self):
        self.icount("merge", "in.yaml", "in.yaml", "--output=in.yaml")
        self.assertIn(b"instructions: 42\n", read("in.yaml"))

    def test_bad_input_keeps_the_old_file(self):
        self.write("out.yaml", "old")
        self.assert_refused(["merge", "-o", "out.yaml", "in.yaml", "missing"], "missing")
        self.assert_old_file_alone()

    def test_a_failed_write_keeps_the_old_file(self):
        def limit(action):
            signal.signal(signal.SIGXFSZ, action)
            resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        words = ["merge", "-o", self.write("out.yaml", "old"), "in.yaml"]
        self.assert_refused(words, "cannot write out.yaml: File too large",
                            preexec_fn=lambda: limit(signal.SIG_IGN))
        self.icount(*words, status=-signal.SIGXFSZ, preexec_fn=lambda: limit(signal.SIG_DFL))
        self.assert_old_file_alone()

    def test_unwritable_places(self):
        self.assert_refused(["merge", "-o", "no/out.yaml", "in.yaml"], "no/out.yaml: No such file")
        self.assert_refused(["merge", "-o", ".", "in.yaml"], "Is a directory")
        with open("/dev/full", "wb") as full:
            result = subprocess.run(["icount", "merge", "in.yaml"], stdout=full,
                                    stderr=subprocess.PIPE)
        self.assertEqual(result.returncode, 2)
        self.assertIn(b"standard output: No space left", result.stderr)

    def test_modes_and_links_are_kept(self):
        self.icount("merge", "-o", "new.yaml", "in.yaml", umask=0o027)
        self.assertEqual(os.stat("new.yaml").st_mode & 0o777, 0o640)
        os.symlink(self.write("new.yaml", "old"), "link.yaml")
        self.icount("merge", "-o", "link.yaml", "in.yaml", umask=0)
        self.assertEqual(read("new.yaml"), self.expected)
        self.assertEqual(os.stat("new.yaml").st_mode & 0o777, 0o640)

    def test_descriptors_and_pipes_are_written_in_place(self):
        os.mkfifo("pipe")
        subprocess.run("""echo first > log
            icount merge -o /dev/fd/3 in.yaml 3>> log
            icount merge -o pipe in.yaml & cat pipe >> log""", shell=True, check=True)
        self.assertEqual(read("log"), b"first\n" + 2 * self.expected)

    def test_bad_usage(self):
        for words, message in [([], "Usage: icount COMMAND"),
                               (["marge"], "unknown command 'marge'"),
                               (["merge"], "too few arguments"),
                               (["merge", "--fast"], "option '--fast'\nTry 'icount merge --help'"),
                               (["merge", "-x"], "unknown option '-x'"),
                               (["merge", "--help=x"], "'--help' takes no value"),
                               (["merge", "in.yaml", "-o"], "'-o' needs a value")]:
            with self.subTest(words):
                self.assert_refused(words, message)

    def test_every_command_has_an_example(self):
        listing = self.icount("--help").stdout.decode().split("Commands:")[1].split("\n\n")[0]
        commands = re.findall(r"^  (\w+)", listing, re.MULTILINE)
        self.assertIn("merge", commands)
        for command in commands:
            example = self.icount(command, "--help").stdout.decode().split("Example:")[1]
            self.assertIn(f"icount {command}", example)
        self.assertRegex(self.icount("--version").stdout, rb"^icount \d+\.\d+\.\d+")


unittest.main()
