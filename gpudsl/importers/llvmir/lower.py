"""From each instruction that is not a branch to nodes."""

from __future__ import annotations

import re
from collections.abc import Sequence

from gpudsl import frame
from gpudsl.importers.llvmir import intrinsics
from gpudsl.importers.llvmir.atomics import lower_atomic
from gpudsl.importers.llvmir.calls import Calls, FrameCalls
from gpudsl.importers.llvmir.expand import divide_by_constant
from gpudsl.importers.llvmir.float_facts import float_facts, flushed_types
from gpudsl.importers.llvmir.inline_asm import lower_inline_asm
from gpudsl.importers.llvmir.ir import IRFunction, IRInstruction, IRValue, Type, Unsupported
from gpudsl.importers.llvmir.scalars import FLUSHES, Scalar
from gpudsl.importers.llvmir.scope import ModuleContext, ValueScope
from gpudsl.importers.llvmir.spaces import PointerSpaces
from gpudsl.model.nodes import Node, NodeTypeError, result_types
from gpudsl.model.trees import Fact, Result, Tree, types_of
from gpudsl.model.types import type_info, width

_SHIFTS = {"shl": "shl", "lshr": "srl", "ashr": "sra"}
_DIVISIONS = ("udiv", "sdiv", "urem", "srem")
_OPERATIONS = {
    "add", "sub", "mul", "and", "or", "xor", "fadd", "fsub", "fmul", "fdiv", "frem", "fneg",
    *_DIVISIONS,
}  # fmt: skip
_RESIZES = ("trunc", "zext", "sext", "ptrtoint", "ptrtoaddr", "inttoptr")
_CONVERSIONS = {
    "fptrunc": "fpround", "fpext": "fpextend", "fptoui": "fp_to_uint", "fptosi": "fp_to_sint",
    "uitofp": "uint_to_fp", "sitofp": "sint_to_fp",
}  # fmt: skip
_CONDITIONS = {"slt": "lt", "sle": "le", "sgt": "gt", "sge": "ge", "ord": "o", "uno": "uo"}
_TYPE_SUFFIXES = re.compile(r"(\.(v\d+)?(i|f|bf|p)\d+)+$")


def _is_scalar(type_name: str) -> bool:
    return type_info(type_name).bits > 0 and not type_info(type_name).vector


