"""The `byval` arguments that a function can use where they lie, without a copy."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence

from gpudsl.frame import ArgumentUse, Frame
from gpudsl.importers.llvmir.calls import passed_value
from gpudsl.importers.llvmir.ir import IRFunction, IRInstruction, Type
from gpudsl.importers.llvmir.memory import MAX_UNROLLED
from gpudsl.importers.llvmir.scope import ModuleContext, gep_steps


def used_in_place(
    context: ModuleContext, function: IRFunction, kernel: bool, code: Sequence[IRInstruction]
) -> dict[str, int]:
    """Those arguments by name, each with its address space."""
    frame = context.abi
    if not isinstance(frame, Frame) or not any(passing.byval for passing in function.passing):
        return {}
    users: dict[str, list[IRInstruction]] = defaultdict(list)
    for instruction in code:
        for name in {operand.name for operand in instruction.operands if operand.kind == "local"}:
            users[name].append(instruction)
    return {
        parameter.name: frame.parameter_space
        for parameter, passing in zip(function.parameters, function.passing[1:], strict=True)
        if passing.byval
        and parameter.type == Type("pointer")
        and frame.uses_in_place(
            passed_value(context, parameter.type, passing, kernel),
            _use(context, parameter.name, users),
        )
    }


def _use(
    context: ModuleContext, argument: str, users: Mapping[str, Sequence[IRInstruction]]
) -> ArgumentUse:
    indexed, pending = False, [argument]
    while pending:
        name = pending.pop()
        for user in users.get(name, ()):
            places = [n for n, o in enumerate(user.operands) if (o.kind, o.name) == ("local", name)]
            first = user.operands[0]
            callee = first.name if user.opcode == "call" and first.kind == "global" else ""
            if user.opcode == "getelementptr" and user.type.kind == "pointer":
                indexed |= user.element.kind == "other" or bool(gep_steps(context.layout, user)[1])
                pending.append(user.name)
            elif callee.startswith("llvm.memcpy") and places == [2]:
                size, unit = user.operands[3], min(user.passing[n].align or 1 for n in (1, 2))
                indexed |= size.kind != "number" or size.bits > MAX_UNROLLED * min(unit, 4)
            elif user.opcode == "call":
                passing = (context.module.functions.get(callee) or user).passing
                if not all(0 < n < len(passing) and passing[n].byval for n in places):
                    return "escapes"
            elif user.opcode != "load" or "atomic" in user.words:
                return "escapes"
    return "indexed" if indexed else "read"
