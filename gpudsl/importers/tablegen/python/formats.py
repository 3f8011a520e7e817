"""Encodings as `@encoding` classes, and the `encode` methods that fill them in."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from gpudsl.importers.tablegen.ledger import unique
from gpudsl.importers.tablegen.python.declarations import Declarations
from gpudsl.importers.tablegen.python.package import Snippet, place_of
from gpudsl.importers.tablegen.python.spelling import call, hexadecimal
from gpudsl.model.encoding import Encoding
from gpudsl.model.instructions import Instruction, Operand
from gpudsl.model.syntax import Piece

_Range = tuple[int, int]


class FormatClass(NamedTuple):
    name: str
    fields: tuple[tuple[str, Piece], ...]
    opcode: tuple[_Range, ...]
    """The fixed bits that differ among the instructions of a class, most significant first."""
    modes: tuple[tuple[str, _Range], ...]
    """Those that differ only between classes."""

    def opcode_of(self, value: int) -> int:
        found = 0
        for high, low in self.opcode:
            found = found << high - low + 1 | _slice(value, high, low)
        return found


def bits_of(encoding: Encoding) -> Hashable:
    """Encodings that differ only in name share a format."""
    return encoding.size, encoding.mask, encoding.pieces


def _slice(value: int, high: int, low: int) -> int:
    return value >> low & (1 << high - low + 1) - 1


def _runs(mask: int) -> Iterator[_Range]:
    """The runs of set bits, as (high, low), from the top down."""
    top = mask.bit_length() - 1
    for bit, run in groupby(f"{mask:b}"):
        count = len(list(run))
        if bit == "1":
            yield top, top - count + 1
        top -= count


def _span(bits: int) -> int:
    """From the highest of these bits to the lowest."""
    return (1 << bits.bit_length()) - (bits & -bits) if bits else 0


class Formats:
    def __init__(
        self, declarations: Declarations, classes: Iterable[Sequence[Instruction]]
    ) -> None:
        self._package = declarations.package
        self._formats: dict[Hashable, FormatClass] = {}
        self._first: dict[Hashable, tuple[Instruction, int]] = {}
        self._within: dict[Hashable, int] = defaultdict(int)
        self._across: dict[Hashable, int] = defaultdict(int)
        for rows in classes:
            for variants in zip(*(row.variants for row in rows), strict=True):
                if encoding := declarations.model.forms[variants[0].form].encoding:
                    key, values = bits_of(encoding), [int(v.value or "0", 16) for v in variants]
                    _, first = self._first.setdefault(key, (rows[0], values[0]))
                    for value in values:
                        self._within[key] |= value ^ values[0]
                        self._across[key] |= value ^ first

    def of(self, encoding: Encoding) -> FormatClass:
        if (key := bits_of(encoding)) not in self._formats:
            self._formats[key] = self._write(encoding)
        return self._formats[key]

    def _opcode_bits(self, encoding: Encoding) -> int:
        across = self._across[bits_of(encoding)]
        within, found = self._within[bits_of(encoding)] or across, 0
        for high, low in _runs(int(encoding.mask, 16)):
            run = (2 << high) - (1 << low)
            span = _span(within & run)
            found |= run if span and not across & run & ~span else span
        return found

    def _write(self, encoding: Encoding) -> FormatClass:
        package, (user, first) = self._package, self._first[bits_of(encoding)]
        name = package.claim_first(f"{encoding.name}_Enc", f"{encoding.name}_{user.name}_Enc")
        block = package.block("formats", name)
        block.source = place_of(user)
        mask = int(encoding.mask, 16)
        unset = (1 << 8 * encoding.size) - 1 & ~mask
        lines: list[tuple[int, str, str]] = []
        taken = {"opcode"}

        def add(high: int, wanted: str, maker: str, *args: object) -> str:
            taken.add(field := unique(wanted, taken))
            lines.append((high, field, call(block.library(maker), *map(str, args))))
            return field

        fields = []
        for piece in encoding.pieces:
            high = piece.at + piece.width - 1
            unset &= ~((1 << piece.width) - 1 << piece.at)
            span = (high, piece.at)[: 1 + (piece.width > 1)]
            fields.append((add(high, package.parameter(piece.field), "bits", *span), piece))
        opcode, modes = list(_runs(opcode_bits := self._opcode_bits(encoding))), []
        for high, low in _runs(mask & ~opcode_bits):
            if _slice(self._across[bits_of(encoding)], high, low):
                modes.append((add(high, f"mode{low}", "bits", high, low), (high, low)))
            else:
                add(high, f"fixed{low}", "fixed", high, low, hexadecimal(_slice(first, high, low)))
        for high, low in _runs(unset):
            add(high, f"unset{low}", "fixed", high, low, block.library("IGNORED"))
        if opcode:
            maker = block.library("scattered" if opcode[1:] else "bits")
            args = map(str, opcode if opcode[1:] else opcode[0])
            lines.append((opcode[0][0], "opcode", call(maker, *args)))

        block.add(f"@{block.library('encoding')}(width={8 * encoding.size})")
        block.add(f"class {name}:")
        for _, field, code in sorted(lines, key=lambda line: line[0]):
            block.add(f"{field}: {block.library('Field')} = {code}", 1)
        return FormatClass(name, tuple(fields), tuple(opcode), tuple(modes))

    def filling(
        self,
        block: Snippet,
        encoding: Encoding,
        operands: Mapping[str, Operand],
        opcode: str,
        value: int,
    ) -> tuple[str, list[str]]:
        """A format on an instruction's operands. `opcode` is the source of its own bits.

        `value` has the fixed bits of any instruction of its class.
        """
        found = self.of(encoding)
        args = [f"opcode={opcode}"] if found.opcode else []
        args += (f"{field}={hexadecimal(_slice(value, *span))}" for field, span in found.modes)
        for field, piece in found.fields:
            whole = piece.low == 0 and piece.width == operands[piece.field].bits
            span = (piece.low + piece.width - 1, piece.low)[: 1 + (piece.width > 1)]
            cut = "" if whole else f"({', '.join(map(str, span))})"
            args.append(f"{field}={self._package.parameter(piece.field)}{cut}")
        return block.use(found.name), args
