/* What the classes say about floating-point work. */
#ifndef ICOUNT_TOOLS_VIEW_FLOPS_H
#define ICOUNT_TOOLS_VIEW_FLOPS_H

#include "report/profile.h"

struct flop_summary {
  uint64_t f32, f64, f80; /* FLOPs by precision */
  uint64_t in_vectors;    /* FLOPs of instructions with more than one lane */
};

struct flop_summary summarise_flops(const struct counts *counts);

#endif
