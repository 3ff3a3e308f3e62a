/* The formats in which `icount check` gives its verdict. */
#ifndef ICOUNT_TOOLS_GATE_PRINT_H
#define ICOUNT_TOOLS_GATE_PRINT_H

#include "tools/gate/verdict.h"

#include <stdio.h>

void print_text(const struct verdict *verdict, FILE *out);
void print_json(const struct verdict *verdict, FILE *out);
void print_junit(const struct verdict *verdict, FILE *out);

/* Cut so that a file that it is appended to stays within what GitHub shows of a step's summary. */
void print_markdown(const struct verdict *verdict, FILE *out);

/* For a summary, when the reports cannot be compared. */
void print_markdown_refusal(const char *cause, FILE *out);

#endif
