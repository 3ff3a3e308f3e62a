#include "tools/view/flops.h"

#include "format/classes.h"

static void add_class(struct flop_summary *summary, struct instruction_class kind, uint64_t count) {
  uint64_t flops = count * class_flops(kind);
  summary->f32 += kind.element == ELEMENT_F32 ? flops : 0;
  summary->f64 += kind.element == ELEMENT_F64 ? flops : 0;
  summary->f80 += kind.element == ELEMENT_F80 ? flops : 0;
  summary->in_vectors += kind.lanes > 1 ? flops : 0;
}

struct flop_summary summarise_flops(const struct counts *counts) {
  struct flop_summary summary = {0};
  for (uint32_t i = 0; i < counts->classes.count; i++) {
    struct instruction_class kind;
    if (class_parse(counts->classes.entries[i].name, &kind))
      add_class(&summary, kind, counts->classes.entries[i].value);
  }
  return summary;
}
