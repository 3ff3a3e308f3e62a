// The part of the metadata that a unit's functions share, and the texts that they refer to.
#ifndef ICOUNT_PASSES_UNITTABLES_H
#define ICOUNT_PASSES_UNITTABLES_H

#include "format/classes.h"
#include "passes/Tags.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/Support/Allocator.h"

#include <map>

namespace llvm {
class DIFile;
class DISubprogram;
} // namespace llvm

namespace icount {

void appendNumber(std::string &Bytes, uint64_t Number);
std::string encodeNumbers(std::initializer_list<uint64_t> Numbers);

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

} // namespace icount

#endif
