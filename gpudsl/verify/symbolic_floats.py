"""Rounded arithmetic in z3, from and to bit patterns."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

import z3

from gpudsl.model.floats import FORMATS, FloatFormat
from gpudsl.semantics.words import ScalarCall
from gpudsl.verify.bitvectors import BitVectorBackend, Term, is_nan, resize

_TRANSCENDENTAL = ("fsin", "fcos", "fexp2", "flog2", "fpow")

_ROUNDINGS = {"": z3.RNE, "up": z3.RTP, "down": z3.RTN, "zero": z3.RTZ}


def _remainder(mode: z3.FPRMRef, a: z3.FPRef, b: z3.FPRef) -> z3.FPRef:
    """C's fmod from IEEE's remainder, which rounds the quotient to nearest and not down."""
    near = z3.fpRem(z3.fpAbs(a), z3.fpAbs(b))
    size = z3.If(z3.fpIsNegative(near), z3.fpAdd(mode, near, z3.fpAbs(b)), near)
    return z3.If(z3.fpIsNegative(a), z3.fpNeg(size), size)


_ARITHMETIC: Mapping[str, Callable[..., z3.FPRef]] = {
    "fadd": z3.fpAdd, "fmul": z3.fpMul, "fdiv": z3.fpDiv, "fma": z3.fpFMA, "fsqrt": z3.fpSqrt,
    "frem": _remainder,
}  # fmt: skip


def _sort(form: FloatFormat) -> z3.FPSortRef:
    return z3.FPSort(form.exponent, form.precision)


def _float(form: FloatFormat, bits: Term) -> z3.FPRef:
    return z3.fpBVToFP(bits, _sort(form))


def compute(core: BitVectorBackend, call: ScalarCall, args: Sequence[Term]) -> Term:
    node, form = call.node, FORMATS.get(call.operands[0])
    rounding = _ROUNDINGS[call.token]()
    if form is None:
        convert = z3.fpSignedToFP if node == "sint_to_fp" else z3.fpUnsignedToFP
        return z3.fpToIEEEBV(convert(rounding, args[0], _sort(FORMATS[call.result])))
    match node:
        case "fma" if (
            core.known(z3.simplify(args[2])) == form.sign and call.token != "down"
        ):  # plus -0.0
            return compute(core, call._replace(node="fmul"), args[:2])
        case "fma":
            for factor, other in (args[:2], args[1::-1]):
                known = core.known(z3.simplify(factor))
                if known in (form.round(1.0), form.round(-1.0)):
                    addends = other ^ factor & form.sign, args[2]
                    return compute(core, call._replace(node="fadd"), addends)
    nan = core.nan(call.result)
    # z3 would spell out a double's remainder in integers of two thousand bits.
    if node in _TRANSCENDENTAL or (node == "frem" and form.bits > 32):
        core.gaps.append(f"`{node}` has no exact meaning")
        return _unknown(core, call, args)
    if core.abstract and node in _ARITHMETIC:
        core.abstracted = True
        found = _unknown(core, call, args)
        found = _by_power_of_two(core, call, args, found) if node == "fdiv" else found
        if not call.token:
            core.rounded[found.get_id()] = found, call, args
        return found
    value = _float(form, args[0])
    if node in _ARITHMETIC:
        value = _ARITHMETIC[node](rounding, *(_float(form, arg) for arg in args))
    elif node == "fldexp":
        value = _scaled(form, value, args[1])
    if node in ("fpextend", "fpround", "fldexp"):
        value = z3.fpFPToFP(rounding, value, _sort(FORMATS[call.result]))
    found = z3.If(z3.fpIsNaN(value), nan, z3.fpToIEEEBV(value))
    narrows = (call.operands[0], call.result, call.token) == ("f32", "f16", "")
    if narrows and args[0].get_id() in core.rounded:
        return _rounded_twice(core, *core.rounded[args[0].get_id()][1:], found)
    return found


def _by_power_of_two(
    core: BitVectorBackend, call: ScalarCall, args: Sequence[Term], otherwise: Term
) -> Term:
    """A quotient is a product wherever the divisor's reciprocal is exact."""
    form = FORMATS[call.result]
    size, mirror = args[1] & form.sign - 1, 2 * form.bias * form.smallest_normal
    exact = z3.And(size & form.smallest_normal - 1 == 0, size > 0, size < mirror)
    reciprocal = mirror - size | args[1] & form.sign
    product = _unknown(core, call._replace(node="fmul"), (args[0], reciprocal))
    return z3.If(exact, product, otherwise)


def _rounded_twice(
    core: BitVectorBackend, call: ScalarCall, args: Sequence[Term], otherwise: Term
) -> Term:
    """Arithmetic on halves may go by way of floats, which have twice their digits and two more."""
    if call.node in ("fma", "frem"):
        return otherwise
    single, half = FORMATS["f32"], _sort(FORMATS["f16"])
    halves = [z3.fpFPToFP(z3.RNE(), _float(single, arg), half) for arg in args]
    widened = (z3.fpFPToFP(z3.RNE(), each, z3.Float32()) for each in halves)
    exact = [wide == _float(single, arg) for wide, arg in zip(widened, args, strict=True)]
    narrow = [z3.If(z3.fpIsNaN(each), core.nan("f16"), z3.fpToIEEEBV(each)) for each in halves]
    direct = compute(core, ScalarCall(call.node, "f16", ("f16",) * len(args)), narrow)
    return z3.If(z3.And(*exact), direct, otherwise)


def _unknown(core: BitVectorBackend, call: ScalarCall, args: Sequence[Term]) -> Term:
    """Any function that ignores NaN payloads, commutes and treats signs as IEEE's does."""
    form, node = FORMATS[call.result], call.node
    invalid = z3.Or(*(is_nan(form, arg) for arg in args)) if node != "fpow" else False
    args, sign = list(args), z3.BitVecVal(0, form.bits)
    if node in ("fmul", "fdiv", "fma") and call.token not in ("up", "down"):
        sign = (args[0] ^ args[1]) & form.sign
        args[:2] = (arg & form.sign - 1 for arg in args[:2])
        if node == "fma":
            args, sign = [*args, sign], z3.BitVecVal(0, form.bits)
    result = core.unknown(
        (node, form, call.token), args, form.bits, node in ("fadd", "fmul", "fma")
    )
    return z3.If(z3.Or(invalid, is_nan(form, result)), core.nan(call.result), result ^ sign)


def _scaled(form: FloatFormat, value: z3.FPRef, power: Term) -> z3.FPRef:
    """`value` times two to a power, exactly, in a format with a wider exponent."""
    wide, limit = FloatFormat(form.exponent + 3, form.precision), 2 << form.exponent
    power = resize(power, max(power.size(), 32), True)
    power = z3.If(power > limit, limit, z3.If(power < -limit, -limit, power))
    factor = _float(wide, resize(power + wide.bias, wide.bits) << wide.precision - 1)
    return z3.fpMul(z3.RNE(), z3.fpFPToFP(z3.RNE(), value, _sort(wide)), factor)
