"""Multiclasses: dataclasses whose members are definitions. An instance is a `defm`."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, ClassVar, Generic, TypeVar, cast, overload

from typing_extensions import Self, dataclass_transform

from gpudsl.lang.definitions import Definition
from gpudsl.lang.patterns import Pattern
from gpudsl.lang.settings import Settable
from gpudsl.lang.sites import fault
from gpudsl.lang.templates import bindings_of, template
from gpudsl.lang.terms import Term, function_terms, is_subclass, substitute

_Class = TypeVar("_Class")
_R = TypeVar("_R")
_Owner = TypeVar("_Owner")
_Made = TypeVar("_Made")


@dataclass(frozen=True, eq=False, repr=False)
class Multiclass(Settable):
    """The base of multiclasses: see `multiclass`."""

    separator: ClassVar[str] = "_"
    """What joins an instance's name to its members'."""


@dataclass_transform(frozen_default=True, eq_default=False)
def multiclass(cls: type[_Class]) -> type[_Class]:
    """TableGen's `multiclass`. Its `@member`s and `@pattern`s are defined for each instance.

    @multiclass
    class Arithmetic(Multiclass, Generic[T]):
        vt: type[T]
        op: Callable[[Value[T], Value[T]], Value[T]]

        @member
        def rr(self) -> RegReg[T]:
            return RegReg(self.vt, self.op)

    ADD = Arithmetic(i32, add)  # defines ADD_rr, which patterns call as ADD.rr
    """
    if not is_subclass(cls, Multiclass):
        raise fault("decorator-misuse", "`@multiclass` goes on a class derived from Multiclass")
    return template(cls)


class member(Generic[_Class, _R]):
    """A `def` or nested `defm` in a multiclass. It may also be a dict of them, or None.

    Its name follows the instance's, less a trailing underscore; a member called `itself` adds
    nothing. Its return annotation binds the type variables that no field binds.
    """

    def __init__(self, build: Callable[[_Class], _R], name: str = "") -> None:
        self.build, self.name = build, name
        self.__doc__ = build.__doc__

    @staticmethod
    def named(name: str) -> Callable[[Callable[[_Owner], _Made]], member[_Owner, _Made]]:
        """For a name that no method can have: `@member.named("8rr")`."""
        if not isinstance(name, str) or not name:
            raise fault("decorator-misuse", "`member.named` takes the member's name")
        return lambda build: member(build, name)

    def __set_name__(self, owner: type, name: str) -> None:
        if not issubclass(owner, Multiclass):
            raise fault("decorator-misuse", "`@member` goes on a method of a Multiclass")

    @overload
    def __get__(self, instance: None, owner: type[_Class]) -> Self: ...
    @overload
    def __get__(self, instance: _Class, owner: type[_Class]) -> _R: ...
    def __get__(self, instance: _Class | None, owner: type[_Class]) -> Self | _R:
        if instance is None:
            return self
        built = vars(instance).setdefault("_members", {})
        if self not in built:
            built[self] = self.build(instance)

            def declared() -> Term:
                term = function_terms(self.build, cast(type, owner)).get("return", Term(None))
                return substitute(term, bindings_of(instance))

            for definition in definitions_in(built[self]):
                vars(definition).setdefault("_declared", declared)
        return cast(_R, built[self])


def definitions_in(held: object, depth: int = 0) -> Iterator[Definition]:
    if isinstance(held, Definition):
        yield held
    elif isinstance(held, Mapping | list | tuple) and depth < 8:
        for item in held.values() if isinstance(held, Mapping) else held:
            yield from definitions_in(item, depth + 1)


@cache
def members_of(cls: type) -> Mapping[str, member[Any, Any] | Pattern]:
    """A multiclass's members and patterns, those of its bases first."""
    found: dict[str, Any] = {}
    for owner in reversed(cls.__mro__):
        found.update(vars(owner))
    return {name: value for name, value in found.items() if isinstance(value, member | Pattern)}
