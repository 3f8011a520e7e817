"""Evergreen, the Radeon HD 5000, and Northern Islands, which keeps its instructions."""

from gpudsl import Generation
from gpudsl_r600.alu import *
from gpudsl_r600.capabilities import (
    CLAUSE_FETCHES,
    LOCAL_DATA_SHARE,
    RANDOM_ACCESS,
    RAW_STORES,
    WIDE_CF_OPCODE,
)
from gpudsl_r600.control_flow import *
from gpudsl_r600.evergreen import *
from gpudsl_r600.generations.r700 import R700
from gpudsl_r600.generations.tables import Opcodes, in_order, selectors
from gpudsl_r600.registers import *
from gpudsl_r600.textures import *

NEW_OP2: Opcodes = {
    FLT_TO_INT: 0x50, BFREV_INT: 0x51, ADDC_UINT: 0x52, SUBB_UINT: 0x53, GROUP_BARRIER: 0x54,
    GROUP_SEQ_BEGIN: 0x55, GROUP_SEQ_END: 0x56, SET_MODE: 0x57, SET_CF_IDX0: 0x58,
    SET_CF_IDX1: 0x59, SET_LDS_SIZE: 0x5A, RECIP_64: 0x95, RECIP_CLAMPED_64: 0x96,
    RECIPSQRT_64: 0x97, RECIPSQRT_CLAMPED_64: 0x98, SQRT_64: 0x99, FLT_TO_UINT: 0x9A, BFM_INT: 0xA0,
    FLT32_TO_FLT16: 0xA2, FLT16_TO_FLT32: 0xA3, **in_order(UBYTE_FLT, first=0xA4), BCNT_INT: 0xAA,
    FFBH_UINT: 0xAB, FFBL_INT: 0xAC, FFBH_INT: 0xAD, FLT_TO_UINT4: 0xAE, DOT_IEEE: 0xAF,
    FLT_TO_INT_RPI: 0xB0, FLT_TO_INT_FLOOR: 0xB1, MULHI_UINT24: 0xB2, MBCNT_32HI_INT: 0xB3,
    OFFSET_TO_FLT: 0xB4, MUL_UINT24: 0xB5, BCNT_ACCUM_PREV_INT: 0xB6,
    MBCNT_32LO_ACCUM_PREV_INT: 0xB7, SETE_64: 0xB8, SETNE_64: 0xB9, SETGT_64: 0xBA, SETGE_64: 0xBB,
    MIN_64: 0xBC, MAX_64: 0xBD, SAD_ACCUM_PREV_UINT: 0xCF, DOT: 0xD0, MUL_PREV: 0xD1,
    MUL_IEEE_PREV: 0xD2, ADD_PREV: 0xD3, MULADD_PREV: 0xD4, MULADD_IEEE_PREV: 0xD5, INTERP_XY: 0xD6,
    INTERP_ZW: 0xD7, INTERP_X: 0xD8, INTERP_Z: 0xD9, STORE_FLAGS: 0xDA, LOAD_STORE_FLAGS: 0xDB,
    INTERP_LOAD_P0: 0xE0, INTERP_LOAD_P10: 0xE1, INTERP_LOAD_P20: 0xE2,
}  # fmt: skip

NEW_OP3: Opcodes = {
    BFE_UINT: 0x04, BFE_INT: 0x05, BFI_INT: 0x06, FMA: 0x07, CNDNE_64: 0x09, FMA_64: 0x0A,
    LERP_UINT: 0x0B, BIT_ALIGN_INT: 0x0C, BYTE_ALIGN_INT: 0x0D, SAD_ACCUM_UINT: 0x0E,
    SAD_ACCUM_HI_UINT: 0x0F, MULADD_UINT24: 0x10,
}  # fmt: skip

NEW_TEX: Opcodes = {
    TEX_LDPTR: 0x03, TEX_SET_TEXTURE_OFFSETS: 0x09, TEX_GATHER4: 0x15, TEX_GATHER4_O: 0x17,
    TEX_GATHER4_C: 0x1D, TEX_GATHER4_C_O: 0x1F,
}  # fmt: skip

MOVED_OP2: Opcodes = {
    ASHR: 0x15, LSHR: 0x16, LSHL: 0x17, EXP_IEEE: 0x81, LOG_CLAMPED: 0x82, LOG_IEEE: 0x83,
    RECIP_CLAMPED: 0x84, RECIP_FF: 0x85, RECIP_IEEE: 0x86, RECIPSQRT_CLAMPED: 0x87,
    RECIPSQRT_FF: 0x88, RECIPSQRT_IEEE: 0x89, SQRT_IEEE: 0x8A, SIN: 0x8D, COS: 0x8E,
    MULLO_INT: 0x8F, MULHI_INT: 0x90, MULLO_UINT: 0x91, MULHI_UINT: 0x92, RECIP_INT: 0x93,
    RECIP_UINT: 0x94, INT_TO_FLT: 0x9B, UINT_TO_FLT: 0x9C, DOT4: 0xBE, DOT4_IEEE: 0xBF,
    CUBE_real: 0xC0, MAX4: 0xC1, FREXP_64: 0xC4, LDEXP_64: 0xC5, FRACT_64: 0xC6,
    PRED_SETGT_64: 0xC7, PRED_SETE_64: 0xC8, PRED_SETGE_64: 0xC9, MUL_64: 0xCA, ADD_64: 0xCB,
    MOVA_INT: 0xCC, FLT64_TO_FLT32: 0xCD, FLT32_TO_FLT64: 0xCE,
}  # fmt: skip

MOVED_OP3: Opcodes = {
    MULADD: 0x14, MULADD_M2: 0x15, MULADD_M4: 0x16, MULADD_D2: 0x17, MULADD_IEEE: 0x18, CNDE: 0x19,
    CNDGT: 0x1A, CNDGE: 0x1B, MUL_LIT: 0x1F,
}  # fmt: skip

NEW_SOURCES: Opcodes = {
    OQA: 219, OQB: 220, OQAP: 221, OQBP: 222, LDS_DIRECT_A: 223, LDS_DIRECT_B: 224,
    **selectors(KC2, first=256), **selectors(KC3, first=288), **selectors(PARAMETERS, first=448),
}  # fmt: skip

EVERGREEN = Generation(
    "Evergreen and later",
    name="evergreen",
    parent=R700,
    gains=[WIDE_CF_OPCODE, LOCAL_DATA_SHARE, RANDOM_ACCESS, RAW_STORES],
    sets=[CLAUSE_FETCHES(64)],
    added={**NEW_OP2, **NEW_OP3, **NEW_TEX, **NEW_SOURCES},
    renumbered={**MOVED_OP2, **MOVED_OP3},
    removed=[
        FLT_TO_INT_r600, FLT_TO_UINT_r600, MOVA, MOVA_FLOOR, MULADD_64,
        *MULADD_64_SCALED.values(), *MUL_LIT_SCALED.values(), *MULADD_IEEE_SCALED.values(),
        CF_VC_TC, CF_PUSH_ELSE, CF_POP_JUMP, CF_POP_PUSH, CF_POP_PUSH_ELSE,
        *flat(CONSTANT_FILE),
    ],
)  # fmt: skip

NORTHERN_ISLANDS = Generation(
    "Northern Islands and later", name="northern-islands", parent=EVERGREEN
)
