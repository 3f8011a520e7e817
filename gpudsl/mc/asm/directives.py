"""Directives: sections, symbols, data and alignment."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from fnmatch import fnmatchcase
from functools import partial
from typing import TYPE_CHECKING

from gpudsl.diagnostics import did_you_mean
from gpudsl.mc.codec.constants import Unfit, round_float
from gpudsl.mc.syntax.expressions import Line
from gpudsl.mc.syntax.symbols import Fault, Term

if TYPE_CHECKING:
    from gpudsl.mc.asm.program import Program

MAX_ALIGNMENT = 1 << 20

SYMBOL = r'(?:"([^"]+)"|([A-Za-z_.$][\w.$]*))'
_NAME_AND_COMMA = re.compile(rf" *{SYMBOL} *,")
_SECTION = re.compile(r' *(?:"([^"]*)"|([^\s,]+))')
_STRING = re.compile(r' *"((?:[^"\\]|\\.)*)"')
_NOT_FINITE = re.compile(r"([-+]?) *(?:inf|infinity|(nan))", re.IGNORECASE)
_INFINITY = {4: 0x7F80_0000, 8: 0x7FF0_0000_0000_0000}
_ESCAPE = re.compile(rb"\\(?:x([0-9a-fA-F]+)|([0-7]{1,3})|(.))")
_ESCAPES = {b"b": 8, b"f": 12, b"n": 10, b"r": 13, b"t": 9, b'"': 34, b"\\": 92}

_PASSED_OVER = (
    ".globl", ".global", ".local", ".weak", ".hidden", ".protected", ".internal", ".extern",
    ".type", ".size", ".comm", ".lcomm", ".ident", ".file", ".loc", ".addrsig", ".addrsig_sym",
    ".cfi_*", ".cg_profile", ".symver", ".weakref", ".no_dead_strip", ".line", ".loc_label",
    ".lto_discard",
)  # fmt: skip
"""These say things to linkers and debuggers, and change no byte of code."""

BLOCKS = {".macro": ".endm", ".rept": ".endr", ".irp": ".endr", ".irpc": ".endr"}
"""Not implemented. Their bodies are passed over, so that each is one error."""


def run_directive(program: Program, line: Line, start: int) -> None:
    word = line.word(start)
    name, end = word.lower(), start + len(word)
    dialect = line.machine.dialect
    line.takes_symbols = line.in_directive = True
    if name in _HANDLERS:
        _HANDLERS[name](program, line, end)
    elif closer := dict(dialect.ignored_blocks).get(word):
        program.pass_over(word, closer)
    elif not any(
        fnmatchcase(name, glob.lower()) for glob in (*dialect.ignored_directives, *_PASSED_OVER)
    ):
        if name in BLOCKS:
            program.pass_over(word, BLOCKS[name])
        hint = "" if name in BLOCKS else did_you_mean(name, _HANDLERS, 1)
        raise Fault("asm-directive", f"the directive `{word}` is not implemented", start, end, hint)


def _term(line: Line, at: int) -> tuple[int, Term | float]:
    line.misses = []
    found, misses, line.misses = line.number(at), line.misses, None
    if found:
        return found
    for miss in misses:
        message = miss.text if miss.code else f"expected {miss.text}"
        raise Fault(miss.code or "asm-syntax", message, miss.start, miss.end, miss.hint)
    raise Fault("asm-syntax", "expected a number or an expression", line.skip(at))


def _after(line: Line, at: int) -> int | None:
    """The position after the comma that comes next, or None at the end of the line."""
    if line.text[at := line.skip(at)] == "\n":
        return None
    if line.text[at] != ",":
        raise Fault("asm-syntax", "expected `,` or the end of the line", at)
    return at + 1


def _terms(line: Line, at: int | None) -> Iterator[tuple[int, int, Term | float]]:
    """The start, end and value of each item of a list."""
    if at is not None and line.text[line.skip(at)] == "\n":
        return
    while at is not None:
        end, term = _term(line, at)
        yield line.skip(at), end, term
        at = _after(line, end)


def _known(line: Line, term: Term | float, start: int, end: int) -> int:
    value = None if isinstance(term, float) else line.symbols.evaluate(term)
    if value is None or value.unknown or value.section:
        raise Fault("asm-expression", "expected an integer that is known here", start, end)
    return value.number


def _numbers(line: Line, at: int | None, most: int) -> list[int | None]:
    """Up to `most` arguments that must be known now. Any but the first may be left out."""
    found: list[int | None] = []
    while at is not None:
        if len(found) == most:
            raise Fault("asm-syntax", f"this directive takes at most {most} arguments", at - 1)
        if found and line.text[line.skip(at)] == ",":
            found.append(None)
        else:
            start, (at, term) = line.skip(at), _term(line, at)
            found.append(_known(line, term, start, at))
        at = _after(line, at)
    return found + [None] * (most - len(found))


def _pack(line: Line, value: int, size: int, start: int = 0, end: int = 0) -> bytes:
    if not -(1 << 8 * size >> 1) <= value < 1 << 8 * size:
        raise Fault("asm-range", f"{value} does not fit {8 * size} bits", start, end)
    return (value % (1 << 8 * size)).to_bytes(
        size, "big" if line.machine.dialect.big_endian else "little"
    )


def _integers(size: int, program: Program, line: Line, at: int) -> None:
    for start, end, term in _terms(line, at):
        if isinstance(term, float):
            raise Fault("asm-operand", "expected an integer", start, end, "use .float or .double")
        if isinstance(term, int):
            program.emit(_pack(line, term, size, start, end))
        else:
            program.defer(line, size, partial(_resolved, line, term, size, start, end))
        line.here = program.here


def _resolved(line: Line, term: Term, size: int, start: int, end: int) -> bytes:
    return _pack(line, line.resolve(term, start, end), size, start, end)


def _floats(float_type: str, size: int, program: Program, line: Line, at: int) -> None:
    for start, end, term in _terms(line, at):
        try:
            if word := _NOT_FINITE.fullmatch(line.text[start:end]):
                bits = (1 << 8 * size - 1) - 1 if word[2] else _INFINITY[size]
                bits |= (word[1] == "-") << 8 * size - 1
            elif isinstance(term, int | float):
                bits = round_float(float_type, float(term))
            else:
                raise Unfit("expected a floating-point number")
            program.emit(_pack(line, bits, size))
        except Unfit as unfit:
            raise Fault("asm-range", str(unfit), start, end) from None


def _leb128(is_signed: bool, program: Program, line: Line, at: int) -> None:
    for start, end, term in _terms(line, at):
        # Debug sections hold distances to later labels, and their bytes are never written.
        value = _known(line, term, start, end) if program.in_code or isinstance(term, int) else 0
        value, data = value if is_signed else value % 2**64, bytearray()
        while not (-64 <= value < 64 if is_signed else value < 128):
            data.append(value & 127 | 128)
            value >>= 7
        program.emit(bytes([*data, value & 127]))


def _strings(terminator: bytes, program: Program, line: Line, start: int) -> None:
    def unescape(found: re.Match[bytes]) -> bytes:
        code = int(found[1], 16) if found[1] else int(found[2], 8) if found[2] else None
        if (code := _ESCAPES.get(found[3], 256) if code is None else code) > 255:
            raise Fault("asm-syntax", f"`{found[0].decode(errors='replace')}` is not an escape")
        return bytes([code])

    at: int | None = start
    while at is not None:
        if not (found := _STRING.match(line.text, at)):
            raise Fault("asm-syntax", "expected a string", line.skip(at))
        text = program.source_line[found.start(1) : found.end(1)]
        program.emit(_ESCAPE.sub(unescape, text.encode(errors="replace")) + terminator)
        joined = not terminator and _STRING.match(line.text, found.end())
        at = found.end() if joined else _after(line, found.end())


def _fill(program: Program, line: Line, at: int) -> None:
    count, size, value = _numbers(line, at, 3)
    size = 1 if size is None else size
    if not 0 <= size <= 8:
        raise Fault("asm-range", "the size of `.fill` must be from 0 to 8")
    # As in other assemblers, the value has at most four bytes, and a larger size pads it.
    program.repeat(_pack(line, value or 0, min(size, 4)).ljust(size, b"\0"), count or 0)


def _space(program: Program, line: Line, at: int) -> None:
    count, value = _numbers(line, at, 2)
    program.repeat(_pack(line, value or 0, 1), count or 0)


def _org(program: Program, line: Line, at: int) -> None:
    place, value = _numbers(line, at, 2)
    if (place or 0) < program.here.number:
        raise Fault("asm-range", "`.org` cannot move backwards")
    program.repeat(_pack(line, value or 0, 1), (place or 0) - program.here.number)


def _align(power: bool, size: int, program: Program, line: Line, at: int) -> None:
    amount, value, most = _numbers(line, at, 3)
    amount = amount or 0
    unit = 1 << min(amount, 64) if power and amount >= 0 else amount or 1
    if unit < 0 or unit & unit - 1:
        raise Fault("asm-range", "an alignment must be a power of two")
    if unit > MAX_ALIGNMENT:
        raise Fault("limit", f"an alignment may be at most {MAX_ALIGNMENT} bytes")
    gap, dialect = -program.here.number % unit, line.machine.dialect
    if most and gap > most:
        return
    if value is None and size == 1 and program.in_code:
        program.repeat(b"\0", gap % dialect.word_bytes)
        program.repeat(_pack(line, dialect.padding, dialect.word_bytes), gap // dialect.word_bytes)
    elif gap % size:
        raise Fault("asm-range", f"{gap} bytes of padding are no multiple of {size}")
    else:
        program.repeat(_pack(line, value or 0, size), gap // size)


def assign(program: Program, line: Line, name: str, at: int, again: bool = True) -> None:
    """`name = expression`. `again`: the name may already be set."""
    line.takes_symbols = line.in_directive = True
    end, term = _term(line, at)
    if isinstance(term, float):
        raise Fault("asm-operand", "a symbol holds an integer", line.skip(at), end)
    if line.text[line.skip(end)] != "\n":
        raise Fault("asm-syntax", "expected the end of the line", line.skip(end))
    if name == ".":
        raise Fault("asm-directive", "setting `.` is not implemented", hint="use `.org`")
    line.symbols.define(name, term, again)


def _set(again: bool, program: Program, line: Line, at: int) -> None:
    if not (found := _NAME_AND_COMMA.match(line.text, at)):
        raise Fault("asm-syntax", "expected a name and `,`", line.skip(at))
    assign(program, line, found[1] or found[2], found.end(), again)


def _section(name: str, program: Program, line: Line, at: int, push: bool = False) -> None:
    if name and any(_numbers(line, at, 1) if line.text[at:].strip() else ()):
        raise Fault("asm-directive", "subsections are not implemented", line.skip(at))
    if not name:
        if not (found := _SECTION.match(line.text, at)):
            raise Fault("asm-syntax", "expected the name of a section", line.skip(at))
        name = found[1] or found[2] or ""
    program.sections.enter(name, push)


def _message(program: Program, line: Line, at: int) -> None:
    raise Fault("asm-directive", line.text[at:].strip(' "\n') or "`.error`")


def _warning(program: Program, line: Line, at: int) -> None:
    message = line.text[at:].strip(' "\n') or "`.warning`"
    program.report(Fault("asm-directive", message), warning=True)


_HANDLERS: Mapping[str, Callable[[Program, Line, int], None]] = {
    **dict.fromkeys((".byte", ".dc.b"), partial(_integers, 1)),
    **dict.fromkeys((".short", ".hword", ".2byte", ".value", ".dc.w"), partial(_integers, 2)),
    **dict.fromkeys((".long", ".int", ".4byte", ".dc.l"), partial(_integers, 4)),
    **dict.fromkeys((".quad", ".8byte"), partial(_integers, 8)),
    **dict.fromkeys((".float", ".single"), partial(_floats, "f32", 4)),
    ".double": partial(_floats, "f64", 8),
    ".uleb128": partial(_leb128, False),
    ".sleb128": partial(_leb128, True),
    ".ascii": partial(_strings, b""),
    **dict.fromkeys((".asciz", ".string"), partial(_strings, b"\0")),
    ".fill": _fill,
    **dict.fromkeys((".zero", ".space", ".skip"), _space),
    ".org": _org,
    **{f".p2align{s}": partial(_align, True, n) for s, n in (("", 1), ("w", 2), ("l", 4))},
    **{f".balign{s}": partial(_align, False, n) for s, n in (("", 1), ("w", 2), ("l", 4))},
    ".align": partial(_align, False, 1),
    **dict.fromkeys((".set", ".equ"), partial(_set, True)),
    ".equiv": partial(_set, False),
    **{name: partial(_section, name) for name in (".text", ".data", ".rodata", ".bss")},
    ".section": partial(_section, ""),
    ".pushsection": partial(_section, "", push=True),
    ".popsection": lambda program, line, at: program.sections.pop(),
    ".previous": lambda program, line, at: program.sections.swap(),
    ".error": _message,
    ".warning": _warning,
    ".end": lambda program, line, at: program.pass_over(".end", None),
}
