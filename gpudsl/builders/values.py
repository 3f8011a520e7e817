"""The Python values that stand for operands, and the ways in which each may be written."""

from __future__ import annotations

import contextlib
import numbers
import operator
from collections.abc import Callable, Iterator, Sequence
from typing import Generic, Literal, SupportsIndex, TypeVar, overload

from gpudsl.builders.labels import ProgramLabel, Unplaced
from gpudsl.diagnostics import Error, error
from gpudsl.model.registers import Register
from gpudsl.model.syntax import Dialect, Wrappers

MAX_TEXT = 1000
"""Characters of one operand."""
MAX_DEPTH = 8
"""Of lists within lists."""

_NO_DIALECT = Dialect()

Kind = TypeVar("Kind", bound=str, covariant=True)
Inner = TypeVar("Inner", covariant=True)
Value = TypeVar("Value")
Self = TypeVar("Self", bound="WrittenOperand")
Numbered = TypeVar("Numbered", bound="NumberedReg[str]")

NEGATED, ABSOLUTE = "neg", "abs"
"""The kinds of what Python's `-x` and `abs(x)` give, however a dialect spells them."""


class Missing(Error, AttributeError):
    """A name that the processor lacks. Being an `AttributeError`, it lets `hasattr` work."""


class WrittenOperand:
    """An operand that knows its assembly text."""

    def __init__(self, *texts: str, dialect: Dialect = _NO_DIALECT) -> None:
        self._texts, self._dialect = texts, dialect

    def __repr__(self) -> str:
        return self._texts[0]

    def __neg__(self: Self) -> Applied[Literal["neg"], Self]:
        """The operand under the modifier that flips its sign."""
        return negated(self, self._dialect)

    def __abs__(self: Self) -> Applied[Literal["abs"], Self]:
        """The operand under the modifier that clears its sign."""
        return absolute(self, self._dialect)


class Reg(WrittenOperand, Generic[Kind]):
    """A register. `Kind` names its file, as in `Reg[Literal["r"]]`, or the register itself.

    A range of the file `r`, whatever its length, is a `Reg[Literal["r[:]"]]`. It equals the row
    of the model that an `Inst` gives for it.
    """

    def __asm__(self) -> str:
        return self._texts[0]

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Register):
            return self._texts[0] == other.asm
        return self._texts == other._texts if isinstance(other, Reg) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._texts[0])


class NumberedReg(Reg[Kind]):
    """A register of a file. `r[4] + 1` is `r[5]`, and `r[4:5] + 2` is `r[6:7]`."""

    def __add__(self: Numbered, count: int) -> Numbered:
        raise NotImplementedError

    def __radd__(self: Numbered, count: int) -> Numbered:
        return self + count

    def __sub__(self: Numbered, count: int) -> Numbered:
        return self + -count


class RegRange(NumberedReg[Kind], Generic[Kind, Inner]):
    """A run of registers, each an `Inner`. Its indexes count from 0: `r[4:7][1]` is `r[5]`.

    A slice includes its last register, as one of the file does.
    """

    @overload
    def __getitem__(self, index: int, /) -> Inner: ...
    @overload
    def __getitem__(self: Numbered, index: slice, /) -> Numbered: ...
    def __getitem__(self, index: int | slice, /) -> object:
        raise NotImplementedError

    def __len__(self) -> int:
        raise NotImplementedError

    def __iter__(self) -> Iterator[Inner]:
        return (self[index] for index in range(len(self)))


class Applied(WrittenOperand, Generic[Kind, Inner]):
    """An operand under a modifier, such as `-x` or `abs(x)`, or one written as a call."""


def negated(value: Value, dialect: Dialect) -> Applied[Literal["neg"], Value]:
    # A bare prefix would make a number another number, and set no modifier.
    ways = [way for way in dialect.negate if way[1] or isinstance(value, WrittenOperand)]
    text = repr(value) if isinstance(value, WrittenOperand) else spellings(value)[-1]
    return Applied(*_wrapped(text, ways, "negate"), dialect=dialect)


def absolute(value: Value, dialect: Dialect) -> Applied[Literal["abs"], Value]:
    return Applied(*_wrapped(_text(value), dialect.absolute, "absolute"), dialect=dialect)


def _wrapped(text: str, ways: Sequence[tuple[str, str]], setting: str) -> list[str]:
    if not ways:
        raise error("asm-operand", f"the dialect has no `{setting}` for `{text}`")
    return [before + text + after for before, after in ways]


def called(ways: Wrappers) -> list[str]:
    """The names of those that are written as a call."""
    return [a[:-1] for a, b in ways if (a[-1:], b) == ("(", ")") and a[:-1].isidentifier()]


def function(name: str, dialect: Dialect) -> Callable[..., WrittenOperand]:
    """What stands for `name(...)` in assembly."""
    negates, clears = name in called(dialect.negate), name in called(dialect.absolute)

    def call(*arguments: object) -> WrittenOperand:
        if len(arguments) == 1 and (negates or clears):
            return negated(arguments[0], dialect) if negates else absolute(arguments[0], dialect)
        texts = [_text(argument) for argument in arguments]
        ways = [texts]
        if arguments and isinstance(arguments[-1], str):
            ways.append([*texts[:-1], f'"{texts[-1]}"'])
        return Applied(*(f"{name}({','.join(way)})" for way in ways), dialect=dialect)

    call.__name__ = call.__qualname__ = name
    call.__doc__ = f"The operand that assembly writes as `{name}(...)`."
    return call


def spellings(value: object, depth: int = 0) -> tuple[str, ...]:
    """The texts that `value` may stand for, to be tried in order."""
    if isinstance(value, WrittenOperand):
        return value._texts
    if isinstance(value, int):
        if value.bit_length() > 128:
            raise error("asm-range", f"a number of {value.bit_length()} bits cannot be an operand")
        # In brackets, the minus sign cannot be taken for a modifier.
        return (f"({value:d})", f"{value:d}") if value < 0 else (f"{value:d}",)
    if isinstance(value, float):
        return (float.__repr__(value),)
    if isinstance(value, str):
        if len(value) > MAX_TEXT or not value.isprintable():
            raise error("asm-operand", f"{value[:40]!r} cannot be an operand")
        return (str.__str__(value),)
    if isinstance(value, Sequence) and not isinstance(value, bytes | bytearray):
        if len(value) > MAX_TEXT or depth > MAX_DEPTH:
            raise error("limit", "this list is too long, or too deeply nested, to be an operand")
        items = ",".join([_text(item, depth + 1) for item in value])
        return f"[{items}]", items
    if isinstance(value, Register):
        return (value.asm,)
    if isinstance(value, ProgramLabel):
        raise Unplaced
    if isinstance(value, SupportsIndex):
        with contextlib.suppress(TypeError):  # an array has the method, and may be no number
            return spellings(operator.index(value))
    if isinstance(value, numbers.Real):  # such as numpy's float32
        return spellings(float(value))
    wanted = "a register, a number, a word or a list"
    raise error("asm-operand", f"an operand is {wanted}, not {type(value).__name__}")


def _text(value: object, depth: int = 0) -> str:
    texts = spellings(value, depth)
    return texts[-1 if texts[0].startswith("(-") else 0]
