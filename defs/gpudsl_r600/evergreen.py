"""The ALU instructions that Evergreen and Cayman add."""

from gpudsl import Features, Instruction, Value, f32, i32, instruction, let, no_pattern
from gpudsl.nodes import (
    add,
    and_,
    bitreverse,
    ctpop,
    ffloor,
    fma,
    fp_to_sint,
    fp_to_uint,
    frint,
    fshr,
    shl,
    srl,
    uint_to_fp,
)
from gpudsl.syntax import Rule
from gpudsl_r600.capabilities import FUSED
from gpudsl_r600.formats import (
    ALU_OP2,
    ALU_WORD0,
    Destination,
    Op0,
    Op1,
    Op2,
    Op3,
    Operation,
    SourceField,
    in_group,
)
from gpudsl_r600.nodes import (
    bfe_i32,
    bfe_u32,
    bfi,
    bfm,
    borrow,
    carry,
    ffbh_u32,
    ffbl_b32,
    mul_i24,
    mul_u24,
    mulhi_i24,
    mulhi_u24,
    word,
)


@instruction
class Barrier(Instruction):
    """Waits for the whole work-group. It ends its instruction group."""

    asm = "GROUP_BARRIER"
    may_load = may_store = side_effects = True

    def pattern(self) -> None:
        no_pattern()

    def rules(self) -> list[Rule]:
        return in_group(1)

    def encode(self, cpu: Features) -> ALU_OP2:
        return ALU_OP2(
            word0=ALU_WORD0(src0=SourceField(), src1=SourceField(), pred_sel=0, last=1),
            operation=Operation(omod=0, alu_inst=cpu.opcode(self)),
            destination=Destination(),
        )


def byte_to_float(n: int) -> Op1[f32, i32]:
    def convert(a: Value[i32]) -> Value[f32]:
        return uint_to_fp(f32, and_(srl(a, word(8 * n)) if n else a, word(0xFF)))

    return Op1(f32, i32, convert, selectable=False)


# In a vector slot a conversion rounds to nearest, so C's needs a TRUNC before it.
FLT_TO_INT = Op1(i32, f32, lambda a: fp_to_sint(i32, frint(a)), selectable=False)
BFREV_INT = Op1(i32, i32, bitreverse)
ADDC_UINT = Op2(i32, i32, carry)
SUBB_UINT = Op2(i32, i32, borrow)
GROUP_BARRIER = Barrier()
SET_MODE = Op2(i32, i32, side_effects=True)
SET_LDS_SIZE = Op2(i32, i32, side_effects=True)

GROUP_SEQ_BEGIN = Op0()
GROUP_SEQ_END = Op0()
SET_CF_IDX0 = Op0()
SET_CF_IDX1 = Op0()

with let(schedule="TransALU"):
    FLT_TO_UINT = Op1(i32, f32, lambda a: fp_to_uint(i32, frint(a)), selectable=False)
    RECIP_64 = Op2(i32, i32)
    RECIP_CLAMPED_64 = Op2(i32, i32)
    RECIPSQRT_64 = Op2(i32, i32)
    RECIPSQRT_CLAMPED_64 = Op2(i32, i32)
    SQRT_64 = Op2(i32, i32)

with let(schedule="VecALU"):
    # Bit fields
    BFE_UINT = Op3(i32, bfe_u32)
    BFE_INT = Op3(i32, bfe_i32)
    BFI_INT = Op3(i32, bfi)
    BIT_ALIGN_INT = Op3(i32, fshr)
    BYTE_ALIGN_INT = Op3(i32, lambda a, b, n: fshr(a, b, shl(n, word(3))), selectable=False)
    BFM_INT = Op2(i32, i32, bfm)
    BCNT_INT = Op1(i32, i32, ctpop)
    FFBH_UINT = Op1(i32, i32, ffbh_u32)
    FFBL_INT = Op1(i32, i32, ffbl_b32)
    FFBH_INT = Op1(i32, i32)
    MBCNT_32HI_INT = Op1(i32, i32)

    # Products and sums
    FMA = Op3(f32, fma, requires=[FUSED])
    MUL_UINT24 = Op2(i32, i32, mul_u24)
    MULHI_UINT24 = Op2(i32, i32, mulhi_u24)
    MULADD_UINT24 = Op3(i32, lambda a, b, c: add(mul_u24(a, b), c))
    LERP_UINT = Op3(i32)
    SAD_ACCUM_UINT = Op3(i32)
    SAD_ACCUM_HI_UINT = Op3(i32)

    # Conversions
    FLT32_TO_FLT16 = Op1(i32, f32)
    FLT16_TO_FLT32 = Op1(f32, i32)
    UBYTE_FLT = {f"UBYTE{n}_FLT": byte_to_float(n) for n in range(4)}
    FLT_TO_UINT4 = Op1(i32, f32)
    FLT_TO_INT_RPI = Op1(i32, f32)
    FLT_TO_INT_FLOOR = Op1(i32, f32, lambda a: fp_to_sint(i32, ffloor(a)))
    OFFSET_TO_FLT = Op1(f32, i32)

    # These also take the result of a neighbouring slot.
    DOT = Op2(f32, f32)
    DOT_IEEE = Op2(f32, f32)
    MUL_PREV = Op1(f32, f32)
    MUL_IEEE_PREV = Op1(f32, f32)
    ADD_PREV = Op1(f32, f32)
    MULADD_PREV = Op2(f32, f32)
    MULADD_IEEE_PREV = Op2(f32, f32)
    SAD_ACCUM_PREV_UINT = Op2(i32, i32)
    BCNT_ACCUM_PREV_INT = Op1(i32, i32)
    MBCNT_32LO_ACCUM_PREV_INT = Op1(i32, i32)

    # Halves of doubles
    SETE_64 = Op2(i32, i32)
    SETNE_64 = Op2(i32, i32)
    SETGT_64 = Op2(i32, i32)
    SETGE_64 = Op2(i32, i32)
    MIN_64 = Op2(i32, i32)
    MAX_64 = Op2(i32, i32)
    CNDNE_64 = Op3(i32)
    FMA_64 = Op3(i32)

    # Interpolation, and the exception flags
    INTERP_XY = Op2(f32, f32)
    INTERP_ZW = Op2(f32, f32)
    INTERP_X = Op2(f32, f32)
    INTERP_Z = Op2(f32, f32)
    INTERP_LOAD_P0 = Op1(f32, f32)
    INTERP_LOAD_P10 = Op1(f32, f32)
    INTERP_LOAD_P20 = Op1(f32, f32)
    STORE_FLAGS = Op1(i32, i32, side_effects=True)
    LOAD_STORE_FLAGS = Op1(i32, i32, side_effects=True)

    # Signed 24-bit products
    MUL_INT24 = Op2(i32, i32, mul_i24)
    MULHI_INT24 = Op2(i32, i32, mulhi_i24)
    MULADD_INT24 = Op3(i32, lambda a, b, c: add(mul_i24(a, b), c))
