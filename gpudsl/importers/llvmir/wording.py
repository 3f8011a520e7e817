"""Errors in terms of the IR as it is written, and not of the steps that it became."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from gpudsl.diagnostics import Diagnostic
from gpudsl.importers.llvmir.emit import Failure
from gpudsl.importers.llvmir.ir import (
    VOID,
    IRFunction,
    IRInstruction,
    IRLine,
    Type,
    UnheldType,
    Unsupported,
)
from gpudsl.importers.llvmir.scope import ModuleContext

_FLOATS = {"f16": "half", "bf16": "bfloat", "f32": "float", "f64": "double"}
_MOST_MEMBERS = 4


def format_type(of: Type) -> str:
    if of.kind == "pointer":
        return f"ptr addrspace({of.number})" if of.number else "ptr"
    if of.kind == "struct":
        members = [*map(format_type, of.items[:_MOST_MEMBERS]), "..."]
        return f"{{ {', '.join(members[: len(of.items)])} }}"
    if of.items:
        text = f"{of.number} x {format_type(of.items[0])}"
        return f"<{text}>" if of.kind == "vector" else f"[{text}]"
    return _FLOATS.get(of.name, of.name)


def _instruction_at(function: IRFunction, line: IRLine) -> IRInstruction | None:
    code = (instruction for block in function.blocks.values() for instruction in block)
    return next((instruction for instruction in code if instruction.line == line), None)


def _types(instruction: IRInstruction) -> list[Type]:
    operands = instruction.operands[instruction.opcode == "call" :]
    result = [] if instruction.opcode in ("cmpxchg", "icmp", "fcmp") else [instruction.type]
    found = (*(operand.type for operand in operands), *result)
    return [of for of in dict.fromkeys(found) if of != VOID]


def _value_types(context: ModuleContext, instruction: IRInstruction) -> Iterator[str]:
    for of in _types(instruction):
        if of.kind in ("scalar", "pointer"):
            yield context.layout.scalar(of)
        elif of.kind == "vector":
            yield f"v{of.number}{context.layout.scalar(of.items[0])}"


def _written(
    context: ModuleContext, function: IRFunction, line: IRLine, types: Sequence[str]
) -> str:
    """The instruction at a line with its types, or '' if those are all of `types`."""
    instruction = _instruction_at(function, line)
    if instruction is None or set(types) <= set(_value_types(context, instruction)):
        return ""
    name, words = instruction.opcode, instruction.words
    if name == "call" and instruction.operands[0].kind == "global":
        name = instruction.operands[0].name
    elif name == "atomicrmw" or "atomic" in words:
        name += f" {next(word for word in words if word != 'volatile')}"
    listed = ", ".join(map(format_type, _types(instruction)))
    return f"`{name}` on {listed}" if listed else f"`{name}`"


def as_written(context: ModuleContext, function: IRFunction, failure: Failure) -> Diagnostic:
    if what := _written(context, function, failure.line, failure.types):
        message = f"cannot select {what} for {context.support.selector.cpu}"
        return replace(failure.diagnostic, message=message)
    return failure.diagnostic


def refusal_as_written(
    context: ModuleContext, function: IRFunction, line: IRLine, refusal: Unsupported
) -> str:
    types = [refusal.type_name] if isinstance(refusal, UnheldType) else []
    if what := types and _written(context, function, line, types):
        return f"{what} is not supported on {context.support.selector.cpu}"
    return str(refusal)
