"""`Expr`: integer arithmetic over named fields, as data."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias, TypeVar

from gpudsl.model.record import Record

T = TypeVar("T")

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
    """Which operation."""
    args: tuple[Expr, ...]
    """Its operands: numbers, names of fields, or operations."""


Expr: TypeAlias = int | str | Op
"""A constant, the name of a field (an operand or a pattern's variable), or an operation."""

LONGEST_SHIFT = 128


class OperatorText(NamedTuple):
    symbol: str
    """Its sign in Python, if it has one."""
    python: str
    """What it means. `{all}` is every operand."""


OPERATORS: Mapping[Operator, OperatorText] = {
    "add": OperatorText("+", "({0} + {1})"),
    "sub": OperatorText("-", "({0} - {1})"),
    "mul": OperatorText("*", "({0} * {1})"),
    "div": OperatorText("//", "_div({0}, {1})"),
    "mod": OperatorText("%", "_mod({0}, {1})"),
    "and": OperatorText("&", "({0} & {1})"),
    "or": OperatorText("|", "({0} | {1})"),
    "xor": OperatorText("^", "({0} ^ {1})"),
    "shl": OperatorText("<<", "_shl({0}, {1})"),
    "shr": OperatorText(">>", "_shr({0}, {1})"),
    "not": OperatorText("~", "(-1 - {0})"),
    "neg": OperatorText("-", "(-{0})"),
    "eq": OperatorText("==", "({0} == {1})"),
    "ne": OperatorText("!=", "({0} != {1})"),
    "lt": OperatorText("<", "({0} < {1})"),
    "le": OperatorText("<=", "({0} <= {1})"),
    "popcount": OperatorText("", "({0} & 0xFFFFFFFFFFFFFFFF).bit_count()"),
    "bit_length": OperatorText("", "({0}).bit_length()"),
    "slice": OperatorText("", "({0} >> {2} & (1 << {1} - {2} + 1) - 1)"),
    "if": OperatorText("", "({1} if {0} else {2})"),
    "table": OperatorText("", "_table({all})"),
}

RUNTIME: Mapping[str, object] = {
    "_div": lambda a, b: a // b if b else 0,
    "_mod": lambda a, b: a % b if b else 0,
    "_shl": lambda a, b: a << b if 0 <= b <= LONGEST_SHIFT else 0,
    "_shr": lambda a, b: a >> b if 0 <= b <= LONGEST_SHIFT else 0,
    "_table": lambda index, *entries: entries[index] if 0 <= index < len(entries) else 0,
}
"""The globals that `to_python`'s text needs."""


def fold(
    expr: Expr,
    constant: Callable[[int], T],
    field: Callable[[str], T],
    feature: Callable[[str], T],
    operation: Callable[[Op, list[T]], T],
) -> T:
    """The walk that every lowering takes. `operation` gets its operands already lowered."""
    if isinstance(expr, int):
        return constant(expr)
    if isinstance(expr, str):
        return field(expr)
    if expr.op == "feature":
        return feature(str(expr.args[0]))
    return operation(expr, [fold(arg, constant, field, feature, operation) for arg in expr.args])


def to_python(expr: Expr, field: Callable[[str], str], features: Collection[str] = ()) -> str:
    """Python source for `expr`. `field` gives the source that reads a field."""
    return fold(expr, "({:d})".format, field, lambda name: f"({name in features:d})", _in_python)


def _in_python(expr: Op, args: list[str]) -> str:
    text = OPERATORS[expr.op]
    match expr.op, expr.args:  # the assembler runs these often, so they do without a call
        case (("shl" | "shr"), (_, int(count))) if 0 <= count <= LONGEST_SHIFT:
            return f"({args[0]} {text.symbol} {count:d})"
    return text.python.format(*args, all=", ".join(args))


@lru_cache(maxsize=8192)
def _compiled(expr: Op, features: frozenset[str]) -> Callable[[Mapping[str, int]], int]:
    source = to_python(expr, lambda name: f"fields[{name!r}]", features)
    function: Callable[[Mapping[str, int]], int] = eval(f"lambda fields: {source}", dict(RUNTIME))
    return function


def evaluate(expr: Expr, fields: Mapping[str, int], features: frozenset[str] = frozenset()) -> int:
    if isinstance(expr, Op):
        return int(_compiled(expr, features)(fields))
    return fields[expr] if isinstance(expr, str) else expr


def operate(op: Operator, *args: int) -> int:
    """One operator on numbers."""
    names = tuple(map(str, range(len(args))))
    return evaluate(Op(op, names), dict(zip(names, args, strict=True)))


def fields_of(expr: Expr) -> Iterator[str]:
    """Every field that `expr` reads, with repeats."""
    if isinstance(expr, str):
        yield expr
    elif isinstance(expr, Op) and expr.op != "feature":
        for arg in expr.args:
            yield from fields_of(arg)


def features_read(expr: Expr) -> Iterator[str]:
    if isinstance(expr, Op):
        for arg in expr.args:
            yield from (str(arg),) if expr.op == "feature" else features_read(arg)


def substitute(expr: Expr, fields: Mapping[str, Expr]) -> Expr:
    """`expr` with these fields replaced."""
    if isinstance(expr, str):
        return fields.get(expr, expr)
    if isinstance(expr, int) or expr.op == "feature":
        return expr
    return Op(expr.op, tuple(substitute(arg, fields) for arg in expr.args))


def format_expr(expr: Expr) -> str:
    """`expr` for people to read."""
    return fold(expr, str, str, "feature({})".format, _readable)


def _readable(expr: Op, args: list[str]) -> str:
    if symbol := OPERATORS[expr.op].symbol:
        return f"({args[0]} {symbol} {args[1]})" if args[1:] else symbol + args[0]
    if expr.op == "slice":
        return f"{args[0]}[{args[1]}:{args[2]}]"
    return f"{expr.op}({', '.join(args)})"
