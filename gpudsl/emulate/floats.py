"""Rounded arithmetic on arrays of bits. Tests hold it to the exact arithmetic of `semantics`.

A result that is a NaN is the first operand that is one, made quiet, or else the usual quiet NaN.
So nothing depends on the host.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

import numpy as np

from gpudsl.emulate.arrays import SIGNED, UNSIGNED, Array, container
from gpudsl.model.floats import FORMATS
from gpudsl.model.types import width
from gpudsl.semantics.concrete import IntegerBackend
from gpudsl.semantics.words import ScalarCall

NATIVE: dict[str, Any] = {"f16": np.float16, "f32": np.float32, "f64": np.float64}
_ONE_STEP: Mapping[str, Callable[..., Array]] = {
    "fadd": np.add, "fsub": np.subtract, "fmul": np.multiply, "fdiv": np.divide, "fsqrt": np.sqrt,
    "frem": np.fmod,
}  # fmt: skip
"""IEEE has the host round these right. A double of a narrower float's rounds right again."""
_LIBRARY: Mapping[str, Callable[..., Array]] = {
    "fsin": np.sin, "fcos": np.cos, "fexp2": np.exp2, "flog2": np.log2, "fpow": np.power,
}  # fmt: skip
_SPLITTER = 2.0**27 + 1
_BELOW_F32 = np.uint32(0x1FFFFFFF)
"""The bits of a double that a normal single lacks."""


def doubles(bits: Array, type_name: str) -> Array:
    if type_name == "bf16":
        bits, type_name = bits.astype(np.uint32) << np.uint32(16), "f32"
    return np.asarray(bits.view(NATIVE[type_name]), np.float64)


def _two_sum(a: Array, b: Array) -> tuple[Array, Array]:
    """The rounded sum, and exactly what rounding lost."""
    total = a + b
    from_b = total - a
    return total, (a - (total - from_b)) + (b - from_b)


def _odd_sum(a: Array, b: Array) -> Array:
    """Rounded to odd, so that rounding it again to a narrower format gives the right result."""
    total, lost = _two_sum(a, b)
    bits = total.view(np.int64)
    inexact = (lost != 0) & np.isfinite(total)
    odd: Array = bits - (inexact & ((lost < 0) != (total < 0))) | inexact
    return odd.view(np.float64)


def narrowed(value: Array, type_name: str, toward: str = "") -> Array:
    """The bits of doubles in a format."""
    if type_name == "f64":
        return value.view(np.uint64)
    if type_name == "bf16":
        chopped = narrowed(value, "f32", "zero")
        odd = chopped | (doubles(chopped, "f32") != value)
        near = (odd + np.uint32(0x7FFF) + (odd >> np.uint32(16) & np.uint32(1))) >> np.uint32(16)
        bits = np.where(np.isnan(value), FORMATS["bf16"].quiet, near).astype(np.uint16)
    else:
        bits = value.astype(NATIVE[type_name]).view(UNSIGNED[width(type_name)])
    if not toward:
        return bits
    nearest, size = np.abs(doubles(bits, type_name)), np.abs(value)
    grows = (toward == "up") & (value > 0) | (toward == "down") & (value < 0)
    found: Array = bits + (grows & (nearest < size)) - (~grows & (nearest > size))
    return found


def _fma_f32(a: Array, b: Array, c: Array) -> Array:
    """A double sum rounds twice. That shows only at a tie, or in a denormal result."""
    product = np.multiply(a.view(np.float32), b.view(np.float32), dtype=np.float64)
    total = product + c.view(np.float32)
    found = total.astype(np.float32).view(np.uint32)
    doubtful = total.view(np.uint64).astype(np.uint32) & _BELOW_F32 == 0x10000000
    doubtful |= (found << np.uint32(1)) - np.uint32(1) < 0x01000000
    if doubtful.any():
        parts = (np.broadcast_to(x, total.shape)[doubtful] for x in (product, doubles(c, "f32")))
        found[doubtful] = narrowed(_odd_sum(*parts), "f32")
    return found


def _fma_f64(call: ScalarCall, *bits: Array) -> Array:
    """Boldo and Melquiond's, from an exact product. Far from 1 its parts are not exact."""
    a, b, c = (each.view(np.float64) for each in bits)
    a_high, b_high = (x * _SPLITTER - (x * _SPLITTER - x) for x in (a, b))
    a_low, b_low, product = a - a_high, b - b_high, a * b
    rest = a_high * b_high - product + a_high * b_low + a_low * b_high + a_low * b_low
    total, lost = _two_sum(c, product)
    plain = (a == 0) | (b == 0) | ~(np.isfinite(a) & np.isfinite(b))
    found = np.where(plain, total, total + _odd_sum(lost, rest)).view(np.uint64)
    doubtful = ~plain & ~((np.abs(product) > 1e-250) & np.isfinite(found.view(np.float64)))
    if doubtful.any():
        found[doubtful] = _exactly(call, *(np.broadcast_to(x, found.shape)[doubtful] for x in bits))
    return found


