"""The kernels of an object or a code object, and the directives that would make it again."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from gpudsl.platform import Data, Directives, Distance, Inst, KernelStart, elf, quote_name

from . import descriptor, kernel_header, schema
from .isa import RUNTIMES, Isa, may_be_on, switches_in, target_id

METADATA_NOTE = "AMDGPU", 32
ISA_NOTE, PAL_REGISTERS_NOTE = ("AMD", 11), ("AMD", 12)
LDS_SECTION = 0xFF00
"""The special index of a variable in the memory that a work-group shares."""

_GETS_PC = re.compile(r"s_get_?pc_[bi]64 s\[(\d+):")
_ADDS = re.compile(r"s_add(c|_co_ci)?(?:_co)?_u32 s\d+, s(\d+), (?:lit\()?0x([0-9a-f]+)\)?")


class CompiledKernel(NamedTuple):
    """A kernel of a file that `read_elf` has read."""

    entry: elf.ElfSymbol | None
    """The symbol of its code, if it has kept one."""
    symbol: elf.ElfSymbol
    """That of its descriptor, `NAME.kd`."""
    data: bytes
    """Its descriptor."""
    fields: dict[str, int]
    """The values of its `.amdhsa_` directives."""

    @property
    def entry_address(self) -> int:
        """Of a code object."""
        field = self.data[descriptor.ENTRY_OFFSET :][:8]
        return self.symbol.address + int.from_bytes(field, "little", signed=True)


def _bytes_at(symbol: elf.ElfSymbol, size: int) -> bytes | None:
    if isinstance(symbol.section, int) or symbol.offset < 0:
        return None
    data = bytes(symbol.section.data[symbol.offset : symbol.offset + size])
    return data if len(data) == size else None


def _has_xnack(file: elf.ElfFile) -> bool:
    return may_be_on(switches_in(file), "xnack")


def kernels(file: elf.ElfFile) -> Iterator[CompiledKernel]:
    named, isa = {symbol.name: symbol for symbol in file.symbols}, Isa.of(file.flags)
    for symbol in file.symbols:
        if symbol.name.endswith(".kd") and (data := _bytes_at(symbol, descriptor.SIZE)):
            fields = descriptor.unpack(isa, data, _has_xnack(file))
            yield CompiledKernel(named.get(symbol.name.removesuffix(".kd")), symbol, data, fields)


def metadata_of(file: elf.ElfFile) -> list[object]:
    """What each note of metadata holds. A code object linked from several objects has several."""
    from .metadata import from_note

    notes = (note for section in file.sections for _, note in file.notes(section))
    return [from_note(note.data) for note in notes if note[:2] == METADATA_NOTE]


def headers(file: elf.ElfFile) -> Iterator[tuple[elf.ElfSymbol, bytes]]:
    """Mesa's kernels."""
    for symbol in file.symbols:
        if symbol.type == kernel_header.SYMBOL_TYPE and (
            data := _bytes_at(symbol, kernel_header.SIZE)
        ):
            yield symbol, data


def starts(file: elf.ElfFile) -> Iterator[tuple[str, KernelStart]]:
    """A descriptor rounds its counts up, and does not say which SGPRs are reserved."""
    spare = Isa.of(file.flags).extra_sgprs(1, 1, _has_xnack(file))
    for kernel in kernels(file):
        if kernel.entry:
            counts = descriptor.register_counts(kernel.fields)
            yield kernel.entry.name, KernelStart(counts | {"s": counts["s"] + spare})
    for symbol, _ in headers(file):
        yield symbol.name, KernelStart({}, kernel_header.SIZE)


def wave_sizes(file: elf.ElfFile) -> Iterator[tuple[elf.ElfSymbol, bool]]:
    """For each kernel's code, whether its waves have 32 lanes."""
    for kernel in kernels(file):
        if kernel.entry:
            yield kernel.entry, bool(kernel.fields.get("wavefront_size32"))
    for symbol, data in headers(file):
        yield symbol, bool(kernel_header.unpack(data)["enable_wavefront_size32"])


