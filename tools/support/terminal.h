/* What only a terminal gets: colour, lines that fit, and progress. */
#ifndef ICOUNT_TOOLS_SUPPORT_TERMINAL_H
#define ICOUNT_TOOLS_SUPPORT_TERMINAL_H

#include <stdint.h>
#include <stdio.h>

enum style { STYLE_PLAIN, STYLE_BOLD, STYLE_DIM, STYLE_BAD, STYLE_GOOD, STYLE_WARNING };

/* Like fprintf. Users' text must have been through `printable`. */
__attribute__((format(printf, 3, 4))) void print_styled(FILE *out, enum style style,
                                                        const char *format, ...);

/* Bad for a count that grew, good for one that fell. */
enum style change_style(uint64_t before, uint64_t after);

/* 0 if `out` is not a terminal. */
size_t terminal_width(FILE *out);

/* Shows "merging 3/120" on standard error, once the work has taken long enough to wonder. */
void progress_show(const char *activity, uint64_t done, uint64_t total);

/* Call it when the work is done, and before anything else is printed. */
void progress_clear(void);

#endif
