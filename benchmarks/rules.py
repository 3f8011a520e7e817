"""The CPU time of the rules: 10,000 instructions against 50,000, then the bundled targets.

python benchmarks/rules.py
"""

import gc
import sys
import tempfile
import time
from pathlib import Path

from synthetic import source

import gpudsl
from gpudsl.checks import check

SIZES = (10_000, 50_000)


def seconds(model: gpudsl.Model, rounds: int = 3) -> float:
    """The least CPU time of a few runs."""
    times = []
    for _ in range(rounds):
        gc.collect()
        start = time.process_time()
        found = check(model)
        times.append(time.process_time() - start)
    if found:
        sys.exit(f"{model.name} is not clean:\n{gpudsl.Error(*found[:3])}")
    return min(times)


def synthetic(count: int) -> gpudsl.Model:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "syn.py")
        path.write_text(source(count))
        return gpudsl.load(path)


def main() -> None:
    small, large = (seconds(synthetic(count)) for count in SIZES)
    print(f"{SIZES[0]:,} instructions: {small:.2f} s")
    print(f"{SIZES[1]:,} instructions: {large:.2f} s, {large / small:.1f} times as long")
    for name in ("gcn", "nvptx", "r600"):
        model = gpudsl.load(name)
        counts = f"{len(model.instructions):,} instructions, {len(model.patterns):,} patterns"
        print(f"{name} ({counts}): {seconds(model):.2f} s")


if __name__ == "__main__":
    main()
