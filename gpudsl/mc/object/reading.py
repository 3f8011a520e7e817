"""Reading ELF objects."""

import io
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gpudsl.diagnostics import Source, error
from gpudsl.model.syntax import Dialect
from gpudsl.model.target import Model

ELF_MAGIC = b"\x7fELF"
MAX_SECTIONS = 1 << 16


class CodeSection(NamedTuple):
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
    sections: Sequence[CodeSection]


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


def _parse_elf(data: bytes) -> tuple[int, int, list[CodeSection]]:
    from elftools.elf.constants import SH_FLAGS
    from elftools.elf.elffile import ELFFile
    from elftools.elf.sections import SymbolTableSection

    elf = ELFFile(io.BytesIO(data))
    if elf.num_sections() > MAX_SECTIONS:
        raise ValueError(f"it has more than {MAX_SECTIONS} sections")
    found: dict[int, CodeSection] = {}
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
            found[index] = CodeSection(
                section.name, section["sh_addr"], data[start : start + size], labels[index]
            )
    for table in sections:
        for symbol in table.iter_symbols() if isinstance(table, SymbolTableSection) else ():
            if (code := found.get(symbol["st_shndx"])) and symbol.name:
                names = labels[symbol["st_shndx"]].setdefault(symbol["st_value"] - code.address, [])
                names += [symbol.name] * (symbol.name not in names)
    machine = int.from_bytes(data[18:20], "little" if elf.little_endian else "big")
    return machine, elf["e_flags"], list(found.values())
