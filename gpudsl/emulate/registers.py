"""Where a processor's registers are kept: in cells, each an array of its own."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from gpudsl.diagnostics import did_you_mean, error
from gpudsl.emulate.staging import WIDEST
from gpudsl.model.behaviour import Execution
from gpudsl.model.registers import Register, unmet
from gpudsl.model.target import Model
from gpudsl.model.types import width

_WORD = 32
"""A register of up to so many bits is one cell, of which its parts are fields."""


class Cell(NamedTuple):
    name: str
    bits: int
    per_lane: bool


class CellSpan(NamedTuple):
    """Some bits of a cell."""

    cell: Cell
    low: int
    size: int


class RegisterCells:
    def __init__(self, model: Model, features: frozenset[str]) -> None:
        self._model, self._features = model, features
        self.execution = execution = model.execution or Execution()
        self.lanes = next((c.value for c in execution.lanes if not unmet(c.requires, features)), 1)
        self.computed = dict(execution.computed)
        self.named: dict[str, Cell] = {}
        """The cells that have been laid out."""
        self._spans: dict[Register, tuple[CellSpan, ...]] = {}

    @cached_property
    def _per_lane(self) -> frozenset[str]:
        classes = self.execution.per_lane
        pending = [register for name in classes for register in self._model.members_of(name)]
        for register in pending:
            pending += map(self._model.register_named.__getitem__, register.parts)
        return frozenset(register.name for register in pending)

    @cached_property
    def _holders(self) -> Mapping[str, Register]:
        """For each field, the register of which it is one."""
        small = (r for r in self._model.registers if r.parts and 0 < r.bits <= _WORD)
        return {part: register for register in small for part in register.parts}

    def spans(self, register: Register) -> tuple[CellSpan, ...]:
        """Low end first. A register that is not the model's, a virtual one, is cells of its own."""
        if (found := self._spans.get(register)) is None:
            found = self._spans[register] = tuple(self._laid_out(register))
            self.named.update((span.cell.name, span.cell) for span in found)
        return found

    def _laid_out(self, register: Register) -> list[CellSpan]:
        named, bits = self._model.register_named, register.bits or _WORD
        if holder := self._holders.get(register.name):
            (whole,) = self.spans(holder)
            before = holder.parts[: holder.parts.index(register.name)]
            return [
                CellSpan(whole.cell, whole.low + sum(named[part].bits for part in before), bits)
            ]
        if register.parts and bits > _WORD:
            return [span for part in register.parts for span in self.spans(named[part])]
        per_lane = self.lanes > 1 and (
            self.execution.independent or register.name in self._per_lane
        )
        if bits <= WIDEST:
            return [CellSpan(Cell(register.name, bits, per_lane), 0, bits)]
        sizes = [min(_WORD, bits - low) for low in range(0, bits, _WORD)]
        cells = (Cell(f"{register.name}[{n}]", size, per_lane) for n, size in enumerate(sizes))
        return [CellSpan(cell, 0, cell.bits) for cell in cells]

    def of(self, name: str) -> tuple[CellSpan, ...]:
        return self.spans(self._model.register_named[name])

    def text(self, cell: str) -> str:
        register = self._model.register_named.get(cell)
        return register.asm if register else cell

    def _code(self, register: Register) -> int | None:
        return next(
            (c.value for c in register.codes if not unmet(c.requires, self._features)), None
        )

    @cached_property
    def _by_code(self) -> Mapping[tuple[int | None, int, bool], Cell]:
        found: dict[tuple[int | None, int, bool], Cell] = {}
        for register in self._model.registers:
            if (
                register.bits <= WIDEST
                and (cell := self.spans(register)[0].cell).name == register.name
            ):
                found.setdefault((self._code(register), *cell[1:]), cell)
        return found

    def beyond(self, cell: Cell, offset: int) -> Cell | None:
        """The cell of the same kind whose code is so much greater."""
        code = self._code(self._model.register_named[cell.name])
        return None if code is None else self._by_code.get((code + offset, *cell[1:]))

    @cached_property
    def _by_text(self) -> Mapping[str, Register]:
        present = [r for r in self._model.registers if not r.codes or self._code(r) is not None]
        aliases = {text.lower(): r for r in present for text in r.aliases}
        return aliases | {r.asm.lower(): r for r in present} | {r.asm: r for r in present}

    def spelt(self, text: str) -> Register:
        """The register that assembly calls so."""
        if found := self._by_text.get(text) or self._by_text.get(str(text).lower()):
            return found
        for group in self._model.register_classes:
            is_virtual = not group.members and not group.includes
            if is_virtual and re.fullmatch(rf"{re.escape(group.prefix)}\d+", str(text)):
                return Register(text, text, width(group.types[0]))
        hint = did_you_mean(str(text), (r.asm for r in self._by_text.values()))
        raise error("unknown-name", f"the processor has no register `{text}`", hint=hint)
