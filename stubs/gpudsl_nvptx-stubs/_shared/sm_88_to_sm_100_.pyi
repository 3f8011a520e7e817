"""What sm_88, sm_89, sm_90, sm_100 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from .sm_50_to_sm_100 import _form5
cvta_param_u64 = _form5
"""A result from one register of the same type. `(addrspacecast i64:$a, (i32 101), (i32 0))` `cvta.param.u64 $dst, $a;`"""
cvta_to_param_u64 = _form5
"""A result from one register of the same type. `(addrspacecast i64:$a, (i32 0), (i32 101))` `cvta.to.param.u64 $dst, $a;`"""
