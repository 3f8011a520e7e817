"""The trees of patterns as Python expressions that mypy accepts."""

from __future__ import annotations

from collections.abc import Mapping

from msgspec.structs import replace

from gpudsl.importers.tablegen.forms import prints_signed
from gpudsl.importers.tablegen.ledger import Inexpressible
from gpudsl.importers.tablegen.python.declarations import Declarations, stated_results
from gpudsl.importers.tablegen.python.package import Snippet
from gpudsl.importers.tablegen.python.spelling import call, hexadecimal, quoted
from gpudsl.model import trees
from gpudsl.model.instructions import Operand
from gpudsl.model.nodes import Role
from gpudsl.model.patterns import Variable, admits
from gpudsl.model.trees import Tree, types_of
from gpudsl.model.types import constant_bits, immediate_value, signed, type_info, width


def default_of(declarations: Declarations, operand: Operand) -> Tree | None:
    """The argument that an operand's default stands for, where the operand admits it."""
    if operand.default is None:
        return None
    if operand.register_class:
        codes = declarations.model.codes_of(operand.register_class, frozenset())
        found = (register.name for register, code in codes if code == operand.default)
        return next((trees.Physical(name, operand.type) for name in found), None)
    value = signed(operand.default, operand.bits) if prints_signed(operand) else operand.default
    bits = value & (1 << width(operand.type)) - 1
    is_number = operand.kind == "immediate" and type_info(operand.type).kind == "int"
    return trees.Const(operand.type, bits) if is_number and admits(operand, bits) else None


