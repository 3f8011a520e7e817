"""The typed parameter lists of an instruction, and the fewest that take the same calls."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from gpudsl.builders.signatures import CallParameter, CallSignature
from gpudsl.export.stubs.accepted import Accepted, ValueKinds
from gpudsl.mc.codec.forms import FormScope


class TypedParameter(NamedTuple):
    name: str
    terms: ValueKinds
    hint: str
    """What to name its type after."""


class Overload(NamedTuple):
    operands: tuple[TypedParameter, ...]
    keywords: tuple[TypedParameter, ...]
    required: frozenset[str]

    def covers(self, other: Overload) -> bool:
        """Whether it takes every call that the other does."""
        if len(self.operands) != len(other.operands) or not self.required <= other.required:
            return False
        own = {keyword.name: keyword.terms for keyword in self.keywords}
        pairs = zip(self.operands, other.operands, strict=True)
        return all(a.terms >= b.terms for a, b in pairs) and all(
            keyword.name in own and own[keyword.name] >= keyword.terms for keyword in other.keywords
        )

    def joined(self, other: Overload) -> Overload | None:
        """One that takes exactly the calls of both, if they differ in one operand alone."""
        if len(self.operands) != len(other.operands) or self[1:] != other[1:]:
            return None
        pairs = list(zip(self.operands, other.operands, strict=True))
        if sum(a.terms != b.terms for a, b in pairs) > 1:
            return None
        return self._replace(operands=tuple(a._replace(terms=a.terms | b.terms) for a, b in pairs))


def overload_of(accepted: Accepted, scope: FormScope, signature: CallSignature) -> Overload:
    def typed(parameter: CallParameter) -> TypedParameter:
        operand = scope.operands.get(parameter.name)
        hint = operand and (operand.register or operand.register_class) or parameter.name
        return TypedParameter(parameter.name, accepted.terms(scope, parameter), hint)

    # That one of several keywords must be given is left to the run time.
    needed = (keywords for keywords, otherwise, _ in signature.modifiers if otherwise is None)
    required = frozenset(keywords[0].name for keywords in needed if len(keywords) == 1)
    operands, keywords = map(typed, signature.operands), map(typed, signature.keywords.values())
    return Overload(tuple(operands), tuple(keywords), required)


def fewest(overloads: Iterable[Overload]) -> tuple[Overload, ...]:
    kept: list[Overload] = []
    for new in overloads:
        if any(old.covers(new) for old in kept):
            continue
        while joined := next(filter(None, (old.joined(new) for old in kept)), None):
            kept, new = [old for old in kept if not joined.covers(old)], joined
        kept = [*(old for old in kept if not new.covers(old)), new]
    return tuple(kept)
