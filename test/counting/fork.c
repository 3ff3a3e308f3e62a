// fork comes back twice, and a vfork child counts as its parent.
// RUN: %oracle -o %t.fork -O2 --step --icount-run --all-modes -DFORK=fork %s
// RUN: %oracle -o %t.vfork -O2 --step --all-modes -DFORK=vfork %s
// LINT: -DFORK=fork

#include <sys/wait.h>
#include <unistd.h>

volatile int sink;

__attribute__((noinline)) static void work(int n) {
  for (int i = 0; i < n; i++)
    sink += i;
}

int main(void) {
  for (int i = 0; i < 3; i++) {
    work(10);
    if (FORK() == 0) {
      work(20 + i);
      _exit(0);
    }
    wait(NULL);
  }
  work(40);
}
