"""Annotations as plain terms, with the binding of type variables that a type checker does."""

from __future__ import annotations

import inspect
import sys
import typing
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Annotated, Any, NamedTuple, TypeAlias

import typing_extensions

_ALIASES: tuple[type[Any], ...] = (
    typing_extensions.TypeAliasType,
    getattr(typing, "TypeAliasType", typing_extensions.TypeAliasType),
)
_UNPACK = (typing_extensions.Unpack, getattr(typing, "Unpack", typing_extensions.Unpack))


class Term(NamedTuple):
    """`Annotated[origin[*args], *metadata]`. A `TypeVarTuple` is bound to `Term(tuple, args)`."""

    origin: Any
    args: tuple[Term, ...] = ()
    metadata: tuple[object, ...] = ()


Bindings: TypeAlias = Mapping[object, Term]


def is_variadic(origin: object) -> bool:
    return type(origin).__name__ == "TypeVarTuple"


def is_variable(origin: object) -> bool:
    return type(origin).__name__ in ("TypeVar", "TypeVarTuple", "ParamSpec")


def is_subclass(origin: object, base: type | tuple[type, ...]) -> bool:
    return isinstance(origin, type) and issubclass(origin, base)


class Unresolved(NamedTuple):
    """An annotation that cannot be evaluated, which matters only if it is an operand's."""

    cause: str


def term_of(
    annotation: object, names: Callable[[], dict[str, Any]] = dict, within: tuple[object, ...] = ()
) -> Term:
    """`names` gives the scope in which an annotation written as a string is evaluated."""
    if isinstance(annotation, typing.ForwardRef):
        annotation = annotation.__forward_arg__
    origin, args = typing.get_origin(annotation), typing.get_args(annotation)
    alias: Any = origin or annotation
    if isinstance(alias, (str, *_ALIASES)) and alias in within:
        return Term(Unresolved(f"`{alias}` is defined in terms of itself"))
    if isinstance(annotation, str):
        try:
            value = eval(annotation.removeprefix("*"), names())  # `*Ts` is no expression
            return term_of(value, names, (*within, annotation))
        except NameError as problem:
            return Term(Unresolved(str(problem)))
    if isinstance(annotation, list | tuple):
        return Term(list, tuple(term_of(item, names, within) for item in annotation))
    if origin is Annotated:
        inner = term_of(args[0], names, within)
        return inner._replace(metadata=inner.metadata + args[1:])
    if origin in _UNPACK:
        return term_of(args[0], names, within)
    if origin is typing.Literal:
        return Term(origin)
    terms = tuple(term_of(arg, names, within) for arg in args)
    if isinstance(alias, _ALIASES):
        value = term_of(alias.__value__, names, (*within, alias))
        return substitute(value, bind(alias.__type_params__, terms))
    return Term(alias, terms)


def substitute(term: Term, bindings: Bindings) -> Term:
    if is_variable(term.origin):
        bound = bindings.get(term.origin)
        return Term(bound.origin, bound.args, bound.metadata + term.metadata) if bound else term
    if not term.args:
        return term
    args: list[Term] = []
    for arg in term.args:
        if is_variadic(arg.origin) and arg.origin in bindings:
            args += bindings[arg.origin].args
        else:
            args.append(substitute(arg, bindings))
    return Term(term.origin, tuple(args), term.metadata)


def _pairs(patterns: tuple[Term, ...], args: tuple[Term, ...]) -> Iterator[tuple[Term, Term]]:
    for index, pattern in enumerate(patterns):
        if is_variadic(pattern.origin):
            end = len(args) - (len(patterns) - index - 1)
            args = (*args[:index], Term(tuple, args[index:end]), *args[end:])
            break
    return zip(patterns, args, strict=False)


def bind(parameters: tuple[object, ...], args: tuple[Term, ...]) -> dict[object, Term]:
    """A generic class's parameters paired with the arguments written after it, if any are."""
    pairs = _pairs(tuple(map(Term, parameters)), args) if args else ()
    return {parameter.origin: arg for parameter, arg in pairs}


def unify(pattern: Term, found: Term, bindings: dict[object, Term]) -> None:
    """Bind the variables of `pattern` that are still free to the matching parts of `found`."""
    if is_variable(pattern.origin):
        if not has_variables(found):
            bindings.setdefault(pattern.origin, found)
        return
    if found.origin is not pattern.origin and is_subclass(found.origin, object):
        found = as_base(found, pattern.origin) or found
    if found.origin is pattern.origin and found.args:
        for inner, arg in _pairs(pattern.args, found.args):
            unify(inner, arg, bindings)


def has_variables(term: Term) -> bool:
    return is_variable(term.origin) or any(map(has_variables, term.args))


def parameters_of(cls: object) -> tuple[object, ...]:
    return tuple(getattr(cls, "__parameters__", ()))


@cache
def ancestors(cls: type) -> Mapping[type, Bindings]:
    """For `cls` and each of its bases, that class's parameters in terms of those of `cls`."""
    found: dict[type, Bindings] = {cls: {}}
    for base in map(term_of, vars(cls).get("__orig_bases__", cls.__bases__)):
        if isinstance(base.origin, type) and base.origin not in (typing.Generic, object):
            own = bind(parameters_of(base.origin), base.args)
            for ancestor, inner in ancestors(base.origin).items():
                terms = {p: inner.get(p, Term(p)) for p in parameters_of(ancestor)}
                found.setdefault(ancestor, {p: _rebind(p, t, own) for p, t in terms.items()})
    return found


def _rebind(parameter: object, term: Term, bindings: Bindings) -> Term:
    if is_variadic(parameter) and term.origin is not tuple:
        term = Term(tuple, (term,))
    return substitute(term, bindings)


def as_base(term: Term, base: type) -> Term | None:
    """`term` seen as one of its base classes: `add[i32]` as `Value[i32]`."""
    inner = ancestors(term.origin).get(base)
    if inner is None:
        return None
    whole = substitute(Term(base, tuple(map(Term, parameters_of(base)))), inner)
    return substitute(whole, bind(parameters_of(term.origin), term.args))


def _scope(owner: type | None, function: object = None) -> Callable[[], dict[str, Any]]:
    def names() -> dict[str, Any]:
        module = sys.modules.get(getattr(owner, "__module__", ""))
        scope = dict(getattr(function, "__globals__", None) or (vars(module) if module else {}))
        for holder in (owner, function):
            scope.update((p.__name__, p) for p in getattr(holder, "__type_params__", ()))
        return scope

    return names


@cache
def field_terms(cls: type) -> Mapping[str, Term]:
    """The annotated fields of a class and its bases, in terms of the class's own parameters."""
    found = {}
    for owner in reversed(cls.__mro__):
        for name, annotation in inspect.get_annotations(owner).items():
            if not name.startswith("_"):
                term = term_of(annotation, _scope(owner))
                if term.origin is not typing.ClassVar:
                    found[name] = substitute(term, ancestors(cls).get(owner, {}))
    return found


@cache
def function_terms(function: Callable[..., object], cls: type | None = None) -> Mapping[str, Term]:
    """A function's annotations; for a method of `cls`, in terms of that class's parameters."""
    owner = owner_of(cls, function.__name__) if cls else None
    bindings = ancestors(cls).get(owner, {}) if cls and owner else {}
    return {
        name: substitute(term_of(annotation, _scope(owner, function)), bindings)
        for name, annotation in inspect.get_annotations(function).items()
    }


def owner_of(cls: type, name: str) -> type | None:
    """The class among `cls` and its bases that defines an attribute."""
    return next((owner for owner in cls.__mro__ if name in vars(owner)), None)
