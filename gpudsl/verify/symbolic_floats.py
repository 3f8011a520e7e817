"""The floating-point nodes in z3, from and to bit patterns."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, TypeAlias

import z3

from gpudsl.model.floats import FORMATS, FloatFormat
from gpudsl.model.types import width
from gpudsl.semantics.interpreter import Call
from gpudsl.verify.symbolic_expr import bit, resize

if TYPE_CHECKING:
    from gpudsl.verify.symbolic import Symbolic

Term: TypeAlias = z3.BitVecRef

_TRANSCENDENTAL = ("fsin", "fcos", "fexp2", "flog2", "fpow")
_ROUNDINGS = ("ffloor", "fceil", "ftrunc", "fround", "frint", "fnearbyint", "froundeven")
_RELATIONS = {
    "eq": z3.fpEQ, "ne": z3.fpNEQ, "lt": z3.fpLT, "le": z3.fpLEQ, "gt": z3.fpGT, "ge": z3.fpGEQ,
}  # fmt: skip


def _remainder(mode: z3.FPRMRef, a: z3.FPRef, b: z3.FPRef) -> z3.FPRef:
    """C's fmod from IEEE's remainder, which rounds the quotient to nearest and not down."""
    near = z3.fpRem(z3.fpAbs(a), z3.fpAbs(b))
    size = z3.If(z3.fpIsNegative(near), z3.fpAdd(mode, near, z3.fpAbs(b)), near)
    return z3.If(z3.fpIsNegative(a), z3.fpNeg(size), size)


_ARITHMETIC: Mapping[str, Callable[..., z3.FPRef]] = {
    "fadd": z3.fpAdd, "fmul": z3.fpMul, "fdiv": z3.fpDiv, "fma": z3.fpFMA, "fsqrt": z3.fpSqrt,
    "frem": _remainder,
}  # fmt: skip


def is_nan(form: FloatFormat, bits: Term) -> z3.BoolRef:
    return z3.UGT(bits & form.sign - 1, form.infinity)


def _float(form: FloatFormat, bits: Term) -> z3.FPRef:
    return z3.fpBVToFP(bits, z3.FPSort(*form[:2]))


def compute(core: Symbolic, call: Call, args: Sequence[Term]) -> Term:
    node, form = call.node, FORMATS.get(call.operands[0])
    if form is None:
        convert = z3.fpSignedToFP if node == "sint_to_fp" else z3.fpUnsignedToFP
        return z3.fpToIEEEBV(convert(z3.RNE(), args[0], z3.FPSort(*FORMATS[call.result][:2])))
    match node:
        case "setcc":
            return bit(_compare(form, call.token[3:], *args))
        case "is_fpclass":
            return bit(_is_in_class(form, *args))
        case "fp_to_sint" | "fp_to_sint_sat" | "fp_to_uint" | "fp_to_uint_sat":
            return _to_integer(call, args[0])
        case "fsub":
            return compute(core, call._replace(node="fadd"), (args[0], args[1] ^ form.sign))
        case "fma" if core.known(z3.simplify(args[2])) == form.sign:  # plus -0.0
            return compute(core, call._replace(node="fmul"), args[:2])
        case "fma":
            for factor, other in (args[:2], args[1::-1]):
                known = core.known(z3.simplify(factor))
                if known in (form.round(1.0), form.round(-1.0)):
                    addends = other ^ factor & form.sign, args[2]
                    return compute(core, call._replace(node="fadd"), addends)
        case "fmad":
            product = compute(core, call._replace(node="fmul"), args[:2])
            return compute(core, call._replace(node="fadd"), (product, args[2]))
    nan = core.nan(call.result)
    if node == "fcanonicalize":
        return z3.If(is_nan(form, args[0]), nan, args[0])
    if node in _ROUNDINGS:
        return z3.If(is_nan(form, args[0]), nan, _integral(form, node, args[0]))
    if node in ("fminnum", "fmaxnum", "fminimum", "fmaximum"):
        return _extreme(form, node, nan, *args)
    # z3 would spell out a double's remainder in integers of two thousand bits.
    if node in _TRANSCENDENTAL or (node == "frem" and form.bits > 32):
        core.gaps.append(f"`{node}` has no exact meaning")
        return _unknown(core, call, args)
    if core.abstract and node in _ARITHMETIC:
        core.abstracted = True
        found = _unknown(core, call, args)
        found = _by_power_of_two(core, call, args, found) if node == "fdiv" else found
        core.rounded[found.get_id()] = found, call, args
        return found
    value = _float(form, args[0])
    if node in _ARITHMETIC:
        value = _ARITHMETIC[node](z3.RNE(), *(_float(form, arg) for arg in args))
    elif node == "fldexp":
        value = _scaled(form, value, args[1])
    if node in ("fpextend", "fpround", "fldexp"):
        value = z3.fpFPToFP(z3.RNE(), value, z3.FPSort(*FORMATS[call.result][:2]))
    found = z3.If(z3.fpIsNaN(value), nan, z3.fpToIEEEBV(value))
    if (call.operands[0], call.result) == ("f32", "f16") and args[0].get_id() in core.rounded:
        return _rounded_twice(core, *core.rounded[args[0].get_id()][1:], found)
    return found


def _by_power_of_two(core: Symbolic, call: Call, args: Sequence[Term], otherwise: Term) -> Term:
    """A quotient is a product wherever the divisor's reciprocal is exact."""
    form = FORMATS[call.result]
    size, mirror = args[1] & form.sign - 1, 2 * form.bias * form.smallest_normal
    exact = z3.And(size & form.smallest_normal - 1 == 0, size > 0, size < mirror)
    reciprocal = mirror - size | args[1] & form.sign
    product = _unknown(core, call._replace(node="fmul"), (args[0], reciprocal))
    return z3.If(exact, product, otherwise)


