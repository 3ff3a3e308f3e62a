// Part of <icount/benchmark.h>. Before Google Benchmark 1.8 a State does not know its benchmark's
// name, so each way of registering a benchmark gets a subclass that notes the name as it runs.
#ifndef ICOUNT_DETAIL_BENCHMARK_1_7_H
#define ICOUNT_DETAIL_BENCHMARK_1_7_H

namespace benchmark {
namespace internal {

// The renamed friend of Benchmark.
class IcountFriend {
public:
  static const std::string *&running() {
    static thread_local const std::string *name;
    return name;
  }
  static void note(const Benchmark &benchmark) { running() = &benchmark.name_; }
};

template <class Base> class IcountNamed : public Base {
public:
  using Base::Base;
  void Run(State &state) override {
    IcountFriend::note(*this);
    Base::Run(state);
  }
};

template <class Body> class IcountCallable : public Benchmark {
public:
  IcountCallable(const char *name, Body body) : Benchmark(name), body_(std::move(body)) {}
  void Run(State &state) override { body_(state); }

private:
  Body body_;
};

using IcountFunctionBenchmark = IcountNamed<FunctionBenchmark>;

} // namespace internal

template <class Body> internal::Benchmark *IcountRegisterBenchmark(const char *name, Body body) {
  return internal::RegisterBenchmarkInternal(
      new internal::IcountNamed<internal::IcountCallable<Body>>(name, std::move(body)));
}

template <class Body, class First, class... Rest>
internal::Benchmark *IcountRegisterBenchmark(const char *name, Body body, First first,
                                             Rest... rest) {
  return IcountRegisterBenchmark(name, [=](State &state) { body(state, first, rest...); });
}

} // namespace benchmark

#define FunctionBenchmark IcountFunctionBenchmark
#define RegisterBenchmark IcountRegisterBenchmark
#undef BENCHMARK_PRIVATE_REGISTER_F
#define BENCHMARK_PRIVATE_REGISTER_F(Fixture)                                                      \
  BENCHMARK_PRIVATE_DECLARE(Fixture) = ::benchmark::internal::RegisterBenchmarkInternal(           \
      new ::benchmark::internal::IcountNamed<Fixture>())

namespace icount {
namespace detail {

inline std::string family_name(const benchmark::State &) {
  const std::string *name = benchmark::internal::IcountFriend::running();
  return name ? *name : "benchmark";
}

inline bool was_skipped(const benchmark::State &state) { return state.error_occurred(); }

} // namespace detail
} // namespace icount

#endif
