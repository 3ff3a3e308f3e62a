// C's operators give the classes that the report format names, at -O0 too.
// RUN: %oracle -o %t.0 -O0 -ffp-contract=off -fno-math-errno %s
// RUN: %check_report %t.0/counted.yaml
// RUN: %oracle -o %t.2 -O2 -ffp-contract=off -fno-math-errno %s
// RUN: %check_report %t.2/counted.yaml

volatile float f = 2;
volatile double d = 3;
volatile long double e = 4;
volatile int i = 5;
volatile long l = 6;
_Atomic long shared;

typedef float floats __attribute__((vector_size(16)));
volatile floats v;

// EXPECT: functions.arithmetic.flops == 10 * (2 + 3 + 1 + 4)
// EXPECT: [total.classes[name] for name in ("add.f32", "mul.f32", "sub.f64")] == [10] * 3
// EXPECT: [total.classes[name] for name in ("div.f64", "sqrt.f64", "mul.f80")] == [10] * 3
// EXPECT: [total.classes[name] for name in ("add.f32x4", "atomic.i64")] == [10] * 2
__attribute__((noinline)) void arithmetic(void) {
  f = f * f + f;
  d = __builtin_sqrt(d) / d - d;
  e = e * e;
  v = v + v;
  shared++;
}

// EXPECT: [total.classes[name] for name in ("cvtsi2sdq", "cvtsd2siq")] == [10] * 2
// EXPECT: [total.classes[name] for name in ("cvtsi2ssl", "cvtss2sil")] == [10] * 2
// EXPECT: total.classes.cvt == 2 * 10
__attribute__((noinline)) void conversions(void) {
  d = l;
  l = d;
  f = i;
  i = f;
  d = i;
  d = f;
}

int main(void) {
  for (int round = 0; round < 10; round++) {
    arithmetic();
    conversions();
  }
}
