// Makes each GoogleTest case an entry under the report's `tests`, named Suite.Case.
//
// Include this in any one source file of the test program, or compile with
// -include icount/gtest.h. It works with gtest_main, and does nothing without the plugin.
#ifndef ICOUNT_GTEST_H
#define ICOUNT_GTEST_H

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
    name_ = std::string(test.test_suite_name()) + "." + test.name();
    text_ = name_.c_str();
    icount_test_begin(text_);
  }

  ICOUNT_EXCLUDE void OnTestEnd(const testing::TestInfo &test) override {
    icount_test_end(text_, test.result()->Failed());
  }

private:
  std::string name_;
  const char *text_ = nullptr; // at -O0 c_str() would be counted code, inside the test
};

static const bool test_listener_installed __attribute__((unused)) = TestListener::install();

} // namespace detail
} // namespace icount

#endif
