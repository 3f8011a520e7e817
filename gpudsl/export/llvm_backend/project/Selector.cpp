// Instruction selection: TableGen's matcher, and the addresses of symbols and frame slots.
#include "Compiler.h"
#include "llvm/CodeGen/SelectionDAGISel.h"

#define DEBUG_TYPE "gpu-isel"

namespace llvm::gpu {
namespace {

class Matcher : public SelectionDAGISel {
public:
  using SelectionDAGISel::SelectionDAGISel;

  bool runOnMachineFunction(MachineFunction &MF) override {
    Subtarget = &MF.getSubtarget<GpuSubtarget>();
    return SelectionDAGISel::runOnMachineFunction(MF);
  }

  void Select(SDNode *Node) override {
    SDValue Base, Offset;
    if (Node->isMachineOpcode())
      Node->setNodeId(-1);
    else if (selectFrameSlot(SDValue(Node, 0), Base, Offset))
      CurDAG->SelectNodeTo(Node, Gpu::AddOffset, Word, Base, Offset);
    else if (SDValue Symbol = symbolOf(Node))
      CurDAG->SelectNodeTo(Node, Gpu::LoadAddress, Word, Symbol);
    else
      SelectCode(Node);
  }

private:
  const GpuSubtarget *Subtarget = nullptr;

  bool selectFrameSlot(SDValue Address, SDValue &Base, SDValue &Offset) {
    bool IsSum = CurDAG->isBaseWithConstantOffset(Address);
    auto *Slot = dyn_cast<FrameIndexSDNode>(IsSum ? Address.getOperand(0) : Address);
    if (!Slot || Slot->getOpcode() != ISD::FrameIndex)
      return false;
    int64_t Added = IsSum ? cast<ConstantSDNode>(Address.getOperand(1))->getSExtValue() : 0;
    Base = CurDAG->getTargetFrameIndex(Slot->getIndex(), Word);
    Offset = CurDAG->getSignedTargetConstant(Added, SDLoc(Address), Word);
    return true;
  }

  SDValue symbolOf(SDNode *Node) {
    switch (Node->getOpcode()) {
    case ISD::GlobalAddress: {
      auto *Global = cast<GlobalAddressSDNode>(Node);
      supplyFromRuntime(*MF->getFunction().getParent(), Global->getGlobal()->getName());
      return CurDAG->getTargetGlobalAddress(Global->getGlobal(), SDLoc(Node), Word,
                                            Global->getOffset());
    }
    case ISD::ExternalSymbol:
      return CurDAG->getTargetExternalSymbol(cast<ExternalSymbolSDNode>(Node)->getSymbol(), Word);
    case ISD::BlockAddress:
      return CurDAG->getTargetBlockAddress(cast<BlockAddressSDNode>(Node)->getBlockAddress(), Word);
    case ISD::JumpTable:
      return CurDAG->getTargetJumpTable(cast<JumpTableSDNode>(Node)->getIndex(), Word);
    case ISD::ConstantPool: {
      auto *Entry = cast<ConstantPoolSDNode>(Node);
      return CurDAG->getTargetConstantPool(Entry->getConstVal(), Word, Entry->getAlign(),
                                           Entry->getOffset());
    }
    }
    return SDValue();
  }

#include "GpuGenDAGISel.inc"
};

struct SelectorPass : SelectionDAGISelLegacy {
  static inline char ID = 0;
  SelectorPass(TargetMachine &TM, CodeGenOptLevel Level)
      : SelectionDAGISelLegacy(ID, std::make_unique<Matcher>(TM, Level)) {}
  StringRef getPassName() const override { return "Instruction selection"; }
};

} // namespace

FunctionPass *createSelector(TargetMachine &TM, CodeGenOptLevel Level) {
  return new SelectorPass(TM, Level);
}

} // namespace llvm::gpu

#undef DEBUG_TYPE
