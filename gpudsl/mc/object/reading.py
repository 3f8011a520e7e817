"""Reading ELF objects and shared objects, and the bundles in which clang packs them."""

from __future__ import annotations

import io
import struct
from collections.abc import Iterator
from typing import Any

from gpudsl.diagnostics import Source, error
from gpudsl.mc.object import elf
from gpudsl.mc.object.elf import ElfFile, ElfRelocation, ElfSection, ElfSegment, ElfSymbol

ELF_MAGIC = b"\x7fELF"
BUNDLE_MAGIC = b"__CLANG_OFFLOAD_BUNDLE__"
COMPRESSED_BUNDLE_MAGIC = b"CCOB"
MAX_SECTIONS = 1 << 16

_TABLES = (
    elf.SHT_SYMTAB, elf.SHT_DYNSYM, elf.SHT_STRTAB, elf.SHT_RELA, elf.SHT_REL, elf.SHT_HASH,
    elf.SHT_GNU_HASH, elf.SHT_DYNAMIC, elf.SHT_GROUP, elf.SHT_LLVM_ADDRSIG, 0,
)  # fmt: skip


def read_elf(data: bytes, file: str = "<bytes>") -> ElfFile:
    """The contents of an object or a shared object. Damage is an `Error` about `file`."""
    try:
        return _parse(data)
    except Exception as fault:  # pyelftools lets many kinds out on a damaged file
        cause = str(fault)[:200] or type(fault).__name__
        raise error("elf", f"the ELF file is damaged: {cause}", Source(file)) from None


def _number(value: int | str) -> int:
    """pyelftools gives a name in place of each number that it knows."""
    if isinstance(value, int):
        return value
    if not _NUMBERS:
        from elftools.elf import enums

        for name, table in vars(enums).items():
            _NUMBERS.update(table if name.startswith("ENUM_") else {})
    return _NUMBERS[value]


_NUMBERS: dict[str, int] = {}


def _parse(data: bytes) -> ElfFile:
    from elftools.elf.elffile import ELFFile

    parsed: Any = ELFFile(io.BytesIO(data))
    if parsed.num_sections() > MAX_SECTIONS or parsed.num_segments() > MAX_SECTIONS:
        raise ValueError(f"it has more than {MAX_SECTIONS} sections or segments")
    file = ElfFile(_number(parsed["e_machine"]), parsed["e_flags"], data[7], data[8])
    file.bits, file.order = parsed.elfclass, "little" if parsed.little_endian else "big"
    file.is_shared = parsed["e_type"] != "ET_REL"
    fields = "p_type", "p_flags", "p_offset", "p_vaddr", "p_filesz", "p_memsz", "p_align"
    for segment in parsed.iter_segments():
        file.segments.append(ElfSegment(*(_number(segment[field]) for field in fields)))
    headers, sections, claimed = list(parsed.iter_sections()), {}, 0
    for index, header in enumerate(headers):
        kind, start, size = _number(header["sh_type"]), header["sh_offset"], header["sh_size"]
        stored = 0 if kind in (elf.SHT_NOBITS, 0) else size
        claimed += stored
        if stored and (start + stored > len(data) or claimed > len(data)):
            raise ValueError("a section lies past its end")
        if kind not in _TABLES:
            section = ElfSection(header.name, kind, header["sh_flags"], header["sh_addralign"])
            section.data, section.zeros = bytearray(data[start : start + stored]), size - stored
            section.entry_size, section.address = header["sh_entsize"], header["sh_addr"]
            sections[index] = section
    file.sections = list(sections.values())
    tables = _symbol_tables(file, headers, sections)
    for header in headers:
        if header["sh_type"] in ("SHT_RELA", "SHT_REL"):
            _relocate(file, header, tables.get(header["sh_link"], []), sections)
        elif header["sh_type"] == "SHT_GROUP":
            words = struct.iter_unpack("<I" if parsed.little_endian else ">I", header.data())
            (flags,), *members = words
            for section in (sections[index] for (index,) in members if index in sections):
                section.group = tables[header["sh_link"]][header["sh_info"]]
                section.comdat = bool(flags & 1)
    return file


def _symbol_tables(
    file: ElfFile, headers: list[Any], sections: dict[int, ElfSection]
) -> dict[int, list[ElfSymbol]]:
    """Each table by its index. A symbol that is in two is one object, in `file.symbols` once."""
    tables: dict[int, list[ElfSymbol]] = {}
    exported: dict[str, ElfSymbol] = {}
    for kind in ("SHT_SYMTAB", "SHT_DYNSYM"):
        for index, header in enumerate(headers):
            for entry in header.iter_symbols() if header["sh_type"] == kind else ():
                place, info = _number(entry["st_shndx"]), entry["st_info"]
                section = sections.get(place)
                symbol = ElfSymbol(
                    entry.name,
                    section or place,
                    entry["st_value"] - (section.address if section else 0),
                    entry["st_size"],
                    _number(info["type"]),
                    _number(info["bind"]),
                    _number(entry["st_other"]["visibility"]),
                )
                is_new = symbol.binding == elf.STB_LOCAL or symbol.name not in exported
                if symbol.binding != elf.STB_LOCAL:
                    symbol = exported.setdefault(symbol.name, symbol)
                is_of_table = not section and 0 < place < elf.SHN_LORESERVE
                if is_new and index in tables and not is_of_table:
                    file.symbols.append(symbol)
                tables.setdefault(index, []).append(symbol)
    return tables


def _relocate(
    file: ElfFile, header: Any, symbols: list[ElfSymbol], sections: dict[int, ElfSection]
) -> None:
    for entry in header.iter_relocations():
        place, index = entry["r_offset"], entry["r_info_sym"]
        section = file.section_at(place) if file.is_shared else sections.get(header["sh_info"])
        if section:
            symbol, addend = symbols[index] if index else None, entry.entry.get("r_addend", 0)
            relocation = ElfRelocation(
                place - section.address, entry["r_info_type"], symbol, addend
            )
            section.relocations.append(relocation)


def unbundle(data: bytes, file: str) -> Iterator[tuple[str, bytes]]:
    """The name and bytes of each entry of the offload bundles that follow one another in `data`."""
    start = claimed = 0
    while start >= 0:
        try:
            at = end = start + len(BUNDLE_MAGIC) + 8
            for _ in range(struct.unpack_from("<Q", data, at - 8)[0]):
                offset, size, length = struct.unpack_from("<QQQ", data, at)
                at, claimed = at + 24 + length, claimed + size
                if max(start + offset + size, at, claimed) > len(data):
                    raise struct.error
                name = data[at - length : at].decode(errors="replace")
                yield name, data[start + offset : start + offset + size]
                end = max(end, at, start + offset + size)
        except struct.error:
            raise error("elf", "the offload bundle is cut short", Source(file)) from None
        start = data.find(BUNDLE_MAGIC, end)
