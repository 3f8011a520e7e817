// What has a pattern is legal. LLVM expands the rest, or calls a function of runtime.c for it.
#include "Compiler.h"

namespace llvm::gpu {

Lowering::Lowering(const TargetMachine &TM, const GpuSubtarget &STI, const Plan &Tables)
    : TargetLowering(TM, STI), Tables(Tables) {
  const TargetRegisterInfo *Registers = STI.getRegisterInfo();
  addRegisterClass(Word, Registers->getRegClass(Tables.WordClass));
  if (Tables.FloatClass >= 0)
    addRegisterClass(Float, Registers->getRegClass(Tables.FloatClass));
  computeRegisterProperties(Registers);
  setStackPointerRegisterToSaveRestore(Tables.Stack);
  setBooleanContents(ZeroOrOneBooleanContent);
  setSchedulingPreference(Sched::Source);
  setMinFunctionAlignment(Align(llvm::bit_floor(tables().WordBytes)));
  setMinStackArgumentAlignment(Align(WordBytes));
  setMaxDivRemBitWidthSupported(64);
  setMaxLargeFPConvertBitWidthSupported(64);

  setOperationAction({ISD::BR_CC, ISD::SELECT_CC}, {Word, Float}, Expand);
  setOperationAction({ISD::BR_JT, ISD::VAARG, ISD::VACOPY, ISD::VAEND, ISD::STACKSAVE,
                      ISD::STACKRESTORE, ISD::TRAP, ISD::ATOMIC_FENCE},
                     MVT::Other, Expand);
  setOperationAction(ISD::BRIND, MVT::Other, Tables.has(Gpu::JumpIndirect) ? Legal : Expand);
  setOperationAction({ISD::DYNAMIC_STACKALLOC, ISD::ATOMIC_CMP_SWAP}, Word, Expand);
  setOperationAction(ISD::GlobalTLSAddress, Word, Custom);
  setOperationAction(ISD::VASTART, MVT::Other, Custom);
  setOperationAction(ISD::ConstantFP, Float, Legal);
  describeArithmetic();
  describeMemory();
  for (auto [Node, VT] : Tables.Legal)
    setOperationAction(Node, VT, Legal);

  // All other atomics can be made from this one. Without it they are library calls.
  bool HasAtomics = isOperationLegal(ISD::ATOMIC_CMP_SWAP, Word);
  setMaxAtomicSizeInBitsSupported(HasAtomics ? 32 : 0);
  setMinCmpXchgSizeInBits(32);
}

TargetLowering::AtomicExpansionKind
Lowering::shouldExpandAtomicRMWInIR(AtomicRMWInst *Update) const {
  static const std::pair<AtomicRMWInst::BinOp, unsigned> Nodes[] = {
      {AtomicRMWInst::Xchg, ISD::ATOMIC_SWAP},      {AtomicRMWInst::Add, ISD::ATOMIC_LOAD_ADD},
      {AtomicRMWInst::Sub, ISD::ATOMIC_LOAD_SUB},   {AtomicRMWInst::And, ISD::ATOMIC_LOAD_AND},
      {AtomicRMWInst::Or, ISD::ATOMIC_LOAD_OR},     {AtomicRMWInst::Xor, ISD::ATOMIC_LOAD_XOR},
      {AtomicRMWInst::Nand, ISD::ATOMIC_LOAD_NAND}, {AtomicRMWInst::Min, ISD::ATOMIC_LOAD_MIN},
      {AtomicRMWInst::Max, ISD::ATOMIC_LOAD_MAX},   {AtomicRMWInst::UMin, ISD::ATOMIC_LOAD_UMIN},
      {AtomicRMWInst::UMax, ISD::ATOMIC_LOAD_UMAX}};
  for (auto [Operation, Node] : Nodes)
    if (Update->getOperation() == Operation && Update->getType()->isIntegerTy(32) &&
        is_contained(Tables.Legal, std::pair(Node, Word)))
      return AtomicExpansionKind::None;
  return AtomicExpansionKind::CmpXChg;
}

/// Only the nodes that LLVM takes to be legal unless it is told otherwise.
void Lowering::describeArithmetic() {
  setOperationAction({ISD::MULHS, ISD::MULHU, ISD::SMUL_LOHI, ISD::UMUL_LOHI, ISD::SDIV, ISD::UDIV,
                      ISD::SREM, ISD::UREM, ISD::SDIVREM, ISD::UDIVREM, ISD::ROTL, ISD::ROTR,
                      ISD::BSWAP, ISD::CTPOP, ISD::CTLZ, ISD::CTTZ, ISD::SHL_PARTS, ISD::SRL_PARTS,
                      ISD::SRA_PARTS},
                     Word, Expand);
  setOperationAction(ISD::SIGN_EXTEND_INREG, {MVT::i1, MVT::i8, MVT::i16}, Expand);
  setOperationAction({ISD::MUL, ISD::SINT_TO_FP, ISD::UINT_TO_FP, ISD::FP_TO_SINT, ISD::FP_TO_UINT},
                     Word, LibCall);
  setOperationAction({ISD::FADD, ISD::FMUL, ISD::FDIV, ISD::FREM}, Float, LibCall);
  setOperationAction({ISD::FSUB, ISD::FNEG, ISD::FABS, ISD::FCOPYSIGN, ISD::FMA, ISD::FSQRT,
                      ISD::FSIN, ISD::FCOS, ISD::FSINCOS, ISD::FPOW, ISD::FCANONICALIZE,
                      ISD::FP16_TO_FP, ISD::FP_TO_FP16, ISD::BF16_TO_FP, ISD::FP_TO_BF16},
                     Float, Expand);
  setOperationAction(ISD::SETCC, Float, Custom);
}

void Lowering::describeMemory() {
  struct Narrow {
    ISD::LoadExtType How;
    unsigned Byte, Half;
  };
  bool HasHalves = Tables.has(Gpu::Frame_extload_i16);
  for (Narrow Each : {Narrow{ISD::EXTLOAD, Gpu::Frame_extload_i8, Gpu::Frame_extload_i16},
                      Narrow{ISD::ZEXTLOAD, Gpu::Frame_zextload_i8, Gpu::Frame_zextload_i16},
                      Narrow{ISD::SEXTLOAD, Gpu::Frame_sextload_i8, Gpu::Frame_sextload_i16}}) {
    setLoadExtAction(Each.How, Word, MVT::i1, Promote);
    setLoadExtAction(Each.How, Word, MVT::i8, Tables.has(Each.Byte) ? Legal : Expand);
    setLoadExtAction(Each.How, Word, MVT::i16,
                     Tables.has(Each.Half) ? Legal
                     : HasHalves           ? Expand
                                           : Custom);
  }
  setTruncStoreAction(Word, MVT::i16, Tables.has(Gpu::Frame_truncstore_i16) ? Legal : Custom);
  for (MVT Wide : MVT::fp_valuetypes())
    for (MVT Held : MVT::fp_valuetypes()) {
      setLoadExtAction(ISD::EXTLOAD, Wide, Held, Expand);
      setTruncStoreAction(Wide, Held, Expand);
    }
}

SDValue Lowering::LowerOperation(SDValue Op, SelectionDAG &DAG) const {
  SDLoc DL(Op);
  switch (Op.getOpcode()) {
  case ISD::LOAD: { // two bytes, on a target that loads only one
    auto [Value, Chain] = expandUnalignedLoad(cast<LoadSDNode>(Op), DAG);
    return DAG.getMergeValues({Value, Chain}, DL);
  }
  case ISD::STORE:
    return expandUnalignedStore(cast<StoreSDNode>(Op), DAG);
  case ISD::SETCC: {
    SDValue A = Op.getOperand(0), B = Op.getOperand(1);
    ISD::CondCode Condition = cast<CondCodeSDNode>(Op.getOperand(2))->get();
    softenSetCCOperands(DAG, Float, A, B, Condition, DL, A, B);
    return B ? DAG.getSetCC(DL, Word, A, B, Condition) : A;
  }
  case ISD::GlobalTLSAddress:
    DAG.getContext()->emitError("this back end has no thread-local variables, such as " +
                                cast<GlobalAddressSDNode>(Op)->getGlobal()->getName());
    return DAG.getUNDEF(Word);
  case ISD::VASTART: {
    SDValue First =
        DAG.getFrameIndex(DAG.getMachineFunction().getInfo<FunctionInfo>()->FirstVariadic, Word);
    MachinePointerInfo List(cast<SrcValueSDNode>(Op.getOperand(2))->getValue());
    return DAG.getStore(Op.getOperand(0), DL, First, Op.getOperand(1), List);
  }
  }
  return SDValue();
}

/// A choice between two values, on a target with no instruction for it, branches round an empty
/// block.
MachineBasicBlock *Lowering::EmitInstrWithCustomInserter(MachineInstr &MI,
                                                         MachineBasicBlock *Head) const {
  MachineFunction &MF = *Head->getParent();
  const TargetInstrInfo &TII = *MF.getSubtarget().getInstrInfo();
  MachineBasicBlock *Otherwise = MF.CreateMachineBasicBlock(Head->getBasicBlock());
  MachineBasicBlock *Tail = MF.CreateMachineBasicBlock(Head->getBasicBlock());
  MF.insert(std::next(Head->getIterator()), Otherwise);
  MF.insert(std::next(Otherwise->getIterator()), Tail);
  for (MachineBasicBlock *Block : {Otherwise, Tail})
    Block->setCallFrameSize(TII.getCallFrameSizeAt(MI));
  Tail->splice(Tail->begin(), Head, std::next(MI.getIterator()), Head->end());
  Tail->transferSuccessorsAndUpdatePHIs(Head);
  Head->addSuccessor(Otherwise);
  Head->addSuccessor(Tail);
  Otherwise->addSuccessor(Tail);

  auto Branch = BuildMI(Head, MI.getDebugLoc(), TII.get(Tables.macro(MI.getOpcode())->ChoosesBy));
  for (MachineOperand Operand : drop_begin(MI.explicit_operands(), 3)) {
    if (Operand.isReg())
      Operand.setIsKill(false);
    Branch.add(Operand);
  }
  Branch.addMBB(Tail);
  BuildMI(*Tail, Tail->begin(), MI.getDebugLoc(), TII.get(TargetOpcode::PHI),
          MI.getOperand(0).getReg())
      .addReg(MI.getOperand(1).getReg())
      .addMBB(Head)
      .addReg(MI.getOperand(2).getReg())
      .addMBB(Otherwise);
  MF.getProperties().resetNoPHIs();
  MI.eraseFromParent();
  return Tail;
}

TargetLowering::ConstraintType Lowering::getConstraintType(StringRef Constraint) const {
  return Constraint == "f" ? C_RegisterClass : TargetLowering::getConstraintType(Constraint);
}

/// In inline assembly, `r` is a register for a word and `f` is one for a float.
std::pair<unsigned, const TargetRegisterClass *>
Lowering::getRegForInlineAsmConstraint(const TargetRegisterInfo *TRI, StringRef Constraint,
                                       MVT VT) const {
  if (Constraint == "r" || (Constraint == "f" && Tables.FloatClass >= 0))
    return {0, TRI->getRegClass(Constraint == "r" ? Tables.WordClass : Tables.FloatClass)};
  return TargetLowering::getRegForInlineAsmConstraint(TRI, Constraint, VT);
}

} // namespace llvm::gpu
