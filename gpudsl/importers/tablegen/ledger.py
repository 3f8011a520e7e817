"""The account of what did not come across whole: C++ hooks, and what was left out."""

from __future__ import annotations

import re
import textwrap
from collections import Counter
from collections.abc import Container
from typing import Literal, NamedTuple

from msgspec.structs import replace

from gpudsl.diagnostics import Source
from gpudsl.importers.tablegen.records import TdRecord
from gpudsl.model.patterns import Hook

HookKind = Literal["predicate", "complex_pattern", "transform", "printer", "encoder", "other"]


class Inexpressible(Exception):
    """The model has no way to say this. The message is the reason, with no name in it."""


class Refused(Inexpressible):
    """Nor would llvm-tblgen take it."""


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
        self._wanted = Counter[str]()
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
        # Thousands may want one name, so the search for a free one goes on where it stopped.
        self._wanted[name] += 1
        wanted = name + f"_{self._wanted[name]}" * (self._wanted[name] > 1)
        name = self._named[key] = unique(wanted, self.hooks)
        self.hooks[name] = Hook(name, key[1], text, source)

    def fault(self, record: TdRecord, message: str, kind: HookKind = "other") -> str:
        """The name of a hook that stands for a mistake in a record, until its user mends it."""
        owner = record.superclasses[-1] if record.anonymous and record.superclasses else record.name
        if (key := (f"{record.name}: {message}", kind)) not in self._named:
            self._add(key, re.sub(r"\W+", "_", f"{owner}_fault"), "", record.source)
            hook = self.hooks[self._named[key]]
            self.hooks[hook.name] = replace(hook, fault=f"in {owner}, {message}")
        return self._named[key]

    def leave_out(self, kind: str, record: TdRecord, reason: Inexpressible, text: str = "") -> None:
        self.omit(kind, record, str(reason), text)
        if isinstance(reason, Refused):
            self.fault(record, str(reason))

    def omit(self, kind: str, record: TdRecord, reason: str, text: str = "") -> None:
        self.omissions.append(Omission(kind, record.name, reason, record.source, text))
