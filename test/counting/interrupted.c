// A function that faults has its finished work in the report, which says that it is not exact.
// RUN: %count_cc -O2 %s %runtime -o %t
// RUN: ulimit -c 0; icount run -o %t.yaml -- %t || test $? = 139
// RUN: %check_report %t.yaml
// EXPECT: not exact and codes == {"thread-running"}
// EXPECT: functions.finished.calls == 1000
// EXPECT: functions.finished.classes == {"add.i32": 1000, "ret": 1000}

volatile int sink;
int *volatile nowhere;

__attribute__((noinline)) void finished(void) { sink++; }

int main(void) {
  for (int i = 0; i < 1000; i++)
    finished();
  return *nowhere;
}
