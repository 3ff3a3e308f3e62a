// Functions are left out by an attribute, or by a list in the sanitizers' format. Their callees
// still count, and calls of them are external.
// RUN: %oracle -o %t -O2 --step %s --uncounted='*marked*'
// RUN: %check_report %t/counted.yaml
// EXPECT: total.external_calls == {"_Z6markedv": 10}

// RUN: printf '# comment\nfun:by_symbol\nfun:_ZN5space7mangled*\nfun:space::by_name\n' > %t.list
// RUN: %oracle -o %t -O2 %s --variant='-mllvm -icount-ignorelist=%t.list' \
// RUN:   --uncounted='*marked*' --uncounted='*by_*' --uncounted='*mangled*'

// As an editor on another system might save it.
// RUN: printf '\xef\xbb\xbfFun: by_symbol \r\n\r\nfun:space::* # both\r\n' > %t.list
// RUN: %count_cxx -O2 %s -mllvm -icount-ignorelist=%t.list %runtime -o %t/edited
// RUN: env ICOUNT_OUTPUT=%t.yaml %t/edited && %check_report %t.yaml EDITED
// EDITED: sorted(functions) == ["_Z4leafv", "main"]
// RUN: printf '# old line ends\rfun:by_symbol\r\rfun:space::*' > %t.list
// RUN: %count_cxx -O2 %s -mllvm -icount-ignorelist=%t.list %runtime -o %t/edited
// RUN: env ICOUNT_OUTPUT=%t.yaml %t/edited && %check_report %t.yaml EDITED

// RUN: echo 'src:*/Inputs/indirect.c' > %t.list
// RUN: %oracle -o %t -O2 %s %S/Inputs/indirect.c:'-Dmain=unused -Dsink=other_sink' \
// RUN:   --variant='-mllvm -icount-ignorelist=%t.list' --args=more \
// RUN:   --uncounted='*marked*' --uncounted=tail_call --uncounted=pointed_at

// RUN: not %count_cxx -c %s -o %t.o -mllvm -icount-ignorelist=%t.missing 2>&1 \
// RUN:   | FileCheck %s --check-prefix=MISSING
// MISSING: error: icount: {{.*}}.missing: No such file
// RUN: printf 'fun:a\nby_symbol\n' > %t.list
// RUN: not %count_cxx -c %s -o %t.o -mllvm -icount-ignorelist=%t.list 2>&1 \
// RUN:   | FileCheck %s --check-prefix=MALFORMED
// MALFORMED: error: icount: {{.*}}.list: line 2

#include <icount.h>

#define FUNCTION __attribute__((noinline, disable_tail_calls)) void
volatile int sink;

FUNCTION leaf() { sink = sink + 1; }
ICOUNT_EXCLUDE FUNCTION marked() { leaf(); }
extern "C" FUNCTION by_symbol() { leaf(); }
extern "C" __attribute__((weak)) int tail_call(int);

namespace space {
FUNCTION mangled() { leaf(); }
FUNCTION by_name(int) { leaf(); }
} // namespace space

int main(int argc, char **) {
  for (int i = 0; i < 10; i++) {
    marked();
    by_symbol();
    space::mangled();
    space::by_name(i);
  }
  return argc > 1 ? tail_call(argc) : 0;
}
