"""`gpudsl timing`."""

from __future__ import annotations

import enum
import sys
from typing import Annotated

import typer

from gpudsl.cli.common import CpuOption, FeaturesOption, TargetArgument
from gpudsl.cli.programs import CodeArgument, IncludeOption, SymbolsOption, open_program


class EstimateFormat(str, enum.Enum):
    text = "text"
    json = "json"


def timing(
    target: TargetArgument,
    file: CodeArgument,
    cpu: CpuOption = None,
    features: FeaturesOption = "",
    block: Annotated[
        str | None,
        typer.Option("--block", metavar="LABEL", help="Only the code that starts at this label."),
    ] = None,
    iterations: Annotated[int, typer.Option(min=1, help="Run the code so many times.")] = 1,
    timeline: Annotated[
        bool | None,
        typer.Option(help="Show each instruction. By default, only where there are few."),
    ] = None,
    output: Annotated[EstimateFormat, typer.Option(help="json has every figure.")] = (
        EstimateFormat.text
    ),
    include: IncludeOption = None,
    symbols: SymbolsOption = None,
) -> None:
    """Estimate code: its cycles, its critical path, its busiest unit and a timeline.

    `gpudsl timing gcn --cpu gfx1100 block.s`

    `gpudsl timing gcn kernel.s --block .LBB0_2 --iterations 3`

    Each function is taken from end to end with no branch taken, and each innermost loop in its
    steady state. The figures come from the target's scheduling model, for one wave. They are no
    measurements.
    """
    import msgspec

    from gpudsl.timing.estimates import Estimator
    from gpudsl.timing.timelines import MAX_ROWS, described

    program = open_program(target, file, cpu, features, symbols)
    estimates = Estimator(program.opened.model, cpu, features).estimate(
        program.code,
        program.name,
        block=block,
        iterations=iterations,
        include=include or (),
        symbols=program.symbols,
    )
    if output is EstimateFormat.json:
        print(msgspec.json.format(msgspec.json.encode(estimates)).decode())
        return
    if timeline is None:
        timeline = sum(len(estimate.timeline) for estimate in estimates) <= MAX_ROWS
    for estimate in estimates:
        sys.stdout.writelines(f"{line}\n" for line in (*described(estimate, timeline), ""))
    print("These figures come from a model of one wave, not from measurement.")
