"""Directives: sections, symbols, data and alignment."""

import re
from collections.abc import Callable, Mapping
from fnmatch import fnmatchcase
from functools import partial
from typing import Literal

from gpudsl.diagnostics import did_you_mean
from gpudsl.mc.asm.arguments import SYMBOL, Arguments, pack
from gpudsl.mc.asm.program import TEXT, Program, Section, Written
from gpudsl.mc.codec.constants import Unfit, round_float
from gpudsl.mc.syntax.symbols import Fault

MAX_ALIGNMENT = 1 << 20

_NOT_FINITE = re.compile(r"([-+]?) *(?:inf|infinity|(nan))", re.IGNORECASE)
_INFINITY = {4: 0x7F80_0000, 8: 0x7FF0_0000_0000_0000}

_PASSED_OVER = (
    ".globl", ".global", ".local", ".weak", ".hidden", ".protected", ".internal", ".extern",
    ".type", ".size", ".comm", ".lcomm", ".ident", ".file", ".loc", ".addrsig", ".addrsig_sym",
    ".cfi_*", ".cg_profile", ".symver", ".weakref", ".no_dead_strip", ".line", ".loc_label",
    ".lto_discard",
)  # fmt: skip
"""These say things to linkers and debuggers, and change no byte of code."""

BLOCKS = {".macro": ".endm", ".rept": ".endr", ".irp": ".endr", ".irpc": ".endr"}
"""Not implemented. Their bodies are passed over, so that each is one error."""


def run_directive(program: Program, arguments: Arguments) -> None:
    word, dialect = arguments.match(r"[\w.$]+", "a directive")[0], arguments.line.machine.dialect
    name, ignored = word.lower(), (*dialect.ignored_directives, *_PASSED_OVER)
    if name in _HANDLERS:
        _HANDLERS[name](program, arguments)
    elif closer := dict(dialect.ignored_blocks).get(word):
        program.pass_over(word, closer)
    elif not any(fnmatchcase(name, glob.lower()) for glob in ignored):
        if name in BLOCKS:
            program.pass_over(word, BLOCKS[name])
        hint = "" if name in BLOCKS else did_you_mean(name, _HANDLERS, 1)
        raise arguments.fault("asm-directive", f"the directive `{word}` is not implemented", hint)


def _integers(size: int, program: Program, arguments: Arguments) -> None:
    line = arguments.line
    for _ in arguments.each():
        if isinstance(term := arguments.term(), float):
            raise arguments.fault("asm-operand", "expected an integer", "use .float or .double")
        if isinstance(term, int):
            program.emit(pack(line, term, size, arguments.start, arguments.end))
        else:
            program.defer(size, "integer", Written(line, arguments.start, arguments.end, term))
        line.here = program.here


def _floats(float_type: str, size: int, program: Program, arguments: Arguments) -> None:
    for _ in arguments.each():
        term = arguments.term()
        try:
            if word := _NOT_FINITE.fullmatch(arguments.line.text, arguments.start, arguments.end):
                bits = (1 << 8 * size - 1) - 1 if word[2] else _INFINITY[size]
                bits |= (word[1] == "-") << 8 * size - 1
            elif isinstance(term, int | float):
                bits = round_float(float_type, float(term))
            else:
                raise Unfit("expected a floating-point number")
        except Unfit as unfit:
            raise arguments.fault("asm-range", str(unfit)) from None
        program.emit(pack(arguments.line, bits, size))


def _leb128(is_signed: bool, program: Program, arguments: Arguments) -> None:
    for _ in arguments.each():
        term = arguments.integer() if program.section.name == TEXT else arguments.term()
        if isinstance(term, float):
            raise arguments.fault("asm-operand", "expected an integer")
        if not isinstance(term, int):  # only `.text` is written, so no room is needed
            program.defer(
                0, "leb128", Written(arguments.line, arguments.start, arguments.end, term)
            )
            continue
        value, data = term if is_signed else term % 2**64, bytearray()
        while not (-64 <= value < 64 if is_signed else value < 128):
            data.append(value & 127 | 128)
            value >>= 7
        program.emit(bytes([*data, value & 127]))


