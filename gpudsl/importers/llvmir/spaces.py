"""The address space that each generic pointer of a function is known to be in."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping

from gpudsl.importers.llvmir.ir import IRInstruction, IRValue

_FOLLOWED = ("getelementptr", "phi", "select", "freeze", "bitcast", "addrspacecast")


def _sources(instruction: IRInstruction) -> list[IRValue]:
    """The pointers from which this one comes."""
    if instruction.opcode == "phi":
        return instruction.operands
    return instruction.operands[1:] if instruction.opcode == "select" else instruction.operands[:1]


class PointerSpaces:
    """A pointer is kept in the space that it is known to be in, and made generic where it escapes.

    `known` has the spaces of arguments and stack objects, and `symbols` those of variables.
    """

    def __init__(
        self, code: Iterable[IRInstruction], known: Mapping[str, int], symbols: Mapping[str, int]
    ) -> None:
        self._symbols = symbols
        self._spaces: dict[str, int | None] = dict(known)
        pending = [instruction for instruction in code if self._follows(instruction)]
        users: dict[str, list[IRInstruction]] = defaultdict(list)
        for instruction in pending:
            self._spaces[instruction.name] = None
            for source in _sources(instruction):
                users[source.name].append(instruction)
        pending.reverse()
        while pending:
            instruction = pending.pop()
            if (space := self._meet(instruction)) != self._spaces[instruction.name]:
                self._spaces[instruction.name] = space
                pending += users[instruction.name]

    @staticmethod
    def _follows(instruction: IRInstruction) -> bool:
        generic = instruction.type.kind == "pointer" and instruction.type.number == 0
        return generic and instruction.opcode in _FOLLOWED

    def _meet(self, instruction: IRInstruction) -> int | None:
        """None while nothing is known."""
        found = {self._of(source) for source in _sources(instruction)} - {None}
        return 0 if len(found) > 1 else next(iter(found), None)

    def _of(self, operand: IRValue) -> int | None:
        declared = declared_space(operand)
        if operand.type.kind != "pointer" or declared:
            return declared
        if operand.expression is not None:
            return self.of_result(operand.expression)
        if operand.kind == "global":
            return self._symbols.get(operand.name, 0)
        if operand.kind == "local":
            return self._spaces.get(operand.name, 0)
        return None if operand.kind == "undef" else 0

    def of(self, operand: IRValue) -> int:
        return self._of(operand) or 0

    def of_result(self, instruction: IRInstruction) -> int:
        if instruction.name:
            return self.of(IRValue(instruction.type, "local", instruction.name))
        if self._follows(instruction):
            return self._meet(instruction) or 0
        return declared_space(IRValue(instruction.type, "undef"))


def declared_space(operand: IRValue) -> int:
    of = operand.type.items[0] if operand.type.kind == "vector" else operand.type
    return of.number if of.kind == "pointer" else 0
