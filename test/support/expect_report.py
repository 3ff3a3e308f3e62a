"""usage: expect_report.py TEST REPORT [PREFIX]

Evaluates each "EXPECT: left == right" line of TEST, as Python. The names are the report's keys,
`function` (the functions by symbol) and `warned` (the functions that have warnings).
"""

import re
import sys

from oracle.program import load_report


def main(test, report_path, prefix="EXPECT"):
    report = load_report(report_path)
    names = {**report, "function": {each["symbol"]: each for each in report["functions"]},
             "warned": sorted(each["function"] for each in report["warnings"])}
    with open(test, encoding="utf-8") as text:
        checks = re.findall(rf"(?<![\w-]){prefix}: (.*) == (.*)", text.read())
    failures = [f"{left} is {eval(left, names)!r}, expected {eval(right, names)!r}"
                for left, right in checks if eval(left, names) != eval(right, names)]
    if failures or not checks:
        sys.exit("\n".join(failures) or f"{test} has no {prefix} lines")


main(*sys.argv[1:])
