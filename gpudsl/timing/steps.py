"""Decoded instructions, with the registers and groups by which rules know them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeAlias

from gpudsl.mc.codec.encoding import Memo
from gpudsl.mc.codec.opcodes import Opcode
from gpudsl.mc.inst import Data, Inst
from gpudsl.mc.syntax.operand_values import readers
from gpudsl.model.expr import Expr, fields_of
from gpudsl.model.pipeline import AccessRow
from gpudsl.model.pipeline_view import PipelineView
from gpudsl.model.target import Model
from gpudsl.timing.registers import RegisterMasks

_Lookup: TypeAlias = tuple[int, int, Memo[int, int]]
"""A shift and a mask for some bits of a word, and what those bits give."""

_FLOW = frozenset({"Branch", "Call", "Barrier", "Return"})


class StepKind:
    """What the instructions of one opcode share, if their operands put them in the same groups."""

    def __init__(self, opcode: Opcode | None, groups: frozenset[int]) -> None:
        self.opcode, self.groups = opcode, groups
        self.name = opcode.definition.name if opcode else ""
        self.flow = _FLOW.intersection(opcode.definition.flags if opcode else ())


class CodeStep:
    """An instruction, wherever it stands. Bytes that are none have a step with no groups."""

    __slots__ = ("effects", "item", "kind", "reads", "word", "writes")

    effects: Any
    """What the rules for its program make of it."""

    def __init__(
        self, item: Inst | Data, kind: StepKind, word: int, reads: int, writes: int
    ) -> None:
        self.item, self.kind, self.word, self.reads, self.writes = item, kind, word, reads, writes

    def value(self, expr: Expr) -> int:
        """Of an expression over its operands."""
        if isinstance(expr, int) or not self.kind.opcode:
            return expr if isinstance(expr, int) else 0
        low, mask, values = _lookup(self.kind.opcode, expr)
        return values[self.word >> low & mask]


def _lookup(opcode: Opcode, expr: Expr) -> _Lookup:
    def build() -> _Lookup:
        scope = opcode.scope
        function, mask = scope.function(expr), scope.mask(fields_of(expr))
        return opcode.codec.table(("timing", function), mask, lambda state: int(function(state)))

    return opcode.machine.once(("timing", opcode.scope, expr), build)


class StepMaker:
    """For one processor."""

    def __init__(self, model: Model, view: PipelineView) -> None:
        self.masks, self.view = RegisterMasks(model), view
        self._makers: dict[Opcode, Callable[[Inst], CodeStep]] = {}
        self._tables: dict[int, Memo[int, int]] = {}
        self._accesses: dict[AccessRow, Callable[[CodeStep], int]] = {}
        self._no_kind = StepKind(None, frozenset())

    def steps(self, items: Iterable[Inst | Data], known: dict[bytes, CodeStep]) -> list[CodeStep]:
        """Instructions with the same bytes share a step, which is kept in `known`."""
        find, step = known.get, self.step
        return [find(item._data) or known.setdefault(item._data, step(item)) for item in items]

    def step(self, item: Inst | Data) -> CodeStep:
        if isinstance(item, Data):
            return CodeStep(item, self._no_kind, 0, 0, 0)
        if not (make := self._makers.get(opcode := item._opcode)):
            make = self._makers[opcode] = self._maker(opcode)
        return make(item)

    def _maker(self, opcode: Opcode) -> Callable[[Inst], CodeStep]:
        """`Inst.reads` and `Inst.writes` as look-ups by bits of the word, for speed."""
        definition, scope, masks = opcode.definition, opcode.scope, self.masks
        count, declared = definition.num_defs, opcode.machine.model.operands_of(definition)
        tables = {
            name: (low, mask, self._masks_of(of)) for name, low, mask, of in readers(opcode.codec)
        }
        held = [n for n, each in scope.operands.items() if each.register_class or each.register]
        results = [tables[name] for name in held if name in definition.operands[:count]]
        sources = [tables[name] for name in held if name not in definition.operands[:count]]
        conditional = {use.register: use.when for use in scope.form.used_when}
        uses = set(definition.uses) - {each.register for each in declared[count:]}
        always_read = masks.of_all(sorted(uses - conditional.keys()))
        defs = set(definition.defs) - {each.register for each in declared[:count]}
        always_written = masks.of_all(sorted(defs))
        sometimes = [
            (_lookup(opcode, when), (0, 0, Memo(_constantly(masks.of(name)))))
            for name, when in conditional.items()
            if name in uses
        ]
        for name, operand in scope.operands.items():
            if operand.partly_written:
                sometimes.append((_lookup(opcode, operand.partly_written), tables[name]))
        groups = self.view.groups_of(definition)
        conditions = [when for when in dict.fromkeys(groups.values()) if when != 1]
        tests = [_lookup(opcode, when) for when in conditions]

        def kind_where(passed: tuple[bool, ...]) -> StepKind:
            failed = [when for when, holds in zip(conditions, passed, strict=True) if not holds]
            return StepKind(
                opcode, frozenset(n for n, when in groups.items() if when not in failed)
            )

        kinds = Memo(kind_where)
        only, word_of = None if tests else kinds[()], opcode.codec.word

        def make(inst: Inst) -> CodeStep:
            word, reads, writes = word_of(inst._data), always_read, always_written
            for low, mask, table in sources:
                reads |= table[word >> low & mask]
            for low, mask, table in results:
                writes |= table[word >> low & mask]
            for (at, bits, holds), (low, mask, table) in sometimes:
                if holds[word >> at & bits]:
                    reads |= table[word >> low & mask]
            kind = (
                only or kinds[tuple([table[word >> low & mask] != 0 for low, mask, table in tests])]
            )
            return CodeStep(inst, kind, word, reads, writes)

        return make

    def _masks_of(self, values: Memo[int, Any]) -> Memo[int, int]:
        """Forms share the tables of their operands' values, and so share these."""
        if id(values) not in self._tables:
            self._tables[id(values)] = Memo(lambda bits: self.masks.of_registers([values[bits]]))
        return self._tables[id(values)]

    def name(self, mask: int, *steps: CodeStep) -> str:
        """The smallest register of these instructions that has a part in `mask`."""
        insts = (step.item for step in steps if isinstance(step.item, Inst))
        found = (r for i in insts for r in i.reads + i.writes if self.masks.of(r.name) & mask)
        smallest = min(found, key=lambda register: register.bits, default=None)
        return smallest.asm if smallest else ""

    def access(self, row: AccessRow) -> Callable[[CodeStep], int]:
        """What an instruction of the row's group accesses, marks aside. With no mode that is -1."""
        if row not in self._accesses:
            self._accesses[row] = self._access(row)
        return self._accesses[row]

    def _access(self, row: AccessRow) -> Callable[[CodeStep], int]:
        masks, among = self.masks, -1
        if row.registers or row.classes:
            among = masks.of_all(row.registers)
            for name in row.classes:
                among |= masks.of_class(name)
        if row.mode is None:
            return _constantly(-1)
        if row.mode == "names":
            return lambda step: masks.of(f"#{step.value(row.key) & 255}")
        modes: dict[str, Callable[[CodeStep], int]] = {
            "reads": lambda step: step.reads & among,
            "writes": lambda step: step.writes & among,
            "touches": lambda step: (step.reads | step.writes) & among,
            "overwrites": lambda step: step.reads & step.writes & among,
        }
        whole = modes[row.mode]
        if not row.operands:
            return whole
        places = Memo[Opcode | None, Sequence[_Lookup]](
            lambda opcode: [
                (low, mask, self._masks_of(values))
                for name, low, mask, values in (readers(opcode.codec) if opcode else ())
                if name in row.operands
            ]
        )

        def in_operands(step: CodeStep) -> int:
            found = 0
            for low, mask, table in places[step.kind.opcode]:
                found |= table[step.word >> low & mask]
            return found & whole(step)

        return in_operands


def _constantly(value: int) -> Callable[[Any], int]:
    return lambda _: value
