"""The vector ALU of gfx10."""

from gpudsl import Changes

from ...formats.vector.capabilities import *
from ...instructions.lanes import *
from ...instructions.vop1 import *
from ...instructions.vop2 import *
from ...instructions.vop3 import *
from ...instructions.vopc import *
from ..compares import constant, ordered, unordered, varying
from ..tables import in_order

# fmt: off
VECTOR = Changes(
    gains=[
        CMPX_ONLY_EXEC, KEEPS_OTHER_HALF, SUM_16_OP_SEL, INT_16_MODIFIERS, INDEXED_MOVE_FORMS,
        DPP_ROW_SHARE, DPP_PACKED_FMAC,
    ],
    loses=[DPP_WIDENS],
    sets=[VOP3_TAG(0b110101), VOP1_IN_VOP3(0x180)],
    added={
        # VOP1
        V_PIPEFLUSH: 0x1B, V_MOVRELD_B32: 0x42, V_MOVRELS_B32: 0x43, V_MOVRELSD_B32: 0x44,
        V_MOVRELSD_2_B32: 0x48, V_SWAPREL_B32: 0x68,
        # VOP2
        V_ILLEGAL: 0x00, V_DOT2C_F32_F16: 0x02, V_MAC_LEGACY_F32: 0x06, V_DOT4C_I32_I8: 0x0D,
        V_XNOR_B32: 0x1E, V_FMAC_F32: 0x2B, V_FMAMK_F32: 0x2C, V_FMAAK_F32: 0x2D, V_FMAC_F16: 0x36,
        V_FMAMK_F16: 0x37, V_FMAAK_F16: 0x38, V_PK_FMAC_F16: 0x3C,
        # VOP3
        V_MULLIT_F32: 0x150, V_MUL_LO_I32: 0x16B, V_XOR3_B32: 0x178, V_PERMLANE16_B32_e64: 0x377,
        V_PERMLANEX16_B32_e64: 0x378,
    },
    removed=[
        # VOP1
        V_SCREEN_PARTITION_4SE_B32, V_EXP_LEGACY_F32, V_LOG_LEGACY_F32,
        # VOP2
        V_MAC_F16, V_MADMK_F16, V_MADAK_F16, V_SUBREV_U16,
        # VOPC
        *constant(CMP_I16, CMPX_I16, CMP_U16, CMPX_U16),
        # VOP3
        V_MAD_F16, V_MAD_U16, V_MAD_I16, V_FMA_F16, V_DIV_FIXUP_F16, V_CVT_PKACCUM_U8_F32,
        V_MAD_F16_gfx9,
    ],
    renumbered={
        # VOP1
        V_FRACT_F32: 0x20, V_TRUNC_F32: 0x21, V_CEIL_F32: 0x22, V_RNDNE_F32: 0x23,
        V_FLOOR_F32: 0x24, V_EXP_F32: 0x25, V_LOG_F32: 0x27, V_RCP_F32: 0x2A, V_RCP_IFLAG_F32: 0x2B,
        V_RSQ_F32: 0x2E, V_RCP_F64: 0x2F, V_RSQ_F64: 0x31, V_SQRT_F32: 0x33, V_SQRT_F64: 0x34,
        V_SIN_F32: 0x35, V_COS_F32: 0x36, V_NOT_B32: 0x37, V_BFREV_B32: 0x38, V_FFBH_U32: 0x39,
        V_FFBL_B32: 0x3A, V_FFBH_I32: 0x3B, V_FREXP_EXP_I32_F64: 0x3C, V_FREXP_MANT_F64: 0x3D,
        V_FRACT_F64: 0x3E, V_FREXP_EXP_I32_F32: 0x3F, V_FREXP_MANT_F32: 0x40, V_CLREXCP: 0x41,
        V_CVT_F16_U16: 0x50, V_CVT_F16_I16: 0x51, V_CVT_U16_F16: 0x52, V_CVT_I16_F16: 0x53,
        V_RCP_F16: 0x54, V_SQRT_F16: 0x55, V_RSQ_F16: 0x56, V_LOG_F16: 0x57, V_EXP_F16: 0x58,
        V_FREXP_MANT_F16: 0x59, V_FREXP_EXP_I16_F16: 0x5A, V_FLOOR_F16: 0x5B, V_CEIL_F16: 0x5C,
        V_TRUNC_F16: 0x5D, V_RNDNE_F16: 0x5E, V_FRACT_F16: 0x5F, V_SIN_F16: 0x60, V_COS_F16: 0x61,
        V_SAT_PK_U8_I16: 0x62, V_CVT_NORM_I16_F16: 0x63, V_CVT_NORM_U16_F16: 0x64, V_SWAP_B32: 0x65,
        # VOP2
        V_CNDMASK_B32: 0x01, V_ADD_F32: 0x03, V_SUB_F32: 0x04, V_SUBREV_F32: 0x05,
        V_MUL_LEGACY_F32: 0x07, V_MUL_F32: 0x08, V_MUL_I32_I24: 0x09, V_MUL_HI_I32_I24: 0x0A,
        V_MUL_U32_U24: 0x0B, V_MUL_HI_U32_U24: 0x0C, V_MIN_F32: 0x0F, V_MAX_F32: 0x10,
        V_MIN_I32: 0x11, V_MAX_I32: 0x12, V_MIN_U32: 0x13, V_MAX_U32: 0x14, V_LSHRREV_B32: 0x16,
        V_ASHRREV_I32: 0x18, V_LSHLREV_B32: 0x1A, V_AND_B32: 0x1B, V_OR_B32: 0x1C, V_XOR_B32: 0x1D,
        V_MAC_F32: 0x1F, V_MADMK_F32: 0x20, V_MADAK_F32: 0x21, V_ADD_U32: 0x25, V_SUB_U32: 0x26,
        V_SUBREV_U32: 0x27, V_ADDC_U32: 0x28, V_SUBB_U32: 0x29, V_SUBBREV_U32: 0x2A,
        V_CVT_PKRTZ_F16_F32: 0x2F, V_ADD_F16: 0x32, V_SUB_F16: 0x33, V_SUBREV_F16: 0x34,
        V_MUL_F16: 0x35, V_MAX_F16: 0x39, V_MIN_F16: 0x3A, V_LDEXP_F16: 0x3B,
        # VOPC
        **in_order(CMP_F32, first=0x00), **in_order(CMPX_F32, first=0x10),
        **in_order(CMP_F64, first=0x20), **in_order(CMPX_F64, first=0x30),
        **in_order(CMP_I32, first=0x80), **in_order(CMPX_I32, first=0x90),
        **in_order(varying(CMP_I16), first=0x89), **in_order(varying(CMPX_I16), first=0x99),
        **in_order(CMP_I64, first=0xA0), **in_order(CMPX_I64, first=0xB0),
        **in_order(varying(CMP_U16), first=0xA9), **in_order(varying(CMPX_U16), first=0xB9),
        **in_order(CMP_U32, first=0xC0), **in_order(CMPX_U32, first=0xD0),
        **in_order(ordered(CMP_F16), first=0xC8), **in_order(ordered(CMPX_F16), first=0xD8),
        **in_order(CMP_U64, first=0xE0), **in_order(CMPX_U64, first=0xF0),
        **in_order(unordered(CMP_F16), first=0xE8), **in_order(unordered(CMPX_F16), first=0xF8),
        V_CMP_CLASS_F32: 0x88, V_CMP_CLASS_F16: 0x8F, V_CMPX_CLASS_F32: 0x98,
        V_CMPX_CLASS_F16: 0x9F, V_CMP_CLASS_F64: 0xA8, V_CMPX_CLASS_F64: 0xB8,
        # VOP3
        V_MAD_LEGACY_F32: 0x140, V_MAD_F32: 0x141, V_MAD_I32_I24: 0x142, V_MAD_U32_U24: 0x143,
        V_CUBEID_F32: 0x144, V_CUBESC_F32: 0x145, V_CUBETC_F32: 0x146, V_CUBEMA_F32: 0x147,
        V_BFE_U32: 0x148, V_BFE_I32: 0x149, V_BFI_B32: 0x14A, V_FMA_F32: 0x14B, V_FMA_F64: 0x14C,
        V_LERP_U8: 0x14D, V_ALIGNBIT_B32: 0x14E, V_ALIGNBYTE_B32: 0x14F, V_MIN3_F32: 0x151,
        V_MIN3_I32: 0x152, V_MIN3_U32: 0x153, V_MAX3_F32: 0x154, V_MAX3_I32: 0x155,
        V_MAX3_U32: 0x156, V_MED3_F32: 0x157, V_MED3_I32: 0x158, V_MED3_U32: 0x159, V_SAD_U8: 0x15A,
        V_SAD_HI_U8: 0x15B, V_SAD_U16: 0x15C, V_SAD_U32: 0x15D, V_CVT_PK_U8_F32: 0x15E,
        V_DIV_FIXUP_F32: 0x15F, V_DIV_FIXUP_F64: 0x160, V_ADD_F64: 0x164, V_MUL_F64: 0x165,
        V_MIN_F64: 0x166, V_MAX_F64: 0x167, V_LDEXP_F64: 0x168, V_MUL_LO_U32: 0x169,
        V_MUL_HI_U32: 0x16A, V_MUL_HI_I32: 0x16C, V_DIV_SCALE_F32: 0x16D, V_DIV_SCALE_F64: 0x16E,
        V_DIV_FMAS_F32: 0x16F, V_DIV_FMAS_F64: 0x170, V_MSAD_U8: 0x171, V_QSAD_PK_U16_U8: 0x172,
        V_MQSAD_PK_U16_U8: 0x173, V_TRIG_PREOP_F64: 0x174, V_MQSAD_U32_U8: 0x175,
        V_MAD_U64_U32: 0x176, V_MAD_I64_I32: 0x177, V_LSHLREV_B64: 0x2FF, V_LSHRREV_B64: 0x300,
        V_ASHRREV_I64: 0x301, V_ADD_U16: 0x303, V_SUB_U16: 0x304, V_MUL_LO_U16: 0x305,
        V_LSHRREV_B16: 0x307, V_ASHRREV_I16: 0x308, V_MAX_U16: 0x309, V_MAX_I16: 0x30A,
        V_MIN_U16: 0x30B, V_MIN_I16: 0x30C, V_ADD_I16: 0x30D, V_SUB_I16: 0x30E, V_ADD_CO_U32: 0x30F,
        V_SUB_CO_U32: 0x310, V_PACK_B32_F16: 0x311, V_CVT_PKNORM_I16_F16: 0x312,
        V_CVT_PKNORM_U16_F16: 0x313, V_LSHLREV_B16: 0x314, V_SUBREV_CO_U32: 0x319,
        V_MAD_U16_gfx9: 0x340, V_PERM_B32: 0x344, V_XAD_U32: 0x345, V_LSHL_ADD_U32: 0x346,
        V_ADD_LSHL_U32: 0x347, V_FMA_F16_gfx9: 0x34B, V_MIN3_F16: 0x351, V_MIN3_I16: 0x352,
        V_MIN3_U16: 0x353, V_MAX3_F16: 0x354, V_MAX3_I16: 0x355, V_MAX3_U16: 0x356,
        V_MED3_F16: 0x357, V_MED3_I16: 0x358, V_MED3_U16: 0x359, V_MAD_I16_gfx9: 0x35E,
        V_DIV_FIXUP_F16_gfx9: 0x35F, V_READLANE_B32: 0x360, V_WRITELANE_B32: 0x361,
        V_LDEXP_F32: 0x362, V_BFM_B32: 0x363, V_BCNT_U32_B32: 0x364, V_MBCNT_LO_U32_B32: 0x365,
        V_MBCNT_HI_U32_B32: 0x366, V_CVT_PKNORM_I16_F32: 0x368, V_CVT_PKNORM_U16_F32: 0x369,
        V_CVT_PK_U16_U32: 0x36A, V_CVT_PK_I16_I32: 0x36B, V_ADD3_U32: 0x36D, V_LSHL_OR_B32: 0x36F,
        V_AND_OR_B32: 0x371, V_OR3_B32: 0x372, V_MAD_U32_U16: 0x373, V_MAD_I32_I16: 0x375,
        V_SUB_I32: 0x376, V_ADD_I32: 0x37F,
    },
    renamed={
        # VOP2
        V_ADD_U32: "v_add_nc_u32", V_SUB_U32: "v_sub_nc_u32", V_SUBREV_U32: "v_subrev_nc_u32",
        V_ADDC_U32: "v_add_co_ci_u32", V_SUBB_U32: "v_sub_co_ci_u32",
        V_SUBBREV_U32: "v_subrev_co_ci_u32",
        # VOP3
        V_ADD_U16: "v_add_nc_u16", V_SUB_U16: "v_sub_nc_u16", V_ADD_I16: "v_add_nc_i16",
        V_SUB_I16: "v_sub_nc_i16", V_SUB_I32: "v_sub_nc_i32", V_ADD_I32: "v_add_nc_i32",
    },
    keeps_old_names=False,
    aliases={V_MUL_LO_U32: []},
)
