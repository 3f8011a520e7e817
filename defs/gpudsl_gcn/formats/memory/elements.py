"""What an access moves, and what an atomic does, in whichever family."""

from collections.abc import Callable
from dataclasses import KW_ONLY
from typing import Generic, TypeVar

from gpudsl import (
    T,
    U,
    Value,
    ValueType,
    f32,
    f64,
    i8,
    i16,
    i32,
    i64,
    profile,
    v2f16,
    v2f32,
    v2f64,
    v2i32,
    v2i64,
    v3i32,
    v4i32,
    v8i32,
    v16i32,
)
from gpudsl.nodes import add, and_, or_, smax, smin, sub, umax, umin, usubsat, xor

from ...behaviours.atomics import (
    by_pair,
    counted_down,
    counted_up,
    float_least,
    float_most,
    float_sum,
    if_equal,
    if_equal_float,
    less_if_enough,
    marked_words,
    replaced,
)
from ...meanings import Binary, rev
from ...types import v2bf16, v32i32

_T_co = TypeVar("_T_co", bound=ValueType, covariant=True)


@profile
class Element(Generic[_T_co]):
    vt: type[_T_co]
    """The type of its registers."""
    text: str
    _: KW_ONLY
    partial: bool = False
    """A load of it leaves part of its registers as they were."""
    stored: type[ValueType] | None = None
    """What memory holds. With none, what an access of it does is not described."""
    signed: bool = False
    half: int | None = None
    """The half of a register in which it lies."""


UBYTE = Element(i32, "a byte, zero-extended,", stored=i8)
SBYTE = Element(i32, "a byte, sign-extended,", stored=i8, signed=True)
USHORT = Element(i32, "16 bits, zero-extended,", stored=i16)
SSHORT = Element(i32, "16 bits, sign-extended,", stored=i16, signed=True)
BYTE = Element(i32, "a byte", stored=i8)
SHORT = Element(i32, "16 bits", stored=i16)
DWORD = Element(i32, "a word", stored=i32)
DWORDX2 = Element(v2i32, "two words", stored=v2i32)
DWORDX3 = Element(v3i32, "three words", stored=v3i32)
DWORDX4 = Element(v4i32, "four words", stored=v4i32)
BLOCK = Element(v32i32, "those of 32 words that the bits of m0 choose", partial=True)
DWORDX8 = Element(v8i32, "eight words", stored=v8i32)
DWORDX16 = Element(v16i32, "sixteen words", stored=v16i32)

UBYTE_LO = Element(i32, "a byte, zero-extended in the low half of a register,", stored=i8, half=0)
UBYTE_HI = Element(i32, "a byte, zero-extended in the high half of a register,", stored=i8, half=1)
SBYTE_LO = Element(
    i32, "a byte, sign-extended in the low half of a register,", stored=i8, signed=True, half=0
)
SBYTE_HI = Element(
    i32, "a byte, sign-extended in the high half of a register,", stored=i8, signed=True, half=1
)
BYTE_HI = Element(i32, "the third byte of a register", stored=i8, half=1)
SHORT_LO = Element(i32, "the low half of a register", stored=i16, half=0)
SHORT_HI = Element(i32, "the high half of a register", stored=i16, half=1)


@profile
class Tile(Element[T]):
    """Each lane loads part of a row of a tile, and gets part of a column."""

    bits: int
    """Of one value."""
    columns: int
    """As many lanes share the tile."""


def _tile(vt: type[T], stored: type[ValueType], bits: int, columns: int) -> Tile[T]:
    values = "bytes" if bits == 8 else f"{bits}-bit values"
    return Tile(vt, f"a tile of {values}, transposed,", bits, columns, stored=stored)


TR4_B64_BY_16 = _tile(v2i32, v2i32, 4, columns=16)
TR6_B96_BY_16 = _tile(v3i32, v3i32, 6, columns=16)
TR8_B64_BY_16 = _tile(v2i32, v2i32, 8, columns=16)
TR16_B64_BY_16 = _tile(v2i32, v2i32, 16, columns=16)
TR8_B64 = _tile(v2i32, v2i32, 8, columns=8)
TR16_B128 = _tile(v4i32, v4i32, 16, columns=8)
# With 64 lanes the first 32 load, and the others get the second half of each column.
TR8_B32 = _tile(i32, v2i32, 8, columns=8)
TR16_B64 = _tile(v2i32, v4i32, 16, columns=8)
# gfx12.5 gives the rows of these to the lanes in orders that are not described.
TR4_B64 = Element(v2i32, "a tile of 4-bit values, transposed,")
TR6_B96 = Element(v3i32, "a tile of 6-bit values, transposed,")
TR8_B64_BY_FOURS = Element(v2i32, "a tile of bytes, transposed,")

# A buffer converts these between its own format and 32 bits, or 16.
X = Element(i32, "one converted component")
XY = Element(v2i32, "two converted components")
XYZ = Element(v3i32, "three converted components")
XYZW = Element(v4i32, "four converted components")
D16_X = Element(i32, "one converted 16-bit component", partial=True)
D16_XY = Element(i32, "two converted 16-bit components")
D16_XYZ = Element(v2i32, "three converted 16-bit components", partial=True)
D16_XYZW = Element(v2i32, "four converted 16-bit components")
D16_HI_X = Element(
    i32, "one converted 16-bit component, in the high half of a register,", partial=True
)
UNPACKED_XY = Element(v2i32, "two converted 16-bit components, a register each,")
UNPACKED_XYZ = Element(v3i32, "three converted 16-bit components, a register each,")
UNPACKED_XYZW = Element(v4i32, "four converted 16-bit components, a register each,")


