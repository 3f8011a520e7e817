"""The vector ALU of gfx6."""

from gpudsl import Changes

from ...instructions.lanes import *
from ...instructions.vop1 import *
from ...instructions.vop2 import *
from ...instructions.vop3 import *
from ...instructions.vopc import *
from ..tables import in_order

# fmt: off
VECTOR = Changes(
    added={
        # VOP1
        V_NOP: 0x00, V_MOV_B32: 0x01, V_READFIRSTLANE_B32: 0x02, V_CVT_I32_F64: 0x03,
        V_CVT_F64_I32: 0x04, V_CVT_F32_I32: 0x05, V_CVT_F32_U32: 0x06, V_CVT_U32_F32: 0x07,
        V_CVT_I32_F32: 0x08, V_CVT_F16_F32: 0x0A, V_CVT_F32_F16: 0x0B, V_CVT_RPI_I32_F32: 0x0C,
        V_CVT_FLR_I32_F32: 0x0D, V_CVT_OFF_F32_I4: 0x0E, V_CVT_F32_F64: 0x0F, V_CVT_F64_F32: 0x10,
        V_CVT_F32_UBYTE0: 0x11, V_CVT_F32_UBYTE1: 0x12, V_CVT_F32_UBYTE2: 0x13,
        V_CVT_F32_UBYTE3: 0x14, V_CVT_U32_F64: 0x15, V_CVT_F64_U32: 0x16, V_FRACT_F32: 0x20,
        V_TRUNC_F32: 0x21, V_CEIL_F32: 0x22, V_RNDNE_F32: 0x23, V_FLOOR_F32: 0x24, V_EXP_F32: 0x25,
        V_LOG_CLAMP_F32: 0x26, V_LOG_F32: 0x27, V_RCP_CLAMP_F32: 0x28, V_RCP_LEGACY_F32: 0x29,
        V_RCP_F32: 0x2A, V_RCP_IFLAG_F32: 0x2B, V_RSQ_CLAMP_F32: 0x2C, V_RSQ_LEGACY_F32: 0x2D,
        V_RSQ_F32: 0x2E, V_RCP_F64: 0x2F, V_RCP_CLAMP_F64: 0x30, V_RSQ_F64: 0x31,
        V_RSQ_CLAMP_F64: 0x32, V_SQRT_F32: 0x33, V_SQRT_F64: 0x34, V_SIN_F32: 0x35, V_COS_F32: 0x36,
        V_NOT_B32: 0x37, V_BFREV_B32: 0x38, V_FFBH_U32: 0x39, V_FFBL_B32: 0x3A, V_FFBH_I32: 0x3B,
        V_FREXP_EXP_I32_F64: 0x3C, V_FREXP_MANT_F64: 0x3D, V_FRACT_F64: 0x3E,
        V_FREXP_EXP_I32_F32: 0x3F, V_FREXP_MANT_F32: 0x40, V_CLREXCP: 0x41, V_MOVRELD_B32: 0x42,
        V_MOVRELS_B32: 0x43, V_MOVRELSD_B32: 0x44,
        # VOP2
        V_CNDMASK_B32: 0x00, V_READLANE_B32: 0x01, V_WRITELANE_B32: 0x02, V_ADD_F32: 0x03,
        V_SUB_F32: 0x04, V_SUBREV_F32: 0x05, V_MAC_LEGACY_F32: 0x06, V_MUL_LEGACY_F32: 0x07,
        V_MUL_F32: 0x08, V_MUL_I32_I24: 0x09, V_MUL_HI_I32_I24: 0x0A, V_MUL_U32_U24: 0x0B,
        V_MUL_HI_U32_U24: 0x0C, V_MIN_LEGACY_F32: 0x0D, V_MAX_LEGACY_F32: 0x0E, V_MIN_F32: 0x0F,
        V_MAX_F32: 0x10, V_MIN_I32: 0x11, V_MAX_I32: 0x12, V_MIN_U32: 0x13, V_MAX_U32: 0x14,
        V_LSHR_B32: 0x15, V_LSHRREV_B32: 0x16, V_ASHR_I32: 0x17, V_ASHRREV_I32: 0x18,
        V_LSHL_B32: 0x19, V_LSHLREV_B32: 0x1A, V_AND_B32: 0x1B, V_OR_B32: 0x1C, V_XOR_B32: 0x1D,
        V_BFM_B32: 0x1E, V_MAC_F32: 0x1F, V_MADMK_F32: 0x20, V_MADAK_F32: 0x21,
        V_BCNT_U32_B32: 0x22, V_MBCNT_LO_U32_B32: 0x23, V_MBCNT_HI_U32_B32: 0x24,
        V_ADD_CO_U32: 0x25, V_SUB_CO_U32: 0x26, V_SUBREV_CO_U32: 0x27, V_ADDC_U32: 0x28,
        V_SUBB_U32: 0x29, V_SUBBREV_U32: 0x2A, V_LDEXP_F32: 0x2B, V_CVT_PKACCUM_U8_F32: 0x2C,
        V_CVT_PKNORM_I16_F32: 0x2D, V_CVT_PKNORM_U16_F32: 0x2E, V_CVT_PKRTZ_F16_F32: 0x2F,
        V_CVT_PK_U16_U32: 0x30, V_CVT_PK_I16_I32: 0x31,
        # VOPC
        **in_order(CMP_F32, first=0x00), **in_order(CMPX_F32, first=0x10),
        **in_order(CMP_F64, first=0x20), **in_order(CMPX_F64, first=0x30),
        **in_order(CMPS_F32, first=0x40), **in_order(CMPSX_F32, first=0x50),
        **in_order(CMPS_F64, first=0x60), **in_order(CMPSX_F64, first=0x70),
        **in_order(CMP_I32, first=0x80), **in_order(CMPX_I32, first=0x90),
        **in_order(CMP_I64, first=0xA0), **in_order(CMPX_I64, first=0xB0),
        **in_order(CMP_U32, first=0xC0), **in_order(CMPX_U32, first=0xD0),
        **in_order(CMP_U64, first=0xE0), **in_order(CMPX_U64, first=0xF0), V_CMP_CLASS_F32: 0x88,
        V_CMPX_CLASS_F32: 0x98, V_CMP_CLASS_F64: 0xA8, V_CMPX_CLASS_F64: 0xB8,
        # VOP3
        V_MAD_LEGACY_F32: 0x140, V_MAD_F32: 0x141, V_MAD_I32_I24: 0x142, V_MAD_U32_U24: 0x143,
        V_CUBEID_F32: 0x144, V_CUBESC_F32: 0x145, V_CUBETC_F32: 0x146, V_CUBEMA_F32: 0x147,
        V_BFE_U32: 0x148, V_BFE_I32: 0x149, V_BFI_B32: 0x14A, V_FMA_F32: 0x14B, V_FMA_F64: 0x14C,
        V_LERP_U8: 0x14D, V_ALIGNBIT_B32: 0x14E, V_ALIGNBYTE_B32: 0x14F, V_MULLIT_F32: 0x150,
        V_MIN3_F32: 0x151, V_MIN3_I32: 0x152, V_MIN3_U32: 0x153, V_MAX3_F32: 0x154,
        V_MAX3_I32: 0x155, V_MAX3_U32: 0x156, V_MED3_F32: 0x157, V_MED3_I32: 0x158,
        V_MED3_U32: 0x159, V_SAD_U8: 0x15A, V_SAD_HI_U8: 0x15B, V_SAD_U16: 0x15C, V_SAD_U32: 0x15D,
        V_CVT_PK_U8_F32: 0x15E, V_DIV_FIXUP_F32: 0x15F, V_DIV_FIXUP_F64: 0x160, V_LSHL_B64: 0x161,
        V_LSHR_B64: 0x162, V_ASHR_I64: 0x163, V_ADD_F64: 0x164, V_MUL_F64: 0x165, V_MIN_F64: 0x166,
        V_MAX_F64: 0x167, V_LDEXP_F64: 0x168, V_MUL_LO_U32: 0x169, V_MUL_HI_U32: 0x16A,
        V_MUL_LO_I32: 0x16B, V_MUL_HI_I32: 0x16C, V_DIV_SCALE_F32: 0x16D, V_DIV_SCALE_F64: 0x16E,
        V_DIV_FMAS_F32: 0x16F, V_DIV_FMAS_F64: 0x170, V_MSAD_U8: 0x171, V_MQSAD_PK_U16_U8: 0x173,
        V_TRIG_PREOP_F64: 0x174,
    },
    renamed={V_ADD_CO_U32: "v_add_i32", V_SUB_CO_U32: "v_sub_i32", V_SUBREV_CO_U32: "v_subrev_i32"},
    keeps_old_names=False,
)
