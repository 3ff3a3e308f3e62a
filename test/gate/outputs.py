# RUN: %python %s
"""The gate's output formats and the exports for CI services, with names that try to break them."""

import html
import json
import os
import pathlib
import re
import subprocess
import unittest
from xml.etree import ElementTree

import jsonschema

from gate_case import GateCase, function, region, report, test

HOSTILE = ['a<b>&"c\'|d;', "</code><script>x</script>]]>", "`x` *y* _z_ [a](b) ~~c~~ $d$ \\|",
           "line\n::error::x\x1b[2J\x01", "%s%n", "größe\uffff", "f<" + "T" * 2000 + ">",
           "é" * 2000]
MIB = 1 << 20


def program(cost, names=("parse",)):
    return report(*(region(name, function(name, cost, external_calls={name: cost}))
                    for name in names),
                  test("steady", function("main", 50)))


class Check(GateCase):
    def output(self, form, names=("parse",)):
        return self.fails(program(1000, names), program(1200, names), "--format", form)

    def summarise(self, base, new, *options, status, path="summary.md"):
        """With nothing else in the environment, as for a pull request from a fork."""
        environment = {"PATH": os.environ["PATH"], "GITHUB_STEP_SUMMARY": path}
        return self.compare("check", base, new, *options, status=status, env=environment)

    def test_text_stays_on_its_lines(self):
        for text in [self.output("text", HOSTILE),
                     self.diff(program(1000, HOSTILE), program(1200, HOSTILE))]:
            self.assertNotRegex(text, r"(?m)[\x00-\x09\x0b-\x1f]|^::error")
            self.assertLess(max(map(len, text.splitlines())), 240)

    def test_markdown_shows_names_as_text(self):
        text = self.output("markdown", HOSTILE[:3])
        page = subprocess.run(["cmark-gfm", "--unsafe", "-e", "table", "-e", "strikethrough"],
                              input=text, text=True, capture_output=True, check=True).stdout
        self.assertLessEqual(set(re.findall(r"<(\w+)", page)),
                             {"h2", "h3", "p", "strong", "code", "table", "thead", "tbody", "tr",
                              "th", "td"})
        cells = re.findall(r"<td[^>]*><code>(.*?)</code></td>", page)
        self.assertEqual(set(map(html.unescape, cells)), set(HOSTILE[:3]))

    def test_json(self):
        verdict = json.loads(self.output("json", HOSTILE))
        self.assertEqual((verdict["icount"], verdict["passed"], verdict["exact"]), (1, False, True))
        regions = [item for item in verdict["findings"] if item["kind"] == "region"]
        self.assertCountEqual([item["name"] for item in regions], HOSTILE)
        check = regions[0]["checks"][0]
        self.assertEqual([check[key] for key in ["figure", "limit", "base", "new", "exceeded"]],
                         ["instructions", "1%", 1000, 1200, True])
        self.assertEqual(check["causes"][0]["function"], regions[0]["name"])

    def test_junit(self):
        suite = ElementTree.fromstring(self.output("junit", HOSTILE)).find("testsuite")
        cases = {case.get("name"): case for case in suite.iter("testcase")}
        self.assertEqual((suite.get("tests"), len(cases)),
                         (str(len(HOSTILE) + 2), len(HOSTILE) + 2))
        self.assertEqual(int(suite.get("failures")), len(suite.findall("testcase/failure")))
        self.assertIsNone(cases["steady"].find("failure"))
        self.assertEqual(cases[HOSTILE[0]].get("classname"), "icount.region")
        self.assertIn(f"+200  {HOSTILE[0]}", cases[HOSTILE[0]].find("failure").text)

    def test_a_file_gets_the_format_and_the_log_gets_text(self):
        self.assertIn("FAIL  region",
                      self.fails(program(1000), program(1200), "-fjunit", "-ogate.xml"))
        self.assertEqual(ElementTree.parse("gate.xml").getroot().get("failures"), "2")

    def test_the_step_summary_needs_no_token(self):
        summary = pathlib.Path(self.write("summary.md", "earlier\n"))
        self.summarise(program(1000), program(1200), status=1)
        self.summarise(program(1000), program(1000), status=0)
        self.summarise(program(1000), program(1000), "--limit=div=1%", status=2)
        self.assertRegex(summary.read_text(),
                         r"(?s)\Aearlier\n.*gate failed.*parse.*passed.*could not compare.*div")
        before = summary.read_text()
        self.summarise(program(1000), program(1200), "--no-summary", status=1)
        self.summarise(program(1000), program(1200), "--format=markdown", status=1)
        self.assertEqual(summary.read_text(), before)

    def test_a_summary_that_cannot_be_written_does_not_change_the_verdict(self):
        for path in ["nowhere/summary.md", "/dev/full"]:
            result = self.summarise(program(1000), program(1000), status=0, path=path)
            self.assertIn(b"cannot write the step summary", result.stderr)

    def test_a_long_summary_is_cut_to_fit(self):
        names = [f"{i}{'&' * 190}" for i in range(400)]
        base, new = (self.write(f"{cost}.yaml", program(cost, names)) for cost in (1000, 1200))
        summary = pathlib.Path(self.write("summary.md", "x" * 1000 + "\n"))
        self.summarise(base, new, status=1)
        for text in [summary.read_text(), self.fails(base, new, "--format=markdown")]:
            self.assertTrue(MIB - 2000 < len(text.encode()) <= MIB)
            self.assertIn("The gate failed: 401 failing", text[:2000])
            self.assertIn("was cut to fit", text[-200:])


