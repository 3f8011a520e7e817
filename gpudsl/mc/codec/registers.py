"""The registers that an operand takes on one processor, by name, by code and by their parts."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property

from gpudsl.model.registers import Register
from gpudsl.model.target import Model


class RegisterTable:
    def __init__(self, model: Model, name: str, entries: Iterable[tuple[Register, int]]) -> None:
        self.model = model
        self.name = name
        self.entries = list(entries)

    @property
    def members(self) -> Iterable[Register]:
        """Those of the class on any processor."""
        return self.model.members_of(self.name) if self.name in self.model.class_named else ()

    @cached_property
    def spelt(self) -> Mapping[str, tuple[Register, int]]:
        """Each register and its code, by its assembly name and its aliases."""
        found = {alias: entry for entry in reversed(self.entries) for alias in entry[0].aliases}
        found.update((entry[0].asm, entry) for entry in reversed(self.entries))
        return found

    @cached_property
    def code_of(self) -> Mapping[str, int]:
        """By the name of the register's definition."""
        return {register.name: code for register, code in reversed(self.entries)}

    @cached_property
    def at(self) -> Mapping[int, Register]:
        return {code: register for register, code in reversed(self.entries)}

    @cached_property
    def sized(self) -> Mapping[tuple[int, int], Register]:
        """By code and width."""
        return {(code, register.bits): register for register, code in reversed(self.entries)}

    @cached_property
    def lengths(self) -> list[int]:
        """The lengths of the spellings, longest first."""
        return sorted(set(map(len, self.spelt)), reverse=True)

    @cached_property
    def initials(self) -> frozenset[str]:
        """The characters with which a register, or a list of its parts, can start."""
        return frozenset(name[:1] for name in self.spelt) | {"["}

    @cached_property
    def characters(self) -> frozenset[str]:
        """All that occur in the spellings."""
        return frozenset("".join(self.spelt))

    @cached_property
    def _by_leaves(self) -> Mapping[tuple[str, ...], tuple[Register, int]]:
        return {self._leaves([entry[0].name]): entry for entry in reversed(self.entries)}

    def _leaves(self, names: Iterable[str]) -> tuple[str, ...]:
        found: list[str] = []
        for name in names:
            parts = self.model.register_named[name].parts
            found += self._leaves(parts) if parts else [name]
        return tuple(found)

    def made_of(self, parts: Iterable[Register]) -> tuple[Register, int] | None:
        """The register that covers exactly these, in this order."""
        return self._by_leaves.get(self._leaves(part.name for part in parts))

    @cached_property
    def description(self) -> str:
        """What to say was expected: its numbered files, and a few of the rest."""
        files: dict[tuple[str, int], list[str]] = defaultdict(list)
        for register, _ in self.entries:
            files[re.sub(r"\d+", "0", register.asm), register.bits].append(register.asm)
        if len(self.entries) <= 2:
            return " or ".join(f"`{register.asm}`" for register, _ in self.entries) or "nothing"
        runs = sorted(files.values(), key=len, reverse=True)
        shown = [f"{run[0]} to {run[-1]}" if len(run) > 1 else run[0] for run in runs[:3]]
        return f"a register of {self.name} ({', '.join(shown + ['...'] * (len(runs) > 3))})"
