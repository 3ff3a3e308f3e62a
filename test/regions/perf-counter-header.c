// The names and the layout that existing code relies on, in C and in C++, where xor is xor_.
// RUN: for compiler in clang gcc; do \
// RUN:   for language in 'c -std=c89' 'c -std=c2x' 'c++ -std=c++98' 'c++ -std=c++20'; do \
// RUN:     grep -v ^// %s | $compiler -I%{source}/include -Wall -Wextra -pedantic -Werror \
// RUN:       -x $language - %runtime -o %t && env ICOUNT_OUTPUT=%t.yaml %t || exit; \
// RUN:   done; \
// RUN: done
#include <icount/perf-counter.h>
#include <string.h>

int main(void) {
  perf_counter_array *c = get_perf_counters();
  uint64_t words[sizeof *c / sizeof(uint64_t)], next = 0;
  perf_counter *typed[9];
  unsigned i;
  typed[0] = &c->mov, typed[1] = &c->movrr, typed[2] = &c->cmov, typed[3] = &c->cmp;
  typed[4] = &c->add, typed[5] = &c->sub, typed[6] = &c->mul, typed[7] = &c->div;
#ifdef __cplusplus
  typed[8] = &c->xor_;
#else
  typed[8] = &c->xor ;
#endif
  for (i = 0; i < 9; i++)
    typed[i]->i = next++, typed[i]->l = next++, typed[i]->f = next++, typed[i]->d = next++;
  c->lea = next++, c->cvtsi2sdq = next++, c->cvtsd2siq = next++, c->cvtss2sil = next++;
  c->cvtsi2ssl = next++, c->call = next++, c->ret = next++, c->jmp = next++, c->ljmp = next++;
  c->cjmp = next++, c->shift = next++, c->push = next++, c->noti = next++;

  memcpy(words, get_perf_counters(), sizeof words);
  for (i = 0; i < next; i++)
    if (words[i] != i)
      return 1;
  return next * sizeof *words != sizeof *c;
}
