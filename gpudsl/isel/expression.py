"""From an expression's text to a typed DAG: names, shorthands and type inference."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from gpudsl.diagnostics import Source, did_you_mean
from gpudsl.isel.reader import ExpressionTerm, Lexeme, Reader
from gpudsl.model.inference import TypeCell, TypeInference
from gpudsl.model.nodes import FLOAT_CONDITIONS, INT_CONDITIONS, Node, NodeTypeError, result_types
from gpudsl.model.target import Model
from gpudsl.model.trees import Apply, Const, Fact, Result, Token, Tree, Var, subtrees
from gpudsl.model.types import LABEL, POINTER, constant_bits, type_info, width

ISD_SPELLINGS = {
    "sign_extend": "sext", "zero_extend": "zext", "any_extend": "anyext", "truncate": "trunc",
    "sign_extend_inreg": "sext_inreg", "fp_extend": "fpextend", "fp_round": "fpround",
    "bitcast": "bitconvert", "select_cc": "selectcc", "extract_vector_elt": "extractelt",
    "vector_extract": "extractelt", "insert_vector_elt": "insertelt", "vector_insert": "insertelt",
    "umul_lohi": "umullohi", "smul_lohi": "smullohi", "ld": "load", "st": "store",
}  # fmt: skip
STANDARD_FACTS = ("address_space", "volatile", "ordering", "scope", "contract")

_CONDITIONS = dict.fromkeys(INT_CONDITIONS + FLOAT_CONDITIONS)
# A condition that leaves NaN open takes C's meaning on floats.
_ON_FLOATS = {"seteq": "setoeq", "setne": "setune", "setgt": "setogt", "setge": "setoge",
              "setlt": "setolt", "setle": "setole"}  # fmt: skip
_SIZED = re.compile(r"((?:s|z)?extload|truncstore)([if]\d+)")


class Expression(NamedTuple):
    roots: list[Tree]
    classes: dict[str, str]
    """The register classes that it gives its inputs."""
    places: dict[int, Source]
    """Where each tree was written, by `id`."""


@dataclass(eq=False)
class _Value:
    """A node, a leaf or one result of a node, before its types are settled."""

    kind: str
    word: Lexeme
    types: list[TypeCell]
    text: str = ""
    args: list[tuple[Lexeme, _Value]] = field(default_factory=list)
    facts: tuple[Fact, ...] = ()


def parse_expression(model: Model, text: str, file: str = "<expression>") -> Expression:
    return _Elaborator(model, Reader(text, file)).run()


def _is_type(word: str) -> bool:
    return type_info(word).kind != "other"


class _Elaborator:
    def __init__(self, model: Model, reader: Reader) -> None:
        self._model, self._reader, self._fault = model, reader, reader.fault
        self._values: list[_Value] = []
        self._named: dict[str, _Value] = {}
        self._classes: dict[str, str] = {}
        self._known_facts = set(STANDARD_FACTS)
        self._inference = TypeInference()

    def run(self) -> Expression:
        roots = [self._root(term) for term in self._reader.roots()]
        if token := next((root for root in roots if root.kind == "token"), None):
            raise self._fault(token.word, "syntax", f"`{token.word.text}` is not a value")
        self._infer()
        trees: dict[_Value, Tree] = {}
        for value in self._values:
            trees[value] = self._tree(value, trees)
        places = {id(tree): self._reader.place(value.word) for value, tree in trees.items()}
        # `(...):$t; (... $t)` defines `$t` for later use, and does not ask for it as a result.
        used = {arg for value in self._values for _, arg in value.args}
        kept = [r for r in roots if r not in used or r.kind != "node" or self._node(r).chained]
        return Expression([trees[root] for root in kept], self._classes, places)

    def _root(self, term: ExpressionTerm) -> _Value:
        """`(set i32:$dst, X)`, as an instruction's pattern is written, is X with that type."""
        if term.kind != "call" or term.head.text != "set" or "set" in self._model.node_named:
            return self._value(term)
        if len(term.args) != 2 or term.args[0].kind != "name":
            raise self._fault(term.head, "syntax", "`set` takes one `$name` and its value")
        value = self._value(term.args[1])
        for word in term.args[0].qualifiers:
            if word.text not in self._model.class_named:
                self._qualify(value, word)
        return value

    def _node(self, value: _Value) -> Node:
        return self._model.node_named[value.text]

    def _new(self, kind: str, word: Lexeme, text: str, type_name: str = "") -> _Value:
        value = _Value(kind, word, [] if kind == "token" else [self._cell(type_name)], text)
        self._values.append(value)
        return value

    def _cell(self, type_name: str = "") -> TypeCell:
        return self._inference.cell([type_name] if type_name else [])

    def _value(self, term: ExpressionTerm) -> _Value:
        value = self._call(term) if term.kind == "call" else self._leaf(term)
        if term.name:
            if term.name.text in self._named:
                raise self._fault(term.name, "syntax", f"`{term.name.text}` is already in use")
            self._named[term.name.text] = value
        if term.result:
            index = self._integer(term.result)
            if not 0 <= index < len(value.types):
                message = f"`{value.word.text}` has no result {index}"
                raise self._fault(term.result, "type-mismatch", message, "results count from 0")
            whole, value = value, self._new("result", term.result, str(index))
            value.types, value.args = [whole.types[index]], [(term.head, whole)]
        return value

    def _leaf(self, term: ExpressionTerm) -> _Value:
        word, text = term.head, term.head.text
        if term.kind == "name":
            if text not in self._named:
                self._named[text] = self._new("input", word, text[1:])
            value = self._named[text]
        elif term.kind != "word":
            value = self._new(term.kind, word, text)
        elif text.lower() in ("true", "false"):
            value = self._new("number", word, str(int(text.lower() == "true")), "i1")
        elif text.lower() in _CONDITIONS or _is_type(text):
            value = self._new("token", word, text if _is_type(text) else text.lower())
        else:
            hint = did_you_mean(text, _CONDITIONS) or f"an input is written `i32:${text}`"
            if text in self._model.node_named:
                hint = f"a node goes in parentheses: `({text} ...)`"
            raise self._fault(word, "syntax", f"`{text}` is no condition or type", hint)
        for qualifier in term.qualifiers:
            self._qualify(value, qualifier)
        return value

    def _qualify(self, value: _Value, word: Lexeme) -> None:
        text, named = word.text, self._model.class_named
        if _is_type(text) or text in (LABEL, "bb"):
            self._state(value, word, LABEL if text == "bb" else text)
        elif text == "node" and text not in named:
            return
        elif text not in named:
            hint = did_you_mean(text, [*named, *(t for g in named.values() for t in g.types)])
            if text in ("imm", "fpimm", "timm"):
                hint = "write the number itself"
            raise self._fault(word, "unknown-class", f"`{text}` is no type or register class", hint)
        elif value.kind != "input":
            raise self._fault(word, "syntax", "only an input takes a register class")
        elif self._classes.setdefault(value.text, text) != text:
            message = f"`${value.text}` is already in {self._classes[value.text]}"
            raise self._fault(word, "type-mismatch", message)

    def _concrete(self, type_name: str) -> str:
        return self._model.pointer_types[0] if type_name == POINTER else type_name

    def _state(self, value: _Value, word: Lexeme, type_name: str) -> None:
        type_name = self._concrete(type_name)
        if not value.types:
            raise self._fault(word, "type-mismatch", f"`{value.word.text}` has no value to type")
        value.types[0].suggest(type_name)
        if (found := value.types[0].type) != type_name:
            raise self._fault(word, "type-mismatch", f"this value is {found}, not {type_name}")

    def _call(self, term: ExpressionTerm) -> _Value:
        head, nodes = term.head, self._model.node_named
        args = [(arg.head, self._value(arg)) for arg in term.args]
        if head.text not in nodes and _is_type(head.text):
            if len(args) != 1:
                raise self._fault(head, "syntax", f"`({head.text} ...)` states one value's type")
            self._state(args[0][1], head, head.text)
            return args[0][1]
        name = head.text if head.text in nodes else head.text.lower()
        name = name if name in nodes else ISD_SPELLINGS.get(name, name)
        facts = self._facts(term)

        def leaf(kind: str, text: str) -> tuple[Lexeme, _Value]:
            return head, self._new(kind, head, text)

        if name not in nodes:
            arity = {"selectcc": 5, "not": 1, "ineg": 1}.get(name, 2 * (name in _CONDITIONS))
            if arity and len(args) != arity:
                message = f"`{head.text}` takes {arity} operands, not {len(args)}"
                raise self._fault(head, "type-mismatch", message)
            if name == "selectcc":
                test = self._apply(head, "setcc", [*args[:2], args[4]], ())
                name, args = "select", [(head, test), *args[2:4]]
            elif name in _CONDITIONS:
                name, args = "setcc", [*args, leaf("token", name)]
            elif name == "not":
                name, args = "xor", [*args, leaf("number", "-1")]
            elif name == "ineg":
                name, args = "sub", [leaf("number", "0"), *args]
            elif sized := _SIZED.fullmatch(name):
                name, args = sized[1], [leaf("token", sized[2]), *args]
            else:
                by_intrinsic = {node.intrinsic: node.name for node in self._model.nodes}
                if head.text not in by_intrinsic:
                    hint = did_you_mean(head.text, [*nodes, *ISD_SPELLINGS, "selectcc"])
                    message = f"{self._model.name} has no node `{head.text}`"
                    raise self._fault(head, "unknown-node", message, hint)
                name = by_intrinsic[head.text]
        return self._apply(head, name, args, facts)

    def _facts(self, term: ExpressionTerm) -> tuple[Fact, ...]:
        facts = {}
        for word, number in term.facts:
            if word.text not in self._known_facts:
                trees = subtrees(*(pattern.match for pattern in self._model.patterns))
                self._known_facts |= {
                    f.name for t in trees if isinstance(t, Apply) for f in t.facts
                }
                self._known_facts.discard("one_use")
            if word.text not in self._known_facts:
                hint = did_you_mean(word.text, self._known_facts)
                hint = hint or f"facts are {', '.join(sorted(self._known_facts))}"
                raise self._fault(word, "bad-dag", f"`{word.text}` cannot be stated", hint)
            facts[word.text] = self._integer(number) if number else 1
        return tuple(Fact(name, (value,)) for name, value in facts.items())

    def _apply(
        self, head: Lexeme, name: str, args: list[tuple[Lexeme, _Value]], facts: tuple[Fact, ...]
    ) -> _Value:
        node = self._model.node_named[name]
        slots = node.operands
        if node.variadic and len(args) >= len(slots):
            slots += slots[-1:] * (len(args) - len(slots))
        if len(args) != len(slots):
            wanted = ", ".join(slot.name for slot in slots)
            message = f"`{name}` takes {len(slots)} operands, not {len(args)}"
            raise self._fault(head, "type-mismatch", message, wanted and f"it takes {wanted}")
        variables = {variable: self._cell() for variable, _ in node.variables}

        def type_of(text: str) -> TypeCell:
            return variables.get(text) or self._cell(text)

        for rule in node.rules:
            if rule.a in variables and rule.b in variables:
                lanes = len(args) if node.variadic else 0
                self._inference.constrain(rule.kind, variables[rule.a], variables[rule.b], lanes)

        for slot, (word, arg) in zip(slots, args, strict=True):
            if slot.role in ("condition", "type"):
                if arg.kind != "token" or _is_type(arg.text) != (slot.role == "type"):
                    message = f"operand `{slot.name}` of `{name}` must be a {slot.role}"
                    example = "i8" if slot.role == "type" else "setlt"
                    raise self._fault(word, "type-mismatch", message, f"such as `{example}`")
                if slot.role == "type":
                    type_of(slot.type).suggest(arg.text)
            elif not arg.types:
                message = f"operand `{slot.name}` of `{name}` must be a value"
                raise self._fault(word, "type-mismatch", message)
            elif slot.role == "immediate" and arg.kind != "number":
                message = f"operand `{slot.name}` of `{name}` must be a constant"
                raise self._fault(word, "type-mismatch", message)
            else:
                type_of(slot.type).unite(arg.types[0])
        results = [type_of(result) for result in node.results]
        value = _Value("node", head, results, name, args, facts)
        self._values.append(value)
        return value

    def _infer(self) -> None:
        """Settle what is still open: by the rules, then by classes, then by what is usual."""
        nodes = [value for value in self._values if value.kind == "node"]
        pointer = self._concrete(POINTER)
        self._inference.propagate()
        floats, addresses = set(), []
        for value in nodes:
            node = self._node(value)
            bounds = dict(node.variables)
            for slot, (_, arg) in zip(node.operands, value.args, strict=False):
                if bounds.get(slot.type) == "float":
                    floats.add(arg)
                elif slot.type == POINTER or slot.name == "address":
                    addresses += arg.types[:1]
            addresses += [t for t, n in zip(value.types, node.results, strict=True) if n == POINTER]
        for value in self._values:
            if value.kind == "input" and value.text in self._classes:
                held = self._model.class_named[self._classes[value.text]].types
                kind = "float" if value in floats else "int"
                fitting = [t for t in held if type_info(t).kind == kind and t != "i1"]
                value.types[0].suggest(self._concrete((*fitting, *held, "")[0]))
        for address in addresses + [v.types[0] for v in self._values if v.kind == "symbol"]:
            address.suggest(pointer)
        numbers = [value for value in self._values if value.kind == "number"]
        for value in numbers:
            if value in floats or isinstance(self._number(value), float):
                value.types[0].suggest("f32")
        for value in numbers:
            value.types[0].suggest("i32")
        self._inference.propagate()

    def _integer(self, word: Lexeme) -> int:
        number = self._number(_Value("number", word, [], word.text))
        if not isinstance(number, int):
            raise self._fault(word, "syntax", f"expected an integer, found `{word.text}`")
        return number

    def _number(self, value: _Value) -> float:
        text = value.text.lower()
        try:
            if text.lstrip("+-").startswith(("0x", "0b")):
                return int(text, 0)
            if text.lstrip("+-").isdigit():
                return int(text[:1300])
            if abs(number := float(text)) != float("inf") or "inf" in text:
                return number
        except ValueError:
            pass
        raise self._fault(value.word, "syntax", f"`{value.text[:40]}` is not a number")

    def _constant(self, value: _Value, type_name: str) -> Const:
        number, info = self._number(value), type_info(type_name)
        bits = value.text.lower().startswith("0x") and (info.kind == "float" or info.vector)
        try:
            if bits and 0 <= number < 1 << width(type_name):
                return Const(type_name, int(number))
            if not bits and info.kind != "other":
                return Const(type_name, constant_bits(type_name, number))
        except ValueError:
            pass
        message = f"{value.text[:40]} does not fit {type_name}"
        raise self._fault(value.word, "constant-range", message)

    def _tree(self, value: _Value, trees: dict[_Value, Tree]) -> Tree:
        if value.kind == "token":
            return Token(value.text)
        if value.kind == "number":
            return self._constant(value, value.types[0].type)
        types = tuple(item.type for item in value.types)
        args = [trees[arg] for _, arg in value.args]
        if "" in types:
            text = value.word.text
            example = f"(i64 ({text} ...))" if value.kind == "node" else f"i32:{text}"
            message = f"the type of `{text}` is not known"
            raise self._fault(value.word, "type-mismatch", message, f"state it, as in `{example}`")
        if value.kind == "result":
            return Result(args[0], int(value.text))
        if value.kind != "node":
            group = self._model.class_named.get(self._classes.get(value.text, ""))
            if group and types[0] not in map(self._concrete, group.types):
                message = f"{group.name} does not hold {types[0]}"
                hint = f"it holds {', '.join(group.types)}"
                raise self._fault(value.word, "type-mismatch", message, hint)
            return Var(value.text, types[0])
        operands = [arg.types[0].type if arg.types else arg.text for _, arg in value.args]
        if value.text == "setcc" and type_info(operands[0]).kind == "float":
            operands[2] = _ON_FLOATS.get(operands[2], operands[2])
            args[2] = Token(operands[2])
        try:
            result_types(self._node(value), operands, types)
        except NodeTypeError as fault:
            word = value.word if fault.operand is None else value.args[fault.operand][0]
            raise self._fault(word, "type-mismatch", str(fault)) from None
        return Apply(value.text, types, tuple(args), value.facts)
