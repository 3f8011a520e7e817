"""Type profiles and nodes: classes whose fields are their operands."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar, cast

from msgspec.structs import replace
from typing_extensions import TypedDict, Unpack, dataclass_transform

from gpudsl.diagnostics import Error
from gpudsl.lang import terms, types
from gpudsl.lang.operands import Keyword, plain_immediate
from gpudsl.lang.sites import at_argument, fault, here, keys_named
from gpudsl.lang.terms import Term
from gpudsl.lang.tracing import TRACER
from gpudsl.lang.values import Effect, Imm, Label, Results, Symbol, Traced, Value, tree_of
from gpudsl.model.nodes import Bound, Node, NodeTypeError, Role, Slot, result_types
from gpudsl.model.standard import STANDARD_NODES
from gpudsl.model.trees import Apply, Token, Tree, types_of

_Class = TypeVar("_Class")
_Profile = TypeVar("_Profile", bound=Callable[..., object])

_RESERVED = ("bits", "meaning", "results", "value_type", "where")
_ROLES: dict[type, Role] = {Symbol: "symbol", Imm: "immediate", Label: "label", Value: "value"}
_BOUNDS: dict[type, Bound] = {
    types.IntType: "int",
    types.FloatType: "float",
    types.VectorType: "vector",
}


class NodeProperties(TypedDict, total=False):
    commutative: bool
    may_load: bool
    may_store: bool
    side_effects: bool
    has_chain: bool
    convergent: bool
    intrinsic: str


class Profile(NamedTuple):
    """A profile's fields, and the nameless node that they describe."""

    fields: tuple[str, ...]
    stated: tuple[str, ...]
    """The `type[...]` fields that give a result's type, and so are no operands."""
    node: Node


@dataclass_transform(frozen_default=True, eq_default=False)
def type_profile(cls: type[_Class]) -> type[_Class]:
    """TableGen's SDTypeProfile. The base class is the result, and the fields are the operands.

    An annotation is SDTCisVT, a shared type variable is SDTCisSameAs, and its bound is SDTCisInt,
    SDTCisFP or SDTCisVec. A `type[T]` field names a type that the operands do not give.

        @type_profile
        class BufferLoad(Value[T]):
            result: type[T]
            rsrc: Value[v4i32]
            offset: Imm[i32]
    """
    if not terms.is_subclass(cls, Traced):
        message = f"`{cls.__name__}` must say what it yields"
        raise fault("decorator-misuse", message, "derive it from Value[...], Effect or Results")
    check_field_names(cls)
    for name, method in (("__init__", _construct), ("__setattr__", _frozen)):
        setattr(cls, name, method)
    return cls


def check_field_names(cls: type) -> None:
    for name in inspect.get_annotations(cls):
        if name in _RESERVED:
            message = f"the field `{name}` of `{cls.__name__}` hides an attribute of every value"
            raise fault("decorator-misuse", message, "rename the field")


@dataclass_transform(frozen_default=True, eq_default=False)
def node(
    name: str = "", **properties: Unpack[NodeProperties]
) -> Callable[[type[_Class]], type[_Class]]:
    """TableGen's SDNode: a type profile with a name, by default the class's.

    One that loads, stores or has side effects is chained, as is one with `has_chain`. `intrinsic`
    is the LLVM IR intrinsic that it stands for. A method `meaning` says what it computes, in other
    nodes, for `verify`.

        @node(commutative=True)
        class mul24(IntBinary[I]): ...
    """
    if not isinstance(name, str):
        raise fault("decorator-misuse", "`node` must be called", "write `@node()`")

    def decorate(cls: type[_Class]) -> type[_Class]:
        declared = (name or cls.__name__, properties, here())
        setattr(type_profile(cls), "__declared__", declared)  # noqa: B010
        return cls

    return decorate


def new_node(
    profile: _Profile,
    name: str,
    *,
    behaviour: Callable[..., object] | None = None,
    **properties: Unpack[NodeProperties],
) -> _Profile:
    """A node of this profile, for use in loops: `new_node(IntBinary, f"op{n}")`.

    Its `behaviour` is a function of its operands, in their order.
    """
    base = cast(type, profile)
    members: dict[str, object] = {"__module__": base.__module__}
    if behaviour:
        members["behaviour"] = lambda use: behaviour(
            *(getattr(use, slot.name) for slot in node_of(type(use)).operands)
        )
    cls = type(name, (base,), members)
    return cast(_Profile, node(name, **properties)(cls))


@dataclass_transform(frozen_default=True, eq_default=False)
def standard(cls: type[_Class]) -> type[_Class]:
    """Gives a standard node its typed face. Its rules and effects are the model's."""
    setattr(type_profile(cls), "__node__", STANDARD_NODES[cls.__name__.rstrip("_")])  # noqa: B010
    return cls


def is_target_node(value: object) -> bool:
    return isinstance(value, type) and "__declared__" in vars(value)


