"""Selection of plain loads, stores and atomics, scalar buffer loads, and addresses of symbols."""

from collections.abc import Iterator
from typing import Annotated, Generic

from gpudsl import (
    Condition,
    F,
    Flag,
    I,
    Imm,
    InRange,
    Instruction,
    IntType,
    Multiclass,
    Rewrite,
    Symbol,
    T,
    U,
    Value,
    ValueType,
    address_space,
    computed,
    f32,
    f64,
    i1,
    i16,
    i32,
    i64,
    instruction,
    iPTR,
    let,
    multiclass,
    no_pattern,
    part,
    pattern,
    rewrite,
    v2f16,
    v2f32,
    v2i32,
    v4f32,
    v4i32,
    v8f32,
    v8i32,
    v16f32,
    v16i32,
)
from gpudsl.nodes import add, load, store, undef

from ..features import FLAT_SEGMENTS
from ..formats.scalar.words import Reg
from ..generations import GFX8, GFX9
from ..instructions.sop1 import S_MOV_B32
from ..registers import SCC
from . import data_share, nodes, scalar
from .data_share_shapes import Once, Read, Write
from .flat import FLAT_ATOMICS, FLAT_LOADS, FLAT_STORES
from .flat_shapes import Atomic
from .operands import ZERO
from .scalar_shapes import Load, Policy


@instruction
class AddToPC(Instruction):
    """s_getpc_b64, s_add_u32 and s_addc_u32, which must stay together for the relocations' sake."""

    asm = "si_pc_add_rel_offset $dst, $low, $high"
    flags = (Flag.Pseudo,)
    defs = (SCC,)
    size = 20

    def pattern(self, low: Symbol[iPTR], high: Symbol[iPTR]) -> Reg[i64]:
        no_pattern()


SI_PC_ADD_REL_OFFSET = AddToPC()


@pattern
def pc_relative(low: Symbol[iPTR], high: Symbol[iPTR]) -> Rewrite:
    address = SI_PC_ADD_REL_OFFSET(low, high)
    return rewrite(nodes.pc_add_rel_offset(low, high), to=part(iPTR, address))


@pattern
def lds_address(symbol: Symbol[i32]) -> Rewrite:
    return rewrite(nodes.lds(symbol), to=S_MOV_B32(symbol))


@multiclass
class ScalarLoading(Multiclass, Generic[T]):
    vt: type[T]
    forms: scalar.Forms[Load[ValueType, ValueType]]

    @pattern
    def select(
        self,
        rsrc: Value[v4i32],
        soffset: Value[i32],
        offset: Annotated[Imm[i32], InRange(0, 0xFFFFF)],
        policy: Imm[i32],
    ) -> Iterator[Rewrite]:
        base, forms = part(self.forms.base, rsrc), self.forms.itself
        cache = Policy(computed(i1, policy.bits(0)), computed(i1, policy.bits(2)))

        def loads(at: Value[i32]) -> Value[T]:
            return nodes.sbuffer_load(self.vt, rsrc, at, policy)

        def by_immediate(units: Imm[i32]) -> Value[T]:
            return part(self.vt, forms["IMM"](base, undef(i32), units, cache))

        in_words = (offset.bits % 4 == 0) & (offset.bits < 0x400)
        yield rewrite(loads(offset), to=by_immediate(offset >> 2), when=in_words).let(
            requires=[~GFX8]
        )
        yield rewrite(loads(offset), to=by_immediate(offset)).let(requires=[GFX8])
        yield rewrite(loads(soffset), to=part(self.vt, forms["SGPR"](base, soffset, cpol=cache)))


_SCALAR_LOADS: list[tuple[scalar.Forms[Load[ValueType, ValueType]], list[type[ValueType]]]] = [
    (scalar.S_BUFFER_LOAD_DWORD, [i32, f32]),
    (scalar.S_BUFFER_LOAD_DWORDX2, [v2i32, v2f32]),
    (scalar.S_BUFFER_LOAD_DWORDX4, [v4i32, v4f32]),
    (scalar.S_BUFFER_LOAD_DWORDX8, [v8i32, v8f32]),
    (scalar.S_BUFFER_LOAD_DWORDX16, [v16i32, v16f32]),
]
SCALAR_LOAD_PATTERNS = [ScalarLoading(vt, forms) for forms, types in _SCALAR_LOADS for vt in types]


@pattern
def ordered_count(value: Value[i32], offset: Imm[i16]) -> Rewrite:
    counted = data_share.DS_ORDERED_COUNT(value, computed(i32, offset.bits(15, 0)))
    return rewrite(nodes.ds_ordered_count(value, offset), to=counted)


