// RUN: %scenario %s
#include "test/support/scenario.h"

#include <icount/perf-counter.h>

static sem_t go, done;

UNCOUNTED static void print_field(const char *name, const char *type, uint64_t value) {
  if (value)
    printf("%s%s=%lu ", name, type, value);
}

// Goes by position, so it checks the layout too.
UNCOUNTED static void print_growth(void (*work)(void)) {
  static const char *const typed[] = {"mov", "movrr", "cmov", "cmp", "add",
                                      "sub", "mul",   "div",  "xor"};
  static const char *const types[] = {".i", ".l", ".f", ".d"};
  static const char *const plain[] = {"lea",   "cvtsi2sdq", "cvtsd2siq", "cvtss2sil", "cvtsi2ssl",
                                      "call",  "ret",       "jmp",       "ljmp",      "cjmp",
                                      "shift", "push",      "noti"};
  uint64_t before[9 * 4 + 13], after[9 * 4 + 13];
  _Static_assert(sizeof before == sizeof(perf_counter_array), "no other fields");
  memcpy(before, get_perf_counters(), sizeof before);
  work();
  memcpy(after, get_perf_counters(), sizeof after);
  for (int i = 0; i < 9 * 4; i++)
    print_field(typed[i / 4], types[i % 4], after[i] - before[i]);
  for (int i = 0; i < 13; i++)
    print_field(plain[i], "", after[9 * 4 + i] - before[9 * 4 + i]);
}

// A function of just these instructions and a return.
#define KERNEL(name, text)                                                                         \
  __attribute__((naked)) static void name(void) { __asm__(text "\n ret"); }

KERNEL(integers, "addb $1, %al\n addw $1, %ax\n incl %eax\n addq $1, %rax\n"
                 "subl $1, %eax\n negq %rax\n decq %rax\n imull %eax, %eax\n xorl %edx, %edx\n"
                 "movl $7, %ecx\n movq (%rsp), %rsi\n movq %rcx, %rax\n divq %rcx\n"
                 "cmpl %eax, %ecx\n cmovel %eax, %ecx\n cmovneq %rax, %rcx")

// EXPECT: output == "mov.i=1 mov.l=1 movrr.l=1 cmov.i=1 cmov.l=1 cmp.i=1 add.i=3 add.l=1 sub.i=1 sub.l=2 mul.i=1 div.l=1 xor.i=1 ret=1 "
CASE(integer_fields) { print_growth(integers); }

KERNEL(floats,
       "addss %xmm0, %xmm0\n addps %xmm0, %xmm0\n addpd %xmm0, %xmm0\n"
       "subsd %xmm0, %xmm0\n mulps %xmm0, %xmm0\n divsd %xmm0, %xmm0\n"
       "ucomisd %xmm0, %xmm0\n movss (%rsp), %xmm0\n paddw %xmm0, %xmm0\n paddq %xmm0, %xmm0")

// A vector instruction counts once.
// EXPECT: output == "mov.f=1 cmp.d=1 add.i=1 add.l=1 add.f=2 add.d=1 sub.d=1 mul.f=1 div.d=1 ret=1 "
CASE(float_and_vector_fields) { print_growth(floats); }

KERNEL(whole_registers, "movaps %xmm0, %xmm1\n movapd %xmm0, %xmm1\n movapd %xmm0, %xmm1\n"
                        "movdqa %xmm0, %xmm1\n movups (%rsp), %xmm0\n movdqu (%rsp), %xmm0\n"
                        "xorps %xmm0, %xmm0\n xorpd %xmm0, %xmm0\n pxor %xmm0, %xmm0")

// EXPECT: output == "mov.l=1 mov.f=1 movrr.l=1 movrr.f=1 movrr.d=2 xor.l=1 xor.f=1 xor.d=1 ret=1 "
CASE(whole_registers_go_by_spelling) { print_growth(whole_registers); }

KERNEL(untyped,
       "leaq 1(%rax), %rax\n cvtsi2sdq %rax, %xmm0\n cvttsd2si %xmm0, %rax\n"
       "cvtss2si %xmm0, %eax\n cvtsi2ssl %eax, %xmm0\n shlq $2, %rax\n roll %eax\n"
       "pushq %rax\n popq %rax\n notl %eax\n notq %rax\n andl $1, %eax\n sqrtsd %xmm0, %xmm0")

