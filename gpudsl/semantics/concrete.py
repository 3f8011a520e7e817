"""What each standard scalar node computes, in Python's own integers."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction

from gpudsl.model import floats
from gpudsl.model.floats import FORMATS, FloatFormat, Real
from gpudsl.model.types import bits_to_float, signed, type_info, width
from gpudsl.semantics.interpreter import Call


def _quotient(a: int, b: int) -> int:
    return int(Fraction(a, b)) if b else 0


def _clamp(value: int, size: int, is_signed: bool) -> int:
    low = -(1 << size - 1) if is_signed else 0
    return max(low, min(low + (1 << size) - 1, value))


def _trailing(size: int, a: int) -> int:
    return (a & -a).bit_length() - 1 if a else size


def _overflows(size: int, exact: int) -> tuple[int, int]:
    return exact, signed(exact, size) != exact


def _wraps(size: int, exact: int) -> tuple[int, int]:
    return exact, not 0 <= exact < 1 << size


# Each takes the width of its first operand, then the operands. Its results are cut to size.
_UNSIGNED: Mapping[str, Callable[..., int | tuple[int, int]]] = {
    "add": lambda n, a, b: a + b,
    "sub": lambda n, a, b: a - b,
    "mul": lambda n, a, b: a * b,
    "mulhu": lambda n, a, b: a * b >> n,
    "umullohi": lambda n, a, b: (a * b, a * b >> n),
    "udiv": lambda n, a, b: _quotient(a, b),
    "urem": lambda n, a, b: a - b * _quotient(a, b),
    "and": lambda n, a, b: a & b,
    "or": lambda n, a, b: a | b,
    "xor": lambda n, a, b: a ^ b,
    "umin": lambda n, a, b: min(a, b),
    "umax": lambda n, a, b: max(a, b),
    "uaddsat": lambda n, a, b: _clamp(a + b, n, False),
    "usubsat": lambda n, a, b: _clamp(a - b, n, False),
    "uaddo": lambda n, a, b: _wraps(n, a + b),
    "usubo": lambda n, a, b: _wraps(n, a - b),
    "uaddo_carry": lambda n, a, b, carry: _wraps(n, a + b + carry),
    "usubo_carry": lambda n, a, b, carry: _wraps(n, a - b - carry),
    "shl": lambda n, a, b: a << min(b, n),
    "srl": lambda n, a, b: a >> min(b, n),
    "sra": lambda n, a, b: signed(a, n) >> min(b, n),
    "rotl": lambda n, a, b: (a << n | a) << b % n >> n,
    "rotr": lambda n, a, b: (a << n | a) >> b % n,
    "fshl": lambda n, a, b, c: (a << n | b) << c % n >> n,
    "fshr": lambda n, a, b, c: (a << n | b) >> c % n,
    "ctpop": lambda n, a: a.bit_count(),
    "ctlz": lambda n, a: n - a.bit_length(),
    "ctlz_zero_undef": lambda n, a: n - a.bit_length(),
    "cttz": _trailing,
    "cttz_zero_undef": _trailing,
    "bswap": lambda n, a: int.from_bytes(a.to_bytes((n + 7) // 8, "little"), "big"),
    "bitreverse": lambda n, a: int(f"{a:0{n}b}"[::-1], 2),
    "zext": lambda n, a: a,
    "trunc": lambda n, a: a,
    "fneg": lambda n, a: a ^ 1 << n - 1,
    "fabs": lambda n, a: a & ~(1 << n - 1),
    "fcopysign": lambda n, a, b: a ^ (a ^ b) & 1 << n - 1,
}
_SIGNED: Mapping[str, Callable[..., int | tuple[int, int]]] = {
    "mulhs": _UNSIGNED["mulhu"],
    "smullohi": _UNSIGNED["umullohi"],
    "sdiv": _UNSIGNED["udiv"],
    "srem": _UNSIGNED["urem"],
    "smin": _UNSIGNED["umin"],
    "smax": _UNSIGNED["umax"],
    "sext": _UNSIGNED["zext"],
    "abs": lambda n, a: abs(a),
    "saddsat": lambda n, a, b: _clamp(a + b, n, True),
    "ssubsat": lambda n, a, b: _clamp(a - b, n, True),
    "saddo": lambda n, a, b: _overflows(n, a + b),
    "ssubo": lambda n, a, b: _overflows(n, a - b),
}


def _integral(how: Callable[[Fraction], int]) -> Callable[[float], float]:
    return lambda a: math.copysign(how(Fraction(a)), a) if math.isfinite(a) else a


def _extreme(pick: Callable[..., float], keeps_nan: bool) -> Callable[[float, float], float]:
    def extreme(a: float, b: float) -> float:
        if math.isnan(a) or math.isnan(b):
            return math.nan if keeps_nan else b if math.isnan(a) else a
        return pick(a, b, key=lambda x: (x, math.copysign(1, x)))

    return extreme


_FLOAT: Mapping[str, Callable[..., Real]] = {
    "fadd": floats.add,
    "fsub": lambda a, b: floats.add(a, -b),
    "fmul": floats.multiply,
    "fdiv": floats.divide,
    "frem": floats.remainder,
    "fma": lambda a, b, c: floats.add(floats.multiply(a, b), c),
    "fsqrt": floats.square_root,
    "fminnum": _extreme(min, False),
    "fmaxnum": _extreme(max, False),
    "fminimum": _extreme(min, True),
    "fmaximum": _extreme(max, True),
    "ffloor": _integral(math.floor),
    "fceil": _integral(math.ceil),
    "ftrunc": _integral(math.trunc),
    "fround": _integral(lambda a: math.floor(abs(a) + Fraction(1, 2))),
    **dict.fromkeys(("frint", "fnearbyint", "froundeven"), _integral(round)),
    **dict.fromkeys(("fcanonicalize", "fpextend", "fpround"), float),
    "fsin": lambda a: math.nan if math.isinf(a) else math.sin(a),
    "fcos": lambda a: math.nan if math.isinf(a) else math.cos(a),
    "fexp2": lambda a: floats.power(2.0, a),
    "flog2": floats.logarithm,
    "fpow": floats.power,
}
_RELATIONS = {
    "eq": operator.eq, "ne": operator.ne, "lt": operator.lt, "le": operator.le,
    "gt": operator.gt, "ge": operator.ge,
}  # fmt: skip


def compute(call: Call, args: Sequence[int], nans: Mapping[str, int]) -> tuple[int, ...]:
    """A node's results. `nans` may say, by type, which NaN arithmetic yields."""
    if call.node == "select":
        return (args[1] if args[0] else args[2],)
    found = _unbounded(call, args, nans)
    mask = (1 << width(call.result)) - 1
    return (found & mask,) if isinstance(found, int) else tuple(each & mask for each in found)


