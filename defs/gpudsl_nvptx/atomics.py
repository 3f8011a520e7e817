"""Atomics and fences."""

from collections.abc import Iterator

from gpudsl import (
    Condition,
    Effect,
    Rewrite,
    bf16,
    f16,
    f32,
    f64,
    i16,
    i32,
    i64,
    let,
    new_node,
    pattern,
    rewrite,
    type_profile,
    v2f16,
)
from gpudsl.nodes import (
    atomic_fence,
    atomic_load_add,
    atomic_load_and,
    atomic_load_fadd,
    atomic_load_max,
    atomic_load_min,
    atomic_load_or,
    atomic_load_udec_wrap,
    atomic_load_uinc_wrap,
    atomic_load_umax,
    atomic_load_umin,
    atomic_load_xor,
    atomic_swap,
)

from .classes.addresses import Register32, Register64, Register64Plus, Space
from .classes.atomic import (
    NOT_VOLATILE,
    SCOPES,
    SYNCHRONISING,
    VOLATILE,
    Atom,
    DeviceLoad,
    DeviceStore,
    Order,
    OrderedAccess,
    Scope,
    VolatileAccess,
    scoped,
    stated,
)
from .classes.instructions import Act0
from .classes.swaps import CompareAndSwap, OrderedSwaps
from .memory import LD, ST
from .processors import PTX62, PTX63, PTX82, PTX86, SM60, SM70, SM90
from .registers import FLOATS, INTEGERS, WORDS, v2bf16

ATOM_ADD = {vt: Atom(vt, f"add.u{vt.bits}", atomic_load_add) for vt in WORDS}
ATOM_AND = {vt: Atom(vt, f"and.b{vt.bits}", atomic_load_and) for vt in WORDS}
ATOM_OR = {vt: Atom(vt, f"or.b{vt.bits}", atomic_load_or) for vt in WORDS}
ATOM_XOR = {vt: Atom(vt, f"xor.b{vt.bits}", atomic_load_xor) for vt in WORDS}
ATOM_MIN_S = {vt: Atom(vt, f"min.s{vt.bits}", atomic_load_min) for vt in WORDS}
ATOM_MAX_S = {vt: Atom(vt, f"max.s{vt.bits}", atomic_load_max) for vt in WORDS}
ATOM_MIN_U = {vt: Atom(vt, f"min.u{vt.bits}", atomic_load_umin) for vt in WORDS}
ATOM_MAX_U = {vt: Atom(vt, f"max.u{vt.bits}", atomic_load_umax) for vt in WORDS}
ATOM_EXCH = {vt: Atom(vt, f"exch.b{vt.bits}", atomic_swap) for vt in WORDS}
ATOM_INC = Atom(i32, "inc.u32", atomic_load_uinc_wrap)
ATOM_DEC = Atom(i32, "dec.u32", atomic_load_udec_wrap)

ATOM_ADD_f16 = Atom(f16, "add.noftz.f16", atomic_load_fadd).let(requires=[SM70, PTX63])
ATOM_ADD_v2f16 = Atom(v2f16, "add.noftz.f16x2", atomic_load_fadd).let(requires=[SM60, PTX62])
ATOM_ADD_bf16 = Atom(bf16, "add.noftz.bf16", atomic_load_fadd).let(requires=[SM90])
ATOM_ADD_v2bf16 = Atom(v2bf16, "add.noftz.bf16x2", atomic_load_fadd).let(requires=[SM90])
ATOM_ADD_f32 = Atom(f32, "add.f32", atomic_load_fadd)
ATOM_ADD_f64 = Atom(f64, "add.f64", atomic_load_fadd).let(requires=[SM60])

INT_PTX_ATOM_CAS_GEN_32 = CompareAndSwap(i32, Space.GENERIC)
INT_PTX_ATOM_CAS_GEN_64 = CompareAndSwap(i64, Space.GENERIC)
INT_PTX_ATOM_CAS_G_32 = CompareAndSwap(i32, Space.GLOBAL)
INT_PTX_ATOM_CAS_G_64 = CompareAndSwap(i64, Space.GLOBAL)
INT_PTX_ATOM_CAS_S_32 = CompareAndSwap(i32, Space.SHARED)
INT_PTX_ATOM_CAS_S_64 = CompareAndSwap(i64, Space.SHARED)

ANY_ORDER = stated(Order.RELAXED, *SYNCHRONISING)
_STRONGER = [how for how in ANY_ORDER if (how.order, how.scope) != (Order.RELAXED, Scope.GPU)]

with let(requires=[SM60]):
    ATOM_CAS = {vt: OrderedSwaps(vt, _STRONGER + scoped(Scope.CTA, Scope.SYS)) for vt in WORDS}

with let(requires=[SM70]):
    ATOM_CAS_i16 = OrderedSwaps(i16, ANY_ORDER).let(requires=[PTX63])
    ORDERED = {vt: OrderedAccess(vt, Register64) for vt in (*INTEGERS, *FLOATS)}
    ORDERED32 = {vt: OrderedAccess(vt, Register32) for vt in (*INTEGERS, *FLOATS)}
    ORDERED_AT = {vt: OrderedAccess(vt, Register64Plus) for vt in INTEGERS}

with let(requires=[SM70, PTX82], complexity=1):
    LD_MMIO = {vt: DeviceLoad(vt, f"b{vt.bits}") for vt in (*INTEGERS, *FLOATS)}
    ST_MMIO = {vt: DeviceStore(vt, f"b{vt.bits}") for vt in (*INTEGERS, *FLOATS)}

ATOMIC_VOLATILE = {vt: VolatileAccess(LD[vt], ST[vt], VOLATILE) for vt in LD}

SEQUENTIAL, PAIRED = Condition("ordering", 7), Condition("ordering", 4, 5, 6)


def fence(kind: str, ordering: Condition, scope: Scope) -> Act0:
    mnemonic = f"fence.{kind}{scope.spelling}"
    return Act0(mnemonic, lambda: atomic_fence().where(ordering, scope.asked), requires=scope.needs)


FENCE_SC = {scope: fence("sc", SEQUENTIAL, scope) for scope in SCOPES}
FENCE_ACQ_REL = {scope: fence("acq_rel", PAIRED, scope) for scope in SCOPES}

with let(requires=[SM90, PTX86], complexity=1):
    FENCE_ACQUIRE = {scope: fence("acquire", Condition("ordering", 4), scope) for scope in SCOPES}
    FENCE_RELEASE = {scope: fence("release", Condition("ordering", 5), scope) for scope in SCOPES}


@type_profile
class Fencing(Effect):
    def behaviour(self) -> None:
        """Every access is seen at once."""


def membar(level: str) -> Act0:
    op = new_node(
        Fencing, f"membar_{level}", side_effects=True, intrinsic=f"llvm.nvvm.membar.{level}"
    )
    return Act0(f"membar.{level}", op)


MEMBAR_CTA = membar("cta")
MEMBAR_GL = membar("gl")
MEMBAR_SYS = membar("sys")


with let(requires=[~SM70]):
    # Before there was a memory model, a relaxed access was a volatile one.
    RELAXED = {vt: VolatileAccess(LD[vt], ST[vt], NOT_VOLATILE) for vt in LD}

    @pattern
    def fence_as_membar() -> Iterator[Rewrite]:
        yield rewrite(atomic_fence().where(Scope.CTA.asked), to=MEMBAR_CTA())
        yield rewrite(atomic_fence().where(Scope.GPU.asked), to=MEMBAR_GL())
        yield rewrite(atomic_fence().where(Scope.SYS.asked), to=MEMBAR_SYS())
