"""What sm_50, sm_52, sm_53, sm_60, sm_61 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from typing import overload
from gpudsl.builders import Statement
from .sm_50_to_sm_120a import _Float32Regs, _Int16Regs_3, _Int1Regs, _Int32Regs, _Int32Regs_, _Int64Regs_, _addr, _form141, _how_space
@overload
def _form98(dst: _Int16Regs_3, addr: _addr | str, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
@overload
def _form98(dst: _Int16Regs_3, addr: _addr | str, addr_offset: int, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
@overload
def _form99(dst: _Int32Regs_, addr: _addr | str, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
@overload
def _form99(dst: _Int32Regs_, addr: _addr | str, addr_offset: int, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
@overload
def _form100(dst: _Int64Regs_, addr: _addr | str, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
@overload
def _form100(dst: _Int64Regs_, addr: _addr | str, addr_offset: int, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
@overload
def _form158(dst: _Int32Regs, a: _Int32Regs, b: _Int32Regs | int, c: _Int32Regs | int, /) -> Statement: ...
@overload
def _form158(dst: _Float32Regs, a: _Float32Regs, b: _Int32Regs | int, c: _Int32Regs | int, /) -> Statement: ...
@overload
def _form163(addr: _addr | str, src: _Int16Regs_3, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
@overload
def _form163(addr: _addr | str, addr_offset: int, src: _Int16Regs_3, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
@overload
def _form164(addr: _addr | str, src: _Int32Regs_, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
@overload
def _form164(addr: _addr | str, addr_offset: int, src: _Int32Regs_, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
@overload
def _form165(addr: _addr | str, src: _Int64Regs_, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
@overload
def _form165(addr: _addr | str, addr_offset: int, src: _Int64Regs_, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
def _form205(dst: _Int32Regs, a: _Int1Regs, /) -> Statement: ...
ld_b16 = _form98
"""Load a 16-bit value from memory. `(load iPTR:$addr)` It loads. `ld$volatile$space.b16 $dst, [$addr];`"""
ld_b32 = _form99
"""Load a 32-bit value from memory. `(load iPTR:$addr)` It loads. `ld$volatile$space.b32 $dst, [$addr];`"""
ld_b64 = _form100
"""Load a 64-bit value from memory. `(load iPTR:$addr)` It loads. `ld$volatile$space.b64 $dst, [$addr];`"""
shfl_bfly_b32 = _form158
"""Read a register of the lane whose number is this one's XOR a mask, among the active threads. `(shfl_bfly_i32 i32:$a, i32:$b, i32:$c)` It loads; stores. `shfl.bfly.b32 $dst, $a, $b, $c;`"""
shfl_down_b32 = _form158
"""Read a register of the lane a number of lanes above, among the active threads. `(shfl_down_i32 i32:$a, i32:$b, i32:$c)` It loads; stores. `shfl.down.b32 $dst, $a, $b, $c;`"""
shfl_idx_b32 = _form158
"""Read a register of the lane with a given number, among the active threads. `(shfl_idx_i32 i32:$a, i32:$b, i32:$c)` It loads; stores. `shfl.idx.b32 $dst, $a, $b, $c;`"""
shfl_up_b32 = _form158
"""Read a register of the lane a number of lanes below, among the active threads. `(shfl_up_i32 i32:$a, i32:$b, i32:$c)` It loads; stores. `shfl.up.b32 $dst, $a, $b, $c;`"""
st_b16 = _form163
"""Store a 16-bit value to memory. `(store i16:$src, iPTR:$addr)` It stores. `st$volatile$space.b16 [$addr], $src;`"""
st_b32 = _form164
"""Store a 32-bit value to memory. `(store i32:$src, iPTR:$addr)` It stores. `st$volatile$space.b32 [$addr], $src;`"""
st_b64 = _form165
"""Store a 64-bit value to memory. `(store i64:$src, iPTR:$addr)` It stores. `st$volatile$space.b64 [$addr], $src;`"""
vote_all_pred = _form141
"""Give whether a predicate holds in all of the active threads. `(vote_all i1:$a)` It loads; stores. `vote.all.pred $dst, $a;`"""
vote_any_pred = _form141
"""Give whether a predicate holds in any of the active threads. `(vote_any i1:$a)` It loads; stores. `vote.any.pred $dst, $a;`"""
vote_ballot_b32 = _form205
"""Give a predicate's bit from each of the active threads. `(vote_ballot i1:$a)` It loads; stores. `vote.ballot.b32 $dst, $a;`"""
vote_uni_pred = _form141
"""Give whether a predicate is the same in all of the active threads. `(vote_uni i1:$a)` It loads; stores. `vote.uni.pred $dst, $a;`"""