class Expressions:
    def __init__(
        self, declarations: Declarations, block: Snippet, variables: Mapping[str, Variable]
    ) -> None:
        """`variables` gives each of the pattern's variables under its Python name."""
        self._declarations, self._block, self._variables = declarations, block, variables
        self._model = declarations.model

    def _type(self, name: str) -> str:
        return self._declarations.type(self._block, name)

    def of(self, tree: Tree) -> str:
        match tree:
            case trees.Var():
                return self._variables[tree.name].name
            case trees.Const():
                return self._constant(tree)
            case trees.Token():
                return self._type(tree.text)
            case trees.Apply():
                return self.matched(tree) + ".results[0]" * (len(tree.types) > 1)
            case trees.Emit() | trees.Result():
                return self._result(tree)
            case trees.Transform(expr=int() | str() as start):
                bits = f"{self._variables[start].name}.bits" if isinstance(start, str) else start
                return call(self._block.library("computed"), self._type(tree.type), str(bits))
            case trees.Physical():
                (register,) = self._declarations.registers(self._block, [tree.register])
                return f"{register}.value({self._type(tree.type)})"
            case trees.Lane():
                return self._part(tree.type, types_of(tree.of)[0], self.of(tree.of), tree.index)
            case trees.Pack():
                first = types_of(tree.args[0])[0]
                parts = (self._as(first, part) for part in tree.args)
                return call(self._block.library("pack"), self._type(tree.type), *parts)
        raise Inexpressible("the language has no words for it")

    def matched(self, tree: Tree) -> str:
        """The root of a match, which may be a node of any number of results."""
        if not isinstance(tree, trees.Apply):
            return self.of(tree)
        stated = tree.types[: stated_results(self._model.node_named[tree.node])]
        args = [*map(trees.Token, stated), *tree.args]
        if tree.node == "setcc" and isinstance(condition := args.pop(), trees.Token):
            is_float = type_info(types_of(tree.args[0])[0]).kind == "float"
            enum = self._block.library("FloatCond" if is_float else "IntCond")
            head = f"{enum}.{condition.text.removeprefix('set').upper()}"
        else:
            head = self._declarations.node(self._block, tree.node)
        facts = ", ".join(map(self._fact, tree.facts))
        return call(head, *map(self.of, args)) + (f".where({facts})" if facts else "")

    def _role(self, tree: Tree) -> Role:
        if isinstance(tree, trees.Var):
            return self._variables[tree.name].role
        return "immediate" if isinstance(tree, trees.Const | trees.Transform) else "value"

    def _fact(self, fact: trees.Fact) -> str:
        values = ", ".join(map(str, fact.values))
        if fact.name == "address_space":
            return f"{self._block.library('address_space')}({values})"
        if fact.name == "one_use":
            return f"{self._block.library('one_use')}()"
        return f"{self._block.library('Condition')}({quoted(fact.name)}, {values})"

    def _constant(self, tree: trees.Const) -> str:
        info = type_info(tree.type)
        lane = immediate_value(info.element, tree.value & (1 << width(info.element)) - 1)
        if info.kind == "int" and constant_bits(tree.type, lane) == tree.value:
            return f"{self._block.library('const')}({self._type(tree.type)}, {lane})"
        return (
            f"{self._block.library('computed')}({self._type(tree.type)}, {hexadecimal(tree.value)})"
        )

    def _part(self, wanted: str, whole: str, code: str, index: int = 0) -> str:
        if index >= width(whole) // width(wanted):
            raise Inexpressible("it passes a register as a wider type, which mypy would refuse")
        return call(
            self._block.library("part"), self._type(wanted), code, *[str(index)] * bool(index)
        )

    def _as(self, wanted: str, tree: Tree) -> str:
        """TableGen lets a register class's types pass for one another. mypy must be told."""
        if (found := types_of(tree)[0]) == wanted:
            return self.of(tree)
        if isinstance(tree, trees.Physical | trees.Const | trees.Transform):
            return self.of(replace(tree, type=wanted))
        if isinstance(tree, trees.Var) and self._role(tree) == "immediate":
            return self.of(trees.Transform(wanted, tree.name))
        if self._role(tree) != "value" or (width(found) != width(wanted)):
            raise Inexpressible("it passes a value as another type, which mypy would refuse")
        return self._part(wanted, found, self.of(tree))

    def _result(self, tree: trees.Emit | trees.Result, held_in: str = "") -> str:
        emit, index = (tree.of, tree.index) if isinstance(tree, trees.Result) else (tree, 0)
        assert isinstance(emit, trees.Emit)
        code = (held_in or self.emitted(emit)) + (f"[{index}]" if len(emit.types) > 1 else "")
        declared = self._model.operands_of(self._model.instruction_named[emit.instruction])
        if not emit.types or declared[index].type == emit.types[index]:
            return code
        return self._part(emit.types[index], declared[index].type, code)

    def results(self, roots: tuple[Tree, ...]) -> str:
        """The result side of a rewrite. It may add a statement to the block, to name a call."""
        first = roots[0]
        if (
            len(roots) == 1
            or not isinstance(first, trees.Result)
            or not isinstance(first.of, trees.Emit)
        ):
            return self.of(first)
        made = self.emitted(first.of)
        parts = [self._result(trees.Result(first.of, index), "made") for index in range(len(roots))]
        if parts == [f"made[{index}]" for index in range(len(first.of.types))]:
            return made
        self._block.add(f"made = {made}", 1)
        return call("", *parts)

    def emitted(self, emit: trees.Emit) -> str:
        """The call of an instruction, without the arguments that its defaults give."""
        instruction = self._model.instruction_named[emit.instruction]
        operands = self._model.operands_of(instruction)
        if any(operand.kind != "register" for operand in operands[: instruction.num_defs]):
            raise Inexpressible("an instruction in it has a result that is no register")
        inputs = operands[instruction.num_defs :]
        defaults = [default_of(self._declarations, operand) for operand in inputs]
        args = []
        for operand, default, arg in zip(inputs, defaults, emit.args, strict=True):
            if arg == default:
                continue
            if (operand.kind == "register") != (self._role(arg) == "value"):
                raise Inexpressible("it passes an immediate for a register, or the reverse")
            if isinstance(arg, trees.Const) and not admits(operand, arg.value):
                raise Inexpressible("a number in it does not fit its operand's field")
            name = f"{self._declarations.package.parameter(operand.name)}=" if any(defaults) else ""
            args.append(name + self._as(operand.type, arg))
        return call(self._declarations.instruction(self._block, emit.instruction), *args)
