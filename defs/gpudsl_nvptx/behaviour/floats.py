"""Float instructions by their opcodes and qualifiers: rounding, `.ftz`, `.sat` and the rest."""

from collections.abc import Callable, Mapping, Sequence

from gpudsl import F, FloatType, I, IntType, T, U, Value, bf16, const, f16, f32, f64, pack, part
from gpudsl import nodes as n
from gpudsl.behaviour import Rounding, bit, in_mode, routine
from gpudsl.nodes import FloatCond, select

from .accesses import BITS

Real = Value[FloatType]

FORMATS: Mapping[str, type[FloatType]] = {"f16": f16, "bf16": bf16, "f32": f32, "f64": f64}
ROUNDINGS = {"rn": Rounding.NEAREST, "rz": Rounding.ZERO, "rm": Rounding.DOWN, "rp": Rounding.UP}


def number(like: Value[F], value: float) -> Value[F]:
    return const(like.value_type, value)


def flushed(a: Value[F]) -> Value[F]:
    return in_mode(n.fcanonicalize(a), flush=True)


def _reciprocal_root(a: Real) -> Real:
    wide = n.fpextend(f64, a) if a.value_type.bits < 64 else part(f64, a)
    found = n.fdiv(number(wide, 1), n.fsqrt(wide))
    return n.fpround(a.value_type, found) if a.value_type.bits < 64 else part(a.value_type, found)


def _tangent(a: Real) -> Real:
    """Near 0, where the difference would lose its digits, it is its argument."""
    x = n.fpextend(f64, a)
    power = n.fexp2(n.fmul(x, number(x, 2.8853900817779268)))
    found = n.fsub(number(x, 1), n.fdiv(number(x, 2), n.fadd(power, number(x, 1))))
    return select(FloatCond.OLT(n.fabs(x), number(x, 1e-5)), a, n.fpround(a.value_type, found))


OPERATIONS: Mapping[str, Callable[..., Real]] = {
    "add": n.fadd, "sub": n.fsub, "mul": n.fmul, "fma": n.fma, "div": n.fdiv, "sqrt": n.fsqrt,
    "rcp": lambda a: n.fdiv(number(a, 1), a), "rsqrt": _reciprocal_root, "tanh": _tangent,
    "sin": n.fsin, "cos": n.fcos, "lg2": n.flog2, "ex2": n.fexp2, "abs": n.fabs, "neg": n.fneg,
    "min": n.fminnum, "max": n.fmaxnum, "cvt": n.fcanonicalize,
}  # fmt: skip
INTEGRAL: Mapping[str, Callable[[Real], Real]] = {
    "rni": n.froundeven, "rzi": n.ftrunc, "rmi": n.ffloor, "rpi": n.fceil,
}  # fmt: skip


def finished(node: Value[F], words: Sequence[str]) -> Value[F]:
    """The node in the rounding mode, and its result flushed and clamped, as the qualifiers say."""
    rounding = next((ROUNDINGS[word] for word in words if word in ROUNDINGS), None)
    found = in_mode(node, rounding=rounding) if rounding else node
    found, zero = flushed(found) if "ftz" in words else found, number(node, 0)
    if "relu" in words:
        found = n.fmaximum(found, zero)
    if "satfinite" in words:  # the bits below those of infinity are the largest number's
        below_it = part(node.value_type, part(BITS[node.value_type.bits], found) - 1)
        found = select(FloatCond.OEQ(n.fabs(found), number(node, float("inf"))), below_it, found)
    return n.fminnum(n.fmaxnum(found, zero), number(node, 1)) if "sat" in words else found


def _one(words: Sequence[str], sources: Sequence[Real]) -> Real:
    op = next((INTEGRAL[word] for word in words if word in INTEGRAL), OPERATIONS[words[0]])
    if "NaN" in words:
        op = n.fminimum if words[0] == "min" else n.fmaximum
    sources = [flushed(each) for each in sources] if "ftz" in words else sources
    if "xorsign" not in words:
        return finished(op(*sources), words)
    size, top = op(*map(n.fabs, sources)), sources[0].value_type.bits - 1
    negative = (bit(sources[0], top) ^ bit(sources[1], top)) & FloatCond.O(size, size)
    return select(negative, n.fneg(size), size)


def by_manual(mnemonic: str) -> Callable[..., Real]:
    """What an instruction such as `fma.rz.ftz.sat.f32` gives. A pair is done lane by lane."""
    words = mnemonic.split(".")
    lane = FORMATS[words[-1].removesuffix("x2")]

    def behaviour(*sources: Real) -> Real:
        if not words[-1].endswith("x2"):
            return _one(words, sources)
        halves = (_one(words, [part(lane, each, half) for each in sources]) for half in range(2))
        return pack(sources[0].value_type, *halves)

    return behaviour


@routine
def to_integer(vt: type[I], signed: bool, a: Value[F]) -> Value[I]:
    """Cut and clamped. NaN gives 0, but the top bit where either side has 64 bits."""
    found = n.fp_to_sint_sat(vt, a) if signed else n.fp_to_uint_sat(vt, a)
    if max(vt.bits, a.value_type.bits) < 64:
        return found
    return select(FloatCond.UO(a, a), const(vt, 1 << vt.bits - 1), found)


def converted(result: type[T], qualifiers: str, a: Value[U]) -> Value[T]:
    """What `cvt` gives with these qualifiers and two types, of which one at least is a float."""
    *words, to, source = qualifiers.split(".")
    found: Value[IntType] | Real
    if source not in FORMATS:
        convert = n.sint_to_fp if source[0] == "s" else n.uint_to_fp
        found = finished(convert(FORMATS[to], part(BITS[int(source[1:])], a)), words)
        return part(result, found)
    real = part(FORMATS[source], a)
    real = flushed(real) if "ftz" in words and source == "f32" else real
    if to not in FORMATS:
        whole = INTEGRAL[f"{words[0][:2]}i"](real)
        return part(result, to_integer(BITS[int(to[1:])], to[0] == "s", whole))
    if FORMATS[to].bits <= real.value_type.bits and source != "f64":
        real = n.fpextend(f64, real)
    resize = n.fpround if FORMATS[to].bits < real.value_type.bits else n.fpextend
    kept = [word for word in words if word != "ftz" or to == "f32"]
    return part(result, finished(resize(FORMATS[to], real), kept))
