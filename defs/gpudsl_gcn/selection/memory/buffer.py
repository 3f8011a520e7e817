"""Selection of the buffer nodes: each takes the cheapest mode that its address allows."""

from collections.abc import Callable, Iterator, Sequence
from typing import Annotated, Generic, NamedTuple, TypeAlias

from gpudsl import (
    Effect,
    I,
    Imm,
    InRange,
    IntType,
    Multiclass,
    Rewrite,
    T,
    Value,
    ValueType,
    allow,
    computed,
    f16,
    f32,
    f64,
    i1,
    i16,
    i32,
    i64,
    if_present,
    multiclass,
    operand,
    pack,
    part,
    pattern,
    rewrite,
    v2f16,
    v2f32,
    v2i16,
    v2i32,
    v3f32,
    v3i32,
    v4f16,
    v4f32,
    v4i16,
    v4i32,
)
from gpudsl.nodes import undef

from ...formats.memory.buffer import Mode
from ...formats.memory.buffer_forms import LoadModes, MubufAtomic, StoreModes
from ...formats.memory.cache import CachePolicy
from ...formats.memory.operands import OFF, ON, ZERO
from ...instructions import buffer
from ...types import v2bf16, v3f16
from . import nodes

Word: TypeAlias = Value[i32]
Format: TypeAlias = Annotated[Imm[i32], InRange(0, 0x7F)]

_Place: TypeAlias = tuple[Value[v4i32], Word, Word, Word, Imm[i32]]

WIDEST_OFFSET = allow(
    "pattern-imm-range", "the range is gfx12's, and the selector holds each processor to its own"
)


class AddressForm(NamedTuple):
    """The operands of a node, and those of the instruction that they become."""

    mode: Mode
    place: _Place
    idxen: Imm[i1]
    operands: tuple[Value[IntType], Value[v4i32], Word, Imm[i32]]

    def settled(self, made: Rewrite) -> Rewrite:
        indexed = self.mode in (Mode.IDXEN, Mode.BOTHEN)
        reason = "an index is used whatever idxen says, which only keeps an index of 0 in use"
        unused = [allow("pattern-unused-var", reason)] if indexed else []
        return made.let(allow=[WIDEST_OFFSET, *unused])


@operand
class BufferAddress:
    """The operands that every buffer node has."""

    rsrc: Value[v4i32]
    vindex: Word
    voffset: Word
    soffset: Word
    offset: Annotated[Imm[i32], InRange(0, 0x7FFFFF)]
    policy: Imm[i32]
    idxen: Imm[i1]

    def forms(self) -> Iterator[AddressForm]:
        index, offset = self.vindex, self.voffset
        for mode, vindex, voffset, idxen, vaddr in (
            (Mode.OFFSET, ZERO, ZERO, OFF, undef(Mode.OFFSET.vaddr)),
            (Mode.OFFEN, ZERO, offset, OFF, part(Mode.OFFEN.vaddr, offset)),
            (Mode.IDXEN, index, ZERO, self.idxen, part(Mode.IDXEN.vaddr, index)),
            (Mode.BOTHEN, index, offset, self.idxen, pack(Mode.BOTHEN.vaddr, index, offset)),
        ):
            place = self.rsrc, vindex, voffset, self.soffset, self.offset
            yield AddressForm(mode, place, idxen, (vaddr, self.rsrc, self.soffset, self.offset))

    def cache(self, returning: bool = False) -> CachePolicy:
        """Where there are temporal hints, they take the place of the single bits."""
        policy = self.policy.bits
        return CachePolicy(
            glc=if_present(ON if returning else computed(i1, policy(0))),
            slc=if_present(computed(i1, policy(1))),
            dlc=if_present(computed(i1, policy(2))),
            sc1=if_present(computed(i1, policy(4))),
            th=if_present(computed(i32, policy(2, 0) | returning)),
            scope=if_present(computed(i32, policy(4, 3))),
        )


@multiclass
class Loading(Multiclass, Generic[T]):
    node: Callable[[type[T], Value[v4i32], Word, Word, Word, Imm[i32], Imm[i32], Imm[i1]], Value[T]]
    vt: type[T]
    modes: LoadModes

    @pattern
    def select(self, at: BufferAddress) -> Iterator[Rewrite]:
        for form in at.forms():
            loaded = self.modes.itself[form.mode](*form.operands, cpol=at.cache())
            matched = self.node(self.vt, *form.place, at.policy, form.idxen)
            yield form.settled(rewrite(matched, to=part(self.vt, loaded)))


