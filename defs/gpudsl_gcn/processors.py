"""The generations and their capabilities, the processors, and opcodes by generation."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias

from gpudsl import Feature, Features, Processor

GFX6 = Feature("GCN 1, Southern Islands, and all that follows", name="gfx6")
GFX8 = Feature("GCN 3, Volcanic Islands, and later", implies=[GFX6], name="gfx8")
GFX9 = Feature("GCN 5, Vega, and later", implies=[GFX8], name="gfx9")
CDNA3 = Feature("CDNA 3, the compute line after Vega", implies=[GFX9], name="cdna3")
GFX11 = Feature("RDNA 3", implies=[GFX9], name="gfx11")

WAVE32 = Feature("32 lanes to a wave", name="wavefrontsize32")
WAVE64 = Feature("64 lanes to a wave", excludes=[WAVE32], name="wavefrontsize64")

INSTS_16_BIT = Feature("16-bit arithmetic", name="16-bit-insts")
INV_2PI = Feature("1/(2 pi) as an inline constant", name="inv-2pi-inline-imm")
SDWA = Feature("sub-dword addressing of VOP1, VOP2 and VOPC operands", name="sdwa")
DPP = Feature("data-parallel primitives: a source read from another lane", name="dpp")
VOP3P = Feature("packed arithmetic on pairs of 16-bit values", name="vop3p")
FLAT = Feature("flat addresses, which reach global, scratch and local memory", name="flat")
FLAT_SEGMENTS = Feature("global and scratch instructions, and flat offsets", name="flat-segments")
SCALAR_STORES = Feature("stores from scalar registers", name="scalar-stores")
SCALAR_ATOMICS = Feature("atomics on scalar registers", name="scalar-atomics")
VGPR_INDEXING = Feature("a mode that adds m0 to VGPR numbers", name="vgpr-index-mode")
GRAPHICS = Feature("images, exports and interpolation", name="graphics")

MAI = Feature("matrix instructions and accumulation registers (AGPRs)", name="mai-insts")
ALIGNED_VGPRS = Feature("vector register tuples start at even numbers", name="aligned-vgprs")
PACKED_F32 = Feature("packed arithmetic on pairs of f32", name="packed-fp32-ops")
FP8 = Feature("conversions to and from 8-bit floats", name="fp8-insts")
DPP_64_BIT = Feature("DPP on 64-bit operands", name="dpp-64bit")
DOT = Feature("dot products", name="dot-insts")

VOP3_LITERAL = Feature("a literal in VOP3, and two scalar sources", name="vop3-literal")
DPP8 = Feature("any permutation within eight lanes", name="dpp8")
VOP3_DPP = Feature("DPP on VOP3 and VOP3P", name="vop3-dpp")
TRUE16 = Feature("the halves of a VGPR as registers, such as v1.l", name="true16")
VOPD = Feature("two vector operations in one instruction", name="vopd")
WMMA = Feature("matrix multiplication across a wave", name="wmma")
NSA = Feature("image addresses in scattered registers", name="nsa-encoding")

_VOLCANIC = [INSTS_16_BIT, INV_2PI, DPP, FLAT]
_VEGA = [*_VOLCANIC, VOP3P, FLAT_SEGMENTS]
_GCN_ONLY = [WAVE64, SDWA, SCALAR_STORES, VGPR_INDEXING]
_CDNA = [MAI, ALIGNED_VGPRS, PACKED_F32, FP8, DPP_64_BIT, DOT]
_RDNA = [WAVE32, VOP3_LITERAL, DPP8, VOP3_DPP, TRUE16, VOPD, WMMA, NSA, DOT]

tahiti = Processor([GFX6, WAVE64, GRAPHICS], elf_flags=0x20, description="Radeon HD 7970")
gfx803 = Processor(
    [GFX8, *_VOLCANIC, *_GCN_ONLY, GRAPHICS], elf_flags=0x2A, description="Fiji and Polaris"
)
gfx900 = Processor(
    [GFX9, *_VEGA, *_GCN_ONLY, SCALAR_ATOMICS, GRAPHICS], elf_flags=0x2C, description="Vega 10"
)
gfx942 = Processor(
    [CDNA3, *_VEGA, *_GCN_ONLY, SCALAR_ATOMICS, *_CDNA], elf_flags=0x4C, description="MI300"
)
gfx1100 = Processor(
    [GFX11, *_VEGA, *_RDNA, GRAPHICS], options=[WAVE64], elf_flags=0x41, description="Navi 31"
)

Opcode: TypeAlias = int | tuple[int, str] | None
"""A number, a number with the new mnemonic that comes with it, or None for no such instruction."""

_KEPT = -1


@dataclass(frozen=True)
class Opcodes:
    """An instruction's opcode in each generation, the latest first: see `opcodes`."""

    numbers: Mapping[Feature, int | None]
    renamed: Mapping[Feature, str]

    def number(self, cpu: Features) -> int:
        return cpu.pick(self.numbers)

    def is_in(self, generation: Feature) -> bool:
        if generation not in self.numbers:
            return self.is_in(generation.implies[0])
        return self.numbers[generation] is not None

    def mnemonic(self, cpu: Features, first: str) -> str:
        """The latest name, for an instruction that was called `first` at first."""
        return next((name for since, name in self.renamed.items() if since in cpu), first)

    def aliases(self, cpu: Features, first: str) -> list[str]:
        """The name before the latest. Vega keeps none, having given old names to new opcodes."""
        names = [(since, name) for since, name in self.renamed.items() if since in cpu]
        if not names or names[0][0] not in (CDNA3, GFX11):
            return []
        return [names[1][1] if names[1:] else first]

    def called(self, name: str) -> Opcodes:
        """With its first name, for a multiclass's members, whose own names have suffixes."""
        return Opcodes(self.numbers, {**self.renamed, GFX6: name.lower()})

    def __add__(self, step: int) -> Opcodes:
        """The opcodes `step` further on in every generation, for the cells of a grid."""
        moved = {since: None if n is None else n + step for since, n in self.numbers.items()}
        return Opcodes(moved, self.renamed)


def opcodes(
    gfx6: Opcode = None,
    gfx8: Opcode = None,
    gfx11: Opcode = None,
    *,
    gfx9: Opcode = _KEPT,
    cdna3: Opcode = _KEPT,
) -> Opcodes:
    """The opcodes in the three opcode maps, gfx6, gfx8 and gfx11. One that is left out lacks it.

    gfx9 keeps gfx8's opcode and cdna3 keeps gfx9's, unless they are given. A new mnemonic holds
    from its generation on.

        opcodes(0x14, 0x12, (0x22, "s_and_not1_b32"))
        opcodes(gfx9=0x2C, gfx11=0x2D)
    """
    given = {GFX11: gfx11, CDNA3: cdna3, GFX9: gfx9, GFX8: gfx8, GFX6: gfx6}
    numbers = {
        since: opcode[0] if isinstance(opcode, tuple) else opcode
        for since, opcode in given.items()
        if opcode != _KEPT
    }
    renamed = {since: opcode[1] for since, opcode in given.items() if isinstance(opcode, tuple)}
    return Opcodes(numbers, renamed)
