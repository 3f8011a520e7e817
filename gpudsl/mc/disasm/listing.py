"""A file of any kind as text: hexadecimal, raw bytes, an object or a bundle of objects."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, groupby

from gpudsl.diagnostics import Diagnostic, Error, Source, error
from gpudsl.diagnostics.files import decode_text
from gpudsl.mc.disasm.code import ObjectCode
from gpudsl.mc.disasm.disassembler import Disassembler
from gpudsl.mc.disasm.hex_text import read_hex
from gpudsl.mc.inst import Data, Inst
from gpudsl.mc.object.elf import SHF_ALLOC, SHF_EXECINSTR, ElfFile, ElfSection
from gpudsl.mc.object.reading import (
    BUNDLE_MAGIC,
    COMPRESSED_BUNDLE_MAGIC,
    ELF_MAGIC,
    read_elf,
    unbundle,
)
from gpudsl.mc.platform import platform_of, quote_name
from gpudsl.model.syntax import Dialect
from gpudsl.model.target import Model

MAX_INPUT = 1 << 28

_COLUMN = 64
_NOT_TEXT = re.compile("[\0-\x08\udc80-\udcff]")


def to_source(model: Model, data: bytes, cpu: str | None = None, features: str = "") -> str:
    """An object, a code object, a bundle or raw code as source that assembles to the same bytes.

    It is what `gpudsl disasm --labels` prints. An object names its own processor.
    """
    lister = Lister(model, "<bytes>", cpu, features, labels=True)
    return "".join(f"{line}\n" for line in lister.lines(bytes(data), binary=True))


@dataclass
class Lister:
    model: Model
    name: str
    """What messages call the input."""
    cpu: str | None
    features: str
    space: str | None = None
    show_bytes: bool = False
    labels: bool = False
    show_unused: bool = False
    whole: Callable[[], Model] | None = None
    """Gives the target with all its processors, for an object that is not `cpu`'s."""
    warnings: list[Diagnostic] = field(default_factory=list)

    @property
    def _dialect(self) -> Dialect:
        return self.model.dialect or Dialect()

    @property
    def _comment(self) -> str:
        return (*self._dialect.comments, "//")[0]

    def lines(self, data: bytes, binary: bool) -> Iterator[str]:
        """Every fault is raised, and every warning noted, before the first line."""
        if data.startswith((ELF_MAGIC, BUNDLE_MAGIC, COMPRESSED_BUNDLE_MAGIC)):
            return self._objects(data)
        if not binary:
            data = _from_hex(decode_text(data, self.name), self.name)
        if not self.labels:
            disassembler = Disassembler(self.model, self.cpu, self.features)
            return self._decoded(disassembler, data, self.space or "", 0)
        file = ElfFile(0, order="big" if self._dialect.big_endian else "little")
        file.sections = [ElfSection(".text", flags=SHF_ALLOC | SHF_EXECINSTR, data=bytearray(data))]
        return self._source(ObjectCode(self.model, file, self.cpu, self.features), self.space or "")

    def objects(self, data: bytes) -> list[ObjectCode]:
        """The code of an object, or of those in a bundle that are wanted."""
        return [self._code(file) for _, file in self._chosen(data)]

    def _chosen(self, data: bytes) -> list[tuple[str, ElfFile]]:
        found = self._unpack(data)
        wanted = self.model.processor(self.cpu).elf_flags if self.cpu else None
        chosen = [(name, file) for name, file in found if self._flags(file) == wanted]
        if len(chosen := chosen or found) > 1 and (self.cpu and chosen is found or self.labels):
            names = ", ".join(name for name, _ in chosen)
            raise self._error(f"the bundle has objects for {names}", "choose one with --cpu")
        return chosen

    def _objects(self, data: bytes) -> Iterator[str]:
        chosen = self._chosen(data)
        listings = [self._object(file) for _, file in chosen]
        if len(listings) == 1:
            return listings[0]
        heads = ([f"{self._comment} {quote_name(name)}"] for name, _ in chosen)
        return chain.from_iterable(map(chain, heads, listings))

    def _unpack(self, data: bytes) -> list[tuple[str, ElfFile]]:
        """The objects for this target, each with its name in the bundle."""
        machine, bundles = self._dialect.elf_machine, [data]
        if data.startswith(ELF_MAGIC):
            file = read_elf(data, self.name)
            if file.machine == machine or not machine:
                return [("", file)]
            magics = BUNDLE_MAGIC, COMPRESSED_BUNDLE_MAGIC
            bundles = [bytes(each.data) for each in file.sections if each.data.startswith(magics)]
            if not bundles:
                message = f"the object is for machine {file.machine}, and {self.model.name} is"
                raise self._error(f"{message} {machine}")
        if any(bundle.startswith(COMPRESSED_BUNDLE_MAGIC) for bundle in bundles):
            hint = "unpack it with clang-offload-bundler, or compile with --no-offload-compress"
            raise self._error("the offload bundle is compressed", hint)
        entries = (entry for bundle in bundles for entry in unbundle(bundle, self.name))
        files = [
            (name, read_elf(part, self.name)) for name, part in entries if part[:4] == ELF_MAGIC
        ]
        if not (found := [(name, file) for name, file in files if machine in (0, file.machine)]):
            raise self._error(f"the offload bundle has no object for {self.model.name}")
        return found

    def _flags(self, file: ElfFile) -> int:
        return file.flags & self._dialect.elf_flags_mask

    def _processor(self, file: ElfFile) -> str | None:
        flags, model = self._flags(file), self.model
        if self.cpu and model.processor(self.cpu).elf_flags == flags:
            return self.cpu
        every = self.whole() if self.cpu and self.whole else model
        own = next((cpu.name for cpu in every.processors if cpu.elf_flags == flags), None)
        name = own or platform_of(model)(flags, frozenset(), {}).processor_name(flags)
        if not self.cpu and not own and len(model.processors) > 1:
            which = f"{name}, which the object is for" if name else "the object's flags"
            message = f"{model.name} has no processor {'with ' * (not name)}{which}, {flags:#x}"
            raise self._error(message, "name the nearest one with --cpu")
        if name and (self.cpu or not own):
            self._warn(f"the object is for {name}, and is read as {model.processor(self.cpu).name}")
        return self.cpu or own

    def _code(self, file: ElfFile) -> ObjectCode:
        if not any(section.is_code for section in file.sections):
            raise self._error("the object has no executable section")
        return ObjectCode(self.model, file, self._processor(file), self.features)

    def _object(self, file: ElfFile) -> Iterator[str]:
        code = self._code(file)
        space = self._dialect.entry_space if self.space is None else self.space
        if self.labels:
            return self._source(code, space)
        sections = (section for section in file.sections if section.is_code)
        return chain.from_iterable(self._section(code, section, space) for section in sections)

    def _source(self, code: ObjectCode, space: str) -> Iterator[str]:
        from gpudsl.mc.disasm.source import SourceListing

        listing = SourceListing(code, space, is_object=bool(code.file.machine))
        for number in sorted(listing.fields.unknown):
            self._warn(f"{self.model.name} declares no relocation {number}, so those are left out")
        return listing.lines(self.show_bytes)

    def _section(self, code: ObjectCode, section: ElfSection, space: str) -> Iterator[str]:
        """With its symbols as labels. Decoding starts afresh at each of them."""
        if section.name != ".text":
            yield f".section {quote_name(section.name)}"
        for start, end, symbols, directives, changes in code.stretches(section):
            yield from (f"{name}:" for name in dict.fromkeys(quote_name(s.name) for s in symbols))
            data, address = bytes(section.data[start:end]), section.address + start
            if directives:
                yield from directives.lines
            else:
                lines = self._decoded(code.disassembler(changes), data, space, address)
                yield from (f"\t{line}" for line in lines)

    def _decoded(
        self, disassembler: Disassembler, data: bytes, space: str, address: int
    ) -> Iterator[str]:
        if not (self.show_bytes or self.show_unused):
            return disassembler.lines(data, space, address)
        return (self._remarked(item, address) for item in disassembler.stream(data, space, address))

    def _remarked(self, item: Inst | Data, origin: int) -> str:
        remarks = [f"{origin + item.offset:06x}: {bytes(item).hex()}"] if self.show_bytes else []
        if self.show_unused and isinstance(item, Inst) and item.unused_bits:
            remarks.append(f"unused bits: {_ranges(item.unused_bits)}")
        return (
            f"{item.text:{_COLUMN}} {self._comment} {' '.join(remarks)}" if remarks else item.text
        )

    def _error(self, message: str, hint: str = "") -> Error:
        return error("elf", message, Source(self.name), hint)

    def _warn(self, message: str) -> None:
        self.warnings.append(
            Diagnostic("elf", message, Source(self.name), severity="warning", text="")
        )


def _ranges(bits: Sequence[int]) -> str:
    """The highest first, as manuals give them: `58-50, 14`."""
    runs = ([bit for _, bit in run] for _, run in groupby(enumerate(bits), lambda p: p[1] - p[0]))
    return ", ".join(reversed([f"{r[-1]}-{r[0]}" if r[1:] else str(r[0]) for r in runs]))


def _from_hex(text: str, name: str) -> bytes:
    """A stray byte may stand in a comment. Anywhere else it shows that the file is no text."""
    try:
        if (data := read_hex(text, name)) or not _NOT_TEXT.search(text):
            return data
    except Error as problem:
        if not any(_NOT_TEXT.search(fault.text or "") for fault in problem.diagnostics):
            raise
    raise error("file", "the file is not UTF-8 text", Source(name), "for raw bytes, give --binary")
