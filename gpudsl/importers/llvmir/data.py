"""Global variables: their initial bytes and the addresses in them."""

from __future__ import annotations

from gpudsl.frame import GlobalVariable, Pointer
from gpudsl.importers.llvmir.calls import linkage_of
from gpudsl.importers.llvmir.ir import Global, IRValue, Unsupported
from gpudsl.importers.llvmir.scope import ModuleContext, gep_steps
from gpudsl.importers.llvmir.spaces import declared_space

MAX_DATA = 1 << 28


def variable_of(context: ModuleContext, variable: Global) -> GlobalVariable:
    layout, initial = context.layout, variable.initial
    context.check(annotations := context.annotations.get(variable.name, {}))
    size, data, pointers = layout.size(variable.type), None, list[Pointer]()
    if initial and initial.kind not in ("zero", "undef"):
        if size > MAX_DATA:
            raise Unsupported(f"an initial value is larger than {MAX_DATA >> 20} MiB")
        image = bytearray(size)
        _write(context, initial, 0, image, pointers)
        data = bytes(image)
    shared_copy = "available_externally" in variable.words
    return GlobalVariable(
        context.abi.symbol(variable.name),
        size,
        variable.align or layout.align(variable.type),
        context.spaces[variable.name],
        # A private copy of a variable that another module has too would be a second variable.
        "weak" if shared_copy else linkage_of(variable.words, initial is not None),
        data,
        tuple(pointers),
        annotations,
    )


def _write(
    context: ModuleContext, value: IRValue, at: int, image: bytearray, pointers: list[Pointer]
) -> None:
    layout, of = context.layout, value.type
    if value.kind == "bytes":
        image[at : at + len(value.data)] = value.data
    elif value.kind == "items":
        if of.kind == "vector" and layout.bits(of.items[0]) != layout.size(of.items[0]) * 8:
            raise Unsupported("the lanes of a vector in an initial value must be whole bytes")
        for index, (offset, _) in enumerate(layout.members(of)):
            _write(context, value.items[index % len(value.items)], at + offset, image, pointers)
    elif value.kind not in ("zero", "undef"):
        size = (layout.bits(of) + 7) // 8
        name, addend, space = _address(context, value)
        if name:
            generic = space == 0 and context.spaces.get(name, 0) != 0
            pointers.append(Pointer(at, size, context.abi.symbol(name), addend, generic))
        else:
            image[at : at + size] = (addend % (1 << size * 8)).to_bytes(size, "little")


def _address(context: ModuleContext, value: IRValue) -> tuple[str, int, int]:
    """A constant as a symbol ('' for none), what is added to it, and its address space."""
    expression = value.expression
    if expression is None:
        return value.name, value.bits, declared_space(value)
    name, addend, space = _address(context, expression.operands[0])
    if expression.opcode == "getelementptr":
        offset, varying = gep_steps(context.layout, expression)
        if not varying:
            return name, addend + offset, space
    elif expression.opcode == "addrspacecast":
        return name, addend, declared_space(value)
    elif expression.opcode in ("ptrtoint", "inttoptr", "bitcast"):
        return name, addend, space
    raise Unsupported(f"`{expression.opcode}` in an initial value is not supported")
