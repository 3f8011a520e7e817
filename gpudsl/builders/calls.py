"""From the arguments of a call to an instruction.

Each argument is read by the assembler's own parser for its piece of syntax, and a table for that
piece remembers the fields that each value stores. Nothing remembers a whole instruction.
"""

from __future__ import annotations

import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from gpudsl.builders.registers import Node
from gpudsl.builders.signatures import Parameter, Signature, signatures
from gpudsl.builders.values import spellings
from gpudsl.mc import AssemblyWarning, Inst
from gpudsl.mc.expressions import Line, Miss
from gpudsl.mc.fields import EMPTY, WRITTEN, State, fill
from gpudsl.mc.opcodes import Opcode
from gpudsl.mc.parsing import Check, checks_of, word_parser
from gpudsl.mc.scope import Scope
from gpudsl.mc.symbols import Symbols, Value
from gpudsl.model.syntax import Seq, Syntax

MAX_VALUES = 4096
"""How many values of one operand are remembered."""

Texts: TypeAlias = tuple[str, ...]

_PLAIN = frozenset({Node, int, str})
"""The types whose values are their own keys. Not float or bool, since `1 == 1.0 == True`."""

_RETRY: State = -1
"""In a table: what this value stores must be found out anew, since it warns."""


class Table(dict[object, State | None]):
    """What each value of one parameter stores. A key is a register, an int, or its `Texts`."""

    def __init__(self, scope: Scope, syntax: Syntax) -> None:
        self._machine = scope.machine
        self._parse = word_parser(scope, syntax)

    def read(self, texts: Texts, state: State, misses: list[Miss] | None) -> tuple[State, Line]:
        """`state` and what the first text that parses stores, or else 0. `misses` says why not."""
        lines = [Line(self._machine, text, Symbols(), Value(0)) for text in texts]
        shown = lines[texts[0].startswith("(-")]
        shown.misses = misses
        for line in lines:
            if parsed := self._parse(line, 0, state):
                return parsed[1], line
        return 0, shown

    def __missing__(self, key: object) -> State | None:
        state, line = self.read(texts_of(key), EMPTY, None)
        found = _RETRY if state and line.warnings else state ^ EMPTY if state else None
        if len(self) < MAX_VALUES:
            self[key] = found
        return found


def texts_of(key: object) -> Texts:
    return key if isinstance(key, tuple) else spellings(key)


def table_of(scope: Scope, syntax: Syntax) -> Table:
    return scope.shared("arguments", syntax, Table, scope, syntax)


class Layout(NamedTuple):
    """A signature, for calls with certain keywords."""

    tables: tuple[Table, ...]
    """One for each argument."""
    state: State
    """What is stored before any argument is."""
    defaults: State
    checks: Sequence[Check]
    parameters: tuple[Parameter, ...]
    unwritten: Syntax
    """What gives `state`."""


def layout_of(scope: Scope, signature: Signature, names: tuple[str, ...]) -> Layout | None:
    """None if the signature does not take these keywords, or needs more."""
    keywords = signature.keywords
    if not all(name in keywords for name in names):
        return None
    unwritten: list[Syntax] = [signature.silent]
    for modifier in signature.modifiers:
        given = sum(keyword.name in names for keyword in modifier.keywords)
        if given > 1 and not modifier.several:
            return None
        if not given:
            if modifier.otherwise is None:
                return None
            unwritten.append(modifier.otherwise)
    parameters = (*signature.operands, *(keywords[name] for name in names))
    blank, syntaxes = Seq(tuple(unwritten)), [parameter.syntax for parameter in parameters]
    if (state := table_of(scope, blank)[("",)]) is None:
        return None
    bits, mask = scope.assigned(signature.defaults)
    checks = [
        c
        for node in (blank, *syntaxes)
        for c in scope.shared("checks", node, checks_of, scope, node)
    ]
    tables = tuple(table_of(scope, syntax) for syntax in syntaxes)
    return Layout(tables, state | EMPTY, scope.defaults & ~mask | bits, checks, parameters, blank)


class Refusal(NamedTuple):
    """Why arguments are not those of one layout."""

    reach: int
    """How many arguments it took."""
    line: Line | None
    """With its misses, where an argument was at fault."""
    code: str = ""
    message: str = ""


