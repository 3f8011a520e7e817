"""Patterns that stand apart from any one instruction."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, overload

from typing_extensions import Self, Unpack

from gpudsl.lang.bits import Bits
from gpudsl.lang.settings import Settable, Settings, checked, merged
from gpudsl.lang.sites import Site, fault, here
from gpudsl.lang.types import T, Ts
from gpudsl.lang.values import Effect, Results, Value


@dataclass(frozen=True, eq=False)
class Rewrite:
    """What a `@pattern` returns: see `rewrite`."""

    source: object
    to: object
    when: Bits | None
    approximate: str
    site: Site
    settings: Mapping[str, Any] = field(default_factory=dict)

    def let(self, **settings: Unpack[Settings]) -> Self:
        """A copy with `requires`, `complexity`, `allow` or `hooks`."""
        return replace(self, settings=merged(self.settings, checked(settings)))


@overload
def rewrite(
    source: Value[T], *, to: Value[T], when: Bits | None = None, approximate: str = ""
) -> Rewrite: ...
@overload
def rewrite(source: Effect, *, to: Effect, when: Bits | None = None) -> Rewrite: ...
@overload
def rewrite(
    source: Results[Unpack[Ts]], *, to: tuple[Unpack[Ts]], when: Bits | None = None
) -> Rewrite: ...
def rewrite(
    source: object, *, to: object, when: Bits | None = None, approximate: str = ""
) -> Rewrite:
    """TableGen's `Pat<source, to>`: nodes on one side, instructions on the other.

    It needs the features of the instructions that it emits. `when` is a condition across its
    immediates. `approximate` gives the reason why the two sides may differ, if they may.
    """
    if not isinstance(approximate, str):
        raise fault("type-mismatch", "`approximate` takes the reason, as a string")
    if not isinstance(when, Bits | None):
        raise fault("type-mismatch", "`when` takes a condition on immediates' `.bits`")
    return Rewrite(source, to, when, approximate, here())


class Pattern(Settable):
    """A function that `@pattern` marked."""

    def __init__(self, rule: Callable[..., Rewrite | Iterable[Rewrite]]) -> None:
        self.rule = rule
        self.__doc__ = rule.__doc__

    def __set_name__(self, owner: type, name: str) -> None:
        self._derived = True  # it is named once for each instance of its multiclass


def pattern(rule: Callable[..., Rewrite | Iterable[Rewrite]]) -> Pattern:
    """Marks a function, or a method of a multiclass, that returns a `rewrite` or yields several.

    Its parameters are the pattern's variables.

        @pattern
        def to_integer(x: Value[f32]) -> Rewrite:
            return rewrite(fp_to_sint(i32, x), to=FLT_TO_INT(TRUNC(x)))
    """
    if not hasattr(rule, "__code__"):
        raise fault("decorator-misuse", "`@pattern` goes on a function")
    return Pattern(rule)
