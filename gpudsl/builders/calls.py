"""From the arguments of a call to an instruction.

Each argument is read by the assembler's own parser for its piece of syntax, and a table for that
piece remembers the fields that each value stores. Nothing remembers a whole instruction.
"""

from __future__ import annotations

import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from gpudsl.builders.labels import ProgramLabel, Unplaced, branch_to
from gpudsl.builders.registers import RegisterNode, Signed
from gpudsl.builders.signatures import CallParameter, CallSignature, signatures
from gpudsl.builders.values import spellings
from gpudsl.diagnostics import error
from gpudsl.mc import Inst
from gpudsl.mc.codec.encoding import Memo
from gpudsl.mc.codec.forms import FormScope
from gpudsl.mc.codec.opcodes import Opcode
from gpudsl.mc.codec.state import EMPTY, State, compile_function
from gpudsl.mc.syntax.branches import speller_at
from gpudsl.mc.syntax.completion import Completion
from gpudsl.mc.syntax.expressions import Line
from gpudsl.mc.syntax.parser import Check, checks_of, piece_parser
from gpudsl.model.syntax import Seq, Syntax
from gpudsl.model.syntax_queries import numbers_in

Texts: TypeAlias = tuple[str, ...]
Shape: TypeAlias = int | tuple[int | str, ...]
"""The number of a call's operands, and then any keywords."""

_PLAIN = frozenset({int, str})
"""The types whose values are their own keys. Not float or bool, since `1 == 1.0 == True`."""
_KEPT = frozenset({RegisterNode, Signed})
"""The commonest operands, whose `Texts` are at hand."""

_RETRY: State = -1
"""In place of a state: an argument warns, or disagrees with another, so `settle` must decide."""


def texts_of(key: object) -> Texts:
    return key if isinstance(key, tuple) else spellings(key)


def read_argument(
    scope: FormScope, syntax: Syntax, texts: Texts, state: State
) -> tuple[State, Line]:
    """`state` and what the first text that parses stores; or else 0, and a line that says why."""
    lines = [Line(scope.machine, text) for text in texts]
    shown = lines[texts[0].startswith("(-")]
    shown.misses = []
    for line in lines:
        if parsed := piece_parser(scope, syntax)(line, 0, state):
            return parsed[1], line
    return 0, shown


def _table(scope: FormScope, syntax: Syntax) -> Memo[object, State | None]:
    """What each value of one parameter stores. A key is an int, a word, or `Texts`."""
    parse = piece_parser(scope, syntax)

    def stored(key: object) -> State | None:
        for text in texts_of(key):
            line = Line(scope.machine, text)
            if parsed := parse(line, 0, EMPTY):
                return _RETRY if line.warnings else parsed[1] ^ EMPTY
        return None

    return scope.machine.once(("arguments", parse), Memo, stored)


class CallLayout(NamedTuple):
    """A signature, for calls with certain keywords."""

    state: State
    """What is stored before any argument is."""
    completion: Completion
    parameters: tuple[CallParameter, ...]
    unwritten: Syntax
    """What gives `state`."""


def layout_of(
    scope: FormScope, signature: CallSignature, names: tuple[str, ...]
) -> CallLayout | None:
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
    blank = Seq(tuple(unwritten))
    if (state := _table(scope, blank)[("",)]) is None:
        return None
    nodes = (blank, *(parameter.syntax for parameter in parameters))
    checks = [check for node in nodes for check in checks_of(scope, node)]
    completion = Completion(scope.defaults_with(signature.defaults), checks)
    return CallLayout(state | EMPTY, completion, parameters, blank)


class CallRefusal(NamedTuple):
    """Why arguments are not those of one layout."""

    reach: int
    """How many arguments it took."""
    line: Line | None
    """With its misses, where an argument was at fault."""
    code: str = ""
    message: str = ""


def settle(
    opcode: Opcode, layout: CallLayout, keys: Sequence[object]
) -> tuple[bytes, list[str]] | CallRefusal:
    """The long way: bytes and warnings, or the first reason why there are none."""
    refusals: list[CallRefusal] = []
    warned: list[str] = []

    def read(state: State) -> State:
        warned.clear()
        if not (state := read_argument(opcode.scope, layout.unwritten, ("",), state)[0]):
            return 0
        for reach, (parameter, key) in enumerate(zip(layout.parameters, keys, strict=True)):
            state, line = read_argument(opcode.scope, parameter.syntax, texts_of(key), state)
            if not state:
                refusals.append(CallRefusal(reach, line))
                break
            warned.extend(warning.message for warning in line.warnings)
        return state

    def blame(check: Check, state: State) -> None:
        refusals.append(CallRefusal(len(keys), None, "asm-rule", check.message(state)))

    if not (state := layout.completion.settle(read, blame)):
        return refusals[0]
    if data := opcode.codec.encode(state, opcode.value):
        return data, warned
    return CallRefusal(len(keys), None, *opcode.codec.refusal(state)[:2])


