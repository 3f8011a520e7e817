"""The ALU instructions that Evergreen and Cayman add."""

from gpudsl import Instruction, Value, f32, i32, instruction, let, no_pattern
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
from gpudsl_r600.processors import CAYMAN, EVERGREEN, FUSED


@instruction
class Barrier(Instruction):
    """Waits for the whole work-group. It ends its instruction group."""

    asm = "GROUP_BARRIER"
    may_load = may_store = side_effects = True

    def pattern(self) -> None:
        no_pattern()

    def rules(self) -> list[Rule]:
        return in_group(1)

    def encode(self) -> ALU_OP2:
        return ALU_OP2(
            word0=ALU_WORD0(src0=SourceField(), src1=SourceField(), pred_sel=0, last=1),
            operation=Operation(omod=0, alu_inst=0x54),
            destination=Destination(),
        )


def byte_to_float(n: int) -> Op1[f32, i32]:
    def convert(a: Value[i32]) -> Value[f32]:
        return uint_to_fp(f32, and_(srl(a, word(8 * n)) if n else a, word(0xFF)))

    return Op1(0xA4 + n, f32, i32, convert, selectable=False)


with let(requires=[EVERGREEN]):
    # In a vector slot a conversion rounds to nearest, so C's needs a TRUNC before it.
    FLT_TO_INT = Op1(0x50, i32, f32, lambda a: fp_to_sint(i32, frint(a)), selectable=False)
    FLT_TO_UINT = Op1(0x9A, i32, f32, lambda a: fp_to_uint(i32, frint(a)), selectable=False)
    BFREV_INT = Op1(0x51, i32, i32, bitreverse)
    ADDC_UINT = Op2(0x52, i32, i32, carry)
    SUBB_UINT = Op2(0x53, i32, i32, borrow)
    GROUP_BARRIER = Barrier()
    SET_MODE = Op2(0x57, i32, i32, side_effects=True)
    SET_LDS_SIZE = Op2(0x5A, i32, i32, side_effects=True)

with let(requires=[EVERGREEN, ~CAYMAN]):
    GROUP_SEQ_BEGIN = Op0(0x55)
    GROUP_SEQ_END = Op0(0x56)
    SET_CF_IDX0 = Op0(0x58)
    SET_CF_IDX1 = Op0(0x59)

with let(requires=[EVERGREEN], schedule="TransALU"):
    RECIP_64 = Op2(0x95, i32, i32)
    RECIP_CLAMPED_64 = Op2(0x96, i32, i32)
    RECIPSQRT_64 = Op2(0x97, i32, i32)
    RECIPSQRT_CLAMPED_64 = Op2(0x98, i32, i32)
    SQRT_64 = Op2(0x99, i32, i32)

with let(requires=[EVERGREEN], schedule="VecALU"):
    # Bit fields
    BFE_UINT = Op3(0x04, i32, bfe_u32)
    BFE_INT = Op3(0x05, i32, bfe_i32)
    BFI_INT = Op3(0x06, i32, bfi)
    BIT_ALIGN_INT = Op3(0x0C, i32, fshr)
    BYTE_ALIGN_INT = Op3(0x0D, i32, lambda a, b, n: fshr(a, b, shl(n, word(3))), selectable=False)
    BFM_INT = Op2(0xA0, i32, i32, bfm)
    BCNT_INT = Op1(0xAA, i32, i32, ctpop)
    FFBH_UINT = Op1(0xAB, i32, i32, ffbh_u32)
    FFBL_INT = Op1(0xAC, i32, i32, ffbl_b32)
    FFBH_INT = Op1(0xAD, i32, i32)
    MBCNT_32HI_INT = Op1(0xB3, i32, i32)

    # Products and sums
    FMA = Op3(0x07, f32, fma, requires=[FUSED])
    MUL_UINT24 = Op2(0xB5, i32, i32, mul_u24)
    MULHI_UINT24 = Op2(0xB2, i32, i32, mulhi_u24)
    MULADD_UINT24 = Op3(0x10, i32, lambda a, b, c: add(mul_u24(a, b), c))
    LERP_UINT = Op3(0x0B, i32)
    SAD_ACCUM_UINT = Op3(0x0E, i32)
    SAD_ACCUM_HI_UINT = Op3(0x0F, i32)

    # Conversions
    FLT32_TO_FLT16 = Op1(0xA2, i32, f32)
    FLT16_TO_FLT32 = Op1(0xA3, f32, i32)
    UBYTE_FLT = {f"UBYTE{n}_FLT": byte_to_float(n) for n in range(4)}
    FLT_TO_UINT4 = Op1(0xAE, i32, f32)
    FLT_TO_INT_RPI = Op1(0xB0, i32, f32)
    FLT_TO_INT_FLOOR = Op1(0xB1, i32, f32, lambda a: fp_to_sint(i32, ffloor(a)))
    OFFSET_TO_FLT = Op1(0xB4, f32, i32)

    # These also take the result of a neighbouring slot.
    DOT = Op2(0xD0, f32, f32)
    DOT_IEEE = Op2(0xAF, f32, f32)
    MUL_PREV = Op1(0xD1, f32, f32)
    MUL_IEEE_PREV = Op1(0xD2, f32, f32)
    ADD_PREV = Op1(0xD3, f32, f32)
    MULADD_PREV = Op2(0xD4, f32, f32)
    MULADD_IEEE_PREV = Op2(0xD5, f32, f32)
    SAD_ACCUM_PREV_UINT = Op2(0xCF, i32, i32)
    BCNT_ACCUM_PREV_INT = Op1(0xB6, i32, i32)
    MBCNT_32LO_ACCUM_PREV_INT = Op1(0xB7, i32, i32)

    # Halves of doubles
    SETE_64 = Op2(0xB8, i32, i32)
    SETNE_64 = Op2(0xB9, i32, i32)
    SETGT_64 = Op2(0xBA, i32, i32)
    SETGE_64 = Op2(0xBB, i32, i32)
    MIN_64 = Op2(0xBC, i32, i32)
    MAX_64 = Op2(0xBD, i32, i32)
    CNDNE_64 = Op3(0x09, i32)
    FMA_64 = Op3(0x0A, i32)

    # Interpolation, and the exception flags
    INTERP_XY = Op2(0xD6, f32, f32)
    INTERP_ZW = Op2(0xD7, f32, f32)
    INTERP_X = Op2(0xD8, f32, f32)
    INTERP_Z = Op2(0xD9, f32, f32)
    INTERP_LOAD_P0 = Op1(0xE0, f32, f32)
    INTERP_LOAD_P10 = Op1(0xE1, f32, f32)
    INTERP_LOAD_P20 = Op1(0xE2, f32, f32)
    STORE_FLAGS = Op1(0xDA, i32, i32, side_effects=True)
    LOAD_STORE_FLAGS = Op1(0xDB, i32, i32, side_effects=True)

with let(requires=[CAYMAN], schedule="VecALU"):
    MUL_INT24 = Op2(0x5B, i32, i32, mul_i24)
    MULHI_INT24 = Op2(0x5C, i32, i32, mulhi_i24)
    MULADD_INT24 = Op3(0x08, i32, lambda a, b, c: add(mul_i24(a, b), c))
