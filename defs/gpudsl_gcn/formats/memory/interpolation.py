"""A pixel's parameters, read from the data share: VINTRP, and RDNA's LDSDIR."""

from typing import Annotated

from gpudsl import (
    IGNORED,
    Bits,
    Computed,
    Features,
    Field,
    Imm,
    InRange,
    Kind,
    TiedTo,
    Value,
    bits,
    encoding,
    f32,
    fixed,
    i32,
    instruction,
    no_pattern,
    operand,
)
from gpudsl.syntax import Spelling, group

from ...registers import EXEC, M0, MODE
from ..base import Opcoded
from .attributes import Attribute, Channel, Slot
from .capabilities import LONG_VINTRP, TWO_LDSDIR_WAITS, VINTRP_TAG
from .operands import ABSENT, ZERO, Vgpr, labelled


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


_VDST, _VA_VDST = labelled("wait_vdst"), labelled("wait_va_vdst")
_VM_VSRC: list[Kind] = [InRange(0, 1), labelled("wait_vm_vsrc")]


@operand
class Waits:
    """How many earlier instructions may be unfinished: ALU writes, and memory's reads of VGPRs."""

    wait_vdst: Annotated[
        Imm[i32],
        InRange(0, 15),
        Computed(lambda _, cpu: [_VA_VDST if TWO_LDSDIR_WAITS in cpu else _VDST]),
    ] = ZERO
    wait_vsrc: Annotated[
        Imm[i32], Computed(lambda _, cpu: _VM_VSRC if TWO_LDSDIR_WAITS in cpu else ABSENT)
    ] = ZERO


@encoding(width=32)
class LDSDIRWord:
    vdst: Field = bits(7, 0)
    attrchan: Field = bits(9, 8, default=IGNORED)
    attr: Field = bits(15, 10, default=IGNORED)
    wait_vdst: Field = bits(19, 16)
    op: Field = bits(21, 20)
    unused: Field = fixed(22, 22, 0)
    wait_vsrc: Field = bits(23)
    tag: Field = fixed(31, 24, 0b11001110)


@instruction
class LDSDIR(Opcoded):
    uses = (M0, EXEC)
    may_load = True
    result_names = ("vdst",)

    def operand_text(self, cpu: Features) -> Spelling:
        waits = ["$wait_vdst", "$wait_vsrc"] if TWO_LDSDIR_WAITS in cpu else ["$wait_vdst"]
        return self.text, group(*waits, always=range(len(waits)))

    def encode(self, cpu: Features, **operands: Bits) -> LDSDIRWord:
        return LDSDIRWord(op=cpu.opcode(self), **operands)


@instruction
class LoadParameter(LDSDIR):
    """A parameter's three values, into the lanes of each quad."""

    text = " $vdst, $attr$attrchan"

    def pattern(self, attr: Attribute, attrchan: Channel, waits: Waits = Waits()) -> Vgpr[f32]:
        no_pattern()


@instruction
class LoadDirect(LDSDIR):
    """The word at the address in m0, into every lane."""

    text = " $vdst"

    def pattern(self, waits: Waits = Waits()) -> Vgpr[i32]:
        no_pattern()
