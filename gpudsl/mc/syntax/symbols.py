"""Symbols, and the values of expressions that wait for them."""

from __future__ import annotations

import itertools
import operator
from collections.abc import Callable, Mapping
from functools import reduce
from typing import NamedTuple, TypeAlias

from gpudsl.model.types import signed


class Fault(Exception):
    """Something wrong at the characters from `start` to `end` of the line being read."""

    def __init__(self, code: str, message: str, start: int = 0, end: int = 0, hint: str = ""):
        super().__init__(message)
        self.code, self.message, self.start, self.end, self.hint = code, message, start, end, hint


class NoFunction(Fault):
    """An expression calls a function that there is not."""


class NoValue(Fault):
    """An expression needs the value of a symbol that has none, or none yet."""


class Relocatable(NamedTuple):
    """`number`, counted from the start of a section or from a symbol that is not defined."""

    number: int
    section: str | None = None
    symbol: AsmSymbol | None = None
    """The name by which a relocation would reach it."""
    specifier: str = ""
    minus: Relocatable | None = None
    """The section, or the undefined symbol, whose start is taken away."""
    measured: bool = False
    """Whether it depends on the distance between labels."""

    @property
    def is_number(self) -> bool:
        return not (self.section or self.symbol or self.specifier or self.minus)

    @property
    def unknown(self) -> str | None:
        """The name of a symbol in it that is not defined."""
        if self.symbol and self.section is None:
            return self.symbol.name
        return self.minus.unknown if self.minus else None


class AsmSymbol:
    """One definition of a name. A name that is set again gets a new one."""

    __slots__ = ("definition", "name", "serial")

    def __init__(self, name: str, serial: int = 0, definition: Term | Relocatable | None = None):
        self.name, self.definition = name, definition
        self.serial = serial
        """Its order in the symbol table; 0 where it has no place there."""


class Compound:
    """An operator or function on terms, not all of which were numbers when it was read."""

    def __init__(self, name: str, args: tuple[Term, ...]) -> None:
        self.name, self.args = name, args


Term: TypeAlias = int | AsmSymbol | Compound

RELOCATED = "@"
"""The operation that a relocation specifier applies to its symbol."""

_ONLY_OFFSET = "a label can only be offset, or taken from one of its section"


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


def apply(name: str, a: Term, b: Term) -> Term:
    """The result, or an `Compound` if it cannot be known yet."""
    if isinstance(a, int) and isinstance(b, int):
        return calculate(OPERATIONS[name], a, b)
    return Compound(name, (a, b))


def calculate(function: Callable[..., int], *args: int) -> int:
    try:
        return signed(function(*args), 64)
    except ZeroDivisionError:
        raise Fault("asm-expression", "division by zero") from None


