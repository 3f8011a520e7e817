"""Carries out a behaviour over bits of any kind. A subclass says what the machine's state is."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Generic, NamedTuple

from gpudsl.model import trees
from gpudsl.model.behaviour import (
    EFFECTS,
    FLUSH,
    INDEX,
    OLD,
    QUERIES,
    ROUNDINGS,
    Action,
    Behaviour,
    Execution,
    MemorySpace,
)
from gpudsl.model.floats import FORMATS
from gpudsl.model.standard import STANDARD_NODES
from gpudsl.model.target import Model
from gpudsl.model.trees import Apply, Token, Tree
from gpudsl.model.types import type_info, width
from gpudsl.semantics.interpreter import Interpreter, NoMeaning, TreeScope, TypedBits
from gpudsl.semantics.memory_nodes import lowered
from gpudsl.semantics.words import B, where

_ROUND = {
    "fadd", "fsub", "fmul", "fdiv", "fma", "fmad", "fsqrt", "fldexp", "fpround", "sint_to_fp",
    "uint_to_fp",
}  # fmt: skip
_ON_BITS = {"fneg", "fabs", "fcopysign", "is_fpclass"}
"""The float nodes that no mode touches."""
DEVICE = MemorySpace("memory")
"""That of a target which lists none."""


class RegisterBits(Generic[B]):
    """A register, or bits of one, that a behaviour names."""

    __slots__ = ("is_operand", "low", "name", "offset")

    def __init__(
        self, name: str, is_operand: bool, low: int | None = None, offset: B | None = None
    ) -> None:
        """`low` is where a part starts, and None for the whole. `offset` is that of `indexed`."""
        self.name, self.is_operand, self.low, self.offset = name, is_operand, low, offset


class _FloatMode(NamedTuple):
    rounding: int = 0
    flush_inputs: int = 0
    flush_results: int = 0


class _Frame(dict[str, TypedBits[B]]):
    """The variables of one running behaviour. One is worked out when it is first needed."""

    def __init__(self, performer: Performer[B], operands: Mapping[str, str]) -> None:
        self.performer, self.operands = performer, operands
        self.waiting: dict[str, Action] = {}
        self.outer: _Frame[B] | None = None
        self.scope = TreeScope(self, {})

    def __contains__(self, name: object) -> bool:
        return name not in self.operands

    def __missing__(self, name: str) -> TypedBits[B]:
        if self.outer is not None:
            return self.outer[name]
        if name in self.operands:
            return self.performer.read(RegisterBits(name, True), self.operands[name])
        if name not in self.waiting:
            raise NoMeaning(f"`{name}` has no value")
        action = self.waiting[name]
        self.update(zip(action.names, self.performer._walk(action.value, self.scope), strict=False))
        return self[name]


class Performer(Interpreter[B]):
    def __init__(self, model: Model, features: frozenset[str] = frozenset()) -> None:
        super().__init__(model, features)
        self.execution = model.execution or Execution()
        self.guard: B = self.constant(1, 1)
        """Where the effect that is being carried out takes place."""
        self.all_lanes = False
        self._facts: Mapping[str, int] = {}
        self._modes: dict[str, _FloatMode] = {}

    @abstractmethod
    def read(self, storage: RegisterBits[B], to: str) -> TypedBits[B]:
        """A whole register or operand, as it was before the instruction."""

    @abstractmethod
    def write(self, storage: RegisterBits[B], value: TypedBits[B]) -> None: ...

    @abstractmethod
    def query(self, tree: Apply, args: Sequence[TypedBits[B]]) -> B:
        """What only the machine knows: of lanes, of the program counter, and of operands."""

    @abstractmethod
    def control(self, tree: Apply, args: Sequence[TypedBits[B]]) -> None:
        """An effect that is no write and no access."""

    @abstractmethod
    def load(self, space: MemorySpace, address: TypedBits[B], to: str) -> B: ...

    @abstractmethod
    def store(self, space: MemorySpace, address: TypedBits[B], value: TypedBits[B]) -> None: ...

    @abstractmethod
    def update(
        self, space: MemorySpace, address: TypedBits[B], to: str, change: Callable[[B], B]
    ) -> B: ...

    @abstractmethod
    def multiply_matrices(
        self, tree: Apply, elements: Sequence[Sequence[B]], scope: TreeScope[B]
    ) -> B:
        """`elements` has each lane's own, for each of the three fragments."""

    def perform(
        self,
        behaviour: Behaviour,
        operands: Mapping[str, str],
        given: Mapping[str, TypedBits[B]] | None = None,
    ) -> list[TypedBits[B]]:
        """`operands` has the types of an instruction's, and `given` the arguments of a routine."""
        frame = _Frame(self, operands)
        frame.update(given or {})
        guard, all_lanes = self.guard, self.all_lanes
        for action in behaviour.actions:
            if action.names and not self._acts(action.value):
                frame.waiting.update(dict.fromkeys(action.names, action))
                continue
            if action.when is not None:
                self.guard = self.binary("and", guard, self._one(action.when, frame.scope).bits, 1)
            self.all_lanes = all_lanes or action.all_lanes
            types = trees.types_of(action.value)
            if self.known(self.guard) == 0:
                found = [TypedBits(to, self.constant(0, width(to))) for to in types]
            else:
                found = list(self._visit(action.value, frame.scope))
            if self.known(self.guard) != 1 and self._is_routine(action.value):
                found = [self._zero_unless(self.guard, value) for value in found]
            frame.update(zip(action.names, found, strict=False))
            self.guard, self.all_lanes = guard, all_lanes
        return [self._one(tree, frame.scope) for tree in behaviour.results]

    def _zero_unless(self, condition: B, value: TypedBits[B]) -> TypedBits[B]:
        zero = TypedBits(value.type, self.constant(0, width(value.type)))
        return self._select(TypedBits("i1", condition), value, zero)

    def _is_routine(self, tree: Tree) -> bool:
        return type(tree) is Apply and tree.node not in EFFECTS

    def _acts(self, tree: Tree) -> bool:
        if type(tree) is not Apply or tree.node in STANDARD_NODES:
            return False
        routine = self.model.routine_for(tree)
        return routine.has_effects if routine else tree.node in EFFECTS

    def _visit(self, tree: Tree, scope: TreeScope[B]) -> Sequence[TypedBits[B]]:
        if not isinstance(scope.names, _Frame):  # in the meaning of a node
            pass
        elif (
            type(tree) is trees.Physical or type(tree) is trees.Var and tree.name not in scope.names
        ):
            return [self.read(self._storage(tree, scope), tree.type)]
        if type(tree) is not Apply:
            return super()._visit(tree, scope)
        if tree.node == "select":
            condition = self.known(self._one(tree.args[0], scope).bits)
            if condition is not None:
                return self._walk(tree.args[2 - condition], scope)
        elif tree.node in QUERIES and tree.node not in self.model.node_named:
            return [self._query(tree, scope)]
        elif tree.node in EFFECTS and tree.node not in self.model.node_named:
            return self._effect(tree, scope)
        elif tree.node in STANDARD_NODES and STANDARD_NODES[tree.node].chained:
            return self._chained(tree, scope)
        return super()._visit(tree, scope)

    def _chained(self, tree: Apply, scope: TreeScope[B]) -> Sequence[TypedBits[B]]:
        """A pattern's access or branch, as the effect that it stands for."""
        numbers = next((f.values for f in tree.facts if f.name == "address_space"), ())
        spaces = self.execution.memories or (DEVICE,)
        space = next((s for s in spaces if set(numbers) & set(s.numbers)), spaces[0])
        effect, condition = lowered(tree, space.name)
        guard = self.guard
        if condition is not None:
            self.guard = self.binary("and", guard, self._one(condition, scope).bits, 1)
        found = () if effect is None else self._walk(effect, scope)
        self.guard = guard
        return found

    def _apply(self, tree: Apply, args: list[TypedBits[B]]) -> Sequence[TypedBits[B]]:
        if tree.node in STANDARD_NODES:
            self._facts = {fact.name: fact.values[0] for fact in tree.facts}
        elif routine := self.model.routine_for(tree):
            names = (each.name for each in routine.parameters if isinstance(each, trees.Var))
            return self.perform(routine.body, {}, dict(zip(names, args, strict=True)))
        elif tree.node not in self.model.node_named:
            raise NoMeaning(f"`{tree.node}` has no meaning")
        return super()._apply(tree, args)

    def _storage(self, place: Tree, scope: TreeScope[B]) -> RegisterBits[B]:
        match place:
            case trees.Var():
                return RegisterBits(place.name, True)
            case trees.Physical():
                return RegisterBits(place.register, False)
            case Apply(node="indexed"):
                found = self._storage(place.args[0], scope)
                offset = self._one(place.args[1], scope).bits
                found.offset = None if self.known(offset) == 0 else offset
                return found
            case trees.Lane():
                whole, index = place.of, place.index
            case Apply(node="piece"):
                if (known := self.known(self._one(place.args[1], scope).bits)) is None:
                    raise NoMeaning("the `piece` that is written must follow from immediates")
                whole, index = place.args[0], known
            case _:
                raise NoMeaning("what is written is no register")
        found = self._storage(whole, scope)
        found.low = (found.low or 0) + index * width(trees.types_of(place)[0])
        return found

    def _with(self, name: str, value: TypedBits[B], tree: Tree, scope: TreeScope[B]) -> B:
        """A tree in which a node binds a variable."""
        outer = scope.names
        assert isinstance(outer, _Frame)
        frame = _Frame(self, outer.operands)
        frame.outer, frame[name] = outer, value
        return self._one(tree, frame.scope).bits

    def _query(self, tree: Apply, scope: TreeScope[B]) -> TypedBits[B]:
        to = tree.types[0]
        match tree.node:
            case "indexed":
                return self.read(self._storage(tree, scope), to)
            case "is_constant" | "is_per_lane":
                return TypedBits(to, self.query(tree, ()))
            case "choose":
                options = tree.args[1:]
                index = self._one(tree.args[0], scope)
                return self._among(index, len(options), lambda n: self._one(options[n], scope))
            case "piece":
                whole, index = (self._one(arg, scope) for arg in tree.args)
                count, zero = width(whole.type) // width(to), self.constant(0, width(to))
                return self._among(
                    index,
                    count + 1,
                    lambda n: self.part(whole, n, to) if n < count else TypedBits(to, zero),
                )
            case "matrix_product":
                elements = [self._elements(each, scope) for each in tree.args[4:]]
                return TypedBits(to, self.multiply_matrices(tree, elements, scope))
        return TypedBits(to, self.query(tree, [self._one(arg, scope) for arg in tree.args]))

    def _elements(self, fragment: Tree, scope: TreeScope[B]) -> list[B]:
        count, element = trees.children(fragment)[:2]
        numbers = range(self.known(self._one(count, scope).bits) or 0)
        indexes = (TypedBits("i32", self.constant(n, 32)) for n in numbers)
        return [self._with(INDEX, index, element, scope) for index in indexes]

    def _among(
        self, index: TypedBits[B], count: int, option: Callable[[int], TypedBits[B]]
    ) -> TypedBits[B]:
        if (known := self.known(index.bits)) is not None:
            return option(min(known, count - 1))
        found = option(count - 1)
        for number in reversed(range(count - 1)):
            found = self._select(self._equals(index, number), option(number), found)
        return found

    def _effect(self, tree: Apply, scope: TreeScope[B]) -> Sequence[TypedBits[B]]:
        if tree.node == "write":
            self.write(self._storage(tree.args[0], scope), self._one(tree.args[1], scope))
            return ()
        if not tree.node.endswith("_memory"):
            self.control(tree, [self._one(a, scope) for a in tree.args if type(a) is not Token])
            return ()
        spaces = self.execution.memories or (DEVICE,)
        space = next(each for each in spaces if Token(each.name) == tree.args[0])
        address = self._one(tree.args[1], scope)
        if tree.node == "write_memory":
            self.store(space, address, self._one(tree.args[2], scope))
            return ()
        to = tree.types[0]
        if tree.node == "read_memory":
            return [TypedBits(to, self.load(space, address, to))]

        def change(old: B) -> B:
            return self._with(OLD, TypedBits(to, old), tree.args[2], scope)

        return [TypedBits(to, self.update(space, address, to, change))]

    def _mode(self, type_name: str) -> _FloatMode:
        if type_name not in self._modes:
            self._modes[type_name], facts = _FloatMode(), self._facts
            if rule := dict(self.execution.float_modes).get(type_name):
                found = [self.known(value.bits) for value in self.perform(rule, {})]
                if None in found:
                    raise NoMeaning("the float mode must follow from the registers in `modes`")
                self._modes[type_name] = _FloatMode(*(number or 0 for number in found))
            self._facts = facts
        mode = self._modes[type_name]
        if "rounding" in self._facts:
            mode = mode._replace(rounding=self._facts["rounding"] - 1)
        if "denormals" in self._facts or self._facts.get("flushes_denormals"):
            flushes = self._facts.get("denormals", FLUSH) == FLUSH
            mode = mode._replace(flush_inputs=flushes, flush_results=flushes)
        return mode

    def _lane(
        self, node: str, types: Sequence[str], token: str, args: Sequence[TypedBits[B]]
    ) -> list[TypedBits[B]]:
        if node in _ON_BITS or not (types[0] in FORMATS or args[0].type in FORMATS):
            return self.scalar(node, types, token, args)
        if node == "fmad":  # its product is flushed too
            return self._lane(
                "fadd", types, "", [*self._lane("fmul", types, "", args[:2]), args[2]]
            )
        mode = self._mode(types[0]) if types[0] in FORMATS else _FloatMode()
        if node in _ROUND and mode.rounding % len(ROUNDINGS):
            token = ROUNDINGS[mode.rounding % len(ROUNDINGS)]
        flushes = [arg.type in FORMATS and self._mode(arg.type).flush_inputs for arg in args]
        args = [self._flushed(a) if flush else a for a, flush in zip(args, flushes, strict=True)]
        found = self.scalar(node, types, token, args)
        return [self._flushed(found[0])] if mode.flush_results else found

    def scalar(
        self, node: str, types: Sequence[str], token: str, args: Sequence[TypedBits[B]]
    ) -> list[TypedBits[B]]:
        """A standard node on scalars, once the float mode is accounted for."""
        return super()._lane(node, types, token, args)

    def _flushed(self, value: TypedBits[B]) -> TypedBits[B]:
        form, word = FORMATS[type_info(value.type).element], self._word(value.bits, value.type)
        bits = where((word & form.infinity).eq(0), word & form.sign, word).bits
        return TypedBits(value.type, bits, value.undefined)
