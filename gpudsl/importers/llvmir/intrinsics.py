"""LLVM's own arithmetic intrinsics, on one lane of their operands."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import reduce

from gpudsl.importers.llvmir.expand import float_fields, in_class, overflowing, signed_limit
from gpudsl.importers.llvmir.ir import Unsupported
from gpudsl.importers.llvmir.scalars import Scalar, facts_of
from gpudsl.model.trees import Fact

IGNORED = (
    "lifetime", "assume", "dbg", "donothing", "sideeffect", "experimental.noalias.scope.decl",
    "invariant.start", "invariant.end", "prefetch", "var.annotation", "pseudoprobe", "fake.use",
    "is.constant", "experimental.convergence",
)  # fmt: skip
"""These do nothing, and give 0."""

NODES = {
    **{name: name for name in ("smin", "smax", "umin", "umax", "bswap", "bitreverse", "ctpop")},
    **{name: name for name in ("fshl", "fshr", "fabs", "fma")},
    **{name: f"f{name}" for name in ("sqrt", "floor", "ceil", "trunc", "rint", "round", "ldexp")},
    **{name: f"f{name}" for name in ("minnum", "maxnum", "minimum", "maximum", "copysign")},
    **{name: f"f{name}" for name in ("sin", "cos", "exp2", "log2", "canonicalize")},
    **{f"{name}.sat": f"{name}sat" for name in ("uadd", "usub", "sadd", "ssub")},
    "nearbyint": "frint", "roundeven": "frint", "fmuladd": "fma", "minimumnum": "fminnum",
    "maximumnum": "fmaxnum", "fptosi.sat": "fp_to_sint_sat", "fptoui.sat": "fp_to_uint_sat",
}  # fmt: skip
REDUCTIONS = {
    **{name: name for name in ("add", "mul", "and", "or", "xor", "smin", "smax", "umin", "umax")},
    **{name: name for name in ("fadd", "fmul", "fminimum", "fmaximum")},
    "fmin": "fminnum", "fmax": "fmaxnum",
}  # fmt: skip
_LOG2_E, _LOG2_10 = math.log2(math.e), math.log2(10)


def _rough(node: str, x: Scalar) -> Scalar:
    return x.builder.op(node, x.type, x, facts=facts_of(approximate=True))


_APPROXIMATE: dict[str, Callable[..., Scalar]] = {
    "tan": lambda x: _rough("fsin", x).op("fdiv", _rough("fcos", x)),
    "tanh": lambda x: x.like(1) - x.like(2).op("fdiv", _rough("fexp2", x * (2 * _LOG2_E)) + 1),
    "exp": lambda x: _rough("fexp2", x * _LOG2_E),
    "exp10": lambda x: _rough("fexp2", x * _LOG2_10),
    "log": lambda x: _rough("flog2", x) * (1 / _LOG2_E),
    "log10": lambda x: _rough("flog2", x) * (1 / _LOG2_10),
    "pow": lambda x, y: _rough("fexp2", _rough("flog2", x) * y),
}
"""These have no node, and are far less exact this way than in a maths library."""


_LIBRARY = ("asin", "acos", "atan", "atan2", "sinh", "cosh")


def _fraction_and_whole(x: Scalar) -> list[Scalar]:
    """`modf`."""
    whole = x.op("ftrunc")
    return [x.test("oeq", whole).choose(x.like(0), x - whole).op("fcopysign", x), whole]


def _power(x: Scalar, exponent: Scalar) -> Scalar:
    """The same steps as the C runtime's `powi`."""
    product, square, left = loop = x.builder.loop(x.like(1), x, exponent.op("abs"))
    loop.proceed_if(left.test("ne", 0))
    odd = (left & 1).test("ne", 0)
    loop.repeat(odd.choose(product * square, product), square * square, left >> 1)
    return exponent.test("lt", 0).choose(x.like(1).op("fdiv", product), product)


