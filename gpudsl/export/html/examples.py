"""A line of each instruction, which the assembler has turned into bytes."""

from __future__ import annotations

import itertools
import random
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from gpudsl.export.html.registers import shape_of
from gpudsl.mc.codec.encoding import codec_of
from gpudsl.mc.codec.forms import FormScope, MachineTables
from gpudsl.mc.codec.opcodes import obstacle_of
from gpudsl.mc.codec.registers import RegisterTable
from gpudsl.mc.codec.state import EMPTY, State, ones
from gpudsl.mc.syntax.expressions import Line
from gpudsl.mc.syntax.matcher import LineMatcher
from gpudsl.mc.syntax.printer import Shown, printer
from gpudsl.model.floats import FORMATS
from gpudsl.model.instructions import Instruction, Operand, Variant
from gpudsl.model.syntax import Assign, Names, Seq, place_of, walk
from gpudsl.model.syntax_queries import with_mnemonic
from gpudsl.model.target import Model
from gpudsl.model.trees import Const, Emit, subtrees
from gpudsl.model.types import constant_bits

_TRIES = 400
"""How many changes of operands are tried for one form."""
_LINES = 64
"""How many lines of one instruction are given to the assembler."""
_RESTARTS = 4
"""How many ways to mend one fault are followed up."""
_CHOICES = 24
"""How many values are tried for one operand."""
_LITERAL = 0x4248
"""It fits 16 bits, and is unlikely to have an inline code."""
_WIDEST = 16
"""Of registers that share a code, those with up to so many parts are kept clear of the others."""


class ExampleLine(NamedTuple):
    text: str
    data: bytes
    """Empty where the instruction has no encoding. The text is then as the selector prints it."""


class Examples:
    def __init__(self, model: Model) -> None:
        self._model = model
        self.machine = cache(lambda features: MachineTables(model, features))
        self._parts = cache(self._parts_of)
        self._emitted: dict[str, Emit] = {}
        for pattern in model.patterns:
            for tree in subtrees(*pattern.results):
                if isinstance(tree, Emit):
                    self._emitted.setdefault(tree.instruction, tree)

    def of(
        self, row: Instruction, variant: Variant, features: frozenset[str]
    ) -> ExampleLine | None:
        """None if no line was found that assembles as this very instruction."""
        machine: MachineTables = self.machine(features)
        scope = machine.scope(variant.form)
        if obstacle_of(self._model, row, variant):
            texts = _FormSearch(scope, self, self._selected_with(row)).texts()
            text = next((with_mnemonic(variant.mnemonic, each) for each in texts), "")
            return ExampleLine(" ".join(text.split()), b"") if text.strip() else None
        matcher = machine.once("examples' matcher", LineMatcher, machine)
        search = machine.once(("examples", variant.form), _FormSearch, scope, self, {})
        for rest in itertools.islice(search.texts(), _LINES):
            text = " ".join(with_mnemonic(variant.mnemonic, rest).split())
            found = matcher.match(Line(machine, text), 0)
            if text and found and found[0].definition is row:
                return ExampleLine(text, found[3])
        return None

    def _selected_with(self, row: Instruction) -> dict[str, int]:
        """Without an encoding, only a pattern knows which immediates make sense."""
        args = self._emitted[row.name].args if row.name in self._emitted else ()
        pairs = zip(row.operands[row.num_defs :], args, strict=False)
        return {name: arg.value for name, arg in pairs if isinstance(arg, Const)}

    def _parts_of(self, name: str) -> frozenset[str]:
        parts = self._model.register_named[name].parts
        return frozenset[str]().union(*map(self._parts, parts)) if parts else frozenset([name])

    def usual(self, table: RegisterTable) -> list[tuple[int, frozenset[str]]]:
        """Codes, each with the registers that it covers: first those of a large file."""
        files: dict[str, list[int]] = {}
        covered: dict[int, frozenset[str]] = {}
        for register, code in table.entries:
            files.setdefault(shape_of(register.asm), []).append(code)
            if len(parts := self._parts(register.name)) <= _WIDEST or code not in covered:
                covered[code] = max(parts, covered.get(code, parts), key=len)
        largest = max(map(len, files.values()))
        shape, first = next(each for each in files.items() if 2 * len(each[1]) >= largest)
        # Some processors want ranges aligned, and an example should suit them too.
        aligned = [code for code in first if code % 2 == 0 or ":" not in shape]
        codes = dict.fromkeys([*aligned[: 4 * _CHOICES], *(each[0] for each in files.values())])
        return [(code, covered[code]) for code in codes]


