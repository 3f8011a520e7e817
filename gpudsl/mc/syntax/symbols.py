"""Symbols, and the values of expressions that wait for them."""

from __future__ import annotations

import operator
from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeAlias

from gpudsl.model.types import signed


class Fault(Exception):
    """Something wrong at the characters from `start` to `end` of the line being read."""

    def __init__(self, code: str, message: str, start: int = 0, end: int = 0, hint: str = ""):
        super().__init__(message)
        self.code, self.message, self.start, self.end, self.hint = code, message, start, end, hint


class NoFunction(Fault):
    """An expression calls a function that there is not."""


class Relocatable(NamedTuple):
    """`number`, counted from the start of a section or from a symbol that is not defined."""

    number: int
    section: str | None = None
    unknown: str | None = None


class AsmSymbol:
    """One definition of a name. A name that is set again gets a new one."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.definition: Term | Relocatable | None = None


class Compound:
    """An operator or function on terms, not all of which were numbers when it was read."""

    def __init__(self, name: str, args: tuple[Term, ...]) -> None:
        self.name, self.args = name, args


Term: TypeAlias = int | AsmSymbol | Compound

RELOCATED = "@"
"""The operation that a relocation specifier applies to its symbol."""


def _divide(a: int, b: int) -> int:
    return abs(a) // abs(b) * (-1 if (a < 0) != (b < 0) else 1)


def _shift_count(count: int) -> int:
    if not 0 <= count < 64:
        raise Fault("asm-expression", f"cannot shift by {count}")
    return count


OPERATIONS: Mapping[str, Callable[..., int]] = {
    "+": operator.add, "-": operator.sub, "*": operator.mul, "/": _divide,
    "%": lambda a, b: a - b * _divide(a, b),
    "<<": lambda a, b: a << _shift_count(b), ">>": lambda a, b: a % 2**64 >> _shift_count(b),
    "&": operator.and_, "|": operator.or_, "^": operator.xor, "!": lambda a, b: a | ~b,
    "==": lambda a, b: -(a == b), "!=": lambda a, b: -(a != b), "<>": lambda a, b: -(a != b),
    "<": lambda a, b: -(a < b), "<=": lambda a, b: -(a <= b),
    ">": lambda a, b: -(a > b), ">=": lambda a, b: -(a >= b),
    "&&": lambda a, b: int(bool(a and b)), "||": lambda a, b: int(bool(a or b)),
    "max": max, "min": min, "or": operator.or_,
}  # fmt: skip
"""As GNU as and llvm-mc have them: on 64 bits, and a true comparison is -1."""


def apply(name: str, *args: Term) -> Term:
    """The result, or an `Compound` if it cannot be known yet."""
    if name not in OPERATIONS or not all(isinstance(arg, int) for arg in args):
        return Compound(name, args)
    try:
        return signed(OPERATIONS[name](*args), 64)
    except ZeroDivisionError:
        raise Fault("asm-expression", "division by zero") from None


class Symbols:
    """The symbols of one file."""

    def __init__(self) -> None:
        self.named: dict[str, AsmSymbol] = {}
        self._behind: dict[str, AsmSymbol] = {}
        self.complete = False
        """Whether the file has ended, so that what is undefined will stay so."""
        self.steps_left = 100_000
        """Bounds the work on terms that fail, which are not remembered. A file adds its length."""
        self._known: dict[AsmSymbol | Compound, Relocatable] = {}

    def refer(self, name: str) -> Term:
        """What a name stands for here. `1b` and `1f` are the nearest labels `1:`."""
        if name[0].isdigit() and name[-1] == "b":
            return self._behind.get(name[:-1]) or AsmSymbol(name)
        if name not in self.named:
            self.named[name] = AsmSymbol(name)
        symbol = self.named[name]
        return symbol.definition if isinstance(symbol.definition, int) else symbol

    def define(self, name: str, definition: Term | Relocatable, again: bool = False) -> None:
        """`again`: it may replace an earlier definition that is not a label."""
        if name.isdigit():
            symbol = self._behind[name] = self.named.pop(f"{name}f", AsmSymbol(name))
        else:
            symbol = self.named.setdefault(name, AsmSymbol(name))
        if symbol.definition is not None:
            if not again or isinstance(symbol.definition, Relocatable):
                raise Fault("asm-symbol", f"`{name}` is already defined")
            symbol = self.named[name] = AsmSymbol(name)
        symbol.definition = definition

    def evaluate(self, term: Term) -> Relocatable:
        """Its value by what is defined so far."""
        found: dict[AsmSymbol | Compound, Relocatable] = {}

        def value(of: Term) -> Relocatable | None:
            return Relocatable(of) if isinstance(of, int) else self._known.get(of) or found.get(of)

        # Chains of definitions may be as long as the file, so the walk keeps its own stack.
        stack, opened = [term], set()
        while stack:
            top = stack[-1]
            if top is not term:
                self.steps_left -= 1
                if self.steps_left < 0:
                    raise Fault("limit", "too many symbols depend on others that have no value")
            if isinstance(top, int) or value(top):
                stack.pop()
                continue
            args = [value(arg) for arg in _arguments(top)]
            if None not in args:
                result = _combine(top, [arg for arg in args if arg])
                (found if result.unknown and not self.complete else self._known)[top] = result
            elif top in opened:
                raise Fault("asm-symbol", "a symbol is defined in terms of itself")
            else:
                opened.add(top)
                stack += _arguments(top)
        return value(term) or Relocatable(0)


def _arguments(term: AsmSymbol | Compound) -> tuple[Term, ...]:
    if isinstance(term, Compound):
        return term.args
    return (term.definition,) if isinstance(term.definition, Term) else ()


def _combine(term: AsmSymbol | Compound, args: list[Relocatable]) -> Relocatable:
    if isinstance(term, AsmSymbol):
        if isinstance(term.definition, Relocatable):
            return term.definition
        return args[0] if args else Relocatable(0, unknown=term.name)
    if term.name.startswith(RELOCATED):
        symbol = term.args[0]
        return Relocatable(
            0, unknown=(symbol.name if isinstance(symbol, AsmSymbol) else "") + term.name
        )
    if term.name not in OPERATIONS:
        raise NoFunction("asm-expression", f"there is no function `{term.name}`")
    a, b = args
    if term.name == "-" and b.section and a.section not in (None, b.section):
        return Relocatable(0, unknown=a.section)  # a linker places the two sections
    if a.unknown or b.unknown:
        if term.name == "+" or (term.name == "-" and not b.unknown):
            return Relocatable(0, unknown=a.unknown or b.unknown)
        raise Fault("asm-symbol", f"`{b.unknown or a.unknown}` is not defined")
    number = apply(term.name, a.number, b.number)
    assert isinstance(number, int)
    if term.name == "-" and a.section == b.section or a.section is b.section is None:
        return Relocatable(number)
    if b.section is None and term.name in ("+", "-") or a.section is None and term.name == "+":
        return Relocatable(number, a.section or b.section)
    raise Fault("asm-expression", "a label can only be offset, or taken from one of its section")
