"""An instruction's text shows each of its operands, once."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from gpudsl.checks.survey import Finding, Survey
from gpudsl.model.instructions import Instruction, Operand
from gpudsl.model.syntax import (
    Syntax,
    fields_stored,
)
from gpudsl.model.syntax_queries import fixed_texts, times_shown

_STATEMENT_END = re.compile(r"[;\n]")


class _Shown(NamedTuple):
    """What a piece of syntax shows."""

    fields: frozenset[str]
    whole: Counter[str]
    """How often each operand can be printed whole."""
    text: str


class _Faults(NamedTuple):
    missing: list[Operand]
    twice: list[str]
    words: frozenset[str]
    """The plain words of the text."""


def findings(survey: Survey) -> Iterator[Finding]:
    model = survey.model
    shown = cache(lambda index: _shown(model.syntaxes[index]))

    @cache
    def faults(operand_info: int, syntax: tuple[int, ...]) -> _Faults:
        return _faults(model.operand_lists[operand_info], [shown(index) for index in syntax])

    for instruction, variant, _ in survey.uses:
        form = model.forms[variant.form]
        if variant.mnemonic or form.syntax:
            found = faults(form.operand_info, form.syntax)
            if found.missing or found.twice:
                yield from _report(survey, instruction, found)


def _report(survey: Survey, instruction: Instruction, faults: _Faults) -> Iterator[Finding]:
    # A pseudo instruction's text is a comment, and a printer in C++ may show any operand.
    lenient = "Pseudo" in instruction.flags or (survey.imported and bool(instruction.hooks))
    missing = []
    for operand in faults.missing:
        name = operand.name
        role = "result" if name in instruction.operands[: instruction.num_defs] else "operand"
        message = f"{role} `{name}` is not in the assembly string"
        finding = Finding("asm-operand-missing", message, instruction, "asm", name)
        if name in faults.words:
            yield finding._replace(hint=f"did you mean `${name}`?", last=True)
        elif not lenient and not (survey.imported and operand.default is not None):
            missing.append(finding._replace(hint=f"add `${name}`"))
    for name in () if lenient or (survey.imported and not missing) else faults.twice:
        message, hint = f"`{name}` is in the assembly string twice", ""
        if missing:
            other = missing.pop(0).word
            message, hint = f"{message}, and `{other}` not at all", f"did you mean `${other}`?"
        yield Finding("asm-operand-twice", message, instruction, "asm", f"${name}", hint, last=True)
    yield from missing


def _faults(operands: tuple[Operand, ...], items: list[_Shown]) -> _Faults:
    fields = set().union(*(item.fields for item in items))
    fields |= {o.tied_to for o in operands if o.tied_to and o.name in fields}
    missing = [o for o in operands if o.name not in fields and varies(o)]
    stands_in = {o.tied_to for o in operands if o.name not in fields}  # for its tied input
    twice: dict[str, None] = {}
    counts: Counter[str] = Counter()
    for item in items:
        if _STATEMENT_END.search(item.text):  # each statement of a longer text may name it
            counts = Counter()
        for name, count in item.whole.items():
            counts[name] += count
            if counts[name] > 1 + (name in stands_in):
                twice[name] = None
    words = re.findall(r"(?<![\w.%])\w+(?![\w:=(\[])", " ".join(item.text for item in items))
    return _Faults(missing, list(twice), frozenset(words))


def varies(operand: Operand) -> bool:
    """Whether an operand has a value of its own, which text and encoding must carry."""
    if operand.kind == "absent" or operand.tied_to or operand.register:
        return False
    return operand.low is None or operand.low != operand.high


def _shown(syntax: Syntax) -> _Shown:
    text = " ".join(fixed_texts(syntax))
    return _Shown(frozenset(fields_stored(syntax)), times_shown(syntax), text)
