"""The nodes for buffers, the scalar cache and addresses of symbols, as LLVM's back end has them."""

from typing import Generic

from gpudsl import Effect, F, I, Imm, T, Value, i1, i16, i32, i64, iPTR, node, type_profile, v4i32


@type_profile
class BufferLoad(Value[T]):
    """The address is the descriptor's base + vindex * its stride + voffset + soffset + offset."""

    result: type[T]
    rsrc: Value[v4i32]
    vindex: Value[i32]
    voffset: Value[i32]
    soffset: Value[i32]
    offset: Imm[i32]
    cachepolicy: Imm[i32]
    """Bit 0 is glc, 1 is slc, 2 is dlc and 4 is sc1."""
    idxen: Imm[i1]


@type_profile
class BufferStore(Effect, Generic[T]):
    vdata: Value[T]
    rsrc: Value[v4i32]
    vindex: Value[i32]
    voffset: Value[i32]
    soffset: Value[i32]
    offset: Imm[i32]
    cachepolicy: Imm[i32]
    idxen: Imm[i1]


@type_profile
class TypedBufferLoad(Value[T]):
    result: type[T]
    rsrc: Value[v4i32]
    vindex: Value[i32]
    voffset: Value[i32]
    soffset: Value[i32]
    offset: Imm[i32]
    format: Imm[i32]
    cachepolicy: Imm[i32]
    idxen: Imm[i1]


@type_profile
class TypedBufferStore(Effect, Generic[T]):
    vdata: Value[T]
    rsrc: Value[v4i32]
    vindex: Value[i32]
    voffset: Value[i32]
    soffset: Value[i32]
    offset: Imm[i32]
    format: Imm[i32]
    cachepolicy: Imm[i32]
    idxen: Imm[i1]


@type_profile
class BufferAtomic(Value[T]):
    """It yields what memory held."""

    vdata: Value[T]
    rsrc: Value[v4i32]
    vindex: Value[i32]
    voffset: Value[i32]
    soffset: Value[i32]
    offset: Imm[i32]
    cachepolicy: Imm[i32]
    idxen: Imm[i1]


@node(may_load=True, may_store=True)
class buffer_atomic_cmpswap(Value[I]):
    """Stores `src` if memory holds `cmp`, and yields what it held."""

    src: Value[I]
    cmp: Value[I]
    rsrc: Value[v4i32]
    vindex: Value[i32]
    voffset: Value[i32]
    soffset: Value[i32]
    offset: Imm[i32]
    cachepolicy: Imm[i32]
    idxen: Imm[i1]


@node(may_load=True)
class sbuffer_load(Value[T]):
    """A load through the scalar cache, at an offset in bytes."""

    result: type[T]
    rsrc: Value[v4i32]
    offset: Value[i32]
    cachepolicy: Imm[i32]


@node(may_load=True, may_store=True)
class ds_ordered_count(Value[i32]):
    value: Value[i32]
    offset: Imm[i16]


@node(may_load=True, may_store=True)
class global_atomic_fadd_noret(Effect, Generic[F]):
    """Adds to a float in global memory, and yields nothing."""

    address: Value[i64]
    vdata: Value[F]


@node()
class pc_add_rel_offset(Value[iPTR]):
    """The program counter plus a symbol's distance from it, which is given in halves."""

    low: Value[iPTR]
    high: Value[iPTR]


@node()
class lds(Value[I]):
    """The address of a symbol in the local data share, where pointers are narrower."""

    symbol: Value[I]


# fmt: off
@node(may_load=True)
class buffer_load(BufferLoad[T]): ...  # whole words
@node(may_load=True)
class buffer_load_ubyte(BufferLoad[I]): ...  # a byte, zero-extended
@node(may_load=True)
class buffer_load_byte(BufferLoad[I]): ...  # a byte, sign-extended
@node(may_load=True)
class buffer_load_ushort(BufferLoad[I]): ...  # 16 bits, zero-extended
@node(may_load=True)
class buffer_load_short(BufferLoad[I]): ...  # 16 bits, sign-extended
@node(may_load=True)
class buffer_load_format(BufferLoad[T]): ...  # components, converted from the descriptor's format
@node(may_load=True)
class buffer_load_format_d16(BufferLoad[T]): ...  # components, converted to 16 bits each
@node(may_load=True)
class tbuffer_load(TypedBufferLoad[T]): ...  # components, converted from the format given
@node(may_load=True)
class tbuffer_load_d16(TypedBufferLoad[T]): ...  # components, converted to 16 bits each

@node(may_store=True)
class buffer_store(BufferStore[T]): ...  # whole words
@node(may_store=True)
class buffer_store_byte(BufferStore[I]): ...  # the low byte
@node(may_store=True)
class buffer_store_short(BufferStore[I]): ...  # the low 16 bits
@node(may_store=True)
class buffer_store_format(BufferStore[T]): ...  # components, converted to the descriptor's format
@node(may_store=True)
class buffer_store_format_d16(BufferStore[T]): ...  # components, converted from 16 bits each
@node(may_store=True)
class tbuffer_store(TypedBufferStore[T]): ...  # components, converted to the format given
@node(may_store=True)
class tbuffer_store_d16(TypedBufferStore[T]): ...  # components, converted from 16 bits each

@node(may_load=True, may_store=True)
class buffer_atomic_swap(BufferAtomic[T]): ...
@node(may_load=True, may_store=True)
class buffer_atomic_add(BufferAtomic[I]): ...
@node(may_load=True, may_store=True)
class buffer_atomic_sub(BufferAtomic[I]): ...
@node(may_load=True, may_store=True)
class buffer_atomic_smin(BufferAtomic[I]): ...
@node(may_load=True, may_store=True)
class buffer_atomic_umin(BufferAtomic[I]): ...
@node(may_load=True, may_store=True)
class buffer_atomic_smax(BufferAtomic[I]): ...
@node(may_load=True, may_store=True)
class buffer_atomic_umax(BufferAtomic[I]): ...
@node(may_load=True, may_store=True)
class buffer_atomic_and(BufferAtomic[I]): ...
@node(may_load=True, may_store=True)
class buffer_atomic_or(BufferAtomic[I]): ...
@node(may_load=True, may_store=True)
class buffer_atomic_xor(BufferAtomic[I]): ...
@node(may_load=True, may_store=True)
class buffer_atomic_inc(BufferAtomic[I]): ...  # counts up, and wraps to 0 after the data
@node(may_load=True, may_store=True)
class buffer_atomic_dec(BufferAtomic[I]): ...  # counts down, and wraps to the data after 0
@node(may_load=True, may_store=True)
class buffer_atomic_csub(BufferAtomic[I]): ...  # subtracts, but not below 0
@node(may_load=True, may_store=True)
class buffer_atomic_fadd(BufferAtomic[F]): ...
@node(may_load=True, may_store=True)
class buffer_atomic_fmin(BufferAtomic[F]): ...
@node(may_load=True, may_store=True)
class buffer_atomic_fmax(BufferAtomic[F]): ...
# fmt: on