def _rounded_twice(core: Symbolic, call: Call, args: Sequence[Term], otherwise: Term) -> Term:
    """Arithmetic on halves may go by way of floats, which have twice their digits and two more."""
    if call.node in ("fma", "frem"):
        return otherwise
    single, half = FORMATS["f32"], z3.FPSort(*FORMATS["f16"][:2])
    halves = [z3.fpFPToFP(z3.RNE(), _float(single, arg), half) for arg in args]
    widened = (z3.fpFPToFP(z3.RNE(), each, z3.Float32()) for each in halves)
    exact = [wide == _float(single, arg) for wide, arg in zip(widened, args, strict=True)]
    narrow = [z3.If(z3.fpIsNaN(each), core.nan("f16"), z3.fpToIEEEBV(each)) for each in halves]
    direct = compute(core, Call(call.node, "f16", ("f16",) * len(args)), narrow)
    return z3.If(z3.And(*exact), direct, otherwise)


def _unknown(core: Symbolic, call: Call, args: Sequence[Term]) -> Term:
    """Any function that ignores NaN payloads, commutes and treats signs as IEEE's does."""
    form, node = FORMATS[call.result], call.node
    invalid = z3.Or(*(is_nan(form, arg) for arg in args)) if node != "fpow" else False
    args, sign = list(args), z3.BitVecVal(0, form.bits)
    if node in ("fmul", "fdiv", "fma"):
        sign = (args[0] ^ args[1]) & form.sign
        args[:2] = (arg & form.sign - 1 for arg in args[:2])
        if node == "fma":
            args, sign = [*args, sign], z3.BitVecVal(0, form.bits)
    result = core.unknown((node, form), args, form.bits, node in ("fadd", "fmul", "fma"))
    return z3.If(z3.Or(invalid, is_nan(form, result)), core.nan(call.result), result ^ sign)


def _compare(form: FloatFormat, condition: str, a: Term, b: Term) -> z3.BoolRef:
    ordered = condition == "o"
    if condition not in ("o", "uo"):
        ordered = _RELATIONS[condition[1:]](_float(form, a), _float(form, b))
    return z3.If(z3.Or(is_nan(form, a), is_nan(form, b)), condition[0] == "u", ordered)


def _extreme(form: FloatFormat, node: str, nan: Term, a: Term, b: Term) -> Term:
    # With the size of a negative number inverted, bits are in order, and -0 is below +0.
    below = z3.If(a < 0, a ^ form.sign - 1, a) < z3.If(b < 0, b ^ form.sign - 1, b)
    found = z3.If(below, a, b) if node in ("fminnum", "fminimum") else z3.If(below, b, a)
    if node in ("fminimum", "fmaximum"):
        return z3.If(z3.Or(is_nan(form, a), is_nan(form, b)), nan, found)
    return z3.If(is_nan(form, a), z3.If(is_nan(form, b), nan, b), z3.If(is_nan(form, b), a, found))


