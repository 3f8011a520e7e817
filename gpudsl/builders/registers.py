"""Registers as Python writes them: `r[1]`, `r[0:3]`, `r[1].lo`, or by a name of their own."""

from __future__ import annotations

import keyword
import operator
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple, SupportsIndex, TypeAlias

from gpudsl.builders.values import (
    Applied,
    Missing,
    Reg,
    RegRange,
    WrittenOperand,
    absolute,
    negated,
)
from gpudsl.diagnostics import Diagnostic, did_you_mean, error
from gpudsl.model.registers import Register, RegisterClass
from gpudsl.model.syntax import Dialect

Index: TypeAlias = int | tuple[int, int]

_NUMBER = "0|[1-9][0-9]{0,8}"
_NAME = re.compile(
    rf"(.*?\D)??(?:({_NUMBER})|)(?:\[({_NUMBER})(?::({_NUMBER}))?\])?(?:\.([A-Za-z]\w*))?",
    re.ASCII | re.DOTALL,
)


def python_name(text: str) -> str:
    """An identifier that is no keyword and is not private."""
    word = re.sub(r"\W+", "_", text, flags=re.ASCII).lstrip("_")
    word = word if word[:1].isalpha() else f"n{word}"
    return word + "_" * keyword.iskeyword(word)


class Path(NamedTuple):
    """`stem[index].part`, of which the last two may be lacking."""

    stem: str
    place: Index | None
    part: str

    @property
    def kind(self) -> str:
        """What types can tell of it: everything but its numbers."""
        return self.stem + "[:]" * isinstance(self.place, tuple) + (self.part and f".{self.part}")


def paths_of(registers: Iterable[Register]) -> dict[str, tuple[Path, Register]]:
    """The path and register of each assembly name. A file is a stem with several numbers."""
    registers = list(registers)[::-1]
    spelt = {alias: register for register in registers for alias in register.aliases}
    spelt |= {register.asm: register for register in registers}
    split = {text: _split(text) for text in reversed(spelt)}
    places: dict[str, set[Index | None]] = defaultdict(set)
    for path in split.values():
        places[path.stem].add(path.place)
    stems = {stem: python_name(stem) for stem in places}
    found = {}
    for text, (stem, place, part) in split.items():
        if place is None or len(places[stem]) > 1:
            name = stems[stem]
        else:
            name, place = python_name(text.removesuffix(f".{part}")), None
        found[text] = Path(name, place, part and python_name(part)), spelt[text]
    return found


def _split(text: str) -> Path:
    found = _NAME.fullmatch(text)
    if not found or not found[1]:
        return Path(text, None, "")
    stem, number, first, last, part = found.groups("")
    if first:
        return Path(stem + number, (int(first), int(last)) if last else int(first), part)
    return Path(stem, int(number) if number else None, part)


class Kept(WrittenOperand):
    """An operand of which there is only ever one, so that its modified forms are made once."""

    @cached_property
    def _negated(self) -> Kept:
        return Signed(*negated(self, self._dialect)._texts, dialect=self._dialect)

    @cached_property
    def _absolute(self) -> Kept:
        return Signed(*absolute(self, self._dialect)._texts, dialect=self._dialect)

    def __neg__(self) -> Any:
        return self._negated

    def __abs__(self) -> Any:
        return self._absolute


class Signed(Kept, Applied[str, object]):
    """A register under `-` or `abs()`."""


