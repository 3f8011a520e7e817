"""llvm-tblgen on a synthetic target, which is the peer of `build` and `check`."""

import subprocess
import sys
from pathlib import Path

from process import Cost, measure

TWIN = Path(__file__).resolve().parents[2] / "shared/corpus/tablegen/synthetic.py"
BACK_ENDS = (
    "instr-info", "register-info", "dag-isel", "asm-writer", "asm-matcher", "emitter",
    "disassembler", "subtarget",
)  # fmt: skip


def tblgen(folder: Path, count: int) -> Cost:
    """The time of all the back ends together, and the memory of the largest."""
    twin = folder / "Syn.td"
    twin.write_bytes(subprocess.check_output([sys.executable, TWIN, str(count)]))
    includes = subprocess.check_output(["llvm-config-22", "--includedir"], text=True).strip()
    command = ["llvm-tblgen-22", f"-I{includes}", twin, "-o", folder / "Syn.inc"]
    costs = [measure(*command, f"-gen-{name}", repeats=1) for name in BACK_ENDS]
    return Cost(sum(cost.seconds for cost in costs), max(cost.megabytes for cost in costs))


def report(work: str, ours: Cost, theirs: Cost, bar: float) -> None:
    print(
        f"{work}: gpudsl {ours.seconds:.2f} s, {ours.megabytes:.0f} MB;"
        f" llvm-tblgen {theirs.seconds:.2f} s, {theirs.megabytes:.0f} MB;"
        f" {ours.seconds / theirs.seconds:.2f} of its time (the bar is {bar})",
        flush=True,
    )
