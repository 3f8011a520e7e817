"""What sm_52, sm_53, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, sm_88, sm_89 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from typing import Literal, TypeAlias
from gpudsl.builders import Statement
from .sm_50_to_sm_100 import _Int32Regs
_tid_x_: TypeAlias = Literal["%clock", "%ctaid.x", "%ctaid.y", "%ctaid.z", "%dynamic_smem_size", "%globaltimer_lo", "%gridid", "%laneid", "%lanemask_eq", "%lanemask_ge", "%lanemask_gt", "%lanemask_le", "%lanemask_lt", "%nctaid.x", "%nctaid.y", "%nctaid.z", "%nsmid", "%ntid.x", "%ntid.y", "%ntid.z", "%nwarpid", "%pm0", "%pm1", "%pm2", "%pm3", "%smid", "%tid.x", "%tid.y", "%tid.z", "%total_smem_size", "%warpid", "WARP_SZ"]
def _form127(dst: _Int32Regs, tid_x: _tid_x_, /) -> Statement: ...
mov_u32 = _form127
"""The value of a special register. `(read_tid_x)` `mov.u32 $dst, %tid.x;`"""
