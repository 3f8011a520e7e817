// Registers and the stack frame.
//
// The stack grows down. A function that allocates as it runs copies the stack pointer to the frame
// pointer at the end of its prologue, so a slot has the same offset from either.
#include "Compiler.h"

#define GET_REGINFO_TARGET_DESC
#include "GpuGenRegisterInfo.inc"

namespace llvm::gpu {

RegisterInfo::RegisterInfo(const Plan &Tables)
    : GpuGenRegisterInfo(Tables.Link), Tables(Tables), Saved(Tables.CalleeSaved.vec()),
      Preserved(MachineOperand::getRegMaskSize(getNumRegs())) {
  Saved.push_back(Tables.Stack);
  for (MCPhysReg Reg : Saved)
    for (MCPhysReg Part : subregs_inclusive(Reg))
      Preserved[Part / 32] |= 1u << Part % 32;
  Saved.back() = Tables.Link; // which a call changes, and so a function that calls must save
  Saved.push_back(0);
}

BitVector RegisterInfo::getReservedRegs(const MachineFunction &MF) const {
  BitVector Reserved(getNumRegs(), true);
  Reserved.reset(0);
  for (MCPhysReg Reg : Tables.Allocatable)
    if (Reg != getFrameRegister(MF))
      for (MCPhysReg Part : subregs_inclusive(Reg))
        Reserved.reset(Part);
  return Reserved;
}

Register RegisterInfo::getFrameRegister(const MachineFunction &MF) const {
  return MF.getSubtarget().getFrameLowering()->hasFP(MF) ? Tables.Frame : Tables.Stack;
}

/// Only macros refer to slots, and they take any offset.
bool RegisterInfo::eliminateFrameIndex(MachineBasicBlock::iterator MI, int, unsigned Operand,
                                       RegScavenger *) const {
  MachineFunction &MF = *MI->getMF();
  int Slot = MI->getOperand(Operand).getIndex();
  Register Base;
  int64_t Offset =
      MF.getSubtarget().getFrameLowering()->getFrameIndexReference(MF, Slot, Base).getFixed();
  for (const CalleeSavedInfo &Each : MF.getFrameInfo().getCalleeSavedInfo())
    if (Each.getFrameIdx() == Slot)
      Base = Tables.Stack;
  MI->getOperand(Operand).ChangeToRegister(Base, false);
  MachineOperand &Added = MI->getOperand(Operand + 1);
  Added.setImm(SignExtend64<32>(Added.getImm() + Offset));
  return false;
}

/// The stack is never realigned: LLVM then allocates what needs more alignment as the function
/// runs.
FrameLowering::FrameLowering(const Plan &Tables)
    : TargetFrameLowering(StackGrowsDown, Align(Tables.StackAlignment), -int(Tables.Pushed),
                          Align(WordBytes), false),
      Tables(Tables) {}

void FrameLowering::add(MachineBasicBlock &MBB, MachineBasicBlock::iterator Before, Register To,
                        Register Base, int64_t Offset) const {
  const TargetInstrInfo &TII = *MBB.getParent()->getSubtarget().getInstrInfo();
  if (Offset)
    BuildMI(MBB, Before, DebugLoc(), TII.get(Gpu::AddOffset), To).addReg(Base).addImm(Offset);
  else if (To != Base)
    BuildMI(MBB, Before, DebugLoc(), TII.get(Gpu::Move), To).addReg(Base);
}

void FrameLowering::emitPrologue(MachineFunction &MF, MachineBasicBlock &MBB) const {
  const MachineFrameInfo &Frame = MF.getFrameInfo();
  auto Spills = MBB.begin();
  add(MBB, Spills, Tables.Stack, Tables.Stack, -int64_t(Frame.getStackSize()));
  if (hasFP(MF))
    add(MBB, std::next(Spills, Frame.getCalleeSavedInfo().size()), Tables.Frame, Tables.Stack, 0);
}

void FrameLowering::emitEpilogue(MachineFunction &MF, MachineBasicBlock &MBB) const {
  const MachineFrameInfo &Frame = MF.getFrameInfo();
  auto Return = MBB.getFirstTerminator();
  if (hasFP(MF))
    add(MBB, std::prev(Return, Frame.getCalleeSavedInfo().size()), Tables.Stack, Tables.Frame, 0);
  add(MBB, Return, Tables.Stack, Tables.Stack, Frame.getStackSize());
}

void FrameLowering::determineCalleeSaves(MachineFunction &MF, BitVector &Saved,
                                         RegScavenger *RS) const {
  TargetFrameLowering::determineCalleeSaves(MF, Saved, RS);
  if (hasFP(MF))
    Saved.set(Tables.Frame);
}

MachineBasicBlock::iterator
FrameLowering::eliminateCallFramePseudoInstr(MachineFunction &MF, MachineBasicBlock &MBB,
                                             MachineBasicBlock::iterator MI) const {
  int64_t Bytes = hasReservedCallFrame(MF) ? 0 : MI->getOperand(0).getImm();
  add(MBB, MI, Tables.Stack, Tables.Stack, MI->getOpcode() == Gpu::CallFrameSetup ? -Bytes : Bytes);
  return MBB.erase(MI);
}

} // namespace llvm::gpu
