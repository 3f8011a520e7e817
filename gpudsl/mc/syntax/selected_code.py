"""Printing selected code, whose registers may be virtual, through the target's own syntax."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TypeAlias

from gpudsl.diagnostics import error
from gpudsl.mc.codec.constants import Unfit
from gpudsl.mc.codec.forms import FormScope, MachineTables
from gpudsl.mc.codec.state import ones
from gpudsl.mc.syntax.printer import Shown, printer
from gpudsl.model.instructions import Operand, Variant
from gpudsl.model.machine import GENERIC, MachineInstruction, MachineOperand, Virtual
from gpudsl.model.syntax import Assign, Seq
from gpudsl.model.syntax_queries import with_mnemonic
from gpudsl.model.target import Model
from gpudsl.model.trees import Const, Physical
from gpudsl.model.types import immediate_value, signed, type_info, width

_Values: TypeAlias = Mapping[str, MachineOperand]


class Printer:
    """Prints `MachineInstruction`s. The target needs neither a dialect nor encodings."""

    def __init__(self, model: Model, features: Iterable[str]) -> None:
        self._machine = MachineTables(model, frozenset(features))

    def format(self, instruction: MachineInstruction) -> str:
        """Its assembly text. One that has none, such as COPY, prints as `NAME a, b`."""
        machine, name = self._machine, instruction.instruction
        definition = machine.model.instruction_named.get(name)
        if definition is None and name in GENERIC:
            return self._plain(instruction)
        variant = definition and machine.model.variant_of(definition, machine.features)
        if not variant:
            raise error("unprintable", f"this processor has no instruction {name}")
        scope = machine.scope(variant.form)
        if not variant.mnemonic and not scope.syntax:
            return self._plain(instruction)
        if len(instruction.operands) != len(scope.operands):
            message = f"{name} has {len(scope.operands)} operands: {self._plain(instruction)}"
            raise error("unprintable", message)
        values = dict(zip(scope.operands, instruction.operands, strict=True))
        for view in _printed_aliases(variant):
            if self._admits(view, scope, values) and (text := self._spell(view, values)):
                return text
        if (text := self._spell(variant, values)) is None:
            raise error("unprintable", f"the syntax cannot spell {self._plain(instruction)}")
        return text

    def _admits(self, alias: Variant, own: FormScope, values: _Values) -> bool:
        """What it leaves out must be known: a virtual register is not the one that it fixes."""
        scope = self._machine.scope(alias.form)
        written = {n for i in scope.items if not isinstance(i, Assign) for n in scope.fields(i)}
        for name, operand in scope.operands.items():
            if operand.tied_to and operand.tied_to != own.operands[name].tied_to:
                if values[name] != values[operand.tied_to]:
                    return False
            elif name not in written and not (
                operand.tied_to or operand.register or isinstance(values[name], Const | Physical)
            ):
                return False
        return True

    def _spell(self, variant: Variant, values: _Values) -> str | None:
        machine, scope = self._machine, self._machine.scope(variant.form)
        state, shown = scope.defaults, {}
        for operand, value in zip(scope.operands.values(), values.values(), strict=True):
            field, text = self._field(operand, value)
            if text is not None:
                shown[operand.name] = text
            if operand.tied_to is None:
                slot = scope.slot(operand.name)
                state = state & ~slot.mask | (field & ones(slot.bits)) << slot.offset
        print_ = machine.once(("form", variant.form), lambda: printer(scope, Seq(scope.syntax)))
        rest = print_(state, shown)
        return None if rest is None else with_mnemonic(variant.mnemonic, rest).rstrip(" ")

    def _field(self, operand: Operand, value: MachineOperand) -> tuple[int, Shown | None]:
        """The operand's field, for conditions to read, and its text if the field cannot give it."""
        registers, constants = self._machine.registers(operand), self._machine.constants(operand)
        if isinstance(value, Physical):
            return registers.code_of.get(value.register, 0), Shown(self._text(value), True)
        if isinstance(value, Virtual):
            return self._sample_code(operand, value.register_class), Shown(value.name, True)
        if not isinstance(value, Const):
            code = constants.slot.code if constants and constants.slot else 0
            return code, Shown(value.name, operand.kind == "register" and not constants)
        if constants is None:
            return immediate_value(value.type, value.value), None
        if type_info(value.type).kind == "int":
            # An integer narrower than its operand is sign-extended, if that makes it inline.
            extended = signed(value.value, width(value.type)) & ones(constants.rules.bits)
            for inline in constants.rules.inline:
                if inline.value == extended:
                    return inline.code, Shown(inline.text, False)
        try:
            code, literal, _ = constants.from_value(value.value)
        except Unfit:
            return 0, Shown(hex(value.value), False)
        return code, Shown(constants.text(code, literal or 0) or "", False)

    def _sample_code(self, operand: Operand, class_name: str) -> int:
        """The code that some register of a class has in this operand."""
        machine = self._machine

        def find() -> int:
            codes = machine.registers(operand).code_of
            known = class_name in machine.model.class_named
            members = machine.model.members_of(class_name) if known else ()
            return next((codes[member.name] for member in members if member.name in codes), 0)

        return machine.once(("sample", operand.register_class, operand.register, class_name), find)

    def _plain(self, instruction: MachineInstruction) -> str:
        operands = ", ".join(map(self._text, instruction.operands))
        return f"{instruction.instruction} {operands}".rstrip()

    def _text(self, value: MachineOperand) -> str:
        if isinstance(value, Physical):
            return self._machine.model.register_named[value.register].asm
        if isinstance(value, Const):
            return str(immediate_value(value.type, value.value))
        return value.name


def _printed_aliases(variant: Variant) -> list[Variant]:
    """Those of its longest encoding, which are the last of its views."""
    start = max((n + 1 for n, view in enumerate(variant.views) if not view.alias), default=0)
    return [view for view in variant.views[start:] if view.printed]
