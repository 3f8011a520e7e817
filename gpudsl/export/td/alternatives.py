"""A pattern's alternatives, multiplied out into patterns that have none."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator

from msgspec.structs import replace

from gpudsl.model.trees import Apply, Choice, Const, Result, Tree, Var, children, subtrees

Binds = tuple[tuple[str, Const], ...]


def is_operand(choice: Choice) -> bool:
    """Whether it takes one operand apart, like a ComplexPattern: its last resort is a variable."""
    last = choice.alternatives[-1].tree
    return is_operand(last) if isinstance(last, Choice) else isinstance(last, Var)


def outputs_of(choice: Choice) -> list[Var]:
    found: dict[str, Var] = {}
    for tree in subtrees(choice):
        if isinstance(tree, Var):
            found.setdefault(tree.name, tree)
        elif isinstance(tree, Choice):
            for name, value in (bind for option in tree.alternatives for bind in option.binds):
                found.setdefault(name, Var(name, value.type))
    return list(found.values())


def count(tree: Tree, keep_operands: bool) -> int:
    """How many patterns `expand` gives."""
    if isinstance(tree, Choice) and keep_operands and is_operand(tree):
        return 1
    counts = [count(child, keep_operands) for child in children(tree)]
    return sum(counts) if isinstance(tree, Choice) else math.prod(counts)


def expand(tree: Tree, keep_operands: bool) -> Iterator[tuple[Tree, Binds]]:
    """Each way to match, with the variables that it sets."""
    if isinstance(tree, Choice) and not (keep_operands and is_operand(tree)):
        for option in tree.alternatives:
            for inner, binds in expand(option.tree, keep_operands):
                yield inner, option.binds + binds
    elif isinstance(tree, Apply):
        for picks in itertools.product(*(expand(arg, keep_operands) for arg in tree.args)):
            args = tuple(arg for arg, _ in picks)
            yield replace(tree, args=args), tuple(bind for _, binds in picks for bind in binds)
    elif isinstance(tree, Result):
        yield from ((replace(tree, of=of), binds) for of, binds in expand(tree.of, keep_operands))
    else:
        yield tree, ()
