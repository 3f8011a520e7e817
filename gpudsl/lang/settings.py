"""The settings of a definition, and `let`, which gives them."""

from __future__ import annotations

import copy
from collections.abc import Mapping, Sequence
from typing import Any

from typing_extensions import Self, TypedDict, Unpack

from gpudsl.diagnostics import did_you_mean
from gpudsl.lang.attributes import AttributeValue, Flag
from gpudsl.lang.definitions import LETS, Definition
from gpudsl.lang.features import Need
from gpudsl.lang.registers import Register
from gpudsl.lang.sites import fault
from gpudsl.model.patterns import Hook
from gpudsl.model.registers import Allowance


class Settings(TypedDict, total=False):
    """What `let` sets. `Instruction` describes each."""

    requires: Sequence[Need]
    uses: Sequence[Register]
    defs: Sequence[Register]
    flags: Sequence[Flag]
    attributes: Sequence[AttributeValue]
    allow: Sequence[Allowance]
    hooks: Sequence[Hook]
    may_load: bool
    may_store: bool
    side_effects: bool
    convergent: bool
    commutative: bool
    selectable: bool
    complexity: int
    size: int
    schedule: str
    description: str


LISTS = ("requires", "uses", "defs", "flags", "attributes", "allow", "hooks")
"""These settings add up, so that an inner scope can never lose an outer one's features."""

SETTINGS = tuple(Settings.__annotations__)


def merged(outer: Mapping[str, Any], inner: Mapping[str, Any]) -> Mapping[str, Any]:
    if not (outer and inner):
        return outer or inner
    lists = {key: (*outer[key], *inner[key]) for key in LISTS if key in outer and key in inner}
    return {**outer, **inner, **lists}


def misfit(key: str, value: object) -> str:
    """What is wrong with the value of a setting, if anything."""
    if key in LISTS:
        return "" if isinstance(value, list | tuple) else f"`{key}` must be a list: `{key}=[...]`"
    wanted = str if key in ("schedule", "description") else int
    words = "text" if wanted is str else "a number" if key in ("size", "complexity") else "a bool"
    return "" if isinstance(value, wanted) else f"`{key}` must be {words}, not {value!r}"


def checked(settings: Mapping[str, object]) -> Mapping[str, Any]:
    for key, value in settings.items():
        if key not in SETTINGS:
            raise fault("let-unknown", f"`let` has no setting `{key}`", did_you_mean(key, SETTINGS))
        if wrong := misfit(key, value):
            raise fault("type-mismatch", wrong)
    return settings


def allow(code: str, reason: str) -> Allowance:
    """Lets a definition break one rule on purpose: `allow=[allow("asm-duplicate", "why")]`."""
    if not reason.strip():
        raise fault("allowance-reason", "an allowance needs a reason")
    return Allowance(code, reason)


class let(Definition):
    """TableGen's `let ... in`: settings for every definition made in the block.

    Lists add up; of other settings, the innermost holds.

        with let(requires=[FP16]):
            ADD_f16 = Arithmetic(f16, "add.f16", fadd)
    """

    def __init__(self, **settings: Unpack[Settings]) -> None:
        self._settings = checked(settings)
        self._outer: list[Mapping[str, Any]] = []

    def __enter__(self) -> None:
        self._derived = True
        self._outer.append(LETS.get())
        LETS.set(merged(self._outer[-1], self._settings))

    def __exit__(self, *problem: object) -> None:
        LETS.set(self._outer.pop())


class Settable(Definition):
    """A definition that `let` applies to."""

    @property
    def defined_name(self) -> str:
        """The name that the definition has taken: TableGen's NAME. For members and methods."""
        if "_name" not in vars(self):
            hint = (
                "use a member only in a pattern or in another member, not at a module's top level"
            )
            raise fault("never-bound", "this definition has no name yet", hint)
        return str(vars(self)["_name"])

    def let(self, **settings: Unpack[Settings]) -> Self:
        """A copy with these settings, TableGen's `let`. Lists add to those that it has."""
        changed = copy.copy(self)
        state = vars(changed)
        state["_lets"] = merged(changed._lets, checked(settings))
        for stale in ("_derived", "_members", "_name", "_holders"):
            state.pop(stale, None)
        vars(self)["_derived"] = True
        return changed

    def __copy__(self) -> Self:
        twin = Definition.__new__(type(self))
        lets = merged(twin._lets, self._lets)
        vars(twin).update(vars(self), _site=twin._site, _lets=lets)
        return twin
