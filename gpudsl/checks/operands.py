"""Ties, defaults and ranges that an operand can really have."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

from gpudsl.checks.survey import Finding, Survey
from gpudsl.checks.values import admits_nothing
from gpudsl.model.instructions import Operand
from gpudsl.model.types import POINTER, width

_Fault = tuple[str, str, str]
"""A code, a message and the operand's name."""


def findings(survey: Survey) -> Iterator[Finding]:
    model = survey.model
    faults = cache(lambda index: list(_faults(survey, model.operand_lists[index])))
    for instruction, variant, _ in survey.uses:
        for code, message, name in faults(model.forms[variant.form].operand_info):
            yield Finding(code, message, instruction, "pattern", name)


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
