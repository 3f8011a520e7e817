"""What the disassembler reads: hexadecimal text and ELF objects."""

from __future__ import annotations

import io
import re
import string
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from gpudsl.diagnostics import Diagnostic, Error, Source, error
from gpudsl.model.syntax import Dialect
from gpudsl.model.target import Model

ELF_MAGIC = b"\x7fELF"
MAX_SECTIONS = 1 << 16

_MAX_FAULTS = 100
_COMMENT = re.compile(r"(?:#|;|//).*")
_SEPARATORS = str.maketrans(",[]", "   ")
_SHAPES = str.maketrans(string.hexdigits + "\t\n", "0" * len(string.hexdigits) + "  ")
_BYTE = re.compile(r"0[xX][0-9a-fA-F]{1,2}")
_RUN = re.compile(r"(?:[0-9a-fA-F]{2})+")


def read_hex(text: str, file: str = "<text>") -> bytes:
    """Bytes written as `0x7e,0x01` or as `7e01`, with any brackets, spaces and comments."""
    bare = _COMMENT.sub("", text) if any(mark in text for mark in "#;/") else text
    # Nearly always, every byte has two digits, and either all or none have a prefix.
    bare = bare.translate(_SEPARATORS)
    with suppress(ValueError):
        if "x" not in bare:
            return bytes.fromhex(bare)
        data = bytes.fromhex(bare.replace("0x", " "))
        shapes = f"{bare} ".translate(_SHAPES)
        if shapes.count("0x00 ") == len(data) == shapes.count("x"):
            return data
    found, faults = bytearray(), []
    for number, line in enumerate(text.split("\n"), 1):
        for word in re.finditer(r"\S+", _COMMENT.sub("", line).translate(_SEPARATORS)):
            if _BYTE.fullmatch(word[0]):
                found.append(int(word[0], 16))
            elif _RUN.fullmatch(word[0]):
                found += bytes.fromhex(word[0])
            else:
                place = Source(file, number, word.start() + 1, len(word[0]))
                message = f"`{word[0][:40]}` is not a byte, nor bytes, in hexadecimal"
                hint = "write 0x7e,0x01 or 7e01, in the order of memory"
                faults.append(Diagnostic("hex", message, place, hint, text=line))
                if len(faults) == _MAX_FAULTS:
                    raise Error(*faults)
    if faults:
        raise Error(*faults)
    return bytes(found)


class Code(NamedTuple):
    """An executable section."""

    name: str
    address: int
    data: bytes
    labels: Mapping[int, Sequence[str]]
    """The symbols at each offset."""


class CodeObject(NamedTuple):
    cpu: str | None
    """The processor that its header names, if the target has it."""
    flags: int
    sections: Sequence[Code]


def read_elf(model: Model, data: bytes, file: str = "<bytes>") -> CodeObject:
    """The code of an object file or shared library."""
    try:
        machine, flags, sections = _parse_elf(data)
    except Exception as fault:  # pyelftools lets many kinds out on a damaged file
        cause = str(fault)[:200] or type(fault).__name__
        raise error("elf", f"the ELF file is damaged: {cause}", Source(file)) from None
    dialect = model.dialect or Dialect()
    if dialect.elf_machine and machine != dialect.elf_machine:
        message = f"the object is for machine {machine}, and {model.name} is {dialect.elf_machine}"
        raise error("elf", message, Source(file))
    if not sections:
        raise error("elf", "the object has no executable section", Source(file))
    flags &= dialect.elf_flags_mask
    cpu = next((cpu.name for cpu in model.processors if cpu.elf_flags == flags), None)
    return CodeObject(cpu, flags, sections)


def _parse_elf(data: bytes) -> tuple[int, int, list[Code]]:
    from elftools.elf.constants import SH_FLAGS
    from elftools.elf.elffile import ELFFile
    from elftools.elf.sections import SymbolTableSection

    elf = ELFFile(io.BytesIO(data))
    if elf.num_sections() > MAX_SECTIONS:
        raise ValueError(f"it has more than {MAX_SECTIONS} sections")
    found: dict[int, Code] = {}
    labels: dict[int, dict[int, list[str]]] = {}
    sections, claimed = list(elf.iter_sections()), 0
    for index, section in enumerate(sections):
        start, size = section["sh_offset"], section["sh_size"]
        is_code = (
            section["sh_type"] == "SHT_PROGBITS" and section["sh_flags"] & SH_FLAGS.SHF_EXECINSTR
        )
        if is_code or isinstance(section, SymbolTableSection):
            claimed += size
            if start + size > len(data) or claimed > len(data):
                raise ValueError("a section lies past its end")
        if is_code:
            labels[index] = {}
            found[index] = Code(
                section.name, section["sh_addr"], data[start : start + size], labels[index]
            )
    for table in sections:
        for symbol in table.iter_symbols() if isinstance(table, SymbolTableSection) else ():
            if (code := found.get(symbol["st_shndx"])) and symbol.name:
                names = labels[symbol["st_shndx"]].setdefault(symbol["st_value"] - code.address, [])
                names += [symbol.name] * (symbol.name not in names)
    machine = int.from_bytes(data[18:20], "little" if elf.little_endian else "big")
    return machine, elf["e_flags"], list(found.values())
