"""The CPU time and peak memory of a whole process."""

import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

GPUDSL = [str(Path(sys.executable).with_name("gpudsl"))]


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def measure(*command: object, repeats: int = 3) -> Cost:
    """The least CPU time of a whole process over some runs, and its peak memory."""
    costs = []
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed package has its bytecode
    for _ in range(repeats):
        # A small parent starts it, since a child's peak memory begins at its parent's.
        report = subprocess.run(
            [sys.executable, __file__, *map(str, command)], check=True, stdout=subprocess.PIPE
        )
        costs.append(Cost(*map(float, report.stdout.split())))
    return min(costs)


if __name__ == "__main__":
    _, status, usage = os.wait4(subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL).pid, 0)
    print(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)
    sys.exit(bool(status))
