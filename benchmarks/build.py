"""`gpudsl build` of synthetic targets, and `gpudsl check gcn` after an edit, beside llvm-tblgen."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from process import GPUDSL, Cost, measure
from synthetic import source

ROOT = Path(__file__).resolve().parent.parent
TWIN = ROOT.parent / "shared/corpus/tablegen/synthetic.py"
BACK_ENDS = (
    "instr-info", "register-info", "dag-isel", "asm-writer", "asm-matcher", "emitter",
    "disassembler", "subtarget",
)  # fmt: skip

# `build` writes the tables, and the matchers are compiled from them on first use.
BUILD = """
import sys, gpudsl, gpudsl.cli, gpudsl.project
opened, real = [], gpudsl.project.open_target
gpudsl.project.open_target = lambda *a, **k: opened.append(real(*a, **k)) or opened[0]
try:
    gpudsl.cli.run()
except SystemExit as stop:
    assert not stop.code
model = opened[0].model
gpudsl.Selector(model).select_text("(node7 (mul i32:$a, i32:$b), i32:$c)")
gpudsl.Disassembler(model).disassemble(gpudsl.Assembler(model).assemble("op7 v0, v1, 2"))
"""


def tblgen(folder: Path, count: int) -> Cost:
    """The time of all the back ends together, and the memory of the largest."""
    twin = folder / "Syn.td"
    twin.write_bytes(subprocess.check_output([sys.executable, TWIN, str(count)]))
    includes = subprocess.check_output(["llvm-config-22", "--includedir"], text=True).strip()
    command = ["llvm-tblgen-22", f"-I{includes}", twin, "-o", folder / "Syn.inc"]
    costs = [measure(*command, f"-gen-{name}", repeats=1) for name in BACK_ENDS]
    return Cost(sum(cost.seconds for cost in costs), max(cost.megabytes for cost in costs))


def check_after_an_edit(folder: Path) -> Cost:
    package = shutil.copytree(ROOT / "defs/gpudsl_gcn", folder / "gpudsl_gcn")
    edited = max(package.glob("vector/*.py"), key=lambda path: path.read_text().count("\nV_"))
    costs = []
    for number in range(4):
        edited.write_text(f"{edited.read_text()}_EDIT_{number} = {number}\n")
        costs.append(measure(*GPUDSL, "check", package, repeats=1))
    return min(costs[1:])


def report(work: str, ours: Cost, theirs: Cost) -> None:
    print(
        f"{work}: gpudsl {ours.seconds:.2f} s, {ours.megabytes:.0f} MB;"
        f" llvm-tblgen {theirs.seconds:.2f} s, {theirs.megabytes:.0f} MB;"
        f" {ours.seconds / theirs.seconds:.2f} of its time (the bar is 0.5)"
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder, peers = Path(name), {}
        os.environ["GPUDSL_CACHE"] = str(folder / "cache")
        for count in (10_000, 50_000):
            (folder / "syn.py").write_text(source(count))
            command = [sys.executable, "-c", BUILD, "build", folder / "syn.py", "-o", folder]
            peers[count] = tblgen(folder, count)
            report(f"build of {count} instructions", measure(*command, repeats=2), peers[count])
        report("check of gcn after an edit", check_after_an_edit(folder), peers[10_000])


if __name__ == "__main__":
    main()