class Symbols:
    """The symbols of one file."""

    def __init__(self) -> None:
        self.named: dict[str, AsmSymbol] = {}
        self.functions: dict[str, tuple[int, Callable[..., int]]] = {}
        """Those that a platform adds, each with the number of its arguments."""
        self.counters: dict[str, Callable[[], None]] = {}
        """For the symbols that change by themselves, what brings them up to date."""
        self.memo: dict[str, int | None] = {}
        """Whoever remembers values keeps them here, where a new definition removes them."""
        self.serials = itertools.count(1)
        self.complete = False
        """Whether the file has ended, so that what is undefined will stay so."""
        self.steps_left = 100_000
        """Bounds the work on terms that fail, which are not remembered. A file adds its length."""
        self._behind: dict[str, AsmSymbol] = {}
        self._known: dict[AsmSymbol | Compound, Relocatable] = {}

    def symbol(self, name: str) -> AsmSymbol:
        """The definition that a name has here, or is next to get. `1b` and `1f` are labels `1:`."""
        if name[0].isdigit() and name[-1] == "b" and name[:-1].isdigit():
            return self._behind.get(name[:-1].lstrip("0")) or AsmSymbol(name)
        if name in self.counters:
            self.counters[name]()
        if name not in self.named:
            self.named[name] = AsmSymbol(name, next(self.serials))
        return self.named[name]

    def refer(self, name: str) -> Term:
        """What a name stands for here."""
        symbol = self.symbol(name)
        return symbol.definition if isinstance(symbol.definition, int) else symbol

    def is_defined(self, name: str) -> bool:
        return name in self.named and self.named[name].definition is not None

    def define(self, name: str, definition: Term | Relocatable, again: bool = False) -> None:
        """`again`: it may replace an earlier definition that is not a label."""
        symbol = self.symbol(name)
        self.memo.pop(name, None)
        if symbol.definition is None:
            symbol.definition = definition
        elif again and not isinstance(symbol.definition, Relocatable):
            self.named[name] = AsmSymbol(name, next(self.serials), definition)
        else:
            raise Fault("asm-symbol", f"`{name}` is already defined")

    def number_label(self, digits: str, place: Relocatable) -> None:
        """`1:`, which may stand any number of times."""
        symbol = self.named.pop(f"{digits}f", None) or AsmSymbol(digits)
        symbol.definition, symbol.serial = place, 0
        self._behind[digits.lstrip("0")] = symbol

    def call(self, name: str, args: list[Term]) -> Term:
        """A function that there is not is a fault only if its value is needed."""
        if name in OPERATIONS:
            return reduce(lambda a, b: apply(name, a, b), args)
        if name not in self.functions:
            return Compound(name, tuple(args))
        count, function = self.functions[name]
        if len(args) != count:
            raise Fault("asm-expression", f"`{name}` takes {count} arguments, not {len(args)}")
        numbers = [arg for arg in args if isinstance(arg, int)]
        return calculate(function, *numbers) if len(numbers) == count else Compound(name, (*args,))

    def number(self, term: Term) -> int | None:
        """Its value, if by now it is a number whatever the layout."""
        try:
            value = self.evaluate(term)
        except (NoValue, NoFunction):
            return None
        return value.number if value.is_number and not value.measured else None

    def evaluate(self, term: Term) -> Relocatable:
        """Its value by what is defined so far."""
        if isinstance(term, int):
            return Relocatable(term)
        found: dict[AsmSymbol | Compound, Relocatable] = {}

        def value(of: Term) -> Relocatable | None:
            return Relocatable(of) if isinstance(of, int) else self._known.get(of) or found.get(of)

        # Chains of definitions may be as long as the file, so the walk keeps its own stack.
        stack: list[Term] = [term]
        opened = set()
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
                result = self._combine(top, [arg for arg in args if arg])
                (found if result.unknown and not self.complete else self._known)[top] = result
            elif top in opened:
                raise Fault("asm-symbol", "a symbol is defined in terms of itself")
            else:
                opened.add(top)
                stack += _arguments(top)
        return value(term) or Relocatable(0)

    def _combine(self, term: AsmSymbol | Compound, args: list[Relocatable]) -> Relocatable:
        if isinstance(term, AsmSymbol):
            if isinstance(term.definition, Relocatable):
                return term.definition._replace(symbol=term, measured=True)
            if not args:
                return Relocatable(0, symbol=term)
            is_address = args[0].section and not (args[0].specifier or args[0].minus)
            return args[0]._replace(symbol=term) if is_address else args[0]
        if term.name.startswith(RELOCATED):
            if args[0].specifier or args[0].minus:
                raise Fault("asm-expression", f"`{term.name}` applies to one symbol only")
            return args[0]._replace(specifier=term.name[1:])
        if term.name in ("+", "-"):
            return _sum(args[0], args[1], term.name == "-")
        if term.name not in OPERATIONS and term.name not in self.functions:
            raise NoFunction("asm-expression", f"there is no function `{term.name}`")
        for arg in args:
            if arg.unknown:
                raise NoValue("asm-symbol", f"`{arg.unknown}` is not defined")
            if not arg.is_number:
                raise Fault("asm-expression", _ONLY_OFFSET)
        function = OPERATIONS.get(term.name) or self.functions[term.name][1]
        number = calculate(function, *(arg.number for arg in args))
        return Relocatable(number, measured=any(arg.measured for arg in args))


def _arguments(term: AsmSymbol | Compound) -> tuple[Term, ...]:
    if isinstance(term, Compound):
        return term.args
    return (term.definition,) if isinstance(term.definition, Term) else ()


def _sum(a: Relocatable, b: Relocatable, subtract: bool) -> Relocatable:
    """What is both added and taken away cancels, and one of each may be left."""
    added, taken = _bases(a)
    more, less = _bases(b)[::-1] if subtract else _bases(b)
    added, taken = added + more, taken + less
    for base in taken.copy():
        same = [other for other in added if _same_start(base, other)]
        if same:
            added.remove(same[0])
            taken.remove(base)
    if len(added) > 1 or len(taken) > 1 or (taken and taken[0].specifier):
        if unknown := a.unknown or b.unknown:
            raise NoValue("asm-symbol", f"`{unknown}` is not defined")
        raise Fault("asm-expression", _ONLY_OFFSET)
    return (added[0] if added else Relocatable(0))._replace(
        number=signed(a.number - b.number if subtract else a.number + b.number, 64),
        minus=taken[0] if taken else None,
        measured=a.measured or b.measured,
    )


def _bases(value: Relocatable) -> tuple[list[Relocatable], list[Relocatable]]:
    base = Relocatable(0, value.section, value.symbol, value.specifier)
    return [] if base.is_number else [base], [value.minus] if value.minus else []


def _same_start(a: Relocatable, b: Relocatable) -> bool:
    return not (a.specifier or b.specifier) and (a.section or a.symbol) == (b.section or b.symbol)
