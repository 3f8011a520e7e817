"""Reading the operands out of a word. Which register a code means may depend on what prints."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeAlias

from gpudsl.mc.codec.encoding import Codec, Memo
from gpudsl.mc.codec.operands import OperandValue, is_signed, named_registers, varying_registers
from gpudsl.mc.codec.state import State
from gpudsl.mc.syntax.printer import printed_leaves, printer, register_finder
from gpudsl.model.instructions import Operand
from gpudsl.model.registers import Register
from gpudsl.model.syntax import Seq, place_of
from gpudsl.model.syntax_queries import is_silent, registers_in
from gpudsl.model.types import signed

Reader: TypeAlias = tuple[str, int, int, Memo[int, OperandValue]]
"""An operand's name, a shift and a mask for the bits that decide its value, and that value."""


def readers(codec: Codec) -> Sequence[Reader]:
    return codec.scope.machine.once(("readers", codec), _readers, codec)


def _readers(codec: Codec) -> Sequence[Reader]:
    scope = codec.scope
    varying = varying_registers(scope)
    return [
        (name, *_reader(codec, scope.operands[operand.tied_to or name], varying))
        for name, operand in scope.operands.items()
    ]


def _reader(
    codec: Codec, operand: Operand, varying: list[str]
) -> tuple[int, int, Memo[int, OperandValue]]:
    scope, name = codec.scope, operand.name
    slot, constants = scope.slot(name), scope.machine.constants(operand)
    literal = scope.literal_slot(name)
    registers = scope.machine.registers(operand)
    syntax = Seq(tuple(i for i in scope.items if name in varying and name in scope.fields(i)))

    tag = scope.slot(operand.case[0] if operand.case else name)
    named = named_registers(scope, name)

    def find_register(state: State) -> Register | None:
        by_code = name not in varying
        for leaf in printed_leaves(scope, syntax, state):
            for register in registers_in(leaf):
                if register.operand == name:
                    return register_finder(scope, register)(state)
            # The syntax may spell a register's code in its own way.
            by_code |= not is_silent(leaf) and any(p.field == name for p in place_of(leaf))
        return registers.at.get(slot.read(state)) if by_code else None

    def value(state: State) -> OperandValue:
        if operand.case and tag.read(state) != operand.case[1]:
            return None
        field = slot.read(state)
        is_register = operand.register_class or operand.register
        if is_register and ((register := find_register(state)) or not constants):
            return register
        if constants:
            spelt = next((register for register, code in named if code == field), None)
            return spelt or constants.value(field, literal.read(state))
        return signed(field, slot.bits) if is_signed(operand, slot.bits) else field

    mask = slot.mask | tag.mask | literal.mask | scope.consulted(syntax)
    return codec.table(("value", operand, slot, named, printer(scope, syntax)), mask, value)
