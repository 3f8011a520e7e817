// From a line of text to an instruction's fields, by the grammar in the tables.
//
// Each piece of syntax is parsed with a continuation for the rest of the line, so that it can try
// another reading when the rest fails.
#include "MachineCode.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/MC/MCContext.h"

namespace llvm::gpu {
namespace {

bool inWord(char C) { return isAlnum(C) || C == '_' || C == '.' || C == '$'; }

/// A rule that may read fields from later in the line.
struct Check {
  const Syntax *Node;
  const char *At;
  int64_t Wanted; // a register's size, or -1 for any value but 0
};

struct Progress {
  const char *At;
  uint64_t Values[GPU_MAX_FIELDS] = {}, Written[GPU_MAX_FIELDS] = {};
  const MCExpr *Symbols[GPU_MAX_FIELDS] = {};
  SmallVector<Check, 2> Checks = {};
};

using Rest = function_ref<bool(const Progress &)>;

std::optional<uint64_t> floatBits(StringRef Text, StringRef Type) {
  APFloat Value(0.0);
  auto Status = Value.convertFromString(Text, APFloat::rmNearestTiesToEven);
  if (errorToBool(Status.takeError()) || Type.empty())
    return std::nullopt;
  bool WasZero = Value.isZero(), Loses;
  Value.convert(Type == "f64"   ? APFloat::IEEEdouble()
                : Type == "f32" ? APFloat::IEEEsingle()
                : Type == "f16" ? APFloat::IEEEhalf()
                                : APFloat::BFloat(),
                APFloat::rmNearestTiesToEven, &Loses);
  if (Value.isInfinity() || Value.isZero() != WasZero)
    return std::nullopt;
  return Value.bitcastToAPInt().getZExtValue();
}

class LineParser {
public:
  LineParser(const InstructionSet &Set, StringRef Line, ExpressionReader Read,
             const MCSymbol *Section, MCContext &Ctx, ParseFailure &Failure)
      : Set(Set), Line(Line), Read(Read), Section(Section), Ctx(Ctx), Failure(Failure) {}

  std::optional<Fields> parse(const Form &Candidate) {
    Current = &Candidate;
    std::optional<Fields> Found;
    node(*Candidate.Text, Progress{Line.begin()},
         [&](const Progress &P) { return (Found = finish(P)).has_value(); });
    return Found;
  }

private:
  const InstructionSet &Set;
  StringRef Line;
  ExpressionReader Read;
  const MCSymbol *Section;
  MCContext &Ctx;
  ParseFailure &Failure;
  const char *Furthest = nullptr;
  const Form *Current = nullptr;

  char peek(const char *At) const { return At < Line.end() ? *At : '\0'; }
  StringRef from(const char *At) const { return StringRef(At, Line.end() - At); }
  const char *skip(const char *At) const { return from(At).ltrim().begin(); }

  /// The reading that got furthest gives the message.
  bool fail(const char *At, const char *Reached, const Twine &Message) {
    if (Reached > Furthest)
      Furthest = Reached, Failure = {skip(At), Message.str()};
    return false;
  }
  bool expected(const char *At, const Twine &What) {
    return fail(At, skip(At), "expected " + What);
  }

  /// The end of `Text`, written with any spacing, or null.
  const char *text(StringRef Text, const char *At, bool Glued) const {
    bool Commas = tables().OptionalCommas, HasComma = Text.contains(',');
    while (!Text.empty()) {
      const char *Before = At;
      At = skip(At);
      if (isSpace(Text[0])) {
        At += Commas && !HasComma && peek(At) == ',';
        Text = Text.ltrim();
        continue;
      }
      StringRef Token = inWord(Text[0]) ? Text.take_while(inWord) : Text.take_front();
      Text = Text.drop_front(Token.size());
      if (from(At).starts_with(Token)) {
        At += Token.size();
        if (inWord(Token[0]) && !(Glued && Text.empty()) && inWord(peek(At)))
          return nullptr;
      } else if (!(Commas && Token == "," && (Before < At || isSpace(At[-1]) || !peek(At)))) {
        return nullptr;
      }
    }
    return At;
  }

  static bool store(Progress &P, unsigned Field, uint64_t Mask, uint64_t Bits) {
    if ((P.Values[Field] ^ Bits) & Mask & P.Written[Field])
      return false;
    P.Values[Field] |= Bits & Mask, P.Written[Field] |= Mask;
    return true;
  }

  bool store(Progress &P, ArrayRef<Piece> Place, uint64_t Value) const {
    for (const Piece &Part : Place) {
      uint64_t Mask = maskTrailingOnes<uint64_t>(Part.Width) << Part.Low;
      uint64_t Bits = (Part.Invert ? ~Value : Value) >> Part.At << Part.Low;
      if (!store(P, Part.Field, Mask & Current->Fields[Part.Field].Mask, Bits))
        return false;
    }
    return true;
  }

