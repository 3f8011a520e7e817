"""A target's costs as LLVM holds them: machine models, and scheduling classes of instructions."""

from __future__ import annotations

from typing import NamedTuple

from gpudsl.model.instructions import Instruction
from gpudsl.model.pipeline import CostRow
from gpudsl.model.pipeline_view import PipelineView
from gpudsl.model.target import Model


class MachineModel(NamedTuple):
    """What processors with the same costs share."""

    view: PipelineView
    processors: list[str]


class Writes(NamedTuple):
    """An instruction's cost, and the latency of each register that it defines."""

    cost: CostRow
    latencies: tuple[int, ...]


class SchedulingClass(NamedTuple):
    schedule: str
    """The instructions' own setting."""
    writes: tuple[Writes | None, ...]
    """In each machine model."""

    @property
    def name(self) -> str:
        costs = dict.fromkeys(each.cost.name for each in self.writes if each)
        return "_".join(filter(None, (self.schedule, *costs)))


def machine_models(model: Model) -> list[MachineModel]:
    found: dict[object, MachineModel] = {}
    for cpu in model.processors if model.pipeline else ():
        view = PipelineView(model.pipeline, model.features_of(cpu.name))
        if view.costs:
            key = view.issue_width, view.costs
            found.setdefault(key, MachineModel(view, [])).processors.append(cpu.name)
    return list(found.values())


def class_of(row: Instruction, models: list[MachineModel]) -> SchedulingClass:
    """LLVM chooses a cost by operands only through C++, so the cost that needs none stands."""
    groups = models[0].view.groups_of(row) if models and row.variants else {}
    writes: list[Writes | None] = []
    for each in models:
        costs = each.view.costs_of(groups)
        if costs:
            cost, own = costs[-1], dict(costs[-1].results)
            latencies = [own.get(name, cost.latency) for name in row.operands[: row.num_defs]]
            latencies += [cost.latency] * len(row.defs)
            writes.append(Writes(cost, tuple(latencies) or (cost.latency,)))
        else:
            writes.append(None)
    return SchedulingClass(row.schedule, tuple(writes))
