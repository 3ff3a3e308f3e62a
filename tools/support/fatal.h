/* Errors and memory in the tools, which end the program rather than return a failure. */
#ifndef ICOUNT_TOOLS_SUPPORT_FATAL_H
#define ICOUNT_TOOLS_SUPPORT_FATAL_H

#include "report/arena.h"

#include <stdarg.h>

enum exit_code { EXIT_OK = 0, EXIT_GATE_FAILED = 1, EXIT_UNUSABLE = 2 };

#define PRINTF_LIKE(string, first) __attribute__((format(printf, string, first)))

/* Prints "icount: " and the message on stderr. */
void complain(const char *format, ...) PRINTF_LIKE(1, 2);

/* These complain and exit with EXIT_UNUSABLE. The second adds errno's text. */
_Noreturn void fatal(const char *format, ...) PRINTF_LIKE(1, 2);
_Noreturn void fatal_errno(const char *format, ...) PRINTF_LIKE(1, 2);

/* An empty arena for which running out of memory is fatal. */
struct arena tool_arena(void);

char *arena_format(struct arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);
char *arena_vformat(struct arena *arena, const char *format, va_list values) PRINTF_LIKE(2, 0);

#endif
