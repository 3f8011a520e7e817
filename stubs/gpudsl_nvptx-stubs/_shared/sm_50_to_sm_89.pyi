"""What sm_50, sm_52, sm_53, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, sm_87, sm_88, sm_89 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from gpudsl.builders import Statement
from .sm_50_to_sm_120a import _Int1Regs
def _form136(dst: _Int1Regs, a: _Int1Regs | int, /) -> Statement: ...
mov_pred = _form136
"""Copy a predicate into a register. `i1:$a` `mov.pred $dst, $a;`"""
