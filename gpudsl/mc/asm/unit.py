"""What a file has produced so far: sections, symbols and fixups."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct

from gpudsl.mc.asm.calculator import Calculator
from gpudsl.mc.asm.log import Log, Origin, Position
from gpudsl.mc.asm.reader import LineReader
from gpudsl.mc.asm.register_counts import RegisterCounts
from gpudsl.mc.codec.forms import MachineTables
from gpudsl.mc.codec.opcodes import Opcode
from gpudsl.mc.object import elf
from gpudsl.mc.object.elf import ElfNote, ElfSection
from gpudsl.mc.syntax.expressions import Line
from gpudsl.mc.syntax.symbols import (
    RELOCATED,
    AsmSymbol,
    Compound,
    Fault,
    Relocatable,
    Symbols,
    Term,
    apply,
)
from gpudsl.model.syntax import Relocation

TEXT = ".text"
MAX_OUTPUT = 1 << 28
"""Bytes that directives may generate."""
MAX_SECTIONS = 20_000

OutputFormat: TypeAlias = Literal["raw", "object", "code-object"]


class Deferred(NamedTuple):
    """An expression, and where it is written. Its value is sure once the file has ended."""

    term: Term
    position: Position
    start: int = 0
    end: int = 0

    @property
    def text(self) -> str:
        return self.position.text()[self.start : self.end].strip()

    def below(self, rows: int, column: int) -> Deferred:
        """A place so many lines further on, in a block."""
        origin, row = self.position
        return Deferred(
            0, Position(origin, min(row + rows, len(origin.lines) - 1)), column, column + 1
        )


class Section(ElfSection, kw_only=True):
    key: str
    """Its name, and what sets it apart from others of that name."""
    serial: int
    opened: Position
    ends: list[int] = []
    """The offset of the end of each instruction and run of data."""
    lines: list[tuple[int, Origin, int]] = []
    """If the run `traces`: each row that was read, after the offset at which that was."""
    signature: str = ""
    """The name of its group."""


class KernelStart(NamedTuple):
    """What a kernel's descriptor says of its code."""

    registers: Mapping[str, int]
    """How many it may use of the registers with each prefix."""
    header: int = 0
    """The bytes between its symbol and its first instruction."""


class Operands(NamedTuple):
    """An instruction to be encoded again. Its line holds the terms as the first pass bound them."""

    opcode: Opcode
    line: Line
    number: int
    """How many fixups come before it, by which the next run knows it."""


class Fixup(NamedTuple):
    """Bytes that wait for the second pass."""

    section: Section
    offset: int
    size: int
    kind: Literal["data"] | Operands | Relocation
    expression: Deferred


class SymbolTraits(Struct):
    """What directives say of a symbol, besides its value."""

    binding: int | None = None
    visibility: int = elf.STV_DEFAULT
    type: int = elf.STT_NOTYPE
    common: tuple[int, int] | None = None
    """For one that a linker gives room: its special section index, and its alignment."""


class SectionLayout(Struct):
    """What earlier runs have found out about sizes."""

    guesses: list[int] = []
    steps: dict[int, int] = {}
    """For an instruction's `number`, how many of its shortest encodings do not hold it."""


