"""Finding the text that assembles to an instruction's very bytes, with a symbol where one fits."""

from __future__ import annotations

import re
from collections.abc import Iterator

from gpudsl.mc.asm.toolset import Toolset
from gpudsl.mc.codec.opcodes import Opcode
from gpudsl.mc.inst import Inst
from gpudsl.mc.syntax.branches import depends_on_address
from gpudsl.mc.syntax.expressions import Line
from gpudsl.mc.syntax.matcher import attempt
from gpudsl.mc.syntax.symbols import Relocatable, Symbols

_NUMBER = re.compile(r"(?:\b\w+\()?(?<![\w.$])(-?\d[\w.]*)(?:(?<=\w)\))?")
_PROBE = "__probe"


def is_exact(tools: Toolset, inst: Inst) -> bool:
    """False for a word that breaks a rule, or has bits that its text does not show."""
    if depends_on_address(inst.opcode):
        return _encode(tools, inst.text, None, 0, inst.address) == bytes(inst)
    if (data := tools.encode(inst.text)) is None:
        line = Line(tools.machine, re.sub(r"\s", " ", inst.text))
        found = tools.matcher.match(line, line.skip(0))
        data = found and found[3]
    return data == bytes(inst)


def branch(tools: Toolset, inst: Inst) -> tuple[int, str, str] | None:
    """How far from its own start it jumps, and the text before and after a label for that."""
    if inst.target is None:
        return None
    label = Relocatable(inst.target - inst.address, "code")
    for before, after in _cuts(inst.text):
        if _encode(tools, before + _PROBE + after, label, 0) == bytes(inst):
            return label.number, before, after
    return None


def literal(tools: Toolset, inst: Inst, offset: int, size: int) -> tuple[str, str] | None:
    """The text before and after the operand whose field is these bytes of the instruction."""
    data, dialect = bytes(inst), tools.machine.dialect
    field = data[offset : offset + size]
    value = int.from_bytes(field, "big" if dialect.big_endian else "little", signed=True)
    flipped = data[:offset] + bytes(byte ^ 0xFF for byte in field) + data[offset + size :]
    for before, after in _cuts(inst.text):
        text = before + _PROBE + after
        if [_encode(tools, text, None, each) for each in (value, ~value)] == [data, flipped]:
            return before, after
    return None


def _cuts(text: str) -> Iterator[tuple[str, str]]:
    """Around each number, last first: without a mark such as `lit()`, and then inside it."""
    for found in reversed(list(_NUMBER.finditer(text))):
        for start, end in dict.fromkeys((found.span(), found.span(1))):
            yield text[:start], text[end:]


def _encode(
    tools: Toolset, text: str, label: Relocatable | None, stand_in: int, address: int = 0
) -> bytes | None:
    """As the assembler's two passes would, at this address of the section `code`."""
    line = Line(tools.machine, re.sub(r"\s", " ", text), Symbols(), Relocatable(address, "code"))
    line.takes_symbols, line.stand_in = True, stand_in
    if label:
        line.symbols.define(_PROBE, label)
    if not (found := tools.matcher.match(line, line.skip(0))):
        return None
    opcode: Opcode | None = found[0]
    while opcode:
        line.end = None
        if sized := attempt(opcode, line, found[1]):
            line.end = address + len(sized[1])
            if encoded := attempt(opcode, line, found[1]):
                return encoded[1]
        opcode = opcode.longer
    return None
