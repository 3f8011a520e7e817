"""Decision trees from bytes to the instructions that they may be."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple, TypeAlias

from gpudsl.mc.codec.encoding import Frame, Spell
from gpudsl.mc.codec.forms import Machine
from gpudsl.mc.codec.opcodes import Opcode, opcode_of
from gpudsl.model.instructions import Instruction

_FEW = 6
"""As many candidates as this are tried in turn."""
_WIDTH = 8
"""How many bits a node looks at, unless all its candidates fix more."""


class Pattern(NamedTuple):
    """The fixed bits of an instruction, as a word. The lowest rank wins."""

    rank: tuple[int, int]
    mask: int
    value: int
    definition: Instruction


Candidate: TypeAlias = tuple[int, int, Opcode, str, int, Frame | None, Spell, bool]
"""Mask, value and opcode; then its mnemonic, size, `frame`, `text` and `structured`, at hand."""


class Node(dict[int, "Node"]):
    """Its children by `word >> low & mask`, each built when first reached. A leaf's mask is 0."""

    __slots__ = ("_children", "_groups", "_machine", "_seen", "candidates", "low", "mask")

    def __init__(self, machine: Machine, patterns: Sequence[Pattern], seen: int = 0) -> None:
        self._machine = machine
        bits = _split(patterns, seen) if len(patterns) > _FEW else 0
        self.low = max((bits & -bits).bit_length() - 1, 0)
        self.mask, self._seen = bits >> self.low, seen | bits
        self._groups: dict[int, dict[int, list[Pattern]]] = defaultdict(dict)
        self._children: dict[tuple[int, ...], Node] = {}
        self.candidates: tuple[Candidate, ...] = ()
        if self.mask:
            for pattern in patterns:
                by_value = self._groups[pattern.mask >> self.low & self.mask]
                by_value.setdefault(pattern.value >> self.low & self.mask, []).append(pattern)
            return
        found: list[Candidate] = []
        for _, mask, value, definition in sorted(patterns):
            if (opcode := opcode_of(machine, definition)) and not opcode.obstacle:
                codec = opcode.codec
                parts = codec.size, codec.frame, codec.text, codec.structured
                found.append((mask, value, opcode, opcode.mnemonic, *parts))
        self.candidates = tuple(found)

    def __missing__(self, key: int) -> Node:
        groups = [by[key & mask] for mask, by in self._groups.items() if key & mask in by]
        if (identity := tuple(map(id, groups))) not in self._children:
            self._children[identity] = Node(self._machine, list(chain(*groups)), self._seen)
        child = self._children[identity]
        if len(self) < 1 << 16:
            self[key] = child
        return child


def _split(patterns: Sequence[Pattern], seen: int) -> int:
    """The bits that all of these fix, and those that most do."""
    counts: Counter[int] = Counter()
    for mask, count in Counter(pattern.mask & ~seen for pattern in patterns).items():
        while mask:
            counts[mask & -mask] += count
            mask &= mask - 1
    common = sum(bit for bit, count in counts.items() if count == len(patterns))
    return common | sum(bit for bit, _ in counts.most_common(_WIDTH))


class Spaces:
    """The decision tree of each decoding space."""

    def __init__(self, machine: Machine) -> None:
        model, big = machine.model, machine.dialect.big_endian
        patterns: dict[str, list[Pattern]] = defaultdict(list)
        self.longest = 1
        """The most bytes that an instruction takes."""
        masks: dict[int, int] = {}
        for index, definition in enumerate(model.instructions):
            variant = model.variant_of(definition, machine.features)
            encoding = variant and model.forms[variant.form].encoding
            if variant and variant.value is not None and encoding and encoding.size:
                if variant.form not in masks:
                    masks[variant.form] = _word(encoding.mask, encoding.size, big)
                    size = encoding.size + sum(trailer.size for trailer in encoding.trailers)
                    self.longest = max(self.longest, size)
                mask, value = masks[variant.form], _word(variant.value, encoding.size, big)
                # The one that fixes the most bits wins, then the first defined.
                rank = -mask.bit_count(), index
                patterns[encoding.space].append(Pattern(rank, mask, value & mask, definition))
        self.roots = {space: Node(machine, found) for space, found in patterns.items()}
        self.roots.setdefault("", Node(machine, ()))


def _word(digits: str, size: int, big_endian: bool) -> int:
    value = int(digits, 16)
    return int.from_bytes(value.to_bytes(size, "big"), "little") if big_endian else value
