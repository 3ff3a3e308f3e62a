"""What the tests of `icount run` share. They find the program of work.c as `work` on the PATH."""

import os
import resource
import signal
import subprocess
import tempfile

from tool_case import ToolCase
from validate import load_valid

resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
# A suite that runs in the background or under nohup inherits these as ignored.
for number in signal.SIGINT, signal.SIGHUP:
    signal.signal(number, signal.SIG_DFL)


def by_name(entries):
    return {entry["name"]: entry for entry in entries}


def ticks(scope):
    tick = by_name(scope["functions"]).get("tick", {"calls": 0, "instructions": 0})
    assert tick["instructions"] == 2 * tick["calls"], tick
    return tick["calls"]


def tests_of(report):
    return {test["name"]: (ticks(test), test["status"]) for test in report["tests"]}


class RunCase(ToolCase):
    """Every case also checks that no temporary file is left."""

    def setUp(self):
        super().setUp()
        temporary = tempfile.TemporaryDirectory(dir="/tmp")
        self.addCleanup(temporary.cleanup)
        self.addCleanup(lambda: self.assertEqual(os.listdir(temporary.name), []))
        os.chmod(temporary.name, 0o711)
        os.environ["TMPDIR"] = temporary.name

    def run_script(self, script, *options, **keywords):
        """Returns the report, and keeps the rest in `self.result`."""
        self.result = self.icount("run", "-o", "new.yaml", *options, "--", "sh", "-c", script,
                                  **keywords)
        return load_valid("new.yaml")

    def start(self, *words, **keywords):
        """Returns once the command has printed its first line."""
        process = self.enterContext(subprocess.Popen(
            ["icount", "run", "-o", "new.yaml", *words], stdin=subprocess.PIPE,
            stdout=subprocess.PIPE, **keywords))
        self.assertEqual(process.stdout.readline(), b"ready\n")
        return process
