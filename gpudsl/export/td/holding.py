"""How much of an operand's field a word holds."""

from __future__ import annotations

from typing import NamedTuple

from gpudsl.model.encoding import Encoding
from gpudsl.model.instructions import Operand
from gpudsl.model.syntax import Piece


class Holding(NamedTuple):
    bits: int
    extended: bool = False
    """The bits above `bits` are copies of the top one."""
    missing: int = 0
    """A mask of the bits that the word lacks."""
    implied: int = 0
    """What those must be."""


def stored_pieces(encoding: Encoding) -> list[Piece]:
    """Without the copies of a sign, which lie where the sign itself does."""
    found: list[Piece] = []
    for piece in sorted(encoding.pieces, key=lambda piece: piece.low):
        own = (other for other in found if other.field == piece.field)
        if not any(other.at <= piece.at < other.at + other.width for other in own):
            found.append(piece)
    return sorted(found, key=encoding.pieces.index)


def holding_of(operand: Operand, encoding: Encoding) -> Holding:
    def mask(pieces: list[Piece] | tuple[Piece, ...]) -> int:
        own = (piece for piece in pieces if piece.field == operand.name)
        return sum({1 << piece.low + n for piece in own for n in range(piece.width)})

    held = mask(stored_pieces(encoding))
    extended = mask(encoding.pieces) != held
    bits = held.bit_length() if extended else operand.bits
    missing = (1 << bits) - 1 & ~held
    implied = dict(encoding.implied).get(operand.name, 0 if held else operand.default or 0)
    return Holding(bits, extended, missing, implied & missing)
