"""No word is two instructions, or one and the start of another. No operand is two cases."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

from gpudsl.checks.survey import MAX_RIVALS, Finding, Survey
from gpudsl.checks.witness import Witness, Witnesses, WordClaim
from gpudsl.diagnostics import Note
from gpudsl.model.encoding import Case

_FEW = 6
"""So few claims are compared in pairs."""


def findings(survey: Survey) -> Iterator[Finding]:
    witnesses = Witnesses(survey)
    found: dict[int, Finding] = {}
    tried: set[tuple[int, int]] = set()
    for claims in _spaces(survey):
        for group in _groups(claims):
            for index, claim in enumerate(group):
                for other in group[max(0, index - MAX_RIVALS) : index]:
                    both = claim.use.where & other.use.where
                    if not both or (claim.value ^ other.value) & claim.mask & other.mask:
                        continue
                    nested = claim.mask & other.mask in (claim.mask, other.mask)
                    if survey.imported and nested and claim.mask != other.mask:
                        continue  # TableGen lets one instruction be a special case of another
                    if claim.order in found or (claim.order, other.order) in tried:
                        continue
                    tried.add((claim.order, other.order))
                    if witness := witnesses.find(claim, other, both):
                        found[claim.order] = _finding(survey, claim, other, witness)
    yield from (found[order] for order in sorted(found))
    yield from _case_findings(survey, witnesses)


def _case_findings(survey: Survey, witnesses: Witnesses) -> Iterator[Finding]:
    stolen: dict[object, tuple[Case, Case, int, bool] | None] = {}
    for use in survey.uses:
        form = survey.model.forms[use.variant.form]
        for choice in form.encoding.cases if form.encoding else ():
            if (key := (choice, form.operand_info, use.where)) not in stolen:
                stolen[key] = witnesses.stolen_bits(use, choice)
            if clash := stolen[key]:
                case, other, bits, always = clash
                how = "never decodes" if always else "does not always decode"
                message = (
                    f"the case `{case.name}` of `{choice.operand}` {how}: "
                    f"its bits {bits:#x} are read as the case `{other.name}`"
                )
                code = "encoding-duplicate" if always else "encoding-overlap"
                hint = "give each case fixed bits of its own"
                yield Finding(code, message, use.instruction, "pattern", choice.operand, hint)
                break


def _spaces(survey: Survey) -> Iterator[list[WordClaim]]:
    model, number = survey.model, cache(lambda text: int(text, 16))
    big_endian = bool(model.dialect and model.dialect.big_endian)
    longest = max((form.encoding.size for form in model.forms if form.encoding), default=0)
    spaces: dict[str, list[WordClaim]] = {}
    for order, use in enumerate(survey.with_views(aliases=False)):
        encoding = model.forms[use.variant.form].encoding
        if survey.imported and (use.instruction.hooks or model.dialect is None):
            continue  # C++ completes its word, or the target has no decoder and so no spaces
        if encoding and use.variant.value and survey.is_real(use):
            shift = 8 * (longest - encoding.size) * big_endian
            mask, value = number(encoding.mask) << shift, int(use.variant.value, 16) << shift
            claim = WordClaim(order, use, encoding, shift, mask, value & mask)
            spaces.setdefault(encoding.space, []).append(claim)
    return iter(spaces.values())


def _groups(claims: list[WordClaim]) -> Iterator[list[WordClaim]]:
    """Small groups, such that any two claims whose fixed bits agree meet in one."""
    pending = [(claims, 0)]
    spare = 16 * len(claims)  # a claim that leaves the tested bits free goes down every branch
    while pending:
        group, tested = pending.pop()
        if len(group) <= _FEW or not (bits := _telling_bits(group, tested)):
            yield group
            continue
        branches: dict[int, list[WordClaim]] = {}
        free = []
        for claim in group:
            if claim.mask & bits == bits:
                branches.setdefault(claim.value & bits, []).append(claim)
            else:
                free.append(claim)
        if (spare := spare - len(free) * len(branches)) < 0 and free:
            yield group
            continue
        for branch in branches.values():
            if len(branch) + len(free) > 1:
                pending.append((sorted(branch + free) if free else branch, tested | bits))


def _telling_bits(group: list[WordClaim], tested: int) -> int:
    """The bits that all fix, or failing that the one that divides them best."""
    common, ones, zeros = ~tested, 0, 0
    for claim in group:
        common &= claim.mask
        ones |= claim.value
        zeros |= claim.mask ^ claim.value
    differing = ones & zeros & ~tested
    if common & differing or not differing:
        return common & differing
    bits = [1 << bit for bit in range(differing.bit_length()) if differing >> bit & 1]
    sample = group[:: len(group) // 64 + 1]
    return max(bits, key=lambda bit: sum(bool(claim.mask & bit) for claim in sample))


def _finding(survey: Survey, claim: WordClaim, other: WordClaim, witness: Witness) -> Finding:
    name, rival = claim.use.instruction.name, other.use.instruction.name
    on = survey.on(claim.use.where & other.use.where)
    notes = tuple(
        Note(f"as {side.use.instruction.name}, it is `{text}`")
        for side, text in zip((claim, other), witness.texts, strict=True)
        if text
    )
    sizes = claim.encoding.size, other.encoding.size
    if sizes[0] != sizes[1]:
        short, long = (name, rival) if sizes[0] < sizes[1] else (rival, name)
        code = "encoding-prefix"
        message = f"{long} starts with a whole {short}{on}, as in the bytes {witness.data.hex(' ')}"
    else:
        word = f"{witness.word >> claim.shift:#0{2 + 2 * sizes[0]}x}"
        code = "encoding-duplicate" if claim.mask == other.mask else "encoding-overlap"
        message = f"the word {word} is both {name} and {rival}{on}"
    hint = "give one of them another opcode"
    owner = claim.use.instruction
    return Finding(code, message, owner, hint=hint, rival=other.use.instruction, notes=notes)
