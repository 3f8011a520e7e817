"""The scheduling model in TableGen, which llc schedules by and llvm-mca reads."""

from __future__ import annotations

from collections.abc import Iterator

from gpudsl.export.llvm.scheduling import MachineModel, Writes
from gpudsl.export.llvm.view import View
from gpudsl.export.td.document import heading, listed


def machine_models(view: View) -> list[str]:
    """It follows the instructions' classes."""
    lines = heading("Scheduling") if view.machine_models else []
    for index, (name, model) in enumerate(view.machine_models.items()):
        lines += _model(view, name, model, index)
    return lines


def _model(view: View, name: str, model: MachineModel, index: int) -> Iterator[str]:
    yield f"def {name} : SchedMachineModel {{"
    yield f"  let IssueWidth = {model.view.issue_width};"
    yield "  let MicroOpBufferSize = 0; // in order"
    yield "  let CompleteModel = 0; // pseudo instructions need no cost"
    yield "}"
    yield f"let SchedModel = {name} in {{"
    used = {unit for cost in model.view.costs for unit, _ in cost.occupies}
    units: dict[str, str] = {}
    for unit in (unit for unit in model.view.whole.units if unit.name in used):
        units[unit.name] = view.names.fresh(f"{name}_{unit.name}")
        yield f"  def {units[unit.name]} : ProcResource<{unit.count}> {{ let BufferSize = 0; }}"
    classes: dict[Writes, list[str]] = {}
    for each, itinerary in view.schedules.items():
        if writes := each.writes[index]:
            classes.setdefault(writes, []).append(itinerary)
    records: dict[object, str] = {}
    for (cost, latencies), itineraries in classes.items():
        # The first result's write takes the units and the slots. The others only have a latency.
        keys = [(None if n else cost, latency) for n, latency in enumerate(latencies)]
        for owner, latency in (key for key in keys if key not in records):
            stem = owner.name if owner else f"latency{latency}"
            record = records[owner, latency] = view.names.fresh(f"{name}_{stem}")
            occupies = dict(owner.occupies if owner else ())
            lets = f"let Latency = {latency}; let NumMicroOps = {owner.slots if owner else 0};"
            lets += f" let ReleaseAtCycles = {listed(map(str, occupies.values()))};" * bool(
                occupies
            )
            resources = listed(units[unit] for unit in occupies)
            yield f"  def {record} : SchedWriteRes<{resources}> {{ {lets} let RetireOOO = 1; }}"
        yield f"  def : ItinRW<{listed(records[key] for key in keys)}, {listed(itineraries)}>;"
    yield "}"
