"""A pixel's parameters, read from the data share: VINTRP, and RDNA's LDSDIR."""

from typing import Annotated, TypeAlias

from gpudsl import (
    Bits,
    Features,
    Field,
    Imm,
    InRange,
    Spelled,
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
from gpudsl.syntax import group, names, number

from ..base import Opcoded
from ..features import GRAPHICS
from ..generations import GFX8
from ..legacy import opcodes
from ..registers import EXEC, M0, MODE
from .operands import ZERO, Vgpr, labelled

Attribute: TypeAlias = Annotated[
    Imm[i32], InRange(0, 32), Spelled(lambda x: ("attr", number(x, plain=True)))
]
Channel: TypeAlias = Annotated[
    Imm[i32], InRange(0, 3), Spelled(lambda x: names(x, [".x", ".y", ".z", ".w"]))
]
Slot: TypeAlias = Annotated[
    Imm[i32], InRange(0, 2), Spelled(lambda x: names(x, ["p10", "p20", "p0"]))
]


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

    def mnemonic(self, cpu: Features) -> str:
        """gfx8 has a 64-bit encoding too."""
        return self.defined_name.lower() + "_e32" * (GFX8 in cpu)

    def aliases(self, cpu: Features) -> list[str]:
        return [self.defined_name.lower() + "_e32" * (GFX8 not in cpu)]

    def encode(
        self, cpu: Features, vdst: Bits, vsrc: Bits, attr: Bits, attrchan: Bits
    ) -> VINTRPWord:
        return VINTRPWord(
            op=self.op.number(cpu), vdst=vdst, vsrc=vsrc(min(vsrc.width, 8) - 1, 0), attr=attr,
            attrchan=attrchan, tag=0b110101 if GFX8 in cpu else 0b110010,
        )  # fmt: skip


@instruction
class First(VINTRP):
    """The first half of an interpolation: P0 + i * P10."""

    def pattern(self, vsrc: Vgpr[f32], attr: Attribute, attrchan: Channel) -> Vgpr[f32]:
        no_pattern()


@instruction
class Second(VINTRP):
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
class Move(VINTRP):
    """One of a parameter's three values, as it is."""

    def pattern(self, vsrc: Slot, attr: Attribute, attrchan: Channel) -> Vgpr[f32]:
        no_pattern()


V_INTERP_P1_F32 = First(opcodes(0, 0))
V_INTERP_P2_F32 = Second(opcodes(1, 1))
V_INTERP_MOV_F32 = Move(opcodes(2, 2))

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
        return LDSDIRWord(op=self.op.number(cpu), **operands)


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


LDS_PARAM_LOAD = LoadParameter(opcodes(gfx11=0))
LDS_DIRECT_LOAD = LoadDirect(opcodes(gfx11=1))
