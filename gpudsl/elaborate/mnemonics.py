"""Finding the mnemonic in an instruction's template."""

from __future__ import annotations

import re
from collections.abc import Sequence

from gpudsl.model.syntax import OneOf, Seq, Syntax, Text
from gpudsl.model.syntax_queries import MNEMONIC, joined, text_of

_WORD = re.compile(r"[A-Za-z_][\w.]*")
_TOKEN = re.compile(r"\$(?:\$|\{\w+\}|\w+)|[%@.]?[\w.]+|.", re.DOTALL)
_MNEMONIC = re.compile(r"\$(?:mnemonic\b|\{mnemonic\})")
STAND_IN = "x"


def without_first_word(text: Syntax, mnemonic: object) -> tuple[str, Syntax]:
    """The word with which a template starts, if any, and the template with `STAND_IN` for it.

    `mnemonic` is what `$mnemonic` stands for, if that is known.
    """
    if isinstance(text, Text) and (found := _WORD.match(text.text)):
        return found[0], Text(STAND_IN + text.text[found.end() :])
    if isinstance(text, Text) and type(mnemonic) is str and _WORD.fullmatch(mnemonic):
        found = _MNEMONIC.match(text.text)
        return (mnemonic, Text(STAND_IN + text.text[found.end() :])) if found else ("", text)
    if isinstance(text, Seq) and text.items:
        word, first = without_first_word(text.items[0], mnemonic)
        return word, Seq((first, *text.items[1:]))
    return "", text


def split_mnemonic(items: list[Syntax], named: str, anywhere: bool) -> tuple[str, list[Syntax]]:
    """The mnemonic, and the items with `MNEMONIC` in its place. Without one, '' and the items.

    It is the word with which the text starts. With `anywhere`, it is otherwise the first word
    outside brackets that every line has, or the one that starts as `named` does.
    """
    first = text_of(items[0]) or "" if items else ""
    if word := _WORD.match(first):
        return word[0], [MNEMONIC, Text(first[word.end() :]), *items[1:]]
    start = _WORD.match(named)
    return (anywhere and _search(items, start[0] if start else "", 0)) or ("", items)


def _search(items: Sequence[Syntax], start: str, depth: int) -> tuple[str, list[Syntax]] | None:
    for index, item in enumerate(items):
        before, after = items[:index], items[index + 1 :]
        for token in _TOKEN.finditer(text := text_of(item) or ""):
            word = token[0]
            depth = max(depth + (word in "([{<") - (word in ")]}>"), 0)
            if not depth and word.startswith(start) and _WORD.fullmatch(word):
                head, tail = Text(text[: token.start()]), Text(text[token.end() :])
                return word, [*before, head, MNEMONIC, tail, *after]
        if isinstance(item, OneOf) and item.items:
            ways = [_search(joined(way), start, depth) for way in item.items]
            found = [way for way in ways if way and ways[0] and way[0] == ways[0][0]]
            if len(found) == len(ways):
                choice = OneOf(tuple(Seq(tuple(rest)) for _, rest in found))
                return found[0][0], [*before, choice, *after]
    return None
