"""Prints a report's events, one a line, for FileCheck."""

import sys

import yaml

with open(sys.argv[1], encoding="utf-8") as file:
    report = yaml.safe_load(file)
lines = []
for event in report["run"].get("events", []):
    where = f"{event.get('region', '(run)')} {event['name']}"
    if "unavailable" in event:
        assert "value" not in event, event
        lines.append(f"{where} unavailable: {event['unavailable']}")
    else:
        lines.append(f"{where} {event['value']} {event['source']} [{event.get('note', '')}]")
print(*sorted(lines), sep="\n")
print("total", report["total"]["instructions"])
for region in report.get("regions") or []:
    print("region", region["name"], region["instructions"])
