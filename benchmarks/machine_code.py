"""What the benchmarks against llvm-mc share: their input, and their report."""

import random
import re
from pathlib import Path

from process import Cost

CPU = "gfx900"
CORPUS = Path(__file__).resolve().parents[2] / "shared" / "corpus" / "gcn" / f"{CPU}.tsv"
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


def compare(work: str, ours: Cost, theirs: Cost, bar: float) -> None:
    print(
        f"{work}: gpudsl {ours.seconds:.2f} s, {ours.megabytes:.0f} MB;"
        f" llvm-mc {theirs.seconds:.2f} s, {theirs.megabytes:.0f} MB;"
        f" {theirs.seconds / ours.seconds:.2f} times its speed (the bar is {bar})"
    )
