"""What sm_61, sm_70, sm_75, sm_80, sm_86, sm_88, sm_89, sm_90, sm_100 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from .sm_50_to_sm_100 import _form93
dp4a_s32_s32 = _form93
"""A result from three sources. `(dp4a_s i32:$a, i32:$b, i32:$c)` `dp4a.s32.s32 $dst, $a, $b, $c;`"""
dp4a_u32_u32 = _form93
"""A result from three sources. `(dp4a_u i32:$a, i32:$b, i32:$c)` `dp4a.u32.u32 $dst, $a, $b, $c;`"""
