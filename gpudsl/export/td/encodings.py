"""Encodings in TableGen: a class for each layout, and a record for each word of an instruction."""

from __future__ import annotations

import re
import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from gpudsl.export.td.document import Document, heading, listed, local_names, string
from gpudsl.export.td.holding import stored_pieces
from gpudsl.export.td.modes import define_modes
from gpudsl.export.text import identifier
from gpudsl.model.availability import Where
from gpudsl.model.encoding import Encoding
from gpudsl.model.expr import format_expr
from gpudsl.model.instructions import Instruction, Variant


class _DecoderTable:
    """The words of one decoder table. TableGen wants no two of them to overlap."""

    def __init__(self) -> None:
        self._values: dict[int, list[int]] = defaultdict(list)
        self._masked: dict[int, dict[int, set[int]]] = defaultdict(dict)

    def overlaps(self, mask: int, value: int) -> bool:
        for other, values in self._values.items():
            if (common := mask & other) not in self._masked[other]:
                self._masked[other][common] = {each & common for each in values}
            if value & common in self._masked[other][common]:
                return True
        return False

    def add(self, mask: int, value: int) -> None:
        self._values[mask].append(value)
        for common, values in self._masked[mask].items():
            values.add(value & common)


def _bits(high: int, low: int) -> str:
    return f"{{{high}...{low}}}" if high > low else f"{{{high}}}"