def preamble(file: elf.ElfFile) -> Iterator[str]:
    runtime = next((name for name, number in RUNTIMES.items() if number == file.os_abi), "unknown")
    vendor = {"mesa3d": "mesa", "unknown": "unknown"}.get(runtime, "amd")
    processor = target_id(Isa.of(file.flags), switches_in(file))
    yield f'.amdgcn_target "amdgcn-{vendor}-{runtime}--{processor}"'
    if runtime == "amdhsa" and 2 <= file.abi_version <= 4:
        yield f".amdhsa_code_object_version {file.abi_version + 2}"
    for symbol in file.symbols:
        if symbol.section == LDS_SECTION:
            yield f".amdgpu_lds {quote_name(symbol.name)}, {symbol.size}, {symbol.offset}"
        elif symbol.type == kernel_header.SYMBOL_TYPE:
            yield f".amdgpu_hsa_kernel {quote_name(symbol.name)}"


def directives(file: elf.ElfFile) -> Iterator[Directives]:
    yield from filter(None, (_descriptor_lines(file, kernel) for kernel in kernels(file)))
    yield from (_header_lines(symbol, data) for symbol, data in headers(file))
    if notes := file.section(".note"):
        yield from _note_lines(file, notes)


def _descriptor_lines(file: elf.ElfFile, kernel: CompiledKernel) -> Directives | None:
    """None for one that directives cannot give, such as one with reserved bits set."""
    entry, symbol, data, at = kernel.entry, kernel.symbol, kernel.data, descriptor.ENTRY_OFFSET
    if not entry or (symbol.binding, symbol.size) != (entry.binding, descriptor.SIZE):
        return None
    if file.is_shared and kernel.entry_address != entry.address:
        return None
    name, isa = quote_name(entry.name), Isa.of(file.flags)
    with suppress(descriptor.Misfit):
        packed = descriptor.pack(isa, kernel.fields, _has_xnack(file), False)
        if packed == data[:at] + bytes(8) + data[at + 8 :]:
            fields = (f"\t.amdhsa_{field} {value}" for field, value in kernel.fields.items())
            lines = [f".amdhsa_kernel {name}", *fields, ".end_amdhsa_kernel"]
            # The directive gives the descriptor its kernel's visibility, and then protects that.
            implied = [f".protected {name}"] * (symbol.visibility == elf.STV_DEFAULT)
            return Directives(
                symbol.section, symbol.offset, descriptor.SIZE, lines, symbol, implied
            )
    return None


def _header_lines(symbol: elf.ElfSymbol, data: bytes) -> Directives:
    values = kernel_header.unpack(data)
    fields = (f"\t{name} = {value}" for name, value in values.items())
    lines = [".amd_kernel_code_t", *fields, ".end_amd_kernel_code_t"]
    if kernel_header.pack(values) != data:  # it has bits that no field names
        rows = (data[at : at + 16] for at in range(0, len(data), 16))
        lines = [".byte " + ", ".join(f"{byte:#04x}" for byte in row) for row in rows]
    misread = f".type {quote_name(symbol.name)}, @gnu_indirect_function"
    return Directives(symbol.section, symbol.offset, len(data), lines, replaces=[misread])


def _note_lines(file: elf.ElfFile, section: elf.ElfSection) -> Iterator[Directives]:
    for offset, note in file.notes(section):
        if note[:2] == METADATA_NOTE:
            from . import metadata

            is_hsa = file.os_abi == RUNTIMES["amdhsa"]
            word = "amdgpu_metadata" if is_hsa else "amdgpu_pal_metadata"
            faults = schema.faults(metadata.from_note(note.data), schema.CODE_OBJECT)
            if not (is_hsa and any(faults)) and (lines := metadata.to_lines(note.data)):
                size = len(note.packed(file.order))
                yield Directives(section, offset, size, [f".{word}", *lines, f".end_{word}"])


def distances(address: int, code: Sequence[Inst | Data]) -> Iterator[Distance]:
    """Compilers add a distance to the program counter in two halves, soon after they read it."""
    counters: dict[int, int] = {}
    for index, item in enumerate(code, 1):
        if found := _GETS_PC.match(item.text):
            counters[int(found[1])] = item.offset + item.size
        low = _ADDS.fullmatch(item.text)
        if low and not low[1] and (counter := counters.pop(int(low[2]), None)) is not None:
            # From gfx12 on, a wait may stand between the halves.
            rest = (each for each in code[index : index + 3] if each.size == 8)
            second = next(rest, None)
            high = second and _ADDS.fullmatch(second.text)
            if second and high and high[1] and int(high[2]) == int(low[2]) + 1:
                distance = int(high[3], 16) << 32 | int(low[3], 16)
                target = (address + counter + distance) % (1 << 64)
                for half, at in (("lo", item.offset + 4), ("hi", second.offset + 4)):
                    yield Distance(at, target, at - counter, f"rel32@{half}", f"gotpcrel32@{half}")
