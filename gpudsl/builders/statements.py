"""The builders of a target without encodings, whose results can only be printed."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from gpudsl.builders.calls import CallLayout, CallRefusal, Explain, Routes, read_argument
from gpudsl.builders.names import Namespace
from gpudsl.builders.values import spellings
from gpudsl.diagnostics import error
from gpudsl.mc.codec.forms import FormScope
from gpudsl.mc.codec.opcodes import Opcode
from gpudsl.mc.codec.state import fill
from gpudsl.mc.syntax.printer import Shown, printer
from gpudsl.model.expr import fields_of
from gpudsl.model.instructions import Instruction, Operand
from gpudsl.model.syntax import Seq, Syntax
from gpudsl.model.syntax_queries import flatten, main_field, numbers_in, registers_in, with_mnemonic
from gpudsl.model.types import constant_bits, type_info

_SYMBOL = re.compile(r"[A-Za-z_.$%][\w.$]*", re.ASCII)


@dataclass(frozen=True, repr=False)
class Statement:
    """An instruction of a target that has no encodings. `str()` gives its text."""

    text: str
    definition: Instruction = field(compare=False)
    """Its row in the model: flags, implicit registers, meaning and source line."""

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Statement {self.text}>"

    @property
    def name(self) -> str:
        """The name of its definition."""
        return self.definition.name

    if not TYPE_CHECKING:  # hidden, so that a checker refuses `bytes()` too

        def __bytes__(self) -> bytes:
            raise error("no-encodings", f"{self.name} has no encoding, and so no bytes")


def slots_of(scope: FormScope, syntax: Syntax) -> tuple[list[Operand], Operand | None]:
    """The register operands in a parameter, and the operand that it is if it is just a number."""
    registers = [scope.operands[leaf.operand] for leaf in registers_in(syntax)]
    numbers = numbers_in(syntax)
    plain = numbers == list(flatten([syntax])) and [len(n.place) for n in numbers] == [1]
    return registers, scope.operands.get(main_field(syntax)) if plain else None


def is_symbol(operand: Operand) -> bool:
    return operand.kind in ("symbol", "label")


def is_float(operand: Operand) -> bool:
    return type_info(operand.type).kind == "float"


def attempt(
    space: Namespace, opcode: Opcode, layout: CallLayout, values: Sequence[object]
) -> Statement | CallRefusal:
    scope, state = opcode.scope, layout.state
    shown: dict[str, Shown] = {}
    for reach, (parameter, value) in enumerate(zip(layout.parameters, values, strict=True)):
        registers, number = slots_of(scope, parameter.syntax)
        text = spellings(value)[0]
        if taker := next((each for each in registers if space.takes(each, value)), None):
            shown[taker.name] = Shown(text, True)
            continue
        if number and is_symbol(number):
            if not isinstance(value, str) or not _SYMBOL.fullmatch(value):
                return CallRefusal(reach, None, "asm-symbol", f"expected a {number.kind}'s name")
            shown[number.name] = Shown(value, False)
            continue
        if number and is_float(number) and isinstance(value, int | float):
            try:
                value = constant_bits(number.type, value)
            except ValueError as fault:
                return CallRefusal(reach, None, "asm-range", str(fault))
        state, line = read_argument(scope, parameter.syntax, spellings(value), state)
        if not state and registers:
            wanted = " or ".join(sorted({f"`{k}`" for r in registers for k in space.kinds(r)}))
            return CallRefusal(reach, None, "asm-register", f"expected a register of {wanted}")
        if not state:
            return CallRefusal(reach, line)
    state = fill(state, layout.completion.defaults)
    for rule in scope.rules:
        # A rule about registers or symbols, which have no numbers here, is passed over.
        known = shown.keys().isdisjoint(fields_of(rule.condition))
        if known and not scope.function(rule.condition)(state):
            return CallRefusal(len(values), None, "asm-rule", rule.message)
    if (rest := printer(scope, Seq(scope.syntax))(state, shown)) is None:
        return CallRefusal(
            len(values), None, "asm-operand", "these operands have no spelling together"
        )
    return Statement(with_mnemonic(opcode.mnemonic, rest).rstrip(" "), opcode.definition)


def builder(space: Namespace, routes: Routes, explain: Explain) -> Callable[..., Statement]:
    def build(*operands: object, **modifiers: object) -> Statement:
        modifiers = routes.given(modifiers)
        values = [list(v) if isinstance(v, tuple) else v for v in (*operands, *modifiers.values())]
        for opcode, layout in routes[(len(operands), *modifiers)]:
            if isinstance(found := attempt(space, opcode, layout, values), Statement):
                return found
        raise explain(routes, len(operands), tuple(modifiers), values)

    return build
