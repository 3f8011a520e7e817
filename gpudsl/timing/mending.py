"""The waits and fillers that mend a hazard, as instructions."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import suppress

from gpudsl.diagnostics import Error
from gpudsl.mc.codec.forms import MachineTables
from gpudsl.mc.codec.opcodes import Opcode, opcode_of
from gpudsl.mc.codec.operands import Argument
from gpudsl.mc.inst import builder
from gpudsl.model.expr import Expr, evaluate, fields_of
from gpudsl.model.pipeline import FillerRow, WaitRow
from gpudsl.timing.steps import CodeStep, StepMaker

_MOST_FILLER_OPERAND = 256


class Mender:
    def __init__(self, machine: MachineTables, maker: StepMaker) -> None:
        self._machine, self._maker = machine, maker
        self._waits: dict[frozenset[tuple[str, int]], list[CodeStep] | None] = {}
        self._fillers: dict[FillerRow, dict[int, CodeStep]] = {}

    def waits(self, counts: Mapping[str, int]) -> list[CodeStep] | None:
        """The fewest instructions that wait for these counts and no more. None if none can."""
        if (key := frozenset(counts.items())) not in self._waits:
            self._waits[key] = self._cover(dict(counts))
        return self._waits[key]

    def _cover(self, left: dict[str, int]) -> list[CodeStep] | None:
        found = []
        while left:
            for row in sorted(self._rows(left), key=lambda row: _merit(row, left)):
                if step := self._wait(row, left):
                    break
            else:
                return None
            found.append(step)
            for count in row.counts:
                left.pop(count.counter, None)
        return found

    def _rows(self, counts: Mapping[str, int]) -> Iterator[WaitRow]:
        rows = (row for row in self._maker.view.waits if row.instruction)
        return (row for row in rows if any(count.counter in counts for count in row.counts))

    def _wait(self, row: WaitRow, counts: Mapping[str, int]) -> CodeStep | None:
        if not (opcode := self._opcode(row.instruction)):
            return None
        operands: dict[str, int] = {}
        for each in row.counts:
            value = (
                min(counts[each.counter], each.most - 1) if each.counter in counts else each.most
            )
            for name, bits in _bits_for(opcode, each.count, value).items():
                operands[name] = operands.get(name, 0) | bits
        return self._built(opcode, operands)

    def fillers(self, states: int, counting: int | None) -> list[CodeStep] | None:
        """The fewest that give so many wait states, among the instructions of a group."""
        for row in self._maker.view.fillers:
            choices = self._choices(row)
            if choices and (counting is None or counting in choices[max(choices)].kind.groups):
                whole, rest = divmod(states, max(choices))
                last = [choices[min(n for n in choices if n >= rest)]] if rest else []
                return [choices[max(choices)]] * whole + last
        return None

    def _choices(self, row: FillerRow) -> dict[int, CodeStep]:
        """By the wait states that each gives."""
        if row not in self._fillers:
            found = self._fillers[row] = {}
            names, opcode = set(fields_of(row.states)), self._opcode(row.instruction)
            for value in range(_MOST_FILLER_OPERAND if names else 1):
                own = dict.fromkeys(names, value)
                states = evaluate(row.states, own, self._machine.features)
                is_new = states > 0 and states not in found
                if opcode and is_new and (step := self._built(opcode, dict(row.operands) | own)):
                    found[states] = step
        return self._fillers[row]

    def _opcode(self, name: str) -> Opcode | None:
        definition = self._machine.model.instruction_named.get(name)
        opcode = definition and opcode_of(self._machine, definition)
        return opcode.encodings[0] if opcode else None

    def _built(self, opcode: Opcode, operands: Mapping[str, Argument]) -> CodeStep | None:
        """None where it needs other operands too."""
        with suppress(Error):
            return self._maker.step(builder(opcode).build(operands))
        return None


def _merit(row: WaitRow, counts: Mapping[str, int]) -> tuple[bool, int, int]:
    """Lower is better. One that always empties its counters is the last resort."""
    is_fixed = all(isinstance(count.count, int) for count in row.counts)
    return is_fixed, -sum(count.counter in counts for count in row.counts), len(row.counts)


def _bits_for(opcode: Opcode, count: Expr, value: int) -> dict[str, int]:
    """The operands' bits that make a count hold a value. Each bit of a count is one of theirs."""
    found = dict.fromkeys(fields_of(count), 0)
    zeros = dict(found)
    for name in found:
        for bit in range(opcode.scope.slot(name).bits):
            if evaluate(count, {**zeros, name: 1 << bit}, opcode.machine.features) & value:
                found[name] |= 1 << bit
    return found
