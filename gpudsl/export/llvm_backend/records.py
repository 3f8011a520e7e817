"""A target as its back end's TableGen has it: with macros, and patterns that LLVM can match."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from gpudsl.lowering import Plan
from gpudsl.lowering.macros import PseudoMacro
from gpudsl.lowering.roles import WORD
from gpudsl.model.instructions import FlagName, Instruction, Operand
from gpudsl.model.patterns import Pattern
from gpudsl.model.registers import Processor
from gpudsl.model.target import Model

_INHERITED: tuple[FlagName, ...] = ("MayLoad", "MayStore", "UnmodeledSideEffects", "Convergent")
_AHEAD = 1000
"""The complexity of a frame access, which goes before any pattern that would add its offset."""


def with_macros(model: Model, plans: Sequence[Plan]) -> Model:
    """Its name is the one that the fixed C++ knows. Macros come first, and so keep their names."""
    lists = list(model.operand_lists)
    rows: dict[str, Instruction] = {}
    stack = (plans[0].roles.abi.stack,)
    sizes = tuple(Operand(name, "immediate", WORD) for name in ("bytes", "popped"))
    frames = [PseudoMacro(name, (), sizes, ()) for name in ("CallFrameSetup", "CallFrameDestroy")]
    for plan in sorted(plans, key=lambda plan: -len(plan.roles.classes)):  # floats first
        for macro in (*frames, *plan.macros.values()):
            row = _descriptor(plan, macro, len(lists))
            if macro in frames:
                row = replace(row, uses=stack, defs=stack, flags=("Pseudo", "UnmodeledSideEffects"))
            if before := rows.get(macro.name):
                merged = {
                    n: _union(getattr(before, n), getattr(row, n))
                    for n in ("flags", "uses", "defs")
                }
                row = replace(before, **merged)
            else:
                lists.append((*macro.results, *macro.inputs))
            rows[macro.name] = row
    first = plans[0].roles.classes.values()
    return replace(
        model,
        name="Gpu",
        processors=model.processors or (Processor("generic"),),
        register_classes=tuple(sorted(model.register_classes, key=lambda c: c.name not in first)),
        nodes=(),
        operand_lists=tuple(lists),
        instructions=(*rows.values(), *model.instructions),
        patterns=tuple(_patterns(plans)),
        relations=(),
        hooks=(),
    )


def _union(first: tuple[str, ...], second: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(first + second))


def _real(plan: Plan, macro: PseudoMacro) -> Iterator[Instruction]:
    for name, _ in (step for way in macro.ways for step in way.steps):
        if name in plan.macros:
            yield from _real(plan, plan.macros[name])
        else:
            yield plan.model.instruction_named[name]


def _descriptor(plan: Plan, macro: PseudoMacro, operand_info: int) -> Instruction:
    """Flags and the scratch register never live from one macro to the next, and are left out."""
    roles, real = plan.roles, list(_real(plan, macro))
    flags = [flag for flag in _INHERITED if any(flag in row.flags for row in real)]
    uses = [name for row in real for name in row.uses if name in roles.general]
    defs = [name for row in real for name in row.defs if name in roles.general]
    if "Call" in macro.flags:
        uses, defs = [*uses, roles.abi.stack], [*defs, *filter(None, [roles.link])]
    if "Return" in macro.flags:
        uses, defs = [*uses, *filter(None, [roles.link])], []
    is_control = not {"Call", "Terminator"}.isdisjoint(macro.flags)
    return Instruction(
        macro.name,
        0,
        tuple(operand.name for operand in (*macro.results, *macro.inputs)),
        len(macro.results),
        tuple(dict.fromkeys(["Pseudo", *macro.flags, *flags * (not is_control)])),
        operand_info,
        (),
        uses=tuple(dict.fromkeys(uses)),
        defs=tuple(dict.fromkeys(defs)),
    )


def _patterns(plans: Sequence[Plan]) -> Iterator[Pattern]:
    """One that only some processors have asks for just their features."""
    counts = Counter(pattern for plan in plans for pattern in plan.patterns)
    yield from (pattern for pattern, count in counts.items() if count == len(plans))
    sets = [plan.features for plan in plans]
    differing = sorted(frozenset[str]().union(*sets) - sets[0].intersection(*sets))
    for plan in plans:
        needs = tuple("!" * (name not in plan.features) + name for name in differing)
        yield from (replace(p, requires=needs) for p in plan.patterns if counts[p] < len(plans))


def frame_patterns(plans: Sequence[Plan]) -> str:
    lines = ["// Loads and stores of the stack frame. Written by gpudsl.\n"]
    lines.append(f"let AddedComplexity = {_AHEAD} in {{")
    for access in dict.fromkeys(access for plan in plans for access in plan.accesses):
        value = f"{access.type}:$value, " * access.stores
        match = f"({access.node}{access.memory} {value}(FrameSlot i32:$slot, i32:$offset))"
        match = match if access.stores else f"({access.type} {match})"
        lines.append(f"def : Pat<{match},\n          ({access.macro} {value}$slot, $offset)>;")
    return "\n".join([*lines, "}\n"])
