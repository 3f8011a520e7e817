"""Instructions that move data between lanes or register files."""

# isort: skip_file
from typing import Annotated, Generic, TypeAlias

from gpudsl import (
    IGNORED, Bits, Features, Imm, InRegister, Kinds, Multiclass, T, TiedTo, Value, allow,
    concat, i1, i32, i64, if_else, instruction, member, multiclass, no_pattern, node, pack, part,
)  # fmt: skip
from gpudsl.behaviour import (
    all_lanes, bit, equal, field, from_lane, indexed, lane_count, lane_id, nonzero, read,
    when, write,
)  # fmt: skip
from gpudsl.nodes import select
from gpudsl.syntax import Rule, group

from ...behaviours.lanes import can_read, first_active_lane, taken
from ...constants import VGPR, SCSrc, SSrc
from ...features import VOP3_LITERAL
from ...registers import M0, VGPR_32, VGPR_16_Lo128, VRegOrLds_32
from .base import Single, Templated
from .dpp import BoundCtrl, Fetch, Old
from .words import VOP1, VOP2, VOP3A
from .capabilities import VOP1_IN_VOP3, VOP3_TAG
from .forms import FIRST_LONG
from .modifiers import OFF, ZERO, op_sel, present
from .operands import SDst_Lane, SRegOrLds_32
from .rules import FIRST_VGPR, at_most, m0_read, scalar_count

Vector: TypeAlias = Annotated[Value[i32], VGPR]
Scalar: TypeAlias = Annotated[Value[i32], InRegister(SDst_Lane)]
VectorOrLds: TypeAlias = Annotated[Value[i32], InRegister(VRegOrLds_32)]
Lane: TypeAlias = Annotated[Value[i32], SCSrc]
Lanes: TypeAlias = Annotated[Value[i32], SSrc]
Second: TypeAlias = Annotated[Value[i32], TiedTo("vdst1")]
Controls: TypeAlias = Imm[i32]
"""Its two bits are DPP's fi and bound_ctrl."""
_ONE_SOURCE = {"src1": IGNORED, "src2": IGNORED}
_SCALAR_OR_LDS = InRegister(SRegOrLds_32)
_SWAPPED = InRegister(VGPR_16_Lo128, VGPR_32)


@node(convergent=True, intrinsic="llvm.amdgcn.readfirstlane")
class readfirstlane(Value[i32]):
    """The value in the first active lane."""

    value: Value[i32]

    def behaviour(self) -> Value[i32]:
        return from_lane(self.value, first_active_lane())


@node(convergent=True, intrinsic="llvm.amdgcn.readlane")
class readlane(Value[i32]):
    """The value in one lane, active or not."""

    value: Value[i32]
    lane: Value[i32]

    def behaviour(self) -> Value[i32]:
        return from_lane(self.value, self.lane)


@node(convergent=True, intrinsic="llvm.amdgcn.writelane")
class writelane(Value[i32]):
    """`old`, with `value` in one lane."""

    value: Value[i32]
    lane: Value[i32]
    old: Value[i32]

    def behaviour(self) -> Value[i32]:
        return select(_is_lane(self.lane), self.value, self.old)


def _is_lane(number: Value[i32]) -> Value[i1]:
    return equal(lane_id(), number & lane_count() - 1)


@instruction
class ReadFirstLane(Single):
    """Copies the first active lane's value to a scalar register."""

    suffix = "_e32"
    operands = " $vdst, $src0"

    def pattern(self, src0: VectorOrLds) -> Scalar:
        return readfirstlane(src0)

    def encode(self, cpu: Features, vdst: Bits, src0: Bits) -> VOP1:
        return VOP1(op=cpu.opcode(self), vdst=vdst, src0=src0)


@instruction
class OneLane(Templated):
    """It ignores exec. gfx6 has it in VOP2, whose second source is then scalar."""

    suffix = "_e32"
    operands = " $vdst, $src0, $src1"

    def encode(self, cpu: Features, vdst: Bits, src0: Bits, src1: Bits) -> VOP2 | VOP3A:
        fields = {"vdst": vdst(7, 0), "src0": src0, "src1": src1}
        op = cpu.opcode(self)
        if op < FIRST_LONG:
            return VOP2(op=op, **fields)
        return VOP3A(op=op, tag=cpu[VOP3_TAG], src2=IGNORED, **fields)