@multiclass
class Storing(Multiclass, Generic[T]):
    node: Callable[[Value[T], Value[v4i32], Word, Word, Word, Imm[i32], Imm[i32], Imm[i1]], Effect]
    vt: type[T]
    modes: StoreModes

    @pattern
    def select(self, data: Value[T], at: BufferAddress) -> Iterator[Rewrite]:
        words = part(self.modes.element.vt, data)
        for form in at.forms():
            stored = self.modes.itself[form.mode](words, *form.operands, cpol=at.cache())
            yield form.settled(
                rewrite(self.node(data, *form.place, at.policy, form.idxen), to=stored)
            )


@multiclass
class TypedAccess(Multiclass, Generic[T]):
    vt: type[T]
    loads: LoadModes
    stores: StoreModes
    halves: bool = False

    @pattern
    def select(self, data: Value[T], at: BufferAddress, format: Format) -> Iterator[Rewrite]:
        load = nodes.tbuffer_load_d16 if self.halves else nodes.tbuffer_load
        store = nodes.tbuffer_store_d16 if self.halves else nodes.tbuffer_store
        words, cache = part(self.stores.element.vt, data), at.cache()
        for form in at.forms():
            matched = *form.place, format, at.policy, form.idxen
            loaded = self.loads.itself[form.mode](*form.operands, format, cache)
            stored = self.stores.itself[form.mode](words, *form.operands, format, cache)
            yield form.settled(rewrite(load(self.vt, *matched), to=part(self.vt, loaded)))
            yield form.settled(rewrite(store(data, *matched), to=stored))


@multiclass
class Updating(Multiclass, Generic[T]):
    node: Callable[
        [Value[T], Value[v4i32], Word, Word, Word, Imm[i32], Imm[i32], Imm[i1]], Value[T]
    ]
    vt: type[T]
    modes: MubufAtomic

    @pattern
    def select(self, data: Value[T], at: BufferAddress) -> Iterator[Rewrite]:
        words, cache = part(self.modes.element.vt, data), at.cache(returning=True)
        for form in at.forms():
            old = self.modes.itself[form.mode].RTN(words, *form.operands, cpol=cache)
            yield form.settled(
                rewrite(self.node(data, *form.place, at.policy, form.idxen), to=part(self.vt, old))
            )


@multiclass
class Swapping(Multiclass, Generic[I]):
    vt: type[I]
    modes: MubufAtomic

    @pattern
    def select(self, src: Value[I], cmp: Value[I], at: BufferAddress) -> Iterator[Rewrite]:
        pair, cache = pack(self.modes.element.vt, src, cmp), at.cache(returning=True)
        for form in at.forms():
            matched = nodes.buffer_atomic_cmpswap(src, cmp, *form.place, at.policy, form.idxen)
            old = self.modes.itself[form.mode].RTN(pair, *form.operands, cpol=cache)
            yield form.settled(rewrite(matched, to=part(self.vt, old)))


class LoadAndStore(NamedTuple):
    """A load and a store of one size, and the types of value that they move."""

    loads: LoadModes
    stores: StoreModes
    types: Sequence[type[ValueType]]


