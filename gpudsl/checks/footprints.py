"""What a behaviour touches, with all that it calls. Each routine is looked at once."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from gpudsl.model import trees
from gpudsl.model.behaviour import Action, Behaviour, Execution, Routine
from gpudsl.model.expr import fields_of
from gpudsl.model.target import Model
from gpudsl.model.trees import Apply, Physical, Token, Tree, Var, children, types_of
from gpudsl.model.types import width
from gpudsl.semantics.callees import definition, is_built_in, per_lane_registers

Origins: TypeAlias = frozenset[str]
"""The operands or parameters from which a value is made. If one is a lane's own, so is it."""

LANE = "%lane"
"""Among origins: it is a lane's own whatever the operands are."""
REPEAT = "repeat"
"""Among effects: a jump to the instruction itself, by which it waits or works in steps."""
_NOTHING: Origins = frozenset()


class WrittenBits(NamedTuple):
    """A write to an operand or a register."""

    name: str
    type: str
    bits: range | None
    """None for the whole, with zeros above the value."""
    guards: frozenset[tuple[Tree, Origins]]
    """The conditions that must all hold."""
    is_indexed: bool


@dataclass
class Footprint:
    reads: dict[Physical, None] = field(default_factory=dict)
    writes: dict[WrittenBits, bool] = field(default_factory=dict)
    """With whether it must be stated, which one in an ambient routine need not be."""
    operands_read: set[str] = field(default_factory=set)
    operands_written: list[WrittenBits] = field(default_factory=list)
    effects: set[str] = field(default_factory=set)
    undefined: dict[str, None] = field(default_factory=dict)
    """Nodes with neither a meaning nor a behaviour."""
    masked: set[str] = field(default_factory=set)
    """The origins of its accesses, and the operands that it writes, where the mask applies."""
    lane_masks: set[str] = field(default_factory=set)
    """The operands to which it writes an `i1` as a whole."""
    asks_mask: bool = False
    results: Origins = _NOTHING
    always_fails: bool = False


class Footprints:
    def __init__(self, model: Model) -> None:
        self.model = model
        self.execution = model.execution or Execution()
        self.is_per_lane = per_lane_registers(model).__contains__
        self._of: dict[Behaviour, Footprint] = {}
        self._callees: dict[object, Routine | None] = {}

    def of(self, behaviour: Behaviour) -> Footprint:
        if behaviour not in self._of:
            self._of[behaviour] = found = Footprint()  # first, in case a meaning refers to itself
            _Tracing(self, found).run(behaviour)
        return self._of[behaviour]

    def callee(self, call: Apply) -> Routine | None:
        key = call.node, trees.signature_of(call.args), call.types
        if key not in self._callees:
            self._callees[key] = definition(self.model, call)
        return self._callees[key]


