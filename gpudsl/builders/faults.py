"""Saying why a call is no instruction."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from gpudsl.builders import statements
from gpudsl.builders.calls import CallRefusal, Routes, settle, texts_of
from gpudsl.builders.names import Namespace
from gpudsl.builders.values import Missing
from gpudsl.diagnostics import Diagnostic, Error, Note, did_you_mean
from gpudsl.mc.syntax.explain import Explainer
from gpudsl.mc.syntax.expressions import Line
from gpudsl.mc.syntax.matcher import LineMatcher

_SHOWN = 6
"""How many ways to call it a message lists."""


def usages(name: str, routes: Routes) -> list[str]:
    return list(dict.fromkeys(signature.usage(name) for _, signature in routes.signatures()))


def wrong_call(
    space: Namespace,
    name: str,
    routes: Routes,
    count: int,
    names: tuple[str, ...],
    keys: Sequence[object],
) -> Error:
    if routes[(count, *names)]:
        code, message, hint = _wrong_value(space, routes, count, names, keys)
        return Error(Diagnostic(code, f"{name}: {message}", hint=hint))
    message, hint = _wrong_shape(routes, count, names)
    notes = tuple(map(Note, usages(name, routes)[:_SHOWN]))
    return Error(Diagnostic("asm-operand", f"{name} {message}", hint=hint, notes=notes))


def _wrong_shape(routes: Routes, count: int, names: tuple[str, ...]) -> tuple[str, str]:
    every = [signature for _, signature in routes.signatures()]
    known = {keyword for signature in every for keyword in signature.keywords}
    for name in names:
        if name not in known:
            is_operand = any(name == o.name for signature in every for o in signature.operands)
            hint = "an operand is given by position" if is_operand else did_you_mean(name, known)
            return f"has no modifier `{name}`", hint
    if count not in (counts := sorted({len(signature.operands) for signature in every})):
        wanted = " or ".join(map(str, counts))
        return f"takes {wanted} operand{'s' * (counts != [1])}, not {count}", ""
    for signature in every:
        if len(signature.operands) == count and signature.keywords.keys() >= set(names):
            for keywords, otherwise, several in signature.modifiers:
                given = [f"`{keyword.name}`" for keyword in keywords if keyword.name in names]
                if len(given) > 1 and not several:
                    return f"takes only one of {' and '.join(given)}", ""
                if otherwise is None and not given:
                    needed = ", ".join(f"`{keyword.name}`" for keyword in keywords)
                    return f"needs {'one of ' * (len(keywords) > 1)}{needed} here", ""
    listed = " and ".join(f"`{name}`" for name in names)
    return f"has no form that takes {listed} with these operands", ""


def _wrong_value(
    space: Namespace, routes: Routes, count: int, names: tuple[str, ...], keys: Sequence[object]
) -> tuple[str, str, str]:
    """The fault of the layouts that took the most arguments."""
    candidates = routes[(count, *names)]
    attempt = settle if space.encoded else partial(statements.attempt, space)
    found = [(attempt(opcode, layout, keys), layout) for opcode, layout in candidates]
    refused = [(each, layout) for each, layout in found if isinstance(each, CallRefusal)]
    if len(refused) < len(found):
        return "asm-operand", "these operands have no spelling together", ""
    best, layout = max(refused, key=lambda pair: _weight(pair[0]))
    if best.reach == len(keys):
        return best.code or "asm-operand", best.message or "these modifiers disagree", ""
    parameter, given = layout.parameters[best.reach], texts_of(keys[best.reach])[0]
    where = f"`{parameter.name}`"
    where = f"operand {best.reach + 1} ({where})" if best.reach < count else where
    if best.line is None:
        return best.code, f"{where}: {best.message}, not `{given}`", ""
    text = best.line.text
    lines = [each.line for each, _ in refused if each.reach == best.reach and each.line]
    misses = [miss for line in lines if line.text == text for miss in line.misses or ()]
    if parameter.style != "value" and not any(miss.code for miss in misses):
        return "asm-operand", f"{where} is True or False, not `{given}`", ""
    fault = _explainer(space).summarise(best.line, misses, "")
    if fault.code != "asm-syntax":
        return fault.code, f"{where}: {fault.message}", fault.hint
    wanted = fault.message.rpartition("expected ")[2].partition(", not `")[0]
    wanted = wanted.replace("the end of the line", "no more").replace("a label", "a distance")
    message = f"{where} cannot be `{text.strip()}`" + f": expected {wanted}" * bool(misses)
    return "asm-operand", message, fault.hint if fault.hint.startswith("did you") else ""


def _weight(refusal: CallRefusal) -> tuple[int, bool]:
    """Of two faults in one argument, a number that is out of range says more."""
    misses = refusal.line and refusal.line.misses or ()
    return refusal.reach, "asm-range" in (refusal.code, *(miss.code for miss in misses))


def _explainer(space: Namespace) -> Explainer:
    return space.machine.once("explainer", lambda: Explainer(LineMatcher(space.machine), space.cpu))


def unknown_name(space: Namespace, name: str) -> Missing:
    line = Line(space.machine, name)
    if name.isascii() and name.isidentifier() and name in space.machine.register_spelt:
        if name not in space.paths:
            return Missing(Diagnostic("asm-register", f"{space.cpu} has no register `{name}`"))
        stem, place, _ = space.paths[name][0]
        hint = f"write `{stem}[{place}]`"
        return Missing(Diagnostic("asm-register", f"there is no name `{name}`", hint=hint))
    if name.isascii() and name.isidentifier():
        fault = _explainer(space).explain(line, 0, thorough=False)
        if fault.code == "asm-feature":
            return Missing(Diagnostic(fault.code, fault.message, hint=fault.hint))
    message = f"{space.cpu} has no instruction or register `{name[:80]}`"
    return Missing(Diagnostic("asm-mnemonic", message, hint=did_you_mean(name, space.names)))
