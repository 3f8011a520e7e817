"""The form of RDNA's matrix products."""

# isort: skip_file
from __future__ import annotations

from typing import Generic

from typing_extensions import Unpack

from gpudsl import (
    EarlyClobber, Features, InRegister, Kind, Kinds, Multiclass, T, Ts, U, V, Value, ValueType,
    instruction, member, multiclass, signature,
)  # fmt: skip
from gpudsl.syntax import Rule

from ...constants import VGPR
from ...features import WAVE32, WAVE64, WMMA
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

    source: type[T]
    of_32: type[U]
    of_64: type[V]

    @member
    def w32(self) -> Product[U, Value[T], Value[T], Value[U]]:
        types = signature(self.of_32, self.source, self.source, self.of_32)
        return Product(types, requires=[WAVE32])

    @member
    def w64(self) -> Product[V, Value[T], Value[T], Value[V]]:
        types = signature(self.of_64, self.source, self.source, self.of_64)
        return Product(types, requires=[WAVE64])
