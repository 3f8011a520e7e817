"""The typed values of which patterns and DAGs are built."""

from __future__ import annotations

import copy
import operator
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, Generic, NoReturn, Protocol, TypeVar, cast, overload

from msgspec.structs import replace
from typing_extensions import Self, Unpack

from gpudsl.lang.bits import Bits, Field, expr_of
from gpudsl.lang.sites import fault
from gpudsl.lang.tracing import TRACER
from gpudsl.lang.types import F, I, J, T, Ts, U, VectorOf, label, type_name, type_named
from gpudsl.model import trees
from gpudsl.model.nodes import NodeTypeError, compatible, result_types
from gpudsl.model.standard import STANDARD_NODES
from gpudsl.model.trees import Alternative, Apply, Choice, Const, Fact, Tree, types_of
from gpudsl.model.types import constant_bits, immediate_value, type_info, width

_Traced = TypeVar("_Traced", bound="Traced")


class Condition:
    """Something that a node must satisfy to match: the predicate of a PatFrag.

    `Condition("ordering", 2, 4)` holds where the node's `ordering` is 2 or 4. On a node of a DAG
    that is to be selected, it states the fact.
    """

    def __init__(self, fact: str, *values: int) -> None:
        self.fact = Fact(fact, tuple(map(int, values)) or (1,))


def one_use() -> Condition:
    """The node's value is used by this pattern alone."""
    return Condition("one_use")


def address_space(*numbers: int) -> Condition:
    """The load, store or atomic is in one of these address spaces."""
    return Condition("address_space", *numbers)


class Traced:
    """Part of a DAG."""

    __tree__: Tree

    def where(self, *conditions: Condition) -> Self:
        """Matches only if every condition holds: `fmul(a, b).where(one_use())`."""
        narrowed = copy.copy(self)
        facts = tuple(condition.fact for condition in conditions)
        vars(narrowed)["__tree__"] = _with_facts(self.__tree__, facts)
        return narrowed

    def __bool__(self) -> NoReturn:
        message = "Python's `if` cannot test a value, which is not known until the GPU runs"
        hint = "use `select`, a condition on the operand, or in a behaviour `with when(...)`"
        raise fault("symbolic-truth", message, hint)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Traced | int | float):
            hint = "compare `.bits` in a `when=`, or use `setcc`"
            raise fault("symbolic-truth", "a pattern's value cannot be compared yet", hint)
        return NotImplemented

    __hash__ = object.__hash__

    def __repr__(self) -> str:
        return trees.format_tree(self.__tree__)


def _with_facts(tree: Tree, facts: tuple[Fact, ...]) -> Tree:
    if isinstance(tree, Apply):
        return replace(tree, facts=tree.facts + facts)
    if isinstance(tree, Choice):
        return Choice(tuple(replace(a, tree=_with_facts(a.tree, facts)) for a in tree.alternatives))
    raise fault("pattern-condition", "only a node can have a condition")


