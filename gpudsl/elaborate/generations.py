"""Applies each generation's changes to what its parent has."""

from __future__ import annotations

import linecache
import re
from collections.abc import Mapping
from typing import Any

from gpudsl.diagnostics import Diagnostic, Source
from gpudsl.elaborate.faults import Faults, diagnose
from gpudsl.elaborate.naming import DefinitionNames
from gpudsl.lang.definitions import Definition
from gpudsl.lang.features import Capability, Feature, Mnemonics, TableEntry
from gpudsl.lang.generations import Changes, Generation, Listed
from gpudsl.lang.registers import Register

_CODE = "generation-table"


class Family:
    """A target's generations, each with all that it has. Parents come before their children."""

    def __init__(self, names: DefinitionNames, faults: Faults) -> None:
        self._names, self._faults = names, faults
        self.facts: dict[Generation, dict[object, Any]] = {}
        """Its features, capabilities, parameters and listings."""
        self.options: dict[Generation, tuple[Feature, ...]] = {}
        self.is_whole = True
        for entry, generation in names.of(Generation):
            try:
                self._resolve(generation)
            except Exception as problem:
                self.is_whole = False
                entry.report(problem, faults)
        self.listed = set[object]().union(*self.facts.values())

    def lists(self, definition: Definition) -> bool:
        """Whether any table names it, or a multiclass that has it."""
        return definition in self.listed or not self.listed.isdisjoint(definition._holders)

    def features_of(self, generation: Generation) -> list[Feature]:
        """Those that the tables show, and so no capabilities."""
        features = (key for key in self.facts[generation] if isinstance(key, Feature))
        return [feature for feature in features if not isinstance(feature, Capability)]

    def singling_out(self, inside: Mapping[Generation | None, bool]) -> list[dict[Feature, bool]]:
        """Which generations a processor must have and lack, for its own to be one of those inside.

        Any one of the answers will do. A generation that is not given goes with its parent.
        """
        found: list[dict[Feature, bool]] = []
        holding: dict[Generation | None, dict[Feature, bool] | None] = {None: None}
        if inside.get(None):  # processors of no generation
            found.append({})
            holding[None] = found[0]
        for generation in self.facts:
            choice = holding[generation.parent]
            if choice is None and inside.get(generation):
                choice = {generation: True}
                found.append(choice)
            elif choice is not None and not inside.get(generation, True):
                choice[generation] = False
                choice = None
            holding[generation] = choice
        return found

    def briefly(self, inside: Mapping[Generation | None, bool]) -> list[dict[Feature, bool]]:
        """As `singling_out`, but without naming the first generation, which all processors have."""
        roots = [generation for generation in self.facts if not generation.parent]
        return self.singling_out({**inside, None: all(inside[root] for root in roots)})

    def _resolve(self, generation: Generation) -> None:
        lineage = [generation]
        while lineage[-1].parent:
            lineage.append(lineage[-1].parent)
        for ancestor in reversed(lineage):
            if ancestor not in self.facts:
                self._apply(ancestor)

    def _apply(self, generation: Generation) -> None:
        parent = generation.parent
        facts = dict(self.facts[parent]) if parent else {}
        table = _Table(self._names, self._faults, generation, facts)
        # Each kind of change is applied for all parts at once, so that their order does not matter.
        for step in (table.lose, table.gain, table.remove, table.renumber, table.add, table.rename):
            for changes in (generation, *generation.changes):
                step(changes)
        inherited = self.options[parent] if parent else ()
        own = generation.options
        self.facts[generation] = facts
        self.options[generation] = inherited if own is None else tuple(own)


