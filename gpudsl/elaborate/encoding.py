"""From what `encode` returns to a mask, a value and the pieces of each operand."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache, reduce
from typing import Any

from gpudsl.diagnostics import Diagnostic, Error, Note, Source, error, find_text
from gpudsl.elaborate.context import Context
from gpudsl.elaborate.layout import Layout
from gpudsl.elaborate.syntax import part_source
from gpudsl.lang.bits import Bits, covered, scatter
from gpudsl.lang.encoding import IGNORED, Format, Span, format_of
from gpudsl.lang.instructions import Instruction
from gpudsl.lang.operands import Keyword
from gpudsl.lang.sites import below_decorators
from gpudsl.model.encoding import Bundle, Clause, Encoding, Trailer
from gpudsl.model.expr import Expr, Op, substitute
from gpudsl.model.instructions import Operand
from gpudsl.model.syntax import LiteralSlot, Piece

_Ranges = tuple[tuple[int, int], ...]


def encoding_of(
    context: Context,
    instruction: Instruction,
    word: object,
    layout: Layout,
    decoding: Sequence[Bundle | Clause | Trailer],
) -> tuple[Encoding, int]:
    """The layout, which instructions share, and this instruction's own fixed bits."""
    shape = format_of(word)
    if shape is None or shape.width % 8:
        message = "`encode` must return an @encoding of whole bytes"
        raise error("encoding-format", message, part_source(type(instruction), "encode"))
    value = 0
    symbolic: list[tuple[str, _Ranges, Expr]] = []
    for name, ranges, width, held in _fields(instruction, word, ((shape.width - 1, 0),)):
        if isinstance(held, Bits) and not isinstance(held.expr, int):
            if isinstance(held.expr, Op) and held.width > width:
                message = f"{held.width} bits are put in the field `{name}`, which has {width}"
                raise error("bits-width", message, _argument(instruction, name))
            symbolic.append((name, ranges, held.expr))
            continue
        number = held.expr if isinstance(held, Bits) else held
        number = number.number if isinstance(number, Keyword) else number
        if not isinstance(number, int):
            message = f"the field `{name}` takes a number or Bits, not {type(held).__name__}"
            raise error("type-mismatch", message, _argument(instruction, name))
        if not 0 <= number < 1 << width:
            message = f"{number:#x} does not fit the {width} bits of `{shape.name}.{name}`"
            note = Note("it is put there", _argument(instruction, name))
            raise Error(Diagnostic("opcode-wide", message, notes=(note,)))
        for high, low in reversed(ranges):
            value |= (number & (1 << high - low + 1) - 1) << low
            number >>= high - low + 1
    key = ("encoding", type(word), instruction.decoding_space, tuple(symbolic), *decoding)
    if key not in layout.memory:
        layout.memory[key] = _layout(context, instruction, word, layout, symbolic, decoding)
    encoding, ones = layout.memory[key]
    return encoding, value | ones


def _argument(instruction: Instruction, field: str) -> Source | None:
    start = part_source(type(instruction), "encode")
    return start and find_text(Source(start.file, start.line + 1), field, 20)


def _fields(
    instruction: Instruction, word: Any, within: _Ranges
) -> Iterator[tuple[str, _Ranges, int, Any]]:
    """The innermost fields, with their places in the whole word."""
    for name, ranges, width in _placed(word.__class__, within):
        held = getattr(word, name)
        if isinstance(held, int | Bits) or (inner := format_of(held)) is None:
            yield name, ranges, width, held
        elif inner.width == width:
            yield from _fields(instruction, held, ranges)
        else:
            message = f"`{inner.name}` has {inner.width} bits, and the field `{name}` has {width}"
            raise error("bits-width", message, _argument(instruction, name))


@cache
def _placed(cls: Any, within: _Ranges) -> list[tuple[str, _Ranges, int]]:
    shape: Format = cls.__format_of__
    _check_tiling(shape)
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


