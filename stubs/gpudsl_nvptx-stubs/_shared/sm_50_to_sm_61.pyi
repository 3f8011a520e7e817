"""What sm_50, sm_52, sm_53, sm_60, sm_61 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from typing import overload
from gpudsl.builders import Statement
from .sm_50_to_sm_100 import _Float32Regs, _Int16Regs_3, _Int1Regs, _Int32Regs, _Int32Regs_, _Int64Regs_, _addr, _form103, _how_space
@overload
def _form73(dst: _Int16Regs_3, addr: _addr | str, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
@overload
def _form73(dst: _Int16Regs_3, addr: _addr | str, addr_offset: int, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
@overload
def _form74(dst: _Int32Regs_, addr: _addr | str, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
@overload
def _form74(dst: _Int32Regs_, addr: _addr | str, addr_offset: int, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
@overload
def _form75(dst: _Int64Regs_, addr: _addr | str, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
@overload
def _form75(dst: _Int64Regs_, addr: _addr | str, addr_offset: int, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
@overload
def _form115(dst: _Int32Regs, a: _Int32Regs, b: _Int32Regs | int, c: _Int32Regs | int, /) -> Statement: ...
@overload
def _form115(dst: _Float32Regs, a: _Float32Regs, b: _Int32Regs | int, c: _Int32Regs | int, /) -> Statement: ...
@overload
def _form120(addr: _addr | str, src: _Int16Regs_3, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
@overload
def _form120(addr: _addr | str, addr_offset: int, src: _Int16Regs_3, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
@overload
def _form121(addr: _addr | str, src: _Int32Regs_, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
@overload
def _form121(addr: _addr | str, addr_offset: int, src: _Int32Regs_, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
@overload
def _form122(addr: _addr | str, src: _Int64Regs_, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
@overload
def _form122(addr: _addr | str, addr_offset: int, src: _Int64Regs_, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
def _form126(dst: _Int32Regs, a: _Int1Regs, /) -> Statement: ...
ld_b16 = _form73
"""A value from memory. `(load iPTR:$addr)` It loads. `ld$volatile$space.b16 $dst, [$addr];`"""
ld_b32 = _form74
"""A value from memory. `(load iPTR:$addr)` It loads. `ld$volatile$space.b32 $dst, [$addr];`"""
ld_b64 = _form75
"""A value from memory. `(load iPTR:$addr)` It loads. `ld$volatile$space.b64 $dst, [$addr];`"""
shfl_bfly_b32 = _form115
"""A shuffle among whichever threads are active, from when a warp ran in lockstep. `(shfl_bfly_i32 i32:$a, i32:$b, i32:$c)` It loads; stores. `shfl.bfly.b32 $dst, $a, $b, $c;`"""
shfl_down_b32 = _form115
"""A shuffle among whichever threads are active, from when a warp ran in lockstep. `(shfl_down_i32 i32:$a, i32:$b, i32:$c)` It loads; stores. `shfl.down.b32 $dst, $a, $b, $c;`"""
shfl_idx_b32 = _form115
"""A shuffle among whichever threads are active, from when a warp ran in lockstep. `(shfl_idx_i32 i32:$a, i32:$b, i32:$c)` It loads; stores. `shfl.idx.b32 $dst, $a, $b, $c;`"""
shfl_up_b32 = _form115
"""A shuffle among whichever threads are active, from when a warp ran in lockstep. `(shfl_up_i32 i32:$a, i32:$b, i32:$c)` It loads; stores. `shfl.up.b32 $dst, $a, $b, $c;`"""
st_b16 = _form120
"""A value to memory. `(store i16:$src, iPTR:$addr)` It stores. `st$volatile$space.b16 [$addr], $src;`"""
st_b32 = _form121
"""A value to memory. `(store i32:$src, iPTR:$addr)` It stores. `st$volatile$space.b32 [$addr], $src;`"""
st_b64 = _form122
"""A value to memory. `(store i64:$src, iPTR:$addr)` It stores. `st$volatile$space.b64 [$addr], $src;`"""
vote_all_pred = _form103
"""A result from one source. `(vote_all i1:$a)` It loads; stores. `vote.all.pred $dst, $a;`"""
vote_any_pred = _form103
"""A result from one source. `(vote_any i1:$a)` It loads; stores. `vote.any.pred $dst, $a;`"""
vote_ballot_b32 = _form126
"""A result from one source. `(vote_ballot i1:$a)` It loads; stores. `vote.ballot.b32 $dst, $a;`"""
vote_uni_pred = _form103
"""A result from one source. `(vote_uni i1:$a)` It loads; stores. `vote.uni.pred $dst, $a;`"""