def _split_float(x: Scalar, exponent_type: str) -> list[Scalar]:
    """`frexp`."""
    fraction, bias, _, infinity = float_fields(x)
    tiny = (x.as_integer() & infinity).test("eq", 0)
    bits = tiny.choose(x * 2.0**fraction, x).as_integer()
    field = ((bits & infinity) >> fraction).to(exponent_type)
    exponent = field - tiny.choose(field.like(bias - 1 + fraction), bias - 1)
    mantissa = (bits & ~infinity | bias - 1 << fraction).cast(x.type)
    plain = x.op("fabs").test("one", math.inf) & x.test("one", 0)
    return [plain.choose(mantissa, x), plain.choose(exponent, 0)]


def _shift_saturating(signed: bool, x: Scalar, amount: Scalar) -> Scalar:
    moved = x << amount
    limit = signed_limit(x, x.test("lt", 0)) if signed else x.like(-1)
    return moved.shift("sra" if signed else "srl", amount).test("eq", x).choose(moved, limit)


_RULES: dict[str, Callable[..., Scalar]] = {
    "abs": lambda x, _: x.op("abs"),
    "ctlz": lambda x, _: x.op("ctlz"),
    "cttz": lambda x, _: x.op("cttz"),
    "is.fpclass": lambda x, mask: in_class(x, mask.constant),
    "powi": _power,
    "ptrmask": lambda x, mask: x & mask.to(x.type),
    "sshl.sat": lambda x, y: _shift_saturating(True, x, y),
    "ushl.sat": lambda x, y: _shift_saturating(False, x, y),
    **dict.fromkeys(
        ("expect", "expect.with.probability", "launder.invariant.group", "strip.invariant.group",
         "ssa.copy", "arithmetic.fence", "annotation", "ptr.annotation"),
        lambda x, *_: x,
    ),
}  # fmt: skip


def reduction(name: str, values: Sequence[Scalar]) -> Scalar:
    return reduce(lambda total, value: total.op(REDUCTIONS[name], value), values)


def arithmetic(
    name: str, results: Sequence[str], args: Sequence[Scalar], facts: tuple[Fact, ...]
) -> list[Scalar] | None:
    """The results of `llvm.<name>`, or None if it is not known."""
    x, result = args[0], results[0]
    builder = x.builder
    if name in NODES:
        return [builder.op(NODES[name], result, *args, facts=facts)]
    if name in _RULES:
        return [_RULES[name](*args)]
    if name.endswith(".with.overflow"):
        return list(overflowing(name[:4], *args))
    if name in ("scmp", "ucmp"):
        greater, less = (x.test("u" * (name == "ucmp") + way, args[1]) for way in ("gt", "lt"))
        return [greater.to(result) - less.to(result)]
    if name in ("lround", "llround", "lrint", "llrint"):
        return [builder.op("fp_to_sint", result, x.op("f" + name.lstrip("l")))]
    if name == "objectsize":  # not known, so the least or the greatest, whichever is asked for
        return [args[1].choose(builder.number(result, 0), -1)]
    if name == "convert.from.fp16":
        return [builder.op("fpextend", result, x.cast("f16"))]
    if name == "convert.to.fp16":
        return [builder.op("fpround", "f16", x).as_integer()]
    if name == "sincos":
        return [builder.op(node, result, x, facts=facts) for node in ("fsin", "fcos")]
    if name == "modf":
        return _fraction_and_whole(x)
    if name in _LIBRARY:
        raise Unsupported(f"`llvm.{name}` needs a maths library")
    if name == "frexp":
        return _split_float(x, results[1])
    if name in _APPROXIMATE and not any(fact.name == "approximate" for fact in facts):
        raise Unsupported(
            f"`llvm.{name}` needs a maths library, or the `afn` flag to approximate it"
        )
    return [_APPROXIMATE[name](*args)] if name in _APPROXIMATE else None
