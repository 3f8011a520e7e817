"""A pixel's parameters, read from the data share: VINTRP, and RDNA's LDSDIR."""

from typing import Annotated, TypeAlias

from gpudsl import (
    Bits,
    Features,
    Field,
    Imm,
    InRange,
    TiedTo,
    Value,
    bits,
    encoding,
    f32,
    fixed,
    i32,
    instruction,
    no_pattern,
)
from gpudsl.syntax import Spelling, group

from ...features import GRAPHICS
from ...registers import EXEC, M0, MODE
from ..base import Opcoded
from .attributes import Attribute, Channel, Slot
from .capabilities import LONG_VINTRP, VINTRP_TAG
from .operands import ZERO, Vgpr, labelled


@encoding(width=32)
class VINTRPWord:
    vsrc: Field = bits(7, 0)
    attrchan: Field = bits(9, 8)
    attr: Field = bits(15, 10)
    op: Field = bits(17, 16)
    vdst: Field = bits(25, 18)
    tag: Field = bits(31, 26)


@instruction
class VINTRP(Opcoded):
    text = " $vdst, $vsrc, $attr$attrchan"
    requires = (GRAPHICS,)
    uses = (MODE, M0, EXEC)
    result_names = ("vdst",)

    def asm(self, cpu: Features) -> Spelling:
        return cpu.mnemonic(self) + "_e32" * (LONG_VINTRP in cpu), self.text

    def aliases(self, cpu: Features) -> list[str]:
        return [cpu.mnemonic(self) + "_e32" * (LONG_VINTRP not in cpu)]

    def encode(
        self, cpu: Features, vdst: Bits, vsrc: Bits, attr: Bits, attrchan: Bits
    ) -> VINTRPWord:
        return VINTRPWord(
            op=cpu.opcode(self), vdst=vdst, vsrc=vsrc(min(vsrc.width, 8) - 1, 0), attr=attr,
            attrchan=attrchan, tag=cpu[VINTRP_TAG],
        )  # fmt: skip


@instruction
class InterpolateFirst(VINTRP):
    """The first half of an interpolation: P0 + i * P10."""

    def pattern(self, vsrc: Vgpr[f32], attr: Attribute, attrchan: Channel) -> Vgpr[f32]:
        no_pattern()


@instruction
class InterpolateSecond(VINTRP):
    """The second half of an interpolation: it adds j * P20."""

    def pattern(
        self,
        src0: Annotated[Value[f32], TiedTo()],
        vsrc: Vgpr[f32],
        attr: Attribute,
        attrchan: Channel,
    ) -> Vgpr[f32]:
        no_pattern()


@instruction
class MoveParameter(VINTRP):
    """One of a parameter's three values, as it is."""

    def pattern(self, vsrc: Slot, attr: Attribute, attrchan: Channel) -> Vgpr[f32]:
        no_pattern()


Wait: TypeAlias = Annotated[Imm[i32], InRange(0, 15), labelled("wait_vdst")]
_WAIT = group("$wait_vdst", always=[0])


@encoding(width=32)
class LDSDIRWord:
    vdst: Field = bits(7, 0)
    attrchan: Field = bits(9, 8, default=0)
    attr: Field = bits(15, 10, default=0)
    wait_vdst: Field = bits(19, 16)
    op: Field = bits(21, 20)
    unused: Field = fixed(23, 22, 0)
    tag: Field = fixed(31, 24, 0b11001110)


@instruction
class LDSDIR(Opcoded):
    uses = (M0, EXEC)
    may_load = True
    result_names = ("vdst",)

    def encode(self, cpu: Features, **operands: Bits) -> LDSDIRWord:
        return LDSDIRWord(op=cpu.opcode(self), **operands)


@instruction
class LoadParameter(LDSDIR):
    """A parameter's three values, into the lanes of each quad."""

    text = " $vdst, $attr$attrchan", _WAIT

    def pattern(self, attr: Attribute, attrchan: Channel, wait_vdst: Wait = ZERO) -> Vgpr[f32]:
        no_pattern()


@instruction
class LoadDirect(LDSDIR):
    """The word at the address in m0, into every lane."""

    text = " $vdst", _WAIT

    def pattern(self, wait_vdst: Wait = ZERO) -> Vgpr[i32]:
        no_pattern()
