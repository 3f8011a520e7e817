"""From what `encode` returns to encodings: short forms, cases, implied bits and literals."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from itertools import permutations
from typing import Any

from msgspec.structs import replace

from gpudsl.diagnostics import error
from gpudsl.elaborate.context import Context
from gpudsl.elaborate.formats import PlacedField, constant_bits, placed_fields, placed_operands
from gpudsl.elaborate.layout import Alternatives, Layout, leaves_of, run_part
from gpudsl.elaborate.syntax import part_source
from gpudsl.lang.bits import Bits
from gpudsl.lang.encoding import format_of
from gpudsl.lang.features import Features, remembered
from gpudsl.lang.instructions import Instruction
from gpudsl.model.cases import in_its_case
from gpudsl.model.encoding import Bundle, Case, Cases, Clause, Encoding, Trailer
from gpudsl.model.expr import Expr, Op
from gpudsl.model.instructions import Operand
from gpudsl.model.syntax import LiteralSlot, Piece

MAX_CASE_BITS = 62
"""So that the C export can work out an operand's case in signed 64-bit arithmetic."""


def encodings_of(
    context: Context,
    instruction: Instruction,
    layout: Layout,
    decoding: Sequence[Bundle | Clause | Trailer],
    cpu: Features,
) -> list[tuple[Encoding, int]]:
    """Each layout, which instructions share, with this one's fixed bits. The shortest is first."""
    if not hasattr(instruction, "encode"):
        return []
    if "cases" not in layout.memory:
        layout.memory["cases"] = [p for p in layout.parts.values() if isinstance(p, Alternatives)]
    cases: tuple[Cases, ...] = ()
    if parts := layout.memory["cases"]:
        cases = remembered(
            cpu, ("cases", layout), lambda: tuple(_cases(context, p, cpu) for p in parts)
        )
    if (given := run_part(instruction, "encode", cpu, layout)) is None:
        return []
    words = list(given) if isinstance(given, list | tuple) else [given]
    widths = [shape.width if (shape := format_of(word)) else 1 for word in words]
    if not words or any(width % 8 for width in widths):
        message = "`encode` must return an @encoding of whole bytes, or a list of them"
        raise error("encoding-format", message, part_source(type(instruction), "encode"))
    if len(words) > 1:
        words.sort(key=lambda word: word.__format_of__.width)
    common = layout.common and run_part(layout.common.symbolic(True), "encode", cpu)
    found = []
    for word in words:
        fields = _whole(type(instruction), word, common, layout)
        value, symbolic = constant_bits(type(instruction), word, fields)
        is_short = word is not words[-1]
        key = (type(word), instruction.decoding_space, symbolic, is_short, id(cases), *decoding)
        if key not in layout.memory:
            leaves = list(layout.present.values())
            encoding, ones = placed_operands(type(instruction), word, fields, symbolic, leaves)
            encoding = _completed(
                context, replace(encoding, cases=cases), layout, decoding, is_short
            )
            layout.memory[key] = replace(encoding, space=instruction.decoding_space), ones
        encoding, ones = layout.memory[key]
        found.append((encoding, value | ones))
    return found


def _whole(cls: type, word: Any, common: Any, layout: Layout) -> list[PlacedField]:
    """A word's fields, with those of the target's common operand that it has room for."""
    width = word.__format_of__.width
    if common is None or layout.common is None:
        return list(placed_fields(cls, word, ((width - 1, 0),)))
    if (shape := format_of(common)) is None:
        message = "`encode` must return an @encoding"
        raise error("encoding-format", message, part_source(layout.common.cls, "encode"))
    spans = tuple((name, span) for name, span in shape.fields if max(span.ranges)[0] < width)
    added = [(name, span.ranges, span.width, getattr(common, name)) for name, span in spans]
    return [*placed_fields(cls, word, ((width - 1, 0),), spans), *added]


