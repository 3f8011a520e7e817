"""The names that one processor's builders have: instructions, registers, words and functions."""

from __future__ import annotations

import builtins
import re
from collections import defaultdict
from collections.abc import Iterable

from gpudsl.builders.registers import Path, paths_of, python_name
from gpudsl.builders.signatures import leading_words
from gpudsl.mc.opcodes import Opcode, opcode_of
from gpudsl.mc.scope import Machine, flatten
from gpudsl.model.registers import Register, unmet
from gpudsl.model.syntax import Constant, Group, OneOf, Seq, Syntax, Text

RESERVED = frozenset(
    ("abs", "bool", "float", "gpudsl", "int", "object", "slice", "str", "typing", "overload")
) | {"Applied", "Final", "Inst", "Literal", "Reg", "Sequence", "TypeAlias", "TypeVar"}
"""What the stubs, and the operands of those who import everything, need as it is."""

_CALL = re.compile(r"([A-Za-z_]\w*)\(", re.ASCII)
_OPERAND = re.compile(r", *([A-Za-z_]\w*)(?=,)", re.ASCII)


class Namespace:
    """Each table is by Python name. Of two things with one name, the later has `_` added."""

    def __init__(self, machine: Machine, cpu: str) -> None:
        self.machine, self.cpu = machine, cpu
        model = machine.model
        every = (opcode_of(machine, definition) for definition in model.instructions)
        opcodes = [opcode for opcode in every if opcode and not opcode.obstacle]
        forms = [model.forms[index] for index in dict.fromkeys(o.variant.form for o in opcodes)]
        lists = dict.fromkeys(form.operand_info for form in forms)
        operands = [operand for index in lists for operand in model.operand_lists[index]]
        self._taken = set(RESERVED)

        self.instructions = {self._fresh(word): same for word, same in _spelt(opcodes).items()}

        fixed = {operand.register for operand in operands}
        self.paths = paths_of(
            register
            for register in model.registers
            if register.name in fixed
            or any(
                not c.requires or not unmet(c.requires, machine.features) for c in register.codes
            )
        )
        stems: dict[str, list[tuple[Path, Register]]] = defaultdict(list)
        for entry in self.paths.values():
            stems[entry[0].stem].append(entry)
        self.registers = {self._fresh(stem): entries for stem, entries in stems.items()}

        self._calls: dict[str, None] = {}
        self._words: dict[str, None] = {}
        self._seen: set[tuple[Syntax, bool]] = set()
        for index in dict.fromkeys(index for form in forms for index in form.syntax):
            self._gather(model.syntaxes[index], False)
        for table in dict.fromkeys(o.constants for o in operands if o.constants is not None):
            if (slot := model.constants[table].literal) and slot.marker:
                self._calls[slot.marker] = None
        self.words = {self._fresh(word): word for word in self._words}
        """Operands that are a fixed word."""
        self.functions = {self._fresh(w + "_" * hasattr(builtins, w)): w for w in self._calls}
        """Operands that are written as a call."""

    @property
    def names(self) -> list[str]:
        return [*self.instructions, *self.registers, *self.words, *self.functions]

    def _fresh(self, text: str) -> str:
        name = python_name(text)
        while name in self._taken:
            name += "_"
        self._taken.add(name)
        return name

    def _gather(self, node: Syntax, chosen: bool) -> None:
        """`chosen`: it is one of several alternatives. Any other call is a keyword."""
        if (node, chosen) in self._seen:
            return
        self._seen.add((node, chosen))
        match node:
            case Text(text):
                self._words |= dict.fromkeys(_OPERAND.findall(text))
                self._calls |= dict.fromkeys(_CALL.findall(text) if chosen else ())
            case Constant(folds=True):
                self._calls |= {"neg": None, "abs": None}
            case Seq() | OneOf():
                for item in node.items:
                    self._gather(item, chosen or isinstance(node, OneOf))
            case Group():
                for item in node.items:
                    for choice in item.items if isinstance(item, OneOf) else (item,):
                        for part in list(flatten([choice]))[1:]:
                            self._gather(part, False)


def _spelt(opcodes: Iterable[Opcode]) -> dict[str, list[Opcode]]:
    """The opcodes of each mnemonic and alias, in the order in which the assembler tries them."""
    found: dict[str, list[Opcode]] = defaultdict(list)
    for opcode in opcodes:
        model = opcode.machine.model
        syntax = model.forms[opcode.variant.form].syntax
        more = leading_words(model.syntaxes[syntax[0]]) if syntax else ()
        for word in dict.fromkeys((opcode.mnemonic, *opcode.variant.aliases)):
            found[" ".join((word or opcode.definition.name, *more))].append(opcode)
    return found
