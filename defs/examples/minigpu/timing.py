"""What each instruction costs. The core is made up, and so are these figures.

It issues two instructions in a cycle, in order, and waits for every result by itself.
"""

from gpudsl import Flag
from gpudsl.pipeline import Cost, ExecutionUnit, IssueWidth, instructions

from .classes import CompareFloats, Load, Named, Store, Trap
from .instructions import (
    FADD,
    FDIV,
    FMA,
    FMUL,
    FSQRT,
    FSUB,
    FTOI,
    FTOU,
    ITOF,
    MUL,
    MULHU,
    MULI,
    UTOF,
)

DUAL_ISSUE = IssueWidth(2)

ALU = ExecutionUnit("integer arithmetic", count=2)
MULTIPLIER = ExecutionUnit("integer products")
FPU = ExecutionUnit("float arithmetic")
DIVIDER = ExecutionUnit("float quotients and roots, one at a time")
MEMORY = ExecutionUnit("loads and stores")
SEQUENCER = ExecutionUnit("branches and calls")

PRODUCTS = Cost(instructions(MUL, MULI, MULHU), latency=3, occupies=[MULTIPLIER])
FLOATS = Cost(instructions(FADD, FSUB, FMUL, FMA), latency=4, occupies=[FPU])
CONVERSIONS = Cost(instructions(ITOF, UTOF, FTOI, FTOU, CompareFloats), latency=2, occupies=[FPU])
QUOTIENTS = Cost(instructions(FDIV, FSQRT), latency=12, occupies={DIVIDER: 10})
LOADS = Cost(Load, latency=4, occupies=[MEMORY])
STORES = Cost(Store, latency=1, occupies=[MEMORY])
CONTROL = Cost(instructions(Flag.Branch, Flag.Call, Trap), latency=1, occupies=[SEQUENCER])
INTEGERS = Cost(Named, latency=1, occupies=[ALU])
