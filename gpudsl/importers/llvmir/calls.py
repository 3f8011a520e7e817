"""Arguments, results and calls: through the frame's memory, or as pseudo instructions."""

from __future__ import annotations

from collections.abc import Sequence

from gpudsl import frame
from gpudsl.frame import Call, Storage
from gpudsl.importers.llvmir.dag import CALL, RETURN, Pseudo
from gpudsl.importers.llvmir.ir import (
    VOID,
    IRFunction,
    IRInstruction,
    IRValue,
    Passing,
    Type,
    Unsupported,
)
from gpudsl.importers.llvmir.memory import Place
from gpudsl.importers.llvmir.scalars import Scalar
from gpudsl.importers.llvmir.scope import ModuleContext, ValueScope
from gpudsl.model.types import width


def linkage_of(words: Sequence[str], defined: bool) -> frame.Linkage:
    if not defined:
        return "external"
    if {"private", "internal", "available_externally"}.intersection(words):
        return "private"
    return "weak" if any(w.startswith(("weak", "linkonce", "common")) for w in words) else "public"


def _passed_as(context: ModuleContext, of: Type, kernel: bool) -> Type:
    least = context.frame.narrowest_argument if context.frame and not kernel else 0
    narrow = of.kind == "scalar" and of.name[0] == "i" and width(of.name) < least
    return Type("scalar", f"i{least}") if narrow else of


def _storage(
    context: ModuleContext, name: str, of: Type, passing: Passing, kernel: bool
) -> Storage:
    layout, name = context.layout, context.private(name)
    if passing.byval:
        align = passing.align or layout.align(passing.byval)
        return Storage(name, max(layout.size(passing.byval), 1), align)
    of = _passed_as(context, of, kernel)
    whole = of.kind in ("scalar", "pointer") and layout.bits(of) == layout.size(of) * 8
    return Storage(
        name, max(layout.size(of), 1), layout.align(of), layout.scalar(of) if whole else ""
    )


def declare(context: ModuleContext, function: IRFunction) -> frame.Function:
    if function.variadic:
        raise Unsupported("functions with a variable number of arguments are not supported")
    convention = context.frame.kernel_convention if context.frame else ""
    kernel = convention in function.words
    pairs = enumerate(zip(function.parameters, function.passing[1:], strict=True))
    parameters = tuple(_storage(context, f"param{n}", p.type, how, kernel) for n, (p, how) in pairs)
    result = None
    if function.result != VOID:
        result = _storage(context, "result", function.result, Passing(), kernel)
    linkage = linkage_of(function.words, bool(function.blocks))
    name = context.symbol(function.name)
    return frame.Function(name, linkage, kernel, parameters, result, function.attributes)


