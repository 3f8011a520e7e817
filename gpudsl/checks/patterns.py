"""A pattern uses what it matches, and gives each operand something that it takes."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cache
from itertools import islice, product

from gpudsl.checks.covering import occurrences
from gpudsl.checks.survey import Finding, Survey
from gpudsl.checks.values import admits_nothing, samples
from gpudsl.model import trees
from gpudsl.model.expr import Expr, evaluate, fields_of
from gpudsl.model.instructions import Operand
from gpudsl.model.patterns import Pattern, Variable, admits
from gpudsl.model.trees import Tree, subtrees
from gpudsl.model.types import immediate_value, width

_MOST_TRIALS = 1024


def findings(survey: Survey) -> Iterator[Finding]:
    model, outside = survey.model, cache(_outside)
    if survey.imported:  # TableGen has checked the names, and its ranges are C++
        return
    for pattern, emits in zip(model.patterns, survey.emits, strict=True):
        if pattern.instruction:
            continue
        variables = {variable.name: variable for variable in pattern.variables}
        yield from _variables(pattern)
        for emit in emits:
            instruction = model.instruction_named[emit.instruction]
            lists = dict.fromkeys(model.forms[v.form].operand_info for v in instruction.variants)
            for index, arg in enumerate(emit.args, instruction.num_defs):
                operands = tuple(model.operand_lists[row][index] for row in lists)
                what = f"the operand `{operands[0].name}` of {instruction.name}"
                if isinstance(arg, trees.Var | trees.Transform):
                    expr = arg.name if isinstance(arg, trees.Var) else arg.expr
                    read = tuple(variables[name] for name in _read(expr, pattern.guard))
                    if cause := outside(expr, read, pattern.guard, operands):
                        message, hint = f"{what} {cause}", "narrow the pattern's range"
                        yield Finding(
                            "pattern-imm-range", message, pattern, "rule", read[0].name, hint
                        )
                elif all(causes := [_unreachable(survey, arg, operand) for operand in operands]):
                    finding = Finding("pattern-class", f"{what} {causes[0]}", pattern, "rule")
                    yield finding._replace(
                        is_sure=not any(_narrows(survey, arg, o) for o in operands)
                    )


def _read(expr: Expr, guard: Expr | None) -> Mapping[str, None]:
    return dict.fromkeys((*fields_of(expr), *fields_of(guard or 0)))


def _variables(pattern: Pattern) -> Iterator[Finding]:
    used = set(fields_of(pattern.guard or 0))
    for tree in subtrees(*pattern.results):
        if type(tree) is trees.Var:
            used.add(tree.name)
        elif type(tree) is trees.Transform:
            used.update(fields_of(tree.expr))
    folded = not used and any(isinstance(tree, trees.Const) for tree in subtrees(pattern.match))
    for variable in pattern.variables:
        name = variable.name
        if admits_nothing(variable):
            message = f"no value from {variable.low} to {variable.high} satisfies `{name}`"
            yield Finding("operand-range", message, pattern, "rule", name)
        # A condition on an immediate, or a second occurrence, is a use: it decides what matches.
        tested = variable.predicate is not None or (variable.low or 0) == variable.high
        if name in used or tested or folded:  # as `x * 0` is folded to 0
            continue
        if occurrences(pattern.match).get(name, 0) < 2:
            message = f"`{name}` is matched, but the result does not use it"
            yield Finding("pattern-unused-var", message, pattern, "rule", name)


def _outside(
    expr: Expr, read: tuple[Variable, ...], guard: Expr | None, operands: tuple[Operand, ...]
) -> str:
    """How a value that the pattern states it takes misses the operand, on every processor.

    A variable with no range of its own takes the operand's, since the selector tests that too.
    """
    ranged = [o for o in operands if o.kind == "immediate" and _is_limited(o)]
    if len(ranged) < len(operands) or not read or any(v.low is None for v in read):
        return ""
    for values in islice(product(*map(samples, read)), _MOST_TRIALS):
        fields = {
            v.name: immediate_value(v.type, value % (1 << width(v.type)))
            for v, value in zip(read, values, strict=True)
        }
        if guard is not None and not evaluate(guard, fields):
            continue
        value, first = evaluate(expr, fields), operands[0]
        if not any(admits(operand, value % (1 << width(operand.type))) for operand in operands):
            given = ", ".join(f"`{name}` is {number}" for name, number in fields.items())
            takes = "" if first.predicate else f": it takes {first.low} to {first.high}"
            return f"cannot be {value}, as it is when {given}{takes}"
    return ""


def _is_limited(operand: Operand) -> bool:
    return operand.low is not None or operand.predicate is not None


def _unreachable(survey: Survey, arg: Tree, operand: Operand) -> str:
    """Why a named register, or another instruction's result, can never be this operand."""
    wanted = operand.register_class
    if not wanted or operand.register:
        return ""
    if isinstance(arg, trees.Physical):
        members = survey.classes.members(wanted)
        outside = members and arg.register not in members
        return f"must be in {wanted}, and {arg.register} is not" if outside else ""
    maker, group, type_name = _made(survey, arg)
    if not group or survey.classes.reaches(group, wanted, type_name):
        return ""
    return f"must be in {wanted}, which cannot be copied from {group}, where {maker} leaves it"


def _narrows(survey: Survey, arg: Tree, operand: Operand) -> bool:
    _, group, type_name = _made(survey, arg)
    wanted = operand.register_class
    return bool(group and wanted and survey.classes.narrowed(group, wanted, type_name))


def _made(survey: Survey, arg: Tree) -> tuple[str, str | None, str]:
    """For an instruction's result: the instruction, its class and its type."""
    emit, index = (arg.of, arg.index) if isinstance(arg, trees.Result) else (arg, 0)
    if not isinstance(emit, trees.Emit):
        return "", None, ""
    made = survey.model.operands_of(survey.model.instruction_named[emit.instruction])[index]
    return emit.instruction, made.register_class, made.type
