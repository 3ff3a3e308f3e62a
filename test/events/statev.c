// The lines of a log, its filter, and what it makes of careless use.
// RUN: %fresh_folder && gcc %{strict} -I%{source}/include -DFIRM_STATISTICS %s %events -o test
// RUN: ./test 2>err
// RUN: FileCheck %s --input-file lines.ev --match-full-lines
// RUN: for log in *.ev *.ev.gz; do %check_log $log >$log.rows || exit; done
// RUN: gzip -dc packed.ev.gz | sed 1d | diff - <(sed 1d lines.ev)
// RUN: FileCheck %s --input-file filtered.ev --match-full-lines --check-prefix=FILTER
// RUN: FileCheck %s --input-file careless.ev.rows --match-full-lines --check-prefix=CARELESS
// RUN: FileCheck %s --input-file err --check-prefix=ERROR --implicit-check-not=icount
// RUN: test ! -e refused.ev
// LINT: -DFIRM_STATISTICS
#include "Inputs/work.h"

#include <errno.h>
#include <icount/statev.h>
#include <stdint.h>

static int format_node(char *text, size_t size, const void *node) {
  return snprintf(text, size, "node %0600d", *(const int *)node);
}

// CHECK:      P;icount_log;lines
// CHECK-NEXT: P;plain;X
// CHECK-NEXT: P;text;a_b_c%s
// CHECK-NEXT: P;formatted;007
// CHECK-NEXT: P;object;node {{0+}}42
// CHECK-NEXT: E;tenth;0.1
// CHECK-NEXT: E;third;0.3333333333333333
// CHECK-NEXT: E;least;-9223372036854775808
// CHECK-NEXT: E;most;18446744073709551615
// CHECK-NEXT: E;mark;0
// CHECK-NEXT: O;object
// CHECK-NEXT: O;formatted
// CHECK-NEXT: O;text
// CHECK-NEXT: O;plain
// CHECK-NEXT: E;counted;2
// CHECK-NEXT: O;icount_log
static void log_everything(void) {
  stat_ev_ctx_push("plain");
  stat_ev_ctx_push_str("text", "a;b\nc%s");
  stat_ev_ctx_push_fmt("formatted", "%03d", 7);
  stat_ev_ctx_push_fobj("object", &(int){42});
  stat_ev_dbl("tenth", 0.1);
  stat_ev_emit("third", 1.0 / 3);
  stat_ev_flush();
  stat_ev_int("least", INT64_MIN);
  stat_ev_int("most", UINT64_MAX);
  stat_ev("mark");
  stat_ev_ctx_pop("object"), stat_ev_ctx_pop("formatted");
  stat_ev_ctx_pop("text"), stat_ev_ctx_pop("plain");
  stat_ev_cnt_decl(steps);
  stat_ev_cnt_inc(steps), stat_ev_cnt_inc(steps);
  stat_ev_cnt_done(steps, "counted");
  stat_ev_end();
}

// FILTER:      P;icount_log;filtered
// FILTER-NEXT: P;text;{{.*}}
// FILTER-NEXT: E;least;{{.*}}
// FILTER-NEXT: E;most;{{.*}}
// FILTER-NEXT: O;text
// FILTER-NEXT: O;icount_log
static void log_three_ways(void) {
  stat_ev_set_formatter(format_node);
  stat_ev_begin("lines", NULL), log_everything();
  stat_ev_begin_gz("packed", NULL), log_everything();
  stat_ev_begin("filtered", "ex|(a|o)st$"), log_everything();
}

// ERROR: icount: stat_ev_begin: bad filter '('
// ERROR: icount: stat_ev_begin: cannot write missing/log.ev: No such file
// ERROR: icount: stat_ev_set_clock: no code built with icount has run
// ERROR: icount: cannot write /dev/full: No space left
static void fail_to_log(void) {
  int evaluated = 0;
  errno = EDOM;
  EXPECT(stat_ev_begin("refused", "(") == -1 && stat_ev_begin("missing/log", NULL) == -1);
  EXPECT(errno == EDOM && !stat_ev_enabled && !stat_ev_do(evaluated++));
  stat_ev_int("lost", evaluated++);
  EXPECT(evaluated == 0 && stat_ev_set_clock(STAT_EV_INSTRUCTIONS) == -1);
  EXPECT(symlink("/dev/full", "full.ev") == 0);
  stat_ev_begin("full", NULL), stat_ev_end();
  unlink("full.ev");
}

// CARELESS:      key=a key_2=b key_3=c deep 0
// CARELESS-NEXT: key=a shallow 0
// CARELESS-NEXT: key=a last 0
// CARELESS-NOT:  {{.}}
// ERROR: icount: stat_ev_ctx_pop: the context 'never' is not open
// ERROR: icount: stat_ev_tim_pop: no timer is running
static void log_carelessly(void) {
  stat_ev_begin("careless", NULL);
  stat_ev_ctx_push_str("key", "a"), stat_ev_ctx_push_str("key", "b");
  stat_ev_ctx_push_str("key", "c"), stat_ev("deep");
  stat_ev_ctx_push("forgotten");
  stat_ev_ctx_pop("key"), stat_ev_ctx_pop("key"), stat_ev_ctx_pop("never");
  stat_ev("shallow");
  stat_ev_tim_pop("timer");
  if (fork() == 0)
    stat_ev("child"), exit(0);
  await_child();
  closefrom(3);
  EXPECT(chdir("/") == 0);
  stat_ev("last");
}

int main(void) {
  log_three_ways();
  fail_to_log();
  log_carelessly();
}
