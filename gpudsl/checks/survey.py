"""What the rules share: which definitions exist together, and what a rule reports."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cache, cached_property
from typing import NamedTuple, TypeAlias

from gpudsl.diagnostics import Note
from gpudsl.isel.classes import Classes
from gpudsl.model.describe import shown_views
from gpudsl.model.encoding import Encoding
from gpudsl.model.expr import features_read
from gpudsl.model.instructions import Instruction, Variant
from gpudsl.model.patterns import Pattern
from gpudsl.model.registers import Allowance, Register, RegisterClass, Requires
from gpudsl.model.target import Model
from gpudsl.model.trees import Emit, subtrees

Owner: TypeAlias = Instruction | Pattern | Register | RegisterClass

Where: TypeAlias = int
"""A set of configurations, with a bit for each of `Survey.configurations`."""

MAX_RIVALS = 48
"""How many look-alikes a definition is compared with, which keeps every rule linear."""


class Finding(NamedTuple):
    """A broken rule, before it has a line."""

    code: str
    message: str
    owner: Owner
    part: str = ""
    """The part of the owner's class that is at fault, such as `asm`; '' for the owner itself."""
    word: str = ""
    """What the caret goes under, if it is written there."""
    hint: str = ""
    rival: Owner | None = None
    """The other of two definitions that clash. An allowance on either will do."""
    notes: tuple[Note, ...] = ()
    last: bool = False
    """The caret goes under the word's last occurrence, not its first."""
    allowed: tuple[Allowance, ...] = ()
    """The allowances of any other definition that has a say."""
    encoding: Encoding | None = None
    """The word that is at fault, of those that `encode` may return."""
    is_sure: bool = True
    """If not, nothing is reported, and yet an allowance for it is not stale."""


class Use(NamedTuple):
    """A variant, and the configurations in which it is the one that applies."""

    instruction: Instruction
    variant: Variant
    where: Where


class Survey:
    def __init__(self, model: Model) -> None:
        self.model = model
        self.classes = Classes(model)
        self.imported = bool(model.hooks)
        """C++ that the model does not hold may print, encode and select, so rules claim less."""
        self.configurations = _configurations(model)
        self.everywhere: Where = (1 << len(self.configurations)) - 1
        self._having: dict[str, Where] = {}
        for index, (_, features) in enumerate(self.configurations):
            for feature in features:
                self._having[feature] = self._having.get(feature, 0) | 1 << index
        self.where = cache(self._where)
        self.register_settings = cache(self._register_settings)
        self.codes = cache(model.codes_of)

    def _where(self, requires: Requires) -> Where:
        found = self.everywhere
        for need in requires:
            having = self._having.get(need.lstrip("!"), 0)
            found &= ~having if need.startswith("!") else having
        return found

    def first(self, where: Where) -> tuple[str, frozenset[str]]:
        return self.configurations[(where & -where).bit_length() - 1]

    def on(self, where: Where) -> str:
        """` on CPU`, for a fault that not every processor has."""
        return "" if where == self.everywhere else f" on {self.first(where)[0]}"

    def is_real(self, use: Use) -> bool:
        """Whether assembler and decoder know it. An import marks what only a compiler emits."""
        encoding = self.model.forms[use.variant.form].encoding
        hidden = encoding is not None and encoding.space == "not_decoded"
        return not hidden and "Pseudo" not in use.instruction.flags

    @cached_property
    def uses(self) -> list[Use]:
        found = []
        for instruction in self.model.instructions:
            left = self.where(instruction.requires)
            for variant in instruction.variants:
                if where := left & self.where(variant.requires):
                    found.append(Use(instruction, variant, where))
                    left &= ~where
        return found

    def with_views(self, aliases: bool) -> Iterator[Use]:
        """Each use after its aliases, or else after its shorter encodings."""
        for use in self.uses:
            if use.variant.views:
                for view in shown_views(use.variant):
                    if bool(view.alias) is aliases:
                        yield use._replace(variant=view)
            yield use

    @cached_property
    def exists(self) -> Mapping[str, Where]:
        found = dict.fromkeys(self.model.instruction_named, 0)
        for instruction, _, where in self.uses:
            found[instruction.name] |= where
        return found

    @cached_property
    def emits(self) -> list[list[Emit]]:
        """For each pattern, the target's own instructions in its result."""
        known = self.model.instruction_named
        return [
            [t for t in subtrees(*p.results) if type(t) is Emit and t.instruction in known]
            for p in self.model.patterns
        ]

    def applies(self, pattern: Pattern, emits: list[Emit]) -> Where:
        where = self.where(pattern.requires)
        for emit in emits:
            where &= self.exists[emit.instruction]
        return where

    @cached_property
    def _register_features(self) -> frozenset[str]:
        needs = {code.requires for register in self.model.registers for code in register.codes}
        named = {need.lstrip("!") for requires in needs for need in requires}
        recodes = (group.recode or 0 for group in self.model.register_classes)
        return frozenset(named).union(*map(features_read, recodes))

    def _register_settings(self, where: Where) -> Mapping[frozenset[str], Where]:
        """These configurations, told apart only by the features on which registers depend."""
        found: dict[frozenset[str], Where] = {}
        for index in _indexes(where):
            features = self.configurations[index][1] & self._register_features
            found[features] = found.get(features, 0) | 1 << index
        return found


def _indexes(where: Where) -> Iterator[int]:
    return (index for index in range(where.bit_length()) if where >> index & 1)


def _configurations(model: Model) -> list[tuple[str, frozenset[str]]]:
    found = {features: name for name, features in reversed(model.configurations)}
    ordered = list(dict.fromkeys(features for _, features in model.configurations))
    if not model.processors:  # then `--features` alone says what exists
        needs = [i.requires for i in model.instructions] + [p.requires for p in model.patterns]
        for requires in dict.fromkeys(needs):
            changes = [need.replace("!", "-") if "!" in need else f"+{need}" for need in requires]
            if (features := model.features_of(None, changes)) not in found:
                found[features] = ",".join(changes)
                ordered.append(features)
    return [(found[features], features) for features in ordered]
