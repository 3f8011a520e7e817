"""A pattern and a behaviour in one lane that is on, over bits of any kind."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from gpudsl.model import trees
from gpudsl.model.behaviour import Action, Behaviour, MemorySpace
from gpudsl.model.floats import FORMATS
from gpudsl.model.standard import STANDARD_NODES
from gpudsl.model.trees import Apply, Fact, Physical, Tree
from gpudsl.model.types import width
from gpudsl.semantics.float_nodes import is_nan
from gpudsl.semantics.interpreter import Interpreter, NoMeaning, TreeScope, TypedBits
from gpudsl.semantics.performer import Performer, RegisterBits
from gpudsl.semantics.words import B, ScalarCall, Word, where
from gpudsl.verify.circumstances import Circumstances

LANE = "the lane"
NO_SIGNED_ZEROS = Fact("no_signed_zeros", (1,))


class _Storage(NamedTuple):
    """Where an operand or a register keeps its bits."""

    cells: tuple[tuple[str, str], ...]
    """Variables with their types, low end first."""
    is_per_lane: bool = False
    number: int | None = None
    computed: Behaviour | None = None

    @property
    def bits(self) -> int:
        return sum(width(to) for _, to in self.cells)


class OneLane(Performer[B]):
    """The pattern has LLVM's undefined values. The behaviour has none, as in the emulator."""

    runs_nodes = False
    """A node that has only a behaviour is computed by that, and is no unknown function."""

    @abstractmethod
    def variable(self, name: str, to: str) -> B: ...

    @abstractmethod
    def beyond(self, to: str, reason: str) -> B:
        """A value that no input of this lane decides."""

    def compared(
        self, meaning: Sequence[Tree], setting: Circumstances
    ) -> tuple[B, list[TypedBits[B]], list[TypedBits[B]]]:
        """Whether the pattern applies and nothing fails; its values; and the behaviour's."""
        self._setting, self._held = setting, {each.name: each for each in setting.operands}
        self._written: dict[str, B] = {}
        self._fails = self.constant(0, 1)
        types = {each.name: each.type for each in setting.operands}
        pairs = zip(setting.operands[: setting.num_defs], meaning, strict=False)
        results = [(result, tree) for result, tree in pairs if result.number is None]
        test = trees.Transform("i1", setting.premise)
        pattern = Behaviour(
            () if setting.num_defs else tuple(map(Action, meaning)),
            (test, *(tree for _, tree in results)),
        )
        applies, *wanted = self._side(pattern, types, is_pattern=True)
        wanted += self._jump
        self._side(setting.behaviour, types, is_pattern=False)
        if self.known(self._fails) == 1:
            raise NoMeaning("its behaviour always fails")
        got = [self._final(r.name, x.type) for (r, _), x in zip(results, wanted, strict=False)]
        holds = self._word(applies.bits, "i1") & ~self._word(self._fails, "i1")
        if not setting.num_defs or self.known(self._jump[0].bits) != 0:
            return holds.bits, wanted, got + self._jump
        return holds.bits, wanted[: len(got)], got

    def _side(
        self, behaviour: Behaviour, types: Mapping[str, str], is_pattern: bool
    ) -> list[TypedBits[B]]:
        self._is_pattern = is_pattern
        self._jump = [TypedBits(to, self.constant(0, width(to))) for to in ("i1", "i64")]
        return self.perform(behaviour, types)

    # --- Nodes ---

    def undefined(self, to: str) -> TypedBits[B]:
        if self._is_pattern:
            return super().undefined(to)
        return TypedBits(to, self.constant(0, width(to)))

    def _apply(self, tree: Apply, args: list[TypedBits[B]]) -> Sequence[TypedBits[B]]:
        node = self.model.node_named.get(tree.node)
        if node is not None and node is not STANDARD_NODES.get(tree.node):
            # A behaviour runs what the emulator would. A pattern means what the node means.
            is_run = self.model.routine_for(tree) and (
                not self._is_pattern if node.meanings else self.runs_nodes
            )
            if not is_run:
                return Interpreter._apply(self, tree, args)
        found = super()._apply(tree, args)
        if self._is_pattern and NO_SIGNED_ZEROS in tree.facts and found[0].type in FORMATS:
            word = self._word(found[0].bits, found[0].type)
            sign = where((word << 1).eq(0), word.like(word.sign_bit), 0)
            return [TypedBits(found[0].type, word.bits, (sign | self._mask_of(found[0])).bits)]
        return found

    def _mask_of(self, value: TypedBits[B]) -> Word[B]:
        return self._word(self.mask(value), value.type)

    def scalar(
        self, node: str, types: Sequence[str], token: str, args: Sequence[TypedBits[B]]
    ) -> list[TypedBits[B]]:
        if not self._is_pattern:
            call = ScalarCall("zext" if node == "anyext" else node, types[0], (), token)
            call = call._replace(operands=tuple(arg.type for arg in args))
            words = self.results(call, [self._word(arg.bits, arg.type) for arg in args])
            return [TypedBits(to, word.bits) for to, word in zip(types, words, strict=True)]
        found = super().scalar(node, types, token, args)
        if node not in ("fminnum", "fmaxnum"):
            return found
        form = FORMATS[types[0]]  # LangRef lets a signalling NaN give a NaN or the other operand
        words = tuple(self._word(arg.bits, arg.type) for arg in args)
        signals = [(is_nan(form, x) & (x & form.quiet - form.infinity).eq(0)).bits for x in words]
        return [self._spoil(found[0], self._any(signals))]

    # --- Registers ---

    def _cells(self, register: str) -> Iterator[tuple[str, str]]:
        row = self.model.register_named[register]
        if not row.parts:
            yield row.asm, f"i{row.bits or 32}"
        for part in row.parts:
            yield from self._cells(part)

    def _located(self, name: str, is_operand: bool) -> _Storage:
        if is_operand:
            held = self._held[name]
            if held.number is not None:
                return _Storage(((name, held.type),), number=held.number)
            if held.register is None:
                name, spare = held.shares or name, held.bits - width(held.type)
                rest = [(f"the rest of {name}", f"i{spare}")] * bool(spare)
                is_own = held.is_per_lane or not held.is_register
                return _Storage(((name, held.type), *rest), is_own)
            name = held.register
        return _Storage(
            tuple(self._cells(name)),
            name in self._setting.per_lane,
            dict(self._setting.modes).get(name),
            dict(self.execution.computed).get(name),
        )

    def _is_lane_mask(self, storage: _Storage) -> bool:
        is_shared = not storage.is_per_lane and storage.bits > 1 and storage.number is None
        return is_shared and self.execution.mask is not None

    def _lane_id(self, size: int) -> Word[B]:
        lanes = self._setting.lanes
        if lanes == 1:
            return Word(self, self.constant(0, size), size)
        number = self._word(self.variable(LANE, "i8"), "i8")
        return where(number.ult(lanes), number, 0).resized(size)

    def _cell(self, name: str, to: str) -> Word[B]:
        """As it was. The mask has this lane's bit set."""
        word, at = self._word(self.variable(name, to), to), 0
        for cell, kind in self._cells(self.execution.mask) if self.execution.mask else ():
            if cell == name:
                return word | word.like(1) << self._lane_id(word.size) - at
            at += width(kind)
        return word

    def _contents(self, storage: _Storage, changes: Mapping[str, B]) -> Word[B]:
        if storage.number is not None:
            return Word(self, self.constant(storage.number, storage.bits), storage.bits)
        if storage.computed is not None:
            value = self.perform(storage.computed, {})[0]
            return self._word(value.bits, value.type)
        parts = [
            (changes[name] if name in changes else self._cell(name, to).bits, width(to))
            for name, to in storage.cells
        ]
        return Word(self, self.join(parts) if parts[1:] else parts[0][0], storage.bits)

    def _as(self, storage: _Storage, to: str, changes: Mapping[str, B]) -> TypedBits[B]:
        if storage.cells[0][1] == to and storage.cells[1:] and not self._is_lane_mask(storage):
            storage = storage._replace(cells=storage.cells[:1])
        word = self._contents(storage, changes)
        if to == "i1" and self._is_lane_mask(storage):
            word >>= self._lane_id(word.size)
        if width(to) < word.size:
            return TypedBits(to, self.slice(word.bits, 0, width(to)))
        return TypedBits(to, word.resized(width(to)).bits)

    def read(self, storage: RegisterBits[B], to: str) -> TypedBits[B]:
        if storage.offset is not None:
            return TypedBits(to, self.beyond(to, "it reads a register by an index"))
        return self._as(self._located(storage.name, storage.is_operand), to, {})

    def _final(self, name: str, to: str) -> TypedBits[B]:
        return self._as(self._located(name, True), to, self._written)

    def write(self, storage: RegisterBits[B], value: TypedBits[B]) -> None:
        place = self._located(storage.name, storage.is_operand)
        if place.number is not None or place.computed is not None:
            return
        if storage.offset is not None:
            raise NoMeaning("it writes a register by an index")
        given = self._word(value.bits, value.type)
        new, is_mask = given.resized(place.bits), value.type == "i1" and self._is_lane_mask(place)
        if storage.low is not None or is_mask or self.known(self.guard) != 1:
            old = self._contents(place, self._written)
            if storage.low is not None or is_mask:
                low = self._lane_id(old.size) if storage.low is None else storage.low
                new = old & ~(old.like((1 << given.size) - 1) << low) | new << low
            new = where(self._word(self.guard, "i1"), new, old)
        at = 0
        for name, to in place.cells:
            self._written[name] = self.slice(new.bits, at, width(to))
            at += width(to)

    def opaque(self, tree: Apply | Physical, args: Sequence[TypedBits[B]]) -> Sequence[B]:
        if isinstance(tree, Physical):
            return [self.read(RegisterBits(tree.register, False), tree.type).bits]
        return super().opaque(tree, args)  # type: ignore[safe-super]

    # --- The rest of the machine ---

    def query(self, tree: Apply, args: Sequence[TypedBits[B]]) -> B:
        to, lanes = tree.types[0], self._setting.lanes
        match tree.node, tree.args:
            case "lane_id", _:
                return self._lane_id(width(to)).bits
            case (("lane_count" | "active"), _):
                return self.constant(lanes if tree.node == "lane_count" else 1, width(to))
            case (("pc" | "next_pc" | "elapsed"), _):
                return self.slice(self.variable(tree.node, "i64"), 0, width(to))
            case "is_constant", (trees.Var(name=name),):
                return self.constant(not self._held[name].is_register, 1)
            case "is_per_lane", (trees.Var(name=name),):
                return self.constant(self._held[name].is_per_lane, 1)
            case "ballot", (trees.Const(value=value),):
                return self.constant(value * ((1 << lanes) - 1), 64)
        others = self._word(self.beyond(to, "it depends on other lanes"), to)
        own = self._word(args[0].bits, args[0].type)
        if tree.node == "ballot":
            lane = self._lane_id(64)
            return (
                others & (1 << lanes) - 1 & ~(lane.like(1) << lane) | own.resized(64) << lane
            ).bits
        if tree.node == "from_lane":
            asked = self._word(args[1].bits, args[1].type)
            return where(asked.eq(self._lane_id(asked.size)), own, others).bits
        return others.bits

    def control(self, tree: Apply, args: Sequence[TypedBits[B]]) -> None:
        if tree.node == "fail":
            self._fails = self._either(self._fails, self.guard)
        elif tree.node == "jump":
            to = TypedBits("i64", self._word(args[0].bits, args[0].type).resized(64).bits)
            taken = TypedBits("i1", self.guard)
            self._jump = [
                TypedBits("i1", self._either(self.guard, self._jump[0].bits)),
                self._select(taken, to, self._jump[1]),
            ]

    def load(self, space: MemorySpace, address: TypedBits[B], to: str) -> B:
        return self.beyond(to, "its behaviour loads")

    def store(self, space: MemorySpace, address: TypedBits[B], value: TypedBits[B]) -> None:
        """It changes no result."""

    def update(
        self, space: MemorySpace, address: TypedBits[B], to: str, change: Callable[[B], B]
    ) -> B:
        return self.load(space, address, to)

    def multiply_matrices(
        self, tree: Apply, elements: Sequence[Sequence[B]], scope: TreeScope[B]
    ) -> B:
        return self.beyond(tree.types[0], "it depends on other lanes")
