"""Which instructions may have some mnemonics, told without running them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection

from gpudsl.elaborate.context import Context
from gpudsl.elaborate.naming import Entry
from gpudsl.lang.features import TableEntry
from gpudsl.lang.instructions import Instruction

_FEW = 500
"""So many instructions take no time, and none of them is left out."""
_SHORT = 3
"""A shorter word is the start of too many names to stand for them."""


def instructions_near(context: Context, words: Collection[str]) -> list[tuple[Entry, Instruction]]:
    """Those that a generation calls by the start of a word, or by a name that starts with one.

    An instruction that no generation lists may be called anything, and so is always among them.
    """
    every = context.names.of(Instruction)
    if len(every) <= _FEW:
        return every
    names: dict[object, set[str]] = defaultdict(set)
    for facts in context.family.facts.values():
        for key, row in facts.items():
            if isinstance(row, TableEntry):
                names[key].update((row.mnemonic, *row.aliases))
    starts = {word[:end].lower() for word in words for end in range(1, len(word) + 1)}
    whole = tuple(word.lower() for word in words if len(word) >= _SHORT)
    near = {
        key
        for key, spelt in names.items()
        if any(name in starts or name.startswith(whole) for name in map(str.lower, spelt))
    }
    return [
        (entry, each)
        for entry, each in every
        if not (context.family.lists(each) and near.isdisjoint((each, *each._holders)))
    ]
