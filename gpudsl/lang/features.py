"""Features, capabilities and processors, and what a definition may ask of a processor."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, Generic, NamedTuple, NoReturn, TypeAlias, TypeVar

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


@dataclass(frozen=True, eq=False)
class Capability(Feature):
    """Something that a `Generation` gains or loses, and that formats and classes ask for.

    It works as a feature does, but only the description sees it: it is not in the tables, and
    `--features` cannot change it.

        SCALAR_SDWA = Capability("SDWA may read a scalar register")
    """


class Parameter(Generic[_T]):
    """A capability with a value. A `Generation` sets it, and a method reads `cpu[OFFSET_BITS]`.

    OFFSET_BITS = Parameter(12, "the width of a load's offset")
    GEN2 = Generation(parent=GEN1, sets=[OFFSET_BITS(20)])
    """

    def __init__(self, default: _T, description: str = "") -> None:
        self.default, self.description = default, description

    def __call__(self, value: _T) -> ParameterValue:
        return ParameterValue(self, value)


class ParameterValue(NamedTuple):
    parameter: Parameter[Any]
    value: Any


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
    """A `Generation` among them brings its own features and options."""
    _: KW_ONLY
    options: Sequence[Feature] = ()
    """Features that users may turn on or off, and that change an instruction's variant."""
    switches: Sequence[Feature] = ()
    """Features that a program may need on, or off, or neither, such as AMD's `xnack`.

    Only object files record them. No instruction sees them, so they cost nothing to elaborate.
    """
    description: str = ""
    elf_flags: int | None = None
    name: str = ""


class Unavailable(Exception):
    """The instruction has no variant for these features."""


class TableEntry(NamedTuple):
    """A definition's row in a generation's table."""

    opcode: int | None
    """None where the generation has removed it."""
    mnemonic: str
    aliases: tuple[str, ...] = ()


class Mnemonics(NamedTuple):
    """A row without its opcode, so that what asks only for names need not run for each opcode.

    A processor's facts have it under `(definition, Mnemonics)`.
    """

    exists: bool
    printed: str
    aliases: tuple[str, ...]


Facts: TypeAlias = Mapping[object, Any]
"""What a processor has: True for each feature, and its `ParameterValue`s and rows."""

Answers: TypeAlias = dict[object, Any]
"""The facts that a method asked for, with None for those that the processor lacks."""


class Features:
    """The processor for which a variant is being made: `if DPP8 in cpu: ...`.

    A method of an instruction gets it through a parameter of this type. The method runs once for
    each set of answers that the target's processors give, and each result is a variant.
    """

    def __init__(self, facts: Facts, memory: dict[object, Any]) -> None:
        self._facts = facts
        self._memory = memory
        self._answers: Answers = {}

    def __contains__(self, need: Need) -> bool:
        if isinstance(need, Without):
            return need.feature not in self
        answer = self._answers[need] = self._facts.get(need)
        return answer is not None

    def __getitem__(self, parameter: Parameter[_T]) -> _T:
        answer = self._answers[parameter] = self._facts.get(parameter)
        value: _T = parameter.default if answer is None else answer.value
        return value

    def pick(self, choices: Mapping[Feature, _T | None]) -> _T:
        """The value of the first feature that the processor has: `cpu.pick({WIDE: 2, BASE: 1})`.

        If it has none of them, or the value is None, it lacks the instruction.
        """
        for feature, value in choices.items():
            if feature in self:
                return self.lacks_it() if value is None else value
        raise Unavailable

    def lacks_it(self) -> NoReturn:
        """Says that this processor does not have the instruction."""
        raise Unavailable

    def opcode(self, definition: Definition) -> int:
        """What the processor's `Generation` gives an instruction, or the multiclass that has it."""
        for key in (definition, *definition._holders):
            row: TableEntry | None = self._facts.get(key)
            self._answers[key] = row
            if row is not None:
                return self.lacks_it() if row.opcode is None else row.opcode
        raise Unavailable

    def mnemonic(self, definition: Definition) -> str:
        """The name of that definition in lower case, until a generation renames it."""
        return self._mnemonics(definition).printed

    def aliases(self, definition: Definition) -> tuple[str, ...]:
        """The other mnemonics that the generation takes for it, such as its earlier ones."""
        return self._mnemonics(definition).aliases

    def _mnemonics(self, definition: Definition) -> Mnemonics:
        for key in (definition, *definition._holders):
            names: Mnemonics | None = self._facts.get((key, Mnemonics))
            self._answers[key, Mnemonics] = names
            if names is not None:
                return names if names.exists else self.lacks_it()
        raise Unavailable


def remembered(
    cpu: Features, key: object, compute: Callable[[], _T], memory: dict[object, Any] | None = None
) -> _T:
    """`compute()`, run once for each set of answers that `cpu` gives it.

    The results are kept in `memory`, or else for as long as the target is elaborated.
    """
    facts, outer = cpu._facts, cpu._answers
    runs: list[tuple[Answers, _T]] = (cpu._memory if memory is None else memory).setdefault(key, [])
    for answers, result in runs:
        for question, answer in answers.items():
            if facts.get(question) is not answer:
                break
        else:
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
