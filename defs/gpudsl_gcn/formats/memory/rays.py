"""The image instructions that test a ray against a node of a bounding volume hierarchy."""

from typing import Annotated, Generic

from gpudsl import (
    Bits,
    Features,
    I,
    Instruction,
    IntType,
    Kinds,
    Multiclass,
    TiedTo,
    Value,
    i32,
    i64,
    instruction,
    member,
    multiclass,
    no_pattern,
    v2i32,
    v3i32,
    v4i32,
)
from gpudsl.syntax import Spelling

from ...features import RAY_TRACING
from ...registers import EXEC
from ...types import v10i32
from .base import MemoryOpcoded
from .buffer import Descriptor
from .capabilities import LONG_NSA, VIMAGE
from .image_address import MoreAddresses, image_word
from .operands import ABSENT, Vgpr
from .words.image import IMAGE_WORD, ImageWord


@instruction
class Intersect(MemoryOpcoded):
    requires = (RAY_TRACING,)
    uses = (EXEC,)
    may_load = True
    result_names = ("vdata", "origin", "direction")

    def word(
        self, cpu: Features, vdata: Bits, srsrc: Bits, a16: bool, first: Bits, *others: Bits
    ) -> ImageWord:
        more = {f"vaddr{n}": address for n, address in enumerate(others, 1)}
        return image_word(
            cpu, cpu[IMAGE_WORD], more, op=cpu.opcode(self), vdata=vdata, vaddr=first,
            srsrc=srsrc(6, 2), a16=a16, dmask=15, unorm=1, r128=1,
        )  # fmt: skip


@instruction
class IntersectOne(Intersect, Generic[I]):
    vt: type[I]
    a16: bool
    """The direction and its inverse are 16 bits wide, and share three registers."""

    def summary(self) -> str:
        return "Tests a ray against a node: four boxes, or a triangle."


@instruction
class InOneRun(IntersectOne[I]):
    needs = ~VIMAGE

    def pattern(self, vaddr: Vgpr[I], srsrc: Descriptor) -> Vgpr[v4i32]:
        no_pattern()

    def operand_text(self, cpu: Features) -> Spelling:
        return " $vdata, $vaddr, $srsrc" + " a16" * self.a16

    def encode(self, cpu: Features, vdata: Bits, vaddr: Bits, srsrc: Bits) -> ImageWord:
        return self.word(cpu, vdata, srsrc, self.a16, vaddr)


@instruction
class WordByWord(IntersectOne[I]):
    needs = LONG_NSA

    def kinds(self) -> Kinds:
        return MoreAddresses.kinds(self.vt.bits // 32 - 1, last_takes_all=False)

    def pattern(self, vaddr: Vgpr[i32], more: MoreAddresses, srsrc: Descriptor) -> Vgpr[v4i32]:
        no_pattern()

    def operand_text(self, cpu: Features) -> Spelling:
        more = "".join(f", $vaddr{n}" for n in range(1, self.vt.bits // 32))
        return f" $vdata, [$vaddr{more}], $srsrc" + " a16" * self.a16

    def encode(
        self, cpu: Features, vdata: Bits, vaddr: Bits, more: MoreAddresses, srsrc: Bits
    ) -> ImageWord:
        others = more.fields(self.vt.bits // 32 - 1).values()
        return self.word(cpu, vdata, srsrc, self.a16, vaddr, *others)


@instruction
class PartByPart(IntersectOne[I]):
    needs = ~LONG_NSA

    def kinds(self) -> Kinds:
        return {"inverse": ABSENT} if self.a16 else {}

    def pattern(
        self,
        node: Vgpr[I],
        extent: Vgpr[i32],
        origin: Vgpr[v3i32],
        direction: Vgpr[v3i32],
        inverse: Vgpr[v3i32],
        srsrc: Descriptor,
    ) -> Vgpr[v4i32]:
        no_pattern()

    def operand_text(self, cpu: Features) -> Spelling:
        rest = "], $srsrc a16" if self.a16 else ", $inverse], $srsrc"
        return " $vdata, [$node, $extent, $origin, $direction" + rest

    def encode(
        self,
        cpu: Features,
        vdata: Bits,
        node: Bits,
        extent: Bits,
        origin: Bits,
        direction: Bits,
        inverse: Bits,
        srsrc: Bits,
    ) -> ImageWord:
        last = [] if self.a16 else [inverse]
        return self.word(cpu, vdata, srsrc, self.a16, node, extent, origin, direction, *last)


@instruction
class IntersectWide(Intersect, Generic[I]):
    """It may move the ray into an instance's space, so it writes the origin and the direction."""

    offsets: type[I]
    text = " $vdata, [$base, $extent, $origin, $direction, $nodes], $srsrc"

    def pattern(
        self,
        base: Vgpr[i64],
        extent: Vgpr[v2i32],
        origin_in: Annotated[Value[v3i32], TiedTo("origin")],
        direction_in: Annotated[Value[v3i32], TiedTo("direction")],
        nodes: Vgpr[I],
        srsrc: Descriptor,
    ) -> tuple[Vgpr[v10i32], Vgpr[v3i32], Vgpr[v3i32]]:
        no_pattern()

    def encode(
        self,
        cpu: Features,
        vdata: Bits,
        base: Bits,
        extent: Bits,
        origin: Bits,
        direction: Bits,
        nodes: Bits,
        srsrc: Bits,
    ) -> ImageWord:
        return self.word(cpu, vdata, srsrc, False, base, extent, origin, direction, nodes)


@multiclass
class Ray(Multiclass):
    node: type[IntType]
    whole: type[IntType]
    halved: type[IntType]

    @member
    def itself(self) -> dict[str, Instruction]:
        return {
            "nsa": PartByPart(self.node, a16=False),
            "a16_nsa": PartByPart(self.node, a16=True),
            "nsa_gfx10": WordByWord(self.whole, a16=False),
            "a16_nsa_gfx10": WordByWord(self.halved, a16=True),
            "sa": InOneRun(self.whole, a16=False),
            "a16_sa": InOneRun(self.halved, a16=True),
        }
