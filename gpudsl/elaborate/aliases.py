"""An `Alias` as the syntax and operands of one variant."""

from __future__ import annotations

from typing import NamedTuple

from msgspec.structs import replace

from gpudsl.diagnostics import Error, did_you_mean, error, find_text
from gpudsl.elaborate.context import Context
from gpudsl.elaborate.layout import Layout
from gpudsl.elaborate.naming import Entry
from gpudsl.elaborate.syntax import instruction_syntax
from gpudsl.lang.aliases import Alias
from gpudsl.lang.features import Features, Unavailable
from gpudsl.lang.operands import Keyword
from gpudsl.lang.registers import Register
from gpudsl.lang.settings import merged
from gpudsl.model.instructions import Operand
from gpudsl.model.patterns import admits
from gpudsl.model.syntax import Assign, Piece, Seq, fields_stored
from gpudsl.model.types import width


class AliasText(NamedTuple):
    name: str
    printed: bool
    mnemonic: str
    syntax: tuple[int, ...]
    ties: tuple[tuple[str, str], ...]
    """Each operand that it leaves out, with the one that stands for it."""


def alias_texts(
    context: Context, instruction: object, layout: Layout, own: tuple[int, ...], cpu: Features
) -> tuple[AliasText, ...]:
    """The aliases that this processor has. `own` is the instruction's syntax."""
    found = []
    for entry in context.aliases.get(instruction, ()):
        settings = merged(entry.scope.settings or {}, entry.definition._lets)
        try:
            if all(need in cpu for need in settings.get("requires", ())):
                found.append(_text(context, entry, layout, own, cpu))
        except Unavailable:
            continue
        except Exception as problem:
            entry.report(problem, context.faults)
    return tuple(found)


def _text(
    context: Context, entry: Entry, layout: Layout, own: tuple[int, ...], cpu: Features
) -> AliasText:
    alias: Alias = entry.definition
    if len(alias.asm.split()) == 1 and "$" not in alias.asm:
        mnemonic, syntax = alias.asm.strip(), own
    else:
        mnemonic, syntax = instruction_syntax(context, alias.instruction, layout, cpu, alias)
    shown = set(fields_stored(Seq(tuple(context.syntaxes.rows[index] for index in syntax))))
    operands = {name: leaf.operand for name, leaf in layout.leaves.items()}
    values, ties = {}, {}
    for key, value in alias.fixed.items():
        if (operand := operands.get(key.removesuffix("_"))) is None:
            message = f"{alias.instruction.defined_name} has no operand `{key}`"
            raise _fault(entry, key, message, did_you_mean(key, operands))
        if operand.name in shown:
            raise _fault(entry, key, f"`{key}` is both in the alias's text and fixed")
        if isinstance(value, str):
            ties[operand.name] = _partner(entry, operand, operands, value, shown)
        elif operand.kind != "absent":
            values[operand.name] = _field(context, entry, operand, value, cpu)
        elif value != (operand.default or 0):
            raise Unavailable
        if operand.case:
            values[operand.case[0]] = operand.case[1]
    for name, operand in operands.items():
        if name in shown or name in values or name in ties or not _needs_value(operand, values):
            continue
        if operand.default is None:
            message = f"the alias leaves out `{name}`, which has no default"
            raise _fault(entry, alias.asm, message, f"add `${name}` to its text, or `{name}=`")
        values[name] = operand.default
    assigns = (Assign((Piece(name, 0, operands[name].bits),), n) for name, n in values.items())
    syntax = (*map(context.syntaxes.index, assigns), *syntax)
    return AliasText(entry.name, alias.printed, mnemonic, syntax, tuple(ties.items()))


def _needs_value(operand: Operand, values: dict[str, int]) -> bool:
    if operand.case and values.get(operand.case[0]) != operand.case[1]:
        return False
    return not (operand.kind == "absent" or operand.tied_to or operand.register)


def _partner(
    entry: Entry, operand: Operand, operands: dict[str, Operand], text: str, shown: set[str]
) -> str:
    name = text.removeprefix("$")
    if name == text or name not in shown or name not in operands:
        message = f"`{operand.name}` can follow only an operand of the alias's text, not `{text}`"
        raise _fault(entry, operand.name, message, did_you_mean(text, (f"${n}" for n in shown)))
    other = operands[name]
    if (other.register_class, other.constants, other.bits) != (
        operand.register_class, operand.constants, operand.bits,
    ) or operand.case or other.case:  # fmt: skip
        raise _fault(entry, operand.name, f"`{operand.name}` and `{name}` take different values")
    return name


def _field(
    context: Context, entry: Entry, operand: Operand, value: int | Keyword | Register, cpu: Features
) -> int:
    """The operand's field when it holds this value."""
    if isinstance(value, Register):
        name, group = context.names.name_of(value), operand.register_class
        if not group or all(member.name != name for member in context.machine.members_of(group)):
            raise _fault(entry, operand.name, f"`{operand.name}` does not take `{value.asm}`")
        codes = context.machine.codes_of(group, context.features_of_registers(cpu))
        if (code := next((code for found, code in codes if found.name == name), None)) is None:
            raise Unavailable
        return code
    number = value.number if isinstance(value, Keyword) else value
    if isinstance(number, int) and operand.constants is not None:
        constants = context.constants.rows[operand.constants]
        for inline in constants.inline:
            if inline.value == number % (1 << constants.bits):
                return inline.code
    elif isinstance(number, int) and operand.kind != "register":
        size = 1 << width(operand.type)
        if -size // 2 <= number < size and admits(operand, number % size):
            return number % (1 << operand.bits)
    raise _fault(entry, operand.name, f"`{operand.name}` cannot be fixed to {value!r}")


def tied(operands: tuple[Operand, ...], ties: tuple[tuple[str, str], ...]) -> tuple[Operand, ...]:
    partners = dict(ties)
    return tuple(replace(o, tied_to=partners.get(o.name, o.tied_to)) for o in operands)


def _fault(entry: Entry, word: str, message: str, hint: str = "") -> Error:
    place = find_text(entry.definition._site.line(), word, 8)
    return error("alias-operand", message, place, hint)
