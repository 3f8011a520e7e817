"""Where there is an assembler, every instruction has a text that no earlier one takes."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterator, Mapping
from functools import cache
from typing import NamedTuple, TypeAlias

from msgspec.structs import replace

from gpudsl.checks.survey import MAX_RIVALS, Finding, Survey, Use
from gpudsl.model.instructions import Operand
from gpudsl.model.syntax import (
    Assign,
    Constant,
    Group,
    Names,
    Number,
    OneOf,
    RegisterName,
    Require,
    Seq,
    Syntax,
    Text,
)
from gpudsl.model.syntax_queries import flatten, main_field

_TOKEN = re.compile(r"[\w.]+|\S")

_Leaf: TypeAlias = tuple[Syntax, Operand | None]


class _Reading(NamedTuple):
    """A syntax as its fixed tokens, and what may stand in the holes between them."""

    tokens: tuple[str, ...]
    holes: tuple[Syntax, ...]
    operands: Mapping[str, Operand]


def findings(survey: Survey) -> Iterator[Finding]:
    model = survey.model
    reading = cache(lambda form: _read(survey, form))
    takes_all = cache(lambda a, b: _takes_all(survey, reading(a), reading(b), a, b))
    earlier: dict[Hashable, list[Use]] = {}
    for use in survey.with_views(aliases=True):
        instruction, variant, where = use
        form = model.forms[variant.form]
        assembles = model.dialect or (form.encoding and not survey.imported)
        if not assembles or not survey.is_real(use) or not (variant.mnemonic or form.syntax):
            continue
        tokens = reading(variant.form).tokens
        for other in earlier.get((variant.mnemonic.lower(), tokens), ())[-MAX_RIVALS:]:
            if survey.imported and (instruction.hooks or other.instruction.hooks):
                continue
            if (both := where & other.where) and takes_all(other.variant.form, variant.form):
                ours, theirs = (
                    each.variant.alias or each.instruction.name for each in (use, other)
                )
                message = (
                    f"no text assembles to {ours}{survey.on(both)}: "
                    f"{theirs} takes every `{variant.mnemonic}` that it does"
                )
                hint = "give it a mnemonic or operands of its own"
                rival = other.instruction
                yield Finding("asm-duplicate", message, instruction, hint=hint, rival=rival)
                break
        for mnemonic in dict.fromkeys((variant.mnemonic, *variant.aliases)):
            earlier.setdefault((mnemonic.lower(), tokens), []).append(use)


def _read(survey: Survey, index: int) -> _Reading:
    model = survey.model
    form = model.forms[index]
    skipped = "," if model.dialect and model.dialect.optional_commas else ""
    tokens: list[str] = []
    holes: list[Syntax] = []
    for item in flatten(model.syntaxes[index] for index in form.syntax):
        if isinstance(item, Text):
            tokens += (token for token in _TOKEN.findall(item.text) if token != skipped)
        elif not isinstance(item, Assign):
            tokens += [] if isinstance(item, Group | Require) else [""]
            holes.append(item)
    return _Reading(tuple(tokens), tuple(holes), {o.name: o for o in model.operands_of(form)})


def _takes_all(survey: Survey, first: _Reading, second: _Reading, a: int, b: int) -> bool:
    """Whether the first form surely parses every text that the second does."""
    forms = survey.model.forms
    if not set(forms[a].rules) <= set(forms[b].rules):
        return False

    def takes(wide: Syntax, narrow: Syntax) -> bool:
        if isinstance(narrow, OneOf):
            return all(takes(wide, item) for item in narrow.items)
        if isinstance(wide, OneOf):
            return any(takes(item, narrow) for item in wide.items)
        if isinstance(wide, Seq) and isinstance(narrow, Seq):
            same_length = len(wide.items) == len(narrow.items)
            return same_length and all(map(takes, wide.items, narrow.items))
        if isinstance(wide, Group) and isinstance(narrow, Group):
            same = replace(wide, items=()) == replace(narrow, items=())
            return same and takes(OneOf(wide.items), OneOf(narrow.items))
        left, right = first.operands.get(main_field(wide)), second.operands.get(main_field(narrow))
        return _leaf_takes(survey, (wide, left), (narrow, right))

    holes = list(first.holes)
    while len(holes) > len(second.holes):  # optional items that the second lacks
        if not isinstance(extra := holes.pop(), Group) or extra.nonempty:
            return False
    return takes(Seq(tuple(holes)), Seq(second.holes))


def _leaf_takes(survey: Survey, first: _Leaf, second: _Leaf) -> bool:
    match first, second:
        case (Names() as wide, _), (Names() as narrow, _):
            return {name.text for name in narrow.names} <= {name.text for name in wide.names}
        case (RegisterName() as wide, Operand() as a), (RegisterName() as narrow, Operand() as b):
            return wide.bits in (None, narrow.bits) and _has_registers(survey, a, b)
        case (Constant() as wide, Operand() as a), (Constant() as narrow, Operand() as b):
            return a.constants == b.constants and wide.folds >= narrow.folds
        case (Number() as wide, Operand() as a), (Number() as narrow, Operand() as b):
            steps = (wide.scale, wide.bias) == (narrow.scale, narrow.bias) or wide.scale == 1
            kind = (wide.float_type, not wide.pc_relative) == (
                narrow.float_type,
                not narrow.pc_relative,
            )
            inside = wide.low <= narrow.low and narrow.high <= wide.high
            return steps and kind and inside and a.predicate in (None, b.predicate)
        case (Text(wide), _), (Text(narrow), _):
            return _TOKEN.findall(wide) == _TOKEN.findall(narrow)
    return first[0] == second[0]


def _has_registers(survey: Survey, wide: Operand, narrow: Operand) -> bool:
    if wide.register or not wide.register_class:
        return wide.register == narrow.register
    if narrow.register:
        return narrow.register in survey.classes.members(wide.register_class)
    return survey.classes.within(narrow.register_class or "", wide.register_class)
