"""A base for unittest cases that drive the `icount` command, each in an empty folder."""

import os
import pathlib
import subprocess
import tempfile
import unittest

import yaml


class ToolCase(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(folder.name)

    def write(self, name, content):
        """Writes bytes, text, or data as YAML. Returns `name`."""
        if not isinstance(content, (bytes, str)):
            content = yaml.dump(content, Dumper=yaml.CSafeDumper)
        pathlib.Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
        return name

    def icount(self, *words, status=0, **options):
        result = subprocess.run(["icount", *words], capture_output=True, **options)
        self.assertEqual(result.returncode, status, result.stderr)
        return result

    def merged_text(self, *reports):
        names = [self.write(f"{i}.yaml", report) for i, report in enumerate(reports)]
        return self.icount("merge", *names).stdout

    def merged(self, *reports):
        return yaml.load(self.merged_text(*reports), yaml.CSafeLoader)

    def assert_refused(self, words, pattern, **options):
        result = self.icount(*words, status=2, **options)
        self.assertRegex(result.stderr.decode(errors="replace"), pattern)
        self.assertEqual(result.stdout, b"")
