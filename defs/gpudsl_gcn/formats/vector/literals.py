"""The multiply-adds of VOP2, one of whose three sources is always a literal."""

from collections.abc import Sequence
from typing import Annotated, Generic, TypeAlias

from gpudsl import (
    Bits,
    Computed,
    F,
    Features,
    Flag,
    Imm,
    Kind,
    Kinds,
    Value,
    ValueType,
    f64,
    instruction,
    part,
)
from gpudsl.behaviour import write
from gpudsl.nodes import fmad
from gpudsl.syntax import Rule

from ...behaviours.floats import mad
from ...constants import VGPR, AlwaysLiteral, VSrc, VSrcBesideLong
from ...features import REAL_TRUE16, TRUE16
from ...meanings import Ternary
from ...registers import MODE
from .base import Single
from .capabilities import VOP3_OP_SEL
from .modifiers import PART
from .operands import HALF_SOURCE, HALF_VGPR
from .rules import LITERAL_READ, Read, constant_bus
from .words import VOP2


def _unless_half(whole: Kind, half: Kind) -> Computed:
    def kinds(vt: type[ValueType], cpu: Features) -> Sequence[Kind]:
        kind = half if vt.bits == 16 and TRUE16 in cpu else whole
        return kind.kinds(vt, cpu) if isinstance(kind, Computed) else [kind]

    return Computed(kinds)


K: TypeAlias = Annotated[Imm[F], AlwaysLiteral]
First: TypeAlias = Annotated[Value[F], _unless_half(VSrc, HALF_SOURCE)]
InVGPR: TypeAlias = Annotated[Value[F], _unless_half(VGPR, HALF_VGPR)]


@instruction
class WithLiteral(Single, Generic[F]):
    vt: type[F]
    op: Ternary[F]

    uses = (MODE,)
    flags = (Flag.MayRaiseFPException,)
    suffix = "_e32"
    complexity = -3
    """Matching a constant is no gain where VOP3 takes it too, and might cost a copy."""

    def kinds(self, cpu: Features) -> Kinds:
        first = [VSrcBesideLong] if self.vt is f64 else []
        keeps_half = self.vt.bits == 16 and VOP3_OP_SEL in cpu and REAL_TRUE16 not in cpu
        return {"vdst": PART if keeps_half else [], "src0": first}

    def finish(self, cpu: Features, vdst: Value[F], a: Value[F], b: Value[F], c: Value[F]) -> None:
        result = mad(a, b, c) if self.op is fmad else self.op(a, b, c)
        write(part(self.vt, vdst) if self.vt.bits == 16 and VOP3_OP_SEL in cpu else vdst, result)

    def rules(self, cpu: Features) -> list[Rule]:
        return constant_bus([LITERAL_READ, Read("src0")], cpu)

    def encode(self, cpu: Features, vdst: Bits, src0: Bits, src1: Bits) -> VOP2:
        return VOP2(op=cpu.opcode(self), vdst=vdst(7, 0), src0=src0, src1=src1(7, 0))


@instruction
class MultipliesByLiteral(WithLiteral[F]):
    """The first source times a literal, plus the second."""

    operands = " $vdst, $src0, $imm, $src1"
    commutative = False

    def pattern(self, src0: First[F], imm: K[F], src1: InVGPR[F]) -> InVGPR[F]:
        return self.op(src0, imm, src1)

    def behaviour(
        self, cpu: Features, vdst: Value[F], src0: Value[F], imm: Value[F], src1: Value[F]
    ) -> None:
        self.finish(cpu, vdst, src0, imm, src1)


@instruction
class AddsLiteral(WithLiteral[F]):
    """The product of the sources, plus a literal."""

    operands = " $vdst, $src0, $src1, $imm"

    def pattern(self, src0: First[F], src1: InVGPR[F], imm: K[F]) -> InVGPR[F]:
        return self.op(src0, src1, imm)

    def behaviour(
        self, cpu: Features, vdst: Value[F], src0: Value[F], imm: Value[F], src1: Value[F]
    ) -> None:
        self.finish(cpu, vdst, src0, src1, imm)
