// Each case is a test with its status, once, though two files include the header.
//
// RUN: echo '#include <icount/gtest.h>' >%t.second.cpp
// RUN: icount-c++ -Wall -Wextra -Werror %s %t.second.cpp -lgtest_main -lgtest -o %t
// RUN: not icount run -o %t.yaml -- %t
// RUN: %python %{support}/calls_by_scope.py %t.yaml tests work | FileCheck %s --match-full-lines
//
// CHECK:      Fixture.SetUpCounts: status=0 calls=3 instructions=15
// CHECK-NEXT: Plain.Fails: status=1 calls=1 instructions=5
// CHECK-NEXT: Plain.Passes: status=0 calls=2 instructions=10
// CHECK-NEXT: Plain.UsesThread: status=0 calls=1 instructions=5
// CHECK-NEXT: Sizes/Repeated.Works/0: status=0 calls=4 instructions=20
// CHECK-NEXT: Sizes/Repeated.Works/1: status=0 calls=7 instructions=35
// CHECK-NEXT: exact=True warnings=[]
//
// A process that is already filed under the case's name, as CTest's are, does not count twice.
// RUN: icount run -o %t.yaml --name Plain.Passes -- %t --gtest_filter=Plain.Passes
// RUN: %python %{support}/calls_by_scope.py %t.yaml tests work | FileCheck %s --check-prefix=ONCE
// ONCE: Plain.Passes: status=0 calls=2 instructions=10
#include <icount/gtest.h>

#include <thread>

#include "Inputs/work.h"

TEST(Plain, Passes) {
  work();
  work();
}

TEST(Plain, Fails) {
  work();
  FAIL();
}

TEST(Plain, UsesThread) { std::thread(work).join(); }

struct Fixture : testing::Test {
  void SetUp() override { work(); }
  void TearDown() override { work(); }
};
TEST_F(Fixture, SetUpCounts) { work(); }

struct Repeated : testing::TestWithParam<int> {};
TEST_P(Repeated, Works) {
  for (int i = 0; i < GetParam(); i++)
    work();
}
INSTANTIATE_TEST_SUITE_P(Sizes, Repeated, testing::Values(4, 7));
