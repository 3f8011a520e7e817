"""clang's assembly of the corpus kernels and of ours, and an experiment on it."""

import os
import re
import subprocess
from pathlib import Path
from typing import NamedTuple

from gpudsl.timing.flow import ControlFlow
from gpudsl.timing.hazards import HazardSearch
from tests.reference import shared, tool

PROCESSORS = ["gfx900", "gfx90a", "gfx942", "gfx950", "gfx1030", "gfx1100", "gfx1201"]
WAIT = re.compile(r"(?m)^\t(?:s_wait|s_nop|v_nop).*\n")


def gcn_with(bundled, cpu):
    """A model that other tests load too."""
    is_usual = cpu in ("gfx900", "gfx942", "gfx1100", "gfx1201")
    return bundled("gcn", cpu) if is_usual else bundled("gcn")


def sources():
    own = Path(__file__).with_name("kernels")
    return [*sorted(shared("corpus/kernels/src").glob("*.cu")), *sorted(own.glob("*.cu"))]


def compiled(source, cpu, level, extra=""):
    """Kept in the cache, since clang takes longer than the tests."""
    kept = Path(os.environ["GPUDSL_CACHE"], "clang", f"{cpu}-{level}{extra}", f"{source.stem}.s")
    if not kept.exists() or kept.stat().st_mtime < source.stat().st_mtime:
        kept.parent.mkdir(parents=True, exist_ok=True)
        options = [
            "-S",
            "-nogpulib",
            "-nogpuinc",
            "--cuda-device-only",
            "-ffp-contract=off",
            *extra.split(),
            "-x",
            "hip",
        ]
        command = [tool("clang-22"), f"-{level}", *options, f"--offload-arch={cpu}", source]
        subprocess.run([*command, "-o", kept], check=True)
    return kept.read_text()


class Deletion(NamedTuple):
    line: int
    verdict: str
    """`reported`, or else why llc has it: `fence`, `entry`, `spill`, `packed` or `other`."""


_FENCE = re.compile(r"\ts_barrier|\t(buffer|global)_(wb|inv|gl)|\t\w+_atomic_")
_SPILL = re.compile(r"\tv_writelane|Folded (Spill|Reload)")


def _purpose(lines, row):
    """By the nearest lines that are no waits and no comments."""

    def nearest(rows):
        return next(x for x in rows if re.match(r"\t[a-z]|\w+:", x) and not WAIT.match(x + "\n"))

    before, after = nearest(lines[row::-1]), nearest(lines[row:])
    if "nop" in lines[row]:
        is_spill = _SPILL.search(before) or _SPILL.search(after)
        return "packed" if before.startswith("\tv_pk_") else "spill" if is_spill else "other"
    if not before.startswith("\t"):
        return "entry"
    return "fence" if _FENCE.match(before) or _FENCE.match(after) else "other"


def deletions(linter, text):
    """Takes out each wait and NOP in turn, from steps that are decoded once."""
    lines = text.split("\n")
    for code in linter._reader.read(text, "kernel.s"):
        maker, mender, starts = code.rules.maker, code.rules.mender, [*code.functions, None]
        for start, end in zip(starts, starts[1:], strict=False):
            steps, offsets = code.steps[start:end], code.offsets[start:end]
            entry = {0: code.flow.roots[code.flow.starting[start]]}
            flow = ControlFlow(steps, offsets, entry)
            search = HazardSearch(maker, mender, steps)
            # In the deleted one's place stands a step that is not even a wait state.
            nothing = type(steps[0])(steps[0].item, steps[0].kind, 0, 0, 0)
            nothing.effects = 0, None, (), 0, False
            for at, step in enumerate(list(steps)):
                position = code.run.position(offsets[at])
                if WAIT.match(position.text() + "\n"):
                    steps[at] = nothing
                    is_reported = bool(search.run(flow).breaches)
                    steps[at] = step
                    verdict = "reported" if is_reported else _purpose(lines, position.row)
                    yield Deletion(position.source().line, verdict)
