"""A model cut down to one processor."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TypeVar

from msgspec.structs import replace

from gpudsl.model.behaviour import Execution
from gpudsl.model.instructions import Instruction
from gpudsl.model.registers import Code, unmet
from gpudsl.model.target import Model
from gpudsl.model.trees import Physical, subtrees

_Row = TypeVar("_Row")


def _kept(table: Sequence[_Row], used: Iterable[int]) -> tuple[tuple[_Row, ...], dict[int, int]]:
    """The rows that are used, and the new index of each."""
    order = sorted(set(used))
    return tuple(table[index] for index in order), {old: new for new, old in enumerate(order)}


def with_form(model: Model, row: Instruction, index: int) -> Instruction:
    """With the size and the implicit registers that it has in one of its variants."""
    form = model.forms[index]
    pairs = zip(model.operands_of(row), model.operands_of(form), strict=True)
    fixed = {a.register: b.register for a, b in pairs if a.register and a.register != b.register}
    uses, defs = (
        tuple(name for old in names if (name := fixed.get(old, old)))
        for names in (row.uses, row.defs)
    )
    size = form.encoding.size if form.encoding else row.size
    return replace(row, size=size, uses=uses, defs=defs)


def _emulated_registers(model: Model) -> set[str]:
    """Those that `execution` and the behaviours name. Their tables serve all processors."""
    row = model.execution or Execution()
    bodies = [*model.behaviours, *(routine.body for routine in model.routines)]
    bodies += (body for _, body in (*row.computed, *row.float_modes))
    roots = [tree for body in bodies for tree in body.results]
    roots += (
        t for body in bodies for a in body.actions for t in (a.value, a.when) if t is not None
    )
    names = {tree.register for tree in subtrees(*roots) if isinstance(tree, Physical)}
    names.update(name for name, _ in (*row.computed, *row.modes))
    return names | {name for name in (row.mask, row.thread_id, *row.arguments) if name}


def _needed_registers(model: Model, present: set[str]) -> set[str]:
    """With the absent ones that any table names, and their parts."""
    named = present | _emulated_registers(model)
    named |= {name for row in model.instructions for name in row.uses + row.defs}
    named |= {each.register for row in model.operand_lists for each in row if each.register}
    results = (tree for pattern in model.patterns for tree in pattern.results)
    named |= {tree.register for tree in subtrees(*results) if isinstance(tree, Physical)}
    while parts := {p for name in named for p in model.register_named[name].parts} - named:
        named |= parts
    return named


def resolve(
    model: Model, cpu: str | None, changes: str = "", *, all_registers: bool = False
) -> Model:
    """What one processor has, each instruction with its one variant. Opcodes stay as they are.

    With `all_registers`, no time is spent on finding those that can be left out.
    """
    features = model.features_of(cpu, changes)
    chosen = [(row, v) for row in model.instructions if (v := model.variant_of(row, features))]
    forms, form_at = _kept(model.forms, (v.form for _, main in chosen for v in (*main.views, main)))
    lists, list_at = _kept(model.operand_lists, (form.operand_info for form in forms))
    syntaxes, syntax_at = _kept(model.syntaxes, (index for form in forms for index in form.syntax))
    instructions = []
    for row, variant in chosen:
        views = tuple(replace(view, form=form_at[view.form]) for view in variant.views)
        instructions.append(
            replace(
                with_form(model, row, variant.form),
                variants=(replace(variant, form=form_at[variant.form], requires=(), views=views),),
                operand_info=list_at[model.forms[variant.form].operand_info],
            )
        )
    names = {row.name for row in instructions}
    patterns = [
        pattern
        for pattern in model.patterns
        if not unmet(pattern.requires, features) and names.issuperset(pattern.emits)
    ]
    model = replace(
        model, operand_lists=lists, instructions=tuple(instructions), patterns=tuple(patterns)
    )
    codes = {
        register.name: [Code(c.value) for c in register.codes if not unmet(c.requires, features)][
            :1
        ]
        for register in model.registers
    }
    present = {r.name for r in model.registers if codes[r.name] or not r.codes}
    named = set(codes) if all_registers else _needed_registers(model, present)
    processor = model.processor(cpu)
    enabled = tuple(feature.name for feature in model.features if feature.name in features)
    return replace(
        model,
        processors=(replace(processor, features=enabled, options=()),),
        abi=model.abi and model.abi.within(named),
        registers=tuple(
            replace(r, codes=tuple(codes[r.name])) for r in model.registers if r.name in named
        ),
        register_classes=tuple(
            replace(group, members=tuple(name for name in group.members if name in present))
            for group in model.register_classes
        ),
        syntaxes=syntaxes,
        forms=tuple(
            replace(
                form,
                operand_info=list_at[form.operand_info],
                syntax=tuple(syntax_at[index] for index in form.syntax),
            )
            for form in forms
        ),
        relations=tuple(
            replace(
                relation, pairs=tuple(pair for pair in relation.pairs if names.issuperset(pair))
            )
            for relation in model.relations
        ),
    )
