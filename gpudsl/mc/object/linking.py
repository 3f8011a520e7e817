"""Linking one object into a shared object, laid out as `ld.lld -shared` lays it out."""

from __future__ import annotations

from itertools import groupby

from gpudsl.mc.object import elf
from gpudsl.mc.object.elf import ElfFile, ElfRelocation, ElfSection, ElfSegment, ElfSymbol, aligned
from gpudsl.mc.object.hashing import gnu_table, in_hash_order, system_v_table
from gpudsl.mc.object.relocating import plain_relocation, relocation_for, stored_value
from gpudsl.mc.object.writing import ElfWriter, StringTable, locals_first
from gpudsl.model.syntax import Dialect

PAGE = 0x1000

_MERGED = (".text", ".rodata", ".data.rel.ro", ".data", ".bss", ".init_array", ".fini_array")
"""A section whose name is one of these and a suffix becomes part of it."""
_RELRO = (".data.rel.ro", ".init_array", ".fini_array", ".dynamic", ".got", ".relro_padding")
"""The loader makes these read-only once it has relocated them."""
_WRITABLE = elf.SHF_ALLOC | elf.SHF_WRITE
_DT_HASH, _DT_STRTAB, _DT_SYMTAB, _DT_RELA, _DT_RELASZ, _DT_RELAENT = 4, 5, 6, 7, 8, 9
_DT_STRSZ, _DT_SYMENT, _DT_GNU_HASH, _DT_RELACOUNT = 10, 11, 0x6FFFFEF5, 0x6FFFFFF9
_DT_ARRAYS = {".init_array": (25, 27), ".fini_array": (26, 28)}


def _segment_of(section: ElfSection) -> int:
    """Read-only, code, read-only after relocation, writable; and last, those not loaded."""
    if not section.flags & elf.SHF_ALLOC:
        return 4
    if section.flags & elf.SHF_WRITE:
        return 2 if section.name in _RELRO else 3
    return 1 if section.flags & elf.SHF_EXECINSTR else 0


