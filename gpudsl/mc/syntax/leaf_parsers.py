"""Parsers of the leaves of syntax: text, names, numbers, registers and constants."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable
from typing import TypeAlias

from gpudsl.mc.codec.constants import (
    CLEAR_SIGN,
    FLIP_SIGN,
    SECOND_LITERAL,
    Coded,
    ConstantTable,
    Unfit,
    round_float,
    scientific,
)
from gpudsl.mc.codec.forms import FormScope
from gpudsl.mc.codec.state import WRITTEN, BitMap, State, merge, ones
from gpudsl.mc.syntax.expressions import AddressOperand, Line
from gpudsl.mc.syntax.symbols import Fault, Relocatable, Term
from gpudsl.model.syntax import Constant, Dialect, Names, Number
from gpudsl.model.syntax_queries import WORD_CHARACTERS
from gpudsl.model.types import signed

Parsed: TypeAlias = tuple[int, State] | None
Parse: TypeAlias = Callable[[Line, int, State], Parsed]
"""From a position and the fields so far to the next position and more fields, or None."""

_SignModifier: TypeAlias = tuple[int, re.Pattern[str], str]
"""Its effect, what opens it, and what closes it."""

CONFLICT = "this disagrees with an earlier operand or modifier"

_TOKEN = re.compile(r"[\w.$]+|\s+|.")
_LABELLED = re.compile(r"( *[A-Za-z_]\w*:)(0|[1-9][0-9]*)")
_REMARK = re.compile(r" *([-+]?(?:(?:[0-9]*\.)?[0-9]+(?:e[-+]?[0-9]+)?|inf|nan))", re.IGNORECASE)


def text_matcher(text: str, glued: bool, commas: bool) -> Callable[[Line, int], int]:
    """Gives the end of `text`, written with any spacing, or -1.

    `glued`: a word may go on after it. `commas`: outside brackets, a comma and a space are alike.
    """
    tokens = [" " if token.isspace() else token for token in _TOKEN.findall(text)]
    size, first = len(text), text.lstrip()[:1]
    bounded = not glued and text[-1:] in WORD_CHARACTERS
    loose = commas and (text[:1].isspace() or first == ",")
    exact = not (commas and text.isspace())

    def match(line: Line, at: int) -> int:
        source = line.text
        if source.startswith(text, at) and (exact or source[at + size] not in ", "):
            return -1 if bounded and source[at + size] in WORD_CHARACTERS else at + size
        if first and not loose and source[at] != first and source[at] != " ":
            return -1
        for index, token in enumerate(tokens, 1):
            start, at = at, line.skip(at)
            if token != " " and source.startswith(token, at):
                at += len(token)
                word = token[0] in WORD_CHARACTERS and (bounded or index < len(tokens))
                if word and source[at] in WORD_CHARACTERS:
                    return -1
            elif token == " ":
                comma = commas and source[at] == "," and "," not in tokens
                at += comma and _outside_brackets(source, at)
            else:
                parted = start < at or source[at] == "\n" or source[at - 1] in " ,"
                if not (token == "," and commas and parted and _outside_brackets(source, at)):
                    return -1
        return at

    return match


def _outside_brackets(text: str, at: int) -> bool:
    return sum(text.count(c, 0, at) for c in "([") == sum(text.count(c, 0, at) for c in ")]")


def text_parser(text: str, glued: bool, commas: bool) -> Parse:
    match, shown = text_matcher(text, glued, commas), f"`{text.strip()}`"
    is_mark = len(text) == 1 and text not in WORD_CHARACTERS and not text.isspace()

    def parse(line: Line, at: int, state: State) -> Parsed:
        if is_mark and line.text[at] == text:
            return at + 1, state
        if (end := match(line, at)) >= 0:
            return end, state
        if line.misses is not None:
            line.expected(at, shown)
        return None

    return parse


def _name_matcher(text: str, glued: bool, commas: bool) -> Callable[[Line, int], int]:
    """A name that is a label and a number, as `scale:4` is, takes any expression of that value."""
    if glued or not (labelled := _LABELLED.fullmatch(text)):
        return text_matcher(text, glued, commas)
    label, value = text_matcher(labelled[1], False, commas), int(labelled[2])

    def match(line: Line, at: int) -> int:
        found = line.number(at) if (at := label(line, at)) >= 0 else None
        return found[0] if found and isinstance(found[1], int) and found[1] == value else -1

    return match


def names_parser(scope: FormScope, node: Names, glued: bool) -> Parse:
    place, commas = scope.bits(node.place), scope.machine.dialect.optional_commas
    names = sorted(node.names, key=lambda name: -len(name.text.strip()))
    by_initial: dict[str, list[tuple[Callable[[Line, int], int], State]]] = defaultdict(list)
    for name in names:
        entry = _name_matcher(name.text, glued, commas), place.scatter(name.value)
        by_initial[name.text.lstrip(" ,")[:1]].append(entry)
    blank = by_initial.pop("", [])[:1]
    shown = [f"`{name.text.strip()}`" for name in node.names if name.text.strip()]

    def parse(line: Line, at: int, state: State) -> Parsed:
        start = line.skip(at)
        start = line.skip(start + 1) if line.text[start] == "," else start
        for match, bits in by_initial.get(line.text[start], ()):
            if (end := match(line, at)) >= 0:
                if merged := merge(state, bits, place.mask):
                    return end, merged
                line.refuse(at, end, "asm-operand", CONFLICT)
                return None
        if line.misses is not None:
            for text in shown:
                line.expected(at, text)
        if blank and (merged := merge(state, blank[0][1], place.mask)):
            return max(blank[0][0](line, at), at), merged
        return None

    return parse


def number_parser(scope: FormScope, node: Number, glued: bool) -> Parse:
    place = scope.bits(node.place)
    if node.float_type:
        return _float_parser(node, place)
    low, high = node.low, node.high
    step = f" in steps of {node.scale}" if abs(node.scale) != 1 else ""
    wanted = f"from {low} to {high}{step}"
    glued = glued and not (node.pc_relative or node.rounds)
    read = _digits_reader(node, glued)

    def parse(line: Line, at: int, state: State) -> Parsed:
        found = read(line, at) if read else None
        if found is None and (glued or not (found := line.number(at, node.plain))):
            line.expected(at, "a label" if node.pc_relative else f"a number {wanted}")
            return None
        end, value = found
        if line.misses is not None:
            line.places.update((piece.field, (at, end)) for piece in node.place)
        if node.rounds or isinstance(value, float):
            try:
                value = _float_bits(node, value, line.text[at:end].strip(), wanted)
            except Unfit as unfit:
                line.refuse(at, end, "asm-range", str(unfit))
                return None
        is_address = node.address and line.here.section is not None
        if is_address and not line.takes_symbols:  # the distance waits for the layout
            line.saw_symbol = True
            return None
        line.saw_symbol |= node.address
        if is_address or not isinstance(value, int):
            if line.end is None:
                return end, state
            try:
                value = _locate(line, node, place.width, value, at, end)
            except Fault as fault:
                line.refuse(at, end, fault.code, fault.message, fault.hint)
                return None
        elif value < low and high >> 63:
            value += 1 << 64
        if node.saturates and not low <= value <= high:
            value = high
        raw, rest = divmod(value - node.bias, node.scale)
        if not low <= value <= high or rest:
            line.refuse(at, end, "asm-range", f"{value} is out of range: it must be {wanted}")
        elif raw >> place.width not in (0, -1) or raw & ones(place.width) & ~place.covered:
            line.refuse(at, end, "asm-range", f"{value} does not fit its field")
        elif merged := merge(state, place.scatter(raw), place.mask):
            return end, merged
        else:
            line.refuse(at, end, "asm-operand", CONFLICT)
        return None

    return parse


def _float_bits(node: Number, value: Term | float, written: str, wanted: str) -> Term:
    if node.decimal and isinstance(value, int) and "x" not in written.lower():
        value = float(written if written.lstrip("+-").isdigit() else value)
    if isinstance(value, float):
        if not node.rounds:
            raise Unfit(f"expected an integer {wanted}")
        return round_float(node.rounds, value, node.decimal)
    if node.radix == 16 and value and written.lstrip("-").isdigit():
        raise Unfit(f"write {written}.0 for that number, or a float's bits in hexadecimal")
    return value


def _digits_reader(
    node: Number, glued: bool
) -> Callable[[Line, int], tuple[int, Term | float] | None] | None:
    """Reads a number that no expression could: one with its own prefix, or inside a word."""
    usual = node.prefix == {2: "0b", 10: "", 16: "0x"}[node.radix]
    if usual and not glued and not (node.radix == 10 and node.digits):
        return None
    digits = {2: "01", 10: "0-9", 16: "0-9a-fA-F"}[node.radix]
    count = node.digits if glued and node.digits else "1,64"
    end = "" if glued else r"(?![\w.$])"
    pattern = re.compile(rf" *(-?){re.escape(node.prefix)}([{digits}]{{{count}}}){end}")

    def read(line: Line, at: int) -> tuple[int, Term | float] | None:
        found = pattern.match(line.text, at)
        return (found.end(), int(found[1] + found[2], node.radix)) if found else None

    return read


def _locate(line: Line, node: Number, width: int, term: Term, start: int, end: int) -> int:
    """What a term with labels in it stands for, now that they are all known."""
    value = line.symbols.evaluate(term)
    if _is_for_linker(line, node, width, value):
        if not node.pc_relative:
            number = line.resolve(term, start, end)
            return signed(number, width) if node.low < 0 else number & ones(width)
        line.link = AddressOperand(term, line.skip(start), end, is_branch=True)
        return line.stand_in
    if value.unknown:
        raise line.undefined(value.unknown)
    if value.specifier or value.minus:
        raise Fault("asm-symbol", "this operand cannot hold a value that a linker supplies")
    if node.address and value.section is None:
        value = Relocatable(value.number, line.here.section)
    if value.section is None or not (node.pc_relative or line.machine.dialect.elf_machine):
        return value.number
    if not node.pc_relative or line.end is None:
        raise Fault("asm-symbol", "this operand takes a number, and cannot hold an address")
    if line.relocates_branch and line.relocates_branch(value):
        line.link = AddressOperand(term, line.skip(start), end, is_branch=True)
        return line.stand_in
    if value.section != line.here.section:
        raise Fault("asm-symbol", f"the label is in another section, {value.section}")
    origin = line.here.number if node.from_start else line.end
    distance, rest = divmod(value.number - origin, node.pc_relative)
    if rest:
        raise Fault("asm-range", f"the label is not a multiple of {node.pc_relative} bytes away")
    if (
        node.low < 0
        and not -(1 << width - 1) <= (distance - node.bias) // node.scale < 1 << width - 1
    ):
        raise Fault("asm-range", f"the label is too far: {distance} does not fit {width} bits")
    return distance


def _is_for_linker(line: Line, node: Number, width: int, value: Relocatable) -> bool:
    """Compiled code calls what other objects define, and loads addresses as plain numbers."""
    is_compiled = line.machine.model.abi is not None
    if not is_compiled or value.is_number or value.minus or (node.scale, node.bias) != (1, 0):
        return False
    if node.pc_relative:
        return bool(value.unknown and line.relocates_branch and line.relocates_branch(value))
    return any(
        8 * kind.size == width and value.specifier in (None, "", kind.specifier.lstrip("@").lower())
        for kind in line.machine.dialect.relocations
    )


def _float_parser(node: Number, place: BitMap) -> Parse:
    def parse(line: Line, at: int, state: State) -> Parsed:
        if not (found := _REMARK.match(line.text, at)):
            line.expected(at, "a floating-point number")
            return None
        value, end = float(found[1]), found.end()
        if state & place.marks == place.marks:
            stored = scientific(node.float_type, place.gather(state))
            if stored.lower() == f"{value:e}":
                return end, state
            line.refuse(at, end, "asm-operand", f"these bits are {stored} as {node.float_type}")
            return None
        try:
            bits = place.scatter(round_float(node.float_type, value))
        except Unfit as unfit:
            line.refuse(at, end, "asm-range", str(unfit))
            return None
        return (end, merged) if (merged := merge(state, bits, place.mask)) else None

    return parse


def constant_parser(scope: FormScope, node: Constant) -> Parse:
    table, code = scope.machine.constants(scope.operands[node.operand]), scope.slot(node.operand)
    if table is None:
        return lambda line, at, state: None
    literal = scope.literal_slot(node.operand)
    code_mask, literal_mask = code.mask, literal.mask
    markers = (_spaced(f"{slot.marker}(") if slot.marker else "(?!)" for slot in table.rules.slots)
    forcer = re.compile("|".join(f"({marker})" for marker in markers) or "(?!)")
    signs = _sign_modifiers(scope.machine.dialect) if node.folds else []
    named = {
        inline.text: inline.code for inline in table.rules.inline if inline.text.isidentifier()
    }
    wanted = "a number" if table.slot else "an inline constant"

    def parse(line: Line, start: int, state: State) -> Parsed:
        at, sign, closers = _read_signs(line, start, signs)
        if forced := forcer.match(line.text, at):
            at, closers = forced.end(), [")", *closers]
        long = bool(forced and forced.lastindex == 2)
        word = line.word(line.skip(at)) if named and not closers else ""
        if not (found := (line.skip(at) + len(word), 0) if word in named else line.number(at)):
            line.expected(start if node.folds and not forced else at, wanted)
            return None
        end, value = found
        for closer in closers:
            if not line.text.startswith(closer, end := line.skip(end)):
                line.expected(end, f"`{closer}`")
                return None
            end += len(closer)
        if line.misses is not None:
            line.places[node.operand] = start, end
        try:
            if word in named:
                coded = Coded(named[word])
            elif isinstance(value, int | float):
                coded = table.from_written(value, bool(forced), sign, long)
            else:
                coded = _symbolic(line, table, value, sign, at, found[0])
        except Unfit as unfit:
            line.refuse(start, end, "asm-range", str(unfit))
            return None
        except Fault as fault:
            line.refuse(start, end, fault.code, fault.message, fault.hint)
            return None
        if coded.code >> code.bits or (coded.literal or 0) >> literal.bits:
            line.refuse(start, end, "asm-range", "this constant does not fit its field")
            return None
        if not (state := merge(state, coded.code << code.offset, code_mask)):
            line.refuse(start, end, "asm-operand", CONFLICT)
            return None
        if coded.literal is not None:
            if not (state := merge(state, coded.literal << literal.offset, literal_mask)):
                line.refuse(start, end, "asm-literal", SECOND_LITERAL)
                return None
            if coded.inexact:
                high, bits = table.rules.literal_high, min(literal.bits, table.rules.bits)
                message = f"only the {'high' if high else 'low'} {bits} bits of {value!r} are used"
                line.warnings.append(Fault("asm-inexact", message, line.skip(start), end))
        return end, state

    return parse


def _spaced(text: str) -> str:
    """A pattern for the tokens of `text`, with any spaces before each."""
    return "".join(f" *{re.escape(token)}" for token in _TOKEN.findall(text) if token.strip())


def _sign_modifiers(dialect: Dialect) -> list[_SignModifier]:
    absolute = "|".join(_spaced(before) for before, _ in dialect.absolute) or "(?!)"
    # Before a number, a modifier that nothing closes would be part of that number.
    flips = [(_spaced(a) + ("" if b else f"(?={absolute})"), b) for a, b in dialect.negate]
    return [
        *((FLIP_SIGN, re.compile(pattern), after) for pattern, after in flips),
        *((CLEAR_SIGN, re.compile(_spaced(before)), after) for before, after in dialect.absolute),
    ]


def _read_signs(line: Line, at: int, modifiers: list[_SignModifier]) -> tuple[int, int, list[str]]:
    """Past a negation and then an absolute value: the position, their effect, their closers."""
    sign, closers = 0, list[str]()
    for effect, opener, closer in modifiers:
        if not sign & effect and (found := opener.match(line.text, at)):
            at, sign = found.end(), sign | effect
            closers[:0] = closer.split()
    return at, sign, closers


def _symbolic(line: Line, table: ConstantTable, term: Term, sign: int, at: int, end: int) -> Coded:
    """A term that waits for a symbol takes the literal slot, whatever it turns out to be."""
    if table.slot is None or sign:
        where = "under a sign modifier" if sign else "where no literal may be"
        raise Fault("asm-symbol", f"a label, or a symbol that is not yet set, cannot stand {where}")
    if line.end is None:
        return Coded(table.from_integer(0, forced=True).code)
    return table.from_integer(line.resolve(term, at, end), forced=True)


def is_written(state: State, mask: int) -> bool:
    return state >> WRITTEN & mask == mask
