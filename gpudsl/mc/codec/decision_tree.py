"""The decision tree from bytes to the instructions that they may be. Python and C both run it."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import reduce
from operator import and_, or_
from typing import Generic, NamedTuple, TypeVar

from gpudsl.mc.codec.forms import MachineTables
from gpudsl.mc.codec.opcodes import Opcode, obstacle_of, opcode_of
from gpudsl.mc.codec.state import ones
from gpudsl.model.encoding import Encoding
from gpudsl.model.instructions import Instruction

Leaf = TypeVar("Leaf")

_WIDEST = 10
"""How many bits a node may look at."""


class FixedBits(NamedTuple):
    """The bits that an instruction fixes, in its bytes read little-endian."""

    mask: int
    value: int
    definition: Instruction
    length: int
    """Which of its encodings this is, from the shortest."""
    encoding: Encoding

    def opcode(self, machine: MachineTables) -> Opcode:
        opcode = opcode_of(machine, self.definition)
        assert opcode
        return opcode.encodings[self.length]


def little_endian(machine: MachineTables, value: int, size: int) -> int:
    """An integer of `size` bytes in the dialect's order, as those bytes read little-endian."""
    if not machine.dialect.big_endian:
        return value
    return int.from_bytes((value & ones(8 * size)).to_bytes(size, "big"), "little")


def fixed_bits(machine: MachineTables) -> dict[str, list[FixedBits]]:
    """The instructions of each decoding space: those that fix most bits first, then as defined."""
    model = machine.model
    spaces: dict[str, list[FixedBits]] = defaultdict(list, {"": []})
    for definition in model.instructions:
        main = model.variant_of(definition, machine.features)
        lengths = [view for view in (*main.views, main) if not view.alias] if main else []
        for length, variant in enumerate(lengths):
            encoding = model.forms[variant.form].encoding
            if encoding and encoding.size and not obstacle_of(model, definition, variant):
                mask = little_endian(machine, int(encoding.mask, 16), encoding.size)
                value = little_endian(machine, int(variant.value or "0", 16), encoding.size)
                fixed = FixedBits(mask, value & mask, definition, length, encoding)
                spaces[encoding.space].append(fixed)
    for space in dict.fromkeys(filter(None, machine.dialect.fallback_spaces)):
        spaces[""] += spaces.get(space, ())
    for found in spaces.values():
        found.sort(key=lambda each: -each.mask.bit_count())
    return dict(spaces)


class DecisionNode(dict[int, "DecisionNode[Leaf]"], Generic[Leaf]):
    """Its children by `word >> low & mask`, each built when first reached.

    A leaf's mask is 0, and its `candidates` are what `prepare` makes of the instructions left.
    """

    __slots__ = ("_groups", "_prepare", "_seen", "candidates", "low", "mask")

    def __init__(
        self, among: Sequence[FixedBits], prepare: Callable[[FixedBits], Leaf], seen: int = 0
    ) -> None:
        low, width = _split(among, seen) if len(among) > 1 else (0, 0)
        self.low, self.mask = low, ones(width)
        self._prepare, self._seen = prepare, seen | self.mask << low
        self.candidates: tuple[Leaf, ...] = () if width else tuple(map(prepare, among))
        self._groups: dict[int, list[FixedBits]] = defaultdict(list)
        for each in among if width else ():
            # Only a split of one bit can be on a bit that some leave free.
            for key in (each.value >> low & self.mask,) if each.mask >> low & 1 else (0, 1):
                self._groups[key].append(each)

    def __missing__(self, key: int) -> DecisionNode[Leaf]:
        child = self[key] = DecisionNode(self._groups.get(key, ()), self._prepare, self._seen)
        return child


def _split(among: Sequence[FixedBits], seen: int) -> tuple[int, int]:
    """A run of bits that all fix and not all alike; failing that, the bit that parts them best."""
    common = reduce(and_, (each.mask for each in among)) & ~seen
    varying = common & reduce(or_, (each.value ^ among[0].value for each in among))
    if runs := list(re.finditer("1+", f"{varying:b}"[::-1])):
        run = max(runs, key=lambda found: len(found[0]))
        return max(run.start(), run.end() - _WIDEST), min(len(run[0]), _WIDEST)
    counts: Counter[tuple[int, int]] = Counter()
    for mask, value, *_ in among:
        free = mask & ~seen & ~common
        bits = (bit for bit in range(free.bit_length()) if free >> bit & 1)
        counts.update((bit, value >> bit & 1) for bit in bits)
    gains = {bit: min(counts[bit, 0], counts[bit, 1]) for bit, _ in counts}
    best = max(gains, key=gains.__getitem__, default=0)
    gain = gains.get(best, 0)
    return (best, 1) if gain > 1 or 4 * gain >= len(among) else (0, 0)
