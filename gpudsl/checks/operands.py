"""Ties, defaults and ranges that an operand can really have."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cache, partial

from gpudsl.checks.survey import Finding, Survey, Where
from gpudsl.checks.values import admits_nothing
from gpudsl.model.instructions import Operand
from gpudsl.model.types import POINTER, width

_Fault = tuple[str, str, str]
"""A code, a message and the operand's name."""


def findings(survey: Survey) -> Iterator[Finding]:
    model = survey.model
    faults = cache(lambda index: list(_faults(survey, model.operand_lists[index])))
    overlap = cache(partial(_overlap, survey))
    shared = cache(
        lambda row, where: list(_shared(survey, model.operand_lists[row], where, overlap))
    )
    for instruction, variant, where in survey.uses:
        form = model.forms[variant.form]
        decoded = shared(form.operand_info, where) if form.encoding else []
        for code, message, name in faults(form.operand_info) + decoded:
            yield Finding(code, message, instruction, "pattern", name)


def _shared(
    survey: Survey, operands: tuple[Operand, ...], where: Where, overlap: Callable[..., str]
) -> Iterator[_Fault]:
    """Two values of one operand that have one code, or one spelling."""
    for operand in operands:
        name, spelt = operand.name, dict[str, int]()
        for keyword in operand.keywords if survey.model.dialect else ():
            if keyword.text and spelt.setdefault(keyword.text, keyword.value) != keyword.value:
                yield "asm-duplicate", f"two values of `{name}` are written `{keyword.text}`", name
        if operand.register_class and operand.constants is not None:
            for features in survey.register_settings(where):
                if both := overlap(operand.register_class, operand.constants, features):
                    yield "register-code-dup", f"in `{name}`, {both}", name


def _overlap(survey: Survey, group: str, constants: int, features: frozenset[str]) -> str:
    """A register may stand for the literal slot, or be an inline constant of the same text."""
    taken = {inline.code: inline.text for inline in survey.model.constants[constants].inline}
    for register, code in survey.codes(group, features):
        if taken.get(code, register.asm) != register.asm:
            return f"`{register.asm}` has the code {code}, as does the constant `{taken[code]}`"
    return ""


def _faults(survey: Survey, operands: tuple[Operand, ...]) -> Iterator[_Fault]:
    named = {operand.name: operand for operand in operands}
    tied: dict[str, str] = {}
    for operand in operands:
        name = operand.name
        if operand.tied_to in named:
            result = named[operand.tied_to]
            if (first := tied.setdefault(result.name, name)) != name:
                message = f"`{first}` and `{name}` are both tied to `{result.name}`"
                yield "tied-inputs", message, name
            elif cause := _tie_mismatch(survey, operand, result):
                yield (
                    "tied-class-mismatch",
                    f"`{name}` is tied to `{result.name}`, but {cause}",
                    name,
                )
        if survey.imported:  # its ranges and defaults lean on C++
            continue
        if operand.kind == "register" and not _holds_default(survey, operand):
            message = f"the default of `{name}` is no register of {operand.register_class}"
            yield "default-range", message, name
        elif operand.kind == "immediate":
            bits, low, high = width(operand.type), operand.low or 0, operand.high or 0
            if low < -(1 << bits - 1) or high >= 1 << bits:
                message = f"`{name}` is {operand.type}, which cannot hold {low} to {high}"
                yield "operand-range", message, name
            elif admits_nothing(operand):
                yield "operand-range", f"no value from {low} to {high} satisfies `{name}`", name


def _tie_mismatch(survey: Survey, operand: Operand, result: Operand) -> str:
    ours, theirs, classes = operand.register_class, result.register_class, survey.classes
    if operand.register and result.register and operand.register != result.register:
        return f"one is always {operand.register} and the other {result.register}"
    if not ours or not theirs:
        return ""
    if ours == theirs:
        unheld = ours not in classes.holding(operand.type) and operand.type != POINTER
        return f"{ours} does not hold {operand.type}" if unheld and not survey.imported else ""
    if classes.within(ours, theirs) or classes.within(theirs, ours):
        return ""
    if classes.members(ours) & classes.members(theirs):
        return ""
    return f"{ours} and {theirs} have no register in common"


def _holds_default(survey: Survey, operand: Operand) -> bool:
    group = operand.register_class
    if operand.default is None or not group or operand.constants is not None:
        return True
    members = survey.model.members_of(group)
    return any(code.value == operand.default for member in members for code in member.codes)
