#include "passes/Entry.h"
#include "passes/Blocks.h"
#include "passes/X86Assembler.h"

#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/IR/Function.h"
#include "llvm/MC/MCContext.h"

using namespace llvm;

namespace icount {

static MCSymbol *shortcutSymbol(MCContext &Context, const Function &F) {
  return Context.getOrCreateSymbol(".Licount.unchecked." +
                                   GlobalValue::dropLLVMManglingEscape(F.getName()));
}

// Sets the zero flag if the runtime must be called.
static void testMark(Assembler &Code, const FunctionStorage &Storage) {
  if (Storage.Addressing == ADDRESSING_NEAR) {
    Code.loadByte(R11, Address::executableThreadLocal(ATTACHED_SYMBOL));
    Code.testByte(Address::of(Storage.Anchor).in(Address::GS), R11);
    return;
  }
  Code.load(R11, Address::threadOffsetOf(THREAD_SYMBOL));
  Code.load(R11, Address::at(R11, offsetof(thread_offsets, marks)).in(Address::FS));
  Code.add(R11, Address::of(Storage.Anchor, offsetof(unit_state, marks)));
  Code.testByte(Address::at(R11, Storage.Index));
}

void insertEntryCheck(MachineFunction &MF, RegSet Live, const FunctionStorage &Storage) {
  MachineBasicBlock &Checked = addBlockBefore(MF.front());
  MachineBasicBlock &Slow = addDetourTo(Checked);
  MachineBasicBlock &Check = addBlockBefore(Checked);
  reroute(Check, Slow, /*StillReaches=*/true);

  // Nothing is below the stack pointer yet, so a push does no harm.
  Assembler Test(Check, Check.end()), Resume(Checked, Checked.end());
  if (Live & bit(R11)) {
    Test.push(R11);
    Test.adjustFrameAddress(WordSize);
    Resume.pop(R11);
    Resume.adjustFrameAddress(-WordSize);
  }
  testMark(Test, Storage);
  Test.jumpIfZero(Slow);

  Assembler Introduce(Slow, Slow.begin());
  Introduce.loadAddress(R11, Address::of(Storage.Descriptor));
  Introduce.callRuntime(ENTER_SYMBOL);

  BuildMI(Checked, Checked.end(), DebugLoc(),
          MF.getSubtarget().getInstrInfo()->get(TargetOpcode::ANNOTATION_LABEL))
      .addSym(shortcutSymbol(MF.getContext(), MF.getFunction()));
}

void finishEntry(MachineFunction &MF, MachineBasicBlock &OldEntry) {
  if (&MF.front() == &OldEntry)
    return;
  for (MachineBasicBlock &Added : make_range(MF.begin(), OldEntry.getIterator()))
    for (MachineInstr &MI : Added)
      MI.setFlag(MachineInstr::FrameSetup);
  MachineBasicBlock::iterator Position = MF.front().begin();
  for (MachineInstr &MI : make_early_inc_range(OldEntry)) {
    if (X86::get(MF).mustLead(MI))
      MF.front().splice(Position, &OldEntry, MI);
    else if (!MI.isMetaInstruction())
      break;
  }
}

void takeShortcuts(MachineFunction &MF, const CallPlan &Calls) {
  const FunctionPlan &Plan = *Calls.find(MF.getFunction());
  if (Plan.Shortcuts.empty())
    return;
  for (MachineBasicBlock &Block : MF)
    for (MachineInstr &MI : Block) {
      if (!MI.isCall() || !MI.getNumOperands() || !MI.getOperand(0).isGlobal())
        continue;
      const auto *Callee = dyn_cast<Function>(MI.getOperand(0).getGlobal());
      if (Plan.Shortcuts.contains(Callee) && Calls.find(*Callee)->NeedsCheck)
        MI.getOperand(0).ChangeToMCSymbol(shortcutSymbol(MF.getContext(), *Callee));
    }
}

} // namespace icount
