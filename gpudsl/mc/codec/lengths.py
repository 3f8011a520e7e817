"""How long an instruction is that cannot be decoded, from the bits that tell its format.

Those are the fields that all the instructions of a format fix alike, less the ones that no format
of another length needs to be told from it: opcodes, and bits that are only reserved.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import reduce
from operator import and_, or_

from gpudsl.mc.codec.decision_tree import FixedBits, little_endian
from gpudsl.mc.codec.forms import MachineTables
from gpudsl.mc.codec.state import ones
from gpudsl.model.encoding import Encoding
from gpudsl.model.expr import fields_of

_UNRELATED, _NARROWER, _APART = range(3)


@dataclass
class Outline:
    """A word with `word & mask == value` has `size` bytes, or more if it calls for a trailer."""

    mask: int
    value: int
    size: int
    framers: Sequence[FixedBits] = ()
    """An instruction for each way in which an operand of the format calls for a trailer."""
    fields: dict[int, bool] = field(default_factory=dict)
    """The mask of each field within `mask`, and whether that is the whole field."""


def outlines(machine: MachineTables, among: Sequence[FixedBits]) -> list[Outline]:
    """Of one decoding space. The first that matches a word applies."""
    formats: dict[object, list[FixedBits]] = defaultdict(list)
    for each in among:
        formats[each.encoding.name, each.encoding.size, each.encoding.labels].append(each)
    found = sorted((_outline(machine, group) for group in formats.values()), key=lambda o: o.size)
    for outline in found:
        _widen(outline, found)
    if len({outline.size for outline in found}) > 1:
        found = [outline for outline in found if outline.mask]
    unit, window = machine.dialect.word_bytes, ones(8 * machine.longest)
    stated = []
    for length in machine.dialect.lengths:
        mask, value = (little_endian(machine, n, unit) for n in (length.mask, length.value))
        stated.append(Outline(mask & window, value & window, length.size))
    return stated + sorted(found, key=lambda outline: -outline.mask.bit_count())


def _outline(machine: MachineTables, group: Sequence[FixedBits]) -> Outline:
    first, size = group[0], group[0].encoding.size
    varying = reduce(or_, (each.value ^ first.value for each in group))
    mask = reduce(and_, (each.mask for each in group)) & ~varying
    labelled: dict[str, int] = defaultdict(int)
    for name, high, low in first.encoding.labels:
        labelled[name] |= little_endian(machine, ones(high - low + 1) << low, size)
    fields = {bits & mask: bits & mask == bits for bits in labelled.values() if bits & mask}
    layouts = {id(each.encoding): each for each in group if each.encoding.trailers}
    framers = {key: each for each in layouts.values() if (key := _framing(each.encoding))}
    return Outline(mask, first.value & mask, size, list(framers.values()), fields)


def _framing(encoding: Encoding) -> object:
    """What decides its trailers. None if one is there by the opcode, and not by an operand."""
    held = {piece.field for piece in encoding.pieces}
    held.update(name for c in encoding.cases for case in c.cases for name in case.operands)
    reads = [held.intersection(fields_of(trailer.when)) for trailer in encoding.trailers]
    if not all(reads):
        return None
    read = {choice.field for choice in encoding.cases}.union(*reads)
    pieces = tuple(piece for piece in encoding.pieces if piece.field in read)
    return encoding.trailers, pieces, encoding.cases


def _widen(outline: Outline, everyone: Sequence[Outline]) -> None:
    """Drop the fields that it can do without. Those that hold 0 go first, as reserved bits do."""
    rivals = [other for other in everyone if other.size != outline.size]

    def standing(mask: int, other: Outline) -> int:
        if (outline.value ^ other.value) & mask & other.mask:
            return _APART
        return _NARROWER if mask != other.mask and not other.mask & ~mask else _UNRELATED

    def worth(bits: int) -> tuple[bool, bool, int]:
        told_from = sum(standing(bits, other) == _APART for other in everyone)
        return bool(outline.value & bits), outline.fields[bits], told_from

    for bits in sorted(outline.fields, key=worth):
        rest = outline.mask & ~bits
        is_spare = all(standing(rest, other) == standing(outline.mask, other) for other in rivals)
        if is_spare and (rest or not outline.fields[bits]):
            outline.mask, outline.value = rest, outline.value & rest
