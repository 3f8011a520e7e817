"""The tables of timing and hazards as rows of the model."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TypeVar

from msgspec.structs import replace

from gpudsl.diagnostics import error
from gpudsl.elaborate.context import Context
from gpudsl.elaborate.groups import GroupFinder, operands_asked, traced
from gpudsl.elaborate.machine import rows
from gpudsl.elaborate.naming import Entry
from gpudsl.lang import pipeline as lang
from gpudsl.lang.bits import Bits, expr_of
from gpudsl.lang.features import Capability, Features, Need, Parameter, Without, remembered
from gpudsl.lang.generations import Generation
from gpudsl.lang.groups import GroupMember, RegisterAccess, instructions
from gpudsl.lang.instructions import Instruction
from gpudsl.lang.registers import Register
from gpudsl.model import pipeline as model
from gpudsl.model.pipeline import MAX_COUNT_BITS, MAX_FIGURE
from gpudsl.model.registers import Requires
from gpudsl.model.target import Model

_Rule = TypeVar("_Rule", bound=lang.PipelineRule)
_Row = TypeVar(
    "_Row", model.CostRow, model.FillerRow, model.IssueRow, model.RaiseRow, model.SpacingRow,
    model.WaitRow,
)  # fmt: skip


def pipeline_of(context: Context, made: Model) -> model.Pipeline | None:
    if not context.names.of(lang.PipelineRule):
        return None
    tables = _PipelineTables(context, made)
    untracked = rows(context, lang.Untracked, lambda _, __, each: context.named(each.registers))
    found = model.Pipeline(
        units=rows(context, lang.ExecutionUnit, _unit),
        issue=tables.each(lang.IssueWidth, tables.issue),
        costs=tables.each(lang.Cost, tables.cost),
        counters=rows(context, lang.Counter, _counter),
        raises=tables.each(lang.Raises, tables.raises),
        waits=tables.each(lang.Waits, tables.waits) + tables.each(lang.Drains, tables.drains),
        fillers=tables.each(lang.Filler, tables.filler),
        spacings=tables.each(lang.WaitStates, tables.spacing),
        untracked=tuple(name for names in untracked for name in names),
    )
    return replace(
        found, groups=tuple(tables.finder.groups.rows), marks=tuple(tables.finder.marks.rows)
    )


def _unit(context: Context, entry: Entry, unit: lang.ExecutionUnit) -> model.UnitRow:
    return model.UnitRow(entry.name, _figure("count", unit.count, least=1), unit.description)


def _counter(context: Context, entry: Entry, counter: lang.Counter) -> model.CounterRow:
    return model.CounterRow(entry.name, counter.description, context.relative(entry.source))


def _figure(what: str, figure: lang.Figure, cpu: Features | None = None, least: int = 0) -> int:
    value = cpu[figure] if cpu and isinstance(figure, Parameter) else figure
    if not isinstance(value, int) or not least <= value <= MAX_FIGURE:
        message = f"`{what}` must be a whole number from {least} to {MAX_FIGURE:,}, not {value!r}"
        raise error("timing-range", message)
    return value


def _is_capability(need: Need) -> bool:
    return isinstance(need.feature if isinstance(need, Without) else need, Capability)


class _PipelineTables:
    def __init__(self, context: Context, made: Model) -> None:
        self._context, self.finder = context, GroupFinder(context, made.instructions)
        facts = context.family.facts
        self._cpus: dict[Generation | None, Features] = {g: Features(facts[g], {}) for g in facts}
        if context.cpu:
            own = context.machine.features_of(context.cpu)
            last = next((g for g in reversed(facts) if g._name in own), None)
            self._cpus = {last: self._cpus[last]} if last else {}
        self._cpus = self._cpus or {None: Features({}, {})}

    def each(
        self, kind: type[_Rule], make: Callable[[Entry, _Rule, Features], _Row | None]
    ) -> tuple[_Row, ...]:
        """A row for each rule, and for each set of generations that give it the same figures."""

        def variants(context: Context, entry: Entry, rule: _Rule) -> list[_Row]:
            needs = [*rule._lets.get("requires", ()), *rule.requires]
            plain: Requires = context.requires(need for need in needs if not _is_capability(need))
            memory: dict[object, object] = {}
            made: dict[Generation | None, _Row | None] = dict.fromkeys(self._cpus)
            for generation, cpu in self._cpus.items():
                if all(need in cpu for need in needs if _is_capability(need)):
                    made[generation] = remembered(cpu, 0, lambda: make(entry, rule, cpu), memory)  # noqa: B023
            return [
                replace(row, requires=plain + where)
                for row in dict.fromkeys(made.values())
                if row is not None
                for where in self._singling_out({g: each == row for g, each in made.items()})
            ]

        return tuple(row for found in rows(self._context, kind, variants) for row in found)

    def _singling_out(self, inside: Mapping[Generation | None, bool]) -> Iterator[Requires]:
        if all(inside.values()):
            yield ()
        else:
            yield from (
                self._context.spelled(c.items()) for c in self._context.family.briefly(inside)
            )

    def _name(self, definition: object, kind: type) -> str:
        if not isinstance(definition, kind):
            found = type(definition).__name__
            raise error("type-mismatch", f"expected {kind.__name__}, not {found}")
        return self._context.names.name_of(definition)

    def issue(self, entry: Entry, rule: lang.IssueWidth, cpu: Features) -> model.IssueRow:
        return model.IssueRow(_figure("slots", rule.slots, cpu, 1))

    def cost(self, entry: Entry, rule: lang.Cost, cpu: Features) -> model.CostRow:
        self.finder.some_have(instructions(rule.of), list(rule.results))
        units = rule.occupies
        cycles = units if isinstance(units, Mapping) else dict.fromkeys(units, 1)
        return model.CostRow(
            entry.name,
            self.finder.index(rule.of),
            _figure("latency", rule.latency, cpu),
            tuple(
                (self._name(unit, lang.ExecutionUnit), _figure("occupies", figure, cpu, 1))
                for unit, figure in cycles.items()
            ),
            _figure("slots", rule.slots, cpu, 1),
            tuple((name, _figure("results", n, cpu)) for name, n in rule.results.items()),
            source=self._context.relative(entry.source),
        )

    def raises(self, entry: Entry, rule: lang.Raises, cpu: Features) -> model.RaiseRow:
        queue = rule.counter if isinstance(rule.counter, lang.Queue) else None
        return model.RaiseRow(
            self._name(queue.counter if queue else rule.counter, lang.Counter),
            self.finder.access(rule.who),
            self._name(queue, lang.Queue) if queue else "",
            tuple(map(self.finder.access, rule.blocks)),
            self.finder.index(rule.replaced_by) if rule.replaced_by else None,
            source=self._context.relative(entry.source),
        )

    def waits(self, entry: Entry, rule: lang.Waits, cpu: Features) -> model.WaitRow | None:
        name = self._name(rule.instruction, Instruction)
        row = self._wait(rule.instruction, rule.counts, cpu)
        return replace(row, instruction=name) if row and name in self.finder.named else None

    def drains(self, entry: Entry, rule: lang.Drains, cpu: Features) -> model.WaitRow | None:
        return self._wait(rule.who, rule.counts, cpu)

    def _wait(
        self,
        who: GroupMember | RegisterAccess,
        given: lang.Counts | Sequence[lang.Counter],
        cpu: Features,
    ) -> model.WaitRow | None:
        counts = []
        if callable(given):
            group = who.group if isinstance(who, RegisterAccess) else who
            self.finder.all_have(group, operands_asked(given))
            for counter, bits in traced(given, cpu).items():
                if not (isinstance(bits, Bits) and 0 < bits.width <= MAX_COUNT_BITS):
                    message = f"a count must be 1 to {MAX_COUNT_BITS} bits of an operand"
                    raise error("timing-range", message, hint="slice it, as in `count(3, 0)`")
                name = self._name(counter, lang.Counter)
                counts.append(model.WaitCount(name, bits.expr, (1 << bits.width) - 1))
        else:
            counts = [model.WaitCount(self._name(each, lang.Counter)) for each in given]
        return model.WaitRow(self.finder.access(who), tuple(counts)) if counts else None

    def filler(self, entry: Entry, rule: lang.Filler, cpu: Features) -> model.FillerRow | None:
        name = self._name(rule.instruction, Instruction)
        asked = operands_asked(rule.states) if rule.states else []
        if len(asked) > 1:
            raise error("group-operand", "a filler's wait states follow from one operand")
        self.finder.all_have(rule.instruction, [*asked, *rule.operands])
        given = tuple(
            (k, v.asm if isinstance(v, Register) else v) for k, v in rule.operands.items()
        )
        states = expr_of(traced(rule.states, cpu)) if rule.states else 1
        return model.FillerRow(name, states, given) if name in self.finder.named else None

    def spacing(
        self, entry: Entry, rule: lang.WaitStates, cpu: Features
    ) -> model.SpacingRow | None:
        if rule.overlap not in (None, "same", "partial", "unrelated"):
            raise error("type-mismatch", "`overlap` is `same`, `partial` or `unrelated`")
        index = self.finder.index
        row = model.SpacingRow(
            self.finder.access(rule.first),
            self.finder.access(rule.second),
            _figure("states", rule.states, cpu),
            str(rule.description),
            rule.overlap,
            rule.same_instruction,
            index(rule.counting) if rule.counting else None,
            tuple(
                (index(group), _figure("lapses", n, least=1)) for group, n in rule.lapses.items()
            ),
            self._name(rule.counter, lang.Counter) if rule.counter else "",
            source=self._context.relative(entry.source),
        )
        return row if row.states else None
