/* The fields of perf-counter.h's perf_counter_array, as an array of words. */
#ifndef ICOUNT_FORMAT_PERF_FIELDS_H
#define ICOUNT_FORMAT_PERF_FIELDS_H

#include "format/classes.h"

enum { PERF_FIELD_COUNT = 9 * 4 + 13, PERF_FIELD_NAME_SIZE = 16 };

/* The field that an instruction counts in, or PERF_FIELD_COUNT if it has none. */
unsigned perf_field_of(const struct instruction_cost *cost);

/* Writes a name such as "add.i" or "lea" and returns `buffer`. */
const char *perf_field_name(unsigned field, char buffer[PERF_FIELD_NAME_SIZE]);

#endif
