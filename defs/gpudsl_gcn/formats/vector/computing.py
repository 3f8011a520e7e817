"""What the modifiers do, said once: to the sources on the way in, and to the result."""

# isort: skip_file
from collections.abc import Mapping
from typing import TypeAlias

from gpudsl import F, G, I, Imm, T, U, Value, ValueType, const, i1, i8, i16, i32, pack, part
from gpudsl.behaviour import (
    bit, choose, equal, field, nonzero, piece, read, resized, routine, write,
)  # fmt: skip
from gpudsl.nodes import fadd, fmaxnum, fminnum, fmul, select

from ...behaviours.floats import ELEMENTS, NAN, is_among
from ...constants import inline_float_bits
from ...execution import DX10_CLAMP, GPR_INDEXING, IEEE, mode_bit
from ...meanings import Word
from ...registers import M0
from .modifiers import exists

Operands: TypeAlias = Mapping[str, Value[ValueType]]
"""All of an instruction's, by their flat names."""


def has(operands: Operands, name: str) -> bool:
    return name in operands and not (isinstance(x := operands[name], Imm) and not exists(x.bits))


def switch(operands: Operands, name: str) -> Value[i1]:
    """A modifier of one bit, which is off where the instruction lacks it."""
    return read(i1, operands[name]) if name in operands else const(i1, 0)


def number(operands: Operands, name: str) -> Word:
    return read(i32, operands[name]) if name in operands else const(i32, 0)


@routine(ambient=True)
def vgpr_offset(operand: int, is_vgpr: Value[i1]) -> Word:
    """What the index mode adds to the number of source 0, 1 or 2, or with 3 of the result."""
    m0 = read(i32, M0)
    offset = select(bit(m0, 12 + operand), field(m0, 7, 0), const(i32, 0))
    return select(mode_bit(GPR_INDEXING) & is_vgpr, offset, const(i32, 0))


@routine
def with_signs(x: Value[T], neg: Value[i1], abs_: Value[i1]) -> Value[T]:
    """`abs` clears the top bit of each element, and then `neg` flips it."""
    vt = x.value_type
    size = vt.bits // vt.lanes
    unit = i16 if size == 16 else i32
    words = [part(unit, x, n) for n in range(vt.bits // unit.bits)]
    for n in range(size // unit.bits - 1, len(words), size // unit.bits):
        top = 1 << unit.bits - 1
        cleared = select(abs_, words[n] & top - 1, words[n])
        words[n] = select(neg, cleared ^ top, cleared)
    return pack(vt, *words)


def signed_source(x: Value[T], operands: Operands, name: str) -> Value[T]:
    if not has(operands, f"{name}_neg"):
        return x
    return with_signs(x, switch(operands, f"{name}_neg"), switch(operands, f"{name}_abs"))


@routine
def as_constant_of(vt: type[F], typed: type[G], x: Value[T], is_constant: Value[i1]) -> Word:
    """A source whose inline constants were read as those of one float, and mean another's."""
    word = read(i32, x)
    found = word
    for read_as, meant in zip(inline_float_bits(typed), inline_float_bits(vt), strict=True):
        found = select(is_constant & equal(word, read_as), const(i32, meant), found)
    return found


@routine
def chosen_halves(x: Value[T], op_sel: Value[i1], op_sel_hi: Value[i1], neg: Word) -> Value[T]:
    """What the low and the high operation read of a source: either half, perhaps negated."""
    vt = x.value_type
    unit = i16 if vt.bits == 32 else i32
    halves = (piece(unit, x, high) for high in (op_sel, op_sel_hi))
    return pack(vt, *(with_signs(y, bit(neg, n), const(i1, 0)) for n, y in enumerate(halves)))


@routine
def with_omod(x: Value[F], omod: Word) -> Value[F]:
    """Times 2, 4 or 0.5, with -0 made 0. In IEEE mode or with denormal results, it does nothing."""
    vt = x.value_type
    factor = choose(omod - 1, const(vt, 2), const(vt, 4), const(vt, 0.5))
    applies = nonzero(omod) & ~mode_bit(IEEE) & ~mode_bit(5 if vt.bits == 32 else 7)
    return select(applies, fadd(fmul(x, factor), const(vt, 0)), x)


@routine
def with_clamp(x: Value[F], clamp: Value[i1]) -> Value[F]:
    """Within 0 and 1. A NaN becomes 0 if the mode says so."""
    vt = x.value_type
    within = fminnum(fmaxnum(x, const(vt, 0)), const(vt, 1))
    return select(clamp, select(~mode_bit(DX10_CLAMP) & is_among(x, NAN), x, within), x)


def finished(result: Value[T], operands: Operands) -> Value[T]:
    """Each float of a result under omod, and then under clamp."""
    vt = result.value_type
    if vt not in ELEMENTS or not (has(operands, "omod") or has(operands, "clamp")):
        return result
    found = [part(ELEMENTS[vt], result, n) for n in range(vt.lanes)]
    if has(operands, "omod") and vt.lanes == 1:
        found = [with_omod(x, number(operands, "omod")) for x in found]
    if has(operands, "clamp"):
        found = [with_clamp(x, switch(operands, "clamp")) for x in found]
    return pack(vt, *found)


@routine
def sdwa_source(word: Word, which: Word, extends: Value[i1]) -> Word:
    """A byte, a half or the whole, extended with zeros or with its sign."""

    def extended(x: Value[I]) -> Word:
        return select(extends, resized(i32, x, signed=True), resized(i32, x))

    byte, half = extended(piece(i8, word, which)), extended(piece(i16, word, which & 1))
    return choose(which, *[byte] * 4, *[half] * 2, word)


@routine
def sdwa_result(new: Word, old: Word, which: Word, unused: Word) -> Word:
    """In a byte or a half, with zeros, its sign or the old bits round it."""
    is_half = bit(which, 2)
    shift = select(is_half, (which & 1) * 16, which * 8)
    mask = select(is_half, const(i32, 0xFFFF), const(i32, 0xFF)) << shift
    extended = sdwa_source(new, which & 4, const(i1, 1)) << shift
    placed = choose(unused, extended & mask, extended, extended & mask | old & ~mask)
    return select(equal(which, 6), new, placed)


def write_half(vdst: Value[T], value: Value[U], high: Value[i1] | int) -> None:
    """The register's other half stays."""
    write(piece(value.value_type, read(i32, vdst), high), value)
