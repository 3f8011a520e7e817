"""The vector ALU of gfx12."""

from gpudsl import Changes

from ...formats.vector.capabilities import *
from ...instructions.lanes import *
from ...instructions.small_floats import *
from ...instructions.vop2 import *
from ...instructions.vop3 import *
from ...instructions.vopc import *
from ..compares import constant

# fmt: off
VECTOR = Changes(
    gains=[BYTE_SEL],
    added={
        # VOP1
        V_CVT_F32_FP8: 0x6C, V_CVT_F32_BF8: 0x6D, V_CVT_PK_F32_FP8: 0x6E, V_CVT_PK_F32_BF8: 0x6F,
        # VOP3
        V_MINIMUM3_F32: 0x22D, V_MAXIMUM3_F32: 0x22E, V_MINIMUM3_F16: 0x22F, V_MAXIMUM3_F16: 0x230,
        V_MINIMUMMAXIMUM_F32: 0x26C, V_MAXIMUMMINIMUM_F32: 0x26D, V_MINIMUMMAXIMUM_F16: 0x26E,
        V_MAXIMUMMINIMUM_F16: 0x26F, V_S_EXP_F32: 0x280, V_S_EXP_F16: 0x281, V_S_LOG_F32: 0x282,
        V_S_LOG_F16: 0x283, V_S_RCP_F32: 0x284, V_S_RCP_F16: 0x285, V_S_RSQ_F32: 0x286,
        V_S_RSQ_F16: 0x287, V_S_SQRT_F32: 0x288, V_S_SQRT_F16: 0x289, V_PERMLANE16_VAR_B32: 0x30F,
        V_PERMLANEX16_VAR_B32: 0x310, V_MINIMUM_F64: 0x341, V_MAXIMUM_F64: 0x342,
        V_MINIMUM_F32: 0x365, V_MAXIMUM_F32: 0x366, V_MINIMUM_F16: 0x367, V_MAXIMUM_F16: 0x368,
        V_CVT_PK_FP8_F32: 0x369, V_CVT_PK_BF8_F32: 0x36A, V_CVT_SR_FP8_F32: 0x36B,
        V_CVT_SR_BF8_F32: 0x36C,
    },
    removed=[
        # VOP2
        V_DOT2C_F32_F16, V_FMAC_LEGACY_F32,
        # VOPC
        *constant(CMP_F16, CMPX_F16), *constant(CMP_F32, CMPX_F32), *constant(CMP_F64, CMPX_F64),
        *constant(CMP_I32, CMPX_I32), *constant(CMP_U32, CMPX_U32), *constant(CMP_I64, CMPX_I64),
        *constant(CMP_U64, CMPX_U64),
    ],
    renumbered={
        # VOP2
        V_ADD_F64: 0x02, V_MUL_F64: 0x06, V_MIN_F64: 0x0D, V_MAX_F64: 0x0E, V_MIN_F32: 0x15,
        V_MAX_F32: 0x16, V_LSHLREV_B64: 0x1F, V_MIN_F16: 0x30, V_MAX_F16: 0x31,
        # VOP3
        V_MIN3_F32: 0x229, V_MAX3_F32: 0x22A, V_MIN3_F16: 0x22B, V_MAX3_F16: 0x22C,
        V_MED3_F32: 0x231, V_MED3_F16: 0x232, V_MINMAX_F32: 0x268, V_MAXMIN_F32: 0x269,
        V_MINMAX_F16: 0x26A, V_MAXMIN_F16: 0x26B,
    },
    renamed={
        # VOP2
        V_MIN_F64: "v_min_num_f64", V_MAX_F64: "v_max_num_f64", V_MIN_F32: "v_min_num_f32",
        V_MAX_F32: "v_max_num_f32", V_MIN_F16: "v_min_num_f16", V_MAX_F16: "v_max_num_f16",
        # VOP3
        V_MIN3_F32: "v_min3_num_f32", V_MAX3_F32: "v_max3_num_f32", V_MIN3_F16: "v_min3_num_f16",
        V_MAX3_F16: "v_max3_num_f16", V_MED3_F32: "v_med3_num_f32", V_MED3_F16: "v_med3_num_f16",
        V_MINMAX_F32: "v_minmax_num_f32", V_MAXMIN_F32: "v_maxmin_num_f32",
        V_MINMAX_F16: "v_minmax_num_f16", V_MAXMIN_F16: "v_maxmin_num_f16",
        V_MAD_U64_U32: "v_mad_co_u64_u32", V_MAD_I64_I32: "v_mad_co_i64_i32",
    },
)
