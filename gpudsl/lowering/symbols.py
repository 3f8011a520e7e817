"""Where an instruction can hold a label or an address, and the relocation that fills it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from gpudsl.mc.codec.opcodes import Opcode
from gpudsl.mc.codec.state import ones
from gpudsl.mc.object.relocating import plain_relocation, relocation_for, stored_value
from gpudsl.model.expr import Expr, evaluate, fields_of
from gpudsl.model.syntax import Dialect, Number, Piece, Relocation
from gpudsl.model.syntax_queries import numbers_in
from gpudsl.model.types import signed

_PROBES = (0, 1, 0x7FFF, 0x8000, 0x12345678, 0x89ABCDEF, 0x7EDC1A98, 0x7FF, 0x800, 0xFFF0FFF0)


class FixupField(NamedTuple):
    """A field of one encoding, which holds (value - `bias`) / `scale` from `low` to `high`."""

    name: str
    size: int
    """Of the whole instruction."""
    offset: int
    length: int
    """The bytes that the field touches."""
    pieces: tuple[Piece, ...]
    """`at` counts the bits of those bytes, the lowest byte first."""
    low: int
    high: int
    zeros: int
    """The bits that the encoding leaves out, which must be 0."""
    scale: int
    bias: int
    unit: int
    """Of a distance. It is 0 where the field holds an address."""
    origin: int
    """Where a distance is counted from, in bytes after `offset`."""
    whole: bool
    """It is those bytes as a number, which a linker can therefore write."""

    @property
    def reach(self) -> tuple[int, int]:
        """The nearest and furthest labels, in bytes from the start of the instruction."""
        ends = ((raw * self.scale + self.bias) * self.unit for raw in (self.low, self.high))
        first, last = sorted(end + self.offset + self.origin for end in ends)
        return first, last

    def relocation(self, dialect: Dialect) -> Relocation | None:
        """The one that a symbol with no specifier asks for."""
        if not self.whole:
            return None
        if not self.unit:
            return plain_relocation(dialect, self.length, dialect.relative_operands)
        kind = relocation_for(dialect, "branch")
        stored = kind and (kind.size, kind.bias, 1 << kind.shift)
        return kind if stored == (self.length, -self.origin, self.unit) else None

    def relocation_like(self, dialect: Dialect, expr: Expr) -> Relocation | None:
        """One that stores what `expr` makes of an address."""
        names, mask = list(fields_of(expr)), ones(8 * self.length)
        for kind in dialect.relocations if self.whole and not self.unit else ():
            is_named = kind.specifier or (kind.size == 4 and kind == self.relocation(dialect))
            if not is_named or kind.pc_relative or kind.role or kind.size != self.length:
                continue
            wrapping = Relocation("", 0, kind.size, shift=kind.shift, bias=kind.bias, wraps=True)
            computed = (evaluate(expr, dict.fromkeys(names, signed(p, 32))) for p in _PROBES)
            stored = (stored_value(wrapping, probe, 0) for probe in _PROBES)
            is_total = kind.wraps or 8 * kind.size + kind.shift >= 32
            if is_total and not any((a ^ b) & mask for a, b in zip(computed, stored, strict=True)):
                return kind
        return None


def symbol_fields(opcode: Opcode) -> Iterator[FixupField]:
    """Those of every encoding, the shortest first."""
    for view in opcode.encodings:
        scope, trailers = view.scope, view.codec.encoding.trailers
        if len(trailers) > 1:  # where the second lies depends on the first
            continue
        numbers = {
            number.place[0].field: number
            for item in scope.syntax
            for number in numbers_in(item)
            if len(number.place) == 1 and not (number.place[0].low or number.rounds)
        }
        literals = {trailer.field for trailer in trailers}
        for operand in scope.operands.values():
            if (table := scope.machine.constants(operand)) and table.slot:
                bits = scope.literal_slot(operand.name).bits
                numbers[table.slot.field] = Number((), -(1 << bits - 1), ones(bits))
        for name, number in numbers.items():
            sizes = [view.codec.size] * (name not in literals) + [view.codec.longest] * len(
                trailers
            )
            yield from filter(None, (_field(view, name, number, size) for size in sizes))


def _field(view: Opcode, name: str, number: Number, size: int) -> FixupField | None:
    slot, bit_at = view.scope.slot(name), dict[int, tuple[int, bool]]()
    for run in view.codec.bits.runs:
        for n in range(run.width if 0 <= run.offset - slot.offset < slot.bits else 0):
            held = run.offset - slot.offset + n, run.invert
            # A short form keeps a sign in one place for all the bits above it.
            bit_at[run.at + n] = min(held, bit_at.get(run.at + n, held))
    if not bit_at:
        return None
    offset = min(bit_at) // 8
    length, pieces = max(bit_at) // 8 + 1 - offset, list[Piece]()
    for at, (bit, invert) in sorted(bit_at.items()):
        last, at = pieces[-1] if pieces else Piece("", 0, 0, -1), at - 8 * offset
        if (last.at + last.width, last.low + last.width, last.invert) == (at, bit, invert):
            pieces[-1] = Piece(name, last.low, last.width + 1, last.at, invert)
        else:
            pieces.append(Piece(name, bit, 1, at, invert))
    kept = sum({1 << bit for bit, _ in bit_at.values()})
    top = kept.bit_length()
    low, high = sorted((end - number.bias) // number.scale for end in (number.low, number.high))
    if low < 0 and (top < slot.bits or number.pc_relative):
        low, high = max(low, -(1 << top - 1)), min(high, ones(top - 1))
    order = range(length)[:: -1 if view.machine.dialect.big_endian else 1]
    plain = {
        8 * (offset + at) + n: (8 * i + n, False) for i, at in enumerate(order) for n in range(8)
    }
    return FixupField(
        name,
        size,
        offset,
        length,
        tuple(pieces),
        low,
        min(high, ones(min(top, 63))) & (kept | -1 << top),
        ones(top) & ~kept,
        number.scale,
        number.bias,
        number.pc_relative or 0,
        (0 if number.from_start else size) - offset,
        bit_at == plain and (number.scale, number.bias) == (1, 0),
    )


def field_of(opcode: Opcode, operand: str) -> FixupField | None:
    """The widest field that holds a symbol which is given to this operand."""
    table = opcode.machine.constants(opcode.scope.operands[operand])
    name = table.slot.field if table and table.slot else operand
    return next((f for f in reversed(list(symbol_fields(opcode))) if f.name == name), None)
