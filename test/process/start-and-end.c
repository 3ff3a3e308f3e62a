// Code that runs before and after main is counted.
// RUN: %scenario %s
// RUN: %scenario %s --forms executable,static,tls -DPREINIT
#include "test/support/scenario.h"

__attribute__((constructor(101))) static void first_constructor(void) { spin(1); }
__attribute__((constructor)) static void constructor(void) { spin(10); }
__attribute__((destructor)) static void destructor(void) { spin(100); }
__attribute__((destructor(101))) static void last_destructor(void) { spin(1000); }

#pragma clang diagnostic ignored "-Wunknown-warning-option"
#pragma clang diagnostic ignored "-Wpriority-ctor-dtor"
__attribute__((destructor(0))) static void reserved_destructor(void) { spin(10000); }

static void before_all(void) { spin(5); }

#ifdef PREINIT
__attribute__((used, section(".preinit_array"))) static void (*start)(void) = before_all;
#else
__attribute__((used, section(".init_array.00000"))) static void (*start)(void) = before_all;
#endif

// EXPECT: work(total) == spins(5, 1, 10, 100, 1000, 10000)
CASE(constructors_and_destructors) {}

static void second_handler(void) { spin(30); }

static void first_handler(void) {
  spin(20);
  atexit(second_handler);
}

// EXPECT: work(total) == spins(5, 1, 10, 100, 1000, 10000, 20, 30)
CASE(exit_handlers) { atexit(first_handler); }

static ssize_t write_stream(void *cookie, const char *bytes, size_t size) {
  (void)cookie, (void)bytes;
  spin(40);
  return (ssize_t)size;
}

// exit flushes the streams after it has run every handler.
// EXPECT: work(total) == spins(5, 1, 10, 100, 1000, 10000, 40)
CASE(stream_is_flushed_at_exit) {
  fputs("buffered", fopencookie(NULL, "w", (cookie_io_functions_t){.write = write_stream}));
}