@instruction
class ReadLane(OneLane):
    """Copies one lane's value to a scalar register."""

    def pattern(self, src0: VectorOrLds, src1: Lane) -> Scalar:
        return readlane(src0, src1)


@instruction
class WriteLane(OneLane):
    """Copies a scalar value into one lane."""

    def kinds(self, cpu: Features) -> Kinds:
        takes_literal = cpu.opcode(self) < FIRST_LONG or VOP3_LITERAL in cpu
        return {"src0": [SSrc if takes_literal else SCSrc, _SCALAR_OR_LDS]}

    def pattern(self, src0: Value[i32], src1: Lane, old: Annotated[Vector, TiedTo()]) -> Vector:
        return writelane(src0, src1, old)

    def behaviour(self, vdst: Vector, src0: Value[i32], src1: Lane) -> None:
        with all_lanes(), when(_is_lane(src1)):
            write(vdst, src0)

    def rules(self, cpu: Features, src0: Bits, src1: Bits) -> list[Rule]:
        """A lane number in m0 does not take the constant bus."""
        lane = if_else(src1 == m0_read(cpu).code, FIRST_VGPR, src1)
        count = scalar_count([(src0, False), (lane, False)], has_null=False)
        return [] if VOP3_LITERAL in cpu else [at_most(1, count)]


@instruction
class Gather(Single):
    """A form of VOP3 that reads its first source from other lanes."""

    suffix = "_e64"
    convergent = True

    def encode(self, cpu: Features, vdst: Bits, **operands: Bits) -> VOP3A:
        fields = {"src2": IGNORED} | {
            n: bits for n, bits in present(operands).items() if n != "old"
        }
        return VOP3A(op=cpu.opcode(self), tag=cpu[VOP3_TAG], vdst=vdst(7, 0), **fields)


@instruction
class RowGather(Gather):
    other_row: bool = False

    def gather(self, vdst: Vector, src0: Vector, place: Value[i32], op_sel: Controls) -> None:
        lane = (lane_id() ^ 16 if self.other_row else lane_id()) & ~15 | place & 15
        is_there = can_read(lane, bit(op_sel, 0))
        with when(is_there | bit(op_sel, 1)):
            write(vdst, taken(src0, lane, is_there))


@instruction
class Permute(RowGather):
    """Gathers within rows of 16 lanes, by sixteen lane numbers in two scalars."""

    operands = " $vdst, $src0, $src1, $src2", group("$op_sel")

    def pattern(
        self, src0: Vector, src1: Lanes, src2: Lanes, old: Old[i32], op_sel: Controls = ZERO
    ) -> Vector:
        no_pattern()

    def behaviour(
        self, vdst: Vector, src0: Vector, src1: Lanes, src2: Lanes, op_sel: Controls
    ) -> None:
        self.gather(vdst, src0, part(i32, pack(i64, src1, src2) >> (lane_id() & 15) * 4), op_sel)

    def kinds(self) -> Kinds:
        return {"op_sel": op_sel(0, 1)}


@instruction
class PermuteEach(RowGather):
    """Gathers within rows of 16 lanes, by each lane's own lane number."""

    operands = " $vdst, $src0, $src1", group("$op_sel")

    def pattern(self, src0: Vector, src1: Vector, old: Old[i32], op_sel: Controls = ZERO) -> Vector:
        no_pattern()

    def behaviour(self, vdst: Vector, src0: Vector, src1: Vector, op_sel: Controls) -> None:
        self.gather(vdst, src0, src1, op_sel)

    def kinds(self) -> Kinds:
        return {"op_sel": op_sel(0, 1)}


@instruction
class Shuffle(Gather):
    """Gathers within groups of lanes, whose size is the third source."""

    operands = " $vdst, $src0, $src1, $src2"

    def pattern(self, src0: Vector, src1: Lanes, src2: Lanes) -> Vector:
        no_pattern()


@instruction
class ShuffleIndex(Gather):
    """Makes the lane indexes of a shuffle, within groups whose size is the second source."""

    operands = " $vdst, $src0, $src1"

    def pattern(self, src0: Vector, src1: Lanes) -> Vector:
        no_pattern()


