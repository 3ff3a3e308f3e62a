"""Colour and the shortening of names, on a pipe and on a terminal."""

import contextlib
import fcntl
import json
import os
import pathlib
import pty
import struct
import subprocess
import sys
import termios

stored, scratch = sys.argv[1:]


def on_terminal(arguments, columns, **variables):
    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", 24, columns, 0, 0))
    environment = {"PATH": os.environ["PATH"], "TERM": "xterm", **variables}
    output = b""
    with subprocess.Popen(["icount", *arguments], stdout=theirs, env=environment) as process:
        os.close(theirs)
        # Linux ends a terminal's output with EIO.
        with contextlib.suppress(OSError):
            while chunk := os.read(ours, 4096):
                output += chunk
    assert process.returncode == 0
    return output.decode()


def on_pipe(arguments):
    return subprocess.check_output(["icount", *arguments], text=True)


def listing_of(name, *options):
    function = {"name": name, "instructions": 1}
    report = {"icount": 1, "total": {"instructions": 1}, "functions": [function]}
    pathlib.Path(scratch).write_text(json.dumps(report, ensure_ascii=False), encoding="utf-8")
    return ["report", scratch, "--by", "function", *options]


def shown(name, *options):
    return on_pipe(listing_of(name, *options)).splitlines()[-1].split(maxsplit=3)[3]


summary = ["report", stored]
assert "\033[" in on_terminal(summary, 200)
assert "\033" not in on_terminal(summary, 200, NO_COLOR="1")
assert "\033" not in on_terminal(summary, 200, TERM="dumb")
assert "\033" not in on_pipe(summary)

long = "x" * 120
for name, expected in {
    f"map<int, list<{long}> >::at(int)": "map<int, list<...> >::at(int)",
    f"bool operator< <{long}>(a, b)": "operator< <...>(a, b)",
    f"pair<{long}> const& ns::decode<char*>(int, long)": "ns::decode<char*>(int, long)",
    f"unsigned long decode<unsigned long>({long})": "decode<unsigned long>(...)",
    f"decltype (a + {long}) (anonymous namespace)::f<int>()": "(anonymous namespace)::f<int>()",
    f"list<{long}>::at(int) const": "list<...>::at(int) const",
    f"list<{long}>::at({long})": "list<...>::at(...)",
    f"{long} a::f() const::$_0::operator()<int>(int)": "a::f() const::$_0::operator()<int>(int)",
    f"read a file ({long})": "read a file (...)",
    f"ptr<{long}>::operator->() const": "ptr<...>::operator->() const",
    f"(anonymous namespace)::f({long})": "(anonymous namespace)::f(...)",
    f"void {long}::detail::f()": "...::detail::f()",
    f"/{long}/src/a.c": ".../src/a.c",
    "a" * 1000 + "z" * 1000: "a" * 32 + "..." + "z" * 65,
    "é" * 1000: "é" * 16 + "..." + "é" * 32,
}.items():
    assert shown(name) == expected, shown(name)
    assert shown(name, "--full-names") == name

narrow = on_terminal(listing_of(long), 72, NO_COLOR="1").splitlines()
assert max(len(line) for line in narrow[1:]) == 72, narrow

for name, bare in {
    "std::pair<int, int> const& ns::list<int>::add<long>(long) const": "ns::list::add",
    "(anonymous namespace)::f(int (*)(int))": "f",
    "ns::hash<int>::operator()(int) const &": "hash::operator()",
    "bool operator< <int>(a, b)": "operator<",
    "operator new(unsigned long)": "operator new",
    "main::{lambda(int)#1}::operator()(int) const": "main::{lambda#1}::operator()",
    "name[abi:cxx11](int)": "name",
}.items():
    assert shown(name, "--filter", bare) == name, name
