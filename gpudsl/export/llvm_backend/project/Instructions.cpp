// An instruction as LLVM holds it, and as its fields.
//
// An MCInst has an operand for each field. The low byte of its flags is the level of relaxation.
// The rest is the encoding that it was decoded from, if it was.
#include "MachineCode.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringExtras.h"

namespace llvm::gpu {

#include "generated/MachineCodeTables.inc"

StringRef cpuOrDefault(StringRef CPU) {
  return CPU.empty() || CPU == "generic" ? tables().DefaultCpu : CPU;
}

const InstructionSet &setOf(const MCSubtargetInfo &STI) {
  static thread_local FeatureBitset LastFeatures;
  static thread_local const InstructionSet *Last = nullptr;
  if (Last && LastFeatures == STI.getFeatureBits())
    return *Last;
  std::string Features;
  for (StringRef Name : tables().FeatureNames)
    for (const SubtargetFeatureKV &Feature : STI.getAllProcessorFeatures())
      if (Name == Feature.Key)
        Features += STI.hasFeature(Feature.Value) ? '1' : '0';
  for (const InstructionSet &Set : tables().Sets)
    if (Features == Set.Features) {
      LastFeatures = STI.getFeatureBits();
      return *(Last = &Set);
    }
  reportFatalUsageError(Twine("no processor of ") + tables().Name + " has just these features");
}

static DenseMap<unsigned, int> inverse(ArrayRef<unsigned> Numbers) {
  DenseMap<unsigned, int> Found;
  for (unsigned I = 0; I < Numbers.size(); I++)
    Found[Numbers[I]] = I;
  return Found;
}

static int registerIndex(MCRegister Reg) {
  static const DenseMap<unsigned, int> Indexes = inverse(tables().Registers);
  return Indexes.lookup_or(Reg.id(), -1);
}

const char *registerText(MCRegister Reg) {
  int Index = registerIndex(Reg);
  return Index < 0 ? "?" : gpu_registers[Index].text;
}

bool looksLikeRegister(StringRef Word) {
  StringRef Stem = Word.split('.').first, Letters = Stem.rtrim("0123456789");
  return is_contained(tables().RegisterWords, Word) ||
         (Letters != Stem && is_contained(tables().RegisterStems, Letters));
}

bool Fields::start(unsigned Opcode) {
  static const DenseMap<unsigned, int> Ops = inverse(tables().Opcodes);
  return gpu_init(&Inst, Set->Cpu, Ops.lookup_or(Opcode, -1));
}

Fields::Fields(const InstructionSet &Set, const MCInst &MI)
    : Set(&Set), Level(MI.getFlags() & 0xff) {
  if (!start(MI.getOpcode()))
    reportFatalUsageError("the processor lacks an instruction that it was given");
  if (unsigned Variant = MI.getFlags() >> 8)
    Inst.variant = Variant;
  for (unsigned I = 0; I < MI.getNumOperands(); I++) {
    const MCOperand &Operand = MI.getOperand(I);
    if (Operand.isReg())
      setRegister(I, Operand.getReg());
    else if (Operand.isImm())
      Inst.fields[I] = Operand.getImm();
    else
      Symbols[I] = Operand.getExpr();
  }
}

MCInst Fields::toMCInst() const {
  MCInst MI;
  MI.setOpcode(tables().Opcodes[Inst.op]);
  MI.setFlags(Level | (Inst.size ? Inst.variant << 8 : 0));
  for (unsigned I = 0; I < info().Fields.size(); I++) {
    int Reg = gpu_get_register(&Inst, I);
    MI.addOperand(Symbols[I] ? MCOperand::createExpr(Symbols[I])
                  : Reg >= 0 ? MCOperand::createReg(tables().Registers[Reg])
                             : MCOperand::createImm(Inst.fields[I]));
  }
  return MI;
}

bool Fields::setRegister(unsigned Operand, MCRegister Reg) {
  return gpu_set_register(&Inst, Operand, registerIndex(Reg));
}

std::optional<Coded> codeFor(const ConstantSet &Set, int64_t Value, bool InLiteral) {
  if (!isIntN(Set.Bits, Value) && !isUIntN(Set.Bits, Value))
    return std::nullopt;
  uint64_t Mask = maskTrailingOnes<uint64_t>(Set.Bits), Pattern = Value & Mask;
  bool IsDistinct = Set.SignExtends && Set.LiteralBits >= Set.Bits && !isIntN(Set.Bits, Value);
  for (auto [Known, Code] : Set.Codes)
    if (Known == Pattern && !InLiteral && !IsDistinct)
      return Coded{Code, std::nullopt};
  if (Set.LiteralField < 0)
    return std::nullopt;
  uint64_t Literal =
      (Set.SignExtends ? Value : Pattern) & maskTrailingOnes<uint64_t>(Set.LiteralBits);
  if (((Set.SignExtends ? SignExtend64(Literal, Set.LiteralBits) : Literal) & Mask) != Pattern)
    return std::nullopt;
  return Coded{Set.LiteralCode, Literal};
}

bool Fields::setNumber(unsigned Operand, int64_t Value) {
  const FieldInfo &Field = info().Fields[Operand];
  if (!Field.Constants) {
    Inst.fields[Operand] = Value & Field.Mask;
    return true;
  }
  std::optional<Coded> Found = codeFor(*Field.Constants, Value, false);
  if (Found)
    Inst.fields[Operand] = Found->Code;
  if (Found && Found->Literal)
    Inst.fields[Field.Constants->LiteralField] = *Found->Literal;
  return Found.has_value();
}

bool Fields::setSymbol(unsigned Operand, const MCExpr *Value) {
  if (const ConstantSet *Constants = info().Fields[Operand].Constants) {
    if (Constants->LiteralField < 0)
      return false;
    Inst.fields[Operand] = Constants->LiteralCode;
    Operand = Constants->LiteralField;
  }
  Symbols[Operand] = Value;
  return !kindsFor(Operand).empty();
}

SmallVector<unsigned, 4> Fields::kindsFor(unsigned Field) const {
  SmallVector<unsigned, 4> Kinds;
  for (unsigned Kind : info().SymbolFields)
    if (tables().SymbolFields[Kind].Field == Field)
      Kinds.push_back(Kind);
  return Kinds;
}

size_t Fields::encode(uint8_t *Bytes) const {
  gpu_inst Trial = Inst;
  for (unsigned I = 0; I < info().Fields.size(); I++) {
    if (!Symbols[I])
      continue;
    SmallVector<unsigned, 4> Kinds = kindsFor(I);
    if (Kinds.empty())
      return 0;
    // The encoder takes the shortest form that fits, so a longer one is asked for by a large
    // number.
    const SymbolField &Kind =
        tables().SymbolFields[Kinds[std::min<size_t>(Level, Kinds.size() - 1)]];
    int64_t Number = Level ? Kind.High : std::clamp<int64_t>(0, Kind.Low, Kind.High);
    Trial.fields[I] = Number & info().Fields[I].Mask;
  }
  return gpu_encode(&Trial, Bytes);
}

} // namespace llvm::gpu
