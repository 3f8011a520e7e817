"""The forms of CDNA's matrix instructions, and of the moves to and from AGPRs."""

# isort: skip_file
from __future__ import annotations

from typing import Annotated, ClassVar, Generic, TypeAlias, TypeVar

from gpudsl import (
    IGNORED, Bits, EarlyClobber, Features, Field, Imm, InRange, InRegister, Kind, Kinds, T, TiedTo,
    U, Value, ValueType, const, f64, i32, i64, instruction, member, multiclass, no_pattern, v2i32,
)  # fmt: skip
from gpudsl.behaviour import Fragment, matrix_product, nonzero
from gpudsl.nodes import select
from gpudsl.syntax import Rule, Spelling, group, require

from ...behaviours.layouts import Layout, broadcast, by_runs, by_strips, transposed
from ...constants import AGPR, AVGPR, VGPR
from ...features import MAI
from ...registers import MODE
from .base import VALU, Single
from .computing import number
from .matrices import F64, I8, SPARSE, MatrixProduct
from .modifiers import ZERO, labelled
from .multiplying import (
    NO_SIGNS, Reader, addend, by_lane_groups, dense, elements, sparse, write_all,
)  # fmt: skip
from .operands import INLINE, AISrc, VISrc
from .packed import UNREAD_HALVES, per_source
from .packed_capabilities import MATRICES_IN_VGPRS, MATRIX_F64_NEG, MATRIX_SCALAR_SOURCES
from .packed_words import VOP3P_MAI
from .rules import FIRST_VGPR, LDS_DIRECT_CODE
from .words import VOP1, VOP3P

Either: TypeAlias = Annotated[Value[T], AVGPR]
Broadcast: TypeAlias = Annotated[Imm[i32], InRange(0, 7), labelled("cbsz")]
Block: TypeAlias = Annotated[Imm[i32], InRange(0, 15), labelled("abid")]
LaneGroups: TypeAlias = Annotated[Imm[i32], InRange(0, 7), labelled("blgp")]

LANES = 64
_SIGNED: Value[i32] = const(i32, 1)
_Dense = TypeVar("_Dense", bound=ValueType)


def _is_inline(code: Bits) -> Bits:
    return code.between(128, 208) | code.between(240, 248)


@instruction
class Matrix(VALU):
    of: MatrixProduct

    requires = (MAI,)
    uses = (MODE,)
    convergent = True
    suffix = "_e64"

    def factor(self, run: Field) -> Layout:
        """Of A, and transposed of B."""
        return by_runs(LANES, self.of.blocks, self.of.shape[0], run)

    def product(
        self, sums: type[U], a: Fragment[ValueType], b: Fragment[ValueType], c: Reader
    ) -> Value[U]:
        m, n, k = self.of.shape
        layout = by_strips(LANES, m, n, 1 if self.of.d is F64 else 4)
        return matrix_product(
            sums, (self.of.blocks, m, n, k), a, b, Fragment(sums.lanes, c, layout)
        )


@instruction
class WithAddend(Matrix, Generic[T]):
    """Its result and its addend are both in AGPRs, or both in VGPRs."""

    result: type[T]
    in_agprs: bool

    def offered(self, cpu: Features) -> bool:
        return self.in_agprs or MATRICES_IN_VGPRS in cpu

    def kinds(self, cpu: Features) -> Kinds:
        file, addends = (AGPR, AISrc) if self.in_agprs else (VGPR, VISrc)
        vdst: list[Kind] = [file, EarlyClobber()] if self.result.bits > 128 else [file]
        return {"vdst": vdst, "src2": [InRegister(addends[self.result.bits]), INLINE]}

    def word(self, cpu: Features, vdst: Bits, **fields: Field) -> VOP3P_MAI:
        acc_cd = int(self.in_agprs) if MATRICES_IN_VGPRS in cpu else IGNORED
        return VOP3P_MAI(op=cpu.opcode(self), vdst=vdst(7, 0), acc_cd=acc_cd, **fields)


