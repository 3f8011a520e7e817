"""Types and strings as Python source."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from gpudsl.export.stubs.accepted import LIST, ValueKind, ValueKinds
from gpudsl.export.text import Identifiers

_SHORT = 32
"""A type that is longer than this gets a name."""


def string(text: str) -> str:
    """A string literal in ASCII."""
    return json.dumps(text) if text.isascii() and text.isprintable() else ascii(text)


def docstring(text: str) -> str:
    escaped = text.encode("unicode_escape").decode().replace('"', '\\"')
    return f'"""{escaped}"""'


def literal(texts: Iterable[str]) -> str:
    return f"Literal[{', '.join(map(string, sorted(texts)))}]"


def definitions(name: str, forms: Sequence[str]) -> Iterator[str]:
    for form in forms:
        yield from ["@overload"] * (len(forms) > 1)
        yield f"def {name}{form}"


class Annotations:
    """Writes each long type and each function once, however many processors have it."""

    def __init__(self) -> None:
        self.private = {"_T": '_T = TypeVar("_T")'}
        """The source of each, by its name."""
        self._aliases: dict[str, str] = {}
        self._functions: dict[tuple[str, ...], str] = {}
        self._names = Identifiers(self.private.__contains__)
        self._written: dict[ValueKinds, str] = {}

    def of(self, terms: ValueKinds, hint: str) -> str:
        """`hint`: what to name it after."""
        if terms not in self._written:
            text = self._union(terms, hint)
            short = text.isidentifier() or len(text) <= _SHORT
            self._written[terms] = text if short else self._named(text, hint + _suffix(terms))
        return self._written[terms]

    def function(self, forms: tuple[str, ...]) -> str:
        """The name of a function with these overloads."""
        if forms not in self._functions:
            name = self._functions[forms] = self._names.fresh(f"_form{len(self._functions)}")
            self.private[name] = "\n".join(definitions(name, forms))
        return self._functions[forms]

    def _named(self, text: str, hint: str) -> str:
        if text not in self._aliases:
            name = self._aliases[text] = self._names.fresh(f"_{hint}")
            self.private[name] = f"{name}: TypeAlias = {text}"
        return self._aliases[text]

    def _union(self, terms: ValueKinds, hint: str) -> str:
        plain: dict[str, set[str]] = defaultdict(set)
        inner: dict[str, set[ValueKind]] = defaultdict(set)
        for sort, text, within in terms:
            if within:
                inner[within[0]].add(ValueKind(sort, text, within[1:]))
            else:
                plain[text if sort == "constant" else sort].add(text)
        parts = []
        if "register" in plain:
            parts.append(self._named(f"Reg[{literal(plain['register'])}]", hint))
        # To a checker a bool is an int, and an int is a float.
        number = next((sort for sort in ("float", "int") if sort in plain), "")
        parts += [number] if number else ["bool"] * ("bool" in plain)
        values = [] if number else sorted(plain["number"], key=int)
        values += map(string, sorted(() if "str" in plain else plain["word"]))
        parts += [f"Literal[{', '.join(values)}]"] * bool(values) + ["str"] * ("str" in plain)
        parts += ["ProgramLabel"] * ("label" in plain)
        if "call" in plain:
            parts.append(f"Applied[{literal(plain['call'])}, None]")
        for name in sorted(inner):
            item = self.of(frozenset(inner[name]), hint)
            parts.append(
                f"Sequence[{item}]" if name == LIST else f"Applied[{literal([name])}, {item}]"
            )
        return " | ".join(parts) or "None"


def _suffix(terms: ValueKinds) -> str:
    """What sets it apart from the plain register class."""
    outer = sorted({term.within[0] for term in terms if term.within and term.sort == "register"})
    numbers = any(term.sort == "constant" for term in terms)
    return "_imm" * numbers + "".join(f"_{'list' if name == LIST else name}" for name in outer)
