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
    """The rule's error code."""
    reason: str
    """Why it is broken."""


class Feature(Record, frozen=True):
    """Something that a processor has or lacks."""

    name: str
    """What `requires` and `--features` call it."""
    description: str = ""
    """What it is, for people."""
    implies: tuple[str, ...] = ()
    """The features that come with it."""
    excludes: tuple[str, ...] = ()
    """Features that turning this one on turns off."""
    source: Source | None = None
    """Where it is defined."""


class Processor(Record, frozen=True):
    """A chip, as a set of features."""

    name: str
    """What `--cpu` calls it."""
    features: tuple[str, ...] = ()
    """The features that it comes with, but for those that these imply."""
    options: tuple[str, ...] = ()
    """Features that users may turn on or off."""
    description: str = ""
    """What it is, for people."""
    elf_flags: int | None = None
    """What the `e_flags` of its objects hold."""
    source: Source | None = None
    """Where it is defined."""
    switches: tuple[str, ...] = ()
    """Features that a program may need on, or off, or neither. They change no instruction."""


class Code(Record, frozen=True):
    """A number that applies where a processor has some features."""

    value: int
    """The number."""
    requires: Requires = ()
    """The features that it needs. `!name` asks for a feature's absence."""


class Register(Record, frozen=True):
    """A physical register, or a tuple of them."""

    name: str
    """The name of its definition."""
    asm: str
    """How it is written in assembly."""
    bits: int = 0
    """Its width, or 0 if that is not stated."""
    codes: tuple[Code, ...] = ()
    """The first that applies is its encoding. If it has some and none applies, it is absent."""
    parts: tuple[str, ...] = ()
    """Its direct sub-registers, low end first."""
    aliases: tuple[str, ...] = ()
    """Other ways to write it."""
    allowances: tuple[Allowance, ...] = ()
    """The rules that it breaks on purpose."""
    source: Source | None = None
    """Where it is defined."""

    def __hash__(self) -> int:
        """That of its text, as for the builders' registers, which equal it."""
        return hash(self.asm)


class RegisterClass(Record, frozen=True):
    """The registers that an operand may name. With none, its registers are virtual."""

    name: str
    """The name of its definition."""
    types: tuple[str, ...]
    """The value types that its registers hold."""
    members: tuple[str, ...] = ()
    """The names of its own registers."""
    includes: tuple[str, ...] = ()
    """Classes whose registers are in this one too, with those classes' codes."""
    prefix: str = "%"
    """What the number of a virtual register follows in print."""
    recode: Expr | None = None
    """A register's code in this class, from the field `code`, where it is not its own."""
    copies_from: tuple[str, ...] = ()
    """Other classes from which the selector may copy a value into this one."""
    description: str = ""
    """What it is, for people."""
    allowances: tuple[Allowance, ...] = ()
    """The rules that it breaks on purpose."""
    source: Source | None = None
    """Where it is defined."""