def settle(
    opcode: Opcode, layout: Layout, keys: Sequence[object]
) -> tuple[bytes, list[str]] | Refusal:
    """The long way: bytes and warnings. A condition that fails is banned, and all is read again."""
    banned, refusal = EMPTY, None
    while True:
        state, line = table_of(opcode.scope, layout.unwritten).read(("",), banned, None)
        warned: list[str] = []
        if not state:
            return refusal or Refusal(0, line)
        for reach, (table, key) in enumerate(zip(layout.tables, keys, strict=True)):
            state, line = table.read(texts_of(key), state, [])
            if not state:
                return refusal or Refusal(reach, line)
            warned += (warning.message for warning in line.warnings)
        state = fill(state, layout.defaults)
        failed = [c for c in layout.checks if state & c.pending and not c.holds(state)]
        if not failed:
            data = opcode.codec.encode(state, opcode.value)
            return (
                (data, warned) if data else Refusal(len(keys), None, *opcode.codec.refusal(state))
            )
        refusal = refusal or Refusal(len(keys), None, "asm-rule", failed[0].message(state))
        banned |= failed[0].banned


class Routes(dict[int | tuple[int | str, ...], list[tuple[Opcode, Layout]]]):
    """The layouts of one mnemonic, by the number of operands and then any keywords."""

    def __init__(self, opcodes: Sequence[Opcode]) -> None:
        self.opcodes = opcodes

    def signatures(self) -> Iterator[tuple[Opcode, Signature]]:
        return ((o, signature) for o in self.opcodes for signature in signatures(o.scope))

    def __missing__(self, key: int | tuple[int | str, ...]) -> list[tuple[Opcode, Layout]]:
        count, *rest = key if isinstance(key, tuple) else (key,)
        names, found = tuple(map(str, rest)), []
        for opcode, signature in self.signatures():
            if len(signature.operands) == count:
                scope = opcode.scope
                place = "layout", scope, id(signature), names
                if layout := scope.machine.once(place, layout_of, scope, signature, names):
                    found.append((opcode, layout))
        if found:
            self[key] = found
        return found

    def given(self, modifiers: Mapping[str, object]) -> dict[str, object]:
        """Without those that are None, or flags that are False. Unknown ones stay, to be named."""
        keywords = self.opcodes[0].machine.once(("keywords", id(self)), self._styles)
        return {
            name: value
            for name, value in modifiers.items()
            if name not in keywords or value is not None and (value is not False or keywords[name])
        }

    def _styles(self) -> dict[str, bool]:
        """For each keyword, whether False is a value of it."""
        keywords = (k for _, signature in self.signatures() for k in signature.keywords.values())
        return {keyword.name: keyword.style == "bit" for keyword in keywords}


Explain: TypeAlias = Callable[[Routes, int, tuple[str, ...], Sequence[object]], Exception]


def builder(routes: Routes, explain: Explain) -> Callable[..., Inst]:
    disagree = routes.opcodes[0].machine.slots.disagree

    def build(*operands: object, **modifiers: object) -> Inst:
        count = len(operands)
        if modifiers:
            for value in modifiers.values():
                if value is False or value is None:
                    modifiers = routes.given(modifiers)
                    break
            candidates = routes[(count, *modifiers)]
            operands += tuple(modifiers.values())
        else:
            candidates = routes[count]
        keys = [value if type(value) in _PLAIN else spellings(value) for value in operands]
        for opcode, layout in candidates:
            tables, state, defaults, checks, _, _ = layout
            for table, key in zip(tables, keys):  # noqa: B905 (`strict` costs a tenth of the time)
                stored = table[key]
                if stored is None or state & stored and stored > 0 and disagree(state, stored):
                    break
                state |= stored
            else:
                codec, sure = opcode.codec, state > 0
                if defaults:
                    state |= defaults & ~(state >> WRITTEN)
                for check in checks:
                    sure = sure and bool(not state & check.pending or check.holds(state))
                data = codec.encode(state, opcode.value) if sure else _retry(opcode, layout, keys)
                if data and (text := codec.text(opcode.mnemonic, codec.word(data))) is not None:
                    return Inst(opcode, data, text or opcode.definition.name)
        raise explain(routes, count, tuple(modifiers), keys)

    return build


def _retry(opcode: Opcode, layout: Layout, keys: Sequence[object]) -> bytes | None:
    if isinstance(found := settle(opcode, layout, keys), Refusal):
        return None
    for message in found[1]:
        warnings.warn(f"{opcode.mnemonic}: {message}", AssemblyWarning, stacklevel=3)
    return found[0]
