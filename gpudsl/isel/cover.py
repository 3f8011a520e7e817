"""Covering one DAG: the best pattern for each node, operands first, then what is really needed.

Every node is matched, since a pattern applies only if its leaves can reach its operands' classes.
A node that its users fold leaves steps that nothing reads, and they are dropped.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from gpudsl.isel.classes import Classes
from gpudsl.isel.decision import DecisionEntry, DecisionTree, Row, RowGroup
from gpudsl.isel.graph import BLOCK, CONSTANT, INPUT, PACK, SYMBOL, Item
from gpudsl.isel.operands import Fitter, check_range
from gpudsl.isel.values import (
    HeldRegister,
    Mismatch,
    Mover,
    Parts,
    PendingInstruction,
    SymbolAddress,
    Undefined,
    Unreachable,
    Value,
)
from gpudsl.model.expr import evaluate, format_expr
from gpudsl.model.machine import Virtual
from gpudsl.model.patterns import Pattern
from gpudsl.model.registers import Register, unmet
from gpudsl.model.target import Model
from gpudsl.model.trees import (
    Apply,
    Const,
    Emit,
    Lane,
    Pack,
    Physical,
    Result,
    Transform,
    Tree,
    Var,
    format_constant,
    subtrees,
)
from gpudsl.model.types import POINTER, immediate_value, signed, type_info, width


class Blocked(Mismatch):
    """An operand has no value, because nothing selects it."""

    def __init__(self, item: Item) -> None:
        super().__init__("an operand cannot be selected")
        self.item = item


class Matcher:
    """What is compiled once for a target and a processor."""

    def __init__(self, model: Model, features: frozenset[str]) -> None:
        self.model, self.features = model, features
        self.tree = DecisionTree(model)
        self.classes = Classes(model)
        self.fitter = Fitter(model, features, self.classes)
        self._yields: dict[DecisionEntry, str | None] = {}

    def yields(self, entry: DecisionEntry) -> str | None:
        """The class of a pattern's result ('' if it varies), or None where it is not available."""
        if entry not in self._yields:
            pattern, group = entry.pattern, ""
            emits = [tree for tree in subtrees(*pattern.results) if isinstance(tree, Emit)]
            shapes = [self.fitter.shape(emit.instruction) for emit in emits]
            if shapes and (shape := shapes[0]) and shape.num_defs:
                group = self.fitter.class_of(shape.operands[0], shape.operands[0].type) or ""
            lacking = pattern.hooks or unmet(pattern.requires, self.features) or None in shapes
            absent = self.absent_registers(pattern, self.features)
            self._yields[entry] = None if lacking or absent else group
        return self._yields[entry]

    def absent_registers(self, pattern: Pattern, features: frozenset[str]) -> list[Register]:
        """Those that a pattern's code names, as values or fixed operands, but are lacking."""
        model, names = self.model, []
        for tree in subtrees(*pattern.results):
            if isinstance(tree, Physical):
                names.append(tree.register)
            elif isinstance(tree, Emit) and tree.instruction in model.instruction_named:
                variant = model.variant_of(model.instruction_named[tree.instruction], features)
                operands = model.operands_of(model.forms[variant.form]) if variant else ()
                names += (operand.register for operand in operands if operand.register)
        return [
            register
            for register in map(model.register_named.__getitem__, names)
            if register.codes and all(unmet(code.requires, features) for code in register.codes)
        ]


class Option(NamedTuple):
    """One pattern applied to one node."""

    rank: tuple[int, int, int, bool, int]
    results: Sequence[Value]
    steps: Sequence[int]
    absorbs: Sequence[Item]
    """The chained nodes under the root that it performs."""
    ordered: bool
    """It performs a chained node or stands in for one that does, so it is emitted at most once."""


