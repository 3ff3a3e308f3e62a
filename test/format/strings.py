# RUN: %plain_cc -D_GNU_SOURCE -I%{source} %S/Inputs/write_names.c \
# RUN:   %{build}/report/libicount_report.a %{build}/format/libicount_format.a -o %t
# RUN: %python %s %t
"""Every string reads back the same: in PyYAML, in libyaml, and in icount."""

import codecs
import random
import re
import subprocess
import sys

import yaml

AWKWARD = """on Off YES n y null Null ~ true 007 0x1F 0o7 0b1 1_000 1e3 1.5 .5 ._ .inf -.INF .nan
    12:30:45 2001-12-14 = << - -- --- ... ? : # a:b a,b [a] {a} *a &a !a |a >a %a @a `a 'a "a \\ _1
    +1 ./a /a a.b _Z1fv""".split() + ["", " ", " a", "a ", "a  b", "a #b", "a: b", "- a", "a - b"]
PIECES = [word.encode() for word in AWKWARD] + [
    *(bytes([byte]) for byte in range(1, 256)),
    *(c.encode() for c in "\x85\xa0\xe9\u2028\u2029\ufeff\ufffd\ufffe\uffff\u20ac\U0001f600"),
    b"\xe2\x82", b"\xf0\x9f\x98", b"\xc0\xaf", b"\xed\xa0\x80", b"\xf4\x90\x80\x80",
]
# YAML 1.2 takes these for other things than strings, and YAML 1.1 the ones that PyYAML does.
CORE_SCHEMA = re.compile(r"(?i)null|~|true|false|[-+]?(\.inf|\.nan|0[ox][0-9a-f]+|[0-9._]+(e.*)?)")


def as_text(name):
    """A byte that is no part of a UTF-8 sequence stands for the character with its number."""
    return name.decode(errors="latin")


def make_names():
    generator = random.Random(1)
    names = PIECES + [b"".join(generator.choices(PIECES, k=generator.randint(2, 5)))
                      for _ in range(300)]
    names += [piece * size for piece in (b"a", b"\x01", b"\xc3\xa9") for size in (250, 251, 1100)]
    return list({as_text(name): name for name in names + [b"long " * 8000]}.values())


def check(text, loader, names):
    report = yaml.load(text, loader)
    numbered = {as_text(name): number for number, name in enumerate(names, start=1)}
    assert report["total"]["external_calls"] == numbered
    assert {region["name"]: region["calls"] for region in report["regions"]} == numbered
    assert [process["command"][0] for process in report["run"]["processes"]] == list(numbered)


codecs.register_error("latin", lambda error: (chr(error.object[error.start]), error.start + 1))
names = make_names()
text = subprocess.check_output(sys.argv[1], input=b"\0".join(names) + b"\0")
check(text, yaml.SafeLoader, names)
check(text, yaml.CSafeLoader, names)
check(subprocess.check_output(["icount", "merge", "-"], input=text), yaml.CSafeLoader, names)
for word in re.findall(r'command: \[([^"].*)\]\}', text.decode()):
    assert not CORE_SCHEMA.fullmatch(word), word
