"""Encodings as `@encoding` classes, and the `encode` methods that fill them in."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping
from itertools import groupby
from typing import NamedTuple

from gpudsl.importers.tablegen.ledger import unique
from gpudsl.importers.tablegen.python.declarations import Declarations
from gpudsl.importers.tablegen.python.package import Snippet
from gpudsl.importers.tablegen.python.spelling import call, hexadecimal
from gpudsl.model.encoding import Encoding
from gpudsl.model.instructions import Operand
from gpudsl.model.syntax import Piece

_Range = tuple[int, int]


class FormatClass(NamedTuple):
    name: str
    fields: tuple[tuple[str, Piece], ...]
    opcode: tuple[_Range, ...]
    """The fixed bits that differ among its instructions, most significant first."""

    def opcode_of(self, value: int) -> int:
        found = 0
        for high, low in self.opcode:
            found = found << high - low + 1 | _slice(value, high, low)
        return found


def _bits_of(encoding: Encoding) -> Hashable:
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


class Formats:
    def __init__(self, declarations: Declarations) -> None:
        self._package = declarations.package
        self._formats: dict[Hashable, FormatClass] = {}
        self._values: dict[Hashable, list[int]] = defaultdict(list)
        for instruction in declarations.model.instructions:
            for variant in instruction.variants:
                if encoding := declarations.model.forms[variant.form].encoding:
                    self._values[_bits_of(encoding)].append(int(variant.value or "0", 16))

    def of(self, encoding: Encoding) -> FormatClass:
        if (key := _bits_of(encoding)) not in self._formats:
            self._formats[key] = self._write(encoding)
        return self._formats[key]

    def _write(self, encoding: Encoding) -> FormatClass:
        package, (first, *others) = self._package, self._values[_bits_of(encoding)]
        block = package.block("formats", name := package.claim(f"{encoding.name}_Enc"))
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
        opcode = []
        for high, low in _runs(mask):
            if any(_slice(value ^ first, high, low) for value in others):
                opcode.append((high, low))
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
        return FormatClass(name, tuple(fields), tuple(opcode))

    def filled(
        self, block: Snippet, encoding: Encoding, operands: Mapping[str, Operand], opcode: str
    ) -> str:
        """A format on an instruction's operands. `opcode` is the source of its own bits."""
        found = self.of(encoding)
        args = [f"opcode={opcode}"] if found.opcode else []
        for field, piece in found.fields:
            whole = piece.low == 0 and piece.width == operands[piece.field].bits
            span = (piece.low + piece.width - 1, piece.low)[: 1 + (piece.width > 1)]
            cut = "" if whole else f"({', '.join(map(str, span))})"
            args.append(f"{field}={self._package.parameter(piece.field)}{cut}")
        return call(block.use(found.name), *args)
