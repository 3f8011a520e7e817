"""What a matrix instruction multiplies: the shape, the elements, and a lane's share of them."""

# isort: skip_file
from __future__ import annotations

import enum
from dataclasses import KW_ONLY
from typing import TypeVar

from gpudsl import (
    Attribute, Instruction, Multiclass, ValueType, allow, bf16, f16, f32, f64, i32, multiclass,
)  # fmt: skip

from ...types import TYPES

_Form = TypeVar("_Form", bound=Instruction)

SPARSE = "Half of A is zeros, and an index says which half. The result is the addend too."
SCALED = "Each run of A and of B along K is first multiplied by its own scale."
AFTER_SCALES = (
    allow(
        "encoding-prefix",
        "a scaled product is the load of its scales and then the product; the longer match wins",
    ),
)


class Element(enum.Enum):
    """A matrix's elements: how many bits each has, and the type that registers hold them in."""

    NONE = 0, i32, "nothing"
    F64 = 64, f64, "f64"
    F32 = 32, f32, "f32"
    XF32 = 32, f32, "f32 with a 10-bit significand"
    F16 = 16, f16, "f16"
    BF16 = 16, bf16, "bf16"
    FP8 = 8, i32, "fp8"
    BF8 = 8, i32, "bf8"
    F8F6F4 = 8, i32, "floats of 8, 6 or 4 bits"
    F4 = 4, i32, "fp4"
    I32 = 32, i32, "i32"
    I8 = 8, i32, "i8"
    IU8 = 8, i32, "signed or unsigned bytes"
    IU4 = 4, i32, "signed or unsigned nibbles"

    def __init__(self, bits: int, held_as: type[ValueType], text: str) -> None:
        self.size, self.held_as, self.text = bits, held_as, text

    def vector(self, count: int) -> type[ValueType]:
        """The type of so many elements, which take at least one register."""
        bits = max(count * self.size, 32)
        if bits == self.held_as.bits:
            return self.held_as
        wanted = f"v{bits // self.held_as.bits}{self.held_as.__name__}"
        return next(vt for vt in TYPES[bits // 32] if vt.__name__ == wanted)


F64, F32, XF32, F16, BF16 = Element.F64, Element.F32, Element.XF32, Element.F16, Element.BF16
FP8, BF8, F8F6F4, F4 = Element.FP8, Element.BF8, Element.F8F6F4, Element.F4
I32, I8, IU8, IU4 = Element.I32, Element.I8, Element.IU8, Element.IU4

MATRIX_M = Attribute(int, "the rows of a matrix product's A and result", bits=6)
MATRIX_N = Attribute(int, "the columns of its B and result", bits=6)
MATRIX_K = Attribute(int, "the columns of its A and the rows of its B", bits=8)
MATRIX_BLOCKS = Attribute(int, "how many such products it makes at once", bits=5)
MATRIX_A = Attribute(Element, "the elements of its A")
MATRIX_B = Attribute(Element, "the elements of its B")


@multiclass
class MatrixProduct(Multiclass):
    """D = A * B + C. The fields come in the order of the manual's mnemonics."""

    d: Element
    shape: tuple[int, int, int]
    """M, N and K: A is M x K, B is K x N, and C and D are M x N."""
    a: Element
    other: Element | None = None
    """B's elements, where they are not A's."""
    _: KW_ONLY
    blocks: int = 1

    @property
    def b(self) -> Element:
        return self.other or self.a

    def shares(self, lanes: int) -> tuple[int, int, int]:
        """How many elements of D, A and B each lane holds."""
        m, n, k = self.shape
        d, a, b = (self.blocks * size // lanes for size in (m * n, m * k, k * n))
        return d, a, b

    def summary(self) -> str:
        m, n, k = self.shape
        of = self.a.text if self.a is self.b else f"{self.a.text} and {self.b.text}"
        blocks = f" in each of {self.blocks} blocks" if self.blocks > 1 else ""
        return f"A {m}x{k} matrix times a {k}x{n} one, of {of}, plus one of {self.d.text}{blocks}."

    def described(self, form: _Form, remark: str = "") -> _Form:
        """One of its instructions, with the shape in its attributes."""
        m, n, k = self.shape
        sizes = [MATRIX_M(m), MATRIX_N(n), MATRIX_K(k), MATRIX_BLOCKS(self.blocks)]
        return form.let(
            attributes=[*sizes, MATRIX_A(self.a), MATRIX_B(self.b)],
            description=f"{self.summary()} {remark}".strip(),
        )
