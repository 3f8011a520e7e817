"""A pattern and a behaviour as numbered terms, in which float nodes are unknown functions.

Equal terms have one number, so most claims are proved without z3. The functions are numbered as
they occur, so claims that differ only in their operation come to one term, which z3 sees once.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import z3

from gpudsl.model.expr import Expr, fields_of
from gpudsl.model.floats import FORMATS
from gpudsl.model.target import Model
from gpudsl.model.trees import Apply, Physical, signature_of
from gpudsl.model.types import width
from gpudsl.semantics.concrete import IntegerBackend
from gpudsl.semantics.float_nodes import is_nan
from gpudsl.semantics.interpreter import NoMeaning, TypedBits
from gpudsl.semantics.words import Comparison, Primitive, ScalarCall, Word, where
from gpudsl.verify.bitvectors import Term, resize
from gpudsl.verify.claims import Claim
from gpudsl.verify.one_lane import OneLane
from gpudsl.verify.symbolic import Symbolic
from gpudsl.verify.symbolic_expr import translate

_ON_BITS = ("fneg", "fabs", "fcopysign", "is_fpclass")
_MOST_TERMS = 500_000
"""Past so many, the table starts afresh."""
_NUMBERS = IntegerBackend()
_SWAPPING = ("add", "mul", "and", "or", "xor")


class _TermTable:
    """Each row is a size, the name of a way to make a term, its other arguments, and its terms."""

    def __init__(self) -> None:
        self.rows: list[tuple[int, str, tuple[Any, ...], tuple[int, ...]]] = []
        self.numbers: dict[object, int] = {}
        self.is_impossible: dict[int, bool] = {}
        self._in_z3: dict[int, Term] = {}
        self._core = Symbolic(Model(name=""), frozenset())

    def in_z3(self, root: int) -> Term:
        pending = [root]
        while pending:
            size, kind, how, inner = self.rows[top := pending.pop()]
            if lacking := [each for each in inner if each not in self._in_z3]:
                pending += [top, *lacking]
            elif top not in self._in_z3:
                self._in_z3[top] = self._made(size, kind, how, [self._in_z3[x] for x in inner])
        return self._in_z3[root]

    def _made(self, size: int, kind: str, how: tuple[Any, ...], args: list[Term]) -> Term:
        core = self._core
        match kind:
            case "constant":
                return core.constant(how[0], size)
            case "unknown":
                sorts = [*(arg.sort() for arg in args), z3.BitVecSort(size)]
                return z3.Function(repr(how), *sorts)(*args)
            case "slice":
                return z3.Extract(how[0] + size - 1, how[0], args[0])
            case "join":
                return z3.Concat(*reversed(args))
            case "resize":
                return resize(args[0], size, how[0])
            case "binary":
                return core.binary(how[0], args[0], args[1], size)
            case "compare":
                return core.compare(how[0], args[0], args[1], args[0].size())
            case "compute":
                expr, fields, features = how
                names = {n: TypedBits(to, x) for (n, to), x in zip(fields, args, strict=True)}
                return resize(translate(expr, names, features), size, True)
        method: Callable[..., Term] = getattr(core, kind)
        return method(*args)


class _Outline(OneLane[int]):
    table = _TermTable()
    """Kept from claim to claim."""

    def __init__(self, model: Model, features: frozenset[str]) -> None:
        if len(self.table.rows) > _MOST_TERMS:
            _Outline.table = _TermTable()
        self._rows, self._numbers = self.table.rows, self.table.numbers
        self._functions: dict[object, int] = {}
        super().__init__(model, features)

    def _term(self, size: int, kind: str, how: tuple[object, ...], *inner: int) -> int:
        row = size, kind, how, inner
        if (number := self._numbers.setdefault(row, len(self._rows))) == len(self._rows):
            self._rows.append(row)
        return number

    def _unknown(self, key: object, size: int, args: Sequence[int]) -> int:
        number = self._functions.setdefault(key, len(self._functions))
        return self._term(size, "unknown", (number,), *args)

    def constant(self, value: int, size: int) -> int:
        return self._term(size, "constant", (int(value) & (1 << size) - 1,))

    def known(self, bits: int) -> int | None:
        _, kind, how, _ = self._rows[bits]
        return int(how[0]) if kind == "constant" else None

    def slice(self, bits: int, low: int, size: int) -> int:
        whole, kind, how, inner = self._rows[bits]
        if size == whole:
            return bits
        if kind == "constant":
            return self.constant(how[0] >> low, size)
        if kind == "slice":
            return self.slice(inner[0], how[0] + low, size)
        at = 0
        for part in inner if kind in ("join", "resize") else ():
            if at <= low and low + size <= at + self._rows[part][0]:
                return self.slice(part, low - at, size)
            at += self._rows[part][0]
        return self._term(size, "slice", (low,), bits)

    def join(self, parts: Sequence[tuple[int, int]]) -> int:
        whole, numbers = sum(size for _, size in parts), [self.known(x) for x, _ in parts]
        if None not in numbers:
            pairs = [(n or 0, size) for n, (_, size) in zip(numbers, parts, strict=True)]
            return self.constant(_NUMBERS.join(pairs), whole)
        _, kind, _, inner = self._rows[parts[0][0]]
        if kind == "slice" and self._rows[inner[0]][0] == whole:
            starts = (sum(size for _, size in parts[:n]) for n in range(len(parts)))
            pieces = zip(parts, starts, strict=True)
            if all(self.slice(inner[0], low, size) == bits for (bits, size), low in pieces):
                return inner[0]
        return self._term(whole, "join", (), *(x for x, _ in parts)) if parts[1:] else parts[0][0]

    def resize(self, bits: int, size: int, to: int, is_signed: bool) -> int:
        if to <= size:
            return self.slice(bits, 0, to)
        if (number := self.known(bits)) is not None:
            return self.constant(_NUMBERS.resize(number, size, to, is_signed), to)
        return self._term(to, "resize", (is_signed,), bits)

    def binary(self, op: Primitive, a: int, b: int, size: int) -> int:
        x, y = self.known(a), self.known(b)
        if x is not None and y is not None and (y or op[1:] not in ("div", "rem")):
            return self.constant(_NUMBERS.binary(op, x, y, size), size)
        if op in _SWAPPING and y is None and (x is not None or a > b):
            a, b, y = b, a, x
        if op in ("and", "or") and (y in (0, (1 << size) - 1) or a == b):
            return a if (y == 0) == (op == "or") else b
        if y == 0 and op in ("add", "sub", "xor", "shl", "srl", "sra"):
            return a
        if op == "xor" and a == b:
            return self.constant(0, size)
        return self._term(size, "binary", (op,), a, b)

    def compare(self, op: Comparison, a: int, b: int, size: int) -> int:
        x, y = (0, 0) if a == b else (self.known(a), self.known(b))
        if x is not None and y is not None:
            return self.constant(_NUMBERS.compare(op, x, y, size), 1)
        return self._term(1, "compare", (op,), a, b)

    def select(self, condition: int, yes: int, no: int) -> int:
        if (known := self.known(condition)) is not None or yes == no:
            return yes if known else no
        return self._term(self._rows[yes][0], "select", (), condition, yes, no)

    def count_ones(self, bits: int) -> int:
        return self._term(self._rows[bits][0], "count_ones", (), bits)

    def bit_length(self, bits: int) -> int:
        return self._term(self._rows[bits][0], "bit_length", (), bits)

    def compute(self, expr: Expr, names: Mapping[str, TypedBits[int]], size: int) -> int:
        given = {name: names[name] for name in fields_of(expr)}
        if all(self.known(each.bits) is not None for each in given.values()):
            return super().compute(expr, names, size)
        how = expr, tuple((name, each.type) for name, each in given.items()), self.features
        return self._term(size, "compute", how, *(each.bits for each in given.values()))

    def nan(self, type_name: str) -> int:
        payload = self._word(self.variable(f"NaN of {type_name}", type_name), type_name)
        return (payload | FORMATS[type_name].quiet).bits

    def arithmetic(self, call: ScalarCall, args: Sequence[int]) -> int:
        return self._unknown(call, width(call.result), args)

    def results(self, call: ScalarCall, args: Sequence[Word[int]]) -> Sequence[Word[int]]:
        if call.node in _ON_BITS or not (call.result in FORMATS or call.operands[0] in FORMATS):
            return super().results(call, args)
        given = [self._one_nan(arg, to) for arg, to in zip(args, call.operands, strict=True)]
        if call.node == "fadd" and self.known(args[1].bits) == 0 and call.token != "down":
            return [where(given[0].eq(given[0].sign_bit), args[1], given[0])]
        return [self._word(self.arithmetic(call, [arg.bits for arg in given]), call.result)]

    def _one_nan(self, value: Word[int], to: str) -> Word[int]:
        """No such node tells NaNs apart."""
        if to not in FORMATS:
            return value
        return where(is_nan(FORMATS[to], value), self._word(self.nan(to), to), value)

    def opaque(self, tree: Apply | Physical, args: Sequence[TypedBits[int]]) -> Sequence[int]:
        if isinstance(tree, Physical):
            return super().opaque(tree, args)
        key, given = (tree.node, signature_of(tree.args), tree.types), [arg.bits for arg in args]
        return [self._unknown((key, n), width(to), given) for n, to in enumerate(tree.types)]

    def demand(self, condition: int, reason: str) -> None:
        if self.known(condition) != 1:
            raise NoMeaning(reason)

    def variable(self, name: str, to: str) -> int:
        return self._term(width(to), "unknown", (name,))

    def beyond(self, to: str, reason: str) -> int:
        return self._unknown(object(), width(to), ())

    def differs(self, claim: Claim) -> int:
        """Whether the two sides do."""
        applies, before, after = self.compared(claim.before, claim.circumstances[0])
        found = Word(self, self.constant(0, 1), 1)
        for old, new in zip(before, after, strict=True):
            for want, got in zip(self.lanes(old), self.lanes(new), strict=True):
                a, b = self._word(want.bits, want.type), self._word(got.bits, want.type)
                wrong = ((a ^ b) & ~self._mask_of(want)).ne(0)
                if form := FORMATS.get(want.type):
                    wrong &= ~(is_nan(form, a) & is_nan(form, b))
                found |= wrong
        return (found & Word(self, applies, 1)).bits


def agree_in_outline(model: Model, claim: Claim, features: frozenset[str], seconds: float) -> bool:
    """If not, they may still agree by the laws of arithmetic."""
    core = _Outline(model, features)
    differs, table = core.differs(claim), core.table
    if core.known(differs) is not None:
        return not core.known(differs)
    if differs not in table.is_impossible:
        solver = z3.SolverFor("QF_UFBV")
        solver.set(timeout=max(1, int(min(seconds, 1e6) * 1000)))
        solver.add(table.in_z3(differs) == 1)
        if (answer := solver.check()) == z3.unknown:
            return False
        table.is_impossible[differs] = answer == z3.unsat
    return table.is_impossible[differs]
