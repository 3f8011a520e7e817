"""Running an instruction's methods for each set of features that makes a difference to it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from gpudsl.diagnostics import error
from gpudsl.elaborate.context import Context
from gpudsl.elaborate.encoding import encoding_of
from gpudsl.elaborate.layout import Compound, Layout, Leaf, Part, run_part
from gpudsl.elaborate.operands import Analysis
from gpudsl.elaborate.syntax import instruction_syntax, part_source
from gpudsl.lang.features import (
    Answers,
    Feature,
    Features,
    Unavailable,
    Without,
    agrees,
    remembered,
)
from gpudsl.lang.instructions import Instruction
from gpudsl.lang.templates import bindings_of, is_template
from gpudsl.model.encoding import Encoding
from gpudsl.model.instructions import Form, Variant
from gpudsl.model.registers import Requires, unmet
from gpudsl.model.syntax import Require
from gpudsl.syntax import Rule

_Configuration = frozenset[Feature]


class _Run(NamedTuple):
    """What the methods gave for one set of answers."""

    layout: Layout
    mnemonic: str
    syntax: tuple[int, ...]
    aliases: tuple[str, ...]
    rules: tuple[Require, ...]
    encoding: Encoding | None
    value: int | None


@dataclass(slots=True)
class Shape:
    """An instruction's variants, and its operands over all of them."""

    layout: Layout
    """Each operand as the first variant that has it gives it."""
    layouts: tuple[Layout, ...]
    variants: tuple[Variant, ...]
    requires: Requires
    settings: Mapping[str, Any]

    @property
    def leaves(self) -> list[Leaf]:
        return [leaf for leaf in self.layout.leaves.values() if not leaf.absent]


def shape_of(context: Context, instruction: Instruction, settings: Mapping[str, Any]) -> Shape:
    cls = type(instruction)
    if not is_template(cls) or not hasattr(cls, "pattern"):
        lacks = "has no method `pattern`" if is_template(cls) else "lacks `@instruction`"
        raise error("decorator-misuse", f"the class `{cls.__name__}` {lacks}")
    requires = context.requires(settings.get("requires", ()))
    configurations = _configurations(context, requires)
    runs: list[tuple[Answers, _Run | None]] = []
    for enabled in configurations:
        if not any(agrees(answers, enabled) for answers, _ in runs):
            cpu = Features(enabled, context.memory)
            try:
                runs.append((cpu._answers, _run(context, instruction, cpu)))
            except Unavailable:
                runs.append((cpu._answers, None))
            if not cpu._answers:
                break
    groups: dict[_Run, list[Answers]] = {}
    for answers, run in runs:
        if run:
            groups.setdefault(run, []).append(answers)
    if not groups:
        raise error("feature-unreachable", "no processor has this instruction")
    layouts = tuple(dict.fromkeys(run.layout for run in groups))
    whole = _merged(context, cls, layouts)
    variants = []
    for run, answered in groups.items():
        form = Form(operand_info(context, run.layout, whole), run.syntax, run.rules, run.encoding)
        index, value = context.forms.index(form), None if run.value is None else hex(run.value)
        for needs in _conditions(context, requires, answered):
            variants.append(Variant(run.mnemonic, index, needs, value, run.aliases))
    return Shape(whole, layouts, tuple(variants), requires, settings)


def _configurations(context: Context, requires: Requires) -> Sequence[_Configuration]:
    key = ("configurations", requires)
    if key not in context.memory:
        machine = context.machine
        sets = [found for _, found in machine.configurations if not unmet(requires, found)]
        if not sets:  # `--features` may still turn it on, and a rule reports it otherwise
            first = machine.processors[0].name if machine.processors else None
            changes = [need.replace("!", "-") for need in requires]
            sets = [machine.features_of(first, changes)]
        if "features" not in context.memory:
            context.memory["features"] = {e.name: f for e, f in context.names.of(Feature)}
        named = context.memory["features"]
        context.memory[key] = [frozenset(map(named.get, names)) for names in dict.fromkeys(sets)]
    found: Sequence[_Configuration] = context.memory[key]
    return found


