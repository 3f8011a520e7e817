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
    when: Expr = 1


class AccessRow(Record, frozen=True):
    """Some registers that the instructions of a group read or write."""

    group: int
    """An index into `Pipeline.groups`."""
    mode: AccessMode | None = None
    """None stands for the instruction itself, whatever its registers."""
    operands: tuple[str, ...] = ()
    """Only the registers in these operands, if any are named."""
    registers: tuple[str, ...] = ()
    classes: tuple[str, ...] = ()
    """Only these registers and those of these classes, if any are named."""
    key: Expr = 0
    """Under `names`: the number of something that is no register."""
    marked: int | None = None
    """An index into `Pipeline.marks`. Only registers that bear that mark."""


class MarkRow(Record, frozen=True):
    """An access that leaves a mark on its registers."""

    access: AccessRow
    whole: str | None = None
    """A register class. The mark covers each of its members that the access overlaps."""
    until_written: bool = False


class UnitRow(Record, frozen=True):
    name: str
    count: int = 1
    description: str = ""


class IssueRow(Record, frozen=True):
    """The first that applies holds."""

    width: int
    requires: Requires = ()


class CostRow(Record, frozen=True):
    """The first that applies, and whose group has an instruction, is its cost."""

    name: str
    group: int
    latency: int
    occupies: tuple[tuple[str, int], ...] = ()
    """Units, each with the cycles for which it can start nothing else."""
    slots: int = 1
    results: tuple[tuple[str, int], ...] = ()
    """The results that have a latency of their own, by their operands' names."""
    requires: Requires = ()
    source: Source | None = None


class CounterRow(Record, frozen=True):
    name: str
    description: str = ""
    source: Source | None = None


class RaiseRow(Record, frozen=True):
    """Of those for one counter, the first that applies to an instruction holds."""

    counter: str
    access: AccessRow
    """The instructions, and the registers that they hold. With no mode, those are their results."""
    queue: str = ""
    """Instructions of one queue finish in order. Those of none finish in any order."""
    blocks: tuple[AccessRow, ...] = ()
    """What must wait. By default any write, and any read of a result."""
    replaced_by: int | None = None
    """A group whose writes need no wait, and end the hold."""
    requires: Requires = ()
    source: Source | None = None


class WaitCount(Record, frozen=True):
    """An instruction waits until a counter is at most `count`. `most` stands for no wait."""

    counter: str
    count: Expr = 0
    most: int = 1


class WaitRow(Record, frozen=True):
    access: AccessRow
    counts: tuple[WaitCount, ...]
    instruction: str = ""
    """The name of the one instruction, if it does nothing else."""
    requires: Requires = ()


class FillerRow(Record, frozen=True):
    """An instruction that is there to give wait states."""

    instruction: str
    states: Expr = 1
    operands: tuple[tuple[str, int | str], ...] = ()
    """What it is inserted with: numbers, and the text of registers."""
    requires: Requires = ()


class SpacingRow(Record, frozen=True):
    """So many wait states must lie between two accesses."""

    first: AccessRow
    second: AccessRow
    states: int
    description: str
    overlap: Overlap | None = None
    """How their registers must overlap. None is in any way."""
    same_instruction: bool | None = None
    counting: int | None = None
    """The group whose instructions are wait states here, if not all are."""
    lapses: tuple[tuple[int, int], ...] = ()
    """Groups, each with how many of its instructions end the hazard."""
    counter: str = ""
    """A wait until this counter is 0 ends it too."""
    requires: Requires = ()
    source: Source | None = None


class Pipeline(Record, frozen=True):
    """A target's scheduling model and its hazards."""

    groups: tuple[tuple[GroupPart, ...], ...] = ()
    units: tuple[UnitRow, ...] = ()
    issue: tuple[IssueRow, ...] = ()
    costs: tuple[CostRow, ...] = ()
    counters: tuple[CounterRow, ...] = ()
    marks: tuple[MarkRow, ...] = ()
    raises: tuple[RaiseRow, ...] = ()
    waits: tuple[WaitRow, ...] = ()
    fillers: tuple[FillerRow, ...] = ()
    spacings: tuple[SpacingRow, ...] = ()
    untracked: tuple[str, ...] = ()
    """Registers through which no value passes."""
