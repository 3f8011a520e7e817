"""What generated code calls to compute on integers, and to move values between lanes.

A value is an array of its bits, with a row for each wave and a column for each lane. An axis along
which it does not vary may have length 1. No array is ever changed once it is made.
"""

from __future__ import annotations

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]

UNSIGNED: dict[int, Any] = {1: np.bool_, 8: np.uint8, 16: np.uint16, 32: np.uint32, 64: np.uint64}
SIGNED: dict[int, Any] = {8: np.int8, 16: np.int16, 32: np.int32, 64: np.int64}

EVERY: Array = np.ones((1, 1), np.bool_)
"""The mask in which all lanes are on. It is known by its identity, so that testing it is free."""


def container(size: int) -> int:
    """The width of the elements that hold a value of so many bits."""
    return 1 if size == 1 else max(8, 1 << (size - 1).bit_length())


def filled(value: int, size: int) -> Array:
    return np.full((1, 1), value, UNSIGNED[container(size)])


def rows(value: Array) -> Array:
    """`np.atleast_2d`, in a fifth of the time. A constant comes as a scalar."""
    return value if value.ndim else value.reshape(1, 1)


def blend(condition: Array, yes: Array, no: Array) -> Array:
    """`np.where`, but with no branch for each lane, and with no work where all lanes agree."""
    if condition.size == 1:
        return rows(yes if condition.item() else no)
    if condition.size < 1024:
        return np.where(condition, yes, no)
    changes = yes ^ no
    found: Array = no ^ (changes & condition if no.dtype == np.bool_ else changes * condition)
    return found


def high_product(a: Array, b: Array, is_signed: bool) -> Array:
    """Of 64 bits, from products of their halves."""
    half, low = np.uint64(32), np.uint64(0xFFFFFFFF)
    middle = (a >> half) * (b & low) + ((a & low) * (b & low) >> half)
    other = (a & low) * (b >> half) + (middle & low)
    high: Array = (a >> half) * (b >> half) + (middle >> half) + (other >> half)
    sign = np.uint64(63)
    return high - (a >> sign) * b - (b >> sign) * a if is_signed else high


def signed_quotient(a: Array, b: Array) -> Array:
    """Toward zero, where numpy's is toward minus infinity."""
    found: Array = (a - np.fmod(a, b)) // b
    return found


def bit_length(a: Array) -> Array:
    if a.dtype != np.uint64:
        return np.frexp(a.astype(np.float64))[1].astype(a.dtype)
    high = bit_length((a >> np.uint64(32)).astype(np.uint32))
    return np.where(high, high + np.uint32(32), bit_length(a.astype(np.uint32))).astype(np.uint64)


def spread(mask: Array, lanes: int) -> Array:
    """A truth value for each lane from the bits of a shared number."""
    data = mask.astype("<u8").view(np.uint8)
    return np.unpackbits(data, axis=1, count=lanes, bitorder="little").view(np.bool_)


def gathered(truths: Array, lanes: int) -> Array:
    """The inverse of `spread`, in 64 bits."""
    if truths.shape[1] == 1:
        return np.asarray(truths * np.uint64((1 << lanes) - 1))
    packed = np.packbits(truths, axis=1, bitorder="little")
    if packed.shape[1] not in (4, 8):
        packed = np.pad(packed, ((0, 0), (0, 8 - packed.shape[1])))
    return np.ascontiguousarray(packed).view(f"<u{packed.shape[1]}").astype(np.uint64, copy=False)


def from_lane(value: Array, lane: Array) -> Array:
    if value.shape[1] == 1:
        return value
    index = np.atleast_2d(lane).astype(np.intp) % value.shape[1]
    if len(index) == 1:
        return np.asarray(np.take(value, index[0], axis=1))
    if len(value) == 1:
        return np.asarray(np.take(value, index))
    return np.take_along_axis(value, index, axis=1)


def to_lane(value: Array, lane: Array, senders: Array, lanes: int) -> Array:
    shape = np.broadcast_shapes(value.shape, lane.shape, senders.shape, (1, lanes))
    value, lane, senders = (np.broadcast_to(each, shape) for each in (value, lane, senders))
    found = np.zeros(shape, value.dtype)
    found[np.nonzero(senders)[0], lane[senders] % lanes] = value[senders]
    return found
