"""Changes as release notes: alike ones together, and long lists of names folded."""

from __future__ import annotations

import re
import textwrap
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import get_args

from msgspec.structs import replace

from gpudsl.model.availability import in_ranges
from gpudsl.report.blocks import Block, Heading
from gpudsl.report.diff import Change, Subject

_FEW = 6
"""So many names are listed beside a change that many share, unless all are asked for."""
_LISTS = (
    "flags",
    "features",
    "aliases",
    "reads",
    "writes",
    "layout",
    "operands",
    "types",
    "requires",
    "registers",
)
_LONGEST_CODE = 60
"""Of longer pseudocode, only the names that come and go are given, unless all is asked for."""
_NAME_IN_CODE = re.compile(r"(?<![\w.<>/%])(?!(?:t|v\d+b?[if]|b?[if])\d+\b|if\b)[A-Za-z_]\w*")
_OF_OPERANDS = {"operand": "what operands take", "spelling": "how operands are written"}


def notes(
    changes: Sequence[Change], title: str, in_full: bool = False, cpus: Sequence[str] = ()
) -> list[Block]:
    """With `cpus`, the processors in their order, long lists of them are written as ranges."""
    if cpus and not in_full:
        short = {on: _shortened(on, cpus) for on in {change.processors for change in changes}}
        changes = [replace(change, processors=short[change.processors]) for change in changes]
    blocks: list[Block] = [Heading(title), _summary(changes)]
    for subject in get_args(Subject):
        for verb in ("added", "removed", "changed"):
            chosen = [c for c in changes if c.subject == subject and c.change == verb]
            if chosen:
                count = len({change.name for change in chosen})
                lines = _changed(chosen, in_full) if verb == "changed" else _listed(chosen, in_full)
                blocks += [
                    Heading(f"{_plural(subject).capitalize()} {verb} ({count})"),
                    "\n".join(lines),
                ]
    return blocks


def _shortened(labels: tuple[str, ...], cpus: Sequence[str]) -> tuple[str, ...]:
    options: dict[str, list[str]] = defaultdict(list)
    for label in labels:
        cpu = max(filter(label.startswith, cpus), key=len)
        options[cpu].append(label[len(cpu) :])
    return (in_ranges({cpu: "/".join(each) for cpu, each in options.items()}, cpus),) * bool(labels)


def _plural(subject: str) -> str:
    return subject + ("es" if subject.endswith("s") else "s")


def _summary(changes: Sequence[Change]) -> str:
    if not changes:
        return "No differences."
    counts = (
        f"{len({c.name for c in changes if (c.subject, c.change) == ('instruction', verb)})} {verb}"
        for verb in ("added", "removed", "changed")
    )
    return f"Instructions: {', '.join(counts)}."


def _wrapped(text: str, indent: int = 0) -> str:
    first, rest = " " * indent, " " * (indent + 4)
    return textwrap.fill(
        text, 98, initial_indent=first, subsequent_indent=rest, break_long_words=False
    )


def _folded(names: Iterable[str]) -> list[str]:
    """`ADD_rr, ADD_ri` as `ADD_{rr,ri}`: the forms that a multiclass gives in lower case."""
    stems: dict[str, list[str]] = defaultdict(list)
    for name in dict.fromkeys(names):
        found = re.fullmatch(r"([A-Z].*?[A-Z0-9]_)([a-z]\w*)", name)
        stems[found[1] if found else name].append(found[2] if found else "")
    return [
        s + (ends[0] if len(ends) == 1 else f"{{{','.join(ends)}}}") for s, ends in stems.items()
    ]


def _some(items: Sequence[str], in_full: bool) -> str:
    if in_full or len(items) <= _FEW:
        return ", ".join(items)
    return f"{', '.join(items[:_FEW])} and {len(items) - _FEW} more"


def _where(change: Change) -> str:
    return f" (on {', '.join(change.processors)})" if change.processors else ""


def _listed(changes: Sequence[Change], in_full: bool) -> list[str]:
    if changes[0].subject == "feature":
        return [_wrapped(f"{c.name}: {c.aspect}".removesuffix(": ")) for c in changes]
    by_mnemonic = changes[0].subject == "instruction" and len(changes) > 3 * _FEW and not in_full
    families: dict[str, list[str]] = defaultdict(list)
    for change in changes:
        family = (change.aspect + _where(change)).strip()
        if by_mnemonic:
            family += ", only some forms of" * (change.old == change.new)
        families[family].append((change.old or change.new) if by_mnemonic else change.name)
    lines = []
    for family, names in sorted(families.items()):
        whole = in_full or (changes[0].subject != "register" and not family.endswith("forms of"))
        lines.append(_wrapped(f"{family}: " * bool(family) + _some(_folded(names), whole)))
    return lines


def _what(change: Change, in_full: bool) -> str:
    """The difference alone, so that instructions which differ alike read alike."""
    old, new = change.old, change.new
    if old == new:
        return "changed in detail"
    is_long = change.aspect == "behaviour" and len(old + new) > _LONGEST_CODE and not in_full
    if is_long:
        old, new = (", ".join(dict.fromkeys(_NAME_IN_CODE.findall(text))) for text in (old, new))
    is_list = change.aspect in (*_LISTS, "syntax", "rules") or is_long
    if is_list or change.aspect.startswith("spelling of"):
        split = {"syntax": r",? (?![^[]*\])", "rules": "; "}.get(change.aspect, ", ")
        before, after = (list(filter(None, re.split(split, text))) for text in (old, new))
        gained = _some([item for item in after if item not in before], False)
        lost = _some([item for item in before if item not in after], False)
        if gained or lost:
            return "; ".join(
                f"{verb} {text}" for verb, text in (("gains", gained), ("loses", lost)) if text
            )
    if is_long:
        return "changed in detail"
    if change.aspect.startswith("operand ") and old.split()[:1] == new.split()[:1]:
        old, new = old.partition(" ")[2], new.partition(" ")[2]  # without the type that both have
    return f"{old or 'none'} -> {new or 'none'}"


def _changed(changes: Sequence[Change], in_full: bool) -> list[str]:
    aspects: dict[str, dict[str, list[Change]]] = defaultdict(lambda: defaultdict(list))
    for change in changes:
        aspect = _OF_OPERANDS.get(change.aspect.partition(" ")[0], change.aspect)
        aspects[aspect][_what(change, in_full) + _where(change)].append(change)
    lines = []
    for aspect, kinds in aspects.items():
        lines.append(f"{aspect}:")
        ranked = sorted(kinds.items(), key=lambda kind: -len(kind[1]))
        shown = ranked if in_full or aspect == "mnemonic" else ranked[: 2 * _FEW]
        for what, alike in shown:
            is_operand = aspect in _OF_OPERANDS.values()
            operands = dict.fromkeys(c.aspect.split()[-1] for c in alike if is_operand)
            what = f"{', '.join(operands)}: " * any(operands) + what
            names = _folded(change.name for change in alike)
            if len(names) > _FEW and not in_full:
                names = [f"{len({c.name for c in alike})} such as {names[0]} and {names[-1]}", ""]
            text = (
                f"{names[0]}: {what}"
                if len(names) == 1
                else f"{what}, in {', '.join(filter(None, names))}"
            )
            lines.append(_wrapped(text.removeprefix(": "), 2))
        if rest := len(ranked) - len(shown):
            lines.append(f"  and {rest} more such changes, which --all lists")
    return lines