def _run(context: Context, instruction: Instruction, cpu: Features) -> _Run:
    cls = type(instruction)
    kinds = run_part(instruction, "kinds", cpu) or {}
    bindings = bindings_of(instruction)
    try:
        frozen = tuple((name, tuple(found)) for name, found in kinds.items())
    except (TypeError, AttributeError):
        message, hint = "`kinds` must give a list for each operand", '`{"clamp": [Absent()]}`'
        raise error("type-mismatch", message, part_source(cls, "kinds"), hint) from None
    layout = remembered(
        cpu,
        ("layout", cls, tuple(bindings.items()), frozen),
        lambda: Analysis(context, getattr(cls, "pattern"), cls, bindings, kinds, cpu).layout(),  # noqa: B009
    )
    word = run_part(instruction, "encode", cpu, layout)
    mnemonic, syntax = instruction_syntax(context, instruction, layout, cpu)
    aliases = run_part(instruction, "aliases", cpu, layout) or ()
    rules = list(run_part(instruction, "rules", cpu, layout) or ())
    if isinstance(aliases, str) or not all(isinstance(r, Rule) for r in rules):
        name = "aliases" if isinstance(aliases, str) else "rules"
        what = "mnemonics" if name == "aliases" else "rules, such as `require` gives"
        raise error("type-mismatch", f"`{name}` must be a list of {what}", part_source(cls, name))
    encoding = value = None
    if word is not None:
        decoding = [rule for rule in rules if not isinstance(rule, Require)]
        encoding, value = encoding_of(context, instruction, word, layout, decoding)
    required = tuple(rule for rule in rules if isinstance(rule, Require) and rule.condition != 1)
    return _Run(layout, mnemonic, syntax, tuple(aliases), required, encoding, value)


def _merged(context: Context, cls: type, layouts: tuple[Layout, ...]) -> Layout:
    first = layouts[0]
    key = ("merged", layouts)
    if len(layouts) > 1 and key not in context.memory:
        for other in layouts[1:]:
            if list(other.leaves) != list(first.leaves):
                message = "an instruction's variants must have operands of the same names"
                hint = "give it to all, and make it Absent() where it is lacking"
                raise error("variant-operands", message, part_source(cls, "kinds"), hint)

        def present(leaf: Leaf) -> Leaf:
            found = (layout.leaves[leaf.name] for layout in layouts)
            return next((other for other in found if not other.absent), leaf)

        def fullest(part: Part) -> Part:
            if isinstance(part, Leaf):
                return present(part)
            fields = {name: fullest(inner) for name, inner in part.fields.items()}
            return Compound(part.name, part.cls, fields, part.group)

        new = {part: fullest(part) for part in first.positional + first.keyword}
        context.memory[key] = Layout(
            list(map(present, first.results)),
            first.result_class,
            [new[part] for part in first.positional],
            [new[part] for part in first.keyword],
            {name: new[part] for name, part in first.parameters.items()},
            {name: [new[part] for part in parts] for name, parts in first.variadic.items()},
        )
    merged: Layout = context.memory.get(key, first)
    return merged


def operand_info(context: Context, layout: Layout, whole: Layout) -> int:
    """The index of a layout's operands, less those that no variant has."""
    if whole not in layout.memory:
        kept = [leaf.operand for n, leaf in layout.leaves.items() if not whole.leaves[n].absent]
        layout.memory[whole] = context.operand_lists.index(tuple(kept))
    return int(layout.memory[whole])


def _conditions(context: Context, requires: Requires, answered: list[Answers]) -> list[Requires]:
    """The features under which these answers are given: one short list, where one will do."""
    key = ("conditions", requires, *(tuple(answers.items()) for answers in answered))
    if key not in context.memory:
        everywhere = _configurations(context, requires)

        def where(answers: Answers) -> set[_Configuration]:
            return {enabled for enabled in everywhere if agrees(answers, enabled)}

        def shortest(answers: Answers) -> Requires:
            kept = dict(answers)
            for feature, answer in answers.items():
                rest = {other: value for other, value in kept.items() if other is not feature}
                implied = any(value and _implies(other, feature) for other, value in rest.items())
                if implied if answer else where(rest) == where(kept):
                    kept = rest
            return context.requires(f if answer else Without(f) for f, answer in kept.items())

        wanted = set().union(*map(where, answered))
        asked = [pair for answers in answered for pair in answers.items()]
        common = {f: answer for f, answer in asked if wanted <= where({f: answer})}
        context.memory[key] = list(map(shortest, [common] if where(common) == wanted else answered))
    found: list[Requires] = context.memory[key]
    return found


def _implies(feature: Feature, other: Feature) -> bool:
    return any(inner is other or _implies(inner, other) for inner in feature.implies)
