"""Selected code: what the selector hands to the printer and the evaluator."""

from __future__ import annotations

from typing import TypeAlias

from gpudsl.model.record import Record
from gpudsl.model.trees import Const, Physical

COPY, EXTRACT_SUBREG, REG_SEQUENCE, IMPLICIT_DEF = GENERIC = (
    "COPY",  # result, value
    "EXTRACT_SUBREG",  # result, value, Const index in units of the result's size
    "REG_SEQUENCE",  # result, parts from the low end
    "IMPLICIT_DEF",  # result
)
"""The instructions that every target has."""


class Virtual(Record, frozen=True):
    """A virtual register. `name` is its whole printed form, such as `%r3`."""

    name: str
    type: str
    register_class: str


class Symbol(Record, frozen=True):
    """A global, function or label, printed as `name`."""

    name: str


MachineOperand: TypeAlias = Virtual | Physical | Const | Symbol


class MachineInstruction(Record, frozen=True):
    """An instruction with a value for each of its flat operands, results first."""

    instruction: str
    operands: tuple[MachineOperand, ...]
    pattern: str = ""
    """The name of the pattern that selected it."""
