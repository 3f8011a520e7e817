"""Register classes and inline constants, as runs of codes."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from gpudsl.model.availability import Where
from gpudsl.model.registers import RegisterClass, unmet
from gpudsl.model.syntax import Constants
from gpudsl.model.target import Model

_SHORTEST_RUN = 4


class SpellingRun(NamedTuple):
    """Spellings that differ only in their numbers, whose codes are `step` apart."""

    first: str
    last: str
    low: int | None
    high: int | None
    step: int = 1


@lru_cache(maxsize=1 << 14)
def shape_of(text: str) -> str:
    """With 0 for each number, but a range keeps its length. The page's search does the same."""

    def blank(found: re.Match[str]) -> str:
        return f"0:{int(found[2]) - int(found[1])}" if found[2] else "0"

    return re.sub(r"([0-9]{1,9})(?::([0-9]{1,9}))?", blank, text.lower())


def code_runs(entries: Iterable[tuple[str, int]]) -> list[SpellingRun]:
    runs: dict[str, list[list[tuple[str, int]]]] = {}
    for text, code in entries:
        own = runs.setdefault(shape_of(text), [[]])
        run = own[-1]
        if run and (code <= run[-1][1] or (run[1:] and code - run[-1][1] != run[1][1] - run[0][1])):
            own.append(run := [])
        run.append((text, code))
    found = []
    for run in (run for own in runs.values() for run in own):
        if len(run) < _SHORTEST_RUN:
            found += [SpellingRun(text, text, code, code) for text, code in run]
        else:
            (first, low), (last, high) = run[0], run[-1]
            found.append(SpellingRun(first, last, low, high, run[1][1] - low))
    return sorted(found, key=lambda run: run.low or 0)


def class_runs(model: Model, group: RegisterClass) -> dict[SpellingRun, Where]:
    """Its registers, each run with where it has those codes."""
    members = list(model.members_of(group.name))
    needs = {code.requires for register in members for code in register.codes}
    recodes = any(each.recode is not None for each in _with_included(model, group))
    alike: dict[object, tuple[frozenset[str], Where]] = {}
    for features, where in model.availability.alike.items():
        key = features if recodes else frozenset(n for n in needs if unmet(n, features))
        first, before = alike.get(key, (features, 0))
        alike[key] = first, before | where
    found: dict[SpellingRun, Where] = {}
    for features, where in alike.values():
        for run in code_runs((r.asm, code) for r, code in model.codes_of(group.name, features)):
            found[run] = found.get(run, 0) | where
    uncoded = code_runs((r.asm, n) for n, r in enumerate(members) if not r.codes)
    everywhere = model.availability.everywhere
    return dict(sorted(found.items(), key=lambda each: each[0].low or 0)) | {
        run._replace(low=None, high=None): everywhere for run in uncoded
    }


def _with_included(model: Model, group: RegisterClass) -> Iterator[RegisterClass]:
    yield group
    for name in group.includes:
        yield from _with_included(model, model.class_named[name])


def class_shapes(model: Model, group: RegisterClass) -> list[str]:
    """By which the search knows its registers in a pasted line."""
    texts = (text for each in model.members_of(group.name) for text in (each.asm, *each.aliases))
    return list(dict.fromkeys(map(shape_of, texts)))


def constants_page(constants: Constants) -> dict[str, object]:
    notes = []
    for slot in constants.slots:
        place = "after the instruction" if slot.field == "literal" else f"in `{slot.field}`"
        notes.append(f"Code {slot.code} stands for a literal of {slot.bits} bits {place}.")
    if slot_ := constants.literal:
        notes.append(f"`{slot_.marker}(1)` asks for a literal though there is an inline code.")
        if slot_.bits < constants.bits:
            fill = "its sign" if constants.sign_extends else "zeros"
            notes.append(
                "A short literal gives the operand's high bits, and the low ones are zeros."
                if constants.literal_high
                else f"A short literal is extended with {fill}."
            )
        if not constants.float_literals:
            notes.append("A number that is written as a float must have an inline code.")
    else:
        notes.append("No other number can be encoded.")
    integers = ((each.text, each.code) for each in constants.inline if "." not in each.text)
    floats = [(e.text, e.code, hex(e.value)) for e in constants.inline if "." in e.text]
    return {
        "bits": constants.bits,
        "type": constants.float_type,
        "integers": code_runs(sorted(integers, key=lambda each: each[1])),
        "floats": floats,
        "notes": notes,
    }
