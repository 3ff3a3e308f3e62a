// LINT: -std=c++20
// What C++ adds: thunks, initialisers, thread-local objects, lambdas and coroutines.
#include <coroutine>
#include <cstdio>
#include <exception>

static long sum;

struct Noisy {
  explicit Noisy(int value) : value(value) { sum += value; }
  ~Noisy() { std::printf("%d %ld\n", value, sum); }
  int value;
};
static Noisy global(1);
static thread_local Noisy per_thread(2);
template <int N> inline Noisy templated(N);

struct Base {
  virtual ~Base() = default;
  virtual long area(int scale) const { return scale; }
};
struct Named {
  virtual ~Named() { sum++; }
  virtual long length(int scale) const = 0;
};
struct Square : virtual Base, Named {
  long area(int scale) const override { return side * side * scale; }
  long length(int scale) const override { return scale > 5 ? side : area(scale); }
  long side = 3;
};

struct Generator {
  struct promise_type {
    int value = 0;
    Generator get_return_object() {
      return {std::coroutine_handle<promise_type>::from_promise(*this)};
    }
    std::suspend_always initial_suspend() { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    std::suspend_always yield_value(int yielded) { return value = yielded, std::suspend_always{}; }
    void return_void() {}
    void unhandled_exception() { value = -1; }
  };
  std::coroutine_handle<promise_type> handle;
};

__attribute__((noinline)) static Generator count_to(int limit) {
  Noisy local(limit);
  for (int i = 0; i < limit; i++) {
    if (i == 5)
      throw std::exception();
    co_yield i;
  }
}

__attribute__((noinline)) static void consume(int limit, int wanted) {
  auto handle = count_to(limit).handle;
  for (; wanted && !handle.done(); wanted--) {
    handle.resume();
    sum += handle.promise().value;
  }
  handle.destroy();
}

__attribute__((noinline)) static void use(Base *base, long (Base::*method)(int) const, int i) {
  static Noisy once(4);
  if (auto *named = dynamic_cast<Named *>(base))
    sum += named->length(i);
  sum += (base->*method)(i) + per_thread.value + templated<3>.value;
  delete base;
}

int main() {
  void (*volatile lambda)(int) = [](int i) { consume(i, i * 7 % 9); };
  for (int i = 0; i < 12; i++) {
    use(i % 3 ? new Square : new Base, &Base::area, i);
    lambda(i);
  }
}
