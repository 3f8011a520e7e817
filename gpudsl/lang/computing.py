"""Short ways to compute in a behaviour: fields, comparisons with numbers, and matrix products."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic

from gpudsl.lang.actions import integer, query
from gpudsl.lang.bits import Bits, Field, expr_of
from gpudsl.lang.sites import fault
from gpudsl.lang.types import I, J, T, U, i1, i32, type_name
from gpudsl.lang.values import Value, const, tree_of, wrap
from gpudsl.model.behaviour import COORDINATES, INDEX
from gpudsl.model.trees import Apply, Const, Lane, Token, Transform, Tree, Var, types_of
from gpudsl.model.types import type_info, width


def _compared(condition: str, a: Value[I], b: Value[I] | int) -> Value[i1]:
    sides = [
        integer(x, "each side") for x in (a, const(a.value_type, b) if isinstance(b, int) else b)
    ]
    if len(found := {types_of(side)[0] for side in sides}) > 1:
        raise fault("type-mismatch", f"{' and '.join(sorted(found))} cannot be compared")
    return query("setcc", "i1", *sides, Token(condition))


def equal(a: Value[I], b: Value[I] | int) -> Value[i1]:
    """Whether two integers are equal."""
    return _compared("seteq", a, b)


def below(a: Value[I], b: Value[I] | int) -> Value[i1]:
    """Whether `a` is less than `b`, both unsigned."""
    return _compared("setult", a, b)


def nonzero(a: Value[I]) -> Value[i1]:
    """Whether any bit is set."""
    return _compared("setne", a, 0)


def bit(value: Value[T], index: int) -> Value[i1]:
    """One bit of any value, from the low end."""
    tree = tree_of(value, "the operand of `bit`")
    if not 0 <= index < width(types_of(tree)[0]):
        raise fault("bits-range", f"{types_of(tree)[0]} has no bit {index}")
    return wrap(Value, Lane(tree, int(index), "i1"))


def field(value: Value[I], high: int, low: int) -> Value[I]:
    """Bits `high` down to `low`, moved to the low end."""
    if not 0 <= low <= high < value.value_type.bits:
        raise fault("bits-range", f"{value.value_type.__name__} has no bits {high} to {low}")
    plain: Value[I] = wrap(Value, integer(value, "the operand of `field`"))
    return (plain >> low if low else plain) & (2 << high - low) - 1


def resized(value_type: type[I], value: Value[J], *, signed: bool = False) -> Value[I]:
    """An integer at any other width: cut, or extended with zeros or with its sign."""
    name, tree = type_name(value_type), integer(value, "the operand of `resized`")
    if (have := width(types_of(tree)[0])) == width(name):
        return wrap(Value, tree if types_of(tree)[0] == name else Lane(tree, 0, name))
    return query("trunc" if have > width(name) else "sext" if signed else "zext", name, tree)


@dataclass(frozen=True)
class Fragment(Generic[T]):
    """A matrix whose elements are spread over the lanes of a wave."""

    count: int
    """How many elements each lane has."""
    element: Callable[[Value[i32]], Value[T]]
    """A lane's element with an index."""
    at: Callable[[Bits, Bits, Bits], tuple[Field, Field]]
    """From a block, a row and a column: the lane that has that element, and its index there."""


def _fragment(fragment: Fragment[T], element_type: str) -> Tree:
    element = tree_of(fragment.element(wrap(Value, Var(INDEX, "i32"))), "a fragment's element")
    if (found := types_of(element)[0]) != element_type:
        raise fault("type-mismatch", f"a fragment's elements must be {element_type}, not {found}")
    place = (Transform("i32", expr_of(x)) for x in fragment.at(*map(Bits, COORDINATES)))
    return Apply("fragment", (element_type,), (Const("i32", fragment.count), element, *place))


def matrix_product(
    result: type[U],
    shape: tuple[int, int, int, int],
    a: Fragment[T],
    b: Fragment[T],
    c: Fragment[T],
) -> Value[U]:
    """`a @ b + c` across a wave, laid out as `c` is. `shape` is blocks, rows, columns and depth.

    `result` holds a lane's elements. Each block is a product of its own. The products are added to
    `c` one at a time, each by a fused multiply-add that rounds to nearest and keeps denormals.
    """
    info = type_info(name := type_name(result))
    if info.lanes != c.count:
        raise fault("type-mismatch", f"{name} has not the {c.count} elements of `c`")
    fragments = (_fragment(each, info.element) for each in (a, b, c))
    return query("matrix_product", name, *(Const("i32", n) for n in shape), *fragments)
