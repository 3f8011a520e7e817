"""What the stages of elaboration share: names, shared tables and source paths."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

from gpudsl.diagnostics import Error, Source, error
from gpudsl.elaborate.configurations import Configurations
from gpudsl.elaborate.faults import Faults
from gpudsl.elaborate.generations import Family
from gpudsl.elaborate.naming import DefinitionNames, Entry
from gpudsl.lang.aliases import Alias
from gpudsl.lang.features import Capability, Feature, Features, Need, Without
from gpudsl.lang.generations import Generation
from gpudsl.lang.target import Target
from gpudsl.lang.templates import is_compound
from gpudsl.model.instructions import Form, InstructionClass, Operand, Step
from gpudsl.model.patterns import Hook
from gpudsl.model.record import DistinctRows
from gpudsl.model.registers import Requires
from gpudsl.model.syntax import Constants, Syntax
from gpudsl.model.target import Model


class Context:
    """One run of elaboration."""

    def __init__(self, target: Target, root: Path) -> None:
        self.target = target
        self.cpu: str | None = None
        """The one processor that is elaborated, if not all are."""
        self.faults = Faults()
        self.names = DefinitionNames(target, self.faults)
        self.family = Family(self.names, self.faults)
        self.machine = Model(name=target.name)
        """The features, processors and registers, once they are made."""
        self.operand_lists: DistinctRows[tuple[Operand, ...]] = DistinctRows()
        self.constants: DistinctRows[Constants] = DistinctRows()
        self.syntaxes: DistinctRows[Syntax] = DistinctRows()
        self.forms: DistinctRows[Form] = DistinctRows()
        self.classes: DistinctRows[InstructionClass] = DistinctRows()
        self.hooks = {hook.name: hook for hook in target.hooks}
        self.memory: dict[object, Any] = {}
        """Results that many definitions share, under keys that start with what they are."""
        self._folders = [root, *sorted(map(Path, filter(None, sys.path)), key=str, reverse=True)]
        self._paths: dict[str, str] = {}

    @cached_property
    def configurations(self) -> Configurations:
        """For use once `machine` is made."""
        return Configurations(self.machine, self.names, self.family, self.cpu)

    def codes_of(self, class_name: str) -> set[int]:
        """The codes that a class's registers have, on any processor."""
        if (key := ("codes", class_name)) not in self.memory:
            found = (self.machine.codes_of(class_name, have) for have in self._register_features)
            self.memory[key] = {code for codes in found for _, code in codes}
        codes: set[int] = self.memory[key]
        return codes

    @cached_property
    def _register_features(self) -> set[frozenset[str]]:
        """The configurations, without the features that make no difference to any register."""
        asked = frozenset(self._asked_by_registers)
        return {features & asked for _, features in self.machine.configurations}

    @cached_property
    def _asked_by_registers(self) -> list[str]:
        needs = {code.requires for register in self.machine.registers for code in register.codes}
        return sorted({need.lstrip("!") for requires in needs for need in requires})

    def features_of_registers(self, cpu: Features) -> frozenset[str]:
        """Those of a processor's features that make a difference to any register."""
        meets = self.configurations.meets
        return frozenset(name for name in self._asked_by_registers if meets(cpu, (name,)))

    @cached_property
    def aliases(self) -> Mapping[object, list[Entry]]:
        """Those of each instruction."""
        found: dict[object, list[Entry]] = {}
        for entry, alias in self.names.of(Alias):
            try:
                self.names.entry_of(alias.instruction)
            except Error as problem:
                entry.report(problem, self.faults)
            found.setdefault(alias.instruction, []).append(entry)
        return found

    def common_of(self, cls: type) -> type | None:
        """The operand that the instructions of a class have without naming it."""
        own = getattr(cls, "common", self.target.common) if self.target.common else None
        return own if own is None or is_compound(own) else self.target.common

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
        """Needs as the model holds them, with generations in place of capabilities."""
        if not (needs := list(needs)):
            return ()
        found = self.alternatives(needs)
        if len(found) != 1:
            cause = "are not one line of descent" if found else "do not exist"
            message = f"the generations that have the capabilities under `requires` {cause}"
            hint = "make it a Feature, or leave it out of the generations' tables"
            raise error("generation-table", message, hint=hint)
        # Each need shows, where it can be said by itself, even if another implies it.
        apart = [self.alternatives([need]) for need in needs] if len(needs) > 1 else [found]
        if all(len(each) == 1 for each in apart):
            return tuple(dict.fromkeys(name for (each,) in apart for name in each))
        return found[0]

    def alternatives(self, needs: Iterable[Need]) -> list[Requires]:
        """Lists of features, of which a processor that meets these needs has one."""
        pairs = [(n.feature, False) if isinstance(n, Without) else (n, True) for n in needs]
        plain = [pair for pair in pairs if not isinstance(pair[0], Capability)]
        if len(plain) == len(pairs):
            return [self.spelled(plain)]
        asked = [pair for pair in pairs if isinstance(pair[0], Capability)]
        if (key := ("generations with", *asked)) not in self.memory:
            inside: dict[Generation | None, bool] = {
                generation: all((capability in facts) is has for capability, has in asked)
                for generation, facts in self.family.facts.items()
            }
            self.memory[key] = self.family.briefly(inside)
        return [self.spelled([*plain, *choice.items()]) for choice in self.memory[key]]

    def spelled(self, choices: Iterable[tuple[Feature, bool]]) -> Requires:
        name = self.names.name_of
        return tuple(dict.fromkeys("!" * (not has) + name(feature) for feature, has in choices))

    def hook_names(self, hooks: Iterable[Hook]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.hooks.setdefault(hook.name, hook).name for hook in hooks))
