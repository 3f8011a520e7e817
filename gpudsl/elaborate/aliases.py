"""An `Alias` as the syntax and operands of one variant."""

from __future__ import annotations

from typing import NamedTuple

from msgspec.structs import replace

from gpudsl.diagnostics import Error, did_you_mean, error, find_text
from gpudsl.elaborate.context import Context
from gpudsl.elaborate.layout import Layout, leaves_of
from gpudsl.elaborate.naming import Entry
from gpudsl.elaborate.syntax import instruction_syntax
from gpudsl.lang.aliases import Alias
from gpudsl.lang.features import Features, Unavailable
from gpudsl.lang.operands import Keyword
from gpudsl.lang.registers import Register
from gpudsl.lang.settings import merged
from gpudsl.model.encoding import Encoding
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
    written = set(fields_stored(Seq(tuple(context.syntaxes.rows[index] for index in own))))
    fixes_written = any(key.removesuffix("_") in written for key in alias.fixed)
    if len(alias.asm.split()) == 1 and "$" not in alias.asm and not fixes_written:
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
            ties.update(_ties(entry, layout, operand.name, value, shown))
        elif operand.kind != "absent":
            values[operand.name] = _field(context, entry, operand, value, cpu)
        elif value != (operand.default or 0):
            raise Unavailable
        if operand.case:
            values[operand.case[0]] = operand.case[1]
    for name in ties.keys() & (shown | values.keys()):
        if operands[name].case:
            raise _fault(entry, name, f"`{name}` is part of an operand that follows another")
        del ties[name]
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


def _ties(entry: Entry, layout: Layout, name: str, text: str, shown: set[str]) -> dict[str, str]:
    """Each flat operand of `name` with its like in the operand that `text` names."""
    other = text.removeprefix("$")
    if other == text or other not in shown or other not in layout.leaves:
        message = f"`{name}` can follow only an operand of the alias's text, not `{text}`"
        raise _fault(entry, name, message, did_you_mean(text, (f"${n}" for n in shown)))
    ours, theirs = ([leaf.operand for leaf in leaves_of(layout.parts[n])] for n in (name, other))
    if ours[0].case or theirs[0].case:
        message = f"`{name}` cannot follow `{other}`, since one of them is only part of a case"
        raise _fault(entry, name, message, "an operand with cases follows another as a whole")
    if min(len(ours), len(theirs)) == 1 and not any(o.case for o in ours + theirs):
        ours, theirs = ours[:1], theirs[:1]  # only one has modifiers, and they are its own
    if [_takes(o, name) for o in ours] != [_takes(o, other) for o in theirs]:
        raise _fault(entry, name, f"`{name}` and `{other}` take different values")
    return {a.name: b.name for a, b in zip(ours, theirs, strict=True) if a.kind != "absent"}


def _takes(operand: Operand, whole: str) -> object:
    return operand.name.removeprefix(whole), operand.register_class, operand.constants, operand.bits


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


def tied_encoding(encoding: Encoding, ties: tuple[tuple[str, str], ...]) -> Encoding:
    """Where an operand with cases follows another, the other's bits lie in both places."""
    partners, fields = dict(ties), {choice.operand: choice.field for choice in encoding.cases}
    moved = {field: fields[partners[name]] for name, field in fields.items() if name in partners}
    if not moved:
        return encoding
    return replace(
        encoding,
        pieces=tuple(replace(p, field=moved.get(p.field, p.field)) for p in encoding.pieces),
        cases=tuple(choice for choice in encoding.cases if choice.field not in moved),
    )


def holds_alike(encoding: Encoding, ties: tuple[tuple[str, str], ...]) -> bool:
    """Whether a short form has room for the same bits of both operands of each tie."""
    fields = {choice.operand: choice.field for choice in encoding.cases}

    def held(name: str) -> set[int]:
        own = (piece for piece in encoding.pieces if piece.field == fields.get(name, name))
        return {piece.low + bit for piece in own for bit in range(piece.width)}

    return all(held(one) == held(other) for one, other in ties)


def _fault(entry: Entry, word: str, message: str, hint: str = "") -> Error:
    place = find_text(entry.definition._site.line(), word, 8)
    return error("alias-operand", message, place, hint)
