"""What the fields of a PatFrags ask of a node: facts, a kind of memory access, or C++."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from gpudsl.importers.tablegen import records
from gpudsl.importers.tablegen.dump import Dump
from gpudsl.importers.tablegen.ledger import Inexpressible, Ledger
from gpudsl.importers.tablegen.types import ValueTypes
from gpudsl.model.trees import Fact

# llvm::AtomicOrdering's numbers, as `Fact` wants them.
_ORDERINGS = frozenset({0, 1, 2, 4, 5, 6, 7})
_ORDERING_FIELDS = {
    "IsAtomicOrderingMonotonic": {2},
    "IsAtomicOrderingAcquire": {4},
    "IsAtomicOrderingRelease": {5},
    "IsAtomicOrderingAcquireRelease": {6},
    "IsAtomicOrderingSequentiallyConsistent": {7},
    "IsAtomicOrderingAcquireOrStronger": {4, 6, 7},
    "IsAtomicOrderingReleaseOrStronger": {5, 6, 7},
}
_ORDERING_TESTS = records.numbers_named("PatFrags", _ORDERING_FIELDS)
_ALIGNMENTS = tuple(1 << shift for shift in range(13))


class Access(NamedTuple):
    """How a node touches memory. An empty field is not tested."""

    form: str = ""
    """`plain`, `ext`, `sext`, `zext` or `trunc`."""
    memory: str = ""
    element: str = ""
    unindexed: bool = False


class Conditions(NamedTuple):
    access: Access = Access()
    facts: tuple[Fact, ...] = ()
    predicates: tuple[records.TdPatFrags, ...] = ()
    """Those with C++."""
    transforms: tuple[str, ...] = ()


class Fragments:
    def __init__(self, dump: Dump, types: ValueTypes, ledger: Ledger) -> None:
        self._dump, self._types, self._ledger = dump, types, ledger
        self.conditions = cache(self._read)

    def predicate_hooks(self, names: tuple[str, ...]) -> list[str]:
        return [
            self._ledger.hook("predicate", each, each.ImmediateCode or each.PredicateCode or "")
            for each in self.conditions(names).predicates
        ]

    def transform_hook(self, name: str) -> str:
        record = self._dump.get(name, records.TdSDNodeXForm)
        return self._ledger.hook("transform", record, record.XFormFunction)

    def _read(self, names: tuple[str, ...]) -> Conditions:
        fragments = [self._dump.get(name, records.TdPatFrags) for name in names]
        access = Access()
        facts: dict[str, set[int]] = {}
        for fragment in fragments:
            access = self._access(fragment, access)
            for name, values in _facts(fragment, self._dump):
                facts[name] = facts.get(name, values) & values
        if not all(facts.values()):
            raise Inexpressible("its fragments contradict each other")
        transforms = records.names(tuple(filter(None, (f.OperandTransform for f in fragments))))
        return Conditions(
            access,
            tuple(Fact(name, tuple(sorted(values))) for name, values in sorted(facts.items())),
            tuple(filter(_has_code, fragments)),
            tuple(name for name in transforms if name != "NOOP_SDNodeXForm"),
        )

    def _access(self, fragment: records.TdPatFrags, access: Access) -> Access:
        forms = {
            "plain": fragment.IsNonExtLoad or fragment.IsTruncStore == 0,
            "ext": fragment.IsAnyExtLoad,
            "sext": fragment.IsSignExtLoad,
            "zext": fragment.IsZeroExtLoad,
            "trunc": fragment.IsTruncStore,
        }
        memory, element = fragment.MemoryVT, fragment.ScalarMemoryVT
        return Access(
            next((form for form, held in forms.items() if held), access.form),
            self._types.name_of(memory.name) if memory else access.memory,
            self._types.name_of(element.name) if element else access.element,
            access.unindexed or bool(fragment.IsUnindexed),
        )


def _has_code(fragment: records.TdPatFrags) -> bool:
    return any(code and code.strip() for code in (fragment.PredicateCode, fragment.ImmediateCode))


def _facts(fragment: records.TdPatFrags, dump: Dump) -> list[tuple[str, set[int]]]:
    found = []
    if fragment.AddressSpaces:
        found.append(("address_space", set(fragment.AddressSpaces)))
    if (least := fragment.MinAlignment or 0) > 1:
        found.append(("align", {least, *(each for each in _ALIGNMENTS if each > least)}))
    if fragment.HasOneUse:
        found.append(("one_use", {1}))
    if fragment.HasNoUse:
        found.append(("no_use", {1}))
    tests = dump.decode(fragment.name, _ORDERING_TESTS)
    for field, orderings in _ORDERING_FIELDS.items():
        if (stated := getattr(tests, field)) is not None:
            found.append(("ordering", orderings if stated else set(_ORDERINGS - orderings)))
    return found
