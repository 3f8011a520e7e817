"""Reading a register: by its name, as a range of numbered parts, or as a list of them."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import TypeAlias

from gpudsl.mc.codec.registers import RegisterTable
from gpudsl.mc.syntax.expressions import Line
from gpudsl.model.registers import Register
from gpudsl.model.syntax_queries import WORD_CHARACTERS

Found: TypeAlias = tuple[int, tuple[Register, int]] | None
"""The end of the register's text, the register and its code."""

MAX_PARTS = 1024

_USUAL = re.compile(r"[\w.$]+(?:\[[0-9:]+\][\w.$]*)?")
_START = re.compile(r"\[([0-9]+):")
_RANGE = re.compile(r"([A-Za-z_][\w.$]*) *\[")


def register_reader(table: RegisterTable, glued: bool) -> Callable[[Line, int], Found]:
    """`glued`: a word may go on after the register."""

    def read(line: Line, at: int) -> Found:
        text, spelt = line.text, table.spelt
        if text[at] in table.initials:
            usual = _USUAL.match(text, at)
            if usual and usual[0] in spelt and text[usual.end()] not in table.characters:
                return usual.end(), spelt[usual[0]]
            for length in table.lengths:
                if (name := text[at : at + length]) in spelt and len(name) == length:
                    joined = name[-1] in WORD_CHARACTERS and text[at + length] in WORD_CHARACTERS
                    if glued or not joined:
                        return at + length, spelt[name]
        elif line.misses is None:
            return None
        end, parts = _parts(line, at)
        if glued and parts and not table.made_of(parts) and _RANGE.match(text, at):
            end, parts = _range(line, at, suffixed=False)  # the suffix may be the syntax's own
        if parts and (entry := table.made_of(parts)):
            if text[at] == "[":
                line.lists |= {at}
            return end, entry
        if line.misses is not None:
            _explain(line, table, at, end, parts)
        return None

    return read


def _parts(line: Line, at: int) -> tuple[int, list[Register]]:
    """The end of a range, a list or a name, and its registers if the target has them all."""
    if line.text[at] != "[":
        return _range(line, at)
    found: list[Register] = []
    end = at
    while end == at or line.text[end] == ",":
        start = line.skip(end + 1)
        end, parts = _range(line, start)
        if not parts or len(found) > MAX_PARTS:
            return at, []
        found += parts
        end = line.skip(end)
    return (end + 1, found) if line.text[end] == "]" else (at, [])


def _range(line: Line, at: int, suffixed: bool = True) -> tuple[int, list[Register]]:
    known = line.machine.register_spelt
    if not (head := _RANGE.match(line.text, at)):
        word = line.word(at)
        end = at + len(word) if line.machine.is_register(word) else at
        return end, [known[word]] if word in known else []
    bounds: list[int] = []
    end = head.end() - 1
    while len(bounds) < 2 and line.text[end] == "[:"[len(bounds)]:
        found = line.number(end + 1)
        if not found or not isinstance(found[1], int):
            if head[1] in line.machine.register_prefixes and (found or line.word(end + 1)):
                stop = found[0] if found else end + 1 + len(line.word(end + 1))
                message = "a register's number must be an integer that is known here"
                line.refuse(end + 1, stop, "asm-register", message, "set a symbol before its use")
            return at, []
        end = line.skip(found[0])
        bounds.append(found[1])
    if line.text[end] != "]" or head[1] not in line.machine.register_prefixes:
        return at, []
    prefix, first, last, suffix = head[1], bounds[0], bounds[-1], line.word(end + 1)
    suffix = suffix if suffixed and f"{prefix}{first}{suffix}" in known else ""
    end += 1 + len(suffix)
    if (whole := f"{prefix}[{first}:{last}]{suffix}") in known:
        return end, [known[whole]]
    names = [f"{prefix}{n}{suffix}" for n in range(first, min(last, first + MAX_PARTS) + 1)]
    return end, [known[name] for name in names] if all(name in known for name in names) else []


def _is_between(register: Register, others: list[Register]) -> bool:
    """Whether it is a tuple that starts before the last of the others does."""
    starts = [_START.search(each.asm) for each in (register, others[-1])]
    return bool(starts[0] and starts[1] and int(starts[0][1]) < int(starts[1][1]))


def _explain(line: Line, table: RegisterTable, at: int, end: int, parts: list[Register]) -> None:
    if end == at:
        line.expected(at, table.description)
        return
    written = line.text[at:end]
    if len(table.entries) > 1 and "[" not in (first := table.entries[0][0].asm):
        # A tuple may be spelt as its parts are, such as `r2:r3`, and then more was meant.
        shape = re.sub(r"\d+", r"\\d+", re.escape(first))
        if (whole := re.compile(shape).match(line.text, at)) and whole.end() > end:
            hint = f"they are `{first}`, `{table.entries[1][0].asm}` and so on"
            message = f"`{whole[0]}` is not a register of {table.name}"
            line.refuse(at, whole.end(), "asm-register", message, hint)
            return
    if not parts:
        line.refuse(at, end, "asm-register", f"there is no register `{written}`")
        return
    bits, hint = sum(part.bits for part in parts), ""
    alike = [register for register, _ in table.entries if register.asm[:1] == parts[0].asm[:1]]
    sized = [register for register in alike if register.bits == bits]
    if alike and not sized:
        hint = f"it has {bits} bits, not {alike[0].bits}"
    elif len(sized) > 1 and (len(parts) > 1 or _is_between(parts[0], sized)):
        pair = f"`{sized[0].asm}`, `{sized[1].asm}`"
        hint = f"its parts must be consecutive and aligned, as in {pair}"
    elif parts[0].name in {r.name for r in table.members} - table.code_of.keys():
        hint = "this processor does not have it"
    message = f"expected {table.description}, not `{written}`"
    line.refuse(at, end, "asm-register", f"{message}: {hint}" if hint else message)
