"""What sm_70, sm_75, sm_80, sm_86, sm_87, sm_88, sm_89, sm_90, sm_90a, sm_100, sm_100f, sm_100a, sm_101f, sm_101a, sm_120f, sm_120a share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from typing import overload
from gpudsl.builders import Statement
from .sm_50_to_sm_120a import _Float16Regs, _Float16x2Regs, _Float32Regs, _Int16Regs, _Int16Regs_3, _Int16Regs_6, _Int1Regs, _Int32Regs, _Int32Regs_, _Int32Regs_2, _Int64Regs, _Int64Regs_, _addr, _form11, _form23, _form24, _form25, _form26, _form33, _form61, _how, _how_scope, _how_space
def _form226(a: _Int32Regs | int, /) -> Statement: ...
def _form227(index: _Int32Regs, targets: str, /) -> Statement: ...
def _form228(dst: _Int32Regs, a: _Int32Regs | int, b: _Int32Regs | int, c: _Int32Regs | int, /) -> Statement: ...
def _form229(dst: _Int16Regs, addr: _Int64Regs, addr_offset: str, /) -> Statement: ...
@overload
def _form230(dst: _Int16Regs_3, addr: _addr | str, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
@overload
def _form230(dst: _Int16Regs_3, addr: _addr | str, addr_offset: int, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
@overload
def _form230(dst: _Int16Regs_6, addr: _addr, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
@overload
def _form230(dst: _Int16Regs, addr: _Int64Regs, addr_offset: int, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
@overload
def _form231(dst: _Int32Regs_, addr: _addr | str, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
@overload
def _form231(dst: _Int32Regs_, addr: _addr | str, addr_offset: int, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
@overload
def _form231(dst: _Int32Regs_2, addr: _addr, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
@overload
def _form231(dst: _Int32Regs, addr: _Int64Regs, addr_offset: int, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
@overload
def _form232(dst: _Int64Regs_, addr: _addr | str, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
@overload
def _form232(dst: _Int64Regs_, addr: _addr | str, addr_offset: int, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
@overload
def _form232(dst: _Int64Regs_, addr: _addr, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
@overload
def _form232(dst: _Int64Regs, addr: _Int64Regs, addr_offset: int, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
def _form233(dst: _Int32Regs, p: _Int1Regs, a: _Int32Regs, membermask: _Int32Regs, /) -> Statement: ...
def _form234(dst: _Int32Regs, p: _Int1Regs, a: _Int64Regs, membermask: _Int32Regs, /) -> Statement: ...
def _form235(dst: _Int32Regs, a: _Int64Regs, b: _Int32Regs | int, /) -> Statement: ...
def _form236(dst: _Float16x2Regs, a: _Float16x2Regs, /) -> Statement: ...
def _form237(dst: _Float16Regs, src: _Float16Regs, /) -> Statement: ...
def _form238(dst: _Float16x2Regs, src: _Float16x2Regs, /) -> Statement: ...
@overload
def _form239(dst: _Int32Regs, a: _Int32Regs, b: _Int32Regs | int, c: _Int32Regs | int, membermask: _Int32Regs | int, /) -> Statement: ...
@overload
def _form239(dst: _Int32Regs, p: _Int1Regs, a: _Int32Regs, b: _Int32Regs | int, c: _Int32Regs | int, membermask: _Int32Regs | int, /) -> Statement: ...
@overload
def _form239(dst: _Float32Regs, a: _Float32Regs, b: _Int32Regs | int, c: _Int32Regs | int, membermask: _Int32Regs | int, /) -> Statement: ...
@overload
def _form239(dst: _Float32Regs, p: _Int1Regs, a: _Float32Regs, b: _Int32Regs | int, c: _Int32Regs | int, membermask: _Int32Regs | int, /) -> Statement: ...
@overload
def _form240(addr: _addr | str, src: _Int16Regs_3, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
@overload
def _form240(addr: _addr | str, addr_offset: int, src: _Int16Regs_3, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
@overload
def _form240(addr: _addr, src: _Int16Regs_6, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
@overload
def _form240(addr: _Int64Regs, addr_offset: int, src: _Int16Regs, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
@overload
def _form241(addr: _addr | str, src: _Int32Regs_, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
@overload
def _form241(addr: _addr | str, addr_offset: int, src: _Int32Regs_, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
@overload
def _form241(addr: _addr, src: _Int32Regs_2, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
@overload
def _form241(addr: _Int64Regs, addr_offset: int, src: _Int32Regs, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
@overload
def _form242(addr: _addr | str, src: _Int64Regs_, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
@overload
def _form242(addr: _addr | str, addr_offset: int, src: _Int64Regs_, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
@overload
def _form242(addr: _addr, src: _Int64Regs_, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
@overload
def _form242(addr: _Int64Regs, addr_offset: int, src: _Int64Regs, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
def _form243(addr: _Int64Regs, addr_offset: str, src: _Int16Regs, /) -> Statement: ...
def _form244(dst: _Int1Regs, a: _Int1Regs, b: _Int32Regs | int, /) -> Statement: ...
def _form245(dst: _Int32Regs, a: _Int1Regs, b: _Int32Regs | int, /) -> Statement: ...
bar_warp_sync = _form226
"""Wait for the threads of the warp that a mask names. `(bar_warp_sync i32:$a)` It loads; stores. `bar.warp.sync $a;`"""
barrier_arrive = _form23
"""Arrive at a barrier, and go on. `(barrier_cta_arrive_count i32:$a, i32:$b)` It loads; stores. `barrier.arrive $a, $b;`"""
barrier_red_and_pred = _form24
"""Wait at a barrier, and tell whether a predicate holds in all of its threads. `(barrier_cta_red_and_all i32:$a, i1:$b)` It loads; stores. `barrier.red.and.pred $dst, $a, $b;`"""
barrier_red_or_pred = _form24
"""Wait at a barrier, and tell whether a predicate holds in any of its threads. `(barrier_cta_red_or_all i32:$a, i1:$b)` It loads; stores. `barrier.red.or.pred $dst, $a, $b;`"""
barrier_red_popc_u32 = _form25
"""Wait at a barrier, and count the threads in which a predicate holds. `(barrier_cta_red_popc_all i32:$a, i1:$b)` It loads; stores. `barrier.red.popc.u32 $dst, $a, $b;`"""
barrier_sync = _form26
"""Wait at a barrier. `(barrier_cta_sync_all i32:$a)` It loads; stores. `barrier.sync $a;`"""
brx_idx = _form227
"""Jump to the label with this index in a list of `.branchtargets`. It loads; branches. `brx.idx $index, $targets;`"""
fence_acq_rel_cta = _form33
"""Order this thread's memory accesses before the fence ahead of those after it. `(atomic_fence<ordering=4|5|6, scope=2>)` `fence.acq_rel.cta;`"""
fence_acq_rel_gpu = _form33
"""Order this thread's memory accesses before the fence ahead of those after it. `(atomic_fence<ordering=4|5|6, scope=4>)` `fence.acq_rel.gpu;`"""
fence_acq_rel_sys = _form33
"""Order this thread's memory accesses before the fence ahead of those after it. `(atomic_fence<ordering=4|5|6, scope=0>)` `fence.acq_rel.sys;`"""
fence_sc_cta = _form33
"""Order this thread's memory accesses before the fence ahead of those after it. `(atomic_fence<ordering=7, scope=2>)` `fence.sc.cta;`"""
fence_sc_gpu = _form33
"""Order this thread's memory accesses before the fence ahead of those after it. `(atomic_fence<ordering=7, scope=4>)` `fence.sc.gpu;`"""
fence_sc_sys = _form33
"""Order this thread's memory accesses before the fence ahead of those after it. `(atomic_fence<ordering=7, scope=0>)` `fence.sc.sys;`"""
fns_b32 = _form228
"""Find the nth set bit of a mask, counting from a given bit, or give -1. `(fns i32:$a, i32:$b, i32:$c)` `fns.b32 $dst, $a, $b, $c;`"""
ld_acquire_cta_b8 = _form229
"""Load an 8-bit value from memory. It loads. `ld.acquire.cta.b8 $dst, [$addr+$addr_offset];`"""
ld_acquire_cta_global_b8 = _form229
"""Load an 8-bit value from memory. It loads. `ld.acquire.cta.global.b8 $dst, [$addr+$addr_offset];`"""
ld_acquire_cta_shared_b8 = _form229
"""Load an 8-bit value from memory. It loads. `ld.acquire.cta.shared.b8 $dst, [$addr+$addr_offset];`"""
ld_acquire_gpu_b8 = _form229
"""Load an 8-bit value from memory. It loads. `ld.acquire.gpu.b8 $dst, [$addr+$addr_offset];`"""
ld_acquire_gpu_global_b8 = _form229
"""Load an 8-bit value from memory. It loads. `ld.acquire.gpu.global.b8 $dst, [$addr+$addr_offset];`"""
ld_acquire_gpu_shared_b8 = _form229
"""Load an 8-bit value from memory. It loads. `ld.acquire.gpu.shared.b8 $dst, [$addr+$addr_offset];`"""
ld_acquire_sys_b8 = _form229
"""Load an 8-bit value from memory. It loads. `ld.acquire.sys.b8 $dst, [$addr+$addr_offset];`"""
ld_acquire_sys_global_b8 = _form229
"""Load an 8-bit value from memory. It loads. `ld.acquire.sys.global.b8 $dst, [$addr+$addr_offset];`"""
ld_acquire_sys_shared_b8 = _form229
"""Load an 8-bit value from memory. It loads. `ld.acquire.sys.shared.b8 $dst, [$addr+$addr_offset];`"""
ld_b16 = _form230
"""Load a 16-bit value from memory. `(load iPTR:$addr)` It loads. `ld$volatile$space.b16 $dst, [$addr];`"""
ld_b32 = _form231
"""Load a 32-bit value from memory. `(load iPTR:$addr)` It loads. `ld$volatile$space.b32 $dst, [$addr];`"""
ld_b64 = _form232
"""Load a 64-bit value from memory. `(load iPTR:$addr)` It loads. `ld$volatile$space.b64 $dst, [$addr];`"""
ld_relaxed_cta_b8 = _form229
"""Load an 8-bit value from memory. It orders no other access. It loads. `ld.relaxed.cta.b8 $dst, [$addr+$addr_offset];`"""
ld_relaxed_cta_global_b8 = _form229
"""Load an 8-bit value from memory. It orders no other access. It loads. `ld.relaxed.cta.global.b8 $dst, [$addr+$addr_offset];`"""
ld_relaxed_cta_shared_b8 = _form229
"""Load an 8-bit value from memory. It orders no other access. It loads. `ld.relaxed.cta.shared.b8 $dst, [$addr+$addr_offset];`"""
ld_relaxed_gpu_b8 = _form229
"""Load an 8-bit value from memory. It orders no other access. It loads. `ld.relaxed.gpu.b8 $dst, [$addr+$addr_offset];`"""
ld_relaxed_gpu_global_b8 = _form229
"""Load an 8-bit value from memory. It orders no other access. It loads. `ld.relaxed.gpu.global.b8 $dst, [$addr+$addr_offset];`"""
ld_relaxed_gpu_shared_b8 = _form229
"""Load an 8-bit value from memory. It orders no other access. It loads. `ld.relaxed.gpu.shared.b8 $dst, [$addr+$addr_offset];`"""
ld_relaxed_sys_b8 = _form229
"""Load an 8-bit value from memory. It orders no other access. It loads. `ld.relaxed.sys.b8 $dst, [$addr+$addr_offset];`"""
ld_relaxed_sys_global_b8 = _form229
"""Load an 8-bit value from memory. It orders no other access. It loads. `ld.relaxed.sys.global.b8 $dst, [$addr+$addr_offset];`"""
ld_relaxed_sys_shared_b8 = _form229
"""Load an 8-bit value from memory. It orders no other access. It loads. `ld.relaxed.sys.shared.b8 $dst, [$addr+$addr_offset];`"""
match_all_sync_b32 = _form233
"""Give the mask of threads if they all hold one value, or else 0, and say which. It loads; stores. `match.all.sync.b32 $dst|$p, $a, $membermask;`"""
match_all_sync_b64 = _form234
"""Give the mask of threads if they all hold one value, or else 0, and say which. It loads; stores. `match.all.sync.b64 $dst|$p, $a, $membermask;`"""
match_any_sync_b32 = _form11
"""Give the mask of the threads that hold the same value as this one. `(match_any_sync_i32 i32:$b, i32:$a)` It loads; stores. `match.any.sync.b32 $dst, $a, $b;`"""
match_any_sync_b64 = _form235
"""Give the mask of the threads that hold the same value as this one. `(match_any_sync_i64 i32:$b, i64:$a)` It loads; stores. `match.any.sync.b64 $dst, $a, $b;`"""
neg_f16 = _form61
"""Negate a half-precision float. `(fneg f16:$a)` `neg.f16 $dst, $a;`"""
neg_f16x2 = _form236
"""Negate a pair of half-precision floats. `(fneg v2f16:$a)` `neg.f16x2 $dst, $a;`"""
neg_ftz_f16 = _form237
"""Negate a half-precision float. Subnormal numbers count as zeros. `neg.ftz.f16 $dst, $src;`"""
neg_ftz_f16x2 = _form238
"""Negate a pair of half-precision floats. Subnormal numbers count as zeros. `neg.ftz.f16x2 $dst, $src;`"""
shfl_sync_bfly_b32 = _form239
"""Read a register of the lane whose number is this one's XOR a mask, among the threads of a mask. `(shfl_sync_bfly_i32 i32:$membermask, i32:$a, i32:$b, i32:$c)` It loads; stores. `shfl.sync.bfly.b32 $dst, $a, $b, $c, $membermask;`"""
shfl_sync_down_b32 = _form239
"""Read a register of the lane a number of lanes above, among the threads of a mask. `(shfl_sync_down_i32 i32:$membermask, i32:$a, i32:$b, i32:$c)` It loads; stores. `shfl.sync.down.b32 $dst, $a, $b, $c, $membermask;`"""
shfl_sync_idx_b32 = _form239
"""Read a register of the lane with a given number, among the threads of a mask. `(shfl_sync_idx_i32 i32:$membermask, i32:$a, i32:$b, i32:$c)` It loads; stores. `shfl.sync.idx.b32 $dst, $a, $b, $c, $membermask;`"""
shfl_sync_up_b32 = _form239
"""Read a register of the lane a number of lanes below, among the threads of a mask. `(shfl_sync_up_i32 i32:$membermask, i32:$a, i32:$b, i32:$c)` It loads; stores. `shfl.sync.up.b32 $dst, $a, $b, $c, $membermask;`"""
st_b16 = _form240
"""Store a 16-bit value to memory. `(store i16:$src, iPTR:$addr)` It stores. `st$volatile$space.b16 [$addr], $src;`"""
st_b32 = _form241
"""Store a 32-bit value to memory. `(store i32:$src, iPTR:$addr)` It stores. `st$volatile$space.b32 [$addr], $src;`"""
st_b64 = _form242
"""Store a 64-bit value to memory. `(store i64:$src, iPTR:$addr)` It stores. `st$volatile$space.b64 [$addr], $src;`"""
st_relaxed_cta_b8 = _form243
"""Store an 8-bit value to memory. It orders no other access. It stores. `st.relaxed.cta.b8 [$addr+$addr_offset], $src;`"""
st_relaxed_cta_global_b8 = _form243
"""Store an 8-bit value to memory. It orders no other access. It stores. `st.relaxed.cta.global.b8 [$addr+$addr_offset], $src;`"""
st_relaxed_cta_shared_b8 = _form243
"""Store an 8-bit value to memory. It orders no other access. It stores. `st.relaxed.cta.shared.b8 [$addr+$addr_offset], $src;`"""
st_relaxed_gpu_b8 = _form243
"""Store an 8-bit value to memory. It orders no other access. It stores. `st.relaxed.gpu.b8 [$addr+$addr_offset], $src;`"""
st_relaxed_gpu_global_b8 = _form243
"""Store an 8-bit value to memory. It orders no other access. It stores. `st.relaxed.gpu.global.b8 [$addr+$addr_offset], $src;`"""
st_relaxed_gpu_shared_b8 = _form243
"""Store an 8-bit value to memory. It orders no other access. It stores. `st.relaxed.gpu.shared.b8 [$addr+$addr_offset], $src;`"""
st_relaxed_sys_b8 = _form243
"""Store an 8-bit value to memory. It orders no other access. It stores. `st.relaxed.sys.b8 [$addr+$addr_offset], $src;`"""
st_relaxed_sys_global_b8 = _form243
"""Store an 8-bit value to memory. It orders no other access. It stores. `st.relaxed.sys.global.b8 [$addr+$addr_offset], $src;`"""
st_relaxed_sys_shared_b8 = _form243
"""Store an 8-bit value to memory. It orders no other access. It stores. `st.relaxed.sys.shared.b8 [$addr+$addr_offset], $src;`"""
st_release_cta_b8 = _form243
"""Store an 8-bit value to memory. It stores. `st.release.cta.b8 [$addr+$addr_offset], $src;`"""
st_release_cta_global_b8 = _form243
"""Store an 8-bit value to memory. It stores. `st.release.cta.global.b8 [$addr+$addr_offset], $src;`"""
st_release_cta_shared_b8 = _form243
"""Store an 8-bit value to memory. It stores. `st.release.cta.shared.b8 [$addr+$addr_offset], $src;`"""
st_release_gpu_b8 = _form243
"""Store an 8-bit value to memory. It stores. `st.release.gpu.b8 [$addr+$addr_offset], $src;`"""
st_release_gpu_global_b8 = _form243
"""Store an 8-bit value to memory. It stores. `st.release.gpu.global.b8 [$addr+$addr_offset], $src;`"""
st_release_gpu_shared_b8 = _form243
"""Store an 8-bit value to memory. It stores. `st.release.gpu.shared.b8 [$addr+$addr_offset], $src;`"""
st_release_sys_b8 = _form243
"""Store an 8-bit value to memory. It stores. `st.release.sys.b8 [$addr+$addr_offset], $src;`"""
st_release_sys_global_b8 = _form243
"""Store an 8-bit value to memory. It stores. `st.release.sys.global.b8 [$addr+$addr_offset], $src;`"""
st_release_sys_shared_b8 = _form243
"""Store an 8-bit value to memory. It stores. `st.release.sys.shared.b8 [$addr+$addr_offset], $src;`"""
vote_sync_all_pred = _form244
"""Give whether a predicate holds in all of the threads of a mask. `(vote_all_sync i32:$b, i1:$a)` It loads; stores. `vote.sync.all.pred $dst, $a, $b;`"""
vote_sync_any_pred = _form244
"""Give whether a predicate holds in any of the threads of a mask. `(vote_any_sync i32:$b, i1:$a)` It loads; stores. `vote.sync.any.pred $dst, $a, $b;`"""
vote_sync_ballot_b32 = _form245
"""Give a predicate's bit from each of the threads of a mask. `(vote_ballot_sync i32:$b, i1:$a)` It loads; stores. `vote.sync.ballot.b32 $dst, $a, $b;`"""
vote_sync_uni_pred = _form244
"""Give whether a predicate is the same in all of the threads of a mask. `(vote_uni_sync i32:$b, i1:$a)` It loads; stores. `vote.sync.uni.pred $dst, $a, $b;`"""
