"""Checks a report against a test's "EXPECT: expression" comments, as expect.py would.

    expect_lines.py TEST REPORT [PREFIX]
"""

import re
import sys

from expect import load, problems


def main(test, report, prefix="EXPECT"):
    with open(test, encoding="utf-8") as text:
        expressions = re.findall(rf"\b{prefix}: (.*)", text.read())
    if not expressions:
        return f"{test} has no {prefix} lines"
    return "\n".join(problems(load(report), expressions)) or 0


sys.exit(main(*sys.argv[1:]))
