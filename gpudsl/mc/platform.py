"""The interface through which a target's package adds its platform to the tools."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from gpudsl.diagnostics import error
from gpudsl.mc.asm.arguments import Arguments
from gpudsl.mc.asm.unit import KernelStart, Unit
from gpudsl.mc.inst import Data, Inst
from gpudsl.mc.object.elf import ElfFile, ElfSection, ElfSymbol
from gpudsl.model.target import Model


class Directives(NamedTuple):
    """Lines of a listing that assemble to `size` bytes from `offset`, with their relocations."""

    section: ElfSection | int
    offset: int
    size: int
    lines: Sequence[str]
    defines: ElfSymbol | None = None
    """A symbol that they define, with its size."""
    replaces: Sequence[str] = ()
    """Declarations of symbols that the listing is to leave out, such as `.protected k`."""


class Distance(NamedTuple):
    """A field of linked code that holds, or helps to hold, the distance to `address`."""

    offset: int
    address: int
    addend: int
    specifier: str
    table_specifier: str
    """In place of `specifier`, where `address` is an entry of the global offset table."""


class Platform:
    """What is not an instruction's: a runtime's directives, symbols, notes and flags.

    Subclass it, and name the class `PLATFORM` in the submodule `platform` of the target's package.
    That module is imported without the package around it, so it cannot import the definitions. An
    instance serves one run over one file.
    """

    def __init__(
        self, elf_flags: int, features: frozenset[str], switches: Mapping[str, bool | None]
    ) -> None:
        """These are the processor's. A switch is None where nothing has been said of it."""
        self.elf_flags, self.features, self.switches = elf_flags, features, dict(switches)

    @classmethod
    def likely_processor(cls, source: str | bytes) -> str | None:
        """A quick guess from assembly or an object, so that only one processor need be loaded."""
        return None

    def begin(self, unit: Unit) -> None:
        """Before the first line: predefine symbols and functions."""

    def directive(self, unit: Unit, arguments: Arguments) -> bool:
        """Carry out a directive that the assembler does not know. False if this does not either."""
        return False

    def finish(self, unit: Unit) -> None:
        """After the last line, when `unit.value` gives every symbol its final value."""

    def identity(self) -> tuple[int, int, int]:
        """The flags, OS ABI and ABI version of the object."""
        return self.elf_flags, 0, 0

    def processor_name(self, elf_flags: int) -> str | None:
        """What a processor is called, whether or not the target has it."""
        return None

    def features_from(self, file: ElfFile) -> Mapping[ElfSymbol, str]:
        """For symbols in code, the changes of features with which to decode from there on."""
        return {}

    def kernels(self, file: ElfFile) -> Mapping[str, KernelStart]:
        """By their symbols' names. For assembly, `finish` puts them in `unit.kernels`."""
        return {}

    def switches_in(self, file: ElfFile) -> Mapping[str, bool | None]:
        """What an object says of its processor's switches."""
        return self.switches

    def preamble(self, file: ElfFile) -> Sequence[str]:
        """The lines that start a listing, and give an object the `identity` of this one."""
        return ()

    def directives(self, file: ElfFile) -> Iterable[Directives]:
        """The parts of its sections that directives of the platform's wrote."""
        return ()

    def distances(self, address: int, code: Sequence[Inst | Data]) -> Iterable[Distance]:
        """Where the linker has filled in code that starts at `address`."""
        return ()


def platform_of(model: Model) -> type[Platform]:
    """The target's own, or one that adds nothing. A JSON table has none of its own."""
    module = model.companions["platform"]() if "platform" in model.companions else None
    found = getattr(module, "PLATFORM", None) if module else Platform
    if not (isinstance(found, type) and issubclass(found, Platform)):
        message = f"the module `platform` of {model.name} has no class `PLATFORM`"
        raise error("no-platform", message, hint="subclass gpudsl.platform.Platform")
    return found


def platform_for(model: Model, cpu: str | None, features: str) -> Platform:
    """A new one, for one run."""
    flags = model.processor(cpu).elf_flags or 0
    return platform_of(model)(
        flags, model.features_of(cpu, features), model.switches_of(cpu, features)
    )


def quote_name(name: str) -> str:
    """A symbol or a section as assembly names it. What no name can hold becomes `?`."""
    if re.fullmatch(r"[A-Za-z_.$][\w.$]*", name, re.ASCII) and not re.fullmatch(r"\.(\d.*)?", name):
        return name
    return '"' + "".join(c if c.isprintable() and c not in '"\\' else "?" for c in name) + '"'
