"""What the patterns of one class have in common, and the part that each passes as `op`."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from gpudsl.model.trees import Apply, Result, Tree, Var, children, subtrees, types_of

HOLE = "?"
"""The variable that stands where the patterns differ."""


class Hole(NamedTuple):
    around: Tree
    types: tuple[str, ...]
    inputs: Mapping[str, Tree]
    """What the class passes to `op`, by the name of the parameter."""
    fillings: list[Tree]
    """For each pattern, what stands in the hole, in terms of those parameters."""


def substituted(tree: Tree, new: Mapping[Tree, Tree]) -> Tree:
    if tree in new:
        return new[tree]
    if isinstance(tree, Apply):
        return replace(tree, args=tuple(substituted(arg, new) for arg in tree.args))
    return replace(tree, of=substituted(tree.of, new)) if isinstance(tree, Result) else tree


def hole_in(matches: Sequence[Tree], name_of: Callable[[int], str]) -> Hole:
    """`name_of` names the inputs by their places, so that like `op`s are written alike."""
    first = matches[0]
    if isinstance(first, Apply) and (at := _differing_operand(first, matches)) is not None:
        inner = hole_in([children(match)[at] for match in matches], name_of)
        args = (*first.args[:at], inner.around, *first.args[at + 1 :])
        return inner._replace(around=replace(first, args=args))
    common = set.intersection(*(set(subtrees(*children(match))) for match in matches))
    names: dict[Tree, Tree] = {}

    def gather(tree: Tree) -> None:
        has_variables = any(isinstance(inner, Var) for inner in subtrees(tree))
        if isinstance(tree, Var) or (tree in common and _is_value(tree) and has_variables):
            names.setdefault(tree, Var(name_of(len(names)), types_of(tree)[0]))
        else:
            for child in children(tree):
                gather(child)

    for match in matches:
        gather(match)
    inputs = {var.name: tree for tree, var in names.items() if isinstance(var, Var)}
    fillings = [substituted(match, names) for match in matches]
    return Hole(Var(HOLE, "".join(types_of(first)[:1])), types_of(first), inputs, fillings)


def _is_value(tree: Tree) -> bool:
    return isinstance(tree, Apply) and len(tree.types) == 1


def _differing_operand(first: Apply, matches: Sequence[Tree]) -> int | None:
    """Where they are one node whose operands differ in just one, itself a node."""
    for match in matches:
        if not isinstance(match, Apply) or len(match.args) != len(first.args):
            return None
        if replace(match, args=first.args) != first:
            return None
    columns = list(zip(*map(children, matches), strict=True))
    differing = [at for at, column in enumerate(columns) if len(set(column)) > 1]
    if len(differing) != 1 or not all(map(_is_value, column := columns[differing[0]])):
        return None
    return differing[0] if len(set(map(types_of, column))) == 1 else None
