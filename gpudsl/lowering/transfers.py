"""Which instructions call, return and jump: by their flags, or else by their behaviour."""

from __future__ import annotations

from collections.abc import Container, Sequence
from typing import NamedTuple

from gpudsl.model.behaviour import EFFECTS, Action
from gpudsl.model.instructions import Instruction
from gpudsl.model.target import Model
from gpudsl.model.trees import Apply, Physical, Tree, Var, subtrees


class Transfer(NamedTuple):
    flags: frozenset[str]
    """Those of `Call`, `Return`, `IndirectBranch` and, for a plain jump, `Jump`."""
    reads: tuple[str, ...]
    writes: tuple[str, ...]
    """The registers that it names itself."""


def transfer_of(model: Model, row: Instruction) -> Transfer:
    """Of a model that has one processor."""
    flags: set[str] = {"Call", "Return", "IndirectBranch"}.intersection(row.flags)
    if not flags and {"Branch", "Barrier"}.issubset(row.flags):
        flags.add("Jump")
    behaviour = model.behaviour_of(row, frozenset(model.processors[0].features))
    actions = behaviour.actions if behaviour else ()
    trees = list(subtrees(*(action.value for action in actions)))
    inputs = model.operands_of(row)[row.num_defs :]
    kinds = {each.name: each.kind for each in inputs if each.default is None or each.register}
    if (
        not flags
        and any(_is(tree, "jump") for tree in trees)
        and not _is_conditional(actions, kinds)
    ):
        named = {kinds.get(tree.name) for tree in trees if isinstance(tree, Var)}
        effects = [tree for tree in trees if isinstance(tree, Apply) and tree.node in EFFECTS]
        if any(_is(tree, "next_pc") or _is(tree, "pc") for tree in trees):
            flags.update(["Call"] * (len(effects) > 1))  # it keeps its own address somewhere
        elif named.isdisjoint(("label", "symbol", "register")):
            flags.add("Return")
        elif len(effects) == 1:
            flags.add("IndirectBranch" if "register" in named else "Jump")
    places = [tree.args[0] for tree in trees if isinstance(tree, Apply) and tree.node == "write"]
    return Transfer(
        frozenset(flags),
        (*row.uses, *(tree.register for tree in trees if isinstance(tree, Physical))),
        (*row.defs, *(place.register for place in places if isinstance(place, Physical))),
    )


def _is_conditional(actions: Sequence[Action], given: Container[str]) -> bool:
    """A guard does not count, since the compiler leaves it at its default."""
    values = {name: action.value for action in actions for name in action.names}
    pending = [action.when for action in actions if action.when]
    while pending:
        for tree in subtrees(pending.pop()):
            if isinstance(tree, Physical) or (isinstance(tree, Var) and tree.name in given):
                return True
            if isinstance(tree, Var) and tree.name in values:
                pending.append(values.pop(tree.name))
    return False


def _is(tree: Tree, node: str) -> bool:
    return isinstance(tree, Apply) and tree.node == node
