"""A tree as an expression of pseudocode."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from gpudsl.model import trees
from gpudsl.model.behaviour import FLUSH, INDEX, KEEP, OLD, ROUNDINGS, MemorySpace
from gpudsl.model.expr import format_expr
from gpudsl.model.floats import FORMATS
from gpudsl.model.standard import STANDARD_NODES
from gpudsl.model.target import Model
from gpudsl.model.trees import Apply, Const, Token, Tree, types_of
from gpudsl.model.types import immediate_value, type_info, width
from gpudsl.semantics.callees import is_built_in
from gpudsl.semantics.memory_nodes import lowered

_INFIX = {
    "add": "+", "sub": "-", "mul": "*", "udiv": "/u", "sdiv": "/s", "urem": "%u", "srem": "%s",
    "and": "&", "or": "|", "xor": "^", "shl": "<<", "srl": ">>", "sra": ">>s",
    "fadd": "+", "fsub": "-", "fmul": "*", "fdiv": "/",
}  # fmt: skip
_ORDER = {"eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}
_OPPOSITE = {"eq": "<>", "lt": ">=", "le": ">", "gt": "<=", "ge": "<"}
"""An unordered comparison holds where this ordered one does not."""
_LOOSENESS = {"*": 1, "/": 1, "+": 2, "-": 2, "?": 4}
"""Only where every language agrees. Any other mix of operators has parentheses."""
_CHAINS = ("+", "-", "*", "&", "|", "^")
_CONVERSIONS = {
    name
    for name, node in STANDARD_NODES.items()
    if node.results[:1] != ("i1",) and not {*node.results} & {slot.type for slot in node.operands}
} | {"piece", "matrix_product"}
_GREATEST_DECIMAL = 128


class Phrase(NamedTuple):
    text: str
    operator: str = ""
    """The outermost, if it stands between operands."""

    @property
    def closed(self) -> str:
        return f"({self.text})" if self.operator else self.text


class Notation:
    """Writes the trees of one behaviour."""

    def __init__(self, model: Model, declared: Mapping[str, str]) -> None:
        """`declared` has the types of the operands or parameters."""
        self._model, self._declared = model, declared
        self.names: dict[str, str] = {OLD: "old", INDEX: "index"}
        """For the variables that the author did not name."""
        self.named: dict[Tree, str] = {}
        """The trees for which a temporary stands."""
        self.overwritten: set[str] = set()
        """What an earlier line has set. It is still read as it was before."""

    def text(self, tree: Tree) -> str:
        return self._phrase(tree).text

    def place(self, tree: Tree) -> str:
        """What a `write` sets."""
        match tree:
            case trees.Var():
                return tree.name
            case trees.Physical():
                return self._model.register_named[tree.register].asm
            case trees.Lane():
                return self.place(tree.of) + _bits(tree)
            case Apply(args=(whole, index)):
                typed = f".{tree.types[0]}" * (tree.node == "piece")
                return f"{tree.node}{typed}({self.place(whole)}, {self.text(index)})"
        return self.text(tree)

    def lower(self, tree: Tree) -> tuple[Tree | None, Tree | None]:
        """A pattern's access or branch as an effect, with its condition. Any other as it is."""
        node = STANDARD_NODES.get(tree.node) if type(tree) is Apply else None
        if not (isinstance(tree, Apply) and node and node.chained):
            return tree, None
        numbers = next((set(f.values) for f in tree.facts if f.name == "address_space"), set())
        spaces = self._model.execution and self._model.execution.memories or [MemorySpace("memory")]
        return lowered(tree, next((s for s in spaces if numbers & {*s.numbers}), spaces[0]).name)

    def _phrase(self, tree: Tree) -> Phrase:
        if tree in self.named:
            return Phrase(self.named[tree])
        match tree:
            case trees.Var() if tree.name in self.names:
                return Phrase(self.names[tree.name])
            case trees.Var():
                same = self._declared.get(tree.name, tree.type) == tree.type
                return Phrase(self._as_before(tree.name) + f".{tree.type}" * (not same))
            case trees.Physical():
                register = self._model.register_named[tree.register]
                same = tree.type == f"i{register.bits or 32}"
                return Phrase(self._as_before(register.asm) + f".{tree.type}" * (not same))
            case Const():
                return Phrase(_number(tree))
            case Token():
                return Phrase(tree.text)
            case trees.Transform():
                text = format_expr(tree.expr)
                return Phrase(text[1:-1], "expr") if text[0] + text[-1] == "()" else Phrase(text)
            case trees.Lane():
                return self._part(tree)
            case trees.Pack(args=(only,)):
                return Phrase(f"{self._phrase(only).closed}.{tree.type}")
            case trees.Pack():
                return self._call(f"pack.{tree.type}", tree.args)
            case trees.Result():
                return Phrase(f"{self._phrase(tree.of).closed}.{tree.index}")
            case trees.Choice():
                return self._choice(tree)
            case trees.Emit():
                return self._call(tree.instruction, tree.args)
        if not is_built_in(self._model, tree.node):
            return self._call(tree.node, tree.args)
        effect, _ = self.lower(tree)
        return self._built_in(tree) if effect in (None, tree) else self._phrase(effect or tree)

    def _as_before(self, name: str) -> str:
        return f"before({name})" if name in self.overwritten else name

    def _call(self, head: str, args: Iterable[Tree], *more: str) -> Phrase:
        return Phrase(f"{head}({', '.join([*map(self.text, args), *more])})")

    def _part(self, tree: trees.Lane) -> Phrase:
        if isinstance(tree.of, Const):
            size = width(tree.type)
            bits = tree.of.value >> tree.index * size & (1 << size) - 1
            return Phrase(_number(Const(tree.type, bits)))
        whole = self._phrase(tree.of)
        if types_of(tree.of)[:1] == (tree.type,):
            return whole
        if width(types_of(tree.of)[0]) <= width(tree.type) and not tree.index:
            return Phrase(f"{whole.closed}.{tree.type}")
        is_integer = tree.type == f"i{width(tree.type)}"
        return Phrase(whole.closed + _bits(tree) + f".{tree.type}" * (not is_integer))

    def _choice(self, tree: trees.Choice) -> Phrase:
        """The first alternative whose modifiers are set so."""
        found = self._phrase(tree.alternatives[-1].tree)
        for each in reversed(tree.alternatives[:-1]):
            tests = [
                "!" * (not value.value) + name
                if value.type == "i1"
                else f"{name} == {_number(value)}"
                for name, value in each.binds
            ]
            own = self._phrase(each.tree)
            found = _either(" && ".join(tests), own, found) if tests else own
        return found

    def _built_in(self, tree: Apply) -> Phrase:
        node, args, modes = tree.node, tree.args, _modes(tree)
        match node, args:
            case "select", (condition, yes, no):
                test = self._phrase(condition)
                text = test.closed if test.operator == "?" else test.text
                return _either(text, self._phrase(yes), self._phrase(no))
            case "setcc", (a, b, Token(text=condition)) if not modes:
                return self._comparison(a, b, condition[3:])
            case "xor", (a, Const(value=mask)) if mask + 1 == 1 << width(tree.types[0]):
                return Phrase(("!" if mask == 1 else "~") + self._phrase(a).closed)
            case "fneg", (a,):
                return Phrase(f"-{self._phrase(a).closed}")
            case "bitconvert", (a,):
                return Phrase(f"{self._phrase(a).closed}.{tree.types[0]}")
            case "read_memory", (space, address):
                return Phrase(f"{self.text(space)}[{self.text(address)}].{tree.types[0]}")
            case "update_memory", (space, address, new):
                cell = f"{self.text(space)}[{self.text(address)}].{tree.types[0]}"
                return Phrase(f"atomic({cell}, old => {self.text(new)})")
            case "fragment", (count, element, *at):
                where = ", ".join(map(self.text, at))
                each = f"index => {self.text(element)}"
                return self._call(node, [count], each, f"(block, row, column) => ({where})")
            case "fail", (Token(text=message),):
                return Phrase(f'fail("{message}")')
            case _, (a, b) if node in _INFIX and not modes:
                return self._infix(a, _INFIX[node], b)
        typed = bool(node in _CONVERSIONS and tree.types)
        return self._call(f"{node}.{tree.types[0]}" if typed else node, args, *modes)

    def _infix(self, a: Tree, symbol: str, b: Tree) -> Phrase:
        left, right = self._phrase(a), self._phrase(b)

        def binds_tighter(side: Phrase) -> bool:
            is_arithmetic = symbol in _LOOSENESS or symbol.rstrip("su") in _ORDER.values()
            return is_arithmetic and _LOOSENESS.get(side.operator, 3) < _LOOSENESS.get(symbol, 3)

        continues = symbol in _CHAINS and (
            left.operator == symbol or {left.operator, symbol} == {"+", "-"}
        )
        first = left.text if continues or binds_tighter(left) else left.closed
        second = right.text if binds_tighter(right) else right.closed
        return Phrase(f"{first} {symbol} {second}", symbol)

    def _comparison(self, a: Tree, b: Tree, condition: str) -> Phrase:
        order = condition[-2:]
        if type_info(types_of(a)[0]).kind != "float":
            sign = "" if order in ("eq", "ne") else condition[:-2] or "s"
            return self._infix(a, _ORDER[order] + sign, b)
        if condition in ("o", "uo"):
            return self._call("ordered" if condition == "o" else "unordered", (a, b))
        if condition[0] == "u" and order != "ne":
            return Phrase(f"!{self._infix(a, _OPPOSITE[order], b).closed}")
        return self._infix(a, "<>" if condition == "one" else _ORDER[order], b)


def _either(condition: str, yes: Phrase, no: Phrase) -> Phrase:
    return Phrase(
        f"{condition} ? {yes.closed if yes.operator == '?' else yes.text} : {no.text}", "?"
    )


def _bits(part: trees.Lane) -> str:
    size = width(part.type)
    return (
        f"[{part.index}]" if size == 1 else f"[{(part.index + 1) * size - 1}:{part.index * size}]"
    )


def _number(constant: Const) -> str:
    if constant.type in FORMATS:
        return trees.format_constant(constant.type, constant.value)
    value = immediate_value(constant.type, constant.value)
    is_small = abs(value) <= _GREATEST_DECIMAL and not type_info(constant.type).vector
    return str(value) if is_small else hex(constant.value)


def _modes(tree: Apply) -> list[str]:
    """Where a float node does not follow the float mode."""
    facts = {fact.name: fact.values[0] for fact in tree.facts if fact.values}
    rounding = dict(enumerate(ROUNDINGS, 1)).get(facts.get("rounding", 0))
    denormals = {KEEP: "keep", FLUSH: "flush"}.get(facts.get("denormals", 0))
    return [f"{k}={v}" for k, v in (("rounding", rounding), ("denormals", denormals)) if v]