_WHOLE = [
    LoadAndStore(buffer.BUFFER_LOAD_DWORD, buffer.BUFFER_STORE_DWORD, [i32, f32, v2i16, v2f16]),
    LoadAndStore(
        buffer.BUFFER_LOAD_DWORDX2,
        buffer.BUFFER_STORE_DWORDX2,
        [v2i32, v2f32, v4i16, v4f16, i64, f64],
    ),
    LoadAndStore(buffer.BUFFER_LOAD_DWORDX3, buffer.BUFFER_STORE_DWORDX3, [v3i32, v3f32]),
    LoadAndStore(buffer.BUFFER_LOAD_DWORDX4, buffer.BUFFER_STORE_DWORDX4, [v4i32, v4f32]),
]
_COMPONENTS = [
    LoadAndStore(buffer.BUFFER_LOAD_FORMAT_X, buffer.BUFFER_STORE_FORMAT_X, [f32, i32]),
    LoadAndStore(buffer.BUFFER_LOAD_FORMAT_XY, buffer.BUFFER_STORE_FORMAT_XY, [v2f32, v2i32]),
    LoadAndStore(buffer.BUFFER_LOAD_FORMAT_XYZ, buffer.BUFFER_STORE_FORMAT_XYZ, [v3f32, v3i32]),
    LoadAndStore(buffer.BUFFER_LOAD_FORMAT_XYZW, buffer.BUFFER_STORE_FORMAT_XYZW, [v4f32, v4i32]),
]
# On gfx8 each component has a register of its own, so there the data are words.
_HALVES = [
    LoadAndStore(buffer.BUFFER_LOAD_FORMAT_D16_X, buffer.BUFFER_STORE_FORMAT_D16_X, [f16, i16]),
    LoadAndStore(
        buffer.BUFFER_LOAD_FORMAT_D16_XY, buffer.BUFFER_STORE_FORMAT_D16_XY, [v2f16, v2i16]
    ),
    LoadAndStore(buffer.BUFFER_LOAD_FORMAT_D16_XYZ, buffer.BUFFER_STORE_FORMAT_D16_XYZ, [v3f16]),
    LoadAndStore(
        buffer.BUFFER_LOAD_FORMAT_D16_XYZW, buffer.BUFFER_STORE_FORMAT_D16_XYZW, [v4f16, v4i16]
    ),
    LoadAndStore(
        buffer.BUFFER_LOAD_FORMAT_D16_XY_gfx80, buffer.BUFFER_STORE_FORMAT_D16_XY_gfx80, [v2i32]
    ),
    LoadAndStore(
        buffer.BUFFER_LOAD_FORMAT_D16_XYZ_gfx80, buffer.BUFFER_STORE_FORMAT_D16_XYZ_gfx80, [v3i32]
    ),
    LoadAndStore(
        buffer.BUFFER_LOAD_FORMAT_D16_XYZW_gfx80, buffer.BUFFER_STORE_FORMAT_D16_XYZW_gfx80, [v4i32]
    ),
]
_TYPED = [
    LoadAndStore(buffer.TBUFFER_LOAD_FORMAT_X, buffer.TBUFFER_STORE_FORMAT_X, [f32, i32]),
    LoadAndStore(buffer.TBUFFER_LOAD_FORMAT_XY, buffer.TBUFFER_STORE_FORMAT_XY, [v2f32, v2i32]),
    LoadAndStore(buffer.TBUFFER_LOAD_FORMAT_XYZ, buffer.TBUFFER_STORE_FORMAT_XYZ, [v3f32, v3i32]),
    LoadAndStore(buffer.TBUFFER_LOAD_FORMAT_XYZW, buffer.TBUFFER_STORE_FORMAT_XYZW, [v4f32, v4i32]),
]
_TYPED_HALVES = [
    LoadAndStore(buffer.TBUFFER_LOAD_FORMAT_D16_X, buffer.TBUFFER_STORE_FORMAT_D16_X, [f16, i16]),
    LoadAndStore(
        buffer.TBUFFER_LOAD_FORMAT_D16_XY, buffer.TBUFFER_STORE_FORMAT_D16_XY, [v2f16, v2i16]
    ),
    LoadAndStore(buffer.TBUFFER_LOAD_FORMAT_D16_XYZ, buffer.TBUFFER_STORE_FORMAT_D16_XYZ, [v3f16]),
    LoadAndStore(
        buffer.TBUFFER_LOAD_FORMAT_D16_XYZW, buffer.TBUFFER_STORE_FORMAT_D16_XYZW, [v4f16, v4i16]
    ),
    LoadAndStore(
        buffer.TBUFFER_LOAD_FORMAT_D16_XY_gfx80, buffer.TBUFFER_STORE_FORMAT_D16_XY_gfx80, [v2i32]
    ),
    LoadAndStore(
        buffer.TBUFFER_LOAD_FORMAT_D16_XYZ_gfx80, buffer.TBUFFER_STORE_FORMAT_D16_XYZ_gfx80, [v3i32]
    ),
    LoadAndStore(
        buffer.TBUFFER_LOAD_FORMAT_D16_XYZW_gfx80,
        buffer.TBUFFER_STORE_FORMAT_D16_XYZW_gfx80,
        [v4i32],
    ),
]

LOAD_PATTERNS: list[Multiclass] = [
    Loading(nodes.buffer_load_ubyte, i32, buffer.BUFFER_LOAD_UBYTE),
    Loading(nodes.buffer_load_byte, i32, buffer.BUFFER_LOAD_SBYTE),
    Loading(nodes.buffer_load_ushort, i32, buffer.BUFFER_LOAD_USHORT),
    Loading(nodes.buffer_load_short, i32, buffer.BUFFER_LOAD_SSHORT),
]
STORE_PATTERNS: list[Multiclass] = [
    Storing(nodes.buffer_store_byte, i32, buffer.BUFFER_STORE_BYTE),
    Storing(nodes.buffer_store_short, i32, buffer.BUFFER_STORE_SHORT),
]
for _pairs, _load, _store in (
    (_WHOLE, nodes.buffer_load, nodes.buffer_store),
    (_COMPONENTS, nodes.buffer_load_format, nodes.buffer_store_format),
    (_HALVES, nodes.buffer_load_format_d16, nodes.buffer_store_format_d16),
):
    LOAD_PATTERNS += [Loading(_load, vt, pair.loads) for pair in _pairs for vt in pair.types]
    STORE_PATTERNS += [Storing(_store, vt, pair.stores) for pair in _pairs for vt in pair.types]

