"""Features and processors."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, NamedTuple, NoReturn, TypeAlias, TypeVar

from gpudsl.lang.definitions import Definition

_T = TypeVar("_T")


@dataclass(frozen=True, eq=False)
class Feature(Definition):
    """TableGen's SubtargetFeature and its Predicate in one. `~feature` asks for its absence.

    SM70 = Feature("Volta and later", implies=[SM60], name="sm_70")
    """

    description: str = ""
    _: KW_ONLY
    implies: Sequence[Feature] = ()
    excludes: Sequence[Feature] = ()
    """Features that `--features +this` turns off."""
    name: str = ""
    """Its name on the command line, where that is not its variable's."""

    def __invert__(self) -> Without:
        return Without(self)


class Without(NamedTuple):
    feature: Feature


Need: TypeAlias = Feature | Without
"""A feature, or `~feature`."""


@dataclass(frozen=True, eq=False)
class Processor(Definition):
    """What `--cpu` names. TableGen's ProcessorModel.

    gfx1100 = Processor([GFX11], options=[WAVE64])
    """

    features: Sequence[Feature] = ()
    _: KW_ONLY
    options: Sequence[Feature] = ()
    """Features that users may turn on or off, and that change an instruction's variant."""
    description: str = ""
    elf_flags: int | None = None
    name: str = ""


class Unavailable(Exception):
    """The instruction has no variant for these features."""


Answers: TypeAlias = dict[Feature, bool]


class Features:
    """The features of the processor for which a variant is being made: `if GFX9 in cpu: ...`.

    A method of an instruction gets it through a parameter of this type. The method runs once for
    each set of answers that the target's processors give, and each result is a variant.
    """

    def __init__(self, enabled: frozenset[Feature], memory: dict[object, Any]) -> None:
        self._enabled = enabled
        self._memory = memory
        self._answers: Answers = {}

    def __contains__(self, need: Need) -> bool:
        if isinstance(need, Without):
            return need.feature not in self
        answer = self._answers[need] = need in self._enabled
        return answer

    def pick(self, choices: Mapping[Feature, _T | None]) -> _T:
        """The value of the first feature that the processor has: `cpu.pick({GFX8: 1, GFX6: 3})`.

        If it has none of them, or the value is None, it lacks the instruction.
        """
        for feature, value in choices.items():
            if feature in self:
                return self.lacks_it() if value is None else value
        raise Unavailable

    def lacks_it(self) -> NoReturn:
        """Says that this processor does not have the instruction."""
        raise Unavailable


def agrees(answers: Answers, enabled: frozenset[Feature]) -> bool:
    """Whether a processor with these features gives these answers."""
    for feature, answer in answers.items():  # noqa: SIM110 - a hot path, kept free of generators
        if (feature in enabled) is not answer:
            return False
    return True


def remembered(cpu: Features, key: object, compute: Callable[[], _T]) -> _T:
    """`compute()`, run once for each set of answers that `cpu` gives it."""
    enabled, outer = cpu._enabled, cpu._answers
    runs: list[tuple[Answers, _T]] = cpu._memory.setdefault(key, [])
    for answers, result in runs:
        if agrees(answers, enabled):
            outer.update(answers)
            return result
    cpu._answers = answers = {}
    try:
        result = compute()
    finally:
        outer.update(answers)
        cpu._answers = outer
    runs.append((answers, result))
    return result
