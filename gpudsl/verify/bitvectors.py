"""The back end in z3's bit-vectors, in which costly operations may be unknown functions."""

from __future__ import annotations

import operator
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import TypeAlias

import z3

from gpudsl.model.floats import FORMATS, FloatFormat
from gpudsl.model.types import width
from gpudsl.semantics.words import Backend, Comparison, Primitive, ScalarCall

Term: TypeAlias = z3.BitVecRef

_CHEAP: Mapping[str, Callable[[Term, Term], Term]] = {
    "add": operator.add, "sub": operator.sub, "and": operator.and_, "or": operator.or_,
    "xor": operator.xor, "shl": operator.lshift, "srl": z3.LShR, "sra": operator.rshift,
}  # fmt: skip
_COSTLY: Mapping[str, Callable[[Term, Term], Term]] = {
    "mul": operator.mul, "udiv": z3.UDiv, "urem": z3.URem, "sdiv": operator.truediv,
    "srem": z3.SRem,
}  # fmt: skip
_COMPARISONS = {"eq": operator.eq, "ult": z3.ULT, "slt": operator.lt}


def resize(term: Term, size: int, is_signed: bool = False) -> Term:
    spare = size - term.size()
    if spare > 0:
        return (z3.SignExt if is_signed else z3.ZeroExt)(spare, term)
    return z3.Extract(size - 1, 0, term) if spare else term


@lru_cache(maxsize=4096)
def number(value: int, size: int) -> Term:
    """Kept, since making a term through z3's Python takes longer than most proofs' solving."""
    return z3.BitVecVal(value, size)


def bit(condition: z3.BoolRef, size: int = 1) -> Term:
    return z3.If(condition, number(1, size), number(0, size))


def bit_length(term: Term) -> Term:
    length = z3.BitVecVal(0, term.size())
    for at in range(term.size()):
        length = z3.If(z3.Extract(at, at, term) == 1, at + 1, length)
    return length


def count_ones(term: Term) -> Term:
    """By halves, as targets expand it, so that both sides share their sums."""
    size = term.size()
    if size == 1:
        return term
    low, high = (resize(count_ones(half), size.bit_length()) for half in _halves(term))
    return resize(low + high, size)


def is_nan(form: FloatFormat, bits: Term) -> z3.BoolRef:
    return z3.UGT(bits & form.sign - 1, form.infinity)


def _halves(whole: Term) -> tuple[Term, Term]:
    half = whole.size() // 2
    return z3.Extract(half - 1, 0, whole), z3.Extract(whole.size() - 1, half, whole)


def _folded(result: Term, *operands: Term) -> Term:
    """A constant if the operands are, so that `known` sees it."""
    return z3.simplify(result) if all(isinstance(x, z3.BitVecNumRef) for x in operands) else result


class BitVectorBackend(Backend[Term]):
    """With `abstract`, products, quotients and rounded arithmetic are unknown functions that obey
    a few laws. What is proved so is proved for the real ones too, and far sooner.
    """

    def __init__(self, abstract: bool) -> None:
        self.abstract = abstract
        self.abstracted = False
        self.axioms: list[z3.BoolRef] = []
        self.gaps: list[str] = []
        """Why a counterexample may be none: what stood for something without an exact meaning."""
        self.nans: dict[str, Term] = {}
        self.rounded: dict[int, tuple[Term, ScalarCall, Sequence[Term]]] = {}
        """The operation behind each unknown float, by z3's number for its term."""
        self._calls: dict[object, list[tuple[Sequence[Term], Term]]] = {}

    def constant(self, value: int, size: int) -> Term:
        return number(value, size)

    def known(self, bits: Term) -> int | None:
        return int(bits.as_long()) if isinstance(bits, z3.BitVecNumRef) else None

    def slice(self, bits: Term, low: int, size: int) -> Term:
        return z3.simplify(z3.Extract(low + size - 1, low, bits))

    def join(self, parts: Sequence[tuple[Term, int]]) -> Term:
        terms = [bits for bits, _ in reversed(parts)]
        return z3.simplify(z3.Concat(*terms) if len(terms) > 1 else terms[0])

    def resize(self, bits: Term, size: int, to: int, is_signed: bool) -> Term:
        return _folded(resize(bits, to, is_signed), bits)

    def binary(self, op: Primitive, a: Term, b: Term, size: int) -> Term:
        if op in ("mulhu", "mulhs"):
            wide = (resize(each, 2 * size, op == "mulhs") for each in (a, b))
            return _folded(_halves(self._costly("mul", *wide))[1], a, b)
        return _folded(_CHEAP[op](a, b) if op in _CHEAP else self._costly(op, a, b), a, b)

    def compare(self, op: Comparison, a: Term, b: Term, size: int) -> Term:
        return _folded(bit(_COMPARISONS[op](a, b)), a, b)

    def select(self, condition: Term, yes: Term, no: Term) -> Term:
        if (known := self.known(condition)) is not None:
            return yes if known else no
        return z3.If(condition == number(1, 1), yes, no)

    def count_ones(self, bits: Term) -> Term:
        return _folded(count_ones(bits), bits)

    def bit_length(self, bits: Term) -> Term:
        return _folded(bit_length(bits), bits)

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
            self.axioms.append(is_nan(FORMATS[type_name], self.nans[type_name]))
        return self.nans[type_name]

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
