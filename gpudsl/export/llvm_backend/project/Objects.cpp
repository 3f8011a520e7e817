// Encoding into ELF objects: fixups, relaxation and relocations.
#include "MachineCode.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/BinaryFormat/ELF.h"
#include "llvm/MC/MCAsmBackend.h"
#include "llvm/MC/MCAssembler.h"
#include "llvm/MC/MCCodeEmitter.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCELFObjectWriter.h"
#include "llvm/MC/MCELFStreamer.h"
#include "llvm/MC/MCStreamer.h"
#include "llvm/MC/MCValue.h"

namespace llvm::gpu {
namespace {

const SymbolField *fieldOf(MCFixupKind Kind) {
  return Kind < FirstTargetFixupKind ? nullptr
                                     : &tables().SymbolFields[Kind - FirstTargetFixupKind];
}

unsigned dataBytes(MCFixupKind Kind) { return 1u << (Kind - FK_Data_1); }

/// The relocation that fills a field or a piece of data, or null.
const RelocationInfo *relocationFor(const MCFixup &Fixup, const MCValue &Target, bool IsRelative) {
  ArrayRef<RelocationInfo> All = tables().Relocations;
  const SymbolField *Field = fieldOf(Fixup.getKind());
  unsigned Size = Field ? Field->Length : dataBytes(Fixup.getKind());
  if (Field && !Field->IsWhole)
    return nullptr;
  if (Target.getSpecifier()) {
    const RelocationInfo &Asked = All[Target.getSpecifier() - specifierOf(0)];
    return Asked.Size == Size && !IsRelative ? &Asked : nullptr;
  }
  if (Field && IsRelative == bool(Field->Unit))
    return Field->Relocation < 0 ? nullptr : &All[Field->Relocation];
  auto Found = find_if(All, [&](const RelocationInfo &Each) {
    return Each.IsPlain && Each.Size == Size && Each.IsRelative == IsRelative;
  });
  return Found == All.end() ? nullptr : Found;
}

/// What a field holds for a number, or for a label so many bytes after the field.
std::optional<int64_t> rawValue(const SymbolField &Field, int64_t Value, bool IsLabel) {
  if (IsLabel && Field.Unit) {
    if ((Value - Field.Origin) % Field.Unit)
      return std::nullopt;
    Value = (Value - Field.Origin) / Field.Unit;
  }
  int64_t Raw = (Value - Field.Bias) / Field.Scale;
  if ((Value - Field.Bias) % Field.Scale || Raw < Field.Low || Raw > Field.High ||
      Raw & Field.Zeros)
    return std::nullopt;
  return Raw;
}

void storeField(const SymbolField &Field, int64_t Raw, uint8_t *Bytes) {
  for (const Piece &Part : Field.Pieces)
    for (unsigned I = 0; I < Part.Width; I++) {
      unsigned At = Part.At + I, Bit = (Raw >> (Part.Low + I) & 1) ^ Part.Invert;
      Bytes[At / 8] = (Bytes[At / 8] & ~(1 << At % 8)) | Bit << At % 8;
    }
}

void storeData(uint64_t Value, unsigned Size, uint8_t *Bytes) {
  for (unsigned I = 0; I < Size; I++)
    Bytes[tables().BigEndian ? Size - 1 - I : I] = I < 8 ? Value >> 8 * I : 0;
}

/// Of the ways to hold a field's symbol, the position of that of an encoding of this size, or -1.
int levelOfSize(ArrayRef<unsigned> Kinds, size_t Size) {
  auto Found =
      find_if(Kinds, [&](unsigned Kind) { return tables().SymbolFields[Kind].Size == Size; });
  return Found == Kinds.end() ? -1 : Found - Kinds.begin();
}

struct Emitter : MCCodeEmitter {
  MCContext &Ctx;
  explicit Emitter(MCContext &Ctx) : Ctx(Ctx) {}

