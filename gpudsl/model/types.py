"""Value types, which the model holds by name: `i32`, `f16`, `v4f32`, `iPTR`, `label`."""

from __future__ import annotations

import re
from functools import cache
from typing import Literal, NamedTuple

from gpudsl.model.floats import FORMATS

POINTER = "iPTR"
"""Stands for each of the target's `pointer_types`."""

LABEL = "label"

_NAME = re.compile(r"(?:v([1-9]\d{0,3}))?((i|f|bf)([1-9]\d{0,3}))")


class TypeInfo(NamedTuple):
    """What a type's name says. A scalar has one lane and is its own element."""

    kind: Literal["int", "float", "other"]
    bits: int
    """Of the whole value; 0 for `iPTR` and for types that are not numbers."""
    lanes: int
    element: str
    vector: bool = False


@cache
def type_info(name: str) -> TypeInfo:
    if found := _NAME.fullmatch(name):
        lanes = int(found[1] or 1)
        kind: Literal["int", "float"] = "int" if found[3] == "i" else "float"
        return TypeInfo(kind, lanes * int(found[4]), lanes, found[2], bool(found[1]))
    return TypeInfo("int" if name == POINTER else "other", 0, 1, name)


@cache
def width(name: str) -> int:
    """The bits that hold a constant of this type."""
    return type_info(name).bits or 64


def signed(value: int, bits: int) -> int:
    """The low `bits` of `value`, read as two's complement."""
    sign = 1 << bits - 1
    return (value & (sign << 1) - 1 ^ sign) - sign


def immediate_value(name: str, pattern: int) -> int:
    """A constant as an `Expr` sees it: integers wider than a bit are signed, the rest are bits."""
    info = type_info(name)
    return signed(pattern, width(name)) if info.kind == "int" and info.bits != 1 else pattern


def float_to_bits(name: str, value: float) -> int:
    """Round to nearest even. Raises OverflowError for a finite value beyond the type."""
    return FORMATS[name].pattern(value)


def bits_to_float(name: str, pattern: int) -> float:
    return FORMATS[name].value(pattern)


def constant_bits(name: str, value: float) -> int:
    """The bit pattern of a number, in every lane. Raises ValueError if it does not fit."""
    info = type_info(name)
    bits = width(info.element)
    if info.kind == "float":
        try:
            lane = float_to_bits(info.element, float(value))
        except (OverflowError, KeyError):
            raise ValueError(f"{value} does not fit {name}") from None
    elif isinstance(value, int) and -(1 << bits - 1) <= value < 1 << bits:
        lane = value & (1 << bits) - 1
    else:
        raise ValueError(f"{value} does not fit {name}")
    return sum(lane << bits * index for index in range(info.lanes)) if info.vector else lane
