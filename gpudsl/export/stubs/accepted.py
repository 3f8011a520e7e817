"""Which Python values a piece of syntax takes, as far as types can tell."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple, TypeAlias

from gpudsl.builders.names import Namespace
from gpudsl.builders.signatures import CallParameter
from gpudsl.builders.statements import is_float, is_symbol, slots_of
from gpudsl.builders.values import ABSOLUTE, NEGATED, called
from gpudsl.mc.codec.forms import FormScope
from gpudsl.model import syntax
from gpudsl.model.instructions import Operand
from gpudsl.model.syntax import Syntax

MAX_PATHS = 2048
"""Through the syntax of one parameter. One that has more takes any string besides."""

LIST = "[]"


class ValueKind(NamedTuple):
    """One type of value."""

    sort: str
    """`int`, `float`, `bool`, `str`, `label`, or
    what `text` is: `register`, `word`, `number`, `call`."""
    text: str = ""
    within: tuple[str, ...] = ()
    """The modifiers that are applied to it, or `LIST`, outermost first."""


ValueKinds: TypeAlias = frozenset[ValueKind]
Atom: TypeAlias = str | ValueKinds
"""A token of punctuation or a word, or a value."""

_TOKEN = re.compile(r"[\w.$]+|\S")
_INTEGER = re.compile(r"(-?[1-9][0-9]{0,17}|0)|\((-[1-9][0-9]{0,17})\)")
_FLOAT = re.compile(r"-?[0-9]+\.[0-9]+")
_STRING = frozenset({ValueKind("str")})


class RegisterKinds:
    """The registers that an operand takes on any of some processors."""

    def __init__(self, spaces: Iterable[Namespace], operands: Iterable[Operand]) -> None:
        samples = {(each.register, each.register_class): each for each in operands}
        samples.pop((None, None), None)
        self._kinds: dict[tuple[str | None, str | None], set[str]] = defaultdict(set)
        for space in spaces:
            for key, operand in samples.items():
                self._kinds[key] |= space.kinds(operand)

    def of(self, operand: Operand) -> set[str]:
        return self._kinds[operand.register, operand.register_class]


class Accepted:
    def __init__(self, space: Namespace, anywhere: RegisterKinds) -> None:
        self._space, self._anywhere = space, anywhere
        self._kinds = {path.kind for path, _ in space.paths.values()}
        self._functions = set(space.functions.values())
        dialect = space.machine.dialect
        ways = {NEGATED: dialect.negate, ABSOLUTE: dialect.absolute}
        self.signs = {name: sign for sign in ways for name in called(ways[sign])}
        """What each of the dialect's functions does to a sign."""
        self._marks = [
            (sign, tuple(_TOKEN.findall(way[0])), tuple(_TOKEN.findall(way[1])))
            for sign in ways
            for way in ways[sign]
            if way[0].strip() and not called((way,))
        ]
        self.modifiers: set[str] = set()
        """The functions that are applied to a register or a constant."""
        self.calls: dict[str, dict[int, list[set[ValueKind]]]] = defaultdict(dict)
        """For each other function and number of arguments, what each argument takes."""

    def terms(self, scope: FormScope, parameter: CallParameter) -> ValueKinds:
        if parameter.style != "value":
            return frozenset({ValueKind("bool")})
        number = None if self._space.encoded else slots_of(scope, parameter.syntax)[1]
        if number and (is_symbol(number) or is_float(number)):
            return _STRING if is_symbol(number) else frozenset({ValueKind("float")})
        return scope.shared("terms", parameter.syntax, self._of_syntax, scope, parameter.syntax)

    def _of_syntax(self, scope: FormScope, node: Syntax) -> ValueKinds:
        paths = list(islice(self._paths(scope, (node,)), MAX_PATHS))
        found = frozenset().union(*map(self._of_path, paths))
        if (
            ValueKind("number", "1") in found
            and len(found) <= 2
            and ValueKind("number", "0") in found
        ):
            found |= {ValueKind("bool")}
        return found | _STRING if len(paths) == MAX_PATHS or not found else found

    def _paths(self, scope: FormScope, items: Sequence[Syntax]) -> Iterator[tuple[Atom, ...]]:
        if not items:
            yield ()
            return
        for head in dict.fromkeys(islice(self._ways(scope, items[0]), MAX_PATHS)):
            for tail in self._paths(scope, items[1:]):
                yield head + tail

    def _ways(self, scope: FormScope, node: Syntax) -> Iterator[tuple[Atom, ...]]:
        match node:
            case syntax.Text(text):
                yield tuple(_TOKEN.findall(text))
            case syntax.Number():
                sorts = ["float" if node.float_type or node.decimal else "int"]
                sorts += ["label"] * bool(node.pc_relative)
                yield (frozenset(map(ValueKind, sorts)),)
            case syntax.Names():
                texts = [name.text.strip() for name in node.names]
                loose = [text for text in texts if text in ("", "-", "|") or "," in text]
                yield from (tuple(_TOKEN.findall(text)) for text in loose)
                if words := frozenset(_word(text) for text in texts if text not in loose):
                    yield (words,)
            case syntax.RegisterName(operand):
                yield (self._registers(scope.operands[operand]),)
            case syntax.Constant():
                yield (self._constants(scope, node),)
            case syntax.Seq():
                yield from self._paths(scope, node.items)
            case syntax.OneOf():
                for item in node.items:
                    yield from self._ways(scope, item)
            case syntax.Group():
                member = self._of_syntax(scope, syntax.OneOf(node.items))
                for count in range(node.nonempty, len(node.items) + 1):
                    yield (member, node.separator.strip()) * (count - 1) + (member,) * (count > 0)
            case _:
                yield ()

    def _registers(self, operand: Operand) -> ValueKinds:
        """Its own, and those that it takes elsewhere and that this processor has no names for.

        Those let no mistake of this module's through, and processors that differ in a special
        register then share their functions.
        """
        if kinds := self._space.kinds(operand):
            kinds |= self._anywhere.of(operand) - self._kinds
        return frozenset(ValueKind("register", kind) for kind in kinds)

    def _constants(self, scope: FormScope, node: syntax.Constant) -> ValueKinds:
        if not (table := scope.machine.constants(scope.operands[node.operand])):
            return frozenset()
        found = frozenset({ValueKind("constant", "float" if table.rules.float_type else "int")})
        if table.slot and table.slot.marker:
            found |= self._applied(table.slot.marker, found)
        for sign in (ABSOLUTE, NEGATED) if node.folds else ():
            found |= _inside(sign, found)
        words = (inline.text for inline in table.rules.inline if inline.text.isidentifier())
        return found.union(map(_word, words))

    def _applied(self, name: str, terms: ValueKinds) -> ValueKinds:
        self.modifiers.add(name)
        return _inside(self.signs.get(name, name), terms)

    def _of_path(self, path: tuple[Atom, ...]) -> ValueKinds:
        match path:
            case ():
                return frozenset()
            case (frozenset() as terms,):
                return terms
            case (frozenset() as registers, frozenset() as parts) if self._parts(registers, parts):
                return self._parts(registers, parts)
            case (*tokens,) if all(isinstance(token, str) and token != "," for token in tokens):
                return frozenset({_word("".join(map(str, tokens)))})
            case _ if (marked := self._marked(path)) is not None:
                return marked
            case ("[", *rest, "]"):
                inner = frozenset().union(*self._arguments(rest))
                return _STRING if inner == _STRING else _inside(LIST, inner)
            case (str(name), "(", *rest, ")") if name in self._functions:
                return self._call(name, self._arguments(rest))
        if len(items := self._arguments(path, alone=False)) > 1:
            return _inside(LIST, frozenset().union(*items))
        return _STRING

    def _marked(self, path: tuple[Atom, ...]) -> ValueKinds | None:
        """What stands between the dialect's marks for a sign, if the path has those."""
        for sign, before, after in self._marks:
            end = len(path) - len(after)
            if (path[: len(before)], path[end:]) == (before, after):
                inner = self._of_path(path[len(before) : end])
                # A bare prefix on a number is part of the number.
                signed = frozenset(t for t in inner if after or t.within or t.sort == "register")
                return _inside(sign, signed) | (inner - signed) & _STRING
        return None

    def _parts(self, registers: ValueKinds, suffixes: ValueKinds) -> ValueKinds:
        """The registers whose names are those of others with a suffix."""
        kinds = {r.text + s.text for r in registers if r.sort == "register" for s in suffixes}
        return frozenset(ValueKind("register", kind) for kind in kinds & self._kinds)

    def _arguments(self, path: Sequence[Atom], alone: bool = True) -> list[ValueKinds]:
        """What stands between the commas. Without `alone`, nothing if there are none."""
        parts: list[list[Atom]] = [[]]
        depth = 0
        for atom in path:
            depth += (atom in ("(", "[", "{")) - (atom in (")", "]", "}"))
            if atom == "," and not depth:
                parts.append([])
            else:
                parts[-1].append(atom)
        if not path or len(parts) == 1 and not alone:
            return []
        return [self._of_path(tuple(part)) for part in parts]

    def _call(self, name: str, arguments: Sequence[ValueKinds]) -> ValueKinds:
        sorts = {term.sort for terms in arguments for term in terms}
        if len(arguments) == 1 and (name in self.signs or sorts & {"register", "constant"}):
            return self._applied(name, arguments[0])
        known = self.calls[name].setdefault(len(arguments), [set() for _ in arguments])
        for terms, more in zip(known, arguments, strict=True):
            terms |= more
        return frozenset({ValueKind("call", name)})


def _inside(name: str, terms: ValueKinds) -> ValueKinds:
    return frozenset(term._replace(within=(name, *term.within)) for term in terms)


def _word(text: str) -> ValueKind:
    if found := _INTEGER.fullmatch(text):
        return ValueKind("number", found[1] or found[2])
    return ValueKind("float") if _FLOAT.fullmatch(text) else ValueKind("word", text)
