"""A DAG of `Tree`s as a checked list in schedule order, with its uses counted."""

from __future__ import annotations

from collections.abc import Sequence

from gpudsl.diagnostics import did_you_mean, error
from gpudsl.model import trees
from gpudsl.model.nodes import NodeTypeError, result_types
from gpudsl.model.target import Model
from gpudsl.model.trees import Tree, children, types_of
from gpudsl.model.types import LABEL, POINTER

INPUT, CONSTANT, SYMBOL, BLOCK, PACK = "#input", "#constant", "#symbol", "#label", "#pack"
"""The `op`s of what is not an `Apply`."""


class Item:
    """A node of the DAG. `epoch` counts the chained nodes that come before it."""

    __slots__ = ("args", "chained", "epoch", "facts", "op", "tree", "type", "types", "uses")

    def __init__(self, tree: Tree, op: str, types: tuple[str, ...], args: list[Item]) -> None:
        self.tree, self.op, self.types, self.args = tree, op, types, args
        self.type = types[0] if types else ""
        self.facts = tree.facts if isinstance(tree, trees.Apply) else ()
        self.chained = False
        self.epoch = self.uses = 0

    def fact(self, name: str) -> int:
        if name == "one_use":
            return int(self.uses <= 1)
        return next((fact.values[0] for fact in self.facts if fact.name == name), 0)


def op_of(tree: Tree) -> str:
    """What a node of a pattern and a node of a DAG must share to match."""
    if isinstance(tree, trees.Apply):
        return tree.node
    if isinstance(tree, trees.Const):
        return CONSTANT
    if isinstance(tree, trees.Var):
        return BLOCK if tree.type == LABEL else SYMBOL if tree.name.startswith("@") else INPUT
    if isinstance(tree, trees.Token):
        return f"#{tree.text}"
    if isinstance(tree, trees.Result):
        return f"#result {tree.index}"
    if isinstance(tree, trees.Lane):
        return f"#lane {tree.index}"
    if isinstance(tree, trees.Pack):
        return PACK
    message = f"a DAG holds nodes, inputs and constants; {type(tree).__name__} is for patterns"
    raise error("bad-dag", message)


def first_result(tree: Tree) -> Tree:
    """As an operand, a node is its first result."""
    return tree.of if isinstance(tree, trees.Result) and tree.index == 0 else tree


class Graph:
    """Operands come before their users, and roots in the order given."""

    def __init__(self, model: Model, roots: Sequence[Tree], checked: set[object]) -> None:
        self.items: list[Item] = []
        self._model, self._checked = model, checked
        self._by_id: dict[int, Item] = {}
        self._leaves: dict[Tree, Item] = {}
        self._input_types: dict[str, str] = {}
        self._epoch = 0
        for root in roots:
            self._walk(root)

    def __getitem__(self, tree: Tree) -> Item:
        return self._by_id[id(first_result(tree))]

    def _walk(self, root: Tree) -> None:
        done = self._by_id
        pending = [first_result(root)]
        while pending:
            tree = pending[-1]
            if id(tree) in done:
                pending.pop()
                continue
            below = [first_result(child) for child in children(tree)]
            if waiting := [child for child in reversed(below) if id(child) not in done]:
                pending += waiting
            elif isinstance(tree, trees.Var | trees.Const | trees.Token):
                if tree not in self._leaves:
                    self._leaves[tree] = self._add(tree, [])
                done[id(tree)] = self._leaves[tree]
            else:
                done[id(tree)] = self._add(tree, [done[id(child)] for child in below])

    def _add(self, tree: Tree, args: list[Item]) -> Item:
        op, types = op_of(tree), types_of(tree)
        if POINTER in types:
            types = tuple(self._model.pointer_types[0] if t == POINTER else t for t in types)
        item = Item(tree, op, types, args)
        item.epoch = self._epoch
        for arg in args:
            arg.uses += 1
        if isinstance(tree, trees.Apply):
            self._check(item)
            item.chained = self._model.node_named[op].chained
            self._epoch += item.chained
        elif isinstance(tree, trees.Var):
            known = self._input_types.setdefault(tree.name, item.type)
            if known != item.type and op == INPUT:
                raise error("type-mismatch", f"`${tree.name}` is both {known} and {item.type}")
        self.items.append(item)
        return item

    def _check(self, item: Item) -> None:
        operands = tuple(arg.type or arg.op[1:] for arg in item.args)
        if (key := (item.op, item.types, operands)) in self._checked:
            return
        nodes = self._model.node_named
        if item.op not in nodes:
            message = f"{self._model.name} has no node `{item.op}`"
            raise error("unknown-node", message, hint=did_you_mean(item.op, nodes))
        try:
            result_types(nodes[item.op], operands, item.types)
        except NodeTypeError as fault:
            raise error("type-mismatch", str(fault)) from None
        self._checked.add(key)
