icount: 1
warnings: [{code: a, function: 'on', message: "x\ty é"}]
total: &t {instructions: 5, classes: &c {z: 1, add.f64x2: 4}}
booked: {adds: 8}
functions:
- {name: f, file: a.c, static: true, instructions: 3, classes: *c, callees: [{symbol: g, calls: 2}], lines: [{file: a.c, rows: [[1,2,1],[2,1]]}], range: {least: *t, most: *t}}
regions: [{name: "007", instructions: 1, functions: [{name: f, instructions: 1}]}]
run: {processes: [{pid: 1, command: [./a, -x]}], threads: [{name: a, instructions: 1}]}
