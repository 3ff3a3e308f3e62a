// How many bytes a call of the C library's memory, string and allocation functions works on.
#ifndef ICOUNT_PASSES_EXTERNALBYTES_H
#define ICOUNT_PASSES_EXTERNALBYTES_H

#include "format/metadata.h"

#include "llvm/ADT/StringRef.h"

namespace llvm {
class Function;
} // namespace llvm

namespace icount {

struct ByteRule {
  llvm::StringLiteral Name;
  // The leading parameters: p for a pointer, i for an integer, and N for the number of bytes.
  llvm::StringLiteral Parameters;
  // What the runtime is asked where no parameter is the number.
  measure Measure = MEASURE_STRLEN;
};

// Null if the function has no rule, or if `Declaration` shows it to be another of the same name.
const ByteRule *findByteRule(llvm::StringRef Symbol, const llvm::Function *Declaration);

} // namespace icount

#endif
