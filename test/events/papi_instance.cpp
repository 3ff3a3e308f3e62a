// PapiInstance on exact counts, with and without PAPI's header. Nothing of it may be traced.
// UNSUPPORTED: pmu
// RUN: %fresh_folder && %count_cxx -O2 -std=c++11 %{strict} %s %events %runtime -o test && ./test
// RUN: %count_cxx -O0 -finstrument-functions -DICOUNT_NO_PAPI_H %s %events %runtime -o traced
// RUN: ./traced
#include "Inputs/work.h"

#include <icount/PapiInstance.h>

static thread_local int traced;

extern "C" {
__attribute__((no_instrument_function)) void __cyg_profile_func_enter(void *, void *) { traced++; }
__attribute__((no_instrument_function)) void __cyg_profile_func_exit(void *, void *) {}
}

template <class Error, class Action> static bool throws(Action action) {
  try {
    action();
  } catch (const Error &) {
    return true;
  }
  return false;
}

static PapiInstance *instances[THREADS + 1];

static void *countOwnFlops(void *argument) {
  long rounds = 100 * (long)argument;
  PapiInstance *instance = instances[(long)argument] = Papi::create();
  instance->addEvent(PAPI_SP_OPS);
  instance->addEvent(PAPI_DP_OPS);
  compute(5);
  instance->start();
  compute(rounds);
  instance->start();
  instance->read();
  compute(rounds);
  EXPECT_EQUAL(instance->getEventValue(PAPI_DP_OPS), rounds);
  instance->stop();
  EXPECT_EQUAL(instance->getEventValue(PAPI_SP_OPS), 8 * rounds);
  instance->start();
  compute(7);
  instance->reset();
  EXPECT_EQUAL(instance->getEventValue(PAPI_SP_OPS), 0);
  compute(rounds);
  instance->stop();
  return nullptr;
}

static void checkErrors() {
  PapiInstance *instance = papi.create();
  EXPECT(instance == Papi().create());
  EXPECT(throws<std::string>([=] { instance->addEvent(PAPI_L1_ICM); }));
  EXPECT(throws<std::exception>([=] { instance->addEvent(PAPI_L1_ICM); }));
  EXPECT(throws<std::exception>([=] { instance->getEventValue(PAPI_L1_ICM); }));
  EXPECT(throws<std::exception>([=] { instance->getEventValue(PAPI_TOT_INS); }));
  EXPECT(throws<std::exception>([=] { instance->addEvent(12345); }));
  EXPECT(throws<std::exception>([=] { instance->stop(); }));
  instance->start();
  EXPECT(throws<std::exception>([=] { instance->addEvent(PAPI_TOT_INS); }));
  delete instance;
}

static void checkUntraced() {
  int before = traced;
  PapiInstance *instance = Papi::create();
  instance->addEvent(PAPI_TOT_INS);
  instance->start(), instance->read(), instance->reset(), instance->stop();
  EXPECT(instance->getEventValue(PAPI_TOT_INS) > 0);
  delete instance;
  EXPECT(traced == before);
}

int main() {
  in_threads(countOwnFlops);
  for (long i = 1; i <= THREADS; i++)
    EXPECT_EQUAL(instances[i]->getEventValue(PAPI_DP_OPS), 100 * i);
  checkErrors();
  checkUntraced();
}
