# Names that mean something to a terminal, a browser, a spreadsheet or a flame graph.
icount: 1
exact: false
warnings: [{code: "<i>", function: _ZN1a1bEv, message: "</script>\e[2J"}]
builds: [{compiler: "<u>cc</u>", cpu: "{{script}}", flags: "<!--"}]
total: {instructions: 45, flops: 9, classes: {"<b>": 45}, external_calls: {"<s>": 1}}
functions:
  - {name: "</script><img src=x onerror=document.title='broken'>", file: "<svg onload=alert(1)>.c",
     instructions: 9, flops: 9, lines: [{file: "<i>.h", inlined: "<!--<script>", rows: [[1, 9]]}]}
  - {name: "\e]0;title\a\e[31mred\nnext\u202e", file: a.c, instructions: 8}
  - {name: "=1+1", file: "@SUM(A1).c", instructions: 7}
  - {name: " -2;+3", file: "\t=4.c", instructions: 6}
  - {name: "operator\"\" _km(a, b) & 'c' | %s%n", file: a.c, instructions: 5}
  - {name: "漢字", file: a.c, instructions: 4}
  - {name: "(1) abbreviation", file: "(2)", instructions: 3}
  - {name: __proto__, file: constructor, instructions: 2}
  - {name: nowhere, instructions: 1}
regions: [{name: "<h1>region</h1>", calls: 1, iterations: 1, instructions: 1}]
tests: [{name: "+cmd|' /C calc'!A0", instructions: 1}]
run: {processes: [{pid: 1, command: ["<marquee>\n"]}], threads: [{name: "<hr>", pid: 1, instructions: 45}]}
