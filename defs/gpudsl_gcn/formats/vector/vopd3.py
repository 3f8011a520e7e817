"""VOPD3, the 96-bit form of a pair, and the multiclasses that make every form of an X.

The field of Y's third source holds a VGPR, a lane mask or a truth table, so X has a form for each.
"""

# isort: skip_file
from __future__ import annotations

from typing import Annotated, Generic

from gpudsl import (
    Bits, Features, Imm, InRange, Kinds, T, U, Value, ValueType, concat, f32,
    i1, i32, instruction, member, multiclass, no_pattern,
)  # fmt: skip
from gpudsl.syntax import Rule, Spelling, assign, constant, group, one_of, register, require, seq

from ...constants import VCSrc
from ...types import v2bf16
from .dual_operations import (
    SECOND_OPERATIONS, WITH_LITERAL, DualOperation, Takes, bank_rules, inline_floats, second_text,
)  # fmt: skip
from .modifiers import ABSENT, ZERO, Source, TruthTable, exists, signed
from .operands import MASK_SOURCE
from .packed_capabilities import VOPD3
from .packed_words import VOPD3Word
from .rules import FIRST_VGPR, at_most, scalar_count
from .vopd import NarrowForm, Paired, Vector

_BANKS = (4, 4, 4)
_SOURCES = ("src0", "vsrc1", "vsrc2")
_OWN_FORMS = (Takes.VGPR_AND_MASK, Takes.VGPR_AND_TRUTH_TABLE)


def _written(operation: DualOperation) -> tuple[str, ...]:
    """The sources that it has in VGPRs, but for the first, which may be scalar."""
    return _SOURCES[: {Takes.NOTHING: 1, Takes.TWO_VGPRS: 3}.get(operation.takes, 2)]


