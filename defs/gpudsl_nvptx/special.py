"""Special registers."""

from collections.abc import Callable
from enum import Enum
from typing import Generic

from gpudsl import (
    I,
    Value,
    i32,
    i64,
    instruction,
    let,
    new_node,
    node,
    type_profile,
)

from .classes.instructions import PTX
from .classes.operands import Reg
from .processors import PTX41, SM90


@type_profile
class Reading(Value[I]):
    vt: type[I]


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


def special(name: str, vt: type[I], *, changes: bool = False, intrinsic: str = "") -> Read[I]:
    """One that `changes` while a thread runs is read each time, and in order."""
    intrinsic = f"llvm.nvvm.read.ptx.sreg.{intrinsic or name.replace('_', '.')}"
    op = new_node(
        Reading, f"read_{name.replace('.', '_')}", intrinsic=intrinsic, side_effects=changes
    )
    return Read(vt, f"%{name}", op)


class Axis(Enum):
    X, Y, Z = "x", "y", "z"


def xyz(name: str) -> dict[Axis, Read[i32]]:
    return {axis: special(f"{name}.{axis.value}", i32) for axis in Axis}


SREG_TID = xyz("tid")
SREG_NTID = xyz("ntid")
SREG_CTAID = xyz("ctaid")
SREG_NCTAID = xyz("nctaid")
SREG_LANEID = special("laneid", i32)
SREG_NWARPID = special("nwarpid", i32)
SREG_NSMID = special("nsmid", i32)
SREG_GRIDID = special("gridid", i32)
SREG_LANEMASK_EQ = special("lanemask_eq", i32)
SREG_LANEMASK_LE = special("lanemask_le", i32)
SREG_LANEMASK_LT = special("lanemask_lt", i32)
SREG_LANEMASK_GE = special("lanemask_ge", i32)
SREG_LANEMASK_GT = special("lanemask_gt", i32)

SREG_WARPID = special("warpid", i32, changes=True)
SREG_SMID = special("smid", i32, changes=True)
SREG_CLOCK = special("clock", i32, changes=True)
SREG_CLOCK64 = special("clock64", i64, changes=True)
SREG_GLOBALTIMER = special("globaltimer", i64, changes=True)
SREG_GLOBALTIMER_LO = special("globaltimer_lo", i32, changes=True)
SREG_PM = {n: special(f"pm{n}", i32, changes=True) for n in range(4)}

with let(requires=[PTX41]):
    SREG_TOTAL_SMEM_SIZE = special("total_smem_size", i32, intrinsic="total_smem_size")
    SREG_DYNAMIC_SMEM_SIZE = special("dynamic_smem_size", i32, intrinsic="dynamic_smem_size")

with let(requires=[SM90]):
    SREG_CLUSTERID = xyz("clusterid")
    SREG_NCLUSTERID = xyz("nclusterid")
    SREG_CLUSTER_CTAID = xyz("cluster_ctaid")
    SREG_CLUSTER_NCTAID = xyz("cluster_nctaid")
    SREG_CLUSTER_CTARANK = special("cluster_ctarank", i32)
    SREG_CLUSTER_NCTARANK = special("cluster_nctarank", i32)


@node(intrinsic="llvm.nvvm.read.ptx.sreg.warpsize")
class read_warpsize(Reading[I]):
    """The number of threads in a warp, which PTX has as a constant."""


SREG_WARPSIZE = Read(i32, "WARP_SZ", read_warpsize)
