// Makes each timed loop of Google Benchmark a region that is compared per iteration, named like
// the benchmark: BM_sort/1024. What PauseTiming leaves out of the time, it leaves out of the region.
//
// Include this in place of <benchmark/benchmark.h> in every file that defines benchmarks, or
// compile with -include icount/benchmark.h. It does nothing without the plugin.
#ifndef ICOUNT_BENCHMARK_H
#define ICOUNT_BENCHMARK_H

#ifdef BENCHMARK_BENCHMARK_H_
#error "include <icount/benchmark.h> before <benchmark/benchmark.h>, or in its place"
#endif

#include <cstdlib>
#include <cstring>
#include <string>
#include <utility>
#include <vector>

#include <icount.h>

// The library has no hook around the timed loop. So the four members of State that start and stop
// its timer are declared under other names, and defined below to call the library's own.
#define StartKeepRunning IcountStartKeepRunning
#define FinishKeepRunning IcountFinishKeepRunning
#define PauseTiming IcountPauseTiming
#define ResumeTiming IcountResumeTiming
#define BenchmarkFamilies IcountFriend
#include <benchmark/benchmark.h>
#undef StartKeepRunning
#undef FinishKeepRunning
#undef BenchmarkFamilies

// From version 1.8, which also brought this macro, a State knows its benchmark's name.
#ifdef BENCHMARK_DONT_OPTIMIZE
namespace icount {
namespace detail {
inline std::string family_name(const benchmark::State &state) { return state.name(); }
inline bool was_skipped(const benchmark::State &state) { return state.skipped(); }
} // namespace detail
} // namespace icount
#else
#include <icount/detail/benchmark-1.7.h>
#endif

namespace icount {
namespace detail {

void start_timed_loop(benchmark::State *) __asm__("_ZN9benchmark5State16StartKeepRunningEv");
void finish_timed_loop(benchmark::State *) __asm__("_ZN9benchmark5State17FinishKeepRunningEv");
void pause_timing(benchmark::State *) __asm__("_ZN9benchmark5State11PauseTimingEv");
void resume_timing(benchmark::State *) __asm__("_ZN9benchmark5State12ResumeTimingEv");

ICOUNT_EXCLUDE inline char *&open_loop() {
  static thread_local char *name;
  return name;
}

ICOUNT_EXCLUDE inline void close_loop(uint64_t iterations) {
  char *&name = open_loop();
  if (name)
    icount_end_n(name, iterations);
  std::free(name);
  name = nullptr;
}

inline std::string loop_name(const benchmark::State &state, const std::vector<int64_t> &arguments) {
  std::string name = family_name(state);
  for (int64_t argument : arguments)
    name += "/" + std::to_string(argument);
  return state.threads() > 1 ? name + "/threads:" + std::to_string(state.threads()) : name;
}

} // namespace detail
} // namespace icount

// These stay out of line and uncounted, so that the loop around them is compiled as before.
#define ICOUNT_HOOK_ ICOUNT_EXCLUDE __attribute__((noinline)) inline void

ICOUNT_HOOK_ benchmark::State::IcountStartKeepRunning() {
  using namespace icount::detail;
  close_loop(0); // one that was left with `break` after an error
  start_timed_loop(this);
  if (was_skipped(*this))
    return;
  const char *name = open_loop() = strdup(loop_name(*this, range_).c_str());
  // Where the library runs the loop on several threads, each has a region of its own. Otherwise
  // the region takes in the threads that the loop hands work to, as the time does.
  if (name && threads() > 1)
    icount_begin(name);
  else if (name)
    icount_begin_process(name);
}

ICOUNT_HOOK_ benchmark::State::IcountFinishKeepRunning() {
  icount::detail::close_loop(static_cast<uint64_t>(max_iterations + batch_leftover_));
  icount::detail::finish_timed_loop(this);
}

ICOUNT_HOOK_ benchmark::State::IcountPauseTiming() {
  icount_pause();
  icount::detail::pause_timing(this);
}

ICOUNT_HOOK_ benchmark::State::IcountResumeTiming() {
  icount::detail::resume_timing(this);
  icount_resume();
}

#undef ICOUNT_HOOK_

#endif
