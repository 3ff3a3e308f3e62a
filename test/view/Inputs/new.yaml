# Made up, with figures that are easy to add. Only blas.c has lines.
icount: 1
exact: true
builds: [{compiler: clang 19.1.7, cpu: x86-64-v3, flags: -O2}]
total:
  {instructions: 1032940, loads: 415300, stores: 200800, bytes_read: 13002400, bytes_written: 6404000,
   branches: 200100, branches_taken: 199999, indirect_calls: 3, flops: 1650000,
   classes: {mov.v256: 600000, fma.f64x4: 200000, cjmp: 200100, mov.f32: 15000, add.f32: 10000,
             add.f32x8: 5000, mov.i64: 1540, div.i32: 900, call: 400},
   external_calls: {memset: 2, _Znwm: 5, exp: 7}, external_bytes: {memset: 8192, _Znwm: 160}}
booked: {adds: 850000, muls: 800001, exps: 7}
perf_counters: {add.i: 89}
functions:
  - {name: axpy, symbol: axpy, file: /ci/head/src/blas.c, calls: 12, instructions: 1000000,
     loads: 400000, stores: 200000, bytes_read: 12800000, bytes_written: 6400000, branches: 200000,
     branches_taken: 199900, flops: 1600000,
     classes: {mov.v256: 600000, fma.f64x4: 200000, cjmp: 200000},
     callees: [{symbol: helper, file: /ci/head/src/blas.c, static: true, calls: 100}],
     lines: [{file: /ci/head/src/blas.c,
              rows: [[0, 10], [6, 90], [7, 200000, 0, 0, 0, 0, 200000, 199900],
                     [8, 599900, 400000, 200000, 12800000, 6400000]]},
             {file: /ci/head/build/../src/scale.h, inlined: scale,
              rows: [[1, 200000, 0, 0, 0, 0, 0, 0, 0, 1600000]]}]}
  - {name: helper, symbol: helper, file: /ci/head/src/blas.c, static: true, calls: 100,
     instructions: 900, stores: 600, bytes_written: 2400, classes: {div.i32: 900},
     lines: [{file: /ci/head/src/blas.c, rows: [[3, 900, 0, 600, 0, 2400]]}]}
  - {name: helper, symbol: helper, file: /ci/head/src/main.c, static: true, calls: 4,
     instructions: 40, classes: {mov.i64: 40}}
  - {name: main, symbol: main, file: /ci/head/src/main.c, calls: 1, instructions: 2000, loads: 300,
     stores: 200, bytes_read: 2400, bytes_written: 1600, branches: 100, branches_taken: 99,
     indirect_calls: 3, classes: {mov.i64: 1500, cjmp: 100, call: 400},
     external_calls: {memset: 2, _Znwm: 5, exp: 7}, external_bytes: {memset: 8192, _Znwm: 160},
     callees: [{symbol: axpy, calls: 9}, {symbol: _ZN3num3sumIfEET_PKS1_i, calls: 1},
               {symbol: helper, file: /ci/head/src/main.c, static: true, calls: 4}]}
  - {name: "float num::sum<float>(float const*, int)", symbol: _ZN3num3sumIfEET_PKS1_i,
     file: /ci/head/src/sum.cpp, calls: 1, instructions: 30000, loads: 15000, bytes_read: 200000,
     flops: 50000, classes: {mov.f32: 15000, add.f32: 10000, add.f32x8: 5000}}
regions:
  - {name: solve, calls: 2, iterations: 8, instructions: 500004, bytes_read: 6400000, flops: 800000,
     classes: {fma.f64x4: 100000, mov.v256: 400004},
     functions: [{name: axpy, symbol: axpy, file: /ci/head/src/blas.c, calls: 6, instructions: 500004}]}
tests:
  - {name: roundtrip, status: 0, instructions: 1002940}
  - {name: overflow, status: 139, instructions: 30000}
run:
  processes: [{pid: 4242, command: [./app, --fast]}]
  threads: [{name: app, pid: 4242, instructions: 32940},
            {name: worker, pid: 4242, number: 1, instructions: 1000000}]
  events: [{name: task-clock, region: solve, source: kernel, value: 700, note: scaled from 50%},
           {name: cycles, unavailable: this machine has no PMU},
           {name: page-faults, source: kernel, value: 1234}]
