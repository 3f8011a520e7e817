"""Finding a target's definitions, and the name of each."""

from __future__ import annotations

import enum
import itertools
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from msgspec.structs import replace

from gpudsl.diagnostics import Diagnostic, Note, Source, error
from gpudsl.elaborate.faults import Faults, diagnose, faulty_argument
from gpudsl.elaborate.vanishing import vanishing
from gpudsl.lang.definitions import Definition
from gpudsl.lang.instructions import Instruction
from gpudsl.lang.multiclass import Multiclass, definitions_in, member, members_of
from gpudsl.lang.nodes import is_target_node
from gpudsl.lang.patterns import Pattern
from gpudsl.lang.registers import Register, RegisterClass
from gpudsl.lang.relations import Link
from gpudsl.lang.settings import let, merged
from gpudsl.lang.sites import function_source
from gpudsl.lang.target import Target
from gpudsl.model.instructions import Step

MAX_NESTING = 32
"""Of multiclasses and containers together."""

_Kind = TypeVar("_Kind", bound=Definition)
_TEMPLATED = (Instruction, Multiclass)


@dataclass(frozen=True, slots=True)
class Enclosure:
    """The multiclass instances around a definition."""

    source: Source | None = None
    chain: tuple[Step, ...] = ()
    settings: Mapping[str, Any] | None = None
    owner: Multiclass | None = None
    depth: int = 0


@dataclass(slots=True, eq=False)
class Entry:
    """A definition with its name and place."""

    name: str
    definition: Any
    source: Source
    scope: Enclosure

    def report(self, problem: BaseException, faults: Faults) -> None:
        """Record a fault of this definition, with the way to it."""
        outermost = (self.definition, *getattr(self.definition, "_holders", ()))[-1]
        is_here = isinstance(outermost, Definition) and outermost._site.line() == self.source
        place = faulty_argument(problem, outermost) if is_here else None
        for diagnostic in diagnose(problem, place or self.source):
            notes = [Note(f"in {step.name}", step.source) for step in reversed(self.scope.chain)]
            notes.append(Note(f"in {self.name}, defined", self.source))
            faults.add(replace(diagnostic, notes=(*diagnostic.notes, *notes)))


def _key_text(key: object) -> str:
    if isinstance(key, tuple):
        return "_".join(filter(None, map(_key_text, key)))
    if isinstance(key, enum.Enum):
        return key.name
    return key.__name__ if isinstance(key, type) else str(key)


