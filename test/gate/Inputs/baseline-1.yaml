icount: 1
# The last key is `run`. A copy without it was cut short.
exact: true
warnings: []
builds:
  - {compiler: clang 19.1.7, cpu: x86-64, flags: "-O2"}
total:
  instructions: 204436
  classes: {add.i64: 200000}
  external_bytes: {memset: 8192}
functions:
  - {name: clear, calls: 2, instructions: 18, external_bytes: {memset: 8192}}
  - {name: helper, file: a/util.c, static: true, calls: 2, instructions: 1000}
  - {name: helper, file: b/util.c, static: true, calls: 2, instructions: 1400}
  - {name: minor, file: scan.c, static: true, calls: 2, instructions: 18}
  - {name: put, calls: 1, instructions: 2000}
  - {name: scan, calls: 2, instructions: 200000, classes: {add.i64: 200000}}
regions:
  - name: emit
    calls: 1
    iterations: 1
    instructions: 2000
    functions:
      - {name: put, calls: 1, instructions: 2000}
  - name: parse
    calls: 1
    iterations: 10
    instructions: 101218
    classes: {add.i64: 100000}
    external_bytes: {memset: 4096}
    functions:
      - {name: clear, calls: 1, instructions: 9, external_bytes: {memset: 4096}}
      - {name: helper, file: a/util.c, static: true, calls: 1, instructions: 500}
      - {name: helper, file: b/util.c, static: true, calls: 1, instructions: 700}
      - {name: scan, calls: 1, instructions: 100000, classes: {add.i64: 100000}}
tests:
  - name: unit
    status: 0
    instructions: 101218
    classes: {add.i64: 100000}
    external_bytes: {memset: 4096}
    inner_regions: {parse: 1}
    functions:
      - {name: clear, calls: 1, instructions: 9, external_bytes: {memset: 4096}}
      - {name: helper, file: a/util.c, static: true, calls: 1, instructions: 500}
      - {name: helper, file: b/util.c, static: true, calls: 1, instructions: 700}
      - {name: scan, calls: 1, instructions: 100000, classes: {add.i64: 100000}}
run: {
  processes: [],
  threads: []}
