"""The part of a model from which stubs are made. They see nothing else, so it can be their key."""

from __future__ import annotations

from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from gpudsl.model.instructions import Form, Instruction, Variant
from gpudsl.model.record import DistinctRows
from gpudsl.model.target import Model

_Row = TypeVar("_Row", bound=Struct)


def _only(row: _Row, names: str) -> _Row:
    """With the default in each other field, and so in any field that the model gains."""
    return type(row)(**{name: getattr(row, name) for name in names.split()})


def inputs_of(model: Model) -> Model:
    """Syntax, registers, and what an editor shows on hover."""
    forms: DistinctRows[Form] = DistinctRows()
    numbers = [forms.index(_only(form, "operand_info syntax encoding")) for form in model.forms]

    def variant(row: Variant) -> Variant:
        kept = _only(row, "mnemonic form requires aliases alias")
        value, views = row.value and "0x0", tuple(map(variant, row.views))
        return replace(kept, form=numbers[row.form], value=value, views=views)

    def instruction(row: Instruction) -> Instruction:
        needed = "name opcode operands num_defs flags operand_info variants"
        kept = _only(row, f"{needed} requires uses defs meaning description hooks")
        return replace(kept, opcode=0, variants=tuple(map(variant, row.variants)))

    return replace(
        _only(model, "name operand_lists constants syntaxes hooks dialect"),
        features=tuple(_only(row, "name implies") for row in model.features),
        processors=tuple(_only(row, "name features") for row in model.processors),
        registers=tuple(_only(row, "name asm bits codes aliases") for row in model.registers),
        register_classes=tuple(
            _only(row, "name types members includes prefix recode")
            for row in model.register_classes
        ),
        forms=tuple(forms.rows),
        instructions=tuple(map(instruction, model.instructions)),
    )
