"""The shapes of matrices, the types of their elements, and the registers that hold them."""

from enum import Enum
from typing import Generic, TypeVar

from gpudsl import T, ValueType, f32, f64, i32, profile, v2f16

Sum = TypeVar("Sum", bound=ValueType, contravariant=True)
"""The register types of the accumulators that a factor's products may be added to."""


class Tile(Enum):
    """A is m by k, B is k by n, and C and D are m by n."""

    m8n8k4 = 8, 8, 4
    m8n8k16 = 8, 8, 16
    m8n8k32 = 8, 8, 32
    m8n8k128 = 8, 8, 128
    m16n8k4 = 16, 8, 4
    m16n8k8 = 16, 8, 8
    m16n8k16 = 16, 8, 16
    m16n8k32 = 16, 8, 32
    m16n8k64 = 16, 8, 64
    m16n8k128 = 16, 8, 128
    m16n8k256 = 16, 8, 256
    m16n16k8 = 16, 16, 8
    m16n16k16 = 16, 16, 16
    m8n32k16 = 8, 32, 16
    m32n8k16 = 32, 8, 16

    def __init__(self, m: int, n: int, k: int) -> None:
        self.m, self.n, self.k = m, n, k


@profile
class Element(Generic[T]):
    """The type of a matrix's elements, and of the registers that they are packed into."""

    name: str
    bits: int
    register: type[T]

    def __str__(self) -> str:
        return self.name

    def registers(self, elements: int, threads: int = 32) -> int:
        """How many each thread needs for its share of a matrix: the length of its fragment."""
        return elements * self.bits // (threads * self.register.bits)


@profile
class Factor(Element[T], Generic[T, Sum]):
    """An element type of A and B."""


F16 = Factor[v2f16, v2f16 | f32]("f16", 16, v2f16)
BF16 = Factor[i32, f32]("bf16", 16, i32)
TF32 = Factor[i32, f32]("tf32", 32, i32)
F64 = Factor[f64, f64]("f64", 64, f64)
S8 = Factor[i32, i32]("s8", 8, i32)
U8 = Factor[i32, i32]("u8", 8, i32)
S4 = Factor[i32, i32]("s4", 4, i32)
U4 = Factor[i32, i32]("u4", 4, i32)
B1 = Factor[i32, i32]("b1", 1, i32)
E4M3 = Factor[i32, v2f16 | f32]("e4m3", 8, i32)
E5M2 = Factor[i32, v2f16 | f32]("e5m2", 8, i32)
# Floats of six and four bits take a byte each, except in the kinds `mxf4` and `mxf4nvf4`.
E3M2 = Factor[i32, v2f16 | f32]("e3m2", 8, i32)
E2M3 = Factor[i32, v2f16 | f32]("e2m3", 8, i32)
E2M1 = Factor[i32, v2f16 | f32]("e2m1", 8, i32)
E2M1_PACKED = Factor[i32, f32]("e2m1", 4, i32)

F32 = Element("f32", 32, f32)
S32 = Element("s32", 32, i32)

FP8 = (E4M3, E5M2)
F8F6F4 = (*FP8, E3M2, E2M3, E2M1)
