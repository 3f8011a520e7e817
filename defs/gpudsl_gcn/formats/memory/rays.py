"""The image instructions that test a ray against a node of a bounding volume hierarchy."""

from typing import Generic

from gpudsl import (
    Bits,
    Features,
    I,
    Instruction,
    IntType,
    Kinds,
    Multiclass,
    i32,
    instruction,
    member,
    multiclass,
    no_pattern,
    v3i32,
    v4i32,
)
from gpudsl.syntax import Spelling

from ...features import NSA
from ...registers import EXEC
from ..base import Opcoded
from .buffer import Descriptor
from .operands import ABSENT, Vgpr
from .words.image import MIMG11, MIMGScattered


@instruction
class Intersect(Opcoded, Generic[I]):
    vt: type[I]
    a16: bool
    """The direction and its inverse are 16 bits wide, and share three registers."""
    uses = (EXEC,)
    may_load = True
    result_names = ("vdata",)

    def word(self, cpu: Features, vdata: Bits, vaddr: Bits, srsrc: Bits, nsa: int) -> MIMG11:
        return MIMG11(
            op=cpu.opcode(self), vdata=vdata, vaddr=vaddr, srsrc=srsrc(6, 2), nsa=nsa,
            a16=self.a16, dmask=15, unorm=1, r128=1,
            **dict.fromkeys(("dim", "slc", "dlc", "glc", "d16", "tfe", "lwe", "ssamp"), 0),
        )  # fmt: skip


@instruction
class InOneRun(Intersect[I]):
    def pattern(self, vaddr: Vgpr[I], srsrc: Descriptor) -> Vgpr[v4i32]:
        no_pattern()

    def operand_text(self, cpu: Features) -> Spelling:
        return " $vdata, $vaddr, $srsrc" + " a16" * self.a16

    def encode(self, cpu: Features, vdata: Bits, vaddr: Bits, srsrc: Bits) -> MIMG11:
        return self.word(cpu, vdata, vaddr, srsrc, nsa=0)


@instruction
class Scattered(Intersect[I]):
    requires = (NSA,)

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
    ) -> MIMGScattered:
        image = self.word(cpu, vdata, node, srsrc, nsa=1)
        return MIMGScattered(
            image=image, vaddr1=extent, vaddr2=origin, vaddr3=direction, vaddr4=inverse
        )


@multiclass
class Ray(Multiclass):
    node: type[IntType]
    whole: type[IntType]
    halved: type[IntType]

    @member
    def itself(self) -> dict[str, Instruction]:
        return {
            "nsa": Scattered(self.node, a16=False),
            "a16_nsa": Scattered(self.node, a16=True),
            "sa": InOneRun(self.whole, a16=False),
            "a16_sa": InOneRun(self.halved, a16=True),
        }
