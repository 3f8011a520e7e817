// Decoding and printing, both by generated/gpu.c, and where a branch leads.
#include "MachineCode.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/MC/MCAsmInfo.h"
#include "llvm/MC/MCDisassembler/MCDisassembler.h"
#include "llvm/MC/MCInstPrinter.h"
#include "llvm/MC/MCInstrAnalysis.h"
#include <map>

namespace llvm::gpu {
namespace {

struct Disassembler : MCDisassembler {
  using MCDisassembler::MCDisassembler;

  DecodeStatus getInstruction(MCInst &MI, uint64_t &Size, ArrayRef<uint8_t> Bytes, uint64_t,
                              raw_ostream &) const override {
    Fields Found(setOf(STI));
    gpu_stream Stream; // which knows the length even of what does not decode
    gpu_stream_start(&Stream, Found.Set->Cpu, GPU_SPACE_default, Bytes.data(), Bytes.size());
    Size = gpu_stream_next(&Stream, &Found.Inst, nullptr);
    if (!Size || Found.Inst.op < 0)
      return Fail;
    MI = Found.toMCInst();
    return Success;
  }
};

class Printer : public MCInstPrinter {
public:
  using MCInstPrinter::MCInstPrinter;

  std::pair<const char *, uint64_t> getMnemonic(const MCInst &) const override {
    return {nullptr, 0};
  }
  void printRegName(raw_ostream &OS, MCRegister Reg) override { OS << registerText(Reg); }

  void printInst(const MCInst *MI, uint64_t Address, StringRef Remark, const MCSubtargetInfo &STI,
                 raw_ostream &OS) override {
    Fields Given(setOf(STI), *MI);
    Given.Inst.address = Address;
    OS << '\t' << withSymbols(Given);
    printAnnotation(OS, Remark);
  }

private:
  static std::string textOf(const gpu_inst &Inst) {
    char Text[GPU_MAX_TEXT];
    return gpu_print(&Inst, Text) ? Text : gpu_descriptors[Inst.op].name;
  }

  /// A symbol takes the place of the number that changes when its field does.
  std::string withSymbols(Fields &Given) const {
    SmallVector<std::pair<unsigned, uint64_t>, 2> Others;
    for (unsigned I = 0; I < Given.info().Fields.size(); I++)
      if (Given.Symbols[I]) {
        const SymbolField &Kind = tables().SymbolFields[Given.kindsFor(I).front()];
        // Such a number has no sign, and is unlikely to be a default, an alias or a code.
        int64_t Step = Kind.Zeros + 1, Number = Kind.High / Step * 0.381;
        Given.Inst.fields[I] = Number * Step;
        Others.push_back({I, (Number + 1) * Step});
      }
    std::string Text = textOf(Given.Inst);
    std::map<size_t, std::pair<size_t, const MCExpr *>, std::greater<>> Spans;
    for (auto [Field, Number] : Others) {
      gpu_inst Changed = Given.Inst;
      Changed.fields[Field] = Number;
      std::string Other = textOf(Changed);
      size_t Start =
          std::mismatch(Text.begin(), Text.end(), Other.begin(), Other.end()).first - Text.begin();
      size_t End = Start;
      while (Start && isAlnum(Text[Start - 1]))
        Start--;
      while (End < Text.size() && isAlnum(Text[End]))
        End++;
      Spans[Start] = {End - Start, Given.Symbols[Field]};
    }
    for (auto [Start, Span] : Spans) {
      std::string Symbol;
      raw_string_ostream Stream(Symbol);
      MAI.printExpr(Stream, *Span.second);
      Text.replace(Start, Span.first, Symbol);
    }
    return Text;
  }
};

/// It lets llvm-objdump name a branch's target.
struct Analysis : MCInstrAnalysis {
  using MCInstrAnalysis::MCInstrAnalysis;

  bool evaluateBranch(const MCInst &MI, uint64_t Address, uint64_t Size,
                      uint64_t &To) const override {
    for (const InstructionSet &Set : tables().Sets) {
      Fields Given(Set);
      if (!Given.start(MI.getOpcode()))
        continue;
      for (unsigned Index : Given.info().SymbolFields) {
        const SymbolField &Kind = tables().SymbolFields[Index];
        if (!Kind.Unit || Kind.Size != Size || !MI.getOperand(Kind.Field).isImm())
          continue;
        int64_t Raw = MI.getOperand(Kind.Field).getImm();
        if (Kind.Low < 0)
          Raw = SignExtend64(Raw, llvm::bit_width(Given.info().Fields[Kind.Field].Mask));
        To = Address + Kind.Offset + Kind.Origin + (Raw * Kind.Scale + Kind.Bias) * Kind.Unit;
        return true;
      }
    }
    return false;
  }
};

} // namespace

void registerDisassembler(Target &T) {
  TargetRegistry::RegisterMCDisassembler(
      T, [](const Target &, const MCSubtargetInfo &STI, MCContext &Ctx) -> MCDisassembler * {
        return new Disassembler(STI, Ctx);
      });
  TargetRegistry::RegisterMCInstPrinter(
      T,
      [](const Triple &, unsigned, const MCAsmInfo &MAI, const MCInstrInfo &MII,
         const MCRegisterInfo &MRI) -> MCInstPrinter * { return new Printer(MAI, MII, MRI); });
  TargetRegistry::RegisterMCInstrAnalysis(
      T, [](const MCInstrInfo *MII) -> MCInstrAnalysis * { return new Analysis(MII); });
}

} // namespace llvm::gpu
