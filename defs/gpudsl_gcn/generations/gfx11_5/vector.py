"""The vector ALU of gfx11.5."""

from gpudsl import Changes

from ...formats.vector.capabilities import *
from ...instructions.vop2 import *
from ...instructions.vop3 import *

# fmt: off
VECTOR = Changes(
    gains=[DPP_SCALAR_SRC1],
    aliases={
        V_ADD_U16: [], V_SUB_U16: [], V_ADD_I16: [], V_SUB_I16: [], V_ADDC_U32: [], V_SUBB_U32: [],
        V_SUBBREV_U32: [],
    },
)
