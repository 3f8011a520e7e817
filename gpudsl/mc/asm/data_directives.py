"""The directives that write data, and that leave room."""

from __future__ import annotations

import re
from base64 import b64decode
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import partial

from gpudsl.mc.asm.arguments import Arguments
from gpudsl.mc.asm.unit import Unit
from gpudsl.mc.object.elf import SHF_EXECINSTR, leb128
from gpudsl.mc.syntax.expressions import read_integer
from gpudsl.mc.syntax.symbols import Fault
from gpudsl.model.floats import FORMATS, FloatFormat

MAX_ALIGNMENT = 1 << 20
MAX_DIGITS = 4000

_FLOAT = (
    r"(?i)(?:(?P<sign>[-+])\s*)?(?:(?P<infinite>inf(?:inity)?)|(?P<nan>nan)"
    r"|0x(?=\.?[0-9a-f])(?P<whole>[0-9a-f]*)(?:\.(?P<part>[0-9a-f]*))?p(?P<power>[-+]?[0-9]{1,9})"
    r"|(?P<decimal>(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:e[-+]?[0-9]{1,9})?))(?=\s*(?:,|$))"
)
_SIZES = {"": 2, ".b": 1, ".w": 2, ".l": 4}
_FLOAT_TYPES = {".s": "f32", ".d": "f64"}


def _integers(size: int, unit: Unit, arguments: Arguments) -> None:
    for _ in arguments.each():
        if not isinstance(term := arguments.term(), int):
            unit.defer(size, "data", arguments.place(term))
            continue
        try:
            unit.emit(unit.pack(term, size, arguments.start, arguments.end))
        except Fault:
            if (
                re.match(_FLOAT, arguments.text[arguments.start :])
                and "." in arguments.place().text
            ):
                raise arguments.fault("asm-operand", "expected an integer", "use .float") from None
            raise


def _wide_integers(unit: Unit, arguments: Arguments) -> None:
    for _ in arguments.each():
        digits = arguments.match(r"[0-9]\w*", "an integer, with no sign or operator")[0]
        unit.emit(unit.pack(read_integer(digits, arguments.start, 128), 16))


