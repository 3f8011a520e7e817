"""The vector ALU of gfx8."""

from gpudsl import Changes

from ...formats.vector.capabilities import *
from ...instructions.lanes import *
from ...instructions.vop1 import *
from ...instructions.vop2 import *
from ...instructions.vop3 import *
from ...instructions.vopc import *
from ..tables import in_order

# fmt: off
VECTOR = Changes(
    gains=[VOP3_WIDE_OPCODE, INTEGER_CLAMP, SDWA_MAC, DPP_WIDENS],
    sets=[VOP1_IN_VOP3(0x140)],
    added={
        # VOP1
        V_CVT_F16_U16: 0x39, V_CVT_F16_I16: 0x3A, V_CVT_U16_F16: 0x3B, V_CVT_I16_F16: 0x3C,
        V_RCP_F16: 0x3D, V_SQRT_F16: 0x3E, V_RSQ_F16: 0x3F, V_LOG_F16: 0x40, V_EXP_F16: 0x41,
        V_FREXP_MANT_F16: 0x42, V_FREXP_EXP_I16_F16: 0x43, V_FLOOR_F16: 0x44, V_CEIL_F16: 0x45,
        V_TRUNC_F16: 0x46, V_RNDNE_F16: 0x47, V_FRACT_F16: 0x48, V_SIN_F16: 0x49, V_COS_F16: 0x4A,
        # VOP2
        V_ADD_F16: 0x1F, V_SUB_F16: 0x20, V_SUBREV_F16: 0x21, V_MUL_F16: 0x22, V_MAC_F16: 0x23,
        V_MADMK_F16: 0x24, V_MADAK_F16: 0x25, V_ADD_U16: 0x26, V_SUB_U16: 0x27, V_SUBREV_U16: 0x28,
        V_MUL_LO_U16: 0x29, V_LSHLREV_B16: 0x2A, V_LSHRREV_B16: 0x2B, V_ASHRREV_I16: 0x2C,
        V_MAX_F16: 0x2D, V_MIN_F16: 0x2E, V_MAX_U16: 0x2F, V_MAX_I16: 0x30, V_MIN_U16: 0x31,
        V_MIN_I16: 0x32, V_LDEXP_F16: 0x33,
        # VOPC
        **in_order(CMP_F16, first=0x20), **in_order(CMPX_F16, first=0x30),
        **in_order(CMP_I16, first=0xA0), **in_order(CMPX_I16, first=0xB0),
        **in_order(CMP_U16, first=0xA8), **in_order(CMPX_U16, first=0xB8), V_CMP_CLASS_F16: 0x14,
        V_CMPX_CLASS_F16: 0x15,
        # VOP3
        V_MAD_F16: 0x1EA, V_MAD_U16: 0x1EB, V_MAD_I16: 0x1EC, V_PERM_B32: 0x1ED, V_FMA_F16: 0x1EE,
        V_DIV_FIXUP_F16: 0x1EF, V_LSHLREV_B64: 0x28F, V_LSHRREV_B64: 0x290, V_ASHRREV_I64: 0x291,
    },
    removed=[
        # VOP1
        V_LOG_CLAMP_F32, V_RCP_CLAMP_F32, V_RCP_LEGACY_F32, V_RSQ_CLAMP_F32, V_RSQ_LEGACY_F32,
        V_RCP_CLAMP_F64, V_RSQ_CLAMP_F64,
        # VOP2
        V_MAC_LEGACY_F32, V_MIN_LEGACY_F32, V_MAX_LEGACY_F32, V_LSHR_B32, V_ASHR_I32, V_LSHL_B32,
        # VOPC
        *CMPS_F32.values(), *CMPSX_F32.values(), *CMPS_F64.values(), *CMPSX_F64.values(),
        # VOP3
        V_MULLIT_F32, V_LSHL_B64, V_LSHR_B64, V_ASHR_I64, V_MUL_LO_I32,
    ],
    renumbered={
        # VOP1
        V_FRACT_F32: 0x1B, V_TRUNC_F32: 0x1C, V_CEIL_F32: 0x1D, V_RNDNE_F32: 0x1E,
        V_FLOOR_F32: 0x1F, V_EXP_F32: 0x20, V_LOG_F32: 0x21, V_RCP_F32: 0x22, V_RCP_IFLAG_F32: 0x23,
        V_RSQ_F32: 0x24, V_RCP_F64: 0x25, V_RSQ_F64: 0x26, V_SQRT_F32: 0x27, V_SQRT_F64: 0x28,
        V_SIN_F32: 0x29, V_COS_F32: 0x2A, V_NOT_B32: 0x2B, V_BFREV_B32: 0x2C, V_FFBH_U32: 0x2D,
        V_FFBL_B32: 0x2E, V_FFBH_I32: 0x2F, V_FREXP_EXP_I32_F64: 0x30, V_FREXP_MANT_F64: 0x31,
        V_FRACT_F64: 0x32, V_FREXP_EXP_I32_F32: 0x33, V_FREXP_MANT_F32: 0x34, V_CLREXCP: 0x35,
        V_MOVRELD_B32: 0x36, V_MOVRELS_B32: 0x37, V_MOVRELSD_B32: 0x38, V_EXP_LEGACY_F32: 0x4B,
        V_LOG_LEGACY_F32: 0x4C,
        # VOP2
        V_ADD_F32: 0x01, V_SUB_F32: 0x02, V_SUBREV_F32: 0x03, V_MUL_LEGACY_F32: 0x04,
        V_MUL_F32: 0x05, V_MUL_I32_I24: 0x06, V_MUL_HI_I32_I24: 0x07, V_MUL_U32_U24: 0x08,
        V_MUL_HI_U32_U24: 0x09, V_MIN_F32: 0x0A, V_MAX_F32: 0x0B, V_MIN_I32: 0x0C, V_MAX_I32: 0x0D,
        V_MIN_U32: 0x0E, V_MAX_U32: 0x0F, V_LSHRREV_B32: 0x10, V_ASHRREV_I32: 0x11,
        V_LSHLREV_B32: 0x12, V_AND_B32: 0x13, V_OR_B32: 0x14, V_XOR_B32: 0x15, V_MAC_F32: 0x16,
        V_MADMK_F32: 0x17, V_MADAK_F32: 0x18, V_ADD_CO_U32: 0x19, V_SUB_CO_U32: 0x1A,
        V_SUBREV_CO_U32: 0x1B, V_ADDC_U32: 0x1C, V_SUBB_U32: 0x1D, V_SUBBREV_U32: 0x1E,
        # VOPC
        **in_order(CMP_F32, first=0x40), **in_order(CMPX_F32, first=0x50),
        **in_order(CMP_F64, first=0x60), **in_order(CMPX_F64, first=0x70),
        **in_order(CMP_I32, first=0xC0), **in_order(CMPX_I32, first=0xD0),
        **in_order(CMP_U32, first=0xC8), **in_order(CMPX_U32, first=0xD8),
        **in_order(CMP_I64, first=0xE0), **in_order(CMPX_I64, first=0xF0),
        **in_order(CMP_U64, first=0xE8), **in_order(CMPX_U64, first=0xF8), V_CMP_CLASS_F32: 0x10,
        V_CMPX_CLASS_F32: 0x11, V_CMP_CLASS_F64: 0x12, V_CMPX_CLASS_F64: 0x13,
        # VOP3
        V_MAD_LEGACY_F32: 0x1C0, V_MAD_F32: 0x1C1, V_MAD_I32_I24: 0x1C2, V_MAD_U32_U24: 0x1C3,
        V_CUBEID_F32: 0x1C4, V_CUBESC_F32: 0x1C5, V_CUBETC_F32: 0x1C6, V_CUBEMA_F32: 0x1C7,
        V_BFE_U32: 0x1C8, V_BFE_I32: 0x1C9, V_BFI_B32: 0x1CA, V_FMA_F32: 0x1CB, V_FMA_F64: 0x1CC,
        V_LERP_U8: 0x1CD, V_ALIGNBIT_B32: 0x1CE, V_ALIGNBYTE_B32: 0x1CF, V_MIN3_F32: 0x1D0,
        V_MIN3_I32: 0x1D1, V_MIN3_U32: 0x1D2, V_MAX3_F32: 0x1D3, V_MAX3_I32: 0x1D4,
        V_MAX3_U32: 0x1D5, V_MED3_F32: 0x1D6, V_MED3_I32: 0x1D7, V_MED3_U32: 0x1D8, V_SAD_U8: 0x1D9,
        V_SAD_HI_U8: 0x1DA, V_SAD_U16: 0x1DB, V_SAD_U32: 0x1DC, V_CVT_PK_U8_F32: 0x1DD,
        V_DIV_FIXUP_F32: 0x1DE, V_DIV_FIXUP_F64: 0x1DF, V_DIV_SCALE_F32: 0x1E0,
        V_DIV_SCALE_F64: 0x1E1, V_DIV_FMAS_F32: 0x1E2, V_DIV_FMAS_F64: 0x1E3, V_MSAD_U8: 0x1E4,
        V_QSAD_PK_U16_U8: 0x1E5, V_MQSAD_PK_U16_U8: 0x1E6, V_MQSAD_U32_U8: 0x1E7,
        V_MAD_U64_U32: 0x1E8, V_MAD_I64_I32: 0x1E9, V_CVT_PKACCUM_U8_F32: 0x1F0, V_ADD_F64: 0x280,
        V_MUL_F64: 0x281, V_MIN_F64: 0x282, V_MAX_F64: 0x283, V_LDEXP_F64: 0x284,
        V_MUL_LO_U32: 0x285, V_MUL_HI_U32: 0x286, V_MUL_HI_I32: 0x287, V_LDEXP_F32: 0x288,
        V_READLANE_B32: 0x289, V_WRITELANE_B32: 0x28A, V_BCNT_U32_B32: 0x28B,
        V_MBCNT_LO_U32_B32: 0x28C, V_MBCNT_HI_U32_B32: 0x28D, V_TRIG_PREOP_F64: 0x292,
        V_BFM_B32: 0x293, V_CVT_PKNORM_I16_F32: 0x294, V_CVT_PKNORM_U16_F32: 0x295,
        V_CVT_PKRTZ_F16_F32: 0x296, V_CVT_PK_U16_U32: 0x297, V_CVT_PK_I16_I32: 0x298,
    },
    renamed={V_ADD_CO_U32: "v_add_u32", V_SUB_CO_U32: "v_sub_u32", V_SUBREV_CO_U32: "v_subrev_u32"},
    keeps_old_names=False,
    aliases={V_MUL_LO_U32: ["v_mul_lo_i32"]},
)
