"""The vector ALU of gfx7."""

from gpudsl import Changes

from ...formats.vector.capabilities import *
from ...instructions.vop1 import *
from ...instructions.vop3 import *

# fmt: off
VECTOR = Changes(
    gains=[MAD_64_BIT],
    added={
        # VOP1
        V_TRUNC_F64: 0x17, V_CEIL_F64: 0x18, V_RNDNE_F64: 0x19, V_FLOOR_F64: 0x1A,
        V_LOG_LEGACY_F32: 0x45, V_EXP_LEGACY_F32: 0x46,
        # VOP3
        V_QSAD_PK_U16_U8: 0x172, V_MQSAD_U32_U8: 0x175, V_MAD_U64_U32: 0x176, V_MAD_I64_I32: 0x177,
    },
)
