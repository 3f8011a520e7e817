"""The vector ALU of gfx11."""

from gpudsl import Changes

from ...formats.vector.capabilities import *
from ...instructions.lanes import *
from ...instructions.vop1 import *
from ...instructions.vop2 import *
from ...instructions.vop3 import *
from ...instructions.vopc import *
from ..compares import varying
from ..tables import in_order

# fmt: off
VECTOR = Changes(
    gains=[PACKED_INLINE_SPLAT, DPP_BOUND_CTRL_0, DPP_COMPARES],
    loses=[INT_16_MODIFIERS, DPP_PACKED_FMAC],
    sets=[M0_CODE(125), NULL_CODE(124)],
    added={
        # VOP1
        V_MOV_B16: 0x1C, V_SWAP_B16: 0x66, V_PERMLANE64_B32: 0x67, V_NOT_B16: 0x69,
        V_CVT_I32_I16: 0x6A, V_CVT_U32_U16: 0x6B,
        # VOP3
        V_CNDMASK_B16: 0x25D, V_MAXMIN_F32: 0x25E, V_MINMAX_F32: 0x25F, V_MAXMIN_F16: 0x260,
        V_MINMAX_F16: 0x261, V_MAXMIN_U32: 0x262, V_MINMAX_U32: 0x263, V_MAXMIN_I32: 0x264,
        V_MINMAX_I32: 0x265, V_DOT2_F16_F16: 0x266, V_DOT2_BF16_BF16: 0x267,
        V_CVT_PK_I16_F32: 0x306, V_CVT_PK_U16_F32: 0x307, V_AND_B16: 0x362, V_OR_B16: 0x363,
        V_XOR_B16: 0x364,
    },
    removed=[V_NOP.dpp, V_NOP.dpp8, V_CLREXCP, V_DOT4C_I32_I8],
    renumbered={
        # VOP2
        V_LSHLREV_B32: 0x18, V_LSHRREV_B32: 0x19, V_ASHRREV_I32: 0x1A, V_ADDC_U32: 0x20,
        V_SUBB_U32: 0x21, V_SUBBREV_U32: 0x22,
        # VOPC
        **in_order(CMP_F16, first=0x00), **in_order(CMPX_F16, first=0x80),
        **in_order(CMP_F32, first=0x10), **in_order(CMPX_F32, first=0x90),
        **in_order(CMP_F64, first=0x20), **in_order(CMPX_F64, first=0xA0),
        **in_order(varying(CMP_I16), first=0x31), **in_order(varying(CMPX_I16), first=0xB1),
        **in_order(varying(CMP_U16), first=0x39), **in_order(varying(CMPX_U16), first=0xB9),
        **in_order(CMP_I32, first=0x40), **in_order(CMPX_I32, first=0xC0),
        **in_order(CMP_U32, first=0x48), **in_order(CMPX_U32, first=0xC8),
        **in_order(CMP_I64, first=0x50), **in_order(CMPX_I64, first=0xD0),
        **in_order(CMP_U64, first=0x58), **in_order(CMPX_U64, first=0xD8), V_CMP_CLASS_F16: 0x7D,
        V_CMP_CLASS_F32: 0x7E, V_CMP_CLASS_F64: 0x7F, V_CMPX_CLASS_F16: 0xFD,
        V_CMPX_CLASS_F32: 0xFE, V_CMPX_CLASS_F64: 0xFF,
        # VOP3
        V_FMA_LEGACY_F32: 0x209, V_MAD_I32_I24: 0x20A, V_MAD_U32_U24: 0x20B, V_CUBEID_F32: 0x20C,
        V_CUBESC_F32: 0x20D, V_CUBETC_F32: 0x20E, V_CUBEMA_F32: 0x20F, V_BFE_U32: 0x210,
        V_BFE_I32: 0x211, V_BFI_B32: 0x212, V_FMA_F32: 0x213, V_FMA_F64: 0x214, V_LERP_U8: 0x215,
        V_ALIGNBIT_B32: 0x216, V_ALIGNBYTE_B32: 0x217, V_MULLIT_F32: 0x218, V_MIN3_F32: 0x219,
        V_MIN3_I32: 0x21A, V_MIN3_U32: 0x21B, V_MAX3_F32: 0x21C, V_MAX3_I32: 0x21D,
        V_MAX3_U32: 0x21E, V_MED3_F32: 0x21F, V_MED3_I32: 0x220, V_MED3_U32: 0x221, V_SAD_U8: 0x222,
        V_SAD_HI_U8: 0x223, V_SAD_U16: 0x224, V_SAD_U32: 0x225, V_CVT_PK_U8_F32: 0x226,
        V_DIV_FIXUP_F32: 0x227, V_DIV_FIXUP_F64: 0x228, V_DIV_FMAS_F32: 0x237,
        V_DIV_FMAS_F64: 0x238, V_MSAD_U8: 0x239, V_QSAD_PK_U16_U8: 0x23A, V_MQSAD_PK_U16_U8: 0x23B,
        V_MQSAD_U32_U8: 0x23D, V_XOR3_B32: 0x240, V_MAD_U16_gfx9: 0x241, V_PERM_B32: 0x244,
        V_XAD_U32: 0x245, V_LSHL_ADD_U32: 0x246, V_ADD_LSHL_U32: 0x247, V_FMA_F16_gfx9: 0x248,
        V_MIN3_F16: 0x249, V_MIN3_I16: 0x24A, V_MIN3_U16: 0x24B, V_MAX3_F16: 0x24C,
        V_MAX3_I16: 0x24D, V_MAX3_U16: 0x24E, V_MED3_F16: 0x24F, V_MED3_I16: 0x250,
        V_MED3_U16: 0x251, V_MAD_I16_gfx9: 0x253, V_DIV_FIXUP_F16_gfx9: 0x254, V_ADD3_U32: 0x255,
        V_LSHL_OR_B32: 0x256, V_AND_OR_B32: 0x257, V_OR3_B32: 0x258, V_MAD_U32_U16: 0x259,
        V_MAD_I32_I16: 0x25A, V_PERMLANE16_B32_e64: 0x25B, V_PERMLANEX16_B32_e64: 0x25C,
        V_DIV_SCALE_F32: 0x2FC, V_DIV_SCALE_F64: 0x2FD, V_MAD_U64_U32: 0x2FE, V_MAD_I64_I32: 0x2FF,
        V_ADD_CO_U32: 0x300, V_SUB_CO_U32: 0x301, V_SUBREV_CO_U32: 0x302, V_LDEXP_F32: 0x31C,
        V_BFM_B32: 0x31D, V_BCNT_U32_B32: 0x31E, V_MBCNT_LO_U32_B32: 0x31F,
        V_MBCNT_HI_U32_B32: 0x320, V_CVT_PKNORM_I16_F32: 0x321, V_CVT_PKNORM_U16_F32: 0x322,
        V_CVT_PK_U16_U32: 0x323, V_CVT_PK_I16_I32: 0x324, V_SUB_I32: 0x325, V_ADD_I32: 0x326,
        V_ADD_F64: 0x327, V_MUL_F64: 0x328, V_MIN_F64: 0x329, V_MAX_F64: 0x32A, V_LDEXP_F64: 0x32B,
        V_MUL_LO_U32: 0x32C, V_MUL_HI_U32: 0x32D, V_MUL_HI_I32: 0x32E, V_TRIG_PREOP_F64: 0x32F,
        V_LSHLREV_B16: 0x338, V_LSHRREV_B16: 0x339, V_ASHRREV_I16: 0x33A, V_LSHLREV_B64: 0x33C,
        V_LSHRREV_B64: 0x33D, V_ASHRREV_I64: 0x33E,
    },
    renamed={
        # VOP1
        V_CVT_RPI_I32_F32: "v_cvt_nearest_i32_f32", V_CVT_FLR_I32_F32: "v_cvt_floor_i32_f32",
        V_FFBH_U32: "v_clz_i32_u32", V_FFBL_B32: "v_ctz_i32_b32", V_FFBH_I32: "v_cls_i32",
        # VOP2
        V_DOT2C_F32_F16: "v_dot2acc_f32_f16", V_FMAC_LEGACY_F32: "v_fmac_dx9_zero_f32",
        V_MUL_LEGACY_F32: "v_mul_dx9_zero_f32", V_CVT_PKRTZ_F16_F32: "v_cvt_pk_rtz_f16_f32",
        # VOPC
        CMP_F16["V_CMP_TRU_F16"]: "v_cmp_t_f16", CMPX_F16["V_CMPX_TRU_F16"]: "v_cmpx_t_f16",
        CMP_F32["V_CMP_TRU_F32"]: "v_cmp_t_f32", CMPX_F32["V_CMPX_TRU_F32"]: "v_cmpx_t_f32",
        CMP_F64["V_CMP_TRU_F64"]: "v_cmp_t_f64", CMPX_F64["V_CMPX_TRU_F64"]: "v_cmpx_t_f64",
        # VOP3
        V_FMA_LEGACY_F32: "v_fma_dx9_zero_f32", V_CVT_PKNORM_I16_F16: "v_cvt_pk_norm_i16_f16",
        V_CVT_PKNORM_U16_F16: "v_cvt_pk_norm_u16_f16",
        V_CVT_PKNORM_I16_F32: "v_cvt_pk_norm_i16_f32",
        V_CVT_PKNORM_U16_F32: "v_cvt_pk_norm_u16_f32",
    },
    aliases={
        V_ADD_U32: ["v_add_u32"], V_SUB_U32: ["v_sub_u32"], V_SUBREV_U32: ["v_subrev_u32"],
        V_ADD_I32: ["v_add_i32"], V_SUB_I32: ["v_sub_i32"], V_ADD_U16: ["v_add_u16"],
        V_SUB_U16: ["v_sub_u16"], V_ADD_I16: ["v_add_i16"], V_SUB_I16: ["v_sub_i16"],
        V_ADDC_U32: ["v_addc_co_u32"], V_SUBB_U32: ["v_subb_co_u32"],
        V_SUBBREV_U32: ["v_subbrev_co_u32"],
    },
)
