"""Printing much code at once, a form at a time, with numpy to sort the words.

It guesses that each word is the first instruction whose fixed bits it has, and that the next starts
where that one ends. A text that it gives is right if an instruction does start there. Whatever else
there is, the disassembler decodes one at a time.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import gcd
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from gpudsl.mc.codec.decision_tree import DecisionNode, FixedBits
from gpudsl.mc.codec.encoding import Codec
from gpudsl.mc.codec.forms import MachineTables
from gpudsl.mc.codec.opcodes import Opcode
from gpudsl.mc.codec.state import ones
from gpudsl.mc.syntax.branches import depends_on_address
from gpudsl.mc.syntax.columns import columns_of, speller

Array: TypeAlias = NDArray[Any]

CHUNK = 1 << 19
"""How many of the places where an instruction could start are looked at together."""

_WIDEST = 8
"""The bytes of the longest instruction that is printed here."""
_ALL = ones(8 * _WIDEST)


class BulkPrinter:
    """For a decoding space that has no bundles or clauses."""

    def __init__(self, machine: MachineTables, among: Sequence[FixedBits]) -> None:
        self._among = among
        numbers = {id(fixed): number for number, fixed in enumerate(among)}
        self._tree = DecisionNode(among, lambda fixed: numbers[id(fixed)])
        self._opcodes = opcodes = [fixed.opcode(machine) for fixed in among]
        first: dict[object, int] = {}
        kinds = [
            first.setdefault(opcode if opcode.aliases else opcode.variant.form, number)
            for number, opcode in enumerate(opcodes)
        ]
        # In the arrays, the last entry stands for a word that is no instruction.
        self._kinds = np.array([*kinds, len(among)])
        """For each instruction, the first that differs from it only in mnemonic and fixed bits."""
        self._mnemonics = np.array([*(opcode.mnemonic for opcode in opcodes), ""], object)
        self._sizes = np.array(
            [*(each.encoding.size for each in among), machine.dialect.word_bytes]
        )
        trailers = {trailer.size for fixed in among for trailer in fixed.encoding.trailers}
        self._unit = gcd(*self._sizes.tolist(), *trailers)

    def guess(self, data: bytes, start: int) -> tuple[Sequence[int], list[str]]:
        """Where instructions seem to start, and the text of each, or ''. The last has ''."""
        unit, chunk = self._unit, data[start : start + CHUNK * self._unit]
        count = -(-len(chunk) // unit)
        words = np.ndarray(count, "<u8", chunk + bytes(_WIDEST), strides=(unit,)).copy()
        numbers = np.full(count, len(self._among))
        self._identify(self._tree, words, np.arange(count), numbers)
        sizes, groups = self._sizes[numbers], dict(_groups(self._kinds[numbers]))
        groups.pop(len(self._among), None)
        for kind, rows in groups.items():
            if self._among[kind].encoding.trailers:
                sizes[rows] = _sizes(self._opcodes[kind].codec, words[rows])
        is_start = _chain((sizes // unit).tolist())
        starts, texts = np.flatnonzero(is_start), np.full(count, "", object)
        is_start[-_WIDEST:] = is_start[starts[-1]] = False  # these may run into the padding
        for kind, rows in groups.items():
            if len(rows := rows[is_start[rows]]):
                opcode = self._opcodes[kind]
                rows = rows[sizes[rows] <= _longest(opcode)]
                own = words[rows] & _ALL >> (8 * (_WIDEST - sizes[rows])).astype(np.uint64)
                texts[rows] = _spell(opcode, self._mnemonics[numbers[rows]].tolist(), own)
        return (start + starts * unit).data, texts[starts].tolist()

    def _identify(self, node: DecisionNode[int], words: Array, rows: Array, found: Array) -> None:
        """Stores, in those rows, the number of the first instruction that each word matches."""
        if node.mask:
            for key, group in _groups(words >> node.low & node.mask):
                self._identify(node[key], words[group], rows[group], found)
        for number in reversed(node.candidates):
            mask, value, *_ = self._among[number]
            found[rows[words & (mask & _ALL) == value & _ALL]] = number


def _groups(keys: Array) -> Iterator[tuple[int, Array]]:
    """Each key, with the indexes at which it stands."""
    keys = keys.astype(np.min_scalar_type(keys.max()))  # narrow ones sort in linear time
    order, start = keys.argsort(kind="stable"), 0
    for key, count in enumerate(np.bincount(keys).tolist()):
        if count:
            yield key, order[start : (start := start + count)]


def _sizes(codec: Codec, words: Array) -> Array:
    """With their trailers."""
    frame = codec.frame
    assert frame
    keys, index = np.unique(words & (codec.framing & _ALL), return_inverse=True)
    return np.array([frame(key)[1] for key in keys.tolist()])[index]


def _chain(steps: list[int]) -> Array:
    """Marks the first place, and each to which the step at a marked one leads."""
    marks, at = bytearray(len(steps)), 0
    with suppress(IndexError):
        while True:
            marks[at] = True
            at += steps[at]
    return np.frombuffer(marks, bool)


def _longest(opcode: Opcode) -> int:
    """The most bytes that it may have to be printed here: they must be its word as they lie."""
    if depends_on_address(opcode):
        return 0
    codec = opcode.codec
    return min(codec.size if codec.encoding.trailers[1:] else codec.longest, _WIDEST)


def _spell(opcode: Opcode, mnemonics: list[str], words: Array) -> list[str]:
    """As the opcode's speller does, but a column at a time where it can."""
    if not opcode.aliases and not opcode.scope.places_mnemonic:
        parts = [
            map(texts.__getitem__, (words >> low & (mask & _ALL)).tolist())
            for low, mask, texts in columns_of(opcode.codec)
        ]
        with suppress(TypeError):  # a column gave None
            return list(map(str.rstrip, map("".join, zip(mnemonics, *parts, strict=True))))
    return [text or "" for text in map(speller(opcode), mnemonics, words.tolist())]
