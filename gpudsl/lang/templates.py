"""The dataclass decorators, and the binding of a generic class's parameters from its fields."""

from __future__ import annotations

import dataclasses
import inspect
from collections.abc import Mapping, Sequence
from functools import cache, cached_property, lru_cache
from typing import Any, Generic, TypeVar, overload

from typing_extensions import Unpack, dataclass_transform

from gpudsl.lang import types
from gpudsl.lang.nodes import check_field_names
from gpudsl.lang.sites import fault, here
from gpudsl.lang.terms import (
    Bindings,
    Term,
    as_base,
    field_terms,
    has_variables,
    parameters_of,
    substitute,
    term_of,
    unify,
)
from gpudsl.lang.types import T, Ts, U, ValueType
from gpudsl.lang.values import Value, tree_of
from gpudsl.model.trees import Tree

_Class = TypeVar("_Class")
_B = TypeVar("_B", bound=ValueType)
_C = TypeVar("_C", bound=ValueType)
_D = TypeVar("_D", bound=ValueType)


def template(cls: type[_Class]) -> type[_Class]:
    """A frozen dataclass, in which `field = value` gives an inherited field a default."""
    if not isinstance(cls, type):
        raise fault("decorator-misuse", "this decorator goes on a class")
    annotations = inspect.get_annotations(cls)
    inherited = {}
    for field in dataclasses.fields(cls) if dataclasses.is_dataclass(cls) else ():
        if (name := field.name) in vars(cls) and name not in annotations:
            inherited[name] = field.type
            setattr(cls, name, dataclasses.field(default=vars(cls)[name], kw_only=field.kw_only))
    cls.__annotations__ = annotations | inherited
    doc, cls.__doc__ = cls.__doc__, cls.__doc__ or "-"  # else dataclass spends time writing one
    dataclasses.dataclass(frozen=True, eq=False, repr=False)(cls)
    cls.__annotations__ = annotations  # an inherited field's type is read in its base's scope
    for name, value in (("__doc__", doc), ("__setattr__", _frozen), ("__site__", here())):
        setattr(cls, name, value)
    return cls


def _frozen(self: object, name: str, value: object) -> None:
    if name != "__orig_class__":  # `Load[f32]()` records its arguments this way
        raise dataclasses.FrozenInstanceError(f"cannot assign to field {name!r}")
    vars(self)[name] = value


def is_template(cls: object) -> bool:
    return isinstance(cls, type) and "__site__" in vars(cls)


@dataclass_transform(frozen_default=True, eq_default=False)
def profile(cls: type[_Class]) -> type[_Class]:
    """A bundle of template arguments that instructions share, such as TableGen's VOPProfile.

    Its `type[T]` fields bind the type variables of an instruction that holds it.
    """
    return template(cls)


@dataclass_transform(frozen_default=True, eq_default=False)
def operand(cls: type[_Class]) -> type[_Class]:
    """A compound operand, whose fields are its sub-operands. TableGen's MIOperandInfo.

    Derived from `Value[T]`, it stands for its method `matches` (a ComplexPattern), or else for its
    first field. `asm` gives its syntax. As the parameter `addr`, its first field is the operand
    `addr` and the others are `addr_offset` and so on; if all have defaults, they keep their names.

    A union of such classes is an operand with cases. Each then has an `encode` for its own bits.

        @operand
        class Address(Value[i32]):
            base: Reg[i32]
            offset: Annotated[Imm[i32], InRange(0, 4095)] = const(i32, 0)
            asm = "[$base+$offset]"

            def matches(self) -> Value[i32]:
                return any_of(add(self.base, self.offset), self.base)
    """
    template(cls)
    setattr(cls, "__operand__", True)  # noqa: B010
    if issubclass(cls, Value):
        check_field_names(cls)
        tree = cached_property(_matched)
        tree.__set_name__(cls, "__tree__")
        setattr(cls, "__tree__", tree)  # noqa: B010
    return cls


def _matched(compound: Any) -> Tree:
    what = f"what `{type(compound).__name__}` matches"
    if hasattr(compound, "matches"):
        return tree_of(compound.matches(), what)
    return tree_of(getattr(compound, dataclasses.fields(compound)[0].name), what)


