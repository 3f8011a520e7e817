"""Features and processors, and what a list of TableGen predicates asks of them."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from gpudsl.importers.tablegen import records
from gpudsl.importers.tablegen.dump import Dump, in_definition_order
from gpudsl.importers.tablegen.ledger import Inexpressible, Ledger, unique
from gpudsl.importers.tablegen.records import Dag, Def, Value, names
from gpudsl.model.registers import Feature, Processor, Requires


class Guard(NamedTuple):
    requires: Requires = ()
    hooks: tuple[str, ...] = ()


class FeatureReader:
    def __init__(self, dump: Dump, ledger: Ledger) -> None:
        self._dump, self._ledger = dump, ledger
        self._records = in_definition_order(dump.all(records.TdSubtargetFeature))
        self._taken: set[str] = set()
        self._names = {each.name: self._claim(each.Name or each.name) for each in self._records}
        self._unions: dict[frozenset[str], Feature] = {}
        self._predicate = cache(self._translate)

    def _claim(self, name: str) -> str:
        self._taken.add(name := unique(name.lstrip("!"), self._taken))
        return name

    def _named(self, defs: records.Refs) -> tuple[str, ...]:
        known = (self._names[name] for name in names(defs) if name in self._names)
        return tuple(dict.fromkeys(known))

    def features(self) -> tuple[Feature, ...]:
        """Ask last: predicates add to them."""
        own = []
        for record in self._records:
            name = self._names[record.name]
            unions = [union.name for members, union in self._unions.items() if name in members]
            implies = (*self._named(record.Implies), *unions)
            own.append(Feature(name, record.Desc, implies, source=record.source))
        return (*self._unions.values(), *own)

    def processors(self) -> tuple[Processor, ...]:
        found = {
            record.Name: Processor(record.Name, self._named(record.Features), source=record.source)
            for record in in_definition_order(self._dump.all(records.TdProcessor))
        }
        return tuple(processor for name, processor in found.items() if name)

    def condition(self, predicates: Iterable[Def] | None) -> Guard:
        parts = [self._predicate(predicate.name) for predicate in predicates or ()]
        return Guard(
            tuple(dict.fromkeys(need for part in parts for need in part.requires)),
            tuple(dict.fromkeys(hook for part in parts for hook in part.hooks)),
        )

    def mode(self, name: str) -> Guard:
        """When a HwMode is in force."""
        mode = self._dump.get(name, records.TdHwMode)
        condition = self.condition(mode.Predicates)
        words = [word.strip() for word in mode.Features.split(",")]
        needs = ["!" * word.startswith("-") + word[1:] for word in words if word[1:] in self._taken]
        return condition._replace(requires=(*needs, *condition.requires))

    def _translate(self, name: str) -> Guard:
        record = self._dump.get(name, records.TdPredicate)
        code = (record.CondString or "").strip()
        if record.AssemblerMatcherPredicate and record.AssemblerCondDag:
            try:
                return Guard(self._needs(record.AssemblerCondDag, record, negated=False))
            except Inexpressible:
                code = code or record.AssemblerCondDag.printable
        if code in ("", "true"):
            return Guard()
        return Guard(hooks=(self._ledger.hook("predicate", record, code),))

    def _needs(self, value: Value, record: records.TdPredicate, *, negated: bool) -> Requires:
        if isinstance(value, Def) and value.name in self._names:
            return ("!" * negated + self._names[value.name],)
        if not isinstance(value, Dag) or not value.head:
            raise Inexpressible
        negated ^= value.head == "not"
        parts = [self._needs(arg, record, negated=negated) for arg, _ in value.args]
        needs = tuple(need for part in parts for need in part)
        if len(parts) == 1 or value.head == ("any_of" if negated else "all_of"):
            return needs
        # A choice among features is one more feature, which each of them implies.
        declared = self._names.values()
        if not parts or len(needs) != len(parts) or not all(need in declared for need in needs):
            raise Inexpressible
        if frozenset(needs) not in self._unions:
            name = self._claim("-or-".join(needs) if record.anonymous else record.name)
            union = Feature(name, f"Any of {', '.join(needs)}", source=record.source)
            self._unions[frozenset(needs)] = union
        return (self._unions[frozenset(needs)].name,)