NUMBER = {"type": "number"}
# Bencher Metric Format: benchmarks by name, their measures by name, and a value for each.
BENCHER = {"type": "object", "propertyNames": {"minLength": 1}, "additionalProperties": {
    "type": "object", "propertyNames": {"maxLength": 64}, "additionalProperties": {
        "required": ["value"], "additionalProperties": False,
        "properties": {"value": NUMBER, "lower_value": NUMBER, "upper_value": NUMBER}}}}
# What github-action-benchmark's customSmallerIsBetter reads.
ACTION = {"type": "array", "minItems": 1, "items": {
    "required": ["name", "unit", "value"], "properties": {"value": NUMBER},
    "additionalProperties": {"type": "string"}}}


class Exports(GateCase):
    REPORT = report(
        region("sort", function("f", 1001, external_bytes={"memcpy": 80}), iterations=10,
               range={"least": {"instructions": 990, "external_bytes": {"memcpy": 80}},
                      "most": {"instructions": 1020, "external_bytes": {"memcpy": 80}}}),
        test("sort", function("g", 500)), test("crash", function("g", 5), status=139),
        *(region(name, function("h", 1)) for name in [*HOSTILE, "é" * 2001]))

    def export(self, form):
        return self.icount("export", "--format", form, self.write("new.yaml", self.REPORT)).stdout

    def test_bencher(self):
        benchmarks = json.loads(self.export("bencher"))
        jsonschema.validate(benchmarks, BENCHER)
        self.assertEqual(benchmarks["region:sort"], {
            "instructions": {"value": 100.1, "lower_value": 99, "upper_value": 102},
            "external_calls": {"value": 0}, "external_bytes": {"value": 8}})
        self.assertEqual(benchmarks["test:sort"]["instructions"], {"value": 500})
        self.assertNotIn("test:crash", benchmarks)
        self.assertEqual(len(benchmarks), len(HOSTILE) + 4)
        self.assertLessEqual(max(len(name.encode()) for name in benchmarks), 1024)

    def test_github_action_benchmark(self):
        entries = json.loads(self.export("github-action-benchmark"))
        jsonschema.validate(entries, ACTION)
        self.assertEqual([entry for entry in entries if entry["name"].startswith("region:sort")], [
            {"name": "region:sort", "unit": "instructions/iteration", "value": 100.1,
             "range": "99 to 102"},
            {"name": "region:sort (external_bytes)", "unit": "external_bytes/iteration",
             "value": 8}])
        self.assertEqual(len({entry["name"] for entry in entries}), len(HOSTILE) + 6)

    def test_junit(self):
        suite = ElementTree.fromstring(self.export("junit")).find("testsuite")
        self.assertEqual([case.get("name") for case in suite.findall("testcase[failure]")],
                         ["crash"])
        self.assertIn("instructions: 500",
                      suite.findtext("*[@classname='icount.test'][@name='sort']/system-out"))


unittest.main()
