"""How long instructions take, and what a program must wait for."""

from __future__ import annotations

from typing import Literal, TypeAlias

from gpudsl.diagnostics import Source
from gpudsl.model.expr import Expr
from gpudsl.model.record import Record
from gpudsl.model.registers import Requires

MAX_FIGURE = 1 << 16
"""Of cycles, slots or wait states."""
MAX_COUNT_BITS = 10

AccessMode: TypeAlias = Literal["reads", "writes", "touches", "overwrites", "names"]
Overlap: TypeAlias = Literal["same", "partial", "unrelated"]


class GroupPart(Record, frozen=True):
    """Instructions, by their opcodes, which are in a group where a condition on operands holds."""

    opcodes: tuple[int, ...]
    """The `opcode` of each instruction."""
    when: Expr = 1
    """The condition, over an instruction's fields. 1 always holds."""


class AccessRow(Record, frozen=True):
    """Some registers that the instructions of a group read or write."""

    group: int
    """An index into `Pipeline.groups`."""
    mode: AccessMode | None = None
    """None stands for the instruction itself, whatever its registers."""
    operands: tuple[str, ...] = ()
    """Only the registers in these operands, if any are named."""
    registers: tuple[str, ...] = ()
    """Names of registers: see `classes`."""
    classes: tuple[str, ...] = ()
    """Only these registers and those of these classes, if any are named."""
    key: Expr = 0
    """Under `names`: the number of something that is no register."""
    marked: int | None = None
    """An index into `Pipeline.marks`. Only registers that bear that mark."""


class MarkRow(Record, frozen=True):
    """An access that leaves a mark on its registers."""

    access: AccessRow
    """The instructions, and the registers that they mark."""
    whole: str | None = None
    """A register class. The mark covers each of its members that the access overlaps."""
    until_written: bool = False
    """Whether a write to a register ends its mark."""


class UnitRow(Record, frozen=True):
    """An execution unit."""

    name: str
    """The name of its definition."""
    count: int = 1
    """How many of them there are."""
    description: str = ""
    """What it is, for people."""


class IssueRow(Record, frozen=True):
    """The first that applies holds."""

    width: int
    """The issue slots of one cycle."""
    requires: Requires = ()
    """The features that it needs. `!name` asks for a feature's absence."""


class CostRow(Record, frozen=True):
    """The first that applies, and whose group has an instruction, is its cost."""

    name: str
    """The name of its definition."""
    group: int
    """An index into `Pipeline.groups`."""
    latency: int
    """The cycles until its results can be used."""
    occupies: tuple[tuple[str, int], ...] = ()
    """Units, each with the cycles for which it can start nothing else."""
    slots: int = 1
    """The issue slots that it takes."""
    results: tuple[tuple[str, int], ...] = ()
    """The results that have a latency of their own, by their operands' names."""
    requires: Requires = ()
    """The features that it needs. `!name` asks for a feature's absence."""
    source: Source | None = None
    """Where it is defined."""


class CounterRow(Record, frozen=True):
    """A count of work under way, such as loads."""

    name: str
    """The name of its definition."""
    description: str = ""
    """What it is, for people."""
    source: Source | None = None
    """Where it is defined."""


class RaiseRow(Record, frozen=True):
    """Of those for one counter, the first that applies to an instruction holds."""

    counter: str
    """The name of the counter."""
    access: AccessRow
    """The instructions, and the registers that they hold. With no mode, those are their results."""
    queue: str = ""
    """Instructions of one queue finish in order. Those of none finish in any order."""
    blocks: tuple[AccessRow, ...] = ()
    """What must wait. By default any write, and any read of a result."""
    replaced_by: int | None = None
    """A group whose writes need no wait, and end the hold."""
    requires: Requires = ()
    """The features that it needs. `!name` asks for a feature's absence."""
    source: Source | None = None
    """Where it is defined."""


class WaitCount(Record, frozen=True):
    """An instruction waits until a counter is at most `count`. `most` stands for no wait."""

    counter: str
    """The name of the counter."""
    count: Expr = 0
    """How much may still be under way, from the instruction's fields."""
    most: int = 1
    """The greatest count that can be written."""


class WaitRow(Record, frozen=True):
    """Instructions that wait for counters."""

    access: AccessRow
    """Which instructions."""
    counts: tuple[WaitCount, ...]
    """What they wait for."""
    instruction: str = ""
    """The name of the one instruction, if it does nothing else."""
    requires: Requires = ()
    """The features that it needs. `!name` asks for a feature's absence."""


class FillerRow(Record, frozen=True):
    """An instruction that is there to give wait states."""

    instruction: str
    """The name of the instruction."""
    states: Expr = 1
    """How many it gives, from its fields."""
    operands: tuple[tuple[str, int | str], ...] = ()
    """What it is inserted with: numbers, and the text of registers."""
    requires: Requires = ()
    """The features that it needs. `!name` asks for a feature's absence."""


class SpacingRow(Record, frozen=True):
    """So many wait states must lie between two accesses."""

    first: AccessRow
    """The earlier access."""
    second: AccessRow
    """The later access."""
    states: int
    """The wait states that are needed between them."""
    description: str
    """What it is, for people."""
    overlap: Overlap | None = None
    """How their registers must overlap. None is in any way."""
    same_instruction: bool | None = None
    """Whether both must be of one definition, or of two. None is either."""
    counting: int | None = None
    """The group whose instructions are wait states here, if not all are."""
    lapses: tuple[tuple[int, int], ...] = ()
    """Groups, each with how many of its instructions end the hazard."""
    counter: str = ""
    """A wait until this counter is 0 ends it too."""
    requires: Requires = ()
    """The features that it needs. `!name` asks for a feature's absence."""
    source: Source | None = None
    """Where it is defined."""


class Pipeline(Record, frozen=True):
    """A target's scheduling model and its hazards."""

    groups: tuple[tuple[GroupPart, ...], ...] = ()
    """Sets of instructions, which the other tables name by index."""
    units: tuple[UnitRow, ...] = ()
    """The execution units."""
    issue: tuple[IssueRow, ...] = ()
    """How many instructions start in a cycle."""
    costs: tuple[CostRow, ...] = ()
    """Latencies, and the use of units."""
    counters: tuple[CounterRow, ...] = ()
    """The counts of work under way, for which a program waits."""
    marks: tuple[MarkRow, ...] = ()
    """The marks that accesses leave on registers."""
    raises: tuple[RaiseRow, ...] = ()
    """Which instructions raise which counters."""
    waits: tuple[WaitRow, ...] = ()
    """Which instructions wait for which counters."""
    fillers: tuple[FillerRow, ...] = ()
    """The instructions that give wait states."""
    spacings: tuple[SpacingRow, ...] = ()
    """The rules of wait states."""
    untracked: tuple[str, ...] = ()
    """Registers through which no value passes."""
