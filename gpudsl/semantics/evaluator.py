"""Runs trees and selected code on concrete values, without z3."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, MutableMapping, Sequence
from typing import NamedTuple, TypeAlias

from gpudsl.model import machine
from gpudsl.model.floats import FORMATS
from gpudsl.model.machine import MachineInstruction, MachineOperand, Symbol
from gpudsl.model.target import Model
from gpudsl.model.trees import Apply, Choice, Const, Physical, Tree, Var, subtrees
from gpudsl.model.types import bits_to_float, immediate_value, type_info, width
from gpudsl.semantics.concrete import IntegerBackend
from gpudsl.semantics.interpreter import Interpreter, NoMeaning, TypedBits, ones


class BitPattern(NamedTuple):
    """A bit pattern with its type. `undefined` masks the bits that may be anything."""

    type: str
    bits: int
    undefined: int | None = None

    def lanes(self) -> list[BitPattern]:
        info = type_info(self.type)
        lane, size = ones(info.element), width(info.element)
        return [
            BitPattern(
                info.element, self.bits >> at & lane, (self.undefined or 0) >> at & lane or None
            )
            for at in range(0, info.lanes * size, size)
        ]

    def allows(self, other: BitPattern) -> bool:
        """Whether `other` may stand for this: the same defined bits, or NaN for NaN."""
        for want, got in zip(self.lanes(), other._replace(type=self.type).lanes(), strict=True):
            wrong = (want.bits ^ got.bits | (got.undefined or 0)) & ~(want.undefined or 0)
            form = FORMATS.get(want.type)
            nans = form and form.is_nan(want.bits) and form.is_nan(got.bits) and not got.undefined
            if wrong and not nans:
                return False
        return True

    def __str__(self) -> str:
        if type_info(self.type).vector:
            return f"<{', '.join(map(str, self.lanes()))}>"
        if self.undefined == ones(self.type):
            return "undefined"
        digits = (width(self.type) + 3) // 4 + 2
        pattern = f"{self.bits:#0{digits}x}"
        if self.undefined:
            return f"{pattern} with the bits {self.undefined:#0{digits}x} undefined"
        if self.type in FORMATS:
            return f"{_shortest(self.type, self.bits)} ({pattern})"
        number = immediate_value(self.type, self.bits)
        return str(number) if 0 <= number < 256 else f"{number} ({pattern})"


def _shortest(type_name: str, pattern: int) -> str:
    """The fewest digits that read back as this float."""
    value = bits_to_float(type_name, pattern)
    near = (float(f"{value:.{digits}e}") for digits in range(17))
    return next((repr(x) for x in near if FORMATS[type_name].round(x) == pattern and x == x), "NaN")


External: TypeAlias = Callable[[Apply, list[BitPattern]], Sequence[int] | None]


def _outer(value: TypedBits[int]) -> BitPattern:
    return BitPattern(value.type, value.bits, value.undefined)


def _inner(value: BitPattern | int) -> TypedBits[int]:
    if isinstance(value, BitPattern):
        return TypedBits(*value)
    # Wide enough for any register, and cut to its type where it is read.
    return TypedBits("i4096", value & ones("i4096"))


class Concrete(IntegerBackend, Interpreter[int]):
    """Trees over Python's integers."""

    def __init__(
        self, model: Model, features: frozenset[str], external: External | None = None
    ) -> None:
        super().__init__(model, features)
        self.external = external

    def opaque(self, tree: Apply | Physical, args: Sequence[TypedBits[int]]) -> Sequence[int]:
        if isinstance(tree, Physical):
            raise NoMeaning(f"register {tree.register} has no known value")
        found = self.external(tree, list(map(_outer, args))) if self.external else None
        if found is None:
            raise NoMeaning(f"`{tree.node}` has no meaning")
        return [bits & ones(name) for bits, name in zip(found, tree.types, strict=False)]

    def demand(self, condition: int, reason: str) -> None:
        if not condition:
            raise NoMeaning(reason)


class Evaluator:
    """Computes what a target's trees and instructions mean, to the bit.

    `external` gives the results of nodes that have no meaning, such as loads and intrinsics.
    Without an answer from it, they raise `NoMeaning`.
    """

    def __init__(
        self,
        model: Model,
        features: frozenset[str] = frozenset(),
        external: External | None = None,
    ) -> None:
        self._machine = Concrete(model, features, external)

    def evaluate(
        self, tree: Tree, inputs: Mapping[str, BitPattern | int]
    ) -> tuple[BitPattern, ...]:
        """The values of a tree, given each variable's bits."""
        names = {name: _inner(value) for name, value in inputs.items()}
        for each in subtrees(tree):
            typed = [(each.name, each.type)] if isinstance(each, Var) else []
            if isinstance(each, Choice):
                typed = [(name, c.type) for a in each.alternatives for name, c in a.binds]
            for name, type_name in typed:
                if name not in names:
                    raise NoMeaning(f"`{name}` has no value")
                if isinstance(inputs[name], int):
                    names[name] = self._machine.part(_inner(inputs[name]), 0, type_name)
        return tuple(map(_outer, self._machine.values([tree], names)))

    def run(
        self, code: Iterable[MachineInstruction], inputs: Mapping[str, BitPattern | int]
    ) -> dict[str, BitPattern]:
        """Every register after straight-line code, by name."""
        state = {name: _outer(_inner(value)) for name, value in inputs.items()}
        for instruction in code:
            self.execute(instruction, state)
        return state

    def execute(self, code: MachineInstruction, state: MutableMapping[str, BitPattern]) -> None:
        """Run one instruction on registers and symbols held by name."""
        core = self._machine

        def read(operand: MachineOperand) -> TypedBits[int]:
            if isinstance(operand, Const):
                return TypedBits(operand.type, operand.value & ones(operand.type))
            held = state.get(_name(operand))
            if isinstance(operand, Symbol):
                return core.undefined("i64") if held is None else _inner(held)
            if held is None:
                return core.undefined(operand.type)
            return core.convert(_inner(held), operand.type)

        if code.instruction in machine.GENERIC:
            result, *inputs = code.operands
            assert not isinstance(result, Symbol)
            if code.instruction == machine.EXTRACT_SUBREG:
                results = [core.part(read(inputs[0]), read(inputs[1]).bits, result.type)]
            elif code.instruction == machine.COPY:
                results = [read(inputs[0])]
            else:
                results = [core.pack(result.type, list(map(read, inputs)))]
        else:
            instruction = core.model.instruction_named[code.instruction]
            pairs = list(zip(core.model.operands_of(instruction), code.operands, strict=False))
            given = {
                operand.name: read(value)
                for operand, value in pairs[instruction.num_defs :]
                if core.matters(instruction, operand, value)
            }
            results = core.issue(instruction, given)[: instruction.num_defs]
        for place, value in zip(code.operands, results, strict=False):
            assert not isinstance(place, Const | Symbol)
            state[_name(place)] = _outer(core.convert(value, place.type))


def _name(operand: machine.Virtual | Physical | Symbol) -> str:
    return operand.register if isinstance(operand, Physical) else operand.name
