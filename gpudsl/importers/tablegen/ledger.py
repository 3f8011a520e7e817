"""The account of what did not come across whole: C++ hooks, and what was left out."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Container
from typing import Literal, NamedTuple

from gpudsl.diagnostics import Source
from gpudsl.importers.tablegen.records import TdRecord
from gpudsl.model.patterns import Hook

HookKind = Literal["predicate", "complex_pattern", "transform", "printer", "encoder", "other"]


class Inexpressible(Exception):
    """The model has no way to say this. The message is the reason, with no name in it."""


class Omission(NamedTuple):
    """Something in the dump that is not in the model."""

    kind: str
    name: str
    reason: str
    source: Source | None = None
    text: str = ""


def unique(name: str, taken: Container[str]) -> str:
    """`name`, or the first of `name_2`, `name_3`, ... that is free."""
    found, count = name, 1
    while found in taken:
        count += 1
        found = f"{name}_{count}"
    return found


class Ledger:
    def __init__(self) -> None:
        self.hooks: dict[str, Hook] = {}
        self.omissions: list[Omission] = []
        self._named: dict[tuple[str, HookKind], str] = {}

    def hook(self, kind: HookKind, record: TdRecord, code: str) -> str:
        """The name of the hook for the C++ in a record."""
        # Each use of a class such as hasSM<80> is a record of its own, with the same text.
        key = code if record.anonymous else record.name, kind
        if key not in self._named:
            name = record.name
            if record.anonymous and record.superclasses:
                numbers = re.findall(r"\b\d+\b", code) if "Predicate" in record.superclasses else []
                name = "_".join([record.superclasses[-1], *numbers[-1:]])
            self._add(key, name, textwrap.dedent(code).strip(), record.source)
        return self._named[key]

    def method(self, kind: HookKind, name: str, user: TdRecord) -> str:
        """The name of the hook for a C++ method, of which a dump has only the name."""
        if (name, kind) not in self._named:
            self._add((name, kind), re.sub(r"\W+", "_", name).strip("_"), name, user.source)
        return self._named[name, kind]

    def _add(self, key: tuple[str, HookKind], name: str, text: str, source: Source | None) -> None:
        name = self._named[key] = unique(name, self.hooks)
        self.hooks[name] = Hook(name, key[1], text, source)

    def omit(self, kind: str, record: TdRecord, reason: str, text: str = "") -> None:
        self.omissions.append(Omission(kind, record.name, reason, record.source, text))
