// LLVM reads labels, directives and expressions. The text of an instruction goes to Parser.cpp
// whole.
#include "MachineCode.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCParser/AsmLexer.h"
#include "llvm/MC/MCParser/MCParsedAsmOperand.h"
#include "llvm/MC/MCParser/MCTargetAsmParser.h"
#include "llvm/MC/MCSection.h"
#include "llvm/MC/MCStreamer.h"
#include "llvm/Support/SourceMgr.h"

namespace llvm::gpu {
namespace {

/// The one "operand" of a line: the finished instruction.
struct ParsedLine : MCParsedAsmOperand {
  MCInst Inst;
  explicit ParsedLine(const MCInst &Inst) : Inst(Inst) {}
  bool isToken() const override { return false; }
  bool isImm() const override { return false; }
  bool isReg() const override { return false; }
  bool isMem() const override { return false; }
  MCRegister getReg() const override { return {}; }
  SMLoc getStartLoc() const override { return Inst.getLoc(); }
  SMLoc getEndLoc() const override { return Inst.getLoc(); }
  void print(raw_ostream &OS, const MCAsmInfo &) const override { Inst.print(OS); }
};

class Assembler : public MCTargetAsmParser {
public:
  Assembler(const MCSubtargetInfo &STI, MCAsmParser &, const MCInstrInfo &MII,
            const MCTargetOptions &Options)
      : MCTargetAsmParser(Options, STI, MII) {}

  bool parseRegister(MCRegister &, SMLoc &, SMLoc &) override { return true; }
  ParseStatus tryParseRegister(MCRegister &, SMLoc &, SMLoc &) override {
    return ParseStatus::NoMatch;
  }
  ParseStatus parseDirective(AsmToken) override { return ParseStatus::NoMatch; }
  void convertToMapAndConstraints(unsigned, const OperandVector &) override {}
  bool tokenIsStartOfStatement(AsmToken::TokenKind) override { return tables().HasPrefixes; }

  bool parseInstruction(ParseInstructionInfo &, StringRef, SMLoc Start,
                        OperandVector &Operands) override {
    SourceMgr &Sources = getParser().getSourceManager();
    StringRef Buffer = Sources.getMemoryBuffer(Sources.FindBufferContainingLoc(Start))->getBuffer();
    AsmLexer &Lexer = getLexer();
    auto GoTo = [&](const char *At) {
      Lexer.setBuffer(Buffer, At);
      Lexer.Lex();
    };
    while (Lexer.isNot(AsmToken::EndOfStatement) && Lexer.isNot(AsmToken::Eof))
      Lexer.Lex();
    const char *End = std::min(Lexer.getLoc().getPointer(), Buffer.end());
    std::string Text = withoutComments(StringRef(Start.getPointer(), End - Start.getPointer()));
    auto InSource = [&](const char *At) { return Start.getPointer() + (At - Text.data()); };
    auto Read = [&](const char *&At, bool FirstTermOnly) -> const MCExpr * {
      const MCExpr *Value = nullptr;
      SMLoc Last;
      GoTo(InSource(At));
      bool Failed = FirstTermOnly ? getParser().parsePrimaryExpr(Value, Last, nullptr)
                                  : getParser().parseExpression(Value, Last);
      getParser().clearPendingErrors();
      At = Text.data() +
           std::min<size_t>(Lexer.getLoc().getPointer() - Start.getPointer(), Text.size());
      return Failed ? nullptr : Value;
    };
    ParseFailure Failure;
    const MCSymbol *Section = getStreamer().getCurrentSectionOnly()->getBeginSymbol();
    std::optional<Fields> Parsed =
        parseLine(setOf(getSTI()), Text, Read, Section, getContext(), Failure);
    GoTo(End);
    if (!Parsed)
      return Error(SMLoc::getFromPointer(InSource(Failure.At)), Failure.Message);
    MCInst Inst = Parsed->toMCInst();
    Inst.setLoc(Start);
    Operands.push_back(std::make_unique<ParsedLine>(Inst));
    getParser().Lex();
    return false;
  }

  bool matchAndEmitInstruction(SMLoc, unsigned &Opcode, OperandVector &Operands, MCStreamer &Out,
                               uint64_t &, bool) override {
    const MCInst &Inst = static_cast<ParsedLine &>(*Operands[0]).Inst;
    Opcode = Inst.getOpcode();
    Out.emitInstruction(Inst, getSTI());
    return false;
  }

private:
  /// All else stays at its offset. LLVM knows only one of the marks that start a comment.
  static std::string withoutComments(StringRef Line) {
    std::string Text = Line.str();
    for (size_t Open; (Open = Text.find("/*")) != Text.npos;) {
      size_t Close = std::min(Text.find("*/", Open + 2), Text.size() - 2) + 2;
      Text.replace(Open, Close - Open, Close - Open, ' ');
    }
    for (const char *Mark : tables().Comments)
      Text.resize(std::min(Text.find(Mark), Text.size()));
    return Text;
  }
};

} // namespace

void registerAssembler(Target &T) { RegisterMCAsmParser<Assembler> Registered(T); }

} // namespace llvm::gpu
