"""Walks trees over bits of any kind, concrete or symbolic, and tracks which are undefined."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import Generic

from gpudsl.diagnostics import Diagnostic, Error
from gpudsl.model import trees
from gpudsl.model.behaviour import mentioned
from gpudsl.model.expr import Expr, Op, evaluate, fields_of
from gpudsl.model.floats import FORMATS
from gpudsl.model.instructions import Instruction, Operand
from gpudsl.model.standard import STANDARD_NODES
from gpudsl.model.target import Model
from gpudsl.model.trees import Tree, types_of
from gpudsl.model.types import immediate_value, type_info, width
from gpudsl.semantics.conditions import admitted, bound, default_of, meaningful
from gpudsl.semantics.scalar import results_of, undefined_if
from gpudsl.semantics.words import B, Backend, ScalarCall, Word

_MOVES = {
    "trunc", "zext", "sext", "sext_inreg", "bswap", "bitreverse",
    "shl", "srl", "sra", "rotl", "rotr",
}  # fmt: skip
"""Nodes that only move the bits of their first operand."""


class NoMeaning(Error):
    """Something to be evaluated has no meaning."""

    def __init__(self, reason: str) -> None:
        super().__init__(Diagnostic("no-meaning", reason))
        self.reason = reason


@dataclass(frozen=True, eq=False)
class TypedBits(Generic[B]):
    """A typed value. `undefined` masks the bits that may be anything; None if there are none."""

    type: str
    bits: B
    undefined: B | None = None


@dataclass
class TreeScope(Generic[B]):
    names: Mapping[str, TypedBits[B]]
    done: dict[Tree, tuple[TypedBits[B], ...]]


def ones(type_name: str) -> int:
    return (1 << width(type_name)) - 1


class Interpreter(Backend[B]):
    """The structure of trees. A subclass brings the back end that says what bits are."""

    def __init__(self, model: Model, features: frozenset[str] = frozenset()) -> None:
        self.model, self.features = model, features
        self._expanding: list[str] = []

    @abstractmethod
    def opaque(
        self, tree: trees.Apply | trees.Physical, args: Sequence[TypedBits[B]]
    ) -> Sequence[B]:
        """The results of a node that has no meaning, or the contents of a register."""

    @abstractmethod
    def demand(self, condition: B, reason: str) -> None:
        """What is being evaluated has a meaning only if this bit is set."""

    def compute(self, expr: Expr, names: Mapping[str, TypedBits[B]], size: int) -> B:
        """The low bits of an expression."""
        fields = {}
        for name in fields_of(expr):
            number = self.known(names[name].bits)
            assert number is not None
            fields[name] = immediate_value(names[name].type, number)
        return self.constant(evaluate(expr, fields, self.features) & (1 << size) - 1, size)

    def holds(self, expr: Expr, names: Mapping[str, TypedBits[B]]) -> B:
        return self.compute(Op("ne", (expr, 0)), names, 1)

    def values(
        self, roots: Sequence[Tree], names: Mapping[str, TypedBits[B]]
    ) -> list[TypedBits[B]]:
        """What one tree yields, or else the first result of each."""
        scope = TreeScope(names, {})
        found = [self._walk(tree, scope) for tree in roots]
        return list(found[0]) if len(found) == 1 else [v for each in found for v in each[:1]]

    def issue(
        self, instruction: Instruction, inputs: Mapping[str, TypedBits[B]]
    ) -> list[TypedBits[B]]:
        """An instruction's results, from its inputs by name."""
        if not instruction.meaning:
            raise NoMeaning(f"{instruction.name} has no meaning")
        used, names = mentioned(instruction.meaning), {}
        for operand in self.model.operands_of(instruction)[instruction.num_defs :]:
            if operand.name in inputs:
                names[operand.name] = self.convert(inputs[operand.name], operand.type, operand)
                if operand.name in used:
                    need, why = admitted(operand), "is out of its range"
                elif (default := default_of(self.model, operand)) is not None:
                    need = bound([(operand.name, trees.Const(operand.type, default))])
                    why = "is not at its default"
                else:
                    continue
                if need != 1:
                    reason = f"{instruction.name} has no meaning where `{operand.name}` {why}"
                    self.demand(self.holds(need, names), reason)
        if (need := meaningful(instruction.meaning)) != 1:
            reason = f"{instruction.name} has no meaning with these modifiers"
            self.demand(self.holds(need, names), reason)
        return self.values(instruction.meaning, names)

    def matters(self, instruction: Instruction, operand: Operand, given: object) -> bool:
        """Whether the meaning depends on an operand, if only through its default."""
        if operand.name in mentioned(instruction.meaning):
            return True
        if operand.default is None:
            return False
        if isinstance(given, trees.Physical):
            codes = self.model.register_named[given.register].codes
            return bool(codes) and all(code.value != operand.default for code in codes)
        return not isinstance(given, trees.Const) or given.value != default_of(self.model, operand)

    def convert(self, value: TypedBits[B], to: str, operand: Operand | None = None) -> TypedBits[B]:
        """The same bits under another type. An immediate extends; a register's rest is unknown."""
        have, want = width(value.type), width(to)
        if have >= want:
            return self.part(value, 0, to)
        if operand is not None and operand.kind != "register":
            bits = self.compute("x", {"x": value}, want)
            return TypedBits(to, bits)
        return self.pack(to, [value])

    def part(self, value: TypedBits[B], index: int, to: str) -> TypedBits[B]:
        size, mask = width(to), value.undefined
        if (index + 1) * size > width(value.type):
            return self.undefined(to) if index else self.pack(to, [value])
        if size == width(value.type):
            return TypedBits(to, value.bits, mask)
        mask = None if mask is None else self.slice(mask, index * size, size)
        return self._value(to, self.slice(value.bits, index * size, size), mask)

    def pack(self, to: str, parts: Sequence[TypedBits[B]]) -> TypedBits[B]:
        spare = width(to) - sum(width(part.type) for part in parts)
        if spare < 0:
            raise NoMeaning(f"{len(parts)} parts do not fit {to}")
        parts = [*parts, self.undefined(f"i{spare}")] if spare else parts
        if len(parts) == 1:
            return self.part(parts[0], 0, to)
        bits = self.join([(part.bits, width(part.type)) for part in parts])
        if all(part.undefined is None for part in parts):
            return TypedBits(to, bits)
        return TypedBits(to, bits, self.join([(self.mask(p), width(p.type)) for p in parts]))

    def lanes(self, value: TypedBits[B]) -> list[TypedBits[B]]:
        info = type_info(value.type)
        return [self.part(value, index, info.element) for index in range(info.lanes)]

    def undefined(self, to: str) -> TypedBits[B]:
        return TypedBits(to, self.constant(0, width(to)), self.constant(ones(to), width(to)))

    def mask(self, value: TypedBits[B]) -> B:
        return self.constant(0, width(value.type)) if value.undefined is None else value.undefined

    def _value(self, to: str, bits: B, mask: B | None) -> TypedBits[B]:
        return TypedBits(to, bits, None if mask is None or self.known(mask) == 0 else mask)

    def _walk(self, tree: Tree, scope: TreeScope[B]) -> tuple[TypedBits[B], ...]:
        if tree not in scope.done:
            scope.done[tree] = tuple(self._visit(tree, scope))
        return scope.done[tree]

    def _one(self, tree: Tree, scope: TreeScope[B]) -> TypedBits[B]:
        if not (found := self._walk(tree, scope)):
            raise NoMeaning("an operand yields no value")
        return found[0]

    def _visit(self, tree: Tree, scope: TreeScope[B]) -> Sequence[TypedBits[B]]:
        match tree:
            case trees.Var():
                if tree.name not in scope.names:
                    raise NoMeaning(f"`{tree.name}` has no value")
                return [self.convert(scope.names[tree.name], tree.type)]
            case trees.Const():
                value = tree.value & ones(tree.type)
                return [TypedBits(tree.type, self.constant(value, width(tree.type)))]
            case trees.Transform():
                return [
                    TypedBits(tree.type, self.compute(tree.expr, scope.names, width(tree.type)))
                ]
            case trees.Physical():
                if tree.register in scope.names:
                    return [self.convert(scope.names[tree.register], tree.type)]
                return [TypedBits(tree.type, self.opaque(tree, ())[0])]
            case trees.Result():
                return [self._walk(tree.of, scope)[tree.index]]
            case trees.Lane():
                return [self.part(self._one(tree.of, scope), tree.index, tree.type)]
            case trees.Pack():
                return [self.pack(tree.type, [self._one(arg, scope) for arg in tree.args])]
            case trees.Choice():
                return self._choose(tree, scope)
            case trees.Emit():
                return self._emit(tree, scope)
            case trees.Apply():
                args = [
                    self._one(arg, scope) for arg in tree.args if not isinstance(arg, trees.Token)
                ]
                return self._apply(tree, args)
        return []

    def _choose(self, choice: trees.Choice, scope: TreeScope[B]) -> Sequence[TypedBits[B]]:
        possible = []
        for alternative in choice.alternatives:
            # The first says which case an operand has. The rest may name another case's register.
            chosen = self.holds(bound(alternative.binds[:1]), scope.names)
            if alternative.binds[1:] and self.known(chosen) != 0:
                chosen = self.holds(bound(alternative.binds), scope.names)
            if self.known(chosen) != 0:
                possible.append((TypedBits("i1", chosen), self._walk(alternative.tree, scope)))
                if self.known(chosen) == 1:
                    break
        if not possible:
            raise NoMeaning("no alternative has these modifiers")
        found = possible.pop()[1]
        for condition, values in reversed(possible):
            found = tuple(self._select(condition, *p) for p in zip(values, found, strict=True))
        return found

    def _emit(self, tree: trees.Emit, scope: TreeScope[B]) -> Sequence[TypedBits[B]]:
        instruction = self.model.instruction_named[tree.instruction]
        operands = self.model.operands_of(instruction)[instruction.num_defs :]
        inputs = {
            operand.name: self._one(arg, scope)
            for operand, arg in zip(operands, tree.args, strict=False)
            if self.matters(instruction, operand, arg)
        }
        found = self.issue(instruction, inputs)
        if len(found) < len(tree.types):
            raise NoMeaning(f"a result of {instruction.name} has no meaning")
        return list(map(self.convert, found, tree.types)) if tree.types else found

    def _apply(self, tree: trees.Apply, args: list[TypedBits[B]]) -> Sequence[TypedBits[B]]:
        node = self.model.node_named[tree.node]
        pure = not node.chained and node.name != "addrspacecast"
        if pure and node is STANDARD_NODES.get(node.name):
            return self._standard(tree, args)
        signature = trees.signature_of(tree.args)
        for meaning in node.meanings:
            yields = tuple(name for result in meaning.results for name in types_of(result))
            if meaning.operand_types == signature and yields[: len(tree.types)] == tree.types:
                if node.name in self._expanding:
                    raise NoMeaning(f"the meaning of `{node.name}` refers to itself")
                slots = (s.name for s in node.operands if s.role not in ("condition", "type"))
                self._expanding.append(node.name)
                try:
                    return self.values(meaning.results, dict(zip(slots, args, strict=False)))
                finally:
                    self._expanding.pop()
        spoilt = self._any([self._differs(a.undefined, a.type) for a in args])
        results = zip(tree.types or ("i64",), self.opaque(tree, args), strict=False)
        return [self._spoil(TypedBits(to, bits), spoilt) for to, bits in results]

    def _standard(self, tree: trees.Apply, args: list[TypedBits[B]]) -> Sequence[TypedBits[B]]:
        to = tree.types[0]
        match tree.node:
            case "undef":
                return [self.undefined(to)]
            case "bitconvert":
                return [self.part(args[0], 0, to)]
            case "build_vector":
                return [self.pack(to, args)]
            case "select":
                return [self._select(*args)]
            case "extractelt":
                found = self.undefined(to)
                for index, lane in enumerate(self.lanes(args[0])):
                    found = self._select(self._equals(args[1], index), lane, found)
                return [found]
            case "insertelt":
                hits = [self._equals(args[2], i) for i in range(type_info(to).lanes)]
                pairs = zip(hits, self.lanes(args[0]), strict=True)
                found = self.pack(to, [self._select(hit, args[1], old) for hit, old in pairs])
                inside = reduce(self._either, (hit.bits for hit in hits))
                return [self._select(TypedBits("i1", inside), found, self.undefined(to))]
        count = type_info(to).lanes
        if any(type_info(arg.type).lanes not in (1, count) for arg in args):
            raise NoMeaning(f"`{tree.node}` has no meaning from {args[0].type} to {to}")
        token = next((arg.text for arg in tree.args if isinstance(arg, trees.Token)), "")
        columns = [self.lanes(arg) * (count // type_info(arg.type).lanes) for arg in args]
        elements = [type_info(name).element for name in tree.types]
        rows = [self._lane(tree.node, elements, token, row) for row in zip(*columns, strict=True)]
        results = zip(tree.types, zip(*rows, strict=True), strict=True)
        return [self.pack(name, lanes) for name, lanes in results]

    def _lane(
        self, node: str, types: Sequence[str], token: str, args: Sequence[TypedBits[B]]
    ) -> list[TypedBits[B]]:
        if node == "anyext":
            return [self.pack(types[0], args)]
        call = ScalarCall(node, types[0], tuple(arg.type for arg in args), token)
        for name in (call.result, *call.operands):
            if type_info(name).kind != "int" and name not in FORMATS:
                raise NoMeaning(f"`{node}` has no meaning for {name}")
        words = [self._word(arg.bits, arg.type) for arg in args]
        results, when = self.results(call, words), undefined_if(call, words)
        spoilers, mask = [when.bits if when else None], None
        if any(arg.undefined is not None for arg in args):
            mask, exact = self._carry(call, args)
            # A wholly undefined operand is LLVM's poison: it spoils all that is made of it.
            spoilers += [self._whole(arg) for arg in args[:exact]]
            spoilers += [self._differs(arg.undefined, arg.type) for arg in args[exact:]]
        spoilt = self._any(spoilers)
        found = zip(types, results, strict=True)
        return [self._spoil(self._value(to, word.bits, mask), spoilt) for to, word in found]

    def results(self, call: ScalarCall, args: Sequence[Word[B]]) -> Sequence[Word[B]]:
        """What a standard node computes, where it is defined."""
        return results_of(call, args)

    def _carry(self, call: ScalarCall, args: Sequence[TypedBits[B]]) -> tuple[B | None, int]:
        """Where undefined bits go, and how many operands that accounts for."""
        words = [self._word(arg.bits, arg.type) for arg in args]
        masks = [self._word(self.mask(arg), arg.type) for arg in args]
        if call.node in _MOVES:
            return results_of(call, [masks[0], *words[1:]])[0].bits, 1
        if call.node not in ("and", "or", "xor", "add", "sub", "mul"):
            return None, 0
        mask = masks[0] | masks[1]
        if call.node in ("and", "or"):
            for word, own in zip(words, masks, strict=True):
                mask &= (~word if call.node == "or" else word) | own
        elif call.node != "xor":
            mask |= -mask
        return mask.bits, 2

    def _word(self, bits: B, type_name: str) -> Word[B]:
        return Word(self, bits, width(type_name))

    def _either(self, a: B, b: B) -> B:
        return self.binary("or", a, b, 1)

    def _equals(self, value: TypedBits[B], number: int) -> TypedBits[B]:
        if number > ones(value.type):
            return TypedBits("i1", self.constant(0, 1))
        same = self._word(value.bits, value.type).eq(number)
        return TypedBits("i1", same.bits, self._differs(value.undefined, value.type))

    def _differs(self, mask: B | None, type_name: str) -> B | None:
        return None if mask is None else self._word(mask, type_name).ne(0).bits

    def _whole(self, value: TypedBits[B]) -> B | None:
        mask = value.undefined
        return None if mask is None else self._word(mask, value.type).eq(-1).bits

    def _any(self, flags: Sequence[B | None]) -> B | None:
        possible = [flag for flag in flags if flag is not None and self.known(flag) != 0]
        return reduce(self._either, possible) if possible else None

    def _spoil(self, value: TypedBits[B], when: B | None) -> TypedBits[B]:
        if when is None:
            return value
        mask = self.select(when, self.mask(self.undefined(value.type)), self.mask(value))
        return self._value(value.type, value.bits, mask)

    def _select(self, condition: TypedBits[B], yes: TypedBits[B], no: TypedBits[B]) -> TypedBits[B]:
        bits, mask = self.select(condition.bits, yes.bits, no.bits), None
        if yes.undefined is not None or no.undefined is not None:
            mask = self.select(condition.bits, self.mask(yes), self.mask(no))
        return self._spoil(self._value(yes.type, bits, mask), condition.undefined)
