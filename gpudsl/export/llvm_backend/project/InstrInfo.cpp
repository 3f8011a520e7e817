// Copies, spills and branches. A branch's condition is its opcode and then its operands.
#include "Compiler.h"

#define GET_INSTRINFO_CTOR_DTOR
#include "GpuGenInstrInfo.inc"

namespace llvm::gpu {

InstrInfo::InstrInfo(const GpuSubtarget &STI, const Plan &Tables, const RegisterInfo &Registers)
    : GpuGenInstrInfo(STI, Registers, Gpu::CallFrameSetup, Gpu::CallFrameDestroy), Tables(Tables) {}

unsigned InstrInfo::getInstSizeInBytes(const MachineInstr &MI) const {
  const MachineFunction &MF = *MI.getMF();
  if (MI.isInlineAsm())
    return getInlineAsmLength(MI.getOperand(0).getSymbolName(), *MF.getTarget().getMCAsmInfo());
  return MI.isMetaInstruction() ? 0 : longestSize(MI, MF.getSubtarget());
}

bool InstrInfo::holdsFloats(Register Reg) const {
  return Tables.FloatClass >= 0 && unsigned(Tables.FloatClass) != Tables.WordClass &&
         getRegisterInfo().getRegClass(Tables.FloatClass)->contains(Reg);
}

void InstrInfo::copyPhysReg(MachineBasicBlock &MBB, MachineBasicBlock::iterator Before,
                            const DebugLoc &DL, Register To, Register Source, bool Kills, bool,
                            bool) const {
  unsigned Opcode = holdsFloats(To) ? (holdsFloats(Source) ? Gpu::MoveFloat : Gpu::MoveToFloat)
                                    : (holdsFloats(Source) ? Gpu::MoveFromFloat : Gpu::Move);
  BuildMI(MBB, Before, DL, get(Opcode), To).addReg(Source, getKillRegState(Kills));
}

static MachineMemOperand *accessTo(MachineFunction &MF, int Slot, MachineMemOperand::Flags How) {
  return MF.getMachineMemOperand(MachinePointerInfo::getFixedStack(MF, Slot), How, WordBytes,
                                 MF.getFrameInfo().getObjectAlign(Slot));
}

void InstrInfo::storeRegToStackSlot(MachineBasicBlock &MBB, MachineBasicBlock::iterator Before,
                                    Register Source, bool Kills, int Slot,
                                    const TargetRegisterClass *Class, Register,
                                    MachineInstr::MIFlag Flags) const {
  bool IsFloat = holdsFloats(Source.isPhysical() ? Source : Register(Class->getRegister(0)));
  BuildMI(MBB, Before, DebugLoc(), get(IsFloat ? Gpu::Frame_store_f32 : Gpu::Frame_store_i32))
      .addReg(Source, getKillRegState(Kills))
      .addFrameIndex(Slot)
      .addImm(0)
      .addMemOperand(accessTo(*MBB.getParent(), Slot, MachineMemOperand::MOStore))
      .setMIFlag(Flags);
}

void InstrInfo::loadRegFromStackSlot(MachineBasicBlock &MBB, MachineBasicBlock::iterator Before,
                                     Register To, int Slot, const TargetRegisterClass *Class,
                                     Register, unsigned, MachineInstr::MIFlag Flags) const {
  bool IsFloat = holdsFloats(To.isPhysical() ? To : Register(Class->getRegister(0)));
  BuildMI(MBB, Before, DebugLoc(), get(IsFloat ? Gpu::Frame_load_f32 : Gpu::Frame_load_i32), To)
      .addFrameIndex(Slot)
      .addImm(0)
      .addMemOperand(accessTo(*MBB.getParent(), Slot, MachineMemOperand::MOLoad))
      .setMIFlag(Flags);
}

/// A far jump does not count, so that nothing puts a near one in its place.
bool InstrInfo::isBranch(const MachineInstr &MI) const {
  const Macro *Found = Tables.macro(MI.getOpcode());
  return Found && Found->IsBranch && MI.getOpcode() != Gpu::JumpFar;
}

MachineBasicBlock *InstrInfo::getBranchDestBlock(const MachineInstr &MI) const {
  return MI.getOperand(MI.getNumExplicitOperands() - 1).getMBB();
}

bool InstrInfo::analyzeBranch(MachineBasicBlock &MBB, MachineBasicBlock *&Taken,
                              MachineBasicBlock *&Otherwise,
                              SmallVectorImpl<MachineOperand> &Condition, bool) const {
  Taken = Otherwise = nullptr;
  Condition.clear();
  for (const MachineInstr &MI : MBB.terminators()) {
    if (MI.isDebugInstr())
      continue;
    bool IsJump = MI.getOpcode() == Gpu::Jump;
    if (!isBranch(MI) || Otherwise || (Taken && (Condition.empty() || !IsJump)))
      return true;
    (Taken ? Otherwise : Taken) = getBranchDestBlock(MI);
    if (!IsJump) {
      Condition.push_back(MachineOperand::CreateImm(MI.getOpcode()));
      append_range(Condition, drop_end(MI.explicit_operands()));
    }
  }
  return false;
}

unsigned InstrInfo::removeBranch(MachineBasicBlock &MBB, int *Bytes) const {
  unsigned Count = 0, Size = 0;
  for (MachineInstr &MI : make_early_inc_range(MBB.terminators()))
    if (isBranch(MI)) {
      Count++, Size += getInstSizeInBytes(MI);
      MI.eraseFromParent();
    }
  if (Bytes)
    *Bytes = Size;
  return Count;
}

unsigned InstrInfo::insertBranch(MachineBasicBlock &MBB, MachineBasicBlock *Taken,
                                 MachineBasicBlock *Otherwise, ArrayRef<MachineOperand> Condition,
                                 const DebugLoc &DL, int *Bytes) const {
  auto First =
      BuildMI(&MBB, DL, get(Condition.empty() ? int64_t(Gpu::Jump) : Condition[0].getImm()));
  for (const MachineOperand &Operand : Condition.drop_front(!Condition.empty()))
    First.add(Operand);
  unsigned Size = getInstSizeInBytes(*First.addMBB(Taken));
  if (Otherwise)
    Size += getInstSizeInBytes(*BuildMI(&MBB, DL, get(Gpu::Jump)).addMBB(Otherwise));
  if (Bytes)
    *Bytes = Size;
  return Otherwise ? 2 : 1;
}

bool InstrInfo::reverseBranchCondition(SmallVectorImpl<MachineOperand> &Condition) const {
  const Macro &Branch = *Tables.macro(Condition[0].getImm());
  if (!Branch.Reverse)
    return true;
  Condition[0].setImm(Branch.Reverse);
  if (Branch.ReverseSwaps)
    std::swap(Condition[1], Condition[2]);
  return false;
}

bool InstrInfo::isBranchOffsetInRange(unsigned Opcode, int64_t Offset) const {
  const Macro &Branch = *Tables.macro(Opcode);
  return Branch.Backward <= Offset && Offset <= Branch.Forward;
}

void InstrInfo::insertIndirectBranch(MachineBasicBlock &MBB, MachineBasicBlock &To,
                                     MachineBasicBlock &, const DebugLoc &DL, int64_t,
                                     RegScavenger *) const {
  BuildMI(&MBB, DL, get(Gpu::JumpFar)).addMBB(&To);
}

} // namespace llvm::gpu
