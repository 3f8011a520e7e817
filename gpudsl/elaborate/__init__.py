"""Runs a target's definitions and builds its model."""

from __future__ import annotations

from collections.abc import Collection
from copy import copy
from pathlib import Path

from msgspec.structs import replace

from gpudsl.diagnostics import Diagnostic, Error
from gpudsl.elaborate.behaviours import Behaviours
from gpudsl.elaborate.context import Context
from gpudsl.elaborate.excerpts import instructions_near
from gpudsl.elaborate.faults import diagnose
from gpudsl.elaborate.instructions import descriptor_of
from gpudsl.elaborate.machine import machine, relations
from gpudsl.elaborate.naming import Entry
from gpudsl.elaborate.patterns import rewrites_of
from gpudsl.elaborate.shapes import Shapes
from gpudsl.elaborate.tracer import Tracer
from gpudsl.lang import patterns as language
from gpudsl.lang.target import Target
from gpudsl.model.instructions import Instruction
from gpudsl.model.patterns import Pattern
from gpudsl.model.registers import unmet
from gpudsl.model.target import Model

__all__ = ["Target", "diagnose", "elaborate"]

_Rewrites = dict[Entry, list[Pattern] | Exception]


def elaborate(
    target: Target,
    root: Path,
    cpu: str | None = None,
    features: str = "",
    patterns: bool = True,
    mnemonics: Collection[str] | None = None,
    times: bool = False,
) -> tuple[Model, tuple[Diagnostic, ...]]:
    """The model of every definition that has no fault, and the faults of the others.

    With a `cpu`, the model has that processor alone, with its options. That is so unless `features`
    changes more than its options, when it may need any variant.
    It then has no timing and hazards either, unless the job `times`.
    With `mnemonics`, it may lack the instructions that have none of them.
    Without `patterns`, the model has neither those nor behaviours, and none is traced.
    The model's source files are relative to `root`.
    """
    times = times or patterns
    context = Context(_with_timing(target) if times else target, root)
    before = len(context.faults.all())
    context.machine = whole = machine(context)
    # Every instruction would fail for want of these.
    if len(context.faults.all()) > before or not context.family.is_whole:
        raise Error(*context.faults.all())
    if cpu is not None and whole.processors:
        processor = whole.processor(cpu)
        if (processor.name, whole.features_of(cpu, features)) in whole.configurations:
            context.cpu, whole = processor.name, replace(whole, processors=(processor,))
    shapes = Shapes(context, None if mnemonics is None else instructions_near(context, mnemonics))
    tracer = Tracer(context, shapes)
    rewrites = _rewrites(context, tracer, shapes) if patterns else {}
    behaviours = Behaviours(context, tracer) if patterns else None
    instructions, rules = _rows(context, tracer, shapes, rewrites, behaviours)
    whole = behaviours.added_to(whole) if behaviours else whole
    made = {row.name for row in instructions}
    if len(made) < len(shapes.opcodes):
        rules = [pattern for pattern in rules if made.issuperset(pattern.emits)]
    if context.cpu:
        sets = [enabled for _, enabled in whole.configurations]
        rules = [p for p in rules if not all(unmet(p.requires, have) for have in sets)]
    model = replace(
        whole,
        nodes=tracer.target_nodes(),
        operand_lists=tuple(context.operand_lists.rows),
        constants=tuple(context.constants.rows),
        syntaxes=tuple(context.syntaxes.rows),
        forms=tuple(context.forms.rows),
        instruction_classes=tuple(context.classes.rows),
        instructions=tuple(instructions),
        patterns=tuple(rules) if patterns else (),
        relations=relations(context, made),
        hooks=tuple(context.hooks.values()),
    )
    if times:
        from gpudsl.elaborate.pipeline import pipeline_of

        model = replace(model, pipeline=pipeline_of(context, model))
    return model, context.faults.all()


def _with_timing(target: Target) -> Target:
    if not target.timing:
        return target
    whole = copy(target)
    try:
        whole.modules = tuple(dict.fromkeys([*target.modules, *target.timing()]))
    except Exception as problem:
        raise Error(*diagnose(problem, target.site.line())) from None
    return whole


def _rows(
    context: Context,
    tracer: Tracer,
    shapes: Shapes,
    rewrites: _Rewrites,
    behaviours: Behaviours | None,
) -> tuple[list[Instruction], list[Pattern]]:
    instructions, patterns = [], []
    for entry in context.names.entries:
        found = rewrites.get(entry, [])
        if shape := shapes.present.get(entry.definition):
            try:
                row, own = descriptor_of(context, tracer, entry, shape, shapes.opcodes[entry.name])
                if behaviours and (does := behaviours.of(entry.definition, shape, row)):
                    row = replace(row, behaviours=does)
            except Exception as problem:
                found = problem
            else:
                instructions.append(row)
                found = [own] if own else []
        if isinstance(found, Exception):
            entry.report(found, context.faults)
        else:
            patterns += found
    return instructions, patterns


def _rewrites(context: Context, tracer: Tracer, shapes: Shapes) -> _Rewrites:
    """What each `@pattern` gives. All are traced again if a shape changed meanwhile."""
    found: _Rewrites = {}
    widened = -1
    while widened < len(shapes.widened):
        widened = len(shapes.widened)
        for entry, _ in context.names.of(language.Pattern):
            try:
                found[entry] = rewrites_of(context, tracer, entry, shapes.needs)
            except Exception as problem:
                found[entry] = problem
    return found