class Value(Traced, Generic[T]):
    """One value in a DAG. A `Value[i32]` is never a `Value[i64]`.

    On integers, `+ - * & | ^ ~ << >>` are short for the standard nodes. `>>` fills with zeros.
    """

    @property
    def value_type(self) -> type[T]:
        return cast("type[T]", type_named(types_of(self.__tree__)[0]))

    @property
    def bits(self) -> Bits:
        """Its register code or immediate, for `encode`, `asm` and conditions."""
        if isinstance(known := vars(self).get("__bits__"), Bits):
            return known
        match self.__tree__:
            case trees.Var(name=name, type=kind):
                return Bits(name, width(kind))
            case Const(type=name, value=value):
                return Bits(immediate_value(name, value), width(name))
            case trees.Transform(expr=expr, type=kind):
                return Bits(expr, width(kind))
        raise fault("type-mismatch", f"{self} is no immediate, so it has no bits")

    def _with(self, node: str, other: object) -> Value[T]:
        """The standard node that an operator on integers is short for."""
        own = self.__tree__
        if isinstance(other, int):
            other = const(cast(Any, self.value_type), other)
        args = own, tree_of(other, f"each side of `{node}`")
        try:
            found = result_types(STANDARD_NODES[node], (types_of(own)[0], types_of(args[1])[0]))
        except NodeTypeError as problem:
            raise fault("type-mismatch", str(problem)) from None
        return wrap(Value, Apply(node, found, args))

    # fmt: off
    def __invert__(self: Value[I]) -> Value[I]: return self._with("xor", -1)
    def __add__(self: Value[I], n: Value[I] | int) -> Value[I]: return self._with("add", n)
    def __sub__(self: Value[I], n: Value[I] | int) -> Value[I]: return self._with("sub", n)
    def __rsub__(self: Value[I], n: int) -> Value[I]: return const(self.value_type, n) - self
    def __mul__(self: Value[I], n: Value[I] | int) -> Value[I]: return self._with("mul", n)
    def __and__(self: Value[I], n: Value[I] | int) -> Value[I]: return self._with("and", n)
    def __or__(self: Value[I], n: Value[I] | int) -> Value[I]: return self._with("or", n)
    def __xor__(self: Value[I], n: Value[I] | int) -> Value[I]: return self._with("xor", n)
    def __lshift__(self: Value[I], n: Value[J] | int) -> Value[I]: return self._with("shl", n)
    def __rshift__(self: Value[I], n: Value[J] | int) -> Value[I]: return self._with("srl", n)
    # fmt: on


class Imm(Value[T]):
    """A value known when the instruction is selected. Arithmetic on it is an SDNodeXForm."""

    def _becomes(self, value: Bits) -> Imm[T]:
        return computed(self.value_type, value)

    def __neg__(self) -> Imm[T]:
        info = type_info(types_of(self.__tree__)[0])
        if info.kind == "float":
            return self._becomes(self.bits ^ constant_bits(self.value_type.__name__, -0.0))
        return self._becomes(-self.bits)

    def _or_node(self, operation: Callable[[Bits, Field], Bits], node: str, n: object) -> Any:
        """With a number or another immediate it is an immediate, and with a value a node."""
        is_shift = node in ("shl", "srl")
        if isinstance(n, int) or isinstance(n, Imm) and not is_shift:
            return self._becomes(operation(self.bits, n if isinstance(n, int) else n.bits))
        return self._with(node, n)

    def __rsub__(self: Imm[I], n: int) -> Imm[I]:
        # Python asks a subclass first, even where the value on the left could answer.
        return self._becomes(n - self.bits) if isinstance(n, int) else NotImplemented

    # fmt: off
    def __invert__(self: Imm[I]) -> Imm[I]: return self._becomes(-1 - self.bits)
    @overload
    def __add__(self: Imm[I], n: Imm[I] | int) -> Imm[I]: ...
    @overload
    def __add__(self: Imm[I], n: Value[I]) -> Value[I]: ...
    def __add__(self, n: Any) -> Any: return self._or_node(operator.add, "add", n)
    @overload
    def __sub__(self: Imm[I], n: Imm[I] | int) -> Imm[I]: ...
    @overload
    def __sub__(self: Imm[I], n: Value[I]) -> Value[I]: ...
    def __sub__(self, n: Any) -> Any: return self._or_node(operator.sub, "sub", n)
    @overload
    def __mul__(self: Imm[I], n: Imm[I] | int) -> Imm[I]: ...
    @overload
    def __mul__(self: Imm[I], n: Value[I]) -> Value[I]: ...
    def __mul__(self, n: Any) -> Any: return self._or_node(operator.mul, "mul", n)
    @overload
    def __and__(self: Imm[I], n: Imm[I] | int) -> Imm[I]: ...
    @overload
    def __and__(self: Imm[I], n: Value[I]) -> Value[I]: ...
    def __and__(self, n: Any) -> Any: return self._or_node(operator.and_, "and", n)
    @overload
    def __or__(self: Imm[I], n: Imm[I] | int) -> Imm[I]: ...
    @overload
    def __or__(self: Imm[I], n: Value[I]) -> Value[I]: ...
    def __or__(self, n: Any) -> Any: return self._or_node(operator.or_, "or", n)
    @overload
    def __xor__(self: Imm[I], n: Imm[I] | int) -> Imm[I]: ...
    @overload
    def __xor__(self: Imm[I], n: Value[I]) -> Value[I]: ...
    def __xor__(self, n: Any) -> Any: return self._or_node(operator.xor, "xor", n)
    @overload
    def __lshift__(self: Imm[I], n: int) -> Imm[I]: ...
    @overload
    def __lshift__(self: Imm[I], n: Value[J]) -> Value[I]: ...
    def __lshift__(self, n: Any) -> Any: return self._or_node(operator.lshift, "shl", n)
    @overload
    def __rshift__(self: Imm[I], n: int) -> Imm[I]: ...
    @overload
    def __rshift__(self: Imm[I], n: Value[J]) -> Value[I]: ...
    def __rshift__(self, n: Any) -> Any: return self._or_node(operator.rshift, "srl", n)
    # fmt: on


