"""What a behaviour calls: routines, and the target's own nodes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from gpudsl.model.availability import Availability, Where
from gpudsl.model.behaviour import EFFECTS, QUERIES, Behaviour, Routine
from gpudsl.model.instructions import Instruction
from gpudsl.model.standard import STANDARD_NODES
from gpudsl.model.target import Model
from gpudsl.model.trees import Apply, Token, Tree, Var, signature_of, subtrees, types_of


def trees_of(behaviour: Behaviour) -> Iterator[Tree]:
    for action in behaviour.actions:
        yield from (action.value,) if action.when is None else (action.when, action.value)
    yield from behaviour.results


def is_built_in(model: Model, node: str) -> bool:
    """A node of the target's takes the place of a query or an effect that has its name."""
    if node in model.node_named:
        return model.node_named[node] is STANDARD_NODES.get(node)
    return node in QUERIES or node in EFFECTS


def definition(model: Model, call: Apply) -> Routine | None:
    """A routine, a node's behaviour, or else a node's meaning as a routine."""
    if routine := model.routine_for(call):
        return routine
    node, signature = model.node_named.get(call.node), signature_of(call.args)
    for meaning in node.meanings if node else ():
        yields = tuple(name for result in meaning.results for name in types_of(result))
        if node and meaning.operand_types == signature and yields[: len(call.types)] == call.types:
            parameters = tuple(
                arg if isinstance(arg, Token) else Var(slot.name, text)
                for slot, arg, text in zip(node.operands, call.args, signature, strict=False)
            )
            body = Behaviour((), meaning.results)
            return Routine(node.name, parameters, call.types, body, description=node.description)
    return None


def reached(model: Model, behaviours: Iterable[Behaviour]) -> list[tuple[Apply, Routine | None]]:
    """All that these call, however indirectly, once for each choice of types."""
    found: dict[object, tuple[Apply, Routine | None]] = {}
    pending = list(behaviours)
    for behaviour in pending:
        for tree in subtrees(*trees_of(behaviour)):
            if type(tree) is Apply and not is_built_in(model, tree.node):
                key = tree.node, signature_of(tree.args), tree.types
                if key not in found:
                    found[key] = tree, (routine := definition(model, tree))
                    pending += [routine.body] if routine else []
    return list(found.values())


def has_own_behaviour(model: Model, row: Instruction) -> bool:
    """Whether its class has the method. A predicate on every instruction gives one to others."""
    if not row.behaviours or row.instruction_class is None:
        return bool(row.behaviours)
    parts = model.instruction_classes[row.instruction_class].parts
    return any(part.name == "behaviour" for part in parts)


def per_lane_registers(model: Model) -> frozenset[str]:
    """Those of which each lane has its own copy, with their parts and what is made of them."""
    named, classes = model.register_named, model.execution.per_lane if model.execution else ()
    pending = [register for name in classes for register in model.members_of(name)]
    for register in pending:
        pending += map(named.__getitem__, register.parts)
    own = {register.name for register in pending}
    while more := {r.name for r in model.registers if r.parts and r.parts[0] in own} - own:
        own |= more
    return frozenset(own)


def behaviours_where(availability: Availability, row: Instruction) -> dict[int, Where]:
    """Where each of an instruction's own applies, by its index. That of none is -1."""
    left, found = availability.meeting(row.requires), dict[int, Where]()
    for code in row.behaviours:
        if where := left & availability.meeting(code.requires):
            found[code.value] = found.get(code.value, 0) | where
            left ^= where
    return found | ({-1: found.get(-1, 0) | left} if left else {})
