"""SOP2: scalar operations on two sources."""

from gpudsl import (
    Flag,
    f16,
    f32,
    i32,
    i64,
    let,
    signature,
    v2f16,
)
from gpudsl.nodes import (
    IntCond,
    add,
    and_,
    fadd,
    fmaximum,
    fmaxnum,
    fminimum,
    fminnum,
    fmul,
    fsub,
    mul,
    mulhs,
    mulhu,
    or_,
    saddo,
    smax,
    smin,
    ssubo,
    sub,
    uaddo,
    uaddo_carry,
    umax,
    umin,
    usubo,
    usubo_carry,
    xor,
)

from .. import meanings as does
from ..behaviours import floats
from ..behaviours.forks import fork
from ..behaviours.integers import bit_field, shifted_sum_overflows
from ..constants import SCSrc, SSrc, signed
from ..formats.scalar.sop2 import (
    Accumulate,
    Binary,
    CarryInOut,
    CarryOut,
    Control,
    FlaggedBinary,
    MultiplyAddK,
    MultiplyKAdd,
    Select,
)
from ..registers import EXEC, MODE, SCC

B32x3, B64x3 = signature(i32, i32, i32), signature(i64, i64, i64)
B64_B64_B32, B64_B32_B32 = signature(i64, i64, i32), signature(i64, i32, i32)

S_ADD_U32 = CarryOut(uaddo)
S_SUB_U32 = CarryOut(usubo)
S_ADDC_U32 = CarryInOut(uaddo_carry)
S_SUBB_U32 = CarryInOut(usubo_carry)
S_CSELECT_B32 = Select(i32)
S_CSELECT_B64 = Select(i64)

with let(defs=[SCC], description="SCC says whether the result overflowed"):
    S_ADD_I32 = Binary(B32x3, add, scc=lambda a, b: saddo(a, b).results[1])
    S_SUB_I32 = Binary(B32x3, sub, scc=lambda a, b: ssubo(a, b).results[1])
    S_LSHL1_ADD_U32 = Binary(B32x3, does.shift_add(1), scc=shifted_sum_overflows(1))
    S_LSHL2_ADD_U32 = Binary(B32x3, does.shift_add(2), scc=shifted_sum_overflows(2))
    S_LSHL3_ADD_U32 = Binary(B32x3, does.shift_add(3), scc=shifted_sum_overflows(3))
    S_LSHL4_ADD_U32 = Binary(B32x3, does.shift_add(4), scc=shifted_sum_overflows(4))

with let(defs=[SCC], description="SCC says whether the first source was chosen"):
    S_MIN_I32 = Binary(B32x3, smin, scc=IntCond.LT)
    S_MIN_U32 = Binary(B32x3, umin, scc=IntCond.ULT)
    S_MAX_I32 = Binary(B32x3, smax, scc=IntCond.GE)
    S_MAX_U32 = Binary(B32x3, umax, scc=IntCond.UGE)

S_AND_B32 = FlaggedBinary(B32x3, and_)
S_AND_B64 = FlaggedBinary(B64x3, and_)
S_OR_B32 = FlaggedBinary(B32x3, or_)
S_OR_B64 = FlaggedBinary(B64x3, or_)
S_XOR_B32 = FlaggedBinary(B32x3, xor)
S_XOR_B64 = FlaggedBinary(B64x3, xor)
S_ANDN2_B32 = FlaggedBinary(B32x3, does.and_not)
S_ANDN2_B64 = FlaggedBinary(B64x3, does.and_not)
S_ORN2_B32 = FlaggedBinary(B32x3, does.or_not)
S_ORN2_B64 = FlaggedBinary(B64x3, does.or_not)
S_NAND_B32 = FlaggedBinary(B32x3, does.nand, commutative=True)
S_NAND_B64 = FlaggedBinary(B64x3, does.nand, commutative=True)
S_NOR_B32 = FlaggedBinary(B32x3, does.nor, commutative=True)
S_NOR_B64 = FlaggedBinary(B64x3, does.nor, commutative=True)
S_XNOR_B32 = FlaggedBinary(B32x3, does.equivalent, commutative=True)
S_XNOR_B64 = FlaggedBinary(B64x3, does.equivalent, commutative=True)
S_LSHL_B32 = FlaggedBinary(B32x3, does.lshl)
S_LSHL_B64 = FlaggedBinary(B64_B64_B32, does.lshl)
S_LSHR_B32 = FlaggedBinary(B32x3, does.lshr)
S_LSHR_B64 = FlaggedBinary(B64_B64_B32, does.lshr)
S_ASHR_I32 = FlaggedBinary(B32x3, does.ashr)
S_ASHR_I64 = FlaggedBinary(B64_B64_B32, does.ashr, first=signed(SSrc))
S_ABSDIFF_I32 = FlaggedBinary(B32x3, does.absolute_difference)

