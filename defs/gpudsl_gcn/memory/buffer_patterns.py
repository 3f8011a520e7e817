"""Selection of the buffer nodes: each takes the cheapest mode that its address allows."""

from collections.abc import Callable, Iterator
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

from ..generations import CDNA3, GFX11
from ..legacy import Opcodes
from ..types import v3f16
from . import nodes
from .buffer import (
    BUFFER_LOADS,
    BUFFER_RETURNING_ATOMICS,
    BUFFER_STORES,
    TBUFFER_LOADS,
    TBUFFER_STORES,
    Modes,
)
from .buffer_shapes import Load, Mode, ReturningAtomic, Store
from .operands import OFF, ON, ZERO, CachePolicy

Word: TypeAlias = Value[i32]
Format: TypeAlias = Annotated[Imm[i32], InRange(0, 0x7F)]
Loads: TypeAlias = Modes[Load[ValueType, IntType]]
Stores: TypeAlias = Modes[Store[ValueType, IntType]]
Atomics: TypeAlias = Modes[ReturningAtomic[ValueType, IntType]]

_Place: TypeAlias = tuple[Value[v4i32], Word, Word, Word, Imm[i32]]


class Form(NamedTuple):
    """The operands of a node, and those of the instruction that they become."""

    mode: Mode
    place: _Place
    idxen: Imm[i1]
    operands: tuple[Value[IntType], Value[v4i32], Word, Imm[i32]]

    def settled(self, made: Rewrite) -> Rewrite:
        indexed = self.mode in (Mode.IDXEN, Mode.BOTHEN)
        reason = "an index is used whatever idxen says, which only keeps an index of 0 in use"
        return made.let(allow=[allow("pattern-unused-var", reason)]) if indexed else made


@operand
class Address:
    """The operands that every buffer node has."""

    rsrc: Value[v4i32]
    vindex: Word
    voffset: Word
    soffset: Word
    offset: Annotated[Imm[i32], InRange(0, 0xFFF)]
    policy: Imm[i32]
    idxen: Imm[i1]

    def forms(self) -> Iterator[Form]:
        index, offset = self.vindex, self.voffset
        for mode, vindex, voffset, idxen, vaddr in (
            (Mode.OFFSET, ZERO, ZERO, OFF, undef(Mode.OFFSET.vaddr)),
            (Mode.OFFEN, ZERO, offset, OFF, part(Mode.OFFEN.vaddr, offset)),
            (Mode.IDXEN, index, ZERO, self.idxen, part(Mode.IDXEN.vaddr, index)),
            (Mode.BOTHEN, index, offset, self.idxen, pack(Mode.BOTHEN.vaddr, index, offset)),
        ):
            place = self.rsrc, vindex, voffset, self.soffset, self.offset
            yield Form(mode, place, idxen, (vaddr, self.rsrc, self.soffset, self.offset))

    def cache(self, op: Opcodes, returning: bool = False) -> CachePolicy:
        """With those of the policy's bits that the instruction has on any processor."""

        def bit(n: int) -> Imm[i1]:
            return computed(i1, self.policy.bits(n))

        return CachePolicy(
            glc=ON if returning else bit(0),
            slc=bit(1),
            dlc=bit(2) if op.is_in(GFX11) else OFF,
            sc1=bit(4) if op.is_in(CDNA3) else OFF,
        )


@multiclass
class Loading(Multiclass, Generic[T]):
    node: Callable[[type[T], Value[v4i32], Word, Word, Word, Imm[i32], Imm[i32], Imm[i1]], Value[T]]
    vt: type[T]
    modes: Loads

    @pattern
    def select(self, at: Address) -> Iterator[Rewrite]:
        for form in at.forms():
            loaded = self.modes.by(form.mode)(*form.operands, cpol=at.cache(self.modes.op))
            matched = self.node(self.vt, *form.place, at.policy, form.idxen)
            yield form.settled(rewrite(matched, to=part(self.vt, loaded)))


