"""A name or a code stands for one register."""

from __future__ import annotations

from collections.abc import Iterator

from gpudsl.checks.survey import MAX_RIVALS, Finding, Survey, Where
from gpudsl.model.registers import Register


def findings(survey: Survey) -> Iterator[Finding]:
    if survey.model.dialect or not survey.imported:
        yield from _names(survey)
    encoded = _encoded_classes(survey)
    seen: set[str] = set()
    for group in survey.model.register_classes:
        # Where TableGen is given no code, it gives 0.
        if group.name in encoded or not survey.imported:
            for finding in _codes(survey, group.name, group.name in encoded):
                if finding.owner.name not in seen:
                    seen.add(finding.owner.name)
                    yield finding


def _names(survey: Survey) -> Iterator[Finding]:
    named: dict[str, list[Register]] = {}
    for register in survey.model.registers:
        for name in filter(None, dict.fromkeys((register.asm, *register.aliases))):
            others = named.setdefault(name, [])
            for other in others[:MAX_RIVALS]:
                if both := _confusable(survey, register, other):
                    message = f"`{name}` is both {register.name} and {other.name}{survey.on(both)}"
                    yield Finding("register-name-dup", message, register, word=name, rival=other)
                    break
            others.append(register)


def _confusable(survey: Survey, a: Register, b: Register) -> Where:
    """Where they exist together, and are more than one register seen at two sizes."""
    if a.bits != b.bits and (a.codes == b.codes or a.name in b.parts or b.name in a.parts):
        return 0
    return _exists(survey, a) & _exists(survey, b)


def _exists(survey: Survey, register: Register) -> Where:
    where = 0 if register.codes else survey.everywhere
    for code in register.codes:
        where |= survey.where(code.requires)
    return where


def _encoded_classes(survey: Survey) -> set[str | None]:
    model = survey.model
    forms = {v.form for i, v, _ in survey.uses if not (survey.imported and i.hooks)}
    found: set[str | None] = set()
    for form in (model.forms[index] for index in forms):
        fields = {piece.field for piece in form.encoding.pieces} if form.encoding else set()
        found.update(o.register_class for o in model.operands_of(form) if o.name in fields)
    return found


def _codes(survey: Survey, group: str, encoded: bool) -> Iterator[Finding]:
    model = survey.model
    allowed = model.class_named[group].allowances
    for features, where in survey.register_settings(survey.everywhere).items():
        holders: dict[tuple[int, int], Register] = {}
        for register, code in survey.codes(group, features):
            other = holders.setdefault((code, register.bits), register)
            unset = survey.imported and code == 0  # C++ may give it a code for each processor
            if other.asm != register.asm and not unset:
                message = (
                    f"`{register.asm}` and `{other.asm}` both have the code {code} "
                    f"in {group}{survey.on(where)}"
                )
                hint = "another name for one register goes in its `aliases`"
                yield Finding(
                    "register-code-dup", message, register, hint=hint, rival=other, allowed=allowed
                )
    for register in model.members_of(group) if encoded else ():
        if not register.codes:
            message = f"`{register.asm}` has no code, but operands of {group} are encoded"
            yield Finding("register-no-code", message, register, allowed=allowed)