  bool storeAndGo(Progress P, const Syntax &Node, uint64_t Value, const char *End, Rest Next) {
    if (!store(P, Node.Place, Value))
      return End != P.At && fail(P.At, End, "this disagrees with an earlier operand or modifier");
    P.At = End;
    return Next(P);
  }

  bool node(const Syntax &Node, Progress P, Rest Next) {
    switch (Node.Kind) {
    case Is::Text:
      if (const char *End = text(Node.Text, P.At, Node.Glued))
        return P.At = End, Next(P);
      return expected(P.At, "`" + StringRef(Node.Text).trim() + "`");
    case Is::Mnemonic: {
      StringRef Word = Current->Mnemonic;
      if (!from(skip(P.At)).starts_with_insensitive(Word))
        return false;
      P.At = skip(P.At) + Word.size();
      return (Node.Glued || Word.empty() || !inWord(peek(P.At))) && Next(P);
    }
    case Is::Assign:
      return storeAndGo(P, Node, Node.Value, P.At, Next);
    case Is::Require:
      P.Checks.push_back({&Node, P.At, -1});
      return Next(P);
    case Is::Names:
    case Is::Register:
      return name(Node, P, Next);
    case Is::Number:
      return number(Node, P, Next);
    case Is::Constant:
      return constant(Node, P, Next);
    case Is::Seq:
      return sequence(Node.Items, P, Next);
    case Is::OneOf:
      return any_of(Node.Items, [&](const Syntax &Item) { return node(Item, P, Next); });
    case Is::Group:
      return group(Node, SmallVector<bool, 16>(Node.Items.size()), P, Next);
    }
    return false;
  }

  bool sequence(ArrayRef<Syntax> Items, const Progress &P, Rest Next) {
    if (Items.empty())
      return Next(P);
    return node(Items[0], P,
                [&](const Progress &Q) { return sequence(Items.drop_front(), Q, Next); });
  }

  bool name(const Syntax &Node, const Progress &P, Rest Next) {
    for (const Spelling &Name : Node.Spellings) {
      const char *End = text(Name.Text, P.At, Node.Glued);
      if (!End)
        continue;
      Progress Q = P;
      if (Node.Test)
        Q.Checks.push_back({&Node, P.At, Name.Bits});
      if (storeAndGo(Q, Node, Name.Value, End, Next))
        return true;
    }
    return expected(P.At, Node.Text);
  }

  /// Optional items, in any order and each at most once.
  bool group(const Syntax &Node, SmallVector<bool, 16> Used, Progress P, Rest Next) {
    bool IsFirst = !is_contained(Used, true), TookOne = false;
    Spelling Lead{Node.Text, 0, 0};
    for (const Spelling &Before : IsFirst ? ArrayRef(Lead) : Node.Spellings) {
      Progress Q = P;
      if (!(Q.At = text(Before.Text, P.At, true)))
        continue;
      // Once an item has been read, no other is tried in its place, which keeps the search short.
      for (unsigned I = 0; I < Used.size() && !TookOne; I++) {
        auto Others = [&](const Progress &R) {
          if (R.At <= skip(Q.At))
            return false;
          SmallVector<bool, 16> More = Used;
          More[I] = TookOne = true;
          return group(Node, More, R, Next);
        };
        if (!Used[I] && node(Node.Items[I], Q, Others))
          return true;
      }
    }
    if (IsFirst && Node.Value)
      return false;
    for (const Syntax &Default : Node.Defaults) {
      Progress Filled{P.At};
      store(Filled, Default.Place, Default.Value);
      for (unsigned I = 0; I < Current->Fields.size(); I++)
        store(P, I, Filled.Written[I] & ~P.Written[I], Filled.Values[I]);
    }
    return Next(P);
  }

  /// The text of a decimal number that has a point or an exponent, or with `OrInteger` neither.
  StringRef floatAt(const char *At, bool OrInteger) const {
    const char *End = At + (peek(At) == '-' || peek(At) == '+'), *First = End;
    auto Digits = [&](const char *From) { return from(From).take_while(isDigit).end(); };
    const char *Whole = End = Digits(End);
    if (peek(End) == '.')
      End = Digits(End + 1);
    if (End - First < 1 + (Whole != End))
      return "";
    if (toLower(peek(End)) == 'e') {
      const char *Power = End + 1 + (peek(End + 1) == '-' || peek(End + 1) == '+');
      End = Digits(Power) != Power ? Digits(Power) : End;
    }
    return (End != Whole || OrInteger) && !inWord(peek(End)) ? StringRef(At, End - At) : "";
  }

