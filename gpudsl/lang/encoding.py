"""Instruction formats: dataclasses of bit fields."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable
from typing import Any, Literal, NamedTuple, TypeVar

from typing_extensions import dataclass_transform

from gpudsl.lang.bits import Bits, Field
from gpudsl.lang.sites import Site, fault, here

_Class = TypeVar("_Class")

MAX_WIDTH = 1024

IGNORED = Bits("")
"""As a field's value: written as 0, and not looked at when decoding.

A slice of it stands for part of a field: `concat(IGNORED(1, 0), x)`.
"""


def ignored(usual: Field) -> Bits:
    """As a field's value: written as this number, and not looked at when decoding.

    An operand is itself where it is present, and ignored bits where it is `Absent`.
    """
    value = usual.expr if isinstance(usual, Bits) else usual
    if isinstance(usual, Bits) and not isinstance(value, int):
        return usual
    if not isinstance(value, int) or value < 0:
        raise fault("type-mismatch", f"`ignored` takes an operand or bits, not {usual!r}")
    return Bits(str(value)) if value else IGNORED


def filler_of(expr: object) -> int | None:
    """What is written for a value that `ignored` gave. No operand has a number for its name."""
    is_ignored = isinstance(expr, str) and (expr == IGNORED.expr or expr.isdigit())
    return int(str(expr) or 0) if is_ignored else None


class Span(NamedTuple):
    """Where a field lies: its (high, low) ranges, most significant first."""

    ranges: tuple[tuple[int, int], ...]
    site: Site

    @property
    def width(self) -> int:
        return sum(high - low + 1 for high, low in self.ranges)


class Format(NamedTuple):
    name: str
    width: int
    fields: tuple[tuple[str, Span], ...]
    site: Site


def _field(ranges: tuple[tuple[int, int], ...], default: object, init: bool = True) -> Any:
    for high, low in ranges:
        if not 0 <= low <= high < MAX_WIDTH:
            raise fault("bits-range", f"({high}, {low}) is no bit range", "the high bit is first")
    metadata = {"span": Span(ranges, here())}
    if default is None:
        return dataclasses.field(metadata=metadata)
    return dataclasses.field(default_factory=lambda: default, init=init, metadata=metadata)


def bits(high: int, low: int | None = None, *, default: Bits | int | None = None) -> Any:
    """A field in bits `high` down to `low`, or in the one bit `high`: TableGen's `Inst{8-0}`."""
    return _field(((high, high if low is None else low),), default)


def scattered(*ranges: tuple[int, int], default: Bits | int | None = None) -> Any:
    """A field in several (high, low) ranges, its most significant bits first."""
    return _field(ranges, default)


def fixed(high: int, low: int, value: Bits | int, *, init: Literal[False] = False) -> Any:
    """Bits that always hold `value`, which may be `IGNORED`. It is no constructor argument."""
    return _field(((high, low),), value, init)


@dataclass_transform(
    frozen_default=True, kw_only_default=True, field_specifiers=(bits, scattered, fixed)
)
def encoding(*misused: None, width: int = 0) -> Callable[[type[_Class]], type[_Class]]:
    """An instruction format. Every one of its bits belongs to exactly one field.

    An instruction's `encode` runs on symbolic operands and returns one, which gives both encoder
    and decoder. A field may hold another format, and a subclass may add fields.

        @encoding(width=32)
        class VOP2:
            src0: Field = bits(8, 0)
            vsrc1: Field = bits(16, 9)
            vdst: Field = bits(24, 17)
            op: Field = bits(30, 25)
            tag: Field = fixed(31, 31, 0)
    """
    if misused or not 0 < width <= MAX_WIDTH:
        message = f"an encoding needs its width, of 1 to {MAX_WIDTH} bits"
        raise fault("decorator-misuse", message, "write `@encoding(width=32)`")

    def decorate(cls: type[_Class]) -> type[_Class]:
        setattr(cls, "__new__", staticmethod(_remembering_site))  # noqa: B010
        made: Any = dataclasses.dataclass(kw_only=True, eq=False, repr=False)(cls)
        spans = []
        for field in dataclasses.fields(made):
            if "span" not in field.metadata:
                message = f"the field `{field.name}` of `{cls.__name__}` has no bits"
                raise fault("decorator-misuse", message, "give it `= bits(high, low)`")
            spans.append((field.name, field.metadata["span"]))
        made.__format_of__ = Format(cls.__name__, width, tuple(spans), here())
        return cls

    return decorate


def _remembering_site(cls: type, *args: object, **fields: object) -> object:
    word: object = object.__new__(cls)
    vars(word)["__site__"] = here()
    return word


def format_of(value: object) -> Format | None:
    found: Format | None = vars(type(value)).get("__format_of__")
    return found