@instruction
class RowSwap(Single):
    """Exchanges some rows of lanes in one VGPR with the other rows of another."""

    row: int
    """How many lanes one has."""
    result_names = ("vdst", "vdst1")
    convergent = True

    def shows_suffix(self, cpu: Features) -> bool:
        return True

    def behaviour(self, vdst: Vector, vdst1: Vector) -> None:
        is_odd, other = nonzero(lane_id() & self.row), lane_id() ^ self.row
        with when(is_odd):
            write(vdst, from_lane(vdst1, other))
        with when(~is_odd):
            write(vdst1, from_lane(vdst, other))


@instruction
class ShortRowSwap(RowSwap):
    suffix = "_e32"
    operands = " $vdst, $vdst1"

    def pattern(self, src0: Second, src1: Old[i32]) -> tuple[Vector, Vector]:
        no_pattern()

    def encode(self, cpu: Features, vdst: Bits, vdst1: Bits) -> VOP1:
        return VOP1(op=cpu.opcode(self), vdst=vdst(7, 0), src0=vdst1)


@instruction
class LongRowSwap(RowSwap):
    suffix = "_e64"
    operands = " $vdst, $vdst1", group("$bound_ctrl", "$fi")

    def pattern(
        self, src0: Second, src1: Old[i32], *, fi: Fetch = OFF, bound_ctrl: BoundCtrl = OFF
    ) -> tuple[Vector, Vector]:
        no_pattern()

    def encode(self, cpu: Features, vdst: Bits, vdst1: Bits, fi: Bits, bound_ctrl: Bits) -> VOP3A:
        op, controls = cpu.opcode(self) + cpu[VOP1_IN_VOP3], concat(bound_ctrl, fi)
        return VOP3A(
            op=op, tag=cpu[VOP3_TAG], vdst=vdst(7, 0), src0=vdst1, op_sel=controls, **_ONE_SOURCE
        )


@multiclass
class SwapRows(Multiclass):
    row: int
    summary: str

    @member
    def e32(self) -> ShortRowSwap:
        return ShortRowSwap(self.row, description=self.summary)

    @member
    def e64(self) -> LongRowSwap:
        return LongRowSwap(self.row, description=self.summary)


@instruction
class SwapHalves(Single):
    """Exchanges the two halves of a wave64."""

    suffix = "_e32"
    operands = " $vdst, $src0"
    convergent = True
    allow = (allow("behaviour-result-partial", "it is for wave64, and does nothing in wave32"),)

    def pattern(self, src0: Vector) -> Vector:
        no_pattern()

    def behaviour(self, vdst: Vector, src0: Vector) -> None:
        with when(equal(lane_count(), 64)):
            write(vdst, from_lane(src0, lane_id() ^ 32))

    def encode(self, cpu: Features, vdst: Bits, src0: Bits) -> VOP1:
        return VOP1(op=cpu.opcode(self), vdst=vdst(7, 0), src0=src0)


@instruction
class Swap(Single, Generic[T]):
    """Exchanges two VGPRs."""

    vt: type[T]
    indexed: bool = False
    """m0 holds an offset for each VGPR."""

    suffix = "_e32"
    operands = " $vdst, $vdst1"
    result_names = ("vdst", "vdst1")

    def pattern(
        self, src0: Annotated[Value[T], TiedTo("vdst1")], src1: Annotated[Value[T], TiedTo("vdst")]
    ) -> tuple[Annotated[Value[T], _SWAPPED], Annotated[Value[T], _SWAPPED]]:
        return no_pattern() if self.indexed else (src0, src1)

    def behaviour(self, vdst: Value[T], vdst1: Value[T]) -> None:
        if self.indexed:
            m0 = read(i32, M0)
            vdst, vdst1 = indexed(vdst, field(m0, 25, 16)), indexed(vdst1, field(m0, 9, 0))
        write(vdst, vdst1)
        write(vdst1, vdst)

    def encode(self, cpu: Features, vdst: Bits, vdst1: Bits) -> VOP1:
        return VOP1(op=cpu.opcode(self), vdst=vdst(7, 0), src0=vdst1)
