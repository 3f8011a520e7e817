"""Arguments, results and calls: through the frame's memory, or as pseudo instructions."""

from __future__ import annotations

from collections.abc import Container, Sequence

from gpudsl import frame
from gpudsl.frame import CallSite, Conventions, Frame, PassedValue, Storage
from gpudsl.importers.llvmir.dag import CALL, RETURN, DagBlock, Pseudo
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
from gpudsl.model.trees import Tree


def linkage_of(words: Sequence[str], defined: bool) -> frame.Linkage:
    if not defined:
        return "external"
    if {"private", "internal", "available_externally"}.intersection(words):
        return "private"
    return "weak" if any(w.startswith(("weak", "linkonce", "common")) for w in words) else "public"


def _passed_as(abi: Conventions, of: Type, kernel: bool = False) -> Type:
    return of._replace(name=abi.passed_type(of.name, kernel)) if of.kind == "scalar" else of


def passed_value(context: ModuleContext, of: Type, passing: Passing, kernel: bool) -> PassedValue:
    layout, by_value = context.layout, passing.byval is not None
    of = passing.byval or _passed_as(context.abi, of, kernel)
    whole = of.kind in ("scalar", "pointer") and layout.bits(of) == layout.size(of) * 8
    context.check(attributes := dict(passing.attributes))
    return PassedValue(
        layout.size(of),
        layout.align(of),
        layout.scalar(of) if whole and not by_value else "",
        kernel,
        by_value,
        passing.align if by_value else 0,
        passing.stack_align,
        attributes,
    )


def _storage(
    context: ModuleContext, name: str, of: Type, passing: Passing, kernel: bool = False
) -> Storage:
    value = passed_value(context, of, passing, kernel)
    try:
        return context.abi.storage(context.abi.private(name), value)
    except ValueError as refusal:
        raise Unsupported(str(refusal)) from None


def declare(context: ModuleContext, function: IRFunction) -> frame.Function:
    if function.variadic:
        raise Unsupported("functions with a variable number of arguments are not supported")
    if {"prefix", "prologue"}.intersection(function.words):
        raise Unsupported("prefix and prologue data are not supported")
    context.check(
        attributes := {**function.attributes, **context.annotations.get(function.name, {})}
    )
    kernel = context.abi.kernel_convention in function.words
    pairs = enumerate(zip(function.parameters, function.passing[1:], strict=True))
    parameters = tuple(_storage(context, f"param{n}", p.type, how, kernel) for n, (p, how) in pairs)
    result = None
    if function.result != VOID:
        result = _storage(context, "result", function.result, function.passing[0], kernel)
    linkage = linkage_of(function.words, bool(function.blocks))
    name = context.abi.symbol(function.name)
    return frame.Function(name, linkage, kernel, parameters, result, attributes)


class Calls:
    """Without a frame, arguments are the entry block's inputs, and a call ends its block."""

    def __init__(self, scope: ValueScope, function: IRFunction, declared: frame.Function) -> None:
        self._scope, self._function, self._declared = scope, function, declared
        self._context, self._builder = scope.context, scope.builder

    def _place(self, storage: Storage, space: int) -> Place:
        address = self._builder.symbol(storage.name, self._context.layout.pointer(space))
        return Place(address, space, storage.align)

    def allocate(self, size: int, align: int, space: int) -> Place:
        """A new object on the stack."""
        stack = self._declared.stack
        stack.append(Storage(self._context.abi.private(f"stack{len(stack)}"), max(size, 1), align))
        return self._place(stack[-1], space)

    def enter(self, used: Container[str], in_place: Container[str]) -> None:
        """Starts the entry block, and gives the parameters their values: at least those `used`.

        The `byval` ones that are `in_place` are not copied.
        """
        self._scope.dag.enter(self._scope.new_block(self._function.parameters))

    def leave(self, results: Sequence[IRValue]) -> None:
        self._scope.dag.block.exit = Pseudo(RETURN, self._registers(results))

    def call(self, call: IRInstruction) -> list[Scalar]:
        if "variadic" in call.words:
            raise Unsupported("calls with a variable number of arguments are not supported")
        self._context.check({word: "" for word in call.words if word.startswith("!")})
        callee, functions = call.operands[0], self._context.module.functions
        return self._call(call, functions.get(callee.name) if callee.kind == "global" else None)

    def _call(self, call: IRInstruction, target: IRFunction | None) -> list[Scalar]:
        passed = self._registers(call.operands[1:] if target else call.operands)
        block, results = self._builder.new_block(self._scope.types(call.type))
        self._scope.dag.block.exit = Pseudo(CALL, passed, block, target.name if target else "")
        self._scope.dag.enter(block)
        return results

    def _registers(self, operands: Sequence[IRValue]) -> list[Tree]:
        values = [scalar for operand in operands for scalar in self._scope.value(operand)]
        return self._builder.registers(values)


