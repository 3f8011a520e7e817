"""Printing much code at once, a form at a time, with numpy to sort the words.

It guesses that each word is the first instruction whose fixed bits it has, and that the next starts
where that one ends. A text that it gives is right if an instruction does start there. Whatever else
there is, the disassembler decodes one at a time.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import repeat
from math import gcd
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from gpudsl.mc.codec.decision_tree import DecisionNode, FixedBits
from gpudsl.mc.codec.encoding import Codec, Frame
from gpudsl.mc.codec.forms import MachineTables
from gpudsl.mc.codec.opcodes import Opcode
from gpudsl.mc.codec.state import ones
from gpudsl.mc.syntax.branches import depends_on_address
from gpudsl.mc.syntax.columns import columns_of, speller

Array: TypeAlias = NDArray[Any]
_Node: TypeAlias = DecisionNode[tuple[int, int, int]]
"""Its candidates are a mask, a value and the number of an instruction."""

CHUNK = 1 << 19
"""How many of the places where an instruction could start are looked at together."""

_WINDOW = 8
"""The bytes of each instruction that numpy sees."""
_ALL = ones(8 * _WINDOW)


class Guess(NamedTuple):
    starts: Sequence[int]
    """Where instructions seem to start."""
    known: bytes
    """For each, 1 if it has a text and 0 if not. The last has none."""
    texts: Iterator[str]
    """One for each start."""


class BulkPrinter:
    """For a decoding space that has no bundles or clauses."""

    def __init__(self, machine: MachineTables, among: Sequence[FixedBits]) -> None:
        self._among = among
        # The tree sees only the first bytes. Where those do not tell two apart, the earlier wins.
        earliest: dict[tuple[int, int], int] = {}
        for number, fixed in enumerate(among):
            earliest.setdefault((fixed.mask & _ALL, fixed.value & _ALL), number)
        heads = [among[n]._replace(mask=mask, value=value) for (mask, value), n in earliest.items()]
        self._tree = DecisionNode(heads, lambda head: (*head[:2], earliest[head[:2]]))
        self._opcodes = opcodes = [fixed.opcode(machine) for fixed in among]
        self._mnemonics = [opcode.mnemonic for opcode in opcodes]
        first: dict[object, int] = {}
        kinds = [
            first.setdefault(opcode if opcode.aliases else opcode.variant.form, number)
            for number, opcode in enumerate(opcodes)
        ]
        # In the arrays, the last entry stands for a word that is no instruction.
        self._kinds = np.array([*kinds, len(among)])
        """For each instruction, the first that differs from it only in mnemonic and fixed bits."""
        sizes = [*(fixed.encoding.size for fixed in among), machine.dialect.word_bytes]
        trailers = {trailer.size for fixed in among for trailer in fixed.encoding.trailers}
        self._sizes, self._unit = np.array(sizes), gcd(*sizes, *trailers)

    def guess(self, data: bytes, start: int) -> Guess:
        """For a chunk of the data."""
        unit, chunk = self._unit, data[start : start + CHUNK * self._unit]
        count = -(-len(chunk) // unit)
        words = np.ndarray(count, "<u8", chunk + bytes(_WINDOW), strides=(unit,)).copy()
        numbers = np.full(count, len(self._among))
        self._identify(self._tree, words, np.arange(count), numbers)
        sizes = self._sizes[numbers]
        for opcode, rows in self._forms(numbers):
            if opcode.codec.frame:
                sizes[rows] = _sizes(
                    opcode.codec.frame, words[rows] & (opcode.codec.framing & _ALL)
                )
        starts = _chain((sizes // unit).tolist())
        words, numbers, sizes, starts = words[starts], numbers[starts], sizes[starts], starts * unit
        words &= _ALL >> (8 * (_WINDOW - sizes.clip(max=_WINDOW))).astype(np.uint64)
        numbers[starts + np.maximum(sizes, _WINDOW) >= len(chunk)] = len(self._among)  # cut short
        # Each form's lines are made together, and wait in a queue of their own.
        queues: list[Iterator[str]] = [repeat("")]
        queue_of, known = np.zeros(len(starts), np.int32), np.zeros(len(starts), bool)
        for opcode, group in self._forms(numbers):
            if depends_on_address(opcode):
                continue
            for rows, is_long in _split(group, sizes[group] > _in_place(opcode.codec)):
                if is_long:
                    lines = self._by_words(opcode, numbers[rows], chunk, starts[rows], sizes[rows])
                else:
                    lines = self._by_columns(opcode, numbers[rows], words[rows])
                queue_of[rows], known[rows] = len(queues), all(lines) or list(map(bool, lines))
                queues.append(iter(lines))
        in_order = map(next, map(queues.__getitem__, queue_of.data))
        return Guess((start + starts).data, known.tobytes(), in_order)

    def _forms(self, numbers: Array) -> Iterator[tuple[Opcode, Array]]:
        """The rows of instructions that are printed alike, and one opcode to stand for them."""
        groups = _groups(self._kinds[numbers])
        return ((self._opcodes[kind], rows) for kind, rows in groups if kind < len(self._among))

    def _by_columns(self, opcode: Opcode, numbers: Array, words: Array) -> list[str]:
        """As the opcode's speller does, but a column at a time where it can. '' stands for None."""
        mnemonics = list(map(self._mnemonics.__getitem__, numbers.data))
        if not opcode.aliases and not opcode.scope.places_mnemonic:
            parts = [
                map(texts.__getitem__, (words >> low & (mask & _ALL)).data)
                for low, mask, texts in columns_of(opcode.codec)
            ]
            with suppress(TypeError):  # a column gave None
                return list(map(str.rstrip, map("".join, zip(mnemonics, *parts, strict=True))))
        return [text or "" for text in map(speller(opcode), mnemonics, words.data)]

    def _by_words(
        self, opcode: Opcode, numbers: Array, chunk: bytes, starts: Array, sizes: Array
    ) -> list[str]:
        """For long ones, whose later bytes may show that the guess was wrong."""
        lines, frame, spell = [], opcode.codec.frame, speller(opcode)
        for number, start, size in zip(numbers.data, starts.data, sizes.data, strict=True):
            fixed, word = self._among[number], int.from_bytes(chunk[start : start + size], "little")
            word, framed = frame(word) if frame else (word, size)
            fits = word & fixed.mask == fixed.value and framed == size
            lines.append(fits and spell(self._mnemonics[number], word) or "")
        return lines

    def _identify(self, node: _Node, words: Array, rows: Array, found: Array) -> None:
        """Stores, in those rows, the number of the first instruction that each word matches."""
        if node.mask:
            for key, group in _groups(words >> node.low & node.mask):
                if (child := node[key]).mask or child.candidates:
                    self._identify(child, words[group], rows[group], found)
        for mask, value, number in reversed(node.candidates):
            found[rows[words & mask == value]] = number


