"""What the disassembler prints, the assembler reads back: tried on samples of each form."""

from __future__ import annotations

import random
import re
from collections.abc import Hashable, Iterator
from functools import cache

from gpudsl.checks.sampling import StateSampler
from gpudsl.checks.survey import Finding, Survey, Use, Where
from gpudsl.mc.codec.encoding import codec_of
from gpudsl.mc.codec.forms import FormScope, MachineTables
from gpudsl.mc.codec.opcodes import obstacle_of
from gpudsl.mc.codec.state import State
from gpudsl.mc.syntax.expressions import Line
from gpudsl.mc.syntax.matcher import LineMatcher, form_parser
from gpudsl.mc.syntax.printer import PLAIN, printer
from gpudsl.mc.syntax.shorter_readings import stops_between
from gpudsl.model.syntax_queries import fields_used, with_mnemonic

_SAMPLES = 600
"""About how many are tried in all, within the limits for each form."""
_FEWEST, _MOST = 2, 64


def findings(survey: Survey) -> Iterator[Finding]:
    model = survey.model
    if survey.imported and not model.dialect:
        return
    trials, chosen = _Trials(survey), list(_novel(survey))
    count = min(max(_SAMPLES // (len(chosen) or 1), _FEWEST), _MOST)
    for use in chosen:
        if found := trials.misreading(use, count):
            message, hint = found
            yield Finding("asm-round-trip", message, use.instruction, "asm", hint=hint)


def _novel(survey: Survey) -> Iterator[Use]:
    """An instruction for each form that has something new.

    That is a piece of syntax, or a class with its constants, or both where a piece runs on.
    """
    model, syntaxes = survey.model, survey.model.syntaxes
    forms: set[Hashable] = set()
    met: set[Hashable] = set()
    fields = cache(lambda index: fields_used(syntaxes[index]))
    stops = cache(
        lambda first, *rest: stops_between(syntaxes[first], tuple(syntaxes[n] for n in rest))
    )
    for use in survey.with_views(aliases=True):
        instruction, variant, _ = use
        form = model.forms[variant.form]
        if (key := (form.operand_info, form.syntax)) in forms or not survey.is_real(use):
            continue
        if obstacle_of(model, instruction, variant) or survey.imported and instruction.hooks:
            continue
        forms.add(key)
        takes = {o.name: (o.register_class, o.constants) for o in model.operands_of(form)}
        before = len(met)
        met.update(form.syntax, takes.values())
        for at, index in enumerate(form.syntax):
            if stops(*(joint := form.syntax[at : at + 4])):
                met.add((joint, *map(takes.get, fields(index))))
        if len(met) > before:
            yield use


class _Trials:
    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._machine = cache(lambda features: MachineTables(survey.model, features))
        self._matcher = cache(LineMatcher)
        self._used: Where = 0

    def misreading(self, use: Use, count: int) -> tuple[str, str] | None:
        """What happens to the first sample that does not read back, and a hint."""
        where = use.where & self._used or use.where  # a processor's tables are costly to build
        self._used |= where & -where
        machine = self._machine(self._survey.first(where)[1])
        scope, mnemonic = machine.scope(use.variant.form), use.variant.mnemonic
        sampler, tried = StateSampler(scope, random.Random(use.instruction.name)), {""}
        for state in filter(None, (sampler.draw() for _ in range(count))):
            if (text := _text(scope, mnemonic, state)) in tried:
                continue
            tried.add(text)
            marks = [mark for mark in machine.dialect.comments if mark in text]
            code = text[: min(map(text.index, marks), default=None)]
            line = Line(machine, re.sub(r"\s", " ", code))
            line.mnemonics = (mnemonic.lower(),)
            start = 0 if scope.places_mnemonic else len(mnemonic)
            again = form_parser(scope).parse(line, start) if start <= len(code) else 0
            if again and _text(scope, mnemonic, again) == text:
                continue
            if outcome := self._outcome(scope, state, line.text, text):
                message = f"{use.instruction.name} disassembles as `{text}`, {outcome}"
                hint = "put something between the operands that run together"
                return message, f"`{marks[0]}` starts a comment in the dialect" if marks else hint
        return None

    def _outcome(self, scope: FormScope, state: State, code: str, text: str) -> str:
        """What the whole assembler makes of it; '' if all is well, or no word holds the state."""
        codec, machine = codec_of(scope), scope.machine
        if codec is None or codec.encode(state, 0) is None:
            return ""
        line = Line(machine, code.rstrip())
        if not (found := self._matcher(machine).match(line, line.skip(0))):
            return "which the assembler refuses"
        opcode, _, again, _ = found
        other = _text(opcode.scope, opcode.mnemonic, again)
        if opcode.scope is scope and codec.encode(again, 0) == codec.encode(state, 0):
            return ""
        return "" if other == text else f"which the assembler reads as `{other}`"


def _text(scope: FormScope, mnemonic: str, state: State) -> str:
    """'' where it has none."""
    parts = [printer(scope, item)(state, PLAIN) for item in scope.syntax]
    if None in parts:
        return ""
    return with_mnemonic(mnemonic, "".join(filter(None, parts))).rstrip()
