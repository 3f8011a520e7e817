"""Atomic accesses: ordered nodes, monotonic ones between fences, or loops of compare-and-swap."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from gpudsl.frame import Function
from gpudsl.importers.llvmir.ir import IRInstruction, Type, UnheldType, Unsupported
from gpudsl.importers.llvmir.memory import Place
from gpudsl.importers.llvmir.scalars import DagBuilder, Scalar, facts_of
from gpudsl.importers.llvmir.scope import ValueScope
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
_AS_SUM = {"sub": ["add"], "fsub": ["fadd"]}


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


class _Plan(NamedTuple):
    """How an access gets its ordering: by its own facts, and by fences, where those are not 0."""

    before: int
    facts: tuple[Fact, ...]
    after: int


def lower_atomic(scope: ValueScope, instruction: IRInstruction, function: Function) -> list[Scalar]:
    opcode, operands, abi = instruction.opcode, instruction.operands, scope.context.abi
    alone, threads = instruction.scope == "singlethread", abi.scopes.get(instruction.scope, 0)
    orderings = {ORDERINGS[word] for word in instruction.words if word in ORDERINGS and not alone}
    # `cmpxchg` has one for success and one for failure.
    ordering = ACQ_REL if orderings == {ACQUIRE, RELEASE} else max(orderings, default=MONOTONIC)
    if opcode == "fence":
        _fence(scope.builder, 0 if alone else ordering, threads)
        return []
    pointer, *rest = reversed(operands) if opcode == "store" else operands
    of, values = rest[0].type if rest else instruction.type, list(map(scope.value, rest))
    if instruction.align * 8 < scope.layout.bits(of):
        raise Unsupported("an atomic access must be aligned to its size")
    access, volatile = "load" if opcode == "load" else "store", "volatile" in instruction.words
    place = scope.place(access, pointer, instruction.align, volatile)
    operation = next((word for word in instruction.words if word != "volatile"), "")
    if place.space == abi.stack_space != 0:
        return _unshared(scope, opcode, operation, place, of, values)
    atomics = _Access(scope, place, ordering, abi.scope_of(threads, place.space, function))
    if opcode == "load":
        return atomics.load(of)
    if opcode == "store":
        atomics.store(of, values[0])
        return []
    if opcode == "atomicrmw":
        return atomics.update(operation, values[0])
    old = atomics.compare_and_swap(values[0][0], values[1][0])
    return [old, old.test("eq", values[0][0])]


def _unshared(
    scope: ValueScope,
    opcode: str,
    operation: str,
    place: Place,
    of: Type,
    values: list[list[Scalar]],
) -> list[Scalar]:
    """An access to the stack, which no other thread can reach."""
    if opcode == "store":
        scope.memory.store(place, of, values[0])
        return []
    olds = scope.memory.load(place, of)
    if opcode == "cmpxchg":
        same = olds[0].test("eq", values[0][0])
        scope.memory.store(place, of, [same.choose(values[1][0], olds[0])])
        return [*olds, same]
    if opcode == "atomicrmw":
        pairs = zip(olds, values[0], strict=True)
        scope.memory.store(place, of, [updated(operation, *pair) for pair in pairs])
    return olds


def _fence(builder: DagBuilder, ordering: int, threads: int) -> None:
    """A stronger ordering or a wider scope serves where the target lacks this one."""
    if ordering:
        choices = [
            facts_of(ordering=strength, scope=scope)
            for scope in (threads, 0)
            for strength in (ordering, max(ordering, ACQ_REL), SEQ_CST)
        ]
        fitting = (facts for facts in choices if builder.supports("atomic_fence", "", facts=facts))
        builder.effect("atomic_fence", facts=next(fitting, choices[0]))


class _Access:
    """One atomic access, to a place that other threads can reach."""

    def __init__(self, scope: ValueScope, place: Place, ordering: int, threads: int) -> None:
        self._scope, self._builder = scope, scope.builder
        self._place, self._ordering, self._threads = place, ordering, threads

    def _plans(self, node: str) -> list[_Plan]:
        """The best first. The last is the one that asks least of the target."""
        ordering, place = self._ordering, self._place
        before = SEQ_CST if ordering == SEQ_CST else RELEASE * (ordering in (RELEASE, ACQ_REL))
        after = ACQUIRE * (ordering in (ACQUIRE, ACQ_REL, SEQ_CST) and node != "atomic_store")
        ways = [(before, MONOTONIC, after)]
        if self._scope.context.abi.ordered_accesses and ordering != MONOTONIC:
            ways[:0] = [(0, ordering, 0), (before, after or RELEASE, 0)]
        volatile = place.volatile and node in ("atomic_load", "atomic_store")
        return [
            _Plan(
                first,
                facts_of(address_space=place.space, ordering=own, scope=scope, volatile=volatile),
                last,
            )
            for first, own, last in ways
            for scope in (self._threads, 0)
        ]

    def _plan(self, node: str, type_name: str) -> _Plan | None:
        """None where the target has no such node for the type."""
        support, pointer = self._builder.dag.support, self._place.address.type
        results, operands = {
            "atomic_load": ((type_name,), [pointer]),
            "atomic_store": ((), [type_name, pointer]),
            "atomic_cmp_swap": ((type_name,), [pointer, type_name, type_name]),
        }.get(node, ((type_name,), [pointer, type_name]))
        if node not in support.selector.model.node_named:
            return None
        plans = self._plans(node)
        return next((p for p in plans if support(node, results, *operands, facts=p.facts)), None)

    @contextmanager
    def _fenced(self, plan: _Plan) -> Iterator[None]:
        _fence(self._builder, plan.before, self._threads)
        yield
        _fence(self._builder, plan.after, self._threads)

    def _one(self, values: Sequence[Scalar]) -> Scalar:
        """A vector as one integer."""
        bits = sum(value.bits for value in values)
        return values[0] if len(values) == 1 else self._builder.regroup(values, [f"i{bits}"])[0]

    def _moved_as(self, node: str, of: Type) -> tuple[str, _Plan, bool]:
        """The type and plan of a load or a store, and whether it is done as a volatile one.

        That is atomic too, as long as it is not split.
        """
        types, integer = self._scope.types(of), f"i{self._scope.layout.bits(of)}"
        for name in (*types[: len(types) == 1], integer):
            if plan := self._plan(node, name):
                return name, plan, False
        return integer, self._plans(node)[-2], len(self._builder.form(integer)) < 2

    def load(self, of: Type) -> list[Scalar]:
        builder, place = self._builder, self._place
        name, plan, plain = self._moved_as("atomic_load", of)
        with self._fenced(plan):
            if plain:
                found = self._scope.memory.load(place._replace(volatile=True), Type("scalar", name))
            else:
                found = [self._node("atomic_load", name, plan, place)]
        return builder.regroup(found, self._scope.types(of))

    def store(self, of: Type, values: Sequence[Scalar]) -> None:
        builder, place = self._builder, self._place
        name, plan, plain = self._moved_as("atomic_store", of)
        value = self._one(values).cast(name)
        with self._fenced(plan):
            if plain:
                self._scope.memory.store(
                    place._replace(volatile=True), Type("scalar", name), [value]
                )
            else:
                args = builder.whole(value), builder.tree(place.address)
                builder.dag.node("atomic_store", (), args, plan.facts)

    def _node(self, node: str, result: str, plan: _Plan, place: Place, *values: Scalar) -> Scalar:
        builder = self._builder
        args = [builder.tree(place.address), *map(builder.whole, values)]
        if builder.form(result) and not builder.dag.support.selector.classes.holding(result):
            raise UnheldType(f"an atomic access to {result} is not supported", result)
        return builder.apart(builder.dag.node(node, (result,), args, plan.facts))

    def _native(self, operation: str, values: Sequence[Scalar]) -> list[Scalar] | None:
        """An update that is one node."""
        builder, types = self._builder, [value.type for value in values]
        if operation == "xchg":
            whole = self._one(values)
            for name in (whole.type, f"i{whole.bits}"):
                if plan := self._plan("atomic_swap", name):
                    with self._fenced(plan):
                        old = self._node("atomic_swap", name, plan, self._place, whole.cast(name))
                    return builder.regroup([old], types)
        if len(values) > 1 and not builder.are_paired(types):
            return None
        name = f"v2{types[0]}" if len(values) > 1 else types[0]
        for own in (operation, *_AS_SUM.get(operation, ())):
            if plan := self._plan(f"atomic_load_{own}", name):
                given = values if own == operation else [-value for value in values]
                operand = builder.vector(given) if len(values) > 1 else builder.whole(given[0])
                with self._fenced(plan):
                    args = builder.tree(self._place.address), operand
                    tree = builder.dag.node(f"atomic_load_{own}", (name,), args, plan.facts)
                    return builder.lanes(tree) if len(values) > 1 else [builder.apart(tree)]
        return None

    def update(self, operation: str, values: Sequence[Scalar]) -> list[Scalar]:
        """The old value."""
        if found := self._native(operation, values):
            return found
        builder, like = self._builder, self._one(values)
        word, plan = self._word(like)
        with self._fenced(plan):
            (guess,) = loop = builder.loop(self._first_guess(word))
            olds = builder.regroup([word.read(guess, like)], [value.type for value in values])
            new = self._one([updated(operation, *pair) for pair in zip(olds, values, strict=True)])
            seen = self._swap(word, plan, guess, word.write(guess, new))
            loop.proceed_if(seen.test("ne", guess))
            loop.repeat(seen)
        return olds

    def compare_and_swap(self, expected: Scalar, value: Scalar) -> Scalar:
        """The old value."""
        word, plan = self._word(value)
        with self._fenced(plan):
            if word.shift is None:
                return self._swap(word, plan, expected, value)
            (around,) = loop = self._builder.loop(self._first_guess(word))
            guess = word.write(around, expected)
            seen = self._swap(word, plan, guess, word.write(around, value))
            old = word.read(seen, value)
            # It failed for its neighbours' sake, and is tried again.
            loop.proceed_if(seen.test("ne", guess) & old.test("eq", expected))
            loop.repeat(seen)
        return old

    def _word(self, value: Scalar) -> tuple[_Word, _Plan]:
        place, size = self._place, self._scope.context.abi.narrowest_swap // 8
        word = _Word(place, f"i{value.bits}", None)
        if value.bits < size * 8:
            aligned = place._replace(address=place.address & -size, align=size)
            word = _Word(aligned, f"i{size * 8}", (place.address.to("i32") & size - 1) << 3)
        node = "atomic_cmp_swap"
        return word, self._plan(node, word.type) or self._plans(node)[-2]

    def _first_guess(self, word: _Word) -> Scalar:
        return self._scope.memory.load(word.place, Type("scalar", word.type))[0]

    def _swap(self, word: _Word, plan: _Plan, expected: Scalar, value: Scalar) -> Scalar:
        return self._node("atomic_cmp_swap", word.type, plan, word.place, expected, value)
