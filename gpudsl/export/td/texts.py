"""An instruction's syntax as TableGen's AsmString."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Mapping

from gpudsl.model import syntax
from gpudsl.model.syntax import Syntax
from gpudsl.model.syntax_queries import (
    MNEMONIC,
    MNEMONIC_MARK,
    choices,
    holds_mnemonic,
    is_silent,
    main_fields,
    text_of,
    with_mnemonic,
)


def _escaped(text: str) -> str:
    return re.sub(r"([${}|\\])", r"\\\1", text)


class FormText:
    """The text of one form, and which of its operands stand where."""

    def __init__(self, items: Iterable[Syntax], local: Mapping[str, str]) -> None:
        self._local = local
        self.spelling: dict[str, Syntax] = {}
        """For each operand that the text names, the syntax that stands there."""
        self.modifiers: set[str] = set()
        """Operands that are written as part of another."""
        self.assigned: dict[str, int] = {}
        """Operands that have no text and always this value."""
        self.repeats = False
        """Whether it names an operand twice."""
        self._text = "".join(map(self._piece, _gathered(list(items))))
        self.modifiers -= self.spelling.keys()

    def spelt(self, mnemonic: str) -> str:
        return with_mnemonic(_escaped(mnemonic), self._text)

    def _piece(self, item: Syntax) -> str:
        if (text := text_of(item)) is not None:
            return _escaped(text)
        if item == MNEMONIC:
            return MNEMONIC_MARK
        if holds_mnemonic(item):
            parts = choices(item)[:1] if isinstance(item, syntax.OneOf) else syntax.children(item)
            return "".join(map(self._piece, parts))
        if isinstance(item, syntax.Seq) and _stand_apart(item.items):
            return "".join(map(self._piece, item.items))
        stored = [name for name in syntax.fields_stored(item) if name in self._local]
        main = main_fields(stored)
        if not main and (ways := choices(item))[:1] not in ([], [item]):
            return self._piece(ways[0])
        if isinstance(item, syntax.Assign):
            for piece in item.place:
                bits = (item.value >> piece.at & (1 << piece.width) - 1) << piece.low
                self.assigned[piece.field] = self.assigned.get(piece.field, 0) | bits
        if is_silent(item):
            return ""
        self.modifiers.update(stored)
        for name in main:
            self.repeats |= name in self.spelling
            before = self.spelling.get(name, item)
            self.spelling[name] = item if before == item else syntax.Seq((before, item))
        return "".join(f"${{{self._local[name]}}}" for name in main)


def _gathered(items: list[Syntax]) -> list[Syntax]:
    """With the parts of one operand, and the text between them, as one item: `[$x0,$x1]`."""
    found: list[Syntax] = []
    for item in items:
        stored = set(syntax.fields_stored(item))
        at = next((n for n in reversed(range(len(found))) if text_of(found[n]) is None), None)
        if at is not None and stored and stored == set(syntax.fields_stored(found[at])):
            found[at:] = [syntax.Seq((*found[at:], item))]
        else:
            found.append(item)
    return found


def _stand_apart(items: Iterable[Syntax]) -> bool:
    """Whether no two of them are about the same operand."""
    counts = Counter(name for item in items for name in set(syntax.fields_stored(item)))
    return max(counts.values(), default=0) <= 1 and len(main_fields(counts)) == len(counts)
