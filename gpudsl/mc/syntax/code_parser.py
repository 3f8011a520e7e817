"""Parsing instructions whose registers are virtual: the reverse of `Printer`.

The syntax is read by the assembler's parser. Only the operands are not, since their names are
declared by the program, and no field has a code for them.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TypeAlias

from gpudsl.mc.codec.constants import Unfit, round_float
from gpudsl.mc.codec.forms import FormScope, MachineTables
from gpudsl.mc.codec.opcodes import Opcode
from gpudsl.mc.codec.state import FieldSlot, State, merge, ones
from gpudsl.mc.syntax.explain import Explainer
from gpudsl.mc.syntax.expressions import Line, Miss
from gpudsl.mc.syntax.leaf_parsers import CONFLICT, Parse, Parsed, number_parser
from gpudsl.mc.syntax.matcher import LineMatcher, form_parser
from gpudsl.mc.syntax.symbols import Fault
from gpudsl.model.floats import FORMATS
from gpudsl.model.instructions import Operand
from gpudsl.model.machine import MachineInstruction, MachineOperand, Symbol, Virtual
from gpudsl.model.syntax import Number, RegisterName, Syntax
from gpudsl.model.target import Model
from gpudsl.model.trees import Const, Physical
from gpudsl.model.types import width

Written: TypeAlias = Virtual | Symbol | Const | int | float
"""An operand as a statement has it. A `Const` is a number whose type is written too."""

_INDEX_BITS = 16
_OTHER_CLASS, _OTHER_KIND = 1, 4


class OperandReader:
    """Reads a program's own names, and says which operands they may be.

    A subclass gives `read`, and may widen or narrow `fit`.
    """

    def read(self, text: str, at: int) -> tuple[int, Written] | None:
        """The end and the value of what stands at `at`. None leaves it to be read as a number."""
        return None

    def fit(self, operand: Operand, written: Written) -> tuple[int, MachineOperand] | None:
        """A cost, which is 0 for just what the operand is declared as, and its value; or None.

        A register of another class fits if it is as wide. A number or a symbol may stand for a
        register that is read.
        """
        is_register, bits = operand.kind == "register", width(operand.type)
        if isinstance(written, Virtual):
            cost = _OTHER_CLASS * (written.register_class != operand.register_class)
            return (cost, written) if is_register and width(written.type) == bits else None
        if isinstance(written, Symbol):
            named = operand.kind in ("symbol", "label")
            return (_OTHER_KIND * is_register, written) if named or is_register else None
        number = _bits_of(written, operand.type)
        if number is None or operand.kind in ("symbol", "label"):
            return None
        other = isinstance(written, Const) and written.type != operand.type
        return _OTHER_KIND * is_register + _OTHER_CLASS * other, Const(operand.type, number)


def _bits_of(number: Const | float, type_name: str) -> int | None:
    """A float is rounded to the type, or else to the float type that is as wide."""
    bits = width(type_name)
    if isinstance(number, int):
        return number & ones(bits) if -(1 << bits - 1) <= number < 1 << bits else None
    if isinstance(number, Const):
        if width(number.type) == bits:
            return number.value
        if number.type not in FORMATS or type_name not in FORMATS:
            return None
        number = FORMATS[number.type].value(number.value)
    real = type_name if type_name in FORMATS else f"f{bits}"
    try:
        return round_float(real, number) if real in FORMATS else None
    except Unfit:
        return None


class _CodeLine(Line):
    def __init__(self, machine: MachineTables, text: str, reader: OperandReader) -> None:
        super().__init__(machine, text)
        self.reader = reader
        self.fitted: list[tuple[int, MachineOperand]] = []
        """What any candidate took an operand for. A state holds indexes into it, from 1."""
        self._written: dict[int, tuple[int, Written] | None] = {}

    def written(self, at: int) -> tuple[int, Written] | None:
        if at not in self._written:
            found = self.reader.read(self.text, at)
            if found is None and (number := self.number(at)) and isinstance(number[1], int | float):
                found = number[0], number[1]
            self._written[at] = found
        return self._written[at]


def _index_slot(scope: FormScope, name: str) -> FieldSlot:
    return scope.machine.slots[("operand", name), _INDEX_BITS]


def _operand_parser(scope: FormScope, node: Syntax, glued: bool) -> Parse | None:
    """Of a register, a symbol, a label, or a number that is a whole operand."""
    plain: Parse | None = None
    allowed = range(node.low, node.high + 1) if isinstance(node, Number) else range(0)
    if isinstance(node, RegisterName):
        operand = scope.operands[node.operand]
    elif (
        isinstance(node, Number) and len(node.place) == 1 and node.place[0].field in scope.operands
    ):
        operand = scope.operands[node.place[0].field]
        plain = number_parser(scope, node, glued) if operand.kind == "immediate" else None
        if plain and (node.place[0].width < width(operand.type) or node.scale != 1 or node.bias):
            return None
    else:
        return None
    if operand.register:
        return None
    slot, field = _index_slot(scope, operand.name), scope.slot(operand.name)
    wanted = f"a {operand.kind}"
    if operand.kind == "register":
        wanted += f" of {width(operand.type)} bit{'s' * (operand.type != 'i1')}"

    def parse(line: Line, at: int, state: State) -> Parsed:
        assert isinstance(line, _CodeLine)
        found = line.written(line.skip(at))
        if plain and not (found and isinstance(found[1], Const | float)):
            # An integer that the reader spells in its own way must still be in range.
            parsed, own = plain(line, at, state), found and found[1]
            if parsed or not (isinstance(own, int) and own in allowed):
                return parsed
        fitted = found and line.reader.fit(operand, found[1])
        if not found or not fitted or len(line.fitted) >= ones(_INDEX_BITS):
            line.expected(at, wanted if not plain else "a number of its type")
            return None
        if slot.read(state) and line.fitted[slot.read(state) - 1][1] == fitted[1]:
            return found[0], state
        line.fitted.append(fitted)
        state = merge(state, len(line.fitted) << slot.offset, slot.mask)
        if state and plain and isinstance(fitted[1], Const):  # rules may read it
            state = merge(state, fitted[1].value << field.offset & field.mask, field.mask)
        if not state:
            line.refuse(at, found[0], "asm-operand", CONFLICT)
        return (found[0], state) if state else None

    return parse


class CodeParser:
    """Parses statements to `MachineInstruction`s. The target needs no dialect and no encodings."""

    def __init__(self, model: Model, features: Iterable[str], cpu: str = "this processor") -> None:
        self._machine = machine = MachineTables(model, frozenset(features))
        machine.leaf_parser = _operand_parser
        self._matcher = LineMatcher(machine)
        self._explainer = Explainer(self._matcher, cpu)
        self._starting: dict[str, list[tuple[Opcode, int]]] = {}

    def parse(self, text: str, reader: OperandReader) -> MachineInstruction | None:
        """The instruction that fits the operands at least cost, and of those the first.

        `text` is one statement, with spaces for all its white space.
        """
        line, best = _CodeLine(self._machine, text, reader), None
        for opcode, end in self._candidates(text):
            line.fitted.clear()
            if (state := self._attempt(opcode, line, end)) and (
                found := self._instruction(opcode, line, state)
            ):
                if not found[0]:
                    return found[1]
                best = found if best is None or found[0] < best[0] else best
        return best and best[1]

    def knows(self, word: str) -> bool:
        """Whether the text of some instruction of this processor starts with the whole word."""
        return bool(self._candidates(word))

    def explain(self, text: str, reader: OperandReader) -> Fault:
        """Why `parse` gives None."""
        line, word = _CodeLine(self._machine, text, reader), text.partition(" ")[0].rstrip(";")
        misses: list[Miss] = []
        line.misses = misses
        for opcode, end in self._candidates(text):
            if (state := self._attempt(opcode, line, end)) and not self._instruction(
                opcode, line, state
            ):
                return Fault(
                    "asm-operand", f"the result of `{word}` must be a register", len(word) + 1
                )
        if misses:
            return self._explainer.summarise(line, misses, word)
        if word.lower() in self._matcher.everywhere and not self._matcher.spelt(word.lower()):
            return self._explainer.explain(Line(self._machine, word), 0, thorough=False)
        return Fault("asm-mnemonic", f"there is no instruction `{word[:80]}`", 0, len(word))

    def _candidates(self, text: str) -> list[tuple[Opcode, int]]:
        """Those that can read the first word, whose keywords may be operands."""
        word = Line(self._machine, text).word(0) and text.partition(" ")[0].rstrip(";")
        if word not in self._starting:
            self._starting[word] = list(self._reading(word))
        return self._starting[word]

    def _reading(self, word: str) -> Iterator[tuple[Opcode, int]]:
        line = _CodeLine(self._machine, f"{word} ", OperandReader())
        for opcode, end in self._matcher.named_at(line.text, 0):
            if bool(word) != bool(opcode.mnemonic):
                continue
            line.misses = []
            whole = form_parser(opcode.scope).parse(line, end)
            if whole or end == len(word) or any(_passes(miss, word) for miss in line.misses):
                yield opcode, end

    def _attempt(self, opcode: Opcode, line: _CodeLine, at: int) -> State:
        scope, line.mnemonics = opcode.scope, opcode.spellings
        state = form_parser(scope).parse(line, at)
        for rule in scope.rules if state else ():
            if not scope.function(rule.condition)(state):
                line.blame(at, len(line.text) - 1, "asm-rule", rule.message)
                return 0
        return state

    def _instruction(
        self, opcode: Opcode, line: _CodeLine, state: State
    ) -> tuple[int, MachineInstruction] | None:
        """With its cost. None where a result is no register."""
        scope, total = opcode.scope, 0
        values: dict[str, MachineOperand] = {}
        for name, operand in scope.operands.items():
            if operand.tied_to:
                values[name] = values[operand.tied_to]
            elif operand.register:
                values[name] = Physical(operand.register, operand.type)
            elif index := _index_slot(scope, name).read(state):
                cost, values[name] = line.fitted[index - 1]
                total += cost
            else:
                values[name] = Const(operand.type, _immediate(operand, scope.slot(name), state))
        operands = tuple(values.values())
        if any(isinstance(o, Const | Symbol) for o in operands[: opcode.definition.num_defs]):
            return None
        return total, MachineInstruction(opcode.definition.name, operands)


def _passes(miss: Miss, word: str) -> bool:
    """Whether a parse of the word alone failed only for what should follow it.

    A piece of text may hold both the end of the word and the start of the operands.
    """
    rest = word[miss.start :]
    return miss.reach >= len(word) or miss.text.startswith((f"`{rest} ", f"`{rest};", f"`{rest}\t"))


def _immediate(operand: Operand, slot: FieldSlot, state: State) -> int:
    """A field, which may be narrower than its type, as that type's bits."""
    value = slot.read(state)
    if (operand.low or 0) < 0 and value >> slot.bits - 1:
        value -= 1 << slot.bits
    return value & ones(width(operand.type))
