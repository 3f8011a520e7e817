"""From an `@encoding` with its fields filled in to a mask, a value and the operands' pieces."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from gpudsl.diagnostics import Diagnostic, Error, Note, Source, error, find_text
from gpudsl.diagnostics.calls import argument, source_of
from gpudsl.elaborate.faults import WrongValue
from gpudsl.elaborate.layout import Leaf
from gpudsl.elaborate.syntax import part_source
from gpudsl.lang.bits import Bits, covered, scatter
from gpudsl.lang.encoding import Format, Span, filler_of, format_of
from gpudsl.lang.operands import Keyword
from gpudsl.lang.sites import Site, below_decorators
from gpudsl.model.encoding import Encoding
from gpudsl.model.expr import Expr, Op, substitute
from gpudsl.model.syntax import Piece

_Ranges = tuple[tuple[int, int], ...]
_Spans = tuple[tuple[str, Span], ...]
PlacedField = tuple[str, _Ranges, int, Any]
"""Its name, place and width, and what it holds."""
_Symbolic = tuple[tuple[str, _Ranges, Expr], ...]


def constant_bits(cls: type, word: Any, fields: Sequence[PlacedField]) -> tuple[int, _Symbolic]:
    """The value of the fields that hold numbers, and the fields that hold operands."""
    shape: Format = word.__format_of__
    value = 0
    symbolic = []
    for name, ranges, width, held in fields:
        if type(held) is int and not held:
            continue
        if isinstance(held, Bits) and not isinstance(held.expr, int):
            if isinstance(held.expr, Op) and held.width > width:
                message = f"{held.width} bits are put in the field `{name}`, which has {width}"
                raise error("bits-width", message, _argument(cls, word, name))
            symbolic.append((name, ranges, held.expr))
            continue
        number = held.expr if isinstance(held, Bits) else held
        number = number.number if isinstance(number, Keyword) else number
        if not isinstance(number, int):
            message = f"the field `{name}` takes a number or Bits, not {type(held).__name__}"
            raise error("type-mismatch", message, _argument(cls, word, name))
        if not 0 <= number < 1 << width:
            message = f"{number:#x} does not fit the {width} bits of `{shape.name}.{name}`"
            note = Note("it is put there", _argument(cls, word, name))
            raise WrongValue(Diagnostic("opcode-wide", message, notes=(note,)), held)
        for high, low in reversed(ranges):
            value |= (number & (1 << high - low + 1) - 1) << low
            number >>= high - low + 1
    return value, tuple(symbolic)


def _argument(cls: type, word: Any, field: str) -> Source | None:
    """Where a field is given its value: in the call that made the word, or one that it holds."""
    site: Site = word.__site__
    if (call := site.call()) and (given := argument(call, [field])):
        return source_of(site.code.co_filename, given)
    for name, _ in word.__format_of__.fields:
        if (shape := format_of(inner := getattr(word, name))) and field in dict(shape.fields):
            return _argument(cls, inner, field)
    start = part_source(cls, "encode")
    return start and find_text(Source(start.file, start.line + 1), field, 20)


def placed_fields(
    cls: type, word: Any, within: _Ranges, common: _Spans = ()
) -> Iterator[PlacedField]:
    """The innermost fields, with their places in the whole word. It leaves `common` to others."""
    for name, ranges, width in _placed(word.__class__, within, common):
        held = getattr(word, name)
        if isinstance(held, (int, Bits)) or (inner := format_of(held)) is None:
            yield name, ranges, width, held
        elif inner.width == width:
            yield from placed_fields(cls, held, ranges)
        else:
            message = f"`{inner.name}` has {inner.width} bits, and the field `{name}` has {width}"
            raise error("bits-width", message, _argument(cls, word, name))


@cache
def _placed(cls: Any, within: _Ranges, common: _Spans) -> list[tuple[str, _Ranges, int]]:
    shape: Format = cls.__format_of__
    _check_tiling(shape._replace(fields=common + shape.fields))
    outer = [bit for high, low in reversed(within) for bit in range(low, high + 1)]
    return [
        (name, tuple(run for h, l in span.ranges for run in _runs(outer[l : h + 1])), span.width)
        for name, span in shape.fields
    ]


def _runs(bits: Sequence[int]) -> list[tuple[int, int]]:
    """Rising bits as (high, low) ranges, the last first."""
    runs: list[tuple[int, int]] = []
    for bit in bits:
        if runs and runs[0][0] == bit - 1:
            runs[0] = (bit, runs[0][1])
        else:
            runs.insert(0, (bit, bit))
    return runs


def _bit_list(bits: Sequence[int]) -> str:
    runs = ", ".join(f"{high}-{low}" if high > low else str(high) for high, low in _runs(bits))
    return f"bit{'s' * (len(bits) > 1)} {runs}"


def _check_tiling(shape: Format) -> None:
    owners: dict[int, tuple[str, Span]] = {}
    faults = []
    for name, span in shape.fields:
        bits = sorted(bit for high, low in span.ranges for bit in range(low, high + 1))
        if bits[-1] >= shape.width:
            message = f"`{name}` reaches bit {bits[-1]}, and {shape.name} has {shape.width} bits"
            faults.append(Diagnostic("bits-range", message, span.site.expression()))
        if shared := [bit for bit in bits if bit in owners]:
            other, theirs = owners[shared[0]]
            message = f"`{name}` overlaps `{other}` in {_bit_list(shared)}"
            note = Note(f"`{other}` is", theirs.site.line())
            faults.append(Diagnostic("bits-overlap", message, span.site.expression(), "", (note,)))
        owners.update(dict.fromkeys(bits, (name, span)))
    if not faults and (unset := [bit for bit in range(shape.width) if bit not in owners]):
        message = f"no field of {shape.name} sets {_bit_list(unset)}"
        hint = "add a field, or `fixed(high, low, 0)`"
        faults.append(Diagnostic("bits-unset", message, below_decorators(shape.site.line()), hint))
    if faults:
        raise Error(*faults)


def placed_operands(
    cls: type, word: Any, fields: Sequence[PlacedField], symbolic: _Symbolic, leaves: Sequence[Leaf]
) -> tuple[Encoding, int]:
    """Where the operands lie, and the constant bits that lie among them."""
    shape: Format = word.__format_of__
    pieces: list[Piece] = []
    ones = ignored = filler = 0
    # In `a << 4 | b`, only the width of `b` says that the two do not overlap.
    sliced = {
        leaf.name: Op("slice", (leaf.name, leaf.operand.bits - 1, 0))
        for leaf in leaves
        if leaf.operand.bits
    }
    for name, ranges, written in symbolic:
        expr = substitute(written, sliced) if isinstance(written, Op) else written
        taken, usual = 0, filler_of(expr)
        if usual and usual >> sum(high - low + 1 for high, low in ranges):
            message = f"{usual:#x} does not fit the field `{name}`"
            raise error("opcode-wide", message, _argument(cls, word, name))
        for high, low in reversed(ranges):
            width = high - low + 1
            if usual is not None:
                ignored |= (1 << width) - 1 << low
                filler |= (usual & (1 << width) - 1) << low
                usual >>= width
                continue
            try:
                constant, found = scatter(expr, taken, width, low)
            except ValueError as problem:
                hint = "a decoder cannot undo arithmetic: put it in the operand's spelling"
                if isinstance(expr, Op) and expr.op == "if":
                    hint = "for bits with several meanings, use a union of `@operand` cases"
                place = _argument(cls, word, name)
                raise error("encoding-arithmetic", str(problem), place, hint) from None
            ones, taken = ones | constant, taken + width
            for piece in found:
                if (spare := filler_of(piece.field)) is None:
                    pieces.append(piece)
                else:
                    ignored |= covered([piece])
                    filler |= spare >> piece.low << piece.at & covered([piece])
    mask = hex((1 << shape.width) - 1 & ~covered(pieces) & ~ignored)
    labels = tuple((name, *span) for name, ranges, _, _ in fields for span in ranges)
    size, unused = (shape.width + 7) // 8, hex(filler) if filler else ""
    return Encoding(shape.name, size, mask, tuple(pieces), labels=labels, filler=unused), ones