class Cover:
    def __init__(self, matcher: Matcher, inputs: Mapping[str, str | Virtual]) -> None:
        self.matcher, self._inputs = matcher, inputs
        self.mover = Mover(matcher.classes, self._load)
        self.values: dict[Item, Sequence[Value]] = {}
        self.ordered: dict[Item, Option] = {}
        self.blockers: dict[Item, Item] = {}
        self.faults: dict[Item, str] = {}
        self.wishes: dict[str, str] = {}
        """For inputs that were given no class: one in which a node could have used them."""
        self.input_regs: list[HeldRegister] = []
        self.performed: set[Item] = set()
        self._loaded: dict[Const | SymbolAddress, Value | None] = {}

    def label(self, item: Item) -> None:
        """Give an item its values, unless nothing selects it."""
        tree = item.tree
        try:
            if isinstance(tree, Const):
                self.values[item] = (Const(item.type, tree.value & (1 << width(item.type)) - 1),)
            elif isinstance(tree, Var) and item.op == INPUT:
                self.values[item] = (self._input(tree.name, item.type),)
            elif isinstance(tree, Var):
                self.values[item] = (SymbolAddress(item.type, tree.name.removeprefix("@")),)
            elif item.op.startswith("#") and not item.args:
                self.values[item] = ()
            elif (results := self._folded(item) or self._matched(item)) is not None:
                self.values[item] = results
            elif (value := self._generic(item)) is not None:
                self.values[item] = (value,)
        except Blocked as fault:
            self.blockers[item] = fault.item
        except Mismatch as fault:
            self.faults[item] = str(fault)

    def value(self, item: Item, index: int = 0) -> Value:
        values = self.values.get(item, ())
        if index >= len(values):
            raise Blocked(item)
        return values[index]

    def _input(self, name: str, type_name: str) -> Value:
        given = self._inputs.get(name)
        holders, info = self.matcher.classes.holding(type_name), type_info(type_name)
        if isinstance(given, Virtual):
            reg = HeldRegister(type_name, given.register_class)
            reg.name = given.name
        elif given is not None or holders:
            reg = HeldRegister(type_name, given or holders[0])
            reg.name, reg.is_open = f"%{name}", given is None
        elif info.vector:
            lanes = (self._input(f"{name}_{lane}", info.element) for lane in range(info.lanes))
            return Parts(type_name, tuple(lanes))
        else:
            raise Mismatch(f"no register class holds {type_name}")
        self.input_regs.append(reg)
        return reg

    def _load(self, value: Const | SymbolAddress) -> Value:
        """A constant or symbol, selected as a node of its own."""
        if value not in self._loaded:
            self._loaded[value] = None  # so that a move which needs its own operand loaded fails
            results = self._matched(self.leaf(value))
            info = type_info(value.type)
            if results and results[0] != value:
                self._loaded[value] = results[0]
            elif info.vector:
                self._loaded[value] = Parts(value.type, tuple(self.mover.lanes(value)))
        if (loaded := self._loaded[value]) is None:
            raise Blocked(self.leaf(value))
        return loaded

    def leaf(self, value: Const | SymbolAddress) -> Item:
        if isinstance(value, Const):
            item = Item(value, CONSTANT, (value.type,), [])
        else:
            op = BLOCK if value.type == "label" else SYMBOL
            item = Item(Var(f"@{value.name}", value.type), op, (value.type,), [])
        self.values[item] = (value,)
        return item

    def _folded(self, item: Item) -> Sequence[Value] | None:
        """A lane of a vector that was just put together is the lane itself."""
        if item.op != "extractelt" or (index := self._index(item, 1)) is None:
            return None
        vector = item.args[0]
        if vector.op == "build_vector" and len(vector.args) == type_info(vector.type).lanes:
            return (self.value(vector.args[index]),)
        whole = self.values.get(vector)
        if whole and isinstance(whole[0], Parts | Const):
            return (self.mover.lane(whole[0], index, item.type),)
        return None

    def _index(self, item: Item, operand: int) -> int | None:
        index = item.args[operand].tree
        if not isinstance(index, Const):
            return None
        if index.value >= type_info(item.args[0].type).lanes:
            shown = format_constant(index.type, index.value)
            raise Mismatch(f"{item.args[0].type} has no lane {shown}")
        return index.value

    def _generic(self, item: Item) -> Value | None:
        """The nodes that need no pattern."""
        tree, mover, holding = item.tree, self.mover, self.matcher.classes.holding
        if isinstance(tree, Result):
            return self.value(item.args[0], tree.index)
        if isinstance(tree, Lane):
            return mover.lane(self.value(item.args[0]), tree.index, item.type)
        if item.op == "undef":
            return Undefined(item.type)
        if item.op in (PACK, "build_vector"):
            if sum(width(arg.type) for arg in item.args) != width(item.type):
                raise Mismatch(f"{len(item.args)} parts do not make up {item.type}")
            return mover.packed(item.type, [self.value(arg) for arg in item.args])
        if item.op == "extractelt" and (index := self._index(item, 1)) is not None:
            return mover.lane(self.value(item.args[0]), index, item.type)
        if item.op == "insertelt" and (index := self._index(item, 2)) is not None:
            lanes = mover.lanes(self.value(item.args[0]))
            lanes[index] = self.value(item.args[1])
            return mover.packed(item.type, lanes)
        if item.op == "bitconvert":
            value = self.value(item.args[0])
            if isinstance(value, Const) or set(holding(value.type)) & set(holding(item.type)):
                return mover.lane(value, 0, item.type)
        return None

    def _matched(self, item: Item) -> Sequence[Value] | None:
        """The results of the best pattern, with those of the best in each other class attached."""
        groups, seen = self.matcher.tree.candidates(item)
        best: dict[str, Option] = {}
        faults: list[Mismatch] = []
        for group in groups:
            key = self.matcher.yields(group.entry)
            if key is None or (key in best and best[key].rank <= group.best):
                continue
            try:
                option = self.apply(group, seen)
            except Mismatch as fault:
                faults.append(fault)
                continue
            if key not in best or option.rank < best[key].rank:
                best[key] = option
        if not best:
            self._blame(item, faults)
            return None
        first, *others = sorted(best.values(), key=lambda option: option.rank)
        if first.ordered:
            self.ordered[item] = first
            return first.results
        for other in others:
            tied = item.op in (CONSTANT, SYMBOL) or (
                item.uses <= 1 and other.rank[:3] == first.rank[:3]
            )
            for reg, rival in _counterparts(first.results, () if other.ordered else other.results):
                if reg.step in first.steps and tied:
                    reg.ties = (*reg.ties, rival)
                elif reg.step in first.steps:
                    reg.rivals = (*reg.rivals, rival)
        return first.results

    def _blame(self, item: Item, faults: Sequence[Mismatch]) -> None:
        blockers = [fault.item for fault in faults if isinstance(fault, Blocked)]
        # A constant that cannot be loaded is not to blame if some pattern could take it as it is.
        if blockers and (blockers[-1].op not in (CONSTANT, SYMBOL) or len(blockers) == len(faults)):
            self.blockers[item] = blockers[-1]
        for fault in reversed(faults):  # the plainest pattern asks for least
            if isinstance(fault, Unreachable) and fault.reg.step is None:
                name, reg = fault.reg.name[1:], fault.reg
                groups = self.matcher.classes.concrete(fault.group, reg.type)
                if name not in self._inputs and groups[0] in self.matcher.classes.holding(reg.type):
                    self.wishes.setdefault(name, groups[0])
                    break

    def apply(self, group: RowGroup, seen: Sequence[Item]) -> Option:
        """The first of a pattern's alternatives that applies, or the last one's `Mismatch`."""
        for row in group.rows[:-1]:
            try:
                return self._apply(row, seen)
            except Mismatch:
                continue
        return self._apply(group.rows[-1], seen)

    def _apply(self, row: Row, seen: Sequence[Item]) -> Option:
        root, entry = seen[0], row.entry
        bound = self._bind(row, seen)
        inner = [seen[slot] for slot in row.inner]
        absorbs = [item for item in inner if item.chained]
        ordered = bool(absorbs) or any(item in self.ordered for item in inner)
        if ordered and any(item.uses > 1 for item in inner):
            raise Mismatch("it would perform a chained node twice")
        if absorbs and root.epoch - min(item.epoch for item in absorbs) != len(absorbs):
            raise Mismatch("it would move a chained node past another")
        pointers = self.matcher.model.pointer_types
        known = (item.type for item in (root, *root.args) if item.type in pointers)
        builder = _Builder(self, entry, bound, next(known, pointers[0]))
        results = [builder.value(tree) for tree in entry.pattern.results[: len(root.types)]]
        for tree in entry.pattern.results[len(root.types) :]:
            builder.values(tree)
        rank = -row.size, entry.count, builder.cost, row.mirrored, entry.order
        return Option(rank, results, builder.steps, absorbs, ordered or root.chained)

    def _bind(self, row: Row, seen: Sequence[Item]) -> dict[str, Value]:
        for slot, wanted in row.constants:
            found = self.value(seen[slot])
            assert isinstance(found, Const)
            if (found.value ^ wanted.value) & (1 << width(found.type)) - 1:
                shown = [format_constant(c.type, c.value) for c in (wanted, found)]
                raise Mismatch(f"it needs the constant {shown[0]}, not {shown[1]}")
        items: dict[str, Item] = {}
        bound: dict[str, Value] = dict(row.binds)
        for name, slot in row.bound:
            item, variable = seen[slot], row.entry.variables[name]
            if items.setdefault(name, item) is not item:
                raise Mismatch(f"it needs the same value at each `{name}`")
            if variable.role == "immediate":
                assert isinstance(item.tree, Const)
                check_range(variable, Const(item.type, item.tree.value))
        for name, item in items.items():
            value = self.value(item)
            if bound.setdefault(name, value) != value:
                raise Mismatch(f"it needs the same value at each `{name}`")
        if any(bound[name] != constant for name, constant in row.binds):
            raise Mismatch("its alternatives disagree")
        guard = row.entry.pattern.guard
        if guard is not None and not evaluate(guard, _numbers(bound), self.matcher.features):
            raise Mismatch(f"it needs {format_expr(guard)}")
        return bound

    def needed(self, outputs: Sequence[HeldRegister]) -> list[PendingInstruction]:
        """The steps that the outputs and the chained nodes need, in order."""
        steps = self.mover.steps
        live = bytearray(len(steps))
        covered: set[Item] = set()

        def mark(indexes: Sequence[int | None]) -> None:
            pending = list(indexes)
            while pending:
                index = pending.pop()
                if index is not None and not live[index]:
                    live[index] = True
                    pending += [
                        a.home.step for a in steps[index].args if isinstance(a, HeldRegister)
                    ]

        mark([reg.home.step for reg in outputs])
        for item, option in reversed(self.ordered.items()):
            if (item.chained and item not in covered) or any(live[i] for i in option.steps):
                mark(option.steps)
                covered.update(option.absorbs)
        self.performed = covered | self.ordered.keys()
        return [step for step, alive in zip(steps, live, strict=True) if alive]


