"""SOP2: scalar operations on two sources."""

from collections.abc import Callable
from typing import Generic

from gpudsl import (
    Bits,
    Effect,
    Features,
    Field,
    Flag,
    I,
    J,
    Kind,
    Kinds,
    Results,
    Signature,
    T,
    Value,
    i1,
    i32,
    i64,
    instruction,
    let,
    no_pattern,
    signature,
)
from gpudsl.nodes import (
    add,
    and_,
    mul,
    mulhs,
    mulhu,
    or_,
    select,
    smax,
    smin,
    sub,
    uaddo,
    uaddo_carry,
    umax,
    umin,
    usubo,
    usubo_carry,
    xor,
)  # fmt: skip

from ..base import Opcoded
from ..constants import SCSrc, SSrc
from ..legacy import opcodes
from ..registers import SCC
from . import meanings as does
from .formats import Reg, Scc, SOP2Word, Src


@instruction
class SOP2(Opcoded):
    text = " $sdst, $src0, $src1"
    result_names = ("sdst", "scc")

    def encode(self, cpu: Features, src0: Bits, src1: Bits, sdst: Field = 0) -> SOP2Word:
        return SOP2Word(op=self.op.number(cpu), sdst=sdst, ssrc0=src0, ssrc1=src1)


@instruction
class Binary(SOP2, Generic[T, I, J]):
    types: Signature[T, Value[I], Value[J]]
    meaning: Callable[[Value[I], Value[J]], Value[T]] | None = None

    def pattern(self, src0: Src[I], src1: Src[J]) -> Reg[T]:
        return self.meaning(src0, src1) if self.meaning else no_pattern()


@instruction
class CarryOut(SOP2):
    """Unsigned arithmetic that leaves its carry or borrow in SCC."""

    meaning: Callable[[Value[i32], Value[i32]], Results[Value[i32], Value[i1]]]

    def pattern(self, src0: Src[i32], src1: Src[i32]) -> tuple[Reg[i32], Scc]:
        return self.meaning(src0, src1).results


@instruction
class CarryInOut(SOP2):
    """Unsigned arithmetic that takes a carry or borrow from SCC, and leaves the next one there."""

    meaning: Callable[[Value[i32], Value[i32], Value[i1]], Results[Value[i32], Value[i1]]]

    def pattern(self, src0: Src[i32], src1: Src[i32], scc_in: Scc) -> tuple[Reg[i32], Scc]:
        return self.meaning(src0, src1, scc_in).results


@instruction
class Select(SOP2, Generic[I]):
    """The first source if SCC is set, and the second if not."""

    vt: type[I]

    def pattern(self, src0: Src[I], src1: Src[I], scc: Scc) -> Reg[I]:
        return select(scc, src0, src1)


@instruction
class Control(SOP2, Generic[I]):
    vt: type[I]
    source: Kind
    text = " $src0, $src1"

    def kinds(self) -> Kinds:
        return {"src0": [self.source], "src1": [self.source]}

    def pattern(self, src0: Value[i64], src1: Value[I]) -> Effect:
        no_pattern()


B32, B64 = signature(i32, i32, i32), signature(i64, i64, i64)
B64_BY_B32, B64_FROM_B32 = signature(i64, i64, i32), signature(i64, i32, i32)

S_ADD_U32 = CarryOut(opcodes(0x00, 0x00, 0x00), uaddo)
S_SUB_U32 = CarryOut(opcodes(0x01, 0x01, 0x01), usubo)
S_ADDC_U32 = CarryInOut(opcodes(0x04, 0x04, 0x04), uaddo_carry)
S_SUBB_U32 = CarryInOut(opcodes(0x05, 0x05, 0x05), usubo_carry)
S_CSELECT_B32 = Select(opcodes(0x0A, 0x0A, 0x30), i32)
S_CSELECT_B64 = Select(opcodes(0x0B, 0x0B, 0x31), i64)

with let(defs=[SCC], description="SCC says whether the result overflowed"):
    S_ADD_I32 = Binary(opcodes(0x02, 0x02, 0x02), B32, add)
    S_SUB_I32 = Binary(opcodes(0x03, 0x03, 0x03), B32, sub)
    S_LSHL1_ADD_U32 = Binary(opcodes(gfx9=0x2E, gfx11=0x0E), B32, does.shift_add(1))
    S_LSHL2_ADD_U32 = Binary(opcodes(gfx9=0x2F, gfx11=0x0F), B32, does.shift_add(2))
    S_LSHL3_ADD_U32 = Binary(opcodes(gfx9=0x30, gfx11=0x10), B32, does.shift_add(3))
    S_LSHL4_ADD_U32 = Binary(opcodes(gfx9=0x31, gfx11=0x11), B32, does.shift_add(4))

with let(defs=[SCC], description="SCC says whether the first source was chosen"):
    S_MIN_I32 = Binary(opcodes(0x06, 0x06, 0x12), B32, smin)
    S_MIN_U32 = Binary(opcodes(0x07, 0x07, 0x13), B32, umin)
    S_MAX_I32 = Binary(opcodes(0x08, 0x08, 0x14), B32, smax)
    S_MAX_U32 = Binary(opcodes(0x09, 0x09, 0x15), B32, umax)