class RegisterNode(Kept, RegRange[str, "RegisterNode"]):
    """A register, a file of them, or both. Its parts are its attributes."""

    _file: RegisterNode | None = None
    """For a numbered register or range, with its `_place` there and the `_part` that it is."""
    _place: Index = 0
    _part = ""

    def __init__(self, text: str, cpu: str, dialect: Dialect) -> None:
        super().__init__(text, dialect=dialect)
        self._cpu = cpu
        self._members: dict[Index, RegisterNode] = {}

    def __getitem__(self, index: int | slice) -> Any:
        try:
            if type(index) is int:
                return self._members[index]
            if type(index) is slice and type(index.start) is type(index.stop) is int:
                return self._members[index.start, index.stop if index.step is None else -1]
        except KeyError:
            pass
        numbers = self._numbers()
        try:
            if not isinstance(index, slice):
                first = last = operator.index(index)
            elif index.step is not None:
                raise TypeError
            elif self._file is None:
                first, last = operator.index(index.start), operator.index(index.stop)
            else:
                ends = (index.start or 0, -1 if index.stop is None else index.stop)
                first, last = map(operator.index, ends)
        except TypeError:
            message = f"`{self}` takes a number, or the first and last of a range"
            raise error("asm-register", message) from None
        if self._file is None:
            return self._member(first, last)
        if not all(-len(numbers) <= end < len(numbers) for end in (first, last)):
            message = f"the registers of `{self}` are numbered from 0 to {len(numbers) - 1}"
            raise error("asm-register", message)
        return self._moved(numbers[first], numbers[last])

    def __add__(self, count: int) -> RegisterNode:
        if self._file is None or not isinstance(count, SupportsIndex):
            message = f"only a numbered register and an integer can be added: `{self}` + {count!r}"
            raise error("asm-register", message)
        numbers, count = self._numbers(), operator.index(count)
        return self._moved(numbers[0] + count, numbers[-1] + count)

    def __len__(self) -> int:
        return len(self._numbers())

    def __iter__(self) -> Iterator[RegisterNode]:
        numbers = self._numbers()
        return (self[n if self._file is None else n - numbers[0]] for n in numbers)

    def __bool__(self) -> bool:
        return True

    def _numbers(self) -> Sequence[int]:
        """Those of the registers that it holds or is."""
        if self._file is None:
            return sorted(member for member in self._members if isinstance(member, int))
        first, last = self._place if isinstance(self._place, tuple) else (self._place,) * 2
        return range(first, last + 1)

    def _moved(self, first: int, last: int) -> RegisterNode:
        """The same part of other registers of its file."""
        assert self._file
        found: RegisterNode = self._file._member(first, last)
        return getattr(found, self._part) if self._part else found

    def _member(self, first: int, last: int) -> RegisterNode:
        place = first if first == last else (first, last)
        if place not in self._members:
            message = f"{self._cpu} has no register `{self}[{_shown(place)}]`"
            raise error("asm-register", message, hint=self._nearest(place))
        return self._members[place]

    def _nearest(self, place: Index) -> str:
        if isinstance(place, int):
            numbers = [member for member in self._members if isinstance(member, int)]
            return f"its numbers are {min(numbers)} to {max(numbers)}" if numbers else ""
        first, last = place
        ranges = [member for member in self._members if isinstance(member, tuple)]
        ranges.sort(key=lambda r: (abs(r[0] - first) + abs(r[1] - last), r[1] > last))
        nearest = " and ".join(f"`{self}[{_shown(member)}]`" for member in ranges[:2])
        return nearest and f"a range includes its last register; the nearest are {nearest}"

    def __getattr__(self, name: str) -> RegisterNode:
        if name.startswith("_"):
            raise AttributeError(name)
        hint = did_you_mean(name, (part for part in vars(self) if not part.startswith("_")))
        message = f"{self._cpu} has no register `{self}.{name}`"
        raise Missing(Diagnostic("asm-register", message, hint=hint))


class VirtualRegister(Reg[str]):
    """A register of a class that has no members."""

    def __init__(self, text: str, register_class: str) -> None:
        super().__init__(text)
        self.register_class = register_class


class VirtualFile:
    """All the registers of such a class."""

    __iter__ = None

    def __init__(self, group: RegisterClass) -> None:
        self._group = group

    def __getitem__(self, index: int) -> VirtualRegister:
        if not isinstance(index, int) or not 0 <= index < 1 << 32:
            message = f"a register of {self._group.name} takes a number from 0 to 2**32 - 1"
            raise error("asm-register", message)
        return VirtualRegister(f"{self._group.prefix}{index:d}", self._group.name)


def _shown(place: Index) -> str:
    numbers = place if isinstance(place, tuple) else (place,)
    return ":".join(str(n) if n.bit_length() < 64 else "..." for n in numbers)


def tree(
    stem: str, members: Iterable[tuple[Path, Register]], cpu: str, dialect: Dialect
) -> RegisterNode:
    """The node of a stem, with all the registers whose paths start with it."""
    root = RegisterNode(stem, cpu, dialect)
    for (_, place, part), register in members:
        node = root
        if place is not None:
            node = root._members.setdefault(
                place, RegisterNode(f"{stem}[{_shown(place)}]", cpu, dialect)
            )
        if part:
            node = vars(node).setdefault(part, RegisterNode(register.asm, cpu, dialect))
        node._texts = (register.asm,)
        if place is not None:
            node._file, node._place, node._part = root, place, part
            root._members[place]._file, root._members[place]._place = root, place
    return root
