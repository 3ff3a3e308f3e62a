icount: 1
# The last key is `run`. A copy without it was cut short.
exact: false
warnings:
  - {code: asm-branches, function: main, message: inline assembly branches within itself}
builds:
  - {compiler: clang 19.1.7, cpu: x86-64-v4, flags: "-O2"}
total:
  instructions: 623
  loads: 204
  stores: 106
  bytes_read: 12832
  bytes_written: 6448
  branches: 100
  branches_taken: 99
  indirect_calls: 1
  flops: 1601
  flops_masked: 16
  classes: {add.i64: 100, call: 5, cjmp: 100, cmp.i64: 100, fma.f64x8: 100, lea: 1, mov.i32: 6, mov.v512: 200, pop: 1, push: 1, ret: 3, sqrt.f64: 1, xor.i32: 5}
  external_calls: {exp: 1, memset: 1}
  external_bytes: {memset: 4096}
  range: {least: {instructions: 623, loads: 204, stores: 106, bytes_read: 12832, bytes_written: 6448, branches: 100, branches_taken: 99, indirect_calls: 1, flops: 1601, flops_masked: 16, classes: {add.i64: 100, call: 5, cjmp: 100, cmp.i64: 100, fma.f64x8: 100, lea: 1, mov.i32: 6, mov.v512: 200, pop: 1, push: 1, ret: 3, sqrt.f64: 1, xor.i32: 5}, external_calls: {exp: 1, memset: 1}, external_bytes: {memset: 4096}}, most: {instructions: 625, loads: 204, stores: 106, bytes_read: 12832, bytes_written: 6448, branches: 100, branches_taken: 99, indirect_calls: 1, flops: 1601, flops_masked: 16, classes: {add.i64: 100, call: 5, cjmp: 100, cmp.i64: 100, fma.f64x8: 100, lea: 3, mov.i32: 6, mov.v512: 200, pop: 1, push: 1, ret: 3, sqrt.f64: 1, xor.i32: 5}, external_calls: {exp: 1, memset: 1}, external_bytes: {memset: 4096}}}
booked: {adds: 800, muls: 800, divs: 2, sqrts: 1, exps: 1}
measured: {adds: 800, muls: 800, divs: 0, sqrts: 1, exps: 1}
perf_counters: {add.i: 89}
functions:
  - {name: "blas::axpy(double, double const*, double*)", symbol: _ZN4blas4axpyEdPKdPd, file: src/blas.cpp, calls: 1, instructions: 606, loads: 200, stores: 100, bytes_read: 12800, bytes_written: 6400, branches: 100, branches_taken: 99, indirect_calls: 0, flops: 1600, flops_masked: 16, classes: {add.i64: 100, cjmp: 100, cmp.i64: 100, fma.f64x8: 100, mov.v512: 200, ret: 1, xor.i32: 5}, external_calls: {}, external_bytes: {}, lines: [
        {file: src/blas.cpp, rows: [[0,5], [7,301,0,0,0,0,100,99]]},
        {file: src/vector.h, inlined: "blas::madd(double, double, double)", rows: [[12,300,200,100,12800,6400,0,0,0,1600,16]]}]}
  - {name: main, symbol: main, file: app.cpp, calls: 1, instructions: 14, loads: 3, stores: 6, bytes_read: 24, bytes_written: 48, branches: 0, branches_taken: 0, indirect_calls: 1, flops: 0, flops_masked: 0, classes: {call: 5, mov.i32: 6, pop: 1, push: 1, ret: 1}, external_calls: {exp: 1, memset: 1}, external_bytes: {memset: 4096}, callees: [{symbol: _ZL4normd, file: app.cpp, static: true, calls: 1}, {symbol: _ZN4blas4axpyEdPKdPd, calls: 1}]}
  - {name: "norm(double)", symbol: _ZL4normd, file: app.cpp, static: true, calls: 1, instructions: 3, loads: 1, stores: 0, bytes_read: 8, bytes_written: 0, branches: 0, branches_taken: 0, indirect_calls: 0, flops: 1, flops_masked: 0, classes: {lea: 1, ret: 1, sqrt.f64: 1}, external_calls: {}, external_bytes: {}, range: {least: {instructions: 3, loads: 1, stores: 0, bytes_read: 8, bytes_written: 0, branches: 0, branches_taken: 0, indirect_calls: 0, flops: 1, flops_masked: 0, classes: {lea: 1, ret: 1, sqrt.f64: 1}, external_calls: {}, external_bytes: {}}, most: {instructions: 5, loads: 1, stores: 0, bytes_read: 8, bytes_written: 0, branches: 0, branches_taken: 0, indirect_calls: 0, flops: 1, flops_masked: 0, classes: {lea: 3, ret: 1, sqrt.f64: 1}, external_calls: {}, external_bytes: {}}}}