class Symbol(Imm[T]):
    """The address of a global or a function, known by name: TableGen's `tglobaladdr`."""


class Label(Value[label]):
    """A basic block: TableGen's `bb`."""


class Effect(Traced):
    """The result of a node or instruction that yields no value, such as a store."""


class Results(Traced, Generic[Unpack[Ts]]):
    """The base of a node that yields several values: `Results[Value[I], Value[i1]]`."""

    @property
    def results(self) -> tuple[Unpack[Ts]]:
        count = len(types_of(self.__tree__))
        values = tuple(wrap(Value, trees.Result(self.__tree__, n)) for n in range(count))
        return cast("tuple[Unpack[Ts]]", values)

    if not TYPE_CHECKING:  # so that a checker objects first

        def __iter__(self) -> NoReturn:
            raise fault("type-mismatch", "a node is not a tuple", "its values are in `.results`")


def wrap(kind: type[_Traced], tree: Tree) -> _Traced:
    value = object.__new__(kind)
    value.__tree__ = tree
    return value


def tree_of(value: object, what: str) -> Tree:
    """The tree of a single value; `what` names its place in the complaint."""
    if isinstance(value, Value):
        return value.__tree__
    hint = "write a constant as `const(i32, 1)`" if isinstance(value, int | float) else ""
    raise fault("type-mismatch", f"{what} must be a value, not {type(value).__name__}", hint)


def variable(value_type: type[T], name: str) -> Value[T]:
    """An input of a DAG that is built for a `Selector`: `f32:$a`."""
    return wrap(Value, trees.Var(name, type_name(value_type)))


@overload
def const(value_type: type[I], value: int) -> Imm[I]: ...
@overload
def const(value_type: type[F], value: float) -> Imm[F]: ...
def const(value_type: type[T], value: float) -> Imm[T]:
    """A constant, in every lane if the type is a vector: TableGen's `(i32 5)`."""
    name = type_name(value_type)
    try:
        return wrap(Imm, Const(name, constant_bits(name, value)))
    except ValueError as problem:
        raise fault("constant-range", str(problem), argument=[1]) from None


def computed(value_type: type[T], bits: Field) -> Imm[T]:
    """The immediate with these bits, an SDNodeXForm: `computed(i32, mask.bits.popcount())`."""
    name, expr = type_name(value_type), expr_of(bits)
    if isinstance(expr, int):
        return wrap(Imm, Const(name, expr & (1 << width(name)) - 1))
    return wrap(Imm, trees.Transform(name, expr))


def if_present(argument: Imm[T]) -> Imm[T]:
    """An argument that is dropped, and no fault, where the instruction has no such operand.

    One pattern can then serve instructions whose modifiers differ: `LOAD(p, nt=if_present(k))`.
    A `computed` argument is also dropped where only some processors lack the operand.
    """
    tree = tree_of(argument, "the argument of `if_present`")
    if isinstance(tree, trees.Transform):
        tree = trees.Transform(tree.type, tree.expr, optional=True)
    optional: Imm[T] = wrap(Imm, tree)
    vars(optional)["__optional__"] = True
    return optional


