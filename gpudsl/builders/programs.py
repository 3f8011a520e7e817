"""A whole program: instructions in order, and labels between them."""

from __future__ import annotations

import re
import sys
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from msgspec.structs import replace

import gpudsl.mc as mc  # its assembler is imported only when it is used
from gpudsl.builders.labels import LabelBranch, ProgramLabel
from gpudsl.diagnostics import Diagnostic, Error, Source, error, render
from gpudsl.mc import Data, Inst
from gpudsl.model.target import Model

if TYPE_CHECKING:
    from gpudsl.mc.asm.unit import OutputFormat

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
        self._assembler, self._prefix = (
            mc.Assembler(model, cpu, features),
            f".L{name}." if name else ".L",
        )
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

        def moved(fault: Diagnostic) -> Diagnostic:
            row = fault.source.line if fault.source else 0
            text = rows[row - 1] if 0 < row <= len(rows) else ""
            message = f"in `{text.strip()}`: {fault.message}" if text else fault.message
            source = text.source if isinstance(text, _AddedLine) else None
            return replace(fault, message=message, source=source, text=None)

        try:
            assembly = self._assembler.translate("\n".join(rows), format=format)
        except Error as problem:
            raise Error(*map(moved, problem.diagnostics)) from None
        for warning in assembly.warnings:
            warnings.warn(render(moved(warning)), mc.AssemblyWarning, stacklevel=3)
        return assembly.data


def _caller() -> Source:
    """The line that called the method which asks."""
    frame = sys._getframe(2)
    return Source(frame.f_code.co_filename, frame.f_lineno)
