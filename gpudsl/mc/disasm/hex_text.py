"""Bytes written as hexadecimal text."""

import re
import string
from contextlib import suppress
from itertools import islice

from gpudsl.diagnostics import Diagnostic, Error, Source

_MAX_FAULTS = 100
_COMMENT = re.compile(r"(?:#|;|//).*|(/\*(?s:.*?)(?:\*/|\Z))")
_SEPARATORS = str.maketrans(",[]{}()<>", " " * 9)
_PREFIX_AS_BYTE = _SEPARATORS | {ord("x"): ord("0")}
_SHAPES = _SEPARATORS | str.maketrans(string.hexdigits + "\t\n", "0" * len(string.hexdigits) + "  ")
_WRONG = re.compile(r"(?<!\S)(?!(?:0[xX][0-9a-fA-F]{1,2}|(?:[0-9a-fA-F]{2})+)(?!\S))\S+")
_HINT = "write 0x7e,0x01 or 7e01, in the order of memory"


def read_hex(text: str, file: str = "<text>") -> bytes:
    """Bytes written as `0x7e,0x01` or as `7e01`, with any brackets, spaces and comments."""
    bare = _COMMENT.sub(_blank, text) if any(mark in text for mark in "#;/") else text
    # Nearly always, every byte has two digits, and either all or none have a prefix.
    with suppress(ValueError):
        data = bytes.fromhex(bare.translate(_PREFIX_AS_BYTE))
        if "x" not in bare:
            return data
        count = bare.translate(_SHAPES).count("0x00 ") + (bare[-4:].translate(_SHAPES) == "0x00")
        if len(data) == 2 * count and data[::2] == bytes(count):
            return data[1::2]
    bare = bare.translate(_SEPARATORS)
    lines = enumerate(zip(text.split("\n"), bare.split("\n"), strict=True), 1)
    wrong = ((n, line, word) for n, (line, words) in lines for word in _WRONG.finditer(words))
    faults = []
    for number, line, word in islice(wrong, _MAX_FAULTS):
        place = Source(file, number, word.start() + 1, len(word[0]))
        message = f"`{word[0][:40]}` is not a byte, nor bytes, in hexadecimal"
        faults.append(Diagnostic("hex", message, place, _HINT, text=line))
    if faults:
        raise Error(*faults)
    return bytes.fromhex("".join(word.removeprefix("0x").zfill(2) for word in bare.lower().split()))


def _blank(comment: re.Match[str]) -> str:
    """A block that is never closed keeps its opener, which is then reported."""
    block = comment[1] or ""
    return re.sub(".", " ", block) if block.endswith("*/") else block[:2] + "\n" * block.count("\n")
