"""SMRD and SMEM: memory through the scalar cache, at one address for the whole wave."""

from collections.abc import Callable
from typing import Generic, TypeVar

from gpudsl import (
    Instruction,
    Multiclass,
    ValueType,
    allow,
    i32,
    i64,
    let,
    member,
    multiclass,
    v2i32,
    v4i32,
    v8i32,
    v16i32,
)

from ..generations import GFX9, GFX11
from ..legacy import Opcodes, opcodes
from ..registers import FLAT_SCR
from .accesses import INTEGER_ATOMICS
from .scalar_shapes import (
    Atomic,
    CacheControl,
    Clock,
    Discard,
    Load,
    Plus,
    Probe,
    ReturningAtomic,
    Store,
)

_Made = TypeVar("_Made", bound=Instruction)
ADDRESS, BUFFER = i64, v4i32


@multiclass
class Forms(Multiclass, Generic[_Made]):
    """With an immediate offset, with one in a register, and from Vega on with both."""

    shape: Callable[[Opcodes, type[ValueType], type[ValueType], Plus], _Made]
    op: Opcodes
    vt: type[ValueType]
    base: type[ValueType]

    @member
    def itself(self) -> dict[str, _Made]:
        op = self.op.called(self.defined_name)
        made = {plus.name: self.shape(op, self.vt, self.base, plus) for plus in Plus}
        if op.is_in(GFX11):
            reason = "on RDNA an offset of 0 and an offset of null are the same word"
            made["IMM"] = made["IMM"].let(allow=[allow("encoding-overlap", reason)])
        return made | {"SGPR_IMM": made["SGPR_IMM"].let(requires=[GFX9])}


@multiclass
class Atomics(Multiclass):
    op: Opcodes
    vt: type[ValueType]
    base: type[ValueType]

    @member
    def itself(self) -> dict[str, Instruction]:
        op = self.op.called(self.defined_name)
        made: dict[str, Instruction] = {}
        for plus in Plus:
            made[plus.name] = Atomic(op, self.vt, self.base, plus)
            made[f"{plus.name}_RTN"] = ReturningAtomic(op, self.vt, self.base, plus)
        return made


S_LOAD_DWORD = Forms(Load, opcodes(0x00, 0x00, (0x00, "s_load_b32")), i32, ADDRESS)
S_LOAD_DWORDX2 = Forms(Load, opcodes(0x01, 0x01, (0x01, "s_load_b64")), v2i32, ADDRESS)
S_LOAD_DWORDX4 = Forms(Load, opcodes(0x02, 0x02, (0x02, "s_load_b128")), v4i32, ADDRESS)
S_LOAD_DWORDX8 = Forms(Load, opcodes(0x03, 0x03, (0x03, "s_load_b256")), v8i32, ADDRESS)
S_LOAD_DWORDX16 = Forms(Load, opcodes(0x04, 0x04, (0x04, "s_load_b512")), v16i32, ADDRESS)
S_BUFFER_LOAD_DWORD = Forms(Load, opcodes(8, 8, (8, "s_buffer_load_b32")), i32, BUFFER)
S_BUFFER_LOAD_DWORDX2 = Forms(Load, opcodes(9, 9, (9, "s_buffer_load_b64")), v2i32, BUFFER)
S_BUFFER_LOAD_DWORDX4 = Forms(Load, opcodes(10, 10, (10, "s_buffer_load_b128")), v4i32, BUFFER)
S_BUFFER_LOAD_DWORDX8 = Forms(Load, opcodes(11, 11, (11, "s_buffer_load_b256")), v8i32, BUFFER)
S_BUFFER_LOAD_DWORDX16 = Forms(Load, opcodes(12, 12, (12, "s_buffer_load_b512")), v16i32, BUFFER)

S_STORE_DWORD = Forms(Store, opcodes(gfx8=0x10), i32, ADDRESS)
S_STORE_DWORDX2 = Forms(Store, opcodes(gfx8=0x11), v2i32, ADDRESS)
S_STORE_DWORDX4 = Forms(Store, opcodes(gfx8=0x12), v4i32, ADDRESS)
S_BUFFER_STORE_DWORD = Forms(Store, opcodes(gfx8=0x18), i32, BUFFER)
S_BUFFER_STORE_DWORDX2 = Forms(Store, opcodes(gfx8=0x19), v2i32, BUFFER)
S_BUFFER_STORE_DWORDX4 = Forms(Store, opcodes(gfx8=0x1A), v4i32, BUFFER)

with let(uses=[FLAT_SCR]):
    S_SCRATCH_LOAD_DWORD = Forms(Load, opcodes(gfx9=0x05), i32, ADDRESS)
    S_SCRATCH_LOAD_DWORDX2 = Forms(Load, opcodes(gfx9=0x06), v2i32, ADDRESS)
    S_SCRATCH_LOAD_DWORDX4 = Forms(Load, opcodes(gfx9=0x07), v4i32, ADDRESS)
    S_SCRATCH_STORE_DWORD = Forms(Store, opcodes(gfx9=0x15), i32, ADDRESS)
    S_SCRATCH_STORE_DWORDX2 = Forms(Store, opcodes(gfx9=0x16), v2i32, ADDRESS)
    S_SCRATCH_STORE_DWORDX4 = Forms(Store, opcodes(gfx9=0x17), v4i32, ADDRESS)

# The atomics have the opcodes of the vector ones, which those at an address follow.
S_BUFFER_ATOMICS = {
    f"S_BUFFER_{name}": Atomics(access.op, access.pair or access.vt, BUFFER)
    for name, access in INTEGER_ATOMICS.items()
}
S_ATOMICS = {
    f"S_{name}": Atomics(access.op + 0x40, access.pair or access.vt, ADDRESS)
    for name, access in INTEGER_ATOMICS.items()
}

S_DCACHE_INV = CacheControl(opcodes(0x1F, 0x20, 0x21))
S_DCACHE_WB = CacheControl(opcodes(gfx8=0x21))
S_DCACHE_INV_VOL = CacheControl(opcodes(gfx8=0x22))
S_DCACHE_WB_VOL = CacheControl(opcodes(gfx8=0x23))
S_GL1_INV = CacheControl(opcodes(gfx11=0x20))
S_DCACHE_DISCARD = Forms(Discard, opcodes(gfx9=0x28), i32, ADDRESS)
S_DCACHE_DISCARD_X2 = Forms(Discard, opcodes(gfx9=0x29), i32, ADDRESS)
S_ATC_PROBE = Forms(Probe, opcodes(None, 0x26, 0x22), i32, ADDRESS)
S_ATC_PROBE_BUFFER = Forms(Probe, opcodes(None, 0x27, 0x23), i32, BUFFER)
S_MEMTIME = Clock(opcodes(0x1E, 0x24), description="The core's cycle counter")
S_MEMREALTIME = Clock(opcodes(gfx8=0x25), description="A counter of constant rate")
