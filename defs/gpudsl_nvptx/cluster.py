"""Clusters of blocks, their shared memory and their launch; and the fences between proxies."""

from functools import partial
from typing import Annotated, Generic, TypeAlias

from gpudsl import (
    Condition,
    Effect,
    Imm,
    InRange,
    Rewrite,
    Satisfies,
    T,
    address_space,
    const,
    i1,
    i32,
    i64,
    i128,
    instruction,
    let,
    no_pattern,
    node,
    pattern,
    rewrite,
)
from gpudsl.nodes import addrspacecast, load, store

from .atomics import FENCE_SC
from .behaviour.accesses import is_in
from .behaviour.transactions import nothing
from .classes.addresses import Rebased, Space
from .classes.atomic import Scope
from .classes.instructions import PTX, Act1, Act2, Op2, Unary
from .classes.intrinsics import Acting, Computes, Pointer, Signals, acting, pure
from .classes.operands import Reg
from .execution import SHARED_WINDOW
from .processors import FAMILY, PTX75, PTX80, PTX81, PTX86, SM70, SM90, SM100, SPECIFIC
from .registers import SCALARS, WORDS

CLUSTER = 7
"""The number in LLVM IR of the shared memory of all the cluster's blocks."""
PLAIN = address_space(CLUSTER), Condition("volatile", 0)


def cast(mnemonic: str, source: int, to: int) -> Unary[i64]:
    spaces = const(i32, source), const(i32, to)
    distance = SHARED_WINDOW if source == CLUSTER else -SHARED_WINDOW
    return Rebased(i64, mnemonic, lambda a: addrspacecast(i64, a, *spaces), distance)


@instruction
class ClusterLoad(PTX, Generic[T]):
    vt: type[T]
    bits: int
    asm = "ld.shared::cluster.b$bits $dst, $addr;"

    def pattern(self, addr: Pointer) -> Reg[T]:
        return load(self.vt, addr).where(*PLAIN)


@instruction
class ClusterStore(PTX, Generic[T]):
    vt: type[T]
    bits: int
    asm = "st.shared::cluster.b$bits $addr, $src;"

    def pattern(self, src: Reg[T], addr: Pointer) -> Effect:
        return store(src, addr).where(*PLAIN)


@instruction
class Explicit(PTX):
    """Tell whether the kernel was launched with a size for its clusters."""

    asm = "mov.pred $dst, %is_explicit_cluster;"
    description = __doc__

    def pattern(self) -> Reg[i1]:
        return pure("is_explicit_cluster").value(i1)


def in_space(space: str) -> Computes[i1, i64]:
    name = f"isspacep.{space}"
    return Computes(i1, i64, 1, name, pure(name.replace("::", "."), is_in(space)))


def signal(mnemonic: str, intrinsic: str = "") -> Signals:
    waits = mnemonic.startswith("barrier")
    return Signals(mnemonic, acting(intrinsic or mnemonic, None if waits else nothing))


ISSPACEP = {(space,): in_space(space) for space in ("global", "shared", "const", "local")}

with let(requires=[SM90]):
    ISSPACEP_cluster = in_space("shared::cluster")
    CVTA_CLUSTER = cast("cvta.shared::cluster.u64", CLUSTER, Space.GENERIC.number)
    CVTA_CLUSTER_to = cast("cvta.to.shared::cluster.u64", Space.GENERIC.number, CLUSTER)
    # A generic address serves every width, ordering and atomic, so selection takes that way.
    LD_CLUSTER = {vt: ClusterLoad(vt, vt.bits, selectable=False) for vt in SCALARS}
    ST_CLUSTER = {vt: ClusterStore(vt, vt.bits, selectable=False) for vt in SCALARS}
    MAPA = Op2[i64, Reg[i64], Reg[i32]]("mapa.u64", partial(pure("mapa").value, i64))
    MAPA_SHARED = Op2[i64, Reg[i64], Reg[i32]](
        "mapa.shared::cluster.u64", partial(pure("mapa.shared.cluster").value, i64)
    )
    GETCTARANK = Computes(i32, i64, 1, "getctarank.u64", pure("getctarank"))
    GETCTARANK_SHARED = Computes(
        i32, i64, 1, "getctarank.shared::cluster.u64", pure("getctarank.shared.cluster")
    )
    SREG_IS_EXPLICIT_CLUSTER = Explicit()

    CLUSTER_ARRIVE_ALIGNED = signal("barrier.cluster.arrive.aligned")
    CLUSTER_WAIT_ALIGNED = signal("barrier.cluster.wait.aligned")
    GRID_LAUNCH = signal("griddepcontrol.launch_dependents", "griddepcontrol.launch.dependents")
    GRID_WAIT = signal("griddepcontrol.wait")


