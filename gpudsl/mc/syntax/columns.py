"""Printing a word by table: a column for each operand and modifier, looked up by its bits."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import chain
from typing import TypeAlias

from gpudsl.mc.codec.encoding import Codec, Memo
from gpudsl.mc.codec.opcodes import Opcode
from gpudsl.mc.codec.state import State, compile_function
from gpudsl.mc.syntax.printer import PLAIN, Print, printed_parts
from gpudsl.model.syntax import Syntax
from gpudsl.model.syntax_queries import MNEMONIC_MARK

Spell: TypeAlias = Callable[[str, int], str | None]
"""From a mnemonic and a word to the whole text, or None where the syntax does not fit."""

_Column: TypeAlias = tuple[int, int, Memo[int, str | None]]
"""A shift and a mask for the bits of a word that decide a stretch of its text, and that text."""

_NARROW = 6
"""Neighbouring columns are one where they have at most so many bits between them."""


def speller(opcode: Opcode) -> Spell:
    """It prints the first of the instruction's aliases that fits, or else its own text."""
    own = _speller(opcode.codec)
    if not opcode.aliases:
        return own
    aliases = [(alias.mnemonic, _speller(alias.codec)) for alias in opcode.aliases]

    def spell(mnemonic: str, word: int) -> str | None:
        for other, alias in aliases:
            if text := alias(other, word):
                return text
        return own(mnemonic, word)

    return spell


def printed_as(opcode: Opcode, word: int) -> Opcode:
    """The alias as which a word prints, or else the opcode."""
    return next((each for each in opcode.aliases if _speller(each.codec)("-", word)), opcode)


def _speller(codec: Codec) -> Spell:
    return codec.scope.machine.once(("speller", codec), _compile, codec)


def _compile(codec: Codec) -> Spell:
    columns = columns_of(codec)
    count = range(len(columns))
    parts = ", ".join(f"texts{n}[w >> low{n} & mask{n}]" for n in count)
    text = f"''.join((mnemonic, {parts}))"
    if codec.scope.places_mnemonic:
        text = f"''.join(({parts},)).replace({MNEMONIC_MARK!r}, mnemonic)"
    make = compile_function(
        ", ".join(f"low{n}, mask{n}, texts{n}" for n in count),
        "def text(mnemonic, w):",
        f" try: return {text}.rstrip()",
        " except TypeError: return None",
        "return text",
    )
    spell: Spell = make(*chain(*columns))
    return spell


def columns_of(codec: Codec) -> list[_Column]:
    """What follows the mnemonic. A word is of this form only if no column gives None."""
    return codec.scope.machine.once(("columns", codec), _merged, codec)


def _merged(codec: Codec) -> list[_Column]:
    columns: list[_Column] = []
    for column in _columns(codec):
        low, mask, _ = column
        if columns and (columns[-1][1] << columns[-1][0] | mask << low).bit_count() <= _NARROW:
            column = _both(codec, columns.pop(), column)
        columns.append(column)
    return columns


def _both(codec: Codec, first: _Column, second: _Column) -> _Column:
    (low0, mask0, texts0), (low1, mask1, texts1) = first, second

    def spell(word: int) -> str | None:
        left, right = texts0[word >> low0 & mask0], texts1[word >> low1 & mask1]
        return None if left is None or right is None else left + right

    key = "both", low0, id(texts0), low1, id(texts1)
    return 0, mask0 << low0 | mask1 << low1, codec.scope.machine.once(key, Memo, spell)


def _columns(codec: Codec) -> Iterator[_Column]:
    for part in printed_parts(codec.scope):
        yield _column(codec, *part)
    if repeats := codec.repeats():
        mask, agree = repeats
        yield 0, mask, Memo(lambda word: "" if agree(word) else None)


def _column(codec: Codec, before: str, lead: str, node: Syntax, print_: Print) -> _Column:
    opening = before + lead

    def spell(state: State) -> str | None:
        text = print_(state, PLAIN)
        return None if text is None else opening + text if text else before

    return codec.table(("text", print_, before, lead), codec.scope.consulted(node), spell)
