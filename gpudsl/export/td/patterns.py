"""Patterns in TableGen."""

from __future__ import annotations

from gpudsl.export.c_expr import TooWide
from gpudsl.export.llvm.view import Class
from gpudsl.export.td.alternatives import Binds, count, expand, outputs_of
from gpudsl.export.td.document import Document, heading, listed, local_names
from gpudsl.export.td.intrinsics import intrinsic_of
from gpudsl.export.td.nodes import Nodes, value_type
from gpudsl.export.text import one_line
from gpudsl.model import trees
from gpudsl.model.describe import format_pattern
from gpudsl.model.expr import evaluate, fields_of, substitute
from gpudsl.model.instructions import Operand
from gpudsl.model.patterns import Pattern
from gpudsl.model.trees import Apply, Choice, Const, Emit, Result, Tree, Var, subtrees, types_of
from gpudsl.model.types import immediate_value, signed, type_info, width

_FEW, _MOST = 8, 256
"""Alternatives become separate patterns if few; else those of operands become ComplexPatterns."""


class _NeedsCpp(Exception):
    """TableGen cannot say this pattern."""


class Patterns:
    def __init__(self, document: Document) -> None:
        self._document, self._nodes = document, Nodes(document)

    def lines(self) -> list[str]:
        document, lines = self._document, heading("Patterns")
        for node in document.model.nodes:
            self._nodes.declare(node)
        for pattern in document.model.patterns:
            try:
                lines += self._pattern(pattern)
            except (_NeedsCpp, TooWide) as fault:
                reason = fault.reason if isinstance(fault, TooWide) else fault
                document.hook("selector", pattern.name, f"{reason}: {format_pattern(pattern)}")
                lines.append(f"// {one_line(pattern.name)} is selected in C++: {reason}.")
        return lines

    def _pattern(self, pattern: Pattern) -> list[str]:
        document = self._document
        if pattern.hooks or pattern.guard is not None:
            raise _NeedsCpp("it has a condition of its own")
        keep = count(pattern.match, False) > _FEW
        if count(pattern.match, keep) > _MOST:
            raise _NeedsCpp("it has too many alternatives")
        rows = map(document.model.instruction_named.__getitem__, pattern.emits)
        # An intrinsic's number counts as a constant. At the root, its rivals all have it too.
        inner = subtrees(*trees.children(pattern.match))
        nodes = (document.model.node_named[t.node] for t in inner if isinstance(t, Apply))
        complexity = pattern.complexity - sum(map(self._nodes.added_size, nodes))
        lets = [f"let AddedComplexity = {complexity};"] if complexity else []
        if predicates := document.predicates(pattern.requires, rows):
            lets.append(f"let Predicates = {listed(predicates)};")
        end = f" {{ {' '.join(lets)} }}" if lets else ";"
        lines = []
        for match, binds in expand(pattern.match, keep):
            writer = _Writer(document, self._nodes, pattern, binds)
            lines.append(f"def : Pat<{writer.both(match)}>{end}")
        return lines


def _root(pattern: Pattern) -> Tree:
    """The one tree whose results replace the source's, in order."""
    if len(pattern.results) == 1:
        return pattern.results[0]
    first = next(iter(pattern.results), None)
    if isinstance(first, Result) and all(
        r == Result(first.of, n) for n, r in enumerate(pattern.results)
    ):
        return first.of
    raise _NeedsCpp("its results come from several instructions")


