"""`gpudsl show`."""

from __future__ import annotations

from typing import Annotated

import typer

from gpudsl.cli.common import CpuOption, FeaturesOption, TargetArgument, display


def show(
    target: TargetArgument,
    name: Annotated[
        str | None, typer.Argument(metavar="[NAME]", help="A definition, a mnemonic or a glob.")
    ] = None,
    cpu: CpuOption = None,
    features: FeaturesOption = "",
) -> None:
    """Describe a target, or an instruction with its operands, bits, patterns and source line.

    `gpudsl show nvptx` lists processors, features and register classes.

    `gpudsl show nvptx 'MAD*'` lists instructions, and `gpudsl show nvptx MAD32rir` describes one.
    Registers, classes, nodes and patterns can be named too.
    """
    from gpudsl.model.resolve import resolve
    from gpudsl.project import load
    from gpudsl.report.show import look_up, overview

    model = load(target, cpu, features)
    if cpu or features:
        model = resolve(model, cpu, features, all_registers=name in model.instruction_named)
    display(overview(model) if name is None else look_up(model, name))