class Unit:
    """One run through one source. A platform's directives write into it."""

    def __init__(
        self, machine: MachineTables, file: str, output: OutputFormat, layout: SectionLayout
    ) -> None:
        self.machine, self.dialect, self.output = machine, machine.dialect, output
        self.order: Literal["little", "big"] = "big" if self.dialect.big_endian else "little"
        self.symbols, self.log, self.reader = Symbols(), Log(), LineReader()
        self.calculator = Calculator(machine, self.symbols)
        self.counts = RegisterCounts(machine, self.symbols)
        self.position = Position(Origin(file, [""]), 0)
        self.sections: dict[str, Section] = {}
        self.section = self.previous = self.add_section(TEXT, elf.SHF_ALLOC | elf.SHF_EXECINSTR)
        self.section.align = 1 << (self.dialect.word_bytes - 1).bit_length()
        self.pushed: list[tuple[Section, Section]] = []
        self.traits: dict[str, SymbolTraits] = {}
        self.sizes: dict[str, Deferred] = {}
        self.assigned: dict[str, Deferred] = {}
        """The symbols that are set in terms of others, for a fault to point at."""
        self.significant: list[str] | None = None
        self.fixups: list[Fixup] = []
        self.guessed: list[tuple[Deferred, int, str | None]] = []
        self.printed: list[str] = []
        self.features_from: dict[str, str] = {}
        """For a label, the changes of features with which the code after it may be meant."""
        self.kernels: dict[str, KernelStart] = {}
        self.traces = False
        self.processor: tuple[str, Deferred] | None = None
        """The processor that the source asks for, and where it does."""
        self.layout, self._generated = layout, 0
        self._warned: set[str] = set()

    @property
    def here(self) -> Relocatable:
        return Relocatable(len(self.section.data), self.section.key)

    def add_section(self, name: str, flags: int, key: str = "") -> Section:
        """The section of this key, or else of this name. It is made if it is new."""
        if (key := key or name) not in self.sections:
            if len(self.sections) >= MAX_SECTIONS:
                raise Fault("limit", f"there may be at most {MAX_SECTIONS:,} sections")
            serial = next(self.symbols.serials)
            self.sections[key] = Section(
                name, flags=flags, key=key, serial=serial, opened=self.position
            )
        return self.sections[key]

    def emit(self, data: bytes) -> None:
        """Append bytes to the current section."""
        self.section.data += data

    def pack(self, value: int, size: int, start: int = 0, end: int = 0) -> bytes:
        """An integer, signed or not, in the target's byte order."""
        if not -(1 << 8 * size >> 1) <= value < 1 << 8 * size:
            raise Fault("asm-range", f"{value} does not fit {8 * size} bits", start, end)
        return (value % (1 << 8 * size)).to_bytes(size, self.order)

    def repeat(self, data: bytes, count: int) -> None:
        if count < 0:
            raise Fault("asm-range", f"the count is negative: {count}")
        self.spend(len(data) * count)
        self.emit(data and data * count)

    def spend(self, size: int) -> None:
        if self._generated + size > MAX_OUTPUT:
            raise Fault("limit", f"directives may generate at most {MAX_OUTPUT >> 20} MiB")
        self._generated += size

    def defer(self, size: int, kind: Literal["data"] | Operands, expression: Deferred) -> None:
        """Leave room for bytes that are known once every symbol is."""
        self.fixups.append(Fixup(self.section, len(self.section.data), size, kind, expression))
        self.emit(bytes(size))

    def emit_address(self, name: str, specifier: str, addend: int, size: int, at: Deferred) -> None:
        """As `.quad name@specifier+addend` does, for a `size` of 8. A fault points to `at`."""
        symbol = Compound(RELOCATED + specifier, (self.symbols.refer(name),))
        self.defer(size, "data", at._replace(term=apply("+", symbol, addend)))

    def emit_note(self, note: ElfNote, is_loaded: bool) -> None:
        """Append to the section `.note`."""
        section = self.add_section(".note", elf.SHF_ALLOC * is_loaded)
        section.type, section.align = elf.SHT_NOTE, max(section.align, 4)
        section.data += bytes(-len(section.data) % 4) + note.packed(self.order)

    def label(self, name: str) -> None:
        """Define a label at the current place."""
        self.symbols.define(name, self.here)

    def labels_at(self, section: Section, offset: int) -> list[str]:
        place = Relocatable(offset, section.key)
        return [name for name, each in self.symbols.named.items() if each.definition == place]

    def predefine(self, name: str, value: int) -> None:
        """A symbol that is in the object only if the source sets it again."""
        self.symbols.named[name] = AsmSymbol(name, 0, value)

    def declare(self, name: str) -> SymbolTraits:
        """The traits of a symbol, to read or change. This puts it in the symbol table."""
        self.symbols.symbol(name)
        return self.traits.setdefault(name, SymbolTraits())

    def make_common(self, name: str, index: int, align: int) -> None:
        """A symbol for which a linker finds room, in the special section `index`."""
        traits = self.declare(name)
        if self.symbols.is_defined(name):
            raise Fault("asm-symbol", f"`{name}` is already defined")
        traits.type, traits.common = elf.STT_OBJECT, (index, align)

    def block(self, opener: str, closer: str) -> list[str]:
        """Takes the lines up to the directive `closer`. They follow `position`."""
        if (lines := self.reader.block([closer.lower()])) is None:
            raise Fault("asm-directive", f"`{opener}` has no `{closer}`")
        return lines

    def guess(self, expression: Deferred, section: str | None = None) -> int:
        """A size that depends on what comes later. The file is read again until all are right.

        It may be a place in `section`, and then stands for its offset.
        """
        index, guesses = len(self.guessed), self.layout.guesses
        value = guesses[index] if index < len(guesses) else 0
        self.guessed.append((expression, value, section))
        return value

    def value(self, expression: Deferred) -> int | None:
        """Once the file has ended. If it is no number, that is reported and this gives None."""
        try:
            value = self.symbols.evaluate(expression.term)
        except Fault as fault:
            self.refuse(expression, fault.code, fault.message, fault.hint)
            return None
        if value.unknown:
            missing = self.undefined(value.unknown)
            self.refuse(expression, missing.code, missing.message, missing.hint)
        elif not value.is_number:
            self.refuse(expression, "asm-expression", "expected a number, not an address")
        return value.number if value.is_number else None

    def undefined(self, name: str) -> Fault:
        return Line(self.machine, "", self.symbols).undefined(name)

    def refuse(self, at: Deferred, code: str, message: str, hint: str = "") -> None:
        """Report an error, and go on."""
        self.log.add(Fault(code, message, at.start, at.end, hint), at.position)

    def warn(self, at: Deferred, code: str, message: str, hint: str = "") -> None:
        self.log.add(Fault(code, message, at.start, at.end, hint), at.position, "warning")

    def warn_once(self, code: str, message: str, hint: str = "") -> None:
        """About the current statement, unless it has been said."""
        if message not in self._warned:
            self._warned.add(message)
            self.warn(Deferred(0, self.position), code, message, hint)