class FrameCalls(Calls):
    """Arguments and results are in the frame's memory, and calls and returns are its nodes."""

    def __init__(
        self, scope: ValueScope, function: IRFunction, declared: frame.Function, own: Frame
    ) -> None:
        super().__init__(scope, function, declared)
        self._frame = own

    def _slot(self, storage: Storage) -> Place:
        return self._place(storage, self._frame.parameter_space)

    def _read(self, storage: Storage, of: Type, kernel: bool = False) -> list[Scalar]:
        stored = _passed_as(self._frame, of, kernel)
        found = self._scope.memory.load(self._slot(storage), stored)
        return found if stored == of else [found[0].to(of.name)]

    def _write(self, storage: Storage, operand: IRValue, passing: Passing) -> None:
        scope, stored = self._scope, _passed_as(self._frame, operand.type)
        if passing.byval:
            source = scope.place(
                "load", operand, passing.align or scope.layout.align(passing.byval)
            )
            size = scope.layout.size(passing.byval)
            scope.memory.copy_unrolled(self._slot(storage), source, size)
            return
        values = scope.value(operand)
        if stored != operand.type:
            values = [values[0].to(stored.name, "sext" if passing.signed else "zext")]
        scope.memory.store(self._slot(storage), stored, values)

    def _effect(self, node: str, *args: Scalar) -> None:
        if node not in self._context.support.selector.model.node_named:
            raise Unsupported(f"the frame asks for the node `{node}`, which the target lacks")
        self._builder.effect(node, *args)

    def enter(self, used: Container[str], in_place: Container[str]) -> None:
        scope, function = self._scope, self._function
        scope.dag.enter(DagBlock())
        rows = zip(
            function.parameters, function.passing[1:], self._declared.parameters, strict=True
        )
        for parameter, passing, storage in rows:
            if parameter.name not in used:
                continue
            if parameter.name in in_place:
                found = [self._slot(storage).address]
            elif passing.byval:
                align = max(storage.align, passing.align or scope.layout.align(passing.byval))
                copy = self.allocate(storage.size, align, self._frame.stack_space)
                scope.memory.copy_unrolled(copy, self._slot(storage), storage.size)
                found = [copy.address]
            else:
                found = self._read(storage, parameter.type, self._declared.kernel)
                if parameter.type == Type("pointer"):
                    found = [scope.convert(found[0], 0, scope.spaces.of(parameter))]
            scope.values[parameter.name] = found

    def leave(self, results: Sequence[IRValue]) -> None:
        if self._declared.result:
            self._write(self._declared.result, results[0], self._function.passing[0])
        self._effect(self._frame.return_node)

    def _call(self, call: IRInstruction, target: IRFunction | None) -> list[Scalar]:
        context, (callee, *args) = self._context, call.operands
        given = [call.type, *(arg.type for arg in args)]
        if target and [target.result, *(p.type for p in target.parameters)] != given:
            raise Unsupported(f"the call does not match the type of `{target.name}`")
        if target and self._frame.kernel_convention in target.words:
            raise Unsupported(f"`{target.name}` is a kernel, which cannot be called")
        name = f"call{len(self._declared.calls)}"
        returning, *passed = (target or call).passing
        rows = list(zip(args, passed, strict=True))
        slots = [_storage(context, f"{name}_{n}", a.type, how) for n, (a, how) in enumerate(rows)]
        result = None
        if call.type != VOID:
            result = _storage(context, f"{name}_result", call.type, returning)
        symbol = self._frame.symbol(target.name) if target else None
        site = CallSite(self._frame.private(name), symbol, tuple(slots), result)
        self._declared.calls.append(site)
        for storage, (arg, passing) in zip(slots, rows, strict=True):
            self._write(storage, arg, passing)
        node, texts = self._frame.call(site)
        pointer = context.layout.pointer(0)
        operands = (
            self._scope.scalar(callee) if text is None else self._builder.symbol(text, pointer)
            for text in texts
        )
        self._effect(node, *operands)
        return self._read(result, call.type) if result else []