with let(defs=[SCC], description="SCC says whether the result is not zero"):
    S_AND_B32 = Binary(opcodes(0x0E, 0x0C, 0x16), B32, and_)
    S_AND_B64 = Binary(opcodes(0x0F, 0x0D, 0x17), B64, and_)
    S_OR_B32 = Binary(opcodes(0x10, 0x0E, 0x18), B32, or_)
    S_OR_B64 = Binary(opcodes(0x11, 0x0F, 0x19), B64, or_)
    S_XOR_B32 = Binary(opcodes(0x12, 0x10, 0x1A), B32, xor)
    S_XOR_B64 = Binary(opcodes(0x13, 0x11, 0x1B), B64, xor)
    S_ANDN2_B32 = Binary(opcodes(0x14, 0x12, (0x22, "s_and_not1_b32")), B32, does.and_not)
    S_ANDN2_B64 = Binary(opcodes(0x15, 0x13, (0x23, "s_and_not1_b64")), B64, does.and_not)
    S_ORN2_B32 = Binary(opcodes(0x16, 0x14, (0x24, "s_or_not1_b32")), B32, does.or_not)
    S_ORN2_B64 = Binary(opcodes(0x17, 0x15, (0x25, "s_or_not1_b64")), B64, does.or_not)
    S_NAND_B32 = Binary(opcodes(0x18, 0x16, 0x1C), B32, does.nand, commutative=True)
    S_NAND_B64 = Binary(opcodes(0x19, 0x17, 0x1D), B64, does.nand, commutative=True)
    S_NOR_B32 = Binary(opcodes(0x1A, 0x18, 0x1E), B32, does.nor, commutative=True)
    S_NOR_B64 = Binary(opcodes(0x1B, 0x19, 0x1F), B64, does.nor, commutative=True)
    S_XNOR_B32 = Binary(opcodes(0x1C, 0x1A, 0x20), B32, does.xnor, commutative=True)
    S_XNOR_B64 = Binary(opcodes(0x1D, 0x1B, 0x21), B64, does.xnor, commutative=True)
    S_LSHL_B32 = Binary(opcodes(0x1E, 0x1C, 0x08), B32, does.shift_left)
    S_LSHL_B64 = Binary(opcodes(0x1F, 0x1D, 0x09), B64_BY_B32, does.shift_left)
    S_LSHR_B32 = Binary(opcodes(0x20, 0x1E, 0x0A), B32, does.shift_right)
    S_LSHR_B64 = Binary(opcodes(0x21, 0x1F, 0x0B), B64_BY_B32, does.shift_right)
    S_ASHR_I32 = Binary(opcodes(0x22, 0x20, 0x0C), B32, does.shift_right_signed)
    S_ASHR_I64 = Binary(opcodes(0x23, 0x21, 0x0D), B64_BY_B32, does.shift_right_signed)
    S_ABSDIFF_I32 = Binary(opcodes(0x2C, 0x2A, 0x06), B32, does.absolute_difference)

with let(defs=[SCC], description="A bit field: src1 has its offset, and from bit 16 its width"):
    S_BFE_U32 = Binary(opcodes(0x27, 0x25, 0x26), B32)
    S_BFE_I32 = Binary(opcodes(0x28, 0x26, 0x27), B32)
    S_BFE_U64 = Binary(opcodes(0x29, 0x27, 0x28), B64_BY_B32)
    S_BFE_I64 = Binary(opcodes(0x2A, 0x28, 0x29), B64_BY_B32)

with let(flags=[Flag.Rematerializable]):
    S_BFM_B32 = Binary(opcodes(0x24, 0x22, 0x2A), B32, does.field_mask(i32))
    S_BFM_B64 = Binary(opcodes(0x25, 0x23, 0x2B), B64_FROM_B32, does.field_mask(i64))
    S_MUL_I32 = Binary(opcodes(0x26, 0x24, 0x2C), B32, mul)
    S_MUL_HI_U32 = Binary(opcodes(gfx9=0x2C, gfx11=0x2D), B32, mulhu)
    S_MUL_HI_I32 = Binary(opcodes(gfx9=0x2D, gfx11=0x2E), B32, mulhs)
    S_PACK_LL_B32_B16 = Binary(opcodes(gfx9=0x32, gfx11=0x32), B32, does.pack_halves(0, 0))
    S_PACK_LH_B32_B16 = Binary(opcodes(gfx9=0x33, gfx11=0x33), B32, does.pack_halves(0, 16))
    S_PACK_HH_B32_B16 = Binary(opcodes(gfx9=0x34, gfx11=0x34), B32, does.pack_halves(16, 16))
    S_PACK_HL_B32_B16 = Binary(opcodes(gfx11=0x35), B32, does.pack_halves(16, 0))

S_CBRANCH_G_FORK = Control(opcodes(0x2B, 0x29), i64, SCSrc, description="Splits a wave by a mask")
S_RFE_RESTORE_B64 = Control(opcodes(gfx8=0x2B), i32, SSrc, side_effects=True)
