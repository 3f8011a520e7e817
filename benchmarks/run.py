"""Runs the benchmarks, each in a process of its own. Usage: run.py [NAME ...]"""

import subprocess
import sys
from pathlib import Path

BENCHMARKS = (
    "build", "check", "rules", "asm", "first_use", "macros", "disasm", "c_export", "builders",
    "import_dump", "kernels", "verify", "prefixes", "backend", "emulator",
    "lint",
)  # fmt: skip


def main(names: list[str]) -> None:
    if not set(names) <= set(BENCHMARKS):
        sys.exit(f"the benchmarks are {', '.join(BENCHMARKS)}")
    failed = []
    for name in names or BENCHMARKS:
        print(f"== {name}", flush=True)
        if subprocess.run([sys.executable, Path(__file__).with_name(f"{name}.py")]).returncode:
            failed.append(name)
    sys.exit(f"failed: {', '.join(failed)}" if failed else 0)


if __name__ == "__main__":
    main(sys.argv[1:])
