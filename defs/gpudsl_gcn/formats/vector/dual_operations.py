"""The operations that VOPD pairs, and what the two of a pair may read together."""

# isort: skip_file
from __future__ import annotations

import enum
from collections.abc import Callable, Iterable, Sequence
from dataclasses import KW_ONLY
from typing import NamedTuple

from gpudsl import (
    Bits, Features, Field, Multiclass, Parameter, Value, ValueType, const, f32, i1, i32, if_else,
    multiclass, part,
)  # fmt: skip
from gpudsl.behaviour import is_constant, read, write
from gpudsl.syntax import Rule, Spelling, names, one_of, require

from ...behaviours.floats import ELEMENTS
from ...constants import constants
from ...registers import VCC_LO
from .computing import Operands, as_constant_of, number, signed_source
from .packed_capabilities import DUAL_MOVES_ANY_BANK, DUAL_SHARED_SOURCES
from .profiles import is_float
from .rules import FIRST_VGPR


class Takes(enum.Enum):
    """What an operation reads beside src0."""

    NOTHING = enum.auto()
    VGPR = enum.auto()
    TWO_VGPRS = enum.auto()
    VGPR_AND_RESULT = enum.auto()
    VGPR_AND_LITERAL = enum.auto()
    LITERAL_AND_VGPR = enum.auto()
    VGPR_AND_MASK = enum.auto()
    VGPR_AND_TRUTH_TABLE = enum.auto()


WITH_LITERAL = (Takes.VGPR_AND_LITERAL, Takes.LITERAL_AND_VGPR)


@multiclass
class DualOperation(Multiclass):
    source: type[ValueType]
    does: Callable[..., object]
    """Of its sources in the order in which they are written, and then of what is implied."""
    takes: Takes = Takes.VGPR
    _: KW_ONLY
    only_second: bool = False

    @property
    def result(self) -> type[ValueType]:
        return f32 if self.source.lanes == 2 else self.source

    @property
    def negates(self) -> bool:
        """Whether VOPD3 can negate its sources."""
        return is_float(self.source) and self.takes is not Takes.NOTHING

    def perform(self, side: str, operands: Operands) -> None:
        def source(name: str) -> Value[ValueType]:
            x = operands[name + side]
            if name == "src0" and x.value_type is f32 and self.source.lanes == 2:
                x = part(self.source, as_constant_of(ELEMENTS[self.source], f32, x, is_constant(x)))
            return signed_source(part(self.source, x), operands, name + side)

        result = operands["vdst" + side]
        sources: list[object] = [source("src0")]
        if self.takes is Takes.LITERAL_AND_VGPR:
            sources.append(operands["imm"])
        if self.takes is not Takes.NOTHING:
            sources.append(source("vsrc1"))
        if self.takes is Takes.TWO_VGPRS:
            sources.append(source("vsrc2"))
        elif self.takes is Takes.VGPR_AND_RESULT:
            sources.append(read(self.result, result))
        elif self.takes is Takes.VGPR_AND_LITERAL:
            sources.append(operands["imm"])
        elif self.takes is Takes.VGPR_AND_MASK:
            sources.append(read(i1, operands.get("mask" + side, VCC_LO)))
        elif self.takes is Takes.VGPR_AND_TRUTH_TABLE:
            sources += [const(i32, 0), number(operands, "bitop3")]
        found = self.does(*sources)
        assert isinstance(found, Value)
        write(result, found)


SECOND_OPERATIONS = Parameter[Sequence[DualOperation]]((), "what can be Y, in either form")


class Side(NamedTuple):
    """X or Y: the operations that it may be, by opcode, and its fields."""

    operations: dict[int, DualOperation]
    op: Bits
    vdst: Bits
    src0: Bits
    vsrc1: Bits
    vsrc2: Bits

    def is_one(self, test: Callable[[DualOperation], bool]) -> Bits:
        opcodes = [code for code, each in self.operations.items() if test(each)]
        return self.op.among(*opcodes) if opcodes else Bits(0, 1)

    def takes(self, *kinds: Takes) -> Bits:
        return self.is_one(lambda each: each.takes in kinds)

    def ports(self) -> list[tuple[Bits, Bits]]:
        """For each of the three ports, whether it reads a VGPR, and which."""
        moved, third = self.takes(Takes.LITERAL_AND_VGPR), self.takes(Takes.TWO_VGPRS)
        addend = if_else(moved, self.vsrc1, if_else(third, self.vsrc2, self.vdst))
        return [
            (self.src0 >= FIRST_VGPR, self.src0),
            (~self.takes(Takes.NOTHING, Takes.LITERAL_AND_VGPR), self.vsrc1),
            (self.takes(Takes.LITERAL_AND_VGPR, Takes.TWO_VGPRS, Takes.VGPR_AND_RESULT), addend),
        ]


def bank_rules(
    x: Side, y: Side, banks: Sequence[int], cpu: Features, unless: Field = 0
) -> list[Rule]:
    """Each port has so many banks, and can read one VGPR from each."""
    is_wide = any(each.source.bits == 64 for each in x.operations.values())
    found: list[Rule] = []
    for n, ((x_reads, a), (y_reads, b)) in enumerate(zip(x.ports(), y.ports(), strict=True)):
        # A pair starts at an even number, and so lies in two banks that differ in bit 0 alone.
        clash = x_reads & y_reads & ((a ^ b) & banks[n] - 1 - is_wide == 0)
        if DUAL_SHARED_SOURCES in cpu and not is_wide:
            clash &= a != b
        if DUAL_MOVES_ANY_BANK in cpu:
            clash &= ~(x.takes(Takes.NOTHING) & y.takes(Takes.NOTHING))
        message = f"the two src{n} must be in different VGPR banks: their numbers modulo {banks[n]}"
        found.append(require((clash == 0) | unless, message))
    return found


def numbered(operations: Iterable[DualOperation], cpu: Features) -> dict[int, DualOperation]:
    return {cpu.opcode(each): each for each in operations}


def second_text(
    opY: Bits,
    operations: Iterable[DualOperation],
    operands: Callable[[DualOperation], Spelling],
    cpu: Features,
) -> Spelling:
    """Y's mnemonic and operands. Operations whose operands are alike share an alternative."""
    alike: dict[Spelling, dict[int, str]] = {}
    for each in operations:
        alike.setdefault(operands(each), {})[cpu.opcode(each)] = cpu.mnemonic(each)
    return one_of(*((names(opY, mnemonics), text) for text, mnemonics in alike.items()))


def inline_floats(code: Bits, vt: type[ValueType], cpu: Features) -> Spelling:
    """For Y's source, whose own constants are those of f32, when it is a pair of this type."""
    floats = [each for each in constants(vt, cpu).inline if each.code >= 240]
    return names(code, {each.code: (each.text, hex(each.value)) for each in floats})