with let(description="A bit field: src1 has its offset, and from bit 16 its width"):
    S_BFE_U32 = FlaggedBinary(B32x3, does=bit_field(False))
    S_BFE_I32 = FlaggedBinary(B32x3, does=bit_field(True))
    S_BFE_U64 = FlaggedBinary(B64_B64_B32, does=bit_field(False))
    S_BFE_I64 = FlaggedBinary(B64_B64_B32, first=signed(SSrc), does=bit_field(True))

with let(flags=[Flag.Rematerializable]):
    S_BFM_B32 = Binary(B32x3, does.field_mask_of(i32))
    S_BFM_B64 = Binary(B64_B32_B32, does.field_mask_of(i64))
    S_MUL_I32 = Binary(B32x3, mul)
    S_ADD_U64 = Binary(B64x3, add)
    S_SUB_U64 = Binary(B64x3, sub)
    S_MUL_U64 = Binary(B64x3, mul)
    S_MUL_HI_U32 = Binary(B32x3, mulhu)
    S_MUL_HI_I32 = Binary(B32x3, mulhs)
    S_PACK_LL_B32_B16 = Binary(B32x3, does.pack_halves(0, 0))
    S_PACK_LH_B32_B16 = Binary(B32x3, does.pack_halves(0, 16))
    S_PACK_HH_B32_B16 = Binary(B32x3, does.pack_halves(16, 16))
    S_PACK_HL_B32_B16 = Binary(B32x3, does.pack_halves(16, 0))

with let(flags=[Flag.Branch, Flag.IndirectBranch, Flag.Terminator], side_effects=True):
    S_CBRANCH_G_FORK = Control(
        i64, SCSrc, fork, uses=[EXEC], defs=[EXEC], description="Splits a wave by a mask"
    )
    S_RFE_RESTORE_B64 = Control(
        i32, SSrc, flags=[Flag.Barrier], description="Ends a trap handler that switched context"
    )

F32x3, F16x3 = signature(f32, f32, f32), signature(f16, f16, f16)

with let(uses=[MODE], flags=[Flag.MayRaiseFPException]):
    S_ADD_F32 = Binary(F32x3, fadd)
    S_SUB_F32 = Binary(F32x3, fsub)
    S_MUL_F32 = Binary(F32x3, fmul)
    S_MIN_F32 = Binary(F32x3, fminnum, does=floats.least)
    S_MAX_F32 = Binary(F32x3, fmaxnum, does=floats.most)
    S_MINIMUM_F32 = Binary(F32x3, fminimum)
    S_MAXIMUM_F32 = Binary(F32x3, fmaximum)
    S_FMAC_F32 = Accumulate(f32)
    S_FMAAK_F32 = MultiplyAddK()
    S_FMAMK_F32 = MultiplyKAdd()

    S_ADD_F16 = Binary(F16x3, fadd)
    S_SUB_F16 = Binary(F16x3, fsub)
    S_MUL_F16 = Binary(F16x3, fmul)
    S_MIN_F16 = Binary(F16x3, fminnum, does=floats.least)
    S_MAX_F16 = Binary(F16x3, fmaxnum, does=floats.most)
    S_MINIMUM_F16 = Binary(F16x3, fminimum)
    S_MAXIMUM_F16 = Binary(F16x3, fmaximum)
    S_FMAC_F16 = Accumulate(f16)
    S_CVT_PK_RTZ_F16_F32 = Binary(
        signature(v2f16, f32, f32),
        description="Two f32 as a pair of f16, rounded toward zero",
        does=floats.halves_toward_zero,
    )
