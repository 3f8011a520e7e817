"""Nodes that come by the hundred, and so take their operand types from their first use."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import Any

from msgspec.structs import replace
from typing_extensions import Unpack

from gpudsl.lang import terms
from gpudsl.lang.nodes import NodeProperties, apply
from gpudsl.lang.operands import Keyword, plain_immediate
from gpudsl.lang.sites import here
from gpudsl.lang.tracing import TRACER
from gpudsl.lang.types import T, U, iPTR, type_name
from gpudsl.lang.values import Effect, Imm, Value, tree_of, wrap
from gpudsl.model.nodes import Node, Slot
from gpudsl.model.trees import Apply, Result, Tree, Var, types_of
from gpudsl.model.types import POINTER

_slot = cache(Slot)


@cache
def _is_address(cls: terms.Term) -> bool:
    declared = terms.as_base(cls, Value)
    return bool(declared and declared.args and declared.args[0].origin is iPTR)


class Intrinsic:
    """A node whose types a table computes. TableGen's `Intrinsic` with lists of types.

    It takes the properties of a `node`. Its first use fixes its operands and results, and later
    uses must agree. An operand that is an `Imm` there must always be one. Its `behaviour` is a
    function of its operands.

        PAIR = Intrinsic("load_pair", intrinsic="llvm.toy.load.pair", may_load=True)
        low, high = PAIR.values(i32, 2, address)
    """

    def __init__(
        self,
        name: str,
        *,
        behaviour: Callable[..., object] | None = None,
        **properties: Unpack[NodeProperties],
    ) -> None:
        self._behaviour = behaviour
        self._name, self._properties, self._site = name, properties, here()
        self._node: Node | None = None
        self._token: object = None
        """An instance of a class with that node, which is what a tracer takes note of."""

    def effect(self, *operands: Value[Any] | Keyword) -> Effect:
        """The node, which has no result."""
        return wrap(Effect, self._applied((), operands))

    def value(self, result: type[T], *operands: Value[Any] | Keyword) -> Value[T]:
        """Its one result."""
        return wrap(Value, self._applied((type_name(result),), operands))

    def values(
        self, result: type[T], count: int, *operands: Value[Any] | Keyword
    ) -> tuple[Value[T], ...]:
        """Its `count` results of one type."""
        tree = self._applied((type_name(result),) * count, operands)
        trees: list[Tree] = [tree] if count == 1 else [Result(tree, n) for n in range(count)]
        return tuple(wrap(Value, each) for each in trees)

    def pair(
        self, first: type[T], second: type[U], *operands: Value[Any] | Keyword
    ) -> tuple[Value[T], Value[U]]:
        """Its two results."""
        tree = self._applied((type_name(first), type_name(second)), operands)
        return wrap(Value, Result(tree, 0)), wrap(Value, Result(tree, 1))

    def _applied(self, results: tuple[str, ...], operands: tuple[object, ...]) -> Apply:
        values = [each if isinstance(each, Value) else plain_immediate(each) for each in operands]
        trees = [tree_of(value, "each operand of an intrinsic") for value in values]
        if self._node is None:
            self._declare(results, values, trees)
            found = Apply(self._name, results, tuple(trees))
        else:
            found = apply(self._node, trees, list(results))
        if tracer := TRACER.get():
            tracer.saw_node(self._token)
        return found

    def _declare(self, results: tuple[str, ...], values: list[object], trees: list[Tree]) -> None:
        slots = tuple(
            _slot(
                tree.name if isinstance(tree, Var) else f"operand{index}",
                POINTER if _is_address(terms.Term(type(value))) else types_of(tree)[0],
                "immediate" if isinstance(value, Imm) else "value",
            )
            for index, (value, tree) in enumerate(zip(values, trees, strict=True))
        )
        self._node = replace(
            Node(self._name, results, slots, source=self._site.line()), **self._properties
        )
        declared = self._name, self._properties, self._site
        members: dict[str, object] = {"__declared__": declared, "__node__": self._node}
        if does := self._behaviour:
            members["__tree__"] = Apply(self._name, results, tuple(trees))
            members["behaviour"] = lambda use: does(*(getattr(use, slot.name) for slot in slots))
        # A node without results is known by its class.
        base = Effect if self._behaviour and not results else object
        self._token = object.__new__(type(self._name, (base,), members))
