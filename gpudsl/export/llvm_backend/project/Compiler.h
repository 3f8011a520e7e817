// The classes of the code generator, and the tables that drive them.
//
// A *macro* is a pseudo instruction that becomes real ones as it is printed or encoded. Copies,
// constants, addresses, frame accesses, branches, calls and returns are all macros, so the code
// here knows them by fixed names whatever the target is.
#pragma once

#include "MachineCode.h"
#include "llvm/CodeGen/CodeGenTargetMachineImpl.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/CodeGen/SelectionDAG.h"
#include "llvm/CodeGen/SelectionDAGTargetInfo.h"
#include "llvm/CodeGen/TargetFrameLowering.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/CodeGen/TargetLowering.h"
#include "llvm/CodeGen/TargetRegisterInfo.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"

#define GET_REGINFO_HEADER
#include "GpuGenRegisterInfo.inc"
#define GET_INSTRINFO_HEADER
#include "GpuGenInstrInfo.inc"
#define GET_SUBTARGETINFO_HEADER
#include "GpuGenSubtargetInfo.inc"

namespace llvm {
class GpuSubtarget;

namespace gpu {

constexpr MVT Word = MVT::i32, Float = MVT::f32;
constexpr unsigned WordBytes = 4;
enum : unsigned { CallNode = ISD::BUILTIN_OP_END, ReturnNode };

enum class From { Operand, Register, Number, Default };

/// An operand of one step of a macro.
struct Supplied {
  From Kind;
  int64_t Value = 0; // the position of the macro's operand, a register, or the number
  Formula Compute = nullptr;
  int Relocation = -1; // whose specifier a symbol gets
};

struct Step {
  unsigned Opcode;
  ArrayRef<Supplied> Operands;
};

struct Way {
  Formula Accepts; // the macro's last operand; null for any
  ArrayRef<Step> Steps;
};

struct Macro {
  unsigned Opcode;
  ArrayRef<Way> Ways;
  // A branch has its label last, and the rest of these.
  bool IsBranch = false;
  int64_t Backward = 0, Forward = 0;
  unsigned Reverse = 0;
  bool ReverseSwaps = false;
  unsigned ChoosesBy = 0; // the branch of a choice between two values
};

struct Passing {
  ArrayRef<MCPhysReg> Words, Floats; // with no `Floats`, a float travels as a word
};

/// What the code generator knows of the processors that have one `InstructionSet`.
struct Plan {
  const char *DataLayout;
  unsigned WordClass;
  int FloatClass; // or -1
  MCPhysReg Stack, Frame, Link;
  unsigned StackAlignment, Pushed;
  Passing Arguments, Results;
  ArrayRef<MCPhysReg> CalleeSaved, Allocatable;
  ArrayRef<std::pair<unsigned, MVT>> Legal;
  ArrayRef<Macro> Macros; // by opcode

