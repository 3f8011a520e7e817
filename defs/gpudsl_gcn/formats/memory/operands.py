"""The operands that the memory families share: data registers and offsets."""

from functools import cache
from typing import Annotated, TypeAlias

from gpudsl import (
    Absent,
    Bits,
    Computed,
    Features,
    Field,
    Kind,
    Need,
    PartlyWritten,
    Spelled,
    T,
    Value,
    const,
    i1,
    i32,
    shared,
)
from gpudsl.syntax import Rule, names, number, require

from ...constants import AVGPR, VGPR
from .capabilities import AGPR_DATA

OFF, ON, ZERO = const(i1, 0), const(i1, 1), const(i32, 0)
ABSENT: list[Kind] = [Absent()]
PARTLY: list[Kind] = [PartlyWritten()]

Vgpr: TypeAlias = Annotated[Value[T], VGPR]
Data: TypeAlias = Annotated[
    Value[T], Computed(lambda _, cpu: [AVGPR if AGPR_DATA in cpu else VGPR])
]
"""What is loaded or stored."""


@cache
def switch(name: str) -> Spelled:
    """A word that sets a bit. With `no` before it, it leaves the bit clear."""
    return Spelled(lambda x: names(x, {1: name, 0: ("", f"no{name}")}))


def switch_with(name: str, need: Need) -> Computed:
    """A switch that only some processors have."""
    return Computed(lambda _, cpu: [switch(name)] if need in cpu else ABSENT)


def labelled(name: str) -> Spelled:
    return Spelled(lambda x: (f"{name}:", number(x)))


OFFSET = labelled("offset")


def padded(x: Bits) -> Bits:
    """For a field that is wider than its operand on some processors: the rest of it is 0."""
    return x(x.width - 1, 0)


def accumulates(cpu: Features, *data: Bits | None) -> Field:
    """The one bit that makes all of an instruction's data AGPRs."""
    marks = [register(9) for register in data if register is not None]
    return shared(*marks) if marks and AGPR_DATA in cpu else 0


def one_file(cpu: Features, *data: Bits | None) -> list[Rule]:
    marks = [register(9) for register in data if register is not None]
    if len(marks) < 2 or AGPR_DATA not in cpu:
        return []
    return [
        require(marks[0] == mark, "the data must be all VGPRs or all AGPRs") for mark in marks[1:]
    ]
