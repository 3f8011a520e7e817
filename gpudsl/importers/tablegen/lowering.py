"""A typed pattern as the model's trees."""

from __future__ import annotations

from msgspec.structs import replace

from gpudsl.importers.tablegen import records
from gpudsl.importers.tablegen.context import DumpContext
from gpudsl.importers.tablegen.ledger import Inexpressible, unique
from gpudsl.importers.tablegen.nodes import Argument
from gpudsl.importers.tablegen.signatures import OpSignature
from gpudsl.importers.tablegen.typed import Typed, Typer
from gpudsl.importers.tablegen.types import OTHER
from gpudsl.model import trees
from gpudsl.model.instructions import Operand
from gpudsl.model.machine import IMPLICIT_DEF
from gpudsl.model.patterns import Variable
from gpudsl.model.trees import Tree, types_of
from gpudsl.model.types import LABEL, constant_bits, type_info

_IMMEDIATES = {"ISD::Constant", "ISD::TargetConstant", "ISD::ConstantFP", "ISD::TargetConstantFP"}
_TOKENS = {"ISD::CONDCODE", "ISD::VALUETYPE"}
_SYMBOLS = (
    "GlobalAddress", "GlobalTLSAddress", "ExternalSymbol", "ConstantPool", "JumpTable",
    "BlockAddress", "FrameIndex", "MCSymbol",
)  # fmt: skip


