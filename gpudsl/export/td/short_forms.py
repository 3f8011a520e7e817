"""Shorter encodings as instructions of their own, since a TableGen instruction has one size."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from msgspec.structs import replace

from gpudsl.export.llvm.view import View
from gpudsl.model.instructions import Instruction, Variant
from gpudsl.model.target import Model


class SizedForms(NamedTuple):
    """An instruction and its shorter forms, shortest first. Their only views are aliases."""

    longest: Instruction
    shorter: list[Instruction]


def families_of(view: View) -> list[SizedForms]:
    """Names each shorter form in `view.instruction_name` too."""
    # Opcodes go by name, and these must come last so as not to move the others.
    prefix, last = "short", max(view.instruction_name.values(), default="")
    while prefix <= last:
        prefix = f"z{prefix}"
    found = []
    for row in view.model.instructions:
        longest, forms = _split(view.model, row)
        shorter = []
        for (size, _), variants in sorted(forms.items()):
            name = view.names.fresh(f"{prefix}{size}_{view.instruction_name[row.name]}")
            view.instruction_name[name] = name
            shorter.append(replace(row, name=name, size=size, variants=tuple(variants)))
        found.append(SizedForms(longest, shorter))
    return found


def _split(
    model: Model, row: Instruction
) -> tuple[Instruction, dict[tuple[int, int], list[Variant]]]:
    forms: dict[tuple[int, int], list[Variant]] = {}
    if not any(variant.views for variant in row.variants):
        return row, forms
    own, availability = [], model.availability
    for variant, where in availability.variants(row):
        needs = [variant.requires]
        if availability.meeting(row.requires + variant.requires) != where:
            # The earlier variant that hides this one may have no shorter form.
            needs = availability.conditions(where, (f.name for f in model.features))
        aliases: list[Variant] = []
        seen = Counter[int]()
        for view in variant.views:
            if view.alias:
                aliases.append(view)
            elif (encoding := model.forms[view.form].encoding) and "Pseudo" not in row.flags:
                seen[encoding.size] += 1
                forms.setdefault((encoding.size, seen[encoding.size]), []).extend(
                    replace(view, requires=requires, views=tuple(aliases)) for requires in needs
                )
                aliases = []
        own.append(replace(variant, views=tuple(aliases)))
    return replace(row, variants=tuple(own)), forms