@node(side_effects=True, intrinsic="llvm.nvvm.fence.sc.cluster")
class fence_sc_cluster(Effect): ...


@pattern
def fence_cluster() -> Rewrite:
    return rewrite(fence_sc_cluster(), to=FENCE_SC[Scope.CLUSTER]())


FENCE_ALIAS = signal("fence.proxy.alias").let(requires=[SM70, PTX75])

with let(requires=[SM90, PTX80]):
    CLUSTER_ARRIVE_RELAXED = signal("barrier.cluster.arrive.relaxed")
    CLUSTER_ARRIVE_RELAXED_ALIGNED = signal("barrier.cluster.arrive.relaxed.aligned")
    FENCE_MBARRIER_INIT = signal("fence.mbarrier_init.release.cluster")
    FENCE_ASYNC = signal("fence.proxy.async")
    FENCE_ASYNC_GLOBAL = signal("fence.proxy.async.global")
    FENCE_ASYNC_CTA = signal("fence.proxy.async.shared::cta", "fence.proxy.async.shared_cta")
    FENCE_ASYNC_CLUSTER = signal(
        "fence.proxy.async.shared::cluster", "fence.proxy.async.shared_cluster"
    )


def restricted(order: str, space: str, proxy: str = "") -> Signals:
    """A fence for the cluster that orders shared memory alone."""
    mnemonic = f"fence{proxy}.{order}.sync_restrict::shared::{space}.cluster"
    stem = f"fence{proxy.replace('::', '_')}.{order}"
    return signal(mnemonic, f"{stem}.sync_restrict.space.{space}.scope.cluster")


with let(requires=[SM90, PTX86]):
    FENCE_SHARED_ACQUIRE = restricted("acquire", "cluster")
    FENCE_SHARED_RELEASE = restricted("release", "cta")
    FENCE_ASYNC_ACQUIRE = restricted("acquire", "cluster", ".proxy.async::generic")
    FENCE_ASYNC_RELEASE = restricted("release", "cta", ".proxy.async::generic")


@instruction
class RemoteWrite(Acting, Generic[T]):
    """A write to another block's shared memory, whose bytes an mbarrier there counts."""

    vt: type[T]
    mnemonic: str
    asm = "$mnemonic $addr, $src, $barrier;"

    def pattern(self, addr: Pointer, src: Reg[T], barrier: Pointer) -> Effect:
        no_pattern()


_COUNTED = "shared::cluster.mbarrier::complete_tx::bytes"
_UPDATES = {
    "add": ("u32", "s32", "u64"), "min": ("u32", "s32"), "max": ("u32", "s32"), "inc": ("u32",),
    "dec": ("u32",), "and": ("b32",), "or": ("b32",), "xor": ("b32",),
}  # fmt: skip

with let(requires=[SM90, PTX81]):
    ST_ASYNC = {vt: RemoteWrite(vt, f"st.async.{_COUNTED}.b{vt.bits}") for vt in WORDS}
    RED_ASYNC = {
        (name, vt): RemoteWrite(
            i64 if vt == "u64" else i32, f"red.async.relaxed.cluster.{_COUNTED}.{name}.{vt}"
        )
        for name, types in _UPDATES.items()
        for vt in types
    }


def try_cancel(qualifier: str, word: str) -> Act2[Pointer, Pointer]:
    stem = "clusterlaunchcontrol.try_cancel.async"
    mnemonic = f"{stem}.shared::cta.mbarrier::complete_tx::bytes{qualifier}.b128"
    return Act2[Pointer, Pointer](mnemonic, acting(f"{stem}{word}.shared").effect)


_QUERY = "clusterlaunchcontrol.query_cancel"

with let(requires=[SM100]):
    TRY_CANCEL = try_cancel("", "")
    TRY_CANCEL_ALL = try_cancel(".multicast::cluster::all", ".multicast").let(requires=[FAMILY])
    IS_CANCELED = Computes(
        i1, i128, 1, f"{_QUERY}.is_canceled.pred.b128", pure(f"{_QUERY}.is_canceled")
    )
    FIRST_CANCELED = {
        (axis,): Computes(
            i32,
            i128,
            1,
            f"{_QUERY}.get_first_ctaid::{axis}.b32.b128",
            pure(f"{_QUERY}.get_first_ctaid.{axis}"),
        )
        for axis in "xyz"
    }

Budget: TypeAlias = Annotated[Imm[i32], InRange(24, 256), Satisfies(lambda n: n % 8 == 0)]
_SET = "setmaxnreg.{}.sync.aligned.u32"

with let(requires=[SPECIFIC]):
    SETMAXNREG = {
        (way,): Act1[Budget](_SET.format(way), acting(_SET.format(way), nothing).effect)
        for way in ("inc", "dec")
    }
