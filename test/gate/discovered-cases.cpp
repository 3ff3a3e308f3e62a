// Each case runs as a process of its own, as after gtest_discover_tests, and every process registers
// all the cases. CTest's name for a case with a parameter is not GoogleTest's.
// RUN: icount-c++ -O2 %s -lgtest -lgtest_main -o %t.base
// RUN: icount-c++ -O2 %s -lgtest -lgtest_main -o %t.added -DADDED
// RUN: suite() { icount run -o $1.yaml -- sh -c "for name in $2; do \
// RUN:   icount run --name \${name%%/0} -- $1 --gtest_filter=\$name; done"; }
// RUN: suite %t.base 'Plain.Old Sizes/Sized.Works/0'
// RUN: suite %t.added 'Plain.Old Plain.New Sizes/Sized.Works/0 Sizes/Sized.Works/1'
// RUN: icount check %t.base.yaml %t.added.yaml
// RUN: icount baseline %t.base.yaml | icount check - %t.added.yaml

#include <icount/gtest.h>

static volatile int sink;

static void work(int turns) {
  for (int i = 0; i < turns; i++)
    sink = i;
}

struct Sized : testing::TestWithParam<int> {};
TEST_P(Sized, Works) { work(GetParam()); }
TEST(Plain, Old) { work(1000); }

#ifdef ADDED
TEST(Plain, New) { work(1); }
INSTANTIATE_TEST_SUITE_P(Sizes, Sized, testing::Values(100, 200));
#else
INSTANTIATE_TEST_SUITE_P(Sizes, Sized, testing::Values(100));
#endif
