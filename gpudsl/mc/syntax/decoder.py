"""The decision trees with what decoding needs at their leaves: a word's syntax must fit too."""

from __future__ import annotations

from typing import TypeAlias

from gpudsl.mc.codec.decision_tree import DecisionNode, FixedBits, fixed_bits
from gpudsl.mc.codec.encoding import Frame
from gpudsl.mc.codec.forms import MachineTables
from gpudsl.mc.codec.opcodes import Opcode, opcode_of
from gpudsl.mc.syntax.columns import Spell, speller

Candidate: TypeAlias = tuple[int, int, Opcode, str, int, Frame | None, Spell, bool]
"""Mask, value and opcode; then its mnemonic, size, `frame`, speller and `structured`, at hand."""


class Decoder:
    def __init__(self, machine: MachineTables) -> None:
        self._machine, self.longest = machine, machine.longest
        spaces = fixed_bits(machine).items()
        self.roots = {space: DecisionNode(among, self._candidate) for space, among in spaces}
        """The tree of each decoding space."""

    def _candidate(self, fixed: FixedBits) -> Candidate:
        opcode = opcode_of(self._machine, fixed.definition)
        assert opcode
        opcode = opcode.encodings[fixed.length]
        codec = opcode.codec
        parts = codec.size, codec.frame, speller(opcode), codec.structured
        return fixed.mask, fixed.value, opcode, opcode.mnemonic, *parts
