"""A function's control flow: the order of its blocks, its branches, switches and phis."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import takewhile

from gpudsl import frame
from gpudsl.importers.llvmir.by_value import used_in_place
from gpudsl.importers.llvmir.dag import DagBlock, FunctionDag
from gpudsl.importers.llvmir.ir import IRFunction, IRInstruction, IRLine, IRValue, Type, Unsupported
from gpudsl.importers.llvmir.lower import IRLowering
from gpudsl.importers.llvmir.scalars import Scalar
from gpudsl.importers.llvmir.scope import ModuleContext
from gpudsl.importers.llvmir.spaces import PointerSpaces

LINEAR_CASES = 3
"""A switch with more cases than this is a binary search."""


def reverse_postorder(function: IRFunction) -> list[str]:
    """The blocks that can be reached, each after those that dominate it."""
    entry = next(iter(function.blocks))
    place = {name: index for index, name in enumerate(function.blocks)}

    def successors(name: str) -> list[str]:
        return sorted(function.blocks[name][-1].labels, key=place.__getitem__)

    order, seen, path = [], {entry}, [(entry, successors(entry))]
    while path:
        name, pending = path[-1]
        if not pending:
            order.append(path.pop()[0])
        elif (following := pending.pop()) not in seen:
            seen.add(following)
            path.append((following, successors(following)))
    return order[::-1]


def _known_spaces(abi: frame.Conventions, function: IRFunction, kernel: bool) -> dict[str, int]:
    known = {}
    for parameter, passing in zip(function.parameters, function.passing[1:], strict=True):
        if parameter.type == Type("pointer"):
            known[parameter.name] = abi.stack_space if passing.byval else abi.pointee_space(kernel)
    for block in function.blocks.values():
        known.update((i.name, abi.stack_space) for i in block if i.opcode == "alloca")
    return known


def build_dag(
    context: ModuleContext,
    function: IRFunction,
    declared: frame.Function,
    refuse: Callable[[IRLine, Unsupported], None],
) -> FunctionDag:
    """`refuse` is told of each instruction that cannot be lowered."""
    order = reverse_postorder(function)
    code = [instruction for name in order for instruction in function.blocks[name]]
    in_place = used_in_place(context, function, declared.kernel, code)
    known = _known_spaces(context.abi, function, declared.kernel) | in_place
    spaces = PointerSpaces(code, known, context.spaces)
    scope = IRLowering(context, spaces, function, declared)
    flow = _Flow(scope, function)
    scope.dag.line = function.line
    try:
        scope.calls.enter({operand.name for item in code for operand in item.operands}, in_place)
        for name in order:
            if name != order[0]:
                scope.dag.enter(flow.block(name))
            for instruction in function.blocks[name]:
                scope.dag.line = instruction.line
                if instruction is function.blocks[name][-1]:
                    flow.leave(name, instruction)
                elif instruction.opcode != "phi":
                    try:
                        scope.values[instruction.name] = scope.compute(instruction)
                    except Unsupported as refusal:
                        refuse(instruction.line, refusal)
                        stand_in = scope.zeros(instruction.type) if instruction.name else []
                        scope.values[instruction.name] = stand_in
    except Unsupported as refusal:
        refuse(scope.dag.line, refusal)
    scope.dag.block.line = scope.dag.line
    return scope.dag


class _Flow:
    def __init__(self, scope: IRLowering, function: IRFunction) -> None:
        self._scope, self._function, self._builder = scope, function, scope.builder
        self._blocks: dict[str, DagBlock] = {}
        self._phis: dict[str, list[tuple[IRInstruction, dict[str, int]]]] = {}

    def block(self, name: str) -> DagBlock:
        """Its phis are its parameters."""
        if name not in self._blocks:
            phis = list(takewhile(lambda item: item.opcode == "phi", self._function.blocks[name]))
            values = [IRValue(phi.type, "local", phi.name) for phi in phis]
            self._blocks[name] = self._scope.new_block(values)
            self._phis[name] = [(phi, {n: i for i, n in enumerate(phi.labels)}) for phi in phis]
        return self._blocks[name]

    def _jump(self, source: str, target: str) -> None:
        scope, block = self._scope, self.block(target)
        values = [
            scope.value(phi.operands[index[source]], scope.spaces.of_result(phi))
            for phi, index in self._phis[target]
        ]
        self._builder.jump(block, (scalar for value in values for scalar in value))

    def leave(self, name: str, last: IRInstruction) -> None:
        scope, builder = self._scope, self._builder
        if last.opcode == "ret":
            scope.calls.leave(last.operands)
        elif last.opcode == "unreachable":
            if builder.supports("trap", ""):
                builder.effect("trap")
        elif len(set(last.labels)) == 1:
            self._jump(name, last.labels[0])
        else:
            # An edge that passes values gets a block of its own, so that they pass on it alone.
            blocks = {label: self.block(label) for label in last.labels}
            edges = {label: DagBlock() for label, block in blocks.items() if block.parameters}
            first, *rest = (edges.get(label, blocks[label]) for label in last.labels)
            value = scope.scalar(last.operands[0])
            if last.opcode == "br":
                builder.branch(value, first, rest[0])
            else:
                cases = zip((case.bits for case in last.operands[1:]), rest, strict=True)
                wide = value.to("i32") if value.bits < 32 else value
                self._search(wide, sorted(cases, key=lambda case: case[0]), first)
            for label, edge in edges.items():
                scope.dag.enter(edge)
                self._jump(name, label)

    def _search(
        self, value: Scalar, cases: Sequence[tuple[int, DagBlock]], default: DagBlock
    ) -> None:
        builder, middle = self._builder, len(cases) // 2
        if len(cases) > LINEAR_CASES:
            below, above = DagBlock(), DagBlock()
            builder.branch(value.test("ult", cases[middle][0]), below, above)
            for block, half in ((below, cases[:middle]), (above, cases[middle:])):
                builder.dag.enter(block)
                self._search(value, half, default)
            return
        for number, target in cases[:-1]:
            builder.branch(value.test("eq", number), target, following := DagBlock())
            builder.dag.enter(following)
        builder.branch(value.test("eq", cases[-1][0]), cases[-1][1], default)
