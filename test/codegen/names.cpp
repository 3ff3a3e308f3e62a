// The runtime's demangler does not know the mangling of a constrained template parameter, so the
// plugin records that name. It leaves out the inner template arguments.
// RUN: %count_cxx -O0 %s -o %t %runtime
// RUN: env ICOUNT_OUTPUT=%t.yaml %t
// RUN: FileCheck %s < %t.yaml

// CHECK-DAG: name: "bool constrained<Box<...>, 0>(Box<Box<...>>, int)"
// CHECK-DAG: name: "int plain<Box<int> >(Box<int>)"

#include <type_traits>

template <typename T> struct Box {};

template <typename T, std::enable_if_t<std::is_class<T>::value, int> = 0>
bool constrained(Box<T>, int) {
  return false;
}

template <typename T> int plain(T) { return 0; }

int main() { return constrained(Box<Box<int>>(), 1) + plain(Box<int>()); }
