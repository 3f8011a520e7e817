"""Flags and typed attributes: what a target says about its instructions."""

from __future__ import annotations

import enum
from typing import Generic, NamedTuple, TypeVar

from gpudsl.lang.definitions import Definition
from gpudsl.lang.sites import fault

_Held = TypeVar("_Held", bound=int | enum.Enum)


class Flag(enum.Enum):
    """LLVM's MCID flags, but for the five that are inferred: see `Instruction.may_load`."""

    PreISelOpcode = enum.auto()
    Variadic = enum.auto()
    HasOptionalDef = enum.auto()
    Pseudo = enum.auto()
    Meta = enum.auto()
    Return = enum.auto()
    EHScopeReturn = enum.auto()
    Call = enum.auto()
    Barrier = enum.auto()
    Terminator = enum.auto()
    Branch = enum.auto()
    IndirectBranch = enum.auto()
    Compare = enum.auto()
    MoveImm = enum.auto()
    MoveReg = enum.auto()
    Bitcast = enum.auto()
    Select = enum.auto()
    DelaySlot = enum.auto()
    FoldableAsLoad = enum.auto()
    MayRaiseFPException = enum.auto()
    Predicable = enum.auto()
    NotDuplicable = enum.auto()
    ConvertibleTo3Addr = enum.auto()
    UsesCustomInserter = enum.auto()
    HasPostISelHook = enum.auto()
    Rematerializable = enum.auto()
    CheapAsAMove = enum.auto()
    ExtraSrcRegAllocReq = enum.auto()
    ExtraDefRegAllocReq = enum.auto()
    RegSequence = enum.auto()
    ExtractSubreg = enum.auto()
    InsertSubreg = enum.auto()
    Add = enum.auto()
    Trap = enum.auto()
    VariadicOpsAreDefs = enum.auto()
    Authenticated = enum.auto()


class AttributeValue(NamedTuple):
    attribute: Definition
    value: int


class Attribute(Definition, Generic[_Held]):
    """A target's own typed property of instructions, exported as bits of TSFlags.

    It holds a bool, an Enum's member or an int of `bits` bits, and lies above the attribute
    defined before it unless `shift` is given.

        UNIT = Attribute(Unit)
        SIN = Unary(f32, fsin, attributes=[UNIT(Unit.TRANSCENDENTAL)])
    """

    def __init__(
        self, kind: type[_Held], description: str = "", *, bits: int = 0, shift: int | None = None
    ) -> None:
        self.kind, self.description, self.shift = kind, description, shift
        self.members: list[enum.Enum] = list(kind) if issubclass(kind, enum.Enum) else []
        self.bits = bits or (1 if kind is bool else (len(self.members) - 1).bit_length() or 1)
        if kind is int and not bits:
            raise fault("attribute-range", "an int attribute needs its width", "give `bits=`")

    def __call__(self, value: _Held) -> AttributeValue:
        if not isinstance(value, self.kind):
            raise fault(
                "type-mismatch", f"this attribute holds {self.kind.__name__}, not {value!r}"
            )
        number = self.members.index(value) if isinstance(value, enum.Enum) else int(value)
        if not 0 <= number < 1 << self.bits:
            raise fault(
                "attribute-range", f"{number} does not fit the attribute's {self.bits} bits"
            )
        return AttributeValue(self, number)
