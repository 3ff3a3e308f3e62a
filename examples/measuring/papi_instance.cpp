// Counts the floating-point operations of a matrix product by PAPI's event codes.
//
//   icount-c++ -O2 papi_instance.cpp -licount_events -o papi_instance && ./papi_instance
#include <icount/PapiInstance.h>
#include <iostream>

static const int size = 64;
double a[size][size], b[size][size], product[size][size];

__attribute__((noinline)) static void multiply() {
  for (int i = 0; i < size; i++)
    for (int k = 0; k < size; k++)
      for (int j = 0; j < size; j++)
        product[i][j] += a[i][k] * b[k][j];
}

int main() {
  try {
    PapiInstance *instance = Papi::create();
    instance->addEvent(PAPI_TOT_INS);
    instance->addEvent(PAPI_DP_OPS);
    instance->start();
    multiply();
    instance->stop();
    std::cout << instance->getEventValue(PAPI_TOT_INS) << " instructions\n"
              << instance->getEventValue(PAPI_DP_OPS) << " operations on doubles, from "
              << instance->getEvent(PAPI_DP_OPS).source << '\n';
  } catch (const std::exception &error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
