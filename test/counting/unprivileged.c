// An ordinary user gets a full report, and no hardware counter is needed: the program forbids
// itself perf_event_open.
// RUN: %count_cc -O2 %s -static -L%{lib} -licount_rt -o %t.static
// RUN: %python %S/Inputs/run_unprivileged.py %t.static %t.yaml
// RUN: %oracle -o %t -O2 -static %s --report %t.yaml
// RUN: %check_report %t.yaml
// EXPECT: exact

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stddef.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

static struct sock_filter rules[] = {
    BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
    BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_perf_event_open, 0, 1),
    BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_KILL_PROCESS),
    BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
};
volatile int sink;

int main(void) {
  prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
  prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &(struct sock_fprog){4, rules});
  for (int i = 0; i < 100; i++)
    sink += i;
}
