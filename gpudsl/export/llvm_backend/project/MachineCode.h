// The tables that describe a target's text and bytes, and what reads them.
//
// generated/gpu.c decodes, prints and encodes an instruction as a list of *fields*: a register's
// code, a constant's code or an immediate's bits for each operand, and then any literal.
#pragma once

#include "generated/gpu.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/MC/MCExpr.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/TargetRegistry.h"

#define GET_REGINFO_ENUM
#include "GpuGenRegisterInfo.inc"
#define GET_INSTRINFO_ENUM
#include "GpuGenInstrInfo.inc"
#define GET_SUBTARGETINFO_ENUM
#include "GpuGenSubtargetInfo.inc"

namespace llvm::gpu {

using Formula = int64_t (*)(const uint64_t *Fields);

/// `Width` bits of a field from bit `Low` up, which lie at bit `At` of a value.
struct Piece {
  unsigned Field, Low, Width, At;
  bool Invert;
};

struct Spelling {
  const char *Text;
  uint64_t Value;
  unsigned Bits; // of a register
};

/// A number from `Low` to `High` is stored as (number - Bias) / Scale.
struct NumberStyle {
  int64_t Low, High, Bias, Scale;
  unsigned Radix, Digits;
  const char *Prefix;
  const char *FloatType; // to which a number with a point is rounded, or ""
  bool IsAddress, IsPlain, Saturates, IsDecimal, IsRemark;
};

/// The numbers that an operand takes: some have a code, and the rest go in a literal.
struct ConstantSet {
  unsigned Bits;
  const char *FloatType;
  ArrayRef<std::pair<uint64_t, uint64_t>> Codes; // by value
  ArrayRef<Spelling> Named;
  int LiteralField; // or -1
  uint64_t LiteralCode;
  unsigned LiteralBits;
  const char *Marker;
  bool FloatLiterals, SignExtends;
};

enum class Is {
  Text,
  Mnemonic,
  Number,
  Names,
  Assign,
  Register,
  Constant,
  Require,
  Seq,
  OneOf,
  Group
};

struct Syntax {
  Is Kind;
  bool Glued = false;    // what follows may go on with the same word
  const char *Text = ""; // also a rule's message, or what stands before a group
  ArrayRef<Syntax> Items = {}, Defaults = {};
  ArrayRef<Piece> Place = {};
  ArrayRef<Spelling> Spellings = {}; // the longest first; a group's are its separators
  uint64_t Value = 0;                // what is assigned, or whether a group needs an item
  Formula Test = nullptr;            // a rule, or a register's size
  const NumberStyle *Style = nullptr;
};

struct FieldInfo {
  uint64_t Mask, Usual;
  int TiedTo; // or -1
  const ConstantSet *Constants;
};

/// One way to write an instruction.
struct Form {
  const char *Mnemonic;
  int Op;
  const Syntax *Text; // with its mnemonic
  ArrayRef<FieldInfo> Fields;
};

/// A field of one encoding that can hold a symbol. Each is a kind of fixup.
struct SymbolField {
  unsigned Field, Size, Offset, Length;
  ArrayRef<Piece> Pieces;
  int64_t Low, High, Zeros, Scale, Bias;
  int64_t Unit, Origin; // of a distance; `Unit` is 0 for an address
  bool IsWhole, IsWidest;
  int Relocation; // its index, for a symbol with no specifier, or -1
};

struct InstructionInfo {
  unsigned Longest; // in bytes
  ArrayRef<FieldInfo> Fields;
  ArrayRef<unsigned> SymbolFields; // the shortest encoding's first
};

struct RelocationInfo {
  const char *Name, *Specifier;
  unsigned Number, Size, Shift;
  int64_t Bias;
  bool IsRelative, IsPlain, NeedsSymbol;
};

/// What the processors with the same features have.
struct InstructionSet {
  unsigned Index;
  const char *Features; // 0 or 1 for each of `FeatureNames`
  int Cpu;              // as generated/gpu.c numbers it
  ArrayRef<InstructionInfo> Instructions;
  ArrayRef<Form> Forms;
};

struct TargetTables {
  const char *Name, *Description, *DefaultCpu;
  ArrayRef<const char *> FeatureNames, Comments, RegisterWords, RegisterStems;
  bool BigEndian, OptionalCommas, HasPrefixes, Elf64;
  unsigned WordBytes, ElfMachine;
  uint64_t Padding;
  ArrayRef<std::pair<const char *, unsigned>> ElfFlags;
  ArrayRef<unsigned> Opcodes, Registers; // LLVM's, by the numbers of generated/gpu.c
  ArrayRef<RelocationInfo> Relocations;
  ArrayRef<SymbolField> SymbolFields;
  ArrayRef<InstructionSet> Sets;
};

const TargetTables &tables();
const InstructionSet &setOf(const MCSubtargetInfo &STI);
StringRef cpuOrDefault(StringRef CPU);
const char *registerText(MCRegister Reg);

/// Whether a word names a register or looks as if it did, so that a symbol of that name is quoted.
bool looksLikeRegister(StringRef Word);

/// The specifier of a symbol that asks for this one of `Relocations`.
inline unsigned specifierOf(unsigned Index) {
  return MCSymbolRefExpr::FirstTargetSpecifier + Index;
}

/// An instruction as its fields, any of which may wait for a symbol.
struct Fields {
  const InstructionSet *Set;
  gpu_inst Inst = {};
  const MCExpr *Symbols[GPU_MAX_FIELDS] = {};
  /// Which of a symbol's fields to try first. Relaxation raises it.
  unsigned Level = 0;

  explicit Fields(const InstructionSet &Set) : Set(&Set) {}
  Fields(const InstructionSet &Set, const MCInst &MI);
  MCInst toMCInst() const;
  const InstructionInfo &info() const { return Set->Instructions[Inst.op]; }

  /// These give false where the instruction cannot hold the value.
  bool start(unsigned Opcode);
  bool setRegister(unsigned Operand, MCRegister Reg);
  bool setNumber(unsigned Operand, int64_t Value);
  bool setSymbol(unsigned Operand, const MCExpr *Value);

  /// The indexes in `SymbolFields` of the ways to hold a symbol in a field.
  SmallVector<unsigned, 4> kindsFor(unsigned Field) const;
  /// Gives the size, or 0. Fields with symbols hold some number that fits.
  size_t encode(uint8_t *Bytes) const;
};

/// A number as an operand with constants holds it: a code, and perhaps a literal.
struct Coded {
  uint64_t Code;
  std::optional<uint64_t> Literal;
};
std::optional<Coded> codeFor(const ConstantSet &Set, int64_t Value, bool InLiteral);

/// Reads the expression at a place, or just its first term, and moves past it.
using ExpressionReader = function_ref<const MCExpr *(const char *&At, bool FirstTermOnly)>;

struct ParseFailure {
  const char *At = nullptr;
  std::string Message;
};

/// `Section` is the start of the section, from which a branch's address is counted.
std::optional<Fields> parseLine(const InstructionSet &Set, StringRef Line, ExpressionReader Read,
                                const MCSymbol *Section, MCContext &Ctx, ParseFailure &Failure);

void registerMachineCode(Target &T);
void registerAssembler(Target &T);
void registerDisassembler(Target &T);
void registerObjects(Target &T);

} // namespace llvm::gpu
