"""The data that the page's script shows. What instructions share is listed once."""

from __future__ import annotations

from collections import defaultdict

from gpudsl.model import describe
from gpudsl.model.availability import Where
from gpudsl.model.expr import format_expr
from gpudsl.model.instructions import Instruction, Variant
from gpudsl.model.syntax_queries import MNEMONIC_MARK, with_mnemonic
from gpudsl.model.target import Model
from gpudsl.model.trees import format_tree


def content(model: Model) -> dict[str, object]:
    patterns: dict[str, list[int]] = defaultdict(list)
    for index, pattern in enumerate(model.patterns):
        for name in dict.fromkeys(pattern.emits):
            patterns[name].append(index)
    forms = _Forms(model)
    places: dict[Where, int] = {}
    instructions = [
        _instruction(model, row, forms, places, patterns[row.name]) for row in model.instructions
    ]
    return {
        "cpus": [processor.name for processor in model.processors],
        "places": [
            [model.availability.processors(where), model.availability.in_words(where)]
            for where in places
        ],
        "instructions": instructions,
        "forms": forms.rows,
        "patterns": [
            [describe.format_pattern(p), p.source and f"{p.source.file}:{p.source.line}"]
            for p in model.patterns
        ],
    }


def _instruction(
    model: Model, row: Instruction, forms: _Forms, places: dict[Where, int], patterns: list[int]
) -> dict[str, object]:
    spelled = {a.name: {name.value: name.text for name in a.names} for a in model.attributes}
    facts = {
        "flags": ", ".join(row.flags),
        "reads": ", ".join(model.register_named[name].asm for name in row.uses),
        "writes": ", ".join(model.register_named[name].asm for name in row.defs),
        "requires": ", ".join(row.requires),
        "attributes": ", ".join(f"{k}={spelled.get(k, {}).get(v, v)}" for k, v in row.attributes),
        "meaning": ", ".join(map(format_tree, row.meaning)),
        "source": f"{row.source.file}:{row.source.line}" if row.source else "",
    }
    return {
        "name": row.name,
        "description": row.description,
        "facts": {name: text for name, text in facts.items() if text},
        "variants": [
            [place, view.mnemonic, view.aliases, view.value, forms.index(row, view), *role]
            for variant, where in describe.variants_where(model, row)
            for place in [places.setdefault(where, len(places))]
            for view in (variant, *describe.shown_views(variant))
            for role in [[] if view is variant else [_role(model, view, variant)]]
        ],
        "patterns": patterns,
    }


def _role(model: Model, view: Variant, variant: Variant) -> str:
    fixed = describe.fixed_by(model, view, variant)
    return describe.role_of(model, view) + f", for {fixed}" * bool(fixed)


class _Forms:
    def __init__(self, model: Model) -> None:
        self._model = model
        self.rows: list[dict[str, object]] = []
        self._indexes: dict[tuple[int, int, int], int] = {}
        self._mixed: dict[int, int] = {}

    def index(self, row: Instruction, variant: Variant) -> int:
        """The script fills in constant fields; constant bits among an operand's must match."""
        encoding = self._model.forms[variant.form].encoding
        if variant.form not in self._mixed:
            cells = (
                [c for line in describe.cells_of(encoding, None) for c in line] if encoding else []
            )
            mixed = ((2 << c.high) - (1 << c.low) for c in cells if not c.constant)
            self._mixed[variant.form] = sum(mixed)
        key = (
            variant.form,
            row.num_defs,
            int(variant.value or "0", 16) & self._mixed[variant.form],
        )
        if key not in self._indexes:
            self._indexes[key] = len(self.rows)
            self.rows.append(self._form(row, variant))
        return self._indexes[key]

    def _form(self, row: Instruction, variant: Variant) -> dict[str, object]:
        model = self._model
        form = model.forms[variant.form]
        operands = [
            [
                o.name,
                "out" if n < row.num_defs else "in",
                o.type,
                *_limits(model, form.operand_info, n),
            ]
            for n, o in enumerate(model.operands_of(form))
            if o.kind != "absent"
        ]
        notes = list(dict.fromkeys(rule.message for rule in form.rules))
        found: dict[str, object] = {
            "syntax": with_mnemonic(MNEMONIC_MARK, describe.form_outline(model, variant.form)),
            "operands": operands,
            "notes": notes,
        }
        if encoding := form.encoding:
            for trailer in encoding.trailers:
                when = f" if {format_expr(trailer.when)}" if trailer.when != 1 else ""
                notes.append(f"{trailer.size} bytes of {trailer.field} follow{when}")
            rows = describe.cells_of(encoding, variant.value)
            found |= {"format": encoding.name, "mask": encoding.mask, "bits": rows}
            found["cases"] = [
                [
                    f"{choice.field}, where {choice.operand} is {case.name}",
                    case.encoding.mask,
                    case.value,
                    describe.cells_of(case.encoding, case.value, choice.bits),
                ]
                for choice in encoding.cases
                for case in choice.cases
            ]
        return found


def _limits(model: Model, operand_info: int, index: int) -> tuple[str, str]:
    operand = model.operand_lists[operand_info][index]
    return describe.values_of(model, operand), describe.default_of(operand)
