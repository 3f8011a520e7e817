"""Selection of plain loads, stores and atomics, scalar buffer loads, and addresses of symbols."""

from collections.abc import Iterator
from typing import Annotated, Generic

from gpudsl import (
    Bits,
    Condition,
    F,
    Flag,
    I,
    Imm,
    InRange,
    Instruction,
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
    if_present,
    instruction,
    iPTR,
    let,
    multiclass,
    no_pattern,
    part,
    pattern,
    profile,
    rewrite,
    v2f16,
    v2f32,
    v2i32,
    v3f32,
    v3i32,
    v4f32,
    v4i32,
    v8f32,
    v8i32,
    v16f32,
    v16i32,
)
from gpudsl.nodes import add, load, store, undef

from ...features import FLAT_SEGMENTS
from ...formats.memory.cache import ScalarCachePolicy
from ...formats.memory.capabilities import SMEM_BYTE_OFFSETS, SMEM_ONE_OFFSET, UNBOUNDED_LDS
from ...formats.memory.ds import DsRead, DsWrite, Once
from ...formats.memory.elements import DWORDX3
from ...formats.memory.flat_forms import FlatLoad, FlatStore, GlobalAtomic, GlobalLoad, GlobalStore
from ...formats.memory.operands import ZERO
from ...formats.memory.smem import Plus
from ...formats.memory.smem_forms import ScalarLoad
from ...formats.scalar.words import Reg
from ...instructions import ds, flat, smem
from ...instructions.sop1 import S_MOV_B32
from ...registers import SCC
from . import nodes
from .buffer import WIDEST_OFFSET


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


@pattern
def scalar_offset(number: Imm[i32]) -> Rewrite:
    """For an operand that takes only an SGPR. Elsewhere the vector move, which is earlier, wins."""
    return rewrite(number, to=S_MOV_B32(number))


@multiclass
class ScalarLoading(Multiclass, Generic[T, U]):
    vt: type[T]
    forms: ScalarLoad[U, v4i32]

    @pattern
    def select(
        self,
        rsrc: Value[v4i32],
        soffset: Value[i32],
        offset: Annotated[Imm[i32], InRange(0, 0x7FFFFF)],
        policy: Imm[i32],
    ) -> Iterator[Rewrite]:
        cache = ScalarCachePolicy(
            glc=if_present(computed(i1, policy.bits(0))),
            dlc=if_present(computed(i1, policy.bits(2))),
            th=if_present(computed(i32, policy.bits(1, 0))),
            scope=if_present(computed(i32, policy.bits(4, 3))),
        )

        def rule(
            at: Value[i32],
            plus: Plus,
            register: Value[i32],
            number: Imm[i32],
            when: Bits | None = None,
        ) -> Rewrite:
            loaded = self.forms.itself[plus](rsrc, register, number, cache)
            matched = nodes.sbuffer_load(self.vt, rsrc, at, policy)
            return rewrite(matched, to=part(self.vt, loaded), when=when).let(allow=[WIDEST_OFFSET])

        none = undef(i32)
        if self.forms.element is not DWORDX3:  # gfx12 is the first to have it
            in_words = rule(offset, Plus.IMM, none, offset >> 2, when=offset.bits % 4 == 0)
            yield in_words.let(requires=[~SMEM_BYTE_OFFSETS])
            yield rule(soffset, Plus.SGPR, soffset, ZERO)
        yield rule(offset, Plus.IMM, none, offset).let(requires=[SMEM_BYTE_OFFSETS])
        yield rule(soffset, Plus.SGPR_IMM, soffset, ZERO).let(requires=[~SMEM_ONE_OFFSET])


SCALAR_LOAD_PATTERNS: list[Multiclass] = [
    ScalarLoading(i32, smem.S_BUFFER_LOAD_DWORD),
    ScalarLoading(f32, smem.S_BUFFER_LOAD_DWORD),
    ScalarLoading(v2i32, smem.S_BUFFER_LOAD_DWORDX2),
    ScalarLoading(v2f32, smem.S_BUFFER_LOAD_DWORDX2),
    ScalarLoading(v4i32, smem.S_BUFFER_LOAD_DWORDX4),
    ScalarLoading(v4f32, smem.S_BUFFER_LOAD_DWORDX4),
    ScalarLoading(v8i32, smem.S_BUFFER_LOAD_DWORDX8),
    ScalarLoading(v8f32, smem.S_BUFFER_LOAD_DWORDX8),
    ScalarLoading(v16i32, smem.S_BUFFER_LOAD_DWORDX16),
    ScalarLoading(v16f32, smem.S_BUFFER_LOAD_DWORDX16),
    ScalarLoading(v3i32, smem.S_BUFFER_LOAD_DWORDX3),
    ScalarLoading(v3f32, smem.S_BUFFER_LOAD_DWORDX3),
]


@pattern
def ordered_count(value: Value[i32], offset: Imm[i16]) -> Rewrite:
    counted = ds.DS_ORDERED_COUNT(value, computed(i32, offset.bits(15, 0)))
    return rewrite(nodes.ds_ordered_count(value, offset), to=counted)


_FLAT, _GLOBAL, _LOCAL = address_space(0), address_space(1, 4), address_space(3)