def _strings(terminator: bytes, program: Program, arguments: Arguments) -> None:
    for _ in arguments.each():
        program.emit(arguments.string() + terminator)
        while not terminator and arguments.ahead() == '"':
            program.emit(arguments.string())


def _fill(program: Program, arguments: Arguments) -> None:
    count, size, value = arguments.integers(3)
    size = 1 if size is None else size
    if not 0 <= size <= 8:
        raise Fault("asm-range", "the size of `.fill` must be from 0 to 8")
    # As in other assemblers, the value has at most four bytes, and a larger size pads it.
    program.repeat(pack(arguments.line, value or 0, min(size, 4)).ljust(size, b"\0"), count or 0)


def _space(program: Program, arguments: Arguments) -> None:
    count, value = arguments.integers(2)
    program.repeat(pack(arguments.line, value or 0, 1), count or 0)


def _org(program: Program, arguments: Arguments) -> None:
    place, value = arguments.integers(2)
    if (place or 0) < program.here.number:
        raise Fault("asm-range", "`.org` cannot move backwards")
    program.repeat(pack(arguments.line, value or 0, 1), (place or 0) - program.here.number)


def _align(power: bool, size: int, program: Program, arguments: Arguments) -> None:
    line, (amount, value, most) = arguments.line, arguments.integers(3)
    amount = amount or 0
    unit = 1 << min(amount, 64) if power and amount >= 0 else amount or 1
    if unit < 0 or unit & unit - 1:
        raise Fault("asm-range", "an alignment must be a power of two")
    if unit > MAX_ALIGNMENT:
        raise Fault("limit", f"an alignment may be at most {MAX_ALIGNMENT} bytes")
    gap, dialect = -program.here.number % unit, line.machine.dialect
    if most and gap > most:
        return
    if value is None and size == 1 and program.section.name.startswith(TEXT):
        program.repeat(b"\0", gap % dialect.word_bytes)
        program.repeat(pack(line, dialect.padding, dialect.word_bytes), gap // dialect.word_bytes)
    elif gap % size:
        raise Fault("asm-range", f"{gap} bytes of padding are no multiple of {size}")
    else:
        program.repeat(pack(line, value or 0, size), gap // size)


def assign(program: Program, arguments: Arguments, name: str, again: bool = True) -> None:
    """`name = expression`. `again`: the name may already be set."""
    if isinstance(term := arguments.term(), float):
        raise arguments.fault("asm-operand", "a symbol holds an integer")
    arguments.match("$", "the end of the line")
    if name == ".":
        raise Fault("asm-directive", "setting `.` is not implemented", hint="use `.org`")
    program.symbols.define(name, term, again)


def _set(again: bool, program: Program, arguments: Arguments) -> None:
    found = arguments.match(rf"{SYMBOL}\s*,", "a name and `,`")
    assign(program, arguments, found[1] or found[2], again)


def _section(name: str, program: Program, arguments: Arguments, push: bool = False) -> None:
    if name and any(arguments.integers(1)):
        raise Fault("asm-directive", "subsections are not implemented")
    name = name or arguments.match(r'"[^"]*"|[^\s,]+', "the name of a section")[0].strip('"')
    if push:
        program.pushed.append((program.section, program.previous))
    _enter(program, name)


def _enter(program: Program, name: str) -> None:
    program.previous = program.section
    program.section = program.sections.setdefault(name, Section(name))


def _pop_section(program: Program, arguments: Arguments) -> None:
    if not program.pushed:
        raise Fault("asm-directive", "`.popsection` has no `.pushsection`")
    program.section, program.previous = program.pushed.pop()


def _message(level: Literal["error", "warning"], program: Program, arguments: Arguments) -> None:
    message = arguments.match(".*", "")[0].strip(' "') or f"`.{level}`"
    program.log.add(Fault("asm-directive", message), program.position, level)


_HANDLERS: Mapping[str, Callable[[Program, Arguments], None]] = {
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
    ".popsection": _pop_section,
    ".previous": lambda program, arguments: _enter(program, program.previous.name),
    ".error": partial(_message, "error"),
    ".warning": partial(_message, "warning"),
    ".end": lambda program, arguments: program.pass_over(".end", None),
}
