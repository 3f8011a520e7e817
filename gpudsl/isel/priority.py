"""Which of two patterns wins, and the commuted forms in which a pattern also matches."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping

from gpudsl.model import trees
from gpudsl.model.nodes import Node, swapped_condition
from gpudsl.model.patterns import Pattern, Variable
from gpudsl.model.trees import Tree, children, subtrees


def own_size(tree: Tree, variables: Mapping[str, Variable]) -> int:
    """What one node of a match adds to its size, by LLVM's weights."""
    if type(tree) is trees.Var:
        variable = variables[tree.name]
        if variable.role == "value":
            return 0
        return 3 + (variable.low is not None or variable.predicate is not None)
    if type(tree) is trees.Const:
        return 5
    if type(tree) is trees.Apply:
        return 3 + len(tree.facts)
    return 0 if isinstance(tree, trees.Token | trees.Result | trees.Choice) else 3


def tree_size(
    tree: Tree, variables: Mapping[str, Variable], choose: Callable[[Iterable[int]], int]
) -> int:
    below = (tree_size(child, variables, choose) for child in children(tree))
    if isinstance(tree, trees.Choice):
        return choose(below)
    return own_size(tree, variables) + sum(below)


def added_size(pattern: Pattern) -> int:
    """The part of a pattern's size that does not depend on how it matched."""
    return pattern.complexity + (pattern.guard is not None)


def pattern_size(pattern: Pattern, choose: Callable[[Iterable[int]], int] = min) -> int:
    """Size plus added complexity. `choose` (min or max) settles each `Choice`."""
    variables = {variable.name: variable for variable in pattern.variables}
    return tree_size(pattern.match, variables, choose) + added_size(pattern)


def instruction_count(pattern: Pattern) -> int:
    return len({tree for tree in subtrees(*pattern.results) if isinstance(tree, trees.Emit)})


def priority(pattern: Pattern, choose: Callable[[Iterable[int]], int] = min) -> tuple[int, int]:
    """The lowest wins. Among equals: fewer copies, then the order of definition."""
    return -pattern_size(pattern, choose), instruction_count(pattern)


def commuted(tree: trees.Apply, nodes: Mapping[str, Node]) -> trees.Apply | None:
    """The same value with its first two operands exchanged, where the node allows that."""
    args = tree.args
    if tree.node == "setcc" and isinstance(args[2], trees.Token):
        args = (args[1], args[0], trees.Token(swapped_condition(args[2].text)))
    elif len(args) > 1 and nodes[tree.node].commutative:
        args = (args[1], args[0], *args[2:])
    return trees.Apply(tree.node, tree.types, args, tree.facts) if args != tree.args else None
