"""Atomic accesses: monotonic nodes between fences, or loops of compare-and-swap."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from gpudsl.importers.llvmir.ir import Unsupported
from gpudsl.importers.llvmir.memory import Place
from gpudsl.importers.llvmir.scalars import DagBuilder, Scalar, facts_of
from gpudsl.model.trees import Fact

MONOTONIC, ACQUIRE, RELEASE, ACQ_REL, SEQ_CST = 2, 4, 5, 6, 7
ORDERINGS = {"acquire": ACQUIRE, "release": RELEASE, "acq_rel": ACQ_REL, "seq_cst": SEQ_CST}

UPDATES: dict[str, Callable[[Scalar, Scalar], Scalar]] = {
    "xchg": lambda old, x: x,
    "nand": lambda old, x: ~(old & x),
    "uinc_wrap": lambda old, x: old.test("uge", x).choose(old.like(0), old + 1),
    "udec_wrap": lambda old, x: (old.test("eq", 0) | old.test("ugt", x)).choose(x, old - 1),
    "usub_cond": lambda old, x: old.test("uge", x).choose(old - x, old),
}
"""What each `atomicrmw` stores, where that is not one node."""
_NODES = {
    "min": "smin", "max": "smax", "fmin": "fminnum", "fmax": "fmaxnum", "usub_sat": "usubsat",
    "fminimumnum": "fminnum", "fmaximumnum": "fmaxnum",
}  # fmt: skip


def updated(operation: str, old: Scalar, value: Scalar) -> Scalar:
    if operation in UPDATES:
        return UPDATES[operation](old, value)
    return old.op(_NODES.get(operation, operation), value)


class _Word(NamedTuple):
    """The word that holds a value which is too narrow to be swapped alone."""

    place: Place
    type: str
    shift: Scalar | None

    def read(self, word: Scalar, like: Scalar) -> Scalar:
        moved = word if self.shift is None else word >> self.shift
        return moved.to(f"i{like.bits}").cast(like.type)

    def write(self, word: Scalar, value: Scalar) -> Scalar:
        if self.shift is None:
            return value.as_integer()
        kept = word & ~(word.like((1 << value.bits) - 1) << self.shift)
        return kept | value.as_integer().to(self.type) << self.shift


class Atomics:
    """One atomic instruction. Call `before`, an access, then `after`."""

    def __init__(self, builder: DagBuilder, words: Sequence[str], scope: int) -> None:
        self._builder, self._scope = builder, scope
        self._orderings = {ORDERINGS[word] for word in words if word in ORDERINGS}

    def fence(self, ordering: int | None = None) -> None:
        """A stronger ordering or a wider scope serves where the target lacks this one."""
        wanted = ordering or max(self._orderings)
        choices = [
            facts_of(ordering=strength, scope=scope)
            for scope in (self._scope, 0)
            for strength in (wanted, max(wanted, ACQ_REL), SEQ_CST)
        ]
        fitting = (f for f in choices if self._builder.supports("atomic_fence", "", facts=f))
        self._builder.effect("atomic_fence", facts=next(fitting, choices[0]))

    def before(self) -> None:
        if self._orderings & {RELEASE, ACQ_REL, SEQ_CST}:
            self.fence(SEQ_CST if SEQ_CST in self._orderings else RELEASE)

    def after(self) -> None:
        if self._orderings & {ACQUIRE, ACQ_REL, SEQ_CST}:
            self.fence(ACQUIRE)

    def _facts(
        self, place: Place, node: str, result: str, *args: Scalar
    ) -> tuple[Fact, ...] | None:
        """The facts under which the target has this node."""
        for scope in (self._scope, 0):
            facts = facts_of(address_space=place.space, ordering=MONOTONIC, scope=scope)
            if self._builder.supports(node, result, *args, facts=facts):
                return facts
        return None

    def load(self, place: Place, type_name: str) -> Scalar | None:
        """None where the target has no such node."""
        if facts := self._facts(place, "atomic_load", type_name, place.address):
            return self._builder.node("atomic_load", type_name, place.address, facts=facts)
        return None

    def store(self, place: Place, value: Scalar) -> bool:
        if facts := self._facts(place, "atomic_store", "", value, place.address):
            self._builder.effect("atomic_store", value, place.address, facts=facts)
        return facts is not None

    def update(self, operation: str, place: Place, value: Scalar) -> Scalar:
        builder = self._builder
        forms = [(f"atomic_load_{operation}", value)]
        if operation == "xchg":
            forms = [("atomic_swap", value), ("atomic_swap", value.as_integer())]
        elif operation == "sub":
            forms.append(("atomic_load_add", -value))
        elif operation == "fsub":
            forms.append(("atomic_load_fadd", -value))
        for node, operand in forms:
            known = node in builder.dag.support.selector.model.node_named
            if known and (facts := self._facts(place, node, operand.type, place.address, operand)):
                found = builder.node(node, operand.type, place.address, operand, facts=facts)
                return found.cast(value.type)
        word = self._word(place, value)
        (guess,) = loop = builder.loop(self._first_guess(word))
        old = word.read(guess, value)
        seen = self._swap(word.place, guess, word.write(guess, updated(operation, old, value)))
        loop.proceed_if(seen.test("ne", guess))
        loop.repeat(seen)
        return old

    def compare_and_swap(self, place: Place, expected: Scalar, value: Scalar) -> Scalar:
        """The old value."""
        word = self._word(place, value)
        if word.shift is None:
            return self._swap(place, expected, value)
        (around,) = loop = self._builder.loop(self._first_guess(word))
        guess = word.write(around, expected)
        seen = self._swap(word.place, guess, word.write(around, value))
        old = word.read(seen, value)
        # It failed for its neighbours' sake, and is tried again.
        loop.proceed_if(seen.test("ne", guess) & old.test("eq", expected))
        loop.repeat(seen)
        return old

    def _word(self, place: Place, value: Scalar) -> _Word:
        if place.align * 8 < value.bits:
            raise Unsupported("an atomic access must be aligned to its size")
        if value.bits >= 32:
            return _Word(place, f"i{value.bits}", None)
        aligned = place._replace(address=place.address & -4, align=4)
        return _Word(aligned, "i32", (place.address.to("i32") & 3) << 3)

    def _first_guess(self, word: _Word) -> Scalar:
        return self._builder.node("load", word.type, word.place.address, facts=word.place.facts)

    def _swap(self, place: Place, expected: Scalar, value: Scalar) -> Scalar:
        args = place.address, expected, value
        facts = self._facts(place, "atomic_cmp_swap", value.type, *args)
        plain = facts_of(address_space=place.space, ordering=MONOTONIC, scope=self._scope)
        return self._builder.node("atomic_cmp_swap", value.type, *args, facts=facts or plain)
