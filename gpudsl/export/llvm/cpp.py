"""The pieces of C++ that both `.inc` files use."""

from __future__ import annotations

import textwrap
from collections.abc import Hashable, Iterable, Sequence
from typing import Generic, TypeVar

from gpudsl.export.text import one_line
from gpudsl.model.target import Model

_Item = TypeVar("_Item", bound=Hashable)


class Pool(Generic[_Item]):
    """Lists laid end to end in one array, equal ones only once."""

    def __init__(self) -> None:
        self.lists: dict[tuple[_Item, ...], int] = {}
        self.size = 0

    def offset(self, items: Iterable[_Item]) -> int:
        if (key := tuple(items)) not in self.lists:
            self.lists[key] = self.size
            self.size += len(key)
        return self.lists[key]

    def rows(self) -> list[str]:
        return [
            f"  /* {offset} */ {' '.join(f'{item},' for item in items)}"
            for items, offset in self.lists.items()
            if items
        ]


def banner(model: Model, what: str) -> str:
    return f"// {what} of the target {one_line(model.name)}, for LLVM 22. Written by gpudsl.\n"


def section(guard: str, lines: Iterable[str]) -> str:
    opening = ["", f"#ifdef {guard}", f"#undef {guard}", "namespace llvm {", ""]
    return "\n".join([*opening, *lines, "", "} // namespace llvm", "#endif", ""])


def wrapped(items: Iterable[object]) -> str:
    text = " ".join(f"{item}," for item in items)
    return textwrap.fill(text, 100, initial_indent="  ", subsequent_indent="  ")


def string_table(variable: str, names: Sequence[str]) -> tuple[list[str], list[int]]:
    """Identifiers in one array of characters, and where each starts."""
    offsets, size = [], 0
    for name in names:
        offsets.append(size)
        size += len(name) + 1
    lines = [f'  "{name}\\000"' for name in names]
    return [f"extern const char {variable}[] =", *lines, '  "";'], offsets
