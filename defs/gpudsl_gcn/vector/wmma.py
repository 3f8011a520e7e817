"""RDNA's matrix products: 16 x 16 x 16, spread over the lanes of the wave."""

# isort: skip_file
from __future__ import annotations

from typing import Generic

from typing_extensions import Unpack

from gpudsl import (
    EarlyClobber, Features, InRegister, Kind, Kinds, Multiclass, T, Ts, U, V, Value, ValueType,
    instruction, member, multiclass, signature, v2i32, v4f32, v4i32, v8f32, v8i32,
)  # fmt: skip
from gpudsl.syntax import Rule

from ..constants import VGPR
from ..features import WAVE32, WAVE64, WMMA
from ..legacy import Opcodes, opcodes
from ..types import v8bf16, v8f16, v16bf16, v16f16
from .modifiers import ABSENT
from .operands import INLINE, VISrc
from .packed import Packed, Pair
from .profiles import is_float


@instruction
class Product(Packed[T, Unpack[Ts]]):
    """A matrix product plus a matrix. For integers, neg_lo says which sources are signed."""

    requires = (WMMA,)
    convergent = True

    def source_kinds(self, name: str, vt: type[ValueType]) -> list[Kind]:
        return [InRegister(VISrc[vt.bits]), INLINE, Pair] if name == "src2" else [VGPR, Pair]

    def kinds(self, cpu: Features) -> Kinds:
        """A 16-bit result takes the half of each register that op_sel chooses."""
        dst, found = self.types.dst, dict(super().kinds(cpu))
        found["vdst"] = [VGPR, EarlyClobber()]
        if dst.bits // dst.lanes != 16:
            found["op_sel"] = found["op_sel_hi"] = ABSENT
        if is_float(dst):
            found["clamp"] = ABSENT
        return found

    def rules(self, cpu: Features) -> list[Rule]:
        return []


@multiclass
class WMMAInst(Multiclass, Generic[T, U, V]):
    """A lane of a wave64 holds half as much of the result."""

    opcode: int
    source: type[T]
    of_32: type[U]
    of_64: type[V]

    def numbers(self) -> Opcodes:
        return opcodes(gfx11=self.opcode).called(self.defined_name)

    @member
    def w32(self) -> Product[U, Value[T], Value[T], Value[U]]:
        types = signature(self.of_32, self.source, self.source, self.of_32)
        return Product(self.numbers(), types, requires=[WAVE32])

    @member
    def w64(self) -> Product[V, Value[T], Value[T], Value[V]]:
        types = signature(self.of_64, self.source, self.source, self.of_64)
        return Product(self.numbers(), types, requires=[WAVE64])


V_WMMA_F32_16X16X16_F16 = WMMAInst(0x40, v16f16, v8f32, v4f32)
V_WMMA_F32_16X16X16_BF16 = WMMAInst(0x41, v16bf16, v8f32, v4f32)
V_WMMA_F16_16X16X16_F16 = WMMAInst(0x42, v16f16, v16f16, v8f16)
V_WMMA_BF16_16X16X16_BF16 = WMMAInst(0x43, v16bf16, v16bf16, v8bf16)
V_WMMA_I32_16X16X16_IU8 = WMMAInst(0x44, v4i32, v8i32, v4i32)
V_WMMA_I32_16X16X16_IU4 = WMMAInst(0x45, v2i32, v8i32, v4i32)
