"""Every pattern can fire: no other matches all that it does and always wins."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator
from itertools import islice, product

from msgspec.structs import replace

from gpudsl.checks.covering import Comparison, Coverer
from gpudsl.checks.survey import MAX_RIVALS, Finding, Survey
from gpudsl.diagnostics import Note
from gpudsl.isel import commuted, pattern_size
from gpudsl.model import trees
from gpudsl.model.trees import Tree, children, format_tree, types_of

_MOST_FORMS = 4
"""How many of a pattern's alternatives are indexed."""
_PLAIN = frozenset({trees.Var, trees.Const})


class _Branch(dict[Hashable, "_Branch"]):
    """A trie over trees in preorder. A type stands for a variable of that type."""

    __slots__ = ("patterns",)

    def __init__(self) -> None:
        self.patterns: list[Coverer] = []


def findings(survey: Survey) -> Iterator[Finding]:
    model = survey.model
    comparison, root = Comparison(survey), _Branch()
    alike: dict[Tree, list[Coverer]] = {}
    for order, (pattern, emits) in enumerate(zip(model.patterns, survey.emits, strict=True)):
        if not pattern.hooks and (where := survey.applies(pattern, emits)):
            alike.setdefault(pattern.match, []).append(Coverer(pattern, order, emits, where))
    # Most intrinsics have one pattern, which no other can shadow or be shadowed by.
    roots = Counter(node for match, same in alike.items() for node in _roots(match) for _ in same)
    groups = [
        (match, same)
        for match, same in alike.items()
        if not isinstance(match, trees.Apply) or roots[match.node] > 1
    ]
    plainest = []
    for match, candidates in groups:
        forms = list(islice(_forms(match), _MOST_FORMS))
        plainest.append((forms[0], candidates))
        for form in dict.fromkeys(forms) if forms[1:] else forms:
            branch = root
            for key in _preorder(form):
                branch = branch[key] if key in branch else branch.setdefault(key, _Branch())
            branch.patterns += candidates
    found: list[tuple[int, Finding]] = []
    for form, candidates in plainest:
        ends = _ends(survey, root, (form,))
        rivals = {id(c): c for end in islice(ends, MAX_RIVALS) for c in end.patterns[:MAX_RIVALS]}
        for index, candidate in enumerate(candidates):
            near = candidates[max(MAX_RIVALS, index - MAX_RIVALS) : index]
            if len(rivals) + len(near) > 1 or id(candidate) not in rivals:
                found += _shadowed(comparison, candidate, [*rivals.values(), *near])
    return (finding for _, finding in sorted(found, key=lambda pair: pair[0]))


def _roots(tree: Tree) -> set[str]:
    """The nodes with which it can start."""
    if isinstance(tree, trees.Apply):
        return {tree.node}
    return {node for child in children(tree) for node in _roots(child)}


def _shadowed(
    comparison: Comparison, loser: Coverer, rivals: list[Coverer]
) -> Iterator[tuple[int, Finding]]:
    left, winners = loser.where, []
    for rival in rivals:
        if rival is not loser and rival.where & left and (why := comparison.wins(rival, loser)):
            winners.append((rival, why))
            left &= ~rival.where
    if left:
        return
    (winner, why), pattern = winners[0], loser.pattern
    name, other = pattern.name, winner.pattern.name
    shown = Note(f"it matches {format_tree(pattern.match)}"[:200])
    if why == "order" and comparison.margin(loser, winner) == 0:
        code, message = (
            "pattern-duplicate",
            f"{name} matches just what {other} does, so it never fires",
        )
        hint = "give one `selectable=False`" if pattern.instruction else "remove one of them"
    else:
        code, hint = "pattern-shadowed", "raise its `complexity`, or lower the other's"
        sizes = pattern_size(winner.pattern), pattern_size(pattern)
        reason = {
            "size": f"has the higher priority ({sizes[0]} against {sizes[1]})",
            "count": "emits fewer instructions",
            "order": "is defined first",
        }[why]
        message = f"{name} never fires: {other} matches all that it does, and {reason}"
    finding = Finding(code, message, pattern, hint=hint, rival=winner.pattern, notes=(shown,))
    yield loser.order, finding


def _forms(tree: Tree) -> Iterator[Tree]:
    """`tree` with its choices made, the last alternatives (which have no modifiers) first."""
    if type(tree) is trees.Choice:
        for alternative in reversed(tree.alternatives):
            yield from _forms(alternative.tree)
    elif type(tree) is trees.Result:
        yield from (trees.Result(form, tree.index) for form in _forms(tree.of))
    elif type(tree) is trees.Apply and not _PLAIN.issuperset(map(type, tree.args)):
        for args in product(*(islice(_forms(arg), _MOST_FORMS) for arg in tree.args)):
            yield replace(tree, args=args)
    else:
        yield tree


def _key(tree: Tree) -> Hashable:
    if type(tree) is trees.Apply:
        return tree.node, tree.types, len(tree.args)
    if type(tree) is trees.Var:
        return tree.type
    return (type(tree), getattr(tree, "index", 0), types_of(tree)) if children(tree) else tree


def _preorder(tree: Tree) -> list[Hashable]:
    keys = [_key(tree)]
    for child in children(tree):
        keys += _preorder(child)
    return keys


def _ends(survey: Survey, branch: _Branch, pending: tuple[Tree, ...]) -> Iterator[_Branch]:
    """Where the patterns end that are as general as the pending trees, or more so."""
    if not pending:
        yield branch
        return
    tree, rest = pending[0], pending[1:]
    if type(tree) is not trees.Var and (exact := branch.get(_key(tree))) is not None:
        yield from _ends(survey, exact, children(tree) + rest)
        turned = commuted(tree, survey.model.node_named) if isinstance(tree, trees.Apply) else None
        if turned and _preorder(turned) != _preorder(tree):
            yield from _ends(survey, exact, turned.args + rest)
    for name in types_of(tree)[:1]:
        if name in branch:
            yield from _ends(survey, branch[name], rest)