def _integral(form: FloatFormat, node: str, bits: Term) -> Term:
    """On the bits themselves, which z3 decides far sooner than its own rounding."""
    size, one = bits & form.sign - 1, form.round(1.0)
    exponent = z3.LShR(size, form.precision - 1) - form.bias
    fraction = z3.LShR(z3.BitVecVal(form.smallest_normal - 1, form.bits), exponent)
    small = size < one
    down = z3.If(small, 0, size & ~fraction)
    step = z3.If(small, one, fraction + 1)
    rest, half = size - down, z3.If(small, form.round(0.5), z3.LShR(step, 1))
    odd = z3.And(z3.Not(small), z3.Or(exponent == 0, down & step != 0))
    grows = {"ffloor": bits < 0, "fceil": bits >= 0, "ftrunc": False, "fround": rest >= half}.get(
        node, z3.Or(rest > half, z3.And(rest == half, odd))
    )
    return z3.If(z3.And(rest != 0, grows), down + step, down) | bits & form.sign


def _is_in_class(form: FloatFormat, bits: Term, mask: Term) -> z3.BoolRef:
    value, quiet = _float(form, bits), bits & form.smallest_normal >> 1 != 0
    kinds = [z3.fpIsZero(value), z3.fpIsSubnormal(value), z3.fpIsNormal(value), z3.fpIsInf(value)]
    classes = [z3.And(z3.fpIsNaN(value), each) for each in (z3.Not(quiet), quiet)]
    classes += [z3.And(bits < 0, kind) for kind in reversed(kinds)]
    classes += [z3.And(bits >= 0, kind) for kind in kinds]
    return z3.Or(*(z3.And(mask & 1 << at != 0, test) for at, test in enumerate(classes)))


def _scaled(form: FloatFormat, value: z3.FPRef, power: Term) -> z3.FPRef:
    """`value` times two to a power, exactly, in a format with a wider exponent."""
    wide, limit = FloatFormat(form.exponent + 3, form.precision), 2 << form.exponent
    power = resize(power, max(power.size(), 32), True)
    power = z3.If(power > limit, limit, z3.If(power < -limit, -limit, power))
    factor = _float(wide, resize(power + wide.bias, wide.bits) << wide.precision - 1)
    return z3.fpMul(z3.RNE(), z3.fpFPToFP(z3.RNE(), value, z3.FPSort(*wide[:2])), factor)


def _is_signed(call: Call) -> bool:
    return call.node in ("fp_to_sint", "fp_to_sint_sat")


def _magnitude(call: Call, bits: Term) -> tuple[Term, z3.BoolRef]:
    """A float's size without its fraction, and whether that is too long for the result."""
    form, size = FORMATS[call.operands[0]], width(call.result)
    room = size + form.bits + 16
    exponent = resize(z3.Extract(form.bits - 2, form.precision - 1, bits), room) - form.bias
    significand = resize(resize(bits, form.precision - 1), room) | form.smallest_normal
    whole = z3.If(exponent < 0, 0, z3.LShR(significand << exponent, form.precision - 1))
    return resize(whole, size), z3.Or(exponent >= size, exponent > form.bias)


def fits(call: Call, bits: Term) -> z3.BoolRef:
    """Whether a float, less its fraction, is in the range of the integer result."""
    whole, too_long = _magnitude(call, bits)
    half = 1 << whole.size() - 1
    if _is_signed(call):
        return z3.And(z3.Not(too_long), z3.If(bits < 0, z3.ULE(whole, half), z3.ULT(whole, half)))
    return z3.And(z3.Not(too_long), z3.Or(bits >= 0, whole == 0))


def _to_integer(call: Call, bits: Term) -> Term:
    whole, size = _magnitude(call, bits)[0], width(call.result)
    least = z3.BitVecVal(_is_signed(call) << size - 1, size)
    limit = z3.If(is_nan(FORMATS[call.operands[0]], bits), 0, z3.If(bits < 0, least, ~least))
    return z3.If(fits(call, bits), z3.If(bits < 0, -whole, whole), limit)
