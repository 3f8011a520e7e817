"""What sm_88, sm_89, sm_90, sm_90a, sm_100, sm_100f, sm_100a, sm_101f, sm_101a, sm_120f, sm_120a share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from .sm_50_to_sm_120a import _form11, _form33, _form4, _form5, _form92
bmsk_clamp_b32 = _form92
"""Make a 32-bit mask from a start and a length. `(nvvm_bmsk_clamp i32:$a, i32:$b)` `bmsk.clamp.b32 $dst, $a, $b;`"""
bmsk_wrap_b32 = _form92
"""Make a 32-bit mask from a start and a length. Counts are taken modulo 32. `(nvvm_bmsk_wrap i32:$a, i32:$b)` `bmsk.wrap.b32 $dst, $a, $b;`"""
cvta_param_u64 = _form5
"""Turn an address in a state space into a generic one. `(addrspacecast i64:$a, (i32 101), (i32 0))` `cvta.param.u64 $dst, $a;`"""
cvta_to_param_u64 = _form5
"""Turn a generic address into one in a state space. `(addrspacecast i64:$a, (i32 0), (i32 101))` `cvta.to.param.u64 $dst, $a;`"""
fence_proxy_alias = _form33
"""Order accesses that reach the same memory through different proxies. `(nvvm_fence_proxy_alias)` It loads; stores. `fence.proxy.alias;`"""
movmatrix_sync_aligned_m8n8_trans_b16 = _form4
"""Transpose an 8 by 8 matrix of 16-bit elements that a warp holds, two in each thread. `movmatrix.sync.aligned.m8n8.trans.b16 $dst, $a;`"""
szext_clamp_s32 = _form11
"""Extend the low bits of a register, by their count, to a signed 32-bit integer. `(nvvm_sext_clamp i32:$a, i32:$b)` `szext.clamp.s32 $dst, $a, $b;`"""
szext_clamp_u32 = _form11
"""Extend the low bits of a register, by their count, to an unsigned 32-bit integer. `(nvvm_zext_clamp i32:$a, i32:$b)` `szext.clamp.u32 $dst, $a, $b;`"""
szext_wrap_s32 = _form11
"""Extend the low bits of a register, by their count, to a signed 32-bit integer. Counts are taken modulo 32. `(nvvm_sext_wrap i32:$a, i32:$b)` `szext.wrap.s32 $dst, $a, $b;`"""
szext_wrap_u32 = _form11
"""Extend the low bits of a register, by their count, to an unsigned 32-bit integer. Counts are taken modulo 32. `(nvvm_zext_wrap i32:$a, i32:$b)` `szext.wrap.u32 $dst, $a, $b;`"""