def _displaced(base: Value[I], offset: Imm[I]) -> Iterator[tuple[Value[I], Imm[i32]]]:
    """The addresses to match, each with the offset that it leaves for the instruction."""
    yield base, ZERO
    yield add(base, offset), computed(i32, offset.bits)


@profile
class Accesses(Generic[U]):
    """The instructions that move one size of value."""

    flat_load: FlatLoad[U]
    flat_store: FlatStore[U]
    global_load: GlobalLoad[U]
    global_store: GlobalStore[U]


@multiclass
class PlainAccess(Multiclass, Generic[T, U]):
    vt: type[T]
    by: Accesses[U]

    def _rewrites(
        self,
        is_flat: bool,
        space: Condition,
        data: Value[T],
        address: Value[i64],
        base: Value[i64],
        offset: Imm[i32],
    ) -> Iterator[Rewrite]:
        reads = self.by.flat_load.itself if is_flat else self.by.global_load.itself
        writes = self.by.flat_store.itself if is_flat else self.by.global_store.itself
        loaded = part(self.vt, reads(undef(i64), base, offset))
        stored = writes(base, part(writes.element.vt, data), undef(i64), offset)
        yield rewrite(load(self.vt, address).where(space), to=loaded)
        yield rewrite(store(data, address).where(space), to=stored)

    @pattern
    def in_global(
        self,
        data: Value[T],
        base: Value[i64],
        offset: Annotated[Imm[i64], InRange(-0x800000, 0x7FFFFF)],
    ) -> Iterator[Rewrite]:
        for address, rest in _displaced(base, offset):
            for made in self._rewrites(False, _GLOBAL, data, address, base, rest):
                yield made.let(allow=[WIDEST_OFFSET])
        for made in self._rewrites(True, _GLOBAL, data, base, base, ZERO):
            yield made.let(requires=[~FLAT_SEGMENTS])

    @pattern
    def in_flat(self, data: Value[T], base: Value[i64]) -> Iterator[Rewrite]:
        yield from self._rewrites(True, _FLAT, data, base, base, ZERO)


@multiclass
class LocalAccess(Multiclass, Generic[T, U]):
    vt: type[T]
    reads: DsRead[U]
    writes: DsWrite[U]

    @pattern
    def select(
        self, data: Value[T], base: Value[i32], offset: Annotated[Imm[i32], InRange(0, 0xFFFF)]
    ) -> Iterator[Rewrite]:
        for address, rest in _displaced(base, offset):
            loaded = part(self.vt, self.reads(base, Once(rest)))
            stored = self.writes(base, part(self.writes.element.vt, data), Once(rest))
            yield rewrite(load(self.vt, address).where(_LOCAL), to=loaded)
            yield rewrite(store(data, address).where(_LOCAL), to=stored)


_WORD: list[type[ValueType]] = [i32, f32]
_PAIR: list[type[ValueType]] = [i64, f64, v2i32, v2f32]
_QUAD: list[type[ValueType]] = [v4i32, v4f32]

_ONE = Accesses(
    flat.FLAT_LOAD_DWORD, flat.FLAT_STORE_DWORD, flat.GLOBAL_LOAD_DWORD, flat.GLOBAL_STORE_DWORD
)
_TWO = Accesses(
    flat.FLAT_LOAD_DWORDX2,
    flat.FLAT_STORE_DWORDX2,
    flat.GLOBAL_LOAD_DWORDX2,
    flat.GLOBAL_STORE_DWORDX2,
)
_FOUR = Accesses(
    flat.FLAT_LOAD_DWORDX4,
    flat.FLAT_STORE_DWORDX4,
    flat.GLOBAL_LOAD_DWORDX4,
    flat.GLOBAL_STORE_DWORDX4,
)
FLAT_PATTERNS: list[Multiclass] = [
    *(PlainAccess(vt, _ONE) for vt in _WORD),
    *(PlainAccess(vt, _TWO) for vt in _PAIR),
    *(PlainAccess(vt, _FOUR) for vt in _QUAD),
]
# Before Vega m0 would have to be set first.
with let(requires=[UNBOUNDED_LDS]):
    LOCAL_PATTERNS: list[Multiclass] = [
        *(LocalAccess(vt, ds.DS_READ_B32, ds.DS_WRITE_B32) for vt in _WORD),
        *(LocalAccess(vt, ds.DS_READ_B64, ds.DS_WRITE_B64) for vt in _PAIR),
        *(LocalAccess(vt, ds.DS_READ_B128, ds.DS_WRITE_B128) for vt in _QUAD),
    ]


@multiclass
class GlobalAdd(Multiclass, Generic[F]):
    vt: type[F]
    adds: GlobalAtomic[F, F]

    @pattern
    def select(self, address: Value[i64], data: Value[F]) -> Rewrite:
        added = self.adds.itself(address, data, undef(i64))
        return rewrite(nodes.global_atomic_fadd_noret(address, data), to=added)


GLOBAL_ADD_PATTERNS: list[Multiclass] = [
    GlobalAdd(f32, flat.GLOBAL_ATOMIC_ADD_F32),
    GlobalAdd(f64, flat.GLOBAL_ATOMIC_ADD_F64),
    GlobalAdd(v2f16, flat.GLOBAL_ATOMIC_PK_ADD_F16),
]
