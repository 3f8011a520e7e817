"""The vector ALU of gfx11."""

from gpudsl import Changes

from ...formats.vector.capabilities import *
from ...instructions.lanes import *
from ...instructions.vop1 import *
from ...instructions.vop2 import *
from ...instructions.vop3 import *
from ...instructions.vopc import *
from ..grids import cells, in_a_row

# fmt: off
VECTOR = Changes(
    gains=[
        CMPX_ONLY_EXEC, PACKED_INLINE_SPLAT, DPP_ROW_SHARE, DPP_BOUND_CTRL_0, DPP_COMPARES,
        DPP_INDEXED_MOVES,
    ],
    loses=[DPP_WIDENS],
    sets=[M0_CODE(125), VOP3_TAG(0b110101), VOP1_IN_VOP3(0x180)],
    added={
        # VOP1
        V_PIPEFLUSH: 0x1B, V_MOV_B16: 0x1C, V_MOVRELD_B32: 0x42, V_MOVRELS_B32: 0x43,
        V_MOVRELSD_B32: 0x44, V_MOVRELSD_2_B32: 0x48, V_SWAP_B16: 0x66, V_PERMLANE64_B32: 0x67,
        V_SWAPREL_B32: 0x68, V_NOT_B16: 0x69, V_CVT_I32_I16: 0x6A, V_CVT_U32_U16: 0x6B,
        # VOP2
        V_ILLEGAL: 0x00, V_DOT2C_F32_F16: 0x02, V_FMAC_LEGACY_F32: 0x06, V_XNOR_B32: 0x1E,
        V_FMAC_F32: 0x2B, V_FMAMK_F32: 0x2C, V_FMAAK_F32: 0x2D, V_FMAC_F16: 0x36, V_FMAMK_F16: 0x37,
        V_FMAAK_F16: 0x38, V_PK_FMAC_F16: 0x3C,
        # VOP3
        V_FMA_LEGACY_F32: 0x209, V_MULLIT_F32: 0x218, V_XOR3_B32: 0x240,
        V_PERMLANE16_B32_e64: 0x25B, V_PERMLANEX16_B32_e64: 0x25C, V_CNDMASK_B16: 0x25D,
        V_MAXMIN_F32: 0x25E, V_MINMAX_F32: 0x25F, V_MAXMIN_F16: 0x260, V_MINMAX_F16: 0x261,
        V_MAXMIN_U32: 0x262, V_MINMAX_U32: 0x263, V_MAXMIN_I32: 0x264, V_MINMAX_I32: 0x265,
        V_DOT2_F16_F16: 0x266, V_DOT2_BF16_BF16: 0x267, V_CVT_PK_I16_F32: 0x306,
        V_CVT_PK_U16_F32: 0x307, V_AND_B16: 0x362, V_OR_B16: 0x363, V_XOR_B16: 0x364,
    },
    removed=[
        # VOP1
        V_NOP.dpp, V_CLREXCP, V_SCREEN_PARTITION_4SE_B32, V_EXP_LEGACY_F32, V_LOG_LEGACY_F32,
        # VOP2
        V_MAC_F32, V_MADMK_F32, V_MADAK_F32, V_MAC_F16, V_MADMK_F16, V_MADAK_F16, V_SUBREV_U16,
        # VOPC
        *cells(CMP_I16, "F", "T"), *cells(CMPX_I16, "F", "T"), *cells(CMP_U16, "F", "T"),
        *cells(CMPX_U16, "F", "T"),
        # VOP3
        V_MAD_LEGACY_F32, V_MAD_F32, V_MAD_F16, V_MAD_U16, V_MAD_I16, V_FMA_F16, V_DIV_FIXUP_F16,
        V_CVT_PKACCUM_U8_F32, V_MAD_F16_gfx9,
    ],
    renumbered={
        # VOP1
        V_FRACT_F32: 0x20, V_TRUNC_F32: 0x21, V_CEIL_F32: 0x22, V_RNDNE_F32: 0x23,
        V_FLOOR_F32: 0x24, V_EXP_F32: 0x25, V_LOG_F32: 0x27, V_RCP_F32: 0x2A, V_RCP_IFLAG_F32: 0x2B,
        V_RSQ_F32: 0x2E, V_RCP_F64: 0x2F, V_RSQ_F64: 0x31, V_SQRT_F32: 0x33, V_SQRT_F64: 0x34,
        V_SIN_F32: 0x35, V_COS_F32: 0x36, V_NOT_B32: 0x37, V_BFREV_B32: 0x38, V_FFBH_U32: 0x39,
        V_FFBL_B32: 0x3A, V_FFBH_I32: 0x3B, V_FREXP_EXP_I32_F64: 0x3C, V_FREXP_MANT_F64: 0x3D,
        V_FRACT_F64: 0x3E, V_FREXP_EXP_I32_F32: 0x3F, V_FREXP_MANT_F32: 0x40, V_CVT_F16_U16: 0x50,
        V_CVT_F16_I16: 0x51, V_CVT_U16_F16: 0x52, V_CVT_I16_F16: 0x53, V_RCP_F16: 0x54,
        V_SQRT_F16: 0x55, V_RSQ_F16: 0x56, V_LOG_F16: 0x57, V_EXP_F16: 0x58, V_FREXP_MANT_F16: 0x59,
        V_FREXP_EXP_I16_F16: 0x5A, V_FLOOR_F16: 0x5B, V_CEIL_F16: 0x5C, V_TRUNC_F16: 0x5D,
        V_RNDNE_F16: 0x5E, V_FRACT_F16: 0x5F, V_SIN_F16: 0x60, V_COS_F16: 0x61,
        V_SAT_PK_U8_I16: 0x62, V_CVT_NORM_I16_F16: 0x63, V_CVT_NORM_U16_F16: 0x64, V_SWAP_B32: 0x65,
        # VOP2
        V_CNDMASK_B32: 0x01, V_ADD_F32: 0x03, V_SUB_F32: 0x04, V_SUBREV_F32: 0x05,
        V_MUL_LEGACY_F32: 0x07, V_MUL_F32: 0x08, V_MUL_I32_I24: 0x09, V_MUL_HI_I32_I24: 0x0A,
        V_MUL_U32_U24: 0x0B, V_MUL_HI_U32_U24: 0x0C, V_MIN_F32: 0x0F, V_MAX_F32: 0x10,
        V_MIN_I32: 0x11, V_MAX_I32: 0x12, V_MIN_U32: 0x13, V_MAX_U32: 0x14, V_LSHLREV_B32: 0x18,
        V_LSHRREV_B32: 0x19, V_ASHRREV_I32: 0x1A, V_AND_B32: 0x1B, V_OR_B32: 0x1C, V_XOR_B32: 0x1D,
        V_ADDC_U32: 0x20, V_SUBB_U32: 0x21, V_SUBBREV_U32: 0x22, V_ADD_U32: 0x25, V_SUB_U32: 0x26,
        V_SUBREV_U32: 0x27, V_CVT_PKRTZ_F16_F32: 0x2F, V_ADD_F16: 0x32, V_SUB_F16: 0x33,
        V_SUBREV_F16: 0x34, V_MUL_F16: 0x35, V_MAX_F16: 0x39, V_MIN_F16: 0x3A, V_LDEXP_F16: 0x3B,
        # VOPC
        **in_a_row(0x00, CMP_F16), **in_a_row(0x80, CMPX_F16), **in_a_row(0x10, CMP_F32),
        **in_a_row(0x90, CMPX_F32), **in_a_row(0x20, CMP_F64), **in_a_row(0xA0, CMPX_F64),
        **in_a_row(0x30, CMP_I16, without=("F", "T")),
        **in_a_row(0xB0, CMPX_I16, without=("F", "T")),
        **in_a_row(0x38, CMP_U16, without=("F", "T")),
        **in_a_row(0xB8, CMPX_U16, without=("F", "T")), **in_a_row(0x40, CMP_I32),
        **in_a_row(0xC0, CMPX_I32), **in_a_row(0x48, CMP_U32), **in_a_row(0xC8, CMPX_U32),
        **in_a_row(0x50, CMP_I64), **in_a_row(0xD0, CMPX_I64), **in_a_row(0x58, CMP_U64),
        **in_a_row(0xD8, CMPX_U64), V_CMP_CLASS_F16: 0x7D, V_CMP_CLASS_F32: 0x7E,
        V_CMP_CLASS_F64: 0x7F, V_CMPX_CLASS_F16: 0xFD, V_CMPX_CLASS_F32: 0xFE,
        V_CMPX_CLASS_F64: 0xFF,
        # VOP3
        V_MAD_I32_I24: 0x20A, V_MAD_U32_U24: 0x20B, V_CUBEID_F32: 0x20C, V_CUBESC_F32: 0x20D,
        V_CUBETC_F32: 0x20E, V_CUBEMA_F32: 0x20F, V_BFE_U32: 0x210, V_BFE_I32: 0x211,
        V_BFI_B32: 0x212, V_FMA_F32: 0x213, V_FMA_F64: 0x214, V_LERP_U8: 0x215,
        V_ALIGNBIT_B32: 0x216, V_ALIGNBYTE_B32: 0x217, V_MIN3_F32: 0x219, V_MIN3_I32: 0x21A,
        V_MIN3_U32: 0x21B, V_MAX3_F32: 0x21C, V_MAX3_I32: 0x21D, V_MAX3_U32: 0x21E,
        V_MED3_F32: 0x21F, V_MED3_I32: 0x220, V_MED3_U32: 0x221, V_SAD_U8: 0x222,
        V_SAD_HI_U8: 0x223, V_SAD_U16: 0x224, V_SAD_U32: 0x225, V_CVT_PK_U8_F32: 0x226,
        V_DIV_FIXUP_F32: 0x227, V_DIV_FIXUP_F64: 0x228, V_DIV_FMAS_F32: 0x237,
        V_DIV_FMAS_F64: 0x238, V_MSAD_U8: 0x239, V_QSAD_PK_U16_U8: 0x23A, V_MQSAD_PK_U16_U8: 0x23B,
        V_MQSAD_U32_U8: 0x23D, V_MAD_U16_gfx9: 0x241, V_PERM_B32: 0x244, V_XAD_U32: 0x245,
        V_LSHL_ADD_U32: 0x246, V_ADD_LSHL_U32: 0x247, V_FMA_F16_gfx9: 0x248, V_MIN3_F16: 0x249,
        V_MIN3_I16: 0x24A, V_MIN3_U16: 0x24B, V_MAX3_F16: 0x24C, V_MAX3_I16: 0x24D,
        V_MAX3_U16: 0x24E, V_MED3_F16: 0x24F, V_MED3_I16: 0x250, V_MED3_U16: 0x251,
        V_MAD_I16_gfx9: 0x253, V_DIV_FIXUP_F16_gfx9: 0x254, V_ADD3_U32: 0x255, V_LSHL_OR_B32: 0x256,
        V_AND_OR_B32: 0x257, V_OR3_B32: 0x258, V_MAD_U32_U16: 0x259, V_MAD_I32_I16: 0x25A,
        V_DIV_SCALE_F32: 0x2FC, V_DIV_SCALE_F64: 0x2FD, V_MAD_U64_U32: 0x2FE, V_MAD_I64_I32: 0x2FF,
        V_ADD_CO_U32: 0x300, V_SUB_CO_U32: 0x301, V_SUBREV_CO_U32: 0x302, V_ADD_U16: 0x303,
        V_SUB_U16: 0x304, V_MUL_LO_U16: 0x305, V_MAX_U16: 0x309, V_MAX_I16: 0x30A, V_MIN_U16: 0x30B,
        V_MIN_I16: 0x30C, V_ADD_I16: 0x30D, V_SUB_I16: 0x30E, V_PACK_B32_F16: 0x311,
        V_CVT_PKNORM_I16_F16: 0x312, V_CVT_PKNORM_U16_F16: 0x313, V_LDEXP_F32: 0x31C,
        V_BFM_B32: 0x31D, V_BCNT_U32_B32: 0x31E, V_MBCNT_LO_U32_B32: 0x31F,
        V_MBCNT_HI_U32_B32: 0x320, V_CVT_PKNORM_I16_F32: 0x321, V_CVT_PKNORM_U16_F32: 0x322,
        V_CVT_PK_U16_U32: 0x323, V_CVT_PK_I16_I32: 0x324, V_SUB_I32: 0x325, V_ADD_I32: 0x326,
        V_ADD_F64: 0x327, V_MUL_F64: 0x328, V_MIN_F64: 0x329, V_MAX_F64: 0x32A, V_LDEXP_F64: 0x32B,
        V_MUL_LO_U32: 0x32C, V_MUL_HI_U32: 0x32D, V_MUL_HI_I32: 0x32E, V_TRIG_PREOP_F64: 0x32F,
        V_LSHLREV_B16: 0x338, V_LSHRREV_B16: 0x339, V_ASHRREV_I16: 0x33A, V_LSHLREV_B64: 0x33C,
        V_LSHRREV_B64: 0x33D, V_ASHRREV_I64: 0x33E, V_READLANE_B32: 0x360, V_WRITELANE_B32: 0x361,
    },
    renamed={
        # VOP1
        V_CVT_RPI_I32_F32: "v_cvt_nearest_i32_f32", V_CVT_FLR_I32_F32: "v_cvt_floor_i32_f32",
        V_FFBH_U32: "v_clz_i32_u32", V_FFBL_B32: "v_ctz_i32_b32", V_FFBH_I32: "v_cls_i32",
        # VOP2
        V_DOT2C_F32_F16: "v_dot2acc_f32_f16", V_FMAC_LEGACY_F32: "v_fmac_dx9_zero_f32",
        V_MUL_LEGACY_F32: "v_mul_dx9_zero_f32", V_ADDC_U32: "v_add_co_ci_u32",
        V_SUBB_U32: "v_sub_co_ci_u32", V_SUBBREV_U32: "v_subrev_co_ci_u32",
        V_ADD_U32: "v_add_nc_u32", V_SUB_U32: "v_sub_nc_u32", V_SUBREV_U32: "v_subrev_nc_u32",
        V_CVT_PKRTZ_F16_F32: "v_cvt_pk_rtz_f16_f32",
        # VOPC
        CMP_F16["V_CMP_TRU_F16"]: "v_cmp_t_f16", CMPX_F16["V_CMPX_TRU_F16"]: "v_cmpx_t_f16",
        CMP_F32["V_CMP_TRU_F32"]: "v_cmp_t_f32", CMPX_F32["V_CMPX_TRU_F32"]: "v_cmpx_t_f32",
        CMP_F64["V_CMP_TRU_F64"]: "v_cmp_t_f64", CMPX_F64["V_CMPX_TRU_F64"]: "v_cmpx_t_f64",
        # VOP3
        V_FMA_LEGACY_F32: "v_fma_dx9_zero_f32", V_ADD_U16: "v_add_nc_u16",
        V_SUB_U16: "v_sub_nc_u16", V_ADD_I16: "v_add_nc_i16", V_SUB_I16: "v_sub_nc_i16",
        V_CVT_PKNORM_I16_F16: "v_cvt_pk_norm_i16_f16",
        V_CVT_PKNORM_U16_F16: "v_cvt_pk_norm_u16_f16",
        V_CVT_PKNORM_I16_F32: "v_cvt_pk_norm_i16_f32",
        V_CVT_PKNORM_U16_F32: "v_cvt_pk_norm_u16_f32", V_SUB_I32: "v_sub_nc_i32",
        V_ADD_I32: "v_add_nc_i32",
    },
)