  const Macro *macro(unsigned Opcode) const;
  bool has(unsigned Opcode) const { return macro(Opcode) && !macro(Opcode)->Ways.empty(); }
};

const Plan &planOf(const MCSubtargetInfo &STI);

/// An operand of a real instruction. One that is not valid keeps its default.
struct Argument {
  MCOperand Operand;
  int Relocation = -1;
};

/// Gives each real instruction of a macro, or a real instruction itself. Gives false for a macro
/// that the target has no way to do.
bool expand(const Plan &Tables, unsigned Opcode, ArrayRef<Argument> Operands,
            function_ref<void(unsigned, ArrayRef<Argument>)> Emit);

/// The most bytes that an instruction becomes.
unsigned longestSize(const MachineInstr &MI, const MCSubtargetInfo &STI);

/// Defines a function of runtime.c in a module that lacks it.
void supplyFromRuntime(Module &M, StringRef Name);

FunctionPass *createSelector(TargetMachine &TM, CodeGenOptLevel Level);
void registerAsmPrinter(Target &T);

struct FunctionInfo : MachineFunctionInfo {
  int FirstVariadic = 0; // a frame index
};

class RegisterInfo : public GpuGenRegisterInfo {
public:
  explicit RegisterInfo(const Plan &Tables);
  const MCPhysReg *getCalleeSavedRegs(const MachineFunction *) const override {
    return Saved.data();
  }
  const uint32_t *getCallPreservedMask(const MachineFunction &, CallingConv::ID) const override {
    return Preserved.data();
  }
  const TargetRegisterClass *getPointerRegClass(unsigned) const override {
    return getRegClass(Tables.WordClass);
  }
  BitVector getReservedRegs(const MachineFunction &MF) const override;
  Register getFrameRegister(const MachineFunction &MF) const override;
  bool eliminateFrameIndex(MachineBasicBlock::iterator MI, int, unsigned Operand,
                           RegScavenger *) const override;

private:
  const Plan &Tables;
  std::vector<MCPhysReg> Saved;
  std::vector<uint32_t> Preserved;
};

class FrameLowering : public TargetFrameLowering {
public:
  explicit FrameLowering(const Plan &Tables);
  void emitPrologue(MachineFunction &MF, MachineBasicBlock &MBB) const override;
  void emitEpilogue(MachineFunction &MF, MachineBasicBlock &MBB) const override;
  void determineCalleeSaves(MachineFunction &MF, BitVector &Saved, RegScavenger *RS) const override;
  MachineBasicBlock::iterator
  eliminateCallFramePseudoInstr(MachineFunction &MF, MachineBasicBlock &MBB,
                                MachineBasicBlock::iterator MI) const override;

private:
  bool hasFPImpl(const MachineFunction &MF) const override {
    return MF.getFrameInfo().hasVarSizedObjects();
  }
  void add(MachineBasicBlock &MBB, MachineBasicBlock::iterator Before, Register To, Register Base,
           int64_t Offset) const;
  const Plan &Tables;
};

class InstrInfo : public GpuGenInstrInfo {
public:
  InstrInfo(const GpuSubtarget &STI, const Plan &Tables, const RegisterInfo &Registers);
  unsigned getInstSizeInBytes(const MachineInstr &MI) const override;
  void copyPhysReg(MachineBasicBlock &MBB, MachineBasicBlock::iterator Before, const DebugLoc &DL,
                   Register To, Register Source, bool Kills, bool, bool) const override;
  void storeRegToStackSlot(MachineBasicBlock &MBB, MachineBasicBlock::iterator Before,
                           Register Source, bool Kills, int Slot, const TargetRegisterClass *Class,
                           Register, MachineInstr::MIFlag Flags) const override;
  void loadRegFromStackSlot(MachineBasicBlock &MBB, MachineBasicBlock::iterator Before, Register To,
                            int Slot, const TargetRegisterClass *Class, Register, unsigned,
                            MachineInstr::MIFlag Flags) const override;
  bool analyzeBranch(MachineBasicBlock &MBB, MachineBasicBlock *&Taken,
                     MachineBasicBlock *&Otherwise, SmallVectorImpl<MachineOperand> &Condition,
                     bool) const override;
  unsigned removeBranch(MachineBasicBlock &MBB, int *Bytes) const override;
  unsigned insertBranch(MachineBasicBlock &MBB, MachineBasicBlock *Taken,
                        MachineBasicBlock *Otherwise, ArrayRef<MachineOperand> Condition,
                        const DebugLoc &DL, int *Bytes) const override;
  bool reverseBranchCondition(SmallVectorImpl<MachineOperand> &Condition) const override;
  bool isBranchOffsetInRange(unsigned Opcode, int64_t Offset) const override;
  MachineBasicBlock *getBranchDestBlock(const MachineInstr &MI) const override;
  void insertIndirectBranch(MachineBasicBlock &MBB, MachineBasicBlock &To, MachineBasicBlock &,
                            const DebugLoc &DL, int64_t, RegScavenger *) const override;

private:
  bool isBranch(const MachineInstr &MI) const;
  bool holdsFloats(Register Reg) const;
  const Plan &Tables;
};

class Lowering : public TargetLowering {
public:
  Lowering(const TargetMachine &TM, const GpuSubtarget &STI, const Plan &Tables);

