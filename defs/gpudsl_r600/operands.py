"""The operands of ALU instructions, in LLVM's order, and how llc spells them."""

from collections.abc import Sequence
from typing import Annotated, TypeAlias

from gpudsl import (
    Bits,
    Computed,
    Features,
    Imm,
    InRange,
    InRegister,
    Kind,
    Spelled,
    T,
    Value,
    ValueType,
    const,
    f32,
    fold,
    i1,
    i32,
    operand,
)
from gpudsl.nodes import fabs, fneg
from gpudsl.syntax import (
    Constants,
    Inline,
    LiteralSlot,
    Spelling,
    assign,
    constant,
    flag,
    names,
    one_of,
    register,
)
from gpudsl_r600.registers import (
    CHANNELS,
    LITERAL_SELECTOR,
    R600_Reg32,
    R600_Reg64,
    R600_Reg128,
    R600_TReg32,
    R600_TReg32_X,
)

OFF, ON, ZERO = const(i1, 0), const(i1, 1), const(i32, 0)

INLINE = (
    Inline(248, 0, "0.0"),
    Inline(249, 0x3F800000, "1.0"),
    Inline(250, 1, "1"),
    Inline(251, 0xFFFFFFFF, "(-1)"),  # a bare -1 is the constant 1 under `neg`
    Inline(252, 0x3F000000, "0.5"),
)
CONSTANTS = Constants(32, "f32", INLINE, LiteralSlot(LITERAL_SELECTOR))

Gpr: TypeAlias = Annotated[Value[T], InRegister(R600_TReg32, R600_Reg64, R600_Reg128)]
GprX: TypeAlias = Annotated[Value[T], InRegister(R600_TReg32_X, R600_Reg64, R600_Reg128)]
"""A fetch or an export names whole registers, so a single value lies in channel X."""
AnySource: TypeAlias = Annotated[Value[T], InRegister(R600_Reg32), CONSTANTS]
Unused: TypeAlias = Annotated[Imm[i32], InRange(0, 0)]
"""An operand in which LLVM's passes keep notes. No encoding holds it."""


def indexed(code: Bits, relative: Bits) -> Spelling:
    """A general register that the address register displaces."""
    bases = names(code(6, 0), [f"T({n} + AR.x)." for n in range(128)])
    return assign(relative, 1), assign(code(8, 7), 0), bases, names(code(10, 9), list(CHANNELS))


def source_name(code: Bits, relative: Bits) -> Spelling:
    inline = names(code, {each.code: each.text for each in INLINE})
    return one_of(indexed(code, relative), register(code), inline, constant(code))


@operand
class Source(Value[T]):
    """A source of an instruction that has one or two."""

    value: AnySource[T]
    neg: Imm[i1] = OFF
    rel: Imm[i1] = OFF
    abs: Imm[i1] = OFF
    sel: Unused = ZERO

    def asm(self) -> Spelling:
        name, bars = source_name(self.value.bits, self.rel.bits), flag(self.abs.bits, "|")
        return flag(self.neg.bits, "-"), bars, name, bars, flag(self.rel.bits, "+")


@operand
class Source3(Value[T]):
    """A source of an instruction that has three, and so no room for `abs`."""

    value: AnySource[T]
    neg: Imm[i1] = OFF
    rel: Imm[i1] = OFF
    sel: Unused = ZERO

    def asm(self) -> Spelling:
        name = source_name(self.value.bits, self.rel.bits)
        return flag(self.neg.bits, "-"), name, flag(self.rel.bits, "+")


@operand
class FloatSource(Source[f32]):
    def matches(self) -> Value[f32]:
        return fold(self.neg, fold(self.abs, self.value, fabs), fneg)


@operand
class FloatSource3(Source3[f32]):
    def matches(self) -> Value[f32]:
        return fold(self.neg, self.value, fneg)


def _source(value_type: type[ValueType], cpu: Features) -> Sequence[Kind]:
    return [FloatSource if value_type is f32 else Source]


def _source3(value_type: type[ValueType], cpu: Features) -> Sequence[Kind]:
    return [FloatSource3 if value_type is f32 else Source3]


Src: TypeAlias = Annotated[Value[T], Computed(_source)]
Src3: TypeAlias = Annotated[Value[T], Computed(_source3)]

OutputModifier: TypeAlias = Annotated[
    Imm[i32], InRange(0, 3), Spelled(lambda x: names(x, ["", " * 2.0", " * 4.0", " / 2.0"]))
]
PredicateSelect: TypeAlias = Annotated[
    Imm[i32],
    InRange(0, 3),
    Spelled(lambda x: names(x, {2: "Pred_sel_zero", 3: "Pred_sel_one", 0: ("", "Pred_sel_off")})),
]
_SWIZZLES = ["VEC_021/SCL_122", "VEC_120/SCL_212", "VEC_102/SCL_221", "VEC_201", "VEC_210"]
BankSwizzle: TypeAlias = Annotated[
    Imm[i32], InRange(0, 5), Spelled(lambda x: names(x, ["", *(f"BS:{s}" for s in _SWIZZLES)]))
]
Last: TypeAlias = Annotated[Imm[i1], Spelled(lambda x: names(x, {1: "*", 0: " "}))]


@operand
class Updates:
    update_exec_mask: Annotated[Imm[i1], Spelled(lambda x: flag(x, "ExecMask,"))] = OFF
    update_pred: Annotated[Imm[i1], Spelled(lambda x: flag(x, "Pred,"))] = OFF


@operand
class Scaling:
    """What only instructions of one or two sources can do to their result."""

    write: Annotated[Imm[i1], Spelled(lambda x: names(x, [" (MASKED)", ""]))] = ON
    omod: OutputModifier = ZERO


@operand
class Output:
    dst_rel: Annotated[Imm[i1], Spelled(lambda x: flag(x, "+"))] = OFF
    clamp: Annotated[Imm[i1], Spelled(lambda x: flag(x, "_SAT"))] = OFF


@operand
class Issue:
    """How a slot stands in its group. `last`, printed as `*`, ends the group."""

    last: Last = ON
    pred_sel: PredicateSelect = ZERO
    literal: Imm[i32] = ZERO
    bank_swizzle: BankSwizzle = ZERO