def _groups(keys: Array) -> Iterator[tuple[int, Array]]:
    """Each key, with the indexes at which it stands."""
    keys = keys.astype(np.min_scalar_type(keys.max()))  # narrow ones sort in linear time
    order, start = keys.argsort(kind="stable"), 0
    for key, count in enumerate(np.bincount(keys).tolist()):
        if count:
            yield key, order[start : (start := start + count)]


def _split(rows: Array, marks: Array) -> list[tuple[Array, bool]]:
    """The rows without a mark, and those with one if there are any."""
    return [(rows[~marks], False), (rows[marks], True)] if marks.any() else [(rows, False)]


def _sizes(frame: Frame, words: Array) -> Array:
    """With their trailers."""
    keys, index = np.unique(words, return_inverse=True)
    return np.array([frame(key)[1] for key in keys.tolist()])[index]


def _chain(steps: list[int]) -> Array:
    """The first place, the one to which the step there leads, and so on."""
    marks, at = bytearray(len(steps)), 0
    with suppress(IndexError):
        while True:
            marks[at] = True
            at += steps[at]
    return np.flatnonzero(marks)


def _in_place(codec: Codec) -> int:
    """The most bytes that an instruction may have for a window to hold its word as it lies."""
    return min(codec.size if codec.encoding.trailers[1:] else codec.longest, _WINDOW)
