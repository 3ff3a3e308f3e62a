"""Lists a report's regions or tests, with how often one function ran in each.

    calls_by_scope.py REPORT regions|tests FUNCTION
"""

import sys

from oracle.program import load_report

path, section, name = sys.argv[1:]
report = load_report(path)
for scope in report[section]:
    ran = [function for function in scope.get("functions", []) if function["symbol"] == name]
    figures = {key: sum(function[key] for function in ran) for key in ("calls", "instructions")}
    own = "iterations" if section == "regions" else "status"
    print(f"{scope['name']}: {own}={scope[own]}", *(f"{key}={n}" for key, n in figures.items()))
print(f"exact={report['exact']} warnings={report['warnings']}")
