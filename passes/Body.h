// Encodes a function's flow graph and contents as format/metadata.h describes.
#ifndef ICOUNT_PASSES_BODY_H
#define ICOUNT_PASSES_BODY_H

#include "passes/CallPlan.h"
#include "passes/FlowGraph.h"
#include "passes/UnitTables.h"

namespace icount {

struct Body {
  std::string Bytes;
  llvm::SmallVector<llvm::StringRef, 8> Strings;
};

Body encodeBody(const FlowGraph &Graph, const CallPlan &Calls, UnitTables &Tables);

} // namespace icount

#endif
