"""The fields that the importer reads from each kind of record, under TableGen's own names.

`TdRegister` is TableGen's class `Register`, and so on.
Decoding into these skips every other field, and refuses a value of the wrong shape. A field that
some version from 14 to 22 lacks has a default, and `None` is TableGen's `?`.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import TypeAlias

from msgspec import Struct, defstruct, field

from gpudsl.diagnostics import Source


class _Tagged(Struct, frozen=True, gc=False, tag_field="kind"):
    pass


class Def(_Tagged, frozen=True, tag="def"):
    """A reference to a record."""

    name: str = field(name="def")


class Dag(_Tagged, frozen=True, tag="dag"):
    operator: Value
    args: tuple[tuple[Value, str | None], ...] = ()
    name: str = ""
    printable: str = ""

    @property
    def head(self) -> str:
        """The name of its operator, if that is a record."""
        return self.operator.name if isinstance(self.operator, Def) else ""

    @property
    def values(self) -> tuple[Value, ...]:
        return tuple(value for value, _ in self.args)


class VarRef(_Tagged, frozen=True, tag="var"):
    var: str


class VarBit(_Tagged, frozen=True, tag="varbit"):
    var: str
    index: int


class Complex(_Tagged, frozen=True, tag="complex"):
    """An expression that TableGen left unresolved."""

    printable: str = ""


_Item: TypeAlias = int | str | None | Def | Dag | VarRef | VarBit | Complex
Value: TypeAlias = _Item | tuple[_Item | tuple[_Item, ...], ...]
Bits: TypeAlias = tuple[int | None | VarRef | VarBit | Complex, ...]
Refs: TypeAlias = tuple[Def, ...]

_PLACE = re.compile(r"(.*):(\d{1,9})")


def number(bits: tuple[object, ...]) -> int:
    """The value of a `bits<n>`, with 0 for what is not set."""
    return sum(1 << index for index, bit in enumerate(bits) if bit == 1)


def names(defs: Refs | None) -> tuple[str, ...]:
    return tuple(each.name for each in defs or ())


def numbers_named(class_name: str, fields: Iterable[str]) -> type[Struct]:
    """For `Dump.decode`: fields of a class that a table lists, each a number or `?`."""
    return defstruct(class_name, [(name, int | None, None) for name in fields], gc=False)


def one_field(name: str) -> type[Struct]:
    """For `Dump.decode`: a field that the user names, as `value`."""
    return defstruct("Register", [("value", Value, field(name=name, default=None))], gc=False)


class TdRecord(Struct, frozen=True, kw_only=True, gc=False):
    name: str = field(name="!name")
    anonymous: bool = field(name="!anonymous", default=False)
    superclasses: tuple[str, ...] = field(name="!superclasses", default=())
    locs: tuple[str, ...] = field(name="!locs", default=())

    @property
    def places(self) -> tuple[Source, ...]:
        """Its `def`, then each `defm` on the way out. Older dumps have none."""
        found = filter(None, map(_PLACE.fullmatch, self.locs))
        return tuple(Source(place[1], int(place[2])) for place in found)

    @property
    def source(self) -> Source | None:
        return next(iter(self.places), None)


class TdTarget(TdRecord, frozen=True):
    InstructionSet: Def
    AssemblyWriters: Refs = ()
    AssemblyParsers: Refs = ()
    AssemblyParserVariants: Refs = ()
    AllowRegisterRenaming: int = 0


class TdInstrInfo(TdRecord, frozen=True):
    guessInstructionProperties: int = 1
    isLittleEndianEncoding: int = 0
    noNamedPositionallyEncodedOperands: int | None = None
    useDeprecatedPositionallyEncodedOperands: int | None = None

    @property
    def places_by_position(self) -> bool:
        """Whether a field that names no operand takes the next one, as in older LLVM."""
        if self.useDeprecatedPositionallyEncodedOperands is not None:
            return bool(self.useDeprecatedPositionallyEncodedOperands)
        return self.noNamedPositionallyEncodedOperands is not None


class TdAsmParser(TdRecord, frozen=True):
    AllowDuplicateRegisterNames: int = 0
    ShouldEmitMatchRegisterName: int = 1


class TdAsmOperandClass(TdRecord, frozen=True):
    Name: str | None = None
    RenderMethod: str | None = None


class TdInstAlias(TdRecord, frozen=True):
    AsmString: str
    ResultInst: Dag
    EmitPriority: int = 1
    Predicates: Refs | None = ()


class TdMnemonicAlias(TdRecord, frozen=True):
    FromMnemonic: str
    ToMnemonic: str
    Predicates: Refs | None = ()


class TdAsmWriter(TdRecord, frozen=True):
    Variant: int = 0


class TdAsmParserVariant(TdRecord, frozen=True):
    CommentDelimiter: str = ""


class TdValueType(TdRecord, frozen=True):
    Size: int = 0


class TdHwModeSelect(TdRecord, frozen=True):
    Modes: Refs
    Objects: Refs


class TdHwMode(TdRecord, frozen=True):
    Features: str = ""
    Predicates: Refs = ()


class TdSubtargetFeature(TdRecord, frozen=True):
    Name: str
    Desc: str = ""
    Implies: Refs = ()


class TdProcessor(TdRecord, frozen=True):
    Name: str
    Features: Refs = ()


class TdPredicate(TdRecord, frozen=True):
    CondString: str | None = None
    AssemblerMatcherPredicate: int | None = 0
    AssemblerCondDag: Dag | None = None


class TdRegister(TdRecord, frozen=True):
    AsmName: str | None = ""
    AltNames: tuple[str, ...] = ()
    HWEncoding: Bits = ()
    SubRegs: Refs = ()
    SubRegIndices: Refs = ()


class TdRegisterTuples(TdRecord, frozen=True):
    SubRegs: tuple[Dag, ...]
    RegAsmNames: tuple[str, ...] = ()


class TdRegisterClass(TdRecord, frozen=True):
    MemberList: Dag
    RegTypes: Refs
    Size: int = 0


class TdSubRegIndex(TdRecord, frozen=True):
    Size: int = -1
    Offset: int = 0


class TdDAGOperand(TdRecord, frozen=True):
    MIOperandInfo: Dag | None = None
    DefaultOps: Dag | None = None
    PrintMethod: str | None = ""
    EncoderMethod: str | None = ""
    DecoderMethod: str | None = ""
    ParserMatchClass: Def | None = None


class TdOperand(TdRecord, frozen=True):
    Type: Def


class TdRegisterOperand(TdRecord, frozen=True):
    RegClass: Def


class TdInstructionEncoding(TdRecord, frozen=True):
    fields: tuple[str, ...] = field(name="!fields", default=())
    """Those declared with `field`, which may stay unset."""
    Inst: Bits | Dag | None = None
    Size: int | None = 0
    DecoderNamespace: str | None = ""
    DecoderMethod: str | None = ""


class TdInstruction(TdInstructionEncoding, frozen=True, kw_only=True):
    OutOperandList: Dag
    InOperandList: Dag
    Namespace: str = ""
    AsmString: str | None = ""
    AsmMatchConverter: str | None = ""
    PostEncoderMethod: str | None = ""
    TwoOperandAliasConstraint: str | None = ""
    Constraints: str | None = ""
    Pattern: tuple[Dag, ...] | None = None
    AddedComplexity: int = 0
    Predicates: Refs | None = ()
    Uses: Refs = ()
    Defs: Refs = ()
    TSFlags: Bits = ()
    EncodingInfos: Def | None = None
    Itinerary: Def | None = None
    SchedRW: Refs | None = None
    mayLoad: int | None = None
    mayStore: int | None = None
    hasSideEffects: int | None = None
    isCodeGenOnly: int = 0
    isAsmParserOnly: int = 0
    isUnpredicable: int = 0
    isPseudo: int = 0


class TdInstrMapping(TdRecord, frozen=True):
    FilterClass: str
    RowFields: tuple[str, ...]
    ColFields: tuple[str, ...]
    KeyCol: tuple[str, ...]
    ValueCols: tuple[tuple[str, ...], ...]


class TdPattern(TdRecord, frozen=True):
    PatternToMatch: Dag
    ResultInstrs: tuple[Dag, ...]
    Predicates: Refs | None = ()
    AddedComplexity: int = 0


class TdSDNode(TdRecord, frozen=True):
    Opcode: str
    TypeProfile: Def
    Properties: Refs = ()


class TdSDTypeProfile(TdRecord, frozen=True):
    NumResults: int
    NumOperands: int
    Constraints: Refs = ()


class TdSDTypeConstraint(TdRecord, frozen=True):
    OperandNum: int
    VT: Def | None = None
    OtherOperandNum: int | None = None
    OtherOpNum: int | None = None
    BigOperandNum: int | None = None


class TdIntrinsic(TdRecord, frozen=True):
    RetTypes: Refs
    ParamTypes: Refs
    IntrProperties: Refs = ()
    Properties: Refs = ()
    LLVMName: str = ""


class TdIntrinsicProperty(TdRecord, frozen=True):
    ArgNo: int = 0


class TdLLVMType(TdRecord, frozen=True):
    VT: Def
    Number: int | None = None


class TdComplexPattern(TdRecord, frozen=True):
    Ty: Def
    NumOperands: int
    SelectFunc: str = ""
    Properties: Refs = ()


class TdSDNodeXForm(TdRecord, frozen=True):
    XFormFunction: str = ""


class TdPatFrags(TdRecord, frozen=True):
    Operands: Dag
    Fragments: tuple[Dag, ...]
    PredicateCode: str | None = ""
    ImmediateCode: str | None = ""
    OperandTransform: Def | None = None
    HasOneUse: int | None = None
    HasNoUse: int | None = None
    IsUnindexed: int | None = None
    IsNonExtLoad: int | None = None
    IsAnyExtLoad: int | None = None
    IsSignExtLoad: int | None = None
    IsZeroExtLoad: int | None = None
    IsTruncStore: int | None = None
    MemoryVT: Def | None = None
    ScalarMemoryVT: Def | None = None
    AddressSpaces: tuple[int, ...] | None = None
    MinAlignment: int | None = None