class Calls:
    def __init__(self, scope: ValueScope, function: IRFunction, declared: frame.Function) -> None:
        self._scope, self._function, self._declared = scope, function, declared
        self._context, self._builder = scope.context, scope.builder
        self._frame = scope.context.frame

    def _place(self, storage: Storage, space: int) -> Place:
        address = self._builder.symbol(storage.name, self._context.layout.pointer(space))
        return Place(address, space, storage.align)

    def _slot(self, storage: Storage) -> Place:
        assert self._frame is not None
        return self._place(storage, self._frame.parameter_space)

    def allocate(self, size: int, align: int, space: int) -> Place:
        """A new object on the stack."""
        stack = self._declared.stack
        stack.append(Storage(self._context.private(f"stack{len(stack)}"), max(size, 1), align))
        return self._place(stack[-1], space)

    def _read(self, storage: Storage, of: Type, kernel: bool = False) -> list[Scalar]:
        stored = _passed_as(self._context, of, kernel)
        found = self._scope.memory.load(self._slot(storage), stored)
        return found if stored == of else [found[0].to(of.name)]

    def _write(self, storage: Storage, operand: IRValue, passing: Passing) -> None:
        scope, stored = self._scope, _passed_as(self._context, operand.type, False)
        if passing.byval:
            source = scope.place("load", operand, storage.align)
            scope.memory.copy_unrolled(
                self._slot(storage), source, scope.layout.size(passing.byval)
            )
            return
        values = scope.value(operand)
        if stored != operand.type:
            values = [values[0].to(stored.name, "sext" if passing.signed else "zext")]
        scope.memory.store(self._slot(storage), stored, values)

    def enter(self, used: set[str]) -> None:
        """Starts the entry block, and gives the parameters that are used their values."""
        scope, function = self._scope, self._function
        shapes = [[] if self._frame else scope.types(p.type) for p in function.parameters]
        block, inputs = self._builder.new_block(name for shape in shapes for name in shape)
        scope.dag.enter(block)
        rows = zip(
            function.parameters,
            function.passing[1:],
            self._declared.parameters,
            shapes,
            strict=True,
        )
        for parameter, passing, storage, shape in rows:
            space = scope.spaces.of(parameter)
            if self._frame is None:
                found, inputs = inputs[: len(shape)], inputs[len(shape) :]
            elif parameter.name not in used:
                continue
            elif passing.byval:
                copy = self.allocate(storage.size, storage.align, self._frame.stack_space)
                scope.memory.copy_unrolled(copy, self._slot(storage), storage.size)
                found = [copy.address]
            else:
                found = self._read(storage, parameter.type, self._declared.kernel)
                if parameter.type == Type("pointer"):
                    found = [scope.convert(found[0], 0, space)]
            scope.values[parameter.name] = found

    def leave(self, results: Sequence[IRValue]) -> None:
        scope = self._scope
        if self._frame is None:
            values = (scalar for result in results for scalar in scope.value(result))
            scope.dag.block.exit = Pseudo(RETURN, self._builder.registers(values))
            return
        if self._declared.result:
            self._write(self._declared.result, results[0], self._function.passing[0])
        self._effect(self._frame.return_node)

    def _effect(self, node: str, *args: Scalar) -> None:
        if node not in self._context.support.selector.model.node_named:
            raise Unsupported(f"the frame asks for the node `{node}`, which the target lacks")
        self._builder.effect(node, *args)

    def call(self, call: IRInstruction) -> list[Scalar]:
        scope, context = self._scope, self._context
        callee, *args = call.operands
        target = context.module.functions.get(callee.name) if callee.kind == "global" else None
        if "variadic" in call.words:
            raise Unsupported("calls with a variable number of arguments are not supported")
        if self._frame is None:
            values = [
                scalar for arg in (args if target else call.operands) for scalar in scope.value(arg)
            ]
            block, results = self._builder.new_block(scope.types(call.type))
            passed = self._builder.registers(values)
            scope.dag.block.exit = Pseudo(CALL, passed, block, target.name if target else "")
            scope.dag.enter(block)
            return results
        if target and [target.result, *(p.type for p in target.parameters)] != [
            call.type,
            *(a.type for a in args),
        ]:
            raise Unsupported(f"the call does not match the type of `{target.name}`")
        if target and self._frame.kernel_convention in target.words:
            raise Unsupported(f"`{target.name}` is a kernel, which cannot be called")
        name = f"call{len(self._declared.calls)}"
        rows = list(zip(args, (target or call).passing[1:], strict=True))
        slots = [
            _storage(context, f"{name}_{n}", a.type, how, False) for n, (a, how) in enumerate(rows)
        ]
        result = None
        if call.type != VOID:
            result = _storage(context, f"{name}_result", call.type, Passing(), False)
        site = Call(
            context.private(name),
            context.symbol(target.name) if target else None,
            tuple(slots),
            result,
        )
        self._declared.calls.append(site)
        for storage, (arg, passing) in zip(slots, rows, strict=True):
            self._write(storage, arg, passing)
        node, operands = self._frame.call(site)
        pointer = context.layout.pointer(0)
        self._effect(
            node,
            *(
                scope.scalar(callee) if text is None else self._builder.symbol(text, pointer)
                for text in operands
            ),
        )
        return self._read(result, call.type) if result else []
