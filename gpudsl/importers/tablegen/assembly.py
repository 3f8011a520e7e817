"""TableGen's assembly strings, as text and references to operands."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import NamedTuple

from gpudsl.importers.tablegen.operands import Listed

_BRACES = re.compile(r"\\.|\$\{[^}]*\}|[{}]", re.DOTALL)
_TOKEN = re.compile(
    r"\\(?P<escaped>.)|\$(?P<dollar>\$)|\$(?P<name>\w+)"
    r"|\$\{(?P<braced>\w*)(?::(?P<modifier>[^}]*))?\}|(?P<text>[^\\$]+|.)",
    re.DOTALL,
)
MNEMONIC = re.compile(r"[A-Za-z_][\w.]*")
_ESCAPES = {"n": "\n", "t": "\t"}


class AsmString(NamedTuple):
    mnemonic: str
    pieces: tuple[tuple[str, str], ...]
    """Text, then the flat operand that follows it, or ''."""
    groups: tuple[Listed, ...]
    """The operands that it shows."""
    modifiers: tuple[str, ...]
    """Each `modifier` of a `${name:modifier}`, which C++ interprets."""
    unknown: tuple[str, ...]
    """Each `$name` that is no operand. It stays in the text."""


def flatten_variants(text: str, variant: int) -> str:
    """Choose from each `{intel|att}`. So `{{` and `}}` come out as single braces."""
    parts, depth, start = [], 0, 0
    for found in _BRACES.finditer(text):
        if found[0] == "{":
            if depth == 0:
                parts.append(text[start : found.start()])
                start = found.start()
            depth += 1
        elif found[0] == "}" and depth:
            depth -= 1
            if depth == 0:
                parts += text[start + 1 : found.start()].split("|")[variant : variant + 1]
                start = found.end()
    return "".join(parts) + text[start:]


def parse(text: str, variant: int, named: Mapping[str, Listed]) -> AsmString:
    pieces, pending = [], ""
    groups, unknown = [], []
    modifiers: dict[str, None] = {}
    for token in _TOKEN.finditer(flatten_variants(text, variant).strip()):
        group = named.get(name := token["name"] or token["braced"] or "")
        if group is None:
            unknown += [name] * bool(name)
            escaped = token["escaped"] or token["dollar"]
            pending += _ESCAPES.get(escaped, escaped) if escaped else token[0]
            continue
        groups.append(group)
        if token["modifier"] and not group.printers:
            modifiers[token["modifier"]] = None
        for index, part in enumerate(group.parts):
            pieces.append((", " if index else pending, part.operand.name))
        pending = ""
    if pending:
        pieces.append((pending, ""))
    mnemonic = ""
    if pieces and (word := MNEMONIC.match(pieces[0][0])):
        mnemonic = word[0]
        pieces[0] = pieces[0][0][word.end() :], pieces[0][1]
    shown = tuple(filter(any, pieces))
    return AsmString(mnemonic, shown, tuple(groups), tuple(modifiers), tuple(unknown))