def node_of(cls: type) -> Node:
    own = vars(cls)
    if "__node__" not in own:
        if "__declared__" not in own:
            message = f"`{cls.__name__}` is a type profile, not a node"
            raise fault("decorator-misuse", message, "put `@node()` on it or on a subclass")
        name, properties, site = own["__declared__"]
        description = inspect.cleandoc(own.get("__doc__") or "")
        made = replace(_profile_of(cls).node, name=name, description=description, **properties)
        setattr(cls, "__node__", replace(made, source=site.line()))  # noqa: B010
    return cast(Node, own["__node__"])


def _profile_of(cls: type) -> Profile:
    """The nodes that add no field to one profile share its analysis."""
    own = vars(cls)
    if "__profile__" not in own:
        bases = own.get("__orig_bases__", cls.__bases__)
        shared = len(bases) == 1 and not inspect.get_annotations(cls)
        setattr(cls, "__profile__", _analyse(terms.term_of(bases[0]) if shared else Term(cls)))  # noqa: B010
    return cast(Profile, own["__profile__"])


@lru_cache(maxsize=1024)
def _analyse(whole: Term) -> Profile:
    cls = whole.origin
    bindings = terms.bind(terms.parameters_of(cls), whole.args)
    variables: dict[str, Bound] = {}

    def type_of(term: Term) -> str:
        if not terms.is_variable(term.origin):
            return types.type_name(term.origin)
        limit = term.origin.__bound__
        bounds = [bound for base, bound in _BOUNDS.items() if terms.is_subclass(limit, base)]
        variables[term.origin.__name__] = bounds[0] if bounds else "any"
        return str(term.origin.__name__)

    several = terms.as_base(whole, Results) or Term(Effect)
    single = terms.as_base(whole, Value)
    results = tuple(type_of(value.args[0]) for value in ([single] if single else several.args))
    slots, stated = [], []
    for name, declared in terms.field_terms(cls).items():
        term = terms.substitute(declared, bindings)
        roles = [role for kind, role in _ROLES.items() if terms.is_subclass(term.origin, kind)]
        if term.origin is type and term.args:
            if type_of(term.args[0]) in results:
                stated.append(name)
            else:
                slots.append(Slot(name, type_of(term.args[0]), "type"))
        elif terms.is_subclass(term.origin, Keyword):
            slots.append(Slot(name, "i32", "immediate"))
        elif roles and (term.args or term.origin is Label):
            value = terms.as_base(term, Value) or term
            slots.append(Slot(name, type_of(value.args[0]), roles[0]))
        else:
            message = f"the field `{name}` of `{cls.__name__}` is no operand"
            raise fault("decorator-misuse", message, "annotate it as Value[...] or Imm[...]")
    shape = Node("", results, tuple(slots), tuple(variables.items()))
    return Profile(tuple(terms.field_terms(cls)), tuple(stated), shape)


def _frozen(self: object, name: str, value: object) -> None:
    raise AttributeError(f"cannot assign to field {name!r}")


def _construct(self: Traced, *args: Any, **keywords: Any) -> None:
    cls = type(self)
    fields, stated, shape = _profile_of(cls)
    rules = node_of(cls)
    given = dict(zip(fields, args, strict=False), **keywords)
    if len(args) + len(keywords) != len(fields) or given.keys() != set(fields):
        defaults = {name: getattr(cls, name) for name in fields if hasattr(cls, name)}
        if len(given) != len(args) + len(keywords) or {*defaults, *given} != set(fields):
            count = len(args) + len(keywords)
            message = (
                f"`{rules.name}` takes {len(fields)} operands ({', '.join(fields)}), not {count}"
            )
            raise fault("arity", message)
        given = defaults | given
    operands = []
    for slot in shape.operands:
        try:
            operands.append(_operand(rules, slot, given[slot.name]))
        except Error as problem:
            raise at_argument(problem, slot.name, list(fields).index(slot.name)) from None
    wanted = [types.type_name(given[name]) for name in stated]
    vars(self).update(given, __tree__=apply(rules, operands, wanted, fields))
    if (tracer := TRACER.get()) and "__declared__" in vars(cls):
        tracer.saw_node(self)


def _operand(rules: Node, slot: Slot, value: Any) -> Tree:
    if slot.role == "type":
        return Token(types.type_name(value))
    if isinstance(value, Keyword):
        value = plain_immediate(value)
    if slot.role == "value" and isinstance(value, Value):
        return value.__tree__
    what = f"operand `{slot.name}` of `{rules.name}`"
    tree = tree_of(value, what)
    if slot.role == "immediate" and not isinstance(value, Imm):
        raise fault("pattern-reg-for-imm", f"{what} must be an immediate, not a register's value")
    return tree


def apply(
    rules: Node,
    operands: list[Tree],
    stated: list[str] | None = None,
    parameters: Iterable[str] = (),
) -> Apply:
    """A node on its operands, once their types are checked. `parameters` are the running call's."""
    found = [tree.text if type(tree) is Token else types_of(tree)[0] for tree in operands]
    try:
        return Apply(rules.name, result_types(rules, found, stated or ()), tuple(operands))
    except NodeTypeError as problem:
        keys = keys_named(str(problem), list(parameters))
        raise fault("type-mismatch", str(problem), argument=keys) from None
