"""Source for what instructions and patterns refer to: types, features, registers, nodes."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Literal, TypeVar

from msgspec.structs import replace

from gpudsl.importers.tablegen.forms import OperandOrigin, prints_signed
from gpudsl.importers.tablegen.python import spelling
from gpudsl.importers.tablegen.python.package import SHIPPED_TYPES, Package, Snippet, node_name
from gpudsl.importers.tablegen.python.spelling import call, listed, quoted
from gpudsl.model.expr import Op
from gpudsl.model.instructions import Operand
from gpudsl.model.nodes import Bound, Node, Role
from gpudsl.model.patterns import Variable
from gpudsl.model.registers import Requires
from gpudsl.model.standard import STANDARD_NODES
from gpudsl.model.target import Model
from gpudsl.model.types import type_info

_T = TypeVar("_T")

_BOUNDS: dict[Bound, str] = {
    "any": "ValueType",
    "int": "IntType",
    "float": "FloatType",
    "vector": "VectorType",
}
_ROLES: dict[Role, str] = {"value": "Value", "immediate": "Imm", "symbol": "Symbol"}
OPERAND_ROLES: dict[str, Literal["value", "immediate", "label"]] = {
    "register": "value",
    "immediate": "immediate",
    "label": "label",
}
_EFFECTS = ("commutative", "may_load", "may_store", "side_effects", "has_chain", "convergent")


def stated_results(node: Node) -> int:
    """How many of a node's result types a pattern must state, since no operand gives the last."""
    unknown = dict(node.variables).keys() - {slot.type for slot in node.operands}
    first = [node.results.index(name) for name in unknown if name in node.results]
    return max(first, default=-1) + 1


def _after_their_parts(named: Mapping[str, _T], parts: Callable[[_T], Sequence[str]]) -> list[_T]:
    done: dict[str, None] = {}
    started: set[str] = set()
    pending = list(named)[::-1]
    while pending:
        if (name := pending.pop()) in started:
            done[name] = None
        elif name in named:
            started.add(name)
            pending.append(name)
            pending += (part for part in reversed(parts(named[name])) if part not in started)
    return [named[name] for name in done]


