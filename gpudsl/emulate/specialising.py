"""A behaviour as a Python function over arrays, for one shape of operands and one float mode."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from gpudsl.emulate.arrays import container
from gpudsl.emulate.matrices import MatrixProduct, places
from gpudsl.emulate.registers import CellSpan, RegisterCells
from gpudsl.emulate.shortcuts import shortcut
from gpudsl.emulate.staging import WIDEST, ArrayBackend, Staged
from gpudsl.emulate.writing import FunctionWriter
from gpudsl.model import trees
from gpudsl.model.behaviour import COORDINATES, Behaviour, MemorySpace
from gpudsl.model.expr import fields_of
from gpudsl.model.target import Model
from gpudsl.model.trees import Apply, Physical, Token
from gpudsl.model.types import immediate_value, type_info, width
from gpudsl.semantics.interpreter import NoMeaning, TreeScope, TypedBits
from gpudsl.semantics.performer import Performer, RegisterBits
from gpudsl.semantics.scalar import results_of
from gpudsl.semantics.words import ScalarCall


class OperandKey(NamedTuple):
    """All of an operand on which the function depends. It is given the rest when it is called."""

    name: str
    type: str
    number: int | None = None
    spans: tuple[CellSpan, ...] = ()
    """In place of its name, a cell has `p` and the number of the parameter that gives that."""
    register: str = ""
    """One that is computed, or is a mode."""
    parameter: str = ""
    """That which has a label's address."""


class Specialised(NamedTuple):
    function: Callable[..., None]
    """Of the parameters, this address and the next, a `Cohort`, and its registers."""
    ends: bool
    """Whether the scheduler must look at what it did."""


class _Line(NamedTuple):
    code: str
    args: Sequence[Staged]
    results: Sequence[Staged] = ()


