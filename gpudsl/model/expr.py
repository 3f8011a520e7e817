"""`Expr`: integer arithmetic over named fields, as data."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping
from functools import lru_cache
from typing import Literal, TypeAlias

from gpudsl.model.record import Record

Operator: TypeAlias = Literal[
    "add", "sub", "mul", "div", "mod", "and", "or", "xor", "shl", "shr", "not", "neg",
    "eq", "ne", "lt", "le", "popcount", "bit_length", "slice", "if", "table", "feature",
]  # fmt: skip


class Op(Record, frozen=True):
    """An operation on unbounded integers, with Python's meaning. A comparison gives 0 or 1.

    `slice` takes (value, high bit, low bit), `if` (condition, then, else) and `table` (index,
    entry 0, entry 1, ...). `feature` takes a feature's name, which is not a field. An index outside
    the table, a division by zero and a shift by less than 0 or more than 128 all give 0.
    """

    op: Operator
    args: tuple[Expr, ...]


Expr: TypeAlias = int | str | Op
"""A constant, the name of a field (an operand or a pattern's variable), or an operation."""

_PYTHON = {
    "add": "({0} + {1})", "sub": "({0} - {1})", "mul": "({0} * {1})", "and": "({0} & {1})",
    "or": "({0} | {1})", "xor": "({0} ^ {1})", "not": "(-1 - {0})", "neg": "(-{0})",
    "eq": "({0} == {1})", "ne": "({0} != {1})", "lt": "({0} < {1})", "le": "({0} <= {1})",
    "div": "_div({0}, {1})", "mod": "_mod({0}, {1})", "shl": "_shl({0}, {1})",
    "shr": "_shr({0}, {1})", "popcount": "({0} & 0xFFFFFFFFFFFFFFFF).bit_count()",
    "bit_length": "({0}).bit_length()", "if": "({1} if {0} else {2})",
}  # fmt: skip

RUNTIME: Mapping[str, object] = {
    "_div": lambda a, b: a // b if b else 0,
    "_mod": lambda a, b: a % b if b else 0,
    "_shl": lambda a, b: a << b if 0 <= b <= 128 else 0,
    "_shr": lambda a, b: a >> b if 0 <= b <= 128 else 0,
    "_table": lambda index, entries: entries[index] if 0 <= index < len(entries) else 0,
}
"""The globals that `to_python`'s text needs."""


def to_python(expr: Expr, field: Callable[[str], str], features: Collection[str] = ()) -> str:
    """Python source for `expr`. `field` gives the source that reads a field."""
    if isinstance(expr, int):
        return f"({expr:d})"
    if isinstance(expr, str):
        return field(expr)
    if expr.op == "feature":
        return "1" if expr.args[0] in features else "0"
    args = [to_python(arg, field, features) for arg in expr.args]
    match expr.op, expr.args:
        case "slice", (_, int(high), int(low)):
            return f"({args[0]} >> {low} & {(1 << high - low + 1) - 1})"
        case (("shl" | "shr"), (_, int(count))) if 0 <= count <= 128:
            return f"({args[0]} {'<<' if expr.op == 'shl' else '>>'} {count})"
        case "table", _:
            return f"_table({args[0]}, ({', '.join(args[1:])},))"
    return _PYTHON[expr.op].format(*args)


@lru_cache(maxsize=8192)
def _compiled(expr: Op, features: frozenset[str]) -> Callable[[Mapping[str, int]], int]:
    source = to_python(expr, lambda name: f"fields[{name!r}]", features)
    function: Callable[[Mapping[str, int]], int] = eval(f"lambda fields: {source}", dict(RUNTIME))
    return function


def evaluate(expr: Expr, fields: Mapping[str, int], features: frozenset[str] = frozenset()) -> int:
    if isinstance(expr, Op):
        return int(_compiled(expr, features)(fields))
    return fields[expr] if isinstance(expr, str) else expr


def fields_of(expr: Expr) -> Iterator[str]:
    """Every field that `expr` reads, with repeats."""
    if isinstance(expr, str):
        yield expr
    elif isinstance(expr, Op) and expr.op != "feature":
        for arg in expr.args:
            yield from fields_of(arg)


def substitute(expr: Expr, fields: Mapping[str, Expr]) -> Expr:
    """`expr` with these fields replaced."""
    if isinstance(expr, str):
        return fields.get(expr, expr)
    if isinstance(expr, int) or expr.op == "feature":
        return expr
    return Op(expr.op, tuple(substitute(arg, fields) for arg in expr.args))


_INFIX = {
    "add": "+", "sub": "-", "mul": "*", "div": "//", "mod": "%", "and": "&", "or": "|", "xor": "^",
    "shl": "<<", "shr": ">>", "eq": "==", "ne": "!=", "lt": "<", "le": "<=",
}  # fmt: skip


def format_expr(expr: Expr) -> str:
    """`expr` for people to read."""
    if not isinstance(expr, Op):
        return str(expr)
    args = [format_expr(arg) for arg in expr.args]
    if expr.op in _INFIX:
        return f"({args[0]} {_INFIX[expr.op]} {args[1]})"
    if expr.op in ("not", "neg"):
        return ("~" if expr.op == "not" else "-") + args[0]
    if expr.op == "slice":
        return f"{args[0]}[{args[1]}:{args[2]}]"
    return f"{expr.op}({', '.join(args)})"
