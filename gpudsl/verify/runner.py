"""Runs every proof of a target, on all cores."""

from __future__ import annotations

import importlib.util
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import replace
from fnmatch import fnmatchcase
from multiprocessing.connection import Connection

from gpudsl.diagnostics import did_you_mean, error
from gpudsl.model.target import Model
from gpudsl.verify.claims import Claim, claims_of
from gpudsl.verify.outcomes import Outcome

_work: tuple[Model, Sequence[Claim], float]
"""Set in each worker process, so that a job is only an index."""


def verify(
    model: Model,
    *,
    only: str = "*",
    timeout: float = 20.0,
    jobs: int | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> list[Outcome]:
    """The outcome of each claim whose name matches `only`, in the order of definition.

    Each proof gets `timeout` seconds. `progress` is told how many are done, and of how many.
    """
    if importlib.util.find_spec("z3") is None:
        hint = "install it with: pip install 'gpudsl[verify]'"
        raise error("missing-extra", "proofs need the z3-solver package", hint=hint)
    from gpudsl.verify.prover import prove

    known = list(claims_of(model))
    claims = [claim for claim in known if fnmatchcase(claim.name.lower(), only.lower())]
    if only != "*" and not claims:
        hint = did_you_mean(only, (claim.name for claim in known))
        raise error("unknown-name", f"{model.name} has no pattern named `{only}`", hint=hint)
    pending = list({claim.subject: claim for claim in claims if not claim.settled}.values())
    done: list[Outcome] = []
    for outcome in _outcomes(model, pending, timeout, min(jobs or _cores(), len(pending))):
        done.append(outcome)
        if progress is not None:
            progress(len(done), len(pending))
    proofs = {claim.subject: outcome for claim, outcome in zip(pending, done, strict=True)}
    return [
        prove(model, claim, timeout)
        if claim.settled
        else replace(proofs[claim.subject], claim=claim)
        for claim in claims
    ]


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _outcomes(model: Model, claims: list[Claim], timeout: float, jobs: int) -> Iterator[Outcome]:
    from gpudsl.verify.prover import prove

    if jobs <= 1:
        yield from (prove(model, claim, timeout) for claim in claims)
        return
    watched, lifeline = multiprocessing.Pipe(duplex=False)
    work = model, claims, timeout
    pool = ProcessPoolExecutor(jobs, initializer=_start, initargs=(work, watched, lifeline))
    try:
        for proof in [pool.submit(_prove_nth, index) for index in range(len(claims))]:
            yield proof.result()
    except BrokenProcessPool:
        hint = "it may have run out of memory: try fewer `--jobs`, or a shorter `--timeout`"
        raise error("limit", "a process that was proving patterns was killed", hint=hint) from None
    finally:
        lifeline.close()
        pool.shutdown()
        watched.close()


def _start(
    work: tuple[Model, Sequence[Claim], float], watched: Connection, lifeline: Connection
) -> None:
    """Only the parent keeps the lifeline open, so the pipe ends however the parent does."""
    global _work
    _work = work
    lifeline.close()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to report

    def end_with_parent() -> None:
        watched.poll(None)
        os._exit(0)

    threading.Thread(target=end_with_parent, daemon=True).start()


def _prove_nth(index: int) -> Outcome:
    from gpudsl.verify.prover import prove

    model, claims, timeout = _work
    # Its claim would take longer to send back than it took to prove.
    return replace(prove(model, claims[index], timeout), claim=Claim("rewrite", "", None))
