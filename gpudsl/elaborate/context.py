"""What the stages of elaboration share: names, shared tables and source paths."""

from __future__ import annotations

import sys
from collections.abc import Hashable, Iterable
from pathlib import Path
from typing import Any, Generic, TypeVar

from gpudsl.diagnostics import Source
from gpudsl.elaborate.faults import Faults
from gpudsl.elaborate.naming import Names
from gpudsl.lang.features import Need, Without
from gpudsl.lang.target import Target
from gpudsl.model.instructions import Form, InstructionClass, Operand, Step
from gpudsl.model.patterns import Hook
from gpudsl.model.registers import Requires
from gpudsl.model.syntax import Constants, Syntax
from gpudsl.model.target import Model

_Row = TypeVar("_Row", bound=Hashable)


class Table(Generic[_Row]):
    """Stores equal rows once."""

    def __init__(self) -> None:
        self.rows: list[_Row] = []
        self._indexes: dict[_Row, int] = {}

    def index(self, row: _Row) -> int:
        index = self._indexes.setdefault(row, len(self.rows))
        if index == len(self.rows):
            self.rows.append(row)
        return index


class Context:
    """One run of elaboration."""

    def __init__(self, target: Target, root: Path) -> None:
        self.target = target
        self.faults = Faults()
        self.names = Names(target, self.faults)
        self.machine = Model(name=target.name)
        """The features, processors and registers, once they are made."""
        self.operand_lists: Table[tuple[Operand, ...]] = Table()
        self.constants: Table[Constants] = Table()
        self.syntaxes: Table[Syntax] = Table()
        self.forms: Table[Form] = Table()
        self.classes: Table[InstructionClass] = Table()
        self.hooks = {hook.name: hook for hook in target.hooks}
        self.memory: dict[object, Any] = {}
        """Results that many definitions share, under keys that start with what they are."""
        self._folders = [root, *sorted(map(Path, filter(None, sys.path)), key=str, reverse=True)]
        self._paths: dict[str, str] = {}

    def relative(self, source: Source) -> Source:
        """A place as the model holds it, which does not depend on where the files are."""
        if source.file not in self._paths:
            path = Path(source.file)
            folder = next((f for f in self._folders if path.is_relative_to(f)), path.parent)
            self._paths[source.file] = path.relative_to(folder).as_posix()
        return Source(self._paths[source.file], source.line)

    def chain(self, steps: tuple[Step, ...]) -> tuple[Step, ...]:
        key = ("chain", steps)
        if key not in self.memory:
            self.memory[key] = tuple(Step(s.name, self.relative(s.source)) for s in steps)
        found: tuple[Step, ...] = self.memory[key]
        return found

    def named(self, definitions: Iterable[object]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(map(self.names.name_of, definitions)))

    def requires(self, needs: Iterable[Need]) -> Requires:
        name = self.names.name_of
        found = ("!" + name(n.feature) if isinstance(n, Without) else name(n) for n in needs)
        return tuple(dict.fromkeys(found))

    def hook_names(self, hooks: Iterable[Hook]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.hooks.setdefault(hook.name, hook).name for hook in hooks))
