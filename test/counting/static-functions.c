// Two static functions of one name are two entries.
// RUN: %fresh_folder && cp %s %t/other.c
// RUN: %oracle -o %t -O2 %s:-DMAIN %t/other.c
// RUN: %check_report %t/counted.yaml
// EXPECT: sorted(each.calls for each in total.listed if each.get("static")) == [1, 2]
// EXPECT: len({each.file for each in total.listed if each.get("static")}) == 2

static volatile int sink;

__attribute__((noinline)) static void helper(int n) {
  for (int i = 0; i < n; i++)
    sink += i;
}

void other(void);

#ifdef MAIN
int main(void) {
  helper(10);
  helper(11);
  other();
}
#else
void other(void) { helper(100); }
#endif