class DefinitionNames:
    """Every definition of a target, in the order of definition."""

    def __init__(self, target: Target, faults: Faults) -> None:
        self.entries: list[Entry] = []
        self.nodes: dict[type, None] = {}
        self._faults = faults
        self._places: dict[type, list[int]] = {}
        """Where the definitions of each class are among the entries."""
        self._by_identity: dict[int, Entry] = {}
        self._by_name: dict[tuple[type, str], Entry] = {}
        self._steps: dict[object, Step] = {}
        self._walked: dict[int, object] = {}
        self._arguments: list[tuple[Entry, str, Definition]] = []
        self._multiclasses: dict[type, None] = {}
        private: set[int] = set()
        for module in target.modules:
            for name, value in list(vars(module).items()):
                if not name.startswith("_"):
                    self._visit(value, name, Enclosure())
                elif not name.startswith("__"):
                    private.update(map(id, definitions_in(value)))
        for owner, field, definition in self._arguments:  # grows as they are visited
            self._visit(definition, f"{owner.name}_{field}", Enclosure())
        held = private | self._by_identity.keys()
        for fault in vanishing(target, held, self._multiclasses):
            faults.add(fault)

    def of(self, kind: type[_Kind]) -> list[tuple[Entry, _Kind]]:
        places = (found for cls, found in self._places.items() if issubclass(cls, kind))
        entries = map(self.entries.__getitem__, sorted(itertools.chain(*places)))
        return [(entry, entry.definition) for entry in entries]

    def entry_of(self, definition: object) -> Entry:
        if entry := self._by_identity.get(id(definition)):
            return entry
        if not isinstance(definition, Definition):
            raise error("type-mismatch", f"a definition is needed here, not {definition!r}")
        message = f"this {type(definition).__name__} is used, but is no part of the target"
        hint = "hold it in a variable of a module that the Target lists"
        raise error("never-bound", message, definition._site.line(), hint)

    def name_of(self, definition: object) -> str:
        return self.entry_of(definition).name

    def _visit(self, value: object, name: str, scope: Enclosure, direct: bool = True) -> None:
        if isinstance(value, Definition):
            if id(value) not in self._by_identity and not isinstance(value, let):
                self._define(value, name, scope, direct)
        elif is_target_node(value) and isinstance(value, type):
            self.nodes[value] = None
        elif isinstance(value, dict | list | tuple) and id(value) not in self._walked:
            self._walked[id(value)] = value
            joiner = scope.owner.separator if scope.owner else "_"
            for key, item in value.items() if isinstance(value, dict) else enumerate(value):
                if not isinstance(item, Definition | type | dict | list | tuple):
                    continue
                whole = isinstance(key, str) and scope.owner is None
                text = _key_text(key)
                inner = text if whole else joiner.join(filter(None, (name, text)))
                self._visit(item, inner, scope, whole)

    def _define(self, definition: Definition, name: str, scope: Enclosure, direct: bool) -> None:
        if isinstance(definition, Register):
            for piece in definition.parts:
                self._visit(piece, "", scope, direct=False)
            name = name if direct else self._register_name(definition.asm)
        if not isinstance(definition, _TEMPLATED):
            name = getattr(definition, "name", "") or name
        entry = Entry(name, definition, scope.source or definition._site.line(), scope)
        if isinstance(definition, Pattern) and scope.owner is None:
            entry.source = function_source(definition.rule)
        self._by_identity[id(definition)] = entry
        vars(definition)["_name"] = name
        if scope.owner:
            vars(definition)["_holders"] = (scope.owner, *scope.owner._holders)
        if isinstance(definition, Multiclass):
            self._expand(entry, definition)
        else:
            self._enter(entry)
        if isinstance(definition, RegisterClass):
            for register in definition.members:
                if isinstance(register, Register):
                    self._visit(register, "", scope, direct=False)
        elif isinstance(definition, _TEMPLATED):
            for field, argument in vars(definition).items():
                if argument is not None and isinstance(argument, _TEMPLATED):
                    self._arguments.append((entry, field, argument))

    def _register_name(self, asm: str) -> str:
        stem = name = re.sub(r"\W+", "_", asm).strip("_").upper() or "R"
        count = 1
        while (Register, name) in self._by_name:
            count += 1
            name = f"{stem}_{count}"
        return name

    def _enter(self, entry: Entry) -> None:
        kind = Instruction if isinstance(entry.definition, Instruction) else type(entry.definition)
        first = self._by_name.setdefault((kind, entry.name), entry)
        if first is entry or kind is Link:
            self._places.setdefault(type(entry.definition), []).append(len(self.entries))
            self.entries.append(entry)
        else:
            message = f"two definitions are called {entry.name}"
            note = Note("the first is", first.source)
            self._faults.add(Diagnostic("name-twice", message, entry.source, notes=(note,)))

    def _expand(self, entry: Entry, instance: Multiclass) -> None:
        cls: type = type(instance)
        outer = entry.scope
        if outer.depth >= MAX_NESTING:
            message = f"multiclasses nest more than {MAX_NESTING} deep"
            raise error("limit", message, entry.source)
        self._multiclasses[cls] = None
        settings = merged(outer.settings or {}, instance._lets)
        for label, item in members_of(cls).items():
            function = item.build if isinstance(item, member) else item.rule
            if (cls, label) not in self._steps:
                self._steps[cls, label] = Step(f"{cls.__name__}.{label}", function_source(function))
            chain = (*outer.chain, self._steps[cls, label])
            scope = Enclosure(entry.source, chain, settings, instance, outer.depth + 1)
            word = (isinstance(item, member) and item.name) or label.removesuffix("_")
            suffix = "" if label == "itself" else instance.separator + word
            inner = Entry(entry.name + suffix, item, entry.source, scope)
            if isinstance(item, Pattern):
                self._enter(inner)
                continue
            try:
                built = item.__get__(instance, cls)
            except Exception as problem:
                inner.report(problem, self._faults)
            else:
                self._visit(built, inner.name, scope)
