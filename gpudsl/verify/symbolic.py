"""What each standard scalar node computes, as z3 bit-vectors and IEEE floats."""

from __future__ import annotations

import operator
from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias

import z3

from gpudsl.model.expr import Expr, fields_of
from gpudsl.model.floats import FORMATS
from gpudsl.model.target import Model
from gpudsl.model.trees import Apply, Physical, Token
from gpudsl.model.types import type_info, width
from gpudsl.semantics.interpreter import Bits, Call, Interpreter
from gpudsl.verify import symbolic_floats
from gpudsl.verify.symbolic_expr import bit, resize, translate

Term: TypeAlias = z3.BitVecRef


def _pick(test: Callable[[Term, Term], z3.BoolRef]) -> Callable[[Term, Term], Term]:
    return lambda a, b: z3.If(test(a, b), a, b)


def _halves(whole: Term) -> tuple[Term, Term]:
    half = whole.size() // 2
    return z3.Extract(half - 1, 0, whole), z3.Extract(2 * half - 1, half, whole)


def _checked(sign: int, is_signed: bool) -> Callable[..., tuple[Term, Term]]:
    """A sum or a difference, and whether it overflows."""

    def checked(first: Term, *rest: Term) -> tuple[Term, Term]:
        size = first.size()
        exact = resize(first, size + 2, is_signed)
        for other in rest:
            exact += sign * resize(other, size + 2, is_signed)
        cut = resize(exact, size)
        return cut, bit(resize(cut, size + 2, is_signed) != exact)

    return checked


def _saturating(sign: int, is_signed: bool) -> Callable[[Term, Term], Term]:
    def saturating(a: Term, b: Term) -> Term:
        cut, overflow = _checked(sign, is_signed)(a, b)
        largest = (1 << a.size() - 1) - 1
        limit = (a >> a.size() - 1) ^ largest if is_signed else -(sign > 0)
        return z3.If(overflow == 1, limit, cut)

    return saturating


def _shift(how: Callable[[Term, Term], Term], is_signed: bool) -> Callable[[Term, Term], Term]:
    def shift(a: Term, count: Term) -> Term:
        size = max(a.size(), count.size())
        return resize(how(resize(a, size, is_signed), resize(count, size)), a.size())

    return shift


def _funnel(high: Term, low: Term, count: Term, left: bool) -> Term:
    size = high.size()
    count = resize(z3.URem(resize(count, max(count.size(), size) + 1), size), 2 * size)
    both = z3.Concat(high, low)
    return _halves(both << count)[1] if left else _halves(z3.LShR(both, count))[0]


def _pieces(a: Term, size: int) -> list[Term]:
    return [z3.Extract(min(at + size, a.size()) - 1, at, a) for at in range(0, a.size(), size)]


def _concat(parts: Sequence[Term]) -> Term:
    return z3.Concat(*parts) if len(parts) > 1 else parts[0]


def _zeros_before(bits: Sequence[Term]) -> Term:
    count = z3.BitVecVal(len(bits), len(bits))
    for index in reversed(range(len(bits))):
        count = z3.If(bits[index] == 1, index, count)
    return count


