#include "runtime/system.h"

#include "report/emitter.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

void *map_private(void *address, size_t size) {
  void *memory =
      mmap(address, size, PROT_READ | PROT_WRITE,
           MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | (address ? MAP_FIXED : 0), -1, 0);
  return memory == MAP_FAILED ? NULL : memory;
}

uint64_t resource_limit(int resource) {
  struct rlimit limit = {RLIM_INFINITY, RLIM_INFINITY};
  SYSTEM_CALL(getrlimit, resource, &limit);
  return limit.rlim_cur;
}

static void take_back_signal(int number) {
  uint64_t set = UINT64_C(1) << (number - 1);
  SYSTEM_CALL(rt_sigtimedwait, &set, NULL, &(struct timespec){0}, sizeof set);
}

long write_all(int fd, const char *bytes, size_t size) {
  while (size) {
    long written = SYSTEM_CALL(write, fd, bytes, size);
    if (written == -EPIPE || written == -EFBIG)
      take_back_signal(written == -EPIPE ? SIGPIPE : SIGXFSZ);
    if (written < 0)
      return written;
    bytes += written;
    size -= (size_t)written;
  }
  return 0;
}

static void add_bytes(struct text *text, const char *bytes, size_t size) {
  size_t room = sizeof text->bytes - 1 - text->length;
  text->is_cut |= size > room;
  size = size > room ? room : size;
  memcpy(text->bytes + text->length, bytes, size);
  text->length += size;
  text->bytes[text->length] = '\0';
}

void text_start(struct text *text, const char *first) {
  text->length = 0;
  text->is_cut = false;
  text_add(text, first);
}

void text_add(struct text *text, const char *more) { add_bytes(text, more, strlen(more)); }

void text_add_number(struct text *text, uint64_t number, unsigned least_digits) {
  char buffer[DECIMAL_SIZE];
  const char *digits = format_decimal(number, buffer);
  size_t count = (size_t)(buffer + DECIMAL_SIZE - digits);
  for (; least_digits > count; least_digits--)
    text_add(text, "0");
  add_bytes(text, digits, count);
}

void print_problem(const char *problem, const char *path, long negative_error) {
  const char *cause = strerrordesc_np((int)-negative_error);
  static struct text line;
  text_start(&line, "icount: ");
  text_add(&line, problem);
  text_add(&line, " ");
  size_t length = strlen(path), longest = sizeof line.bytes / 2;
  add_bytes(&line, path, length < longest ? length : longest);
  text_add(&line, length < longest ? ": " : "...: ");
  text_add(&line, cause ? cause : "unknown error");
  text_add(&line, "\n");
  write_all(STDERR_FILENO, line.bytes, line.length);
}