@multiclass
class Storing(Multiclass, Generic[T]):
    node: Callable[[Value[T], Value[v4i32], Word, Word, Word, Imm[i32], Imm[i32], Imm[i1]], Effect]
    vt: type[T]
    modes: Stores

    @pattern
    def select(self, data: Value[T], at: Address) -> Iterator[Rewrite]:
        words = part(self.modes.vt, data)
        for form in at.forms():
            stored = self.modes.by(form.mode)(words, *form.operands, cpol=at.cache(self.modes.op))
            yield form.settled(
                rewrite(self.node(data, *form.place, at.policy, form.idxen), to=stored)
            )


@multiclass
class TypedAccess(Multiclass, Generic[T]):
    vt: type[T]
    loads: Loads
    stores: Stores
    halves: bool = False

    @pattern
    def select(self, data: Value[T], at: Address, format: Format) -> Iterator[Rewrite]:
        load = nodes.tbuffer_load_d16 if self.halves else nodes.tbuffer_load
        store = nodes.tbuffer_store_d16 if self.halves else nodes.tbuffer_store
        words, cache = part(self.stores.vt, data), at.cache(self.loads.op)
        for form in at.forms():
            matched = *form.place, format, at.policy, form.idxen
            loaded = self.loads.by(form.mode)(*form.operands, format, cache)
            stored = self.stores.by(form.mode)(words, *form.operands, format, cache)
            yield form.settled(rewrite(load(self.vt, *matched), to=part(self.vt, loaded)))
            yield form.settled(rewrite(store(data, *matched), to=stored))


@multiclass
class Updating(Multiclass, Generic[T]):
    node: Callable[
        [Value[T], Value[v4i32], Word, Word, Word, Imm[i32], Imm[i32], Imm[i1]], Value[T]
    ]
    vt: type[T]
    modes: Atomics

    @pattern
    def select(self, data: Value[T], at: Address) -> Iterator[Rewrite]:
        words, cache = part(self.modes.vt, data), at.cache(self.modes.op, returning=True)
        for form in at.forms():
            old = self.modes.by(form.mode)(words, *form.operands, cpol=cache)
            yield form.settled(
                rewrite(self.node(data, *form.place, at.policy, form.idxen), to=part(self.vt, old))
            )


@multiclass
class Swapping(Multiclass, Generic[I]):
    vt: type[I]
    modes: Atomics

    @pattern
    def select(self, src: Value[I], cmp: Value[I], at: Address) -> Iterator[Rewrite]:
        pair, cache = pack(self.modes.vt, src, cmp), at.cache(self.modes.op, returning=True)
        for form in at.forms():
            matched = nodes.buffer_atomic_cmpswap(src, cmp, *form.place, at.policy, form.idxen)
            old = self.modes.by(form.mode)(pair, *form.operands, cpol=cache)
            yield form.settled(rewrite(matched, to=part(self.vt, old)))


_WHOLE: dict[str, list[type[ValueType]]] = {
    "DWORD": [i32, f32, v2i16, v2f16],
    "DWORDX2": [v2i32, v2f32, v4i16, v4f16, i64, f64],
    "DWORDX3": [v3i32, v3f32],
    "DWORDX4": [v4i32, v4f32],
}
_COMPONENTS: dict[str, list[type[ValueType]]] = {
    "X": [f32, i32], "XY": [v2f32, v2i32], "XYZ": [v3f32, v3i32], "XYZW": [v4f32, v4i32]
}  # fmt: skip
# On gfx8 each component has a register of its own, so there the data are words.
_HALVES: dict[str, list[type[ValueType]]] = {
    "D16_X": [f16, i16], "D16_XY": [v2f16, v2i16], "D16_XYZ": [v3f16], "D16_XYZW": [v4f16, v4i16],
    "D16_XY_gfx80": [v2i32], "D16_XYZ_gfx80": [v3i32], "D16_XYZW_gfx80": [v4i32],
}  # fmt: skip

