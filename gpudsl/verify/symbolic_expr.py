"""An `Expr` as a signed z3 bit-vector that is wide enough never to overflow."""

from __future__ import annotations

import operator
from collections.abc import Mapping

import z3

from gpudsl.model.expr import Expr, Op
from gpudsl.model.types import type_info
from gpudsl.semantics.interpreter import Bits

_BITWISE = {"and": operator.and_, "or": operator.or_, "xor": operator.xor}
_RELATIONS = {"eq": operator.eq, "ne": operator.ne, "lt": operator.lt, "le": operator.le}


def resize(term: z3.BitVecRef, size: int, is_signed: bool = False) -> z3.BitVecRef:
    spare = size - term.size()
    if spare > 0:
        return (z3.SignExt if is_signed else z3.ZeroExt)(spare, term)
    return z3.Extract(size - 1, 0, term) if spare else term


def bit(condition: z3.BoolRef, size: int = 1) -> z3.BitVecRef:
    return z3.If(condition, z3.BitVecVal(1, size), z3.BitVecVal(0, size))


def translate(
    expr: Expr, names: Mapping[str, Bits[z3.BitVecRef]], features: frozenset[str]
) -> z3.BitVecRef:
    if isinstance(expr, int):
        return z3.BitVecVal(int(expr), expr.bit_length() + 1)
    if isinstance(expr, str):
        term, info = names[expr].bits, type_info(names[expr].type)
        return term if info.kind == "int" and info.bits != 1 else z3.ZeroExt(1, term)
    if expr.op == "feature":
        return z3.BitVecVal(int(expr.args[0] in features), 2)
    return _operate(expr, [translate(arg, names, features) for arg in expr.args])


def _operate(expr: Op, terms: list[z3.BitVecRef]) -> z3.BitVecRef:
    sizes = [term.size() for term in terms]

    def widened(size: int) -> list[z3.BitVecRef]:
        return [resize(term, size, True) for term in terms]

    if expr.op in _BITWISE:
        return _BITWISE[expr.op](*widened(max(sizes)))
    if expr.op in _RELATIONS:
        return bit(_RELATIONS[expr.op](*widened(max(sizes))), 2)
    match expr.op, expr.args:
        case "not", _:
            return ~terms[0]
        case "mul", _:
            return operator.mul(*widened(sum(sizes)))
        case "shl", (_, int(count)) if 0 < count <= 128:
            return z3.Concat(terms[0], z3.BitVecVal(0, count))
        case (("shl" | "shr"), _):
            a, b = widened(max(sizes[0] + 128 * (expr.op == "shl"), sizes[1], 9))
            return z3.If(z3.ULE(b, 128), a << b if expr.op == "shl" else a >> b, 0)
        case "slice", (_, int(high), int(low)):
            return z3.ZeroExt(1, z3.Extract(high, low, resize(terms[0], high + 1, True)))
        case "popcount", _:
            a = resize(terms[0], 64, True)
            return z3.Sum([z3.ZeroExt(7, z3.Extract(at, at, a)) for at in range(64)])
        case "bit_length", _:
            size, length = z3.If(terms[0] < 0, -terms[0], terms[0]), z3.BitVecVal(0, 16)
            for at in range(sizes[0]):
                length = z3.If(z3.Extract(at, at, size) == 1, at + 1, length)
            return length
        case "if", _:
            return z3.If(terms[0] != 0, *widened(max(sizes[1:]))[1:])
        case "table", _:
            index, *entries = widened(max(*sizes, len(terms).bit_length() + 1))
            found = z3.BitVecVal(0, index.size())
            for at, entry in enumerate(entries):
                found = z3.If(index == at, entry, found)
            return found
    a, *rest = widened(max(sizes) + 2)
    if expr.op == "neg":
        return -a
    b = rest[0]
    if expr.op in ("add", "sub"):
        return a + b if expr.op == "add" else a - b
    # z3's `%` has the divisor's sign, as Python's has; its `/` truncates.
    return z3.If(b == 0, 0, a % b if expr.op == "mod" else (a - a % b) / b)
