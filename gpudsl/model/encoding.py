"""How an instruction's fields lie in its bytes."""

from __future__ import annotations

from gpudsl.model.expr import Expr
from gpudsl.model.record import Record
from gpudsl.model.syntax import Piece


class Trailer(Record, frozen=True):
    """`size` more bytes that hold `field`, present when the condition holds."""

    when: Expr
    """The condition, over the instruction's fields."""
    field: str
    """The field that those bytes hold."""
    size: int
    """In bytes."""


class Bundle(Record, frozen=True):
    """This instruction issues in a group, which data words may follow (VLIW literals)."""

    last: Expr
    """Whether it ends its group."""
    data: str
    """The decoding space of the words that follow the group."""
    needs: Expr = 0
    """How many of those it needs. The group has as many as its neediest member."""


class Clause(Record, frozen=True):
    """This instruction says that `size` bytes from byte `start` decode in another space."""

    space: str
    """The decoding space of those bytes."""
    start: Expr
    """Their offset, from the instruction's fields."""
    size: Expr
    """Their number, likewise."""


class Case(Record, frozen=True):
    """One alternative of an operand: the operands that it has, and how they lie in its bits."""

    name: str
    """The name of the alternative."""
    operands: tuple[str, ...]
    """The names of the flat operands that it has."""
    encoding: Encoding
    """Its layout within the field."""
    value: str
    """Its fixed bits, in hexadecimal."""


class Cases(Record, frozen=True):
    """An operand with alternatives. The word holds `field`, which has `bits` bits.

    The field is of the case that fixes the most bits among those that match it, and `operand` holds
    that case's index.
    """

    operand: str
    """The operand that holds the index of the case."""
    field: str
    """The field in which the cases are laid out."""
    bits: int
    """The width of that field."""
    cases: tuple[Case, ...]
    """The alternatives."""


class Encoding(Record, frozen=True):
    """The layout of `size` bytes, read as one integer in the dialect's byte order.

    A word is of an instruction when `word & mask` is the `value` of its variant. Bits in neither
    `mask` nor `pieces` are written as in `filler` and ignored when read. Bits of a field that lie
    in two places must agree for a word to decode, and two pieces in one place for it to encode.
    """

    name: str
    """The name of its format."""
    size: int
    """In bytes, without trailers."""
    mask: str
    """In hexadecimal, since JSON readers commonly round integers beyond 53 bits."""
    pieces: tuple[Piece, ...]
    """Where the bits of each field lie."""
    implied: tuple[tuple[str, int], ...] = ()
    """For a field, what its bits that no piece holds decode as, where that is not 0."""
    trailers: tuple[Trailer, ...] = ()
    """What may follow the instruction, such as a literal."""
    labels: tuple[tuple[str, int, int], ...] = ()
    """The format's own fields as (name, high bit, low bit), for diagrams."""
    space: str = ""
    """Only instructions of one space compete for a word; decoding starts in ''."""
    bundle: Bundle | None = None
    """How it issues in a group, if it does."""
    clause: Clause | None = None
    """The code that it points at, if that decodes in another space."""
    cases: tuple[Cases, ...] = ()
    """Its operands that have alternatives."""
    filler: str = ""
    """In hexadecimal, those of the ignored bits that are written as 1."""

    def written(self, value: str | None) -> int:
        """What is written beside the operands, for a variant with these fixed bits."""
        return int(value or "0", 16) | int(self.filler or "0", 16)
