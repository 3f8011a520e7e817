"""The values of one function: what each operand is, and which space each pointer is in."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count

from gpudsl.frame import Conventions
from gpudsl.importers.llvmir.dag import DagBlock, FunctionDag, Support
from gpudsl.importers.llvmir.expand import expand
from gpudsl.importers.llvmir.ir import IRInstruction, IRValue, Module, Type, Unsupported
from gpudsl.importers.llvmir.layout import DataLayout
from gpudsl.importers.llvmir.memory import Memory, Place
from gpudsl.importers.llvmir.retype import split_integers, widen_floats, widen_integers
from gpudsl.importers.llvmir.scalars import DagBuilder, Scalar
from gpudsl.importers.llvmir.spaces import PointerSpaces, declared_space
from gpudsl.model.trees import Const
from gpudsl.model.types import signed


@dataclass(frozen=True)
class ModuleContext:
    """What the functions of a module share."""

    module: Module
    layout: DataLayout
    support: Support
    abi: Conventions
    spaces: Mapping[str, int]
    """Of each variable."""
    annotations: Mapping[str, Mapping[str, str]]
    """Of each variable and function that has some."""
    unique_numbers: Iterator[int] = field(default_factory=count)

    def check(self, attributes: Mapping[str, str]) -> None:
        """Refuses those that the target does not honour."""
        try:
            for name, value in attributes.items():
                self.abi.check_attribute(name, value)
        except ValueError as refusal:
            raise Unsupported(str(refusal)) from None


def gep_steps(layout: DataLayout, gep: IRInstruction) -> tuple[int, list[tuple[IRValue, int]]]:
    """The constant offset of a `getelementptr`, and each index that varies with its stride."""
    of, offset, varying = Type("array", items=(gep.element,)), 0, []
    for index in gep.operands[1:]:
        if of.kind == "struct":
            member = (index.items[0] if index.items else index).bits
            offset, of = offset + layout.offsets(of)[member], of.items[member]
            continue
        of = of.items[0]
        if index.kind in ("number", "zero", "undef") and index.type.kind == "scalar":
            offset += signed(index.bits, layout.bits(index.type)) * layout.size(of)
        elif layout.size(of):
            varying.append((index, layout.size(of)))
    return offset, varying


class ValueScope(ABC):
    """A value is a flat list of scalars, whatever vectors, structs and arrays it is made of."""

    def __init__(self, context: ModuleContext, spaces: PointerSpaces) -> None:
        self.context, self.layout, self.spaces = context, context.layout, spaces
        self.dag = FunctionDag(context.support)
        self.builder = DagBuilder(self.dag, (widen_integers, split_integers, widen_floats, expand))
        self.memory = Memory(self.builder, self.layout)
        self.values: dict[str, list[Scalar]] = {}
        self._generic: dict[Scalar, Scalar] = {}

    @abstractmethod
    def compute(self, instruction: IRInstruction) -> list[Scalar]:
        """The value of an instruction or a constant expression."""

    def types(self, of: Type, space: int | None = None) -> list[str]:
        known = of.kind == "pointer" and space is not None
        return self.layout.scalars(of._replace(number=space or 0) if known else of)

    def zeros(self, of: Type, space: int | None = None) -> list[Scalar]:
        return [self.builder.constant(name, 0) for name in self.types(of, space)]

    def new_block(self, parameters: Sequence[IRValue]) -> DagBlock:
        """A block whose parameters are these values from now on."""
        shapes = [self.types(each.type, self.spaces.of(each)) for each in parameters]
        block, values = self.builder.new_block(name for shape in shapes for name in shape)
        pending = iter(values)
        for parameter, shape in zip(parameters, shapes, strict=True):
            self.values[parameter.name] = [next(pending) for _ in shape]
        return block

    def value(self, operand: IRValue, space: int | None = None) -> list[Scalar]:
        """A pointer is given in `space`, or else in the one that its type states."""
        if operand.kind == "undef":
            return self.zeros(operand.type, space)
        own = self.spaces.of(operand)
        wanted = declared_space(operand) if space is None else space
        found = self._as_it_is(operand, own)
        return found if own == wanted else [self.convert(value, own, wanted) for value in found]

    def scalar(self, operand: IRValue) -> Scalar:
        return self.value(operand)[0]

    def _as_it_is(self, operand: IRValue, space: int) -> list[Scalar]:
        builder = self.builder
        match operand.kind:
            case "local":
                return self.values[operand.name]
            case "global":
                name = self.context.abi.symbol(operand.name)
                return [builder.symbol(name, self.layout.pointer(space))]
            case "number":
                return [builder.constant(operand.type.name, operand.bits)]
            case "bytes":
                return [builder.constant("i8", byte) for byte in operand.data]
            case "items":
                found = [scalar for item in operand.items for scalar in self.value(item)]
                return found and found * (len(self.types(operand.type)) // len(found))
        return self.compute(operand.expression) if operand.expression else self.zeros(operand.type)

    def convert(self, pointer: Scalar, source: int, target: int) -> Scalar:
        if source == target:
            return pointer
        if source and target:
            return self.convert(self.convert(pointer, source, 0), 0, target)
        if pointer in self._generic and not target:
            return self._generic[pointer]
        spaces = Const("i32", source), Const("i32", target)
        result, operand = self.layout.pointer(target), pointer
        made = result
        if not self.context.support("addrspacecast", (result,), pointer.type, *spaces):
            # A short pointer is converted at the width of a generic one.
            made = self.layout.pointer(0)
            operand = pointer.to(made)
        args = operand, *map(self.builder.held, spaces)
        found = self.builder.node("addrspacecast", made, *args).to(result)
        if not source:
            self._generic[found] = pointer
        return found

    def place(self, node: str, operand: IRValue, align: int, volatile: bool = False) -> Place:
        """Where a `load` or a `store` goes: by a generic address if the known space has none."""
        space = self.spaces.of(operand)
        place = Place(self.value(operand, space)[0], space, max(align, 1), volatile)
        shape = (("i32",),) if node == "load" else ((), "i32")
        support, address = self.context.support, place.address
        if support(node, *shape, address.type, facts=place.facts):
            return place
        if space != declared_space(operand):
            return place._replace(address=self.scalar(operand), space=0)
        # A space that can be read has refused this access, as constant memory does a store.
        read = support("load", ("i32",), address.type, facts=place._replace(volatile=False).facts)
        spaces = Const("i32", space), Const("i32", 0)
        if read or not support("addrspacecast", (self.layout.pointer(0),), address.type, *spaces):
            return place
        return place._replace(address=self.convert(address, space, 0), space=0)

    def address(self, gep: IRInstruction) -> list[Scalar]:
        if gep.element.kind == "other":
            raise Unsupported(f"values of type {gep.element.name} are not supported")
        offset, varying = gep_steps(self.layout, gep)
        bases = self.value(gep.operands[0], self.spaces.of_result(gep))
        indexes = [(self.value(index), stride) for index, stride in varying]
        found = []
        for lane in range(self.layout.count(gep.type)):
            base = bases[lane % len(bases)]
            base, known = base.sum or (base, 0)
            for values, stride in indexes:
                index = values[lane % len(values)].to(base.type, "sext")
                base += index * stride if stride & stride - 1 else index << stride.bit_length() - 1
            found.append(base.plus(known + offset))
        return found