regions:
  - name: "on"
    calls: 1
    iterations: 100
    instructions: 609
    loads: 201
    stores: 100
    bytes_read: 12808
    bytes_written: 6400
    branches: 100
    branches_taken: 99
    indirect_calls: 0
    flops: 1601
    flops_masked: 16
    classes: {add.i64: 100, cjmp: 100, cmp.i64: 100, fma.f64x8: 100, lea: 1, mov.v512: 200, ret: 2, sqrt.f64: 1, xor.i32: 5}
    external_calls: {}
    external_bytes: {}
    range: {least: {instructions: 609, loads: 201, stores: 100, bytes_read: 12808, bytes_written: 6400, branches: 100, branches_taken: 99, indirect_calls: 0, flops: 1601, flops_masked: 16, classes: {add.i64: 100, cjmp: 100, cmp.i64: 100, fma.f64x8: 100, lea: 1, mov.v512: 200, ret: 2, sqrt.f64: 1, xor.i32: 5}, external_calls: {}, external_bytes: {}}, most: {instructions: 611, loads: 201, stores: 100, bytes_read: 12808, bytes_written: 6400, branches: 100, branches_taken: 99, indirect_calls: 0, flops: 1601, flops_masked: 16, classes: {add.i64: 100, cjmp: 100, cmp.i64: 100, fma.f64x8: 100, lea: 3, mov.v512: 200, ret: 2, sqrt.f64: 1, xor.i32: 5}, external_calls: {}, external_bytes: {}}}
    functions:
      - {name: "blas::axpy(double, double const*, double*)", symbol: _ZN4blas4axpyEdPKdPd, file: src/blas.cpp, calls: 1, instructions: 606, loads: 200, stores: 100, bytes_read: 12800, bytes_written: 6400, branches: 100, branches_taken: 99, indirect_calls: 0, flops: 1600, flops_masked: 16, classes: {add.i64: 100, cjmp: 100, cmp.i64: 100, fma.f64x8: 100, mov.v512: 200, ret: 1, xor.i32: 5}, external_calls: {}, external_bytes: {}}
      - {name: "norm(double)", symbol: _ZL4normd, file: app.cpp, static: true, calls: 1, instructions: 3, loads: 1, stores: 0, bytes_read: 8, bytes_written: 0, branches: 0, branches_taken: 0, indirect_calls: 0, flops: 1, flops_masked: 0, classes: {lea: 1, ret: 1, sqrt.f64: 1}, external_calls: {}, external_bytes: {}, range: {least: {instructions: 3, loads: 1, stores: 0, bytes_read: 8, bytes_written: 0, branches: 0, branches_taken: 0, indirect_calls: 0, flops: 1, flops_masked: 0, classes: {lea: 1, ret: 1, sqrt.f64: 1}, external_calls: {}, external_bytes: {}}, most: {instructions: 5, loads: 1, stores: 0, bytes_read: 8, bytes_written: 0, branches: 0, branches_taken: 0, indirect_calls: 0, flops: 1, flops_masked: 0, classes: {lea: 3, ret: 1, sqrt.f64: 1}, external_calls: {}, external_bytes: {}}}}
