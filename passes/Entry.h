// The check that introduces a function to the runtime the first time that a thread enters it, and
// the shortcuts past it.
#ifndef ICOUNT_PASSES_ENTRY_H
#define ICOUNT_PASSES_ENTRY_H

#include "passes/CallPlan.h"
#include "passes/Unit.h"
#include "passes/X86.h"

namespace icount {

// `Live` is what the function needs at its entry, or may not change.
void insertEntryCheck(llvm::MachineFunction &MF, RegSet Live, const FunctionStorage &Storage);

// Makes the blocks that icount added part of the prologue, which debuggers step over, and moves
// endbr64, the fentry call and patchable space back in front of them.
void finishEntry(llvm::MachineFunction &MF, llvm::MachineBasicBlock &OldEntry);

void takeShortcuts(llvm::MachineFunction &MF, const CallPlan &Calls);

} // namespace icount

#endif
