"""The bytes that a file has produced so far, section by section."""

from __future__ import annotations

from gpudsl.mc.syntax.symbols import Fault

TEXT = ".text"


class Section:
    def __init__(self, name: str) -> None:
        self.name = name
        self.data = bytearray()
        self.ends: list[int] = []
        """The offset of the end of each instruction and run of data."""


class Sections:
    def __init__(self) -> None:
        self.current = self._previous = Section(TEXT)
        self.named = {TEXT: self.current}
        self._stack: list[tuple[Section, Section]] = []

    def enter(self, name: str, push: bool = False) -> None:
        if push:
            self._stack.append((self.current, self._previous))
        if name not in self.named:
            self.named[name] = Section(name)
        self.current, self._previous = self.named[name], self.current

    def pop(self) -> None:
        if not self._stack:
            raise Fault("asm-directive", "`.popsection` has no `.pushsection`")
        self.current, self._previous = self._stack.pop()

    def swap(self) -> None:
        self.current, self._previous = self._previous, self.current