TYPED_PATTERNS = [
    TypedAccess(vt, pair.loads, pair.stores, halves=pair in _TYPED_HALVES)
    for pair in _TYPED + _TYPED_HALVES
    for vt in pair.types
]

ATOMIC_PATTERNS: list[Multiclass] = [
    Updating(nodes.buffer_atomic_swap, i32, buffer.BUFFER_ATOMIC_SWAP),
    Updating(nodes.buffer_atomic_add, i32, buffer.BUFFER_ATOMIC_ADD),
    Updating(nodes.buffer_atomic_sub, i32, buffer.BUFFER_ATOMIC_SUB),
    Updating(nodes.buffer_atomic_smin, i32, buffer.BUFFER_ATOMIC_SMIN),
    Updating(nodes.buffer_atomic_umin, i32, buffer.BUFFER_ATOMIC_UMIN),
    Updating(nodes.buffer_atomic_smax, i32, buffer.BUFFER_ATOMIC_SMAX),
    Updating(nodes.buffer_atomic_umax, i32, buffer.BUFFER_ATOMIC_UMAX),
    Updating(nodes.buffer_atomic_and, i32, buffer.BUFFER_ATOMIC_AND),
    Updating(nodes.buffer_atomic_or, i32, buffer.BUFFER_ATOMIC_OR),
    Updating(nodes.buffer_atomic_xor, i32, buffer.BUFFER_ATOMIC_XOR),
    Updating(nodes.buffer_atomic_inc, i32, buffer.BUFFER_ATOMIC_INC),
    Updating(nodes.buffer_atomic_dec, i32, buffer.BUFFER_ATOMIC_DEC),
    Swapping(i32, buffer.BUFFER_ATOMIC_CMPSWAP),
    Updating(nodes.buffer_atomic_swap, i64, buffer.BUFFER_ATOMIC_SWAP_X2),
    Updating(nodes.buffer_atomic_add, i64, buffer.BUFFER_ATOMIC_ADD_X2),
    Updating(nodes.buffer_atomic_sub, i64, buffer.BUFFER_ATOMIC_SUB_X2),
    Updating(nodes.buffer_atomic_smin, i64, buffer.BUFFER_ATOMIC_SMIN_X2),
    Updating(nodes.buffer_atomic_umin, i64, buffer.BUFFER_ATOMIC_UMIN_X2),
    Updating(nodes.buffer_atomic_smax, i64, buffer.BUFFER_ATOMIC_SMAX_X2),
    Updating(nodes.buffer_atomic_umax, i64, buffer.BUFFER_ATOMIC_UMAX_X2),
    Updating(nodes.buffer_atomic_and, i64, buffer.BUFFER_ATOMIC_AND_X2),
    Updating(nodes.buffer_atomic_or, i64, buffer.BUFFER_ATOMIC_OR_X2),
    Updating(nodes.buffer_atomic_xor, i64, buffer.BUFFER_ATOMIC_XOR_X2),
    Updating(nodes.buffer_atomic_inc, i64, buffer.BUFFER_ATOMIC_INC_X2),
    Updating(nodes.buffer_atomic_dec, i64, buffer.BUFFER_ATOMIC_DEC_X2),
    Swapping(i64, buffer.BUFFER_ATOMIC_CMPSWAP_X2),
    Updating(nodes.buffer_atomic_swap, f32, buffer.BUFFER_ATOMIC_SWAP),
    Updating(nodes.buffer_atomic_fmin, f32, buffer.BUFFER_ATOMIC_FMIN),
    Updating(nodes.buffer_atomic_fmax, f32, buffer.BUFFER_ATOMIC_FMAX),
    Updating(nodes.buffer_atomic_fmin, f64, buffer.BUFFER_ATOMIC_FMIN_X2),
    Updating(nodes.buffer_atomic_fmax, f64, buffer.BUFFER_ATOMIC_FMAX_X2),
    Updating(nodes.buffer_atomic_fadd, f32, buffer.BUFFER_ATOMIC_ADD_F32),
    Updating(nodes.buffer_atomic_fadd, v2f16, buffer.BUFFER_ATOMIC_PK_ADD_F16),
    Updating(nodes.buffer_atomic_fadd, f64, buffer.BUFFER_ATOMIC_ADD_F64),
    Updating(nodes.buffer_atomic_fmin, f64, buffer.BUFFER_ATOMIC_MIN_F64),
    Updating(nodes.buffer_atomic_fmax, f64, buffer.BUFFER_ATOMIC_MAX_F64),
    Updating(nodes.buffer_atomic_csub, i32, buffer.BUFFER_ATOMIC_CSUB),
    Updating(nodes.buffer_atomic_fadd, v2bf16, buffer.BUFFER_ATOMIC_PK_ADD_BF16),
]
