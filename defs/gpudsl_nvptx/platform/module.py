"""A module of PTX as plain data, and the scopes in which its names are declared."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from gpudsl import Diagnostic, Error
from gpudsl.platform import MachineInstruction, Source, SymbolOperand, Virtual, Written


@dataclass(frozen=True)
class PtxFile:
    name: str
    text: str

    @cached_property
    def _lines(self) -> list[str]:
        return self.text.split("\n")

    def diagnostic(self, code: str, message: str, line: int, hint: str = "") -> Diagnostic:
        text = self._lines[line - 1]
        start = len(text) - len(text.lstrip())
        place = Source(self.name, line, start + 1, len(text.strip()))
        return Diagnostic(code, message, place, hint, text=text)

    def fault(self, code: str, message: str, line: int, hint: str = "") -> Error:
        return Error(self.diagnostic(code, message, line, hint))


class InitialAddress(NamedTuple):
    """In an initial value: `size` bytes of an address, from byte `skip` of it, lie at `offset`."""

    offset: int
    size: int
    symbol: str
    addend: int
    generic: bool
    skip: int = 0


@dataclass
class PtxVariable:
    """A variable, a parameter or a result."""

    name: str
    space: str
    """Such as `global` or `param`. A parameter or a result may also be in `reg`."""
    size: int
    align: int
    line: int
    external: bool = False
    data: bytes = b""
    """The start of its initial value. The rest is zeros."""
    addresses: tuple[InitialAddress, ...] = ()
    register: Virtual | None = None


class RegisterRange(NamedTuple):
    """As `%r<12>` declares."""

    size: int
    type: str
    suffix: str


@dataclass(eq=False)
class NameScope:
    """The module, a function or a block in braces.

    A name that a function declares twice gets `#` and a number, so each stands for one thing.
    """

    outer: NameScope | None = None
    names: dict[str, Virtual | SymbolOperand] = field(default_factory=dict)
    ranges: dict[str, RegisterRange] = field(default_factory=dict)

    def find(self, name: str) -> Virtual | SymbolOperand | None:
        """A register has no class yet."""
        scope: NameScope | None = self
        stem = name.rstrip("0123456789")
        while scope:
            if name in scope.names:
                return scope.names[name]
            for cut in range(max(len(stem), len(name) - 9), len(name)):
                declared, number = scope.ranges.get(name[:cut]), int(name[cut:])
                if declared and number < declared.size:
                    return Virtual(f"{name[:cut]}{number}{declared.suffix}", declared.type, "")
            scope = scope.outer
        return None


class UnparsedStatement(NamedTuple):
    """An instruction's text, with single spaces and no comments."""

    line: int
    text: str
    scope: NameScope


@dataclass(frozen=True)
class PtxStatement:
    """An instruction of the description, with its operands."""

    line: int
    text: str
    instruction: MachineInstruction
    guard: Virtual | None = None
    """The predicate after `@`, unless it is an operand, as it is of `bra`."""
    negated: bool = False
    callee: Virtual | SymbolOperand | None = None
    """Of a call, as are its arguments and results."""
    arguments: tuple[Written, ...] = ()
    results: tuple[Written, ...] = ()


@dataclass(eq=False)
class PtxFunction:
    name: str
    kernel: bool
    line: int
    parameters: list[PtxVariable] = field(default_factory=list)
    results: list[PtxVariable] = field(default_factory=list)
    directives: dict[str, tuple[int, ...]] = field(default_factory=dict)
    """Such as `maxntid`, with their numbers."""
    defined: bool = False
    variables: list[PtxVariable] = field(default_factory=list)
    body: list[UnparsedStatement] = field(default_factory=list)
    labels: dict[str, int] = field(default_factory=dict)
    """The index in `body` of the statement that follows each."""
    tables: dict[str, UnparsedStatement] = field(default_factory=dict)
    """Each `.branchtargets`, with its labels as the text."""


@dataclass
class PtxModule:
    file: PtxFile
    version: int = 0
    """As 87 for 8.7."""
    target: str = ""
    address_bits: int = 32
    variables: dict[str, PtxVariable] = field(default_factory=dict)
    functions: dict[str, PtxFunction] = field(default_factory=dict)
    """An alias has its function, too."""
    scope: NameScope = field(default_factory=NameScope)