// The pop, the and, and the square root have no field.
// EXPECT: output == "lea=1 cvtsi2sdq=1 cvtsd2siq=1 cvtss2sil=1 cvtsi2ssl=1 ret=1 shift=2 push=1 noti=2 "
// EXPECT: functions.untyped.classes["sqrt.f64"] == 1
CASE(untyped_fields) { print_growth(untyped); }

static void call_twice(void) {
  spin(10);
  spin(200);
}

// The second call is a tail call.
// EXPECT: {"call=1", "ret=2", "ljmp=1", "cjmp=210", "sub.l=210"} <= set(output.split())
CASE(control_flow_fields) { print_growth(call_twice); }

// EXPECT: perf_counters == {"add.i": 89 + 1, "xor.d": 3, "noti": 5}
// EXPECT: total.classes.get("add.i32", 0) < 89
CASE(own_additions_are_kept_apart) {
  init_perf_counters();
  perf_counter_array *counters = get_perf_counters();
  uint64_t before = counters->add.i;
  counters->add.i += 89;
  counters->xor.d += 3;
  init_perf_counters();
  MUST(get_perf_counters() == counters && counters->add.i >= before + 89 && counters->xor.d == 3);
  counters->add.i++;
  counters->noti += 5;
}

UNCOUNTED static void *spin_and_book(void *turns) {
  spin((long)turns);
  perf_counter_array *counters = get_perf_counters();
  counters->mul.d += (long)turns;
  return counters;
}

static perf_counter_array *counters_of_ended_thread(long turns) {
  void *counters;
  pthread_join(start_thread(spin_and_book, turns), &counters);
  return counters;
}

// EXPECT: perf_counters == {"mul.d": 1111 + 2222}
// EXPECT: "1111" in output and "2222" in output and "3333" not in output
CASE(struct_outlives_its_thread) {
  perf_counter_array *first = counters_of_ended_thread(1111);
  perf_counter_array *second = counters_of_ended_thread(2222);
  MUST(first != second && first != get_perf_counters());
  MUST(first->mul.d == 1111 && second->mul.d == 2222);
  MUST(first->cjmp == 1111 && second->cjmp == 2222);
  print_perf_counters();
}

UNCOUNTED static void *spin_and_wait(void *turns) {
  spin((long)turns);
  sem_post(&done);
  await(&go);
  spin(7);
  return get_perf_counters();
}

// Neither thread has asked for its struct.
// EXPECT: output.startswith("before\n") and output.endswith("after\n")
// EXPECT: "4321" in output and "8765" in output
CASE(print_shows_every_thread) {
  spin_in_thread(4321);
  pthread_t running = start_thread(spin_and_wait, 8765);
  await(&done);
  printf("before\n");
  print_perf_counters();
  printf("after\n");
  sem_post(&go);
  join_thread(running);
}

// EXPECT: work(total) == spins(1111, 2222, 7, 3333)
CASE(terminate_clears_every_struct) {
  static const perf_counter_array zero;
  perf_counter_array *ended = counters_of_ended_thread(1111), *own = get_perf_counters();
  pthread_t running = start_thread(spin_and_wait, 2222);
  await(&done);
  own->div.f += 5;
  terminate_perf_counters();
  terminate_perf_counters();
  MUST(memcmp(ended, &zero, sizeof zero) == 0 && memcmp(own, &zero, sizeof zero) == 0);
  sem_post(&go);
  void *later;
  pthread_join(running, &later);
  MUST(((perf_counter_array *)later)->cjmp == 7);
  spin(3333);
  MUST(get_perf_counters() == own && own->cjmp / 100 == 33 && own->div.f == 0);
}

// EXPECT: perf_counters == {"lea": 10 + 200 + 3000}
CASE(additions_before_a_fork_appear_once) {
  perf_counter_array *counters = get_perf_counters();
  counters->lea += 10;
  pid_t child = fork();
  counters->lea += child ? 200 : 3000;
  if (child)
    await_child(child, 0);
}

static void *use_everything(void *unused) {
  for (int i = 0; i < 100; i++) {
    init_perf_counters();
    get_perf_counters();
    spin(10);
    if (i % 10 == 0)
      print_perf_counters();
    terminate_perf_counters();
  }
  return unused;
}

// EXPECT: work(total) == spins(10, times=200)
CASE(two_threads_use_everything_at_once) {
  pthread_t other = start_thread(use_everything, 0);
  use_everything(NULL);
  join_thread(other);
}
