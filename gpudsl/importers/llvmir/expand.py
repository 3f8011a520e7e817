"""Nodes that many targets lack, in terms of plainer ones. Each is exact."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import reduce

from gpudsl.importers.llvmir.scalars import Argument, Scalar
from gpudsl.model.floats import FORMATS
from gpudsl.model.trees import Fact
from gpudsl.model.types import signed, width


def float_fields(x: Scalar) -> tuple[int, int, int, int]:
    """Its type's number of fraction bits, its bias, its sign bit, and the bits of infinity."""
    of = FORMATS[x.type]
    return of.precision - 1, of.bias, of.sign, of.infinity


def signed_limit(x: Scalar, negative: Scalar) -> Scalar:
    """The least or the greatest signed value of x's type."""
    return negative.choose(x.like(1 << x.bits - 1), (1 << x.bits - 1) - 1)


def overflowing(name: str, x: Scalar, y: Scalar) -> tuple[Scalar, Scalar]:
    """The result of `uadd`, `ssub`, `smul` and the like, and whether it wrapped."""
    found = x.op(name[1:], y)
    match name:
        case "uadd":
            return found, found.test("ult", x)
        case "usub":
            return found, x.test("ult", y)
        case "sadd":
            return found, ((found ^ x) & (found ^ y)).test("lt", 0)
        case "ssub":
            return found, ((x ^ y) & (found ^ x)).test("lt", 0)
        case "umul":
            return found, x.op("mulhu", y).test("ne", 0)
    return found, x.op("mulhs", y).test("ne", found.shift("sra", x.bits - 1))


def _saturating(name: str) -> Callable[[Scalar, Scalar], Scalar]:
    def rule(x: Scalar, y: Scalar) -> Scalar:
        found, wrapped = overflowing(name, x, y)
        if name[0] == "u":
            return wrapped.choose(x.like(-(name == "uadd")), found)
        return wrapped.choose(signed_limit(x, x.test("lt", 0)), found)

    return rule


def _funnel(left: bool, high: Scalar, low: Scalar, amount: Scalar) -> Scalar:
    bits, builder = high.bits, high.builder
    if amount.constant is not None:
        count = amount.constant % bits
        if count == 0:
            return high if left else low
        count = count if left else bits - count
        if high is low and builder.supports("rotl", high.type, high, builder.number("i32", 0)):
            return high.shift("rotl", count)
        return high << count | low >> bits - count
    if bits == 1:
        return high if left else low
    by = (amount.op("urem", bits) if bits & bits - 1 else amount & bits - 1).to("i32")
    name = "rotl" if left else "rotr"
    if high is low and builder.supports(name, high.type, high, by):
        return high.shift(name, by)
    rest = by.like(bits - 1) - by
    return high << by | low >> 1 >> rest if left else high << 1 << rest | low >> by


def _multiply_high(x: Scalar, y: Scalar) -> Scalar:
    if x.bits * 2 <= width(x.builder.integers[-1]) or x.bits & x.bits - 1:
        wide = f"i{x.bits * 2}"
        return (x.to(wide) * y.to(wide) >> x.bits).to(x.type)
    half = x.bits // 2
    mask = (1 << half) - 1
    middle = (x >> half) * (y & mask) + ((x & mask) * (y & mask) >> half)
    other = (x & mask) * (y >> half) + (middle & mask)
    return (x >> half) * (y >> half) + (middle >> half) + (other >> half)


def _multiply_high_signed(x: Scalar, y: Scalar) -> Scalar:
    top = x.bits - 1
    return x.op("mulhu", y) - (x.shift("sra", top) & y) - (y.shift("sra", top) & x)


