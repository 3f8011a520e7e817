"""The names that one processor's builders have: instructions, registers, words and functions."""

from __future__ import annotations

import builtins
import re
from collections import Counter, defaultdict
from collections.abc import Iterable

from gpudsl.builders.registers import Path, RegisterNode, VirtualRegister, paths_of, python_name
from gpudsl.builders.signatures import name_words
from gpudsl.builders.values import called
from gpudsl.mc.codec.forms import MachineTables
from gpudsl.mc.codec.opcodes import Opcode, opcode_of
from gpudsl.model.instructions import Operand
from gpudsl.model.registers import Register, RegisterClass, unmet
from gpudsl.model.syntax_cuts import cuts_at_mnemonic
from gpudsl.model.syntax_queries import flatten, folds_signs, operand_leaves, text_of
from gpudsl.model.target import Model, expect_model

RESERVED = (
    frozenset(
        ("abs", "bool", "float", "gpudsl", "int", "object", "slice", "str", "typing", "overload")
    )
    | {
        "Applied",
        "Final",
        "Inst",
        "Literal",
        "Reg",
        "Sequence",
        "Statement",
        "TypeAlias",
        "TypeVar",
    }
    | {"Iterator", "NumberedReg", "ProgramLabel", "RegRange"}
)
"""What the stubs, and the operands of those who import everything, need as it is."""

_CALL = re.compile(r"([A-Za-z_]\w*)\(", re.ASCII)
_OPERAND = re.compile(r", *([A-Za-z_]\w*)(?=,)", re.ASCII)


class Namespace:
    """Each table is by Python name. Of two things with one name, the later has `_` added."""

    def __init__(self, model: Model, cpu: str | None, features: str | Iterable[str] = "") -> None:
        expect_model(model)
        self.machine = machine = MachineTables(model, model.features_of(cpu, features))
        self.cpu = model.processor(cpu).name
        self.encoded = any(form.encoding for form in model.forms)
        """Without encodings, instructions are only printed, and registers may be virtual."""
        every = (opcode_of(machine, definition) for definition in model.instructions)
        views = (view for main in filter(None, every) for view in (*main.views, main))
        opcodes = list(filter(self._is_offered, views))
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
            or not (self.encoded or register.codes)
            or any(
                not c.requires or not unmet(c.requires, machine.features) for c in register.codes
            )
        )
        stems: dict[str, list[tuple[Path, Register]]] = defaultdict(list)
        for entry in self.paths.values():
            stems[entry[0].stem].append(entry)
        self.registers = {self._fresh(stem): entries for stem, entries in stems.items()}

        empty = [c for c in model.register_classes if not (self.encoded or c.members or c.includes)]
        prefixes = Counter(group.prefix for group in empty)
        self.virtual: dict[str, RegisterClass] = {}
        for group in empty:
            telling = prefixes[group.prefix] == 1 and any(map(str.isalpha, group.prefix))
            self.virtual[self._fresh(group.prefix if telling else group.name)] = group

        calls: dict[str, None] = {}
        words: dict[str, None] = {}
        used = dict.fromkeys(index for form in forms for index in form.syntax)
        leaves = (found for index in used for found in operand_leaves(model.syntaxes[index]))
        for leaf, chosen in dict.fromkeys(leaves):
            text = text_of(leaf) or ""
            words |= dict.fromkeys(_OPERAND.findall(text))
            # A call that is not one of several alternatives is a keyword.
            calls |= dict.fromkeys(_CALL.findall(text) if chosen else ())
            if folds_signs(leaf):
                calls |= dict.fromkeys(called(machine.dialect.negate + machine.dialect.absolute))
        for table in dict.fromkeys(o.constants for o in operands if o.constants is not None):
            slots = model.constants[table].slots
            calls.update((slot.marker, None) for slot in slots if slot.marker)
        self.words = {self._fresh(word): word for word in words}
        """Operands that are a fixed word."""
        self.functions = {self._fresh(w + "_" * hasattr(builtins, w)): w for w in calls}
        """Operands that are written as a call."""

    @property
    def names(self) -> list[str]:
        return [*self.instructions, *self.registers, *self.virtual, *self.words, *self.functions]

    def kinds(self, operand: Operand) -> frozenset[str]:
        """What types can tell of the registers that an operand takes."""

        def find() -> frozenset[str]:
            spelt, classes = self._members(operand)
            files = (name for name, group in self.virtual.items() if group.name in classes)
            return frozenset(self.paths[asm][0].kind for asm in spelt if asm in self.paths).union(
                files
            )

        return self.machine.once(("kinds", operand.register, operand.register_class), find)

    def takes(self, operand: Operand, value: object) -> bool:
        """Whether a value is one of an operand's registers."""
        spelt, classes = self._members(operand)
        if isinstance(value, VirtualRegister):
            return value.register_class in classes
        return isinstance(value, RegisterNode) and repr(value) in spelt

    def _members(self, operand: Operand) -> tuple[set[str], set[str]]:
        """The assembly names of an operand's registers, and the classes that hold them."""

        def find() -> tuple[set[str], set[str]]:
            table, named = self.machine.registers(operand), self.machine.model.class_named
            registers = (
                [r for r, _ in table.entries] if self.encoded or operand.register else table.members
            )
            classes = (
                [operand.register_class] if operand.register_class and not operand.register else []
            )
            for name in classes:
                classes += named[name].includes
            return {register.asm for register in registers}, set(classes)

        return self.machine.once(("members", operand.register, operand.register_class), find)

    def _is_offered(self, opcode: Opcode) -> bool:
        if self.encoded:
            return not opcode.obstacle
        return bool(opcode.mnemonic or self.machine.model.forms[opcode.variant.form].syntax)

    def _fresh(self, text: str) -> str:
        name = python_name(text)
        while name in self._taken:
            name += "_"
        self._taken.add(name)
        return name


def _spelt(opcodes: Iterable[Opcode]) -> dict[str, list[Opcode]]:
    """The opcodes of each mnemonic and alias, in the order in which the assembler tries them."""
    found: dict[str, list[Opcode]] = defaultdict(list)
    for opcode in opcodes:
        model = opcode.machine.model
        syntax = model.forms[opcode.variant.form].syntax
        more = opcode.machine.once(("name", syntax), _name_words, model, syntax)
        for word in dict.fromkeys((opcode.mnemonic, *opcode.variant.aliases)):
            found[" ".join((word, *more)) if word else opcode.definition.name].append(opcode)
    return found


def _name_words(model: Model, syntax: Iterable[int]) -> tuple[str, ...]:
    _, rest = next(cuts_at_mnemonic(list(flatten(model.syntaxes[index] for index in syntax))))
    return name_words(rest)