@overload
def any_of(first: Value[T], /, *others: Value[T]) -> Value[T]: ...
@overload
def any_of(first: Effect, /, *others: Effect) -> Effect: ...
def any_of(*options: Traced) -> Traced:
    """Matches as the first alternative that fits: TableGen's PatFrags.

    An operand that an alternative leaves out takes its default.
    """
    found = [option.__tree__ for option in options]
    _same_types(found, "the alternatives of `any_of`")
    names = [dict.fromkeys(variables_of(tree)) for tree in found]
    tracer, alternatives = TRACER.get(), []
    for tree, own in zip(found, names, strict=True):
        binds = {}
        for name in (name for others in names for name in others if name not in own):
            if (default := tracer.default_of(name) if tracer else None) is None:
                message = f"an alternative leaves out `{name}`, which has no default"
                raise fault("pattern-unbound", message)
            binds[name] = default
        alternatives.append(Alternative(tree, tuple(binds.items())))
    return wrap(Value if types_of(found[0]) else Effect, Choice(tuple(alternatives)))


def fold(flag: Imm[I], value: Value[T], *modifiers: Callable[[Value[T]], Value[T]]) -> Value[T]:
    """`value` as it is where `flag` is 0, and under the nth modifier where it is n.

    The selector folds a modifier's nodes into the flag: `fold(self.neg, self.source, fneg)`.
    """
    options = [value, *(modifier(value) for modifier in modifiers)]
    found = [tree_of(option, "a modifier's result") for option in options]
    _same_types(found, "a value and its modified forms")
    match tree_of(flag, "the flag of `fold`"):
        case Const(value=chosen) if chosen < len(options):
            return options[chosen]
        case trees.Var(name=name, type=kind):
            plain, *rest = (Alternative(t, ((name, Const(kind, n)),)) for n, t in enumerate(found))
            return wrap(Value, Choice((*rest, plain)))
    raise fault("type-mismatch", "the flag of `fold` must be an immediate operand")


def variables_of(*roots: Tree) -> list[str]:
    """The variables that matching these trees binds."""
    return variables_among(trees.subtrees(*roots))


def variables_among(parts: Iterable[Tree]) -> list[str]:
    """The variables that these trees bind themselves, apart from what is under them."""
    names = []
    for tree in parts:
        if type(tree) is trees.Var:
            names.append(tree.name)
        elif type(tree) is Choice:
            names += (name for option in tree.alternatives for name, _ in option.binds)
    return names


def _same_types(found: list[Tree], what: str) -> None:
    first = types_of(found[0])
    for other in map(types_of, found[1:]):
        if len(other) != len(first) or not all(map(compatible, first, other)):
            both = " and ".join(", ".join(types) or "no value" for types in (first, other))
            raise fault("type-mismatch", f"{what} must have one type, not {both}")


class _HasLanes(Protocol[T]):
    @property
    def value_type(self) -> type[VectorOf[T]]: ...


def lane(vector: _HasLanes[T], index: int) -> Value[T]:
    """One element of a vector: EXTRACT_SUBREG, typed by the vector's element."""
    tree = tree_of(vector, "the operand of `lane`")
    info = type_info(types_of(tree)[0])
    if not info.vector:
        raise fault("type-mismatch", f"`lane` needs a vector, not {info.element}")
    return _lane(tree, index, info.element)


def part(value_type: type[T], whole: Value[U], index: int = 0) -> Value[T]:
    """The `index`th part of a value, from the low end: EXTRACT_SUBREG.

    With a type as wide as the value's, it is the same register under another type.
    """
    return _lane(tree_of(whole, "the operand of `part`"), index, type_name(value_type))


def _lane(tree: Tree, index: int, name: str) -> Value[T]:
    whole = types_of(tree)[0]
    if not 0 <= index < max(1, width(whole) // width(name)):
        raise fault("type-mismatch", f"{whole} has no {name} part number {index}")
    return wrap(Value, trees.Lane(tree, int(index), name))  # JSON keeps a bool apart


def pack(value_type: type[T], *parts: Value[U]) -> Value[T]:
    """A value from its parts, low end first: REG_SEQUENCE."""
    name = type_name(value_type)
    found = tuple(tree_of(value, "each part of `pack`") for value in parts)
    total = sum(width(types_of(tree)[0]) for tree in found)
    if total != width(name):
        raise fault("type-mismatch", f"{name} has {width(name)} bits, and the parts have {total}")
    return wrap(Value, trees.Pack(name, found))
