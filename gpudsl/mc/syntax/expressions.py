"""A line of assembly, and the numbers and integer expressions in it."""

from __future__ import annotations

import math
import re
import struct
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from gpudsl.diagnostics import did_you_mean
from gpudsl.mc.codec.forms import MachineTables
from gpudsl.mc.syntax.symbols import (
    RELOCATED,
    AsmSymbol,
    Compound,
    Fault,
    Relocatable,
    Symbols,
    Term,
    apply,
)
from gpudsl.model.syntax_queries import MNEMONIC_MARK
from gpudsl.model.types import signed

MAX_DEPTH = 64
"""Of parentheses and prefix operators."""

WORD = re.compile(r"[\w.$]*")
_BLANKS = re.compile(" +")
_SIMPLE = re.compile(r" *(0x[0-9a-f]{1,15}|-?[1-9][0-9]{0,17}|0)(?![\w.$]| *[-+*/%&|^<>=!])")
_FLOAT = re.compile(
    r" *(?:([-+]) *)?((?:[0-9]+\.[0-9]*|\.[0-9]+|[0-9]+(?=[eE]))(?:[eE][-+]?[0-9]+)?"
    r"|0[xX](?:[0-9a-fA-F]+(?:\.[0-9a-fA-F]*)?|\.[0-9a-fA-F]+)[pP][-+]?[0-9]{1,9})(?![\w.$])"
)
_ATOM = re.compile(
    r"""(?P<local>[0-9]+[bf])(?![\w.$])|(?P<integer>[0-9][\w.$]*)|'(?P<char>\\?.)'"""
    r"""|(?:"(?P<quoted>[^"0-9][^"]*)"|(?P<name>[A-Za-z_.$][\w.$]*))(?P<specifier>(?:@\w+)*)"""
)
_INSIDE = re.compile(r"(?:\w\[|[^:]:|[+*/%&^<>]|[^\w]\(|[\w)]-)$")
_INTEGER = re.compile(r"0x([0-9a-f]+)|0b([01]+)|0([0-7]*)|([1-9][0-9]*)", re.IGNORECASE)
_OPERATOR = re.compile(r" *(<<|>>|<=|>=|==|!=|<>|&&|\|\||[-+*/%&|^!<>])")
_LEVELS = ("||", "&&", "== != <> < <= > >=", "+ -", "| ! ^ &", "* / % << >>")
_PRECEDENCE = {name: level for level, names in enumerate(_LEVELS) for name in names.split()}
_FUNCTIONS = ("max", "min", "or")
_ESCAPES = {"\\n": "\n", "\\t": "\t", "\\r": "\r", "\\b": "\b", "\\f": "\f"}


class Miss(NamedTuple):
    """Why a piece of syntax did not match. `reach` is how far the line made sense."""

    reach: int
    start: int
    end: int
    text: str
    code: str = ""
    """Without one, `text` is a thing that was expected at `start`."""
    hint: str = ""


class AddressOperand(NamedTuple):
    """An operand whose value is an address, which the second pass must supply or relocate."""

    term: Term
    start: int
    end: int
    is_branch: bool = False


