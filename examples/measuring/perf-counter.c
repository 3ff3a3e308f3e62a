/* The instruction mix of a dot product on each of two threads, through perf-counter.h.
 *
 *   icount-cc -O2 perf-counter.c -o perf-counter && ./perf-counter
 */
#include <icount/perf-counter.h>
#include <pthread.h>
#include <stdio.h>

enum { THREADS = 2, LENGTH = 1000 };

struct job {
  int length;
  double left[LENGTH], right[LENGTH], product;
};

static double dot(const struct job *job) {
  double sum = 0;
  for (int i = 0; i < job->length; i++)
    sum += job->left[i] * job->right[i];
  return sum;
}

static void *work(void *argument) {
  struct job *job = (struct job *)argument;
  job->product = dot(job);

  /* Work that the plugin cannot see, such as a library's, can be booked by hand. */
  perf_counter_array *counters = get_perf_counters();
  counters->div.d += 1;
  return counters;
}

int main(void) {
  static struct job jobs[THREADS];
  pthread_t threads[THREADS];
  init_perf_counters();
  for (int i = 0; i < THREADS; i++) {
    jobs[i].length = LENGTH / (i + 1);
    pthread_create(&threads[i], NULL, work, &jobs[i]);
  }
  for (int i = 0; i < THREADS; i++) {
    void *result;
    pthread_join(threads[i], &result);
    const perf_counter_array *counters = (const perf_counter_array *)result;
    printf("%d elements: %lu multiplications, %lu additions, %lu booked division\n", jobs[i].length,
           counters->mul.d, counters->add.d, counters->div.d);
  }
  print_perf_counters();
  dump_perf_counters("dot-");
  terminate_perf_counters();
  return 0;
}
