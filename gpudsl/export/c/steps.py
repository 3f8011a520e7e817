"""A form's syntax as the steps that the C printer takes.

Text and tests of one field are folded into the step that follows them, and nested alternatives
become one chain, so that an operand usually costs one step.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import NamedTuple

from gpudsl.diagnostics import error
from gpudsl.export.c.fields import Fields, Test
from gpudsl.export.c.tables import Row, Span, int64
from gpudsl.export.text import c_bytes
from gpudsl.mc.codec.constants import ConstantTable
from gpudsl.model import syntax
from gpudsl.model.floats import FORMATS
from gpudsl.model.instructions import Operand
from gpudsl.model.syntax import Syntax

_LONGEST_NUMBER = 66
_INT64_MAX = (1 << 63) - 1
_ANY: Test = (0, 0, 0)


class PrintStep(NamedTuple):
    """Where `test` holds, it prints `lead` and then what its kind says."""

    kind: str = "TEXT"
    a: int = 0
    b: int = 0
    items: Span = (0, 0)
    lead: str = ""
    test: Test = _ANY

    def then(self, other: PrintStep) -> PrintStep | None:
        """One step that does both, if there is one."""
        (field, mask, value), (next_field, next_mask, next_value) = self.test, other.test
        clash = mask and next_mask and (field != next_field or mask & next_mask)
        if self.kind != "TEXT" or clash:
            return None
        test = (field if mask else next_field, mask | next_mask, value | next_value)
        return other._replace(lead=self.lead + other.lead, test=test)


class StepChoice(NamedTuple):
    """The first of these steps that fits."""

    steps: tuple[PrintStep, ...]
    longest: int
    """The most bytes that it prints."""


def _only(step: PrintStep, longest: int = 0) -> StepChoice:
    return StepChoice((step,), longest)


class StepWriter:
    def __init__(
        self,
        fields: Fields,
        register_set: Callable[[Operand], tuple[int, int]],
        known: dict[object, StepChoice],
    ) -> None:
        """`register_set` gives an operand's set and its longest text. Forms share `known`."""
        self._fields, self._tables, self._scope = fields, fields.tables, fields.scope
        self._register_set, self._known = register_set, known

    def run(self, items: Iterable[Syntax]) -> tuple[Span, int]:
        """The steps that print these in turn, and the most bytes that they print."""
        return self._stored(self._joined(map(self._choice, items)))

    def _stored(self, choices: list[StepChoice]) -> tuple[Span, int]:
        rows = [self._row(choice.steps) for choice in choices]
        return self._tables.span("steps", rows), sum(choice.longest for choice in choices)

    def _row(self, steps: tuple[PrintStep, ...]) -> Row:
        row: Row | None = None
        for kind, a, b, items, lead, (field, mask, value) in reversed(steps):
            otherwise = self._tables.index("steps", row) if row else -1
            row = (kind, field, otherwise, self._tables.text(lead), a, b, items, mask, value)
        assert row
        return row

    @staticmethod
    def _joined(choices: Iterable[StepChoice]) -> list[StepChoice]:
        done: list[StepChoice] = []
        for choice in choices:
            if done and len(done[-1].steps) == 1:
                both = tuple(filter(None, map(done[-1].steps[0].then, choice.steps)))
                if len(both) == len(choice.steps):
                    done[-1] = StepChoice(both, done[-1].longest + choice.longest)
                    continue
            done.append(choice)
        return done

    def _sequence(self, choices: Iterable[StepChoice]) -> StepChoice:
        if len(joined := self._joined(choices)) == 1:
            return joined[0]
        span, longest = self._stored(joined)
        # The test is made here too, so that most alternatives that fail are never entered.
        test = joined[0].steps[0].test if joined and len(joined[0].steps) == 1 else _ANY
        return _only(PrintStep("SEQ", items=span, test=test), longest)

    def _choice(self, item: Syntax) -> StepChoice:
        scope = self._scope
        names = scope.fields(item)
        seen = [(self._fields.index(n), scope.operands.get(n), scope.slot(n).bits) for n in names]
        key = (item, *seen, *(scope.slot(name).read(scope.defaults) for name in names))
        if key not in self._known:
            self._known[key] = self._build(item)
        return self._known[key]

    def _build(self, item: Syntax) -> StepChoice:
        fields, scope = self._fields, self._scope
        match item:
            case syntax.Text():
                return _only(PrintStep(lead=item.text), len(c_bytes(item.text)))
            case syntax.Mnemonic():
                return _only(PrintStep("MNEMONIC"))
            case syntax.Number():
                length = _LONGEST_NUMBER + item.digits + len(c_bytes(item.prefix))
                step = PrintStep("NUMBER", self._number(item), 0, self._place(item.place))
                return _only(step, length)
            case syntax.Names():
                among, length = self._spellings({n.value: n.text for n in reversed(item.names)})
                return _only(PrintStep("NAMES", *among, self._place(item.place)), length)
            case syntax.Assign():
                value, mask = scope.assigned([item])
                return self._sequence(
                    _only(PrintStep(test=test)) for test in fields.tests(mask, value)
                )
            case syntax.Require():
                return _only(PrintStep("REQUIRE", fields.expression(item.condition)))
            case syntax.RegisterName():
                index, length = self._register_set(scope.operands[item.operand])
                size = (0, 0) if item.bits is None else (fields.expression(item.bits), 1)
                return _only(PrintStep("REGISTER", fields.index(item.operand), index, size), length)
            case syntax.Constant():
                table = scope.machine.constants(scope.operands[item.operand])
                assert table
                index, length = self._constants(table)
                literal = fields.index(table.slot.field) if table.slot else 0
                step = PrintStep("CONSTANT", fields.index(item.operand), index, (literal, 0))
                return _only(step, length)
            case syntax.Group():
                return self._group(item)
            case syntax.Seq():
                return self._sequence(map(self._choice, item.items))
        choices = [self._choice(inner) for inner in item.items]
        never = PrintStep(test=(0, 1, 2))
        steps = tuple(step for choice in choices for step in choice.steps) or (never,)
        return StepChoice(steps, max((choice.longest for choice in choices), default=0))

    def _place(self, place: syntax.Place) -> Span:
        return self._tables.span("pieces", self._fields.pieces(place))

    def _spellings(self, texts: dict[int, str]) -> tuple[Span, int]:
        kept = [(value, text, 0) for value, text in texts.items() if 0 <= value < 1 << 64]
        longest = max((len(c_bytes(text)) for _, text, _ in kept), default=0)
        return self._tables.lookup(kept), longest

    def _number(self, item: syntax.Number) -> int:
        bounds = (max(item.low, -_INT64_MAX - 1), min(item.high, _INT64_MAX), item.bias, item.scale)
        width = self._scope.bits(item.place).width
        if width > 64:
            raise error("limit", "C holds numbers of at most 64 bits")
        style = (width, int(item.signed), item.radix, item.digits, int(item.upper))
        float_type = item.rounds if item.decimal else item.float_type
        floating = (FORMATS[float_type].exponent if float_type else 0, int(item.decimal))
        branch = (int(item.from_start), (item.pc_relative or 0) * item.address)
        row = (*map(int64, bounds), *style, *floating, *branch, self._tables.text(item.prefix))
        return self._tables.index("numbers", row)

    def _constants(self, table: ConstantTable) -> tuple[int, int]:
        inlines, length = self._spellings({code: i.text for code, i in table.inline_at.items()})
        mask, marked = (1 << min(table.rules.bits, 64)) - 1, {}
        if slot := table.slot:  # the literals that need their marker, being inline constants too
            spare, mask = max(0, table.rules.bits - slot.bits), mask & (1 << slot.bits) - 1
            for value in (
                v & mask for i in table.rules.inline for v in (i.value, i.value >> spare)
            ):
                if (text := table.short_text(value)) != hex(value):
                    marked[value] = text
        among, longest = self._spellings(marked)
        wide, widest = self._long_literal(table)
        row = (inlines, among, slot.code if slot else -1, mask, wide)
        return self._tables.index("constant_sets", row), max(length, longest, widest)

    def _long_literal(self, table: ConstantTable) -> tuple[Row, int]:
        rules, short, long = table.rules, table.slot, table.long
        if not (short and long):
            return ((0, 0), -1, 0, 0, 0, 0), _LONGEST_NUMBER
        marked, _ = self._spellings({i.value: f"{long.marker}({i.value:#x})" for i in rules.inline})
        whole, shift = (1 << long.bits) - 1, (long.bits - short.bits) * rules.literal_high
        high, low = whole & -1 << short.bits if rules.grows else 0, (1 << shift) - 1 or whole
        marker = self._tables.text(long.marker)
        row = (marked, long.code, marker, high, low, shift if long.code == short.code else 0)
        return row, _LONGEST_NUMBER + len(c_bytes(long.marker))

    def _group(self, group: syntax.Group) -> StepChoice:
        tables, scope = self._tables, self._scope
        defaults = scope.defaults_with(group.defaults)
        members, length = [], len(c_bytes(group.lead))
        for index, item in enumerate(group.items):
            steps, longest = self.run(item.items if isinstance(item, syntax.Seq) else [item])
            mask = scope.stored(item)
            usual = self._fields.tests(mask, defaults & mask)
            members.append((steps, int(index in group.always), tables.span("tests", usual)))
            length += longest + len(c_bytes(group.separator))
        joiner = tables.text(group.separator) << 1 | group.nonempty
        step = PrintStep("GROUP", tables.text(group.lead), joiner, tables.span("members", members))
        return _only(step, length)
