"""The back end in Python's own integers, with exact arithmetic for floats."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction

from gpudsl.model import floats
from gpudsl.model.floats import FORMATS, Real
from gpudsl.model.types import bits_to_float, signed, width
from gpudsl.semantics.words import Backend, Comparison, Primitive, ScalarCall

_SIGNED = ("mulhs", "sdiv", "srem")
_PLAIN: Mapping[str, Callable[[int, int], int]] = {
    "add": operator.add, "sub": operator.sub, "mul": operator.mul,
    "and": operator.and_, "or": operator.or_, "xor": operator.xor,
}  # fmt: skip
_ARITHMETIC: Mapping[str, Callable[..., Real]] = {
    "fadd": floats.add,
    "fmul": floats.multiply,
    "fdiv": floats.divide,
    "frem": floats.remainder,
    "fma": lambda a, b, c: floats.add(floats.multiply(a, b), c),
    "fsqrt": floats.square_root,
    **dict.fromkeys(("fpextend", "fpround"), float),
    "fsin": lambda a: math.nan if math.isinf(a) else math.sin(a),
    "fcos": lambda a: math.nan if math.isinf(a) else math.cos(a),
    "fexp2": lambda a: floats.power(2.0, a),
    "flog2": floats.logarithm,
    "fpow": floats.power,
}


def _unbounded(op: Primitive, a: int, b: int, size: int) -> int:
    if op in _SIGNED:
        a, b = signed(a, size), signed(b, size)
    match op:
        case "shl":
            return a << min(b, size)
        case "srl" | "sra":
            return (signed(a, size) if op == "sra" else a) >> min(b, size)
        case "mulhu" | "mulhs":
            return a * b >> size
    quotient = int(Fraction(a, b)) if b else 0
    return quotient if op in ("udiv", "sdiv") else a - b * quotient


class IntegerBackend(Backend[int]):
    nans: Mapping[str, int] = {}
    """By type, where arithmetic is to yield another NaN than the usual one."""

    def constant(self, value: int, size: int) -> int:
        return value

    def known(self, bits: int) -> int:
        return bits

    def slice(self, bits: int, low: int, size: int) -> int:
        return bits >> low & (1 << size) - 1

    def join(self, parts: Sequence[tuple[int, int]]) -> int:
        whole = 0
        for bits, size in reversed(parts):
            whole = whole << size | bits
        return whole

    def resize(self, bits: int, size: int, to: int, is_signed: bool) -> int:
        return (signed(bits, size) if is_signed else bits) & (1 << to) - 1

    def binary(self, op: Primitive, a: int, b: int, size: int) -> int:
        return (_PLAIN[op](a, b) if op in _PLAIN else _unbounded(op, a, b, size)) & (1 << size) - 1

    def compare(self, op: Comparison, a: int, b: int, size: int) -> int:
        if op == "slt":
            return int(signed(a, size) < signed(b, size))
        return int(a == b if op == "eq" else a < b)

    def select(self, condition: int, yes: int, no: int) -> int:
        return yes if condition else no

    def count_ones(self, bits: int) -> int:
        return bits.bit_count()

    def bit_length(self, bits: int) -> int:
        return bits.bit_length()

    def nan(self, type_name: str) -> int:
        return self.nans.get(type_name, FORMATS[type_name].quiet)

    def arithmetic(self, call: ScalarCall, args: Sequence[int]) -> int:
        first = call.operands[0]
        value: Real
        match call.node:
            case "sint_to_fp" | "uint_to_fp":
                is_signed = call.node == "sint_to_fp"
                value = Fraction(signed(args[0], width(first)) if is_signed else args[0])
            case "fldexp":
                power = signed(args[1], width(call.operands[1]))
                value = floats.scale(bits_to_float(first, args[0]), power)
            case _:
                value = _ARITHMETIC[call.node](*(bits_to_float(first, arg) for arg in args))
        return FORMATS[call.result].round(value, self.nan(call.result), call.token)
