"""Operand kinds: the metadata of `Annotated[Value[T], ...]`, and compound operands."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from types import UnionType
from typing import Any, TypeAlias, Union, get_args, get_origin, get_type_hints

from gpudsl.lang.bits import Bits, Field, expr_of
from gpudsl.lang.features import Features
from gpudsl.lang.registers import Register, RegisterClass
from gpudsl.lang.sites import Site, fault
from gpudsl.lang.types import ValueType, i1, i32
from gpudsl.lang.values import Value, const
from gpudsl.model.expr import Expr
from gpudsl.model.patterns import Hook
from gpudsl.model.syntax import Constants, Syntax

_annotations = cache(get_type_hints)
_TUPLE_FIELD = type(Site.code)
"""What a NamedTuple has for each field. Python gives that class no name."""


def _fits(value: Any, wanted: Any) -> bool:
    origin, arguments = get_origin(wanted), get_args(wanted)
    if origin in (Union, UnionType):
        return any(_fits(value, argument) for argument in arguments)
    if origin is tuple:
        return all(_fits(item, arguments[0]) for item in value)
    return isinstance(value, origin or wanted)


class _Checked:
    """No type checker looks inside `Annotated`, so a kind holds its fields to their annotations."""

    def __post_init__(self) -> None:
        kind: type = type(self)
        for name, wanted in _annotations(kind).items():
            if not _fits(value := getattr(self, name), wanted):
                words = kind.__annotations__.get(name, wanted)
                message = f"`{name}` of {kind.__name__} must be {words}, not {value!r:.60}"
                raise fault("type-mismatch", message)


@dataclass(frozen=True, init=False)
class InRegister(_Checked):
    """In a register of the first of these classes that holds the operand's type.

    Reg: TypeAlias = Annotated[Value[T], InRegister(Int32Regs, Float32Regs)]
    """

    classes: tuple[RegisterClass, ...]

    def __init__(self, *classes: RegisterClass) -> None:
        object.__setattr__(self, "classes", classes)
        self.__post_init__()


@dataclass(frozen=True)
class Fixed(_Checked):
    """Always this register: printed, not encoded, and listed as an implicit use or def."""

    register: Register


@dataclass(frozen=True)
class TiedTo(_Checked):
    """Shares the register of a result, by default the first, and is not printed or encoded.

    Another is given as a field of the results' NamedTuple, `TiedTo(Pair.high)`, or as a parameter
    of `kinds`. Its name or its index will do too.
    """

    result: str | int | Value[Any] = 0

    def __post_init__(self) -> None:
        if not isinstance(self.result, _TUPLE_FIELD):
            super().__post_init__()


@dataclass(frozen=True)
class EarlyClobber:
    """A result that is written before the inputs are read, so it shares no register with one."""


@dataclass(frozen=True, init=False)
class PartlyWritten:
    """A result that keeps some of what its register held, which therefore counts as read.

    `when` is a condition on other operands: `PartlyWritten(when=Bits("keep", 1) == 1)`.
    """

    when: Expr

    def __init__(self, when: Field = 1) -> None:
        object.__setattr__(self, "when", expr_of(when))


@dataclass(frozen=True)
class InRange(_Checked):
    """An immediate from `low` to `high` inclusive, for the selector and the assembler alike."""

    low: int
    high: int


@dataclass(frozen=True)
class Satisfies(_Checked):
    """An immediate for which a condition holds: `Satisfies(lambda x: x % 4 == 0)`. An ImmLeaf."""

    condition: Callable[[Bits], Bits]


@dataclass(frozen=True)
class Absent:
    """This instruction, or this variant of it, has no such operand. It holds its default."""


@dataclass(frozen=True)
class Leading:
    """Listed in the descriptor before the other inputs, though it is a later parameter."""


@dataclass(frozen=True)
class Repeated(_Checked):
    """How many operands a `tuple[Value[T], ...]` is: TableGen's `!listsplat`.

    As the parameter `a`, they are `a0`, `a1` and so on, or `a` if there is one. `$a` in `asm` lists
    them with commas. Other kinds apply to each, and `TiedTo()` ties each to its own result.
    """

    count: int


Spelling: TypeAlias = Syntax | str | Bits | Sequence["Spelling"]
"""Assembly syntax: a combinator, a template such as `"$dst, "`, an operand, or several in a row."""


@dataclass(frozen=True)
class Spelled(_Checked):
    """How the operand is written: `Spelled(lambda x: ("offset:", number(x)))`."""

    syntax: Callable[[Bits], Spelling] | Callable[[Bits, Features], Spelling]


@dataclass(frozen=True)
class Computed(_Checked):
    """Kinds that depend on the operand's type or on the processor's features."""

    kinds: Callable[[type[ValueType], Features], Sequence[Kind]]


Kind: TypeAlias = (
    InRegister | Fixed | TiedTo | EarlyClobber | InRange | Satisfies | Absent | Leading | Spelled
    | PartlyWritten | Repeated | Computed | Constants | Hook | type
)  # fmt: skip
"""What `Annotated` holds for an operand. An `@operand` class there wraps the value in it."""

Kinds: TypeAlias = Mapping[str, Sequence[Kind]]
"""What an instruction's method `kinds` returns: more kinds for operands, by their flat names."""


class OperandName(str):
    """What a parameter of `kinds` receives for the operand that it is named after.

    def kinds(self, clamp: OperandName) -> Kinds:
        return {clamp: [] if self.clamps else [Absent()]}
    """


class Keyword:
    """Mixed into an Enum: an immediate with a spelling for each value, and any aliases after it.

    class Space(Keyword, Enum):
        GENERIC = 0, ""
        GLOBAL = 1, ".global"
    """

    def __init__(self, number: int, spelling: str, *aliases: str) -> None:
        self.number, self.spelling, self.aliases = number, spelling, aliases

    @cached_property
    def bits(self) -> Bits:
        """Its number, for the `asm` and `encode` of an `@operand` that has it as a field."""
        return Bits(self.number, self.number.bit_length() or 1)


def plain_immediate(value: object) -> object:
    """A keyword, bool or int as the constant that it stands for; anything else as it is."""
    if isinstance(value, Keyword):
        return const(i32, value.number)
    if isinstance(value, bool):
        return const(i1, value)
    return const(i32, value) if isinstance(value, int) else value