def divide_by_constant(name: str, x: Scalar, y: Scalar) -> Scalar | None:
    """A division or remainder as a high multiplication, after Granlund and Montgomery."""
    bits, is_signed = x.bits, name[0] == "s"
    divisor = signed(y.constant or 0, bits) if is_signed else y.constant or 0
    size = abs(divisor)
    if size < 2 or not x.builder.supports("mulhs" if is_signed else "mulhu", x.type, x, x):
        return None
    # The least shift at which rounding the reciprocal up changes no quotient.
    shift = next(s for s in range(bits + 1) if -(1 << bits + s) % size < 1 << s + is_signed)
    if is_signed and not size & size - 1:
        bias = x.shift("sra", bits - 1) & size - 1
        found = (x + bias).shift("sra", size.bit_length() - 1)
    elif not size & size - 1:
        found = x >> size.bit_length() - 1
    elif is_signed:
        magic = (1 << bits + shift) // size + 1
        found = x.op("mulhs", magic)
        found = (found + x if magic >> bits - 1 else found).shift("sra", shift) + (x >> bits - 1)
    else:
        magic = (1 << bits + shift) // size + 1
        found = x.op("mulhu", magic)
        found = (x - found >> 1) + found >> shift - 1 if magic >> bits else found >> shift
    if name.endswith("rem"):
        return x - found * size
    return -found if divisor < 0 else found


def _every(x: Scalar, run: int) -> int:
    """Runs of `run` ones and `run` zeros, from the low end."""
    return sum((1 << run) - 1 << start for start in range(0, x.bits, run * 2))


def _runs(first: int, x: Scalar) -> list[int]:
    return [1 << power for power in range(first.bit_length() - 1, x.bits.bit_length() - 1)]


def _reverse(unit: int, x: Scalar) -> Scalar:
    for run in _runs(unit, x):
        x = (x & _every(x, run)) << run | x >> run & _every(x, run)
    return x


def _count_ones(x: Scalar) -> Scalar:
    for run in _runs(1, x):
        x = (x & _every(x, run)) + (x >> run & _every(x, run))
    return x


def _leading_zeros(x: Scalar) -> Scalar:
    return (~reduce(lambda ones, run: ones | ones >> run, _runs(1, x), x)).op("ctpop")


def _copy_sign(x: Scalar, y: Scalar) -> Scalar:
    sign = FORMATS[x.type].sign
    return (x.as_integer() & sign - 1 | y.as_integer() & sign).cast(x.type)


def _round(x: Scalar) -> Scalar:
    whole = x.op("ftrunc")
    step = (x - whole).op("fabs").test("oge", 0.5).choose(x.like(1), 0)
    return whole + step.op("fcopysign", x)


def _extreme(name: str, x: Scalar, y: Scalar) -> Scalar:
    """`fminimum` and `fmaximum`: a NaN wins, and -0 is less than +0."""
    zeros = x.as_integer().op("or" if name == "fminnum" else "and", y.as_integer()).cast(x.type)
    ordered = x.test("oeq", y).choose(zeros, x.op(name, y))
    return x.test("uo", y).choose(x.like(math.nan), ordered)


def _remainder(x: Scalar, y: Scalar) -> Scalar:
    """C's `fmod` by long division, in which every step is exact."""
    builder, divisor = x.builder, y.op("fabs")
    valid = x.op("fabs").test("olt", math.inf) & divisor.test("ogt", 0)
    size = valid.choose(x.op("fabs"), math.nan)
    (top,) = loop = builder.loop(divisor)
    loop.proceed_if((top + top).test("ole", size))
    loop.repeat(top + top)
    rest, step = loop = builder.loop(size, top)
    loop.proceed_if(rest.test("oge", divisor))
    loop.repeat(rest.test("oge", step).choose(rest - step, rest), step * 0.5)
    return rest.op("fcopysign", x)


def _scale(x: Scalar, exponent: Scalar) -> Scalar:
    """`ldexp`. Steps down stop short of the subnormals, so that only the last one rounds."""
    fraction, bias, _, _ = float_fields(x)
    down = bias - fraction - 2
    if exponent.bits > 32:
        exponent = exponent.op("smin", 1 << 20).op("smax", -(1 << 20))
    left = exponent.to("i32", "sext")
    for _ in range(2):
        large, small = left.test("gt", bias), left.test("lt", 1 - bias)
        x *= large.choose(x.like(2.0**bias), small.choose(x.like(2.0**-down), 1))
        left = large.choose(left - bias, small.choose(left + down, left))
    left = left.op("smin", bias).op("smax", 1 - bias)
    return x * ((left + bias).to(f"i{x.bits}") << fraction).cast(x.type)


