"""The decision trees with what decoding needs at their leaves: a word's syntax must fit too."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeAlias

from gpudsl.mc.codec.decision_tree import DecisionNode, FixedBits, fixed_bits
from gpudsl.mc.codec.encoding import Frame
from gpudsl.mc.codec.forms import MachineTables
from gpudsl.mc.codec.lengths import outlines
from gpudsl.mc.codec.opcodes import Opcode
from gpudsl.mc.syntax.branches import depends_on_address
from gpudsl.mc.syntax.columns import Spell, speller

Candidate: TypeAlias = tuple[int, int, Opcode, str, int, Frame | None, Spell, bool, bool]
"""Mask, value and opcode; then its mnemonic, size, `frame`, speller and `structured`, at hand;
and whether its text depends on its address."""


class Decoder:
    def __init__(self, machine: MachineTables) -> None:
        self._machine, self.longest = machine, machine.longest
        self.spaces = fixed_bits(machine)
        spaces = self.spaces.items()
        self.roots = {space: DecisionNode(among, self._candidate) for space, among in spaces}
        """The tree of each decoding space."""

    def length(self, space: str, window: int, candidates: Sequence[Candidate]) -> int:
        """Of the word that starts a window, where none of its leaf's candidates can spell it."""
        own = (each[2] for each in candidates if window & each[0] == each[1])
        size = next((_framed(opcode, window) for opcode in own), 0)
        machine, among = self._machine, self.spaces.get(space, ())
        for outline in machine.once(("outlines", space), outlines, machine, among):
            if window & outline.mask == outline.value:
                if size >= outline.size:
                    return size
                framers = (each.opcode(machine) for each in outline.framers)
                return max((_framed(each, window) for each in framers), default=outline.size)
        return size or machine.dialect.word_bytes

    def _candidate(self, fixed: FixedBits) -> Candidate:
        opcode = fixed.opcode(self._machine)
        codec = opcode.codec
        parts = codec.size, codec.frame, speller(opcode), codec.structured
        return fixed.mask, fixed.value, opcode, opcode.mnemonic, *parts, depends_on_address(opcode)


def _framed(opcode: Opcode, window: int) -> int:
    codec = opcode.codec
    return codec.frame(window)[1] if codec.frame else codec.size