class _FormSearch:
    """Looks for operands that a form can spell and that obey its rules."""

    def __init__(self, scope: FormScope, examples: Examples, given: Mapping[str, int]) -> None:
        self._scope, self._examples = scope, examples
        self._shown: dict[str, Shown] = {}
        self._choices: dict[str, Sequence[int]] = {}
        self._state: State = scope.defaults
        self._taken: set[str] = set()
        for operand in scope.operands.values():
            if not (operand.tied_to or operand.register or operand.kind == "absent"):
                self._start(operand, given.get(operand.name))
        self._checks = [(part, printer(scope, part)) for part in (*scope.items, *scope.rules)]
        self._found: list[str] = []
        self._more = self._search()

    def texts(self) -> Iterator[str]:
        """The plainest first. Instructions that share the form share the work."""
        for index in itertools.count():
            if index == len(self._found):
                self._found += itertools.islice(self._more, 1)
            if index == len(self._found):
                return
            yield self._found[index]

    def _start(self, operand: Operand, given: int | None) -> None:
        scope, name = self._scope, operand.name
        machine = scope.machine
        table, constants = machine.registers(operand), machine.constants(operand)
        choices: list[int] = []
        if table.entries:
            usual = machine.once(("usual", table.name), self._examples.usual, table)
            free = [each for each in usual if self._taken.isdisjoint(each[1])] or usual
            self._taken |= free[0][1] if operand.default is None else set()
            choices = [code for code, _ in (*free[: _CHOICES // 2], *free[-_CHOICES // 2 :])]
        elif operand.register_class and not constants:
            prefix = machine.model.class_named[operand.register_class].prefix
            self._shown[name] = Shown(f"{prefix}{len(self._shown) + 1}", True)
        elif constants:
            choices = [slot.code for slot in constants.rules.slots]
            choices += [inline.code for inline in constants.rules.inline[:3]]
            if constants.slot and (literal := scope.literal_slot(name)) != scope.slot(name):
                self._state |= _LITERAL << literal.offset & literal.mask
        elif operand.kind in ("symbol", "label") and not scope.form.encoding:
            self._shown[name] = Shown(operand.kind, False)
        else:
            # A 1 shows where a field lies. With no bytes to show, 0 is likelier to make sense.
            choices = [constant_bits(operand.type, 1.0)] if operand.type in FORMATS else []
            choices += [1, 0] if scope.form.encoding else [0, 1]
            choices += [2, 4, 8, 16, *self._named_values(name), 3, 5, 7, 15, 256, -1]
            choices += [bound for bound in (operand.low, operand.high) if bound is not None]
        first = operand.default if given is None else given
        choices = list(dict.fromkeys(choices if first is None else [first, *choices]))
        if choices:
            self._choices[name] = choices
            self._state = self._with(self._state, name, choices[0])

    def _named_values(self, name: str) -> list[int]:
        found = []
        for node in walk(Seq(self._scope.syntax)):
            if [piece.field for piece in place_of(node)] == [name]:
                low = place_of(node)[0].low
                if isinstance(node, Names):
                    found += [each.value << low for each in node.names]
                elif isinstance(node, Assign):
                    found.append(node.value << low)
        return list(dict.fromkeys(found))[:_CHOICES]

    def _with(self, state: State, name: str, value: int) -> State:
        slot = self._scope.slot(name)
        return state & ~slot.mask | (value & ones(slot.bits)) << slot.offset

    def _faults(self, state: State) -> list[list[str]]:
        """For each part that does not fit, the operands that could mend it."""
        scope = self._scope
        found = [
            scope.fields(part) for part, fit in self._checks if fit(state, self._shown) is None
        ]
        if not found and (codec := codec_of(scope)) and codec.encode(state, 0) is None:
            found = [list(self._choices)]
        return [[name for name in names if name in self._choices] for names in found]

    def _mended(self, state: State) -> State | None:
        """By changes of one operand at a time, each of which leaves fewer faults."""
        while faults := self._faults(state := state | EMPTY):
            names = dict.fromkeys(name for each in faults for name in reversed(each))
            tried = (self._with(state, n, value) for n in names for value in self._choices[n])
            better = next((each for each in tried if len(self._faults(each)) < len(faults)), None)
            if better is None:
                return None
            state = better
        return state

    def _search(self) -> Iterator[str]:
        spell = printer(self._scope, Seq(self._scope.syntax))
        seen = set()
        for state in self._states():
            if (text := spell(state, self._shown)) is not None and text not in seen:
                seen.add(text)
                yield text

    def _starts(self) -> Iterator[State]:
        """The usual operands, and then changes that mend one fault though they make another."""
        yield self._state
        for fault in self._faults(self._state):
            changed = (self._with(self._state, n, v) for n in fault for v in self._choices[n])
            mending = (state for state in changed if fault not in self._faults(state))
            yield from itertools.islice(mending, _RESTARTS)

    def _states(self) -> Iterator[State]:
        start = next(filter(None, map(self._mended, self._starts())), None)
        if start is None:
            start = self._state
        else:
            yield start
        changes = [(name, value) for name, values in self._choices.items() for value in values]
        pick = random.Random(0).choice
        single = ([change] for change in reversed(changes))
        several = ([pick(changes) for _ in range(2 + n % 3)] for n in range(_TRIES * bool(changes)))
        for changed in itertools.chain(itertools.islice(single, _TRIES), several):
            state = start
            for name, value in changed:
                state = self._with(state, name, value)
            if not self._faults(state):
                yield state
