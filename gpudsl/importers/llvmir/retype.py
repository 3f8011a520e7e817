"""Doing an operation in a wider type, or on two halves."""

from __future__ import annotations

from collections.abc import Sequence

from gpudsl.importers.llvmir.scalars import SHIFTS, Argument, DagBuilder, Scalar
from gpudsl.model.trees import Fact
from gpudsl.model.types import width

_FILLS = {
    **dict.fromkeys(("add", "sub", "mul", "and", "or", "xor", "shl", "bswap", "bitreverse"), ""),
    **dict.fromkeys(("udiv", "urem", "srl", "umin", "umax", "ctpop", "ctlz", "cttz"), "zext"),
    **dict.fromkeys(("sdiv", "srem", "sra", "smin", "smax", "abs"), "sext"),
}
_HALVES = ("f16", "bf16")
_SIGNED = ("setlt", "setle", "setgt", "setge")
# Rounding twice is harmless for these: f32 has more than twice the digits of a 16-bit float.
_THROUGH_F32 = {
    "fadd", "fsub", "fmul", "fdiv", "frem", "fsqrt", "fminnum", "fmaxnum", "fminimum", "fmaximum",
    "ffloor", "fceil", "ftrunc", "frint", "fround", "fsin", "fcos", "fexp2", "flog2", "fldexp",
}  # fmt: skip


def _scalars(args: Sequence[Argument]) -> list[Scalar]:
    return [arg for arg in args if isinstance(arg, Scalar)]


def _wider(builder: DagBuilder, type_name: str) -> str | None:
    """Where a type is too narrow to compute in, the next one."""
    form = builder.form(type_name)
    if len(form) == 1:
        return form[0]
    if type_name[0] == "i" and width(type_name) < 32:
        return next((name for name in builder.integers if width(name) > width(type_name)), None)
    return None


def widen_integers(
    name: str, result: str, args: Sequence[Argument], facts: tuple[Fact, ...]
) -> Scalar | None:
    values = _scalars(args)
    x, builder = values[0], values[0].builder
    if name in ("fp_to_sint", "fp_to_uint") and (wide := _wider(builder, result)):
        return builder.op(name, wide, x).to(result)
    if name == "select" and result != "i1" and (wide := _wider(builder, result)):
        return x.choose(values[1].to(wide, ""), values[2].to(wide, "")).to(result)
    if name == "select" or not (wide := _wider(builder, x.type)):
        return None
    if name in ("sint_to_fp", "uint_to_fp"):
        return builder.op(name, result, x.to(wide, "sext" if name[0] == "s" else "zext"))
    if name == "setcc":
        fill = "sext" if args[2] in _SIGNED else "zext"
        return builder.op(name, result, x.to(wide, fill), values[1].to(wide, fill), args[2])
    if name not in _FILLS:
        return None
    fill, spare = _FILLS[name], width(wide) - x.bits
    others = values[1:] if name in SHIFTS else [value.to(wide, fill) for value in values[1:]]
    first = x.to(wide, fill) | 1 << x.bits if name == "cttz" else x.to(wide, fill)
    found = builder.op(name, wide, first, *others)
    if name in ("bswap", "bitreverse"):
        found >>= spare
    return (found - spare if name == "ctlz" else found).to(result)


def widen_floats(
    name: str, result: str, args: Sequence[Argument], facts: tuple[Fact, ...]
) -> Scalar | None:
    builder = _scalars(args)[0].builder

    def widened(wide: str) -> list[Argument]:
        return [
            builder.op("fpextend", wide, a) if isinstance(a, Scalar) and a.type in _HALVES else a
            for a in args
        ]

    source = _scalars(args)[0].type
    if result in _HALVES and (name in _THROUGH_F32 or name in ("fma", "sint_to_fp", "uint_to_fp")):
        wide = "f32" if name in _THROUGH_F32 else "f64"
        return builder.op("fpround", result, builder.op(name, wide, *widened(wide), facts=facts))
    extends = name == "fpextend" and result != "f32"
    if source in _HALVES and (extends or name == "setcc" or name.startswith("fp_to_")):
        return builder.op(name, result, *widened("f32"))
    return None