def _addresses(unit: Unit, arguments: Arguments) -> None:
    _integers(unit.dialect.elf_bits // 8, unit, arguments)


def _float(form: FloatFormat, unit: Unit, arguments: Arguments) -> bytes:
    """The nearest float to the number as it is written, rounded once."""
    if not (found := arguments.attempt(_FLOAT)):
        if re.search(
            r"(?<![\w.$])(\d*\.\d|\d+[.eE])", arguments.text[arguments.end :].split(",")[0]
        ):
            raise Fault("asm-syntax", "a float takes a sign, and no other operator", arguments.end)
        return unit.pack(form.round(Fraction(arguments.integer())), form.bits // 8)
    if len(found[0]) > MAX_DIGITS:
        raise arguments.fault("limit", f"a number may have {MAX_DIGITS} digits")
    if found["nan"] or found["infinite"]:
        bits = form.sign - 1 if found["nan"] else form.infinity
    else:
        exact = _magnitude(found)
        bits = form.round(exact)
        if bits == form.infinity or exact and not bits:
            became = "infinity" if bits else "0"
            unit.warn(arguments.place(), "asm-inexact", f"in {form.bits} bits this is {became}")
    return unit.pack(bits | form.sign * (found["sign"] == "-"), form.bits // 8)


def _magnitude(found: re.Match[str]) -> Fraction:
    """An exponent far past any float's is brought in, so that the number stays small."""
    if found["decimal"]:
        digits, _, power = found["decimal"].lower().partition("e")
        whole, _, part = digits.partition(".")
        base, number, exponent = 10, int(whole + part), int(power or 0) - len(part)
    else:
        part = found["part"] or ""
        base, number, exponent = (
            2,
            int(found["whole"] + part, 16),
            int(found["power"]) - 4 * len(part),
        )
    reach = number.bit_length() + 1100
    return number * Fraction(base) ** max(-reach, min(exponent, reach))


def _floats(float_type: str, unit: Unit, arguments: Arguments) -> None:
    for _ in arguments.each():
        unit.emit(_float(FORMATS[float_type], unit, arguments))


def _leb128(is_signed: bool, unit: Unit, arguments: Arguments) -> None:
    for _ in arguments.each():
        unit.emit(leb128(arguments.size(), is_signed))


def _strings(terminator: bytes, unit: Unit, arguments: Arguments) -> None:
    for _ in arguments.each():
        unit.emit(arguments.string() + terminator)
        while not terminator and arguments.ahead() == '"':
            unit.emit(arguments.string())


def _base64(unit: Unit, arguments: Arguments) -> None:
    for _ in arguments.each():
        text = arguments.string()
        try:
            unit.emit(b64decode(text, validate=True))
        except ValueError:
            raise arguments.fault("asm-operand", "this string is not Base64") from None


def _count(unit: Unit, arguments: Arguments) -> int:
    if (count := arguments.size()) < 0:
        unit.warn(arguments.place(), "asm-range", "the count is negative, so nothing is written")
    return max(count, 0)


def _fill(unit: Unit, arguments: Arguments) -> None:
    count, (size, value) = _count(unit, arguments), arguments.optional(2)
    size = 1 if size is None else size
    if not 0 <= size <= 8:
        raise Fault("asm-range", "the size of `.fill` must be from 0 to 8")
    # As in other assemblers, the value has at most four bytes, and a larger size pads it.
    unit.repeat(unit.pack(value or 0, min(size, 4)).ljust(size, b"\0") if size else b"", count)


def _block(suffix: str, unit: Unit, arguments: Arguments) -> None:
    count = _count(unit, arguments)
    arguments.expect(",")
    if suffix in _SIZES:
        data = unit.pack(arguments.integer(), _SIZES[suffix], arguments.start, arguments.end)
    else:
        data = _float(FORMATS[_FLOAT_TYPES[suffix]], unit, arguments)
    arguments.finish()
    unit.repeat(data, count)


def _storage(size: int, unit: Unit, arguments: Arguments) -> None:
    count = _count(unit, arguments)
    arguments.finish()
    unit.repeat(bytes(size), count)


def _space(unit: Unit, arguments: Arguments) -> None:
    count, (value,) = arguments.size(), arguments.optional(1)
    unit.repeat(unit.pack(value or 0, 1), count)


def move_to(unit: Unit, arguments: Arguments) -> None:
    """`.org`, and `. = place`."""
    place, (value,) = arguments.size(unit.section.key), arguments.optional(1)
    if place < unit.here.number:
        raise arguments.fault("asm-range", "`.org` cannot move backwards")
    unit.repeat(unit.pack(value or 0, 1), place - unit.here.number)


def alignment(arguments: Arguments, amount: int) -> int:
    if amount < 0 or amount & amount - 1:
        raise arguments.fault("asm-range", "an alignment must be a power of two")
    if amount > MAX_ALIGNMENT:
        raise arguments.fault("limit", f"an alignment may be at most {MAX_ALIGNMENT} bytes")
    return amount or 1


def _align(power: bool, size: int, unit: Unit, arguments: Arguments) -> None:
    amount = arguments.integer() if arguments.ahead() else 0
    step = alignment(arguments, 1 << min(amount, 64) if power and amount >= 0 else amount)
    value, most = arguments.optional(2)
    gap, word = -unit.here.number % step, unit.dialect.word_bytes
    unit.section.align = max(unit.section.align, step)
    if most and gap > most:
        return
    if value is None and unit.section.flags & SHF_EXECINSTR:
        unit.repeat(b"\0", gap % word)
        unit.repeat(unit.pack(unit.dialect.padding, word), gap // word)
    elif gap % size:
        raise Fault("asm-range", f"{gap} bytes of padding are no multiple of {size}")
    else:
        unit.repeat(unit.pack(value or 0, size), gap // size)


HANDLERS: Mapping[str, Callable[[Unit, Arguments], None]] = {
    ".byte": partial(_integers, 1),
    **dict.fromkeys((".short", ".hword", ".2byte", ".value"), partial(_integers, 2)),
    **dict.fromkeys((".long", ".int", ".4byte"), partial(_integers, 4)),
    **dict.fromkeys((".quad", ".8byte"), partial(_integers, 8)),
    ".octa": _wide_integers,
    **dict.fromkeys((".float", ".single"), partial(_floats, "f32")),
    ".double": partial(_floats, "f64"),
    ".dc.a": _addresses,
    **{f".dc{suffix}": partial(_integers, size) for suffix, size in _SIZES.items()},
    **{f".dc{suffix}": partial(_floats, name) for suffix, name in _FLOAT_TYPES.items()},
    **{f".dcb{suffix}": partial(_block, suffix) for suffix in (*_SIZES, *_FLOAT_TYPES)},
    **{
        f".ds{suffix}": partial(_storage, size)
        for suffix, size in {**_SIZES, ".s": 4, ".d": 8, ".p": 12, ".x": 12}.items()
    },
    ".uleb128": partial(_leb128, False),
    ".sleb128": partial(_leb128, True),
    ".ascii": partial(_strings, b""),
    **dict.fromkeys((".asciz", ".string"), partial(_strings, b"\0")),
    ".base64": _base64,
    ".fill": _fill,
    **dict.fromkeys((".zero", ".space", ".skip"), _space),
    ".org": move_to,
    **{f".p2align{s}": partial(_align, True, n) for s, n in (("", 1), ("w", 2), ("l", 4))},
    **{f".balign{s}": partial(_align, False, n) for s, n in (("", 1), ("w", 2), ("l", 4))},
    ".align": partial(_align, False, 1),
    ".align32": partial(_align, False, 4),
}
