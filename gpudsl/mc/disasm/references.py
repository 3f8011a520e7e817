"""The fields of an object that refer to symbols: its relocations, or what a linker made of them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gpudsl.mc.inst import Data, Inst
from gpudsl.mc.object import elf
from gpudsl.mc.object.elf import ElfFile, ElfRelocation, ElfSection, ElfSymbol
from gpudsl.mc.object.relocating import plain_relocation, specified_relocation
from gpudsl.mc.platform import Platform
from gpudsl.model.syntax import Dialect, Relocation


class SymbolField(NamedTuple):
    offset: int
    kind: Relocation
    symbol: ElfSymbol | None
    """One of type SECTION stands for a place that may have no name."""
    addend: int


class SymbolFields:
    def __init__(self, file: ElfFile, dialect: Dialect, platform: Platform) -> None:
        self._file, self._dialect, self._platform = file, dialect, platform
        self._kinds = {kind.number: kind for kind in dialect.relocations}
        self._table = file.section(".got") if file.is_shared else None
        entries = self._table.relocations if self._table else []
        self._entries = {entry.offset: entry for entry in entries}
        self._at: dict[tuple[object, int], ElfSymbol] = {}
        for symbol in file.symbols:
            is_bound = symbol.binding == elf.STB_LOCAL or symbol.visibility != elf.STV_DEFAULT
            if symbol.name and is_bound and symbol.type != elf.STT_SECTION:
                self._at.setdefault((symbol.section, symbol.offset), symbol)
        self.unknown: set[int] = set()
        """The types of relocation that were met, and that the target does not declare."""

    def relocated(self, section: ElfSection) -> Iterator[SymbolField]:
        for relocation in section.relocations:
            if field := self._field(relocation):
                yield field

    def linked(
        self, section: ElfSection, start: int, code: Sequence[Inst | Data]
    ) -> Iterator[SymbolField]:
        """Of the code at the offset `start`, in which the linker has left no relocations."""
        for found in self._platform.distances(section.address + start, code):
            symbol, specifier = self._symbol_at(found.address), found.specifier
            if self._table and symbol and symbol.section is self._table:
                entry = self._entries.get(symbol.offset)
                field = self._field(entry) if entry else None
                symbol, specifier = field.symbol if field else None, found.table_specifier
            if symbol and (kind := specified_relocation(self._dialect, specifier)):
                yield SymbolField(start + found.offset, kind, symbol, found.addend)

    def _field(self, relocation: ElfRelocation) -> SymbolField | None:
        kind, symbol, addend = (
            self._kinds.get(relocation.type),
            relocation.symbol,
            relocation.addend,
        )
        if kind and kind.role == "base":
            kind = plain_relocation(self._dialect, kind.size, False)
            symbol, addend = self._symbol_at(addend), 0
        if kind is None:
            self.unknown.add(relocation.type)
            return None
        return SymbolField(relocation.offset, kind, symbol, addend)

    def _symbol_at(self, address: int) -> ElfSymbol | None:
        if not (section := self._file.section_at(address)):
            return None
        offset = address - section.address
        return self._at.get((section, offset)) or ElfSymbol(
            "", section, offset, type=elf.STT_SECTION
        )