def _counterparts(
    ours: Sequence[Value], theirs: Sequence[Value]
) -> Iterator[tuple[HeldRegister, HeldRegister]]:
    """The registers in which two patterns give the same bits."""
    for one, other in zip(ours, theirs, strict=False):
        if isinstance(one, HeldRegister) and isinstance(other, HeldRegister):
            yield one, other
        elif isinstance(one, Parts) and isinstance(other, Parts):
            alike = [part.type for part in one.parts] == [part.type for part in other.parts]
            yield from _counterparts(one.parts, other.parts if alike else ())


def _numbers(bound: Mapping[str, Value]) -> dict[str, int]:
    return {
        name: immediate_value(value.type, value.value)
        for name, value in bound.items()
        if isinstance(value, Const)
    }


class _Builder:
    """Makes the steps of one pattern's results."""

    def __init__(
        self, cover: Cover, entry: DecisionEntry, bound: dict[str, Value], pointer: str
    ) -> None:
        self._cover, self._entry, self._bound, self._pointer = cover, entry, bound, pointer
        self._emitted: dict[Emit, Sequence[Value]] = {}
        self.steps: list[int] = []
        self.cost = 0

    def _type(self, name: str) -> str:
        return self._pointer if name == POINTER else name

    def values(self, tree: Tree) -> Sequence[Value]:
        if not isinstance(tree, Emit):
            return (self.value(tree),)
        if tree not in self._emitted:
            fitter, mover = self._cover.matcher.fitter, self._cover.mover
            shape = fitter.shape(tree.instruction)
            assert shape is not None
            operands = shape.operands[shape.num_defs :]
            absent = {n for n, operand in enumerate(operands) if operand.kind == "absent"}
            values = [self._argument(arg, n in absent) for n, arg in enumerate(tree.args)]
            defs = shape.operands[: shape.num_defs]
            types = tree.types if len(tree.types) == len(defs) else [o.type for o in defs]
            results = [fitter.result(o, t, self._pointer) for o, t in zip(defs, types, strict=True)]
            cost, args = fitter.fit(shape, results, values, mover)
            self.cost += cost
            self.steps.append(len(mover.steps))
            mover.add(
                PendingInstruction(
                    tree.instruction, results, args, self._entry.pattern.name, shape.operands
                )
            )
            self._emitted[tree] = results
        return self._emitted[tree]

    def _argument(self, tree: Tree, is_absent: bool) -> Value:
        if is_absent and isinstance(tree, Transform) and tree.optional:
            return Undefined(tree.type)
        return self.value(tree)

    def value(self, tree: Tree) -> Value:
        if isinstance(tree, Var):
            if tree.name not in self._bound:
                raise Mismatch(f"this alternative gives `{tree.name}` no value")
            return self._bound[tree.name]
        if isinstance(tree, Const):
            return tree if tree.type != POINTER else self._constant(POINTER, signed(tree.value, 64))
        if isinstance(tree, Physical):
            return tree
        if isinstance(tree, Emit):
            return self.values(tree)[0]
        if isinstance(tree, Result):
            return self.values(tree.of)[tree.index]
        if isinstance(tree, Transform):
            features = self._cover.matcher.features
            return self._constant(tree.type, evaluate(tree.expr, _numbers(self._bound), features))
        if isinstance(tree, Lane):
            return self._cover.mover.lane(self.value(tree.of), tree.index, self._type(tree.type))
        if isinstance(tree, Pack):
            parts = [self.value(arg) for arg in tree.args]
            return self._cover.mover.packed(self._type(tree.type), parts)
        if isinstance(tree, Apply) and tree.node == "undef":
            return Undefined(self._type(tree.types[0]))
        raise Mismatch("its result holds a node that is no instruction")

    def _constant(self, type_name: str, number: int) -> Const:
        type_name = self._type(type_name)
        return Const(type_name, number & (1 << width(type_name)) - 1)
