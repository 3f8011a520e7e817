"""Loads, stores and block copies of any type and alignment, from the accesses that a target has."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gpudsl.importers.llvmir.ir import Type
from gpudsl.importers.llvmir.layout import DataLayout
from gpudsl.importers.llvmir.scalars import DagBuilder, Scalar, facts_of
from gpudsl.model.trees import Fact
from gpudsl.model.types import width

MAX_UNROLLED = 32
"""A block copy with more accesses than this is a loop."""


class Place(NamedTuple):
    address: Scalar
    space: int
    align: int
    volatile: bool = False
    invariant: bool = False

    def at(self, offset: int) -> Place:
        align = min(self.align, offset & -offset) if offset else self.align
        return self._replace(address=self.address.plus(offset), align=align)

    @property
    def facts(self) -> tuple[Fact, ...]:
        return facts_of(address_space=self.space, volatile=self.volatile, invariant=self.invariant)


class Memory:
    def __init__(self, builder: DagBuilder, layout: DataLayout) -> None:
        self._builder, self._layout = builder, layout
        self._widest = width(builder.integers[-1]) // 8 if builder.integers else 1

    def _runs(self, of: Type, start: int = 0) -> Iterator[tuple[int, list[str]]]:
        """The scalars and vectors in a value, with their offsets."""
        if of.kind not in ("array", "struct"):
            yield start, self._layout.scalars(of)
        elif self._layout.count(of):
            for offset, member in self._layout.members(of):
                yield from self._runs(member, start + offset)

    def _pieces(self, size: int, align: int) -> Iterator[tuple[int, str]]:
        """Aligned integers that cover `size` bytes, with their offsets."""
        offset = 0
        while offset < size:
            step = min(align, self._widest, 1 << (size - offset).bit_length() - 1)
            yield offset, f"i{step * 8}"
            offset += step

    def _units(self, types: Sequence[str], align: int) -> list[str]:
        """What a scalar or a vector is moved as: its own lanes, if they can be."""
        bits = width(types[0])
        if align >= 4 and len(types) % 2 == 0 and self._builder.are_paired(types[:2]):
            return ["i32"] * (len(types) // 2)
        if not self._builder.form(types[0]) and bits >= 8 and align * 8 >= bits:
            return list(types)
        return [name for _, name in self._pieces((bits * len(types) + 7) // 8, align)]

    def _accesses(
        self, node: str, place: Place, units: Sequence[str]
    ) -> Iterator[tuple[Place, int, int]]:
        """Where each access is, its first unit and how many it takes: a vector where one exists."""
        index = offset = 0
        support = self._builder.dag.support
        while index < len(units):
            here, unit, count = place.at(offset), units[index], 1
            for lanes in (8, 4, 2):
                vector, pointer = f"v{lanes}{unit}", here.address.type
                shape = ((vector,), pointer) if node == "load" else ((), vector, pointer)
                if (
                    list(units[index : index + lanes]) == [unit] * lanes
                    and here.align * 8 >= lanes * width(unit)
                    and not self._builder.form(unit)
                    and support(node, *shape, facts=here.facts)
                ):
                    count = lanes
                    break
            yield here, index, count
            index, offset = index + count, offset + count * width(unit) // 8

    def load(self, place: Place, of: Type) -> list[Scalar]:
        self._layout.scalars(of)  # refuses a value that is too large
        found = []
        for offset, types in self._runs(of):
            here = place.at(offset)
            loaded = self._load_units(here, self._units(types, here.align))
            found += self._builder.regroup(loaded, types)
        return found

    def store(self, place: Place, of: Type, values: Sequence[Scalar]) -> None:
        start = 0
        for offset, types in self._runs(of):
            here, run = place.at(offset), values[start : start + len(types)]
            self._store_units(here, self._builder.regroup(run, self._units(types, here.align)))
            start += len(types)

    def _load_units(self, place: Place, units: Sequence[str]) -> list[Scalar]:
        builder, found = self._builder, []
        for here, index, count in self._accesses("load", place, units):
            unit, address, facts = units[index], here.address, here.facts
            if count > 1:
                types, args = (f"v{count}{unit}",), [builder.tree(address)]
                found += builder.unpacked(builder.dag.node("load", types, args, facts))
            elif builder.form(unit):
                found.append(self._load_narrow(here, unit))
            elif unit[0] != "i" and not builder.supports("load", unit, address, facts=facts):
                found.append(self._load_units(here, [f"i{width(unit)}"])[0].cast(unit))
            else:
                found.append(builder.node("load", unit, address, facts=facts))
        return found

    def _load_narrow(self, place: Place, unit: str) -> Scalar:
        builder = self._builder
        wider = [name for name in builder.integers if width(name) > width(unit)]
        args, facts = (unit, place.address), place.facts
        fitting = (t for t in wider if builder.supports("zextload", t, *args, facts=facts))
        found = builder.node("zextload", next(fitting, wider[0]), *args, facts=facts).to(unit)
        found.fill = "zext"
        return found

    def _store_units(self, place: Place, values: Sequence[Scalar]) -> None:
        builder = self._builder
        for here, index, count in self._accesses("store", place, [v.type for v in values]):
            value, address, facts = values[index], here.address, here.facts
            if count > 1:
                args = [builder.packed(values[index : index + count]), builder.tree(address)]
                builder.dag.node("store", (), args, facts)
            elif value.parts:
                self._store_narrow(here, value)
            elif value.is_float and not builder.supports("store", "", value, address, facts=facts):
                self._store_units(here, [value.as_integer()])
            else:
                builder.effect("store", value, address, facts=facts)

    def _store_narrow(self, place: Place, value: Scalar) -> None:
        builder, facts = self._builder, place.facts
        wider = [value.to(name, "") for name in builder.integers if width(name) > value.bits]
        ways = [(value.type, wide, place.address) for wide in wider]
        fitting = (args for args in ways if builder.supports("truncstore", "", *args, facts=facts))
        builder.effect("truncstore", *next(fitting, ways[0]), facts=facts)

    def copy(
        self, target: Place, source: Place, size: Scalar, backwards: Scalar | None = None
    ) -> None:
        """`memcpy`; or `memmove`, given whether a loop must run from the end."""
        align = min(target.align, source.align)
        if size.constant is not None and size.constant <= MAX_UNROLLED * min(align, self._widest):
            self.copy_unrolled(target, source, size.constant)
            return
        step = self._step(size, align)
        (done,) = loop = self._builder.loop(size.like(0))
        loop.proceed_if(done.test("ult", size))
        offset = done if backwards is None else backwards.choose(size - done - step, done)
        self.copy_unrolled(_indexed(target, offset, step), _indexed(source, offset, step), step)
        loop.repeat(done + step)

    def copy_unrolled(self, target: Place, source: Place, size: int) -> None:
        units = [name for _, name in self._pieces(size, min(target.align, source.align))]
        self._store_units(target, self._load_units(source, units))

    def fill(self, target: Place, byte: Scalar, size: Scalar) -> None:
        """`memset`."""
        unit = min(target.align, self._widest)
        if size.constant is not None and size.constant <= MAX_UNROLLED * unit:
            units = self._pieces(size.constant, target.align)
            self._store_units(target, [_repeated(byte, name) for _, name in units])
            return
        step = self._step(size, target.align)
        value = _repeated(byte, f"i{step * 8}")
        (done,) = loop = self._builder.loop(size.like(0))
        loop.proceed_if(done.test("ult", size))
        self._store_units(_indexed(target, done, step), [value])
        loop.repeat(done + step)

    def _step(self, size: Scalar, align: int) -> int:
        return min(align, self._widest, size.constant & -size.constant) if size.constant else 1


def _indexed(place: Place, offset: Scalar, align: int) -> Place:
    return place._replace(address=place.address + offset.to(place.address.type), align=align)


def _repeated(byte: Scalar, type_name: str) -> Scalar:
    ones = (1 << width(type_name)) // 255
    if byte.constant is not None:
        return byte.builder.constant(type_name, byte.constant * ones)
    return byte if ones == 1 else byte.to(type_name) * ones