class IRLowering(ValueScope):
    def __init__(
        self,
        context: ModuleContext,
        spaces: PointerSpaces,
        function: IRFunction,
        declared: frame.Function,
    ) -> None:
        super().__init__(context, spaces)
        self._function, self._declared = function, declared
        if FLUSHES.name in context.support.asked_facts:
            self.builder.flushed = flushed_types(function)
        self.calls = Calls(self, function, declared)
        if isinstance(context.abi, frame.Frame):
            self.calls = FrameCalls(self, function, declared, context.abi)

    def compute(self, instruction: IRInstruction) -> list[Scalar]:
        opcode, operands, words = instruction.opcode, instruction.operands, instruction.words
        builder = self.builder
        if opcode in _OPERATIONS or opcode in _SHIFTS:
            values = list(map(self.value, operands))
            if opcode in _OPERATIONS and (
                found := builder.in_pairs(opcode, values, self._float_facts(words))
            ):
                return found
            lanes = zip(*values, strict=True)
            return [self._arithmetic(opcode, words, *lane) for lane in lanes]
        if opcode in _RESIZES or opcode in _CONVERSIONS:
            pairs = zip(self.value(operands[0]), self.types(instruction.type), strict=True)
            if opcode in _CONVERSIONS:
                return [builder.op(_CONVERSIONS[opcode], name, value) for value, name in pairs]
            return [value.to(name, "sext" if opcode == "sext" else "zext") for value, name in pairs]
        match opcode:
            case "icmp" | "fcmp":
                return self._compare(words[-1], *operands)
            case "select":
                space = self.spaces.of_result(instruction)
                tests = self.value(operands[0])
                if_true, if_false = (self.value(operand, space) for operand in operands[1:])
                tests = tests * (len(if_true) // len(tests))
                return list(map(Scalar.choose, tests, if_true, if_false))
            case "bitcast" if instruction.type != operands[0].type:
                return builder.regroup(self.value(operands[0]), self.types(instruction.type))
            case "bitcast" | "freeze" | "addrspacecast":
                return self.value(operands[0], self.spaces.of_result(instruction))
            case "getelementptr":
                return self.address(instruction)
            case "extractelement" | "insertelement" | "shufflevector":
                return self._permute(opcode, *operands)
            case "extractvalue" | "insertvalue":
                whole = self.value(operands[0])
                start = self._start(operands[0].type, instruction.indices)
                if opcode == "extractvalue":
                    return whole[start : start + self.layout.count(instruction.type)]
                part = self.value(operands[1])
                return whole[:start] + part + whole[start + len(part) :]
            case "alloca":
                if any(count.kind != "number" for count in operands):
                    raise Unsupported("the size of an `alloca` must be a constant")
                size = self.layout.size(instruction.element) * (operands[0].bits if operands else 1)
                space = self.spaces.of_result(instruction)
                return [self.calls.allocate(size, instruction.align, space).address]
            case "load" if "atomic" not in words:
                place = self.place("load", operands[0], instruction.align, "volatile" in words)
                place = place._replace(invariant="!invariant.load" in words)
                return self.memory.load(place, instruction.type)
            case "store" if "atomic" not in words:
                place = self.place("store", operands[1], instruction.align, "volatile" in words)
                self.memory.store(place, operands[0].type, self.value(operands[0]))
                return []
            case "load" | "store" | "atomicrmw" | "cmpxchg" | "fence":
                return lower_atomic(self, instruction, self._declared)
            case "call" if operands[0].kind == "asm":
                return lower_inline_asm(self, instruction)
            case "call" if operands[0].kind == "global" and operands[0].name.startswith("llvm."):
                return self._intrinsic(instruction)
            case "call":
                return self.calls.call(instruction)
        raise Unsupported(f"`{opcode}` is not supported")

    def _arithmetic(self, opcode: str, words: Sequence[str], x: Scalar, *rest: Scalar) -> Scalar:
        if opcode in _SHIFTS:
            return x.shift(_SHIFTS[opcode], rest[0])
        if opcode in _DIVISIONS and (found := divide_by_constant(opcode, x, rest[0])):
            return found
        if opcode == "frem" and ("afn" in words or "fast" in words):
            return x - x.op("fdiv", *rest).op("ftrunc") * rest[0]
        return self.builder.op(opcode, x.type, x, *rest, facts=self._float_facts(words))

    def _float_facts(self, words: Sequence[str]) -> tuple[Fact, ...]:
        return float_facts(words, self._function, self.context.support.asked_facts)

    def _compare(self, predicate: str, left: IRValue, right: IRValue) -> list[Scalar]:
        space = self.spaces.of(left) if self.spaces.of(left) == self.spaces.of(right) else None
        pairs = zip(self.value(left, space), self.value(right, space), strict=True)
        if predicate in ("true", "false"):
            return [self.builder.number("i1", predicate == "true") for _ in pairs]
        return [x.test(_CONDITIONS.get(predicate, predicate), y) for x, y in pairs]

    def _start(self, of: Type, indices: Sequence[int]) -> int:
        """How many scalars of an aggregate come before a member."""
        start, count = 0, self.layout.count
        for index in indices:
            struct = of.kind == "struct"
            start += sum(map(count, of.items[:index])) if struct else index * count(of.items[0])
            of = of.items[index if struct else 0]
        return start

    def _permute(self, opcode: str, vector: IRValue, *rest: IRValue) -> list[Scalar]:
        lanes = self.value(vector)
        if opcode == "shufflevector":
            lanes = lanes + self.value(rest[0])
            return [lanes[index.constant or 0] for index in self.value(rest[1])]
        index = self.scalar(rest[-1]).to("i32")

        def at(lane: int) -> Scalar:
            if index.constant is None:
                return index.test("eq", lane)
            return self.builder.number("i1", index.constant == lane)

        if opcode == "insertelement":
            value = self.scalar(rest[0])
            return [at(n).choose(value, lane) for n, lane in enumerate(lanes)]
        found = lanes[0]
        for n in range(1, len(lanes)):
            found = at(n).choose(lanes[n], found)
        return [found]

    def _intrinsic(self, call: IRInstruction) -> list[Scalar]:
        callee, *operands = call.operands
        stem = _TYPE_SUFFIXES.sub("", callee.name)
        # The longest name wins, since a type may be part of an intrinsic's own name.
        nodes, prefix = self.context.support.intrinsics, callee.name
        while prefix not in nodes and prefix != stem:
            prefix = prefix.rpartition(".")[0]
        if prefix in nodes:
            return self._target_node(nodes[prefix], call)
        name = stem.removeprefix("llvm.")
        if name.startswith(intrinsics.IGNORED):
            return self.zeros(call.type) if call.type.kind != "other" else []
        if name in ("trap", "debugtrap", "ubsantrap"):
            self.builder.effect("trap")
            return []
        if name.removesuffix(".inline") in ("memcpy", "memmove", "memset"):
            self._block_copy(name.removesuffix(".inline"), call)
            return []
        if name.removeprefix("vector.reduce.") in intrinsics.REDUCTIONS and "." in name:
            values = [scalar for operand in operands for scalar in self.value(operand)]
            return [intrinsics.reduction(name.rpartition(".")[2], values)]
        members = call.type.items if call.type.kind == "struct" else (call.type,)
        results = [name for member in members for name in self.types(member)[:1]]
        args = [self.value(operand) for operand in operands if operand.type.kind != "other"]
        facts, found = self._float_facts(call.words), []
        if (
            name in intrinsics.NODES
            and results[0] == args[0][0].type
            and (paired := self.builder.in_pairs(intrinsics.NODES[name], args, facts))
        ):
            return paired
        for lane in range(len(args[0]) if args and results else 0):
            scalars = [arg[lane % len(arg)] for arg in args]
            found.append(intrinsics.arithmetic(name, results, scalars, facts) or [])
        if not found or not found[0]:
            target = self.context.support.selector.model.name
            raise Unsupported(f"no node of {target} stands for the intrinsic `{callee.name}`")
        return [scalar for member in zip(*found, strict=True) for scalar in member]

    def _block_copy(self, name: str, call: IRInstruction) -> None:
        _, first, second, count, flag = call.operands
        volatile, size = bool(flag.bits), self.scalar(count)
        target = self.place("store", first, call.passing[1].align, volatile)
        if name == "memset":
            self.memory.fill(target, self.scalar(second), size)
            return
        source = self.place("load", second, call.passing[2].align, volatile)
        backwards = None
        if name == "memmove":
            space = target.space if target.space == source.space else 0
            backwards = self.value(first, space)[0].test("ugt", self.value(second, space)[0])
        self.memory.copy(target, source, size, backwards)

    def _target_node(self, node: Node, call: IRInstruction) -> list[Scalar]:
        builder = self.builder

        def type_of(of: Type) -> str:
            return f"v{of.number}" * (of.kind == "vector") + self.types(of)[0]

        args = self._node_operands(node, call.operands[1:])
        members = call.type.items if call.type.kind == "struct" else (call.type,)
        types = tuple(type_of(member) for member in members if self.layout.count(member))
        # A node may give a vector lane by lane, or as one integer.
        regrouped = call.type.kind == "vector" and all(map(_is_scalar, node.results))
        if regrouped and sum(map(width, node.results)) == width(types[0]):
            types = node.results
        try:
            result_types(node, [types_of(arg)[0] for arg in args], types)
            if len(types) != len(node.results):
                raise NodeTypeError(f"`{node.name}` has {len(node.results)} results")
        except NodeTypeError as fault:
            raise Unsupported(f"the intrinsic does not fit its node: {fault}") from None
        tree, found = self.dag.node(node.name, types, args), []
        for index, name in enumerate(types):
            result = self.dag.own(Result(tree, index)) if len(types) > 1 else tree
            found += builder.lanes(result) if type_info(name).vector else [builder.apart(result)]
        return builder.regroup(found, self.types(call.type)) if regrouped else found

    def _node_operands(self, node: Node, operands: Sequence[IRValue]) -> list[Tree]:
        builder, slots = self.builder, node.operands
        args: list[Tree] = []
        for operand in operands:
            values = self.value(operand)
            wanted = slots[len(args)].type if len(args) < len(slots) else ""
            if operand.type.kind == "vector" and wanted != values[0].type:
                args.append(builder.vector(values))
            elif operand.type.kind == "pointer" and wanted == "i64":
                args.append(builder.tree(values[0].to(wanted)))
            else:
                args += map(builder.whole, values)
        if [slot.name for slot in slots[len(args) :]] == ["address_space"]:
            spaces = (each.type.number for each in operands if each.type.kind == "pointer")
            args.append(builder.tree(builder.number("i32", next(spaces, 0))))
        return args