  // Legalizer.cpp
  SDValue LowerOperation(SDValue Op, SelectionDAG &DAG) const override;
  MachineBasicBlock *EmitInstrWithCustomInserter(MachineInstr &MI,
                                                 MachineBasicBlock *MBB) const override;
  ConstraintType getConstraintType(StringRef Constraint) const override;
  std::pair<unsigned, const TargetRegisterClass *>
  getRegForInlineAsmConstraint(const TargetRegisterInfo *TRI, StringRef Constraint,
                               MVT VT) const override;
  bool isFPImmLegal(const APFloat &, EVT, bool) const override { return true; }
  bool isOffsetFoldingLegal(const GlobalAddressSDNode *) const override { return false; }
  AtomicExpansionKind shouldExpandAtomicRMWInIR(AtomicRMWInst *Update) const override;
  // An atomic load or store is a plain one between fences.
  bool shouldInsertFencesForAtomic(const Instruction *) const override { return true; }
  AtomicExpansionKind shouldExpandAtomicLoadInIR(LoadInst *Load) const override {
    return Load->setVolatile(true), AtomicExpansionKind::NotAtomic;
  }
  AtomicExpansionKind shouldExpandAtomicStoreInIR(StoreInst *Store) const override {
    return Store->setVolatile(true), AtomicExpansionKind::NotAtomic;
  }
  EVT getSetCCResultType(const DataLayout &, LLVMContext &, EVT VT) const override {
    return VT.isVector() ? VT.changeVectorElementTypeToInteger() : EVT(Word);
  }

  // Calls.cpp
  SDValue LowerFormalArguments(SDValue Chain, CallingConv::ID, bool IsVariadic,
                               const SmallVectorImpl<ISD::InputArg> &Ins, const SDLoc &DL,
                               SelectionDAG &DAG, SmallVectorImpl<SDValue> &Values) const override;
  SDValue LowerCall(CallLoweringInfo &Call, SmallVectorImpl<SDValue> &Results) const override;
  bool CanLowerReturn(CallingConv::ID, MachineFunction &, bool,
                      const SmallVectorImpl<ISD::OutputArg> &Outs, LLVMContext &,
                      const Type *) const override;
  SDValue LowerReturn(SDValue Chain, CallingConv::ID, bool,
                      const SmallVectorImpl<ISD::OutputArg> &Outs,
                      const SmallVectorImpl<SDValue> &Values, const SDLoc &DL,
                      SelectionDAG &DAG) const override;

private:
  void describeArithmetic();
  void describeMemory();
  const Plan &Tables;
};

} // namespace gpu

// TableGen fixes the names and the namespace of these two.

class GpuFrameLowering : public gpu::FrameLowering {
  using FrameLowering::FrameLowering;
};

class GpuSubtarget : public GpuGenSubtargetInfo {
#define GET_SUBTARGETINFO_MACRO(Member, Default, Getter) bool Member = Default;
#include "GpuGenSubtargetInfo.inc"
  const gpu::Plan &Tables;
  gpu::RegisterInfo Registers;
  gpu::InstrInfo Instructions;
  GpuFrameLowering Frames;
  gpu::Lowering Lowering;
  SelectionDAGTargetInfo Nodes;

public:
  GpuSubtarget(const TargetMachine &TM, StringRef CPU, StringRef Features);
  void ParseSubtargetFeatures(StringRef CPU, StringRef TuneCPU, StringRef Features);
  void initLibcallLoweringInfo(LibcallLoweringInfo &Info) const override;
  const gpu::RegisterInfo *getRegisterInfo() const override { return &Registers; }
  const gpu::InstrInfo *getInstrInfo() const override { return &Instructions; }
  const gpu::FrameLowering *getFrameLowering() const override { return &Frames; }
  const gpu::Lowering *getTargetLowering() const override { return &Lowering; }
  const SelectionDAGTargetInfo *getSelectionDAGInfo() const override { return &Nodes; }
  bool enableIndirectBrExpand() const override { return !Tables.has(Gpu::JumpIndirect); }
  bool enableMachineScheduler() const override { return true; }
};

} // namespace llvm
