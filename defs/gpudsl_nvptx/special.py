"""Special registers."""

from collections.abc import Callable
from enum import Enum
from typing import Generic

from gpudsl import (
    I,
    Value,
    const,
    i32,
    i64,
    instruction,
    let,
    new_node,
    node,
    type_profile,
)
from gpudsl.behaviour import no_behaviour, read, routine, write

from .classes.instructions import PTX
from .classes.operands import Reg
from .execution import SPECIAL, WARP
from .processors import PTX41, PTX81, SM90


@type_profile
class Reading(Value[I]):
    vt: type[I]


@routine(ambient=True)
def special_register(vt: type[I], name: str) -> Value[I]:
    return read(vt, SPECIAL[(*name.split("."),)])


@instruction
class Read(PTX, Generic[I]):
    """The value of a special register."""

    vt: type[I]
    register: str
    op: Callable[[type[I]], Value[I]]
    asm = "mov.u$bits $dst, $register;"

    @property
    def bits(self) -> int:
        return self.vt.bits

    def pattern(self) -> Reg[I]:
        return self.op(self.vt)

    def behaviour(self, dst: Reg[I]) -> None:
        name = self.register.removeprefix("%")
        if name != "WARP_SZ" and (*name.split("."),) not in SPECIAL:
            no_behaviour()
        write(dst, const(self.vt, WARP) if name == "WARP_SZ" else special_register(self.vt, name))


def special(
    name: str, what: str, vt: type[I], *, changes: bool = False, intrinsic: str = ""
) -> Read[I]:
    """One that `changes` while a thread runs is read each time, and in order."""
    intrinsic = f"llvm.nvvm.read.ptx.sreg.{intrinsic or name.replace('_', '.')}"
    op = new_node(
        Reading, f"read_{name.replace('.', '_')}", intrinsic=intrinsic, side_effects=changes
    )
    return Read(vt, f"%{name}", op, description=f"Read {what}.")


class Axis(Enum):
    X, Y, Z = "x", "y", "z"
    W = "w"
    """Unused, and always 0."""


def xyz(name: str, what: str) -> dict[Axis, Read[i32]]:
    along = {axis: f"{what}, along {axis.value}" for axis in Axis}
    along[Axis.W] = f"the unused fourth component of {what}"
    return {axis: special(f"{name}.{axis.value}", along[axis], i32) for axis in Axis}


def lanemask(relation: str, lanes: str) -> Read[i32]:
    return special(f"lanemask_{relation}", f"a mask of the lanes {lanes} this thread's", i32)


def size(name: str, what: str) -> Read[i32]:
    return special(f"{name}_smem_size", f"the bytes of {what}", i32, intrinsic=f"{name}_smem_size")


SREG_TID = xyz("tid", "the thread's index in its block")
SREG_NTID = xyz("ntid", "the number of threads in a block")
SREG_CTAID = xyz("ctaid", "the block's index in the grid")
SREG_NCTAID = xyz("nctaid", "the number of blocks in the grid")
SREG_LANEID = special("laneid", "the thread's lane in its warp", i32)
SREG_NWARPID = special("nwarpid", "how many warp numbers there are", i32)
SREG_NSMID = special("nsmid", "how many multiprocessor numbers there are", i32)
SREG_GRIDID = special("gridid", "the number of this launch in its context", i32)
SREG_LANEMASK_EQ = lanemask("eq", "equal to")
SREG_LANEMASK_LE = lanemask("le", "up to")
SREG_LANEMASK_LT = lanemask("lt", "below")
SREG_LANEMASK_GE = lanemask("ge", "at or above")
SREG_LANEMASK_GT = lanemask("gt", "above")
SREG_ENV = {n: special(f"envreg{n}", f"value {n} that the driver sets", i32) for n in range(32)}

SREG_WARPID = special(
    "warpid", "the number of the warp's slot, which may change", i32, changes=True
)
SREG_SMID = special("smid", "the multiprocessor's number, which may change", i32, changes=True)
SREG_CLOCK = special("clock", "the low half of the cycle counter", i32, changes=True)
SREG_CLOCK64 = special("clock64", "the cycle counter", i64, changes=True)
SREG_GLOBALTIMER = special("globaltimer", "the time in nanoseconds", i64, changes=True)
SREG_GLOBALTIMER_LO = special("globaltimer_lo", "the time's low half", i32, changes=True)
SREG_PM = {n: special(f"pm{n}", f"performance counter {n}", i32, changes=True) for n in range(4)}

with let(requires=[PTX41]):
    SREG_TOTAL_SMEM_SIZE = size("total", "the block's static and dynamic shared memory")
    SREG_DYNAMIC_SMEM_SIZE = size("dynamic", "the shared memory that the launch asked for")

with let(requires=[SM90]):
    SREG_CLUSTERID = xyz("clusterid", "the cluster's index in the grid")
    SREG_NCLUSTERID = xyz("nclusterid", "the number of clusters in the grid")
    SREG_CLUSTER_CTAID = xyz("cluster_ctaid", "the block's index in its cluster")
    SREG_CLUSTER_NCTAID = xyz("cluster_nctaid", "the number of blocks in a cluster")
    SREG_CLUSTER_CTARANK = special("cluster_ctarank", "the block's rank in its cluster", i32)
    SREG_CLUSTER_NCTARANK = special("cluster_nctarank", "how many blocks a cluster has", i32)

with let(requires=[SM90, PTX81]):
    SREG_AGGR_SMEM_SIZE = size("aggr", "the block's shared memory, with what the system reserves")


@node(intrinsic="llvm.nvvm.read.ptx.sreg.warpsize")
class read_warpsize(Reading[I]):
    """The number of threads in a warp, which PTX has as a constant."""


SREG_WARPSIZE = Read(i32, "WARP_SZ", read_warpsize, description="Read the size of a warp.")
