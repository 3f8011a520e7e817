"""TableGen's ordered set operations, in which register classes and tuples are written."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from itertools import chain, zip_longest

from gpudsl.importers.tablegen.dump import Dump
from gpudsl.importers.tablegen.records import Dag, Def, Value

_CONVERSION = re.compile(r"%(?:%|([-+ #0]*\d{0,2}(?:\.\d{0,2})?)(?:hh?|ll?|[jzt])?([diuoxXc]))")
_LAST_NUMBER = 1 << 30


def _formatted(text: str, number: int) -> str:
    """As C's printf, which TableGen gives the number to."""

    def converted(found: re.Match[str]) -> str:
        if found[2] == "c":
            return chr(number & 0xFF)
        return (f"%{found[1]}{found[2]}" % number).replace("0o", "0") if found[2] else "%"

    return _CONVERSION.sub(converted, text)


def _ordered(members: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(members))


def _is_range(start: int, end: int, step: list[Value]) -> bool:
    strides = len(step) <= 1 and all(isinstance(each, int) and each for each in step)
    return strides and 0 <= start < _LAST_NUMBER and 0 <= end < _LAST_NUMBER


def evaluate(
    value: Value | tuple[Value, ...], dump: Dump, expand: Callable[[str], list[str]]
) -> list[str]:
    """The members of a set. `expand` gives those that a record stands for."""
    if isinstance(value, Def):
        return expand(value.name)
    if isinstance(value, tuple):
        return _ordered(chain.from_iterable(evaluate(each, dump, expand) for each in value))
    if not isinstance(value, Dag) or not value.head:
        raise dump.damaged(f"{value!r} is not a set of registers")
    match value.head, (args := value.values):
        case "add", _:
            return evaluate(args, dump, expand)
        case ((("sub" | "and") as operator), (first, *rest)):
            others = set(evaluate(tuple(rest), dump, expand))
            wanted = operator == "and"
            return [each for each in evaluate(first, dump, expand) if (each in others) == wanted]
        case "interleave", _:
            rows = zip_longest(*(evaluate(arg, dump, expand) for arg in args))
            return _ordered(filter(None, chain.from_iterable(rows)))
        case "sequence", (str(text), int(start), int(end), *step) if _is_range(start, end, step):
            # The stride counts towards the end, so a negative one leads away and gives nothing.
            stride = step[0] if step and isinstance(step[0], int) else 1
            stride *= 1 if start <= end else -1
            numbers = range(start, end + (1 if stride > 0 else -1), stride)
            varies = any(found[2] for found in _CONVERSION.finditer(text))
            names = (_formatted(text, n) for n in (numbers if varies else numbers[:1]))
            return _ordered(chain.from_iterable(map(expand, names)))
        case "shl", (first, int(count)) if count >= 0:
            return evaluate(first, dump, expand)[count:]
        case "trunc", (first, int(count)) if count >= 0:
            return evaluate(first, dump, expand)[:count]
        case "decimate", (first, int(count)) if count > 0:
            return evaluate(first, dump, expand)[::count]
        case ((("rotl" | "rotr") as operator), (first, int(count))):
            members = evaluate(first, dump, expand)
            cut = (count if operator == "rotl" else -count) % (len(members) or 1)
            return members[cut:] + members[:cut]
    raise dump.damaged(f"`{value.printable}` is not a set operation")
