"""The arrays and expressions of the C source, each row or run of rows stored once."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from typing import TypeAlias

from gpudsl.export.c_expr import CValue
from gpudsl.export.text import c_bytes, c_string

Row: TypeAlias = "int | str | tuple[Row, ...]"
"""A number, C source, or a struct of those."""

Span: TypeAlias = tuple[int, int]

NO_VARIANT: Row = (*(0,) * 5, (0, 0))

_BLOCK = 16
"""The printer copies text in blocks of this size, each with its length in its last byte."""

_ARRAYS: dict[str, tuple[str, Row]] = {
    "texts": ("block", ('""', 0)),
    "lists": ("uint32_t", 0),
    "words": ("uint64_t", 0),
    "pieces": ("piece", (0,) * 6),
    "tests": ("test", (0,) * 3),
    "spellings": ("spelling", (0,) * 3),
    "steps": ("step", (*(0,) * 6, (0, 0), 0, 0)),
    "members": ("member", ((0, 0), 0, (0, 0))),
    "numbers": ("number", (0,) * 14),
    "constant_sets": ("constant_set", ((0, 0), (0, 0), 0, 0, ((0, 0), 0, 0, 0, 0, 0))),
    "register_sets": ("span", (0, 0)),
    "fields": ("field", (0,) * 9),
    "trailers": ("trailer", (0,) * 3),
    "formulas": ("formula", (0, 0)),
    "forms": ("form", (*((0, 0),) * 7, *(0,) * 12)),
    "variants": ("variant", NO_VARIANT),
    "set_of": ("uint32_t", 0),
    "pages": ("uint32_t", 0),
    "variant_on": ("uint32_t", 0),
    "branches": ("branch", (0, 0, (0, 0))),
    "roots": ("uint32_t", 0),
    "outlines": ("outline", (0, 0, 0, (0, 0))),
    "outline_sets": ("span", (0, 0)),
    "space_names": ("char *const", '""'),
}
"""Each array's type, and a row to end it: C has no empty arrays, and compilers doubt short ones."""


def literal(row: Row) -> str:
    if isinstance(row, tuple):
        return f"{{{','.join(map(literal, row))}}}"
    if isinstance(row, str):
        return row
    return f"{row:d}" if row < 1 << 31 else f"{row:#x}u"


def int64(value: int) -> str:
    return f"({value})" if abs(value) < 1 << 31 else f"(int64_t){value % (1 << 64):#x}u"


def array(declaration: str, rows: Iterable[Row]) -> str:
    lines = [" "]
    for text in map(literal, rows):
        if len(lines[-1]) + len(text) > 98 and lines[-1] != " ":
            lines.append(" ")
        lines[-1] += f" {text},"
    return "\n".join([f"{declaration}[] = {{", *lines, "};\n\n"])


class Tables:
    def __init__(self) -> None:
        self.rows: dict[str, list[Row]] = {name: [] for name in _ARRAYS}
        self._runs: dict[tuple[str, tuple[Row, ...]], Span] = {}
        self._expressions: dict[str, int] = {}
        self._texts: dict[str, int] = {}

    def span(self, name: str, rows: Iterable[Row]) -> Span:
        key = (name, tuple(rows))
        if key not in self._runs:
            self._runs[key] = (len(self.rows[name]) * bool(key[1]), len(key[1]))
            self.rows[name] += key[1]
        return self._runs[key]

    def index(self, name: str, row: Row) -> int:
        return self.span(name, [row])[0]

    def text(self, text: str) -> int:
        """Its first block. One that is not the last gives a length of one more than it holds."""
        if text not in self._texts:
            data, room = c_bytes(text), _BLOCK - 2  # C++ wants room for a final zero
            starts = range(0, len(data) or 1, room)
            rows = ((c_string(data[n : n + room]), min(len(data) - n, room + 1)) for n in starts)
            self._texts[text] = self.span("texts", rows)[0]
        return self._texts[text]

    def lookup(self, entries: Sequence[tuple[int, str, int]]) -> Span:
        """A hash table of values with their texts and registers, as a list of buckets' bounds.

        Entries with one value keep their order.
        """
        count = min(max((value for value, _, _ in entries), default=0) + 1, 4 * len(entries) + 1)
        buckets: list[list[Row]] = [[] for _ in range(count)]
        for value, text, register in entries:
            buckets[value % count].append((value, self.text(text), register))
        first, _ = self.span("spellings", (row for bucket in buckets for row in bucket))
        return self.span("lists", accumulate(map(len, buckets), initial=first))[0], count

    def expression(self, value: CValue) -> int:
        body = value.body(f"(int64_t){value.exact}")
        return self._expressions.setdefault(body, len(self._expressions))

    def expression_cases(self) -> str:
        return "\n".join(f"  case {n}: {{ {body} }}" for body, n in self._expressions.items())

    def source(self) -> str:
        return "".join(self._arrays()).rstrip()

    def _arrays(self) -> Iterator[str]:
        for name, (kind, empty) in _ARRAYS.items():
            yield array(f"static const {kind} {name}", [*self.rows[name], empty])