class Encodings:
    def __init__(self, document: Document, rows: Iterable[Instruction]) -> None:
        self._document, self._model = document, document.model
        self.layouts = heading("Instruction formats")
        self._classes: dict[tuple[str, ...], str] = {}
        self._by_form: dict[int, str] = {}
        self._tables: dict[tuple[str, str, int, int], _DecoderTable] = defaultdict(_DecoderTable)
        self.used = any(form.encoding for form in self._model.forms)
        self._words = {row.name: self._words_of(row) for row in rows if "Pseudo" not in row.flags}
        rivals = (tuple(where for _, where in words) for words in self._words.values())
        self._modes = define_modes(document, rivals)

    def _encoding(self, variant: Variant) -> Encoding | None:
        return self._model.forms[variant.form].encoding

    def _words_of(self, row: Instruction) -> list[tuple[Variant, Where]]:
        """A variant for each of its words that TableGen can tell apart, and where that applies."""
        found: dict[tuple[str, str], tuple[Variant, Where]] = {}
        for variant, where in self._model.availability.variants(row):
            if encoding := self._encoding(variant):
                key = self._parent(variant), encoding.space
                first, before = found.get(key, (variant, 0))
                found[key] = first, before | where
        return list(found.values())

    def of(self, row: Instruction, name: str) -> tuple[list[str], list[str], list[str]]:
        """Records that go before the instruction, more parents for it, and its `let`s."""
        if "Pseudo" in row.flags:
            if any(map(self._encoding, row.variants)):
                self._document.hook("encoder", name, "TableGen encodes no pseudo instruction")
            return [], [], ["let isCodeGenOnly = 1;"]
        if not (words := self._words[row.name]):
            return [], [], ["let isCodeGenOnly = 1;", "field bits<8> Inst = 0;"] * self.used
        modes = {
            variant: inside
            for variant, where in words
            if (inside := [mode for mode, family in self._modes.items() if family & where])
        }
        if not modes:
            variant = next((variant for variant, where in words if where), words[0][0])
            return [], [self._parent(variant)], self._namespace(variant, self._modes or [""])
        records, names = [], []
        for variant, where in modes.items():
            record = self._document.view.names.fresh(f"{name}_{where[0].removeprefix('Mode_')}")
            size = f"let Size = {(self._encoding(variant) or row).size};"
            body = " ".join([size, *self._namespace(variant, where)])
            records.append(
                f"def {record} : InstructionEncoding, {self._parent(variant)} {{ {body} }}"
            )
            names += [record] * len(where)
        every = listed(mode for where in modes.values() for mode in where)
        return records, [], [f"let EncodingInfos = EncodingByHwMode<{every}, {listed(names)}>;"]

    def _namespace(self, variant: Variant, modes: Iterable[str]) -> list[str]:
        encoding = self._model.forms[variant.form].encoding
        assert encoding and variant.value
        mask, value, number = int(encoding.mask, 16), int(variant.value, 16), 0
        while True:
            tables = [self._tables[mode, encoding.space, encoding.size, number] for mode in modes]
            if not any(table.overlaps(mask, value) for table in tables):
                break
            number += 1
        for table in tables:
            table.add(mask, value)
        name = (encoding.space and identifier(encoding.space)) + f"Overlap{number}_" * bool(number)
        return [f"let DecoderNamespace = {string(name)};"] if name else []

    def _parent(self, variant: Variant) -> str:
        form = self._model.forms[variant.form]
        assert form.encoding and variant.value
        if variant.form not in self._by_form:
            operands = self._model.operands_of(form)
            body = tuple(self._body(form.encoding, [(o.name, o.tied_to) for o in operands]))
            if body not in self._classes:
                stem = f"Format_{identifier(form.encoding.name)}_{len(self._classes)}"
                self._classes[body] = stem
                fixed = f"<bits<{8 * form.encoding.size}> Fixed>" * bool(
                    int(form.encoding.mask, 16)
                )
                head = f"class {stem}{fixed} {{"
                self.layouts += [head, *(f"  {line}" for line in body), "}"]
            self._by_form[variant.form] = name = self._classes[body]
            self._note_hooks(name, form.encoding)
        value = variant.value
        if form.encoding.size > 8:  # TableGen's numbers have 64 bits
            words = textwrap.wrap(f"{int(value, 16):0{8 * form.encoding.size}b}", 32)
            value = f"{{{', '.join(f'0b{word}' for word in words)}}}"
        return self._by_form[variant.form] + f"<{value}>" * bool(int(form.encoding.mask, 16))

    def _body(self, encoding: Encoding, operands: Sequence[tuple[str, str | None]]) -> list[str]:
        local = local_names(name for name, _ in operands)
        widths = {name: 0 for name, tied in operands if not tied}
        holder = {cases.field: cases.operand for cases in encoding.cases}
        pieces = [replace(p, field=holder.get(p.field, p.field)) for p in stored_pieces(encoding)]
        for piece in pieces:
            widths[piece.field] = max(widths.get(piece.field, 0), piece.low + piece.width)
        lines = [f"field bits<{8 * encoding.size}> Inst;"]
        lines += (f"bits<{bits}> {local.get(name, name)};" for name, bits in widths.items())
        spans = [
            (p.at, p.width, local.get(p.field, p.field) + _bits(p.low + p.width - 1, p.low))
            for p in pieces
        ]
        for run in re.finditer("1+", f"{int(encoding.mask, 16):b}"[::-1]):
            spans.append((run.start(), len(run[0]), "Fixed" + _bits(run.end() - 1, run.start())))
        for run in re.finditer("1+", f"{encoding.written(None):b}"[::-1]):
            spans.append((run.start(), len(run[0]), f"0b{run[0]}"))
        spans.sort(key=lambda span: span[0])
        lines += (f"let Inst{_bits(at + n - 1, at)} = {source};" for at, n, source in spans)
        return lines

    def _note_hooks(self, name: str, encoding: Encoding) -> None:
        jobs = [
            f"{p.field} is stored inverted from bit {p.at}" for p in encoding.pieces if p.invert
        ]
        jobs += (
            f"{t.size} bytes of {t.field} follow if {format_expr(t.when)}"
            for t in encoding.trailers
        )
        starts = Counter(piece.at for piece in stored_pieces(encoding))
        jobs += (f"several operands share bit {at}" for at, count in starts.items() if count > 1)
        jobs += [f"its group is followed by {encoding.bundle.data}"] if encoding.bundle else []
        jobs += [f"it starts a clause of {encoding.clause.space}"] if encoding.clause else []
        if jobs:
            self._document.hook("encoder", name, "; ".join(jobs))
