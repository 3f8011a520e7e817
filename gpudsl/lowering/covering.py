"""Finding the instructions that compute a small tree, by a target's own patterns."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from itertools import islice, product
from typing import NamedTuple, TypeAlias

from msgspec.structs import replace

from gpudsl.model.expr import Expr, Op, evaluate, fields_of, substitute
from gpudsl.model.nodes import swapped_condition
from gpudsl.model.patterns import Pattern, Variable, admits
from gpudsl.model.standard import STANDARD_NODES
from gpudsl.model.trees import (
    Apply,
    Choice,
    Const,
    Emit,
    Lane,
    Result,
    Token,
    Transform,
    Tree,
    Var,
    children,
    rebuilt,
    subtrees,
    types_of,
)
from gpudsl.model.types import POINTER, immediate_value, width

MAX_ALTERNATIVES = 256
"""Of one pattern. Those beyond are not selected."""

K, LABEL = Var("k", "i32"), Var("to", "label")
"""In a tree that is to be covered, `K` is any immediate. Other variables are in registers."""

_Bound: TypeAlias = Mapping[str, Tree]


class Covering(NamedTuple):
    tree: Tree
    limit: Variable | None = None
    """What `K` must satisfy."""


def apply(node: str, result: str, *args: Tree) -> Apply:
    return Apply(node, (result,) if result else (), args)


def mapped(tree: Tree, change: Callable[[Tree], Tree]) -> Tree:
    """With `change` made to each subtree, from the leaves up."""
    return change(rebuilt(tree, (mapped(child, change) for child in children(tree))))


def instantiate(tree: Tree, bound: _Bound) -> Tree:
    def change(leaf: Tree) -> Tree:
        if isinstance(leaf, Transform):
            expr = substitute(leaf.expr, _numbers(bound))
            if any(fields_of(expr)):
                return Transform(leaf.type, expr)
            return Const(leaf.type, evaluate(expr, {}) & (1 << width(leaf.type)) - 1)
        return bound.get(leaf.name, leaf) if isinstance(leaf, Var) else leaf

    return mapped(tree, change)


def _numbers(bound: _Bound) -> dict[str, Expr]:
    return {
        name: immediate_value(tree.type, tree.value) if isinstance(tree, Const) else tree.name
        for name, tree in bound.items()
        if isinstance(tree, Const | Var)
    }


def plain_rules(pattern: Pattern, pointer: str) -> Iterator[Pattern]:
    """A pattern for each alternative, with no guard and no `iPTR`, as TableGen can say it."""

    def concrete(name: str) -> str:
        return pointer if name == POINTER else name

    def retyped(tree: Tree) -> Tree:
        if isinstance(tree, Apply | Emit):
            return replace(tree, types=tuple(map(concrete, tree.types)))
        if isinstance(tree, Result) and isinstance(tree.of, Emit) and not tree.index:
            return replace(tree.of, types=tree.of.types[:1])
        if isinstance(tree, Token | Result | Choice):
            return tree
        return replace(tree, type=concrete(tree.type))

    if pattern.hooks or len(pattern.results) != 1:
        return
    for match, bound in islice(_alternatives(pattern.match), MAX_ALTERNATIVES):
        guard = substitute(1 if pattern.guard is None else pattern.guard, _numbers(bound))
        free = set(fields_of(guard))
        if len(free) > 1 or not (free or evaluate(guard, {})):
            continue
        variables = tuple(
            replace(v, type=concrete(v.type), predicate=_both(v.predicate, guard))
            if v.name in free
            else replace(v, type=concrete(v.type))
            for v in pattern.variables
            if v.name not in bound
        )
        result = mapped(instantiate(pattern.results[0], bound), retyped)
        match = mapped(match, retyped)
        yield Pattern(pattern.name, variables, match, (result,), complexity=pattern.complexity)


def _both(first: Expr | None, second: Expr) -> Expr:
    return second if first is None else Op("if", (first, second, 0))


def _alternatives(tree: Tree) -> Iterator[tuple[Tree, dict[str, Tree]]]:
    if isinstance(tree, Choice):
        for option in tree.alternatives:
            for inner, bound in _alternatives(option.tree):
                yield inner, {**dict(option.binds), **bound}
    else:
        each = (islice(_alternatives(child), MAX_ALTERNATIVES) for child in children(tree))
        for picks in product(*each):
            merged = {name: value for _, bound in picks for name, value in bound.items()}
            yield rebuilt(tree, (child for child, _ in picks)), merged


def rule_for(name: str, match: Tree, cover: Covering) -> Pattern:
    """The pattern that says what a cover has found."""
    leaves = dict.fromkeys(tree for tree in subtrees(match) if isinstance(tree, Var))
    variables = (
        cover.limit
        if leaf == K and cover.limit
        else Variable(leaf.name, leaf.type, "label" if leaf == LABEL else "value")
        for leaf in leaves
    )
    return Pattern(name, tuple(variables), match, (cover.tree,))


def cost(tree: Tree) -> int:
    """The instructions in a result."""
    return len({each for each in subtrees(tree) if isinstance(each, Emit)})


class Rules:
    """Patterns that have no alternatives, by the node at their root."""

    def __init__(self) -> None:
        self._rooted: dict[str, list[Pattern]] = defaultdict(list)

    def add(self, rule: Pattern) -> None:
        self._rooted[rule.match.node if isinstance(rule.match, Apply) else ""].append(rule)

    def rooted(self, node: str) -> list[Pattern]:
        """With '', those that match a bare constant or symbol."""
        return self._rooted[node]

    def __iter__(self) -> Iterator[Pattern]:
        return (rule for rules in self._rooted.values() for rule in rules)

    def best(self, *trees: Tree) -> Covering | None:
        """The cheapest cover of any of these trees, which all compute the same."""
        found = (cover for tree in trees for cover in self.covers(tree))
        return min(found, key=lambda cover: cost(cover.tree), default=None)

    def covers(self, tree: Tree) -> Iterator[Covering]:
        if not isinstance(tree, Apply | Const):
            yield from [Covering(tree)] * (tree != K)
            return
        for rule in self._rooted[tree.node if isinstance(tree, Apply) else ""]:
            variables = {variable.name: variable for variable in rule.variables}
            for bound in _matches(rule.match, tree, variables, {}):
                if cover := self.finish(rule, bound):
                    yield cover

    def finish(self, rule: Pattern, bound: _Bound) -> Covering | None:
        values, limit = dict(bound), None
        for variable in rule.variables:
            if variable.role == "immediate" and bound[variable.name] == K:
                test = variable.predicate and substitute(variable.predicate, {variable.name: "k"})
                limit = replace(variable, name="k", predicate=test)
            elif variable.role == "value":
                if not (inner := self.best(bound[variable.name])):
                    return None
                values[variable.name], limit = inner.tree, inner.limit or limit
        return Covering(mapped(instantiate(rule.results[0], values), _without_round_trip), limit)


def _without_round_trip(tree: Tree) -> Tree:
    if isinstance(tree, Lane) and isinstance(tree.of, Lane):
        return tree.of.of if types_of(tree.of.of) == (tree.type,) else tree
    return tree


def _matches(
    pattern: Tree, tree: Tree, variables: Mapping[str, Variable], bound: _Bound
) -> Iterator[_Bound]:
    if isinstance(pattern, Var):
        variable = variables[pattern.name]
        fits = types_of(tree) == (pattern.type,) and bound.get(pattern.name, tree) == tree
        if variable.role == "immediate":
            fits &= tree == K or (isinstance(tree, Const) and admits(variable, tree.value))
        if fits and variable.role != "symbol":
            yield {**bound, pattern.name: tree}
    elif not (isinstance(pattern, Apply) and isinstance(tree, Apply)):
        yield from [bound] * (pattern == tree)
    elif (pattern.node, pattern.types) == (tree.node, tree.types) and all(
        0 in fact.values or fact.name == "one_use" for fact in pattern.facts
    ):
        for args in _orders(tree):
            found = [bound]
            for wanted, arg in zip(pattern.args, args, strict=True):
                found = [more for each in found for more in _matches(wanted, arg, variables, each)]
            yield from found


def _orders(tree: Apply) -> Iterator[tuple[Tree, ...]]:
    yield tree.args
    if tree.node == "setcc" and isinstance(condition := tree.args[2], Token):
        yield tree.args[1], tree.args[0], Token(swapped_condition(condition.text))
    elif STANDARD_NODES[tree.node].commutative:
        yield tree.args[1], tree.args[0], *tree.args[2:]
