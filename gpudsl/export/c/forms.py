"""One form as rows of the C tables: its fields, syntax and encoding."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

from gpudsl.diagnostics import error
from gpudsl.export.c.tables import Row, Span, Tables, int64
from gpudsl.mc.codec import codec_of
from gpudsl.mc.constants import ConstantTable
from gpudsl.mc.operands import varying_registers
from gpudsl.mc.scope import Scope
from gpudsl.model import syntax
from gpudsl.model.expr import Expr
from gpudsl.model.instructions import Operand
from gpudsl.model.syntax import Piece, Syntax

_EXPONENT_BITS = {"": 0, "f16": 5, "bf16": 8, "f32": 8, "f64": 11}
_LONGEST_NUMBER = 66
_INT64_MAX = (1 << 63) - 1


def words_of(tables: Tables, digits: str, size: int) -> int:
    """A mask or a value in 64-bit words."""
    value = int(digits, 16)
    return tables.span("words", (value >> at & (1 << 64) - 1 for at in range(0, 8 * size, 64)))[0]


class FormWriter:
    def __init__(
        self,
        tables: Tables,
        scope: Scope,
        register_set: Callable[[Operand], tuple[int, int]],
        feature: Callable[[str], str],
        known: dict[object, tuple[int, int]],
    ) -> None:
        """`register_set` gives an operand's set and its longest text. Forms share `known`."""
        self._tables, self._scope, self._known = tables, scope, known
        self._register_set, self._feature = register_set, feature
        self.names = [*scope.operands, *(n for n in scope.slots if n not in scope.operands)]
        self.longest_text = 0
        for name, slot in scope.slots.items():
            if slot.bits > 64 or len(self.names) > 255:
                raise error("limit", f"C holds 255 fields of 64 bits, and `{name}` is beyond that")

    def _field(self, name: str) -> int:
        operand = self._scope.operands.get(name)
        return self.names.index(operand.tied_to or name if operand else name)

    def _expression(self, expr: Expr) -> int:
        key = (expr, tuple(map(self._field, self._scope.fields(syntax.Require(expr, "")))))
        if key not in self._known:
            self._known[key] = self._tables.expression(expr, self._field, self._feature), 0
        return self._known[key][0]

    def row(self, space_index: Callable[[str], int]) -> Row:
        tables, scope = self._tables, self._scope
        nodes = [self._node(item) for item in scope.syntax]
        self.longest_text = sum(length for _, length in nodes)
        root = tables.index("nodes", ("SEQ", 0, 0, tables.span("lists", (n for n, _ in nodes))))
        fields = tables.span("fields", self._fields())
        if (codec := codec_of(scope)) is None:
            return (fields, (0, 0), (0, 0), (0, 0), root, 0, 0, 0, -1, -1, 0, 0, 0, 0)
        encoding, bundle, clause = codec.encoding, codec.encoding.bundle, codec.encoding.clause
        trailers = [
            (self._expression(t.when), self._field(t.field), t.size) for t in encoding.trailers
        ]
        rules = [self._expression(rule.condition) for rule in codec.conditions]
        held = scope.bits(encoding.pieces).mask.bit_count()
        structure = [
            *((bundle.last, bundle.needs) if bundle else (0, 0)),
            *((clause.start, clause.size) if clause else (0, 0)),
        ]
        return (
            fields,
            self._pieces(encoding.pieces),
            tables.span("trailers", trailers),
            tables.span("lists", rules),
            root,
            words_of(tables, encoding.mask, encoding.size),
            encoding.size,
            int(held != sum(piece.width for piece in encoding.pieces)),
            space_index(bundle.data) if bundle else -1,
            space_index(clause.space) if clause else -1,
            *map(self._expression, structure),
        )

    def _fields(self) -> Iterator[Row]:
        scope, codec = self._scope, codec_of(self._scope)
        varying = varying_registers(scope)
        for index, name in enumerate(self.names):
            slot, operand = scope.slot(name), scope.operands.get(name)
            tie = self._field(name) if self._field(name) != index else -1
            registers = 2 * self._register_set(operand)[0] + (name in varying) if operand else 0
            implied, unheld = (codec.implied, codec.unheld) if codec and tie < 0 else (0, 0)
            values = (slot.mask, scope.defaults, implied, unheld)
            yield (self._tables.string(name), registers, tie, *map(slot.read, values))

    def _pieces(self, pieces: Iterable[Piece]) -> Span:
        rows = []
        for piece in pieces:
            for done in range(0, piece.width, 64):
                low, width = piece.low + done, min(piece.width - done, 64)
                held = max(0, min(width, self._scope.slot(piece.field).bits - low))
                field, invert = self._field(piece.field), int(piece.invert)
                rows.append((field, held, width, invert, low, piece.at + done))
        return self._tables.span("pieces", rows)

    def _tests(self, mask: int, value: int) -> Span:
        slots = ((n, self._scope.slot(name)) for n, name in enumerate(self.names))
        rows = [
            (n, s.read(mask), s.read(value)) for n, s in slots if self._field(self.names[n]) == n
        ]
        return self._tables.span("tests", (row for row in rows if row[1]))

    def _spellings(self, texts: dict[int, str]) -> tuple[Span, int]:
        kept = sorted(pair for pair in texts.items() if 0 <= pair[0] < 1 << 64)
        span = self._tables.span("spellings", ((v, self._tables.string(text)) for v, text in kept))
        return span, max((len(text.encode()) for _, text in kept), default=0)

    def _node(self, item: Syntax) -> tuple[int, int]:
        """Its index, and the most bytes that it prints."""
        scope = self._scope
        fields = scope.fields(item)
        seen = [(self._field(n), scope.operands.get(n), scope.slot(n).bits) for n in fields]
        key = (item, *seen, *(scope.slot(name).read(scope.defaults) for name in fields))
        if key not in self._known:
            row, length = self._build(item)
            self._known[key] = self._tables.index("nodes", row), length
        return self._known[key]

    def _build(self, item: Syntax) -> tuple[Row, int]:
        tables, scope, none = self._tables, self._scope, (0, 0)
        match item:
            case syntax.Text():
                return ("TEXT", tables.string(item.text), 0, none), len(item.text.encode())
            case syntax.Number():
                length = _LONGEST_NUMBER + item.digits + len(item.prefix.encode())
                return ("NUMBER", self._number(item), 0, self._pieces(item.place)), length
            case syntax.Names():
                span, length = self._spellings({n.value: n.text for n in reversed(item.names)})
                return ("NAMES", *span, self._pieces(item.place)), length
            case syntax.Assign():
                value, mask = scope.assigned([item])
                return ("TEST", 0, 0, self._tests(mask, value)), 0
            case syntax.Require():
                return ("REQUIRE", self._expression(item.condition), 0, none), 0
            case syntax.RegisterName():
                index, length = self._register_set(scope.operands[item.operand])
                size = none if item.bits is None else (self._expression(item.bits), 1)
                return ("REGISTER", self._field(item.operand), index, size), length
            case syntax.Constant():
                table = scope.machine.constants(scope.operands[item.operand])
                assert table
                index, length = self._constants(table)
                literal = self._field(table.slot.field) if table.slot else 0
                return ("CONSTANT", self._field(item.operand), index, (literal, 0)), length
            case syntax.Group():
                return self._group(item)
        nodes = [self._node(inner) for inner in item.items]
        span, lengths = tables.span("lists", (n for n, _ in nodes)), [n for _, n in nodes]
        if isinstance(item, syntax.Seq):
            return ("SEQ", 0, 0, span), sum(lengths)
        return ("ONE_OF", 0, 0, span), max(lengths, default=0)

    def _number(self, item: syntax.Number) -> int:
        bounds = (max(item.low, -_INT64_MAX - 1), min(item.high, _INT64_MAX), item.bias, item.scale)
        width = self._scope.bits(item.place).width
        if width > 64:
            raise error("limit", "C holds numbers of at most 64 bits")
        style = (width, int(item.signed), item.radix, item.digits, int(item.upper))
        exponent, prefix = _EXPONENT_BITS[item.float_type], self._tables.string(item.prefix)
        return self._tables.index("numbers", (*map(int64, bounds), *style, exponent, prefix))

    def _constants(self, table: ConstantTable) -> tuple[int, int]:
        inlines, length = self._spellings({code: i.text for code, i in table.inline_at.items()})
        mask, marked = (1 << min(table.rules.bits, 64)) - 1, {}
        if slot := table.slot:  # the literals that need their marker, being inline constants too
            spare, held = max(0, table.rules.bits - slot.bits), mask & (1 << slot.bits) - 1
            for value in (
                v & held for i in table.rules.inline for v in (i.value, i.value >> spare)
            ):
                if (text := table.text(slot.code, value)) and text != hex(value):
                    marked[value] = text
        span, longest = self._spellings(marked)
        row = (inlines, span, slot.code if slot else -1, mask)
        return self._tables.index("constant_sets", row), max(length, longest, _LONGEST_NUMBER)

    def _group(self, group: syntax.Group) -> tuple[Row, int]:
        tables, scope = self._tables, self._scope
        bits, own = scope.assigned(group.defaults)
        members, length = [], len(group.lead.encode())
        for index, item in enumerate(group.items):
            node, longest = self._node(item)
            mask = scope.stored(item)
            usual = self._tests(mask, (scope.defaults & ~own | bits) & mask)
            members.append((node, int(index in group.always), usual))
            length += longest + len(group.separator.encode())
        joiner = tables.string(group.separator) << 1 | group.nonempty
        return ("GROUP", tables.string(group.lead), joiner, tables.span("members", members)), length