class Line:
    """The text of one statement, and what its parsers need besides."""

    misses: list[Miss] | None = None
    """Given a list, the parsers explain their failures in it."""
    takes_symbols = False
    """Whether a word may be a label or an undefined symbol. It is first tried without."""
    mnemonics: Sequence[str] = (MNEMONIC_MARK,)
    """Those of the instruction that it is being tried as, in lower case."""
    saw_symbol = False
    """Whether the result may depend on the symbol table."""
    cuts = 0
    """How often the instruction that it is being tried as has cut an operand short."""
    lists: frozenset[int] = frozenset()
    """Where a register was written as the list of its parts."""
    end: int | None = None
    """The offset of the instruction's end, once all symbols are known."""
    in_directive = False
    """There, any word is a symbol or a function, and a float stands for its 64 bits."""
    link: AddressOperand | None = None
    stand_in = 0
    """What is encoded for `link`."""
    relocates_branch: Callable[[Relocatable], bool] | None = None
    """Whether a branch to a label is left to the linker."""

    def __init__(
        self,
        machine: MachineTables,
        text: str,
        symbols: Symbols | None = None,
        here: Relocatable = Relocatable(0),
    ) -> None:
        self.machine, self.here = machine, here
        if symbols:
            self.symbols = symbols
        self.text = text + "\n"
        self.warnings: list[Fault] = []
        self.spans: dict[int, tuple[int, int]] = {}
        """Where each check that had to wait was met."""
        self.places: dict[str, tuple[int, int]] = {}
        """Where each field was written, while failures are being explained."""
        self._read: dict[tuple[int, bool, int], tuple[int, Term | float] | None] = {}

    @cached_property
    def symbols(self) -> Symbols:
        """Where none were given. Most such lines never ask."""
        return Symbols()

    def skip(self, at: int) -> int:
        """The next position that holds no space."""
        if self.text[at] != " ":
            return at
        if self.text[at + 1] != " ":
            return at + 1
        found = _BLANKS.match(self.text, at)
        return found.end() if found else at

    def word(self, at: int) -> str:
        found = WORD.match(self.text, at)
        return found[0] if found else ""

    def expected(self, at: int, what: str) -> None:
        if self.misses is not None:
            at = self.skip(at)
            self.misses.append(Miss(at, at, at + len(self.word(at)), what))

    def refuse(self, start: int, end: int, code: str, message: str, hint: str = "") -> None:
        if self.misses is not None:
            self.misses.append(Miss(end, self.skip(start), end, message, code, hint))

    def blame(self, start: int, end: int, code: str, message: str) -> None:
        """As `refuse`, for a fault found after the whole line was parsed."""
        if self.misses is not None:
            self.misses.append(Miss(len(self.text), self.skip(start), end, message, code))

    def number(self, at: int, plain: bool = False) -> tuple[int, Term | float] | None:
        """The end and value of the number or expression at `at`. `plain`: it has no operators."""
        if simple := _SIMPLE.match(self.text, at):
            return simple.end(), int(simple[1], 0)
        # A second pass must see the symbols as they were bound in the first.
        if (found := self._read.get(key := (at, plain, len(self.text)))) is None:
            try:
                floating = None if self.in_directive else self._float(at)
                found = self._read[key] = floating or self._integer(at, plain)
            except Fault as fault:
                end = fault.end or len(self.text) - 1
                self.refuse(fault.start or at, end, fault.code, fault.message, fault.hint)
        if found and not self.takes_symbols and not isinstance(found[1], int | float):
            return None
        return found

    def _float(self, at: int) -> tuple[int, float] | None:
        if not (found := _FLOAT.match(self.text, at)):
            return None
        try:
            value = float.fromhex(found[2]) if "x" in found[2].lower() else float(found[2])
        except OverflowError:
            value = math.inf
        if math.isinf(value):
            raise Fault("asm-range", "the number is outside the range of f64", at, found.end())
        return found.end(), -value if found[1] == "-" else value

    def _integer(self, at: int, plain: bool) -> tuple[int, Term] | None:
        # Between the bars of an absolute value, a bar is no operator.
        barred = self.text[:at].rstrip().endswith("|")
        found = self._unary(at, 0) if plain or barred else self._binary(at, 0, 0)
        if not found or self.in_directive or isinstance(found[1], int) or self.end is not None:
            return found
        # A symbol that was set in terms of later ones may be a number by now.
        number = self.symbols.number(found[1])
        return found if number is None else (found[0], number)

    def _binary(self, at: int, level: int, depth: int) -> tuple[int, Term] | None:
        if not (found := self._unary(at, depth)):
            return None
        at, left = found
        while (sign := _OPERATOR.match(self.text, at)) and _PRECEDENCE[sign[1]] >= level:
            if not (found := self._binary(sign.end(), _PRECEDENCE[sign[1]] + 1, depth)):
                break
            at, left = found[0], apply(sign[1], left, found[1])
        return at, left

    def _unary(self, at: int, depth: int) -> tuple[int, Term] | None:
        at = self.skip(at)
        if depth > MAX_DEPTH:
            raise Fault("limit", f"an expression may nest {MAX_DEPTH} deep", at)
        first = self.text[at]
        if first == "(" or first == "[" and self.in_directive:
            found = self._binary(at + 1, 0, depth + 1)
            return found and self._close(*found, ")" if first == "(" else "]")
        if first in "+-~!":
            if not (found := self._unary(at + 1, depth + 1)):
                return None
            end, term = found
            if first in "+-":
                return end, apply(first, 0, term)
            return end, apply("^", -1, term) if first == "~" else apply(
                "&", 1, apply("==", 0, term)
            )
        return self._atom(at, depth)

    def _close(self, at: int, term: Term, closer: str = ")") -> tuple[int, Term] | None:
        if self.text[self.skip(at)] == closer:
            return self.skip(at) + 1, term
        self.expected(at, f"`{closer}`")
        return None

    def _atom(self, at: int, depth: int) -> tuple[int, Term] | None:
        if self.in_directive and (floating := self._float(at)):
            return floating[0], int.from_bytes(struct.pack("<d", floating[1]), "little")
        if not (found := _ATOM.match(self.text, at)):
            return None
        end = found.end()
        if found["integer"]:
            return end, read_integer(found["integer"], at)
        if found["char"]:
            return end, ord(_ESCAPES.get(found["char"], found["char"][-1]))
        name, after = found["local"] or found["quoted"] or found["name"], self.text[self.skip(end)]
        if after == "(" and (
            name in _FUNCTIONS or name in self.symbols.functions or self.in_directive
        ):
            return self._call(name, self.skip(end), depth)
        if found["name"] and not self.in_directive and not self._may_be_symbol(name, at, end):
            return None
        self.saw_symbol = True
        if name == ".":
            return end, AsmSymbol(name, 0, self.here)
        if not (specifier := (found["specifier"] or "").lower()):
            return end, self.symbols.refer(name)
        known = [f"@{name}" for name in self.machine.dialect.specifiers]
        if specifier not in known:
            message = f"`{specifier}` is not a relocation of this target"
            raise Fault("asm-symbol", message, at, end, did_you_mean(specifier, known))
        return end, Compound(RELOCATED + specifier[1:], (self.symbols.refer(name),))

    def _may_be_symbol(self, name: str, start: int, end: int) -> bool:
        """A symbol that is named like a register counts only where no operand can start."""
        if self.text[end] in "([":
            return False
        if not self.machine.is_register(name):
            return True
        self.saw_symbol |= (inside := bool(_INSIDE.search(self.text[:start].rstrip()[-2:])))
        return inside and self.symbols.is_defined(name)

    def _call(self, name: str, at: int, depth: int) -> tuple[int, Term] | None:
        args: list[Term] = []
        while not args or self.text[at] == ",":
            if not (found := self._binary(at + 1, 0, depth + 1)):
                return None
            at = self.skip(found[0])
            args.append(found[1])
        return self._close(at, self.symbols.call(name, args))

    def resolve(self, term: Term, start: int, end: int) -> int:
        """The value to encode for a term, in the second pass."""
        value = self.symbols.evaluate(term)
        if value.is_number:
            return value.number
        if value.unknown and self._register_like(value.unknown):
            raise self.undefined(value.unknown)
        self.link = AddressOperand(term, self.skip(start), end)
        return self.stand_in

    def _register_like(self, name: str) -> list[str]:
        """The register that this would be in another letter case."""
        return [
            each for each in (name.lower(), name.upper()) if each in self.machine.register_spelt
        ]

    def undefined(self, name: str) -> Fault:
        named = self.symbols.named
        near = self._register_like(name)
        near += (other for other in islice(named, 500) if named[other].definition is not None)
        return Fault("asm-symbol", f"`{name}` is not defined", hint=did_you_mean(name, near))


def read_integer(text: str, at: int, bits: int = 64) -> int:
    """A literal that starts at `at`, as a signed number of so many bits."""
    end = at + len(text)
    if not (found := _INTEGER.fullmatch(text.rstrip("uUlL"))):
        hint = "a leading 0 makes it octal" if text.isdigit() else ""
        raise Fault("asm-syntax", f"`{text[:40]}` is not an integer", at, end, hint)
    group = found.lastindex or 0
    digits = found[group].lstrip("0")
    value = int(digits[: bits + 1] or "0", (0, 16, 2, 8, 10)[group])
    if value >> bits:
        raise Fault("asm-range", f"the number is wider than {bits} bits", at, end)
    return signed(value, bits)
