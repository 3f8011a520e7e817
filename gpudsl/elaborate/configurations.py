"""The processors as definitions see them, and the features that single out a set of them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any, TypeAlias, TypeGuard

from gpudsl.elaborate.generations import Family
from gpudsl.elaborate.naming import DefinitionNames
from gpudsl.lang.features import Answers, Capability, Facts, Feature, Features
from gpudsl.lang.generations import Generation
from gpudsl.model.registers import Requires, unmet
from gpudsl.model.target import Model

Mask: TypeAlias = int
"""A set of configurations, with a bit for each."""

_Choices: TypeAlias = dict[Feature, bool]


class Configurations:
    """Each distinct set of features that a processor has, with or without its options."""

    def __init__(
        self, machine: Model, names: DefinitionNames, family: Family, cpu: str | None
    ) -> None:
        self._machine, self._names, self._family = machine, names, family
        self._feature_named = {entry.name: feature for entry, feature in names.of(Feature)}
        self._plain = {f for f in self._feature_named.values() if not isinstance(f, Capability)}
        self._sets: list[frozenset[str]] = []
        self._generations: list[Generation | None] = []
        self._members: dict[Generation | None, Mask] = {}
        self._answers: dict[object, dict[int, Mask]] = {}
        for features in dict.fromkeys(features for _, features in machine.configurations):
            self._add(features)
        self._real = len(self._sets)
        self._facts: dict[int, Facts] = {}
        self._meeting: dict[Requires, Mask] = {}
        self._conditions: dict[object, list[Requires]] = {}
        self.wanted: Mask = -1
        """Those that are being elaborated."""
        if cpu is not None:
            own = (features for name, features in machine.configurations if name == cpu)
            self.wanted = sum(1 << self._sets.index(features) for features in own)

    def facts(self, index: int) -> Facts:
        if index not in self._facts:
            generation = self._generations[index]
            table = self._family.facts[generation] if generation else {}
            facts = dict(table)
            for feature in self._plain:
                facts.pop(feature, None)
            features = (self._feature_named[name] for name in self._sets[index])
            facts.update(dict.fromkeys(features, True))
            self._facts[index] = facts
        return self._facts[index]

    def meeting(self, requires: Requires) -> Mask:
        """Those that have these features. If none has, one is made, since `--features` can."""
        if requires not in self._meeting:
            sets = enumerate(self._sets[: self._real])
            found = sum(1 << n for n, features in sets if not unmet(requires, features))
            self._meeting[requires] = found or self._invent(requires)
        return self._meeting[requires]

    def meets(self, cpu: Features, requires: Requires) -> bool:
        """Asks a processor for needs as the model holds them."""
        named = self._feature_named
        return all((named[need.lstrip("!")] in cpu) != need.startswith("!") for need in requires)

    def agreeing(self, answers: Answers) -> Mask:
        """Those that give these answers."""
        found = -1
        for question, answer in answers.items():
            if (masks := self._answers.get(question)) is None:
                if question not in self._family.listed and question not in self._plain:
                    continue
                masks = self._answers[question] = self._masks(question)
            found &= masks.get(id(answer), 0)
        return found

    def plain_features(self, asked: Answers) -> tuple[Feature, ...] | None:
        """Those among the questions, or None if nothing in the generations' tables is asked."""
        if self._family.listed.isdisjoint(asked.keys() - self._plain):
            return None
        return tuple(key for key in asked if self._is_plain(key))

    def conditions(
        self, among: Mask, chosen: Mask, answered: list[Answers], asked: tuple[Feature, ...] | None
    ) -> list[Requires]:
        """The features that single out the `chosen`, which give these answers, in few short lists.

        `asked` has the `plain_features` that the instruction asked for, in any of its variants.
        """
        plain = self._plain
        given = (
            [(k, answer is not None) for k, answer in a.items() if k in plain] for a in answered
        )
        stated: tuple[tuple[tuple[Any, bool], ...], ...] = tuple(map(tuple, given))
        key = (among, chosen, asked, stated)
        if key not in self._conditions:
            choices: list[_Choices] = list(map(dict, stated))
            pairs = (pair for choice in stated for pair in choice)
            common = {f: has for f, has in pairs if not chosen & ~self._where({f: has})}
            if asked is not None:
                choices = [common | more for more in self._by_generation(among, chosen, asked)]
            elif self._where(common) & among == chosen:
                choices = [common]
            self._conditions[key] = [self._shortest(among, choice) for choice in choices]
        return self._conditions[key]

    def _is_plain(self, question: object) -> TypeGuard[Feature]:
        return question in self._plain

    def _invent(self, requires: Requires) -> Mask:
        machine = self._machine
        first = machine.processors[0].name if machine.processors else None
        return self._add(machine.features_of(first, [need.replace("!", "-") for need in requires]))

    def _add(self, features: frozenset[str]) -> Mask:
        generation = next((g for g in reversed(self._family.facts) if g._name in features), None)
        bit = 1 << len(self._sets)
        self._sets.append(features)
        self._generations.append(generation)
        self._members[generation] = self._members.get(generation, 0) | bit
        self._answers.clear()
        return bit

    def _masks(self, question: object) -> dict[int, Mask]:
        """Where each answer is given, by its identity."""
        masks: dict[int, Mask] = {}
        if self._is_plain(question):
            name = question._name
            has = sum(1 << n for n, features in enumerate(self._sets) if name in features)
            return {id(True): has, id(None): ~has}
        for generation, mask in self._members.items():
            answer = self._family.facts[generation].get(question) if generation else None
            masks[id(answer)] = masks.get(id(answer), 0) | mask
        return masks

    def _where(self, choices: _Choices) -> Mask:
        return self.agreeing({feature: has or None for feature, has in choices.items()})

    def _by_generation(
        self, among: Mask, chosen: Mask, features: Iterable[Feature]
    ) -> Iterator[_Choices]:
        """Whole generations first; then, for each mix of `features`, those that it splits."""
        members = {g: mask & among for g, mask in self._members.items() if mask & among}
        split = [mask for mask in members.values() if mask & chosen and mask & ~chosen]
        yield from self._family.singling_out({g: not m & ~chosen for g, m in members.items()})
        having = {feature: self._where({feature: True}) for feature in features}
        varying = [f for f, has in having.items() if any(m & has and m & ~has for m in split)]
        left = chosen & sum(split)
        while left:
            mix = {feature: bool(left & -left & having[feature]) for feature in varying}
            alike = self._where(mix)
            inside = {g: bool(mask & alike & left) for g, mask in members.items() if mask & alike}
            yield from (choice | mix for choice in self._family.singling_out(inside))
            left &= ~alike

    def _shortest(self, among: Mask, choices: _Choices) -> Requires:
        """Without the features that others imply, and the absences that make no difference."""
        kept = dict(choices)
        for feature, has in choices.items():
            rest = {other: value for other, value in kept.items() if other is not feature}
            if has:
                is_spare = any(value and _implies(other, feature) for other, value in rest.items())
            else:
                is_spare = self._where(rest) & among == self._where(kept) & among
            if is_spare:
                kept = rest
        return tuple("!" * (not has) + self._names.name_of(f) for f, has in kept.items())


def _implies(feature: Feature, other: Feature) -> bool:
    return any(inner is other or _implies(inner, other) for inner in feature.implies)
