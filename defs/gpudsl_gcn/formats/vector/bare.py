"""Vector instructions that have no operands, in each form that they come in."""

# isort: skip_file
from typing import Generic

from gpudsl import (
    IGNORED, Effect, Features, Multiclass, allow, instruction, member, multiclass, no_pattern,
)  # fmt: skip
from gpudsl.behaviour import (
    fail,
)  # fmt: skip

from ...features import DPP, DPP8, SDWA
from .base import Single
from .dpp import L, Lanes8, Lanes16
from .words import VOP1, VOP2, VOP3A, SDWASource, SDWAWord, ShortDPP, VOP3A_gfx6
from .capabilities import VOP1_IN_VOP3, VOP3_TAG, VOP3_WIDE_OPCODE


@instruction
class Bare(Single):
    """An instruction with no operands."""

    suffix = "_e32"
    side_effects = True

    def pattern(self) -> Effect:
        no_pattern()

    def behaviour(self) -> None:
        pass

    def encode(self, cpu: Features) -> VOP1:
        return VOP1(op=cpu.opcode(self), src0=IGNORED)


@instruction
class Illegal(Single):
    """A word of zeros, which traps."""

    suffix = "_e32"
    side_effects = True

    def pattern(self) -> Effect:
        no_pattern()

    def behaviour(self) -> None:
        fail("the instruction is illegal")

    def encode(self, cpu: Features) -> VOP2:
        return VOP2(op=cpu.opcode(self), vdst=0, src0=0, src1=0)


@instruction
class BareSuffixed(Single):
    """A longer form of an instruction with no operands, which only its suffix tells apart."""

    side_effects = True

    def shows_suffix(self, cpu: Features) -> bool:
        return True

    def aliases(self, cpu: Features) -> list[str]:
        return []

    def pattern(self) -> Effect:
        no_pattern()

    def behaviour(self) -> None:
        pass


@instruction
class BareLong(BareSuffixed):
    """The 64-bit form of an instruction with no operands."""

    suffix = "_e64"

    def encode(self, cpu: Features) -> VOP3A | VOP3A_gfx6:
        layout = VOP3A if VOP3_WIDE_OPCODE in cpu else VOP3A_gfx6
        return layout(op=cpu.opcode(self) + cpu[VOP1_IN_VOP3], tag=cpu[VOP3_TAG])


@instruction
class BareCrossing(Single, Generic[L]):
    """A DPP form of an instruction with no operands."""

    suffix = "_dpp"
    side_effects = True

    def asm(self, cpu: Features) -> str:
        return f"{self.mnemonic(cpu)}$lanes"

    def pattern(self, lanes: L) -> Effect:
        no_pattern()

    def behaviour(self) -> None:
        pass

    def encode(self, cpu: Features, lanes: L) -> ShortDPP:
        base = VOP1(op=cpu.opcode(self), src0=lanes.follows())
        return ShortDPP(base=base, dpp=lanes.word(src0=IGNORED))


@instruction
class BareSubDword(BareSuffixed):
    """The SDWA form of an instruction with no operands."""

    suffix = "_sdwa"
    requires = (SDWA,)

    def encode(self, cpu: Features) -> SDWAWord:
        base, unused = VOP1(op=cpu.opcode(self), src0=0xF9), SDWASource()
        return SDWAWord(base=base, src0=IGNORED, result=0, source0=unused, source1=unused)


@multiclass
class NoOperands(Multiclass):
    summary: str

    @member
    def e32(self) -> Bare:
        return Bare(description=self.summary)

    @member
    def e64(self) -> BareLong:
        return BareLong()


_AFTER_NOP = allow("encoding-prefix", "v_nop ignores src0, unless that announces a second word")


@multiclass
class Nop(NoOperands):
    @member
    def sdwa(self) -> BareSubDword:
        return BareSubDword(allow=[_AFTER_NOP])

    @member
    def dpp(self) -> BareCrossing[Lanes16]:
        return BareCrossing(requires=[DPP], allow=[_AFTER_NOP])

    @member
    def dpp8(self) -> BareCrossing[Lanes8]:
        return BareCrossing(requires=[DPP8], allow=[_AFTER_NOP])
