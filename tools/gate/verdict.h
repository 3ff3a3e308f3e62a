/* What the gate decided, ready for any of its output formats. */
#ifndef ICOUNT_TOOLS_GATE_VERDICT_H
#define ICOUNT_TOOLS_GATE_VERDICT_H

#include "tools/compare/reasons.h"
#include "tools/compare/subject.h"
#include "tools/gate/policy.h"

/* One limit, applied to one subject. */
struct check {
  const struct limit *limit;
  struct change change;
  struct change spread; /* how far repeated runs went above the base, and below the head */
  bool is_exceeded;
  struct table reasons; /* of struct reason; only if it is exceeded */
};

enum outcome { OUTCOME_FAILED, OUTCOME_ACCEPTED, OUTCOME_PASSED, OUTCOMES };

struct finding {
  const struct subject *subject;
  enum outcome outcome;
  struct change instructions;
  struct table checks; /* of struct check */
};

struct verdict {
  struct arena *arena;
  bool is_exact;
  struct table notes;    /* of char: what to know before reading on */
  struct table findings; /* of struct finding; the failures first, and the largest change first */
  uint32_t counts[OUTCOMES];
};

/* There is a finding for the total, each region and each test, and for each function that fails. */
struct verdict *judge(const struct policy *policy, const struct profile *const profiles[SIDES],
                      struct table notes);

#endif
