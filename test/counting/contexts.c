// swapcontext comes back on another stack, and an abandoned context never comes back.
// RUN: %oracle -o %t -O2 --step --all-modes %s

#include <ucontext.h>

static ucontext_t consumer, producer;
static char stack[1 << 16];
volatile int value, sum;

static void produce(void) {
  for (int i = 0;; i++) {
    value = i;
    if (i % 3)
      swapcontext(&producer, &consumer);
  }
}

int main(void) {
  getcontext(&producer);
  producer.uc_stack = (stack_t){.ss_sp = stack, .ss_size = sizeof stack};
  makecontext(&producer, produce, 0);
  for (int i = 0; i < 20; i++) {
    swapcontext(&consumer, &producer);
    sum += value;
  }
}
