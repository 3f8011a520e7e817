"""Opcodes by generation, for the families that the generations' tables do not list yet."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias

from gpudsl import Feature, Features

from .generations import CDNA3, GFX6, GFX8, GFX9, GFX11

Opcode: TypeAlias = int | tuple[int, str] | None
"""A number, a number with the new mnemonic that comes with it, or None for no such instruction."""

_KEPT = -1


@dataclass(frozen=True)
class Opcodes:
    """An instruction's opcode in each generation, the latest first: see `opcodes`."""

    numbers: Mapping[Feature, int | None]
    renamed: Mapping[Feature, str]

    def number(self, cpu: Features) -> int:
        return cpu.pick(self.numbers)

    def is_in(self, generation: Feature) -> bool:
        if generation not in self.numbers:
            return self.is_in(generation.implies[0])
        return self.numbers[generation] is not None

    def mnemonic(self, cpu: Features, first: str) -> str:
        """The latest name, for an instruction that was called `first` at first."""
        return next((name for since, name in self.renamed.items() if since in cpu), first)

    def aliases(self, cpu: Features, first: str) -> list[str]:
        """The name before the latest. Vega keeps none, having given old names to new opcodes."""
        names = [(since, name) for since, name in self.renamed.items() if since in cpu]
        if not names or names[0][0] not in (CDNA3, GFX11):
            return []
        return [names[1][1] if names[1:] else first]

    def called(self, name: str) -> Opcodes:
        """With its first name, for a multiclass's members, whose own names have suffixes."""
        return Opcodes(self.numbers, {**self.renamed, GFX6: name.lower()})

    def __add__(self, step: int) -> Opcodes:
        """The opcodes `step` further on in every generation, for the cells of a grid."""
        moved = {since: None if n is None else n + step for since, n in self.numbers.items()}
        return Opcodes(moved, self.renamed)


def opcodes(
    gfx6: Opcode = None,
    gfx8: Opcode = None,
    gfx11: Opcode = None,
    *,
    gfx9: Opcode = _KEPT,
    cdna3: Opcode = _KEPT,
) -> Opcodes:
    """The opcodes in the three opcode maps, gfx6, gfx8 and gfx11. One that is left out lacks it.

    gfx9 keeps gfx8's opcode and cdna3 keeps gfx9's, unless they are given. A new mnemonic holds
    from its generation on.

        opcodes(0x14, 0x12, (0x22, "s_and_not1_b32"))
        opcodes(gfx9=0x2C, gfx11=0x2D)
    """
    given: dict[Feature, Opcode] = {GFX11: gfx11, CDNA3: cdna3, GFX9: gfx9, GFX8: gfx8, GFX6: gfx6}
    numbers = {
        since: opcode[0] if isinstance(opcode, tuple) else opcode
        for since, opcode in given.items()
        if opcode != _KEPT
    }
    renamed = {since: opcode[1] for since, opcode in given.items() if isinstance(opcode, tuple)}
    return Opcodes(numbers, renamed)
