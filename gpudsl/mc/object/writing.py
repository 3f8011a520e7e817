"""Writing ELF: the tables that every file has, and relocatable objects."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from elftools.construct import Container
from elftools.elf.structs import ELFStructs

from gpudsl.mc.object import elf
from gpudsl.mc.object.elf import ElfFile, ElfSection, ElfSegment, ElfSymbol, aligned

_RELOCATABLE, _SHARED = 1, 3


class StringTable:
    def __init__(self, name: str, flags: int = 0) -> None:
        self.section = ElfSection(name, elf.SHT_STRTAB, flags, data=bytearray(1))
        self._offsets = {"": 0}

    def offset(self, text: str) -> int:
        if text not in self._offsets:
            self._offsets[text] = self.section.size
            self.section.data += text.encode(errors="surrogateescape") + b"\0"
        return self._offsets[text]


class ElfWriter:
    """Packs the records of one file, whose sections are `sections` in that order."""

    def __init__(self, file: ElfFile) -> None:
        self.file, self.word = file, file.bits // 8
        self.structs: Any = ELFStructs(file.order == "little", file.bits)
        self.structs.create_basic_structs()
        self.structs.create_advanced_structs()
        self.sections: list[ElfSection] = []
        self.index: dict[ElfSection, int] = {}
        self.links: dict[ElfSection, tuple[ElfSection, int]] = {}
        """The `sh_link` and `sh_info` of the sections that have them."""

    def arrange(self, sections: Iterable[ElfSection]) -> None:
        self.sections = list(sections)
        self.index = {section: number for number, section in enumerate(self.sections, 1)}

    def table(self, name: str, kind: int, record: Any, flags: int = 0) -> ElfSection:
        """An empty section of such records."""
        return ElfSection(name, kind, flags, self.word, entry_size=record.sizeof())

    def words(self, numbers: Iterable[int], size: int = 4) -> bytearray:
        return bytearray().join(number.to_bytes(size, self.file.order) for number in numbers)

    def symbols(self, symbols: Sequence[ElfSymbol], names: StringTable) -> bytearray:
        data = bytearray()
        for symbol in (ElfSymbol(""), *symbols):
            section = symbol.section
            data += self.structs.Elf_Sym.build(
                Container(
                    st_name=names.offset(symbol.name),
                    st_info=Container(bind=symbol.binding, type=symbol.type),
                    st_other=Container(local=0, visibility=symbol.visibility),
                    st_shndx=section if isinstance(section, int) else self.index[section],
                    st_value=symbol.address % (1 << self.file.bits),
                    st_size=symbol.size % (1 << self.file.bits),
                )
            )
        return data

    def relocation(self, place: int, kind: int, symbol: int, addend: int) -> bytes:
        info = symbol << (32 if self.file.bits == 64 else 8) | kind
        return bytes(self.words([place, info, addend % (1 << self.file.bits)], self.word))

    def image(
        self, offsets: Mapping[ElfSection, int], names: StringTable, segments: Sequence[ElfSegment]
    ) -> bytes:
        """The whole file. The sections that have no offset follow those that have."""
        structs, name_offsets = self.structs, [names.offset(each.name) for each in self.sections]
        data = bytearray(structs.Elf_Ehdr.sizeof()) + b"".join(map(self._segment, segments))
        headers = bytearray(structs.Elf_Shdr.sizeof())
        for section, name in zip(self.sections, name_offsets, strict=True):
            offset = offsets.get(section, aligned(len(data), section.align))
            if section.type != elf.SHT_NOBITS:
                data += bytes(offset - len(data)) + section.data
            link, info = self.links.get(section, (None, 0))
            headers += structs.Elf_Shdr.build(
                Container(
                    sh_name=name,
                    sh_type=section.type,
                    sh_flags=section.flags,
                    sh_addr=section.address,
                    sh_offset=offset,
                    sh_size=section.size,
                    sh_link=self.index[link] if link else 0,
                    sh_info=info,
                    sh_addralign=section.align,
                    sh_entsize=section.entry_size,
                )
            )
        data += bytes(-len(data) % self.word)
        header = self._header(len(data), len(segments), self.index[names.section])
        return b"".join((header, data[len(header) :], headers))

    def _segment(self, segment: ElfSegment) -> bytes:
        record = Container(
            p_type=segment.type,
            p_flags=segment.flags,
            p_offset=segment.offset,
            p_vaddr=segment.address,
            p_paddr=segment.address,
            p_filesz=segment.file_size,
            p_memsz=segment.memory_size,
            p_align=segment.align,
        )
        return bytes(self.structs.Elf_Phdr.build(record))

    def _header(self, section_table: int, segments: int, names: int) -> bytes:
        file, structs = self.file, self.structs
        identity = Container(
            EI_MAG=list(b"\x7fELF"),
            EI_CLASS=f"ELFCLASS{file.bits}",
            EI_DATA="ELFDATA2LSB" if file.order == "little" else "ELFDATA2MSB",
            EI_VERSION=1,
            EI_OSABI=file.os_abi,
            EI_ABIVERSION=file.abi_version,
        )
        record = Container(
            e_ident=identity,
            e_type=_SHARED if segments else _RELOCATABLE,
            e_machine=file.machine,
            e_version=1,
            e_entry=0,
            e_phoff=structs.Elf_Ehdr.sizeof() if segments else 0,
            e_shoff=section_table,
            e_flags=file.flags,
            e_ehsize=structs.Elf_Ehdr.sizeof(),
            e_phentsize=structs.Elf_Phdr.sizeof() if segments else 0,
            e_phnum=segments,
            e_shentsize=structs.Elf_Shdr.sizeof(),
            e_shnum=len(self.sections) + 1,
            e_shstrndx=names,
        )
        return bytes(structs.Elf_Ehdr.build(record))


def locals_first(symbols: Iterable[ElfSymbol]) -> tuple[list[ElfSymbol], int]:
    """In the order that a symbol table needs, and the index of the first that is not local."""
    ordered = sorted(symbols, key=lambda symbol: symbol.binding != elf.STB_LOCAL)
    return ordered, 1 + sum(symbol.binding == elf.STB_LOCAL for symbol in ordered)


def write_object(file: ElfFile) -> bytes:
    """A relocatable object, with its sections in the order that llvm-mc gives them."""
    writer, names = ElfWriter(file), StringTable(".strtab")
    symbols, first_global = locals_first(file.symbols)
    number = {symbol: index for index, symbol in enumerate(symbols, 1)}
    table = writer.table(".symtab", elf.SHT_SYMTAB, writer.structs.Elf_Sym)
    writer.links[table] = names.section, first_global
    sections = [names.section]
    groups: dict[ElfSymbol, ElfSection] = {}
    for section in file.sections:
        if section.group and section.group not in groups:
            group = ElfSection(".group", elf.SHT_GROUP, 0, 4, writer.words([section.comdat]), 0, 4)
            groups[section.group], writer.links[group] = group, (table, number[section.group])
            sections.append(group)
            if section.group.section == elf.SHN_UNDEF and section.group.binding == elf.STB_LOCAL:
                section.group.section = group  # it is only the group's name
        sections.append(section)
        members = [len(sections)]
        if section.relocations:
            flags = elf.SHF_GROUP if section.group else elf.SHF_INFO_LINK
            rela = writer.table(
                f".rela{section.name}", elf.SHT_RELA, writer.structs.Elf_Rela, flags
            )
            for each in section.relocations:
                symbol = number[each.symbol] if each.symbol else 0
                rela.data += writer.relocation(each.offset, each.type, symbol, each.addend)
            writer.links[rela] = table, len(sections)
            sections.append(rela)
            members.append(len(sections))
        if section.group:
            groups[section.group].data += writer.words(members)
    if file.significant is not None:
        listed = ElfSection(".llvm_addrsig", elf.SHT_LLVM_ADDRSIG, elf.SHF_EXCLUDE)
        listed.data += b"".join(elf.leb128(number[symbol], False) for symbol in file.significant)
        writer.links[listed] = table, 0
        sections.append(listed)
    writer.arrange([*sections, table])
    table.data = writer.symbols(symbols, names)
    return writer.image({}, names, ())
