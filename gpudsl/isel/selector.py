"""`Selector`: from a DAG to machine instructions."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Protocol

from msgspec.structs import replace

from gpudsl.diagnostics import Error, did_you_mean, error
from gpudsl.isel.cover import Blocked, Cover, Matcher
from gpudsl.isel.explain import Unselectable, unselectable
from gpudsl.isel.expression import parse_expression
from gpudsl.isel.graph import Graph, Item
from gpudsl.isel.schedule import Scheduler, Selection, VirtualNames
from gpudsl.isel.values import HeldRegister, Mismatch
from gpudsl.model.machine import Virtual
from gpudsl.model.patterns import Pattern
from gpudsl.model.target import Model, expect_model
from gpudsl.model.trees import Tree, types_of

MAX_RETRIES = 8
"""How often selection starts again with inputs moved to the classes that their users need."""


class HasTree(Protocol):
    """A value built with the typed nodes of `gpudsl.nodes`."""

    @property
    def __tree__(self) -> Tree: ...


class Selector:
    """A target's patterns, compiled for one processor: TableGen's `-gen-dag-isel`.

    selector = Selector(gpudsl.load("nvptx"), "sm_90")
    code = selector.select_text("(add (mul i32:$a, 5), i32:$c)")
    """

    def __init__(
        self, model: Model, cpu: str | None = None, features: str | Iterable[str] = ""
    ) -> None:
        expect_model(model)
        self.model = model
        self.cpu = model.processor(cpu).name
        self.features = model.features_of(cpu, features)
        self._matcher = Matcher(model, self.features)
        self.classes = self._matcher.classes
        self._checked: set[object] = set()

    def select(self, *roots: Tree | HasTree, classes: Mapping[str, str] | None = None) -> Selection:
        """Cover the DAG under the roots, whose loads, stores and effects keep this order.

        An object that is used twice is computed once. `classes` gives inputs, by name, a register
        class. Any other is in the first that holds its type, unless a user needs it in another.
        Raises `gpudsl.Error`.
        """
        trees = [_tree_of(root) for root in roots]
        for group in (classes or {}).values():
            if group not in (named := self.model.class_named):
                message = f"{self.model.name} has no register class `{group}`"
                raise error("unknown-class", message, hint=did_you_mean(group, named))
        inputs = dict(classes or {})
        for _ in range(MAX_RETRIES):
            try:
                return self.cover(trees, trees, inputs)
            except Unselectable as fault:
                if not fault.wishes:
                    raise
                inputs.update(fault.wishes)
        return self.cover(trees, trees, inputs)

    def select_text(self, text: str, name: str = "<expression>") -> Selection:
        """Cover DAGs in TableGen's notation, such as `(add (mul i32:$a, 5), i32:$c)`."""
        parsed = parse_expression(self.model, text, name)
        try:
            return self.select(*parsed.roots, classes=parsed.classes)
        except Unselectable as fault:
            source = parsed.places.get(id(fault.tree)) or parsed.places.get(id(fault.user))
            line = text.split("\n")[source.line - 1] if source else None
            raise Error(replace(fault.diagnostics[0], source=source, text=line)) from None

    def cover(
        self,
        order: Sequence[Tree],
        outputs: Sequence[Tree],
        inputs: Mapping[str, str | Virtual],
        names: VirtualNames | None = None,
    ) -> Selection:
        """`select` for one block of a function.

        `order` fixes the schedule, and only the `outputs` among it need a value. With `names`,
        registers are numbered on from earlier blocks, and every result is a virtual register.
        """
        graph = Graph(self.model, [*order, *outputs], self._checked)
        wanted: dict[Item, list[int]] = defaultdict(list)
        for index, tree in enumerate(outputs):
            graph[tree].uses += 1
            wanted[graph[tree]].append(index)
        cover = Cover(self._matcher, inputs)
        settled: list[list[HeldRegister]] = [[] for _ in outputs]
        for item in graph.items:
            cover.label(item)
            for index in wanted.get(item, ()):
                settled[index] = self._settle(cover, item, len(types_of(outputs[index])))
        regs = [reg for group in settled for reg in group]
        steps = cover.needed(regs)
        for item in graph.items:
            if item.chained and item not in cover.performed:
                raise unselectable(cover, item, self.cpu)
        arguments = tuple(Virtual(reg.name, reg.type, reg.group) for reg in cover.input_regs)
        numbering = names or VirtualNames(self.model, (argument.name for argument in arguments))
        scheduler = Scheduler(self.model, self.classes, numbering)
        return Selection(*scheduler.run(steps, regs, virtual=names is not None), arguments)

    def _settle(self, cover: Cover, item: Item, count: int) -> list[HeldRegister]:
        try:
            values = [cover.value(item, index) for index in range(count)]
            return [reg for value in values for reg in cover.mover.settle(value)]
        except Blocked as fault:
            if fault.item is not item:
                cover.blockers[item] = fault.item
        except Mismatch as fault:
            cover.faults[item] = str(fault)
        raise unselectable(cover, item, self.cpu)

    def patterns(self) -> list[Pattern]:
        """Those that this processor has, in the order of definition."""
        entries = {entry for group in self._matcher.tree.entries.values() for entry in group}
        usable = (entry for entry in entries if self._matcher.yields(entry) is not None)
        return [entry.pattern for entry in sorted(usable, key=lambda entry: entry.order)]

    def can_select(self, tree: Tree) -> bool:
        """Whether `select` would succeed, without the cost of saying why not."""
        graph = Graph(self.model, [tree], self._checked)
        cover = Cover(self._matcher, {})
        for item in graph.items:
            cover.label(item)
        return graph[tree] in cover.values


def _tree_of(root: Tree | HasTree) -> Tree:
    tree = getattr(root, "__tree__", root)
    if not isinstance(tree, Tree):
        hint = "for text, call `select_text`" if isinstance(root, str) else ""
        raise error("bad-dag", f"a root must be a node, not {type(root).__name__}", hint=hint)
    return tree
