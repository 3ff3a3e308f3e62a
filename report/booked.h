/* The five kinds of operation that a program can book, and what was measured of each. */
#ifndef ICOUNT_REPORT_BOOKED_H
#define ICOUNT_REPORT_BOOKED_H

#include "report/counts.h"

enum booked_kind { BOOKED_ADDS, BOOKED_MULS, BOOKED_DIVS, BOOKED_SQRTS, BOOKED_EXPS, BOOKED_KINDS };

/* The key in a profile's `booked`: "adds", "muls", ... */
const char *booked_name(enum booked_kind kind);

/* Floating-point lanes, plus calls of the C library's sqrt and exp families. A subtraction is an
 * add, and a fused multiply-add is an add and a mul. */
void measure_operations(const struct counts *counts, uint64_t measured[BOOKED_KINDS]);

#endif
