// A micro-benchmark harness: the best of several samples, less the cost of an empty one.
//
//   icount-c++ -O2 timer.cpp -licount_events -o timer && ./timer instructions,page-faults#faults
#include <icount/perf-timer.hpp>
#include <iomanip>
#include <iostream>

static const int iterations = 10000;

__attribute__((noinline)) static void divide(int count) {
  volatile unsigned value = 1000000, divisor = 1;
  for (int i = 0; i < count; i++)
    value = value / divisor;
}

static PerfNow best_of_ten(int count) {
  PerfNow samples[10];
  for (PerfNow &sample : samples) {
    PerfNow before = PerfTimer::now();
    divide(count);
    sample = PerfTimer::delta(PerfTimer::now(), before);
  }
  return PerfTimer::aggregate(std::begin(samples), std::end(samples));
}

int main(int argc, char **argv) {
  Context context(argc > 1 ? argv[1] : "", std::cout);
  PerfTimer timer(context);
  timer.init(context);

  PerfNow net = PerfTimer::delta(best_of_ten(iterations), best_of_ten(0));
  TimingResult result = PerfTimer::to_result(timer, net) * (1.0 / iterations);
  for (size_t i = 0; i < result.size(); i++)
    std::cout << std::setw(8) << timer.getMetricNames()[i] << std::setw(10) << std::fixed
              << std::setprecision(2) << result[i] << " per division\n";
}
