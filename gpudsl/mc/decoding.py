"""Decision trees from bytes to the instructions that they may be."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from functools import reduce
from operator import and_
from typing import NamedTuple

from gpudsl.mc.opcodes import Opcode
from gpudsl.mc.scope import Machine
from gpudsl.model.instructions import Instruction, Variant

_FEW = 4
"""As many candidates as this are tried in turn."""


class Pattern(NamedTuple):
    """The fixed bits of an instruction, as a word."""

    mask: int
    value: int
    definition: Instruction
    variant: Variant


class Node(dict[int, "Node"]):
    """Its children by `word & mask`, each built when first reached. A leaf's mask is 0."""

    __slots__ = ("_groups", "_machine", "_seen", "_undecided", "mask", "opcodes")

    def __init__(self, machine: Machine, patterns: Sequence[Pattern], seen: int = 0) -> None:
        self._machine = machine
        self.mask = _split(patterns, seen) if len(patterns) > _FEW else 0
        self._seen = seen | self.mask
        self._groups: dict[int, list[Pattern]] = defaultdict(list)
        self.opcodes: list[tuple[int, int, Opcode]] = []
        for pattern in patterns:
            if not self.mask:
                opcode = Opcode(machine, pattern.definition, pattern.variant)
                if not opcode.obstacle:
                    self.opcodes.append((pattern.mask, pattern.value, opcode))
            elif pattern.mask & self.mask:
                self._groups[pattern.value & self.mask].append(pattern)
            else:
                self._groups[0].append(pattern)
                self._groups[self.mask].append(pattern)

    def __missing__(self, key: int) -> Node:
        if key not in self._groups:
            return self._machine.once("dead end", lambda: Node(self._machine, ()))
        child = self[key] = Node(self._machine, self._groups.pop(key), self._seen)
        return child


def _split(patterns: Sequence[Pattern], seen: int) -> int:
    """The bits that all of these fix; failing that, the one bit that most do."""
    masks = [pattern.mask & ~seen for pattern in patterns]
    if common := reduce(and_, masks):
        return common
    counts: dict[int, int] = defaultdict(int)
    for mask in masks:
        while mask:
            counts[mask & -mask] += 1
            mask &= mask - 1
    return max(counts, key=counts.__getitem__, default=0)


class Spaces:
    """The decision tree of each decoding space."""

    def __init__(self, machine: Machine) -> None:
        model, big = machine.model, machine.dialect.big_endian
        patterns: dict[str, list[Pattern]] = defaultdict(list)
        self.longest = 1
        """The most bytes that an instruction takes."""
        masks: dict[int, int] = {}
        for definition in model.instructions:
            variant = model.variant_of(definition, machine.features)
            encoding = variant and model.forms[variant.form].encoding
            if variant and variant.value is not None and encoding and encoding.size:
                if variant.form not in masks:
                    masks[variant.form] = _word(encoding.mask, encoding.size, big)
                    size = encoding.size + sum(trailer.size for trailer in encoding.trailers)
                    self.longest = max(self.longest, size)
                mask, value = masks[variant.form], _word(variant.value, encoding.size, big)
                patterns[encoding.space].append(Pattern(mask, value & mask, definition, variant))
        # Where several match, the one that fixes the most bits wins, then the first defined.
        self.roots = {
            space: Node(machine, sorted(found, key=lambda pattern: -pattern.mask.bit_count()))
            for space, found in patterns.items()
        }
        self.roots.setdefault("", Node(machine, ()))


def _word(digits: str, size: int, big_endian: bool) -> int:
    value = int(digits, 16)
    return int.from_bytes(value.to_bytes(size, "big"), "little") if big_endian else value
