"""An instruction's flags agree with the nodes that it is selected for."""

from __future__ import annotations

from collections.abc import Iterator

from gpudsl.checks.survey import Finding, Survey
from gpudsl.model.instructions import Instruction
from gpudsl.model.nodes import Node
from gpudsl.model.standard import STANDARD_NODES
from gpudsl.model.trees import Apply, Tree, subtrees
from gpudsl.semantics.callees import has_own_behaviour

_ORDERED = (
    "MayLoad",
    "MayStore",
    "Branch",
    "IndirectBranch",
    "Call",
    "Return",
    "Terminator",
    "Trap",
)

_EFFECTS = {
    "may_load": ("loads", ("MayLoad",)),
    "may_store": ("stores", ("MayStore",)),
    "side_effects": ("has side effects", ("UnmodeledSideEffects", *_ORDERED)),
    "convergent": ("is convergent", ("Convergent",)),
}
"""For each property of a node: how it is said, and the flags that provide for it."""


def findings(survey: Survey) -> Iterator[Finding]:
    model = survey.model
    # TableGen ties only these two to patterns.
    effects = ("may_load", "may_store") if survey.imported else tuple(_EFFECTS)

    acting = {name: n for name, n in model.node_named.items() if n.chained or n.convergent}

    def effectful(*roots: Tree) -> tuple[Node, ...]:
        names = [t.node for t in subtrees(*roots) if type(t) is Apply and t.node in acting]
        return tuple(map(acting.__getitem__, dict.fromkeys(reversed(names))))

    def unprovided(nodes: tuple[Node, ...], by: list[Instruction]) -> Iterator[tuple[str, str]]:
        for effect in effects if nodes else ():
            verb, flags = _EFFECTS[effect]
            node = next((node for node in nodes if getattr(node, effect)), None)
            if survey.imported and effect == "may_load" and node and node.may_store:
                continue  # in TableGen, a store covers an atomic
            if node and not any(flag in each.flags for each in by for flag in flags):
                yield effect, f"`{node.name}`, which {verb}"

    selected_for: dict[str, list[Node]] = {}
    for pattern, emits in zip(model.patterns, survey.emits, strict=True):
        if pattern.instruction or not emits or not (nodes := effectful(pattern.match)):
            continue
        emitted = [model.instruction_named[emit.instruction] for emit in emits]
        for instruction in emitted:
            selected_for.setdefault(instruction.name, []).extend(nodes)
        for effect, what in unprovided(nodes, emitted):
            names = " or ".join(dict.fromkeys(each.name for each in emitted))
            message = f"this pattern matches {what}, but `{effect}` is not set on {names}"
            hint = f"give the instruction `{effect}=True`"
            yield Finding("flag-missing", message, pattern, "rule", hint=hint, rival=emitted[0])
    for instruction in model.instructions:
        nodes = effectful(*instruction.meaning)
        for effect, what in unprovided(nodes, [instruction]):
            message = f"the pattern of {instruction.name} has {what}, but `{effect}` is False"
            hint = "leave it out, and the pattern decides"
            yield Finding("flag-missing", message, instruction, "setting", effect, hint)
        if has_own_behaviour(model, instruction):  # which may do more than its pattern
            continue
        if instruction.meaning and not survey.imported:
            yield from _spurious(instruction, (*nodes, *selected_for.get(instruction.name, ())))


def _spurious(instruction: Instruction, nodes: tuple[Node, ...]) -> Iterator[Finding]:
    for effect in ("may_load", "may_store"):
        verb, (flag, *_) = _EFFECTS[effect]
        if flag in instruction.flags and not any(_may(node, effect) for node in nodes):
            message = f"{instruction.name} has `{effect}`, but nothing in its pattern {verb}"
            hint = "leave it out, and the pattern decides"
            yield Finding("flag-spurious", message, instruction, "setting", effect, hint)


def _may(node: Node, effect: str) -> bool:
    """Atomics, fences and a target's own chained nodes are often given both flags for order."""
    plain = node.name in STANDARD_NODES and not node.name.startswith("atomic")
    return getattr(node, effect) or (node.chained and not plain)
