"""What the benchmarks of `asm` and `disasm` share: their input, and running a process."""

import os
import random
import re
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

CPU = "gfx900"
CORPUS = Path(__file__).resolve().parents[2] / "shared" / "corpus" / "gcn" / f"{CPU}.tsv"
GPUDSL = [str(Path(sys.executable).with_name("gpudsl"))]
LLVM_MC = ["llvm-mc-22", "-triple=amdgcn", f"-mcpu={CPU}"]

_VECTOR = re.compile(r"\bv(?:(\d+)|\[(\d+):(\d+)\])")
_OFFSET = re.compile(r"(?<=offset:)\d+\b")


def varied_lines(count: int) -> list[str]:
    """Rows of the corpus, of every opcode, with their vector registers and offsets drawn again."""
    rng = random.Random(0)
    rows = [row.split("\t")[2] for row in CORPUS.read_text().splitlines()]

    def register(found: re.Match[str]) -> str:
        if found[1]:
            return f"v{rng.randrange(256)}"
        span = int(found[3]) - int(found[2])
        first = rng.randrange(256 - span)
        return f"v[{first}:{first + span}]"

    def vary(row: str) -> str:
        if re.match(r"v_m?qsad|exp .* compr", row):  # their registers must differ, or be the same
            return row
        row = _OFFSET.sub(lambda found: str(rng.randint(1, int(found[0]) or 1)), row)
        return _VECTOR.sub(register, row)

    return [vary(row) for row in rng.choices(rows, k=count)]


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def measure(*command: object, repeats: int = 3) -> Cost:
    """The least CPU time of a whole process over some runs, and its peak memory."""
    costs = []
    for _ in range(repeats):
        # A small parent starts it, since a child's peak memory begins at its parent's.
        report = subprocess.run(
            [sys.executable, __file__, *map(str, command)], check=True, stdout=subprocess.PIPE
        )
        costs.append(Cost(*map(float, report.stdout.split())))
    return min(costs)


def compare(work: str, ours: Cost, theirs: Cost, bar: float) -> None:
    print(
        f"{work}: gpudsl {ours.seconds:.2f} s, {ours.megabytes:.0f} MB;"
        f" llvm-mc {theirs.seconds:.2f} s, {theirs.megabytes:.0f} MB;"
        f" {theirs.seconds / ours.seconds:.2f} times its speed (the bar is {bar})"
    )


if __name__ == "__main__":
    _, status, usage = os.wait4(subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL).pid, 0)
    print(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)
    sys.exit(bool(status))
