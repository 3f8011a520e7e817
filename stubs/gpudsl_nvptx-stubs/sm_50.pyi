"""The instructions and registers of sm_50. Written by gpudsl: do not edit."""

# ruff: noqa
# fmt: off
from typing import Literal, TypeAlias
from gpudsl.builders import Statement
from ._shared.sm_50_to_sm_100 import _Int32Regs
from ._shared.sm_50_to_sm_61 import *
from ._shared.sm_50_to_sm_90 import *
from ._shared.sm_50_to_sm_100 import *
_tid_x: TypeAlias = Literal["%clock", "%ctaid.x", "%ctaid.y", "%ctaid.z", "%globaltimer_lo", "%gridid", "%laneid", "%lanemask_eq", "%lanemask_ge", "%lanemask_gt", "%lanemask_le", "%lanemask_lt", "%nctaid.x", "%nctaid.y", "%nctaid.z", "%nsmid", "%ntid.x", "%ntid.y", "%ntid.z", "%nwarpid", "%pm0", "%pm1", "%pm2", "%pm3", "%smid", "%tid.x", "%tid.y", "%tid.z", "%warpid", "WARP_SZ"]
def _form99(dst: _Int32Regs, tid_x: _tid_x, /) -> Statement: ...
mov_u32 = _form99
"""The value of a special register. `(read_tid_x)` `mov.u32 $dst, %tid.x;`"""
