"""The rows of a pipeline that hold on one processor, and the groups that have an instruction."""

from __future__ import annotations

from collections.abc import Container, Iterable, Mapping
from functools import cached_property
from typing import TypeVar

from gpudsl.model.expr import Expr
from gpudsl.model.instructions import Instruction
from gpudsl.model.pipeline import (
    CostRow,
    FillerRow,
    IssueRow,
    Pipeline,
    RaiseRow,
    SpacingRow,
    WaitRow,
)
from gpudsl.model.registers import unmet

_Row = TypeVar("_Row", CostRow, FillerRow, IssueRow, RaiseRow, SpacingRow, WaitRow)


class PipelineView:
    def __init__(self, pipeline: Pipeline | None, features: Container[str]) -> None:
        def held(rows: Iterable[_Row]) -> tuple[_Row, ...]:
            return tuple(row for row in rows if not unmet(row.requires, features))

        self.whole = whole = pipeline or Pipeline()
        self.issue_width = next((row.width for row in held(whole.issue)), 1)
        self.costs, self.raises = held(whole.costs), held(whole.raises)
        self.waits, self.fillers = held(whole.waits), held(whole.fillers)
        self.spacings = held(whole.spacings)

    @cached_property
    def _parts(self) -> list[tuple[int, frozenset[int], Expr]]:
        groups = enumerate(self.whole.groups)
        return [(n, frozenset(part.opcodes), part.when) for n, parts in groups for part in parts]

    def groups_of(self, instruction: Instruction) -> dict[int, Expr]:
        """Each group that has it, with the condition on its operands. That is 1 for most."""
        opcode = instruction.opcode
        return {group: when for group, opcodes, when in self._parts if opcode in opcodes}

    def costs_of(self, groups: Mapping[int, Expr]) -> list[CostRow]:
        """Those that may be its cost. All but the last depend on its operands."""
        found = []
        for row in self.costs:
            if row.group in groups:
                found.append(row)
                if groups[row.group] == 1:
                    break
        return found

    @cached_property
    def limits(self) -> dict[str, int]:
        """The most that each counter holds, as the widest wait for it shows."""
        found: dict[str, int] = {}
        for count in (count for row in self.waits if row.instruction for count in row.counts):
            found[count.counter] = max(found.get(count.counter, 0), count.most)
        return found
