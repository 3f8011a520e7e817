"""Sizes, alignments and offsets, from a module's data layout."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

from gpudsl.importers.llvmir.ir import Type, Unsupported
from gpudsl.model.types import width

MAX_SCALARS = 1 << 16
"""How many scalars one value in registers may have."""

_DEFAULTS = "p:64:64-i1:8-i8:8-i16:16-i32:32-i64:32-f16:16-f32:32-f64:64-v64:64-v128:128-a:0"


def align_up(offset: int, align: int) -> int:
    return -(-offset // align) * align


def power_of_two(least: int) -> int:
    return 1 << max(least - 1, 0).bit_length()


class DataLayout:
    def __init__(self, description: str) -> None:
        self.big_endian = "E" in description.split("-")
        self._specs: dict[str, list[int]] = {}
        for spec in f"{_DEFAULTS}-{description}".split("-"):
            name, *numbers = spec.split(":")
            if name[:1] in ("p", "i", "f", "v", "a") and numbers:
                self._specs["p0" if name == "p" else name] = [int(n or 0) for n in numbers]
        self.size = cache(self._size)
        self.align = cache(self._align)
        self.offsets = cache(self._offsets)
        self.count = cache(self._count)

    def _pointer(self, space: int) -> list[int]:
        return self._specs.get(f"p{space}", self._specs["p0"])

    def pointer(self, space: int) -> str:
        """The integer type of a pointer."""
        return f"i{self._pointer(space)[0]}"

    def scalar(self, of: Type) -> str:
        if of.kind not in ("scalar", "pointer"):
            raise Unsupported(f"values of type {of.name} are not supported")
        return self.pointer(of.number) if of.kind == "pointer" else of.name

    def bits(self, of: Type) -> int:
        """Of a scalar or a vector."""
        return of.number * self.bits(of.items[0]) if of.kind == "vector" else width(self.scalar(of))

    def _size(self, of: Type) -> int:
        """The distance between two of these in an array."""
        if of.kind == "array":
            return of.number * self.size(of.items[0])
        used = self.offsets(of)[-1] if of.kind == "struct" else (self.bits(of) + 7) // 8
        return align_up(used, self.align(of))

    def _align(self, of: Type) -> int:
        if of.kind in ("array", "struct"):
            return 1 if of.name == "packed" else max(map(self.align, of.items), default=1)
        if of.kind == "pointer":
            return self._pointer(of.number)[1] // 8
        bits = self.bits(of)
        if of.name.startswith("i"):
            known = sorted(int(name[1:]) for name in self._specs if name[0] == "i")
            bits = next((size for size in known if size >= bits), known[-1])
        key = "v" if of.kind == "vector" else "i" if of.name.startswith("i") else "f"
        return self._specs.get(f"{key}{bits}", [power_of_two(max(bits, 8))])[0] // 8

    def _offsets(self, struct: Type) -> list[int]:
        """Of each field, then of the end of the last."""
        found, end = [], 0
        for item in struct.items:
            found.append(end if struct.name == "packed" else align_up(end, self.align(item)))
            end = found[-1] + self.size(item)
        return [*found, end]

    def members(self, of: Type) -> Iterator[tuple[int, Type]]:
        """The fields of a struct or the elements of an array, with their offsets."""
        if of.kind == "struct":
            return zip(self.offsets(of), of.items, strict=False)
        stride = self.size(of.items[0])
        return ((index * stride, of.items[0]) for index in range(of.number))

    def _count(self, of: Type) -> int:
        """How many scalars a value has."""
        if of.kind == "struct":
            return sum(map(self.count, of.items))
        return of.number * self.count(of.items[0]) if of.items else int(of.name != "void")

    def scalars(self, of: Type) -> list[str]:
        """The types of a value's scalars, in order."""
        if self.count(of) > MAX_SCALARS:
            raise Unsupported(f"a value has more than {MAX_SCALARS} scalars")
        if not self.count(of):
            return []
        if of.kind == "struct":
            return [name for item in of.items for name in self.scalars(item)]
        return self.scalars(of.items[0]) * of.number if of.items else [self.scalar(of)]
