"""The frame: all that a target writes in Python to turn selected code into a whole module."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Literal, TypeAlias

from gpudsl.model.machine import Virtual
from gpudsl.model.types import width

__all__ = [
    "Call", "CallSite", "Frame", "Function", "GlobalVariable", "Linkage", "Pointer", "Storage",
    "Variable", "Virtual",
]  # fmt: skip

Linkage: TypeAlias = Literal["private", "public", "weak", "external"]
"""`external`: declared here and defined elsewhere."""


@dataclass(frozen=True)
class Storage:
    """Named bytes: a parameter, a result or an object on the stack."""

    name: str
    size: int
    align: int
    scalar: str = ""
    """Its value type, where it is one integer, float or pointer."""


@dataclass(frozen=True)
class Pointer:
    """An address in a variable's initial value: `symbol` + `addend`, at byte `offset`."""

    offset: int
    size: int
    symbol: str
    addend: int
    generic: bool
    """It is a variable's address in space 0, and not in the variable's own."""


@dataclass(frozen=True)
class GlobalVariable:
    name: str
    size: int
    align: int
    space: int
    linkage: Linkage
    data: bytes | None = None
    """None where it starts as zeros or undefined."""
    pointers: tuple[Pointer, ...] = ()


@dataclass(frozen=True)
class CallSite:
    """A call. Its arguments have been stored, and its result will be loaded."""

    name: str
    """A private name for this call alone."""
    callee: str | None
    """None where the callee is a value."""
    arguments: tuple[Storage, ...]
    result: Storage | None


@dataclass
class Function:
    name: str
    linkage: Linkage
    kernel: bool
    parameters: tuple[Storage, ...]
    result: Storage | None
    attributes: Mapping[str, str]
    """LLVM's string attributes."""
    stack: list[Storage] = field(default_factory=list)
    calls: list[CallSite] = field(default_factory=list)
    registers: list[Virtual] = field(default_factory=list)
    """Every virtual register of its body."""
    body: list[str] = field(default_factory=list)
    """Labels and instructions as lines of text; none for an external function."""


# Frames may use these shorter names too.
Call = CallSite
Variable = GlobalVariable


class Abi:
    """Where values are kept and how they are passed. A target without a frame gets this as it is:
    no kernels, nothing extended, and everything in the address space that the IR states.
    """

    data_layout: ClassVar[str] = ""
    """For modules that state none."""
    global_space: ClassVar[int] = 0
    """Where a kernel's pointer arguments point, and where variables of space 0 are put."""
    stack_space: ClassVar[int] = 0
    narrowest_argument: ClassVar[int] = 0
    """Narrower integers are extended to this many bits, except for kernels."""
    kernel_convention: ClassVar[str] = ""
    """LLVM's calling convention for kernels."""
    scopes: ClassVar[Mapping[str, int]] = {}
    """The `scope` fact of each `syncscope`. All others are 0, the whole system."""

    def symbol(self, name: str) -> str:
        return name

    def private(self, name: str) -> str:
        return f".{name}"

    def passed_type(self, type_name: str, kernel: bool) -> str:
        """The type in which a scalar argument or result is passed: its own, or a wider integer."""
        narrow = type_name[0] == "i" and width(type_name) < self.narrowest_argument
        return f"i{self.narrowest_argument}" if narrow and not kernel else type_name

    def pointee_space(self, kernel: bool) -> int:
        """Where a pointer argument of space 0 is known to point, or 0 for anywhere."""
        return self.global_space if kernel else 0


class Frame(Abi, ABC):
    """Subclass this, and name the class `FRAME` in the submodule `frame` of a target's package.

    Arguments and results pass through memory: each is a symbol in `parameter_space`, which the
    target's own load and store patterns reach. Raise `ValueError` for what cannot be written.
    """

    parameter_space: ClassVar[int] = 0
    narrowest_argument: ClassVar[int] = 32
    return_node: ClassVar[str] = "ret"
    """The target's node that returns, which takes no operands."""
    comment: ClassVar[str] = "//"

    def __init__(self, cpu: str, features: frozenset[str]) -> None:
        self.cpu, self.features = cpu, features

    @abstractmethod
    def symbol(self, name: str) -> str:
        """How a global name of LLVM's is written."""

    @abstractmethod
    def private(self, name: str) -> str:
        """A name inside a function, from letters, digits and `_`, that no `symbol` can equal."""

    @abstractmethod
    def call(self, call: CallSite) -> tuple[str, Sequence[str | None]]:
        """The target's node for a call, and its operands: symbols, and None for the callee."""

    @abstractmethod
    def module(
        self, variables: Sequence[GlobalVariable], functions: Sequence[Function], pointer_bits: int
    ) -> str:
        """The text of the whole module."""
