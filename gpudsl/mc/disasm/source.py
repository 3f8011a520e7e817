"""A whole object as source that can be edited, and that assembles to the same bytes."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from gpudsl.mc.asm.toolset import Toolset
from gpudsl.mc.asm.translation import Translator
from gpudsl.mc.codec.bundles import BundleTracker
from gpudsl.mc.disasm import exact
from gpudsl.mc.disasm.code import ByteRun, ObjectCode
from gpudsl.mc.disasm.disassembler import DATA_DIRECTIVES
from gpudsl.mc.disasm.names import SymbolNames
from gpudsl.mc.disasm.references import SymbolField, SymbolFields
from gpudsl.mc.inst import Data, Inst
from gpudsl.mc.object import elf
from gpudsl.mc.object.elf import SECTION_FLAGS, SECTION_TYPES, ElfSection
from gpudsl.mc.object.relocating import plain_relocation
from gpudsl.mc.platform import quote_name

_MADE_BY_LINKER = (".got", ".relro_padding", ".comment")
_TYPES = {number: word for word, number in SECTION_TYPES.items()}
_ZEROS = re.compile(rb"(\0{16,})")
_ROW = 16


class SourceRow(NamedTuple):
    """Some bytes of a section, and the lines for them."""

    offset: int
    size: int
    lines: Sequence[str]
    indent: str = "\t"


class SourceListing:
    """Every place that needs a label is found first, and only then are the sections written."""

    def __init__(self, code: ObjectCode, space: str, is_object: bool) -> None:
        """`is_object`: the code came in an ELF file, and not as bare bytes."""
        self._code, self._file, self._space, self._is_object = code, code.file, space, is_object
        self._translator = Translator(code.model, code.cpu, code.features)
        machine = self._translator.tools.machine
        self._dialect, self._comment = machine.dialect, (*machine.dialect.comments, "//")[0]
        dropped = _MADE_BY_LINKER if self._file.is_shared else ()
        self._sections = [each for each in self._file.sections if each.name not in dropped]
        self._stretches = {section: list(code.stretches(section)) for section in self._sections}
        symbols = [
            symbol
            for symbol in self._file.symbols
            if isinstance(symbol.section, int)
            or symbol.section in self._stretches and 0 <= symbol.offset <= symbol.section.size
        ]  # fmt: skip
        self._names = SymbolNames(symbols, machine.is_register)
        self.fields = SymbolFields(self._file, self._dialect, code.platform)
        self._decoded: dict[tuple[ElfSection, int], list[Inst | Data]] = {}
        self._starts = {section: self._decode(section) for section in self._sections}
        self._rows = {section: list(self._section_rows(section)) for section in self._sections}

    def lines(self, show_bytes: bool) -> Iterator[str]:
        stretches = [each for section in self._sections for each in self._stretches[section]]
        replaced = {
            line for each in stretches if each.directives for line in each.directives.replaces
        }
        head = [*self._code.platform.preamble(self._file)] if self._is_object else []
        head += (line for symbol in self._names.of for line in self._names.declarations(symbol))
        yield from (f"\t{line}" for line in head if line not in replaced)
        seen: dict[str, int] = defaultdict(int)
        for section in self._sections:
            seen[section.name] += 1
            if self._is_object:
                yield from ("", f"\t{self._heading(section, seen[section.name])}")
            yield from self._section_lines(section, show_bytes)

    def _heading(self, section: ElfSection, count: int) -> str:
        if section.name == ".text" and count == 1 and not section.group:
            return ".text"
        group = self._names.of.get(section.group) if section.group else None
        flags = section.flags if group else section.flags & ~elf.SHF_GROUP
        letters = "".join(letter for letter, flag in SECTION_FLAGS.items() if flags & flag)
        words = [
            quote_name(section.name),
            f'"{letters}"',
            f"@{_TYPES.get(section.type, section.type)}",
        ]
        words += [str(section.entry_size)] * ("M" in letters)
        words += [group or "", *["comdat"] * section.comdat] * ("G" in letters)
        return ".section " + ", ".join(words + ["unique", str(count)] * (count > 1))

    def _decode(self, section: ElfSection) -> list[int]:
        """Returns the offsets at which a line of code or of the platform's may start."""
        starts = []
        for stretch in self._stretches[section]:
            starts.append(stretch.start)
            is_data = any(symbol.type == elf.STT_OBJECT for symbol in stretch.symbols)
            if section.is_code and not (stretch.directives or is_data):
                data = bytes(section.data[stretch.start : stretch.end])
                disassembler = self._code.disassembler(stretch.changes)
                items = disassembler.disassemble(data, self._space, stretch.start)
                self._decoded[section, stretch.start] = items
                starts += (stretch.start + item.offset for item in items)
        return starts

    def _place(self, section: ElfSection, offset: int) -> tuple[str, int]:
        """A label at or before an offset, and what is left. No label splits a line or a field."""
        starts, stretches = self._starts[section], self._stretches[section]
        at = min(max(offset, 0), section.size)
        stretch = stretches[bisect_right(stretches, at, key=lambda each: each.start) - 1]
        if stretch.directives or (section, stretch.start) in self._decoded:
            at = starts[bisect_right(starts, at) - 1]
        return self._names.label(section, at), offset - at

    def _expression(self, field: SymbolField, specifier: str = "") -> str:
        symbol, name, addend = field.symbol, "", field.addend
        if symbol in self._names.of:
            name = self._names.of[symbol]
        elif symbol and isinstance(symbol.section, ElfSection) and symbol.section in self._starts:
            # In an object the addend holds the place. In linked code the symbol does.
            inside = 0 if self._file.is_shared else addend
            name, left = self._place(symbol.section, symbol.offset + inside)
            addend += left - inside
        if not name:
            return str(addend)
        return name + f"@{specifier.lstrip('@')}" * bool(specifier) + f"+{addend}" * bool(addend)

    def _section_rows(self, section: ElfSection) -> Iterator[SourceRow]:
        """Rows of data have no lines yet: labels that are still to be made may cut them."""
        fields = sorted(self.fields.relocated(section), key=lambda field: field.offset)
        for stretch in self._stretches[section]:
            low, high = (
                bisect_right(fields, edge - 1, key=lambda field: field.offset)
                for edge in (stretch.start, stretch.end)
            )
            if stretch.directives:
                yield SourceRow(
                    stretch.start, stretch.end - stretch.start, stretch.directives.lines, ""
                )
            elif (section, stretch.start) in self._decoded:
                yield from self._code_rows(section, stretch, fields[low:high])
            else:
                yield from self._data_rows(section, stretch, fields[low:high])

    def _data_rows(
        self, section: ElfSection, stretch: ByteRun, fields: Sequence[SymbolField]
    ) -> Iterator[SourceRow]:
        at = stretch.start
        for field in fields:
            kind, end = field.kind, field.offset + field.kind.size
            if field.offset > at:
                yield SourceRow(at, field.offset - at, ())
                at = field.offset
            is_plain = kind is plain_relocation(self._dialect, kind.size, kind.pc_relative)
            is_free = at == field.offset and end <= stretch.end and not any(section.data[at:end])
            if (
                is_free
                and field.symbol
                and kind.size in DATA_DIRECTIVES
                and (is_plain or kind.specifier)
            ):
                text = self._expression(field, "" if is_plain else kind.specifier)
                text += " - ." * (is_plain and kind.pc_relative)
                yield SourceRow(at, kind.size, [f"{DATA_DIRECTIVES[kind.size]} {text}"])
                at = end
            else:
                yield SourceRow(at, 0, [self._relocation(field, at)])
        if at < stretch.end:
            yield SourceRow(at, stretch.end - at, ())

    def _relocation(self, field: SymbolField, here: int) -> str:
        place = f".{field.offset - here:+}" if field.offset != here else "."
        return f".reloc {place}, {field.kind.name}, {self._expression(field)}"

    def _code_rows(
        self, section: ElfSection, stretch: ByteRun, fields: list[SymbolField]
    ) -> Iterator[SourceRow]:
        items, tools = (
            self._decoded[section, stretch.start],
            self._translator.toolset(stretch.changes),
        )
        if self._file.is_shared:
            fields += self.fields.linked(section, stretch.start, items)
        fields.sort(key=lambda field: -field.offset)
        bundles = BundleTracker()
        for item in items:
            offset, own = stretch.start + item.offset, []
            while fields and fields[-1].offset < offset + item.size:
                own.append(fields.pop())
            lines = [item.text]
            if isinstance(item, Inst):
                codec = item.opcode.codec
                if codec.structured or bundles.owed:
                    bundles.step(codec, codec.read(bytes(item)), offset + item.size)
                is_cut_short = bundles.owed and item is items[-1]
                if not is_cut_short and (text := self._symbolic(tools, section, offset, item, own)):
                    lines, own = [text], []
                elif is_cut_short or not exact.is_exact(tools, item):
                    data = self._data_lines(bytes(item), self._dialect.word_bytes, item.size)
                    lines = [f"{line} {self._comment} {item.text}" for line in data]
            if lines[0].startswith("."):
                bundles.interrupt()
            yield SourceRow(
                offset, item.size, [*(self._relocation(each, offset) for each in own), *lines]
            )

    def _symbolic(
        self, tools: Toolset, section: ElfSection, offset: int, inst: Inst, own: list[SymbolField]
    ) -> str | None:
        """Its text with a label or a symbol in place of a number."""
        field = own[0] if len(own) == 1 and own[0].symbol else None
        if (not own or field and field.kind.role == "branch") and (
            jump := exact.branch(tools, inst)
        ):
            starts, (distance, before, after) = self._starts[section], jump
            if field:
                return before + self._expression(field) + after
            if starts[bisect_right(starts, offset + distance) - 1] == offset + distance:
                return before + self._names.label(section, offset + distance) + after
        elif field:
            kind = field.kind
            is_bare = kind is plain_relocation(
                self._dialect, kind.size, self._dialect.relative_operands
            )
            if (kind.specifier or is_bare) and (
                cut := exact.literal(tools, inst, field.offset - offset, kind.size)
            ):
                return self._expression(field, kind.specifier).join(cut)
        return None

    def _section_lines(self, section: ElfSection, show_bytes: bool) -> Iterator[str]:
        marks = self._marks(section)
        edges = sorted(marks)
        for row in self._rows[section]:
            end = row.offset + row.size
            inside = edges[bisect_right(edges, row.offset) : bisect_right(edges, end - 1)]
            for start, stop in pairwise([row.offset, *([] if row.lines else inside), end]):
                yield from marks.pop(start, ())
                lines = row.lines or self._fill(section, start, stop)
                if show_bytes and section.is_code and len(lines) == 1:
                    where = f"{section.address + start:06x}: {section.data[start:stop].hex()}"
                    lines = [f"{lines[0]:64} {self._comment} {where}"]
                yield from (row.indent + line for line in lines)
            for at in inside if row.lines else ():  # a label in the middle of a field
                yield from (f"\t{line[:-1]} = . - {end - at}" for line in marks.pop(at))
        yield from marks.pop(section.size, ())

    def _marks(self, section: ElfSection) -> dict[int, list[str]]:
        """The lines that stand before each offset: sizes, alignment and labels."""
        sizes: dict[int, list[str]] = defaultdict(list)
        marks: dict[int, list[str]] = defaultdict(list)
        align = [f"\t.p2align {section.align.bit_length() - 1}"] * (1 < section.align <= 1 << 20)
        stretches = self._stretches[section]
        edges = {*self._starts[section], *(row.offset for row in self._rows[section])}
        for stretch in stretches:
            has_start = stretch.directives or any(symbol.type for symbol in stretch.symbols)
            if not stretch.start or has_start and stretch.start % max(section.align, 1) == 0:
                marks[stretch.start] += align
            for symbol in stretch.symbols:
                name, end = self._names.of[symbol], symbol.offset + symbol.size
                marks[stretch.start].append(f"{name}:")
                if symbol.size and end in edges:
                    sizes[end].append(f"\t.size {name}, . - {name}")
                elif symbol.size:
                    marks[stretch.start].append(f"\t.size {name}, {symbol.size}")
        for offset, name in self._names.made[section].items():
            marks[offset].append(f"{name}:")
        return {at: sizes[at] + marks[at] for at in {*sizes, *marks}}

    def _fill(self, section: ElfSection, start: int, end: int) -> list[str]:
        if section.type == elf.SHT_NOBITS:
            return [f".zero {end - start}"]
        lines, data = [], bytes(section.data[start:end])
        if section.flags & elf.SHF_STRINGS:
            for piece in re.findall(rb"[^\0]{0,1000}\0|[^\0]{1,1000}", data):
                plain = re.sub(rb'[^ -~]|["\\]', lambda byte: b"\\%03o" % byte[0][0], piece)
                lines.append(f'.ascii "{plain.decode()}"')
            return lines
        whole = len(data) - len(data) % 4 if start % 4 == 0 else 0
        for at, stop in _runs(data[:whole]):
            is_zeros = stop - at >= _ROW and not any(data[at:stop])
            lines += (
                [f".zero {stop - at}"] if is_zeros else self._data_lines(data[at:stop], 4, _ROW)
            )
        return lines + self._data_lines(data[whole:], 1, _ROW)

    def _data_lines(self, data: bytes, size: int, row: int) -> list[str]:
        size = size if size in DATA_DIRECTIVES and len(data) % size == 0 else 1
        words = [
            f"{int.from_bytes(data[at : at + size], self._file.order):#0{2 * size + 2}x}"
            for at in range(0, len(data), size)
        ]
        rows = (words[at : at + row // size] for at in range(0, len(words), row // size))
        return [f"{DATA_DIRECTIVES[size]} {', '.join(each)}" for each in rows]


def _runs(data: bytes) -> Iterator[tuple[int, int]]:
    """The data cut, between words, at the ends of each long run of zeros."""
    edges = {0, len(data)}
    for zeros in _ZEROS.finditer(data):
        edges |= {zeros.start() + -zeros.start() % 4, zeros.end() - zeros.end() % 4}
    return pairwise(sorted(edges))
