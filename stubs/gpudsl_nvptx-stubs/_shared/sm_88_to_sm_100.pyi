"""What sm_88, sm_100 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from typing import Literal, TypeAlias, overload
from gpudsl.builders import Reg, Statement
from .sm_70_to_sm_100 import _Int16Regs_6
from .sm_50_to_sm_100 import _Int32Regs_2, _Int64Regs, _Int64Regs_, _how, _how_scope, _how_space
_Int128Regs: TypeAlias = Reg[Literal["rq"]]
def _form155(dst: _Int128Regs, addr: _Int64Regs, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
def _form156(dst: _Int16Regs_6, addr: _Int64Regs, /) -> Statement: ...
def _form157(dst: _Int32Regs_2, addr: _Int64Regs, /) -> Statement: ...
def _form158(dst: _Int64Regs_, addr: _Int64Regs, /) -> Statement: ...
@overload
def _form159(dst: _Int128Regs, a: _Int128Regs, /) -> Statement: ...
@overload
def _form159(dst: _Int128Regs, low: _Int64Regs, high: _Int64Regs, /) -> Statement: ...
@overload
def _form159(dst0: _Int64Regs, dst1: _Int64Regs, a: _Int128Regs, /) -> Statement: ...
def _form160(addr: _Int64Regs, src: _Int128Regs, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
def _form161(addr: _Int64Regs, src: _Int16Regs_6, /) -> Statement: ...
def _form162(addr: _Int64Regs, src: _Int32Regs_2, /) -> Statement: ...
def _form163(addr: _Int64Regs, src: _Int64Regs_, /) -> Statement: ...
ld_b128 = _form155
"""A load that the memory model orders. `(atomic_load i64:$addr)` It loads. `ld$how$how_scope$how_space.b128 $dst, [$addr];`"""
ld_mmio_relaxed_sys_global_b16 = _form156
"""A load that is always performed, and never more widely: memory-mapped I/O. `(atomic_load<address_space=1, ordering=0|1|2, volatile=1> i64:$addr)` It loads. `ld.mmio.relaxed.sys.global.b16 $dst, [$addr];`"""
ld_mmio_relaxed_sys_global_b32 = _form157
"""A load that is always performed, and never more widely: memory-mapped I/O. `(atomic_load<address_space=1, ordering=0|1|2, volatile=1> i64:$addr)` It loads. `ld.mmio.relaxed.sys.global.b32 $dst, [$addr];`"""
ld_mmio_relaxed_sys_global_b64 = _form158
"""A load that is always performed, and never more widely: memory-mapped I/O. `(atomic_load<address_space=1, ordering=0|1|2, volatile=1> i64:$addr)` It loads. `ld.mmio.relaxed.sys.global.b64 $dst, [$addr];`"""
mov_b128 = _form159
"""A result from one source. `i128:$a` `mov.b128 $dst, $a;`"""
st_b128 = _form160
"""A store that the memory model orders. `(atomic_store i128:$src, i64:$addr)` It stores. `st$how$how_scope$how_space.b128 [$addr], $src;`"""
st_mmio_relaxed_sys_global_b16 = _form161
"""A store that is always performed, and never joined with another. `(atomic_store<address_space=1, ordering=0|1|2, volatile=1> i16:$src, i64:$addr)` It stores. `st.mmio.relaxed.sys.global.b16 [$addr], $src;`"""
st_mmio_relaxed_sys_global_b32 = _form162
"""A store that is always performed, and never joined with another. `(atomic_store<address_space=1, ordering=0|1|2, volatile=1> i32:$src, i64:$addr)` It stores. `st.mmio.relaxed.sys.global.b32 [$addr], $src;`"""
st_mmio_relaxed_sys_global_b64 = _form163
"""A store that is always performed, and never joined with another. `(atomic_store<address_space=1, ordering=0|1|2, volatile=1> i64:$src, i64:$addr)` It stores. `st.mmio.relaxed.sys.global.b64 [$addr], $src;`"""