def _layout(
    context: Context,
    instruction: Instruction,
    word: Any,
    layout: Layout,
    symbolic: list[tuple[str, _Ranges, Expr]],
    decoding: Sequence[Bundle | Clause | Trailer],
) -> tuple[Encoding, int]:
    shape: Format = word.__format_of__
    whole = ((shape.width - 1, 0),)
    pieces: list[Piece] = []
    ones = ignored = 0
    # In `a << 4 | b`, only the width of `b` says that the two do not overlap.
    sliced = {
        name: Op("slice", (name, leaf.operand.bits - 1, 0))
        for name, leaf in layout.leaves.items()
        if leaf.operand.bits
    }
    for name, ranges, written in symbolic:
        expr = substitute(written, sliced) if isinstance(written, Op) else written
        taken = 0
        for high, low in reversed(ranges):
            width = high - low + 1
            if expr == IGNORED.expr:
                ignored |= (1 << width) - 1 << low
                continue
            try:
                constant, found = scatter(expr, taken, width, low)
            except ValueError as problem:
                hint = "a decoder cannot undo arithmetic: put it in the operand's spelling"
                place = _argument(instruction, name)
                raise error("encoding-arithmetic", str(problem), place, hint) from None
            ones, taken = ones | constant, taken + width
            pieces += found
    operands = [leaf.operand for leaf in layout.leaves.values() if not leaf.absent]
    encoded = {operand.name: 0 for operand in operands}
    for piece in pieces:
        encoded[piece.field] |= (1 << piece.width) - 1 << piece.low
    implied = [(o.name, _implied(context, o) & ~encoded[o.name]) for o in operands]
    labels = [(n, *r) for n, ranges, _, _ in _fields(instruction, word, whole) for r in ranges]
    encoding = Encoding(
        shape.name,
        shape.width // 8,
        hex((1 << shape.width) - 1 & ~covered(pieces) & ~ignored),
        tuple(pieces),
        implied=tuple(pair for pair in implied if pair[1]),
        trailers=_trailers(context, operands, decoding),
        labels=tuple(labels),
        space=instruction.decoding_space,
        bundle=next((rule for rule in decoding if isinstance(rule, Bundle)), None),
        clause=next((rule for rule in decoding if isinstance(rule, Clause)), None),
    )
    return encoding, ones


def _implied(context: Context, operand: Operand) -> int:
    """The bits that every value of an operand has set; else its default."""
    machine = context.machine
    if operand.register:
        codes = [code.value for code in machine.register_named[operand.register].codes]
        return codes[0] if codes else 0
    if operand.register_class is None and operand.constants is None:
        low, high, common = operand.low, operand.high, 0
        if low is not None and high is not None and (low < 0) == (high < 0):
            common = low & -1 << (low ^ high).bit_length()
        return (operand.default or common) & (1 << operand.bits) - 1
    key = ("implied", operand.register_class, operand.constants)
    if key not in context.memory:
        codes = list(context.codes_of(operand.register_class)) if operand.register_class else []
        if operand.constants is not None:
            constants = context.constants.rows[operand.constants]
            codes += [inline.code for inline in constants.inline]
            codes += [constants.literal.code] if constants.literal else []
        context.memory[key] = reduce(int.__and__, codes) if codes else 0
    return int(context.memory[key])


def _trailers(
    context: Context, operands: list[Operand], rules: Sequence[object]
) -> tuple[Trailer, ...]:
    names = {operand.name for operand in operands}
    stated = {rule.field: rule.when for rule in rules if isinstance(rule, Trailer)}
    present: dict[LiteralSlot, Expr] = {}
    for operand in operands:
        constants = None if operand.constants is None else context.constants.rows[operand.constants]
        if constants and (slot := constants.literal) and slot.field not in names:
            test: Expr = Op("eq", (operand.name, slot.code))
            if not (operand.register_class or constants.inline):
                test = stated.get(operand.name, 1)
            if 1 in (test, present.get(slot)):
                test = 1
            elif slot in present:
                test = Op("or", (present[slot], test))
            present[slot] = test
    return tuple(Trailer(when, slot.field, slot.bits // 8) for slot, when in present.items())