@instruction
class Dense(WithAddend[T], Generic[T, U]):
    """cbsz and abid broadcast a block of A, and blgp moves B between groups of lanes."""

    source: type[U]

    def kinds(self, cpu: Features) -> Kinds:
        negates = self.source is f64 and MATRIX_F64_NEG in cpu
        return {**super().kinds(cpu), "blgp": per_source("neg", 3) if negates else []}

    def pattern(
        self,
        src0: Either[U],
        src1: Either[U],
        src2: Value[T],
        *,
        cbsz: Broadcast = ZERO,
        abid: Block = ZERO,
        blgp: LaneGroups = ZERO,
    ) -> Value[T]:
        no_pattern()

    def behaviour(self, cpu: Features, **given: Value[ValueType]) -> None:
        of, count, blgp = self.of, self.of.shares(LANES)[1], number(given, "blgp")
        signs = [_SIGNED if of.a is I8 else NO_SIGNS] * 3
        if of.a is F64 and MATRIX_F64_NEG in cpu:
            signs = [blgp >> n for n in range(3)]
        second = given["src1"] if of.a is F64 else by_lane_groups(given["src1"], blgp)
        first = rows = self.factor(count)
        if of.blocks > 1 and of.a is not F64:
            first = broadcast(rows, of.blocks, given["cbsz"].bits, given["abid"].bits)
        a = Fragment(count, dense(cpu, of.a, given["src0"], signs[0]), first)
        b = Fragment(count, dense(cpu, of.b, second, signs[1]), transposed(rows))
        c = elements(of.d, addend(of.d, given["src2"]), signs[2])
        write_all(given["vdst"], self.product(self.result, a, b, c))

    def asm(self, cpu: Features) -> Spelling:
        return f"{self.mnemonic(cpu)} $vdst, $src0, $src1, $src2", group("$cbsz", "$abid", "$blgp")

    def rules(self, cpu: Features, vdst: Bits, src2: Bits) -> list[Rule]:
        size, distance = self.result.bits // 32, vdst(7, 0) - src2(7, 0)
        clear = (src2 < FIRST_VGPR) | (distance == 0) | ~distance.between(1 - size, size - 1)
        message = "the third source must be the result's registers, or share none with them"
        found: list[Rule] = [require(clear, message)] if size > 4 else []
        if MATRIX_SCALAR_SOURCES not in cpu:
            found.append(require(~_is_inline(src2), "the third source cannot be a constant"))
        return found

    def encode(self, cpu: Features, vdst: Bits, **operands: Bits) -> VOP3P_MAI:
        return self.word(cpu, vdst, **operands)


@multiclass
class CoreProduct(MatrixProduct):
    prefix: ClassVar[str]

    def short_name(self) -> str:
        m, n, k = self.shape
        return f"{self.prefix}_{self.d.name}_{m}x{n}x{k}{self.a.name}".lower()

    def full_name(self) -> str:
        """Its mnemonic from CDNA 3 on, such as v_mfma_f32_4x4x1_16b_f32 for 16 blocks."""
        blocks = [f"{self.blocks}b"] if self.blocks > 1 else []
        sources = [self.a.name, self.b.name] if self.other else [self.a.name]
        shape = "x".join(map(str, self.shape))
        return "_".join([self.prefix, self.d.name, shape, *blocks, *sources]).lower()


@multiclass
class MFMA(CoreProduct):
    prefix = "v_mfma"

    def form(self, in_agprs: bool) -> Dense[ValueType, ValueType]:
        d, a, _ = self.shares(LANES)
        source = self.a.vector(a)
        # LLVM's intrinsics take eight bytes as one integer.
        source = i64 if source is v2i32 else source
        return self.described(Dense(self, self.d.vector(d), in_agprs, source))

    @member
    def e64(self) -> Dense[ValueType, ValueType]:
        return self.form(in_agprs=True)

    @member
    def vgprcd_e64(self) -> Dense[ValueType, ValueType]:
        return self.form(in_agprs=False)


