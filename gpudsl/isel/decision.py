"""The decision tree over a target's patterns, grown only along the paths that DAGs take.

A state tests one position of the DAG. Alternatives and commuted forms are unfolded when their
position is tested, and only those that fit survive, so their cross product is never built.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import groupby
from typing import NamedTuple, TypeAlias

from gpudsl.isel.graph import BLOCK, CONSTANT, SYMBOL, Item, first_result, op_of
from gpudsl.isel.priority import added_size, commuted, instruction_count, own_size
from gpudsl.model.patterns import Pattern, Variable
from gpudsl.model.target import Model
from gpudsl.model.trees import Apply, Choice, Const, Tree, Var, children, types_of
from gpudsl.model.types import POINTER

Path: TypeAlias = tuple[int, ...]

ROLE_OPS = {"immediate": CONSTANT, "symbol": SYMBOL, "label": BLOCK}
MAX_FORMS = 256
"""The ways in which one pattern is tried on one node: its first ones and its plainest."""


class DecisionEntry:
    """A pattern and its place in the order of definition."""

    def __init__(self, pattern: Pattern, order: int) -> None:
        self.pattern, self.order = pattern, order

    @cached_property
    def variables(self) -> dict[str, Variable]:
        return {variable.name: variable for variable in self.pattern.variables}

    @cached_property
    def count(self) -> int:
        return instruction_count(self.pattern)

    def ops(self, tree: Tree) -> Iterator[str]:
        """The `op`s that `tree` asks for at its root; '' stands for any value."""
        tree = first_result(tree)
        if isinstance(tree, Choice):
            for alternative in tree.alternatives:
                yield from self.ops(alternative.tree)
        elif isinstance(tree, Var):
            yield ROLE_OPS.get(self.variables[tree.name].role, "")
        else:
            yield op_of(tree)


class Row(NamedTuple):
    """One way for a pattern to match. Its numbers index the items that the walk has visited."""

    entry: DecisionEntry
    pending: tuple[tuple[Path, Tree], ...]
    size: int
    bound: tuple[tuple[str, int], ...] = ()
    constants: tuple[tuple[int, Const], ...] = ()
    binds: tuple[tuple[str, Const], ...] = ()
    inner: tuple[int, ...] = ()
    """The nodes under the root that it folds."""
    commuted: tuple[Path, ...] = ()
    mirrored: bool = False
    """A comparison was turned round, which loses to a pattern written for that condition."""


class RowGroup(NamedTuple):
    """A pattern in one commuted form: its rows in the order of its alternatives."""

    entry: DecisionEntry
    rows: tuple[Row, ...]
    best: tuple[int, int, int, bool, int]
    """The best rank that any of them can reach."""


class _State:
    __slots__ = ("groups", "index", "next", "ops", "parent", "path", "paths", "rows")

    def __init__(self, rows: list[Row], paths: tuple[Path, ...]) -> None:
        self.rows, self.paths = rows, paths
        self.next: dict[object, _State] = {}
        self.path = path = min((row.pending[0][0] for row in rows if row.pending), default=None)
        self.parent, self.index = (paths.index(path[:-1]), path[-1]) if path else (0, 0)
        self.groups = _groups(rows) if path is None else []
        self.ops = {
            op
            for row in rows
            if row.pending and row.pending[0][0] == path
            for op in row.entry.ops(row.pending[0][1])
        }


def _groups(rows: list[Row]) -> list[RowGroup]:
    forms: dict[tuple[DecisionEntry, tuple[Path, ...]], list[Row]] = defaultdict(list)
    for row in rows:
        forms[row.entry, row.commuted].append(row)
    groups = [
        RowGroup(
            entry,
            tuple(form),
            (-max(row.size for row in form), entry.count, 0, form[0].mirrored, entry.order),
        )
        for (entry, _), form in forms.items()
    ]
    return sorted(groups, key=lambda group: group.best)


class DecisionTree:
    def __init__(self, model: Model) -> None:
        self._model = model
        self._roots: dict[str, _State] = {}
        self.entries: dict[str, list[DecisionEntry]] = defaultdict(list)
        """The patterns by the `op` of their root."""
        for order, pattern in enumerate(model.patterns):
            entry = DecisionEntry(pattern, order)
            ops = set(entry.ops(pattern.match))
            # A bare value at the root is a move, which can only serve to load a constant.
            for op in ops - {""} | ({CONSTANT, SYMBOL} if "" in ops else set()):
                self.entries[op].append(entry)

    def candidates(self, item: Item) -> tuple[list[RowGroup], list[Item]]:
        """The patterns whose shape, types and facts fit, best first, and the items visited."""
        state = self._roots.get(item.op)
        if state is None:
            rows = [
                Row(entry, (((), entry.pattern.match),), added_size(entry.pattern))
                for entry in self.entries.get(item.op, ())
            ]
            state = self._roots[item.op] = _State(rows, ())
        seen: list[Item] = []
        while state.path is not None:
            if seen:
                item = seen[state.parent].args[state.index]
            seen.append(item)
            key: object = item.type
            if item.op in state.ops:
                key = item.op, item.types, len(item.args), item.facts, item.uses <= 1
            following = state.next.get(key)
            if following is None:
                following = state.next[key] = self._grow(state, state.path, item)
            state = following
        return state.groups, seen

    def _grow(self, state: _State, path: Path, item: Item) -> _State:
        rows: list[Row] = []
        for _, same in groupby(state.rows, key=lambda row: row.entry):
            forms: list[Row] = []
            for row in same:
                if row.pending and row.pending[0][0] == path:
                    rest = row._replace(pending=row.pending[1:])
                    forms += self._unfold(rest, row.pending[0][1], item, path, len(state.paths))
                else:
                    forms.append(row)
            if len(forms) > MAX_FORMS:
                forms[MAX_FORMS:] = [min(forms, key=lambda row: row.size)]
            rows += forms
        return _State(rows, (*state.paths, path))

    def _unfold(self, row: Row, tree: Tree, item: Item, path: Path, slot: int) -> Iterator[Row]:
        tree = first_result(tree)
        if isinstance(tree, Choice):
            for alternative in tree.alternatives:
                chosen = row._replace(binds=row.binds + alternative.binds)
                yield from self._unfold(chosen, alternative.tree, item, path, slot)
            return
        if self.misfit(row.entry, tree, item):
            return
        row = row._replace(size=row.size + own_size(tree, row.entry.variables))
        if isinstance(tree, Var):
            yield row._replace(bound=(*row.bound, (tree.name, slot)))
        elif isinstance(tree, Const):
            yield row._replace(constants=(*row.constants, (slot, tree)))
        else:
            if path and item.types:
                row = row._replace(inner=(*row.inner, slot))
            yield _descend(row, tree, path)
            if isinstance(tree, Apply) and (other := commuted(tree, self._model.node_named)):
                turned = row.mirrored or other.args[2:] != tree.args[2:]
                row = row._replace(commuted=(*row.commuted, path), mirrored=turned)
                yield _descend(row, other, path)

    def misfit(self, entry: DecisionEntry, tree: Tree, item: Item) -> str:
        """How one node of a pattern fails to fit an item: `op`, `type`, a fact's name, or ''."""
        if next(entry.ops(tree)) not in ("", item.op):
            return "op"
        if not isinstance(tree, Var) and len(children(tree)) != len(item.args):
            return "op"
        found = item.types[:1] if isinstance(tree, Var) else item.types
        if len(found) != len(types_of(tree)) or not all(map(self._same, types_of(tree), found)):
            return "type"
        facts = tree.facts if isinstance(tree, Apply) else ()
        return next((fact.name for fact in facts if item.fact(fact.name) not in fact.values), "")

    def _same(self, wanted: str, found: str) -> bool:
        return wanted == found or (wanted == POINTER and found in self._model.pointer_types)


def _descend(row: Row, tree: Tree, path: Path) -> Row:
    below = tuple(((*path, index), child) for index, child in enumerate(children(tree)))
    return row._replace(pending=below + row.pending)