class Declarations:
    """Writes them, and gives each one's Python name to the block that uses it."""

    def __init__(
        self, model: Model, package: Package, origins: Mapping[str, Sequence[OperandOrigin]]
    ) -> None:
        self.model, self.package, self.origins = model, package, origins
        self.members: dict[str, tuple[str, str]] = {}
        """For an instruction of a `defm`: the variable, and the way from it to the instruction."""
        self._types: dict[str, str] = {}
        self._aliases: dict[tuple[str, str], str] = {}
        self._features: dict[str, str] = {}
        self._registers: dict[str, str] = {}
        self._classes: dict[str, str] = {}
        self._nodes: dict[str, str] = {}
        self._hooks: dict[str, str] = {}
        self._write_registers()
        self._write_nodes()
        self._write_features()
        self._write_hooks()
        self.instruction_names = {
            each.name: package.claim(each.name, reserved=True) for each in model.instructions
        }
        self.ts_flags = ""
        for attribute in model.attributes:
            block, finish = self._define("features", attribute.name, "Attribute")
            finish("int", bits=str(attribute.bits))
            self.ts_flags = block.defines[0]
        names = {operand.name for operands in model.operand_lists for operand in operands}
        names.update(each.name for pattern in model.patterns for each in pattern.variables)
        package.settle_parameters(names)

    def type(self, block: Snippet, name: str) -> str:
        if name in SHIPPED_TYPES:
            return block.library(name)
        if name not in self._types:
            info, new = type_info(name), self.package.snippet(self.package.claim(name))
            kind = {"int": "IntType", "float": "FloatType", "other": "ValueType"}[info.kind]
            bases = [new.library(kind)]
            if info.vector:
                vector = new.library("VectorOf")
                bases.insert(0, f"{vector}[{self.type(new, info.element)}]")
            new.add(f"class {new.defines[0]}({', '.join(bases)}): ...")
            self.package.sections["value_types"].append(new)
            self._types[name] = new.defines[0]
        return block.use(self._types[name])

    def _variable(self, block: Snippet, name: str, bound: Bound) -> str:
        if (key := f"{name}: {bound}") not in self._types:
            local = self._types[key] = self.package.claim(name)
            new = self.package.block("value_types", local)
            limit = new.library(_BOUNDS[bound])
            new.add(f"{local} = {new.library('TypeVar')}({quoted(local)}, bound={limit})")
        return block.use(self._types[key])

    def annotation(self, block: Snippet, role: Role, type_name: str) -> str:
        """Of a value whose type is `type_name`, as Python spells it."""
        if role == "label":
            return block.library("Label")
        return f"{block.library(_ROLES[role])}[{type_name}]"

    def annotation_of(self, block: Snippet, variable: Variable) -> str:
        typed = "" if variable.role == "label" else self.type(block, variable.type)
        return self.annotation(block, variable.role, typed)

    def alias(self, block: Snippet, names: Sequence[str], make: Callable[[Snippet], str]) -> str:
        """A name for an annotation, written once among the operands."""
        new = self.package.snippet()
        if (key := (names[0], text := make(new))) not in self._aliases:
            local = self._aliases[key] = self.package.claim_first(*names)
            new.defines.append(local)
            new.add(f"{local}: {new.library('TypeAlias')} = {text}")
            self.package.sections["operands"].append(new)
        return block.use(self._aliases[key])

    def operand(self, block: Snippet, operand: Operand, origin: OperandOrigin) -> str:
        """An operand's annotation."""
        variable = Variable(operand.name, operand.type, role := OPERAND_ROLES[operand.kind])

        def annotated(new: Snippet) -> str:
            plain = self.annotation_of(new, variable)
            kinds = []
            if operand.register_class:
                group = new.use(self._classes[operand.register_class])
                kinds.append(f"{new.library('InRegister')}({group})")
            if operand.low is not None:
                kinds.append(f"{new.library('InRange')}({operand.low}, {operand.high})")
            match operand.predicate:
                case Op("eq", (Op("and", (_, int(mask))), 0)):
                    test = f"lambda x: (x & {spelling.hexadecimal(mask)}) == 0"
                    kinds.append(f"{new.library('Satisfies')}({test})")
            if not operand.register_class and not prints_signed(operand) and operand.low:
                unsigned = f"lambda x: {new.library('number')}(x, signed=False)"
                kinds.append(f"{new.library('Spelled')}({unsigned})")
            elif role == "label":  # C++ says what a label stands for, so only numbers are read
                whole = f"lambda x: {new.library('number')}(x, -(1 << {operand.bits - 1}))"
                kinds.append(f"{new.library('Spelled')}({whole})")
            return new.library("Annotated") + listed(
                [plain, *kinds, *self.hooks(new, origin.hooks)]
            )

        limited = operand.register_class or operand.low is not None or operand.predicate
        if limited or role == "label" or origin.hooks:
            typed, sized = f"{origin.kind}_{operand.type}", f"{origin.kind}_{operand.bits}bit"
            ways = (
                (typed, f"{typed}_{operand.name}")
                if operand.register_class
                else (sized, f"{sized}_{operand.name}")
            )
            text = self.alias(block, (origin.kind, *ways), annotated)
        else:
            text = self.annotation_of(block, variable)
        more = [f"{block.library('EarlyClobber')}()"] if operand.early_clobber else []
        if operand.tied_to:
            partner = self.package.operand_name(operand.tied_to)
            more.append(f"{block.library('TiedTo')}({quoted(partner)})")
        return block.library("Annotated") + listed([text, *more]) if more else text

    def needs(self, block: Snippet, requires: Requires) -> list[str]:
        return [
            "~" * n.startswith("!") + block.use(self._features[n.lstrip("!")]) for n in requires
        ]

    def hooks(self, block: Snippet, names: Iterable[str]) -> list[str]:
        return [block.use(self._hooks[name]) for name in names]

    def registers(self, block: Snippet, names: Iterable[str]) -> list[str]:
        return [block.use(self._registers[name]) for name in names if name in self._registers]

    def instruction(self, block: Snippet, name: str) -> str:
        if name in self.members:
            return block.use(self.members[name][0]) + self.members[name][1]
        local = block.use(self.instruction_names[name])
        return local if local == name else f"{local}[{quoted(name)}]"

    def as_register(self, operand: Operand) -> Operand:
        """The language's results are registers, so one that is not gets the first class."""
        if operand.register_class or not self.model.register_classes:
            return replace(operand, tied_to=None)
        group = self.model.register_classes[0]
        return Operand(operand.name, "register", group.types[0], group.name)

    def node(self, block: Snippet, name: str) -> str:
        if name in STANDARD_NODES:
            return block.library(node_name(name))
        return block.use(self._nodes[name])

    def _define(self, section: str, name: str, kind: str) -> tuple[Snippet, Callable[..., None]]:
        """A block for `name = kind(...)`, and the function that takes the arguments."""
        local = self.package.claim(name, reserved=kind == "RegisterClass")
        block = self.package.block(section, local)

        def finish(*args: str, **named: str | None) -> None:
            maker = block.library(kind)
            block.add(call(f"{local} = {maker}", *args, **named))

        return block, finish

    def _write_features(self) -> None:
        named = {feature.name: feature for feature in self.model.features}
        for feature in _after_their_parts(named, lambda each: each.implies):
            block, finish = self._define("features", feature.name.upper(), "Feature")
            known = tuple(name for name in feature.implies if name in self._features)
            implies = spelling.listed_if_any(self.needs(block, known))
            finish(quoted(feature.description), implies=implies, name=quoted(feature.name))
            self._features[feature.name] = block.defines[0]
        for processor in self.model.processors:
            block, finish = self._define("features", processor.name, "Processor")
            features = listed(self.needs(block, processor.features))
            finish(features, name=_renamed(block, processor.name))

    def _write_hooks(self) -> None:
        kinds = {origin.kind for origins in self.origins.values() for origin in origins}
        for hook in self.model.hooks:
            name = f"match_{hook.name}" if hook.kind == "complex_pattern" else hook.name
            name = f"is_{name}" if name in kinds else name
            block, finish = self._define("hooks", name, "Hook")
            finish(
                quoted(hook.name),
                quoted(hook.kind),
                spelling.long_quoted(hook.text),
                fault=spelling.long_quoted(hook.fault) if hook.fault else None,
            )
            self._hooks[hook.name] = block.defines[0]

    def _write_registers(self) -> None:
        for register in _after_their_parts(self.model.register_named, lambda each: each.parts):
            block, finish = self._define("registers", register.name, "Register")
            finish(
                quoted(register.asm),
                *(str(code.value) for code in register.codes),
                bits=str(register.bits) if register.bits else None,
                parts=spelling.listed_if_any(self.registers(block, register.parts)),
                aliases=spelling.listed_if_any(map(quoted, register.aliases)),
                name=_renamed(block, register.name),
                allow=spelling.listed_if_any(
                    call(block.library("allow"), quoted(each.code), quoted(each.reason))
                    for each in register.allowances
                ),
            )
            self._registers[register.name] = block.defines[0]
        for group in self.model.register_classes:
            block, finish = self._define("registers", group.name, "RegisterClass")
            types = listed(self.type(block, name) for name in group.types)
            finish(types, listed(self.registers(block, group.members)))
            block.lines = spelling.packed(block.lines[0])
            self._classes[group.name] = block.defines[0]

    def _write_nodes(self) -> None:
        self._nodes = {node.name: self.package.claim(node.name) for node in self.model.nodes}
        by_profile: dict[object, list[Node]] = {}
        for node in self.model.nodes:
            by_profile.setdefault((node.results, node.operands, node.variables), []).append(node)
        for nodes in by_profile.values():
            profile = self._write_profile(nodes[0])
            for node in nodes:
                block = self.package.block("nodes", local := self._nodes[node.name])
                properties: dict[str, str] = {p: "True" for p in _EFFECTS if getattr(node, p)}
                if node.intrinsic:
                    properties["intrinsic"] = quoted(node.intrinsic)
                head = f"{local} = {block.library('new_node')}"
                block.add(call(head, block.use(profile), quoted(node.name), **properties))

    def _write_profile(self, node: Node) -> str:
        name = self.package.claim(f"SDT_{node.name}")
        block = self.package.snippet(name)
        variables = {each: self._variable(block, each, bound) for each, bound in node.variables}

        def typed(type_name: str) -> str:
            return variables.get(type_name) or self.type(block, type_name)

        bases = [self.yields(block, [typed(each) for each in node.results])]
        if variables.keys() - node.results:
            bases.append(block.library("Generic") + listed(variables.values()))
        block.add(f"@{block.library('type_profile')}")
        fields = [
            f"result{index or ''}: type[{typed(each)}]"
            for index, each in enumerate(node.results[: stated_results(node)])
        ]
        for slot in node.operands:
            named = "" if slot.role == "label" else typed(slot.type)
            fields.append(f"{slot.name}: {self.annotation(block, slot.role, named)}")
        block.add(f"class {call(name, *bases)}:{'' if fields else ' ...'}")
        for field in fields:
            block.add(field, 1)
        self.package.sections["nodes"].append(block)
        return name

    def yields(self, block: Snippet, types: Sequence[str]) -> str:
        """The class of a node with these results, as Python spells them."""
        values = [self.annotation(block, "value", each) for each in types]
        if len(values) > 1:
            return block.library("Results") + listed(values)
        return values[0] if values else block.library("Effect")


def _renamed(block: Snippet, name: str) -> str | None:
    return None if block.defines[0] == name and not name.endswith("_") else quoted(name)
