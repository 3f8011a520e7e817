"""Putting machine code in memory: from assembly, an object, a code object or plain bytes."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from gpudsl.diagnostics import Diagnostic, Error, Source, did_you_mean, error
from gpudsl.emulate.code import Fetched, Listing
from gpudsl.emulate.memory import DeviceMemory, Trap
from gpudsl.mc.asm.control import IncludedFiles
from gpudsl.mc.asm.log import Log, Position
from gpudsl.mc.asm.translation import Request, Translator
from gpudsl.mc.asm.unit import TEXT, OutputFormat
from gpudsl.mc.codec.operands import OperandValue
from gpudsl.mc.disasm.disassembler import Disassembler
from gpudsl.mc.inst import Inst
from gpudsl.mc.object import elf
from gpudsl.mc.object.linking import Linker
from gpudsl.mc.object.reading import BUNDLE_MAGIC, ELF_MAGIC, read_elf, unbundle
from gpudsl.mc.object.relocating import stored_value
from gpudsl.mc.syntax.symbols import Fault, Relocatable
from gpudsl.model.target import Model

MAX_IMAGE = 1 << 30
_LONGEST = 512
"""More bytes than any instruction has."""


@dataclass
class Image:
    """A program in memory."""

    file: elf.ElfFile | None
    """Linked, where it came as an object. None for plain bytes, and text without objects."""
    base: int
    """What is added to the file's addresses."""
    code: dict[int, bytes] = field(default_factory=dict)
    """Each run of instructions, by its address."""
    symbols: dict[str, int] = field(default_factory=dict)
    lines: dict[int, Position] = field(default_factory=dict)
    """For assembly, where the instruction at an address is written."""

    def address_of(self, name: str, file: str) -> int:
        if name not in self.symbols:
            hint = did_you_mean(name, self.symbols)
            raise error("unknown-name", f"the code has no symbol `{name}`", Source(file), hint)
        return self.symbols[name]


class DecodedImage(Listing):
    def __init__(self, image: Image, decoder: Disassembler, may_end: bool = False) -> None:
        """With `may_end`, a wave that comes to the end of the code ends, and is not at fault."""
        self._image, self._decoder, self._may_end = image, decoder, may_end

    def fetch(self, address: int) -> Fetched | None:
        for start, data in self._image.code.items():
            if 0 <= (offset := address - start) < len(data):
                found = next(self._decoder.stream(data[offset : offset + _LONGEST], "", address))
                if not isinstance(found, Inst):
                    raise Trap("run-address", f"`{found}` is no instruction")
                return Fetched(found.definition, _operands(found), found.size, found.text)
        if any(address == start + len(data) for start, data in self._image.code.items()):
            if self._may_end:
                return None
            raise Trap("run-address", "it ran past the last instruction")
        raise Trap("run-address", "there is no code at this address")

    @cached_property
    def _labels(self) -> Mapping[int, str]:
        named = self._image.symbols.items()
        return {at: name for name, at in sorted(named, reverse=True) if not name.startswith(".L")}

    def name(self, address: int) -> str:
        for start, data in self._image.code.items():
            if 0 <= address - start <= len(data):
                before = max((at for at in self._labels if start <= at <= address), default=None)
                if before is None:
                    return f"offset {address - start:#x}"
                return f"{self._labels[before]}+{address - before:#x}"
        return hex(address)

    def placed(self, address: int, fault: Diagnostic) -> Diagnostic:
        if position := self._image.lines.get(address):
            log = Log()
            log.add(Fault(fault.code, fault.message, hint=fault.hint), position)
            return log.diagnostics()[0]
        return fault


def _operands(inst: Inst) -> Mapping[str, OperandValue]:
    found = dict(inst.operands)
    machine = inst.opcode.machine
    for operand in inst.opcode.scope.operands.values():
        if found.get(operand.name, 0) is None and not operand.case and machine.model.execution:
            # A guard that is not written is the register that is always true.
            computed = dict(machine.model.execution.computed)
            entries = machine.registers(operand).entries if operand.default is not None else ()
            usual = (r for r, code in entries if code == operand.default and r.name in computed)
            found[operand.name] = next(usual, None)
        if operand.kind == "label" and (target := inst.target) is not None:
            found[operand.name] = target
    return found


