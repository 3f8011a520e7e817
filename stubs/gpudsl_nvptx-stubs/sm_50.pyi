"""The instructions and registers of sm_50. Written by gpudsl: do not edit."""

# ruff: noqa
# fmt: off
from typing import Literal, TypeAlias
from gpudsl.builders import Statement
from ._shared.sm_50_to_sm_120a import _Int32Regs
from ._shared.sm_50_to_sm_61 import *
from ._shared.sm_50_to_sm_89 import *
from ._shared.sm_50_to_sm_90a import *
from ._shared.sm_50_to_sm_120a import *
_tid_x: TypeAlias = Literal["%clock", "%ctaid.w", "%ctaid.x", "%ctaid.y", "%ctaid.z", "%envreg0", "%envreg1", "%envreg10", "%envreg11", "%envreg12", "%envreg13", "%envreg14", "%envreg15", "%envreg16", "%envreg17", "%envreg18", "%envreg19", "%envreg2", "%envreg20", "%envreg21", "%envreg22", "%envreg23", "%envreg24", "%envreg25", "%envreg26", "%envreg27", "%envreg28", "%envreg29", "%envreg3", "%envreg30", "%envreg31", "%envreg4", "%envreg5", "%envreg6", "%envreg7", "%envreg8", "%envreg9", "%globaltimer_lo", "%gridid", "%laneid", "%lanemask_eq", "%lanemask_ge", "%lanemask_gt", "%lanemask_le", "%lanemask_lt", "%nctaid.w", "%nctaid.x", "%nctaid.y", "%nctaid.z", "%nsmid", "%ntid.w", "%ntid.x", "%ntid.y", "%ntid.z", "%nwarpid", "%pm0", "%pm1", "%pm2", "%pm3", "%smid", "%tid.w", "%tid.x", "%tid.y", "%tid.z", "%warpid", "WARP_SZ"]
def _form137(dst: _Int32Regs, tid_x: _tid_x, /) -> Statement: ...
mov_u32 = _form137
"""Read the thread's index in its block, along x. `(read_tid_x)` `mov.u32 $dst, %tid.x;`"""
