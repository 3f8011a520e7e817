"""What else a source may mean where a product and a sum may fuse."""

from __future__ import annotations

from msgspec.structs import replace

from gpudsl.model.trees import Apply, Choice, Fact, Tree, children, rebuilt


def _contracts(tree: Apply, *nodes: str) -> bool:
    return tree.node in nodes and Fact("contract", (1,)) in tree.facts


def _negated(tree: Tree, types: tuple[str, ...]) -> Tree:
    return Apply("fneg", types, (tree,))


def fused(tree: Tree, side: int) -> Tree:
    """With an `fma` for each sum that may take in the product which is its operand `side`."""
    if isinstance(tree, Choice):
        return Choice(tuple(replace(a, tree=fused(a.tree, side)) for a in tree.alternatives))
    tree = rebuilt(tree, [fused(child, side) for child in children(tree)])
    if not (isinstance(tree, Apply) and _contracts(tree, "fadd", "fsub")):
        return tree
    terms = [tree.args[0], tree.args[1]]
    if tree.node == "fsub":
        terms[1] = _negated(terms[1], tree.types)
    return _joined(terms[side], terms[1 - side], tree.types, negative=False) or tree


def _joined(term: Tree, addend: Tree, types: tuple[str, ...], negative: bool) -> Tree | None:
    if isinstance(term, Apply) and term.node == "fneg":
        return _joined(term.args[0], addend, types, not negative)
    if isinstance(term, Apply) and _contracts(term, "fmul"):
        a, b = term.args
        return Apply("fma", types, (_negated(a, types) if negative else a, b, addend))
    return None
