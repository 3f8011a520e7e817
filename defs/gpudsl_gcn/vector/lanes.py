"""Instructions that move data between lanes or register files, and those that do nothing."""

# isort: skip_file
from typing import Annotated, TypeAlias

from gpudsl import (
    Bits, Computed, Effect, Features, InRegister, TiedTo, Value, i32, instruction, no_pattern, node,
)  # fmt: skip
from gpudsl.syntax import Rule

from ..constants import VGPR, SCSrc, SSrc
from ..processors import DPP, GFX8, opcodes
from ..registers import SS_32, VRegOrLds_32
from .base import Single, Templated
from .dpp import FOLLOWS, Lanes16
from .formats import VOP1, VOP2, VOP3A, ShortDPP, VOP3A_gfx6
from .forms import vop1_as_vop3
from .rules import Read, constant_bus, m0_read

Vector: TypeAlias = Annotated[Value[i32], VGPR]
Scalar: TypeAlias = Annotated[Value[i32], InRegister(SS_32)]
VectorOrLds: TypeAlias = Annotated[Value[i32], InRegister(VRegOrLds_32)]
Lane: TypeAlias = Annotated[Value[i32], SCSrc]


@node(convergent=True, intrinsic="llvm.amdgcn.readfirstlane")
class readfirstlane(Value[i32]):
    """The value in the first active lane."""

    value: Value[i32]


@node(convergent=True, intrinsic="llvm.amdgcn.readlane")
class readlane(Value[i32]):
    """The value in one lane, active or not."""

    value: Value[i32]
    lane: Value[i32]


@node(convergent=True, intrinsic="llvm.amdgcn.writelane")
class writelane(Value[i32]):
    """`old`, with `value` in one lane."""

    value: Value[i32]
    lane: Value[i32]
    old: Value[i32]


@instruction
class ReadFirstLane(Single):
    """Copies the first active lane's value to a scalar register."""

    suffix = "_e32"
    operands = "$vdst, $src0"

    def pattern(self, src0: VectorOrLds) -> Scalar:
        return readfirstlane(src0)

    def encode(self, cpu: Features, vdst: Bits, src0: Bits) -> VOP1:
        return VOP1(op=self.opcodes.number(cpu), vdst=vdst, src0=src0)


@instruction
class OneLane(Templated):
    """It ignores exec. gfx6 has it in VOP2, whose second source is then scalar."""

    suffix = "_e32"
    operands = "$vdst, $src0, $src1"

    def encode(self, cpu: Features, vdst: Bits, src0: Bits, src1: Bits) -> VOP2 | VOP3A:
        layout = VOP3A if GFX8 in cpu else VOP2
        return layout(op=self.opcodes.number(cpu), vdst=vdst(7, 0), src0=src0, src1=src1)


@instruction
class ReadLane(OneLane):
    """Copies one lane's value to a scalar register."""

    def pattern(self, src0: VectorOrLds, src1: Lane) -> Scalar:
        return readlane(src0, src1)


_LANE_VALUE = Computed(lambda vt, cpu: (SCSrc if GFX8 in cpu else SSrc).kinds(vt, cpu))


@instruction
class WriteLane(OneLane):
    """Copies a scalar value into one lane."""

    def pattern(
        self, src0: Annotated[Value[i32], _LANE_VALUE], src1: Lane, old: Annotated[Vector, TiedTo()]
    ) -> Vector:
        return writelane(src0, src1, old)

    def rules(self, cpu: Features, src1: Bits) -> list[Rule]:
        """A lane number in m0 does not take the constant bus."""
        free = src1 == m0_read(cpu).code
        return constant_bus([Read("src0"), Read("src1")], cpu, unless=free)


@instruction
class Swap(Single):
    """Exchanges two VGPRs."""

    suffix = "_e32"
    operands = "$vdst, $vdst1"
    result_names = ("vdst", "vdst1")

    def pattern(
        self, src0: Annotated[Vector, TiedTo("vdst1")], src1: Annotated[Vector, TiedTo("vdst")]
    ) -> tuple[Vector, Vector]:
        return src0, src1

    def encode(self, cpu: Features, vdst: Bits, vdst1: Bits) -> VOP1:
        return VOP1(op=self.opcodes.number(cpu), vdst=vdst(7, 0), src0=vdst1)


@instruction
class Bare(Single):
    """An instruction with no operands."""

    suffix = "_e32"
    side_effects = True

    def pattern(self) -> Effect:
        no_pattern()

    def encode(self, cpu: Features) -> VOP1:
        return VOP1(op=self.opcodes.number(cpu))


@instruction
class BareLong(Single):
    """The 64-bit form of an instruction with no operands."""

    suffix = "_e64"
    side_effects = True

    def shows_suffix(self, cpu: Features) -> bool:
        return True

    def aliases(self, cpu: Features) -> list[str]:
        return []

    def pattern(self) -> Effect:
        no_pattern()

    def encode(self, cpu: Features) -> VOP3A | VOP3A_gfx6:
        layout = VOP3A if GFX8 in cpu else VOP3A_gfx6
        return layout(op=vop1_as_vop3(self.opcodes.number(cpu), cpu))


@instruction
class BareCrossing(Single):
    """The DPP form of an instruction with no operands."""

    suffix = "_dpp"
    requires = (DPP,)
    side_effects = True

    def asm(self, cpu: Features) -> str:
        return f"{self.mnemonic(cpu)}$lanes"

    def pattern(self, lanes: Lanes16 = Lanes16()) -> Effect:
        no_pattern()

    def encode(self, cpu: Features, lanes: Lanes16) -> ShortDPP:
        return ShortDPP(base=VOP1(op=self.opcodes.number(cpu), src0=FOLLOWS), dpp=lanes.word())


V_READFIRSTLANE_B32 = ReadFirstLane(opcodes(0x02, 0x02))
V_READLANE_B32 = ReadLane(opcodes(0x01, 0x289))
V_WRITELANE_B32 = WriteLane(opcodes(0x02, 0x28A))
V_SWAP_B32 = Swap(opcodes(gfx9=0x51))

V_NOP_e32 = Bare(opcodes(0x00, 0x00), description="Does nothing.")
V_NOP_e64 = BareLong(V_NOP_e32.opcodes)
V_NOP_dpp = BareCrossing(opcodes(gfx8=0x00))
V_CLREXCP_e32 = Bare(opcodes(0x41, 0x35), description="Clears the wave's exception flags.")
V_CLREXCP_e64 = BareLong(V_CLREXCP_e32.opcodes)
