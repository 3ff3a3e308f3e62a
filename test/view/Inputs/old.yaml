# The baseline of new.yaml: built elsewhere, and with blas.c two lines shorter at the top.
icount: 1
exact: true
builds: [{compiler: clang 19.1.7, cpu: x86-64-v3, flags: -O2}]
total: {instructions: 843940}
functions:
  - {name: axpy, symbol: axpy, file: /ci/base/src/blas.c, calls: 12, instructions: 800000,
     lines: [{file: /ci/base/src/blas.c,
              rows: [[0, 10], [4, 90], [5, 200000, 0, 0, 0, 0, 200000, 199900], [6, 399900]]},
             {file: /ci/base/src/scale.h, inlined: scale, rows: [[1, 200000]]}]}
  - {name: helper, symbol: helper, file: /ci/base/src/blas.c, static: true, instructions: 900,
     lines: [{file: /ci/base/src/blas.c, rows: [[1, 900, 0, 600, 0, 2400]]}]}
  - {name: helper, symbol: helper, file: /ci/base/src/main.c, static: true, instructions: 40}
  - {name: main, symbol: main, file: /ci/base/src/main.c, instructions: 3000}
  - {name: "float num::sum<float>(float const*, int)", symbol: _ZN3num3sumIfEET_PKS1_i,
     file: /ci/base/src/sum.cpp, instructions: 30000}
  - {name: retired, symbol: retired, file: /ci/base/src/main.c, instructions: 10000}
regions:
  - {name: solve, calls: 1, iterations: 4, instructions: 200000}