def split_integers(
    name: str, result: str, args: Sequence[Argument], facts: tuple[Fact, ...]
) -> Scalar | None:
    values = _scalars(args)
    x, builder = values[0], values[0].builder
    join = builder.joined
    if name == "select" and len(values[1].parts) == 2:
        return join(*map(x.choose, values[1].parts, values[2].parts))
    if name in ("fp_to_sint", "fp_to_uint") and len(builder.form(result)) == 2:
        return _from_float(x, result, name == "fp_to_sint")
    if len(x.parts) != 2:
        return None
    low, high = x.parts
    half, zero = low.bits, low.like(0)
    if name in ("shl", "srl", "sra"):
        return _shift(name, x, values[1])
    if name in ("sint_to_fp", "uint_to_fp"):
        return _to_float(x, result, name == "sint_to_fp")
    if name in ("bswap", "bitreverse"):
        return join(high.op(name), low.op(name))
    if name == "ctpop":
        return join(low.op(name) + high.op(name), zero)
    if name in ("ctlz", "cttz"):
        near, far = (high, low) if name == "ctlz" else (low, high)
        return join(near.test("eq", 0).choose(far.op(name) + half, near.op(name)), zero)
    if len(values) != 2 or len(values[1].parts) != 2:
        return None
    if name in ("udiv", "urem", "sdiv", "srem"):
        return _divide(name, x, values[1])
    other_low, other_high = values[1].parts
    match name:
        case "and" | "or" | "xor":
            return join(low.op(name, other_low), high.op(name, other_high))
        case "add":
            total = low + other_low
            return join(total, high + other_high + total.test("ult", low).to(low.type))
        case "sub":
            borrow = low.test("ult", other_low).to(low.type)
            return join(low - other_low, high - other_high - borrow)
        case "mul":
            carried = low.op("mulhu", other_low) + low * other_high + high * other_low
            return join(low * other_low, carried)
        case "setcc":
            condition = str(args[2])[3:]
            if condition in ("eq", "ne"):
                return (low ^ other_low | high ^ other_high).test(condition, 0)
            by_low = low.test(f"u{condition[-2:]}", other_low)
            return high.test("eq", other_high).choose(by_low, high.test(condition, other_high))
    return None


def _shift(name: str, x: Scalar, amount: Scalar) -> Scalar:
    low, high = x.parts
    half, join = low.bits, x.builder.joined
    if amount.constant is None:
        within, far = amount & half - 1, (amount & half).test("ne", 0)
        rest = within ^ half - 1
    else:
        within = amount.like(amount.constant % half)
        far = x.builder.number("i1", amount.constant >= half)
        rest = amount.like(half - 1 - amount.constant % half)
    # The bits that cross over move in two steps, since a shift by the whole width is undefined.
    if name == "shl":
        moved = low << within
        return join(
            far.choose(low.like(0), moved), far.choose(moved, high << within | low >> 1 >> rest)
        )
    moved = high.shift(name, within)
    fill = high.shift("sra", half - 1) if name == "sra" else high.like(0)
    return join(far.choose(moved, low >> within | high << 1 << rest), far.choose(fill, moved))


def _divide(name: str, x: Scalar, y: Scalar) -> Scalar:
    if name[0] == "s":
        negative = (x if name == "srem" else x ^ y).test("lt", 0)
        size = _divide(f"u{name[1:]}", x.op("abs"), y.op("abs"))
        return negative.choose(-size, size)
    left, quotient, rest = loop = x.builder.loop(x.builder.number("i32", x.bits), x, x.like(0))
    loop.proceed_if(left.test("ne", 0))
    doubled = rest << 1 | quotient >> x.bits - 1
    fits = doubled.test("uge", y) | rest.test("lt", 0)
    loop.repeat(left - 1, quotient << 1 | fits.to(x.type), fits.choose(doubled - y, doubled))
    return quotient if name == "udiv" else rest


def _to_float(x: Scalar, result: str, signed: bool) -> Scalar:
    """The top bits and a sticky one are rounded once, and then scaled."""
    builder = x.builder
    if signed:
        size = _to_float(x.op("abs"), result, False)
        return x.test("lt", 0).choose(-size, size)
    low, high = x.parts
    dropped = builder.number("i32", low.bits) - high.op("ctlz").to("i32")
    top = x >> dropped
    sticky = (top << dropped).test("ne", x).to(low.type)
    rounded = builder.op("uint_to_fp", result, top.parts[0] | sticky)
    return builder.op("fldexp", result, rounded, dropped)


def _from_float(x: Scalar, result: str, signed: bool) -> Scalar:
    builder = x.builder
    if signed:
        size = _from_float(x.op("fabs"), result, False)
        return x.test("olt", 0).choose(-size, size)
    half = builder.form(result)[0]
    if x.bits < 32 or (x.bits == 32 and width(half) > 64):
        return _from_float(builder.op("fpextend", f"f{x.bits * 2}", x), result, False)
    upper = (x * 2.0 ** -width(half)).op("ftrunc")
    lower = x - upper * 2.0 ** width(half)
    return builder.joined(*(builder.op("fp_to_uint", half, part) for part in (lower, upper)))
