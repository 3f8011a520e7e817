// Expanding macros, and handing the real instructions to the assembler.
#include "Compiler.h"
#include "llvm/CodeGen/AsmPrinter.h"
#include "llvm/IR/Constants.h"
#include "llvm/MC/MCAsmInfo.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCStreamer.h"

namespace llvm::gpu {

const Macro *Plan::macro(unsigned Opcode) const {
  auto Found = partition_point(Macros, [&](const Macro &Each) { return Each.Opcode < Opcode; });
  return Found != Macros.end() && Found->Opcode == Opcode ? Found : nullptr;
}

static int64_t computeFrom(Formula Compute, const Argument &Given) {
  uint64_t Value = SignExtend64<32>(Given.Operand.getImm());
  return Compute(&Value);
}

static Argument argumentFor(const Supplied &Each, ArrayRef<Argument> Operands) {
  switch (Each.Kind) {
  case From::Register:
    return {MCOperand::createReg(Each.Value)};
  case From::Number:
    return {MCOperand::createImm(Each.Value)};
  case From::Operand:
    if (Each.Compute)
      return {
          MCOperand::createImm(SignExtend64<32>(computeFrom(Each.Compute, Operands[Each.Value])))};
    return {Operands[Each.Value].Operand, Each.Relocation};
  case From::Default:
    break;
  }
  return {};
}

bool expand(const Plan &Tables, unsigned Opcode, ArrayRef<Argument> Operands,
            function_ref<void(unsigned, ArrayRef<Argument>)> Emit) {
  const Macro *Found = Tables.macro(Opcode);
  if (!Found)
    return Emit(Opcode, Operands), true;
  if (Opcode == Gpu::Move && Operands[0].Operand.getReg() == Operands[1].Operand.getReg())
    return true;
  for (const Way &Option : Found->Ways)
    if (!Option.Accepts || computeFrom(Option.Accepts, Operands.back()))
      return all_of(Option.Steps, [&](const Step &Next) {
        SmallVector<Argument, 8> Given;
        for (const Supplied &Each : Next.Operands)
          Given.push_back(argumentFor(Each, Operands));
        return expand(Tables, Next.Opcode, Given, Emit);
      });
  return false;
}

static SmallVector<Argument, 8>
argumentsOf(const MachineInstr &MI, function_ref<const MCExpr *(const MachineOperand &)> Symbol) {
  SmallVector<Argument, 8> Found;
  for (const MachineOperand &Operand :
       ArrayRef(MI.operands_begin(), MI.getDesc().getNumOperands())) {
    if (Operand.isReg())
      Found.push_back({MCOperand::createReg(Operand.getReg())});
    else if (Operand.isImm())
      Found.push_back({MCOperand::createImm(Operand.getImm())});
    else if (Operand.isFPImm())
      Found.push_back({MCOperand::createImm(
          Operand.getFPImm()->getValueAPF().bitcastToAPInt().getZExtValue())});
    else
      Found.push_back({MCOperand::createExpr(Symbol(Operand))});
  }
  return Found;
}

unsigned longestSize(const MachineInstr &MI, const MCSubtargetInfo &STI) {
  unsigned Size = 0;
  auto Given = argumentsOf(MI, [](const MachineOperand &) { return nullptr; });
  expand(planOf(STI), MI.getOpcode(), Given, [&](unsigned Opcode, ArrayRef<Argument>) {
    Fields Real(setOf(STI));
    Size += Real.start(Opcode) ? Real.info().Longest : 0;
  });
  return Size;
}

namespace {

class CodePrinter : public AsmPrinter {
public:
  CodePrinter(TargetMachine &TM, std::unique_ptr<MCStreamer> Streamer)
      : AsmPrinter(TM, std::move(Streamer)) {}

  void emitInstruction(const MachineInstr *MI) override {
    auto Given =
        argumentsOf(*MI, [&](const MachineOperand &Operand) { return expressionOf(Operand); });
    auto Emit = [&](unsigned Opcode, ArrayRef<Argument> Operands) { emitReal(Opcode, Operands); };
    if (!expand(planOf(getSubtargetInfo()), MI->getOpcode(), Given, Emit))
      refuse("the target has no instruction for ", MI->getOpcode());
  }

  bool PrintAsmOperand(const MachineInstr *MI, unsigned Index, const char *Modifier,
                       raw_ostream &OS) override {
    const MachineOperand &Operand = MI->getOperand(Index);
    if (Modifier && *Modifier)
      return AsmPrinter::PrintAsmOperand(MI, Index, Modifier, OS);
    if (Operand.isReg())
      OS << registerText(Operand.getReg());
    else if (Operand.isImm())
      OS << Operand.getImm();
    else
      MAI->printExpr(OS, *expressionOf(Operand));
    return false;
  }

private:
  void refuse(const char *Why, unsigned Opcode) {
    StringRef Name = MF->getSubtarget().getInstrInfo()->getName(Opcode);
    OutContext.reportError(SMLoc(), "in " + MF->getName() + ": " + Why + Name);
  }

  void emitReal(unsigned Opcode, ArrayRef<Argument> Operands) {
    Fields Real(setOf(getSubtargetInfo()));
    bool Fits = Real.start(Opcode);
    for (unsigned I = 0; Fits && I < Operands.size(); I++) {
      const auto &[Operand, Relocation] = Operands[I];
      if (Operand.isReg())
        Fits = Real.setRegister(I, Operand.getReg());
      else if (Operand.isImm())
        Fits = Real.setNumber(I, Operand.getImm());
      else if (Operand.isExpr())
        Fits = Real.setSymbol(I, specified(Operand.getExpr(), Relocation));
    }
    uint8_t Bytes[GPU_MAX_BYTES];
    if (Fits && Real.encode(Bytes))
      EmitToStreamer(*OutStreamer, Real.toMCInst());
    else
      refuse("a rule or a range is broken by the operands of ", Opcode);
  }

  const MCExpr *specified(const MCExpr *Value, int Relocation) {
    if (Relocation < 0)
      return Value;
    if (auto *Sum = dyn_cast<MCBinaryExpr>(Value))
      return MCBinaryExpr::createAdd(specified(Sum->getLHS(), Relocation), Sum->getRHS(),
                                     OutContext);
    return MCSymbolRefExpr::create(&cast<MCSymbolRefExpr>(Value)->getSymbol(),
                                   specifierOf(Relocation), OutContext);
  }

  const MCExpr *expressionOf(const MachineOperand &Operand) {
    const MCSymbol *Symbol = Operand.isMBB()      ? Operand.getMBB()->getSymbol()
                             : Operand.isGlobal() ? getSymbol(Operand.getGlobal())
                             : Operand.isSymbol() ? GetExternalSymbolSymbol(Operand.getSymbolName())
                             : Operand.isBlockAddress()
                                 ? GetBlockAddressSymbol(Operand.getBlockAddress())
                             : Operand.isJTI() ? GetJTISymbol(Operand.getIndex())
                                               : GetCPISymbol(Operand.getIndex());
    const MCExpr *Value = MCSymbolRefExpr::create(Symbol, OutContext);
    if (Operand.isMBB() || Operand.isJTI() || !Operand.getOffset())
      return Value;
    return MCBinaryExpr::createAdd(Value, MCConstantExpr::create(Operand.getOffset(), OutContext),
                                   OutContext);
  }
};

} // namespace

void registerAsmPrinter(Target &T) { RegisterAsmPrinter<CodePrinter> Registered(T); }

} // namespace llvm::gpu
