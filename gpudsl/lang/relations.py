"""Relations between instructions."""

from __future__ import annotations

from dataclasses import dataclass

from gpudsl.lang.definitions import Definition
from gpudsl.lang.instructions import Instruction


@dataclass(frozen=True, eq=False)
class Relation(Definition):
    """TableGen's InstrMapping. Calling it relates two instructions, wherever the result is held.

    @member
    def promotion(self) -> Link:
        return LONG_FORM(self.e32, self.e64)
    """

    description: str = ""
    commutes: bool = False
    """Whether the second computes what the first does, once its first two sources are swapped."""

    def __call__(self, first: Instruction, second: Instruction) -> Link:
        return Link(self, first, second)


@dataclass(frozen=True, eq=False)
class Link(Definition):
    """One pair of a `Relation`."""

    relation: Relation
    first: Instruction
    second: Instruction
