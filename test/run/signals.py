# RUN: %run_cases
"""Signals that are sent to `icount run` belong to its command."""

import os
import pty
import signal
import sys
import unittest

from run_case import RunCase, ticks
from validate import load_valid

# Exits with the number of interrupts that came before a SIGWINCH, which is delivered after them.
COUNT_INTERRUPTS = """
import signal, sys
wanted = {signal.SIGINT, signal.SIGWINCH}
signal.pthread_sigmask(signal.SIG_BLOCK, wanted)
print("ready", flush=True)
count = 0
while signal.sigwait(wanted) == signal.SIGINT:
    count += 1
    print("interrupted", flush=True)
sys.exit(count)
"""


def read_until(terminal, word):
    text = b""
    while word not in text:
        text += os.read(terminal, 100)


class Signals(RunCase):
    def test_reach_the_command(self):
        for number in signal.SIGTERM, signal.SIGHUP, signal.SIGUSR1, signal.SIGRTMIN:
            process = self.start("work", f"{number:d}", "ready", "read")
            process.send_signal(number)
            self.assertEqual(process.wait(), -number)
            self.assertEqual(ticks(load_valid("new.yaml")), number)

    def test_the_command_may_handle_one(self):
        process = self.start("sh", "-c", "trap 'work 6; exit 0' TERM; echo ready; read line")
        process.terminate()
        self.assertEqual(process.wait(), 0)
        self.assertEqual(ticks(load_valid("new.yaml")), 6)

    def test_a_terminal_interrupts_once(self):
        pid, terminal = pty.fork()
        if pid == 0:
            os.execlp("icount", "icount", "run", sys.executable, "-c", COUNT_INTERRUPTS)
        read_until(terminal, b"ready")
        os.write(terminal, b"\x03")
        read_until(terminal, b"interrupted")
        os.kill(pid, signal.SIGWINCH)
        self.assertEqual(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]), 1)

    def test_stop_and_continue(self):
        process = self.start("work", "ready", "read", "3", process_group=0)
        process.send_signal(signal.SIGTSTP)
        self.assertTrue(os.WIFSTOPPED(os.waitpid(process.pid, os.WUNTRACED)[1]))
        process.send_signal(signal.SIGCONT)
        process.stdin.close()
        self.assertEqual(process.wait(), 0)

    def test_killing_icount_kills_the_command(self):
        process = self.start("work", "ready", "read", env=os.environ | {"TMPDIR": "."})
        process.kill()
        self.assertEqual(process.stdout.read(), b"")

    def test_the_command_inherits_mask_and_dispositions(self):
        def prepare():
            signal.signal(signal.SIGCHLD, signal.SIG_IGN)
            signal.signal(signal.SIGHUP, signal.SIG_IGN)
            signal.pthread_sigmask(signal.SIG_SETMASK, {signal.SIGUSR1})

        def signals_in(field):
            line = next(line for line in status.splitlines() if line.startswith(field))
            return {number for number in range(1, 32) if int(line.split()[1], 16) >> number - 1 & 1}

        status = self.icount("run", "work", "exec", "/bin/cat", "/proc/self/status",
                             preexec_fn=prepare).stdout
        self.assertEqual(signals_in(b"SigBlk"), {signal.SIGUSR1})
        self.assertLessEqual({signal.SIGCHLD, signal.SIGHUP}, signals_in(b"SigIgn"))


unittest.main()