class Linker:
    """Takes the object apart as it goes. `faults` has each relocation that it could not apply."""

    def __init__(self, file: ElfFile, dialect: Dialect) -> None:
        self._file, self._dialect, self._writer = file, dialect, ElfWriter(file)
        self._kinds = {kind.number: kind for kind in dialect.relocations}
        self._pointer = plain_relocation(dialect, self._writer.word, False)
        self._base = relocation_for(dialect, "base")
        self._got = ElfSection(".got", flags=_WRITABLE, align=self._writer.word)
        self._got_offsets: dict[ElfSymbol, int] = {}
        self._for_loader: list[tuple[ElfSection, ElfRelocation]] = []
        self._for_now: list[tuple[ElfSection, ElfRelocation]] = []
        self.faults: list[tuple[ElfRelocation, str]] = []

    def link(self) -> bytes:
        writer, sections = self._writer, self._merged()
        symbols = [symbol for symbol in self._file.symbols if symbol.type != elf.STT_SECTION]
        globals_first = sorted(self._file.symbols, key=lambda each: each.binding == elf.STB_LOCAL)
        for symbol in symbols:
            if symbol.visibility in (elf.STV_HIDDEN, elf.STV_INTERNAL):
                symbol.binding = elf.STB_LOCAL
        for section in sections:
            for relocation in section.relocations:
                self._classify(section, relocation)
        self._fill_got(globals_first)
        exported = [symbol for symbol in symbols if symbol.binding != elf.STB_LOCAL]
        tables = DynamicTables(writer, exported, sections, self._loader_counts())
        padding = ElfSection(".relro_padding", elf.SHT_NOBITS, _WRITABLE)
        notes = [section for section in sections if section.type == elf.SHT_NOTE]
        rest = [section for section in sections if section.type != elf.SHT_NOTE]
        made = [tables.dynamic, *([self._got] if self._got.size else []), padding]
        sections = [*notes, *tables.read_only, *rest, *made]
        sections.sort(key=lambda section: (_segment_of(section), section.type == elf.SHT_NOBITS))
        table = writer.table(".symtab", elf.SHT_SYMTAB, writer.structs.Elf_Sym)
        section_names, names = StringTable(".shstrtab"), StringTable(".strtab")
        writer.arrange([*sections, table, section_names.section, names.section])
        offsets, segments = self._place(sections, tables.dynamic, padding)
        self._apply()
        tables.fill(self._loader_relocations(tables.symbols))
        symbols.append(ElfSymbol("_DYNAMIC", tables.dynamic, visibility=elf.STV_HIDDEN))
        symbols, first_global = locals_first(symbols)
        table.data, writer.links[table] = (
            writer.symbols(symbols, names),
            (names.section, first_global),
        )
        return writer.image(offsets, section_names, segments)

    def _merged(self) -> list[ElfSection]:
        """The sections of the output. Symbols and relocations move into them."""
        merged: dict[str, ElfSection] = {}
        moved: dict[ElfSection, tuple[ElfSection, int]] = {}
        for part in [*self._commons(), *self._file.sections]:
            if part.name == ".note.GNU-stack" or part.flags & elf.SHF_EXCLUDE:
                continue
            name = next((n for n in _MERGED if f"{part.name}.".startswith(f"{n}.")), part.name)
            flags = part.flags & ~elf.SHF_GROUP
            whole = merged.setdefault(name, ElfSection(name, part.type, flags, 1))
            if not whole.size or whole.entry_size == part.entry_size:
                whole.entry_size = part.entry_size
            else:
                whole.entry_size = 0
            whole.flags, whole.align = whole.flags | flags, max(whole.align, part.align)
            start = aligned(whole.size, part.align)
            if whole.type == part.type == elf.SHT_NOBITS:
                whole.zeros = start + part.size
            else:
                whole.data += bytes(start - len(whole.data)) + part.data + bytes(part.zeros)
                whole.zeros = 0
                whole.type = part.type if whole.type == elf.SHT_NOBITS else whole.type
            moved[part] = whole, start
            for relocation in part.relocations:
                relocation.offset += start
            whole.relocations += part.relocations
        for symbol in self._file.symbols:
            if isinstance(symbol.section, ElfSection):
                symbol.section, start = moved.get(symbol.section, (elf.SHN_ABS, 0))
                symbol.offset += start
        return list(merged.values())

    def _commons(self) -> list[ElfSection]:
        """Room for each common symbol, whose value is its alignment."""
        found = []
        for symbol in self._file.symbols:
            if symbol.section == elf.SHN_COMMON:
                room = ElfSection(
                    ".bss", elf.SHT_NOBITS, _WRITABLE, symbol.offset, zeros=symbol.size
                )
                symbol.section, symbol.offset = room, 0
                found.append(room)
        return found

    def _classify(self, section: ElfSection, relocation: ElfRelocation) -> None:
        """Decides whether it is applied now or by the loader."""
        kind, symbol = self._kinds[relocation.type], relocation.symbol
        if not kind.size:
            return
        place = symbol.section if symbol else elf.SHN_ABS
        name = f"`{symbol.name}`" if symbol and symbol.name else "this address"
        if symbol and place == elf.SHN_UNDEF and symbol.binding == elf.STB_LOCAL:
            self.faults.append((relocation, f"{name} is not defined"))
        elif isinstance(place, int) and place not in (elf.SHN_UNDEF, elf.SHN_ABS):
            self.faults.append((relocation, f"{name} is in no section, so it has no address"))
        elif (
            (symbol and kind.role == "got")
            or not section.flags & elf.SHF_ALLOC
            or (isinstance(place, ElfSection) if kind.pc_relative else place == elf.SHN_ABS)
        ):
            self._for_now.append((section, relocation))
        elif (
            kind is self._pointer
            and section.flags & elf.SHF_WRITE
            and (self._base or not _is_bound(symbol))
        ):
            self._for_loader.append((section, relocation))
        elif place == elf.SHN_UNDEF:
            self.faults.append((relocation, f"{name} is not defined"))
        else:
            where = "this section, which is read-only" if kind is self._pointer else kind.name
            message = (
                f"{name} is known only when the code is loaded, and so cannot stand in {where}"
            )
            self.faults.append((relocation, message))

    def _fill_got(self, symbols: list[ElfSymbol]) -> None:
        """An entry for each symbol that needs one, in the symbols' order, as lld has them."""
        wanted = {each.symbol for _, each in self._for_now if self._kinds[each.type].role == "got"}
        for symbol in symbols:
            if symbol in wanted and self._pointer:
                entry = ElfRelocation(self._got.size, self._pointer.number, symbol)
                self._got_offsets[symbol] = entry.offset
                self._got.data += bytes(self._writer.word)
                self._classify(self._got, entry)

    def _loader_counts(self) -> tuple[int, int]:
        """How many relocations the loader applies, and how many of them need no symbol."""
        bound = sum(_is_bound(relocation.symbol) for _, relocation in self._for_loader)
        return len(self._for_loader), bound

    def _loader_relocations(self, exported: list[ElfSymbol]) -> bytes:
        number = {symbol: index for index, symbol in enumerate(exported, 1)}
        rows = []
        for section, each in self._for_loader:
            assert each.symbol
            if self._base and _is_bound(each.symbol):
                row = 0, self._base.number, each.symbol.address + each.addend
            else:
                row = number[each.symbol], each.type, each.addend
            rows.append((row[0], section.address + each.offset, row[1], row[2]))
        pack = self._writer.relocation
        return b"".join(pack(place, kind, n, addend) for n, place, kind, addend in sorted(rows))

    def _apply(self) -> None:
        for section, relocation in self._for_now:
            kind, symbol, at = self._kinds[relocation.type], relocation.symbol, relocation.offset
            target = symbol.address if symbol else 0
            try:
                if symbol and kind.role == "got":
                    if symbol not in self._got_offsets:
                        raise ValueError("the target has no relocation for a whole address")
                    target = self._got.address + self._got_offsets[symbol]
                if at + kind.size > len(section.data):
                    raise ValueError(f"the field of {kind.name} lies past the end of its section")
                value = stored_value(kind, target + relocation.addend, section.address + at)
            except ValueError as unfit:
                self.faults.append((relocation, str(unfit)))
                continue
            section.data[at : at + kind.size] = self._writer.words(
                [value % (1 << 8 * kind.size)], kind.size
            )

    def _place(
        self, sections: list[ElfSection], dynamic: ElfSection, padding: ElfSection
    ) -> tuple[dict[ElfSection, int], list[ElfSegment]]:
        """Gives each loaded section its address. Returns their offsets, and the segments."""
        loaded = [section for section in sections if section.flags & elf.SHF_ALLOC]
        groups = [list(members) for _, members in groupby(loaded, _segment_of)]
        notes = [section for section in loaded if section.type == elf.SHT_NOTE]
        structs, word = self._writer.structs, self._writer.word
        start = structs.Elf_Ehdr.sizeof()
        size = (len(groups) + len(notes) + 4) * structs.Elf_Phdr.sizeof()
        offsets: dict[ElfSection, int] = {}
        address = end = start + size
        segments = [ElfSegment(elf.PT_PHDR, elf.PF_R, start, start, size, size, word)]

        def segment(kind: int, flags: int, members: list[ElfSection], align: int) -> ElfSegment:
            first = members[0]
            ends = [each.address + each.size - first.address for each in members]
            stored = [n for n, each in zip(ends, members, strict=True) if not each.zeros]
            sizes = max(stored, default=0), ends[-1]
            return ElfSegment(kind, flags, offsets[first], first.address, *sizes, align)

        for members in groups:
            page = max(PAGE, *(section.align for section in members))
            slack = 0
            if members is not groups[0]:
                # A segment starts in a new page of memory, but shares a page of the file.
                address = aligned(aligned(address, PAGE) + end % PAGE, members[0].align)
                slack = address - end - (address - end) % page
            for section in members:
                section.address = address = aligned(address, section.align)
                padding.zeros = -address % PAGE if section is padding else padding.zeros
                offsets[section] = address - slack
                address += section.size
                end = end if section.type == elf.SHT_NOBITS else address - slack
            flags = elf.PF_R | elf.PF_W * any(each.flags & elf.SHF_WRITE for each in members)
            flags |= elf.PF_X * any(each.flags & elf.SHF_EXECINSTR for each in members)
            load = segment(elf.PT_LOAD, flags, members, page)
            if members is groups[0]:  # it holds the headers too
                load = ElfSegment(elf.PT_LOAD, flags, 0, 0, end, address, page)
            segments.append(load)
        relro = next(members for members in groups if dynamic in members)
        segments += [
            segment(elf.PT_DYNAMIC, elf.PF_R | elf.PF_W, [dynamic], word),
            segment(elf.PT_GNU_RELRO, elf.PF_R, relro, 1),
            ElfSegment(elf.PT_GNU_STACK, elf.PF_R | elf.PF_W, 0, 0, 0, 0, 0),
            *(segment(elf.PT_NOTE, elf.PF_R, [note], note.align) for note in notes),
        ]
        return offsets, segments


