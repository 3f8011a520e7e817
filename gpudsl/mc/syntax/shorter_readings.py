"""Parsing an operand that runs into what follows it, as in `1.zx` or the `4+8` of `$a+$b`.

Every leaf reads as far as it can. Where the rest then fails, the operand is read again from a line
that ends where the rest might start.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from gpudsl.mc.codec.state import State
from gpudsl.mc.syntax.expressions import Line
from gpudsl.mc.syntax.leaf_parsers import Parse
from gpudsl.model.syntax import Seq, Syntax
from gpudsl.model.syntax_queries import initials, is_silent, text_of

MAX_OPERAND = 100
"""How many characters an operand may have that is cut short."""
MAX_CUTS = 256
"""For one instruction, since the ways to cut its operands multiply."""

_ENDS = frozenset(" ,;)]}")
_OPERATORS = frozenset("+-*/%&|^!<>=")


def stops_between(item: Syntax, rest: tuple[Syntax, ...]) -> frozenset[str]:
    """The characters that may start `rest`, and at which `item` might not stop by itself."""
    if not rest or is_silent(item) or text_of(item) is not None:
        return frozenset()
    starts = initials(Seq(rest[:1]))
    if "" in starts or " " in starts:
        starts = initials(Seq(rest))
    # After a space, only an expression goes on.
    found = {each[-1] for each in starts if len(each) == 1 or each[-1:] in _OPERATORS}
    return frozenset(found - _ENDS)


def shorter_readings(
    choices: Sequence[Parse], stops: frozenset[str], line: Line, at: int, state: State
) -> Iterator[tuple[int, State]]:
    """Each reading that ends just before one of `stops`, the longest first."""
    text = line.text
    comma = text.find(", ", at + 1)
    reach = min(len(text) if comma < 0 else comma, at + MAX_OPERAND)
    for cut in reversed(range(at + 1, reach)):
        if text[cut] in stops and line.cuts < MAX_CUTS:
            line.cuts += 1
            yield from _readings_to(cut, choices, line, at, state)


def _readings_to(
    cut: int, choices: Sequence[Parse], line: Line, at: int, state: State
) -> list[tuple[int, State]]:
    """Failures are not explained: a wrong line is better judged by its longest reading."""
    whole, misses = line.text, line.misses
    line.text, line.misses = whole[:cut] + "\n", None
    try:
        readings = (choice(line, at, state) for choice in choices)
        return [each for each in readings if each and line.skip(each[0]) == cut]
    finally:
        line.text, line.misses = whole, misses
