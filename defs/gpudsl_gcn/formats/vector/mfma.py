"""The forms of CDNA's matrix instructions, and of the moves to and from AGPRs."""

# isort: skip_file
from typing import Annotated, Generic, TypeAlias

from gpudsl import (
    Bits, EarlyClobber, Features, Imm, InRange, InRegister, Kind, Kinds, Multiclass, T, TiedTo, U,
    V, Value, f64, i32, instruction, member, multiclass, no_pattern,
)  # fmt: skip
from gpudsl.syntax import Rule, Spelling, group, require

from ...constants import AGPR, AVGPR, VGPR
from ...features import MAI
from ...registers import MODE
from .base import VALU, Single
from .words import VOP1, VOP3P, VOP3P_MAI
from .modifiers import ZERO, labelled
from .operands import INLINE, AISrc, VISrc
from .packed import per_source
from .rules import FIRST_VGPR

Either: TypeAlias = Annotated[Value[T], AVGPR]
Broadcast: TypeAlias = Annotated[Imm[i32], InRange(0, 7), labelled("cbsz")]
Block: TypeAlias = Annotated[Imm[i32], InRange(0, 15), labelled("abid")]

_LANE_GROUPS: list[Kind] = [InRange(0, 7), labelled("blgp")]


@instruction
class Matrix(VALU):
    requires = (MAI,)
    uses = (MODE,)
    convergent = True
    suffix = "_e64"


@instruction
class Dense(Matrix, Generic[T, U]):
    """A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B."""

    result: type[T]
    source: type[U]
    in_agprs: bool

    def kinds(self) -> Kinds:
        file, addends = (AGPR, AISrc) if self.in_agprs else (VGPR, VISrc)
        vdst: list[Kind] = [file, EarlyClobber()] if self.result.bits > 128 else [file]
        src2: list[Kind] = [InRegister(addends[self.result.bits]), INLINE]
        blgp = per_source("neg", 3) if self.source is f64 else _LANE_GROUPS
        return {"vdst": vdst, "src2": src2, "blgp": blgp}

    def pattern(
        self,
        src0: Either[U],
        src1: Either[U],
        src2: Value[T],
        *,
        cbsz: Broadcast = ZERO,
        abid: Block = ZERO,
        blgp: Imm[i32] = ZERO,
    ) -> Value[T]:
        no_pattern()

    def aliases(self, cpu: Features) -> list[str]:
        """An old name's `_1k` may be left out."""
        names = super().aliases(cpu)
        return list(dict.fromkeys(names + [name.replace("_1k", "") for name in names]))

    def asm(self, cpu: Features) -> Spelling:
        return f"{self.mnemonic(cpu)} $vdst, $src0, $src1, $src2", group("$cbsz", "$abid", "$blgp")

    def rules(self, vdst: Bits, src2: Bits) -> list[Rule]:
        size, distance = self.result.bits // 32, vdst(7, 0) - src2(7, 0)
        clear = (src2 < FIRST_VGPR) | (distance == 0) | ~distance.between(1 - size, size - 1)
        message = "the third source must be the result's registers, or share none with them"
        return [require(clear, message)] if size > 4 else []

    def encode(self, cpu: Features, vdst: Bits, **operands: Bits) -> VOP3P_MAI:
        op = cpu.opcode(self)
        return VOP3P_MAI(op=op, vdst=vdst(7, 0), acc_cd=int(self.in_agprs), **operands)


@multiclass
class MFMA(Multiclass, Generic[T, U]):
    """The result and the addend are both in AGPRs or both in VGPRs. Its own name is the old one."""

    result: type[T]
    source: type[U]

    @member
    def e64(self) -> Dense[T, U]:
        return Dense(self.result, self.source, in_agprs=True)

    @member
    def vgprcd_e64(self) -> Dense[T, U]:
        return Dense(self.result, self.source, in_agprs=False)


@instruction
class Sparse(Matrix, Generic[T, U, V]):
    """Adds a product to its result. Half of A is zeros, and the third source says which half."""

    result: type[T]
    sparse: type[U]
    dense: type[V]

    def pattern(
        self,
        src0: Either[U],
        src1: Either[V],
        idx: Annotated[Value[i32], VGPR],
        src2: Annotated[Value[T], TiedTo()],
        *,
        cbsz: Broadcast = ZERO,
        abid: Block = ZERO,
    ) -> Either[T]:
        no_pattern()

    def asm(self, cpu: Features) -> Spelling:
        return f"{self.mnemonic(cpu)} $vdst, $src0, $src1, $idx", group("$cbsz", "$abid")

    def encode(self, cpu: Features, vdst: Bits, idx: Bits, src2: Bits, **rest: Bits) -> VOP3P_MAI:
        op = cpu.opcode(self)
        return VOP3P_MAI(op=op, vdst=vdst(7, 0), acc_cd=vdst(9), src2=idx, **rest)


@instruction
class Move(Single):
    """A copy between AGPRs, or to or from one."""

    to: InRegister
    of: Kind

    requires = (MAI,)
    suffix = "_e64"
    operands = " $vdst, $src0"

    def kinds(self) -> Kinds:
        return {"vdst": [self.to], "src0": [self.of]}

    def pattern(self, src0: Value[i32]) -> Value[i32]:
        return src0

    def encode(self, cpu: Features, vdst: Bits, src0: Bits) -> VOP1 | VOP3P:
        layout = VOP1 if self.to is self.of else VOP3P
        return layout(op=cpu.opcode(self), vdst=vdst(7, 0), src0=src0(8, 0))
