"""An encoding holds every operand, and every value that the operand admits."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

from gpudsl.checks.assembly import varies
from gpudsl.checks.survey import Finding, Survey, Where
from gpudsl.checks.values import constant_codes, samples
from gpudsl.model.encoding import Encoding
from gpudsl.model.expr import evaluate, fields_of
from gpudsl.model.instructions import Form, Operand
from gpudsl.model.patterns import admits
from gpudsl.model.syntax import place_of, walk
from gpudsl.model.syntax_queries import conditions_in, settable_bits
from gpudsl.model.trees import Const


def findings(survey: Survey) -> Iterator[Finding]:
    model, fields = survey.model, FieldFaults(survey)
    selected = {
        (emit.instruction, index)
        for emits in survey.emits
        for emit in emits
        for index, arg in enumerate(emit.args)
        if not isinstance(arg, Const)
    }
    for instruction, variant, where in survey.uses:
        if survey.imported and instruction.hooks:
            continue
        for index, code, message, hint, written in fields.faults(variant.form, where):
            if written or (instruction.name, index - instruction.num_defs) in selected:
                name = model.operands_of(instruction)[index].name
                finding = Finding(code, message, instruction, "encode", name, hint, last=True)
                yield finding._replace(encoding=model.forms[variant.form].encoding)


class FieldFaults:
    def __init__(self, survey: Survey) -> None:
        self._survey, self._model = survey, survey.model
        self.faults = cache(self._faults)
        self._lost_code = cache(self._first_lost_code)
        self._leaves = cache(lambda index: list(walk(survey.model.syntaxes[index])))
        self._conditions = cache(lambda index: conditions_in(survey.model.syntaxes[index]))

    def _faults(self, index: int, where: Where) -> list[tuple[int, str, str, str, bool]]:
        """Each faulty operand's position, code, message and hint, and whether text shows it."""
        form = self._model.forms[index]
        if (whole := form.encoding) is None:
            return []
        operands = self._model.operands_of(form)
        choices = {choice.operand: choice for choice in whole.cases}
        outer = held_bits(whole, operands)
        found = []
        for position, operand in enumerate(operands):
            encoding, held = whole, outer
            if choice := choices.get(operand.name):
                if (count := outer.get(choice.field, 0).bit_count()) < choice.bits:
                    message = (
                        f"the cases of `{operand.name}` have {choice.bits} bits, "
                        f"and {whole.name} holds {count} of them"
                    )
                    found.append((position, "field-narrow", message, "widen the field", True))
                continue
            if operand.case:
                encoding = choices[operand.case[0]].cases[operand.case[1]].encoding
                held = outer | held_bits(encoding, operands)
            if not varies(operand) or held.get(operand.name) == -1:
                continue
            mask, implied = held.get(operand.name, 0), dict(encoding.implied).get(operand.name, 0)
            if operand.register_class or operand.constants is not None:
                key = operand.register_class, operand.constants
                lost, written = self._lost_code(*key, mask, where), True
            elif mask and (twins := _twins(operand)):
                message = f"`{operand.name}` may be {twins}, which have one encoding"
                hint = "a field is signed or unsigned: narrow the range"
                found.append((position, "field-narrow", message, hint, True))
                continue
            elif ~mask & (1 << operand.bits) - 1:
                lost, written = self._lost_number(form, operand, mask, implied, where)
            else:
                continue
            if lost and not mask:
                message = f"the operand `{operand.name}` is in no field of {encoding.name}"
                hint = "put it in a field"
                found.append((position, "operand-not-encoded", message, hint, True))
            elif lost:
                message = (
                    f"`{operand.name}` may be {lost}, which does not fit the "
                    f"{mask.bit_count()} bit{'s' * (mask.bit_count() > 1)} that it has in "
                    f"{encoding.name}"
                )
                narrow = "narrow its class" if operand.register_class else "narrow its `InRange`"
                hint = f"widen the field, or {narrow}"
                found.append((position, "field-narrow", message, hint, written))
        return found

    def _first_lost_code(
        self, group: str | None, constants: int | None, mask: int, where: Where
    ) -> str:
        """A register or constant whose code differs from the others' outside `mask`."""
        fixed = [] if constants is None else constant_codes(self._model.constants[constants])
        for features, among in self._survey.register_settings(where).items():
            registers = self._survey.codes(group, features) if group else []
            codes = [(register.asm, code) for register, code in registers] + fixed
            outside = min((code & ~mask for _, code in codes), default=0)
            for text, code in codes:
                if code & ~mask != outside:
                    return f"`{text}` (code {code}{self._survey.on(among)})"
        return ""

    def _lost_number(
        self, form: Form, operand: Operand, mask: int, implied: int, where: Where
    ) -> tuple[str, bool]:
        """A value that loses bits, and whether assembly text can set those bits."""
        name, features = operand.name, self._survey.first(where)[1]
        rules = [*form.rules, *(rule for index in form.syntax for rule in self._conditions(index))]
        rules = [rule for rule in rules if name in fields_of(rule.condition)]
        if mask and any(set(fields_of(rule.condition)) != {name} for rule in rules):
            return "", False  # what it admits depends on the other operands
        writable = 0
        for leaf in (leaf for index in form.syntax for leaf in self._leaves(index)):
            for piece in place_of(leaf):
                if piece.field == name:
                    settable = settable_bits(leaf) >> piece.at & (1 << piece.width) - 1
                    writable |= settable << piece.low
        for value in samples(operand):
            field = value % (1 << operand.bits)
            if (field & mask | implied) != field and (
                not mask or all(evaluate(r.condition, {name: field}, features) for r in rules)
            ):
                return str(value), not writable or bool(writable & ~mask)
        return "", False


def _twins(operand: Operand) -> str:
    """Two values with the same bits, unless the range says that either reading will do."""
    modulus, low = 1 << operand.bits, operand.low or 0
    if -modulus // 2 < low < 0 and operand.high is not None:
        for value in (v for v in samples(operand) if v < 0):
            if value + modulus <= operand.high and admits(operand, value + modulus):
                return f"{value} or {value + modulus}"
    return ""


def held_bits(encoding: Encoding, operands: tuple[Operand, ...]) -> dict[str, int]:
    """For each operand, the bits of it that the encoding holds; -1 for all."""
    partners = {operand.name: operand.tied_to for operand in operands}
    held = {trailer.field: -1 for trailer in encoding.trailers}
    for piece in encoding.pieces:
        name = partners.get(piece.field) or piece.field
        held[name] = held.get(name, 0) | (1 << piece.width) - 1 << piece.low
    return held
