"""What sm_70, sm_75, sm_80, sm_86, sm_88, sm_89, sm_90, sm_100 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from typing import Literal, TypeAlias, overload
from gpudsl.builders import Reg, Statement
from .sm_50_to_sm_100 import _Float16x2Regs, _Float32Regs, _Int16Regs_3, _Int1Regs, _Int32Regs, _Int32Regs_, _Int32Regs_2, _Int64Regs, _Int64Regs_, _addr, _form20, _form23, _form41, _form69, _form9, _how, _how_scope, _how_space
def _form136(a: _Int32Regs | int, /) -> Statement: ...
def _form137(dst: _Int32Regs, a: _Int32Regs | int, b: _Int32Regs | int, c: _Int32Regs | int, /) -> Statement: ...
_Int16Regs_6: TypeAlias = Reg[Literal["h", "rs"]]
@overload
def _form138(dst: _Int16Regs_3, addr: _addr | str, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
@overload
def _form138(dst: _Int16Regs_3, addr: _addr | str, addr_offset: int, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
@overload
def _form138(dst: _Int16Regs_6, addr: _addr, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
@overload
def _form139(dst: _Int32Regs_, addr: _addr | str, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
@overload
def _form139(dst: _Int32Regs_, addr: _addr | str, addr_offset: int, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
@overload
def _form139(dst: _Int32Regs_2, addr: _addr, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
@overload
def _form140(dst: _Int64Regs_, addr: _addr | str, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
@overload
def _form140(dst: _Int64Regs_, addr: _addr | str, addr_offset: int, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
@overload
def _form140(dst: _Int64Regs_, addr: _addr, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
def _form141(dst: _Int32Regs, a: _Int64Regs, b: _Int32Regs | int, /) -> Statement: ...
def _form142(dst: _Float16x2Regs, a: _Float16x2Regs, /) -> Statement: ...
@overload
def _form143(dst: _Int32Regs, a: _Int32Regs, b: _Int32Regs | int, c: _Int32Regs | int, membermask: _Int32Regs | int, /) -> Statement: ...
@overload
def _form143(dst: _Int32Regs, p: _Int1Regs, a: _Int32Regs, b: _Int32Regs | int, c: _Int32Regs | int, membermask: _Int32Regs | int, /) -> Statement: ...
@overload
def _form143(dst: _Float32Regs, a: _Float32Regs, b: _Int32Regs | int, c: _Int32Regs | int, membermask: _Int32Regs | int, /) -> Statement: ...
@overload
def _form143(dst: _Float32Regs, p: _Int1Regs, a: _Float32Regs, b: _Int32Regs | int, c: _Int32Regs | int, membermask: _Int32Regs | int, /) -> Statement: ...
@overload
def _form144(addr: _addr | str, src: _Int16Regs_3, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
@overload
def _form144(addr: _addr | str, addr_offset: int, src: _Int16Regs_3, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
@overload
def _form144(addr: _addr, src: _Int16Regs_6, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
@overload
def _form145(addr: _addr | str, src: _Int32Regs_, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
@overload
def _form145(addr: _addr | str, addr_offset: int, src: _Int32Regs_, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
@overload
def _form145(addr: _addr, src: _Int32Regs_2, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
@overload
def _form146(addr: _addr | str, src: _Int64Regs_, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
@overload
def _form146(addr: _addr | str, addr_offset: int, src: _Int64Regs_, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
@overload
def _form146(addr: _addr, src: _Int64Regs_, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
def _form147(dst: _Int1Regs, a: _Int1Regs, b: _Int32Regs | int, /) -> Statement: ...
def _form148(dst: _Int32Regs, a: _Int1Regs, b: _Int32Regs | int, /) -> Statement: ...
bar_warp_sync = _form136
"""An effect with one source. `(bar_warp_sync i32:$a)` It loads; stores. `bar.warp.sync $a;`"""
barrier_arrive = _form20
"""An effect with two sources. `(barrier_cta_arrive_count i32:$a, i32:$b)` It loads; stores. `barrier.arrive $a, $b;`"""
barrier_sync = _form23
"""An effect with one source. `(barrier_cta_sync_all i32:$a)` It loads; stores. `barrier.sync $a;`"""
fence_acq_rel_cta = _form69
"""An effect with no source. `(atomic_fence<ordering=4|5|6, scope=2>)` `fence.acq_rel.cta;`"""
fence_acq_rel_gpu = _form69
"""An effect with no source. `(atomic_fence<ordering=4|5|6, scope=4>)` `fence.acq_rel.gpu;`"""
fence_acq_rel_sys = _form69
"""An effect with no source. `(atomic_fence<ordering=4|5|6, scope=0>)` `fence.acq_rel.sys;`"""
fence_sc_cta = _form69
"""An effect with no source. `(atomic_fence<ordering=7, scope=2>)` `fence.sc.cta;`"""
fence_sc_gpu = _form69
"""An effect with no source. `(atomic_fence<ordering=7, scope=4>)` `fence.sc.gpu;`"""
fence_sc_sys = _form69
"""An effect with no source. `(atomic_fence<ordering=7, scope=0>)` `fence.sc.sys;`"""
fns_b32 = _form137
"""A result from three sources. `(fns i32:$a, i32:$b, i32:$c)` `fns.b32 $dst, $a, $b, $c;`"""
ld_b16 = _form138
"""A value from memory. `(load iPTR:$addr)` It loads. `ld$volatile$space.b16 $dst, [$addr];`"""
ld_b32 = _form139
"""A value from memory. `(load iPTR:$addr)` It loads. `ld$volatile$space.b32 $dst, [$addr];`"""
ld_b64 = _form140
"""A value from memory. `(load iPTR:$addr)` It loads. `ld$volatile$space.b64 $dst, [$addr];`"""
match_any_sync_b32 = _form9
"""A result from two sources. `(match_any_sync_i32 i32:$b, i32:$a)` It loads; stores. `match.any.sync.b32 $dst, $a, $b;`"""
match_any_sync_b64 = _form141
"""A result from two sources. `(match_any_sync_i64 i32:$b, i64:$a)` It loads; stores. `match.any.sync.b64 $dst, $a, $b;`"""
neg_f16 = _form41
"""A result from one register of the same type. `(fneg f16:$a)` `neg.f16 $dst, $a;`"""
neg_f16x2 = _form142
"""A result from one register of the same type. `(fneg v2f16:$a)` `neg.f16x2 $dst, $a;`"""
shfl_sync_bfly_b32 = _form143
"""A register of another lane. `(shfl_sync_bfly_i32 i32:$membermask, i32:$a, i32:$b, i32:$c)` It loads; stores. `shfl.sync.bfly.b32 $dst, $a, $b, $c, $membermask;`"""
shfl_sync_down_b32 = _form143
"""A register of another lane. `(shfl_sync_down_i32 i32:$membermask, i32:$a, i32:$b, i32:$c)` It loads; stores. `shfl.sync.down.b32 $dst, $a, $b, $c, $membermask;`"""
shfl_sync_idx_b32 = _form143
"""A register of another lane. `(shfl_sync_idx_i32 i32:$membermask, i32:$a, i32:$b, i32:$c)` It loads; stores. `shfl.sync.idx.b32 $dst, $a, $b, $c, $membermask;`"""
shfl_sync_up_b32 = _form143
"""A register of another lane. `(shfl_sync_up_i32 i32:$membermask, i32:$a, i32:$b, i32:$c)` It loads; stores. `shfl.sync.up.b32 $dst, $a, $b, $c, $membermask;`"""
st_b16 = _form144
"""A value to memory. `(store i16:$src, iPTR:$addr)` It stores. `st$volatile$space.b16 [$addr], $src;`"""
st_b32 = _form145
"""A value to memory. `(store i32:$src, iPTR:$addr)` It stores. `st$volatile$space.b32 [$addr], $src;`"""
st_b64 = _form146
"""A value to memory. `(store i64:$src, iPTR:$addr)` It stores. `st$volatile$space.b64 [$addr], $src;`"""
vote_sync_all_pred = _form147
"""A result from two sources. `(vote_all_sync i32:$b, i1:$a)` It loads; stores. `vote.sync.all.pred $dst, $a, $b;`"""
vote_sync_any_pred = _form147
"""A result from two sources. `(vote_any_sync i32:$b, i1:$a)` It loads; stores. `vote.sync.any.pred $dst, $a, $b;`"""
vote_sync_ballot_b32 = _form148
"""A result from two sources. `(vote_ballot_sync i32:$b, i1:$a)` It loads; stores. `vote.sync.ballot.b32 $dst, $a, $b;`"""
vote_sync_uni_pred = _form147
"""A result from two sources. `(vote_uni_sync i32:$b, i1:$a)` It loads; stores. `vote.sync.uni.pred $dst, $a, $b;`"""
