// Makes each GoogleTest case an entry under the report's `tests`, named Suite.Case.
//
// Include this in any one source file of the test program, or compile with
// -include icount/gtest.h. It works with gtest_main, and does nothing without the plugin.
#ifndef ICOUNT_GTEST_H
#define ICOUNT_GTEST_H

#include <cstdlib>
#include <cstring>
#include <string>

#include <gtest/gtest.h>
#include <icount.h>

namespace icount {
namespace detail {

class TestListener : public testing::EmptyTestEventListener {
public:
  // Every file that includes this header calls it; one listener is added.
  static bool install() {
    static const bool installed =
        (testing::UnitTest::GetInstance()->listeners().Append(new TestListener), true);
    return installed;
  }

  ICOUNT_EXCLUDE void OnTestStart(const testing::TestInfo &test) override {
    storage_ = std::string(test.test_suite_name()) + "." + test.name();
    name_ = storage_.c_str();
    // CTest runs a discovered case as a process of the same name, which must not count twice.
    const char *process_test = std::getenv("ICOUNT_TEST");
    if (process_test && !std::strcmp(process_test, name_))
      name_ = nullptr;
    else
      icount_test_begin(name_);
  }

  ICOUNT_EXCLUDE void OnTestEnd(const testing::TestInfo &test) override {
    if (name_)
      icount_test_end(name_, test.result()->Failed());
  }

private:
  std::string storage_;
  const char *name_ = nullptr;
};

static const bool test_listener_installed __attribute__((unused)) = TestListener::install();

} // namespace detail
} // namespace icount

#endif
