"""The language of timing and hazards: what instructions cost, and what must wait for them.

    ALU = ExecutionUnit("the arithmetic unit")
    ARITHMETIC = Cost(Binary, latency=2, occupies=[ALU])
    PENDING = Counter("loads that have not returned")
    LOADS = Raises(Load, PENDING)
    WAITING = Waits(WAIT, lambda count: {PENDING: count(3, 0)})

`gpudsl.timing` has the tools that read these tables.
"""

from gpudsl.lang.groups import (
    MAY_LOAD,
    MAY_STORE,
    InstructionGroup,
    Marks,
    RegisterAccess,
    instructions,
    those,
)
from gpudsl.lang.pipeline import (
    Cost,
    Counter,
    Drains,
    ExecutionUnit,
    Filler,
    IssueWidth,
    Queue,
    Raises,
    Untracked,
    Waits,
    WaitStates,
)

__all__ = [
    "Cost", "Counter", "Drains", "ExecutionUnit", "Filler", "InstructionGroup", "IssueWidth",
    "Marks", "Queue", "Raises", "RegisterAccess", "Untracked", "WaitStates", "Waits",
    "MAY_LOAD", "MAY_STORE", "instructions", "those",
]  # fmt: skip
