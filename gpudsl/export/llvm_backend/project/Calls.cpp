// The calling convention.
//
// LLVM splits each argument into words. Each takes the next register for its type, or else the next
// word of the stack. The variable arguments of a function are all on the stack.
#include "Compiler.h"
#include "llvm/IR/Module.h"

namespace llvm::gpu {
namespace {

struct Location {
  MCPhysReg Reg; // or 0
  MVT VT;
  unsigned Offset;
};

struct Locations : SmallVector<Location, 8> {
  unsigned StackBytes = 0;

  template <class Part>
  Locations(const SmallVectorImpl<Part> &Parts, Passing Free, const Plan &Tables) {
    bool FloatsApart = !Free.Floats.empty();
    for (const Part &Each : Parts) {
      MVT VT = Each.VT == Float && FloatsApart ? Float : Word;
      ArrayRef<MCPhysReg> &Registers = VT == Float ? Free.Floats : Free.Words;
      if (!Registers.empty() && !Each.Flags.isVarArg()) {
        push_back({Registers.front(), VT, 0});
        Registers = Registers.drop_front();
        continue;
      }
      if (Each.Flags.isVarArg() && Each.Flags.isSplit()) // as `va_arg` expects
        StackBytes = alignTo(
            StackBytes, std::min(Each.Flags.getNonZeroOrigAlign(), Align(Tables.StackAlignment)));
      push_back({0, VT, StackBytes});
      StackBytes += WordBytes;
    }
  }
};

} // namespace

SDValue Lowering::LowerFormalArguments(SDValue Chain, CallingConv::ID, bool IsVariadic,
                                       const SmallVectorImpl<ISD::InputArg> &Ins, const SDLoc &DL,
                                       SelectionDAG &DAG, SmallVectorImpl<SDValue> &Values) const {
  MachineFunction &MF = DAG.getMachineFunction();
  Locations Places(Ins, Tables.Arguments, Tables);
  for (auto [In, Place] : zip(Ins, Places)) {
    if (Place.Reg) {
      Register Held = MF.addLiveIn(Place.Reg, getRegClassFor(Place.VT));
      Values.push_back(DAG.getBitcast(In.VT, DAG.getCopyFromReg(Chain, DL, Held, Place.VT)));
      continue;
    }
    int Slot = MF.getFrameInfo().CreateFixedObject(WordBytes, Place.Offset, true);
    Values.push_back(DAG.getLoad(In.VT, DL, Chain, DAG.getFrameIndex(Slot, Word),
                                 MachinePointerInfo::getFixedStack(MF, Slot)));
  }
  if (IsVariadic)
    MF.getInfo<FunctionInfo>()->FirstVariadic =
        MF.getFrameInfo().CreateFixedObject(WordBytes, Places.StackBytes, true);
  return Chain;
}

/// Copies values to their registers, which become the last operands of a call or a return.
static void passInRegisters(const Locations &Places, ArrayRef<SDValue> Values, const SDLoc &DL,
                            SelectionDAG &DAG, SmallVectorImpl<SDValue> &Operands) {
  SDValue &Chain = Operands.front(), Glue;
  SmallVector<SDValue, 8> Used;
  for (auto [Place, Value] : zip(Places, Values))
    if (Place.Reg) {
      Chain = DAG.getCopyToReg(Chain, DL, Place.Reg, DAG.getBitcast(Place.VT, Value), Glue);
      Glue = Chain.getValue(1);
      Used.push_back(DAG.getRegister(Place.Reg, Place.VT));
    }
  Operands.append(Used);
  if (Glue)
    Operands.push_back(Glue);
}

static SDValue calleeOf(SDValue Callee, SelectionDAG &DAG) {
  Module &M = *DAG.getMachineFunction().getFunction().getParent();
  if (auto *Symbol = dyn_cast<ExternalSymbolSDNode>(Callee)) {
    supplyFromRuntime(M, Symbol->getSymbol());
    return DAG.getTargetExternalSymbol(Symbol->getSymbol(), Word);
  }
  if (auto *Global = dyn_cast<GlobalAddressSDNode>(Callee)) {
    supplyFromRuntime(M, Global->getGlobal()->getName());
    return DAG.getTargetGlobalAddress(Global->getGlobal(), SDLoc(Callee), Word,
                                      Global->getOffset());
  }
  return Callee;
}

SDValue Lowering::LowerCall(CallLoweringInfo &Call, SmallVectorImpl<SDValue> &Results) const {
  SelectionDAG &DAG = Call.DAG;
  MachineFunction &MF = DAG.getMachineFunction();
  const SDLoc &DL = Call.DL;
  SDValue Chain = Call.Chain;
  Call.IsTailCall = false;

  // A structure that is passed by value travels as the address of a copy.
  SmallVector<SDValue, 8> Values(Call.OutVals.begin(), Call.OutVals.end()), Stores;
  for (auto [Out, Value] : zip(Call.Outs, Values))
    if (Out.Flags.isByVal() && Out.Flags.getByValSize()) {
      Align Alignment = Out.Flags.getNonZeroByValAlign();
      SDValue Copy =
          DAG.CreateStackTemporary(TypeSize::getFixed(Out.Flags.getByValSize()), Alignment);
      Chain = DAG.getMemcpy(Chain, DL, Copy, Value,
                            DAG.getConstant(Out.Flags.getByValSize(), DL, Word), Alignment, false,
                            false, nullptr, false, MachinePointerInfo(), MachinePointerInfo());
      Value = Copy;
    }

  Locations Places(Call.Outs, Tables.Arguments, Tables);
  unsigned Bytes = alignTo(Places.StackBytes, Tables.StackAlignment);
  Chain = DAG.getCALLSEQ_START(Chain, Bytes, 0, DL);
  for (auto [Place, Value] : zip(Places, Values))
    if (!Place.Reg) {
      SDValue Stack = DAG.getCopyFromReg(Chain, DL, Tables.Stack, Word);
      SDValue At = DAG.getMemBasePlusOffset(Stack, TypeSize::getFixed(Place.Offset), DL);
      Stores.push_back(
          DAG.getStore(Chain, DL, Value, At, MachinePointerInfo::getStack(MF, Place.Offset)));
    }
  if (!Stores.empty())
    Chain = DAG.getTokenFactor(DL, Stores);

  const uint32_t *Preserved =
      MF.getSubtarget().getRegisterInfo()->getCallPreservedMask(MF, Call.CallConv);
  SmallVector<SDValue, 12> Operands{Chain, calleeOf(Call.Callee, DAG),
                                    DAG.getRegisterMask(Preserved)};
  passInRegisters(Places, Values, DL, DAG, Operands);
  Chain = DAG.getNode(CallNode, DL, DAG.getVTList(MVT::Other, MVT::Glue), Operands);
  Chain = DAG.getCALLSEQ_END(Chain, Bytes, 0, Chain.getValue(1), DL);

  SDValue Glue = Chain.getValue(1);
  Locations Returned(Call.Ins, Tables.Results, Tables);
  for (auto [In, Place] : zip(Call.Ins, Returned)) {
    SDValue Value = DAG.getCopyFromReg(Chain, DL, Place.Reg, Place.VT, Glue);
    Chain = Value.getValue(1), Glue = Value.getValue(2);
    Results.push_back(DAG.getBitcast(In.VT, Value));
  }
  return Chain;
}

/// Where it cannot, LLVM passes the address of the result as a first argument.
bool Lowering::CanLowerReturn(CallingConv::ID, MachineFunction &, bool,
                              const SmallVectorImpl<ISD::OutputArg> &Outs, LLVMContext &,
                              const Type *) const {
  return !Locations(Outs, Tables.Results, Tables).StackBytes;
}

SDValue Lowering::LowerReturn(SDValue Chain, CallingConv::ID, bool,
                              const SmallVectorImpl<ISD::OutputArg> &Outs,
                              const SmallVectorImpl<SDValue> &Values, const SDLoc &DL,
                              SelectionDAG &DAG) const {
  SmallVector<SDValue, 4> Operands{Chain};
  passInRegisters(Locations(Outs, Tables.Results, Tables), Values, DL, DAG, Operands);
  return DAG.getNode(ReturnNode, DL, MVT::Other, Operands);
}

} // namespace llvm::gpu
