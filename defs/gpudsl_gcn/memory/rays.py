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
    i64,
    instruction,
    member,
    multiclass,
    no_pattern,
    v3i32,
    v4i32,
    v8i32,
)
from gpudsl.syntax import Spelling

from ..base import Opcoded
from ..features import NSA
from ..legacy import Opcodes, opcodes
from ..registers import EXEC
from ..types import v9i32, v11i32, v12i32
from .buffer_shapes import Descriptor
from .formats import MIMG11, MIMGScattered
from .operands import ABSENT, Vgpr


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
            op=self.op.number(cpu), vdata=vdata, vaddr=vaddr, srsrc=srsrc(6, 2), nsa=nsa,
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
    op: Opcodes
    node: type[IntType]
    whole: type[IntType]
    halved: type[IntType]

    @member
    def itself(self) -> dict[str, Instruction]:
        op = self.op.called(self.defined_name)
        return {
            "nsa": Scattered(op, self.node, a16=False),
            "a16_nsa": Scattered(op, self.node, a16=True),
            "sa": InOneRun(op, self.whole, a16=False),
            "a16_sa": InOneRun(op, self.halved, a16=True),
        }


IMAGE_BVH_INTERSECT_RAY = Ray(opcodes(gfx11=0x19), i32, v11i32, v8i32)
IMAGE_BVH64_INTERSECT_RAY = Ray(opcodes(gfx11=0x1A), i64, v12i32, v9i32)