class _Table:
    """One generation's table while its changes are applied to its parent's."""

    def __init__(
        self,
        names: DefinitionNames,
        faults: Faults,
        generation: Generation,
        rows: dict[object, Any],
    ) -> None:
        self._names, self._faults, self._rows = names, faults, rows
        self._generation = names.name_of(generation)
        self._numbered: set[Listed] = set()

    def lose(self, changes: Changes) -> None:
        for feature in changes.loses:
            if self._rows.pop(feature, None) is None:
                self._refuse(changes, feature, "loses", "which its parent does not have")

    def gain(self, changes: Changes) -> None:
        for feature in changes.gains:
            self._names.entry_of(feature)
            self._rows[feature] = True
        self._rows.update((setting.parameter, setting) for setting in changes.sets)

    def remove(self, changes: Changes) -> None:
        for key in changes.removed:
            if row := self._present(changes, key, "removes"):
                self._number(changes, key, row, None)

    def renumber(self, changes: Changes) -> None:
        for key, opcode in changes.renumbered.items():
            # After a fault it is numbered all the same, so that no second fault follows.
            if row := self._present(changes, key, "renumbers") or self._row(changes, key):
                self._number(changes, key, row, opcode)

    def add(self, changes: Changes) -> None:
        for key, opcode in changes.added.items():
            if not (row := self._row(changes, key)):
                continue
            if row.opcode is None or (key not in self._rows and key._holders):
                self._number(changes, key, row, opcode)
            else:
                hint = "a new number goes under `renumbered`"
                self._refuse(changes, key, "adds", "which it has already", hint)

    def rename(self, changes: Changes) -> None:
        for key, mnemonic in changes.renamed.items():
            if row := self._present(changes, key, "renames"):
                old = (row.mnemonic, *row.aliases) if changes.keeps_old_names else ()
                self._set(key, TableEntry(row.opcode, mnemonic, _but(old, mnemonic)))
        for key, aliases in changes.aliases.items():
            if row := self._present(changes, key, "gives aliases to"):
                self._set(key, row._replace(aliases=_but(tuple(aliases), row.mnemonic)))

    def _refuse(
        self, changes: Changes, key: Definition, verb: str, cause: str, hint: str = ""
    ) -> None:
        name = self._names.name_of(key)
        message = f"{self._generation} {verb} {name}, {cause}"
        self._faults.add(Diagnostic(_CODE, message, _place(changes, name), hint))

    def _number(self, changes: Changes, key: Listed, row: TableEntry, opcode: int | None) -> None:
        if key in self._numbered:
            self._refuse(changes, key, "lists", "which its table has twice")
        self._numbered.add(key)
        if opcode != row.opcode or key not in self._rows:
            self._set(key, TableEntry(opcode, row.mnemonic, row.aliases))

    def _set(self, key: Listed, row: TableEntry) -> None:
        self._rows[key] = row
        names = Mnemonics(row.opcode is not None, row.mnemonic, row.aliases)
        if self._rows.get((key, Mnemonics)) != names:  # facts are compared by identity
            self._rows[key, Mnemonics] = names

    def _row(self, changes: Changes, key: Listed) -> TableEntry | None:
        """What holds of it so far. None after a fault."""
        try:
            name = self._names.name_of(key)
        except Exception as problem:
            for diagnostic in diagnose(problem, changes._table_site.line()):
                self._faults.add(diagnostic)
            return None
        rows = (self._rows.get(holder) for holder in (key, *key._holders))
        code = key.code if isinstance(key, Register) and isinstance(key.code, int) else None
        return next(filter(None, rows), TableEntry(code, name.lower()))

    def _present(self, changes: Changes, key: Listed, verb: str) -> TableEntry | None:
        row = self._row(changes, key)
        if row and row.opcode is None:
            hint = "what is new goes under `added`"
            self._refuse(changes, key, verb, "which it does not have", hint)
            return None
        return row


def _but(mnemonics: tuple[str, ...], printed: str) -> tuple[str, ...]:
    return tuple(mnemonic for mnemonic in mnemonics if mnemonic != printed)


def _place(changes: Changes, name: str) -> Source:
    """Where a table names a definition, or else where the table starts."""
    start = changes._table_site.line()
    word = re.compile(rf"\b{re.escape(name)}\b")
    for number, line in enumerate(linecache.getlines(start.file)[start.line - 1 :], start.line):
        if found := word.search(line):
            return Source(start.file, number, found.start() + 1, len(name))
    return start
