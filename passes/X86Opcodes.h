// The opcodes that X86.cpp and X86Assembler.cpp name.
#ifndef ICOUNT_PASSES_X86OPCODES_H
#define ICOUNT_PASSES_X86OPCODES_H

#include <cstdint>

// clang-format off
#define ICOUNT_OPCODES(X) \
  X(ADD64mr) X(ADD64ri32) X(ADD64ri8) X(ADD64rm) X(ADD8ri) X(CALL64m) X(CALL64r) X(CMP8mi) \
  X(DEC64r) X(ENDBR64) X(INC64m) X(INC64r) X(JCC_1) X(JMP_1) X(KCFI_CHECK) X(LAHF) X(LEA64r) \
  X(MOV32ri) X(MOV64mr) X(MOV64ri) X(MOV64rm) X(MOV64rr) X(MOVZX32rm8) X(POP64r) X(PUSH64r) \
  X(SAHF) X(SETCCr) X(SUB64mr) X(SUB64ri32) X(SUB64ri8) X(SUB64rr) X(TAILJMPd64) \
  X(TAILJMPd64_CC) X(TAILJMPr64) X(TEST8mr) X(TLS_addr64) X(TLS_base_addr64) X(XOR32rr) \
  X(ADC64mi8)
// clang-format on

namespace icount {

enum OpcodeName : uint8_t {
#define X(Name) Name,
  ICOUNT_OPCODES(X)
#undef X
};

} // namespace icount

#endif
