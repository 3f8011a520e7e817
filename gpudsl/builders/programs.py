"""A whole program: instructions in order, and labels between them."""

from __future__ import annotations

import re
import sys
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING

from msgspec.structs import replace

import gpudsl.mc as mc  # its assembler is imported only when it is used
from gpudsl.builders.labels import LabelBranch, ProgramLabel
from gpudsl.diagnostics import Diagnostic, Error, Source, error, render
from gpudsl.mc import Data, Inst
from gpudsl.model.target import Model

if TYPE_CHECKING:
    from gpudsl.mc.asm.unit import OutputFormat
    from gpudsl.timing.linter import Linter

_NAME = re.compile(r"[A-Za-z_]\w*", re.ASCII)


class _AddedLine(str):
    """A line of text that knows which line of Python added it."""

    source: Source

    def __new__(cls, text: str, source: Source) -> _AddedLine:
        line = super().__new__(cls, text)
        line.source = source
        return line


class Program:
    """Instructions and labels. `str()` gives its assembly text, and `bytes()` its code.

    ```python
    program = Program(gpudsl.load("mygpu"), cpu="mygpu2")
    again = program.label("again")
    program.add(again, sub(r[0], r[0], 1), bnz(r[0], again))
    ```
    """

    def __init__(
        self,
        model: Model,
        cpu: str | None = None,
        features: str | Iterable[str] = "",
        *,
        name: str = "",
    ) -> None:
        """`features` changes the processor's own, as in `"+a,-b"`.

        `name` keeps its labels apart from those of other programs in the same file.
        """
        self._processor = model, cpu, features if isinstance(features, str) else ",".join(features)
        self._assembler = mc.Assembler(*self._processor)
        self._prefix = f".L{name}." if name else ".L"
        self._items: list[Inst | Data | ProgramLabel] = []
        self._sources: list[Source] = []
        self._placed: dict[ProgramLabel, bool] = {}
        self._names: Counter[str] = Counter()

    def label(self, name: str = "label") -> ProgramLabel:
        """A new label, which is placed when it is added. Several may have one name."""
        if not isinstance(name, str) or not _NAME.fullmatch(name):
            raise error(
                "asm-symbol", f"a label's name must be an identifier, not {name!r}", _caller()
            )
        self._names[name] += 1
        count = self._names[name]
        label = ProgramLabel(self._prefix + name + f".{count}" * (count > 1))
        self._placed[label] = False
        return label

    def add(
        self, *items: Inst | Data | ProgramLabel | Iterable[Inst | Data | ProgramLabel]
    ) -> None:
        """Append instructions, labels, or lists of them. After an `Error`, none is appended."""
        source = _caller()
        flat = [
            item for each in items for item in (each if isinstance(each, Iterable) else (each,))
        ]
        placed: set[ProgramLabel] = set()
        for item in flat:
            label = item.label if isinstance(item, LabelBranch) else item
            if not isinstance(item, Inst | Data | ProgramLabel):
                message = f"a program holds instructions and labels, not {type(item).__name__}"
                raise error("type-mismatch", message, source)
            if isinstance(label, ProgramLabel) and label not in self._placed:
                raise error("asm-symbol", f"the label `{label}` is another program's", source)
            if isinstance(item, ProgramLabel):
                if self._placed[item] or item in placed:
                    raise error("asm-symbol", f"the label `{item}` is already placed", source)
                placed.add(item)
        self._placed.update(dict.fromkeys(placed, True))
        self._items += flat
        self._sources += [source] * len(flat)

    def __iter__(self) -> Iterator[Inst]:
        """Its instructions."""
        return (item for item in self._items if isinstance(item, Inst))

    def __str__(self) -> str:
        return "".join(f"{line}\n" for line in self.lines())

    def __bytes__(self) -> bytes:
        return self.assemble(self.lines())

    def lines(self) -> list[str]:
        """Each line of its text. It is an `Error` if a branch's label is not placed."""
        for item, source in zip(self._items, self._sources, strict=True):
            if isinstance(item, LabelBranch) and not self._placed[item.label]:
                message = f"the label `{item.label}` is never placed"
                raise error("asm-symbol", message, source, "add it to the program")
        texts = (f"{i}:" if isinstance(i, ProgramLabel) else f"\t{i}" for i in self._items)
        return list(map(_AddedLine, texts, self._sources))

    def assemble(self, lines: Iterable[str], format: OutputFormat = "raw") -> bytes:
        """Assemble programs' `lines()`, with any directives around them.

        A fault in such a line is shown at the line of Python that added it.
        """
        rows = list(lines)
        with _in_python(rows):
            assembly = self._assembler.translate("\n".join(rows), format=format)
        for warning in assembly.warnings:
            warnings.warn(render(_quoting(warning, rows)), mc.AssemblyWarning, stacklevel=3)
        return assembly.data

    def lint(self) -> list[Diagnostic]:
        """What `gpudsl lint` finds in it, each at the line of Python that added the instruction."""
        rows = self._file()
        with _in_python(rows):
            return [_moved(finding, rows) for finding in self._linter.lint("\n".join(rows))]

    def insert_waits(self) -> list[Inst]:
        """Put the weakest wait or the fewest NOPs before each instruction that needs them.

        It returns what it has inserted. Those that order memory between waves are yours to write.
        """
        from gpudsl.timing.linter import ROUNDS

        inserted: list[Inst] = []
        for _ in range(ROUNDS):
            with _in_python(rows := self._file()):
                missing = self._linter.missing_waits("\n".join(rows))
            if not missing:
                break
            numbers = (n for n, row in enumerate(rows, 1) if isinstance(row, _AddedLine))
            items, sources, self._items, self._sources = self._items, self._sources, [], []
            for number, item, source in zip(numbers, items, sources, strict=True):
                waits = missing.get(number, [])
                inserted += waits
                self._items += *waits, item
                self._sources += [source] * (len(waits) + 1)
        return inserted

    def _file(self) -> list[str]:
        """Its lines, with the directives that make them a whole file."""
        return self.lines()

    @cached_property
    def _linter(self) -> Linter:
        from gpudsl.timing.linter import Linter

        return Linter(*self._processor)


def _row_of(source: Source | None, rows: Sequence[str]) -> str:
    return rows[source.line - 1] if source and 0 < source.line <= len(rows) else ""


def _moved(fault: Diagnostic, rows: Sequence[str]) -> Diagnostic:
    """At the lines of Python that added the lines which it names."""

    def origin(source: Source | None) -> Source | None:
        return row.source if isinstance(row := _row_of(source, rows), _AddedLine) else None

    notes = tuple(replace(note, source=origin(note.source)) for note in fault.notes)
    return replace(fault, source=origin(fault.source), notes=notes, text=None)


def _quoting(fault: Diagnostic, rows: Sequence[str]) -> Diagnostic:
    text = _row_of(fault.source, rows).strip()
    return replace(_moved(fault, rows), message=f"in `{text}`: " * bool(text) + fault.message)


@contextmanager
def _in_python(rows: Sequence[str]) -> Iterator[None]:
    try:
        yield
    except Error as problem:
        raise Error(*(_quoting(fault, rows) for fault in problem.diagnostics)) from None


def _caller() -> Source:
    """The line that called the method which asks."""
    frame = sys._getframe(2)
    return Source(frame.f_code.co_filename, frame.f_lineno)