  void encodeInstruction(const MCInst &MI, SmallVectorImpl<char> &Out,
                         SmallVectorImpl<MCFixup> &Fixups,
                         const MCSubtargetInfo &STI) const override {
    Fields Given(setOf(STI), MI);
    uint8_t Bytes[GPU_MAX_BYTES];
    size_t Size = Given.encode(Bytes);
    const char *Name = gpu_descriptors[Given.Inst.op].name;
    if (!Size)
      return Ctx.reportError(MI.getLoc(),
                             Twine("no encoding of ") + Name + " holds these operands");
    for (unsigned I = 0; I < Given.info().Fields.size(); I++) {
      if (!Given.Symbols[I])
        continue;
      SmallVector<unsigned, 4> Kinds = Given.kindsFor(I);
      int Level = levelOfSize(Kinds, Size);
      if (Level < 0)
        return Ctx.reportError(MI.getLoc(), Twine("this encoding of ") + Name + " holds no symbol");
      const SymbolField &Field = tables().SymbolFields[Kinds[Level]];
      storeField(Field, 0, Bytes + Field.Offset);
      Fixups.push_back(MCFixup::create(Field.Offset, Given.Symbols[I],
                                       FirstTargetFixupKind + Kinds[Level], Field.Unit));
    }
    Out.append(Bytes, Bytes + Size);
  }
};

struct ElfWriter : MCELFObjectTargetWriter {
  ElfWriter() : MCELFObjectTargetWriter(tables().Elf64, 0, tables().ElfMachine, true) {}

  unsigned getRelocType(const MCFixup &Fixup, const MCValue &Target,
                        bool IsRelative) const override {
    if (const RelocationInfo *Found = relocationFor(Fixup, Target, IsRelative))
      return Found->Number;
    StringRef Name = Target.getAddSym() ? Target.getAddSym()->getName() : "this value";
    reportError(Fixup.getLoc(),
                "only a linker knows " + Name + ", and no relocation fits this field");
    return 0;
  }

  bool needsRelocateWithSymbol(const MCValue &, unsigned Number) const override {
    return any_of(tables().Relocations, [&](const RelocationInfo &Each) {
      return Each.Number == Number && Each.NeedsSymbol;
    });
  }
};

struct Backend : MCAsmBackend {
  Backend() : MCAsmBackend(tables().BigEndian ? endianness::big : endianness::little) {}

  std::unique_ptr<MCObjectTargetWriter> createObjectTargetWriter() const override {
    return std::make_unique<ElfWriter>();
  }

  /// For `.reloc`.
  std::optional<MCFixupKind> getFixupKind(StringRef Name) const override {
    for (const RelocationInfo &Each : tables().Relocations)
      if (Name == Each.Name)
        return FirstLiteralRelocationKind + Each.Number;
    return std::nullopt;
  }

  MCFixupKindInfo getFixupKindInfo(MCFixupKind Kind) const override {
    const SymbolField *Field = fieldOf(Kind);
    if (!Field)
      return MCAsmBackend::getFixupKindInfo(mc::isRelocation(Kind) ? MCFixupKind(FK_NONE) : Kind);
    const Piece &First = Field->Pieces.front(), &Last = Field->Pieces.back();
    return {Field->Unit ? "fixup_distance" : "fixup_value", uint8_t(First.At),
            uint8_t(Last.At + Last.Width - First.At), 0};
  }

  /// A symbol that turns out to be a number is the distance itself, as if it had been written.
  std::optional<bool> evaluateFixup(const MCFragment &, MCFixup &Fixup, MCValue &Target,
                                    uint64_t &Value) override {
    if (!Target.isAbsolute() || !fieldOf(Fixup.getKind()))
      return std::nullopt;
    Value = Target.getConstant();
    return true;
  }

