#include "report/demangle.h"

#include "report/affix.h"

#include <libiberty/demangle.h>
#include <string.h>

enum { LONGEST_SYMBOL = 8 << 10, LONGEST_NAME = 64 << 10 };

struct name {
  void *give_up[5];
  size_t length;
  char text[LONGEST_NAME];
};

/* A short symbol can stand for a name of exponential length, and a jump is the only way out. */
static void append(const char *piece, size_t size, void *context) {
  struct name *name = context;
  if (size > LONGEST_NAME - name->length)
    __builtin_longjmp(name->give_up, 1);
  memcpy(name->text + name->length, piece, size);
  name->length += size;
}

const char *demangle(struct arena *arena, const char *symbol) {
  if (!starts_with(symbol, "_Z") || strlen(symbol) > LONGEST_SYMBOL)
    return symbol;
  struct name name;
  name.length = 0;
  if (__builtin_setjmp(name.give_up) ||
      !cplus_demangle_v3_callback(symbol, DMGL_PARAMS | DMGL_ANSI | DMGL_NO_RECURSE_LIMIT, append,
                                  &name))
    return symbol;
  return arena_copy_string(arena, name.text, name.length);
}