  /// Tries the whole expression, and then only its first term, as in `|4|`.
  bool expression(const char *At, bool FirstTermOnly,
                  function_ref<bool(const MCExpr *, const char *)> Use) {
    if (!peek(At) || looksLikeRegister(from(At).ltrim("-+~( ").take_while(inWord)))
      return false;
    const char *Longer = nullptr;
    for (bool First : {FirstTermOnly, true}) {
      const char *End = At;
      const MCExpr *Value = Read(End, First);
      if (Value && End != Longer && End <= Line.end() && Use(Value, Longer = End))
        return true;
    }
    return false;
  }

  bool integer(const Syntax &Node, const Progress &P, int64_t Value, const char *End, Rest Next) {
    const NumberStyle &Style = *Node.Style;
    bool Fits = (Style.Low <= Value && Value <= Style.High) || Style.High == INT64_MAX;
    if (!Fits && Style.Saturates)
      Value = Style.High, Fits = true;
    int64_t Scaled = uint64_t(Value) - Style.Bias, Raw = Scaled / Style.Scale;
    unsigned Width = 0;
    uint64_t Held = 0;
    for (const Piece &Part : Node.Place) {
      Width = std::max(Width, Part.At + Part.Width);
      Held |= maskTrailingOnes<uint64_t>(Part.Width) << Part.At;
    }
    if (!Fits || Scaled % Style.Scale)
      return fail(P.At, End,
                  Twine(Value) + " is out of range: it must be from " + Twine(Style.Low) + " to " +
                      Twine(Style.High) +
                      (Style.Scale > 1 ? " in steps of " + itostr(Style.Scale) : ""));
    if ((Width < 63 && !isIntN(Width + 1, Raw)) || Raw & maskTrailingOnes<uint64_t>(Width) & ~Held)
      return fail(P.At, End, Twine(Value) + " does not fit its field");
    return storeAndGo(P, Node, Raw, End, Next);
  }

  bool number(const Syntax &Node, const Progress &P, Rest Next) {
    const NumberStyle &Style = *Node.Style;
    const char *At = skip(P.At);
    StringRef Usual = Style.Radix == 16 ? "0x" : Style.Radix == 2 ? "0b" : "", Digits = from(At);
    bool Negative = Digits.consume_front("-");
    if ((Node.Glued || Style.Prefix != Usual || (Style.Radix == 10 && Style.Digits)) &&
        Digits.consume_front(Style.Prefix)) {
      Digits = Digits.take_while([&](char C) { return hexDigitValue(C) < Style.Radix; });
      Digits = Node.Glued && Style.Digits ? Digits.take_front(Style.Digits) : Digits;
      uint64_t Value;
      if (!Digits.getAsInteger(Style.Radix, Value) && (Node.Glued || !inWord(peek(Digits.end()))))
        return integer(Node, P, Negative ? -Value : Value, Digits.end(), Next);
    }
    if (StringRef Text = floatAt(At, Style.IsDecimal || Style.IsRemark); !Text.empty()) {
      if (Style.IsRemark && P.Written[Node.Place[0].Field])
        return storeAndGo(P, Syntax{Is::Assign}, 0, Text.end(), Next);
      if (std::optional<uint64_t> Bits = floatBits(Text, Style.FloatType))
        return integer(Node, P, *Bits, Text.end(), Next);
      return fail(At, Text.end(),
                  *Style.FloatType ? "this float is out of range" : "expected an integer");
    }
    if (StringRef Text = floatAt(At, true); *Style.FloatType && Text.ltrim("-0") != "")
      return fail(At, Text.end(), "write " + Text + ".0, or a float's bits in hexadecimal");
    auto Use = [&](const MCExpr *Value, const char *End) {
      int64_t Known;
      if (Value->evaluateAsAbsolute(Known)) {
        if (!Style.IsAddress)
          return integer(Node, P, Known, End, Next);
        Value = MCBinaryExpr::createAdd(MCSymbolRefExpr::create(Section, Ctx), Value, Ctx);
      }
      Progress Q = P;
      Q.Symbols[Node.Place[0].Field] = Value, Q.At = End;
      return Next(Q);
    };
    return (!Node.Glued && expression(At, Style.IsPlain, Use)) || expected(At, "a number");
  }

