"""`tcgen05.mma`: products that one thread starts, and that accumulate in tensor memory.

The shape and the element types are in a descriptor, which is a register. So a form is only a choice
of operands.
"""

from enum import Enum
from itertools import product
from typing import Annotated, TypeAlias

from gpudsl import (
    Bits,
    Effect,
    Features,
    Imm,
    InRange,
    Keyword,
    Kind,
    Kinds,
    Value,
    i1,
    i32,
    i64,
    instruction,
    let,
)
from gpudsl.syntax import Rule, require

from ..classes.instructions import PTX
from ..classes.intrinsics import Regs, acting, counts
from ..classes.operands import Reg
from ..processors import PTX88, SM100F, TCGEN05, TCGEN05_I8, TCGEN05_SPECIFIC
from .tcgen05 import TensorAddress

Addresses: TypeAlias = tuple[TensorAddress, ...]
Operands: TypeAlias = list[Value[i1] | Value[i32] | Value[i64]]


class InputKind(Keyword, Enum):
    F16 = 0, ".kind::f16"
    TF32 = 1, ".kind::tf32"
    F8F6F4 = 2, ".kind::f8f6f4"
    I8 = 3, ".kind::i8"

    @classmethod
    def rules(cls, cpu: Features, kind: Bits) -> list[Rule]:
        why = "`.kind::i8` needs sm_100a, sm_101a or sm_110a"
        return [] if TCGEN05_I8 in cpu else [require(kind != cls.I8.number, why)]


class Blocks(Keyword, Enum):
    ONE = 1, ".cta_group::1"
    TWO = 2, ".cta_group::2"


class Collector(Keyword, Enum):
    """What becomes of the buffer that can keep a matrix for the next product."""

    DISCARD = 0, "::discard"
    LAST_USE = 1, "::lastuse"
    FILL = 2, "::fill"
    USE = 3, "::use"


class PlaceOfA(Enum):
    """B is always in shared memory, behind a descriptor."""

    shared = "$a_descriptor"
    tensor = "$a"


@instruction
class TensorProduct(PTX):
    """The operands that every form starts with."""

    place: PlaceOfA
    sparse: bool

    @property
    def first(self) -> str:
        return f"$d, {self.place.value}, $b{', $metadata' * self.sparse}, $descriptor"

    @property
    def sp(self) -> str:
        return ".sp" * self.sparse

    def common(self) -> dict[str, list[Kind]]:
        shared = self.place is PlaceOfA.shared
        return counts(a_descriptor=shared, a=not shared, metadata=self.sparse)


@instruction
class PlainProduct(TensorProduct):
    """It may first divide D by a power of two, spare some `lanes` of D, and shift A afterwards."""

    scales: bool
    masked_blocks: int
    """With a mask of lanes, the number of blocks, which gives the mask's length. Else 0."""
    shifts: bool

    @property
    def asm(self) -> str:
        blocks, shift = self.masked_blocks, ".ashift" * self.shifts
        mnemonic = f"tcgen05.mma{self.sp}$group$kind.collector::a$collector{shift}"
        if blocks:
            mnemonic = (
                f"tcgen05.mma{self.sp}.cta_group::{blocks}$kind{shift}.collector::a$collector"
            )
        last = ", {$lanes}" * bool(blocks) + ", $accumulates" + ", $scale" * self.scales
        return f"{mnemonic} {self.first}{last};"

    def pattern(
        self,
        d: TensorAddress,
        a_descriptor: Regs[i64],
        a: Addresses,
        b: Reg[i64],
        descriptor: Reg[i32],
        accumulates: Reg[i1],
        metadata: Addresses,
        scale: Annotated[tuple[Imm[i64], ...], InRange(0, 15)],
        lanes: Regs[i32],
        kind: InputKind,
        group: tuple[Blocks, ...],
        collector: Collector,
    ) -> Effect:
        masked = f".disable_output_lane.cg{self.masked_blocks}" * bool(self.masked_blocks)
        name = f"{self.place.name}{'.scale_d' * self.scales}{masked}{'.ashift' * self.shifts}"
        first: Operands = [d, *a_descriptor, *a, b, descriptor, accumulates, *metadata]
        op = acting(f"tcgen05.mma{self.sp}.{name}")
        return op.effect(*first, *scale, *lanes, kind, *group, collector)

    def kinds(self) -> Kinds:
        blocks = self.masked_blocks
        return self.common() | counts(scale=self.scales, lanes=4 * blocks, group=not blocks)

    def rules(self, cpu: Features, kind: Bits, collector: Bits) -> list[Rule]:
        can_scale = require(kind <= InputKind.TF32.number, "only f16 and tf32 can scale D")
        found: list[Rule] = [can_scale] if self.scales else [*InputKind.rules(cpu, kind)]
        if self.shifts:
            found.append(require(collector < Collector.FILL.number, "a shifted A is not kept"))
        return found


