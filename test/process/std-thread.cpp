// RUN: %scenario %s --forms every-run,executable,library
#include "test/support/scenario.h"

#include <thread>

// EXPECT: work(total) == spins(1000, times=8)
CASE(eight_threads) {
  std::thread Threads[8];
  for (std::thread &Each : Threads)
    Each = std::thread(spin, 1000);
  for (std::thread &Each : Threads)
    Each.join();
}

struct Lifetime {
  Lifetime() { spin(10); }
  ~Lifetime() { spin(200); }
};

static void useThreadLocal() { thread_local Lifetime Object; }

// EXPECT: work(total) == spins(10, 200, times=3)
CASE(thread_local_objects) {
  useThreadLocal();
  std::thread(useThreadLocal).join();
  std::thread(useThreadLocal).join();
}

// EXPECT: work(total) == spins(10, 200)
CASE(thread_exit_unwinds) {
  std::thread([] {
    Lifetime Object;
    pthread_exit(nullptr);
  }).join();
}

// EXPECT: work(total) == spins(10, 200)
CASE(static_object) { static Lifetime Object; }
