#include "tools/gate/reasons.h"

#include "tools/fatal.h"
#include "tools/gate/hints.h"
#include "tools/view/text.h"

enum { MAX_CAUSES = 4, MAX_MEMBERS = 4 };

static void add_reason(struct arena *arena, struct table *reasons, struct reason reason) {
  struct reason *copy = ARENA_NEW(arena, struct reason, 1);
  *copy = reason;
  table_append(arena, reasons, copy);
}

void add_reasons(const struct comparison *comparison, const struct figure *figure,
                 const struct cause *cause, uint32_t most, struct table *reasons) {
  struct arena *arena = comparison->arena;
  uint32_t count = cause->members.count;
  for (uint32_t i = 0; i < count && i < most; i++) {
    const struct member *member = cause->members.items[i];
    add_reason(arena, reasons,
               (struct reason){pair_either(&member->pair), member->change,
                               hint_for(comparison, figure, cause, member)});
  }
  if (count > 1)
    add_reason(arena, reasons,
               (struct reason){NULL, cause->net,
                               count > most ? arena_format(arena, "net, with %u more", count - most)
                                            : "net"});
}

struct table explain(const struct comparison *comparison, const struct figure *figure) {
  struct table causes = find_causes(comparison, figure), reasons = {0};
  quantity whole = growth(scope_change(comparison, figure));
  struct change rest = {0};
  uint32_t listed = 0, unlisted = 0;
  TABLE_EACH (const struct cause, cause, &causes) {
    if (growth(cause->net) <= 0)
      continue;
    if (!listed || (listed < MAX_CAUSES && growth(cause->net) * 20 >= whole)) {
      add_reasons(comparison, figure, cause, MAX_MEMBERS, &reasons);
      listed++;
    } else {
      rest = (struct change){rest.base + cause->net.base, rest.head + cause->net.head};
      unlisted += cause->members.count;
    }
  }
  if (unlisted && growth(rest) * 20 >= whole)
    add_reason(comparison->arena, &reasons,
               (struct reason){NULL, rest, arena_format(comparison->arena, "%u more", unlisted)});
  return reasons;
}
