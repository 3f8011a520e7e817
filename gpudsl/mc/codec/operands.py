"""The values of an instruction's operands, and what they store in a state."""

from __future__ import annotations

from typing import Protocol, TypeAlias

from gpudsl.mc.codec.constants import Unfit
from gpudsl.mc.codec.encoding import Memo
from gpudsl.mc.codec.forms import FormScope
from gpudsl.mc.codec.state import WRITTEN, State, ones
from gpudsl.model.instructions import Operand
from gpudsl.model.registers import Register
from gpudsl.model.syntax import Names, walk
from gpudsl.model.syntax_queries import registers_in
from gpudsl.model.types import constant_bits, type_info

OperandValue: TypeAlias = Register | int | None
"""A register; an immediate; a constant's bit pattern; or None for a register that is left out."""


class NamesRegister(Protocol):
    """A register of the builders."""

    def __asm__(self) -> str: ...


Argument: TypeAlias = Register | NamesRegister | str | int | float | None
"""As `OperandValue`. A string is a register's assembly name or a keyword; a float is rounded."""


def varying_registers(scope: FormScope) -> list[str]:
    """The register operands whose size, or presence, only the syntax can say."""
    found = []
    for item in scope.items:
        for leaf in registers_in(item):
            operand = scope.operands[leaf.operand]
            always = leaf is item or operand.constants is not None or operand.register
            if leaf.bits is not None or not always or operand.case:
                found.append(leaf.operand)
    return found


def named_registers(scope: FormScope, name: str) -> frozenset[tuple[Register, int]]:
    """Registers that the syntax spells for an operand as words, though its class may lack them."""
    spelt = scope.machine.register_spelt
    nodes = (node for item in scope.items for node in walk(item) if isinstance(node, Names))
    own = (node for node in nodes if [piece.field for piece in node.place] == [name])
    words = (
        (word for node in own for word in node.names) if scope.operands[name].register_class else ()
    )
    return frozenset((spelt[word.text], word.value) for word in words if word.text in spelt)


def is_signed(operand: Operand, bits: int) -> bool:
    if operand.low is not None:
        return operand.low < 0
    return bits > 1 and operand.kind != "absent" and type_info(operand.type).kind == "int"


def writer(scope: FormScope, name: str) -> Memo[Argument, State]:
    """What each value of an operand stores, marked. It raises `Unfit` for any other."""
    operand, slot = scope.operands[name], scope.slot(name)
    registers, constants = scope.machine.registers(operand), scope.machine.constants(operand)
    literal = scope.literal_slot(name)
    keywords = {keyword.text.strip(): keyword.value for keyword in operand.keywords}
    low = -(1 << slot.bits >> 1) if operand.low is None else operand.low
    high = ones(slot.bits) if operand.high is None else operand.high
    optional = (operand.tied_to or name) in varying_registers(scope)
    chosen, named = 0, named_registers(scope, name)
    if operand.case:
        tag = scope.slot(operand.case[0])
        chosen = operand.case[1] << tag.offset | tag.mask << WRITTEN

    def write(value: Argument) -> State:
        if value is None and operand.case:
            return 0
        state = 0
        code: int | None
        if isinstance(value, Register):
            if (code := registers.code_of.get(value.name, dict(named).get(value))) is None:
                raise Unfit(f"expected {registers.description}, not `{value.asm}`")
        elif isinstance(value, str):
            code = registers.spelt[value][1] if value in registers.spelt else keywords.get(value)
            if code is None:
                wanted = registers.description if registers.entries else "a number or a keyword"
                raise Unfit(f"expected {wanted}, not `{value}`")
        elif value is None and optional:
            code = slot.read(scope.defaults)
        elif not isinstance(value, int | float):
            raise Unfit(f"{value!r} is not a register or a number")
        elif constants:
            exact = isinstance(value, int)
            code, bits, lossy = (
                constants.from_value(int(value)) if exact else constants.from_float(value)
            )
            if lossy:
                raise Unfit(f"a literal here cannot hold all the bits of {value!r}")
            if bits is not None:
                state = bits << literal.offset | literal.mask << WRITTEN
        elif registers.entries:
            raise Unfit(f"expected {registers.description}, not {value!r}")
        else:
            code = _immediate(operand, value)
            if not low <= code <= high:
                raise Unfit(f"{value} is out of range: it must be from {low} to {high}")
            if keywords and code not in keywords.values():
                raise Unfit(f"{value} is not the value of any of its keywords")
        return chosen | state | code << slot.offset & slot.mask | slot.mask << WRITTEN

    key = ("writer", operand, slot, literal, optional, chosen, named, slot.read(scope.defaults))
    return scope.machine.once(key, Memo, write)


def _immediate(operand: Operand, value: float) -> int:
    if isinstance(value, int):
        return value
    try:
        return constant_bits(operand.type, value)
    except ValueError as fault:
        raise Unfit(str(fault)) from None
