"""The frame: all that a target writes in Python to turn selected code into a whole module."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field
from typing import ClassVar, Literal, TypeAlias, TypeVar

from gpudsl.model.machine import Virtual
from gpudsl.model.types import width

__all__ = [
    "ArgumentUse", "Call", "CallSite", "Frame", "Function", "GlobalVariable", "Linkage",
    "ModuleOutline", "PassedValue", "Pointer", "Storage", "Variable", "Virtual",
]  # fmt: skip

Linkage: TypeAlias = Literal["private", "public", "weak", "external"]
"""`external`: declared here and defined elsewhere."""
ArgumentUse: TypeAlias = Literal["read", "indexed", "escapes"]
"""What a function does with a `byval` argument: it only reads at constant offsets, it also reads
at computed ones, or it writes to it or lets its address go elsewhere."""

_Self = TypeVar("_Self", bound="Conventions")


@dataclass(frozen=True)
class PassedValue:
    """What the IR says of an argument or a result."""

    size: int
    align: int
    """That of its type."""
    scalar: str = ""
    """Its value type, where it is one integer, float or pointer."""
    kernel: bool = False
    by_value: bool = False
    """It is what a `byval` pointer points to."""
    stated_align: int = 0
    """The `align` beside `byval`; 0 for none."""
    stack_align: int = 0
    """Its `alignstack`; 0 for none."""
    attributes: Mapping[str, str] = field(default_factory=dict)
    """LLVM's string attributes."""


@dataclass(frozen=True)
class ModuleOutline:
    """What a module holds that no pattern selects."""

    assembly: tuple[str, ...] = ()
    """The lines of its `module asm`."""
    inline_assembly: tuple[str, ...] = ()
    """The template of each inline assembly statement."""
    declared: frozenset[str] = frozenset()
    """The functions and intrinsics that it declares and does not define."""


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
    annotations: Mapping[str, str] = field(default_factory=dict)
    """What the frame's `annotations` list says of it."""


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
    """LLVM's string attributes, and what the frame's `annotations` list says of it."""
    stack: list[Storage] = field(default_factory=list)
    calls: list[CallSite] = field(default_factory=list)
    registers: list[Virtual] = field(default_factory=list)
    """Every virtual register of its body."""
    body: list[str] = field(default_factory=list)
    """Labels and instructions as lines of text; none for an external function."""


# Frames may use these shorter names too.
Call = CallSite
Variable = GlobalVariable


class Conventions:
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
    ordered_accesses: ClassVar[bool] = False
    """Every atomic pattern tests `ordering`, so one that matches needs no fences around it."""
    narrowest_swap: ClassVar[int] = 32
    """A narrower atomic update with no pattern swaps the word of this many bits around it."""
    annotations: ClassVar[str] = ""
    """The named metadata whose entries are a symbol and then pairs of a key and a number."""
    outline = ModuleOutline()
    """Of the module that is being selected or written."""

    def within(self: _Self, outline: ModuleOutline) -> _Self:
        """The same, for one module."""
        found = copy(self)
        found.outline = outline
        return found

    def check_attribute(self, name: str, value: str) -> None:
        """Raise `ValueError` for what would change a program's meaning and is not honoured.

        It is asked about the string attributes and annotations of functions, arguments and
        variables, and about the metadata of calls, whose names start with `!`.
        """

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

    def storage(self, name: str, value: PassedValue) -> Storage:
        """The bytes in which an argument or a result is passed."""
        align = value.stack_align or value.stated_align or value.align
        return Storage(name, max(value.size, 1), align, value.scalar)

    def scope_of(self, scope: int, space: int, function: Function) -> int:
        """The scope of an atomic access: a narrower one where fewer threads can reach the space."""
        return scope


class Frame(Conventions, ABC):
    """Subclass this, and name the class `FRAME` in the submodule `frame` of a target's package.

    Arguments and results pass through memory: each is a symbol in `parameter_space`, which the
    target's own load and store patterns reach. Raise `ValueError` for what cannot be written.
    """

    parameter_space: ClassVar[int] = 0
    narrowest_argument: ClassVar[int] = 32
    return_node: ClassVar[str] = "ret"
    """The target's node that returns, which takes no operands."""
    comment: ClassVar[str] = "//"
    asm_constraints: ClassVar[Mapping[str, str]] = {}
    """The type of register that each constraint letter of inline assembly asks for."""
    asm_address: ClassVar[str] = "[{}]"
    """How inline assembly writes an `m` operand, around the register with its address."""

    def __init__(self, cpu: str, features: frozenset[str]) -> None:
        self.cpu, self.features = cpu, features

    def asm_register(self, letter: str) -> str | None:
        """The type of register for a constraint letter, if it is one."""
        return self.asm_constraints.get(letter)

    def uses_in_place(self, value: PassedValue, use: ArgumentUse) -> bool:
        """Whether a `byval` argument stays in `parameter_space`, and is not copied to the stack."""
        return False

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
