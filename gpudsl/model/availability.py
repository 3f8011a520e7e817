"""Which processors have what, as sets of bits, so that no tool need ask each processor in turn."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import groupby
from typing import TypeAlias

from gpudsl.model.instructions import Instruction, Variant
from gpudsl.model.registers import Feature, Requires, unmet

Where: TypeAlias = int
"""A set of configurations, with a bit for each."""

_FEW = 8
"""So many processors are always named one by one."""


class Availability:
    """A configuration is a processor's name, with its features after some mix of its options."""

    def __init__(
        self, configurations: Sequence[tuple[str, frozenset[str]]], features: Iterable[Feature] = ()
    ) -> None:
        """Given the `features`, a label leaves out those that its others imply."""
        self.configurations = configurations
        self._implies = {feature.name: feature.implies for feature in features}
        self.everywhere: Where = (1 << len(configurations)) - 1
        self.alike: dict[frozenset[str], Where] = {}
        """Each distinct set of features, and the configurations that have just it."""
        for index, (_, own) in enumerate(configurations):
            self.alike[own] = self.alike.get(own, 0) | 1 << index
        self._having: dict[str, Where] = {}
        for own, where in self.alike.items():
            for name in own:
                self._having[name] = self._having.get(name, 0) | where
        self._meeting: dict[Requires, Where] = {}
        self._labels: dict[Where, list[str]] = {}

    def meeting(self, requires: Requires) -> Where:
        if (found := self._meeting.get(requires)) is None:
            found = self.everywhere
            for need in requires:
                having = self._having.get(need.lstrip("!"), 0)
                found &= ~having if need.startswith("!") else having
            self._meeting[requires] = found
        return found

    def variants(self, instruction: Instruction) -> Iterator[tuple[Variant, Where]]:
        """Each variant, and where it is the one that applies, which may be nowhere."""
        left = self.meeting(instruction.requires)
        for variant in instruction.variants:
            where = left & self.meeting(variant.requires)
            left ^= where
            yield variant, where

    def of(self, instruction: Instruction) -> Where:
        return sum(where for _, where in self.variants(instruction))

    def first(self, where: Where) -> tuple[str, frozenset[str]]:
        return self.configurations[(where & -where).bit_length() - 1]

    def members(self, where: Where) -> Iterator[tuple[str, frozenset[str]]]:
        return (each for index, each in enumerate(self.configurations) if where >> index & 1)

    def conditions(self, where: Where, features: Iterable[str]) -> list[Requires]:
        """A few short lists of needs, of which just these configurations meet one.

        The features must be enough to tell those from the others. Earlier ones are preferred.
        """
        names, found, left = list(features), [], where
        while left:
            own = self.first(left)[1]
            true = [name if name in own else f"!{name}" for name in reversed(names)]
            found.append(self._narrowed(where, true))
            left &= ~self.meeting(found[-1])
        return found

    def _narrowed(self, where: Where, true: Sequence[str]) -> Requires:
        """Enough of these needs to keep out all others, while they let in as many as they can.

        Of equally good ones, the earlier are dropped.
        """

        def outsiders(needs: Iterable[str]) -> Where:
            return self.meeting(tuple(needs)) & ~where

        kept = sorted(true, key=lambda need: (self.meeting((need,)) & where).bit_count())
        for need in list(kept):
            if not outsiders(other for other in kept if other != need):
                kept.remove(need)
        return tuple(sorted(kept, key=lambda need: (need.startswith("!"), need)))

    @cached_property
    def _plain(self) -> dict[str, frozenset[str]]:
        """Each processor's features as it comes."""
        plain: dict[str, frozenset[str]] = {}
        for cpu, features in self.configurations:
            plain.setdefault(cpu, features)
        return plain

    def processors(self, where: Where) -> list[str]:
        return list(dict.fromkeys(cpu for cpu, _ in self.members(where)))

    def labels(self, where: Where) -> list[str]:
        """Each processor once, with any options that it needs to be among these: `cpu+option`."""
        if where not in self._labels:
            found: dict[str, str] = {}
            for cpu, features in self.members(where):
                more = features - self._plain[cpu]
                implied = {other for name in more for other in self._implies.get(name, ())}
                added = [f"+{name}" for name in sorted(more - implied)]
                removed = [f"-{name}" for name in sorted(self._plain[cpu] - features)]
                found.setdefault(cpu, cpu + "".join(added or removed))
            self._labels[where] = list(found.values())
        return self._labels[where]

    def fewest(self, needs: Iterable[str]) -> Requires:
        """Without those that the others imply."""
        wanted, implied = dict.fromkeys(needs), set[str]()
        pending = [other for need in wanted for other in self._implies.get(need, ())]
        while pending:
            if (name := pending.pop()) not in implied:
                implied.add(name)
                pending += self._implies.get(name, ())
        return tuple(need for need in wanted if need not in implied)

    def options(self, where: Where, needs: Requires = ()) -> dict[str, str]:
        """What follows each processor's name in its label.

        An option that brings more than `needs` asks for, as a later version of an ISA does, gives
        way to the need itself.
        """
        found = {}
        for cpu, label in zip(self.processors(where), self.labels(where), strict=True):
            found[cpu] = label[len(cpu) :]
            if found[cpu].startswith("+"):
                lacking = self.fewest(unmet(needs, self._plain[cpu]))
                if not any(need.startswith("!") for need in lacking):
                    found[cpu] = "".join(f"+{need}" for need in sorted(lacking)) or found[cpu]
        return found

    def in_words(self, where: Where, needs: Requires = ()) -> str:
        """The processors with their `options`, shortened by `in_ranges`."""
        return in_ranges(self.options(where, needs), list(self._plain))

    def examples(self, cpus: Iterable[str]) -> str:
        """For a hint. Of many processors, it names one for each set of features."""
        names = list(dict.fromkeys(cpus))
        firsts: dict[frozenset[str], str] = {}
        for cpu in names:
            firsts.setdefault(self._plain[cpu], cpu)
        if len(names) <= _FEW or len(names) - len(firsts) < 2:
            return ", ".join(names)
        return f"{', '.join(firsts.values())} and {len(names) - len(firsts)} more like them"


def in_ranges(options: dict[str, str], order: Sequence[str]) -> str:
    """Processors, each with its options. Of many, neighbours in `order` are written `a to b`."""
    if len(options) <= _FEW:
        return ", ".join(cpu + option for cpu, option in options.items())
    if len(options) == len(order) and not any(options.values()):
        return "every processor"
    parts = []
    for option, group in groupby(order, options.get):
        if option is not None:
            run = [cpu + option for cpu in group]
            parts += [f"{run[0]} to {run[-1]}"] if len(run) > 2 else run
    return ", ".join(parts)
