"""When a pattern applies and when a meaning holds, each as an `Expr`."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import lru_cache, reduce

from gpudsl.model.expr import Expr, Op
from gpudsl.model.instructions import Operand
from gpudsl.model.patterns import Variable
from gpudsl.model.target import Model
from gpudsl.model.trees import Choice, Const, Tree, Var, children
from gpudsl.model.types import immediate_value, signed, width


def every(conditions: Iterable[Expr]) -> Expr:
    needed = [condition for condition in dict.fromkeys(conditions) if condition != 1]
    return reduce(lambda a, b: Op("and", (a, b)), needed) if needed else 1


def some(conditions: Iterable[Expr]) -> Expr:
    options = list(conditions)
    return 1 if 1 in options else reduce(lambda a, b: Op("or", (a, b)), options)


def truth(expr: Expr | None) -> Expr:
    return 1 if expr is None else Op("ne", (expr, 0))


def bound(binds: Iterable[tuple[str, Const]]) -> Expr:
    """That each of these variables has its value."""
    return every(Op("eq", (name, immediate_value(c.type, c.value))) for name, c in binds)


def default_of(model: Model, operand: Operand) -> int | None:
    """The bits of the value that an operand's default field stands for."""
    value = operand.default
    if value is None:
        return None
    if operand.constants is not None:
        inline = model.constants[operand.constants].inline
        value = next((each.value for each in inline if each.code == value), value)
    elif operand.bits and (operand.low or 0) < 0:
        value = signed(value, operand.bits)
    return value & (1 << width(operand.type)) - 1


def admitted(slot: Variable | Operand) -> Expr:
    """`gpudsl.model.patterns.admits`, of the field named after the slot."""
    if slot.low is None or slot.high is None:
        return truth(slot.predicate)
    readings: list[Expr] = [slot.name]
    if slot.high >> width(slot.type) - 1 > 0:
        readings.append(Op("slice", (slot.name, width(slot.type) - 1, 0)))
    within = (every([Op("le", (slot.low, x)), Op("le", (x, slot.high))]) for x in readings)
    return every([some(within), truth(slot.predicate)])


def reachable(tree: Tree, variables: Mapping[str, Variable]) -> Expr:
    """That each `Choice` on the way has an alternative, whose variables are then admitted."""
    done: dict[Tree, Expr] = {}

    def visit(tree: Tree) -> Expr:
        if tree not in done:
            if isinstance(tree, Choice):
                done[tree] = some(every([bound(a.binds), visit(a.tree)]) for a in tree.alternatives)
            elif isinstance(tree, Var) and tree.name in variables:
                done[tree] = admitted(variables[tree.name])
            else:
                done[tree] = every(map(visit, children(tree)))
        return done[tree]

    return visit(tree)


@lru_cache(maxsize=4096)
def meaningful(meaning: tuple[Tree, ...]) -> Expr:
    return every(reachable(tree, {}) for tree in meaning)
