// The linker keeps one copy of an inline function, and only that copy's metadata may count.
// RUN: %fresh_folder && cp %s %t/other.cpp
// DEFINE: %{check} = %oracle -o %t -ffunction-sections -Wl,--gc-sections
// RUN: %{check} '%s:-O0 -DMAIN' %t/other.cpp:-O2
// RUN: %check_report %t/counted.yaml
// RUN: %{check} '%s:-O2 -DMAIN' %t/other.cpp:-O0 -fuse-ld=lld -fPIC
// RUN: %check_report %t/counted.yaml
// EXPECT: functions._Z5twicei.calls == 2

inline volatile int sink;

__attribute__((noinline)) inline void twice(int n) {
  for (int i = 0; i < n; i++)
    sink = sink + (i & 1 ? 2 : n);
}

void other();

#ifdef MAIN
int main() {
  twice(10);
  other();
}
#else
void other() { twice(25); }
#endif
