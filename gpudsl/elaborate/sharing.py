"""Naming the trees that a behaviour uses twice, so that its size is that of its source."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from gpudsl.model.behaviour import EFFECTS, INDEX, OLD, Action, Behaviour
from gpudsl.model.trees import (
    Alternative,
    Apply,
    Choice,
    Const,
    Lane,
    Pack,
    Physical,
    Result,
    Tree,
    Var,
    children,
    types_of,
)

_LONGEST = 9
"""A tree of more nodes gets a name, though it is used once, so that a line of pseudocode fits."""
_KEPT_FACTS = ("rounding", "denormals", "address_space")
_UNNAMED = {"indexed", "piece", "fragment", *EFFECTS}
"""Places and effects must stand where they are used."""
_BINDERS = ("update_memory", "fragment")
_PLAIN = (Var, Const)


def shared(
    actions: Sequence[Action], results: Sequence[Tree], register: Callable[[str], str]
) -> Behaviour:
    """`register` gives the name in the model of one that a tree has by its text."""
    return _Sharing(register).run(actions, results)


def _names_register(tree: Tree) -> bool:
    """A write to a part of one keeps the rest, so there a part that is the whole still counts."""
    if type(tree) is Var:
        return not tree.name.startswith("%")
    return type(tree) is Physical or type(tree) is Apply and tree.node == "indexed"


class _Sharing:
    def __init__(self, register: Callable[[str], str]) -> None:
        self._register = register
        self._repeated: set[Tree] = set()
        self._done: dict[Tree, tuple[Tree, int, bool]] = {}
        """What stands for a tree, its size, and whether it holds a variable that a node binds."""
        self._renamed: dict[str, str] = {}
        self._results: dict[Tree, tuple[Var, ...]] = {}
        self._actions: list[Action] = []
        self._count = 0

    def run(self, actions: Sequence[Action], results: Sequence[Tree]) -> Behaviour:
        pending = [*results, *(t for a in actions for t in (a.value, a.when) if t is not None)]
        seen: set[Tree] = set()
        for tree in pending:
            if type(tree) in _PLAIN:
                continue
            if tree in seen:
                self._repeated.add(tree)
            else:
                seen.add(tree)
                pending += children(tree)
        for action in actions:
            when = None if action.when is None else self._visit(action.when)[0]
            value = self._rebuilt(action.value)[0]
            names = tuple(self._renamed.setdefault(name, self._fresh()) for name in action.names)
            self._actions.append(Action(value, names, when, action.all_lanes))
        yielded = tuple(self._visit(tree)[0] for tree in results)
        return Behaviour(tuple(self._actions), yielded)

    def _fresh(self) -> str:
        self._count += 1
        return f"%{self._count}"

    def _name(self, tree: Tree) -> tuple[Var, ...]:
        made = tuple(Var(self._fresh(), name) for name in types_of(tree))
        self._actions.append(Action(tree, tuple(each.name for each in made)))
        return made

    def _visit(self, tree: Tree) -> tuple[Tree, int, bool]:
        if type(tree) is Var:
            if name := self._renamed.get(tree.name):
                return Var(name, tree.type), 1, False
            return tree, 1, tree.name in (OLD, INDEX)
        if type(tree) is Const:
            return tree, 1, False
        if type(tree) is Physical:
            return Physical(self._register(tree.register), tree.type), 1, False
        if (found := self._done.get(tree)) is None:
            found = self._done[tree] = self._placed(tree) if children(tree) else (tree, 1, False)
        return found

    def _placed(self, tree: Tree) -> tuple[Tree, int, bool]:
        if type(tree) is Result and self._visit(tree.of) and tree.of in self._results:
            return self._results[tree.of][tree.index], 1, False
        made, size, is_bound = found = self._rebuilt(tree)
        if is_bound or type(tree) is Lane or type(tree) is Apply and tree.node in _UNNAMED:
            return found
        if size > _LONGEST or tree in self._repeated or len(types_of(tree)) > 1:
            self._results[tree] = self._name(made)
            return self._results[tree][0], 1, False
        return found

    def _rebuilt(self, tree: Tree) -> tuple[Tree, int, bool]:
        if not (inner := children(tree)):
            return tree, 1, False
        visited, size, is_bound = [], 1, False
        for child in inner:
            arg, nodes, holds_one = self._visit(child)
            visited.append(arg)
            size, is_bound = size + nodes, is_bound or holds_one
        args = tuple(visited)
        made: Tree
        match tree:
            case Apply():
                facts = tree.facts and tuple(f for f in tree.facts if f.name in _KEPT_FACTS)
                made = Apply(tree.node, tree.types, args, facts)
                is_bound = is_bound and tree.node not in _BINDERS
            case Lane():
                made = Lane(args[0], tree.index, tree.type)
                if types_of(args[0]) == (tree.type,) and not _names_register(args[0]):
                    made = args[0]
            case Pack() if len(args) == 1 and types_of(args[0]) == (tree.type,):
                made = args[0]
            case Pack():
                made = Pack(tree.type, args)
            case Result():
                made = Result(args[0], tree.index)
            case _:
                assert isinstance(tree, Choice)
                pairs = zip(args, tree.alternatives, strict=True)
                made = Choice(tuple(Alternative(arg, each.binds) for arg, each in pairs))
        return made, size, is_bound
