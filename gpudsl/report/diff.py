"""What was added, removed or changed between two models."""

from __future__ import annotations

import itertools
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Literal, TypeAlias, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from gpudsl.model.availability import Availability, Where
from gpudsl.model.instructions import Instruction, Variant
from gpudsl.model.target import Model
from gpudsl.report import facts
from gpudsl.report.facts import Describer, Facts
from gpudsl.semantics import pseudocode
from gpudsl.semantics.callees import behaviours_where

Subject: TypeAlias = Literal[
    "target", "processor", "feature", "instruction", "pattern", "node", "routine", "register",
    "register class",
]  # fmt: skip
_Verb: TypeAlias = Literal["added", "removed"]
_T = TypeVar("_T")


class Change(Struct, frozen=True, omit_defaults=True):
    """One difference. Source lines and opcode numbers, which move with any edit, make none."""

    subject: Subject
    name: str
    change: Literal["added", "removed", "changed"]
    aspect: str = ""
    """What changed; for an instruction that was added or removed, its family."""
    old: str = ""
    new: str = ""
    """For an instruction that was added, its mnemonic; `old` has it too if it was known before."""
    processors: tuple[str, ...] = ()
    """Where it holds, if that is not on all of those that are compared."""


_TABLES: dict[Subject, Callable[[Model], dict[str, Facts]]] = {
    "feature": facts.features,
    "node": facts.nodes,
    "pattern": facts.patterns,
}


def compare(old: Model, new: Model) -> list[Change]:
    """Instructions are compared on each processor that both have; without one, as they are."""
    changes = [*_changes("target", {"": facts.target(old)}, {"": facts.target(new)})]
    names = [[processor.name for processor in model.processors] for model in (old, new)]
    if len(names[0]) != 1 or len(names[1]) != 1:
        changes += _changes("processor", facts.processors(old), facts.processors(new))
    for subject, table in _TABLES.items():
        changes += _changes(subject, table(old), table(new))
    changes += _routine_changes(old, new)
    shared = [cpu for cpu in names[0] if cpu in names[1]]
    changes += _changes("register", facts.registers(old, shared), facts.registers(new, shared))
    both = old.register_named.keys() & new.register_named.keys()
    changes += _changes("register class", facts.classes(old, both), facts.classes(new, both))
    return changes + _instruction_changes(old, new, shared)


def _changes(
    subject: Subject, old: Mapping[str, Facts], new: Mapping[str, Facts]
) -> Iterator[Change]:
    for name in (name for name in new if name not in old):
        yield Change(subject, name, "added", str(new[name].get("family", "")))
    for name in (name for name in old if name not in new):
        yield Change(subject, name, "removed", str(old[name].get("family", "")))
    for name in (name for name in old if name in new):
        yield from (
            Change(subject, name, "changed", *d) for d in _differences(old[name], new[name])
        )


def _differences(old: Facts, new: Facts) -> Iterator[tuple[str, str, str]]:
    for aspect in {**old, **new} if old != new else ():
        before, after = old.get(aspect, ""), new.get(aspect, "")
        if before != after and aspect != "family":
            yield aspect, str(before), str(after)


def _routine_changes(old: Model, new: Model) -> Iterator[Change]:
    """One that only a side has shows in the instructions that call it."""
    before, after = facts.routines(old), facts.routines(new)
    for name, routine in before.items():
        if name in after and routine.body != after[name].body:
            lines = pseudocode.routine_body(old, routine), pseudocode.routine_body(new, after[name])
            yield Change("routine", name, "changed", "behaviour", *_differing_lines(*lines))


def _differing_lines(old: list[str], new: list[str]) -> tuple[str, str]:
    old, new = ([line.strip() for line in lines] for lines in (old, new))
    lost, gained = (x for x in old if x not in new), (x for x in new if x not in old)
    return "; ".join(lost), "; ".join(gained)


def _cases(old: Model, new: Model, shared: list[str]) -> Iterator[tuple[str, str]]:
    for cpu in shared:
        yield cpu, ""
        for option in old.processor(cpu).options:
            if option in new.processor(cpu).options:
                yield cpu, ("-" if option in old.features_of(cpu) else "+") + option


class _Side:
    """One of the two models, with a bit for each case in which they are compared."""

    def __init__(self, model: Model, cases: list[tuple[str, str]]) -> None:
        self.model, self.describer = model, Describer(model, resolved=bool(cases))
        availability = Availability([(cpu, model.features_of(cpu, how)) for cpu, how in cases])
        self._availability = availability if cases else model.availability
        self._has_cases = bool(cases)
        self.variants: dict[str, list[tuple[Variant, Where]]] = {
            row.name: [pair for pair in availability.variants(row) if pair[1]]
            if cases
            else [(variant, 1) for variant in row.variants[:1]]
            for row in model.instructions
        }
        self.exists = {
            name: sum(where for _, where in pairs) if cases else 1
            for name, pairs in self.variants.items()
        }
        self.known: dict[str, Where] = defaultdict(int)
        """Where each mnemonic is that of some instruction."""
        for name, pairs in self.variants.items():
            for variant, where in pairs:
                self.known[_mnemonic(name, variant)] |= where
        self._related: dict[str, list[tuple[str, Where]]] = defaultdict(list)
        for relation in model.relations:
            for first, second in relation.pairs:
                self._related[first].append((f"{relation.name}: {second}", self.exists[second]))

    def behaviours(self, row: Instruction) -> list[tuple[int, Where]]:
        """As `behaviours_where`. Without cases, that of the first processor which has it."""
        if not row.behaviours:
            return [(-1, -1)]
        found = behaviours_where(self._availability, row).items()
        if self._has_cases:
            return list(found)
        exists = self._availability.of(row)
        return [(index, 1) for index, where in found if where & exists & -exists]

    def related(self, name: str) -> list[tuple[str, Where]]:
        """Its partners in relations, which differ where some of them do not exist."""
        found: list[tuple[tuple[str, ...], Where]] = [((), self.exists[name])]
        for text, there in self._related.get(name, ()):
            split = [((*texts, text), where & there) for texts, where in found]
            split += ((texts, where & ~there) for texts, where in found)
            found = [pair for pair in split if pair[1]]
        return [(", ".join(texts), where) for texts, where in found]


