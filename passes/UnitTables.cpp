#include "passes/UnitTables.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/Support/LEB128.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/StringSaver.h"

#define HAVE_DECL_BASENAME 1
#include <libiberty/demangle.h>

using namespace llvm;

namespace icount {

void appendNumber(std::string &Bytes, uint64_t Number) {
  uint8_t Encoded[10];
  Bytes.append(reinterpret_cast<const char *>(Encoded), encodeULEB128(Number, Encoded));
}

std::string encodeNumbers(std::initializer_list<uint64_t> Numbers) {
  std::string Bytes;
  for (uint64_t Number : Numbers)
    appendNumber(Bytes, Number);
  return Bytes;
}

unsigned UnitTables::sourceIndex(const Source &Origin) {
  auto [Entry, IsNew] = Sources.emplace(Origin, Sources.size());
  if (IsNew)
    for (StringRef Field : Origin)
      EncodedSources += Field.str() + '\0';
  return Entry->second;
}

unsigned UnitTables::costIndex(const instruction_cost &Cost) {
  uint64_t Kind = 0;
  for (uint8_t Field : {Cost.kind.operation, Cost.kind.element, Cost.kind.lanes, Cost.spelling,
                        Cost.flags, Cost.loads, Cost.stores})
    Kind = Kind << 8 | Field;
  uint32_t Sizes = uint32_t{Cost.bytes_read} << 16 | Cost.bytes_written;
  auto [Entry, IsNew] = Costs.try_emplace({Kind, Sizes}, Costs.size());
  if (IsNew)
    EncodedCosts +=
        encodeNumbers({Cost.kind.operation, Cost.kind.element, Cost.kind.lanes, Cost.spelling,
                       Cost.flags, Cost.loads, Cost.stores, Cost.bytes_read, Cost.bytes_written});
  return Entry->second;
}

StringRef UnitTables::path(const DIFile *File) {
  auto [Entry, IsNew] = Texts.try_emplace(File);
  if (IsNew && File) {
    SmallString<256> Path(sys::path::is_absolute(File->getFilename()) ? "" : File->getDirectory());
    sys::path::append(Path, File->getFilename());
    sys::path::remove_dots(Path);
    Entry->second = StringSaver(Allocator).save(Path.str());
  }
  return Entry->second;
}

// Qualified, but without template arguments: full names would outweigh the program's code.
StringRef UnitTables::name(const DISubprogram *Function) {
  auto [Entry, IsNew] = Texts.try_emplace(Function);
  if (!IsNew)
    return Entry->second;
  std::string Name;
  for (const DIScope *Scope = Function; Scope && !isa<DIFile, DICompileUnit>(Scope);
       Scope = Scope->getScope()) {
    StringRef Part = Scope->getName();
    if (!Part.starts_with("operator"))
      Part = Part.take_front(Part.find('<'));
    if (!Part.empty())
      Name.insert(0, Part.str() + (Name.empty() ? "" : "::"));
  }
  return Entry->second = StringSaver(Allocator).save(Name);
}

// `a<b<c, d>>::f()` becomes `a<b<...>>::f()`.
static std::string withoutInnerArguments(StringRef Name) {
  std::string Short;
  unsigned Depth = 0;
  for (auto [Index, Letter] : enumerate(Name)) {
    bool IsOperator = Name.take_front(Index).rtrim("<>-=").ends_with("operator");
    Depth -= Letter == '>' && !IsOperator && Depth;
    if (Depth < 2)
      Short += Letter;
    if (Letter == '<' && !IsOperator && ++Depth == 2)
      Short += "...";
  }
  return Depth ? Name.str() : Short;
}

// Names take several times the room of symbols, so the runtime demangles what it can. But its
// demangler lags behind clang, for instance on constrained templates.
StringRef UnitTables::hardName(StringRef Symbol) {
  auto Ignore = [](const char *, size_t, void *) {};
  if (!Symbol.starts_with("_Z") ||
      cplus_demangle_v3_callback(Symbol.str().c_str(), DMGL_PARAMS | DMGL_ANSI, Ignore, nullptr))
    return "";
  return StringSaver(Allocator).save(withoutInnerArguments(demangle(Symbol)));
}

std::string UnitTables::encode() const {
  return encodeNumbers({Sources.size()}) + EncodedSources + encodeNumbers({Costs.size()}) +
         EncodedCosts;
}

} // namespace icount
