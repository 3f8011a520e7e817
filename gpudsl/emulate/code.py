"""A program as the emulator reads it: an instruction with its operands at each address."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from gpudsl.diagnostics import Diagnostic
from gpudsl.emulate.arrays import filled
from gpudsl.emulate.memory import Trap
from gpudsl.emulate.registers import Cell, CellSpan, RegisterCells
from gpudsl.emulate.specialising import OperandKey, Specialised, Specialiser
from gpudsl.model.behaviour import Behaviour
from gpudsl.model.instructions import Instruction
from gpudsl.model.registers import Register
from gpudsl.model.target import Model
from gpudsl.model.types import width
from gpudsl.semantics.interpreter import NoMeaning


class Fetched(NamedTuple):
    """One instruction of a program."""

    instruction: Instruction
    operands: Mapping[str, Register | int | None]
    """By name. A label is its address. A register that is not the model's is a virtual one."""
    size: int
    """How far on the next one's address is."""
    text: str


class Listing(ABC):
    """A program. For a target with encodings it is machine code; a platform may have its own."""

    @abstractmethod
    def fetch(self, address: int) -> Fetched | None:
        """None where a wave that comes there ends. It raises `Trap` where there is no code."""

    def placed(self, address: int, fault: Diagnostic) -> Diagnostic:
        """A fault with the source line of the instruction at an address, where that is known."""
        return fault

    def name(self, address: int) -> str:
        """An address as messages give it."""
        return hex(address)

    def register(self, text: str) -> Register | None:
        """The virtual register that the program calls so."""
        return None


class NoCode(Listing):
    def fetch(self, address: int) -> None:
        return None


class Runnable(NamedTuple):
    run: Callable[..., None]
    """Of a `Cohort` and its registers."""
    following: int
    ends: bool
    text: str


class Compiler:
    """Makes functions of instructions. Those that differ only in their registers share one."""

    def __init__(self, model: Model, features: frozenset[str], tracks: bool) -> None:
        self.model, self.features, self.tracks = model, features, tracks
        self.cells = RegisterCells(model, features)
        self.modes = dict(self.cells.execution.modes)
        self._behaviours: dict[str, Behaviour | None] = {}
        self._made: dict[object, Specialised] = {}

    def runnable(self, fetched: Fetched, address: int, modes: tuple[int, ...]) -> Runnable:
        row, parameters = fetched.instruction, list[object]()
        if row.name not in self._behaviours:
            self._behaviours[row.name] = self.model.behaviour_of(row, self.features)
        if (behaviour := self._behaviours[row.name]) is None:
            message = f"the description does not say what {row.name} does"
            raise Trap("no-behaviour", message, hint="its class needs a method `behaviour`")
        shapes = tuple(
            self._shape(
                OperandKey(o.name, o.type), o.kind, fetched.operands.get(o.name), parameters
            )
            for o in self.model.operands_of(row)
        )
        if (made := self._made.get(key := (behaviour, shapes, modes))) is None:
            values = dict(zip(self.modes, modes, strict=True))
            core = Specialiser(self.model, self.features, self.cells, shapes, values, self.tracks)
            try:
                made = self._made[key] = core.specialised(behaviour, len(parameters))
            except NoMeaning as lack:
                raise Trap("no-behaviour", f"{row.name} cannot be run: {lack.reason}") from None
        following = address + fetched.size
        run = partial(made.function, *parameters, filled(address, 64), filled(following, 64))
        return Runnable(run, following, made.ends, fetched.text)

    def _shape(
        self, shape: OperandKey, kind: str, value: Register | int | None, parameters: list[object]
    ) -> OperandKey:
        def parameter(given: object) -> str:
            parameters.append(given)
            return f"p{len(parameters) - 1}"

        if not isinstance(value, Register):
            if kind in ("label", "symbol"):
                return shape._replace(parameter=parameter(filled((value or 0) % 2**64, 64)))
            return shape._replace(number=(value or 0) % (1 << max(32, width(shape.type))))
        if value.name in self.modes or value.name in self.cells.computed:
            return shape._replace(register=value.name)
        spans = self.cells.spans(value)
        named = (
            CellSpan(Cell(parameter(cell.name), *cell[1:]), low, size) for cell, low, size in spans
        )
        return shape._replace(spans=tuple(named))
