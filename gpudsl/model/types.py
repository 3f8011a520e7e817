"""Value types, which the model holds by name: `i32`, `f16`, `v4f32`, `iPTR`, `label`."""

from __future__ import annotations

import math
import re
import struct
from functools import cache
from typing import Literal, NamedTuple

POINTER = "iPTR"
"""Stands for each of the target's `pointer_types`."""

LABEL = "label"

_NAME = re.compile(r"(?:v([1-9]\d{0,3}))?((i|f|bf)([1-9]\d{0,3}))")
_FLOAT_FORMATS = {"f16": "<e", "f32": "<f", "f64": "<d"}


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
    if name == "bf16":
        if math.isfinite(value) and value:
            step = max(math.frexp(value)[1] - 8, -133)
            value = math.copysign(math.ldexp(round(math.ldexp(value, -step)), step), value)
        return float_to_bits("f32", value) >> 16
    return int.from_bytes(struct.pack(_FLOAT_FORMATS[name], value), "little")


def bits_to_float(name: str, pattern: int) -> float:
    if name == "bf16":
        return bits_to_float("f32", pattern << 16)
    data = pattern.to_bytes(type_info(name).bits // 8, "little")
    return float(struct.unpack(_FLOAT_FORMATS[name], data)[0])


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
    return sum(lane << bits * index for index in range(info.lanes))
