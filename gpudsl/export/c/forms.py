"""One form as a row of the C tables: its fields, syntax and encoding."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from gpudsl.export.c.fields import Fields
from gpudsl.export.c.tables import Row, Span, Tables
from gpudsl.export.text import c_string
from gpudsl.mc.codec.encoding import codec_of
from gpudsl.mc.codec.operands import varying_registers
from gpudsl.model.instructions import Operand


def words_of(tables: Tables, digits: str, size: int) -> int:
    """A mask or a value in 64-bit words."""
    value = int(digits, 16)
    return tables.span("words", (value >> at & (1 << 64) - 1 for at in range(0, 8 * size, 64)))[0]


def form_row(
    fields: Fields,
    steps: Span,
    register_set: Callable[[Operand], tuple[int, int]],
    space_index: Callable[[str], int],
) -> Row:
    tables, scope = fields.tables, fields.scope
    own = tables.span("fields", _field_rows(fields, register_set))
    if (codec := codec_of(scope)) is None:
        return (own, steps, *((0, 0),) * 5, *(0,) * 6, -1, -1, *(0,) * 4)
    encoding, bundle, clause = codec.encoding, codec.encoding.bundle, codec.encoding.clause
    trailers = [
        (fields.expression(t.when), fields.index(t.field), t.size) for t in encoding.trailers
    ]
    rules = [fields.expression(rule.condition) for rule in codec.conditions]
    pieces = fields.pieces(encoding.pieces)
    implied = [(n, 0, 0, 0, 0, bits) for n, _, bits in fields.tests(codec.implied, codec.implied)]
    held = scope.bits(encoding.pieces).mask.bit_count()
    tied = any(fields.index(name) != index for index, name in enumerate(fields.names))
    structure = [
        *((bundle.last, bundle.needs) if bundle else (0, 0)),
        *((clause.start, clause.size) if clause else (0, 0)),
    ]
    return (
        own,
        steps,
        (tables.span("pieces", [*pieces, *implied])[0], len(pieces)),
        tables.span("trailers", trailers),
        tables.span("lists", rules),
        *(
            tables.span(
                "formulas", ((fields.expression(e), fields.index(n)) for n, e in each.items())
            )
            for each in (codec.packed, codec.unpacked)
        ),
        words_of(tables, encoding.mask, encoding.size),
        encoding.size,
        len(implied),
        int(held != sum(piece.width for piece in encoding.pieces)),
        int(tied),
        int(scope.places_mnemonic),
        space_index(bundle.data) if bundle else -1,
        space_index(clause.space) if clause else -1,
        *map(fields.expression, structure),
    )


def _field_rows(
    fields: Fields, register_set: Callable[[Operand], tuple[int, int]]
) -> Iterator[Row]:
    scope, codec = fields.scope, codec_of(fields.scope)
    varying = varying_registers(scope)
    for index, name in enumerate(fields.names):
        slot, operand = scope.slot(name), scope.operands.get(name)
        tie = fields.index(name) if fields.index(name) != index else -1
        registers = 2 * register_set(operand)[0] + (name in varying) if operand else 0
        implied, unheld = (codec.implied, codec.unheld) if codec and tie < 0 else (0, 0)
        values = (slot.mask, scope.defaults, implied, unheld)
        case = (
            (fields.index(operand.case[0]), operand.case[1])
            if operand and operand.case
            else (-1, 0)
        )
        yield (c_string(name), registers, tie, *case, *map(slot.read, values))