def _cases(context: Context, part: Alternatives, cpu: Features) -> Cases:
    cases, widths = [], {}
    for name, case in zip(list(part.fields)[1:], part.cases, strict=True):
        word = run_part(case.symbolic(True), "encode", cpu)
        if (shape := format_of(word)) is None:
            message = f"the case {case.cls.__name__} needs an `encode` that returns an @encoding"
            place = part_source(case.cls, "encode") or vars(case.cls)["__site__"].line()
            raise error("encoding-format", message, place)
        widths[shape.width] = shape.name
        if len(widths) > 1 or shape.width > MAX_CASE_BITS:
            sizes = " and ".join(f"{name} has {bits}" for bits, name in widths.items())
            message = f"the cases of `{part.name}` need one width of up to {MAX_CASE_BITS}: {sizes}"
            raise error("bits-width", message, part_source(case.cls, "encode"))
        leaves = [leaf for leaf in leaves_of(case) if not leaf.absent]
        fields = list(placed_fields(case.cls, word, ((shape.width - 1, 0),)))
        value, symbolic = constant_bits(case.cls, word, fields)
        encoding, ones = placed_operands(case.cls, word, fields, symbolic, leaves)
        if encoding.filler:
            message = "the ignored bits of a case can only be written as 0"
            raise error("encoding-format", message, part_source(case.cls, "encode"))
        implied = _implied_bits(context, encoding, [leaf.operand for leaf in leaves], False)
        names = tuple(leaf.name for leaf in leaves)
        cases.append(Case(name, names, replace(encoding, implied=implied), hex(value | ones)))
    choice = Cases(part.name, f"{part.name}.bits", next(iter(widths)), tuple(cases))
    part.encoded = Bits(choice.field, choice.bits)
    return choice


def _completed(
    context: Context,
    encoding: Encoding,
    layout: Layout,
    decoding: Sequence[Bundle | Clause | Trailer],
    is_short: bool,
) -> Encoding:
    """With what an instruction's layout has besides its pieces."""
    tags = {choice.operand for choice in encoding.cases}
    operands = [leaf.operand for leaf in layout.present.values()]
    plain = [operand for operand in operands if not (operand.case or operand.name in tags)]
    for name in {piece.field for piece in encoding.pieces} & {o.name for o in operands if o.case}:
        message = f"`{name}` belongs to a case, whose own `encode` places it"
        raise error("encode-parameter", message, hint="encode the operand that has the cases")
    if is_short:
        signs = (piece for operand in plain for piece in _sign_bits(operand, encoding.pieces))
        encoding = replace(encoding, pieces=(*encoding.pieces, *signs))
    return replace(
        encoding,
        implied=_implied_bits(context, encoding, plain, is_short),
        trailers=_trailers(context, operands, decoding),
        bundle=next((rule for rule in decoding if isinstance(rule, Bundle)), None),
        clause=next((rule for rule in decoding if isinstance(rule, Clause)), None),
    )


def _sign_bits(operand: Operand, pieces: Sequence[Piece]) -> list[Piece]:
    """The bits above those that a short form holds of a signed operand: all lie on its sign."""
    own = [piece for piece in pieces if piece.field == operand.name]
    if not own or (operand.low or 0) >= 0 or operand.constants is not None:
        return []
    top = max(own, key=lambda piece: piece.low + piece.width)
    above = range(top.low + top.width, operand.bits)
    return [Piece(operand.name, bit, 1, top.at + top.width - 1, top.invert) for bit in above]


def _implied_bits(
    context: Context, encoding: Encoding, operands: Sequence[Operand], is_short: bool
) -> tuple[tuple[str, int], ...]:
    found = {}
    for operand in operands:
        own = [piece for piece in encoding.pieces if piece.field == operand.name]
        held = reduce(int.__or__, ((1 << p.width) - 1 << p.low for p in own), 0)
        is_dropped = (is_short or operand.case) and not own and operand.default is not None
        found[operand.name] = operand.default if is_dropped else _implied(context, operand) & ~held
    return tuple((name, bits) for name, bits in found.items() if bits)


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
            codes += [slot.code for slot in constants.slots]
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
        if not constants:
            continue
        for slot in (slot for slot in constants.slots if slot.field not in names):
            test: Expr = Op("eq", (operand.name, slot.code))
            if not (operand.register_class or constants.inline):
                test = stated.get(operand.name, 1)
            if operand.case:
                test = Op("and", (in_its_case(operand), test))
            if 1 in (test, present.get(slot)):
                test = 1
            elif slot in present:
                test = Op("or", (present[slot], test))
            present[slot] = test
    # Of two slots that are one field, the long one holds it whenever an operand asks for that.
    for short, long in permutations(list(present), 2):
        if short.field == long.field and short.bits < long.bits and short in present:
            if present[long] == 1:
                del present[short]
            else:
                present[short] = Op("and", (present[short], Op("eq", (present[long], 0))))
    return tuple(Trailer(when, slot.field, slot.bits // 8) for slot, when in present.items())
