"""What tahiti, gfx803, gfx1100 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from gpudsl import Inst
from .tahiti_to_gfx1100_3 import _VGPR_32, _form80
def _form141(vdst: _VGPR_32, src0: _VGPR_32, /) -> Inst: ...
v_movreld_b32_e32 = _form80
"""A copy to the VGPR m0 further on. `v_movreld_b32` as VOP1."""
v_movrels_b32_e32 = _form141
"""A copy from the VGPR m0 further on. `v_movrels_b32` as VOP1."""
v_movrelsd_b32_e32 = _form141
"""A copy with m0 added to both VGPRs. `v_movrelsd_b32` as VOP1."""