class PatternLowering:
    def __init__(self, context: DumpContext, typer: Typer) -> None:
        self._context, self._typer, self._is_a = context, typer, context.dump.is_a
        self.variables: dict[str, Variable] = {}
        self.hooks: dict[str, None] = {}
        self._parts: dict[str, list[trees.Var]] = {}
        self._transforms: dict[str, tuple[str, ...]] = {}

    def _fresh(self, name: str) -> str:
        return unique(name, self.variables.keys() | self._typer.named.keys())

    def _variable(self, variable: Variable) -> Argument:
        if not variable.name:
            variable = replace(variable, name=self._fresh("unused"))
        if variable.role != "value" or variable.name not in self.variables:
            self.variables[variable.name] = variable
        return Argument(trees.Var(variable.name, variable.type), variable.role)

    def source(self, typed: Typed) -> Argument:
        term, context = typed.term, self._context
        conditions = context.fragments.conditions(term.fragments)
        self.hooks.update(dict.fromkeys(context.fragments.predicate_hooks(term.fragments)))
        if conditions.transforms:
            self._transforms[term.name] = conditions.transforms
        signature = context.signatures.of(term.op)
        if signature is None:
            return self._leaf(typed)
        args = [self.source(arg) for arg in typed.args]
        if self._is_a(term.op, "ComplexPattern"):
            args = self._complex(typed, args)
        elif not args and (leaf := self._leaf_node(typed, signature)):
            return leaf
        if OTHER in typed.types:
            raise Inexpressible("a node in it yields no value")
        apply = context.nodes.apply
        return Argument(apply(signature, args, typed.types, conditions.access, conditions.facts))

    def _leaf(self, typed: Typed) -> Argument:
        term, (type_name,) = typed.term, typed.types
        if term.value is not None:
            return Argument(_constant(type_name, term.value), "immediate")
        if self._is_a(term.op, "CondCode"):
            return Argument(trees.Token(term.op.lower()), "condition")
        if self._is_a(term.op, "ValueType") and not term.name:
            return Argument(trees.Token(self._context.types.name_of(term.op)), "type")
        if term.op in self._context.registers.named:
            raise Inexpressible("it takes an operand in a fixed register")
        if type_name == OTHER:
            return self._variable(Variable(term.name, LABEL, "label"))
        return self._variable(Variable(term.name, type_name))

    def _leaf_node(self, typed: Typed, signature: OpSignature) -> Argument | None:
        name, opcode = typed.term.name, signature.opcode
        if opcode in _IMMEDIATES:
            return self._variable(Variable(name, typed.types[0], "immediate"))
        if opcode in _TOKENS:
            return self._variable(Variable(name, "i32", "immediate"))
        if opcode == "ISD::BasicBlock":
            return self._variable(Variable(name, LABEL, "label"))
        if opcode.startswith("ISD::") and opcode.endswith(_SYMBOLS):
            symbol = self._variable(Variable(name, typed.types[0], "symbol"))
            if opcode == "ISD::TargetGlobalAddress":
                return symbol
            # The model has one kind of symbol, so the other kinds are nodes around one.
            return Argument(self._context.nodes.apply(signature, [symbol], typed.types))
        return None

    def _complex(self, typed: Typed, args: list[Argument]) -> list[Argument]:
        """A complex pattern is a node of the values that it yields, closed by its hook."""
        record = self._context.dump.get(typed.term.op, records.TdComplexPattern)
        self.hooks[self._context.ledger.hook("complex_pattern", record, record.SelectFunc)] = None
        if args:
            return args
        name = typed.term.name
        if name not in self._parts:
            self._parts[name] = []
            cells = self._typer.parts[name]
            for index, cell in enumerate(cells):
                alone = name and len(cells) == 1
                part = name if alone else self._fresh(f"{name or 'part'}_{index}")
                label = cell.type == OTHER
                variable = Variable(part, LABEL, "label") if label else Variable(part, cell.type)
                self._variable(variable)
                self._parts[name].append(trees.Var(part, variable.type))
        return [Argument(var, self.variables[var.name].role) for var in self._parts[name]]

    def results(self, typed: Typed, count: int, *, own: bool) -> tuple[Tree, ...]:
        if own:
            # An instruction's own pattern applies the transforms of the fragments that it matches.
            for arg in typed.args:
                for name in self._transforms.get(arg.term.name, ()):
                    self.hooks[self._context.fragments.transform_hook(name)] = None
        tree = self._output(typed)
        if isinstance(tree, trees.Emit) and count and len(tree.types) > 1:
            return tuple(trees.Result(tree, index) for index in range(count))
        if not count and not isinstance(tree, trees.Emit):
            raise Inexpressible("it replaces an effect by no instruction")
        return (tree if not count else _retyped(tree, typed.types[0]),)

    def _value(self, typed: Typed) -> Tree:
        tree = self._output(typed)
        return (
            trees.Result(tree, 0) if isinstance(tree, trees.Emit) and len(tree.types) > 1 else tree
        )

    def _output(self, typed: Typed) -> Tree:
        term, context = typed.term, self._context
        if term.op in context.instructions:
            operands = context.operands.of(context.instructions[term.op])
            inputs = zip(operands.flat[operands.num_defs :], typed.args, strict=True)
            args = (self._argument(flat.operand, arg) for flat, arg in inputs)
            return trees.Emit(term.op, typed.types, tuple(args))
        if self._is_a(term.op, "Instruction"):
            return self._generic(typed)
        transforms = context.fragments.conditions(term.fragments).transforms
        if self._is_a(term.op, "SDNodeXForm") and len(typed.args) == 1:
            return self._transformed(self._value(typed.args[0]), (term.op,), typed.types[0])
        if typed.args:
            raise Inexpressible("its result holds a node that is no instruction")
        return self._transformed(self._output_leaf(typed), transforms, typed.types[0])

    def _output_leaf(self, typed: Typed) -> Tree:
        term = typed.term
        if term.name in self._parts:
            return self._parts[term.name][typed.part or 0]
        if variable := self.variables.get(term.name):
            return trees.Var(variable.name, variable.type)
        if term.value is not None:
            return _constant(typed.types[0], term.value)
        if term.op in self._context.registers.named:
            return trees.Physical(term.op, typed.types[0])
        if term.name:
            raise Inexpressible("its result uses an inner node by name")
        raise Inexpressible("its result holds something that is no value")

    def _transformed(self, tree: Tree, transforms: tuple[str, ...], type_name: str) -> Tree:
        """The hook stands for the computation, so the tree only says what it starts from."""
        if not transforms:
            return tree
        self.hooks.update(dict.fromkeys(map(self._context.fragments.transform_hook, transforms)))
        if type_name == OTHER or not isinstance(tree, trees.Var | trees.Const | trees.Transform):
            raise Inexpressible("it transforms something that is no immediate")
        if isinstance(tree, trees.Transform):
            return trees.Transform(type_name, tree.expr)
        if isinstance(tree, trees.Const):
            return trees.Transform(type_name, tree.value)
        self.variables[tree.name] = replace(self.variables[tree.name], role="immediate")
        return trees.Transform(type_name, tree.name)

    def _argument(self, operand: Operand, typed: Typed) -> Tree:
        tree = self._value(typed)
        # What reaches an immediate operand was made a constant before selection.
        is_value = isinstance(tree, trees.Var) and self.variables[tree.name].role == "value"
        if isinstance(tree, trees.Var) and is_value and operand.kind == "immediate":
            self.variables[tree.name] = replace(self.variables[tree.name], role="immediate")
        return tree

    def _generic(self, typed: Typed) -> Tree:
        type_name = typed.types[0]
        match typed.term.op, typed.args:
            case "IMPLICIT_DEF", []:
                return trees.Apply("undef", (type_name,))
            case (("COPY" | "COPY_TO_REGCLASS"), [value, *_]):
                tree = self._value(value)
                if isinstance(tree, trees.Emit) and type_name in self._result_types(tree):
                    return replace(tree, types=(type_name,))
                return _retyped(tree, type_name)
            case "EXTRACT_SUBREG", [whole, index]:
                return trees.Lane(self._value(whole), self._lane(index, type_name), type_name)
            case "INSERT_SUBREG", [whole, part, index]:
                (inner,), base = part.types, self._value(whole)
                lanes = range(type_info(type_name).bits // (type_info(inner).bits or 1))
                undefined = whole.term.op == IMPLICIT_DEF
                others = [
                    trees.Apply("undef", (inner,)) if undefined else trees.Lane(base, lane, inner)
                    for lane in lanes
                ]
                parts = {**dict(enumerate(others)), self._lane(index, inner): self._value(part)}
                return _pack(type_name, list(parts.values()))
            case "REG_SEQUENCE", [_, *rest]:
                pairs = zip(rest[::2], rest[1::2], strict=False)
                placed = {self._bits(index, part.types[0]): part for part, index in pairs}
                return _pack(type_name, [self._value(placed[at]) for at in sorted(placed)])
        raise Inexpressible(f"it emits {typed.term.op}, which gpudsl does not have")

    def _result_types(self, emit: trees.Emit) -> tuple[str, ...]:
        record = self._context.instructions.get(emit.instruction)
        return self._context.operands.of(record).flat[0].types if record else ()

    def _bits(self, index: Typed, type_name: str) -> int:
        """The first bit of a sub-register, which must be as wide as the type."""
        if self._is_a(index.term.op, "SubRegIndex"):
            record = self._context.dump.get(index.term.op, records.TdSubRegIndex)
            if record.Size == type_info(type_name).bits and record.Offset >= 0:
                return record.Offset
        raise Inexpressible("a value in it does not fill its sub-register")

    def _lane(self, index: Typed, type_name: str) -> int:
        lane, rest = divmod(self._bits(index, type_name), type_info(type_name).bits or 1)
        if rest:
            raise Inexpressible("a sub-register in it is not aligned to its size")
        return lane


def _constant(type_name: str, value: int) -> trees.Const:
    try:
        return trees.Const(type_name, constant_bits(type_name, value))
    except ValueError:
        raise Inexpressible("a number in it does not fit its type") from None


def _retyped(tree: Tree, type_name: str) -> Tree:
    (found, *_) = types_of(tree)
    if found == type_name:
        return tree
    if type_info(type_name).bits > type_info(found).bits:
        raise Inexpressible("it reads a register as a wider type")
    return trees.Lane(tree, 0, type_name)


def _pack(type_name: str, parts: list[Tree]) -> trees.Pack:
    if sum(type_info(types_of(part)[0]).bits for part in parts) != type_info(type_name).bits:
        raise Inexpressible("its sub-registers do not make up the whole")
    return trees.Pack(type_name, tuple(parts))