class _Tracing:
    def __init__(self, known: Footprints, found: Footprint) -> None:
        self._known, self._found = known, found
        self._named: dict[str, Origins] = {}
        self._values: dict[str, Tree] = {}
        self._done: dict[Tree, Origins] = {}
        self._guards: frozenset[tuple[Tree, Origins]] = frozenset()
        self._all_lanes = False

    def run(self, behaviour: Behaviour) -> None:
        for action in behaviour.actions:
            self._act(action)
        self._found.results = self._union(behaviour.results)

    def _act(self, action: Action) -> None:
        conditions = self._conjuncts(action.when) if action.when else ()
        self._guards = frozenset((each, self._origins(each)) for each in conditions)
        self._all_lanes = action.all_lanes
        origins = self._visit(action.value)
        for name in action.names:
            self._named[name], self._values[name] = origins, action.value

    def _conjuncts(self, tree: Tree) -> Iterator[Tree]:
        inner = self._values.get(tree.name, tree) if type(tree) is Var else tree
        if type(inner) is Apply and inner.node == "and":
            for arg in inner.args:
                yield from self._conjuncts(arg)
        else:
            yield tree

    def _union(self, given: Iterable[Tree]) -> Origins:
        return _NOTHING.union(*map(self._origins, given))

    def _origins(self, tree: Tree) -> Origins:
        if type(tree) is trees.Const:
            return _NOTHING
        if (found := self._done.get(tree)) is None:
            found = self._done[tree] = self._visit(tree)
        return found

    def _visit(self, tree: Tree) -> Origins:
        if type(tree) is Var:
            if tree.name.startswith("%"):
                return self._named.get(tree.name, _NOTHING)
            self._found.operands_read.add(tree.name)
            return frozenset([tree.name])
        if type(tree) is Physical:
            self._found.reads[tree] = None
            return frozenset([LANE] * self._known.is_per_lane(tree.register))
        if type(tree) is trees.Transform:
            return frozenset(fields_of(tree.expr))
        if type(tree) is trees.Lane and type(whole := tree.of) is Physical:
            top = (tree.index + 1) * width(tree.type)
            return self._origins(Physical(whole.register, f"i{top}" if not tree.index else "i1"))
        if type(tree) is not Apply:
            return self._union(children(tree))
        return (
            self._built_in(tree) if is_built_in(self._known.model, tree.node) else self._call(tree)
        )

    def _built_in(self, tree: Apply) -> Origins:
        found, node = self._found, tree.node
        if node in ("is_constant", "is_per_lane"):
            return _NOTHING
        if node == "write":
            self._write(*tree.args)
            return _NOTHING
        origins = self._union(tree.args)
        match node:
            case "lane_id" | "matrix_product":
                return origins | {LANE}
            case "active" | "to_lane":
                found.asks_mask = True
                return origins | {LANE}
            case "ballot":
                return _NOTHING
            case "from_lane":
                return self._origins(tree.args[1])
            case "read_memory" | "write_memory" | "update_memory":
                found.effects.add(node)
                spaces = self._known.execution.memories
                if any(Token(s.name) == tree.args[0] and s.scope == "lane" for s in spaces):
                    origins |= {LANE}
                self._obeys(origins)
            case "jump":
                to = self._values.get(getattr(tree.args[0], "name", ""), tree.args[0])
                found.effects.add(REPEAT if type(to) is Apply and to.node == "pc" else node)
            case "fail":
                found.always_fails |= not self._guards
        return origins

    def _obeys(self, origins: Iterable[str]) -> None:
        if not self._all_lanes:
            self._found.masked.update(origins, *(each for _, each in self._guards))

    def _write(self, place: Tree, value: Tree) -> None:
        self._origins(value)
        size, low, is_part, is_indexed = width(types_of(place)[0]), 0, False, False
        while inner := children(place):
            self._union(inner[1:])
            index = place.index if type(place) is trees.Lane else 0
            if type(place) is Apply and type(given := place.args[1]) is trees.Const:
                index = given.value
            if type(place) is Apply and place.node == "indexed":
                is_indexed = True
            else:  # a piece that an immediate chooses counts as the first
                is_part, low = True, low + index * width(types_of(place)[0])
            place = inner[0]
        bits, to, found = (
            range(low, low + size) if is_part else None,
            types_of(value)[0],
            self._found,
        )
        if type(place) is Physical:
            found.writes[WrittenBits(place.register, to, bits, self._guards, is_indexed)] = True
            is_own = self._known.is_per_lane(place.register)
            is_wide = self._known.model.register_named[place.register].bits != 1
            found.asks_mask |= to == "i1" and not is_part and is_wide and not is_own
            found.masked.update([LANE] * (is_own and not self._all_lanes))
        elif type(place) is Var:
            found.operands_written.append(
                WrittenBits(place.name, to, bits, self._guards, is_indexed)
            )
            found.lane_masks.update([place.name] * (to == "i1" and not is_part))
            found.masked.update([place.name] * (not self._all_lanes))

    def _call(self, tree: Apply) -> Origins:
        found, routine = self._found, self._known.callee(tree)
        every = self._union(tree.args)
        if routine is None:
            found.undefined[tree.node] = None
            return every
        pairs = zip(routine.parameters, tree.args, strict=False)
        given = {each.name: self._origins(arg) for each, arg in pairs if type(each) is Var}
        inner = self._known.of(routine.body)

        def outer(origins: Iterable[str]) -> Origins:
            return _NOTHING.union(*(given.get(name, {name}) for name in origins))

        if not routine.ambient:
            found.reads.update(inner.reads)
            found.asks_mask |= inner.asks_mask
        found.writes.update(
            {
                each: not routine.ambient and x
                for each, x in inner.writes.items()
                if not found.writes.get(each)
            }
        )
        found.effects |= inner.effects
        found.undefined.update(inner.undefined)
        found.always_fails |= inner.always_fails and not self._guards
        if inner.masked or inner.effects - {"jump", REPEAT}:
            self._obeys(outer(inner.masked))
        return outer(inner.results)