def _population(a: Term) -> Term:
    """By halves, as targets expand it, so that both sides share their sums."""
    size = a.size()
    if size == 1:
        return a
    halves = _pieces(a, (size + 1) // 2)
    low, high = (resize(_population(half), size.bit_length()) for half in halves)
    return resize(low + high, size)


def _sign(a: Term) -> int:
    return 1 << int(a.size()) - 1


_INTEGER: Mapping[str, Callable[..., Term | tuple[Term, Term]]] = {
    "add": operator.add,
    "sub": operator.sub,
    "and": operator.and_,
    "or": operator.or_,
    "xor": operator.xor,
    "smin": _pick(operator.lt),
    "smax": _pick(operator.gt),
    "umin": _pick(z3.ULT),
    "umax": _pick(z3.UGT),
    "abs": lambda a: z3.If(a < 0, -a, a),
    **dict.fromkeys(("uaddo", "uaddo_carry"), _checked(1, False)),
    **dict.fromkeys(("usubo", "usubo_carry"), _checked(-1, False)),
    "saddo": _checked(1, True),
    "ssubo": _checked(-1, True),
    "uaddsat": _saturating(1, False),
    "usubsat": _saturating(-1, False),
    "saddsat": _saturating(1, True),
    "ssubsat": _saturating(-1, True),
    "shl": _shift(operator.lshift, False),
    "srl": _shift(z3.LShR, False),
    "sra": _shift(operator.rshift, True),
    "rotl": lambda a, count: _funnel(a, a, count, left=True),
    "rotr": lambda a, count: _funnel(a, a, count, left=False),
    "fshl": lambda a, b, count: _funnel(a, b, count, left=True),
    "fshr": lambda a, b, count: _funnel(a, b, count, left=False),
    "ctpop": _population,
    **dict.fromkeys(("ctlz", "ctlz_zero_undef"), lambda a: _zeros_before(_pieces(a, 1)[::-1])),
    **dict.fromkeys(("cttz", "cttz_zero_undef"), lambda a: _zeros_before(_pieces(a, 1))),
    "bswap": lambda a: _concat(_pieces(a, 8)),
    "bitreverse": lambda a: _concat(_pieces(a, 1)),
    "select": lambda test, a, b: z3.If(test == 1, a, b),
    "fneg": lambda a: a ^ _sign(a),
    "fabs": lambda a: a & _sign(a) - 1,
    "fcopysign": lambda a, b: a & _sign(a) - 1 | b & _sign(a),
}
_COSTLY: Mapping[str, Callable[[Term, Term], Term]] = {
    "mul": operator.mul,
    "udiv": z3.UDiv,
    "urem": z3.URem,
    "sdiv": operator.truediv,
    "srem": z3.SRem,
}
_COMPARISONS: Mapping[str, Callable[[Term, Term], z3.BoolRef]] = {
    "seteq": operator.eq, "setne": operator.ne, "setlt": operator.lt, "setle": operator.le,
    "setgt": operator.gt, "setge": operator.ge, "setult": z3.ULT, "setule": z3.ULE,
    "setugt": z3.UGT, "setuge": z3.UGE,
}  # fmt: skip


class Symbolic(Interpreter[Term]):
    """Bits as z3 terms.

    With `abstract`, products, quotients and rounded arithmetic are unknown functions that obey a
    few laws. What is proved so is proved for the real ones too, and far sooner.
    """

    def __init__(self, model: Model, features: frozenset[str], abstract: bool = False) -> None:
        super().__init__(model, features)
        self.abstract = abstract
        self.abstracted = False
        self.axioms: list[z3.BoolRef] = []
        self.demands: list[tuple[Term, str]] = []
        self.gaps: list[str] = []
        """Why a counterexample may be none: what stood for something without an exact meaning."""
        self.nans: dict[str, Term] = {}
        self.rounded: dict[int, tuple[Term, Call, Sequence[Term]]] = {}
        """The operation behind each unknown float, by z3's number for its term."""
        self._calls: dict[object, list[tuple[Sequence[Term], Term]]] = {}

    def constant(self, value: int, size: int) -> Term:
        return z3.BitVecVal(value, size)

    def known(self, bits: Term) -> int | None:
        return int(bits.as_long()) if isinstance(bits, z3.BitVecNumRef) else None

    def slice(self, bits: Term, low: int, size: int) -> Term:
        return z3.simplify(z3.Extract(low + size - 1, low, bits))

    def join(self, parts: Sequence[tuple[Term, int]]) -> Term:
        return z3.simplify(_concat([bits for bits, _ in reversed(parts)]))

    def compute(self, expr: Expr, names: Mapping[str, Bits[Term]], size: int) -> Term:
        if all(self.known(names[name].bits) is not None for name in fields_of(expr)):
            return super().compute(expr, names, size)
        return z3.simplify(resize(translate(expr, names, self.features), size, True))

    def demand(self, condition: Term, reason: str) -> None:
        if self.known(condition) != 1:
            self.demands.append((condition, reason))

    def opaque(self, tree: Apply | Physical, args: Sequence[Bits[Term]]) -> Sequence[Term]:
        if isinstance(tree, Physical):
            self.gaps.append(f"register {tree.register} has no known value")
            return [self.unknown(tree, (), width(tree.type))]
        self.gaps.append(f"`{tree.node}` has no meaning")
        tokens = tuple(arg for arg in tree.args if isinstance(arg, Token))
        key = tree.node, tree.types, tokens, tuple(arg.type for arg in args)
        bits = [arg.bits for arg in args]
        sizes = map(width, tree.types or ("i64",))
        return [self.unknown((key, index), bits, size) for index, size in enumerate(sizes)]

    def unknown(self, key: object, args: Sequence[Term], size: int, swaps: bool = False) -> Term:
        """A function of which nothing is known but whether its first two operands may swap."""
        args = [z3.simplify(arg) for arg in args]
        orders = [args, [args[1], args[0], *args[2:]]] if swaps else [args]
        earlier = self._calls.setdefault(key, [])
        for before, result in earlier:
            if any(all(map(z3.eq, order, before)) for order in orders):
                return result
        fresh = z3.FreshConst(z3.BitVecSort(size))
        for before, result in earlier:
            same = [z3.And(*map(operator.eq, order, before)) for order in orders]
            self.axioms.append(z3.Implies(z3.Or(*same), fresh == result))
        earlier.append((args, fresh))
        return fresh

    def nan(self, type_name: str) -> Term:
        """The NaN that arithmetic yields. A proof holds whichever it is."""
        if type_name not in self.nans:
            self.nans[type_name] = z3.BitVec(f"NaN of {type_name}", width(type_name))
            self.axioms.append(symbolic_floats.is_nan(FORMATS[type_name], self.nans[type_name]))
        return self.nans[type_name]

    def scalar(self, call: Call, args: Sequence[Term]) -> tuple[Term, ...]:
        found = self._scalar(call, args)
        results = found if isinstance(found, tuple) else (found,)
        if all(isinstance(arg, z3.BitVecNumRef) for arg in args):
            return tuple(map(z3.simplify, results))
        return results

    def _scalar(self, call: Call, args: Sequence[Term]) -> Term | tuple[Term, Term]:
        node, size = call.node, width(call.result)
        if node in _INTEGER:
            return _INTEGER[node](*args)
        if node in _COSTLY:
            return self._costly(node, *args)
        match node:
            case "zext" | "sext" | "trunc":
                return resize(args[0], size, node == "sext")
            case "sext_inreg":
                return resize(resize(args[0], width(type_info(call.token).element)), size, True)
            case "mulhu" | "mulhs" | "umullohi" | "smullohi":
                wide = (resize(arg, 2 * size, node in ("mulhs", "smullohi")) for arg in args)
                high = _halves(self._costly("mul", *wide))[1]
                return high if node in ("mulhu", "mulhs") else (self._costly("mul", *args), high)
            case "setcc" if call.operands[0] not in FORMATS:
                return bit(_COMPARISONS[call.token](*args))
        return symbolic_floats.compute(self, call, args)

    def _costly(self, node: str, a: Term, b: Term) -> Term:
        a, b, size = z3.simplify(a), z3.simplify(b), a.size()
        if not self.abstract or self.known(a) is not None or self.known(b) is not None:
            return _COSTLY[node](a, b)
        self.abstracted = True
        if node != "mul":
            return self.unknown((node, size), (a, b), size)
        if size <= 8 or size % 2:
            return self._product(node, a, b, size)
        a, b = sorted((a, b), key=hash)  # so that a commuted product is the very same term
        (a_low, a_high), (b_low, b_high) = _halves(a), _halves(b)
        if size <= 32:
            high = self._product("upper half", a, b, size // 2)
        else:  # by long multiplication, as targets expand it
            high = self._product("carried", a_low, b_low, size // 2)
            high += self._costly(node, a_low, b_high) + self._costly(node, a_high, b_low)
        return z3.Concat(high, self._costly(node, a_low, b_low))

    def _product(self, part: str, a: Term, b: Term, size: int) -> Term:
        """Some bits of a product: any function that commutes, and is 0 of 0."""
        unknown = self.unknown((part, a.size()), (a, b), size, swaps=True)
        return z3.If(z3.Or(a == 0, b == 0), 0, unknown)

    def undefined_if(self, call: Call, args: Sequence[Term]) -> Term | None:
        size = width(call.result)
        match call.node:
            case "shl" | "srl" | "sra":
                when = z3.UGE(resize(args[1], max(args[1].size(), 16)), size)
            case "udiv" | "urem":
                when = args[1] == 0
            case "sdiv" | "srem":
                when = z3.Or(args[1] == 0, z3.And(args[0] == 1 << size - 1, args[1] == -1))
            case "ctlz_zero_undef" | "cttz_zero_undef":
                when = args[0] == 0
            case "fp_to_sint" | "fp_to_uint":
                when = z3.Not(symbolic_floats.fits(call, args[0]))
            case _:
                return None
        return z3.simplify(bit(when))