@instruction
class ScaledProduct(TensorProduct):
    """Each block of A and of B has a scale factor, which is in tensor memory."""

    kind: str
    block: str

    @property
    def asm(self) -> str:
        stem = f"tcgen05.mma{self.sp}$group.kind::{self.kind}.block_scale{self.block}"
        return f"{stem}.collector::a$collector {self.first}, $scale_a, $scale_b, $accumulates;"

    def pattern(
        self,
        d: TensorAddress,
        a_descriptor: Regs[i64],
        a: Addresses,
        b: Reg[i64],
        descriptor: Reg[i32],
        accumulates: Reg[i1],
        metadata: Addresses,
        scale_a: TensorAddress,
        scale_b: TensorAddress,
        group: Blocks,
        collector: Collector,
    ) -> Effect:
        op = acting(f"tcgen05.mma{self.sp}.{self.place.name}.{self.kind}.block_scale{self.block}")
        first: Operands = [d, *a_descriptor, *a, b, descriptor, accumulates, *metadata]
        return op.effect(*first, scale_a, scale_b, group, collector)

    def kinds(self) -> Kinds:
        return self.common()


@instruction
class StationaryProduct(TensorProduct):
    """B may stay in one of four buffers. A descriptor may name columns of B that count as zeros."""

    zeroes: bool

    @property
    def asm(self) -> str:
        mnemonic = f"tcgen05.mma.ws{self.sp}.cta_group::1$kind.collector::b$buffer$collector"
        return f"{mnemonic} {self.first}, $accumulates{', $columns' * self.zeroes};"

    def pattern(
        self,
        d: TensorAddress,
        a_descriptor: Regs[i64],
        a: Addresses,
        b: Reg[i64],
        descriptor: Reg[i32],
        accumulates: Reg[i1],
        metadata: Addresses,
        columns: Regs[i64],
        kind: InputKind,
        buffer: Annotated[Imm[i32], InRange(0, 3)],
        collector: Collector,
    ) -> Effect:
        op = acting(f"tcgen05.mma.ws{self.sp}.{self.place.name}{'.zero_col_mask' * self.zeroes}")
        first: Operands = [d, *a_descriptor, *a, b, descriptor, accumulates, *metadata]
        return op.effect(*first, *columns, kind, buffer, collector)

    def kinds(self) -> Kinds:
        return self.common() | counts(columns=self.zeroes)

    def rules(self, cpu: Features, kind: Bits) -> list[Rule]:
        return InputKind.rules(cpu, kind)


def either(word: str) -> tuple[str, str]:
    return "", word


SCALINGS = [
    ("mxf8f6f4", ""), ("mxf8f6f4", "block32"), ("mxf4", ""), ("mxf4", "block32"),
    ("mxf4nvf4", "block16"), ("mxf4nvf4", "block32"),
]  # fmt: skip
"""A kind, and how many elements share a scale factor. Left unsaid, they are 32."""
_FORMS = list(product(PlaceOfA, either("sp")))

with let(requires=[TCGEN05]):
    TCGEN05_MMA = {
        (place, sp, scale, f"masked{blocks}" * bool(blocks), shift): PlainProduct(
            place, bool(sp), bool(scale), blocks, bool(shift), requires=[SM100F] * bool(scale)
        )
        for (place, sp), scale, blocks in product(_FORMS, either("scaled"), (0, 1, 2))
        for shift in (either("ashift") if place is PlaceOfA.tensor else [""])
    }
    TCGEN05_MMA_BLOCK = {
        (place, sp, kind, block): ScaledProduct(
            place,
            bool(sp),
            kind,
            f".{block}" * bool(block),
            requires=[PTX88] * (bool(block) or place is PlaceOfA.shared)
            + [TCGEN05_SPECIFIC] * (bool(sp) and kind != "mxf8f6f4"),
        )
        for (place, sp), (kind, block) in product(_FORMS, SCALINGS)
    }
    TCGEN05_MMA_WS = {
        (place, sp, zeroes): StationaryProduct(place, bool(sp), bool(zeroes))
        for (place, sp), zeroes in product(_FORMS, either("zeroing"))
    }
