"""The vector ALU of gfx9."""

from gpudsl import Changes

from ...formats.vector.capabilities import *
from ...instructions.lanes import *
from ...instructions.vop1 import *
from ...instructions.vop2 import *
from ...instructions.vop3 import *

# fmt: off
VECTOR = Changes(
    gains=[ADD_WITHOUT_CARRY, VOP3_OP_SEL, SDWA_SCALARS],
    loses=[SDWA_MAC],
    added={
        # VOP1
        V_SCREEN_PARTITION_4SE_B32: 0x37, V_CVT_NORM_I16_F16: 0x4D, V_CVT_NORM_U16_F16: 0x4E,
        V_SAT_PK_U8_I16: 0x4F, V_SWAP_B32: 0x51,
        # VOP2
        V_ADD_U32: 0x34, V_SUB_U32: 0x35, V_SUBREV_U32: 0x36,
        # VOP3
        V_MAD_U32_U16: 0x1F1, V_MAD_I32_I16: 0x1F2, V_XAD_U32: 0x1F3, V_MIN3_F16: 0x1F4,
        V_MIN3_I16: 0x1F5, V_MIN3_U16: 0x1F6, V_MAX3_F16: 0x1F7, V_MAX3_I16: 0x1F8,
        V_MAX3_U16: 0x1F9, V_MED3_F16: 0x1FA, V_MED3_I16: 0x1FB, V_MED3_U16: 0x1FC,
        V_LSHL_ADD_U32: 0x1FD, V_ADD_LSHL_U32: 0x1FE, V_ADD3_U32: 0x1FF, V_LSHL_OR_B32: 0x200,
        V_AND_OR_B32: 0x201, V_OR3_B32: 0x202, V_MAD_F16_gfx9: 0x203, V_MAD_U16_gfx9: 0x204,
        V_MAD_I16_gfx9: 0x205, V_FMA_F16_gfx9: 0x206, V_DIV_FIXUP_F16_gfx9: 0x207,
        V_CVT_PKNORM_I16_F16: 0x299, V_CVT_PKNORM_U16_F16: 0x29A, V_ADD_I32: 0x29C,
        V_SUB_I32: 0x29D, V_ADD_I16: 0x29E, V_SUB_I16: 0x29F, V_PACK_B32_F16: 0x2A0,
    },
    removed=[V_MOVRELD_B32, V_MOVRELS_B32, V_MOVRELSD_B32],
    renamed={
        # VOP2
        V_ADD_CO_U32: "v_add_co_u32", V_SUB_CO_U32: "v_sub_co_u32",
        V_SUBREV_CO_U32: "v_subrev_co_u32", V_ADDC_U32: "v_addc_co_u32",
        V_SUBB_U32: "v_subb_co_u32", V_SUBBREV_U32: "v_subbrev_co_u32",
        # VOP3
        V_MAD_F16: "v_mad_legacy_f16", V_MAD_U16: "v_mad_legacy_u16", V_MAD_I16: "v_mad_legacy_i16",
        V_FMA_F16: "v_fma_legacy_f16", V_DIV_FIXUP_F16: "v_div_fixup_legacy_f16",
        V_MAD_F16_gfx9: "v_mad_f16", V_MAD_U16_gfx9: "v_mad_u16", V_MAD_I16_gfx9: "v_mad_i16",
        V_FMA_F16_gfx9: "v_fma_f16", V_DIV_FIXUP_F16_gfx9: "v_div_fixup_f16",
    },
    keeps_old_names=False,
)