def from_text(
    translator: Translator, text: str, file: str, memory: DeviceMemory, is_whole: bool = True
) -> Image:
    """Unless it `is_whole`, it is a few lines, of which only the code is wanted."""
    dialect = translator.tools.machine.dialect
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    linked: OutputFormat = "object" if translator.tools.machine.model.abi else "code-object"
    output: OutputFormat = linked if is_whole and dialect.elf_machine else "raw"
    unit, data = translator.translate(
        Request(text, file, output, IncludedFiles(()), {}, traces=True)
    )
    if unit.log.errors:
        raise Error(*unit.log.diagnostics())
    if output == "raw":
        image = _plain(data, memory)
        start = image.base
    else:
        image = _mapped(translator.tools.machine.model, read_elf(data, file), file, memory)
        start = image.base + (s.address if image.file and (s := image.file.section(TEXT)) else 0)
    for name, symbol in unit.symbols.named.items():
        if isinstance(place := symbol.definition, Relocatable) and place.section == TEXT:
            image.symbols.setdefault(name, start + place.number)
    lines = unit.sections[TEXT].lines
    image.lines = {start + offset: Position(origin, row) for offset, origin, row in lines}
    return image


def from_bytes(
    model: Model, cpu: str | None, data: bytes, file: str, memory: DeviceMemory
) -> Image:
    dialect = model.dialect
    if not dialect or not dialect.elf_machine or not data.startswith((ELF_MAGIC, BUNDLE_MAGIC)):
        return _plain(data, memory)
    parts = [part for _, part in unbundle(data, file)] if data.startswith(BUNDLE_MAGIC) else [data]
    read = (read_elf(part, file) for part in parts if part.startswith(ELF_MAGIC))
    if not (ours := [each for each in read if each.machine == dialect.elf_machine]):
        raise error("elf", f"there is no code for {model.name} in it", Source(file))
    flags = model.processor(cpu).elf_flags
    found = min(ours, key=lambda each: each.flags & dialect.elf_flags_mask != flags)
    known = {0, *(kind.number for kind in dialect.relocations)}
    if odd := {r.type for section in found.sections for r in section.relocations} - known:
        raise error("elf", f"{model.name} has no relocation of type {min(odd)}", Source(file))
    if not found.is_shared and not model.abi:
        linker = Linker(found, dialect)
        linked = linker.link()
        if linker.faults:
            messages = dict.fromkeys(message for _, message in linker.faults)
            raise Error(*(Diagnostic("elf", message, Source(file)) for message in messages))
        found = read_elf(linked, file)
    return _mapped(model, found, file, memory)


def _plain(data: bytes, memory: DeviceMemory) -> Image:
    address = memory.add(data, "the code")
    return Image(None, address, {address: data})


def _lay_out(file: elf.ElfFile) -> None:
    """Compiled code has whole addresses in it, so its object is linked where it is loaded."""
    for symbol in file.symbols:
        if symbol.section == elf.SHN_COMMON:
            flags, align = elf.SHF_ALLOC | elf.SHF_WRITE, symbol.offset
            own = elf.ElfSection(symbol.name, elf.SHT_NOBITS, flags, align, zeros=symbol.size)
            file.sections.append(own)
            symbol.section, symbol.offset = own, 0
    end = 0
    for section in file.sections:
        if section.flags & elf.SHF_ALLOC:
            section.address = elf.aligned(end, max(1, section.align))
            end = section.address + section.size


def _mapped(model: Model, file: elf.ElfFile, name: str, memory: DeviceMemory) -> Image:
    if not file.is_shared:
        _lay_out(file)
    loaded = [each for each in file.sections if each.flags & elf.SHF_ALLOC and each.size]
    end = max((each.address + each.size for each in loaded), default=0)
    if end > MAX_IMAGE:
        raise error("limit", f"a program may take at most {MAX_IMAGE >> 20} MiB", Source(name))
    image = Image(file, memory.reserve(end))
    defined = (s for s in file.symbols if s.name and isinstance(s.section, elf.ElfSection))
    image.symbols = {symbol.name: image.base + symbol.address for symbol in defined}
    kinds = {kind.number: kind for kind in model.dialect.relocations} if model.dialect else {}
    for section in loaded:
        data, address = section.data + bytes(section.zeros), image.base + section.address
        for each in section.relocations:
            symbol, kind = each.symbol, kinds.get(each.type)
            if symbol and symbol.section == elf.SHN_UNDEF and symbol.binding != elf.STB_WEAK:
                raise error("elf", f"the code needs `{symbol.name}`, which it lacks", Source(name))
            if kind and 0 <= each.offset <= len(data) - kind.size:
                moves = symbol is None or isinstance(symbol.section, elf.ElfSection)
                target = image.base * moves + (symbol.address if symbol else 0) + each.addend
                try:
                    value = stored_value(kind, target, address + each.offset) % (1 << 8 * kind.size)
                except ValueError as unfit:
                    raise error("elf", f"it cannot be linked: {unfit}", Source(name)) from None
                data[each.offset : each.offset + kind.size] = value.to_bytes(kind.size, file.order)
        held = data if section.flags & elf.SHF_WRITE else bytes(data)
        memory.add(held, f"the section {section.name}", address)
        if section.is_code:
            image.code[address] = bytes(data)
    return image
