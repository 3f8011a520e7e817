"""`gpudsl verify`."""

from __future__ import annotations

import sys
from typing import Annotated

import typer

from gpudsl.cli.common import TargetArgument, report


def verify(
    target: TargetArgument,
    only: Annotated[
        str, typer.Option(metavar="GLOB", help="Only the patterns and instructions of this name.")
    ] = "*",
    timeout: Annotated[
        float, typer.Option(metavar="SECONDS", min=0.001, max=1e6, help="The limit for each proof.")
    ] = 20,
    jobs: Annotated[
        int | None, typer.Option("--jobs", "-j", min=1, help="How many at once; one for each core.")
    ] = None,
    verbose: Annotated[
        bool, typer.Option("--verbose", "-v", help="List what is proved or approximate too.")
    ] = False,
) -> None:
    """Prove that each rewrite computes what it matches, or print inputs on which it does not.

    It also proves that what is called commutative is, and that each instruction's `behaviour`
    computes what its `pattern` says. The proofs are in bit-vectors and IEEE
    floats, with NaN and signed zeros, and need z3: `pip install 'gpudsl[verify]'`.

    An instruction means what its `pattern` says, and a node of the target what its method
    `meaning` says. The exit status is 1 if anything is refuted.

    Example: `gpudsl verify r600 --only 'ordered_swap*' -v`
    """
    from rich.console import Console
    from rich.progress import Progress

    from gpudsl.project import open_target
    from gpudsl.verify import outcomes, runner

    opened = open_target(target)
    # With no thread to refresh it, the bar is safe beside the fork of the workers.
    with Progress(
        console=Console(stderr=True),
        auto_refresh=False,
        transient=True,
        disable=not sys.stderr.isatty(),
    ) as bar:
        task = bar.add_task("proving", total=None)
        results = runner.verify(
            opened.model,
            only=only,
            timeout=timeout,
            jobs=jobs,
            progress=lambda done, of: bar.update(task, completed=done, total=of, refresh=True),
        )
    report(found for result in results if (found := result.diagnostic(opened.root)))
    print(*outcomes.listing(results, verbose), *outcomes.summary(results), sep="\n")
    raise typer.Exit(int(any(result.verdict == "refuted" for result in results)))
