// Encodes a function's flow graph and contents as format/metadata.h describes.
#ifndef ICOUNT_PASSES_BODY_H
#define ICOUNT_PASSES_BODY_H

#include "passes/CallPlan.h"
#include "passes/FlowGraph.h"

#include "llvm/ADT/StringMap.h"
#include "llvm/Support/StringSaver.h"

#include <map>

namespace llvm {
class DIFile;
class DISubprogram;
} // namespace llvm

namespace icount {

// What a unit's functions share.
class UnitTables {
public:
  unsigned sourceIndex(const Source &Origin);
  unsigned costIndex(const instruction_cost &Cost);
  llvm::StringRef path(const llvm::DIFile *File);
  llvm::StringRef name(const llvm::DISubprogram *Function);
  // Empty unless the runtime would fail to demangle the symbol.
  llvm::StringRef hardName(llvm::StringRef Symbol);
  std::string encode() const;

private:
  std::map<Source, unsigned> Sources;
  llvm::DenseMap<std::pair<uint64_t, uint32_t>, unsigned> Costs;
  std::string EncodedSources, EncodedCosts;
  llvm::DenseMap<const void *, llvm::StringRef> Texts;
  llvm::BumpPtrAllocator Allocator;
};

struct Body {
  std::string Bytes;
  llvm::SmallVector<llvm::StringRef, 8> Strings;
};

Body encodeBody(const FlowGraph &Graph, const CallPlan &Calls, UnitTables &Tables);
std::string encodeNumbers(std::initializer_list<uint64_t> Numbers);

} // namespace icount

#endif
