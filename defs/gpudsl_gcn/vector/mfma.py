"""CDNA's matrix cores, and the moves to and from their accumulation registers (AGPRs).

A name gives the result's type, then M x N x K, how many blocks are multiplied at once, and the
sources' types. The matrices are spread over the lanes of the wave.
"""

# isort: skip_file
from typing import Annotated, Generic, TypeAlias

from gpudsl import (
    Bits, EarlyClobber, Features, Imm, InRange, InRegister, Kind, Kinds, Multiclass, T, TiedTo, U,
    V, Value, f32, f64, i32, i64, instruction, member, multiclass, no_pattern, v2f32, v2i32, v4f16,
    v4f32, v4f64, v4i32, v16f32, v16i32,
)  # fmt: skip
from gpudsl.syntax import Rule, Spelling, group, require

from ..constants import AGPR, AVGPR, VGPR, VCSrc
from ..features import MAI
from ..legacy import Opcodes, opcodes
from ..registers import MODE
from ..types import v4bf16, v8bf16, v8f16, v32f32, v32i32
from .base import VALU, Single
from .formats import VOP1, VOP3P, VOP3P_MAI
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
        op = self.opcodes.number(cpu)
        return VOP3P_MAI(op=op, vdst=vdst(7, 0), acc_cd=int(self.in_agprs), **operands)


@multiclass
class MFMA(Multiclass, Generic[T, U]):
    """The result and the addend are both in AGPRs or both in VGPRs. Its own name is the old one."""

    opcode: int
    name: str
    result: type[T]
    source: type[U]

    def form(self, in_agprs: bool) -> Dense[T, U]:
        numbers = opcodes(cdna3=(self.opcode, f"v_mfma_{self.name}")).called(self.defined_name)
        return Dense(numbers, self.result, self.source, in_agprs)

    @member
    def e64(self) -> Dense[T, U]:
        return self.form(in_agprs=True)

    @member
    def vgprcd_e64(self) -> Dense[T, U]:
        return self.form(in_agprs=False)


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
        op = self.opcodes.number(cpu)
        return VOP3P_MAI(op=op, vdst=vdst(7, 0), acc_cd=vdst(9), src2=idx, **rest)


def _sparse(opcode: int, name: str) -> Opcodes:
    return opcodes(cdna3=(opcode, f"v_smfmac_{name}"))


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
        return layout(op=self.opcodes.number(cpu), vdst=vdst(7, 0), src0=src0(8, 0))


def _move(opcode: int, short_name: str) -> Opcodes:
    return opcodes(cdna3=(opcode, f"{short_name}_b32")).called(short_name)


V_ACCVGPR_MOV_B32 = Move(opcodes(cdna3=0x52), AGPR, AGPR)
V_ACCVGPR_READ_B32_e64 = Move(_move(0x58, "v_accvgpr_read"), VGPR, AGPR)
V_ACCVGPR_WRITE_B32_e64 = Move(_move(0x59, "v_accvgpr_write"), AGPR, VCSrc)