def is_undefined(call: Call, args: Sequence[int]) -> bool:
    size = width(call.result)
    match call.node:
        case "shl" | "srl" | "sra":
            return args[1] >= size
        case "udiv" | "urem":
            return args[1] == 0
        case "sdiv" | "srem":
            return args[1] == 0 or (args[0] == 1 << size - 1 and signed(args[1], size) == -1)
        case "ctlz_zero_undef" | "cttz_zero_undef":
            return args[0] == 0
        case "fp_to_sint" | "fp_to_uint":
            value = bits_to_float(call.operands[0], args[0])
            is_signed = call.node == "fp_to_sint"
            return not math.isfinite(value) or _clamp(int(value), size, is_signed) != int(value)
    return False


def _unbounded(call: Call, args: Sequence[int], nans: Mapping[str, int]) -> int | tuple[int, int]:
    node, first = call.node, call.operands[0]
    size = width(first)
    if node in _UNSIGNED:
        return _UNSIGNED[node](size, *args)
    if node in _SIGNED:
        return _SIGNED[node](size, *(signed(arg, size) for arg in args))
    value: Real
    match node:
        case "setcc":
            return _compare(first, call.token[3:], *args)
        case "sext_inreg":
            return signed(args[0], width(type_info(call.token).element))
        case "is_fpclass":
            return args[1] >> _class_of(FORMATS[first], args[0]) & 1
        case "fp_to_sint" | "fp_to_sint_sat" | "fp_to_uint" | "fp_to_uint_sat":
            value = bits_to_float(first, args[0])
            whole = 0 if math.isnan(value) else int(max(-1e300, min(1e300, value)))
            return _clamp(whole, width(call.result), node in ("fp_to_sint", "fp_to_sint_sat"))
        case "sint_to_fp" | "uint_to_fp":
            value = Fraction(signed(args[0], size) if node == "sint_to_fp" else args[0])
        case "fldexp":
            power = signed(args[1], width(call.operands[1]))
            value = floats.scale(bits_to_float(first, args[0]), power)
        case "fmad":
            product = compute(call._replace(node="fmul"), args[:2], nans)[0]
            return compute(call._replace(node="fadd"), (product, args[2]), nans)[0]
        case _:
            value = _FLOAT[node](*(bits_to_float(first, arg) for arg in args))
    return FORMATS[call.result].round(value, nans.get(call.result))


def _compare(type_name: str, condition: str, a: int, b: int) -> bool:
    if type_name not in FORMATS:
        if not condition.startswith("u"):
            a, b = signed(a, width(type_name)), signed(b, width(type_name))
        return bool(_RELATIONS[condition[-2:]](a, b))
    x, y = bits_to_float(type_name, a), bits_to_float(type_name, b)
    if math.isnan(x) or math.isnan(y):
        return condition.startswith("u")
    return condition == "o" or (condition != "uo" and bool(_RELATIONS[condition[-2:]](x, y)))


def _class_of(form: FloatFormat, pattern: int) -> int:
    """The bit of LLVM's FPClassTest: two for NaNs, then from minus to plus infinity."""
    size = pattern & form.sign - 1
    if size > form.infinity:
        return int(size >= form.quiet)
    rank = (size > 0) + (size >= form.smallest_normal) + (size == form.infinity)
    return 5 - rank if pattern & form.sign else 6 + rank
