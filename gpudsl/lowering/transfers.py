"""Which instructions call, return and jump: by their flags, or else by their behaviour."""

from __future__ import annotations

from typing import NamedTuple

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
    jumps = [action for action in actions if _is(action.value, "jump")]
    if not flags and jumps and all(action.when is None for action in actions):
        kinds = {operand.name: operand.kind for operand in model.operands_of(row)}
        named = {kinds.get(tree.name) for tree in trees if isinstance(tree, Var)}
        if named.isdisjoint(("label", "symbol", "register")):
            flags.add("Return")
        elif any(_is(tree, "next_pc") for tree in trees):
            flags.add("Call")
        elif len(actions) == 1 and not any(_is(tree, "pc") for tree in trees):
            flags.add("IndirectBranch" if "register" in named else "Jump")
    places = [tree.args[0] for tree in trees if isinstance(tree, Apply) and tree.node == "write"]
    return Transfer(
        frozenset(flags),
        (*row.uses, *(tree.register for tree in trees if isinstance(tree, Physical))),
        (*row.defs, *(place.register for place in places if isinstance(place, Physical))),
    )


def _is(tree: Tree, node: str) -> bool:
    return isinstance(tree, Apply) and tree.node == node
