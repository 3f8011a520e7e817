"""Units, costs, counters and wait states: the rows of a target's tables of timing and hazards."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import TypeAlias

from gpudsl.lang.bits import Bits, Field
from gpudsl.lang.definitions import Definition
from gpudsl.lang.features import Need, Parameter
from gpudsl.lang.groups import GroupMember, InstructionGroup, RegisterAccess
from gpudsl.lang.instructions import Instruction
from gpudsl.lang.registers import Register
from gpudsl.model.pipeline import Overlap

Figure: TypeAlias = int | Parameter[int]
"""A number, or a parameter that each generation sets."""
Counts: TypeAlias = Callable[..., Mapping["Counter", Bits]]
"""From operands as `Bits`, and perhaps `cpu: Features`, the bits that hold each count."""


@dataclass(frozen=True, eq=False)
class PipelineRule(Definition):
    """A row that holds on the processors that meet `requires`, and that of a `let` around it."""

    requires: Sequence[Need] = field(default=(), kw_only=True)


@dataclass(frozen=True, eq=False)
class ExecutionUnit(Definition):
    """Something that instructions occupy, of which there are `count`. TableGen's ProcResource."""

    description: str = ""
    count: int = 1


@dataclass(frozen=True, eq=False)
class IssueWidth(PipelineRule):
    """How many issue slots a cycle has. Without this row it has one."""

    slots: Figure


@dataclass(frozen=True, eq=False)
class Cost(PipelineRule):
    """What some instructions take. The first row that has an instruction gives its cost.

    TableGen's SchedWrite, with its WriteRes and InstRW.

        DIVISION = Cost(Divide, latency=12, occupies={DIVIDER: 8})
    """

    of: GroupMember
    latency: Figure
    """Cycles from its issue until its results can be read."""
    occupies: Sequence[ExecutionUnit] | Mapping[ExecutionUnit, Figure] = ()
    """Units, for one cycle each or for so many."""
    _: KW_ONLY
    slots: Figure = 1
    """The issue slots that it takes: TableGen's NumMicroOps."""
    results: Mapping[str, Figure] = field(default_factory=dict)
    """The results that have a latency of their own, by their operands' names."""


@dataclass(frozen=True, eq=False)
class Counter(Definition):
    """A count of unfinished instructions, for which a program must wait by itself."""

    description: str = ""


@dataclass(frozen=True, eq=False)
class Queue(Definition):
    """Instructions that raise one counter, and that finish in the order of their issue."""

    counter: Counter


@dataclass(frozen=True, eq=False)
class Raises(PipelineRule):
    """Instructions that raise a counter. Of one counter's rows, the first that fits holds.

    With a `Queue` they finish in order, and with a `Counter` in any order. A group holds its
    results until it has finished, and an access holds its registers.

        Raises(LOADS, IN_ORDER)
        Raises(STORES.reads("data"), EXPCNT)
    """

    who: GroupMember | RegisterAccess
    counter: Counter | Queue
    _: KW_ONLY
    blocks: Sequence[InstructionGroup | RegisterAccess] = ()
    """What must wait for a held register. By default any write, and any read of a result."""
    replaced_by: InstructionGroup | None = None
    """Instructions that may write a held register at once, which ends the hold."""


@dataclass(frozen=True, eq=False)
class Waits(PipelineRule):
    """An instruction that does nothing but wait until counters are down to its operands' values.

    A count with all its bits set is no wait, and is the most that the counter can hold.

        Waits(WAIT, lambda count: {LOADS: count(3, 0), STORES: count(7, 4)})
    """

    instruction: Instruction
    counts: Counts | Sequence[Counter]
    """Or the counters that it always brings to 0."""


@dataclass(frozen=True, eq=False)
class Drains(PipelineRule):
    """Instructions that have work of their own, and wait for counters before they do it."""

    who: GroupMember | RegisterAccess
    counts: Counts | Sequence[Counter]


@dataclass(frozen=True, eq=False)
class Filler(PipelineRule):
    """An instruction that gives wait states, and that is inserted where they are missing.

    Filler(NOP, lambda count: count + 1)
    """

    instruction: Instruction
    states: Callable[..., Field] | None = None
    """From one of its operands. By default it is one wait state, as any instruction is."""
    _: KW_ONLY
    operands: Mapping[str, Register | int] = field(default_factory=dict)
    """The others with which it is inserted."""


@dataclass(frozen=True, eq=False)
class WaitStates(PipelineRule):
    """So many wait states must lie between one instruction and a later one.

    If both are accesses, the rule holds where their registers overlap.

        WaitStates(VALU.writes(SGPR), LOAD.reads(), 5, "VALU writes an SGPR that a load reads")
    """

    first: GroupMember | RegisterAccess
    second: GroupMember | RegisterAccess
    states: Figure
    description: str
    _: KW_ONLY
    overlap: Overlap | None = None
    """Only where the registers are the `same`, or overlap in part, or even if `unrelated`."""
    same_instruction: bool | None = None
    """Only where both are one instruction of the target, or only where they are not."""
    counting: InstructionGroup | None = None
    """The instructions that are wait states here, if not all are."""
    lapses: Mapping[InstructionGroup, int] = field(default_factory=dict)
    """So many instructions of one of these groups end the hazard too."""
    counter: Counter | None = None
    """So does a wait until this counter is 0, which is then what mends it."""


class Untracked(Definition):
    """Registers through which no value passes, such as one that always reads as zero."""

    def __init__(self, *registers: Register) -> None:
        self.registers = registers