def _is_bound(symbol: ElfSymbol | None) -> bool:
    """Whether no other object can supply it."""
    if symbol is None or symbol.binding == elf.STB_LOCAL:
        return True
    return symbol.section != elf.SHN_UNDEF and symbol.visibility != elf.STV_DEFAULT


class DynamicTables:
    """The sections that a loader reads. They have their sizes before they have their contents."""

    def __init__(
        self,
        writer: ElfWriter,
        symbols: list[ElfSymbol],
        sections: list[ElfSection],
        counts: tuple[int, int],
    ) -> None:
        """`counts`: of the relocations, and of those among them that need no symbol."""
        self._writer, self._bound = writer, counts[1]
        self._arrays = [section for section in sections if section.name in _DT_ARRAYS]
        structs, loaded = writer.structs, elf.SHF_ALLOC
        self._names = StringTable(".dynstr", loaded)
        for symbol in symbols:
            self._names.offset(symbol.name)
        self.symbols = symbols = in_hash_order(symbols)
        self._table = writer.table(".dynsym", elf.SHT_DYNSYM, structs.Elf_Sym, loaded)
        self._table.data += bytes((len(symbols) + 1) * self._table.entry_size)
        self._gnu = ElfSection(".gnu.hash", elf.SHT_GNU_HASH, loaded, writer.word)
        self._hash = ElfSection(".hash", elf.SHT_HASH, loaded, 4, entry_size=4)
        self._gnu.data, self._hash.data = (
            gnu_table(writer, symbols),
            system_v_table(writer, symbols),
        )
        self._rela = writer.table(".rela.dyn", elf.SHT_RELA, structs.Elf_Rela, loaded)
        self._rela.data += bytes(counts[0] * self._rela.entry_size)
        self.dynamic = writer.table(".dynamic", elf.SHT_DYNAMIC, structs.Elf_Dyn, _WRITABLE)
        self.dynamic.data = self._entries()
        self.read_only = [self._table, self._gnu, self._hash, self._names.section]
        self.read_only += [self._rela] if counts[0] else []
        writer.links |= dict.fromkeys((self._gnu, self._hash, self._rela), (self._table, 0))
        writer.links[self._table] = self._names.section, 1
        writer.links[self.dynamic] = self._names.section, 0

    def fill(self, relocations: bytes) -> None:
        """Once every section has its address."""
        self._table.data = self._writer.symbols(self.symbols, self._names)
        self._rela.data = bytearray(relocations)
        self.dynamic.data = self._entries()

    def _entries(self) -> bytearray:
        rela, names, words = self._rela, self._names.section, []
        if rela.size:
            words += [_DT_RELA, rela.address, _DT_RELASZ, rela.size, _DT_RELAENT, rela.entry_size]
            words += [_DT_RELACOUNT, self._bound] if self._bound else []
        words += [_DT_SYMTAB, self._table.address, _DT_SYMENT, self._table.entry_size]
        words += [_DT_STRTAB, names.address, _DT_STRSZ, names.size]
        words += [_DT_GNU_HASH, self._gnu.address, _DT_HASH, self._hash.address]
        for array in self._arrays:
            start, size = _DT_ARRAYS[array.name]
            words += [start, array.address, size, array.size]
        return self._writer.words([*words, 0, 0], self._writer.word)
