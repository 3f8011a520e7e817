"""Pattern dags as trees, with their fragments expanded."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product
from math import prod

from msgspec import Struct
from msgspec.structs import replace

from gpudsl.importers.tablegen import records
from gpudsl.importers.tablegen.dump import Dump
from gpudsl.importers.tablegen.ledger import Inexpressible, Refused
from gpudsl.importers.tablegen.records import Dag, Def, Value, number
from gpudsl.importers.tablegen.types import ValueTypes

MAX_ALTERNATIVES = 1024
MAX_NODES = 512
"""In one alternative, once its fragments are expanded."""
MAX_DEPTH = 48


class DagTerm(Struct, frozen=True, gc=False):
    """A node of a pattern: a record with its arguments, a number, or a bare `$name`."""

    op: str = ""
    args: tuple[DagTerm, ...] = ()
    name: str = ""
    value: int | None = None
    casts: tuple[tuple[int, str], ...] = ()
    """Stated types, each with the index of its result."""
    fragments: tuple[str, ...] = ()
    """The PatFrags that it is the body of, whose conditions it must meet."""
    size: int = 1
    depth: int = 1


def walk(term: DagTerm) -> Iterator[DagTerm]:
    yield term
    for arg in term.args:
        yield from walk(arg)


def with_args(term: DagTerm, args: tuple[DagTerm, ...]) -> DagTerm:
    size = 1 + sum(arg.size for arg in args)
    depth = 1 + max(arg.depth for arg in args)
    if size > MAX_NODES or depth > MAX_DEPTH // 2:
        raise Inexpressible(f"it has more than {MAX_NODES} nodes or {MAX_DEPTH // 2} levels")
    return replace(term, args=args, size=size, depth=depth)


class Expander:
    def __init__(self, dump: Dump, types: ValueTypes) -> None:
        self._dump, self._types = dump, types
        self._bodies: dict[str, list[DagTerm]] = {}

    def expand(self, value: Value, name: str | None = None, depth: int = 0) -> list[DagTerm]:
        """Each tree that a dag stands for. One with `null_frag` in it stands for none."""
        if depth > MAX_DEPTH:
            raise Inexpressible(f"it is nested more than {MAX_DEPTH} deep")
        name = name or ""
        if value is None:
            return [DagTerm(name=name)]
        if isinstance(value, int | tuple):
            return [DagTerm(name=name, value=value if isinstance(value, int) else number(value))]
        if isinstance(value, Def):
            return self._apply(value.name, [], name, depth)
        if not isinstance(value, Dag):
            raise Inexpressible("it holds text or an unresolved value")
        name = name or value.name
        heads = value.operator if isinstance(value.operator, tuple) else (value.operator,)
        operators = [head.name for head in heads if isinstance(head, Def)]
        args = [self.expand(arg, arg_name, depth + 1) for arg, arg_name in value.args]
        if len(args) == 1 and operators and self._dump.is_a(operators[0], "ValueType"):
            casts = tuple(enumerate(map(self._types.name_of, operators)))
            return [replace(t, name=name or t.name, casts=t.casts + casts) for t in args[0]]
        if len(operators) != 1:
            raise Inexpressible("its operator is no record")
        return self._apply(operators[0], args, name, depth)

    def _apply(self, op: str, args: list[list[DagTerm]], name: str, depth: int) -> list[DagTerm]:
        if op == "null_frag":
            return []
        if op in ("node", "srcvalue"):
            return [DagTerm(name=name)]
        is_fragment = self._dump.is_a(op, "PatFrags")
        bodies = self._body(op, depth) if is_fragment else [DagTerm(op, name=name)]
        if len(bodies) * prod(map(len, args)) > MAX_ALTERNATIVES:
            raise Inexpressible(f"it has more than {MAX_ALTERNATIVES} alternatives")
        if not is_fragment:
            return [with_args(bodies[0], choice) for choice in product(*args)] if args else bodies
        formals = [formal for _, formal in self._dump.get(op, records.TdPatFrags).Operands.args]
        if len(formals) != len(args):
            raise Refused("it gives a fragment the wrong number of operands")
        found = []
        for body, *actuals in product(bodies, *args):
            term = self._substitute(body, dict(zip(formals, actuals, strict=True)))
            found.append(replace(term, name=name or term.name, fragments=(*term.fragments, op)))
        return found

    def _body(self, op: str, depth: int) -> list[DagTerm]:
        if op not in self._bodies:
            dags = self._dump.get(op, records.TdPatFrags).Fragments
            self._bodies[op] = [term for dag in dags for term in self.expand(dag, None, depth + 1)]
        return self._bodies[op]

    def _substitute(self, term: DagTerm, actuals: dict[str | None, DagTerm]) -> DagTerm:
        if term.args:
            return with_args(term, tuple(self._substitute(arg, actuals) for arg in term.args))
        actual = actuals.get(term.name)
        if actual is None:
            return term
        casts = term.casts
        if self._dump.is_a(term.op, "ValueType"):
            casts += ((0, self._types.name_of(term.op)),)
        if not casts and not term.fragments:
            return actual
        fragments = actual.fragments + term.fragments
        return replace(actual, casts=actual.casts + casts, fragments=fragments)
