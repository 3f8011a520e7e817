"""TableGen's ordered set operations, in which register classes and tuples are written."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from itertools import chain, zip_longest

from gpudsl.importers.tablegen.dump import Dump
from gpudsl.importers.tablegen.records import Dag, Def, Value

_FORMAT = re.compile(r"[^%]*%\d{0,2}[duxX][^%]*")


def _ordered(members: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(members))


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
        case "sequence", (str(text), int(start), int(end), *step) if _FORMAT.fullmatch(text):
            stride = abs(step[0]) if step and isinstance(step[0], int) and step[0] else 1
            way = 1 if start <= end else -1
            numbers = range(start, end + way, stride * way)
            return _ordered(chain.from_iterable(expand(text % n) for n in numbers))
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