class Routes(dict[Shape, list[tuple[Opcode, CallLayout]]]):
    """The layouts of one mnemonic, for each shape of call."""

    def __init__(self, opcodes: Sequence[Opcode]) -> None:
        self.opcodes = opcodes

    def signatures(self) -> Iterator[tuple[Opcode, CallSignature]]:
        return ((o, signature) for o in self.opcodes for signature in signatures(o.scope))

    def __missing__(self, key: Shape) -> list[tuple[Opcode, CallLayout]]:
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
    makers: dict[Shape, Callable[..., Inst | None]] = {}

    def build(*operands: object, **modifiers: object) -> Inst:
        shape: Shape = len(operands)
        if modifiers:
            for value in modifiers.values():
                if value is False or value is None:
                    modifiers = routes.given(modifiers)
                    break
            shape = (len(operands), *modifiers)
            operands = (*operands, *modifiers.values())
        if not (make := makers.get(shape)) and routes[shape]:
            make = makers[shape] = _maker(routes[shape], len(operands))
        try:
            if make and (inst := make(*operands)):
                return inst
            count, keys = len(operands) - len(modifiers), list(map(spellings, operands))
        except Unplaced:
            return branch(operands, tuple(modifiers))
        raise explain(routes, count, tuple(modifiers), keys)

    def branch(values: Sequence[object], keywords: tuple[str, ...]) -> Inst:
        """It is built with a distance of 0, to see that its other operands are right."""
        labels = [n for n, value in enumerate(values) if isinstance(value, ProgramLabel)]
        count = len(values) - len(keywords)
        layouts = routes[(count, *keywords) if keywords else count]
        distances = {n for _, layout in layouts for n in _distances(layout)}
        if len(labels) != 1 or layouts and labels[0] not in distances:
            raise error("asm-operand", f"{build.__name__} takes no label here")
        label = values[labels[0]]
        assert isinstance(label, ProgramLabel)
        values = [0 if value is label else value for value in values]
        named = dict(zip(keywords, values[count:], strict=True))
        return branch_to(label, build(*values[:count], **named))

    return build


def _distances(layout: CallLayout) -> Iterator[int]:
    """Which of its parameters are a branch's distance."""
    for index, parameter in enumerate(layout.parameters):
        if any(number.pc_relative for number in numbers_in(parameter.syntax)):
            yield index


def _maker(
    candidates: Sequence[tuple[Opcode, CallLayout]], count: int
) -> Callable[..., Inst | None]:
    """A function of `count` arguments that tries each layout in turn, with its loops laid flat."""
    disagree = candidates[0][0].machine.slots.disagree
    known: dict[str, object] = {"Inst": Inst, "plain": _PLAIN, "kept": _KEPT, "spell": spellings}
    known |= {"disagree": disagree, "retry": _retry}
    arguments = [f"a{index}" for index in range(count)]
    body = [
        f"{a} = {a}._texts if type({a}) in kept else {a} if type({a}) in plain else spell({a})"
        for a in arguments
    ]
    for n, (opcode, layout) in enumerate(candidates):
        codec = opcode.codec
        parts = {
            "opcode": opcode, "layout": layout, "state": layout.state, "value": opcode.value,
            "encode": layout.completion.encoder(codec), "word": codec.word, "plain": opcode.plain,
            "text": speller_at(opcode.plain, 0), "mnemonic": opcode.plain.mnemonic,
            "name": opcode.definition.name,
        }  # fmt: skip
        known |= {f"{name}{n}": part for name, part in parts.items()}
        for a, parameter in zip(arguments, layout.parameters, strict=True):
            known[f"table{n}_{a}"] = _table(opcode.scope, parameter.syntax)
        # A loop that runs once, so that a misfit can leave it.
        body += ["for _ in (0,):", f" s = state{n}"]
        for a in arguments:
            body += [
                f" x = table{n}_{a}[{a}]",
                " if x is None: break",
                f" s |= {_RETRY:d} if s & x and disagree(s, x) else x",
            ]
        unsure = "not data" if layout.completion.checks else "s < 0"
        body += [
            f" data = s > 0 and encode{n}(s, value{n})",
            f" if {unsure}: data = retry(opcode{n}, layout{n}, [{', '.join(arguments)}])",
            f" if data and (text := text{n}(mnemonic{n}, word{n}(data))) is not None:",
            f"  return Inst(plain{n}, data, text or name{n})",
        ]
    lines = (f"def make({', '.join(arguments)}):", *(f" {line}" for line in body), " return None")
    make: Callable[..., Inst | None] = compile_function(", ".join(known), *lines, "return make")(
        *known.values()
    )
    return make


def _retry(opcode: Opcode, layout: CallLayout, keys: Sequence[object]) -> bytes | None:
    if isinstance(found := settle(opcode, layout, keys), CallRefusal):
        return None
    for message in found[1]:
        from gpudsl.mc import AssemblyWarning  # which brings the whole assembler

        warnings.warn(f"{opcode.mnemonic}: {message}", AssemblyWarning, stacklevel=4)
    return found[0]
