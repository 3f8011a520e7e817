"""Registers, their classes, and the features and processors that decide which exist."""

from __future__ import annotations

from collections.abc import Container
from typing import TypeAlias

from gpudsl.diagnostics import Source
from gpudsl.model.expr import Expr
from gpudsl.model.record import Record

Requires: TypeAlias = tuple[str, ...]
"""Feature names that must all hold; `!name` holds where the feature is off."""


def unmet(requires: Requires, features: Container[str]) -> list[str]:
    """The entries of `requires` that `features` does not satisfy."""
    return [need for need in requires if (need.lstrip("!") in features) == need.startswith("!")]


class Allowance(Record, frozen=True):
    """A rule that one definition breaks on purpose."""

    code: str
    reason: str


class Feature(Record, frozen=True):
    name: str
    description: str = ""
    implies: tuple[str, ...] = ()
    excludes: tuple[str, ...] = ()
    """Features that turning this one on turns off."""
    source: Source | None = None


class Processor(Record, frozen=True):
    name: str
    features: tuple[str, ...] = ()
    options: tuple[str, ...] = ()
    """Features that users may turn on or off."""
    description: str = ""
    elf_flags: int | None = None
    source: Source | None = None
    switches: tuple[str, ...] = ()
    """Features that a program may need on, or off, or neither. They change no instruction."""


class Code(Record, frozen=True):
    value: int
    requires: Requires = ()


class Register(Record, frozen=True):
    name: str
    asm: str
    bits: int = 0
    codes: tuple[Code, ...] = ()
    """The first that applies is its encoding. If it has some and none applies, it is absent."""
    parts: tuple[str, ...] = ()
    """Its direct sub-registers, low end first."""
    aliases: tuple[str, ...] = ()
    allowances: tuple[Allowance, ...] = ()
    source: Source | None = None

    def __hash__(self) -> int:
        """That of its text, as for the builders' registers, which equal it."""
        return hash(self.asm)


class RegisterClass(Record, frozen=True):
    name: str
    types: tuple[str, ...]
    members: tuple[str, ...] = ()
    includes: tuple[str, ...] = ()
    """Classes whose registers are in this one too, with those classes' codes."""
    prefix: str = "%"
    """What the number of a virtual register follows in print."""
    recode: Expr | None = None
    """A register's code in this class, from the field `code`, where it is not its own."""
    copies_from: tuple[str, ...] = ()
    """Other classes from which the selector may copy a value into this one."""
    description: str = ""
    allowances: tuple[Allowance, ...] = ()
    source: Source | None = None