def _exactly(call: ScalarCall, *bits: Array) -> Array:
    """One element at a time, in fractions."""
    backend = IntegerBackend()
    each = np.frompyfunc(lambda *row: backend.arithmetic(call, row), len(bits), 1)
    found = each(*(np.asarray(x).astype(object) for x in bits))
    return np.asarray(found).astype(UNSIGNED[width(call.result)])


def _from_integer(call: ScalarCall, bits: Array) -> Array:
    size = container(width(call.operands[0]))
    if call.node == "sint_to_fp":
        spare = bits.dtype.type(size - width(call.operands[0]))
        bits = (
            -bits.astype(np.int8) if size == 1 else (bits << spare).view(SIGNED[size]) >> int(spare)
        )
    if size < 64 or call.result == "f64":
        return bits.astype(np.float64)
    return _odd_sum(
        (bits >> 32).astype(np.float64) * 2.0**32, (bits & 0xFFFFFFFF).astype(np.float64)
    )


def _in_doubles(call: ScalarCall, *bits: Array) -> Array:
    """The result exactly, or so that it rounds to the result's format as the exact one does."""
    node, first = call.node, call.operands[0]
    if first not in FORMATS:
        return _from_integer(call, bits[0])
    if node == "fldexp":
        power = bits[1].view(SIGNED[width(call.operands[1])]).astype(np.int64)
        limit = 4096 if first == "f64" else 512
        power = np.clip(power, -limit, limit).astype(np.int32)
        return np.asarray(np.ldexp(doubles(bits[0], first), power))
    args = [doubles(each, first) for each in bits]
    if node in ("fadd", "fma") and first != "f64":
        return _odd_sum(args[0] * args[1] if node == "fma" else args[0], args[-1])
    if node in _LIBRARY:  # a product makes a NaN quiet, and `pow` minds whether it is
        return _LIBRARY[node](*(each * 1.0 for each in args))
    return args[0] if node in ("fpextend", "fpround") else _ONE_STEP[node](*args)


def _unsettled(call: ScalarCall) -> Callable[..., Array]:
    """With the host's NaNs."""
    node, to, toward = call.node, call.result, call.token
    if to == "f64" and toward:
        return lambda *bits: _exactly(call, *bits)
    if node in _ONE_STEP and to in NATIVE and not toward:
        step, native, plain = _ONE_STEP[node], NATIVE[to], UNSIGNED[width(to)]
        if len(call.operands) == 2:
            return lambda a, b: step(a.view(native), b.view(native)).view(plain)
        return lambda a: step(a.view(native)).view(plain)
    if node == "fma" and to in ("f32", "f64") and not toward:
        return _fma_f32 if to == "f32" else lambda *bits: _fma_f64(call, *bits)
    return lambda *bits: narrowed(_in_doubles(call, *bits), to, toward)


def _with_nans(call: ScalarCall, found: Array, args: tuple[Array, ...]) -> Array:
    to = FORMATS[call.result]
    nan = np.array(to.quiet, found.dtype)
    for bits, name in reversed(list(zip(args, call.operands, strict=True))):
        if form := FORMATS.get(name):
            wide, shift = np.asarray(bits, np.uint64), to.precision - form.precision
            payload = wide & form.smallest_normal - 1
            payload = payload << shift if shift >= 0 else payload >> -shift
            quiet = (wide >> form.bits - 1 << to.bits - 1 | payload | to.quiet).astype(found.dtype)
            nan = np.where(wide & form.sign - 1 > form.infinity, quiet, nan)
    return np.where(found & to.sign - 1 > to.infinity, nan, found)


@cache
def arithmetic(call: ScalarCall) -> Callable[..., Array]:
    """The function for a node that rounds, from and to bits."""
    compute, form = _unsettled(call), FORMATS[call.result]
    native = NATIVE[call.result] if form.bits > 16 else None

    def run(*args: Array) -> Array:
        found = compute(*args)
        if native and (most := found.view(native).max()) == most:  # it is a NaN if any is
            return found
        if not native and (found & form.sign - 1).max() <= form.infinity:
            return found
        return _with_nans(call, found, args)

    return run
