"""Values and steps of code in the making, and how a value gets into a register class."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from gpudsl.isel.classes import Classes
from gpudsl.model.instructions import Operand
from gpudsl.model.machine import COPY, EXTRACT_SUBREG, IMPLICIT_DEF, REG_SEQUENCE, Symbol
from gpudsl.model.trees import Const, Physical
from gpudsl.model.types import type_info, width


class Mismatch(Exception):
    """Why a pattern of the right shape does not apply."""


class Unreachable(Mismatch):
    """A register cannot get into the class of an operand."""

    def __init__(self, message: str, reg: HeldRegister, group: str) -> None:
        super().__init__(message)
        self.reg, self.group = reg, group


class HeldRegister:
    """A value in a register. `home` is the same register under the type that it was made with."""

    __slots__ = ("_home", "fixed", "group", "is_open", "name", "rivals", "step", "ties", "type")

    def __init__(self, type_name: str, group: str, fixed: str | None = None) -> None:
        self.type, self.group, self.fixed = type_name, group, fixed
        self.name = ""
        self.step: int | None = None
        """The index of the step that writes it; None for an input."""
        self.ties: Sequence[HeldRegister] = ()
        """The same value in other classes, from patterns that are as good."""
        self.rivals: Sequence[HeldRegister] = ()
        """The same value in other classes, from patterns that are worse."""
        self.is_open = False
        """It is an input that was given no class, and so may yet be put in another."""
        self._home: HeldRegister | None = None

    @property
    def home(self) -> HeldRegister:
        return self._home.home if self._home else self

    def retyped(self, type_name: str) -> HeldRegister:
        alias = HeldRegister(type_name, self.group, self.fixed)
        alias._home = self.home
        return alias

    def merge_into(self, other: HeldRegister) -> None:
        """Make this the same register as `other`."""
        self._home = other.home


class Parts(NamedTuple):
    """A value that is packed into one register only if something needs it there."""

    type: str
    parts: tuple[Value, ...]


class SymbolAddress(NamedTuple):
    """A symbol or a label."""

    type: str
    name: str


class Undefined(NamedTuple):
    type: str


Value: TypeAlias = HeldRegister | Const | Parts | SymbolAddress | Undefined | Physical
Placed: TypeAlias = HeldRegister | Const | Symbol | Physical


class PendingInstruction(NamedTuple):
    """An instruction that is emitted if something that is needed reads it."""

    instruction: str
    results: Sequence[HeldRegister]
    args: Sequence[Placed]
    pattern: str = ""
    operands: Sequence[Operand] = ()
    """Results first; none for a generic instruction."""
    narrows: bool = False
    """It is a copy into a subclass, for which the source may be put there in the first place."""


class Mover:
    """Makes the generic steps that copy, split and pack values."""

    def __init__(self, classes: Classes, load: Callable[[Const | SymbolAddress], Value]) -> None:
        self.steps: list[PendingInstruction] = []
        self._classes, self._load = classes, load
        self._made: dict[tuple[HeldRegister, str, int | str], HeldRegister] = {}

    def add(self, step: PendingInstruction) -> None:
        for result in step.results:
            result.step = len(self.steps)
        self.steps.append(step)

    def _generic(self, name: str, type_name: str, group: str, *args: Placed) -> HeldRegister:
        result = HeldRegister(type_name, group)
        self.add(PendingInstruction(name, (result,), args))
        return result

    def _copy(self, source: HeldRegister, group: str) -> HeldRegister:
        key = source.home, source.type, group
        if key not in self._made:
            self._made[key] = self._generic(COPY, source.type, group, source)
        return self._made[key]

    def _narrow(self, source: HeldRegister, group: str) -> HeldRegister:
        key = source.home, source.type, group
        if group != source.group and key not in self._made:
            self._made[key] = HeldRegister(source.type, group)
            self.add(PendingInstruction(COPY, (self._made[key],), (source,), narrows=True))
        return source if group == source.group else self._made[key]

    def _read(self, register: Physical) -> HeldRegister:
        group = self._classes.of_register(register.register, register.type)
        if group is None:
            raise Mismatch(f"no register class holds {register.type}")
        return self._generic(COPY, register.type, group, register)

    def deliveries(self, value: Value, group: str) -> Iterator[tuple[int, HeldRegister]]:
        """The ways to have a value in a class, best first, each with its count of extra moves."""
        classes, cost = self._classes, 0
        if isinstance(value, Const | SymbolAddress):
            value, cost = self._load(value), 1
        if isinstance(value, Physical):
            value, cost = self._read(value), 1
        if isinstance(value, Undefined):
            for name in classes.concrete(group, value.type):
                yield cost, self._generic(IMPLICIT_DEF, value.type, name)
        elif isinstance(value, Parts):
            packed = (self._pack(value, name) for name in classes.concrete(group, value.type))
            yield from sorted(filter(None, packed), key=lambda way: way[0])
        elif isinstance(value, HeldRegister):
            for extra, regs in enumerate(((value, *value.ties), value.rivals)):
                for reg in regs:
                    if classes.within(reg.group, group):
                        yield cost + extra, reg
                for reg in regs:
                    for name in classes.copy_targets(reg.group, group, reg.type):
                        yield cost + extra + 1, self._copy(reg, name)
            if value.home.is_open or classes.reaches(value.group, group, value.type):
                return
            if common := classes.narrowed(value.group, group, value.type):
                yield cost, self._narrow(value, common)

    def _pack(self, value: Parts, group: str) -> tuple[int, HeldRegister] | None:
        ways = []
        for part in value.parts:
            inner = self._classes.of_part(group, part.type)
            way = next(self.deliveries(part, inner), None) if inner else None
            if way is None:
                return None
            ways.append(way)
        packed = self._generic(REG_SEQUENCE, value.type, group, *(reg for _, reg in ways))
        return sum(cost for cost, _ in ways), packed

    def settle(self, value: Value) -> list[HeldRegister]:
        """A value in whatever register suits it, or lane by lane if no class holds it whole."""
        if isinstance(value, Const | SymbolAddress):
            value = self._load(value)
        if isinstance(value, HeldRegister):
            return [value]
        holders = self._classes.holding(value.type)
        if not holders and type_info(value.type).vector:
            return [reg for part in self.lanes(value) for reg in self.settle(part)]
        ways = (next(self.deliveries(value, name), None) for name in holders)
        best = min(filter(None, ways), key=lambda way: way[0], default=None)
        if best is None:
            raise Mismatch(f"no register class can hold this {value.type}")
        return [best[1]]

    def packed(self, type_name: str, parts: Sequence[Value]) -> Value:
        if len(parts) == 1:
            return self.lane(parts[0], 0, type_name)
        low = parts[0]
        if all(isinstance(part, Undefined) for part in parts[1:]):
            if isinstance(low, Const):
                return Const(type_name, low.value)
            if isinstance(low, HeldRegister) and (alias := self._retyped(low, type_name)):
                return alias
        return Parts(type_name, tuple(parts))

    def _retyped(self, reg: HeldRegister, type_name: str) -> HeldRegister | None:
        """The same register under another type, if its class holds that too."""
        holders = self._classes.holding(type_name)
        if reg.group not in holders:
            return None
        alias = reg.retyped(type_name)
        alias.ties = [tie.retyped(type_name) for tie in reg.ties if tie.group in holders]
        alias.rivals = [other.retyped(type_name) for other in reg.rivals if other.group in holders]
        return alias

    def lanes(self, value: Value) -> list[Value]:
        info = type_info(value.type)
        return [self.lane(value, index, info.element) for index in range(info.lanes)]

    def lane(self, value: Value, index: int, type_name: str) -> Value:
        """The `index`th `type_name`-sized part of a value."""
        bits = width(type_name)
        if value.type == type_name:
            return value
        if isinstance(value, Const):
            return Const(type_name, value.value >> index * bits & (1 << bits) - 1)
        if isinstance(value, Undefined):
            return Undefined(type_name)
        if isinstance(value, Parts) and len({width(part.type) for part in value.parts}) == 1:
            size = width(value.parts[0].type)
            if size % bits == 0:
                part, inner = divmod(index, size // bits)
                return self.lane(value.parts[part], inner, type_name)
            if bits % size == 0:
                count = bits // size
                return Parts(type_name, value.parts[index * count : (index + 1) * count])
        whole = self.settle(value)[0]
        same = bits == width(whole.type)
        if index == 0 and (alias := self._retyped(whole, type_name)):
            return alias
        if bits > width(whole.type):  # a wider view, such as of a lane mask
            ways = (self.deliveries(whole, name) for name in self._classes.holding(type_name))
            aliases = (self._retyped(reg, type_name) for way in ways for _, reg in way)
            if alias := next(filter(None, aliases), None):
                return alias
            raise Mismatch(f"{whole.group} cannot reach a class that holds {type_name}")
        key = whole.home, type_name, index
        if key not in self._made:
            group = self._classes.of_part(whole.group, type_name)
            if group is None:
                raise Mismatch(f"no register class holds {type_name}")
            name, where = (COPY, ()) if same else (EXTRACT_SUBREG, (Const("i32", index),))
            self._made[key] = self._generic(name, type_name, group, whole, *where)
        return self._made[key]
