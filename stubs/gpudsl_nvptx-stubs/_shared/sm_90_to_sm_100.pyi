"""What sm_90, sm_100 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from typing import Literal, TypeAlias, overload
from gpudsl.builders import Statement
from .sm_50_to_sm_100 import _BFloat16Regs, _Int32Regs, _Int64Regs, _addr, _form69, _how, _how_scope, _how_space
@overload
def _form164(dst: _BFloat16Regs, addr: _addr | str, b: _BFloat16Regs, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
@overload
def _form164(dst: _BFloat16Regs, addr: _Int64Regs, addr_offset: int, b: _BFloat16Regs, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
_tid_x_2: TypeAlias = Literal["%clock", "%cluster_ctaid.x", "%cluster_ctaid.y", "%cluster_ctaid.z", "%cluster_ctarank", "%cluster_nctaid.x", "%cluster_nctaid.y", "%cluster_nctaid.z", "%cluster_nctarank", "%clusterid.x", "%clusterid.y", "%clusterid.z", "%ctaid.x", "%ctaid.y", "%ctaid.z", "%dynamic_smem_size", "%globaltimer_lo", "%gridid", "%laneid", "%lanemask_eq", "%lanemask_ge", "%lanemask_gt", "%lanemask_le", "%lanemask_lt", "%nclusterid.x", "%nclusterid.y", "%nclusterid.z", "%nctaid.x", "%nctaid.y", "%nctaid.z", "%nsmid", "%ntid.x", "%ntid.y", "%ntid.z", "%nwarpid", "%pm0", "%pm1", "%pm2", "%pm3", "%smid", "%tid.x", "%tid.y", "%tid.z", "%total_smem_size", "%warpid", "WARP_SZ"]
def _form165(dst: _Int32Regs, tid_x: _tid_x_2, /) -> Statement: ...
atom_add_noftz_bf16 = _form164
"""Changes a value in memory, and gives the old one. `(atomic_load_fadd iPTR:$addr, bf16:$b)` It loads; stores. `atom$how$how_scope$how_space.add.noftz.bf16 $dst, [$addr], $b;`"""
barrier_cluster_arrive = _form69
"""An effect with no source. `(barrier_cluster_arrive)` It loads; stores. `barrier.cluster.arrive;`"""
barrier_cluster_wait = _form69
"""An effect with no source. `(barrier_cluster_wait)` It loads; stores. `barrier.cluster.wait;`"""
fence_acq_rel_cluster = _form69
"""An effect with no source. `(atomic_fence<ordering=4|5|6, scope=3>)` `fence.acq_rel.cluster;`"""
fence_sc_cluster = _form69
"""An effect with no source. `(atomic_fence<ordering=7, scope=3>)` `fence.sc.cluster;`"""
mov_u32 = _form165
"""The value of a special register. `(read_tid_x)` `mov.u32 $dst, %tid.x;`"""