class Specialiser(ArrayBackend, Performer[Staged]):
    def __init__(
        self,
        model: Model,
        features: frozenset[str],
        cells: RegisterCells,
        operands: Sequence[OperandKey],
        modes: Mapping[str, int],
        tracks: bool,
    ) -> None:
        """`modes` has the value of each such register. `tracks` looks for unwritten reads."""
        ArrayBackend.__init__(self)
        Performer.__init__(self, model, features)
        self._cells, self._mode_values, self._tracks = cells, modes, tracks
        self._operands = {operand.name: operand for operand in operands}
        self._effects: list[_Line] = []
        self._writes: list[_Line] = []
        self._reads: dict[Staged, str] = {}
        self._ends = self._crosses = False

    def specialised(self, behaviour: Behaviour, parameters: int) -> Specialised:
        self.perform(behaviour, {name: each.type for name, each in self._operands.items()})
        writer = FunctionWriter(self)
        for line in self._effects:
            writer.call(*line)
        for line in self._writes:  # all that is read is read before anything is written
            for value in line.args:
                writer.array(value)
        for value, key in self._reads.items() if self._tracks else ():
            if writer.has(value):
                lanes = self._active() if value.varies else self.constant(1, 1)
                writer.call(f"w.expect({key}, {{0}}, {self._crosses})", [lanes])
        for line in self._writes:
            writer.call(*line)
        names = [*(f"p{n}" for n in range(parameters)), "pc", "next_pc", "w", "r"]
        return Specialised(writer.function(names), self._ends)

    # --- Values ---

    def undefined(self, to: str) -> TypedBits[Staged]:
        return TypedBits(to, self.constant(0, width(to)))

    def opaque(self, tree: Apply | Physical, args: Sequence[TypedBits[Staged]]) -> Sequence[Staged]:
        if isinstance(tree, Physical):
            return [self.read(RegisterBits(tree.register, False), tree.type).bits]
        raise NoMeaning(f"the node `{tree.node}` has neither a meaning nor a behaviour")

    def demand(self, condition: Staged, reason: str) -> None:
        raise NoMeaning(reason)

    def scalar(
        self, node: str, types: Sequence[str], token: str, args: Sequence[TypedBits[Staged]]
    ) -> list[TypedBits[Staged]]:
        node = "zext" if node == "anyext" else node
        call = ScalarCall(node, types[0], tuple(arg.type for arg in args), token)
        if found := shortcut(self, call, [arg.bits for arg in args]):
            return [TypedBits(types[0], found)]
        words = results_of(call, [self._word(arg.bits, arg.type) for arg in args])
        return [TypedBits(to, word.bits) for to, word in zip(types, words, strict=True)]

    def _leaf(self, size: int, code: str, varies: bool, *args: Staged) -> Staged:
        made = self.make(size, code, *args)
        made.varies, made.is_fixed = varies and self._cells.lanes > 1, False
        return made

    def _active(self) -> Staged:
        if self._cells.lanes == 1 and not self.execution.mask:
            return self.constant(1, 1)
        return self._leaf(1, "w.active()", True)

    def _lanes_acting(self) -> Staged:
        return self.guard if self.all_lanes else self.binary("and", self.guard, self._active(), 1)

    def query(self, tree: Apply, args: Sequence[TypedBits[Staged]]) -> Staged:
        lanes, size = self._cells.lanes, width(tree.types[0])
        self._crosses |= tree.node in ("from_lane", "to_lane", "ballot")
        match tree.node:
            case "lane_id":
                made = self._leaf(32, f"np.arange({lanes}, dtype=u32)[None]", True)
                made.is_fixed = True
                return made
            case "lane_count":
                return self.constant(lanes, size)
            case "active":
                return self._active()
            case "pc" | "next_pc":
                return self.slice(self._leaf(64, tree.node, False), 0, size)
            case "elapsed":
                return self._leaf(64, "w.elapsed()", False)
            case "is_constant" | "is_per_lane":
                assert isinstance(tree.args[0], trees.Var)
                shape = self._operands[tree.args[0].name]
                if tree.node == "is_constant":
                    return self.constant(shape.number is not None, 1)
                return self.constant(any(span.cell.per_lane for span in shape.spans), 1)
            case "ballot":
                return self._leaf(64, f"gathered(rows({{0}}), {lanes})", False, args[0].bits)
        moved = [self._moved(tree.node, word, args[1].bits) for word in self.words(args[0].bits)]
        return self.join([(word, word.size) for word in moved])

    def _moved(self, node: str, word: Staged, lane: Staged) -> Staged:
        if node == "to_lane":
            code = f"to_lane(*map(rows, ({{0}}, {{1}}, {{2}})), {self._cells.lanes})"
            return self._leaf(word.size, code, True, word, lane, self._active())
        return (
            self._leaf(word.size, "from_lane({0}, {1})", lane.varies, word, lane)
            if word.varies
            else word
        )

    def multiply_matrices(
        self, tree: Apply, elements: Sequence[Sequence[Staged]], scope: TreeScope[Staged]
    ) -> Staged:
        self._crosses, lanes, element = True, self._cells.lanes, type_info(tree.types[0]).element
        blocks, rows, columns, depth = (self._one(x, scope).bits.number or 0 for x in tree.args[:4])
        shapes = (blocks, rows, depth), (blocks, depth, columns), (blocks, rows, columns)
        where = []
        for shape, fragment, own in zip(shapes, tree.args[4:], elements, strict=True):
            at = [x.expr for x in trees.children(fragment)[2:] if isinstance(x, trees.Transform)]
            given = {n: scope.names[n] for x in at for n in fields_of(x) if n not in COORDINATES}
            fields = {n: immediate_value(x.type, x.bits.number or 0) for n, x in given.items()}
            where.append(places(shape, at, fields, len(own), lanes))
        flat = [each for own in elements for each in own]
        holes = iter(f"{{{n}}}" for n in range(len(flat)))
        lists = ", ".join(f"[{', '.join(next(holes) for _ in own)}]" for own in elements)
        product = self.refer(MatrixProduct(element, lanes, where))
        whole = self._leaf(width(element), f"{product}({lists})", True, *flat)
        results = [self.make(whole.size, f"{{0}}[{n}]", whole) for n in range(len(elements[2]))]
        return self.join([(each, each.size) for each in results])

    # --- Registers ---

    def _shape(self, storage: RegisterBits[Staged]) -> OperandKey:
        if storage.is_operand:
            shape = self._operands[storage.name]
            if not shape.register:
                return shape
        name = shape.register if storage.is_operand else storage.name
        spans = (
            s._replace(cell=s.cell._replace(name=self.refer(s.cell.name)))
            for s in self._cells.of(name)
        )
        return OperandKey(name, "", spans=tuple(spans), register=name)

    def _is_lane_mask(self, spans: Sequence[CellSpan]) -> bool:
        is_shared = not spans[0].cell.per_lane and sum(span.size for span in spans) > 1
        return is_shared and self.execution.mask is not None

    def read(self, storage: RegisterBits[Staged], to: str) -> TypedBits[Staged]:
        shape = self._shape(storage)
        if shape.number is not None:
            bits = self.constant(shape.number, max(width(shape.type), shape.number.bit_length()))
        elif shape.parameter:
            bits = self._leaf(64, shape.parameter, False)
        elif shape.register in self._mode_values:
            bits = self.constant(self._mode_values[shape.register], WIDEST)
        elif shape.register in self._cells.computed:
            bits = self.perform(self._cells.computed[shape.register], {})[0].bits
        else:
            bits = self.join(
                [(self._span(each, storage.offset), each.size) for each in shape.spans]
            )
        if to == "i1" and shape.spans and bits.number != 0 and self._is_lane_mask(shape.spans):
            code = f"spread(rows({{0}}), {self._cells.lanes})"
            return TypedBits(to, self._leaf(1, code, True, bits))
        return TypedBits(to, self.resize(bits, bits.size, width(to), False))

    def _span(self, span: CellSpan, offset: Staged | None) -> Staged:
        key, size, per_lane = span.cell
        if offset is None:
            self._reads[whole := self._leaf(size, f"r[{key}]", per_lane)] = key
        else:
            whole = self._leaf(size, f"w.read_beyond({key}, {{0}})", per_lane, self._shared(offset))
        return self.slice(whole, span.low, span.size)

    def _shared(self, value: Staged) -> Staged:
        if value.varies:
            hint = "`from_lane` and `ballot` give values that are the same in all"
            raise NoMeaning(f"what the wave shares depends on a value of each lane: {hint}")
        return value

    def write(self, storage: RegisterBits[Staged], value: TypedBits[Staged]) -> None:
        shape, bits, low = self._shape(storage), value.bits, storage.low
        if not shape.spans or shape.register in self._cells.computed:
            return
        self._ends |= shape.register in self._mode_values
        if value.type == "i1" and low is None and self._is_lane_mask(shape.spans):
            lanes, on = self._cells.lanes, self.binary("and", bits, self._active(), 1)
            bits = self._leaf(64, f"gathered(rows({{0}}), {lanes})", False, on)
            bits, low = self.slice(bits, 0, lanes), 0
        if low is None:
            bits, low = (
                self.resize(bits, bits.size, sum(span.size for span in shape.spans), False),
                0,
            )
        at = 0
        for span in shape.spans:
            start, end = max(low, at), min(low + bits.size, at + span.size)
            if start < end:
                piece = self.slice(bits, start - low, end - start)
                self._set(
                    span._replace(low=span.low + start - at, size=end - start),
                    piece,
                    storage.offset,
                )
            at += span.size

    def _set(self, span: CellSpan, value: Staged, offset: Staged | None) -> None:
        key, size, per_lane = span.cell
        where = (
            self._lanes_acting() if per_lane or self._cells.lanes == 1 else self._shared(self.guard)
        )
        value = value if per_lane else self._shared(value)
        moved = self.binary(
            "shl", self.resize(value, span.size, size, False), self.constant(span.low, size), size
        )
        kept = self.constant((1 << size) - 1 & ~((1 << span.size) - 1 << span.low), size)
        if offset is not None:
            code = f"w.write_beyond({key}, {{0}}, {{1}}, {{2}}, {{3}})"
            self._writes.append(_Line(code, [self._shared(offset), moved, kept, where]))
            return
        new, args = (
            ("{0}", [moved]) if span.size == size else (f"r[{key}] & {{1}} | {{0}}", [moved, kept])
        )
        if where.number != 1:
            new, args = f"blend({{{len(args)}}}, {new}, r[{key}])", [*args, where]
        self._writes.append(_Line(f"r[{key}] = {new}", args))
        if self._tracks:
            self._writes.append(_Line(f"w.mark({key}, {{0}})", [where]))

    # --- Memory and control ---

    def _accessing(self, space: MemorySpace, *values: Staged) -> tuple[str, Staged, bool]:
        """The wave makes an access once if nothing in it belongs to a lane."""
        per_lane = space.scope == "lane" or not self.execution.mask
        per_lane = per_lane or any(each.varies for each in (*values, self.guard))
        return self.refer(space), self._lanes_acting() if per_lane else self.guard, per_lane

    def _units(self, to: str) -> tuple[int, list[int]]:
        """The size of the words in which a value moves, and each one's place in memory."""
        size, element = width(to), width(type_info(to).element)
        big = bool(self.model.dialect and self.model.dialect.big_endian)
        unit = next(n for n in (32, 16, 8) if not (element if big else size) % n)
        flip = element // unit if big else 1
        return unit, [n // flip * flip + flip - 1 - n % flip for n in range(size // unit)]

    def _result(self, size: int, varies: bool) -> Staged:
        made = Staged(size)
        made.varies = varies and self._cells.lanes > 1
        return made

    def load(self, space: MemorySpace, address: TypedBits[Staged], to: str) -> Staged:
        head, where, per_lane = self._accessing(space, address.bits)
        unit, order = self._units(to)
        words = [self._result(unit, per_lane) for _ in order]
        code = f"w.load({head}, {{0}}, {{1}}, {unit // 8}, {len(order)})"
        self._effects.append(_Line(code, [address.bits, where], words))
        return self.join([(words[n], unit) for n in order])

    def store(
        self, space: MemorySpace, address: TypedBits[Staged], value: TypedBits[Staged]
    ) -> None:
        head, where, _ = self._accessing(space, address.bits, value.bits)
        unit, order = self._units(value.type)
        words, holes = self.words(value.bits, unit), ", ".join(f"{{{n + 2}}}" for n in order)
        code = f"w.store({head}, {{0}}, {{1}}, [{holes}])"
        self._effects.append(_Line(code, [address.bits, where, *words]))

    def update(
        self,
        space: MemorySpace,
        address: TypedBits[Staged],
        to: str,
        change: Callable[[Staged], Staged],
    ) -> Staged:
        if width(to) != container(width(to)) or width(to) > WIDEST:
            raise NoMeaning(f"the emulator updates 8, 16, 32 or 64 bits, not {width(to)}")
        old = self._result(width(to), False)
        new = self.whole(change(old))
        given = _inputs(new, old)
        function: Any = None
        if new.code != "{0} + {1}" or old not in new.args or len(set(new.args) & set(given)) != 1:
            writer = FunctionWriter(self)
            function = writer.function(map(writer.parameter, (old, *given)), [new])
        head, where, per_lane = self._accessing(space, address.bits, *given)
        holes = ", ".join(f"{{{n + 2}}}" for n in range(len(given)))
        how = f"{per_lane}, {old.size // 8}, {self.refer(function)}"
        code = f"w.update({head}, {{0}}, {{1}}, {how}, [{holes}]),"
        result = self._result(old.size, per_lane)
        self._effects.append(_Line(code, [address.bits, where, *given], [result]))
        return result

    def control(self, tree: Apply, args: Sequence[TypedBits[Staged]]) -> None:
        given = [self.resize(arg.bits, arg.bits.size, 64, False) for arg in args]
        if tree.node == "fail":
            assert isinstance(tree.args[0], Token)
            where = (
                self._lanes_acting()
                if self.guard.varies or self.execution.independent
                else self.guard
            )
            self._effects.append(_Line(f"w.fail({{0}}, {self.refer(tree.args[0].text)})", [where]))
            return
        if self.execution.independent:
            where = self._lanes_acting()
        else:
            where, *given = map(self._shared, (self.guard, *given))
        holes = ", ".join(f"{{{n}}}" for n in range(1 + len(given)))
        self._effects.append(_Line(f"w.{tree.node}({holes})", [where, *given]))
        self._ends |= tree.node != "together"


def _inputs(root: Staged, old: Staged) -> list[Staged]:
    """The largest parts of `root` that do not depend on `old`."""
    depends: dict[Staged, bool] = {old: True}

    def visit(value: Staged) -> bool:
        if value not in depends:
            depends[value] = any([visit(arg) for arg in value.args])  # noqa: C419
        return depends[value]

    if not visit(root):
        return [root]
    inner = (arg for value, does in depends.items() if does for arg in value.args)
    return list(dict.fromkeys(arg for arg in inner if not depends[arg]))
