"""Sets of registers as integers, with a bit for each register that has no parts."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cached_property, reduce
from operator import or_

from gpudsl.model.registers import Register
from gpudsl.model.target import Model

ALWAYS = 1
"""The bit of no register. Every instruction touches it."""

_NUMBERED = re.compile(r"([A-Za-z_]+)\[?(\d+)\]?")


class RegisterMasks:
    def __init__(self, model: Model) -> None:
        self._model = model
        self._masks = dict.fromkeys(model.pipeline.untracked if model.pipeline else (), 0)
        self._classes: dict[str, int] = {}
        self._next = 2

    def of(self, name: str) -> int:
        """A table cut down to one processor lacks some registers that its rules name."""
        if (mask := self._masks.get(name)) is None:
            register = self._model.register_named.get(name)
            if register and register.parts:
                mask = self.of_all(register.parts)
            else:
                mask, self._next = self._next, self._next << 1
            self._masks[name] = mask
        return mask

    def of_all(self, names: Iterable[str]) -> int:
        return reduce(or_, map(self.of, names), 0)

    def of_registers(self, registers: Iterable[object]) -> int:
        return self.of_all(each.name for each in registers if isinstance(each, Register))

    def of_class(self, name: str) -> int:
        if name not in self._classes:
            self._classes[name] = self.of_registers(self._model.members_of(name))
        return self._classes[name]

    def members(self, class_name: str) -> list[int]:
        return [self.of(register.name) for register in self._model.members_of(class_name)]

    @cached_property
    def numbered(self) -> dict[str, dict[int, int]]:
        """For each prefix, the registers that are written as it and a number."""
        found: dict[str, dict[int, int]] = {}
        for register in self._model.registers:
            if ":" not in register.asm and (match := _NUMBERED.fullmatch(register.asm)):
                found.setdefault(match[1], {})[int(match[2])] = self.of(register.name)
        return found
