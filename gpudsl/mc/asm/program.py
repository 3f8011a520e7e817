"""What a file has produced so far: sections, symbols and fixups."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from gpudsl.mc.asm.log import Log, Origin, Position
from gpudsl.mc.codec.opcodes import Opcode
from gpudsl.mc.syntax.expressions import Line
from gpudsl.mc.syntax.symbols import Fault, Relocatable, Symbols, Term

TEXT = ".text"
MAX_OUTPUT = 1 << 28
"""Bytes that directives may generate."""


class Section:
    def __init__(self, name: str) -> None:
        self.name, self.data = name, bytearray()
        self.ends: list[int] = []
        """The offset of the end of each instruction and run of data."""


class Written(NamedTuple):
    """An expression and its text. For an instruction it is all the operands, with no `term`."""

    line: Line
    start: int
    end: int = 0
    term: Term = 0


class Fixup(NamedTuple):
    """Bytes that wait for the second pass."""

    section: Section
    offset: int
    size: int
    kind: Literal["integer", "leb128"] | Opcode
    expression: Written
    position: Position


class Program:
    def __init__(self, origin: Origin) -> None:
        self.symbols, self.log, self.position = Symbols(), Log(), Position(origin, 0)
        self.section = self.previous = Section(TEXT)
        self.sections = {TEXT: self.section}
        self.pushed: list[tuple[Section, Section]] = []
        self.fixups: list[Fixup] = []
        self.rows: Iterator[tuple[int, str]] = iter(())
        self._generated = 0

    @property
    def here(self) -> Relocatable:
        return Relocatable(len(self.section.data), self.section.name)

    def emit(self, data: bytes) -> None:
        self.section.data += data

    def repeat(self, data: bytes, count: int) -> None:
        if count < 0:
            raise Fault("asm-range", f"the count is negative: {count}")
        if self._generated + len(data) * count > MAX_OUTPUT:
            raise Fault("limit", f"directives may generate at most {MAX_OUTPUT >> 20} MiB")
        self._generated += len(data) * count
        self.emit(data and data * count)

    def defer(self, size: int, kind: Literal["integer", "leb128"] | Opcode, what: Written) -> None:
        """Leave room for bytes that are known once every symbol is."""
        self.fixups.append(Fixup(self.section, self.here.number, size, kind, what, self.position))
        self.emit(bytes(size))

    def pass_over(self, opener: str, closer: str | None) -> None:
        """Skip the lines up to the directive `closer`, or all of them."""
        if not any(text.split()[:1] == [closer] for _, text in self.rows) and closer:
            raise Fault("asm-directive", f"`{opener}` has no `{closer}`")
