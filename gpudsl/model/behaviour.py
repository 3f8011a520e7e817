"""What instructions do: actions over trees, and the machine on which they act."""

from __future__ import annotations

from collections.abc import Container, Mapping, Sequence
from functools import lru_cache
from typing import Literal

from gpudsl.diagnostics import Source
from gpudsl.model.expr import Op, fields_of
from gpudsl.model.instructions import Instruction, Operand
from gpudsl.model.record import Record
from gpudsl.model.registers import Code
from gpudsl.model.trees import Apply, Choice, Fact, Token, Transform, Tree, Var, subtrees

OLD, INDEX = "%old", "%index"
"""The variables that `update_memory` and `fragment` bind in one of their operands."""
COORDINATES = ("block", "row", "column")
"""The fields in terms of which a `fragment` says where an element of its matrix lies."""

QUERIES: Mapping[str, tuple[str, ...]] = {
    "lane_id": (),
    "lane_count": (),
    "active": (),
    "pc": (),
    "next_pc": (),
    "elapsed": (),
    "choose": ("index", "*options"),
    "piece": ("value", "index"),
    "indexed": ("place", "offset"),
    "is_constant": ("place",),
    "is_per_lane": ("place",),
    "from_lane": ("value", "lane"),
    "to_lane": ("value", "lane"),
    "ballot": ("condition",),
    "fragment": ("count", "element", "lane", "index"),
    "matrix_product": ("blocks", "rows", "columns", "depth", "a", "b", "c"),
}
"""The nodes that only behaviours have and that change nothing, with their operands."""

EFFECTS: Mapping[str, tuple[str, ...]] = {
    "write": ("place", "value"),
    "read_memory": ("space", "address"),
    "write_memory": ("space", "address", "value"),
    "update_memory": ("space", "address", "new"),
    "jump": ("address",),
    "stop": (),
    "arrive": (),
    "wait": (),
    "together": ("lanes",),
    "fail": ("message",),
}
"""Those that act. Each one is the whole `value` of an `Action`."""

ROUNDINGS = ("nearest", "up", "down", "zero")
"""A node with the fact `rounding` of n rounds in the nth of these ways, counting from 1."""
KEEP, FLUSH = 1, 2
"""The values of the fact `denormals`. A node without either fact follows the float mode."""


class Action(Record, frozen=True):
    """An effect, or a value that is given a name.

    Every register is read as it was before the instruction. Accesses to memory are in order.
    """

    value: Tree
    """The effect, or the value."""
    names: tuple[str, ...] = ()
    """One for each of its results, by which later actions use it as a `Var`."""
    when: Tree | None = None
    """An effect takes place only where this holds. Elsewhere its result is 0."""
    all_lanes: bool = False
    """It takes place in lanes that are off, too."""


class Behaviour(Record, frozen=True):
    """All that an instruction does. Its `Var`s are its operands and the names of its actions."""

    actions: tuple[Action, ...] = ()
    """Its steps, in order."""
    results: tuple[Tree, ...] = ()
    """What it yields, if it is a routine's. An instruction writes its results."""


class Routine(Record, frozen=True):
    """The definition of a node that behaviours use, at one choice of types and tokens."""

    name: str
    """The name of the node."""
    parameters: tuple[Var | Token, ...]
    """A variable for each value that it takes, and each token as it is."""
    types: tuple[str, ...]
    """The types of its results."""
    body: Behaviour
    """What it does."""
    has_effects: bool = False
    """Whether it does more than compute its results."""
    ambient: bool = False
    """The registers that it reads need not be among the `uses` of an instruction."""
    description: str = ""
    """What it is, for people."""
    source: Source | None = None
    """Where it is defined."""


class MemorySpace(Record, frozen=True, omit_defaults=False):
    """A memory that behaviours read and write."""

    name: str
    """What behaviours call it."""
    scope: Literal["device", "group", "lane"] = "device"
    """Who shares one copy of it. All spaces of the device are one memory."""
    numbers: tuple[int, ...] = ()
    """The values of the fact `address_space` that mean it. Any other means the first space."""


class Assumption(Record, frozen=True):
    """The modes of code in which a fact holds of a node, or else in which a node occurs."""

    modes: tuple[tuple[str, int], ...]
    """Each mode's name, with the value that it has there."""
    fact: Fact | None = None
    """The fact that implies those modes."""
    node: str = ""
    """The name of the node that implies them."""


class Execution(Record, frozen=True):
    """What a wave is, on a target's processors."""

    lanes: tuple[Code, ...] = ()
    """The first that applies is their number. With none there is one."""
    per_lane: tuple[str, ...] = ()
    """The classes of the registers of which each lane has its own."""
    mask: str | None = None
    """The register that has a bit for each lane that is on."""
    independent: bool = False
    """Each lane has its own program counter, and its own copy of every register."""
    memories: tuple[MemorySpace, ...] = ()
    """The memories that behaviours read and write."""
    computed: tuple[tuple[str, Behaviour], ...] = ()
    """Registers that hold nothing: each reads as a result, and a write to one is dropped."""
    modes: tuple[tuple[str, int], ...] = ()
    """The registers on which the float mode depends, each with the value that it starts with."""
    float_modes: tuple[tuple[str, Behaviour], ...] = ()
    """For a float type: the index in `ROUNDINGS`, and whether inputs and results are flushed."""
    arguments: tuple[str, ...] = ()
    """Where a kernel's arguments go, unless the target's platform starts kernels."""
    thread_id: str | None = None
    """Likewise, where a thread's number in the whole grid goes."""
    assumes: tuple[Assumption, ...] = ()
    """The modes that proofs may take for granted."""


@lru_cache(maxsize=4096)
def mentioned(trees: tuple[Tree, ...]) -> frozenset[str]:
    """The variables that these trees read or set."""
    names: set[str] = set()
    for tree in subtrees(*trees):
        if isinstance(tree, Var):
            names.add(tree.name)
        elif isinstance(tree, Transform):
            names.update(fields_of(tree.expr))
        elif isinstance(tree, Choice):
            names.update(name for each in tree.alternatives for name, _ in each.binds)
    return frozenset(names)


def from_meaning(
    instruction: Instruction, operands: Sequence[Operand], ignored: Container[str] = ()
) -> Behaviour | None:
    """What an instruction does that has only a pattern. None where that leaves something unsaid.

    It fails where an operand that the pattern leaves out has not its default, unless `ignored`.
    """
    results, inputs = operands[: instruction.num_defs], operands[instruction.num_defs :]
    if not instruction.meaning or set(instruction.defs) - {each.register for each in results}:
        return None
    used, actions = mentioned(instruction.meaning), []
    for each in inputs:
        if each.default is None or each.name in used or each.name in ignored or each.case:
            continue
        if each.kind == "register":
            return None
        top = (each.bits or 64) - 1
        differs = Op("ne", (Op("slice", (each.name, top, 0)), each.default & (2 << top) - 1))
        message = Token(f"its pattern does not say what `{each.name}` does")
        actions.append(Action(Apply("fail", (), (message,)), when=Transform("i1", differs)))
    if not results:
        return Behaviour((*actions, *map(Action, instruction.meaning)))
    for result, tree in zip(results, instruction.meaning, strict=False):
        actions.append(Action(Apply("write", (), (Var(result.name, result.type), tree))))
    return Behaviour(tuple(actions))