V_MFMA_F32_16X16X8XF32 = MFMA(0x3E, "f32_16x16x8_xf32", v4f32, v2f32)
V_MFMA_F32_32X32X4XF32 = MFMA(0x3F, "f32_32x32x4_xf32", v16f32, v2f32)
V_MFMA_F32_32X32X1F32 = MFMA(0x40, "f32_32x32x1_2b_f32", v32f32, f32)
V_MFMA_F32_16X16X1F32 = MFMA(0x41, "f32_16x16x1_4b_f32", v16f32, f32)
V_MFMA_F32_4X4X1F32 = MFMA(0x42, "f32_4x4x1_16b_f32", v4f32, f32)
V_MFMA_F32_32X32X2F32 = MFMA(0x44, "f32_32x32x2_f32", v16f32, f32)
V_MFMA_F32_16X16X4F32 = MFMA(0x45, "f32_16x16x4_f32", v4f32, f32)
V_MFMA_F32_32X32X4F16 = MFMA(0x48, "f32_32x32x4_2b_f16", v32f32, v4f16)
V_MFMA_F32_16X16X4F16 = MFMA(0x49, "f32_16x16x4_4b_f16", v16f32, v4f16)
V_MFMA_F32_4X4X4F16 = MFMA(0x4A, "f32_4x4x4_16b_f16", v4f32, v4f16)
V_MFMA_F32_32X32X8F16 = MFMA(0x4C, "f32_32x32x8_f16", v16f32, v4f16)
V_MFMA_F32_16X16X16F16 = MFMA(0x4D, "f32_16x16x16_f16", v4f32, v4f16)
V_MFMA_I32_32X32X4I8 = MFMA(0x50, "i32_32x32x4_2b_i8", v32i32, i32)
V_MFMA_I32_16X16X4I8 = MFMA(0x51, "i32_16x16x4_4b_i8", v16i32, i32)
V_MFMA_I32_4X4X4I8 = MFMA(0x52, "i32_4x4x4_16b_i8", v4i32, i32)
V_MFMA_I32_32X32X16I8 = MFMA(0x56, "i32_32x32x16_i8", v16i32, i64)
V_MFMA_I32_16X16X32I8 = MFMA(0x57, "i32_16x16x32_i8", v4i32, i64)
V_MFMA_F32_32X32X4BF16_1K = MFMA(0x5D, "f32_32x32x4_2b_bf16", v32f32, v4bf16)
V_MFMA_F32_16X16X4BF16_1K = MFMA(0x5E, "f32_16x16x4_4b_bf16", v16f32, v4bf16)
V_MFMA_F32_4X4X4BF16_1K = MFMA(0x5F, "f32_4x4x4_16b_bf16", v4f32, v4bf16)
V_MFMA_F32_32X32X8BF16_1K = MFMA(0x60, "f32_32x32x8_bf16", v16f32, v4bf16)
V_MFMA_F32_16X16X16BF16_1K = MFMA(0x61, "f32_16x16x16_bf16", v4f32, v4bf16)
V_MFMA_F64_16X16X4F64 = MFMA(0x6E, "f64_16x16x4_f64", v4f64, f64)
V_MFMA_F64_4X4X4F64 = MFMA(0x6F, "f64_4x4x4_4b_f64", f64, f64)

V_SMFMAC_F32_16X16X32F16 = Sparse(_sparse(0x62, "f32_16x16x32_f16"), v4f32, v4f16, v8f16)
V_SMFMAC_F32_32X32X16F16 = Sparse(_sparse(0x64, "f32_32x32x16_f16"), v16f32, v4f16, v8f16)
V_SMFMAC_F32_16X16X32BF16 = Sparse(_sparse(0x66, "f32_16x16x32_bf16"), v4f32, v4bf16, v8bf16)
V_SMFMAC_F32_32X32X16BF16 = Sparse(_sparse(0x68, "f32_32x32x16_bf16"), v16f32, v4bf16, v8bf16)
V_SMFMAC_I32_16X16X64I8 = Sparse(_sparse(0x6A, "i32_16x16x64_i8"), v4i32, v2i32, v4i32)
V_SMFMAC_I32_32X32X32I8 = Sparse(_sparse(0x6C, "i32_32x32x32_i8"), v16i32, v2i32, v4i32)

_EIGHT_BIT = [(a, b) for a in ("bf8", "fp8") for b in ("bf8", "fp8")]
MFMA_8_BIT = {
    f"V_MFMA_F32_{shape}_{a}_{b}".upper(): MFMA(first + n, f"f32_{shape}_{a}_{b}", result, i64)
    for first, shape, result in ((0x70, "16x16x32", v4f32), (0x74, "32x32x16", v16f32))
    for n, (a, b) in enumerate(_EIGHT_BIT)
}
SMFMAC_8_BIT = {
    f"V_SMFMAC_F32_{shape}{a}{b}".upper(): Sparse(
        _sparse(first + n, f"f32_{shape}_{a}_{b}"), result, v2i32, v4i32
    )
    for first, shape, result in ((0x78, "16x16x64", v4f32), (0x7C, "32x32x32", v16f32))
    for n, (a, b) in enumerate(_EIGHT_BIT)
}