  void applyFixup(const MCFragment &Fragment, const MCFixup &Fixup, const MCValue &Target,
                  uint8_t *Bytes, uint64_t Value, bool IsResolved) override {
    const SymbolField *Field = fieldOf(Fixup.getKind());
    if (!IsResolved || Target.getSpecifier()) {
      Asm->getWriter().recordRelocation(Fragment, Fixup, Target, Value);
      if (const RelocationInfo *Kind =
              Field && Field->Unit ? relocationFor(Fixup, Target, true) : nullptr)
        storeField(*Field, Kind->Bias >> Kind->Shift,
                   Bytes); // a branch to itself, until it is linked
    } else if (!Field) {
      unsigned Size = dataBytes(Fixup.getKind());
      if (!isIntN(8 * Size, Value) && !isUIntN(8 * Size, Value))
        getContext().reportError(Fixup.getLoc(), Twine(int64_t(Value)) + " is out of range");
      storeData(Value, Size, Bytes);
    } else if (std::optional<int64_t> Raw = rawValue(*Field, Value, !Target.isAbsolute())) {
      storeField(*Field, *Raw, Bytes);
    } else {
      getContext().reportError(Fixup.getLoc(), Field->Unit
                                                   ? "this label is out of range or misaligned"
                                                   : Twine(int64_t(Value)) + " is out of range");
    }
  }

  bool mayNeedRelaxation(unsigned Opcode, ArrayRef<MCOperand> Operands,
                         const MCSubtargetInfo &STI) const override {
    Fields Given(setOf(STI));
    return Given.start(Opcode) && any_of(Given.info().SymbolFields, [&](unsigned Kind) {
             const SymbolField &Field = tables().SymbolFields[Kind];
             return !Field.IsWidest && Operands[Field.Field].isExpr();
           });
  }

  bool fixupNeedsRelaxationAdvanced(const MCFragment &, const MCFixup &Fixup, const MCValue &Target,
                                    uint64_t Value, bool IsResolved) const override {
    const SymbolField &Field = *fieldOf(Fixup.getKind());
    return !Field.IsWidest && !(IsResolved && rawValue(Field, Value, !Target.isAbsolute()));
  }

  void relaxInstruction(MCInst &MI, const MCSubtargetInfo &) const override {
    if ((MI.getFlags() & 0xff) == 0xff)
      reportFatalUsageError("no longer encoding holds this instruction's symbol");
    MI.setFlags(MI.getFlags() + 1);
  }

  bool writeNopData(raw_ostream &OS, uint64_t Count, const MCSubtargetInfo *) const override {
    SmallVector<uint8_t, 16> Word(tables().WordBytes);
    storeData(tables().Padding, Word.size(), Word.data());
    OS.write_zeros(Count % Word.size());
    for (Count /= Word.size(); Count; Count--)
      OS << toStringRef(Word);
    return true;
  }
};

struct ElfFlagWriter : MCTargetStreamer {
  ElfFlagWriter(MCStreamer &Streamer, StringRef CPU) : MCTargetStreamer(Streamer) {
    for (auto [Name, Flags] : tables().ElfFlags)
      if (CPU == Name)
        static_cast<MCELFStreamer &>(Streamer).getWriter().setELFHeaderEFlags(Flags);
  }
};

} // namespace

void registerObjects(Target &T) {
  TargetRegistry::RegisterMCCodeEmitter(
      T, [](const MCInstrInfo &, MCContext &Ctx) -> MCCodeEmitter * { return new Emitter(Ctx); });
  TargetRegistry::RegisterMCAsmBackend(
      T,
      [](const Target &, const MCSubtargetInfo &, const MCRegisterInfo &,
         const MCTargetOptions &) -> MCAsmBackend * { return new Backend(); });
  TargetRegistry::RegisterObjectTargetStreamer(
      T, [](MCStreamer &Streamer, const MCSubtargetInfo &STI) -> MCTargetStreamer * {
        return new ElfFlagWriter(Streamer, STI.getCPU());
      });
}

} // namespace llvm::gpu
