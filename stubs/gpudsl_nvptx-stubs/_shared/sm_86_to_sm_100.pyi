"""What sm_86, sm_88, sm_89, sm_90, sm_100 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from gpudsl.builders import Statement
from .sm_50_to_sm_100 import _BFloat16Regs, _Float32Regs
def _form154(dst: _Float32Regs, a: _BFloat16Regs, /) -> Statement: ...
cvt_f32_bf16 = _form154
"""A value as another type. `(fpextend bf16:$a)` `cvt.f32.bf16 $dst, $a;`"""