def in_class(x: Scalar, mask: int) -> Scalar:
    """`llvm.is.fpclass`. Each class is a range of bit patterns."""
    fraction, _, sign, infinity = float_fields(x)
    bits, normal, quiet = x.as_integer(), 1 << fraction, infinity | 1 << fraction - 1
    size = bits & sign - 1
    ranges = [(0, 0), (1, normal - 1), (normal, infinity - 1), (infinity, infinity)]
    nans = [(size, infinity + 1, quiet - 1), (size, quiet, sign - 1)]
    tests = [test for bit, test in enumerate(nans) if mask >> bit & 1]
    for index, (low, high) in enumerate(ranges):
        negative, positive = mask >> 5 - index & 1, mask >> 6 + index & 1
        if negative or positive:
            start = 0 if positive else sign
            tests.append((size if negative and positive else bits, start + low, start + high))
    found = [(value - low).test("ule", high - low) for value, low, high in tests]
    return reduce(Scalar.__or__, found) if found else x.builder.number("i1", 0)


def _saturate(x: Scalar, result: str, is_signed: bool) -> Scalar:
    builder, bits = x.builder, width(result) - is_signed
    if result == "i1":
        return x.test("ole", -1) if is_signed else x.test("oge", 1)
    found = builder.op("fp_to_sint" if is_signed else "fp_to_uint", result, x)
    limit = 2.0**bits if bits <= FORMATS[x.type].bias else math.inf
    found = x.test("ole", -limit if is_signed else 0).choose(found.like(-is_signed << bits), found)
    found = x.test("oge", limit).choose(found.like((1 << bits) - 1), found)
    return x.test("uo", x).choose(found.like(0), found)


_SAME_TYPE: dict[str, Callable[..., Scalar]] = {
    "smin": lambda x, y: x.test("lt", y).choose(x, y),
    "smax": lambda x, y: x.test("gt", y).choose(x, y),
    "umin": lambda x, y: x.test("ult", y).choose(x, y),
    "umax": lambda x, y: x.test("ugt", y).choose(x, y),
    "abs": lambda x: x.op("smax", -x),
    "mulhu": _multiply_high,
    "mulhs": _multiply_high_signed,
    **{f"{name}sat": _saturating(name) for name in ("uadd", "usub", "sadd", "ssub")},
    "fshl": lambda high, low, amount: _funnel(True, high, low, amount),
    "fshr": lambda high, low, amount: _funnel(False, high, low, amount),
    "bswap": lambda x: _reverse(8, x),
    "bitreverse": lambda x: _reverse(1, x),
    "ctpop": _count_ones,
    "ctlz": _leading_zeros,
    "cttz": lambda x: (~x & x - 1).op("ctpop"),
    "fneg": lambda x: (x.as_integer() ^ FORMATS[x.type].sign).cast(x.type),
    "fabs": lambda x: (x.as_integer() & FORMATS[x.type].sign - 1).cast(x.type),
    "fcopysign": _copy_sign,
    "fcanonicalize": lambda x: x * 1,
    "fround": _round,
    "fminimum": lambda x, y: _extreme("fminnum", x, y),
    "fmaximum": lambda x, y: _extreme("fmaxnum", x, y),
    "frem": _remainder,
    "fldexp": _scale,
}


def expand(
    name: str, result: str, args: Sequence[Argument], facts: tuple[Fact, ...]
) -> Scalar | None:
    if name in _SAME_TYPE:
        return _SAME_TYPE[name](*args)
    x, *rest = (arg for arg in args if isinstance(arg, Scalar))
    number = x.builder.number
    if name == "sext_inreg":
        spare = x.bits - width(str(args[1]))
        return (x << spare).shift("sra", spare)
    if name in ("zext", "sext") and x.type == "i1":
        return x.choose(number(result, 1 if name == "zext" else -1), 0)
    if name == "trunc" and result == "i1":
        return (x & 1).test("ne", 0)
    if name == "select" and result == "i1":
        return x & rest[0] | ~x & rest[1]
    if name in ("fp_to_sint_sat", "fp_to_uint_sat"):
        return _saturate(x, result, name == "fp_to_sint_sat")
    if name == "fpextend" and (x.type, result) == ("bf16", "f32"):
        return (x.as_integer().to("i32") << 16).cast(result)
    if name == "fpround" and (x.type, result) == ("f32", "bf16"):
        bits = x.as_integer()
        rounded = x.test("uo", x).choose(bits | 1 << 22, bits + (bits >> 16 & 1) + 0x7FFF)
        return (rounded >> 16).to("i16").cast(result)
    return None
