"""An LLVM module as plain data."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal, NamedTuple


class Unsupported(Exception):
    """Why some valid IR cannot be selected. Whoever catches it adds the line."""


class UnheldType(Unsupported):
    """The target lacks something for a type, which may be that of an intermediate step."""

    def __init__(self, message: str, type_name: str) -> None:
        super().__init__(message)
        self.type_name = type_name


class Type(NamedTuple):
    kind: Literal["scalar", "pointer", "vector", "array", "struct", "other"]
    name: str = ""
    """A scalar's value type, such as `i8` or `f32`; `packed` for such a struct."""
    number: int = 0
    """A pointer's address space, or how many elements a vector or an array has."""
    items: tuple[Type, ...] = ()


VOID = Type("other", "void")
BOOL = Type("scalar", "i1")


class IRValue(NamedTuple):
    """`undef` stands for poison too, and `zero` for null."""

    type: Type
    kind: Literal[
        "local", "global", "number", "zero", "undef", "items", "bytes", "expression", "asm"
    ]
    name: str = ""
    """For inline assembly, its template. Its constraints are its `data`."""
    bits: int = 0
    items: tuple[IRValue, ...] = ()
    data: bytes = b""
    expression: IRInstruction | None = None


class Passing(NamedTuple):
    """The attributes of an argument or a result that change how it is passed."""

    signed: bool = False
    byval: Type | None = None
    align: int = 0
    stack_align: int = 0
    attributes: tuple[tuple[str, str], ...] = ()
    """The string ones."""


class IRLine(NamedTuple):
    """A line as LLVM prints it."""

    number: int
    text: str
    function: str = ""


@dataclass(slots=True, eq=False)
class IRInstruction:
    """An instruction or a constant expression. A call's first operand is its callee."""

    opcode: str
    line: IRLine
    name: str = ""
    type: Type = VOID
    operands: list[IRValue] = field(default_factory=list)
    words: list[str] = field(default_factory=list)
    """Its flags, predicate, operation, orderings and kinds of metadata, as they are written."""
    element: Type = VOID
    """What a `getelementptr` steps over, or an `alloca` holds."""
    align: int = 1
    indices: list[int] = field(default_factory=list)
    labels: list[str] = field(default_factory=list)
    scope: str = ""
    passing: list[Passing] = field(default_factory=list)
    """For a call: of its result, then of each argument."""


@dataclass(eq=False)
class IRFunction:
    name: str
    line: IRLine
    words: list[str]
    result: Type
    parameters: list[IRValue]
    passing: list[Passing]
    """Of its result, then of each parameter."""
    variadic: bool = False
    attributes: dict[str, str] = field(default_factory=dict)
    blocks: dict[str, list[IRInstruction]] = field(default_factory=dict)
    """The entry block first; none for a declaration."""


@dataclass(eq=False)
class Global:
    name: str
    line: IRLine
    words: list[str]
    type: Type
    space: int
    align: int
    initial: IRValue | None


@dataclass
class Module:
    layout: str = ""
    globals: dict[str, Global] = field(default_factory=dict)
    functions: dict[str, IRFunction] = field(default_factory=dict)
    assembly: list[str] = field(default_factory=list)
    metadata: dict[str, str] = field(default_factory=dict)
    """The text of each tuple, by its name or number."""