tests:
  - name: "007"
    status: 3
    instructions: 623
    loads: 204
    stores: 106
    bytes_read: 12832
    bytes_written: 6448
    branches: 100
    branches_taken: 99
    indirect_calls: 1
    flops: 1601
    flops_masked: 16
    classes: {add.i64: 100, call: 5, cjmp: 100, cmp.i64: 100, fma.f64x8: 100, lea: 1, mov.i32: 6, mov.v512: 200, pop: 1, push: 1, ret: 3, sqrt.f64: 1, xor.i32: 5}
    external_calls: {exp: 1, memset: 1}
    external_bytes: {memset: 4096}
    range: {least: {instructions: 623, loads: 204, stores: 106, bytes_read: 12832, bytes_written: 6448, branches: 100, branches_taken: 99, indirect_calls: 1, flops: 1601, flops_masked: 16, classes: {add.i64: 100, call: 5, cjmp: 100, cmp.i64: 100, fma.f64x8: 100, lea: 1, mov.i32: 6, mov.v512: 200, pop: 1, push: 1, ret: 3, sqrt.f64: 1, xor.i32: 5}, external_calls: {exp: 1, memset: 1}, external_bytes: {memset: 4096}}, most: {instructions: 625, loads: 204, stores: 106, bytes_read: 12832, bytes_written: 6448, branches: 100, branches_taken: 99, indirect_calls: 1, flops: 1601, flops_masked: 16, classes: {add.i64: 100, call: 5, cjmp: 100, cmp.i64: 100, fma.f64x8: 100, lea: 3, mov.i32: 6, mov.v512: 200, pop: 1, push: 1, ret: 3, sqrt.f64: 1, xor.i32: 5}, external_calls: {exp: 1, memset: 1}, external_bytes: {memset: 4096}}}
    inner_regions: {"on": 1}
    inner_tests: {case: 1}
    functions:
      - {name: "blas::axpy(double, double const*, double*)", symbol: _ZN4blas4axpyEdPKdPd, file: src/blas.cpp, calls: 1, instructions: 606, loads: 200, stores: 100, bytes_read: 12800, bytes_written: 6400, branches: 100, branches_taken: 99, indirect_calls: 0, flops: 1600, flops_masked: 16, classes: {add.i64: 100, cjmp: 100, cmp.i64: 100, fma.f64x8: 100, mov.v512: 200, ret: 1, xor.i32: 5}, external_calls: {}, external_bytes: {}}
      - {name: main, symbol: main, file: app.cpp, calls: 1, instructions: 14, loads: 3, stores: 6, bytes_read: 24, bytes_written: 48, branches: 0, branches_taken: 0, indirect_calls: 1, flops: 0, flops_masked: 0, classes: {call: 5, mov.i32: 6, pop: 1, push: 1, ret: 1}, external_calls: {exp: 1, memset: 1}, external_bytes: {memset: 4096}}
      - {name: "norm(double)", symbol: _ZL4normd, file: app.cpp, static: true, calls: 1, instructions: 3, loads: 1, stores: 0, bytes_read: 8, bytes_written: 0, branches: 0, branches_taken: 0, indirect_calls: 0, flops: 1, flops_masked: 0, classes: {lea: 1, ret: 1, sqrt.f64: 1}, external_calls: {}, external_bytes: {}, range: {least: {instructions: 3, loads: 1, stores: 0, bytes_read: 8, bytes_written: 0, branches: 0, branches_taken: 0, indirect_calls: 0, flops: 1, flops_masked: 0, classes: {lea: 1, ret: 1, sqrt.f64: 1}, external_calls: {}, external_bytes: {}}, most: {instructions: 5, loads: 1, stores: 0, bytes_read: 8, bytes_written: 0, branches: 0, branches_taken: 0, indirect_calls: 0, flops: 1, flops_masked: 0, classes: {lea: 3, ret: 1, sqrt.f64: 1}, external_calls: {}, external_bytes: {}}}}
  - name: case
    status: 0
    calls: 1
    instructions: 0
    loads: 0
    stores: 0
    bytes_read: 0
    bytes_written: 0
    branches: 0
    branches_taken: 0
    indirect_calls: 0
    flops: 0
    flops_masked: 0
    classes: {}
    external_calls: {}
    external_bytes: {}
    functions: []
run: {
  repeats: 5,
  processes: [
    {pid: 4242, command: [./app, "--size", "800"]}],
  threads: [
    {name: app, pid: 4242, number: 0, instructions: 17, loads: 4, stores: 6, bytes_read: 32, bytes_written: 48, branches: 0, branches_taken: 0, indirect_calls: 1, flops: 1, flops_masked: 0, classes: {call: 5, lea: 1, mov.i32: 6, pop: 1, push: 1, ret: 2, sqrt.f64: 1}, external_calls: {exp: 1, memset: 1}, external_bytes: {memset: 4096}},
    {name: worker, pid: 4242, number: 1, instructions: 606, loads: 200, stores: 100, bytes_read: 12800, bytes_written: 6400, branches: 100, branches_taken: 99, indirect_calls: 0, flops: 1600, flops_masked: 16, classes: {add.i64: 100, cjmp: 100, cmp.i64: 100, fma.f64x8: 100, mov.v512: 200, ret: 1, xor.i32: 5}, external_calls: {}, external_bytes: {}}],
  events: [
    {name: task-clock, source: perf, value: 812345, note: scaled},
    {name: cycles, region: "on", source: perf, unavailable: no hardware counters}]}
