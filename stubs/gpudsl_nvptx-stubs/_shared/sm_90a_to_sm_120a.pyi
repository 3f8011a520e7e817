"""What sm_90a, sm_100f, sm_100a, sm_101f, sm_101a, sm_120f, sm_120a share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from .sm_50_to_sm_120a import _form142
setmaxnreg_dec_sync_aligned_u32 = _form142
"""Lower the number of registers that each thread of the warp owns. `(nvvm_setmaxnreg_dec_sync_aligned_u32 i32:$a)` It loads; stores. `setmaxnreg.dec.sync.aligned.u32 $a;`"""
setmaxnreg_inc_sync_aligned_u32 = _form142
"""Raise the number of registers that each thread of the warp owns. `(nvvm_setmaxnreg_inc_sync_aligned_u32 i32:$a)` It loads; stores. `setmaxnreg.inc.sync.aligned.u32 $a;`"""