  bool constant(const Syntax &Node, const Progress &P, Rest Next) {
    const ConstantSet &Constants = *Current->Fields[Node.Place[0].Field].Constants;
    const char *At = skip(P.At);
    const char *Marked =
        *Constants.Marker ? text((Twine(Constants.Marker) + "(").str(), At, true) : nullptr;
    auto Go = [&](std::optional<Coded> Found, const MCExpr *Symbol, const char *End) {
      Progress Q = P;
      if (!Found)
        return fail(At, End, "this constant is out of range");
      int Field = Constants.LiteralField;
      if (Found->Literal && (Q.Symbols[Field] || (Symbol && Q.Written[Field]) ||
                             !store(Q, Field, Current->Fields[Field].Mask, *Found->Literal)))
        return fail(At, End, "an instruction has one literal, and this is a second one");
      if (Symbol)
        Q.Symbols[Field] = Symbol;
      const char *Closed = Marked ? text(")", End, true) : End;
      return Closed ? storeAndGo(Q, Node, Found->Code, Closed, Next) : expected(End, "`)`");
    };
    for (const Spelling &Name : Constants.Named)
      if (const char *End = Marked ? nullptr : text(Name.Text, At, false))
        return Go(Coded{Name.Value, std::nullopt}, nullptr, End);
    const char *Inner = Marked ? skip(Marked) : At;
    if (StringRef Text = floatAt(Inner, false); !Text.empty()) {
      std::optional<uint64_t> Bits = floatBits(Text, Constants.FloatType);
      std::optional<Coded> Found = Bits ? codeFor(Constants, *Bits, Marked) : std::nullopt;
      bool Refused = Found && Found->Literal && !Constants.FloatLiterals;
      return Go(Refused ? std::nullopt : Found, nullptr, Text.end());
    }
    auto Use = [&](const MCExpr *Value, const char *End) {
      int64_t Known;
      return Value->evaluateAsAbsolute(Known) ? Go(codeFor(Constants, Known, Marked), nullptr, End)
                                              : Go(codeFor(Constants, 0, true), Value, End);
    };
    return expression(Inner, false, Use) || expected(At, "a number");
  }

  std::optional<Fields> finish(const Progress &P) {
    const char *At = skip(P.At), *End = Line.end();
    if (tables().OptionalCommas && peek(At) == ',')
      At = skip(At + 1);
    if (peek(At))
      return expected(At, "the end of the line"), std::nullopt;
    Fields Found(Set);
    Found.start(tables().Opcodes[Current->Op]);
    uint64_t *Values = Found.Inst.fields;
    ArrayRef<FieldInfo> Infos = Current->Fields;
    for (unsigned I = 0; I < Infos.size(); I++)
      Values[I] = P.Values[I] | (Infos[I].Usual & ~P.Written[I]), Found.Symbols[I] = P.Symbols[I];
    for (unsigned I = 0; I < Infos.size(); I++)
      if (Infos[I].TiedTo >= 0)
        Values[I] = Values[Infos[I].TiedTo];
    for (auto [Node, Where, Wanted] : P.Checks)
      if (int64_t Value = Node->Test(Values); Wanted < 0 ? !Value : Value != Wanted)
        return fail(Where, End + 1, Wanted < 0 ? Node->Text : "this register has the wrong size"),
               std::nullopt;
    uint8_t Bytes[GPU_MAX_BYTES];
    if (!Found.encode(Bytes))
      return fail(Line.begin(), End + 1, "no encoding holds these operands together"), std::nullopt;
    return Found;
  }
};

using FormsByMnemonic = StringMap<SmallVector<const Form *, 2>>;

const FormsByMnemonic &formsOf(const InstructionSet &Set) {
  static const std::vector<FormsByMnemonic> All = [] {
    std::vector<FormsByMnemonic> Made(tables().Sets.size());
    for (const InstructionSet &Each : tables().Sets)
      for (const Form &Entry : Each.Forms)
        Made[Each.Index][Entry.Mnemonic].push_back(&Entry);
    return Made;
  }();
  return All[Set.Index];
}

} // namespace

std::optional<Fields> parseLine(const InstructionSet &Set, StringRef Line, ExpressionReader Read,
                                const MCSymbol *Section, MCContext &Ctx, ParseFailure &Failure) {
  constexpr size_t LongestMnemonic = 256, LongestPrefix = 1000;
  Failure = {Line.begin(), "the processor has no instruction of this name"};
  LineParser Parser(Set, Line, Read, Section, Ctx, Failure);
  const FormsByMnemonic &Forms = formsOf(Set);
  size_t Starts = tables().HasPrefixes ? std::min(Line.size(), LongestPrefix) : 1;
  for (size_t Start = 0; Start < Starts; Start++) {
    std::string Word = Line.substr(Start, LongestMnemonic).take_until(isSpace).lower();
    for (size_t Length = Word.size() + 1; Length-- > (Start ? 1 : 0);)
      if (auto Found = Forms.find(StringRef(Word).take_front(Length)); Found != Forms.end())
        for (const Form *Candidate : Found->second)
          if (std::optional<Fields> Parsed = Parser.parse(*Candidate))
            return Parsed;
  }
  return std::nullopt;
}

} // namespace llvm::gpu