class _Writer:
    """One alternative of a pattern."""

    def __init__(self, document: Document, nodes: Nodes, pattern: Pattern, binds: Binds) -> None:
        self._document, self._view, self._nodes = document, document.view, nodes
        self._pattern, self._binds = pattern, dict(binds)
        self._variables = {variable.name: variable for variable in pattern.variables}
        self._local = local_names(self._variables)
        self._leaves: dict[str, str] = {}
        """How each variable is written, on both sides."""
        self._named: set[str] = set()

    def both(self, match: Tree) -> str:
        root = _root(self._pattern)
        for tree in subtrees(root):
            if isinstance(tree, Var | trees.Transform):
                self._named |= {tree.name} if isinstance(tree, Var) else set(fields_of(tree.expr))
        found = [tree.name for tree in _all(match) if isinstance(tree, Var)]
        self._named |= {name for name in found if found.count(name) > 1}
        source = self._source(match, top=True)
        result = self._result(root, None)
        if not isinstance(root, Emit | Result | trees.Lane | trees.Pack | Apply):
            result = self._copy(result, types_of(root)[0])
        return f"{source},\n          {result}"

    def _source(self, tree: Tree, top: bool = False, target: bool = False) -> str:
        match tree:
            case Var():
                return self._variable(tree, target)
            case Const() if _is_integer(tree.type):
                return f"({tree.type} {signed(tree.value, width(tree.type))})"
            case Const():
                return f"({tree.type} {self._nodes.constant(tree)})"
            case trees.Token():
                return tree.text.upper() if tree.text.startswith("set") else tree.text
            case Result(index=0) if not top:
                raise _NeedsCpp("it matches one result of a node that has several")
            case Choice():
                outputs = outputs_of(tree)
                names = dict.fromkeys(t.node for t in subtrees(tree) if isinstance(t, Apply))
                self._leaves |= {v.name: f"{v.type}:${self._local[v.name]}" for v in outputs}
                items = ", ".join(
                    self._leaves[v.name] if v.name in self._named else v.type for v in outputs
                )
                name = self._nodes.complex_pattern(tree, list(names))
                return f"({types_of(tree)[0]} ({name} {items}))"
            case Apply() if top or len(tree.types) == 1:
                name, args = self._nodes.operator(tree)
                node = self._document.model.node_named[tree.node]
                targets = [s.role == "immediate" for s in node.operands if s.role != "type"]
                if intrinsic := intrinsic_of(node):
                    targets = intrinsic.constants
                if len(targets) != len(args):
                    targets = [False] * len(args)
                items = ", ".join(
                    self._source(a, target=t) for a, t in zip(args, targets, strict=True)
                )
                text = f"({name} {items})".replace(" )", ")")
                return f"({tree.types[0]} {text})" if len(tree.types) == 1 else text
        raise _NeedsCpp("it matches part of a value")

    def _variable(self, tree: Var, target: bool) -> str:
        variable = self._variables[tree.name]
        if variable.role == "value":
            leaf = tree.type if tree.name in self._named else "srcvalue"
        elif variable.role == "immediate":
            if type_info(tree.type).vector:
                text = self._leaves[tree.name] = f"{tree.type}:${self._local[tree.name]}"
                return f"({tree.type} ({self._nodes.constant_vector(tree.type)} {text}))"
            leaf = self._nodes.immediate(variable, target)
        else:
            leaf = "bb" if variable.role == "label" else "tglobaladdr"
        text = f"{leaf}:${self._local[tree.name]}" if tree.name in self._named else leaf
        self._leaves[tree.name] = text
        return (
            text
            if leaf in ("bb", tree.type) and text != leaf
            else f"({value_type(tree.type)} {text})"
        )

    def _result(self, tree: Tree, operand: Operand | None) -> str:
        match tree:
            case Var() if tree.name in self._binds:
                return self._result(self._binds[tree.name], operand)
            case Var() if tree.name in self._leaves:
                return self._leaves[tree.name]
            case Const():
                return self._constant(tree)
            case trees.Physical():
                return self._physical(tree)
            case trees.Transform():
                return self._transform(tree)
            case Emit():
                return self._emit(tree)
            case Result(index=0):
                return self._result(tree.of, operand)
            case Apply(node="undef"):
                return f"({tree.types[0]} (IMPLICIT_DEF))"
            case trees.Lane():
                inner, bits = self._result(tree.of, None), width(tree.type)
                whole = types_of(tree.of)[0]
                sizes = (self._class_for(name).bits for name in (tree.type, whole))
                if bits >= width(whole) or (not tree.index and (bits < 8 or len(set(sizes)) == 1)):
                    return self._copy(inner, tree.type)
                index = self._sub_index(whole, bits, tree.index * bits)
                return f"({tree.type} (EXTRACT_SUBREG {inner}, {index}))"
            case trees.Pack():
                items, offset = [self._class_for(tree.type, True).name], 0
                for arg in tree.args:
                    bits = width(types_of(arg)[0])
                    items += self._result(arg, None), self._sub_index(tree.type, bits, offset)
                    offset += bits
                return f"({tree.type} (REG_SEQUENCE {', '.join(items)}))"
        raise _NeedsCpp("it uses a later result of an instruction")

    def _emit(self, tree: Emit) -> str:
        model = self._document.model
        row = model.instruction_named[tree.instruction]
        inputs = model.operands_of(row)[row.num_defs :]
        items = ", ".join(self._result(arg, o) for arg, o in zip(tree.args, inputs, strict=False))
        text = f"({self._view.instruction_name[row.name]} {items})".replace(" )", ")")
        return f"({tree.types[0]} {text})" if len(tree.types) == 1 and not row.defs else text

    def _physical(self, tree: trees.Physical) -> str:
        return f"({tree.type} {self._view.register_name[tree.register]})"

    def _constant(self, tree: Const) -> str:
        bits = width(tree.type)
        if _is_integer(tree.type):
            return f"({tree.type} {signed(tree.value, bits) if bits > 1 else tree.value})"
        if bits > 64:
            raise _NeedsCpp("it has a constant of more than 64 bits")
        made = self._made(tree.type, "N->getZExtValue()")
        name = self._document.helper(f"as_{tree.type}", f"SDNodeXForm<imm, [{{ return {made}; }}]>")
        return f"({tree.type} ({name} (i64 {signed(tree.value, 64)})))"

    def _made(self, name: str, bits: str) -> str:
        info = type_info(name)
        if info.kind == "float" and not info.vector:
            pattern = f"APInt({info.bits}, {bits}, false, true)"
            value = f"APFloat(MVT(MVT::{name}).getFltSemantics(), {pattern})"
            return f"CurDAG->getTargetConstantFP({value}, SDLoc(N), MVT::{name})"
        size = width(name)
        return (
            f"CurDAG->getTargetConstant(APInt({size}, {bits}, false, true), SDLoc(N), MVT::i{size})"
        )

    def _transform(self, tree: trees.Transform) -> str:
        known = {name: immediate_value(c.type, c.value) for name, c in self._binds.items()}
        expr = substitute(tree.expr, known)
        free = list(dict.fromkeys(fields_of(expr)))
        if not free:
            return self._constant(
                Const(tree.type, evaluate(expr, {}) & (1 << width(tree.type)) - 1)
            )
        if len(free) > 1:
            raise _NeedsCpp("a transform takes several immediates")
        kind, source, given = "imm", "N->getSExtValue()", self._variables[free[0]].type
        if type_info(given).kind == "float":
            kind, source = "fpimm", "N->getValueAPF().bitcastToAPInt().getZExtValue()"
        value = self._nodes.code(expr, given, source)
        if width(tree.type) > 64 and value.sign != "0":
            raise TooWide(expr)
        code = value.body(self._made(tree.type, value.text))
        name = self._document.helper(f"to_{tree.type}", f"SDNodeXForm<{kind}, [{{ {code} }}]>")
        return f"({tree.type} ({name} {self._leaves[free[0]]}))"

    def _class_for(self, name: str, with_parts: bool = False) -> Class:
        for group in self._view.classes.values():
            has_parts = self._view.registers[group.members[0]].parts
            if self._view.concrete(name) in group.types and (has_parts or not with_parts):
                return group
        raise _NeedsCpp(f"no register class holds {name}{' in parts' * with_parts}")

    def _sub_index(self, whole: str, bits: int, offset: int) -> str:
        """For one part of the registers that hold `whole`, or for a run of their parts."""
        view = self._view
        parts = view.registers[self._class_for(whole, with_parts=True).members[0]].parts
        unit = view.registers[parts[0]].bits or 32
        if bits % unit or offset % unit:
            raise _NeedsCpp(f"no sub-register has {bits} bits of {whole}")
        name = view.sub_index(bits, offset)
        if bits > unit:
            covered = range(offset, offset + bits, unit)
            self._document.covering[name] = [view.sub_index(unit, at) for at in covered]
        return name

    def _copy(self, text: str, name: str) -> str:
        return f"({name} (COPY_TO_REGCLASS {text}, {self._class_for(name).name}))"


def _is_integer(name: str) -> bool:
    return type_info(name).kind == "int" and not type_info(name).vector and width(name) <= 64


def _all(tree: Tree) -> list[Tree]:
    """Every occurrence, outside ComplexPatterns."""
    inner = () if isinstance(tree, Choice) else trees.children(tree)
    return [tree, *(found for child in inner for found in _all(child))]
