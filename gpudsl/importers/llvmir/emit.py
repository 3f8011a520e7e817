"""Selecting a function's blocks, and joining them with branches and copies."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from gpudsl.diagnostics import Diagnostic
from gpudsl.importers.llvmir.dag import Branch, DagBlock, FunctionDag, Jump, Pseudo
from gpudsl.importers.llvmir.ir import IRLine
from gpudsl.isel import Names, Unselectable
from gpudsl.model.machine import COPY, MachineInstruction, MachineOperand, Symbol, Virtual
from gpudsl.model.trees import Apply, Const, Tree, Var, children, types_of
from gpudsl.model.types import LABEL


@dataclass(frozen=True)
class SelectedFunction:
    """A selected function. A block that does not branch or return runs on into the next."""

    inputs: tuple[Virtual, ...]
    """Its arguments, where the target has no frame."""
    blocks: dict[str, list[MachineInstruction]]
    targets: frozenset[str]
    """The labels that are branched to."""


class Failure(Exception):
    """`types` are those of the node that failed."""

    def __init__(self, line: IRLine, diagnostic: Diagnostic, types: Sequence[str]) -> None:
        super().__init__(diagnostic.message)
        self.line, self.diagnostic, self.types = line, diagnostic, types


def parallel_copies(
    pairs: Sequence[tuple[Virtual, Virtual]], spare: Callable[[Virtual], Virtual]
) -> Iterator[tuple[Virtual, Virtual]]:
    """(target, source) pairs in an order that acts as if all were copied at once."""
    waiting = {to.name: (to, source) for to, source in pairs if to.name != source.name}
    readers = Counter(source.name for _, source in waiting.values())
    saved: dict[str, Virtual] = {}
    ready = [name for name in reversed(waiting) if not readers[name]]
    cycles = iter(list(waiting))
    while waiting:
        if not ready:
            ready.append(next(name for name in cycles if name in waiting))
            held = waiting[ready[0]][0]
            saved[held.name] = spare(held)
            yield saved[held.name], held
        target, source = waiting.pop(ready.pop())
        yield target, saved.get(source.name, source)
        readers[source.name] -= 1
        if not readers[source.name] and source.name in waiting:
            ready.append(source.name)


class Emitter:
    def __init__(self, dag: FunctionDag, private: Callable[[str], str]) -> None:
        self._dag, self._selector = dag, dag.support.selector
        self._names = Names(self._selector.model)
        self._registers: dict[str, Virtual] = {}
        self._labels = {block: private(f"L{index}") for index, block in enumerate(dag.blocks)}
        self._targets: set[str] = set()

    def run(self) -> SelectedFunction:
        """Raises `Failure`."""
        blocks, entry = self._dag.blocks, self._dag.blocks[0]
        inputs = tuple(self._parameters(entry, entry, first=True))
        code = {}
        for block, following in zip(blocks, (*blocks[1:], None), strict=True):
            try:
                code[self._labels[block]] = self._block(block, following)
            except Unselectable as fault:
                origins = self._dag.origins
                origin = origins.get(id(fault.tree)) or origins.get(id(fault.user))
                trees = fault.tree, *children(fault.tree)
                types = [name for tree in trees for name in types_of(tree)]
                line = origin[2] if origin else block.line
                raise Failure(line, fault.diagnostics[0], types) from None
        return SelectedFunction(inputs, code, frozenset(self._targets))

    def _parameters(self, block: DagBlock, user: DagBlock, first: bool = False) -> list[Virtual]:
        """Arguments are in their types' first classes; phis in those that most others can reach."""
        classes, named = self._selector.classes, self._selector.model.class_named
        for parameter in block.parameters:
            if parameter.name in self._registers:
                continue
            holders = classes.holding(parameter.type)
            if not holders:
                message = f"no register class holds {parameter.type}"
                raise Failure(user.line, Diagnostic("unselectable", message), [parameter.type])
            reach = {
                name: sum(classes.reaches(other, name, parameter.type) for other in holders)
                for name in holders
                if not any(named[inner].copies_from for inner in classes.nested(name)[1:])
            }
            group = holders[0] if first else max(reach, key=reach.__getitem__)
            if parameter.type == "i1":
                group = self._dag.support.condition_class or group
            self._registers[parameter.name] = self._names.new(parameter.type, group)
        return [self._registers[parameter.name] for parameter in block.parameters]

    def _label(self, block: DagBlock) -> Var:
        self._targets.add(self._labels[block])
        return Var(self._labels[block], LABEL)

    def _block(self, block: DagBlock, following: DagBlock | None) -> list[MachineInstruction]:
        end, onward = block.exit, None
        exports = list(block.exports.values())
        passed: list[Tree] = []
        branches: list[Tree] = []
        callee: list[MachineOperand] = []
        if isinstance(end, Jump):
            passed, onward = end.args, end.target
        elif isinstance(end, Branch):
            condition, taken, onward = end
            flipped = Apply("xor", ("i1",), (condition, Const("i1", 1)))
            if taken is following and self._dag.support.inverts_branches:
                condition, taken, onward = flipped, onward, taken
            branches = [Apply("brcond", (), (condition, self._label(taken)))]
        elif isinstance(end, Pseudo):
            passed, callee = end.args, [Symbol(end.symbol)] if end.symbol else []
        outputs = [*(tree for _, tree in exports), *passed]
        order = [*block.effects, *outputs, *branches]
        selection = self._selector.cover(order, outputs, self._registers, self._names)
        code = list(selection.instructions)
        results = [result for result in selection.results if isinstance(result, Virtual)]
        self._registers.update(zip((name.name for name, _ in exports), results, strict=False))
        values = results[len(exports) :]
        if isinstance(end, Jump):
            pairs = list(zip(self._parameters(end.target, block), values, strict=True))
            copies = parallel_copies(pairs, lambda v: self._names.new(v.type, v.register_class))
            code += (MachineInstruction(COPY, pair) for pair in copies)
        elif isinstance(end, Pseudo):
            given = self._parameters(end.results, block) if end.results else []
            code += (MachineInstruction(COPY, (given[to], values[arg])) for to, arg in end.ties)
            code.append(MachineInstruction(end.name, (*given, *callee, *values)))
        if onward is not None and onward is not following:
            jump = Apply("br", (), (self._label(onward),))
            code += self._selector.cover([jump], [], {}, self._names).instructions
        return code