@instruction
class Sparse(Matrix, Generic[T, U, _Dense]):
    result: type[T]
    sparse: type[U]
    dense: type[_Dense]

    def pattern(
        self,
        src0: Either[U],
        src1: Either[_Dense],
        idx: Annotated[Value[i32], VGPR],
        src2: Annotated[Value[T], TiedTo()],
        *,
        cbsz: Broadcast = ZERO,
        abid: Block = ZERO,
    ) -> Either[T]:
        no_pattern()

    def behaviour(self, cpu: Features, **given: Value[ValueType]) -> None:
        """abid chooses the set of indexes, unless cbsz is set. A run of B fills four registers."""
        of, count = self.of, self.of.shares(LANES)[1]
        signs = _SIGNED if of.a is I8 else NO_SIGNS
        which = select(nonzero(number(given, "cbsz") & 3), const(i32, 0), number(given, "abid"))
        first = sparse(dense(cpu, of.a, given["src0"], signs), count, number(given, "idx"), which)
        a = Fragment(count, first, self.factor(count))
        columns = transposed(self.factor(128 // of.b.size))
        b = Fragment(count, dense(cpu, of.b, given["src1"], signs), columns)
        write_all(given["vdst"], self.product(self.result, a, b, elements(of.d, given["src2"])))

    def asm(self, cpu: Features) -> Spelling:
        return f"{self.mnemonic(cpu)} $vdst, $src0, $src1, $idx", group("$cbsz", "$abid")

    def encode(self, cpu: Features, vdst: Bits, idx: Bits, src2: Bits, **rest: Bits) -> VOP3P_MAI:
        op = cpu.opcode(self)
        return VOP3P_MAI(op=op, vdst=vdst(7, 0), acc_cd=vdst(9), src2=idx, **rest)


@multiclass
class SMFMAC(CoreProduct):
    prefix = "v_smfmac"

    @member
    def itself(self) -> Sparse[ValueType, ValueType, ValueType]:
        d, a, b = self.shares(LANES)
        form = Sparse(self, self.d.vector(d), self.a.vector(a // 2), self.b.vector(b))
        return self.described(form, SPARSE)


@instruction
class Move(Single):
    """A copy between AGPRs."""

    requires = (MAI,)
    suffix = "_e32"
    operands = " $vdst, $src0"

    def pattern(self, src0: Annotated[Value[i32], AGPR]) -> Annotated[Value[i32], AGPR]:
        return src0

    def encode(self, cpu: Features, vdst: Bits, src0: Bits) -> VOP1:
        return VOP1(op=cpu.opcode(self), vdst=vdst(7, 0), src0=src0(8, 0))


@instruction
class Transfer(Single):
    """A copy to or from an AGPR."""

    to: InRegister
    of: Kind

    requires = (MAI,)
    suffix = "_e64"
    operands = " $vdst, $src0"

    def kinds(self) -> Kinds:
        return {"vdst": [self.to], "src0": [self.of]}

    def pattern(self, src0: Value[i32]) -> Value[i32]:
        return src0

    def rules(self, cpu: Features, src0: Bits) -> list[Rule]:
        if self.to is not AGPR or MATRIX_SCALAR_SOURCES in cpu:
            return []
        is_allowed = (src0 >= LDS_DIRECT_CODE) | _is_inline(src0)
        return [require(is_allowed, "the source must be a VGPR or an inline constant")]

    def encode(self, cpu: Features, vdst: Bits, src0: Bits) -> VOP3P:
        op = cpu.opcode(self)
        return VOP3P(op=op, vdst=vdst(7, 0), src0=src0(8, 0), clamp=IGNORED, **UNREAD_HALVES)