def is_compound(cls: object) -> bool:
    return isinstance(cls, type) and hasattr(cls, "__operand__")


class Signature(Generic[T, Unpack[Ts]]):
    """A result type and any number of source types, for a class that serves every arity.

    `Ts` holds a `Value[...]` for each source: `def pattern(self, *src: Unpack[Ts]) -> Value[T]`.
    """

    def __init__(self, dst: type[T], srcs: Sequence[type[ValueType]]) -> None:
        self.dst, self.srcs = dst, tuple(srcs)
        types.type_name(dst)
        for value_type in srcs:
            types.type_name(value_type)
        self.__term__ = Term(Signature, (Term(dst), *(Term(Value, (Term(s),)) for s in srcs)))


@overload
def signature(dst: type[T], /) -> Signature[T, Unpack[tuple[()]]]: ...
@overload
def signature(dst: type[T], a: type[U], /) -> Signature[T, Value[U]]: ...
@overload
def signature(dst: type[T], a: type[U], b: type[_B], /) -> Signature[T, Value[U], Value[_B]]: ...
@overload
def signature(
    dst: type[T], a: type[U], b: type[_B], c: type[_C], /
) -> Signature[T, Value[U], Value[_B], Value[_C]]: ...
@overload
def signature(
    dst: type[T], a: type[U], b: type[_B], c: type[_C], d: type[_D], /
) -> Signature[T, Value[U], Value[_B], Value[_C], Value[_D]]: ...
def signature(dst: type[T], /, *srcs: type[ValueType]) -> Signature[T, Unpack[tuple[Any, ...]]]:
    """The result's type, then the sources': `signature(f64, f64, i32)`."""
    return Signature(dst, srcs)


@cache
def _generic_fields(cls: type) -> Mapping[str, Term]:
    return {name: term for name, term in field_terms(cls).items() if has_variables(term)}


def _term_of_value(value: object, wanted: Term) -> Term | None:
    if isinstance(value, type):
        return Term(type, (Term(value),)) if wanted.origin is type else None
    if isinstance(value, Signature):
        return value.__term__
    if (describe := getattr(wanted.origin, "__describe__", None)) is not None:
        described: Term | None = describe(value)
        return described
    cls: type = type(value)
    if not is_template(cls):
        return None
    state = vars(value)
    term: Term | None = state.get("_term")
    if term is None:
        term = substitute(_generic(cls), bindings_of(value))
        if "_bindings" in state:
            state["_term"] = term
    return term


@cache
def _generic(cls: type) -> Term:
    return Term(cls, tuple(map(Term, parameters_of(cls))))


@lru_cache(maxsize=4096)
def _bound(cls: type, subscripted: object, fields: tuple[Term | None, ...]) -> Bindings:
    bindings: dict[object, Term] = {}
    if subscripted is not None:
        unify(_generic(cls), term_of(subscripted), bindings)
    for wanted, found in zip(_generic_fields(cls).values(), fields, strict=True):
        if found:
            unify(wanted, found, bindings)
    return bindings


def bindings_of(instance: object) -> Bindings:
    """The type arguments of an instance: from its subscript, its fields, or the member it is."""
    cls: type = type(instance)
    state = vars(instance)
    if (known := state.get("_bindings")) is not None:
        return known  # type: ignore[no-any-return]
    whole = _generic(cls)
    bindings: Bindings = {}
    if whole.args:
        fields = (_term_of_value(state.get(n), term) for n, term in _generic_fields(cls).items())
        bindings = _bound(cls, state.get("__orig_class__"), tuple(fields))
        if len(bindings) < len(whole.args) and "_declared" in state:
            bindings = more = dict(bindings)
            for declared in _alternatives(state["_declared"]()):
                if isinstance(declared.origin, type) and isinstance(instance, declared.origin):
                    unify(as_base(whole, declared.origin) or whole, declared, more)
    if len(bindings) == len(whole.args):
        state["_bindings"] = bindings
    return bindings


def _alternatives(term: Term) -> list[Term]:
    """The classes in an annotation such as `dict[str, Load[T] | None]`."""
    if is_template(term.origin):
        return [term]
    return [found for arg in term.args for found in _alternatives(arg)]