_FLAT, _GLOBAL, _LOCAL = address_space(0), address_space(1, 4), address_space(3)


def _displaced(base: Value[I], offset: Imm[I]) -> Iterator[tuple[Value[I], Imm[i32]]]:
    """The addresses to match, each with the offset that it leaves for the instruction."""
    yield base, ZERO
    yield add(base, offset), computed(i32, offset.bits)


@multiclass
class FlatAccess(Multiclass, Generic[T]):
    vt: type[T]
    size: str

    def _rewrites(
        self,
        family: str,
        space: Condition,
        data: Value[T],
        address: Value[i64],
        base: Value[i64],
        offset: Imm[i32],
    ) -> Iterator[Rewrite]:
        reads, writes = (
            FLAT_LOADS[f"{family}_LOAD_{self.size}"],
            FLAT_STORES[f"{family}_STORE_{self.size}"],
        )
        vaddr, saddr = part(reads.vaddr_type, base), undef(reads.saddr_type)
        yield rewrite(
            load(self.vt, address).where(space), to=part(self.vt, reads(saddr, vaddr, offset))
        )
        stored = writes(vaddr, part(writes.vt, data), saddr, offset)
        yield rewrite(store(data, address).where(space), to=stored)

    @pattern
    def in_global(
        self, data: Value[T], base: Value[i64], offset: Annotated[Imm[i64], InRange(-0x1000, 0xFFF)]
    ) -> Iterator[Rewrite]:
        for address, rest in _displaced(base, offset):
            yield from self._rewrites("GLOBAL", _GLOBAL, data, address, base, rest)
        for flat in self._rewrites("FLAT", _GLOBAL, data, base, base, ZERO):
            yield flat.let(requires=[~FLAT_SEGMENTS])

    @pattern
    def in_flat(self, data: Value[T], base: Value[i64]) -> Iterator[Rewrite]:
        yield from self._rewrites("FLAT", _FLAT, data, base, base, ZERO)


@multiclass
class LocalAccess(Multiclass, Generic[T, U]):
    vt: type[T]
    reads: Read[U]
    writes: Write[U]

    @pattern
    def select(
        self, data: Value[T], base: Value[i32], offset: Annotated[Imm[i32], InRange(0, 0xFFFF)]
    ) -> Iterator[Rewrite]:
        for address, rest in _displaced(base, offset):
            loaded = part(self.vt, self.reads(base, Once(rest)))
            stored = self.writes(base, part(self.writes.vt, data), Once(rest))
            yield rewrite(load(self.vt, address).where(_LOCAL), to=loaded)
            yield rewrite(store(data, address).where(_LOCAL), to=stored)


_WORD: list[type[ValueType]] = [i32, f32]
_PAIR: list[type[ValueType]] = [i64, f64, v2i32, v2f32]
_QUAD: list[type[ValueType]] = [v4i32, v4f32]

FLAT_PATTERNS = [
    FlatAccess(vt, size)
    for size, types in {"DWORD": _WORD, "DWORDX2": _PAIR, "DWORDX4": _QUAD}.items()
    for vt in types
]
# Before Vega m0 would have to be set first.
with let(requires=[GFX9]):
    LOCAL_PATTERNS = [
        *(LocalAccess(vt, data_share.DS_READ_B32, data_share.DS_WRITE_B32) for vt in _WORD),
        *(LocalAccess(vt, data_share.DS_READ_B64, data_share.DS_WRITE_B64) for vt in _PAIR),
        *(LocalAccess(vt, data_share.DS_READ_B128, data_share.DS_WRITE_B128) for vt in _QUAD),
    ]


@multiclass
class GlobalAdd(Multiclass, Generic[F]):
    vt: type[F]
    adds: Atomic[ValueType, IntType, IntType]

    @pattern
    def select(self, address: Value[i64], data: Value[F]) -> Rewrite:
        adds = self.adds
        added = adds(part(adds.vaddr_type, address), part(adds.vt, data), undef(adds.saddr_type))
        return rewrite(nodes.global_atomic_fadd_noret(address, data), to=added)


GLOBAL_ADD_PATTERNS = [
    GlobalAdd(f32, FLAT_ATOMICS["GLOBAL_ATOMIC_ADD_F32"]),
    GlobalAdd(f64, FLAT_ATOMICS["GLOBAL_ATOMIC_ADD_F64"]),
    GlobalAdd(v2f16, FLAT_ATOMICS["GLOBAL_ATOMIC_PK_ADD_F16"]),
]
