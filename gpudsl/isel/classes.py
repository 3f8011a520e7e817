"""How register classes stand to each other: what holds a type, what fits, what may be copied."""

from __future__ import annotations

from functools import cache

from gpudsl.model.target import Model
from gpudsl.model.types import POINTER, width


class Classes:
    def __init__(self, model: Model) -> None:
        self._model = model
        # Each cache belongs to this object, and goes when it does.
        self.holding = cache(self._holding)
        self.nested = cache(self._nested)
        self.members = cache(self._members)
        self.units = cache(self._units)
        self.within = cache(self._within)
        self.copy_targets = cache(self._copy_targets)
        self.narrowed = cache(self._narrowed)
        self.of_register = cache(self._of_register)
        self.of_part = cache(self._of_part)

    def _holding(self, type_name: str) -> tuple[str, ...]:
        """The classes that hold a type, in the order of definition."""
        names = {type_name, POINTER} if type_name in self._model.pointer_types else {type_name}
        return tuple(g.name for g in self._model.register_classes if names.intersection(g.types))

    def _nested(self, name: str) -> tuple[str, ...]:
        """A class, then all that it includes."""
        below = (self.nested(inner) for inner in self._model.class_named[name].includes)
        return tuple(dict.fromkeys((name, *(inner for names in below for inner in names))))

    def _members(self, name: str) -> frozenset[str]:
        """An operand may have no class, which is the name ""."""
        members = self._model.members_of(name) if name else ()
        return frozenset(register.name for register in members)

    def _units(self, register: str) -> frozenset[str]:
        """The smallest parts of a register. Two registers overlap when they share one."""
        parts = self._model.register_named[register].parts
        return frozenset().union(*map(self.units, parts)) if parts else frozenset([register])

    def _within(self, inner: str, outer: str) -> bool:
        if inner in self.nested(outer):
            return True
        return bool(self.members(inner)) and self.members(inner) <= self.members(outer)

    def _copy_targets(self, source: str, wanted: str, type_name: str) -> tuple[str, ...]:
        """The classes inside `wanted` into which a value in `source` may be copied."""
        named = self._model.class_named
        targets = [
            name
            for name in self.nested(wanted)
            if name in self.holding(type_name)
            and not self.within(source, name)
            and any(self.within(source, other) for other in named[name].copies_from)
        ]
        narrows = self.within(wanted, source) and not self.within(source, wanted)
        # A class that spans two register files may hold a value that cannot move between them.
        if narrows and not any(named[name].copies_from for name in self.nested(source)):
            targets.append(wanted)
        return tuple(targets)

    def _narrowed(self, source: str, wanted: str, type_name: str) -> str | None:
        """The largest class for a type inside two that overlap, as operands of several widths do.

        It is `source` itself where they share no class, but all its registers of that width.
        """
        named = self._model.class_named
        origins = (other for name in self.nested(source) for other in named[name].copies_from)
        if any(self.within(other, source) for other in origins):
            return None  # it spans two register files, and the value may be in either
        common = [
            name
            for name in self.holding(type_name)
            if self.within(name, source) and self.within(name, wanted)
        ]
        if common:
            return max(
                common, key=lambda n: (len(self._sized(n, type_name)), -len(self.members(n)))
            )
        sized = self._sized(source, type_name)
        return source if sized and sized <= self.members(wanted) else None

    def _sized(self, name: str, type_name: str) -> set[str]:
        return {each.name for each in self._model.members_of(name) if each.bits == width(type_name)}

    def reaches(self, source: str, wanted: str, type_name: str) -> bool:
        return self.within(source, wanted) or bool(self.copy_targets(source, wanted, type_name))

    def concrete(self, name: str, type_name: str) -> list[str]:
        """The classes inside this one in which a new value can be made, unions last."""
        found = [inner for inner in self.nested(name) if inner in self.holding(type_name)]
        return sorted(found, key=lambda inner: len(self.nested(inner)) > 1) or [name]

    def _of_register(self, register: str, type_name: str) -> str | None:
        """The class of a value that is in one fixed register."""
        holders = self.holding(type_name)
        containing = (name for name in holders if register in self.members(name))
        return next(containing, holders[0] if holders else None)

    def _of_part(self, name: str, type_name: str) -> str | None:
        """The class of a part of a register in this class, in the same register file."""
        holders = self.holding(type_name)
        if whole := next(self._model.members_of(name), None):
            units = self.units(whole.name)
            for holder in sorted(holders, key=lambda holder: len(self.nested(holder)) > 1):
                if any(self.units(member) <= units for member in self.members(holder)):
                    return holder
        return holders[0] if holders else None
