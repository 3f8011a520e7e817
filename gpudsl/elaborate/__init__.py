"""Runs a target's definitions and builds its model."""

from __future__ import annotations

from pathlib import Path

from msgspec.structs import replace

from gpudsl.diagnostics import Diagnostic, Error
from gpudsl.elaborate.context import Context
from gpudsl.elaborate.faults import diagnose
from gpudsl.elaborate.instructions import descriptor_of
from gpudsl.elaborate.machine import machine, relations
from gpudsl.elaborate.patterns import rewrites_of
from gpudsl.elaborate.tracer import Tracer
from gpudsl.elaborate.variants import Shape, shape_of
from gpudsl.lang.attributes import Flag
from gpudsl.lang.instructions import Instruction, settings_of
from gpudsl.lang.patterns import Pattern
from gpudsl.lang.target import Target
from gpudsl.model.target import Model

__all__ = ["Target", "diagnose", "elaborate"]


def elaborate(target: Target, root: Path) -> tuple[Model, tuple[Diagnostic, ...]]:
    """The model of every definition that has no fault, and the faults of the others.

    The model's source files are relative to `root`.
    """
    context = Context(target, root)
    before = len(context.faults.all())
    context.machine = machine(context)
    if len(context.faults.all()) > before:  # every instruction would fail for want of these
        raise Error(*context.faults.all())
    shapes = _shapes(context)
    entries = {e.name: shapes[id(i)] for e, i in context.names.of(Instruction) if id(i) in shapes}
    needs = {name: shape.requires for name, shape in entries.items()}
    pseudo = {n for n, shape in entries.items() if Flag.Pseudo in shape.settings.get("flags", ())}
    ranked = sorted(entries, key=lambda name: (name not in pseudo, name))
    opcodes = {name: target.first_opcode + rank for rank, name in enumerate(ranked)}
    tracer = Tracer(context, shapes)
    instructions, patterns = [], []
    for entry in context.names.entries:
        try:
            if shape := shapes.get(id(entry.definition)):
                row, own = descriptor_of(context, tracer, entry, shape, opcodes[entry.name])
                instructions.append(row)
                patterns += [own] if own else []
            elif isinstance(entry.definition, Pattern):
                patterns += rewrites_of(context, tracer, entry, needs)
        except Exception as problem:
            entry.report(problem, context.faults)
    made = {row.name for row in instructions}
    if len(made) < len(entries):
        patterns = [pattern for pattern in patterns if made.issuperset(pattern.emits)]
    model = replace(
        context.machine,
        nodes=tracer.target_nodes(),
        operand_lists=tuple(context.operand_lists.rows),
        constants=tuple(context.constants.rows),
        syntaxes=tuple(context.syntaxes.rows),
        forms=tuple(context.forms.rows),
        instruction_classes=tuple(context.classes.rows),
        instructions=tuple(instructions),
        patterns=tuple(patterns),
        relations=relations(context, made),
        hooks=tuple(context.hooks.values()),
    )
    return model, context.faults.all()


def _shapes(context: Context) -> dict[int, Shape]:
    shapes = {}
    for entry, instruction in context.names.of(Instruction):
        try:
            settings = settings_of(instruction, entry.scope.settings or {})
            shapes[id(instruction)] = shape_of(context, instruction, settings)
        except Exception as problem:
            entry.report(problem, context.faults)
    return shapes