def _instruction_changes(old: Model, new: Model, shared: list[str]) -> list[Change]:
    """Each pair of variants is compared once, for all the processors on which the two meet."""
    cases = list(_cases(old, new, shared))
    before, after = _Side(old, cases), _Side(new, cases)
    whole = [*_only_in(after, before, "added"), *_only_in(before, after, "removed")]
    where: dict[Change, Where] = defaultdict(int)
    for change, place in itertools.chain(
        _partly_in(after, before, "added"),
        _partly_in(before, after, "removed"),
        _changed(before, after),
    ):
        where[change] |= place

    @cache
    def processors(place: Where) -> tuple[str, ...]:
        """An option is named only where the processor does not have the change as it comes."""
        found = dict.fromkeys(case for index, case in enumerate(cases) if place >> index & 1)
        names = [cpu + how for cpu, how in found if not how or (cpu, "") not in found]
        return () if names == shared else tuple(names)

    return whole + [replace(c, processors=processors(place)) for c, place in where.items()]


def _presence(side: _Side, row: Instruction, verb: _Verb, word: str, is_known: bool) -> Change:
    """An instruction that only this side has. The other may know its mnemonic."""
    theirs = word * is_known
    old, new = (theirs, word) if verb == "added" else (word, theirs)
    return Change("instruction", row.name, verb, side.describer.family(row), old, new)


def _only_in(side: _Side, other: _Side, verb: _Verb) -> Iterator[Change]:
    known = {_mnemonic(row.name, *row.variants[:1]) for row in other.model.instructions}
    for row in side.model.instructions:
        if row.name not in other.exists:
            word = _mnemonic(row.name, *row.variants[:1])
            yield _presence(side, row, verb, word, word in known)


def _partly_in(side: _Side, other: _Side, verb: _Verb) -> Iterator[tuple[Change, Where]]:
    for row in side.model.instructions:
        for variant, where in side.variants[row.name] if row.name in other.exists else ():
            if alone := where & ~other.exists[row.name]:
                word, own = _mnemonic(row.name, variant), replace(row, variants=(variant,))
                for is_known, place in (True, other.known[word]), (False, ~other.known[word]):
                    if alone & place:
                        yield _presence(side, own, verb, word, is_known), alone & place


def _changed(before: _Side, after: _Side) -> Iterator[tuple[Change, Where]]:
    @cache
    def between_forms(old: int, new: int) -> list[tuple[str, str, str]]:
        return list(_differences(before.describer.form(old), after.describer.form(new)))

    # A table without any, as the earliest ones are, differs once and not in each instruction.
    both_behave = bool(before.model.behaviours and after.model.behaviours)
    between_behaviours: dict[tuple[int, int], list[tuple[str, str, str]]] = {}

    for row in before.model.instructions:
        if (twin := after.model.instruction_named.get(row.name)) is None:
            continue
        old, new, name = before.describer, after.describer, row.name
        found = [(_differences(old.general(row), new.general(twin)), -1)]
        for a, b, where in _meeting(before.related(name), after.related(name)):
            found.append((_differences({"related": a}, {"related": b}), where))
        for first, second, where in _meeting(before.variants[name], after.variants[name]):
            found.append((iter(between_forms(first.form, second.form)), where))
            found.append((_differences(old.variant(row, first), new.variant(twin, second)), where))
        if both_behave:
            for i, j, where in _meeting(before.behaviours(row), after.behaviours(twin)):
                if (i, j) not in between_behaviours:
                    between_behaviours[i, j] = _in_behaviour((before, row, i), (after, twin, j))
                found.append((iter(between_behaviours[i, j]), where))
        both = before.exists[name] & after.exists[name]
        for differences, where in found if both else ():
            for difference in differences:
                yield Change("instruction", name, "changed", *difference), where & both


def _in_behaviour(*sides: tuple[_Side, Instruction, int]) -> list[tuple[str, str, str]]:
    own = [side.model.behaviours[index] if index >= 0 else None for side, _, index in sides]
    if own[0] == own[1]:
        return []
    texts = (
        pseudocode.body(side.model, row, behaviour, wraps=False).splitlines() if behaviour else []
        for (side, row, _), behaviour in zip(sides, own, strict=True)
    )
    return [("behaviour", *_differing_lines(*texts))]


def _meeting(
    old: list[tuple[_T, Where]], new: list[tuple[_T, Where]]
) -> Iterator[tuple[_T, _T, Where]]:
    return ((a, b, here & there) for a, here in old for b, there in new if here & there)


def _mnemonic(name: str, *variants: Variant) -> str:
    """Without a suffix that may be left out."""
    words = [w for v in variants for w in (v.mnemonic, *v.aliases) if v.mnemonic.startswith(w)]
    return min(words, key=len, default="") or name
