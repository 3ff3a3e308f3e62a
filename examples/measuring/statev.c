/* Logs the comparisons and the time of an insertion sort, by input size, to sort.ev.
 *
 *   icount-cc -O2 -DFIRM_STATISTICS statev.c -licount_events -o statev && ./statev */
#include <icount/statev.h>
#include <stdio.h>

enum { LARGEST = 100 };

static void sort(int *numbers, int count) {
  stat_ev_cnt_decl(comparisons);
  for (int i = 1; i < count; i++) {
    int number = numbers[i], place = i;
    for (; place > 0; place--) {
      stat_ev_cnt_inc(comparisons);
      if (numbers[place - 1] <= number)
        break;
      numbers[place] = numbers[place - 1];
    }
    numbers[place] = number;
  }
  stat_ev_cnt_done(comparisons, "comparisons");
}

int main(void) {
  int numbers[LARGEST];
  stat_ev_begin("sort", NULL);
  stat_ev_ctx_push_str("input", "descending");
  for (int count = 10; count <= LARGEST; count *= 10) {
    for (int i = 0; i < count; i++)
      numbers[i] = count - i;
    stat_ev_ctx_push_fmt("size", "%d", count);
    stat_ev_tim_push();
    sort(numbers, count);
    stat_ev_tim_pop("sort_time");
    stat_ev_ctx_pop("size");
  }
  stat_ev_ctx_pop("input");
  stat_ev_end();
  printf("sorted from %d to %d\n", numbers[0], numbers[LARGEST - 1]);
  return 0;
}
