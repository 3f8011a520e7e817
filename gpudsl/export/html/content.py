"""The tables that the page's script shows. What instructions share is listed once."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable
from functools import cache

from gpudsl.export.html.examples import Examples
from gpudsl.export.html.forms import FormTables
from gpudsl.export.html.registers import class_runs, class_shapes, constants_page
from gpudsl.model import describe
from gpudsl.model.availability import Where
from gpudsl.model.behaviour import Behaviour
from gpudsl.model.instructions import Instruction, Variant
from gpudsl.model.pipeline_view import PipelineView
from gpudsl.model.record import DistinctRows
from gpudsl.model.registers import Requires
from gpudsl.model.target import Model
from gpudsl.report.timing import TIMING_TITLES, timing_facts
from gpudsl.semantics import pseudocode
from gpudsl.semantics.callees import behaviours_where

_SHARED = (
    "places", "texts", "spellings", "forms", "syntaxes", "grammars", "operands", "codes",
    "layouts", "words", "facts", "behaviours", "timings", "patterns",
)  # fmt: skip
_MOST_PATTERNS = 20


def content(model: Model) -> dict[str, object]:
    """By name. The page reads each when it first needs it. `script/data.js` names the columns."""
    return _Content(model).tables()


class _Content:
    def __init__(self, model: Model) -> None:
        self._model, self._availability = model, model.availability
        self._shared: dict[str, DistinctRows[Hashable]] = {n: DistinctRows() for n in _SHARED}
        self._forms, self._examples = FormTables(model, self._shared), Examples(model)
        self._pipeline = PipelineView(model.pipeline, ())
        self._timings: dict[Hashable, list[tuple[int, Where]]] = {}
        self._bodies: dict[Hashable, int] = {}
        self._place = cache(self._place_row)
        self._emitting: dict[str, list[int]] = defaultdict(list)
        for index, pattern in enumerate(model.patterns):
            for name in dict.fromkeys(pattern.emits):
                self._emitting[name].append(index)
        self._related: dict[str, list[tuple[str, str]]] = defaultdict(list)
        for relation in model.relations:
            for first, second in relation.pairs:
                self._related[first].append((relation.name, second))

    def tables(self) -> dict[str, object]:
        model = self._model
        rows = [self._instruction(row) for row in model.instructions]
        classes = [
            {
                "name": group.name,
                "description": group.description,
                "types": group.types,
                "includes": group.includes,
                "prefix": group.prefix,
                "shapes": class_shapes(model, group),
                "runs": [(self._place(where), *r) for r, where in class_runs(model, group).items()],
            }
            for group in model.register_classes
        ]
        return {
            "target": self._target(),
            "index": [brief for brief, _ in rows],
            "details": [details for _, details in rows],
            "classes": classes,
            "constants": [constants_page(each) for each in model.constants],
            **{name: table.rows for name, table in self._shared.items()},
        }

    def _target(self) -> dict[str, object]:
        model = self._model
        return {
            "name": model.name,
            "description": model.description,
            "comments": model.dialect.comments if model.dialect else ("//",),
            "configurations": [cpu for cpu, _ in model.configurations],
            "processors": [
                (cpu.name, cpu.description, cpu.options, sorted(model.features_of(cpu.name)))
                for cpu in model.processors
            ],
            "features": [(feature.name, feature.description) for feature in model.features],
            "timingTitles": TIMING_TITLES,
        }

    def _place_row(self, where: Where, needs: Requires = ()) -> int:
        options = self._availability.options(where, needs)
        row = hex(where), self._availability.in_words(where, needs)
        return self._shared["places"].index((*row, tuple(e for e in options.items() if e[1])))

    def _text(self, text: Hashable) -> int:
        return self._shared["texts"].index(text)

    def _instruction(self, row: Instruction) -> tuple[object, object]:
        """What the list and the search need, and the rest."""
        brief, details = [], []
        for variant, where in describe.variants_where(self._model, row):
            features = self._availability.first(where or 1)[1]
            views = (variant, *variant.views)
            words = dict.fromkeys(word for view in views for word in (view.mnemonic, *view.aliases))
            place = self._place(where, row.requires + variant.requires)
            form = self._form(row, variant, features)
            brief.append((place, self._shared["spellings"].index(tuple(words)), form))
            example = self._examples.of(row, variant, features) if where else None
            shown = [
                (
                    self._role(view, variant),
                    view.mnemonic,
                    self._form(row, view, features),
                    view.value,
                )
                for view in describe.shown_views(variant)
            ]
            cpus = self._availability.labels(where)
            confirmed = example and (self._text(example.text), example.data.hex(), cpus[0])
            details.append((variant.value, confirmed, shown))
        exists = self._availability.of(row)
        emitting = self._emitting[row.name]
        source = f"{row.source.file}:{row.source.line}" if row.source else ""
        return (row.name, self._shared["spellings"].index((row.description,)), brief), (
            details,
            self._facts(row),
            self._behaviours(row, exists),
            self._timing(row, exists),
            [self._pattern(index) for index in emitting[:_MOST_PATTERNS]],
            len(emitting),
            self._related[row.name],
            self._text(source),
            row.opcode,
        )

    def _form(self, row: Instruction, variant: Variant, features: frozenset[str]) -> int:
        return self._forms.index(variant, row.num_defs, self._examples.machine(features))

    def _role(self, view: Variant, variant: Variant) -> str:
        fixed = describe.fixed_by(self._model, view, variant)
        return describe.role_of(self._model, view) + f", for {fixed}" * bool(fixed)

    def _facts(self, row: Instruction) -> int:
        model = self._model
        spelled = {a.name: {name.value: name.text for name in a.names} for a in model.attributes}
        return self._shared["facts"].index(
            (
                tuple(model.register_named[name].asm for name in row.uses),
                tuple(model.register_named[name].asm for name in row.defs),
                self._availability.fewest(row.requires),
                row.flags,
                tuple(f"{k}={spelled.get(k, {}).get(v, v)}" for k, v in row.attributes),
            )
        )

    def _pattern(self, index: int) -> int:
        pattern = self._model.patterns[index]
        source = f"{pattern.source.file}:{pattern.source.line}" if pattern.source else ""
        return self._shared["patterns"].index((describe.format_pattern(pattern), source))

    def _behaviours(self, row: Instruction, exists: Where) -> list[tuple[int, int]]:
        """Each with its place."""
        if not row.behaviours:
            implied = pseudocode.of_pattern(self._model, row)
            key = row.meaning, row.operand_info, row.defs
            return [(self._place(exists), self._body(row, implied, key))] if implied else []
        found: dict[int, Where] = defaultdict(int)
        for index, where in behaviours_where(self._availability, row).items():
            if index >= 0 and where & exists:
                body = self._body(row, self._model.behaviours[index], (index, row.operand_info))
                found[body] |= where & exists
        return [(self._place(where), body) for body, where in found.items()]

    def _body(self, row: Instruction, behaviour: Behaviour, key: Hashable) -> int:
        if key not in self._bodies:
            called = filter(None, pseudocode.callees(self._model, [behaviour]).split("\n\n"))
            text = self._text(pseudocode.body(self._model, row, behaviour))
            found = text, tuple(map(self._text, called)), not row.behaviours
            self._bodies[key] = self._shared["behaviours"].index(found)
        return self._bodies[key]

    def _timing(self, row: Instruction, exists: Where) -> list[tuple[int, int]]:
        """Each with its place. Instructions that are in the same groups have the same."""
        groups = tuple(self._pipeline.groups_of(row).items())
        if groups not in self._timings:
            alike: dict[int, Where] = defaultdict(int)
            for features, where in self._availability.alike.items() if groups else ():
                if any(facts := timing_facts(self._model, row, features)):
                    phrases = tuple(tuple(map(self._text, each)) for each in facts)
                    alike[self._shared["timings"].index(phrases)] |= where
            self._timings[groups] = list(alike.items())
        return [(self._place(w & exists), n) for n, w in self._timings[groups] if w & exists]