@instruction
class WideDual(Paired, Generic[T, U]):
    """Two independent operations at once. Y's result counts as read, as Y may add to it."""

    source: type[T]
    result: type[U]
    y_takes: Takes = Takes.TWO_VGPRS

    requires = (VOPD3,)

    def offered(self, cpu: Features) -> bool:
        return VOPD3 in cpu

    def seconds(self, cpu: Features) -> list[DualOperation]:
        others = [each for each in cpu[SECOND_OPERATIONS] if each.takes not in WITH_LITERAL]
        if self.y_takes in _OWN_FORMS:
            return [each for each in others if each.takes is self.y_takes]
        return [each for each in others if each.takes not in _OWN_FORMS]

    def kinds(self, cpu: Features) -> Kinds:
        found = dict(super().kinds(cpu))
        unread: list[str] = [f"{name}{side}_abs" for name in _SOURCES for side in "XY"]
        unread += [f"{name}X" for name in _SOURCES[len(_written(self.x)) :]]
        unread += [f"{name}X_neg" for name in _SOURCES[len(_written(self.x)) * self.x.negates :]]
        unread += [] if self.x.takes is Takes.VGPR_AND_MASK else ["maskX"]
        unread += [] if self.y_takes is Takes.TWO_VGPRS else ["vsrc2Y", "vsrc2Y_neg"]
        unread += [] if self.y_takes is Takes.VGPR_AND_MASK else ["maskY"]
        if self.y_takes is Takes.VGPR_AND_TRUTH_TABLE:
            unread += ["src0Y_neg", "vsrc1Y_neg"]
        else:
            unread += ["bitop3"]
        return found | dict.fromkeys(unread, ABSENT)

    def pattern(
        self,
        src0X: Annotated[Value[T], VCSrc, Source],
        vsrc1X: Annotated[Vector[T], Source],
        vsrc2X: Annotated[Vector[T], Source],
        maskX: Annotated[Value[i1], MASK_SOURCE],
        oldX: Value[U],
        opY: Annotated[Imm[i32], InRange(0, 63)],
        src0Y: Annotated[Value[f32], VCSrc, Source],
        vsrc1Y: Annotated[Vector[f32], Source],
        vsrc2Y: Annotated[Vector[f32], Source],
        maskY: Annotated[Value[i1], MASK_SOURCE],
        bitop3: TruthTable = ZERO,
    ) -> tuple[Vector[U], Vector[f32]]:
        no_pattern()

    def second_operands(self, y: DualOperation, cpu: Features, field: dict[str, Bits]) -> Spelling:
        if y.takes is Takes.VGPR_AND_MASK:
            return " $vdstY, $src0Y, $vsrc1Y, $maskY"
        if y.takes is Takes.VGPR_AND_TRUTH_TABLE:
            return seq(" $vdstY, $src0Y, $vsrc1Y", group("$bitop3"))
        items: list[Spelling] = [" $vdstY"]
        for name in _SOURCES:
            code, neg = field[f"{name}Y"], field[f"{name}Y_neg"]
            value: Spelling = register(code)
            if name == "src0":
                value = one_of(value, _inline(code, y.source, cpu))
            if name not in _written(y):
                items += [assign(code, FIRST_VGPR), assign(neg, 0)]
            elif y.negates:
                items += [", ", signed(value, register(code), neg, Bits(0))]
            else:
                items += [", ", value, assign(neg, 0)]
        return seq(*items)

    def asm(self, cpu: Features, **field: Bits) -> Spelling:
        written = [f"${name}X" for name in ("vdst", *_written(self.x))]
        written += ["$maskX"] if self.x.takes is Takes.VGPR_AND_MASK else []
        y = second_text(
            field["opY"], self.seconds(cpu), lambda y: self.second_operands(y, cpu, field), cpu
        )
        return f"{cpu.mnemonic(self)} {', '.join(written)} :: ", y

    def rules(self, cpu: Features, **field: Bits) -> list[Rule]:
        x, y = self.sides(cpu, field)
        is_wide = self.result.bits == 64
        scalars = [(x.src0, is_wide), (y.src0, False)]
        scalars += [(field[mask], False) for mask in ("maskX", "maskY") if exists(field[mask])]
        apart = x.vdst >> is_wide != y.vdst >> is_wide
        # llvm-mc compares the wrong operands of the bf16 dot product, whose banks are not known.
        x_unknown, y_unknown = (side.is_one(lambda op: op.source is v2bf16) for side in (x, y))
        return [
            require(apart, "the two results must be in different VGPRs"),
            *bank_rules(x, y, _BANKS, cpu, unless=x_unknown | y_unknown),
            at_most(2, scalar_count(scalars, has_null=True)),
        ]

    def encode(self, cpu: Features, opY: Bits, bitop3: Bits, **field: Bits) -> VOPD3Word:
        fields: dict[str, Bits] = {}
        for side in "XY":
            thirds = [field[f"vsrc2{side}"], field[f"mask{side}"], *[bitop3] * (side == "Y")]
            signs = [field[f"{name}{side}_neg"](0) for name in reversed(_SOURCES)]
            fields[f"vdst{side}"] = field[f"vdst{side}"](7, 0)
            fields[f"src0{side}"] = field[f"src0{side}"]
            fields[f"vsrc1{side}"] = field[f"vsrc1{side}"](7, 0)
            fields[f"vsrc2{side}"] = next(filter(exists, thirds), Bits(0))(7, 0)
            fields[f"neg{side}"] = concat(*signs)
        return VOPD3Word(opX=cpu.opcode(self), opY=opY, **fields)


def _inline(code: Bits, vt: type[ValueType], cpu: Features) -> Spelling:
    if vt.lanes == 1:
        return constant(code)
    is_integer = require(code < 240, "this is no inline constant of 16-bit floats")
    return one_of(inline_floats(code, vt, cpu), (constant(code), is_integer))


@multiclass
class WideForms(DualOperation):
    def wide(self, y_takes: Takes) -> WideDual[ValueType, ValueType] | None:
        if self.only_second or self.takes in WITH_LITERAL:
            return None
        return WideDual(self, self.source, self.result, y_takes)

    @member
    def e96(self) -> WideDual[ValueType, ValueType] | None:
        return self.wide(Takes.TWO_VGPRS)

    @member
    def e96_cndmask(self) -> WideDual[ValueType, ValueType] | None:
        return self.wide(Takes.VGPR_AND_MASK)

    @member
    def e96_bitop2(self) -> WideDual[ValueType, ValueType] | None:
        return self.wide(Takes.VGPR_AND_TRUTH_TABLE)


@multiclass
class DualInst(WideForms, NarrowForm):
    """The assembler takes VOPD where the operands fit it, and else VOPD3."""


@multiclass
class WideFirstDualInst(NarrowForm, WideForms):
    """The assembler tries VOPD3 first, as llvm-mc does for one operation."""
