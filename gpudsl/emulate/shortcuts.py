"""The nodes that numpy has in one step, where their definition on bits takes many.

Tests hold each to that definition.
"""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from gpudsl.emulate.arrays import Array, container
from gpudsl.emulate.staging import ArrayBackend, Staged
from gpudsl.model.types import width
from gpudsl.semantics.words import ScalarCall

_COMPARISONS = {
    "setoeq": "{a} == {b}", "setogt": "{a} > {b}", "setoge": "{a} >= {b}", "setolt": "{a} < {b}",
    "setole": "{a} <= {b}", "setune": "{a} != {b}", "setugt": "~({a} <= {b})",
    "setuge": "~({a} < {b})", "setult": "~({a} >= {b})", "setule": "~({a} > {b})",
}  # fmt: skip
_INTEGRAL = {"ffloor": "floor", "fceil": "ceil", "ftrunc": "trunc", "frint": "rint"}
_INTEGRAL |= {"fnearbyint": "rint", "froundeven": "rint"}
_EXTREMES = {"umin": "minimum", "umax": "maximum", "smin": "minimum", "smax": "maximum"}
_REVERSED = np.array([int(f"{byte:08b}"[::-1], 2) for byte in range(256)], np.uint8)


def _reversed_bits(bits: Array) -> Array:
    return _REVERSED[np.ascontiguousarray(bits.byteswap()).view(np.uint8)].view(bits.dtype)


def _integer(value: Array, kind: type[np.integer]) -> Array:
    limits = np.iinfo(kind)
    inside = np.clip(value.astype(np.float64), limits.min, limits.max)
    return np.where(inside == inside, inside, 0).astype(kind)


def shortcut(core: ArrayBackend, call: ScalarCall, args: Sequence[Staged]) -> Staged | None:
    node, size, given = call.node, width(call.result), args[0].size
    if all(arg.number is not None for arg in args) or given != container(given) or given == 1:
        return None
    if node in _EXTREMES:
        a, b = (f"{{{n}}}.view({'ui'[node[0] == 's']}{size})" for n in (0, 1))
        return core.make(size, f"np.{_EXTREMES[node]}({a}, {b}).view({{u}})", *args)
    if node == "bitreverse":
        return core.make(size, f"{core.refer(_reversed_bits)}({{0}})", *args)
    if call.operands[0] not in ("f32", "f64"):
        return None
    a, b = (f"{{{n}}}.view(f{given})" for n in (0, 1))
    if node == "setcc" and call.token in _COMPARISONS:
        return core.make(1, _COMPARISONS[call.token].format(a=a, b=b), *args)
    if node in _INTEGRAL:
        return core.make(size, f"np.{_INTEGRAL[node]}({a}).view({{u}})", *args)
    if node == "fsub" and not call.token:
        return core.arithmetic(call, args)
    if node.startswith("fp_to_") and size in (8, 16, 32):
        kind = "i" if "sint" in node else "u"
        return core.make(size, f"{core.refer(_integer)}({a}, {kind}{size}).view({{u}})", *args)
    return None
