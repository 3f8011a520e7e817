"""An ELF file in memory: sections, symbols, relocations and segments."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, NamedTuple

from msgspec import Struct

# The numbers of the ELF specification. They stand here so that plain assembly need import no more.
SHT_PROGBITS, SHT_SYMTAB, SHT_STRTAB, SHT_RELA, SHT_HASH, SHT_DYNAMIC = 1, 2, 3, 4, 5, 6
SHT_NOTE, SHT_NOBITS, SHT_REL, SHT_DYNSYM = 7, 8, 9, 11
SHT_INIT_ARRAY, SHT_FINI_ARRAY, SHT_PREINIT_ARRAY, SHT_GROUP = 14, 15, 16, 17
SHT_LLVM_ADDRSIG, SHT_GNU_HASH = 0x6FFF4C03, 0x6FFFFFF6
SHF_WRITE, SHF_ALLOC, SHF_EXECINSTR, SHF_MERGE, SHF_STRINGS = 0x1, 0x2, 0x4, 0x10, 0x20
SHF_INFO_LINK, SHF_GROUP, SHF_TLS, SHF_RETAIN = 0x40, 0x200, 0x400, 0x200000
SHF_EXCLUDE = 0x80000000
SHN_UNDEF, SHN_LORESERVE, SHN_ABS, SHN_COMMON = 0, 0xFF00, 0xFFF1, 0xFFF2
STB_LOCAL, STB_GLOBAL, STB_WEAK = 0, 1, 2
STT_NOTYPE, STT_OBJECT, STT_FUNC, STT_SECTION, STT_FILE, STT_TLS, STT_IFUNC = 0, 1, 2, 3, 4, 6, 10
STV_DEFAULT, STV_INTERNAL, STV_HIDDEN, STV_PROTECTED = 0, 1, 2, 3
PT_LOAD, PT_DYNAMIC, PT_NOTE, PT_PHDR = 1, 2, 4, 6
PT_GNU_STACK, PT_GNU_RELRO = 0x6474E551, 0x6474E552
PF_X, PF_W, PF_R = 1, 2, 4

SECTION_FLAGS = {
    "a": SHF_ALLOC, "w": SHF_WRITE, "x": SHF_EXECINSTR, "M": SHF_MERGE, "S": SHF_STRINGS,
    "G": SHF_GROUP, "T": SHF_TLS, "R": SHF_RETAIN, "e": SHF_EXCLUDE,
}  # fmt: skip
SECTION_TYPES = {
    "progbits": SHT_PROGBITS, "nobits": SHT_NOBITS, "note": SHT_NOTE,
    "init_array": SHT_INIT_ARRAY, "fini_array": SHT_FINI_ARRAY, "preinit_array": SHT_PREINIT_ARRAY,
}  # fmt: skip
SYMBOL_TYPES = {
    "notype": STT_NOTYPE, "object": STT_OBJECT, "function": STT_FUNC, "tls_object": STT_TLS,
    "gnu_indirect_function": STT_IFUNC,
}  # fmt: skip
BINDINGS = {".local": STB_LOCAL, ".globl": STB_GLOBAL, ".weak": STB_WEAK}
VISIBILITIES = {".internal": STV_INTERNAL, ".hidden": STV_HIDDEN, ".protected": STV_PROTECTED}
"""These five tables give the words that assembly has for the numbers."""


class ElfSection(Struct, eq=False):
    name: str
    type: int = SHT_PROGBITS
    flags: int = 0
    align: int = 1
    data: bytearray = bytearray()
    """Empty for one of type NOBITS."""
    zeros: int = 0
    """The size of one of type NOBITS."""
    entry_size: int = 0
    address: int = 0
    relocations: list[ElfRelocation] = []
    """In a shared object, those that the loader applies."""
    group: ElfSymbol | None = None
    """The signature of its group."""
    comdat: bool = False

    @property
    def size(self) -> int:
        return len(self.data) + self.zeros

    @property
    def is_code(self) -> bool:
        return self.type == SHT_PROGBITS and bool(self.flags & SHF_EXECINSTR)


class ElfSymbol(Struct, eq=False):
    name: str
    section: ElfSection | int = SHN_UNDEF
    """A section, or a special index such as that of absolute symbols."""
    offset: int = 0
    """From the start of its section, even in a shared object."""
    size: int = 0
    type: int = STT_NOTYPE
    binding: int = STB_LOCAL
    visibility: int = STV_DEFAULT

    @property
    def address(self) -> int:
        return self.offset + (0 if isinstance(self.section, int) else self.section.address)


class ElfRelocation(Struct, eq=False):
    offset: int
    """From the start of its section."""
    type: int
    symbol: ElfSymbol | None
    addend: int = 0


class ElfSegment(NamedTuple):
    type: int
    flags: int
    offset: int
    address: int
    file_size: int
    memory_size: int
    align: int


class ElfNote(NamedTuple):
    owner: str
    type: int
    data: bytes

    def packed(self, order: Literal["little", "big"]) -> bytes:
        name = self.owner.encode(errors="surrogateescape") + b"\0"
        head = b"".join(n.to_bytes(4, order) for n in (len(name), len(self.data), self.type))
        return head + name + bytes(-len(name) % 4) + self.data + bytes(-len(self.data) % 4)


class ElfFile(Struct, eq=False):
    """An object or a shared object, less the tables that only tie it together."""

    machine: int
    flags: int = 0
    os_abi: int = 0
    abi_version: int = 0
    bits: int = 64
    order: Literal["little", "big"] = "little"
    is_shared: bool = False
    sections: list[ElfSection] = []
    symbols: list[ElfSymbol] = []
    segments: list[ElfSegment] = []
    significant: list[ElfSymbol] | None = None
    """The symbols whose addresses matter, for LLVM's table of them."""

    def section(self, name: str) -> ElfSection | None:
        return next((section for section in self.sections if section.name == name), None)

    def section_at(self, address: int) -> ElfSection | None:
        """Of a shared object. The end of a section is in it, unless another starts there."""
        loaded = [section for section in self.sections if section.flags & SHF_ALLOC]
        around = [each for each in loaded if each.address <= address <= each.address + each.size]
        return min(around, key=lambda each: address == each.address + each.size, default=None)

    def notes(self, section: ElfSection) -> Iterator[tuple[int, ElfNote]]:
        """Each note of a section with its offset, up to the first that is not well formed."""
        at, data = 0, bytes(section.data)
        while section.type == SHT_NOTE and at + 12 <= len(data):
            words = (int.from_bytes(data[n : n + 4], self.order) for n in range(at, at + 12, 4))
            name_size, size, kind = words
            start = at + 12 + aligned(name_size, 4)
            owner = data[at + 12 : at + 11 + name_size].decode(errors="surrogateescape")
            note = ElfNote(owner, kind, data[start : start + size])
            if not data.startswith(packed := note.packed(self.order), at):
                return
            yield at, note
            at += len(packed)


def aligned(number: int, unit: int) -> int:
    return number + -number % max(unit, 1)


def leb128(value: int, is_signed: bool) -> bytes:
    """Seven bits to a byte, the lowest first."""
    value, data = value if is_signed else value % 2**64, bytearray()
    while not (-64 <= value < 64 if is_signed else value < 128):
        data.append(value & 127 | 128)
        value >>= 7
    return bytes([*data, value & 127])
