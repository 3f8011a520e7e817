"""What all definitions share: their source line, and the settings that `let` gives."""

from __future__ import annotations

import copy
from collections.abc import Mapping, Sequence
from contextvars import ContextVar
from typing import TYPE_CHECKING, Any

from typing_extensions import Self, TypedDict, Unpack

from gpudsl.diagnostics import did_you_mean
from gpudsl.lang.sites import Site, authors_frame, fault, is_authors, is_ours
from gpudsl.model.patterns import Hook
from gpudsl.model.registers import Allowance

if TYPE_CHECKING:
    from gpudsl.lang.attributes import AttributeValue, Flag
    from gpudsl.lang.features import Need
    from gpudsl.lang.registers import Register

MADE = "__gpudsl_made__"
"""Each module lists here what its top level made, so that none of it can vanish unnamed."""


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

_SCOPE: ContextVar[Mapping[str, Any]] = ContextVar("let", default={})  # noqa: B039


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


class Definition:
    """Something that takes its name from the variable, member or key that first holds it."""

    _site: Site
    _lets: Mapping[str, Any]
    _derived: bool = False
    """Whether another definition was made from this one, which then needs no name."""

    def __new__(cls, *args: object, **keywords: object) -> Self:
        self = super().__new__(cls)
        # The line that counts is the table's row, not that of a helper function which it calls.
        row = frame = authors_frame()
        while frame.f_code.co_name != "<module>" and frame.f_back and not is_ours(frame.f_back):
            inner, frame = frame, frame.f_back
            if is_authors(frame) and not inner.f_code.co_name.endswith(("comp>", "<genexpr>")):
                row = frame
        at_top = frame.f_code.co_name == "<module>"
        if at_top:
            frame.f_globals.setdefault(MADE, []).append(self)
        state = vars(self)
        state["_site"] = Site(row.f_code, row.f_lasti)
        state["_lets"] = _SCOPE.get() if at_top else {}
        return self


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
        self._outer.append(_SCOPE.get())
        _SCOPE.set(merged(self._outer[-1], self._settings))

    def __exit__(self, *problem: object) -> None:
        _SCOPE.set(self._outer.pop())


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
        for stale in ("_derived", "_members", "_name"):
            state.pop(stale, None)
        vars(self)["_derived"] = True
        return changed

    def __copy__(self) -> Self:
        twin = Definition.__new__(type(self))
        lets = merged(twin._lets, self._lets)
        vars(twin).update(vars(self), _site=twin._site, _lets=lets)
        return twin
