"""Saying which other processors take the lines that one processor's model has refused."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from functools import cache

from msgspec.structs import replace

from gpudsl.diagnostics import Diagnostic, Error
from gpudsl.mc.asm.assembler import Assembler
from gpudsl.mc.asm.log import THOROUGH_ERRORS
from gpudsl.mc.syntax.matcher import MAX_PREFIX, WORD
from gpudsl.model.target import Model

_OF_MNEMONICS = ("asm-mnemonic", "asm-feature")
_OF_OPERANDS = ("asm-syntax", "asm-operand", "asm-register", "asm-range", "asm-rule")


def naming_others(
    faults: Sequence[Diagnostic],
    cpu: str,
    features: str,
    excerpt: Callable[[Collection[str]], Model],
) -> list[Diagnostic]:
    """`excerpt` gives all processors, with the instructions that may have some mnemonics."""
    lines = {fault: fault.text or "" for fault in faults[:THOROUGH_ERRORS] if _may_help(fault)}
    if not lines:
        return list(faults)
    model = excerpt({word for line in lines.values() for word in WORD.findall(line, 0, MAX_PREFIX)})
    if not any(form.encoding for form in model.forms):
        return list(faults)
    assembler = Assembler(model, cpu, features)

    @cache
    def verdict(line: str) -> Diagnostic | None:
        try:
            assembler.translate(line, show=len)
        except Error as problem:
            return problem.diagnostics[0]
        return None

    return [_told(fault, verdict(lines[fault]) if fault in lines else None) for fault in faults]


def _may_help(fault: Diagnostic) -> bool:
    """Directives and symbols are the same everywhere, and a fault with a hint is explained."""
    if not fault.text or fault.text.lstrip().startswith(".") or fault.severity != "error":
        return False
    return fault.code in _OF_MNEMONICS or fault.code in _OF_OPERANDS and not fault.hint


def _told(fault: Diagnostic, wider: Diagnostic | None) -> Diagnostic:
    if wider and wider.source and fault.source and wider.code == "asm-feature":
        place = replace(fault.source, column=wider.source.column, width=wider.source.width)
        return replace(fault, code=wider.code, message=wider.message, hint=wider.hint, source=place)
    if wider and wider.code in _OF_OPERANDS and fault.code in _OF_OPERANDS:
        return replace(fault, hint=wider.hint)
    return fault
