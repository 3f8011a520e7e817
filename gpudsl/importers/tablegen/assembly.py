"""TableGen's assembly strings, as text and references to operands."""

from __future__ import annotations

import re
from typing import NamedTuple

from gpudsl.importers.tablegen.operands import OperandList

_BRACES = re.compile(r"\\.|\$\{[^}]*\}|[{}]", re.DOTALL)
_TOKEN = re.compile(
    r"\\(?P<escaped>.)|\$(?P<dollar>\$)|\$(?P<name>\w+)"
    r"|\$\{(?P<braced>\w*)(?::(?P<modifier>[^}]*))?\}|(?P<text>[^\\$]+|.)",
    re.DOTALL,
)
_ESCAPES = {"n": "\n", "t": "\t"}


class AsmString(NamedTuple):
    mnemonic: str
    pieces: tuple[tuple[str, str], ...]
    """Text, then the flat operand that follows it, or ''."""
    printers: tuple[str, ...]
    """The hooks of its operands."""
    modifiers: tuple[str, ...]
    """Each `modifier` of a `${name:modifier}`, which C++ interprets."""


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


def parse(text: str, variant: int, operands: OperandList) -> AsmString:
    pieces, pending = [], ""
    printers: dict[str, None] = {}
    modifiers: dict[str, None] = {}
    for token in _TOKEN.finditer(flatten_variants(text, variant).strip()):
        group = operands.named.get(token["name"] or token["braced"] or "")
        if group is None:
            escaped = token["escaped"] or token["dollar"]
            pending += _ESCAPES.get(escaped, escaped) if escaped else token[0]
            continue
        printers.update(dict.fromkeys(group.printers))
        if token["modifier"] and not group.printers:
            modifiers[token["modifier"]] = None
        for index, part in enumerate(group.parts):
            pieces.append((", " if index else pending, part.operand.name))
        pending = ""
    if pending:
        pieces.append((pending, ""))
    mnemonic = ""
    if pieces and (word := re.match(r"[A-Za-z_][\w.]*", pieces[0][0])):
        mnemonic = word[0]
        pieces[0] = pieces[0][0][word.end() :], pieces[0][1]
    return AsmString(mnemonic, tuple(filter(any, pieces)), tuple(printers), tuple(modifiers))