@profile
class Change(Element[T], Generic[T, U]):
    """What an atomic does. A compare-and-swap's data is the new value and then the expected one."""

    old: type[U]
    """The type of the value in memory."""
    change: Callable[[Value[U], Value[T]], Value[U]] | None = None
    """What it leaves there, from that value and its data."""


def _by_value(vt: type[T], change: Binary[T] | None, text: str) -> Change[T, T]:
    return Change(vt, text, vt, change)


SWAP_B32 = _by_value(i32, replaced, "Replaces a 32-bit value")
ADD_U32 = _by_value(i32, add, "Adds to a 32-bit integer")
SUB_U32 = _by_value(i32, sub, "Subtracts from a 32-bit integer")
RSUB_U32 = _by_value(i32, rev(sub), "Takes from the data, and so replaces, a 32-bit integer")
MIN_I32 = _by_value(i32, smin, "Keeps the lesser of the data and a signed 32-bit integer")
MIN_U32 = _by_value(i32, umin, "Keeps the lesser of the data and an unsigned 32-bit integer")
MAX_I32 = _by_value(i32, smax, "Keeps the greater of the data and a signed 32-bit integer")
MAX_U32 = _by_value(i32, umax, "Keeps the greater of the data and an unsigned 32-bit integer")
AND_B32 = _by_value(i32, and_, "ANDs the data into 32 bits")
OR_B32 = _by_value(i32, or_, "ORs the data into 32 bits")
XOR_B32 = _by_value(i32, xor, "XORs the data into 32 bits")
INC_U32 = _by_value(i32, counted_up, "Counts up, wrapping to 0 after the data, a 32-bit integer")
DEC_U32 = _by_value(
    i32, counted_down, "Counts down, wrapping to the data after 0, a 32-bit integer"
)
CMPSWAP_B32 = Change(
    v2i32, "Replaces, if it is as expected, a 32-bit value", i32, by_pair(if_equal)
)
CSUB_U32 = _by_value(i32, usubsat, "Subtracts, stopping at 0, from a 32-bit integer")
COND_SUB_U32 = _by_value(
    i32, less_if_enough, "Subtracts, unless that would wrap, from a 32-bit integer"
)

SWAP_B64 = _by_value(i64, replaced, "Replaces a 64-bit value")
ADD_U64 = _by_value(i64, add, "Adds to a 64-bit integer")
SUB_U64 = _by_value(i64, sub, "Subtracts from a 64-bit integer")
RSUB_U64 = _by_value(i64, rev(sub), "Takes from the data, and so replaces, a 64-bit integer")
MIN_I64 = _by_value(i64, smin, "Keeps the lesser of the data and a signed 64-bit integer")
MIN_U64 = _by_value(i64, umin, "Keeps the lesser of the data and an unsigned 64-bit integer")
MAX_I64 = _by_value(i64, smax, "Keeps the greater of the data and a signed 64-bit integer")
MAX_U64 = _by_value(i64, umax, "Keeps the greater of the data and an unsigned 64-bit integer")
AND_B64 = _by_value(i64, and_, "ANDs the data into 64 bits")
OR_B64 = _by_value(i64, or_, "ORs the data into 64 bits")
XOR_B64 = _by_value(i64, xor, "XORs the data into 64 bits")
INC_U64 = _by_value(i64, counted_up, "Counts up, wrapping to 0 after the data, a 64-bit integer")
DEC_U64 = _by_value(
    i64, counted_down, "Counts down, wrapping to the data after 0, a 64-bit integer"
)
CMPSWAP_B64 = Change(
    v2i64, "Replaces, if it is as expected, a 64-bit value", i64, by_pair(if_equal)
)

ADD_F32 = _by_value(f32, float_sum, "Adds to an f32")
MIN_F32 = _by_value(f32, float_least, "Keeps the lesser of the data and an f32")
MAX_F32 = _by_value(f32, float_most, "Keeps the greater of the data and an f32")
CMPSWAP_F32 = Change(v2f32, "Replaces, if it is as expected, an f32", f32, by_pair(if_equal_float))
ADD_F64 = _by_value(f64, float_sum, "Adds to an f64")
MIN_F64 = _by_value(f64, float_least, "Keeps the lesser of the data and an f64")
MAX_F64 = _by_value(f64, float_most, "Keeps the greater of the data and an f64")
CMPSWAP_F64 = Change(v2f64, "Replaces, if it is as expected, an f64", f64, by_pair(if_equal_float))
PK_ADD_F16 = _by_value(v2f16, float_sum, "Adds to each of two f16")
PK_ADD_BF16 = _by_value(v2bf16, float_sum, "Adds to each of two bf16")
CONDXCHG32_B64 = _by_value(
    i64, marked_words, "Replaces, where the data's top bit is set, each of two words"
)
ORDERED_ADD_B64 = _by_value(
    i64, None, "Adds, when the turn in the data's low word has come, to a counter"
)
BARRIER_ARRIVE_B64 = _by_value(i64, None, "Counts the data as arrivals at a barrier")
