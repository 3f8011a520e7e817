"""From the steps that are needed to machine instructions: names, ties and fixed registers."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

from gpudsl.isel.classes import Classes
from gpudsl.isel.values import HeldRegister, PendingInstruction, Placed
from gpudsl.model.instructions import Operand
from gpudsl.model.machine import COPY, MachineInstruction, MachineOperand, Virtual
from gpudsl.model.record import Record
from gpudsl.model.target import Model
from gpudsl.model.trees import Physical


class Selection(Record, frozen=True):
    """The code for a DAG, on virtual registers."""

    instructions: tuple[MachineInstruction, ...]
    results: tuple[Virtual | Physical, ...]
    """Where the roots' values end up. A vector that no class holds has one for each lane."""
    inputs: tuple[Virtual, ...]

    def __repr__(self) -> str:
        names = [item.instruction for item in self.instructions[:20]]
        more = len(self.instructions) - len(names)
        return f"<Selection: {', '.join(names) or 'no code'}{f' and {more} more' if more else ''}>"


class VirtualNames:
    """Numbers virtual registers from 1, apart for each prefix. Several DAGs may share one."""

    def __init__(self, model: Model, taken: Iterable[str] = ()) -> None:
        self._model, self._taken = model, set(taken)
        self.counts: Counter[str] = Counter()
        """The highest number given out for each prefix."""

    def new(self, type_name: str, group: str) -> Virtual:
        prefix = self._model.class_named[group].prefix
        while True:
            self.counts[prefix] += 1
            if (name := f"{prefix}{self.counts[prefix]}") not in self._taken:
                return Virtual(name, type_name, group)


class Scheduler:
    """A value stays in its fixed register until that is overwritten, and is saved only then."""

    def __init__(self, model: Model, classes: Classes, names: VirtualNames) -> None:
        self._model, self._classes, self._names = model, classes, names
        self._code: list[list[MachineInstruction]] = []
        self._holders: dict[str, HeldRegister] = {}
        self._written_at: dict[HeldRegister, int] = {}
        self._readers: Counter[HeldRegister] = Counter()

    def run(
        self, steps: Sequence[PendingInstruction], outputs: Sequence[HeldRegister], virtual: bool
    ) -> tuple[tuple[MachineInstruction, ...], tuple[Virtual | Physical, ...]]:
        steps = [step for step in steps if not (step.narrows and self._constrain(step))]
        self._readers.update(reg.home for reg in outputs)
        self._readers.update(
            a.home for step in steps for a in step.args if isinstance(a, HeldRegister)
        )
        for step in steps:
            self._emit(step)
        results = tuple(self._virtual(reg) if virtual else self._read(reg) for reg in outputs)
        return tuple(instruction for part in self._code for instruction in part), results

    def _constrain(self, copy: PendingInstruction) -> bool:
        """Put the source of a narrowing copy in the narrower class, if it is ours to place."""
        (result,), (source,) = copy.results, copy.args
        assert isinstance(source, HeldRegister)
        home, within = source.home, self._classes.within
        if not within(home.group, result.group):
            if home.step is None or home.fixed or not within(result.group, home.group):
                return False
            home.group = result.group
        result.merge_into(home)
        return True

    def _emit(self, step: PendingInstruction) -> None:
        operands: Sequence[Operand | None] = step.operands[len(step.results) :]
        pairs = list(zip(step.args, operands or [None] * len(step.args), strict=True))
        for value, operand in pairs:
            if operand and operand.register and isinstance(value, HeldRegister):
                self._load(operand.register, value)
        args = [self._argument(step, value, operand) for value, operand in pairs]
        if step.operands:
            for register in self._model.instruction_named[step.instruction].defs:
                self._clobber(register)
        results: list[MachineOperand] = []
        for reg in step.results:
            if reg.fixed:
                self._clobber(reg.fixed)
                self._holders[reg.fixed] = reg
                self._written_at[reg] = len(self._code)
                results.append(Physical(reg.fixed, reg.type))
            else:
                results.append(self._virtual(reg))
        self._code.append([MachineInstruction(step.instruction, (*results, *args), step.pattern)])

    def _argument(
        self, step: PendingInstruction, value: Placed, operand: Operand | None
    ) -> MachineOperand:
        if operand and operand.tied_to and not operand.register:
            names = [result.name for result in step.operands]
            return self._tie(step.results[names.index(operand.tied_to)], value)
        if not isinstance(value, HeldRegister):
            return value
        if operand and operand.register:
            return Physical(operand.register, value.type)
        group = operand and operand.register_class
        if value.fixed and group and value.fixed not in self._classes.members(group):
            return self._virtual(value)
        return self._read(value)

    def _tie(self, result: HeldRegister, value: Placed) -> MachineOperand:
        """The result takes over a temporary that nothing else reads, and otherwise a copy."""
        if isinstance(value, HeldRegister):
            home = value.home
            spent = home.step is not None and not home.fixed and self._readers[home] == 1
            if spent and not result.fixed and home.group == result.group:
                result.name = home.name
                return self._virtual(value)
        source = self._read(value) if isinstance(value, HeldRegister) else value
        target: MachineOperand
        if result.fixed:
            self._clobber(result.fixed)
            target = Physical(result.fixed, result.type)
        else:
            target = self._virtual(result)
        self._code.append([MachineInstruction(COPY, (target, source))])
        return target

    def _load(self, register: str, value: HeldRegister) -> None:
        if self._holders.get(register) is not value.home:
            copy = MachineInstruction(COPY, (Physical(register, value.type), self._read(value)))
            self._code.append([copy])
            self._clobber(register)
            self._holders[register] = value.home

    def _clobber(self, register: str) -> None:
        units = self._classes.units
        for held in [held for held in self._holders if units(held) & units(register)]:
            del self._holders[held]

    def _read(self, reg: HeldRegister) -> Virtual | Physical:
        if reg.fixed and self._holders.get(reg.fixed) is reg.home:
            return Physical(reg.fixed, reg.type)
        return self._virtual(reg)

    def _virtual(self, reg: HeldRegister) -> Virtual:
        home = reg.home
        if not home.name:
            made = self._names.new(home.type, home.group)
            home.name = made.name
            if home in self._written_at and home.fixed:
                saved = MachineInstruction(COPY, (made, Physical(home.fixed, home.type)))
                self._code[self._written_at[home]].append(saved)
        return Virtual(home.name, reg.type, home.group)
