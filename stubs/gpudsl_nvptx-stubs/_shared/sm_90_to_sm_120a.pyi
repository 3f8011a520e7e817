"""What sm_90, sm_90a, sm_100, sm_100f, sm_100a, sm_101f, sm_101a, sm_120f, sm_120a share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from collections.abc import Sequence
from typing import Literal, TypeAlias, overload
from gpudsl.builders import Statement
from .sm_50_to_sm_120a import _BFloat16Regs, _BFloat16x2Regs, _Float16Regs, _Float16x2Regs, _Float32Regs, _Float64Regs, _Int16Regs, _Int16Regs_5, _Int1Regs, _Int32Regs, _Int32Regs_2, _Int64Regs, _Int64Regs_, _addr, _form126, _form127, _form142, _form33, _form5, _form6, _form96, _how, _how_scope, _how_space, _space
from .sm_70_to_sm_120a import _form229, _form243
from .sm_80_to_sm_120a import _form271, _form272, _form279, _form287, _form288, _form290, _form291, _form292, _form294
from .sm_86_to_sm_120a import _form314
from .sm_53_to_sm_120a import _test
@overload
def _form357(dst: _BFloat16Regs, addr: _addr | str, b: _BFloat16Regs, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
@overload
def _form357(dst: _BFloat16Regs, addr: _Int64Regs, addr_offset: int, b: _BFloat16Regs, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
@overload
def _form358(dst: _BFloat16x2Regs, addr: _addr | str, b: _BFloat16x2Regs, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
@overload
def _form358(dst: _BFloat16x2Regs, addr: _Int64Regs, addr_offset: int, b: _BFloat16x2Regs, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
def _form359(to: _Int64Regs, to_offset: str, src: _Int64Regs, src_offset: str, size: _Int32Regs, /) -> Statement: ...
def _form360(to: _Int64Regs, to_offset: str, src: _Int64Regs, src_offset: str, size: _Int32Regs, policy: _Int64Regs, /) -> Statement: ...
def _form361(src: _Int64Regs, src_offset: str, size: _Int32Regs, /) -> Statement: ...
def _form362(src: _Int64Regs, src_offset: str, size: _Int32Regs, policy: _Int64Regs, /) -> Statement: ...
def _form363(map: Sequence[_Int64Regs | str], /) -> Statement: ...
def _form364(map: Sequence[_Int64Regs | str], policy: _Int64Regs, /) -> Statement: ...
def _form365(map: Sequence[_Int64Regs | str], offsets: _Int16Regs, /) -> Statement: ...
def _form366(map: Sequence[_Int64Regs | str], offsets: _Int16Regs, policy: _Int64Regs, /) -> Statement: ...
def _form367(map: Sequence[_Int64Regs | str], offsets0: _Int16Regs, offsets1: _Int16Regs, /) -> Statement: ...
def _form368(map: Sequence[_Int64Regs | str], offsets0: _Int16Regs, offsets1: _Int16Regs, policy: _Int64Regs, /) -> Statement: ...
def _form369(map: Sequence[_Int64Regs | str], offsets0: _Int16Regs, offsets1: _Int16Regs, offsets2: _Int16Regs, /) -> Statement: ...
def _form370(map: Sequence[_Int64Regs | str], offsets0: _Int16Regs, offsets1: _Int16Regs, offsets2: _Int16Regs, policy: _Int64Regs, /) -> Statement: ...
def _form371(to: _Int64Regs, to_offset: str, src: _Int64Regs, src_offset: str, size: _Int32Regs, barrier: _Int64Regs, barrier_offset: str, /) -> Statement: ...
def _form372(to: _Int64Regs, to_offset: str, src: _Int64Regs, src_offset: str, size: _Int32Regs, barrier: _Int64Regs, barrier_offset: str, policy: _Int64Regs, /) -> Statement: ...
def _form373(to: _Int64Regs, to_offset: str, src: _Int64Regs, src_offset: str, size: _Int32Regs, barrier: _Int64Regs, barrier_offset: str, blocks: _Int16Regs, /) -> Statement: ...
def _form374(to: _Int64Regs, to_offset: str, src: _Int64Regs, src_offset: str, size: _Int32Regs, barrier: _Int64Regs, barrier_offset: str, blocks: _Int16Regs, policy: _Int64Regs, /) -> Statement: ...
def _form375(map: Sequence[_Int64Regs | str], src: _Int64Regs, src_offset: str, /) -> Statement: ...
def _form376(map: Sequence[_Int64Regs | str], src: _Int64Regs, src_offset: str, policy: _Int64Regs, /) -> Statement: ...
_group: TypeAlias = Literal["cta_group::1", "cta_group::2"]
def _form377(to: _Int64Regs, to_offset: str, map: Sequence[_Int64Regs | str], barrier: _Int64Regs, barrier_offset: str, /, *, group: _group = ...) -> Statement: ...
def _form378(to: _Int64Regs, to_offset: str, map: Sequence[_Int64Regs | str], barrier: _Int64Regs, barrier_offset: str, policy: _Int64Regs, /, *, group: _group = ...) -> Statement: ...
def _form379(to: _Int64Regs, to_offset: str, map: Sequence[_Int64Regs | str], barrier: _Int64Regs, barrier_offset: str, blocks: _Int16Regs, /, *, group: _group = ...) -> Statement: ...
def _form380(to: _Int64Regs, to_offset: str, map: Sequence[_Int64Regs | str], barrier: _Int64Regs, barrier_offset: str, blocks: _Int16Regs, policy: _Int64Regs, /, *, group: _group = ...) -> Statement: ...
def _form381(to: _Int64Regs, to_offset: str, map: Sequence[_Int64Regs | str], barrier: _Int64Regs, barrier_offset: str, offsets: _Int16Regs, /, *, group: _group = ...) -> Statement: ...
def _form382(to: _Int64Regs, to_offset: str, map: Sequence[_Int64Regs | str], barrier: _Int64Regs, barrier_offset: str, offsets: _Int16Regs, policy: _Int64Regs, /, *, group: _group = ...) -> Statement: ...
def _form383(to: _Int64Regs, to_offset: str, map: Sequence[_Int64Regs | str], barrier: _Int64Regs, barrier_offset: str, offsets: _Int16Regs, blocks: _Int16Regs, /, *, group: _group = ...) -> Statement: ...
def _form384(to: _Int64Regs, to_offset: str, map: Sequence[_Int64Regs | str], barrier: _Int64Regs, barrier_offset: str, offsets: _Int16Regs, blocks: _Int16Regs, policy: _Int64Regs, /, *, group: _group = ...) -> Statement: ...
def _form385(to: _Int64Regs, to_offset: str, map: Sequence[_Int64Regs | str], barrier: _Int64Regs, barrier_offset: str, offsets0: _Int16Regs, offsets1: _Int16Regs, /, *, group: _group = ...) -> Statement: ...
def _form386(to: _Int64Regs, to_offset: str, map: Sequence[_Int64Regs | str], barrier: _Int64Regs, barrier_offset: str, offsets0: _Int16Regs, offsets1: _Int16Regs, policy: _Int64Regs, /, *, group: _group = ...) -> Statement: ...
def _form387(to: _Int64Regs, to_offset: str, map: Sequence[_Int64Regs | str], barrier: _Int64Regs, barrier_offset: str, offsets0: _Int16Regs, offsets1: _Int16Regs, blocks: _Int16Regs, /, *, group: _group = ...) -> Statement: ...
def _form388(to: _Int64Regs, to_offset: str, map: Sequence[_Int64Regs | str], barrier: _Int64Regs, barrier_offset: str, offsets0: _Int16Regs, offsets1: _Int16Regs, blocks: _Int16Regs, policy: _Int64Regs, /, *, group: _group = ...) -> Statement: ...
def _form389(to: _Int64Regs, to_offset: str, map: Sequence[_Int64Regs | str], barrier: _Int64Regs, barrier_offset: str, offsets0: _Int16Regs, offsets1: _Int16Regs, offsets2: _Int16Regs, /, *, group: _group = ...) -> Statement: ...
def _form390(to: _Int64Regs, to_offset: str, map: Sequence[_Int64Regs | str], barrier: _Int64Regs, barrier_offset: str, offsets0: _Int16Regs, offsets1: _Int16Regs, offsets2: _Int16Regs, policy: _Int64Regs, /, *, group: _group = ...) -> Statement: ...
def _form391(to: _Int64Regs, to_offset: str, map: Sequence[_Int64Regs | str], barrier: _Int64Regs, barrier_offset: str, offsets0: _Int16Regs, offsets1: _Int16Regs, offsets2: _Int16Regs, blocks: _Int16Regs, /, *, group: _group = ...) -> Statement: ...
def _form392(to: _Int64Regs, to_offset: str, map: Sequence[_Int64Regs | str], barrier: _Int64Regs, barrier_offset: str, offsets0: _Int16Regs, offsets1: _Int16Regs, offsets2: _Int16Regs, blocks: _Int16Regs, policy: _Int64Regs, /, *, group: _group = ...) -> Statement: ...
_how_: TypeAlias = Literal["add", "and", "dec", "inc", "max", "min", "or", "xor"]
def _form393(map: Sequence[_Int64Regs | str], src: _Int64Regs, src_offset: str, /, *, how: _how_) -> Statement: ...
def _form394(map: Sequence[_Int64Regs | str], src: _Int64Regs, src_offset: str, policy: _Int64Regs, /, *, how: _how_) -> Statement: ...
def _form395(dst: _BFloat16Regs, a: _Float16Regs, /, *, way: Literal["rm", "rn", "rp", "rz"] = ...) -> Statement: ...
def _form396(dst: _BFloat16Regs, a: _Float64Regs, /, *, way: Literal["rm", "rn", "rp", "rz"] = ...) -> Statement: ...
def _form397(dst: _BFloat16Regs, a: _Int16Regs, /, *, way: Literal["rm", "rn", "rp", "rz"] = ...) -> Statement: ...
def _form398(dst: _BFloat16Regs, a: _Int32Regs, /, *, way: Literal["rm", "rn", "rp", "rz"] = ...) -> Statement: ...
def _form399(dst: _BFloat16Regs, a: _Int64Regs, /, *, way: Literal["rm", "rn", "rp", "rz"] = ...) -> Statement: ...
def _form400(dst: _Float16Regs, a: _BFloat16Regs, /, *, way: Literal["rm", "rn", "rp", "rz"] = ...) -> Statement: ...
def _form401(dst: _Float64Regs, a: _BFloat16Regs, /) -> Statement: ...
def _form402(dst: _Int16Regs, a: _BFloat16Regs, /, *, way: Literal["rm", "rn", "rp", "rz"] = ...) -> Statement: ...
def _form403(dst: _Int32Regs, a: _BFloat16Regs, /, *, way: Literal["rm", "rn", "rp", "rz"] = ...) -> Statement: ...
def _form404(dst: _Int64Regs, a: _BFloat16Regs, /, *, way: Literal["rm", "rn", "rp", "rz"] = ...) -> Statement: ...
def _form405(dst: _BFloat16Regs, a: _Float64Regs, /) -> Statement: ...
def _form406(dst: _BFloat16Regs, a: _Int16Regs, /) -> Statement: ...
def _form407(dst: _BFloat16Regs, a: _Int32Regs, /) -> Statement: ...
def _form408(dst: _BFloat16Regs, a: _Int64Regs, /) -> Statement: ...
def _form409(dst: _Float16x2Regs, src: _Int16Regs, /) -> Statement: ...
def _form410(dst: _Int16Regs, src: _Float16x2Regs, /) -> Statement: ...
def _form411(dst: _Int16Regs, src0: _Float32Regs, src1: _Float32Regs, /) -> Statement: ...
def _form412(dst: _Int16Regs, a: _BFloat16Regs, /) -> Statement: ...
def _form413(dst: _Int32Regs, a: _BFloat16Regs, /) -> Statement: ...
def _form414(dst: _Int64Regs, a: _BFloat16Regs, /) -> Statement: ...
def _form415(dst: _Int32Regs, p: _Int1Regs, membermask: _Int32Regs, /) -> Statement: ...
def _form416(dst: _BFloat16Regs, src: _BFloat16Regs, /) -> Statement: ...
def _form417(dst: _BFloat16x2Regs, src: _BFloat16x2Regs, /) -> Statement: ...
def _form418(dst: _Int16Regs_5, addr: _Int64Regs, addr_offset: str, /) -> Statement: ...
def _form419(dst: _Int64Regs, a: _Int64Regs, b: _Int32Regs, /) -> Statement: ...
def _form420(n: Literal["_"], addr: _Int64Regs, addr_offset: str, count: _Int32Regs, /) -> Statement: ...
@overload
def _form421(dst: _Int64Regs, a: _Int64Regs, a_offset: str, /) -> Statement: ...
@overload
def _form421(dst: _Int64Regs, a: _Int64Regs, a_offset: str, b: _Int32Regs, /) -> Statement: ...
@overload
def _form422(dst: _Int1Regs, addr: _Int64Regs, addr_offset: str, phase: _Int64Regs, /) -> Statement: ...
@overload
def _form422(dst: _Int1Regs, addr: _Int64Regs, addr_offset: str, phase: _Int64Regs, nanoseconds: _Int32Regs, /) -> Statement: ...
@overload
def _form423(dst: _Int1Regs, addr: _Int64Regs, addr_offset: str, phase: _Int32Regs, /) -> Statement: ...
@overload
def _form423(dst: _Int1Regs, addr: _Int64Regs, addr_offset: str, phase: _Int32Regs, nanoseconds: _Int32Regs, /) -> Statement: ...
def _form424(dst0: _Float64Regs, dst1: _Float64Regs, dst2: _Float64Regs, dst3: _Float64Regs, a0: _Float64Regs, a1: _Float64Regs, a2: _Float64Regs, a3: _Float64Regs, a4: _Float64Regs, a5: _Float64Regs, a6: _Float64Regs, a7: _Float64Regs, b0: _Float64Regs, b1: _Float64Regs, b2: _Float64Regs, b3: _Float64Regs, c0: _Float64Regs, c1: _Float64Regs, c2: _Float64Regs, c3: _Float64Regs, /) -> Statement: ...
def _form425(dst0: _Float64Regs, dst1: _Float64Regs, dst2: _Float64Regs, dst3: _Float64Regs, a0: _Float64Regs, a1: _Float64Regs, b: _Float64Regs, c0: _Float64Regs, c1: _Float64Regs, c2: _Float64Regs, c3: _Float64Regs, /) -> Statement: ...
def _form426(dst0: _Float64Regs, dst1: _Float64Regs, dst2: _Float64Regs, dst3: _Float64Regs, a0: _Float64Regs, a1: _Float64Regs, a2: _Float64Regs, a3: _Float64Regs, b0: _Float64Regs, b1: _Float64Regs, c0: _Float64Regs, c1: _Float64Regs, c2: _Float64Regs, c3: _Float64Regs, /) -> Statement: ...
_Int1Regs_: TypeAlias = _Int1Regs | int | Literal["%is_explicit_cluster"]
def _form427(dst: _Int1Regs, a: _Int1Regs_, /) -> Statement: ...
def _form429(addr: _Int64Regs, addr_offset: str, /, *, address_space: Literal["const", "param"] = ...) -> Statement: ...
def _form430(addr: _Int64Regs, addr_offset: str, b: _BFloat16Regs, /, *, order: Literal["relaxed", "release"] = ..., scope: _how_scope = ..., space: _space = ...) -> Statement: ...
def _form431(addr: _Int64Regs, addr_offset: str, b: _BFloat16x2Regs, /, *, order: Literal["relaxed", "release"] = ..., scope: _how_scope = ..., space: _space = ...) -> Statement: ...
def _form432(dst: _BFloat16x2Regs, a: _BFloat16x2Regs, b: _BFloat16x2Regs, /, *, test: _test = ...) -> Statement: ...
def _form433(dst0: _Int1Regs, dst1: _Int1Regs, a: _BFloat16x2Regs, b: _BFloat16x2Regs, /, *, test: _test = ...) -> Statement: ...
def _form434(dst: _Int1Regs, a: _BFloat16Regs, b: _BFloat16Regs, /) -> Statement: ...
def _form435(addr: _Int64Regs, addr_offset: str, src: _Int16Regs_5, /) -> Statement: ...
def _form436(addr: _Int64Regs, addr_offset: str, src: _Int32Regs_2, /) -> Statement: ...
def _form437(addr: _Int64Regs, addr_offset: str, src: _Int64Regs_, /) -> Statement: ...
@overload
def _form438(addr: _addr | str, src: _Int32Regs, /, *, address_space: Literal["shared", "shared::cta"] = ...) -> Statement: ...
@overload
def _form438(addr: _addr | str, addr_offset: int, src: _Int32Regs, /, *, address_space: Literal["shared", "shared::cta"] = ...) -> Statement: ...
@overload
def _form439(addr: _addr | str, src0: _Int32Regs, src1: _Int32Regs, /, *, address_space: Literal["shared", "shared::cta"] = ...) -> Statement: ...
@overload
def _form439(addr: _addr | str, addr_offset: int, src0: _Int32Regs, src1: _Int32Regs, /, *, address_space: Literal["shared", "shared::cta"] = ...) -> Statement: ...
@overload
def _form440(addr: _addr | str, src0: _Int32Regs, src1: _Int32Regs, src2: _Int32Regs, src3: _Int32Regs, /, *, address_space: Literal["shared", "shared::cta"] = ...) -> Statement: ...
@overload
def _form440(addr: _addr | str, addr_offset: int, src0: _Int32Regs, src1: _Int32Regs, src2: _Int32Regs, src3: _Int32Regs, /, *, address_space: Literal["shared", "shared::cta"] = ...) -> Statement: ...
add_bf16 = _form287
"""Add two bfloat16 values. `(fadd<contract=1> bf16:$a, bf16:$b)` `add.bf16 $dst, $a, $b;`"""
add_bf16x2 = _form288
"""Add two pairs of bfloat16 values. `(fadd<contract=1> v2bf16:$a, v2bf16:$b)` `add.bf16x2 $dst, $a, $b;`"""
add_rn_bf16 = _form287
"""Add two bfloat16 values. It rounds to nearest even. `(fadd bf16:$a, bf16:$b)` `add.rn.bf16 $dst, $a, $b;`"""
add_rn_bf16x2 = _form288
"""Add two pairs of bfloat16 values. It rounds to nearest even. `(fadd v2bf16:$a, v2bf16:$b)` `add.rn.bf16x2 $dst, $a, $b;`"""
add_s16x2 = _form6
"""Add two pairs of signed 16-bit integers. `add.s16x2 $dst, $src0, $src1;`"""
add_u16x2 = _form6
"""Add two pairs of unsigned 16-bit integers. `add.u16x2 $dst, $src0, $src1;`"""
atom_add_noftz_bf16 = _form357
"""Atomically replace a bfloat16 value in memory with its sum with the operand, and give the old one. `(atomic_load_fadd iPTR:$addr, bf16:$b)` It loads; stores. `atom$how$how_scope$how_space.add.noftz.bf16 $dst, [$addr], $b;`"""
atom_add_noftz_bf16x2 = _form358
"""Atomically replace a pair of bfloat16 values in memory with its sum with the operand, and give the old one. `(atomic_load_fadd iPTR:$addr, v2bf16:$b)` It loads; stores. `atom$how$how_scope$how_space.add.noftz.bf16x2 $dst, [$addr], $b;`"""
barrier_cluster_arrive = _form33
"""Arrive at the cluster's barrier, and go on. `(barrier_cluster_arrive)` It loads; stores. `barrier.cluster.arrive;`"""
barrier_cluster_arrive_aligned = _form33
"""Arrive at the cluster's barrier, and go on. `(nvvm_barrier_cluster_arrive_aligned)` It loads; stores. `barrier.cluster.arrive.aligned;`"""
barrier_cluster_arrive_relaxed = _form33
"""Arrive at the cluster's barrier, and go on. It orders no other access. `(nvvm_barrier_cluster_arrive_relaxed)` It loads; stores. `barrier.cluster.arrive.relaxed;`"""
barrier_cluster_arrive_relaxed_aligned = _form33
"""Arrive at the cluster's barrier, and go on. It orders no other access. `(nvvm_barrier_cluster_arrive_relaxed_aligned)` It loads; stores. `barrier.cluster.arrive.relaxed.aligned;`"""
barrier_cluster_wait = _form33
"""Wait until every thread of the cluster has arrived at its barrier. `(barrier_cluster_wait)` It loads; stores. `barrier.cluster.wait;`"""
barrier_cluster_wait_aligned = _form33
"""Wait until every thread of the cluster has arrived at its barrier. `(nvvm_barrier_cluster_wait_aligned)` It loads; stores. `barrier.cluster.wait.aligned;`"""
cp_async_bulk_commit_group = _form33
"""Make a group of the bulk copies that are not yet in one. `(nvvm_cp_async_bulk_commit_group)` It loads; stores. `cp.async.bulk.commit_group;`"""
cp_async_bulk_global_shared_cta_bulk_group = _form359
"""Start copying a range of bytes; the destination's space is named first. It completes with its group. It loads; stores. `cp.async.bulk.global.shared::cta.bulk_group [$to+$to_offset], [$src+$src_offset], $size;`"""
cp_async_bulk_global_shared_cta_bulk_group_L2_cache_hint = _form360
"""Start copying a range of bytes; the destination's space is named first. It completes with its group. A policy guides the L2 cache. It loads; stores. `cp.async.bulk.global.shared::cta.bulk_group.L2::cache_hint [$to+$to_offset], [$src+$src_offset], $size, $policy;`"""
cp_async_bulk_prefetch_L2_global = _form361
"""Start bringing a range of global memory into the L2 cache. It loads; stores. `cp.async.bulk.prefetch.L2.global [$src+$src_offset], $size;`"""
cp_async_bulk_prefetch_L2_global_L2_cache_hint = _form362
"""Start bringing a range of global memory into the L2 cache. A policy guides the L2 cache. It loads; stores. `cp.async.bulk.prefetch.L2.global.L2::cache_hint [$src+$src_offset], $size, $policy;`"""
cp_async_bulk_prefetch_tensor_1d_L2_global_tile = _form363
"""Start bringing a box of a tensor into the L2 cache. It loads; stores. `cp.async.bulk.prefetch.tensor.1d.L2.global.tile [$map, {$coordinates}];`"""
cp_async_bulk_prefetch_tensor_1d_L2_global_tile_L2_cache_hint = _form364
"""Start bringing a box of a tensor into the L2 cache. A policy guides the L2 cache. It loads; stores. `cp.async.bulk.prefetch.tensor.1d.L2.global.tile.L2::cache_hint [$map, {$coordinates}], $policy;`"""
cp_async_bulk_prefetch_tensor_2d_L2_global_tile = _form363
"""Start bringing a box of a tensor into the L2 cache. It loads; stores. `cp.async.bulk.prefetch.tensor.2d.L2.global.tile [$map, {$coordinates0, $coordinates1}];`"""
cp_async_bulk_prefetch_tensor_2d_L2_global_tile_L2_cache_hint = _form364
"""Start bringing a box of a tensor into the L2 cache. A policy guides the L2 cache. It loads; stores. `cp.async.bulk.prefetch.tensor.2d.L2.global.tile.L2::cache_hint [$map, {$coordinates0, $coordinates1}], $policy;`"""
cp_async_bulk_prefetch_tensor_3d_L2_global_im2col = _form365
"""Start bringing a box of a tensor into the L2 cache. It loads; stores. `cp.async.bulk.prefetch.tensor.3d.L2.global.im2col [$map, {$coordinates0, $coordinates1, $coordinates2}], {$offsets};`"""
cp_async_bulk_prefetch_tensor_3d_L2_global_im2col_L2_cache_hint = _form366
"""Start bringing a box of a tensor into the L2 cache. A policy guides the L2 cache. It loads; stores. `cp.async.bulk.prefetch.tensor.3d.L2.global.im2col.L2::cache_hint [$map, {$coordinates0, $coordinates1, $coordinates2}], {$offsets}, $policy;`"""
cp_async_bulk_prefetch_tensor_3d_L2_global_tile = _form363
"""Start bringing a box of a tensor into the L2 cache. It loads; stores. `cp.async.bulk.prefetch.tensor.3d.L2.global.tile [$map, {$coordinates0, $coordinates1, $coordinates2}];`"""
cp_async_bulk_prefetch_tensor_3d_L2_global_tile_L2_cache_hint = _form364
"""Start bringing a box of a tensor into the L2 cache. A policy guides the L2 cache. It loads; stores. `cp.async.bulk.prefetch.tensor.3d.L2.global.tile.L2::cache_hint [$map, {$coordinates0, $coordinates1, $coordinates2}], $policy;`"""
cp_async_bulk_prefetch_tensor_4d_L2_global_im2col = _form367
"""Start bringing a box of a tensor into the L2 cache. It loads; stores. `cp.async.bulk.prefetch.tensor.4d.L2.global.im2col [$map, {$coordinates0, $coordinates1, $coordinates2, $coordinates3}], {$offsets0, $offsets1};`"""
cp_async_bulk_prefetch_tensor_4d_L2_global_im2col_L2_cache_hint = _form368
"""Start bringing a box of a tensor into the L2 cache. A policy guides the L2 cache. It loads; stores. `cp.async.bulk.prefetch.tensor.4d.L2.global.im2col.L2::cache_hint [$map, {$coordinates0, $coordinates1, $coordinates2, $coordinates3}], {$offsets0, $offsets1}, $policy;`"""
cp_async_bulk_prefetch_tensor_4d_L2_global_tile = _form363
"""Start bringing a box of a tensor into the L2 cache. It loads; stores. `cp.async.bulk.prefetch.tensor.4d.L2.global.tile [$map, {$coordinates0, $coordinates1, $coordinates2, $coordinates3}];`"""
cp_async_bulk_prefetch_tensor_4d_L2_global_tile_L2_cache_hint = _form364
"""Start bringing a box of a tensor into the L2 cache. A policy guides the L2 cache. It loads; stores. `cp.async.bulk.prefetch.tensor.4d.L2.global.tile.L2::cache_hint [$map, {$coordinates0, $coordinates1, $coordinates2, $coordinates3}], $policy;`"""
cp_async_bulk_prefetch_tensor_5d_L2_global_im2col = _form369
"""Start bringing a box of a tensor into the L2 cache. It loads; stores. `cp.async.bulk.prefetch.tensor.5d.L2.global.im2col [$map, {$coordinates0, $coordinates1, $coordinates2, $coordinates3, $coordinates4}], {$offsets0, $offsets1, $offsets2};`"""
cp_async_bulk_prefetch_tensor_5d_L2_global_im2col_L2_cache_hint = _form370
"""Start bringing a box of a tensor into the L2 cache. A policy guides the L2 cache. It loads; stores. `cp.async.bulk.prefetch.tensor.5d.L2.global.im2col.L2::cache_hint [$map, {$coordinates0, $coordinates1, $coordinates2, $coordinates3, $coordinates4}], {$offsets0, $offsets1, $offsets2}, $policy;`"""
cp_async_bulk_prefetch_tensor_5d_L2_global_tile = _form363
"""Start bringing a box of a tensor into the L2 cache. It loads; stores. `cp.async.bulk.prefetch.tensor.5d.L2.global.tile [$map, {$coordinates0, $coordinates1, $coordinates2, $coordinates3, $coordinates4}];`"""
cp_async_bulk_prefetch_tensor_5d_L2_global_tile_L2_cache_hint = _form364
"""Start bringing a box of a tensor into the L2 cache. A policy guides the L2 cache. It loads; stores. `cp.async.bulk.prefetch.tensor.5d.L2.global.tile.L2::cache_hint [$map, {$coordinates0, $coordinates1, $coordinates2, $coordinates3, $coordinates4}], $policy;`"""
cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes = _form371
"""Start copying a range of bytes; the destination's space is named first. An mbarrier counts the bytes as they arrive. It loads; stores. `cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes [$to+$to_offset], [$src+$src_offset], $size, [$barrier+$barrier_offset];`"""
cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint = _form372
"""Start copying a range of bytes; the destination's space is named first. An mbarrier counts the bytes as they arrive. A policy guides the L2 cache. It loads; stores. `cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.L2::cache_hint [$to+$to_offset], [$src+$src_offset], $size, [$barrier+$barrier_offset], $policy;`"""
cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster = _form373
"""Start copying a range of bytes; the destination's space is named first. An mbarrier counts the bytes as they arrive. It goes to each block of the cluster that a mask names. It loads; stores. `cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster [$to+$to_offset], [$src+$src_offset], $size, [$barrier+$barrier_offset], $blocks;`"""
cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint = _form374
"""Start copying a range of bytes; the destination's space is named first. An mbarrier counts the bytes as they arrive. It goes to each block of the cluster that a mask names. A policy guides the L2 cache. It loads; stores. `cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.L2::cache_hint [$to+$to_offset], [$src+$src_offset], $size, [$barrier+$barrier_offset], $blocks, $policy;`"""
cp_async_bulk_shared_cluster_shared_cta_mbarrier_complete_tx_bytes = _form371
"""Start copying a range of bytes; the destination's space is named first. An mbarrier counts the bytes as they arrive. It loads; stores. `cp.async.bulk.shared::cluster.shared::cta.mbarrier::complete_tx::bytes [$to+$to_offset], [$src+$src_offset], $size, [$barrier+$barrier_offset];`"""
cp_async_bulk_tensor_1d_global_shared_cta_tile_bulk_group = _form375
"""Start copying a box of a tensor; the destination's space is named first. It completes with its group. It loads; stores. `cp.async.bulk.tensor.1d.global.shared::cta.tile.bulk_group [$map, {$coordinates}], [$src+$src_offset];`"""
cp_async_bulk_tensor_1d_global_shared_cta_tile_bulk_group_L2_cache_hint = _form376
"""Start copying a box of a tensor; the destination's space is named first. It completes with its group. A policy guides the L2 cache. It loads; stores. `cp.async.bulk.tensor.1d.global.shared::cta.tile.bulk_group.L2::cache_hint [$map, {$coordinates}], [$src+$src_offset], $policy;`"""
cp_async_bulk_tensor_1d_shared_cluster_global_tile_mbarrier_complete_tx_bytes = _form377
"""Start copying a box of a tensor; the destination's space is named first. An mbarrier counts the bytes as they arrive. It loads; stores. `cp.async.bulk.tensor.1d.shared::cluster.global.tile.mbarrier::complete_tx::bytes$group [$to+$to_offset], [$map, {$coordinates}], [$barrier+$barrier_offset];`"""
cp_async_bulk_tensor_1d_shared_cluster_global_tile_mbarrier_complete_tx_bytes_L2_cache_hint = _form378
"""Start copying a box of a tensor; the destination's space is named first. An mbarrier counts the bytes as they arrive. A policy guides the L2 cache. It loads; stores. `cp.async.bulk.tensor.1d.shared::cluster.global.tile.mbarrier::complete_tx::bytes.L2::cache_hint$group [$to+$to_offset], [$map, {$coordinates}], [$barrier+$barrier_offset], $policy;`"""
cp_async_bulk_tensor_1d_shared_cluster_global_tile_mbarrier_complete_tx_bytes_multicast_cluster = _form379
"""Start copying a box of a tensor; the destination's space is named first. An mbarrier counts the bytes as they arrive. It goes to each block of the cluster that a mask names. It loads; stores. `cp.async.bulk.tensor.1d.shared::cluster.global.tile.mbarrier::complete_tx::bytes.multicast::cluster$group [$to+$to_offset], [$map, {$coordinates}], [$barrier+$barrier_offset], $blocks;`"""
cp_async_bulk_tensor_1d_shared_cluster_global_tile_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint = _form380
"""Start copying a box of a tensor; the destination's space is named first. An mbarrier counts the bytes as they arrive. It goes to each block of the cluster that a mask names. A policy guides the L2 cache. It loads; stores. `cp.async.bulk.tensor.1d.shared::cluster.global.tile.mbarrier::complete_tx::bytes.multicast::cluster.L2::cache_hint$group [$to+$to_offset], [$map, {$coordinates}], [$barrier+$barrier_offset], $blocks, $policy;`"""
cp_async_bulk_tensor_2d_global_shared_cta_tile_bulk_group = _form375
"""Start copying a box of a tensor; the destination's space is named first. It completes with its group. It loads; stores. `cp.async.bulk.tensor.2d.global.shared::cta.tile.bulk_group [$map, {$coordinates0, $coordinates1}], [$src+$src_offset];`"""
cp_async_bulk_tensor_2d_global_shared_cta_tile_bulk_group_L2_cache_hint = _form376
"""Start copying a box of a tensor; the destination's space is named first. It completes with its group. A policy guides the L2 cache. It loads; stores. `cp.async.bulk.tensor.2d.global.shared::cta.tile.bulk_group.L2::cache_hint [$map, {$coordinates0, $coordinates1}], [$src+$src_offset], $policy;`"""
cp_async_bulk_tensor_2d_shared_cluster_global_tile_mbarrier_complete_tx_bytes = _form377
"""Start copying a box of a tensor; the destination's space is named first. An mbarrier counts the bytes as they arrive. It loads; stores. `cp.async.bulk.tensor.2d.shared::cluster.global.tile.mbarrier::complete_tx::bytes$group [$to+$to_offset], [$map, {$coordinates0, $coordinates1}], [$barrier+$barrier_offset];`"""
cp_async_bulk_tensor_2d_shared_cluster_global_tile_mbarrier_complete_tx_bytes_L2_cache_hint = _form378
"""Start copying a box of a tensor; the destination's space is named first. An mbarrier counts the bytes as they arrive. A policy guides the L2 cache. It loads; stores. `cp.async.bulk.tensor.2d.shared::cluster.global.tile.mbarrier::complete_tx::bytes.L2::cache_hint$group [$to+$to_offset], [$map, {$coordinates0, $coordinates1}], [$barrier+$barrier_offset], $policy;`"""
cp_async_bulk_tensor_2d_shared_cluster_global_tile_mbarrier_complete_tx_bytes_multicast_cluster = _form379
"""Start copying a box of a tensor; the destination's space is named first. An mbarrier counts the bytes as they arrive. It goes to each block of the cluster that a mask names. It loads; stores. `cp.async.bulk.tensor.2d.shared::cluster.global.tile.mbarrier::complete_tx::bytes.multicast::cluster$group [$to+$to_offset], [$map, {$coordinates0, $coordinates1}], [$barrier+$barrier_offset], $blocks;`"""
cp_async_bulk_tensor_2d_shared_cluster_global_tile_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint = _form380
"""Start copying a box of a tensor; the destination's space is named first. An mbarrier counts the bytes as they arrive. It goes to each block of the cluster that a mask names. A policy guides the L2 cache. It loads; stores. `cp.async.bulk.tensor.2d.shared::cluster.global.tile.mbarrier::complete_tx::bytes.multicast::cluster.L2::cache_hint$group [$to+$to_offset], [$map, {$coordinates0, $coordinates1}], [$barrier+$barrier_offset], $blocks, $policy;`"""
cp_async_bulk_tensor_3d_global_shared_cta_im2col_no_offs_bulk_group = _form375
"""Start copying a box of a tensor; the destination's space is named first. It completes with its group. It loads; stores. `cp.async.bulk.tensor.3d.global.shared::cta.im2col_no_offs.bulk_group [$map, {$coordinates0, $coordinates1, $coordinates2}], [$src+$src_offset];`"""
cp_async_bulk_tensor_3d_global_shared_cta_im2col_no_offs_bulk_group_L2_cache_hint = _form376
"""Start copying a box of a tensor; the destination's space is named first. It completes with its group. A policy guides the L2 cache. It loads; stores. `cp.async.bulk.tensor.3d.global.shared::cta.im2col_no_offs.bulk_group.L2::cache_hint [$map, {$coordinates0, $coordinates1, $coordinates2}], [$src+$src_offset], $policy;`"""
cp_async_bulk_tensor_3d_global_shared_cta_tile_bulk_group = _form375
"""Start copying a box of a tensor; the destination's space is named first. It completes with its group. It loads; stores. `cp.async.bulk.tensor.3d.global.shared::cta.tile.bulk_group [$map, {$coordinates0, $coordinates1, $coordinates2}], [$src+$src_offset];`"""
cp_async_bulk_tensor_3d_global_shared_cta_tile_bulk_group_L2_cache_hint = _form376
"""Start copying a box of a tensor; the destination's space is named first. It completes with its group. A policy guides the L2 cache. It loads; stores. `cp.async.bulk.tensor.3d.global.shared::cta.tile.bulk_group.L2::cache_hint [$map, {$coordinates0, $coordinates1, $coordinates2}], [$src+$src_offset], $policy;`"""
cp_async_bulk_tensor_3d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes = _form381
"""Start copying a box of a tensor; the destination's space is named first. An mbarrier counts the bytes as they arrive. It loads; stores. `cp.async.bulk.tensor.3d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes$group [$to+$to_offset], [$map, {$coordinates0, $coordinates1, $coordinates2}], [$barrier+$barrier_offset], {$offsets};`"""
cp_async_bulk_tensor_3d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_L2_cache_hint = _form382
"""Start copying a box of a tensor; the destination's space is named first. An mbarrier counts the bytes as they arrive. A policy guides the L2 cache. It loads; stores. `cp.async.bulk.tensor.3d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.L2::cache_hint$group [$to+$to_offset], [$map, {$coordinates0, $coordinates1, $coordinates2}], [$barrier+$barrier_offset], {$offsets}, $policy;`"""
cp_async_bulk_tensor_3d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster = _form383
"""Start copying a box of a tensor; the destination's space is named first. An mbarrier counts the bytes as they arrive. It goes to each block of the cluster that a mask names. It loads; stores. `cp.async.bulk.tensor.3d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.multicast::cluster$group [$to+$to_offset], [$map, {$coordinates0, $coordinates1, $coordinates2}], [$barrier+$barrier_offset], {$offsets}, $blocks;`"""
cp_async_bulk_tensor_3d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint = _form384
"""Start copying a box of a tensor; the destination's space is named first. An mbarrier counts the bytes as they arrive. It goes to each block of the cluster that a mask names. A policy guides the L2 cache. It loads; stores. `cp.async.bulk.tensor.3d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.multicast::cluster.L2::cache_hint$group [$to+$to_offset], [$map, {$coordinates0, $coordinates1, $coordinates2}], [$barrier+$barrier_offset], {$offsets}, $blocks, $policy;`"""
cp_async_bulk_tensor_3d_shared_cluster_global_tile_mbarrier_complete_tx_bytes = _form377
"""Start copying a box of a tensor; the destination's space is named first. An mbarrier counts the bytes as they arrive. It loads; stores. `cp.async.bulk.tensor.3d.shared::cluster.global.tile.mbarrier::complete_tx::bytes$group [$to+$to_offset], [$map, {$coordinates0, $coordinates1, $coordinates2}], [$barrier+$barrier_offset];`"""
cp_async_bulk_tensor_3d_shared_cluster_global_tile_mbarrier_complete_tx_bytes_L2_cache_hint = _form378
"""Start copying a box of a tensor; the destination's space is named first. An mbarrier counts the bytes as they arrive. A policy guides the L2 cache. It loads; stores. `cp.async.bulk.tensor.3d.shared::cluster.global.tile.mbarrier::complete_tx::bytes.L2::cache_hint$group [$to+$to_offset], [$map, {$coordinates0, $coordinates1, $coordinates2}], [$barrier+$barrier_offset], $policy;`"""
cp_async_bulk_tensor_3d_shared_cluster_global_tile_mbarrier_complete_tx_bytes_multicast_cluster = _form379
"""Start copying a box of a tensor; the destination's space is named first. An mbarrier counts the bytes as they arrive. It goes to each block of the cluster that a mask names. It loads; stores. `cp.async.bulk.tensor.3d.shared::cluster.global.tile.mbarrier::complete_tx::bytes.multicast::cluster$group [$to+$to_offset], [$map, {$coordinates0, $coordinates1, $coordinates2}], [$barrier+$barrier_offset], $blocks;`"""
cp_async_bulk_tensor_3d_shared_cluster_global_tile_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint = _form380
"""Start copying a box of a tensor; the destination's space is named first. An mbarrier counts the bytes as they arrive. It goes to each block of the cluster that a mask names. A policy guides the L2 cache. It loads; stores. `cp.async.bulk.tensor.3d.shared::cluster.global.tile.mbarrier::complete_tx::bytes.multicast::cluster.L2::cache_hint$group [$to+$to_offset], [$map, {$coordinates0, $coordinates1, $coordinates2}], [$barrier+$barrier_offset], $blocks, $policy;`"""
cp_async_bulk_tensor_4d_global_shared_cta_im2col_no_offs_bulk_group = _form375
"""Start copying a box of a tensor; the destination's space is named first. It completes with its group. It loads; stores. `cp.async.bulk.tensor.4d.global.shared::cta.im2col_no_offs.bulk_group [$map, {$coordinates0, $coordinates1, $coordinates2, $coordinates3}], [$src+$src_offset];`"""
cp_async_bulk_tensor_4d_global_shared_cta_im2col_no_offs_bulk_group_L2_cache_hint = _form376
"""Start copying a box of a tensor; the destination's space is named first. It completes with its group. A policy guides the L2 cache. It loads; stores. `cp.async.bulk.tensor.4d.global.shared::cta.im2col_no_offs.bulk_group.L2::cache_hint [$map, {$coordinates0, $coordinates1, $coordinates2, $coordinates3}], [$src+$src_offset], $policy;`"""
cp_async_bulk_tensor_4d_global_shared_cta_tile_bulk_group = _form375
"""Start copying a box of a tensor; the destination's space is named first. It completes with its group. It loads; stores. `cp.async.bulk.tensor.4d.global.shared::cta.tile.bulk_group [$map, {$coordinates0, $coordinates1, $coordinates2, $coordinates3}], [$src+$src_offset];`"""
cp_async_bulk_tensor_4d_global_shared_cta_tile_bulk_group_L2_cache_hint = _form376
"""Start copying a box of a tensor; the destination's space is named first. It completes with its group. A policy guides the L2 cache. It loads; stores. `cp.async.bulk.tensor.4d.global.shared::cta.tile.bulk_group.L2::cache_hint [$map, {$coordinates0, $coordinates1, $coordinates2, $coordinates3}], [$src+$src_offset], $policy;`"""
cp_async_bulk_tensor_4d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes = _form385
"""Start copying a box of a tensor; the destination's space is named first. An mbarrier counts the bytes as they arrive. It loads; stores. `cp.async.bulk.tensor.4d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes$group [$to+$to_offset], [$map, {$coordinates0, $coordinates1, $coordinates2, $coordinates3}], [$barrier+$barrier_offset], {$offsets0, $offsets1};`"""
cp_async_bulk_tensor_4d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_L2_cache_hint = _form386
"""Start copying a box of a tensor; the destination's space is named first. An mbarrier counts the bytes as they arrive. A policy guides the L2 cache. It loads; stores. `cp.async.bulk.tensor.4d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.L2::cache_hint$group [$to+$to_offset], [$map, {$coordinates0, $coordinates1, $coordinates2, $coordinates3}], [$barrier+$barrier_offset], {$offsets0, $offsets1}, $policy;`"""
cp_async_bulk_tensor_4d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster = _form387
"""Start copying a box of a tensor; the destination's space is named first. An mbarrier counts the bytes as they arrive. It goes to each block of the cluster that a mask names. It loads; stores. `cp.async.bulk.tensor.4d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.multicast::cluster$group [$to+$to_offset], [$map, {$coordinates0, $coordinates1, $coordinates2, $coordinates3}], [$barrier+$barrier_offset], {$offsets0, $offsets1}, $blocks;`"""
cp_async_bulk_tensor_4d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint = _form388
"""Start copying a box of a tensor; the destination's space is named first. An mbarrier counts the bytes as they arrive. It goes to each block of the cluster that a mask names. A policy guides the L2 cache. It loads; stores. `cp.async.bulk.tensor.4d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.multicast::cluster.L2::cache_hint$group [$to+$to_offset], [$map, {$coordinates0, $coordinates1, $coordinates2, $coordinates3}], [$barrier+$barrier_offset], {$offsets0, $offsets1}, $blocks, $policy;`"""
cp_async_bulk_tensor_4d_shared_cluster_global_tile_mbarrier_complete_tx_bytes = _form377
"""Start copying a box of a tensor; the destination's space is named first. An mbarrier counts the bytes as they arrive. It loads; stores. `cp.async.bulk.tensor.4d.shared::cluster.global.tile.mbarrier::complete_tx::bytes$group [$to+$to_offset], [$map, {$coordinates0, $coordinates1, $coordinates2, $coordinates3}], [$barrier+$barrier_offset];`"""
cp_async_bulk_tensor_4d_shared_cluster_global_tile_mbarrier_complete_tx_bytes_L2_cache_hint = _form378
"""Start copying a box of a tensor; the destination's space is named first. An mbarrier counts the bytes as they arrive. A policy guides the L2 cache. It loads; stores. `cp.async.bulk.tensor.4d.shared::cluster.global.tile.mbarrier::complete_tx::bytes.L2::cache_hint$group [$to+$to_offset], [$map, {$coordinates0, $coordinates1, $coordinates2, $coordinates3}], [$barrier+$barrier_offset], $policy;`"""
cp_async_bulk_tensor_4d_shared_cluster_global_tile_mbarrier_complete_tx_bytes_multicast_cluster = _form379
"""Start copying a box of a tensor; the destination's space is named first. An mbarrier counts the bytes as they arrive. It goes to each block of the cluster that a mask names. It loads; stores. `cp.async.bulk.tensor.4d.shared::cluster.global.tile.mbarrier::complete_tx::bytes.multicast::cluster$group [$to+$to_offset], [$map, {$coordinates0, $coordinates1, $coordinates2, $coordinates3}], [$barrier+$barrier_offset], $blocks;`"""
cp_async_bulk_tensor_4d_shared_cluster_global_tile_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint = _form380
"""Start copying a box of a tensor; the destination's space is named first. An mbarrier counts the bytes as they arrive. It goes to each block of the cluster that a mask names. A policy guides the L2 cache. It loads; stores. `cp.async.bulk.tensor.4d.shared::cluster.global.tile.mbarrier::complete_tx::bytes.multicast::cluster.L2::cache_hint$group [$to+$to_offset], [$map, {$coordinates0, $coordinates1, $coordinates2, $coordinates3}], [$barrier+$barrier_offset], $blocks, $policy;`"""
cp_async_bulk_tensor_5d_global_shared_cta_im2col_no_offs_bulk_group = _form375
"""Start copying a box of a tensor; the destination's space is named first. It completes with its group. It loads; stores. `cp.async.bulk.tensor.5d.global.shared::cta.im2col_no_offs.bulk_group [$map, {$coordinates0, $coordinates1, $coordinates2, $coordinates3, $coordinates4}], [$src+$src_offset];`"""
cp_async_bulk_tensor_5d_global_shared_cta_im2col_no_offs_bulk_group_L2_cache_hint = _form376
"""Start copying a box of a tensor; the destination's space is named first. It completes with its group. A policy guides the L2 cache. It loads; stores. `cp.async.bulk.tensor.5d.global.shared::cta.im2col_no_offs.bulk_group.L2::cache_hint [$map, {$coordinates0, $coordinates1, $coordinates2, $coordinates3, $coordinates4}], [$src+$src_offset], $policy;`"""
cp_async_bulk_tensor_5d_global_shared_cta_tile_bulk_group = _form375
"""Start copying a box of a tensor; the destination's space is named first. It completes with its group. It loads; stores. `cp.async.bulk.tensor.5d.global.shared::cta.tile.bulk_group [$map, {$coordinates0, $coordinates1, $coordinates2, $coordinates3, $coordinates4}], [$src+$src_offset];`"""
cp_async_bulk_tensor_5d_global_shared_cta_tile_bulk_group_L2_cache_hint = _form376
"""Start copying a box of a tensor; the destination's space is named first. It completes with its group. A policy guides the L2 cache. It loads; stores. `cp.async.bulk.tensor.5d.global.shared::cta.tile.bulk_group.L2::cache_hint [$map, {$coordinates0, $coordinates1, $coordinates2, $coordinates3, $coordinates4}], [$src+$src_offset], $policy;`"""
cp_async_bulk_tensor_5d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes = _form389
"""Start copying a box of a tensor; the destination's space is named first. An mbarrier counts the bytes as they arrive. It loads; stores. `cp.async.bulk.tensor.5d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes$group [$to+$to_offset], [$map, {$coordinates0, $coordinates1, $coordinates2, $coordinates3, $coordinates4}], [$barrier+$barrier_offset], {$offsets0, $offsets1, $offsets2};`"""
cp_async_bulk_tensor_5d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_L2_cache_hint = _form390
"""Start copying a box of a tensor; the destination's space is named first. An mbarrier counts the bytes as they arrive. A policy guides the L2 cache. It loads; stores. `cp.async.bulk.tensor.5d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.L2::cache_hint$group [$to+$to_offset], [$map, {$coordinates0, $coordinates1, $coordinates2, $coordinates3, $coordinates4}], [$barrier+$barrier_offset], {$offsets0, $offsets1, $offsets2}, $policy;`"""
cp_async_bulk_tensor_5d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster = _form391
"""Start copying a box of a tensor; the destination's space is named first. An mbarrier counts the bytes as they arrive. It goes to each block of the cluster that a mask names. It loads; stores. `cp.async.bulk.tensor.5d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.multicast::cluster$group [$to+$to_offset], [$map, {$coordinates0, $coordinates1, $coordinates2, $coordinates3, $coordinates4}], [$barrier+$barrier_offset], {$offsets0, $offsets1, $offsets2}, $blocks;`"""
cp_async_bulk_tensor_5d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint = _form392
"""Start copying a box of a tensor; the destination's space is named first. An mbarrier counts the bytes as they arrive. It goes to each block of the cluster that a mask names. A policy guides the L2 cache. It loads; stores. `cp.async.bulk.tensor.5d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.multicast::cluster.L2::cache_hint$group [$to+$to_offset], [$map, {$coordinates0, $coordinates1, $coordinates2, $coordinates3, $coordinates4}], [$barrier+$barrier_offset], {$offsets0, $offsets1, $offsets2}, $blocks, $policy;`"""
cp_async_bulk_tensor_5d_shared_cluster_global_tile_mbarrier_complete_tx_bytes = _form377
"""Start copying a box of a tensor; the destination's space is named first. An mbarrier counts the bytes as they arrive. It loads; stores. `cp.async.bulk.tensor.5d.shared::cluster.global.tile.mbarrier::complete_tx::bytes$group [$to+$to_offset], [$map, {$coordinates0, $coordinates1, $coordinates2, $coordinates3, $coordinates4}], [$barrier+$barrier_offset];`"""
cp_async_bulk_tensor_5d_shared_cluster_global_tile_mbarrier_complete_tx_bytes_L2_cache_hint = _form378
"""Start copying a box of a tensor; the destination's space is named first. An mbarrier counts the bytes as they arrive. A policy guides the L2 cache. It loads; stores. `cp.async.bulk.tensor.5d.shared::cluster.global.tile.mbarrier::complete_tx::bytes.L2::cache_hint$group [$to+$to_offset], [$map, {$coordinates0, $coordinates1, $coordinates2, $coordinates3, $coordinates4}], [$barrier+$barrier_offset], $policy;`"""
cp_async_bulk_tensor_5d_shared_cluster_global_tile_mbarrier_complete_tx_bytes_multicast_cluster = _form379
"""Start copying a box of a tensor; the destination's space is named first. An mbarrier counts the bytes as they arrive. It goes to each block of the cluster that a mask names. It loads; stores. `cp.async.bulk.tensor.5d.shared::cluster.global.tile.mbarrier::complete_tx::bytes.multicast::cluster$group [$to+$to_offset], [$map, {$coordinates0, $coordinates1, $coordinates2, $coordinates3, $coordinates4}], [$barrier+$barrier_offset], $blocks;`"""
cp_async_bulk_tensor_5d_shared_cluster_global_tile_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint = _form380
"""Start copying a box of a tensor; the destination's space is named first. An mbarrier counts the bytes as they arrive. It goes to each block of the cluster that a mask names. A policy guides the L2 cache. It loads; stores. `cp.async.bulk.tensor.5d.shared::cluster.global.tile.mbarrier::complete_tx::bytes.multicast::cluster.L2::cache_hint$group [$to+$to_offset], [$map, {$coordinates0, $coordinates1, $coordinates2, $coordinates3, $coordinates4}], [$barrier+$barrier_offset], $blocks, $policy;`"""
cp_async_bulk_wait_group = _form142
"""Wait until at most this many groups of bulk copies are left. `(nvvm_cp_async_bulk_wait_group i32:$a)` It loads; stores. `cp.async.bulk.wait_group $a;`"""
cp_async_bulk_wait_group_read = _form142
"""Wait until at most this many groups of bulk copies are left. A group counts as done once its sources are read. `(nvvm_cp_async_bulk_wait_group_read i32:$a)` It loads; stores. `cp.async.bulk.wait_group.read $a;`"""
cp_reduce_async_bulk_global_shared_cta_bulk_group_add_f32 = _form359
"""Start combining a range of shared memory into another range. It completes with its group. It loads; stores. `cp.reduce.async.bulk.global.shared::cta.bulk_group.add.f32 [$to+$to_offset], [$src+$src_offset], $size;`"""
cp_reduce_async_bulk_global_shared_cta_bulk_group_add_f64 = _form359
"""Start combining a range of shared memory into another range. It completes with its group. It loads; stores. `cp.reduce.async.bulk.global.shared::cta.bulk_group.add.f64 [$to+$to_offset], [$src+$src_offset], $size;`"""
cp_reduce_async_bulk_global_shared_cta_bulk_group_add_noftz_bf16 = _form359
"""Start combining a range of shared memory into another range. It completes with its group. It loads; stores. `cp.reduce.async.bulk.global.shared::cta.bulk_group.add.noftz.bf16 [$to+$to_offset], [$src+$src_offset], $size;`"""
cp_reduce_async_bulk_global_shared_cta_bulk_group_add_noftz_f16 = _form359
"""Start combining a range of shared memory into another range. It completes with its group. It loads; stores. `cp.reduce.async.bulk.global.shared::cta.bulk_group.add.noftz.f16 [$to+$to_offset], [$src+$src_offset], $size;`"""
cp_reduce_async_bulk_global_shared_cta_bulk_group_add_s32 = _form359
"""Start combining a range of shared memory into another range. It completes with its group. It loads; stores. `cp.reduce.async.bulk.global.shared::cta.bulk_group.add.s32 [$to+$to_offset], [$src+$src_offset], $size;`"""
cp_reduce_async_bulk_global_shared_cta_bulk_group_add_u32 = _form359
"""Start combining a range of shared memory into another range. It completes with its group. It loads; stores. `cp.reduce.async.bulk.global.shared::cta.bulk_group.add.u32 [$to+$to_offset], [$src+$src_offset], $size;`"""
cp_reduce_async_bulk_global_shared_cta_bulk_group_add_u64 = _form359
"""Start combining a range of shared memory into another range. It completes with its group. It loads; stores. `cp.reduce.async.bulk.global.shared::cta.bulk_group.add.u64 [$to+$to_offset], [$src+$src_offset], $size;`"""
cp_reduce_async_bulk_global_shared_cta_bulk_group_and_b32 = _form359
"""Start combining a range of shared memory into another range. It completes with its group. It loads; stores. `cp.reduce.async.bulk.global.shared::cta.bulk_group.and.b32 [$to+$to_offset], [$src+$src_offset], $size;`"""
cp_reduce_async_bulk_global_shared_cta_bulk_group_and_b64 = _form359
"""Start combining a range of shared memory into another range. It completes with its group. It loads; stores. `cp.reduce.async.bulk.global.shared::cta.bulk_group.and.b64 [$to+$to_offset], [$src+$src_offset], $size;`"""
cp_reduce_async_bulk_global_shared_cta_bulk_group_dec_u32 = _form359
"""Start combining a range of shared memory into another range. It completes with its group. It loads; stores. `cp.reduce.async.bulk.global.shared::cta.bulk_group.dec.u32 [$to+$to_offset], [$src+$src_offset], $size;`"""
cp_reduce_async_bulk_global_shared_cta_bulk_group_inc_u32 = _form359
"""Start combining a range of shared memory into another range. It completes with its group. It loads; stores. `cp.reduce.async.bulk.global.shared::cta.bulk_group.inc.u32 [$to+$to_offset], [$src+$src_offset], $size;`"""
cp_reduce_async_bulk_global_shared_cta_bulk_group_max_bf16 = _form359
"""Start combining a range of shared memory into another range. It completes with its group. It loads; stores. `cp.reduce.async.bulk.global.shared::cta.bulk_group.max.bf16 [$to+$to_offset], [$src+$src_offset], $size;`"""
cp_reduce_async_bulk_global_shared_cta_bulk_group_max_f16 = _form359
"""Start combining a range of shared memory into another range. It completes with its group. It loads; stores. `cp.reduce.async.bulk.global.shared::cta.bulk_group.max.f16 [$to+$to_offset], [$src+$src_offset], $size;`"""
cp_reduce_async_bulk_global_shared_cta_bulk_group_max_s32 = _form359
"""Start combining a range of shared memory into another range. It completes with its group. It loads; stores. `cp.reduce.async.bulk.global.shared::cta.bulk_group.max.s32 [$to+$to_offset], [$src+$src_offset], $size;`"""
cp_reduce_async_bulk_global_shared_cta_bulk_group_max_s64 = _form359
"""Start combining a range of shared memory into another range. It completes with its group. It loads; stores. `cp.reduce.async.bulk.global.shared::cta.bulk_group.max.s64 [$to+$to_offset], [$src+$src_offset], $size;`"""
cp_reduce_async_bulk_global_shared_cta_bulk_group_max_u32 = _form359
"""Start combining a range of shared memory into another range. It completes with its group. It loads; stores. `cp.reduce.async.bulk.global.shared::cta.bulk_group.max.u32 [$to+$to_offset], [$src+$src_offset], $size;`"""
cp_reduce_async_bulk_global_shared_cta_bulk_group_max_u64 = _form359
"""Start combining a range of shared memory into another range. It completes with its group. It loads; stores. `cp.reduce.async.bulk.global.shared::cta.bulk_group.max.u64 [$to+$to_offset], [$src+$src_offset], $size;`"""
cp_reduce_async_bulk_global_shared_cta_bulk_group_min_bf16 = _form359
"""Start combining a range of shared memory into another range. It completes with its group. It loads; stores. `cp.reduce.async.bulk.global.shared::cta.bulk_group.min.bf16 [$to+$to_offset], [$src+$src_offset], $size;`"""
cp_reduce_async_bulk_global_shared_cta_bulk_group_min_f16 = _form359
"""Start combining a range of shared memory into another range. It completes with its group. It loads; stores. `cp.reduce.async.bulk.global.shared::cta.bulk_group.min.f16 [$to+$to_offset], [$src+$src_offset], $size;`"""
cp_reduce_async_bulk_global_shared_cta_bulk_group_min_s32 = _form359
"""Start combining a range of shared memory into another range. It completes with its group. It loads; stores. `cp.reduce.async.bulk.global.shared::cta.bulk_group.min.s32 [$to+$to_offset], [$src+$src_offset], $size;`"""
cp_reduce_async_bulk_global_shared_cta_bulk_group_min_s64 = _form359
"""Start combining a range of shared memory into another range. It completes with its group. It loads; stores. `cp.reduce.async.bulk.global.shared::cta.bulk_group.min.s64 [$to+$to_offset], [$src+$src_offset], $size;`"""
cp_reduce_async_bulk_global_shared_cta_bulk_group_min_u32 = _form359
"""Start combining a range of shared memory into another range. It completes with its group. It loads; stores. `cp.reduce.async.bulk.global.shared::cta.bulk_group.min.u32 [$to+$to_offset], [$src+$src_offset], $size;`"""
cp_reduce_async_bulk_global_shared_cta_bulk_group_min_u64 = _form359
"""Start combining a range of shared memory into another range. It completes with its group. It loads; stores. `cp.reduce.async.bulk.global.shared::cta.bulk_group.min.u64 [$to+$to_offset], [$src+$src_offset], $size;`"""
cp_reduce_async_bulk_global_shared_cta_bulk_group_or_b32 = _form359
"""Start combining a range of shared memory into another range. It completes with its group. It loads; stores. `cp.reduce.async.bulk.global.shared::cta.bulk_group.or.b32 [$to+$to_offset], [$src+$src_offset], $size;`"""
cp_reduce_async_bulk_global_shared_cta_bulk_group_or_b64 = _form359
"""Start combining a range of shared memory into another range. It completes with its group. It loads; stores. `cp.reduce.async.bulk.global.shared::cta.bulk_group.or.b64 [$to+$to_offset], [$src+$src_offset], $size;`"""
cp_reduce_async_bulk_global_shared_cta_bulk_group_xor_b32 = _form359
"""Start combining a range of shared memory into another range. It completes with its group. It loads; stores. `cp.reduce.async.bulk.global.shared::cta.bulk_group.xor.b32 [$to+$to_offset], [$src+$src_offset], $size;`"""
cp_reduce_async_bulk_global_shared_cta_bulk_group_xor_b64 = _form359
"""Start combining a range of shared memory into another range. It completes with its group. It loads; stores. `cp.reduce.async.bulk.global.shared::cta.bulk_group.xor.b64 [$to+$to_offset], [$src+$src_offset], $size;`"""
cp_reduce_async_bulk_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_add_s32 = _form371
"""Start combining a range of shared memory into another range. An mbarrier counts the bytes as they arrive. It loads; stores. `cp.reduce.async.bulk.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.add.s32 [$to+$to_offset], [$src+$src_offset], $size, [$barrier+$barrier_offset];`"""
cp_reduce_async_bulk_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_add_u32 = _form371
"""Start combining a range of shared memory into another range. An mbarrier counts the bytes as they arrive. It loads; stores. `cp.reduce.async.bulk.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.add.u32 [$to+$to_offset], [$src+$src_offset], $size, [$barrier+$barrier_offset];`"""
cp_reduce_async_bulk_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_add_u64 = _form371
"""Start combining a range of shared memory into another range. An mbarrier counts the bytes as they arrive. It loads; stores. `cp.reduce.async.bulk.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.add.u64 [$to+$to_offset], [$src+$src_offset], $size, [$barrier+$barrier_offset];`"""
cp_reduce_async_bulk_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_and_b32 = _form371
"""Start combining a range of shared memory into another range. An mbarrier counts the bytes as they arrive. It loads; stores. `cp.reduce.async.bulk.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.and.b32 [$to+$to_offset], [$src+$src_offset], $size, [$barrier+$barrier_offset];`"""
cp_reduce_async_bulk_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_dec_u32 = _form371
"""Start combining a range of shared memory into another range. An mbarrier counts the bytes as they arrive. It loads; stores. `cp.reduce.async.bulk.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.dec.u32 [$to+$to_offset], [$src+$src_offset], $size, [$barrier+$barrier_offset];`"""
cp_reduce_async_bulk_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_inc_u32 = _form371
"""Start combining a range of shared memory into another range. An mbarrier counts the bytes as they arrive. It loads; stores. `cp.reduce.async.bulk.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.inc.u32 [$to+$to_offset], [$src+$src_offset], $size, [$barrier+$barrier_offset];`"""
cp_reduce_async_bulk_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_max_s32 = _form371
"""Start combining a range of shared memory into another range. An mbarrier counts the bytes as they arrive. It loads; stores. `cp.reduce.async.bulk.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.max.s32 [$to+$to_offset], [$src+$src_offset], $size, [$barrier+$barrier_offset];`"""
cp_reduce_async_bulk_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_max_u32 = _form371
"""Start combining a range of shared memory into another range. An mbarrier counts the bytes as they arrive. It loads; stores. `cp.reduce.async.bulk.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.max.u32 [$to+$to_offset], [$src+$src_offset], $size, [$barrier+$barrier_offset];`"""
cp_reduce_async_bulk_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_min_s32 = _form371
"""Start combining a range of shared memory into another range. An mbarrier counts the bytes as they arrive. It loads; stores. `cp.reduce.async.bulk.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.min.s32 [$to+$to_offset], [$src+$src_offset], $size, [$barrier+$barrier_offset];`"""
cp_reduce_async_bulk_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_min_u32 = _form371
"""Start combining a range of shared memory into another range. An mbarrier counts the bytes as they arrive. It loads; stores. `cp.reduce.async.bulk.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.min.u32 [$to+$to_offset], [$src+$src_offset], $size, [$barrier+$barrier_offset];`"""
cp_reduce_async_bulk_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_or_b32 = _form371
"""Start combining a range of shared memory into another range. An mbarrier counts the bytes as they arrive. It loads; stores. `cp.reduce.async.bulk.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.or.b32 [$to+$to_offset], [$src+$src_offset], $size, [$barrier+$barrier_offset];`"""
cp_reduce_async_bulk_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_xor_b32 = _form371
"""Start combining a range of shared memory into another range. An mbarrier counts the bytes as they arrive. It loads; stores. `cp.reduce.async.bulk.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.xor.b32 [$to+$to_offset], [$src+$src_offset], $size, [$barrier+$barrier_offset];`"""
cp_reduce_async_bulk_tensor_1d_global_shared_cta_tile_bulk_group = _form393
"""Start combining shared memory into a box of a tensor. It completes with its group. It loads; stores. `cp.reduce.async.bulk.tensor.1d.global.shared::cta$how.tile.bulk_group [$map, {$coordinates}], [$src+$src_offset];`"""
cp_reduce_async_bulk_tensor_1d_global_shared_cta_tile_bulk_group_L2_cache_hint = _form394
"""Start combining shared memory into a box of a tensor. It completes with its group. A policy guides the L2 cache. It loads; stores. `cp.reduce.async.bulk.tensor.1d.global.shared::cta$how.tile.bulk_group.L2::cache_hint [$map, {$coordinates}], [$src+$src_offset], $policy;`"""
cp_reduce_async_bulk_tensor_2d_global_shared_cta_tile_bulk_group = _form393
"""Start combining shared memory into a box of a tensor. It completes with its group. It loads; stores. `cp.reduce.async.bulk.tensor.2d.global.shared::cta$how.tile.bulk_group [$map, {$coordinates0, $coordinates1}], [$src+$src_offset];`"""
cp_reduce_async_bulk_tensor_2d_global_shared_cta_tile_bulk_group_L2_cache_hint = _form394
"""Start combining shared memory into a box of a tensor. It completes with its group. A policy guides the L2 cache. It loads; stores. `cp.reduce.async.bulk.tensor.2d.global.shared::cta$how.tile.bulk_group.L2::cache_hint [$map, {$coordinates0, $coordinates1}], [$src+$src_offset], $policy;`"""
cp_reduce_async_bulk_tensor_3d_global_shared_cta_im2col_no_offs_bulk_group = _form393
"""Start combining shared memory into a box of a tensor. It completes with its group. It loads; stores. `cp.reduce.async.bulk.tensor.3d.global.shared::cta$how.im2col_no_offs.bulk_group [$map, {$coordinates0, $coordinates1, $coordinates2}], [$src+$src_offset];`"""
cp_reduce_async_bulk_tensor_3d_global_shared_cta_im2col_no_offs_bulk_group_L2_cache_hint = _form394
"""Start combining shared memory into a box of a tensor. It completes with its group. A policy guides the L2 cache. It loads; stores. `cp.reduce.async.bulk.tensor.3d.global.shared::cta$how.im2col_no_offs.bulk_group.L2::cache_hint [$map, {$coordinates0, $coordinates1, $coordinates2}], [$src+$src_offset], $policy;`"""
cp_reduce_async_bulk_tensor_3d_global_shared_cta_tile_bulk_group = _form393
"""Start combining shared memory into a box of a tensor. It completes with its group. It loads; stores. `cp.reduce.async.bulk.tensor.3d.global.shared::cta$how.tile.bulk_group [$map, {$coordinates0, $coordinates1, $coordinates2}], [$src+$src_offset];`"""
cp_reduce_async_bulk_tensor_3d_global_shared_cta_tile_bulk_group_L2_cache_hint = _form394
"""Start combining shared memory into a box of a tensor. It completes with its group. A policy guides the L2 cache. It loads; stores. `cp.reduce.async.bulk.tensor.3d.global.shared::cta$how.tile.bulk_group.L2::cache_hint [$map, {$coordinates0, $coordinates1, $coordinates2}], [$src+$src_offset], $policy;`"""
cp_reduce_async_bulk_tensor_4d_global_shared_cta_im2col_no_offs_bulk_group = _form393
"""Start combining shared memory into a box of a tensor. It completes with its group. It loads; stores. `cp.reduce.async.bulk.tensor.4d.global.shared::cta$how.im2col_no_offs.bulk_group [$map, {$coordinates0, $coordinates1, $coordinates2, $coordinates3}], [$src+$src_offset];`"""
cp_reduce_async_bulk_tensor_4d_global_shared_cta_im2col_no_offs_bulk_group_L2_cache_hint = _form394
"""Start combining shared memory into a box of a tensor. It completes with its group. A policy guides the L2 cache. It loads; stores. `cp.reduce.async.bulk.tensor.4d.global.shared::cta$how.im2col_no_offs.bulk_group.L2::cache_hint [$map, {$coordinates0, $coordinates1, $coordinates2, $coordinates3}], [$src+$src_offset], $policy;`"""
cp_reduce_async_bulk_tensor_4d_global_shared_cta_tile_bulk_group = _form393
"""Start combining shared memory into a box of a tensor. It completes with its group. It loads; stores. `cp.reduce.async.bulk.tensor.4d.global.shared::cta$how.tile.bulk_group [$map, {$coordinates0, $coordinates1, $coordinates2, $coordinates3}], [$src+$src_offset];`"""
cp_reduce_async_bulk_tensor_4d_global_shared_cta_tile_bulk_group_L2_cache_hint = _form394
"""Start combining shared memory into a box of a tensor. It completes with its group. A policy guides the L2 cache. It loads; stores. `cp.reduce.async.bulk.tensor.4d.global.shared::cta$how.tile.bulk_group.L2::cache_hint [$map, {$coordinates0, $coordinates1, $coordinates2, $coordinates3}], [$src+$src_offset], $policy;`"""
cp_reduce_async_bulk_tensor_5d_global_shared_cta_im2col_no_offs_bulk_group = _form393
"""Start combining shared memory into a box of a tensor. It completes with its group. It loads; stores. `cp.reduce.async.bulk.tensor.5d.global.shared::cta$how.im2col_no_offs.bulk_group [$map, {$coordinates0, $coordinates1, $coordinates2, $coordinates3, $coordinates4}], [$src+$src_offset];`"""
cp_reduce_async_bulk_tensor_5d_global_shared_cta_im2col_no_offs_bulk_group_L2_cache_hint = _form394
"""Start combining shared memory into a box of a tensor. It completes with its group. A policy guides the L2 cache. It loads; stores. `cp.reduce.async.bulk.tensor.5d.global.shared::cta$how.im2col_no_offs.bulk_group.L2::cache_hint [$map, {$coordinates0, $coordinates1, $coordinates2, $coordinates3, $coordinates4}], [$src+$src_offset], $policy;`"""
cp_reduce_async_bulk_tensor_5d_global_shared_cta_tile_bulk_group = _form393
"""Start combining shared memory into a box of a tensor. It completes with its group. It loads; stores. `cp.reduce.async.bulk.tensor.5d.global.shared::cta$how.tile.bulk_group [$map, {$coordinates0, $coordinates1, $coordinates2, $coordinates3, $coordinates4}], [$src+$src_offset];`"""
cp_reduce_async_bulk_tensor_5d_global_shared_cta_tile_bulk_group_L2_cache_hint = _form394
"""Start combining shared memory into a box of a tensor. It completes with its group. A policy guides the L2 cache. It loads; stores. `cp.reduce.async.bulk.tensor.5d.global.shared::cta$how.tile.bulk_group.L2::cache_hint [$map, {$coordinates0, $coordinates1, $coordinates2, $coordinates3, $coordinates4}], [$src+$src_offset], $policy;`"""
cvt_bf16_f16 = _form395
"""Convert a half-precision float to a bfloat16 value. `cvt$way.bf16.f16 $dst, $a;`"""
cvt_bf16_f64 = _form396
"""Convert a double-precision float to a bfloat16 value. `cvt$way.bf16.f64 $dst, $a;`"""
cvt_bf16_s16 = _form397
"""Convert a signed 16-bit integer to a bfloat16 value. `cvt$way.bf16.s16 $dst, $a;`"""
cvt_bf16_s32 = _form398
"""Convert a signed 32-bit integer to a bfloat16 value. `cvt$way.bf16.s32 $dst, $a;`"""
cvt_bf16_s64 = _form399
"""Convert a signed 64-bit integer to a bfloat16 value. `cvt$way.bf16.s64 $dst, $a;`"""
cvt_bf16_u16 = _form397
"""Convert an unsigned 16-bit integer to a bfloat16 value. `cvt$way.bf16.u16 $dst, $a;`"""
cvt_bf16_u32 = _form398
"""Convert an unsigned 32-bit integer to a bfloat16 value. `cvt$way.bf16.u32 $dst, $a;`"""
cvt_bf16_u64 = _form399
"""Convert an unsigned 64-bit integer to a bfloat16 value. `cvt$way.bf16.u64 $dst, $a;`"""
cvt_f16_bf16 = _form400
"""Convert a bfloat16 value to a half-precision float. `cvt$way.f16.bf16 $dst, $a;`"""
cvt_f64_bf16 = _form401
"""Convert a bfloat16 value to a double-precision float. `(fpextend bf16:$a)` `cvt.f64.bf16 $dst, $a;`"""
cvt_i_s16_bf16 = _form402
"""Convert a bfloat16 value to a signed 16-bit integer. `cvt${way}i.s16.bf16 $dst, $a;`"""
cvt_i_s32_bf16 = _form403
"""Convert a bfloat16 value to a signed 32-bit integer. `cvt${way}i.s32.bf16 $dst, $a;`"""
cvt_i_s64_bf16 = _form404
"""Convert a bfloat16 value to a signed 64-bit integer. `cvt${way}i.s64.bf16 $dst, $a;`"""
cvt_i_u16_bf16 = _form402
"""Convert a bfloat16 value to an unsigned 16-bit integer. `cvt${way}i.u16.bf16 $dst, $a;`"""
cvt_i_u32_bf16 = _form403
"""Convert a bfloat16 value to an unsigned 32-bit integer. `cvt${way}i.u32.bf16 $dst, $a;`"""
cvt_i_u64_bf16 = _form404
"""Convert a bfloat16 value to an unsigned 64-bit integer. `cvt${way}i.u64.bf16 $dst, $a;`"""
cvt_rmi_bf16_bf16 = _form271
"""Convert a bfloat16 value to a bfloat16 value. It rounds down to a whole number. `(ffloor bf16:$a)` `cvt.rmi.bf16.bf16 $dst, $a;`"""
cvt_rn_bf16_f64 = _form405
"""Convert a double-precision float to a bfloat16 value. It rounds to nearest even. `(fpround f64:$a)` `cvt.rn.bf16.f64 $dst, $a;`"""
cvt_rn_bf16_s16 = _form406
"""Convert a signed 16-bit integer to a bfloat16 value. It rounds to nearest even. `(sint_to_fp i16:$a)` `cvt.rn.bf16.s16 $dst, $a;`"""
cvt_rn_bf16_s32 = _form407
"""Convert a signed 32-bit integer to a bfloat16 value. It rounds to nearest even. `(sint_to_fp i32:$a)` `cvt.rn.bf16.s32 $dst, $a;`"""
cvt_rn_bf16_s64 = _form408
"""Convert a signed 64-bit integer to a bfloat16 value. It rounds to nearest even. `(sint_to_fp i64:$a)` `cvt.rn.bf16.s64 $dst, $a;`"""
cvt_rn_bf16_u16 = _form406
"""Convert an unsigned 16-bit integer to a bfloat16 value. It rounds to nearest even. `(uint_to_fp i16:$a)` `cvt.rn.bf16.u16 $dst, $a;`"""
cvt_rn_bf16_u32 = _form407
"""Convert an unsigned 32-bit integer to a bfloat16 value. It rounds to nearest even. `(uint_to_fp i32:$a)` `cvt.rn.bf16.u32 $dst, $a;`"""
cvt_rn_bf16_u64 = _form408
"""Convert an unsigned 64-bit integer to a bfloat16 value. It rounds to nearest even. `(uint_to_fp i64:$a)` `cvt.rn.bf16.u64 $dst, $a;`"""
cvt_rn_f16x2_e4m3x2 = _form409
"""Convert a pair of 8-bit floats (e4m3) to a pair of half-precision floats. It rounds to nearest even. `(nvvm_e4m3x2_to_f16x2_rn i16:$src)` `cvt.rn.f16x2.e4m3x2 $dst, $src;`"""
cvt_rn_f16x2_e5m2x2 = _form409
"""Convert a pair of 8-bit floats (e5m2) to a pair of half-precision floats. It rounds to nearest even. `(nvvm_e5m2x2_to_f16x2_rn i16:$src)` `cvt.rn.f16x2.e5m2x2 $dst, $src;`"""
cvt_rn_relu_f16x2_e4m3x2 = _form409
"""Convert a pair of 8-bit floats (e4m3) to a pair of half-precision floats. It rounds to nearest even. A negative result becomes 0. `(nvvm_e4m3x2_to_f16x2_rn_relu i16:$src)` `cvt.rn.relu.f16x2.e4m3x2 $dst, $src;`"""
cvt_rn_relu_f16x2_e5m2x2 = _form409
"""Convert a pair of 8-bit floats (e5m2) to a pair of half-precision floats. It rounds to nearest even. A negative result becomes 0. `(nvvm_e5m2x2_to_f16x2_rn_relu i16:$src)` `cvt.rn.relu.f16x2.e5m2x2 $dst, $src;`"""
cvt_rn_relu_tf32_f32 = _form279
"""Convert a single-precision float to a tf32 value. It rounds to nearest even. A negative result becomes 0. `(nvvm_f2tf32_rn_relu f32:$src)` `cvt.rn.relu.tf32.f32 $dst, $src;`"""
cvt_rn_satfinite_e4m3x2_f16x2 = _form410
"""Convert a pair of half-precision floats to a pair of 8-bit floats (e4m3). It rounds to nearest even. A result out of range becomes the largest that is finite. `(nvvm_f16x2_to_e4m3x2_rn v2f16:$src)` `cvt.rn.satfinite.e4m3x2.f16x2 $dst, $src;`"""
cvt_rn_satfinite_e4m3x2_f32 = _form411
"""Convert a single-precision float to a pair of 8-bit floats (e4m3). It rounds to nearest even. A result out of range becomes the largest that is finite. `(nvvm_ff_to_e4m3x2_rn f32:$src0, f32:$src1)` `cvt.rn.satfinite.e4m3x2.f32 $dst, $src0, $src1;`"""
cvt_rn_satfinite_e5m2x2_f16x2 = _form410
"""Convert a pair of half-precision floats to a pair of 8-bit floats (e5m2). It rounds to nearest even. A result out of range becomes the largest that is finite. `(nvvm_f16x2_to_e5m2x2_rn v2f16:$src)` `cvt.rn.satfinite.e5m2x2.f16x2 $dst, $src;`"""
cvt_rn_satfinite_e5m2x2_f32 = _form411
"""Convert a single-precision float to a pair of 8-bit floats (e5m2). It rounds to nearest even. A result out of range becomes the largest that is finite. `(nvvm_ff_to_e5m2x2_rn f32:$src0, f32:$src1)` `cvt.rn.satfinite.e5m2x2.f32 $dst, $src0, $src1;`"""
cvt_rn_satfinite_relu_e4m3x2_f16x2 = _form410
"""Convert a pair of half-precision floats to a pair of 8-bit floats (e4m3). It rounds to nearest even. A result out of range becomes the largest that is finite. A negative result becomes 0. `(nvvm_f16x2_to_e4m3x2_rn_relu v2f16:$src)` `cvt.rn.satfinite.relu.e4m3x2.f16x2 $dst, $src;`"""
cvt_rn_satfinite_relu_e4m3x2_f32 = _form411
"""Convert a single-precision float to a pair of 8-bit floats (e4m3). It rounds to nearest even. A result out of range becomes the largest that is finite. A negative result becomes 0. `(nvvm_ff_to_e4m3x2_rn_relu f32:$src0, f32:$src1)` `cvt.rn.satfinite.relu.e4m3x2.f32 $dst, $src0, $src1;`"""
cvt_rn_satfinite_relu_e5m2x2_f16x2 = _form410
"""Convert a pair of half-precision floats to a pair of 8-bit floats (e5m2). It rounds to nearest even. A result out of range becomes the largest that is finite. A negative result becomes 0. `(nvvm_f16x2_to_e5m2x2_rn_relu v2f16:$src)` `cvt.rn.satfinite.relu.e5m2x2.f16x2 $dst, $src;`"""
cvt_rn_satfinite_relu_e5m2x2_f32 = _form411
"""Convert a single-precision float to a pair of 8-bit floats (e5m2). It rounds to nearest even. A result out of range becomes the largest that is finite. A negative result becomes 0. `(nvvm_ff_to_e5m2x2_rn_relu f32:$src0, f32:$src1)` `cvt.rn.satfinite.relu.e5m2x2.f32 $dst, $src0, $src1;`"""
cvt_rn_tf32_f32 = _form279
"""Convert a single-precision float to a tf32 value. It rounds to nearest even. `(nvvm_f2tf32_rn f32:$src)` `cvt.rn.tf32.f32 $dst, $src;`"""
cvt_rni_bf16_bf16 = _form271
"""Convert a bfloat16 value to a bfloat16 value. It rounds to the nearest whole number, with ties to even. `(froundeven bf16:$a)` `cvt.rni.bf16.bf16 $dst, $a;`"""
cvt_rpi_bf16_bf16 = _form271
"""Convert a bfloat16 value to a bfloat16 value. It rounds up to a whole number. `(fceil bf16:$a)` `cvt.rpi.bf16.bf16 $dst, $a;`"""
cvt_rz_relu_tf32_f32 = _form279
"""Convert a single-precision float to a tf32 value. It rounds toward zero. A negative result becomes 0. `(nvvm_f2tf32_rz_relu f32:$src)` `cvt.rz.relu.tf32.f32 $dst, $src;`"""
cvt_rz_tf32_f32 = _form279
"""Convert a single-precision float to a tf32 value. It rounds toward zero. `(nvvm_f2tf32_rz f32:$src)` `cvt.rz.tf32.f32 $dst, $src;`"""
cvt_rzi_bf16_bf16 = _form271
"""Convert a bfloat16 value to a bfloat16 value. It rounds to a whole number, toward zero. `(ftrunc bf16:$a)` `cvt.rzi.bf16.bf16 $dst, $a;`"""
cvt_rzi_s16_bf16 = _form412
"""Convert a bfloat16 value to a signed 16-bit integer. It rounds to a whole number, toward zero. `(fp_to_sint bf16:$a)` `cvt.rzi.s16.bf16 $dst, $a;`"""
cvt_rzi_s32_bf16 = _form413
"""Convert a bfloat16 value to a signed 32-bit integer. It rounds to a whole number, toward zero. `(fp_to_sint bf16:$a)` `cvt.rzi.s32.bf16 $dst, $a;`"""
cvt_rzi_s64_bf16 = _form414
"""Convert a bfloat16 value to a signed 64-bit integer. It rounds to a whole number, toward zero. `(fp_to_sint bf16:$a)` `cvt.rzi.s64.bf16 $dst, $a;`"""
cvt_rzi_u16_bf16 = _form412
"""Convert a bfloat16 value to an unsigned 16-bit integer. It rounds to a whole number, toward zero. `(fp_to_uint bf16:$a)` `cvt.rzi.u16.bf16 $dst, $a;`"""
cvt_rzi_u32_bf16 = _form413
"""Convert a bfloat16 value to an unsigned 32-bit integer. It rounds to a whole number, toward zero. `(fp_to_uint bf16:$a)` `cvt.rzi.u32.bf16 $dst, $a;`"""
cvt_rzi_u64_bf16 = _form414
"""Convert a bfloat16 value to an unsigned 64-bit integer. It rounds to a whole number, toward zero. `(fp_to_uint bf16:$a)` `cvt.rzi.u64.bf16 $dst, $a;`"""
cvta_shared_cluster_u64 = _form5
"""Turn an address in a state space into a generic one. `(addrspacecast i64:$a, (i32 7), (i32 0))` `cvta.shared::cluster.u64 $dst, $a;`"""
cvta_to_shared_cluster_u64 = _form5
"""Turn a generic address into one in a state space. `(addrspacecast i64:$a, (i32 0), (i32 7))` `cvta.to.shared::cluster.u64 $dst, $a;`"""
elect_sync = _form415
"""Choose one thread of a mask. Give its lane, and whether it is this one. `(nvvm_elect_sync i32:$membermask):0; (nvvm_elect_sync i32:$membermask):1` It loads; stores. `elect.sync $dst|$p, $membermask;`"""
ex2_approx_ftz_bf16 = _form416
"""Raise 2 to the power of a bfloat16 value. The result is a fast approximation. Subnormal numbers count as zeros. `(nvvm_ex2_approx_ftz_bf16 bf16:$src)` `ex2.approx.ftz.bf16 $dst, $src;`"""
ex2_approx_ftz_bf16x2 = _form417
"""Raise 2 to the power of a pair of bfloat16 values. The result is a fast approximation. Subnormal numbers count as zeros. `(nvvm_ex2_approx_ftz_v2bf16 v2bf16:$src)` `ex2.approx.ftz.bf16x2 $dst, $src;`"""
fence_acq_rel_cluster = _form33
"""Order this thread's memory accesses before the fence ahead of those after it. `(atomic_fence<ordering=4|5|6, scope=3>)` `fence.acq_rel.cluster;`"""
fence_mbarrier_init_release_cluster = _form33
"""Order earlier initialisations of mbarriers ahead of later accesses. `(nvvm_fence_mbarrier_init_release_cluster)` It loads; stores. `fence.mbarrier_init.release.cluster;`"""
fence_proxy_async = _form33
"""Order accesses that reach the same memory through different proxies. `(nvvm_fence_proxy_async)` It loads; stores. `fence.proxy.async;`"""
fence_proxy_async_global = _form33
"""Order accesses that reach the same memory through different proxies. `(nvvm_fence_proxy_async_global)` It loads; stores. `fence.proxy.async.global;`"""
fence_proxy_async_shared_cluster = _form33
"""Order accesses that reach the same memory through different proxies. `(nvvm_fence_proxy_async_shared_cluster)` It loads; stores. `fence.proxy.async.shared::cluster;`"""
fence_proxy_async_shared_cta = _form33
"""Order accesses that reach the same memory through different proxies. `(nvvm_fence_proxy_async_shared_cta)` It loads; stores. `fence.proxy.async.shared::cta;`"""
fence_sc_cluster = _form33
"""Order this thread's memory accesses before the fence ahead of those after it. `(atomic_fence<ordering=7, scope=3>)` `fence.sc.cluster;`"""
getctarank_shared_cluster_u64 = _form292
"""Give the rank in the cluster of the block that owns a shared address. `(nvvm_getctarank_shared_cluster i64:$src)` `getctarank.shared::cluster.u64 $dst, $src;`"""
getctarank_u64 = _form292
"""Give the rank in the cluster of the block that owns a shared address. `(nvvm_getctarank i64:$src)` `getctarank.u64 $dst, $src;`"""
griddepcontrol_launch_dependents = _form33
"""Let the grids that depend on this one start. `(nvvm_griddepcontrol_launch_dependents)` It loads; stores. `griddepcontrol.launch_dependents;`"""
griddepcontrol_wait = _form33
"""Wait until the grids that this one depends on are complete. `(nvvm_griddepcontrol_wait)` It loads; stores. `griddepcontrol.wait;`"""
isspacep_shared_cluster = _form96
"""Tell whether a generic address lies in a state space. `(nvvm_isspacep_shared_cluster i64:$src)` `isspacep.shared::cluster $dst, $src;`"""
ld_acquire_cluster_b8 = _form229
"""Load an 8-bit value from memory. It loads. `ld.acquire.cluster.b8 $dst, [$addr+$addr_offset];`"""
ld_acquire_cluster_global_b8 = _form229
"""Load an 8-bit value from memory. It loads. `ld.acquire.cluster.global.b8 $dst, [$addr+$addr_offset];`"""
ld_acquire_cluster_shared_b8 = _form229
"""Load an 8-bit value from memory. It loads. `ld.acquire.cluster.shared.b8 $dst, [$addr+$addr_offset];`"""
ld_relaxed_cluster_b8 = _form229
"""Load an 8-bit value from memory. It orders no other access. It loads. `ld.relaxed.cluster.b8 $dst, [$addr+$addr_offset];`"""
ld_relaxed_cluster_global_b8 = _form229
"""Load an 8-bit value from memory. It orders no other access. It loads. `ld.relaxed.cluster.global.b8 $dst, [$addr+$addr_offset];`"""
ld_relaxed_cluster_shared_b8 = _form229
"""Load an 8-bit value from memory. It orders no other access. It loads. `ld.relaxed.cluster.shared.b8 $dst, [$addr+$addr_offset];`"""
ld_shared_cluster_b16 = _form418
"""Load a 16-bit value from memory. `(load<address_space=7, volatile=0> (any_of (add i64:$addr, i64:$addr_offset), i64:$addr))` It loads. `ld.shared::cluster.b16 $dst, [$addr+$addr_offset];`"""
ld_shared_cluster_b32 = _form126
"""Load a 32-bit value from memory. `(load<address_space=7, volatile=0> (any_of (add i64:$addr, i64:$addr_offset), i64:$addr))` It loads. `ld.shared::cluster.b32 $dst, [$addr+$addr_offset];`"""
ld_shared_cluster_b64 = _form127
"""Load a 64-bit value from memory. `(load<address_space=7, volatile=0> (any_of (add i64:$addr, i64:$addr_offset), i64:$addr))` It loads. `ld.shared::cluster.b64 $dst, [$addr+$addr_offset];`"""
mapa_shared_cluster_u64 = _form419
"""Give the address of the same shared variable in another block of the cluster. `(nvvm_mapa_shared_cluster i64:$a, i32:$b)` `mapa.shared::cluster.u64 $dst, $a, $b;`"""
mapa_u64 = _form419
"""Give the address of the same shared variable in another block of the cluster. `(nvvm_mapa i64:$a, i32:$b)` `mapa.u64 $dst, $a, $b;`"""
max_relu_s16x2 = _form6
"""Give the greater of two pairs of signed 16-bit integers. A negative result becomes 0. `max.relu.s16x2 $dst, $src0, $src1;`"""
max_relu_s32 = _form6
"""Give the greater of two signed 32-bit integers. A negative result becomes 0. `max.relu.s32 $dst, $src0, $src1;`"""
max_s16x2 = _form6
"""Give the greater of two pairs of signed 16-bit integers. `max.s16x2 $dst, $src0, $src1;`"""
max_u16x2 = _form6
"""Give the greater of two pairs of unsigned 16-bit integers. `max.u16x2 $dst, $src0, $src1;`"""
mbarrier_arrive_drop_expect_tx_release_cluster_shared_b64 = _form290
"""Arrive at an mbarrier, and be expected in none of its later phases. It first adds to the bytes that the phase waits for. It loads; stores. `mbarrier.arrive_drop.expect_tx.release.cluster.shared.b64 $dst, [$a+$a_offset], $b;`"""
mbarrier_arrive_drop_expect_tx_release_cluster_shared_cluster_b64 = _form420
"""Arrive at an mbarrier, and be expected in none of its later phases. It first adds to the bytes that the phase waits for. It loads; stores. `mbarrier.arrive_drop.expect_tx.release.cluster.shared::cluster.b64 _, [$addr+$addr_offset], $count;`"""
mbarrier_arrive_drop_expect_tx_shared_b64 = _form290
"""Arrive at an mbarrier, and be expected in none of its later phases. It first adds to the bytes that the phase waits for. It loads; stores. `mbarrier.arrive_drop.expect_tx.shared.b64 $dst, [$a+$a_offset], $b;`"""
mbarrier_arrive_drop_expect_tx_shared_cluster_b64 = _form420
"""Arrive at an mbarrier, and be expected in none of its later phases. It first adds to the bytes that the phase waits for. It loads; stores. `mbarrier.arrive_drop.expect_tx.shared::cluster.b64 _, [$addr+$addr_offset], $count;`"""
mbarrier_arrive_drop_release_cluster_shared_b64 = _form290
"""Arrive at an mbarrier, and be expected in none of its later phases. It loads; stores. `mbarrier.arrive_drop.release.cluster.shared.b64 $dst, [$a+$a_offset], $b;`"""
mbarrier_arrive_drop_release_cluster_shared_cluster_b64 = _form420
"""Arrive at an mbarrier, and be expected in none of its later phases. It loads; stores. `mbarrier.arrive_drop.release.cluster.shared::cluster.b64 _, [$addr+$addr_offset], $count;`"""
mbarrier_arrive_drop_shared_b64 = _form421
"""Arrive at an mbarrier, and be expected in none of its later phases. `(nvvm_mbarrier_arrive_drop_shared (any_of (add i64:$a, i64:$a_offset), i64:$a))` It loads; stores. `mbarrier.arrive_drop.shared.b64 $dst, [$a+$a_offset];`"""
mbarrier_arrive_drop_shared_cluster_b64 = _form420
"""Arrive at an mbarrier, and be expected in none of its later phases. It loads; stores. `mbarrier.arrive_drop.shared::cluster.b64 _, [$addr+$addr_offset], $count;`"""
mbarrier_arrive_expect_tx_release_cluster_shared_b64 = _form290
"""Arrive at an mbarrier. It first adds to the bytes that the phase waits for. It loads; stores. `mbarrier.arrive.expect_tx.release.cluster.shared.b64 $dst, [$a+$a_offset], $b;`"""
mbarrier_arrive_expect_tx_release_cluster_shared_cluster_b64 = _form420
"""Arrive at an mbarrier. It first adds to the bytes that the phase waits for. It loads; stores. `mbarrier.arrive.expect_tx.release.cluster.shared::cluster.b64 _, [$addr+$addr_offset], $count;`"""
mbarrier_arrive_expect_tx_shared_b64 = _form290
"""Arrive at an mbarrier. It first adds to the bytes that the phase waits for. It loads; stores. `mbarrier.arrive.expect_tx.shared.b64 $dst, [$a+$a_offset], $b;`"""
mbarrier_arrive_expect_tx_shared_cluster_b64 = _form420
"""Arrive at an mbarrier. It first adds to the bytes that the phase waits for. It loads; stores. `mbarrier.arrive.expect_tx.shared::cluster.b64 _, [$addr+$addr_offset], $count;`"""
mbarrier_arrive_release_cluster_shared_b64 = _form290
"""Arrive at an mbarrier. `(nvvm_mbarrier_arrive_scope_cluster_space_cta (any_of (add i64:$a, i64:$a_offset), i64:$a), i32:$b)` It loads; stores. `mbarrier.arrive.release.cluster.shared.b64 $dst, [$a+$a_offset], $b;`"""
mbarrier_arrive_release_cluster_shared_cluster_b64 = _form420
"""Arrive at an mbarrier. It loads; stores. `mbarrier.arrive.release.cluster.shared::cluster.b64 _, [$addr+$addr_offset], $count;`"""
mbarrier_arrive_shared_b64 = _form421
"""Arrive at an mbarrier. `(nvvm_mbarrier_arrive_shared (any_of (add i64:$a, i64:$a_offset), i64:$a))` It loads; stores. `mbarrier.arrive.shared.b64 $dst, [$a+$a_offset];`"""
mbarrier_arrive_shared_cluster_b64 = _form420
"""Arrive at an mbarrier. It loads; stores. `mbarrier.arrive.shared::cluster.b64 _, [$addr+$addr_offset], $count;`"""
mbarrier_complete_tx_relaxed_cluster_shared_b64 = _form291
"""Take from the bytes that an mbarrier's phase waits for. It orders no other access. It loads; stores. `mbarrier.complete_tx.relaxed.cluster.shared.b64 [$a+$a_offset], $b;`"""
mbarrier_complete_tx_relaxed_cluster_shared_cluster_b64 = _form291
"""Take from the bytes that an mbarrier's phase waits for. It orders no other access. It loads; stores. `mbarrier.complete_tx.relaxed.cluster.shared::cluster.b64 [$a+$a_offset], $b;`"""
mbarrier_complete_tx_relaxed_cta_shared_b64 = _form291
"""Take from the bytes that an mbarrier's phase waits for. It orders no other access. `(nvvm_mbarrier_complete_tx_scope_cta_space_cta (any_of (add i64:$a, i64:$a_offset), i64:$a), i32:$b)` It loads; stores. `mbarrier.complete_tx.relaxed.cta.shared.b64 [$a+$a_offset], $b;`"""
mbarrier_complete_tx_relaxed_cta_shared_cluster_b64 = _form291
"""Take from the bytes that an mbarrier's phase waits for. It orders no other access. It loads; stores. `mbarrier.complete_tx.relaxed.cta.shared::cluster.b64 [$a+$a_offset], $b;`"""
mbarrier_expect_tx_relaxed_cluster_shared_b64 = _form291
"""Add to the bytes that an mbarrier's phase waits for. It orders no other access. It loads; stores. `mbarrier.expect_tx.relaxed.cluster.shared.b64 [$a+$a_offset], $b;`"""
mbarrier_expect_tx_relaxed_cluster_shared_cluster_b64 = _form291
"""Add to the bytes that an mbarrier's phase waits for. It orders no other access. It loads; stores. `mbarrier.expect_tx.relaxed.cluster.shared::cluster.b64 [$a+$a_offset], $b;`"""
mbarrier_expect_tx_relaxed_cta_shared_b64 = _form291
"""Add to the bytes that an mbarrier's phase waits for. It orders no other access. `(nvvm_mbarrier_expect_tx_scope_cta_space_cta (any_of (add i64:$a, i64:$a_offset), i64:$a), i32:$b)` It loads; stores. `mbarrier.expect_tx.relaxed.cta.shared.b64 [$a+$a_offset], $b;`"""
mbarrier_expect_tx_relaxed_cta_shared_cluster_b64 = _form291
"""Add to the bytes that an mbarrier's phase waits for. It orders no other access. It loads; stores. `mbarrier.expect_tx.relaxed.cta.shared::cluster.b64 [$a+$a_offset], $b;`"""
mbarrier_test_wait_acquire_cluster_shared_b64 = _form294
"""Tell whether a phase of an mbarrier is complete, without waiting. It loads; stores. `mbarrier.test_wait.acquire.cluster.shared.b64 $dst, [$addr+$addr_offset], $phase;`"""
mbarrier_test_wait_parity_acquire_cluster_shared_b64 = _form314
"""Tell whether a phase of an mbarrier is complete, without waiting. The phase is named by its parity. It loads; stores. `mbarrier.test_wait.parity.acquire.cluster.shared.b64 $dst, [$addr+$addr_offset], $phase;`"""
mbarrier_try_wait_acquire_cluster_shared_b64 = _form422
"""Wait a while for a phase of an mbarrier, and tell whether it completed. It loads; stores. `mbarrier.try_wait.acquire.cluster.shared.b64 $dst, [$addr+$addr_offset], $phase;`"""
mbarrier_try_wait_parity_acquire_cluster_shared_b64 = _form423
"""Wait a while for a phase of an mbarrier, and tell whether it completed. The phase is named by its parity. It loads; stores. `mbarrier.try_wait.parity.acquire.cluster.shared.b64 $dst, [$addr+$addr_offset], $phase;`"""
mbarrier_try_wait_parity_shared_b64 = _form423
"""Wait a while for a phase of an mbarrier, and tell whether it completed. The phase is named by its parity. It loads; stores. `mbarrier.try_wait.parity.shared.b64 $dst, [$addr+$addr_offset], $phase;`"""
mbarrier_try_wait_shared_b64 = _form422
"""Wait a while for a phase of an mbarrier, and tell whether it completed. It loads; stores. `mbarrier.try_wait.shared.b64 $dst, [$addr+$addr_offset], $phase;`"""
min_relu_s16x2 = _form6
"""Give the lesser of two pairs of signed 16-bit integers. A negative result becomes 0. `min.relu.s16x2 $dst, $src0, $src1;`"""
min_relu_s32 = _form6
"""Give the lesser of two signed 32-bit integers. A negative result becomes 0. `min.relu.s32 $dst, $src0, $src1;`"""
min_s16x2 = _form6
"""Give the lesser of two pairs of signed 16-bit integers. `min.s16x2 $dst, $src0, $src1;`"""
min_u16x2 = _form6
"""Give the lesser of two pairs of unsigned 16-bit integers. `min.u16x2 $dst, $src0, $src1;`"""
mma_sync_aligned_m16n8k16_row_col_f64_f64_f64_f64 = _form424
"""Compute D = A * B + C across a warp, with A of double-precision floats, B of double-precision floats and D of double-precision floats. A is 16 by 16, and B is 16 by 8. `mma.sync.aligned.m16n8k16.row.col.f64.f64.f64.f64 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3, $a4, $a5, $a6, $a7}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m16n8k4_row_col_f64_f64_f64_f64 = _form425
"""Compute D = A * B + C across a warp, with A of double-precision floats, B of double-precision floats and D of double-precision floats. A is 16 by 4, and B is 4 by 8. `mma.sync.aligned.m16n8k4.row.col.f64.f64.f64.f64 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1}, {$b}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m16n8k8_row_col_f64_f64_f64_f64 = _form426
"""Compute D = A * B + C across a warp, with A of double-precision floats, B of double-precision floats and D of double-precision floats. A is 16 by 8, and B is 8 by 8. `mma.sync.aligned.m16n8k8.row.col.f64.f64.f64.f64 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1}, {$c0, $c1, $c2, $c3};`"""
mov_pred = _form427
"""Copy a predicate into a register. `i1:$a` `mov.pred $dst, $a;`"""
mul_bf16 = _form287
"""Multiply two bfloat16 values. `(fmul<contract=1> bf16:$a, bf16:$b)` `mul.bf16 $dst, $a, $b;`"""
mul_bf16x2 = _form288
"""Multiply two pairs of bfloat16 values. `(fmul<contract=1> v2bf16:$a, v2bf16:$b)` `mul.bf16x2 $dst, $a, $b;`"""
mul_rn_bf16 = _form287
"""Multiply two bfloat16 values. It rounds to nearest even. `(fmul bf16:$a, bf16:$b)` `mul.rn.bf16 $dst, $a, $b;`"""
mul_rn_bf16x2 = _form288
"""Multiply two pairs of bfloat16 values. It rounds to nearest even. `(fmul v2bf16:$a, v2bf16:$b)` `mul.rn.bf16x2 $dst, $a, $b;`"""
prefetch_tensormap = _form429
"""Bring a tensor map into the cache that tensor copies read it from. `(nvvm_prefetch_tensormap (any_of (add i64:$addr, i64:$addr_offset), i64:$addr), i32:$address_space)` It loads; stores. `prefetch$address_space.tensormap [$addr+$addr_offset];`"""
red_add_noftz_bf16 = _form430
"""Atomically replace a bfloat16 value in memory with its sum with the operand. It loads; stores. `red$order$scope$space.add.noftz.bf16 [$addr+$addr_offset], $b;`"""
red_add_noftz_bf16x2 = _form431
"""Atomically replace a pair of bfloat16 values in memory with its sum with the operand. It loads; stores. `red$order$scope$space.add.noftz.bf16x2 [$addr+$addr_offset], $b;`"""
set_bf16x2_bf16x2 = _form432
"""Compare halves, and give for each 0 or else `true`: the float 1, or all ones. `set$test.bf16x2.bf16x2 $dst, $a, $b;`"""
set_u32_bf16x2 = _form432
"""Compare halves, and give for each 0 or else `true`: the float 1, or all ones. `set$test.u32.bf16x2 $dst, $a, $b;`"""
setp_bf16x2 = _form433
"""Compare halves, and give a predicate for each. `setp$test.bf16x2 $dst0|$dst1, $a, $b;`"""
setp_eq_bf16 = _form434
"""Tell whether the first of two bfloat16 values is equal to the second. `(setcc bf16:$a, bf16:$b, setoeq)` `setp.eq.bf16 $dst, $a, $b;`"""
setp_equ_bf16 = _form434
"""Tell whether the first of two bfloat16 values is equal to the second, or either is NaN. `(setcc bf16:$a, bf16:$b, setueq)` `setp.equ.bf16 $dst, $a, $b;`"""
setp_ge_bf16 = _form434
"""Tell whether the first of two bfloat16 values is at least the second. `(setcc bf16:$a, bf16:$b, setoge)` `setp.ge.bf16 $dst, $a, $b;`"""
setp_geu_bf16 = _form434
"""Tell whether the first of two bfloat16 values is at least the second, or either is NaN. `(setcc bf16:$a, bf16:$b, setuge)` `setp.geu.bf16 $dst, $a, $b;`"""
setp_gt_bf16 = _form434
"""Tell whether the first of two bfloat16 values is greater than the second. `(setcc bf16:$a, bf16:$b, setogt)` `setp.gt.bf16 $dst, $a, $b;`"""
setp_gtu_bf16 = _form434
"""Tell whether the first of two bfloat16 values is greater than the second, or either is NaN. `(setcc bf16:$a, bf16:$b, setugt)` `setp.gtu.bf16 $dst, $a, $b;`"""
setp_le_bf16 = _form434
"""Tell whether the first of two bfloat16 values is at most the second. `(setcc bf16:$a, bf16:$b, setole)` `setp.le.bf16 $dst, $a, $b;`"""
setp_leu_bf16 = _form434
"""Tell whether the first of two bfloat16 values is at most the second, or either is NaN. `(setcc bf16:$a, bf16:$b, setule)` `setp.leu.bf16 $dst, $a, $b;`"""
setp_lt_bf16 = _form434
"""Tell whether the first of two bfloat16 values is less than the second. `(setcc bf16:$a, bf16:$b, setolt)` `setp.lt.bf16 $dst, $a, $b;`"""
setp_ltu_bf16 = _form434
"""Tell whether the first of two bfloat16 values is less than the second, or either is NaN. `(setcc bf16:$a, bf16:$b, setult)` `setp.ltu.bf16 $dst, $a, $b;`"""
setp_nan_bf16 = _form434
"""Tell whether either of two bfloat16 values is NaN. `(setcc bf16:$a, bf16:$b, setuo)` `setp.nan.bf16 $dst, $a, $b;`"""
setp_ne_bf16 = _form434
"""Tell whether the first of two bfloat16 values is unequal to the second. `(setcc bf16:$a, bf16:$b, setone)` `setp.ne.bf16 $dst, $a, $b;`"""
setp_neu_bf16 = _form434
"""Tell whether the first of two bfloat16 values is unequal to the second, or either is NaN. `(setcc bf16:$a, bf16:$b, setune)` `setp.neu.bf16 $dst, $a, $b;`"""
setp_num_bf16 = _form434
"""Tell whether neither of two bfloat16 values is NaN. `(setcc bf16:$a, bf16:$b, seto)` `setp.num.bf16 $dst, $a, $b;`"""
st_relaxed_cluster_b8 = _form243
"""Store an 8-bit value to memory. It orders no other access. It stores. `st.relaxed.cluster.b8 [$addr+$addr_offset], $src;`"""
st_relaxed_cluster_global_b8 = _form243
"""Store an 8-bit value to memory. It orders no other access. It stores. `st.relaxed.cluster.global.b8 [$addr+$addr_offset], $src;`"""
st_relaxed_cluster_shared_b8 = _form243
"""Store an 8-bit value to memory. It orders no other access. It stores. `st.relaxed.cluster.shared.b8 [$addr+$addr_offset], $src;`"""
st_release_cluster_b8 = _form243
"""Store an 8-bit value to memory. It stores. `st.release.cluster.b8 [$addr+$addr_offset], $src;`"""
st_release_cluster_global_b8 = _form243
"""Store an 8-bit value to memory. It stores. `st.release.cluster.global.b8 [$addr+$addr_offset], $src;`"""
st_release_cluster_shared_b8 = _form243
"""Store an 8-bit value to memory. It stores. `st.release.cluster.shared.b8 [$addr+$addr_offset], $src;`"""
st_shared_cluster_b16 = _form435
"""Store a 16-bit value to memory. `(store<address_space=7, volatile=0> i16:$src, (any_of (add i64:$addr, i64:$addr_offset), i64:$addr))` It stores. `st.shared::cluster.b16 [$addr+$addr_offset], $src;`"""
st_shared_cluster_b32 = _form436
"""Store a 32-bit value to memory. `(store<address_space=7, volatile=0> i32:$src, (any_of (add i64:$addr, i64:$addr_offset), i64:$addr))` It stores. `st.shared::cluster.b32 [$addr+$addr_offset], $src;`"""
st_shared_cluster_b64 = _form437
"""Store a 64-bit value to memory. `(store<address_space=7, volatile=0> i64:$src, (any_of (add i64:$addr, i64:$addr_offset), i64:$addr))` It stores. `st.shared::cluster.b64 [$addr+$addr_offset], $src;`"""
stmatrix_sync_aligned_m8n8_x1_b16 = _form438
"""Store a warp's fragments to shared memory as small matrices of 16-bit values. Each row's address comes from one thread. `(nvvm_stmatrix_sync_aligned_m8n8_x1_b16 iPTR:$addr, i32:$src, i32:$address_space)` It loads; stores. `stmatrix.sync.aligned.m8n8.x1$address_space.b16 [$addr], {$src};`"""
stmatrix_sync_aligned_m8n8_x1_trans_b16 = _form438
"""Store a warp's fragments to shared memory as small matrices of 16-bit values. Each row's address comes from one thread. They are transposed. `(nvvm_stmatrix_sync_aligned_m8n8_x1_trans_b16 iPTR:$addr, i32:$src, i32:$address_space)` It loads; stores. `stmatrix.sync.aligned.m8n8.x1.trans$address_space.b16 [$addr], {$src};`"""
stmatrix_sync_aligned_m8n8_x2_b16 = _form439
"""Store a warp's fragments to shared memory as small matrices of 16-bit values. Each row's address comes from one thread. `(nvvm_stmatrix_sync_aligned_m8n8_x2_b16 iPTR:$addr, i32:$src0, i32:$src1, i32:$address_space)` It loads; stores. `stmatrix.sync.aligned.m8n8.x2$address_space.b16 [$addr], {$src0, $src1};`"""
stmatrix_sync_aligned_m8n8_x2_trans_b16 = _form439
"""Store a warp's fragments to shared memory as small matrices of 16-bit values. Each row's address comes from one thread. They are transposed. `(nvvm_stmatrix_sync_aligned_m8n8_x2_trans_b16 iPTR:$addr, i32:$src0, i32:$src1, i32:$address_space)` It loads; stores. `stmatrix.sync.aligned.m8n8.x2.trans$address_space.b16 [$addr], {$src0, $src1};`"""
stmatrix_sync_aligned_m8n8_x4_b16 = _form440
"""Store a warp's fragments to shared memory as small matrices of 16-bit values. Each row's address comes from one thread. It loads; stores. `stmatrix.sync.aligned.m8n8.x4$address_space.b16 [$addr], {$src0, $src1, $src2, $src3};`"""
stmatrix_sync_aligned_m8n8_x4_trans_b16 = _form440
"""Store a warp's fragments to shared memory as small matrices of 16-bit values. Each row's address comes from one thread. They are transposed. It loads; stores. `stmatrix.sync.aligned.m8n8.x4.trans$address_space.b16 [$addr], {$src0, $src1, $src2, $src3};`"""
sub_bf16 = _form287
"""Subtract the second of two bfloat16 values from the first. `(fsub<contract=1> bf16:$a, bf16:$b)` `sub.bf16 $dst, $a, $b;`"""
sub_bf16x2 = _form288
"""Subtract the second of two pairs of bfloat16 values from the first. `(fsub<contract=1> v2bf16:$a, v2bf16:$b)` `sub.bf16x2 $dst, $a, $b;`"""
sub_rn_bf16 = _form287
"""Subtract the second of two bfloat16 values from the first. It rounds to nearest even. `(fsub bf16:$a, bf16:$b)` `sub.rn.bf16 $dst, $a, $b;`"""
sub_rn_bf16x2 = _form288
"""Subtract the second of two pairs of bfloat16 values from the first. It rounds to nearest even. `(fsub v2bf16:$a, v2bf16:$b)` `sub.rn.bf16x2 $dst, $a, $b;`"""
tanh_approx_bf16 = _form271
"""Give the hyperbolic tangent of a bfloat16 value. The result is a fast approximation. `tanh.approx.bf16 $dst, $a;`"""
tanh_approx_bf16x2 = _form272
"""Give the hyperbolic tangent of a pair of bfloat16 values. The result is a fast approximation. `tanh.approx.bf16x2 $dst, $a;`"""