LOAD_PATTERNS: list[Multiclass] = [
    Loading(nodes.buffer_load_ubyte, i32, BUFFER_LOADS["BUFFER_LOAD_UBYTE"]),
    Loading(nodes.buffer_load_byte, i32, BUFFER_LOADS["BUFFER_LOAD_SBYTE"]),
    Loading(nodes.buffer_load_ushort, i32, BUFFER_LOADS["BUFFER_LOAD_USHORT"]),
    Loading(nodes.buffer_load_short, i32, BUFFER_LOADS["BUFFER_LOAD_SSHORT"]),
]
STORE_PATTERNS: list[Multiclass] = [
    Storing(nodes.buffer_store_byte, i32, BUFFER_STORES["BUFFER_STORE_BYTE"]),
    Storing(nodes.buffer_store_short, i32, BUFFER_STORES["BUFFER_STORE_SHORT"]),
]
for _prefix, _table, _load, _store in (
    ("", _WHOLE, nodes.buffer_load, nodes.buffer_store),
    ("FORMAT_", _COMPONENTS, nodes.buffer_load_format, nodes.buffer_store_format),
    ("FORMAT_", _HALVES, nodes.buffer_load_format_d16, nodes.buffer_store_format_d16),
):
    for _size, _types in _table.items():
        _loads = BUFFER_LOADS[f"BUFFER_LOAD_{_prefix}{_size}"]
        _stores = BUFFER_STORES[f"BUFFER_STORE_{_prefix}{_size}"]
        LOAD_PATTERNS += [Loading(_load, vt, _loads) for vt in _types]
        STORE_PATTERNS += [Storing(_store, vt, _stores) for vt in _types]

TYPED_PATTERNS = [
    TypedAccess(
        vt,
        TBUFFER_LOADS[f"TBUFFER_LOAD_FORMAT_{size}"],
        TBUFFER_STORES[f"TBUFFER_STORE_FORMAT_{size}"],
        halves=size in _HALVES,
    )
    for size, types in (_COMPONENTS | _HALVES).items()
    for vt in types
]


def _atomic(name: str) -> Atomics:
    return BUFFER_RETURNING_ATOMICS[f"BUFFER_ATOMIC_{name}"]


def _integers(vt: type[I], suffix: str) -> list[Multiclass]:
    return [
        Updating(nodes.buffer_atomic_swap, vt, _atomic(f"SWAP{suffix}")),
        Updating(nodes.buffer_atomic_add, vt, _atomic(f"ADD{suffix}")),
        Updating(nodes.buffer_atomic_sub, vt, _atomic(f"SUB{suffix}")),
        Updating(nodes.buffer_atomic_smin, vt, _atomic(f"SMIN{suffix}")),
        Updating(nodes.buffer_atomic_umin, vt, _atomic(f"UMIN{suffix}")),
        Updating(nodes.buffer_atomic_smax, vt, _atomic(f"SMAX{suffix}")),
        Updating(nodes.buffer_atomic_umax, vt, _atomic(f"UMAX{suffix}")),
        Updating(nodes.buffer_atomic_and, vt, _atomic(f"AND{suffix}")),
        Updating(nodes.buffer_atomic_or, vt, _atomic(f"OR{suffix}")),
        Updating(nodes.buffer_atomic_xor, vt, _atomic(f"XOR{suffix}")),
        Updating(nodes.buffer_atomic_inc, vt, _atomic(f"INC{suffix}")),
        Updating(nodes.buffer_atomic_dec, vt, _atomic(f"DEC{suffix}")),
        Swapping(vt, _atomic(f"CMPSWAP{suffix}")),
    ]


ATOMIC_PATTERNS = [
    *_integers(i32, ""),
    *_integers(i64, "_X2"),
    Updating(nodes.buffer_atomic_swap, f32, _atomic("SWAP")),
    Updating(nodes.buffer_atomic_fmin, f32, _atomic("FMIN")),
    Updating(nodes.buffer_atomic_fmax, f32, _atomic("FMAX")),
    Updating(nodes.buffer_atomic_fmin, f64, _atomic("FMIN_X2")),
    Updating(nodes.buffer_atomic_fmax, f64, _atomic("FMAX_X2")),
    Updating(nodes.buffer_atomic_fadd, f32, _atomic("ADD_F32")),
    Updating(nodes.buffer_atomic_fadd, v2f16, _atomic("PK_ADD_F16")),
    Updating(nodes.buffer_atomic_fadd, f64, _atomic("ADD_F64")),
    Updating(nodes.buffer_atomic_fmin, f64, _atomic("MIN_F64")),
    Updating(nodes.buffer_atomic_fmax, f64, _atomic("MAX_F64")),
    Updating(nodes.buffer_atomic_csub, i32, _atomic("CSUB")),
]
