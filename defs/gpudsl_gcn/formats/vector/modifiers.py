"""Source and output modifiers, and the other small operands that follow the registers."""

# isort: skip_file
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Annotated, TypeAlias

from gpudsl import (
    Absent, Bits, Condition, F, Imm, InRange, Kind, PartlyWritten, Satisfies, Spelled, T, Value,
    allow, const, fold, i1, i32, operand,
)  # fmt: skip
from gpudsl.nodes import fabs, fmaxnum, fminnum, fmul, fneg
from gpudsl.syntax import (
    Spelling, assign, constant, flag, names, number, one_of, register, require, seq,
)  # fmt: skip

from ...execution import FLUSHES, NOT_IEEE

OFF, ON, ZERO = const(i1, 0), const(i1, 1), const(i32, 0)
ABSENT: list[Kind] = [Absent()]
PART: list[Kind] = [PartlyWritten()]

Clamp: TypeAlias = Annotated[Imm[i1], Spelled(lambda x: names(x, {1: "clamp", 0: ("", "noclamp")}))]
_SCALES = {0: ("mul:1", "div:1"), 1: "mul:2", 2: "mul:4", 3: "div:2"}
OMod: TypeAlias = Annotated[Imm[i32], InRange(0, 3), Spelled(lambda x: names(x, _SCALES))]
High: TypeAlias = Annotated[Imm[i1], Spelled(lambda x: flag(x, "high"))]

ByteSel: TypeAlias = Annotated[Imm[i32], InRange(0, 3), Spelled(lambda x: ("byte_sel:", x))]
ScaleSel: TypeAlias = Annotated[Imm[i32], InRange(0, 15), Spelled(lambda x: ("scale_sel:", x))]


def _truth_table(x: Bits) -> Spelling:
    return "bitop3:", one_of(number(x, 0, 10), number(x, radix=16))


TruthTable: TypeAlias = Annotated[Imm[i32], InRange(0, 255), Spelled(_truth_table)]
"""Bit `a << 2 | b << 1 | c` is the result where the sources' bits are a, b and c."""

FOLDING = Spelled(lambda x: one_of(register(x), constant(x, folds=True)))
"""A float source with no modifier bits, where `neg(1.0)` is the constant -1.0."""


def labelled(name: str) -> Spelled:
    """`name:3`."""
    return Spelled(lambda x: (f"{name}:", x))


def exists(bits: Bits) -> bool:
    """Whether the instruction has this operand. An absent one is a constant."""
    return not isinstance(bits.expr, int)


def present(operands: Mapping[str, Bits]) -> dict[str, Bits]:
    return {name: bits for name, bits in operands.items() if exists(bits)}


def signed(value: Spelling, in_register: Spelling, neg: Bits, abs_: Bits) -> Spelling:
    """`-|v1|`. A negated constant is `neg(1.0)`, since `-1.0` is another constant."""
    if not exists(neg):
        return value
    magnitude, after_minus = value, in_register
    if exists(abs_):
        bars = assign(abs_, 1), one_of(("|", value, "|"), ("abs(", value, ")"))
        magnitude = one_of((assign(abs_, 0), value), bars)
        after_minus = one_of((assign(abs_, 0), in_register), bars)
    negated = one_of(("-", after_minus), ("neg(", magnitude, ")"))
    return one_of((assign(neg, 0), magnitude), (assign(neg, 1), negated))


@operand
class Source(Value[T]):
    """A source with the bits that clear and then flip its sign."""

    value: Value[T]
    neg: Imm[i1] = OFF
    abs: Imm[i1] = OFF

    def asm(self) -> Spelling:
        return signed("$value", register(self.value.bits), self.neg.bits, self.abs.bits)


@operand
class FloatSource(Source[F]):
    """A source into which the selector folds fneg and fabs: LLVM's VOP3Mods."""

    def matches(self) -> Value[F]:
        return fold(self.neg, fold(self.abs, self.value, fabs), fneg)


@operand
class Extended(Value[T]):
    """An integer whose selected byte or word may be extended with its sign."""

    value: Value[T]
    sext: Imm[i1] = OFF

    def asm(self) -> Spelling:
        sext = self.sext.bits
        return one_of((assign(sext, 0), "$value"), (assign(sext, 1), "sext($value)"))


@cache
def half(name: str, bit: int, scalar: bool = False, modifiers: bool = False) -> Spelling:
    """A VGPR whose half a bit of op_sel chooses: `v1.h`. Without a suffix, op_sel says which."""
    code = Bits(name, 9)
    suffix = one_of(names(Bits("op_sel", 4)(bit), [".l", ".h"]), "")
    in_register = value = seq(register(code), suffix)
    if scalar:
        is_vector = require(code >= 256, "only a VGPR has halves")
        in_register = one_of((register(code), is_vector, suffix), register(code))
        value = one_of(in_register, constant(code))
    if not modifiers:
        return value
    return signed(value, in_register, Bits(f"{name}_neg", 1), Bits(f"{name}_abs", 1))


MODIFIERS_READ_MODE = allow(
    "behaviour-read-unstated", "only omod and clamp read the mode, so LLVM leaves it out"
)

_OMOD_APPLIES = (Condition("shader"), NOT_IEEE, FLUSHES, Condition("no_signed_zeros"))
"""The hardware ignores omod in IEEE mode, which only shaders start without, and where denormals
are kept. It also turns -0 into 0."""


def scaled_and_clamped(value: Value[F], clamp: Imm[i1], omod: Imm[i32]) -> Value[F]:
    """What omod and then clamp make of a float. Clamping takes a NaN to 0."""
    vt = value.value_type

    def times(factor: float) -> Callable[[Value[F]], Value[F]]:
        return lambda x: fmul(x, const(vt, factor)).where(*_OMOD_APPLIES)

    scaled = fold(omod, value, times(2.0), times(4.0), times(0.5))
    return fold(clamp, scaled, lambda x: fminnum(fmaxnum(x, const(vt, 0.0)), const(vt, 1.0)))


def bit_list(name: str, entries: Sequence[Bits | None], unused: int = 0) -> Spelling:
    """`op_sel:[1,0,1]`. An entry of None is always 0, and so is one that is left out.

    Up to four may be written: those after the last as 0, or as the value that their bits have.
    """
    spare = one_of(",0", f",{unused}", "")
    rest: Spelling = "]"
    if len(entries) < 4:
        rest = one_of("]", (*[spare] * (4 - len(entries)), "]"))
    for index in reversed(range(len(entries))):
        bit = entries[index]
        rest = ("0" if bit is None else number(bit), rest)
        if index:
            zeros = [assign(later, 0) for later in entries[index:] if later is not None]
            rest = one_of((",", rest), (*zeros, "]"))
    return f"{name}:[", rest


@cache
def op_sel(*entries: int | None) -> list[Kind]:
    """VOP3's op_sel, listing these bits: 0 to 2 choose the sources' halves, and 3 the result's."""
    unlisted = [n for n in range(4) if n not in entries]

    def spelling(x: Bits) -> Spelling:
        listed = bit_list("op_sel", [None if n is None else x(n) for n in entries])
        return *(assign(x(n), 0) for n in unlisted), listed

    spare = sum(1 << n for n in unlisted)
    return [InRange(0, 15), Satisfies(lambda x: x & spare == 0), Spelled(spelling)]
